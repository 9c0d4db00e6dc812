"""Reading a text file under a size limit, and writing a file whole or not at all."""

import os
from pathlib import Path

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
            data = file.read(limit + 1)
    except OSError as error:
        raise Unreadable(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit:
        raise Unreadable(f"{path} is over the limit of {limit // 2**20} MB")
    return data


def read_text(path: Path, limit: int) -> str:
    """The file as UTF-8 text with LF line ends and no byte-order mark."""
    text = read_as_typed(path, limit).removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_as_typed(path: Path, limit: int) -> str:
    """The file as UTF-8 text that would be written back byte for byte."""
    try:
        return read_bytes(path, limit).decode()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"line {line} of {path} is not UTF-8; save the file as UTF-8") from None


def write(path: Path, content: str | bytes, *, overwrite: bool = True) -> None:
    """Put the content at `path` in one step, so that no reader ever sees half of it."""
    target = Path(os.path.realpath(path))  # a link keeps leading to the file
    draft = target.parent / f".{os.urandom(6).hex()}.part"
    try:
        if path.exists() and not path.is_file():
            raise Unreadable(f"cannot write {path}: it is a folder or a device, not a file")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            if overwrite:
                draft.replace(target)
            else:
                os.link(draft, target)  # unlike a rename, fails if someone got there first
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        if isinstance(error, FileExistsError) and os.path.lexists(path):
            raise Unreadable(f"{path} already exists; --force replaces it") from None
        raise Unreadable(f"cannot write {path}: {error.strerror}") from None
