"""Remarks that could be added to a draft, each with the solutions of a sample that it keeps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workbench.puzzle import Grid, Meaning, Solution
from workbench.puzzle.clues import ROW, Apart, At, Axis, Before, Beside, Clue, Line, Offset, Same
from workbench.puzzle.formula import Const, Num, Pos
from workbench.puzzle.grid import line_of
from workbench.puzzle.scale import Number
from workbench.puzzle.scale_guesses import can_be_compared

# A set of the sample's solutions, one bit each.
Kept = int
# For each number that something can come to, the solutions in which it does.
Spread = dict[Number, Kept]

_MOST_PAIRS = 700  # of values, so that a round costs much the same on any grid

# From the remark that an editor would add most gladly to the one they would add least.
_RELUCTANCE: dict[type[Clue], int] = {Same: 0, Offset: 1, Beside: 2, Before: 4, Apart: 5, At: 6}
_WIDE = 2  # what an offset of several steps adds


class Addition(NamedTuple):
    kept: Kept
    clue: Same | Apart | Beside | Before | Offset
    wide: bool = False

    @property
    def reluctance(self) -> int:
        return _RELUCTANCE[type(self.clue)] + _WIDE * self.wide

    @property
    def values(self) -> set[Pos]:
        clue = self.clue
        lines = (clue.low, clue.high) if isinstance(clue, Before | Offset) else (clue.a, clue.b)
        return {line for line in lines if isinstance(line, Pos)}

    @property
    def meaning(self) -> Meaning:
        return self.clue.formula


def exactly(a: Line, b: Line, axis: Axis, gap: Number) -> Offset:
    """a, which is the subject, is `gap` more than b."""
    return Offset(a, b, axis, -gap) if gap < 0 else Offset(b, a, axis, gap, high_first=True)


def options(grid: Grid, sample: Sequence[Solution]) -> Iterator[Addition]:
    """Remarks about values that move within the sample. Each keeps some of it and not all."""
    everything = (1 << len(sample)) - 1
    return (option for option in _Sample(grid, sample).options() if 0 < option.kept < everything)


class _Sample:
    def __init__(self, grid: Grid, sample: Sequence[Solution]) -> None:
        self.grid = grid
        self.lines: dict[Pos, Spread] = {}
        for column in range(len(grid.columns)):
            for value in range(grid.size):
                spread: Spread = defaultdict(int)
                for bit, solution in enumerate(sample):
                    spread[line_of(solution, column, value)] |= 1 << bit
                self.lines[Pos(column, value)] = dict(spread)
        self._numbers: dict[Num, Spread] = {}

    def options(self) -> Iterator[Addition]:
        grid = self.grid
        moving = [pos for pos, spread in self.lines.items() if len(spread) > 1]
        others = [*moving, *(pos for pos, spread in self.lines.items() if len(spread) == 1)]
        scaled = [c for c, column in enumerate(grid.columns) if can_be_compared(column)][:2]
        stride = len(others) // 64 + 1  # a wide grid is sampled, across all its columns
        for at, a in enumerate(moving[: _MOST_PAIRS * stride // len(others)]):
            for line, kept in self.lines[a].items() if grid.row else ():
                yield Addition(kept, At(a, Const(line)))
            for b in others[at + 1 :: stride]:
                yield from self._by_line(a, b)
                for column in scaled:
                    if column not in (a.column, b.column):
                        yield from self._by_number(a, b, column)

    def _by_line(self, a: Pos, b: Pos) -> Iterator[Addition]:
        gaps = _gaps(self.lines[a], self.lines[b])
        if a.column != b.column:
            given = b.column not in self.grid.sought
            yield Addition(gaps.get(0, 0), At(a, b) if given else Same(a, b))
            yield Addition(sum(kept for gap, kept in gaps.items() if gap), Apart(a, b))
        if self.grid.row:
            yield Addition(gaps.get(1, 0) | gaps.get(-1, 0), Beside(a, b))
            yield from _ordered(a, b, ROW, gaps, 1)

    def _by_number(self, a: Pos, b: Pos, column: int) -> Iterator[Addition]:
        numbers = sorted(set(self.grid.columns[column].scale.numbers))
        step = numbers[1] - numbers[0] if len(numbers) > 1 else 0
        gaps = _gaps(self._spread(Num(column, a)), self._spread(Num(column, b)))
        return _ordered(a, b, Axis(column), gaps, step)

    def _spread(self, num: Num) -> Spread:
        if num not in self._numbers:
            assert isinstance(num.line, Pos)
            spread: Spread = defaultdict(int)
            for value, number in enumerate(self.grid.columns[num.column].scale.numbers):
                holder = self.lines[Pos(num.column, value)]
                for line, kept in self.lines[num.line].items():
                    spread[number] |= kept & holder.get(line, 0)
            self._numbers[num] = {number: kept for number, kept in spread.items() if kept}
        return self._numbers[num]


def _gaps(a: Spread, b: Spread) -> Spread:
    gaps: Spread = defaultdict(int)
    for x, these in a.items():
        for y, those in b.items():
            if both := these & those:
                gaps[x - y] |= both
    return gaps


def _ordered(a: Pos, b: Pos, axis: Axis, gaps: Spread, step: Number) -> Iterator[Addition]:
    yield Addition(sum(kept for gap, kept in gaps.items() if gap < 0), Before(a, b, axis))
    yield Addition(sum(kept for gap, kept in gaps.items() if gap > 0), Before(b, a, axis))
    for gap, kept in gaps.items():
        if gap:
            yield Addition(kept, exactly(a, b, axis, gap), wide=gap not in (step, -step))
