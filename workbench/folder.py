"""A folder of puzzles that the studio or an assistant works in, and cannot get out of."""

import os
from dataclasses import dataclass
from pathlib import Path

from workbench import api, disk, records
from workbench.errors import Unreadable
from workbench.files import read_puzzle
from workbench.publish.purposes import purposes
from workbench.puzzle import limits
from workbench.text import printable


@dataclass(frozen=True)
class Folder:
    root: Path  # with no link in it

    @classmethod
    def at(cls, path: Path) -> "Folder":
        if not path.is_dir():
            raise Unreadable(f"there is no folder {path}; make it first")
        return cls(path.resolve())

    def path(self, name: str) -> Path:
        """Raises Unreadable if the name leads out of the folder, by `..` or by a link."""
        try:
            path = self.root / name
            if self._holds(path):
                path.exists()  # which fails for a name that no file could have
                return path
        except (OSError, ValueError):
            raise Unreadable(f'"{printable(name[:80])}" cannot be the name of a file') from None
        raise Unreadable(f"{printable(name[:80])} is outside the folder {self.root}")

    def puzzle_path(self, name: str) -> Path:
        path = self.path(name)
        if {path.suffix.lower(), Path(os.path.realpath(path)).suffix.lower()} != {".toml"}:
            raise Unreadable(f"{printable(name[:80])} is no puzzle file; end its name in .toml")
        return path

    def names(self, suffix: str = ".toml") -> list[str]:
        """Of the files of one kind, in the folder itself."""
        found = (path for path in self.root.iterdir() if path.suffix.lower() == suffix)
        return sorted(path.name for path in found if self._holds(path) and path.is_file())

    def read(self, name: str) -> str:
        if not (path := self.puzzle_path(name)).is_file():
            raise Unreadable(f"there is no file {printable(name)} in {self.root}")
        return disk.read_as_typed(path, limits.FILE_BYTES)

    def write(self, name: str, text: str, overwrite: bool) -> None:
        if len(text.encode()) > limits.FILE_BYTES:
            raise Unreadable("the puzzle file would be over the limit of 1 MB")
        disk.write(self.puzzle_path(name), text, overwrite=overwrite)

    def seal(
        self, name: str, reseal: bool = False, paper: str | None = None, expected: str | None = None
    ) -> records.Record:
        """Build a saved puzzle into `sealed/<id>`, and say what each edition is for."""
        text = self.read(name)
        if expected not in (None, text):
            raise Unreadable(f"{name} has just changed; look it over, and seal it again")
        puzzle = read_puzzle(text, Path(name).stem).puzzle()
        home = self.home(puzzle.id)
        if api.waits(puzzle, home, reseal):
            return records.qualified({"status": api.prove(puzzle).status}, puzzle)
        sealed = api.seal(puzzle, home, reseal=reseal, paper=paper)
        editions = [
            edition._replace(name=f"sealed/{puzzle.id}/{edition.name}")._asdict()
            for edition in purposes([path.relative_to(home).as_posix() for path in sealed.files])
        ]
        return records.built(sealed, puzzle) | {"editions": editions}

    def home(self, id: str) -> Path:
        """Where a puzzle is sealed. A build follows links, so none there may lead out."""
        waiting, seen = [home := self.path(f"sealed/{id}")], set()
        while waiting:
            real = os.path.realpath(path := self.path(str(waiting.pop())))
            if path.is_dir() and real not in seen:
                seen.add(real)
                waiting += path.iterdir()
        return home

    def _holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.root)
