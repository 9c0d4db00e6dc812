"""The hard techniques: patterns that span several items, or two comparisons."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from workbench.deduce.walkthrough.board import Board, Fact, Layout, bits, lowest
from workbench.deduce.walkthrough.rules import ComparisonRule, Marks


@dataclass(frozen=True, slots=True)
class Pattern:
    """A conclusion's reasons, where they are the same whichever part of it is asked about."""

    reasons: tuple[Fact, ...]
    upshot: tuple[Fact, ...] = ()  # ticks that cannot both hold, but would if it were false

    def because(self, can: Marks, fact: Fact) -> list[Fact]:
        return list(self.reasons)


Finding = tuple[Pattern, list[Fact]]


def subsets(board: Board, item: int) -> Iterator[Finding]:
    """Two or three items of one axis that have as many values between them leave none over."""
    layout = board.layout
    for axis in map(layout.axis, bits(layout.crowded(board.can[item]))):
        if (own := board.options(item, axis)).bit_count() > 3:
            continue
        for member in bits(board.kin[item]):
            others = {
                other: among
                for other in layout.items(layout.axis(member), layout.full ^ layout.bit(member))
                if (among := board.options(other, axis)).bit_count() > 1
            }
            near = [other for other, among in others.items() if (among | own).bit_count() <= 3]
            for group in (*combinations(near, 1), *combinations(near, 2)):
                taken = own | others[group[0]] | others[group[-1]]
                if taken.bit_count() != len(group) + 1:
                    continue
                if losers := [r for r, among in others.items() if among & taken and r not in group]:
                    reasons = tuple(Fact(taker, axis, taken) for taker in sorted((member, *group)))
                    yield Pattern(reasons), [Fact(r, axis, layout.full ^ taken) for r in losers]


def disjoints(board: Board, item: int) -> Iterator[Finding]:
    """Two items that have no value of some axis in common are on different lines."""
    layout, can = board.layout, board.can
    untried = can[item] & ~board.kin[item]
    while untried:
        other = lowest(untried)
        untried &= ~board.kin[other]
        if empty := layout.flags ^ layout.occupied(can[item] & can[other]):
            axis = layout.axis(lowest(empty))
            among = board.options(item, axis)
            reasons = (Fact(item, axis, among), Fact(other, axis, layout.full ^ among))
            yield Pattern(reasons), [layout.cross(item, other)]


def squeezes(
    board: Board, relations: Sequence[ComparisonRule]
) -> Iterator[tuple[int, int, Finding]]:
    """Values of one item that leave no room for two others that it is compared with.

    The relations all lead from that item or its kin. Each finding comes with the places of its two.
    """
    layout = board.layout
    for (first, one), (second, two) in combinations(enumerate(relations), 2):
        same = bool(board.kin[one.item] >> two.item & 1)
        if (one.axis, one.other_axis) != (two.axis, two.other_axis) or (
            not same and board.can[one.item] >> two.item & 1
        ):
            continue
        these, those = board.options(one.item, one.axis), board.options(two.item, two.axis)
        for value in bits(board.options(one.other, one.other_axis)):
            here, there = one.partners[value] & these, two.partners[value] & those
            if not here & there if same else (here | there).bit_count() == 1:
                fact = Fact(one.other, one.other_axis, layout.full ^ 1 << value)
                pattern = _no_room(layout, one, two, value, None if same else here | there)
                yield first, second, (pattern, [fact])


def _no_room(
    layout: Layout, one: ComparisonRule, two: ComparisonRule, value: int, contested: int | None
) -> Pattern:
    """Two different items would both need the contested value, or one item would fit nowhere."""
    hub, here, there = layout.tick(one.other, two.other), one.partners[value], two.partners[value]
    if contested is None:
        nowhere = Fact(one.item, one.axis, layout.full ^ here & there)
        return Pattern((hub, layout.tick(one.item, two.item), nowhere))
    reasons = (
        hub,
        layout.cross(one.item, two.item),
        Fact(one.item, one.axis, layout.full ^ here | contested),
        Fact(two.item, two.axis, layout.full ^ there | contested),
    )
    return Pattern(reasons, tuple(Fact(rule.item, rule.axis, contested) for rule in (one, two)))
