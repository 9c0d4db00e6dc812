"""The pairwise grid that solvers draw, as bit masks.

An *axis* is a column, or the row of lines; axis 0 always names the lines. An *item* is one value
of one axis, and is also the number of its bit in a *wide* mask, which spans every axis.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import NamedTuple, Self

from workbench.puzzle import Grid, Meaning, Solution
from workbench.puzzle.formula import Compare, Const, Has, Not, Pos
from workbench.puzzle.grid import from_lines
from workbench.puzzle.scale import Number


class Fact(NamedTuple):
    """On this axis, the item goes with one of the values whose bits are in `among`."""

    item: int
    axis: int
    among: int

    @property
    def is_tick(self) -> bool:
        return self.among.bit_count() == 1


class Box(NamedTuple):
    """One box of the pairwise grid, ticked or crossed."""

    item: int
    other: int
    tick: bool

    @property
    def ordered(self) -> "Box":
        """The same mark, whichever of its two items was put first."""
        return self if self.item < self.other else Box(self.other, self.item, self.tick)


def bits(mask: int) -> Iterator[int]:
    """The numbers of the bits that are set, lowest first."""
    while mask:
        low = mask & -mask
        yield low.bit_length() - 1
        mask ^= low


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


class Layout:
    """Where each value of a grid stands in a wide mask."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.size = grid.size
        self.first = 1 if grid.row else 0  # the axis of the first column
        self.axes = len(grid.columns) + self.first
        # A spare bit above each axis catches a carry, so one addition tests every axis at once.
        self.widths = [self.size] * self.first + [len(column.values) for column in grid.columns]
        self.stride = max(self.widths) + 1
        self.whole = [(1 << width) - 1 for width in self.widths]  # every value of each axis
        self.full = (1 << self.size) - 1  # the same, where every column is one-to-one
        self._ones = sum(1 << axis * self.stride for axis in range(self.axes))
        self.everything = self._ones * self.full
        self.flags = self._ones << self.size
        self.all_items = tuple(bits(self.everything))

    def item(self, axis: int, value: int) -> int:
        return axis * self.stride + value

    def axis(self, item: int) -> int:
        return item // self.stride

    def is_line(self, item: int) -> bool:
        """Whether the item is a numbered line of the row, and not a value."""
        return self.axis(item) < self.first

    def bit(self, item: int) -> int:
        """The item's bit in a mask of its own axis."""
        return 1 << item % self.stride

    def part(self, wide: int, axis: int) -> int:
        """One axis of a wide mask."""
        return wide >> axis * self.stride & self.full

    def items(self, axis: int, among: int) -> list[int]:
        return list(bits(among << axis * self.stride))

    def order(self, axis: int) -> Sequence[Number]:
        """The number by which each value of the axis is ranked."""
        if axis < self.first:
            return self.grid.lines
        return self.grid.columns[axis - self.first].scale.numbers

    def occupied(self, wide: int) -> int:
        """The flag of each axis on which the mask has a bit."""
        return wide + self.everything & self.flags

    def crowded(self, wide: int) -> int:
        """The flag of each axis on which the mask has two bits or more."""
        return self.occupied(wide & (wide | self.flags) - self._ones)

    def tick(self, item: int, other: int) -> Fact:
        return Fact(item, self.axis(other), self.bit(other))

    def cross(self, item: int, other: int) -> Fact:
        axis = self.axis(other)
        return Fact(item, axis, self.whole[axis] ^ self.bit(other))

    def partner(self, tick: Fact) -> int:
        return self.item(tick.axis, lowest(tick.among))

    def barred(self, fact: Fact) -> list[int]:
        """The items that the fact rules out."""
        return self.items(fact.axis, self.whole[fact.axis] ^ fact.among)

    def marks(self, fact: Fact) -> list[Box]:
        if fact.is_tick:
            return [Box(fact.item, self.partner(fact), True)]
        return [Box(fact.item, other, False) for other in self.barred(fact)]

    def stated(self, meaning: Meaning) -> Box | None:
        """The mark, if the meaning is in so many words a tick or a cross."""
        match meaning:
            case Compare("==" | "!=" as op, Pos() | Const() as a, Pos() | Const() as b):
                if all(isinstance(line, Pos) or line.number in self.grid.lines for line in (a, b)):
                    return Box(self.item_of(a), self.item_of(b), op == "==")
            case Has(column, (value,), line):
                return self.stated(Compare("==", Pos(column, value), line))
            case Not(part) if box := self.stated(part):
                return box._replace(tick=not box.tick)
        return None

    def excluded(self, tick: Box) -> Iterator[Box]:
        """The crosses that go without saying in a tick's row and column."""
        for one, two in (tick[:2], tick[1::-1]):
            if self.most(one) == 1:
                yield from (Box(one, other, False) for other in self.barred(self.tick(one, two)))

    def most(self, item: int) -> int:
        """On how many lines the item can stand."""
        axis, value = divmod(item, self.stride)
        return 1 if axis < self.first else self.grid.uses[axis - self.first][value].most

    def box(self, fact: Fact) -> Box | None:
        """The one mark that says all that the fact does, if there is one."""
        if fact.is_tick:
            return Box(fact.item, self.partner(fact), True)
        barred = self.barred(fact)
        return Box(fact.item, barred[0], False) if len(barred) == 1 else None

    def merged(self, facts: Iterable[Fact]) -> list[Fact]:
        """One fact for each item and axis, without those that the grid's own rule gives."""
        slots: dict[tuple[int, int], int] = {}
        for item, axis, among in facts:
            if among != self.whole[axis] and self.axis(item) != axis:
                slots[item, axis] = slots.get((item, axis), among) & among
        return [Fact(*slot, among) for slot, among in slots.items()]

    def item_of(self, line: Pos | Const) -> int:
        if isinstance(line, Const):
            return int(line.number) - 1
        return self.item(line.column + self.first, line.value)

    def term(self, item: int) -> Pos | Const:
        axis, value = divmod(item, self.stride)
        return Const(value + 1) if axis < self.first else Pos(axis - self.first, value)

    def meaning(self, mark: Box) -> Meaning:
        item, other = (mark.other, mark.item) if mark.item < self.size else mark[:2]
        value, line = self.term(item), self.term(other)
        if isinstance(value, Pos) and not self.grid.is_single(value.column, value.value):
            has = Has(value.column, (value.value,), line)
            return has if mark.tick else Not(has)
        return Compare("==" if mark.tick else "!=", value, line)


class Board:
    """Ticked items are *kin* and share all their marks, so carrying across is never a search."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        slots = range(layout.axes * layout.stride)
        self.kin = [1 << item for item in slots]
        # can[item] is the wide mask of the items that may yet share its line.
        self.can = [
            layout.everything & ~(layout.full << item - item % layout.stride) | 1 << item
            for item in slots
        ]
        self.ticks_wanted = (layout.axes - 1) * layout.size

    @classmethod
    def of(cls, layout: Layout, can: list[int], kin: list[int]) -> Self:
        """A board with these marks, to look at."""
        board = object.__new__(cls)
        board.layout, board.can, board.kin = layout, can, kin
        return board

    def copy(self) -> Self:
        twin = copy(self)
        twin.kin, twin.can = self.kin[:], self.can[:]
        return twin

    def options(self, item: int, axis: int) -> int:
        return self.layout.part(self.can[item], axis)

    def join(self, item: int, other: int) -> int:
        """Tick a box. Returns the items whose marks changed."""
        can, kin = self.can, self.kin
        family, shared, lost = (
            kin[item] | kin[other],
            can[item] & can[other],
            can[item] ^ can[other],
        )
        outside = ~family
        for stranger in bits(lost):
            can[stranger] &= outside
        for member in bits(family):
            can[member], kin[member] = shared, family
        self.ticks_wanted -= 1
        return family | lost

    def strike(self, item: int, others: int) -> int:
        """Cross out a wide mask of boxes. Returns the items whose marks changed."""
        can, kin = self.can, self.kin
        family, lost = kin[item], 0
        for other in bits(others):
            lost |= kin[other]
        for stranger in bits(lost):
            can[stranger] &= ~family
        for member in bits(family):
            can[member] &= ~lost
        return family | lost

    def openness(self) -> float:
        """Of the boxes that will end up crossed, the share that is still blank."""
        layout = self.layout
        left = sum(self.can[item].bit_count() - layout.axes for item in layout.all_items)
        return left / (len(layout.all_items) * (layout.axes - 1) * (layout.size - 1))

    def solution(self) -> Solution:
        """The answer, once no tick is wanted."""
        layout = self.layout
        return tuple(
            from_lines([self.options(item, 0) for item in layout.items(axis, layout.full)])
            for axis in range(layout.first, layout.axes)
        )
