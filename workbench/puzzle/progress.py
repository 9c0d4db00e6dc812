"""How far up the ladder a player is, and what the next deduction asks of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from workbench.puzzle.formula import Pos
from workbench.puzzle.grid import Cell, Grid
from workbench.puzzle.ladder import Deduction


def value_of(cell: Cell) -> Pos:
    return Pos(cell.column, cell.value)


@dataclass(frozen=True)
class Progress:
    grid: Grid
    held: tuple[Mapping[int, int], ...]  # for each column, the value of each line that has one
    lines: Mapping[Pos, int]  # of each value that is given or settled, and stands on one line
    # What this step has settled. A player who asks for its hint may not have found it yet.
    fresh: tuple[Pos, ...] = ()

    @classmethod
    def start(cls, grid: Grid) -> Self:
        blank = cls(grid, ({},) * len(grid.columns), {})
        return blank if grid.row else blank.after(Deduction((), tuple(grid.given))).next_step()

    def next_step(self) -> Self:
        return replace(self, fresh=())

    def after(self, deduction: Deduction) -> Self:
        held, lines = list(self.held), dict(self.lines)
        for line, column, value in deduction.cells:
            held[column] = {**held[column], line: value}
            if self.grid.is_single(column, value):
                lines[Pos(column, value)] = line
        found = map(value_of, deduction.cells) if deduction.remarks else ()
        return type(self)(self.grid, tuple(held), lines, (*self.fresh, *found))

    def open_values(self, column: int) -> list[int]:
        """The values whose uses are not spent."""
        placed, uses = list(self.held[column].values()), self.grid.uses[column]
        return [value for value, (_, most) in enumerate(uses) if placed.count(value) < most]

    def open_lines(self, column: int) -> list[int]:
        return [line for line in self.grid.lines if line not in self.held[column]]


class Stage(NamedTuple):
    """With these remarks added to those of the earlier stages, so many candidates are left."""

    remarks: list[int]
    left: int


class Split(NamedTuple):
    """Of the cases that a remark offers, only one fits the board and these other remarks."""

    remark: int
    against: list[int]


class Narrowing(NamedTuple):
    """One forced cell, and how its candidates come down to one."""

    cell: Cell
    # Remarks that single out its value, whose lines are then the candidates. With none, the
    # candidates are the values that its line might hold.
    pointers: list[int]
    candidates: int
    stages: list[Stage]
    split: Split | None = None  # an easier way in, if there is one
