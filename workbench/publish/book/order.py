"""What an author asks for, and what they get."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from workbench.catalogue import Catalogue
from workbench.errors import Unconfirmed, Unreadable, WorkbenchError
from workbench.publish.paper import TRIMS
from workbench.puzzle import Puzzle
from workbench.text import listed, printable

_LONGEST_TITLE = 200


@dataclass(frozen=True)
class Order:
    """Raises Unreadable for options that make no sense, before any work is done."""

    output: Path
    paper: str
    title: str
    author: str
    large_print: bool
    worksheets: bool
    tables_only: bool
    by_grade: bool
    catalogue: Catalogue | None

    def __post_init__(self) -> None:
        if self.paper not in TRIMS:
            papers = listed(TRIMS, "or")
            raise Unreadable(f'the paper must be {papers}, not "{printable(self.paper)}"')
        if self.output.suffix.lower() != ".pdf":
            raise Unreadable(f"{self.output} does not end in .pdf; name the book as in book.pdf")
        for path in (self.output, *[self.key] * self.worksheets):
            if os.path.isdir(path):  # noqa: PTH112, as Path raises for a name that is too long
                raise Unreadable(f"cannot write {path}: it is a folder")
        if max(len(self.title), len(self.author)) > _LONGEST_TITLE:
            raise Unreadable(f"a title or an author's name has at most {_LONGEST_TITLE} characters")

    @property
    def key(self) -> Path:
        """Where the answers to worksheets go."""
        return self.output.with_stem(f"{self.output.stem}-key")


@dataclass(frozen=True)
class Book:
    """What was written."""

    output: Path
    puzzles: int
    pages: int
    answers_from: int | None  # the page on which the answers begin; None for worksheets
    key: Path | None  # the answers to worksheets
    notes: tuple[str, ...]  # sentences that the author should see


class Waiting(Unconfirmed):
    """Some puzzles rest on guesses. `otherwise` is what would stop the book if they were taken."""

    def __init__(
        self, message: str, puzzles: Sequence[tuple[str, Puzzle]], otherwise: WorkbenchError | None
    ) -> None:
        super().__init__(message)
        self.puzzles, self.otherwise = puzzles, otherwise
