"""A set of puzzles on disk: whole lines of JSON, which an interrupted run can add to."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BufferedReader, FileIO
from pathlib import Path

from workbench.author.bulk.records import looks_whole, record_line
from workbench.author.generator.plan import Plan
from workbench.errors import Unreadable

LONGEST_LINE = 2**23
_SEED = re.compile(rb'\{"id": "[^"]*", "seed": (\d{1,16}),')


class SetFile:
    """The file of one run, locked against other runs. It is not changed until a line is added."""

    def __init__(self, path: Path, *, resume: bool = False, force: bool = False) -> None:
        self.path = path
        self._force = force
        self._file: FileIO | None = None
        self._size = 0  # of the whole lines to keep, in bytes
        self._adding = False
        if os.path.lexists(path) and not (resume or force):
            raise Unreadable(f"{path} already exists; --resume continues it, --force replaces it")
        with self._refusing("write"):
            if resume and path.exists():
                if not path.is_file():
                    raise Unreadable(f"cannot resume {path}: it is a pipe or a device, not a file")
                self._file = self._open("a+")

    def close(self) -> None:
        if self._file:
            with self._file:
                if self._adding:
                    self._cut(self._file)

    def seed(self) -> int | None:
        """The seed of the run that began the file."""
        with self._reading() as lines:
            found = _SEED.match(next(lines, b""))
        return int(found[1]) if found else None

    def keep(self, plan: Plan, seed: int, start: int) -> int:
        """Count the whole lines, and go on after them. Raises Unreadable unless they are the run's.

        Making every line again would cost as much as the run, so only the last is, the first of
        each size, grade and theme, and any other that looks damaged.
        """

        def confirm(at: int, line: bytes) -> None:
            if not plan.apply(record_line, seed, start + at).startswith(line):
                raise self._stranger(at, line)

        count, last = 0, b""
        models: dict[int, bytes] = {}  # by the identity of their recipe
        with self._reading() as lines:
            for at, line in enumerate(lines):
                if not line.endswith(b"\n"):
                    # A crash leaves the start of the true line; a power cut may pad it with zeros.
                    torn = at and len(line) < LONGEST_LINE
                    confirm(at, line.rstrip(b"\0") if torn else line)
                    break
                recipe = plan.recipe(seed, start + at)
                model = models.get(id(recipe))
                if not (model and looks_whole(line, model, recipe.seed(seed, start + at))):
                    confirm(at, line)
                models.setdefault(id(recipe), line)
                count, last = at + 1, line
                self._size += len(line)
        if count > 1:
            confirm(count - 1, last)
        return count

    def add(self, line: bytes) -> None:
        """Add a line, whole or not at all."""
        with self._refusing("write"):
            if not self._file:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._file = self._open("a" if self._force else "x")
            if not self._adding:
                self._adding = True
                self._cut(self._file)
            written = 0
            while written < len(line):
                written += self._file.write(line[written:])
        self._size += len(line)

    def _open(self, mode: str) -> FileIO:
        from filelock import lock_descriptor

        busy = Unreadable(f"another run is writing {self.path}; let it finish, or stop it")
        with ExitStack() as unless_locked:
            try:
                file = unless_locked.enter_context(FileIO(self.path, mode))
            except FileExistsError:
                raise busy from None
            if self.path.is_file() and not lock_descriptor(file.fileno(), blocking=False):
                raise busy
            unless_locked.pop_all()
        return file

    def _cut(self, file: FileIO) -> None:
        with suppress(OSError):  # a pipe or a device has nothing to cut
            file.truncate(self._size)

    @contextmanager
    def _reading(self) -> Iterator[Iterator[bytes]]:
        """The lines, through the locked handle: Windows lets no other read them."""
        if not self._file:
            yield iter(())
            return
        with self._refusing("read"):
            self._file.seek(0)
            reader = BufferedReader(self._file)
            try:
                yield iter(lambda: reader.readline(LONGEST_LINE), b"")
            finally:
                reader.detach()

    @contextmanager
    def _refusing(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Unreadable(f"cannot {verb} {self.path}: {error.strerror}") from None

    def _stranger(self, at: int, line: bytes) -> Unreadable:
        place = f"line {at + 1} of {self.path}"
        if at:
            return Unreadable(
                f"{place} is damaged, or from another run; delete it and every later line, "
                "and resume again"
            )
        if _SEED.match(line):
            return Unreadable(
                f"{place} is from another run, or damaged; resume with the size, seed, grade, "
                "theme, start and release that began it"
            )
        return Unreadable(f"{place} is no record of `new --json`, so there is no run to resume")
