"""Where a game stands. It holds only what the player knows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Literal

from workbench.puzzle import Cell, Column, Grid, Uses
from workbench.puzzle.grid import ONCE

Ending = Literal["repainted", "spoiled", "gave-up"]

SMUDGES = 3  # this many spoil the board
SMUDGE_PRICE = 15
FULL_MARKS = 100


class Grade(IntEnum):
    """How much a hint tells. Each grade contains those below it."""

    NONE = 0
    POINT = 1
    PAIR = 2
    READING = 3

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def price(self) -> int:
        return 6 * self


GRADES = (Grade.POINT, Grade.PAIR, Grade.READING)


@dataclass(frozen=True)
class State:
    turn: int = 1
    ink: frozenset[Cell] = frozenset()
    struck: frozenset[Cell] = frozenset()  # by the player; never one that ink has decided
    smudges: int = 0
    hints: tuple[int, ...] = (0, 0, 0)  # how many steps are billed at each of GRADES
    live: Grade = Grade.NONE  # the highest grade bought on the live step
    ending: Ending | None = None

    @cached_property
    def filled(self) -> frozenset[tuple[int, int]]:
        """The line and column of each inked cell."""
        return frozenset((cell.line, cell.column) for cell in self.ink)

    def has_filled(self, cells: Iterable[Cell]) -> bool:
        """Whether each one's place has ink, of whatever value."""
        return all((cell.line, cell.column) in self.filled for cell in cells)

    @cached_property
    def _inked(self) -> Counter[tuple[int, int]]:
        return Counter((cell.column, cell.value) for cell in self.ink)

    def spare(self, grid: Grid, column: int, value: int) -> int:
        """How many of the value's uses ink has not spent."""
        return stated_uses(grid.columns[column])[value].most - self._inked[column, value]

    def decided(self, grid: Grid, cell: Cell) -> bool:
        """Whether the cell is inked, or ruled out by ink."""
        line, column, value = cell
        return (line, column) in self.filled or self.spare(grid, column, value) <= 0

    def stands(self, grid: Grid, cell: Cell) -> bool:
        return cell in self.ink or not (self.decided(grid, cell) or cell in self.struck)

    def standing(self, grid: Grid, line: int, column: int) -> list[Cell]:
        """What is left in one place on the board, in the column's order."""
        cells = (Cell(line, column, value) for value in range(len(grid.columns[column].values)))
        return [cell for cell in cells if self.stands(grid, cell)]

    @property
    def hint_cost(self) -> int:
        return sum(grade.price * count for grade, count in zip(GRADES, self.hints, strict=True))

    @property
    def score(self) -> int:
        if self.ending != "repainted":
            return 0
        return max(1, FULL_MARKS - self.hint_cost - SMUDGE_PRICE * self.smudges)


def stated_uses(column: Column) -> tuple[Uses, ...]:
    """Each value's uses as the player is told them. To narrow them by counting is their job."""
    return column.uses or (ONCE,) * len(column.values)


def cell_count(grid: Grid) -> int:
    """How many cells there are to ink."""
    return grid.size * len(grid.sought)
