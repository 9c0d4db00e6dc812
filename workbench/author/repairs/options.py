"""Remarks that could be added to a draft, each with the solutions of a sample that it keeps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from workbench.puzzle import Grid, Meaning, Solution
from workbench.puzzle.meaning import Abs, Arith, Compare, Const, Num, Pos, Unknown
from workbench.puzzle.scale import Number

# A set of the sample's solutions, one bit each.
Kept = int
# For each number that something can come to, the solutions in which it does.
Spread = dict[Number, Kept]

_MOST_PAIRS = 700  # of values, so that a round costs much the same on any grid


class Kind(IntEnum):
    """From the remark that an editor would add most gladly to the one they would add least."""

    TOGETHER = 0
    STEP = 1
    BESIDE = 2
    GAP = 3
    ORDER = 4
    APART = 5
    GIFT = 6  # hands over a cell


class Option(NamedTuple):
    kept: Kept
    kind: Kind
    a: Unknown
    b: Unknown | Const
    gap: Number = 0  # of a over b

    @property
    def values(self) -> set[Pos]:
        lines = (side.line if isinstance(side, Num) else side for side in (self.a, self.b))
        return {line for line in lines if isinstance(line, Pos)}

    @property
    def meaning(self) -> Meaning:
        if self.kind == Kind.BESIDE:
            return Compare("==", Abs(Arith("-", self.a, self.b)), Const(1))
        if self.kind in (Kind.STEP, Kind.GAP):
            return exactly(self.a, self.b, self.gap)
        return Compare({Kind.ORDER: "<", Kind.APART: "!="}.get(self.kind, "=="), self.a, self.b)


def exactly(a: Unknown, b: Unknown | Const, gap: Number) -> Meaning:
    """a is `gap` more than b, written with a positive number and with a first."""
    if gap < 0:
        return Compare("==", Arith("+", a, Const(-gap)), b)
    return Compare("==", a, Arith("+", b, Const(gap)))


def options(grid: Grid, sample: Sequence[Solution]) -> Iterator[Option]:
    """Remarks about values that move within the sample. Each keeps some of it and not all."""
    everything = (1 << len(sample)) - 1
    return (option for option in _Sample(grid, sample).options() if 0 < option.kept < everything)


class _Sample:
    def __init__(self, grid: Grid, sample: Sequence[Solution]) -> None:
        self.grid = grid
        self.lines: dict[Pos, Spread] = {}
        for column in range(len(grid.columns)):
            for value, lines in enumerate(zip(*(s[column] for s in sample), strict=True)):
                spread: Spread = defaultdict(int)
                for bit, line in enumerate(lines):
                    spread[line] |= 1 << bit
                self.lines[Pos(column, value)] = dict(spread)
        self._numbers: dict[Num, Spread] = {}

    def options(self) -> Iterator[Option]:
        grid = self.grid
        moving = [pos for pos, spread in self.lines.items() if len(spread) > 1]
        others = [*moving, *(pos for pos, spread in self.lines.items() if len(spread) == 1)]
        scaled = [c for c, column in enumerate(grid.columns) if column.scale.kind != "place"][:2]
        stride = len(others) // 64 + 1  # a wide grid is sampled, across all its columns
        for at, a in enumerate(moving[: _MOST_PAIRS * stride // len(others)]):
            for line, kept in self.lines[a].items() if grid.row else ():
                yield Option(kept, Kind.GIFT, a, Const(line))
            for b in others[at + 1 :: stride]:
                yield from self._by_line(a, b)
                for column in scaled:
                    if column not in (a.column, b.column):
                        yield from self._by_number(Num(column, a), Num(column, b))

    def _by_line(self, a: Pos, b: Pos) -> Iterator[Option]:
        gaps = _gaps(self.lines[a], self.lines[b])
        if a.column != b.column:
            given = b.column not in self.grid.sought
            yield Option(gaps.get(0, 0), Kind.GIFT if given else Kind.TOGETHER, a, b)
            yield Option(sum(kept for gap, kept in gaps.items() if gap), Kind.APART, a, b)
        if self.grid.row:
            yield Option(gaps.get(1, 0) | gaps.get(-1, 0), Kind.BESIDE, a, b)
            yield from _ordered(a, b, gaps, 1)

    def _by_number(self, a: Num, b: Num) -> Iterator[Option]:
        numbers = sorted(set(self.grid.columns[a.column].scale.numbers))
        step = numbers[1] - numbers[0] if len(numbers) > 1 else 0
        return _ordered(a, b, _gaps(self._spread(a), self._spread(b)), step)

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


def _ordered(a: Unknown, b: Unknown, gaps: Spread, step: Number) -> Iterator[Option]:
    yield Option(sum(kept for gap, kept in gaps.items() if gap < 0), Kind.ORDER, a, b)
    yield Option(sum(kept for gap, kept in gaps.items() if gap > 0), Kind.ORDER, b, a)
    for gap, kept in gaps.items():
        if gap:
            yield Option(kept, Kind.STEP if gap in (step, -step) else Kind.GAP, a, b, gap)
