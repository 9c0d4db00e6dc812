"""The two techniques that read the marks alone: pairs and triples, and nothing in common."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from workbench.deduce.walkthrough.board import Board, Fact, Layout, bits, lowest
from workbench.deduce.walkthrough.rules import Marks


@dataclass(frozen=True, slots=True)
class Subset:
    """Two or three items of one axis have as many values between them, and leave none over."""

    items: tuple[int, ...]
    axis: int
    among: int

    def because(self, can: Marks, fact: Fact) -> list[Fact]:
        return [Fact(item, self.axis, self.among) for item in self.items]


@dataclass(frozen=True, slots=True)
class Disjoint:
    """Two items have no value of some axis in common, so they are on different lines."""

    layout: Layout
    items: tuple[int, int]
    axis: int

    def because(self, can: Marks, fact: Fact) -> list[Fact]:
        among = self.layout.part(can[self.items[0]], self.axis)
        return [
            Fact(self.items[0], self.axis, among),
            Fact(self.items[1], self.axis, self.layout.full ^ among),
        ]


def subsets(board: Board, item: int) -> Iterator[tuple[Subset, list[Fact]]]:
    """Each pair or triple that holds the item or its kin, and that rules something out."""
    layout = board.layout
    for flag in bits(layout.crowded(board.can[item])):
        axis = layout.axis(flag)
        if (own := board.options(item, axis)).bit_count() > 3:
            continue
        for member in bits(board.kin[item]):
            rivals = {
                rival: among
                for rival in layout.items(layout.axis(member), layout.full ^ layout.bit(member))
                if (among := board.options(rival, axis)).bit_count() > 1
            }
            near = [rival for rival, among in rivals.items() if (among | own).bit_count() <= 3]
            for group in (*combinations(near, 1), *combinations(near, 2)):
                taken = own | rivals[group[0]] | rivals[group[-1]]
                if taken.bit_count() == len(group) + 1:
                    losers = [r for r, among in rivals.items() if among & taken and r not in group]
                    if losers:
                        facts = [Fact(loser, axis, layout.full ^ taken) for loser in losers]
                        yield Subset(tuple(sorted((member, *group))), axis, taken), facts


def disjoints(board: Board, item: int) -> Iterator[tuple[Disjoint, list[Fact]]]:
    """Each item that might share this one's line but for having no value in common with it."""
    layout, can = board.layout, board.can
    untried = can[item] & ~board.kin[item]
    while untried:
        other = lowest(untried)
        untried &= ~board.kin[other]
        if empty := layout.flags ^ layout.occupied(can[item] & can[other]):
            rule = Disjoint(layout, (item, other), layout.axis(lowest(empty)))
            yield rule, [layout.cross(item, other)]
