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
    lines: Mapping[Pos, int]  # of each value that is given or settled
    # What this step has settled. A player who asks for its hint may not have found it yet.
    fresh: tuple[Pos, ...] = ()
    used: frozenset[int] = frozenset()  # the remarks that settled it

    @classmethod
    def start(cls, grid: Grid) -> Self:
        return cls(grid, {} if grid.row else {Pos(0, line - 1): line for line in grid.lines})

    def next_step(self) -> Self:
        return replace(self, fresh=(), used=frozenset())

    def after(self, deduction: Deduction) -> Self:
        settled = {value_of(cell): cell.line for cell in deduction.cells}
        lines, used = {**self.lines, **settled}, self.used.union(deduction.remarks)
        return replace(self, lines=lines, fresh=(*self.fresh, *settled), used=used)

    def open_values(self, column: int) -> list[int]:
        return [value for value in range(self.grid.size) if Pos(column, value) not in self.lines]

    def open_lines(self, column: int) -> list[int]:
        taken = {self.lines.get(Pos(column, value)) for value in range(self.grid.size)}
        return [line for line in self.grid.lines if line not in taken]


class Stage(NamedTuple):
    """With these remarks added to those of the earlier stages, so many candidates are left."""

    remarks: list[int]
    left: int


class Narrowing(NamedTuple):
    """One forced cell, and how its candidates come down to one."""

    cell: Cell
    # Remarks that single out its value, whose lines are then the candidates. With none, the
    # candidates are the values that its line might hold.
    pointers: list[int]
    candidates: int
    stages: list[Stage]
    one_case: bool  # whether a lone remark offers cases, of which only one can still hold
