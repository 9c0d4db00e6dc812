"""Reading a text file under a size limit, and writing a file whole or not at all."""

import os
import shutil
import stat
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from workbench.errors import Unreadable

# The wheel carries `puzzles/` inside the package; a checkout has it beside the package.
_PACKAGE = Path(__file__).parent
SHIPPED = _PACKAGE / "puzzles" if (_PACKAGE / "puzzles").is_dir() else _PACKAGE.parent / "puzzles"


def locate(name: str | os.PathLike[str]) -> Path:
    """The file at this path, or else the shipped puzzle or adventure with this id."""
    path = Path(name)
    shipped = {file.stem: file for file in sorted(SHIPPED.glob("*.toml"))}
    if str(name) in shipped and not path.is_file():
        return shipped[str(name)]
    if not os.path.lexists(path):
        raise Unreadable(f"there is no file {name}; the shipped ids are {', '.join(shipped)}")
    return path


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's bytes. One of more than `limit` is refused without reading the rest."""
    try:
        with path.open("rb") as file:
            return _bounded(file, path, limit)
    except OSError as error:
        raise Unreadable(f"cannot read {path}: {error.strerror}") from None


def read_text(path: Path, limit: int) -> str:
    """The file as UTF-8 text with LF line ends and no byte-order mark."""
    return _plain(read_as_typed(path, limit))


def read_as_typed(path: Path, limit: int) -> str:
    """The file as UTF-8 text that would be written back byte for byte."""
    return _decoded(read_bytes(path, limit), path)


def read_input(limit: int) -> str:
    """Standard input, as `read_text` gives a file."""
    name = "standard input"
    if sys.stdin is None:
        raise Unreadable(f"cannot read {name}: it is closed")
    return _plain(_decoded(_bounded(sys.stdin.buffer, name, limit), name))


def _bounded(file: BinaryIO, name: Path | str, limit: int) -> bytes:
    data = file.read(limit + 1)
    if len(data) > limit:
        raise Unreadable(f"{name} is over the limit of {limit // 2**20} MB")
    return data


def _decoded(data: bytes, name: Path | str) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"line {line} of {name} is not UTF-8; save the file as UTF-8") from None


def _plain(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write(
    path: Path, content: str | bytes, *, overwrite: bool = True, like: Path | None = None
) -> None:
    """Put the content at `path` in one step, so that no reader ever sees half of it.

    It keeps the permissions of the file that it replaces, or else takes those of `like`.
    """
    target = Path(os.path.realpath(path))  # a link keeps leading to the file
    draft = target.parent / f".{os.urandom(6).hex()}.part"
    try:
        if path.exists() and not path.is_file():
            raise Unreadable(f"cannot write {path}: it is a folder or a device, not a file")
        model = next((each.stat() for each in (target, like) if each and each.exists()), None)
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            # Whoever opens a draft can go on reading it, so it must not begin less private.
            with open(draft, "xb", opener=partial(os.open, mode=0o600 if model else 0o666)) as file:
                if model:
                    _permit(draft, model)
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            if overwrite:
                draft.replace(target)
            else:
                _place(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        if isinstance(error, FileExistsError) and os.path.lexists(path):
            raise Unreadable(f"{path} already exists; --force replaces it") from None
        raise Unreadable(f"cannot write {path}: {error.strerror}") from None


def _permit(draft: Path, model: os.stat_result) -> None:
    """Only what differs is set, since a disk that has no permissions may refuse to set any."""
    made, mode = draft.stat(), stat.S_IMODE(model.st_mode)
    if made.st_gid != model.st_gid:
        try:
            shutil.chown(draft, group=model.st_gid)
        except PermissionError:  # then our own group gets no more than everyone does
            mode &= ~stat.S_IRWXG | (mode & stat.S_IRWXO) << 3
    if made.st_uid != model.st_uid:
        with suppress(PermissionError):
            shutil.chown(draft, user=model.st_uid)
    if stat.S_IMODE(made.st_mode) != mode:
        draft.chmod(mode)


def _place(draft: Path, target: Path) -> None:
    """Give the draft its name. Unlike a rename, this fails if someone got there first."""
    try:
        os.link(draft, target)
    except OSError:  # a disk with no hard links says so with a different error on each system
        target.touch(exist_ok=False)
        try:
            draft.replace(target)
        finally:
            if draft.exists():
                target.unlink()


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise Unreadable(f"cannot remove {path}: {error.strerror}") from None


def clear_drafts(folder: Path) -> None:
    """Remove what killed writes left. The caller must be the folder's only writer."""
    for draft in folder.glob(f".{'[0-9a-f]' * 12}.part"):
        remove(draft)
