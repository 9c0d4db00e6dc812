"""What the engines found out about a puzzle."""

from dataclasses import dataclass
from typing import Literal

from workbench.errors import Undecided, Unsound
from workbench.markup import Html, folded, table, tag
from workbench.puzzle.grid import Solution
from workbench.puzzle.guess import guesses_html, resting_on
from workbench.puzzle.puzzle import Puzzle

Status = Literal["unique", "ambiguous", "contradictory", "undecided"]

_VERDICTS = {
    "unique": "one solution was found, and every other ruled out",
    "ambiguous": "there is more than one solution",
    "contradictory": "the remarks cannot all hold",
    "undecided": "the work budget ran out, which proves nothing",
}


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
            cure = "`workbench check` says how to mend it"
            raise Unsound(f"the puzzle is {self.status}; {cure}", self.status)
        return self.witnesses[0]

    @property
    def solution(self) -> list[dict[str, str]]:
        """The one solution as people read it: for each line, column name to value."""
        return self.puzzle.grid.table(self.answer)

    @property
    def answers(self) -> list[dict[str, str | None]]:
        """Each closing question with its answer in the one solution."""
        grid, questions = self.puzzle.grid, self.puzzle.questions
        return [{"question": q.text, "answer": q.answer(grid, [self.answer])} for q in questions]

    def __repr__(self) -> str:
        return f"<Proof of {self.puzzle.id}: {self.status}{resting_on(self.puzzle.guesses)}>"

    def _repr_html_(self) -> str:
        verdict = tag("p", tag("b", self.status.capitalize()), f": {_VERDICTS[self.status]}.")
        opinion = tag("p", f"Second opinion: {self.second_opinion}.")
        found = (guesses_html(self.puzzle.guesses), verdict, opinion)
        if not self.witnesses:
            return tag("div", *found)
        summary = "The answer" if self.status == "unique" else "Two of the solutions"
        return tag("div", *found, folded(summary, *map(self._table, self.witnesses)))

    def _table(self, solution: Solution) -> Html:
        grid = self.puzzle.grid
        lines = ((n, *line.values()) for n, line in enumerate(grid.table(solution), 1))
        return table((grid.noun, *(column.name for column in grid.columns)), lines)
