"""Remarks that could be added to a draft, each with the solutions of a sample that it keeps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, starmap
from typing import NamedTuple

from workbench.puzzle import Grid, Meaning, Solution
from workbench.puzzle.clues import (
    ROW,
    Alike,
    Apart,
    Around,
    At,
    Axis,
    Before,
    Beside,
    Clockwise,
    Clue,
    Feature,
    Holds,
    Line,
    Offset,
    Same,
)
from workbench.puzzle.formula import Const, Num, Pos
from workbench.puzzle.layout import Layout
from workbench.puzzle.scale import Number
from workbench.puzzle.scale_guesses import can_be_compared

# A set of the sample's solutions, one bit each.
Kept = int
# For each number that something can come to, the solutions in which it does.
Spread = dict[Number, Kept]

_MOST_PAIRS = 700  # of values, so that a round costs much the same on any grid

# From the remark that an editor would add most gladly to the one they would add least.
_RELUCTANCE: dict[type[Clue], int] = {
    Same: 0,
    Holds: 0,
    Offset: 1,
    Clockwise: 1,
    Beside: 2,
    Around: 2,
    Alike: 3,
    Before: 4,
    Apart: 5,
    At: 6,
}
_WIDE = 2  # what an offset of several steps adds, or a denial


class Addition(NamedTuple):
    kept: Kept
    clue: Same | Apart | Beside | Before | Offset | Holds | Alike | Around | Clockwise
    wide: bool = False

    @property
    def reluctance(self) -> int:
        return _RELUCTANCE[type(self.clue)] + _WIDE * self.wide

    @property
    def values(self) -> set[Pos]:
        match clue := self.clue:
            case Before() | Offset():
                lines = [clue.low, clue.high]
            case Holds():
                lines = [clue.a]
            case _:
                lines = [clue.a, clue.b]
        return {line for line in lines if isinstance(line, Pos)}

    @property
    def hands_over_a_cell(self) -> bool:
        return isinstance(self.clue, At) or not self.values

    @property
    def meaning(self) -> Meaning:
        return self.clue.formula


def exactly(a: Line, b: Line, axis: Axis, gap: Number) -> Offset:
    """a, which is the subject, is `gap` more than b."""
    return Offset(a, b, axis, -gap) if gap < 0 else Offset(b, a, axis, gap, high_first=True)


def options(grid: Grid, sample: Sequence[Solution]) -> Iterator[Addition]:
    """Remarks about values that move within the sample. Each keeps some of it and not all."""
    drawn = _Sample(grid, sample)
    return (option for option in drawn.options() if 0 < option.kept < drawn.everything)


class _Sample:
    def __init__(self, grid: Grid, sample: Sequence[Solution]) -> None:
        self.grid, self.everything = grid, (1 << len(sample)) - 1
        self.held: dict[Pos, Spread] = {}  # every value's lines, though it may stand on several
        for at, column in enumerate(grid.columns):
            spreads: list[Spread] = [defaultdict(int) for _ in column.values]
            for bit, solution in enumerate(sample):
                for line, value in enumerate(solution[at], 1):
                    spreads[value][line] |= 1 << bit
            self.held |= {Pos(at, value): dict(spread) for value, spread in enumerate(spreads)}
        self.lines = {pos: self.held[pos] for pos in starmap(Pos, grid.singles)}
        self._numbers: dict[Num, Spread] = {}

    def options(self) -> Iterator[Addition]:
        grid = self.grid
        moving = [pos for pos, spread in self.lines.items() if len(spread) > 1]
        others = [*moving, *(pos for pos, spread in self.lines.items() if len(spread) == 1)]
        scaled = [c for c, column in enumerate(grid.columns) if can_be_compared(column)][:2]
        stride = len(others) // 64 + 1  # a wide grid is sampled, across all its columns
        for at, a in enumerate(moving[: _MOST_PAIRS * stride // max(len(others), 1)]):
            for line, kept in self.lines[a].items() if self._has_numbers else ():
                yield Addition(kept, At(a, Const(line)))
            for b in others[at + 1 :: stride]:
                yield from self._by_line(a, b)
                for column in scaled:
                    if column not in (a.column, b.column):
                        yield from self._by_number(a, b, column)
        if grid.has_features:
            yield from self._by_feature(others[::stride])

    @property
    def _has_numbers(self) -> bool:
        """Whether a remark may give a line's number. It would undo a circle's convention."""
        return bool(self.grid.row) and not self.grid.anchored

    def _by_feature(self, named: Sequence[Pos]) -> Iterator[Addition]:
        grid = self.grid
        subjects: list[Line] = [*named, *map(Const, grid.lines if self._has_numbers else ())]
        for at, column in enumerate(grid.columns):
            others = [a for a in subjects if isinstance(a, Const) or a.column != at]
            values = range(len(column.values))
            shared = [(value,) for value in values if not grid.is_single(at, value)]
            for feature in (Feature(at, v) for v in [*shared, *(v for _, v in column.traits)]):
                for a in others:
                    kept = sum(self._with(a, Pos(at, value)) for value in feature.values)
                    yield Addition(kept, Holds(a, feature))
                    yield Addition(self.everything ^ kept, Holds(a, feature, truth=False), True)
            if any(most > 1 for _, most in grid.uses[at]):
                for a, b in combinations([a for a in others if isinstance(a, Pos)][: grid.size], 2):
                    kept = sum(
                        self._with(a, Pos(at, v)) & self._with(b, Pos(at, v)) for v in values
                    )
                    yield Addition(kept, Alike(a, b, at, len(values)))

    def _with(self, a: Line, value: Pos) -> Kept:
        """The solutions in which the line holds the value."""
        lines = self.lines[a] if isinstance(a, Pos) else {a.number: self.everything}
        return sum(kept & self.held[value].get(line, 0) for line, kept in lines.items())

    def _by_line(self, a: Pos, b: Pos) -> Iterator[Addition]:
        gaps = _gaps(self.lines[a], self.lines[b])
        if a.column != b.column:
            given = b.column not in self.grid.sought
            yield Addition(gaps.get(0, 0), At(a, b) if given else Same(a, b))
            yield Addition(sum(kept for gap, kept in gaps.items() if gap), Apart(a, b))
        if self.grid.layout.is_circle:
            yield from _round(a, b, gaps, self.grid.layout)
        elif self.grid.row:
            yield Addition(gaps.get(1, 0) | gaps.get(-1, 0), Beside(a, b))
            yield from _ordered(a, b, ROW, gaps, 1)

    def _by_number(self, a: Pos, b: Pos, column: int) -> Iterator[Addition]:
        numbers = sorted(set(self.grid.columns[column].scale.numbers))
        step = numbers[1] - numbers[0] if len(numbers) > 1 else 0
        gaps = _gaps(self._spread(Num(column, a)), self._spread(Num(column, b)))
        return _ordered(a, b, Axis(column), gaps, step)

    def _spread(self, num: Num) -> Spread:
        if num not in self._numbers:
            spread: Spread = defaultdict(int)
            for value, number in enumerate(self.grid.columns[num.column].scale.numbers):
                spread[number] |= self._with(num.line, Pos(num.column, value))
            self._numbers[num] = {number: kept for number, kept in spread.items() if kept}
        return self._numbers[num]


def _gaps(a: Spread, b: Spread) -> Spread:
    gaps: Spread = defaultdict(int)
    for x, these in a.items():
        for y, those in b.items():
            if both := these & those:
                gaps[x - y] |= both
    return gaps


def _round(a: Pos, b: Pos, gaps: Spread, circle: Layout) -> Iterator[Addition]:
    def turned(places: int) -> Kept:
        return sum(kept for gap, kept in gaps.items() if (gap - places) % circle.size == 0)

    for gap in range(1, circle.size // 2 + 1):
        opposite = 2 * gap == circle.size
        wide = gap > 1 and not opposite
        yield Addition(turned(gap) | turned(-gap), Around(a, b, gap, circle), wide)
        for places in () if opposite else (gap, -gap):
            yield Addition(turned(places), Clockwise(a, b, places, circle), wide)


def _ordered(a: Pos, b: Pos, axis: Axis, gaps: Spread, step: Number) -> Iterator[Addition]:
    yield Addition(sum(kept for gap, kept in gaps.items() if gap < 0), Before(a, b, axis))
    yield Addition(sum(kept for gap, kept in gaps.items() if gap > 0), Before(b, a, axis))
    for gap, kept in gaps.items():
        if gap:
            yield Addition(kept, exactly(a, b, axis, gap), wide=gap not in (step, -step))
