"""A set of puzzles on disk: whole lines of JSON, which an interrupted run can add to."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from workbench.errors import Unreadable

LONGEST_LINE = 2**23
_START = b'{"id": "'


class Progress(NamedTuple):
    """What an earlier run left: its whole lines, and perhaps the start of another."""

    lines: int = 0
    size: int = 0  # of the whole lines, in bytes
    first: bytes = b""
    last: bytes = b""

    @property
    def seed(self) -> int | None:
        with suppress(ValueError, KeyError, TypeError):
            return int(json.loads(self.first)["seed"])
        return None


def progress_of(path: Path) -> Progress:
    found = Progress()
    try:
        with path.open("rb") as file:
            while line := file.readline(LONGEST_LINE):
                if not _START.startswith(line[: len(_START)]) or len(line) == LONGEST_LINE:
                    raise Unreadable(
                        f"line {found.lines + 1} of {path} was not written by `new --json`, so "
                        "there is no run to resume"
                    )
                if line.endswith(b"\n"):
                    size = found.size + len(line)
                    found = Progress(found.lines + 1, size, found.first or line, line)
    except FileNotFoundError:
        pass
    except OSError as error:
        raise Unreadable(f"cannot read {path}: {error.strerror}") from None
    return found


@contextmanager
def appending(path: Path, existing: bool, keep: int) -> Iterator[Callable[[bytes], None]]:
    """A function that adds a line after the file's first `keep` bytes, whole or not at all."""

    def refusal(error: OSError) -> Unreadable:
        return Unreadable(f"cannot write {path}: {error.strerror}")

    def add(line: bytes) -> None:
        nonlocal keep
        try:
            written = 0
            while written < len(line):
                written += file.write(line[written:])
        except OSError as error:
            raise refusal(error) from None
        keep += len(line)

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("ab" if existing else "xb", buffering=0)
    except OSError as error:
        raise refusal(error) from None
    with file:
        try:
            with suppress(OSError):  # a pipe or a device has nothing to cut
                file.truncate(keep)
            yield add
        finally:
            with suppress(OSError):
                file.truncate(keep)
