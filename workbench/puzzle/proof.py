"""What the engines found out about a puzzle."""

from dataclasses import dataclass
from typing import Literal

from workbench.errors import Undecided, Unsound
from workbench.puzzle.grid import Solution
from workbench.puzzle.puzzle import Puzzle

Status = Literal["unique", "ambiguous", "contradictory", "undecided"]


@dataclass(frozen=True)
class Proof:
    """A verdict, with the solutions that show it: one if unique, two if ambiguous."""

    puzzle: Puzzle
    status: Status
    witnesses: tuple[Solution, ...] = ()
    second_opinion: Literal["agrees", "out of budget", "not asked"] = "not asked"

    @property
    def answer(self) -> Solution:
        """The one solution. Raises Unsound or Undecided for any other verdict."""
        if self.status == "undecided":
            raise Undecided("undecided: the work budget ran out before a verdict")
        if self.status != "unique":
            raise Unsound(f"the puzzle is {self.status}; `workbench check` says how to mend it")
        return self.witnesses[0]

    @property
    def solution(self) -> list[dict[str, str]]:
        """The one solution as people read it: for each line, column name to value."""
        return self.puzzle.grid.table(self.answer)
