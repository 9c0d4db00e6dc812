"""The verdict on a puzzle, and everything found out beside it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from workbench.puzzle import Cell, Proof, Puzzle, Status

if TYPE_CHECKING:
    from workbench.author.repairs import Repair

MOST_COUNTED = 1000

Finding = Literal[
    "spare", "repeats", "grade", "solutions", "open", "conflict", "repairs", "answers"
]


class Repeat(NamedTuple):
    """`remark` says nothing that remark `of` does not."""

    remark: int
    of: int


@dataclass(frozen=True, repr=False)
class Findings:
    """Remarks are numbered from 1. A finding is None if it does not apply or is `undecided`."""

    proof: Proof
    false: tuple[int, ...] | None = None  # of the author's answer
    spare: tuple[int, ...] | None = None
    repeats: tuple[Repeat, ...] | None = None
    grade: str | None = None
    solutions: int | None = None  # also None above MOST_COUNTED
    settled: tuple[Cell, ...] | None = None
    conflict: tuple[int, ...] | None = None
    repairs: tuple["Repair", ...] = ()
    undecided: tuple[Finding, ...] = ()  # the findings on which the work budget ran out

    @property
    def puzzle(self) -> Puzzle:
        return self.proof.puzzle

    @property
    def status(self) -> Status:
        return self.proof.status

    @property
    def sound(self) -> bool:
        """Whether there is one solution, and it is the author's answer if they gave one."""
        return self.status == "unique" and not self.false

    @property
    def open(self) -> list[tuple[int, str]] | None:
        """The line and the column's name of each cell that varies between solutions."""
        if self.settled is None:
            return None
        grid, known = self.puzzle.grid, {(cell.line, cell.column) for cell in self.settled}
        places = ((line, column) for line in grid.lines for column in grid.sought)
        return [(line, grid.columns[c].name) for line, c in places if (line, c) not in known]
