"""A puzzle's closing question."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self

from workbench.puzzle.formula import (
    Const,
    Has,
    Meaning,
    Pos,
    Term,
    all_of,
    any_of,
    holds,
    one_of,
)
from workbench.puzzle.grid import Grid, Solution


@dataclass(frozen=True)
class Question:
    text: str
    column: int | None  # the answer is one of its values; None asks for a line's number
    cases: tuple[Meaning, ...]  # for each of those values, or each line: that it is an answer
    plain: str | None = None  # the question that was read in place of the text

    @classmethod
    def of(cls, text: str, grid: Grid, column: int | None, test: Callable[[Term], Meaning]) -> Self:
        """Asks for the column's value, or the number, of the line that passes the test."""
        lines = [Const(line) for line in grid.lines]
        if column is None:
            return cls(text, None, tuple(map(test, lines)))
        cases = (
            test(Pos(column, value))
            if grid.is_single(column, value)
            else any_of(*(all_of(test(line), Has(column, (value,), line)) for line in lines))
            for value in range(len(grid.columns[column].values))
        )
        return cls(text, column, tuple(cases))

    def choices(self, grid: Grid) -> tuple[str, ...]:
        """The answer in each of the cases."""
        if self.column is None:
            return tuple(map(str, grid.lines))
        return grid.columns[self.column].values

    def answer(self, grid: Grid, solutions: Iterable[Solution]) -> str | None:
        """None where the solutions differ on it, or one of them gives no answer or several."""
        named = list(zip(self.choices(grid), self.cases, strict=True))
        found = {tuple(name for name, case in named if holds(case, grid, s)) for s in solutions}
        answers = found.pop() if len(found) == 1 else ()
        return answers[0] if len(answers) == 1 else None

    def is_answered(self, grid: Grid, answer: str) -> Meaning:
        """That this is the answer, and no other is."""
        return all_of(self.cases[self.choices(grid).index(answer)], one_of(*self.cases))
