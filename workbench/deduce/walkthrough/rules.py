"""What a remark lets a solver conclude from the marks on the board, and from which marks.

Each rule has `facts`, what follows now, and `because`, the facts that rule out some of an item's
values. Only a walkthrough asks why, and only about the conclusions that the answer rests on.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod

from workbench.deduce.walkthrough.board import Fact, Layout, bits

# For each item, the wide mask of what may share its line: the board's, or a note of it.
Marks = Sequence[int] | Mapping[int, int]
Slot = tuple[int, int]  # an item and an axis: one unknown of a remark

MOST_COMBINATIONS = 400


@dataclass(frozen=True, slots=True)
class Given:
    """A fact that needs no marks."""

    given: Fact

    @property
    def items(self) -> tuple[int, ...]:
        return (self.given.item,)

    def fact(self, can: Marks) -> Fact:
        return self.given

    def facts(self, can: Marks) -> Sequence[Fact]:
        return (self.given,)

    def because(self, can: Marks, fact: Fact) -> list[Fact]:
        return []


@dataclass(frozen=True, slots=True)
class ComparisonRule:
    """One direction of a comparison: where the other item may be limits where this one may."""

    layout: Layout
    item: int
    axis: int
    other: int
    other_axis: int
    partners: tuple[int, ...]  # for each value of the other, this item's values that fit it
    patient: bool = False  # waits until the other has one value left

    @property
    def items(self) -> tuple[int, ...]:
        return (self.other,)

    def fact(self, can: Marks) -> Fact:
        options, among = self._options(can), 0
        for fitting in self.partners:
            if options & 1:
                among |= fitting
            options >>= 1
        return Fact(self.item, self.axis, among)

    def facts(self, can: Marks) -> Sequence[Fact]:
        if self.patient and self._options(can).bit_count() > 1:
            return ()
        return (self.fact(can),)

    def because(self, can: Marks, fact: Fact) -> list[Fact]:
        if self.patient:
            return [Fact(self.other, self.other_axis, self._options(can))]
        harmless = (
            1 << at for at, fitting in enumerate(self.partners) if not fitting & ~fact.among
        )
        return [Fact(self.other, self.other_axis, sum(harmless))]

    def _options(self, can: Marks) -> int:
        return self.layout.part(can[self.other], self.other_axis)


Case = tuple[Given | ComparisonRule, ...]  # all of these hold


@dataclass(frozen=True, slots=True)
class CaseRule:
    """At least one case holds, so whatever every surviving case rules out is ruled out."""

    layout: Layout
    cases: tuple[Case, ...]
    items: tuple[int, ...]
    patient: bool = False  # waits until one case is left

    def facts(self, can: Marks) -> Sequence[Fact]:
        alive = [facts for case in self.cases if (facts := self._survives(case, can)) is not None]
        if not alive:
            return (Fact(self.items[0], 0, 0),)
        if len(alive) == 1:
            return sorted(alive[0], key=lambda fact: not fact.is_tick)
        if self.patient:
            return ()
        layout, found = self.layout, []
        first, *others = (self._reach(facts, can) for facts in alive)
        for item, wide in first.items():
            for reach in others:
                wide |= reach.get(item, -1)
            for flag in bits(layout.occupied(can[item] & ~wide)):
                axis = layout.axis(flag)
                found.append(Fact(item, axis, layout.part(wide, axis)))
        return found

    def because(self, can: Marks, fact: Fact) -> list[Fact]:
        return [reason for case in self.cases for reason in self._within(case, can, fact)]

    def _survives(self, case: Case, can: Marks) -> list[Fact] | None:
        facts = [part.fact(can) for part in case]
        for item, axis, among in facts:
            if not self.layout.part(can[item], axis) & among:
                return None
        return facts

    def _reach(self, facts: list[Fact], can: Marks) -> dict[int, int]:
        """What may share each item's line in one case."""
        layout, reach = self.layout, dict[int, int]()
        for fact in facts:
            item, axis, among = fact
            wide = ~((layout.full ^ among) << axis * layout.stride)
            if fact.is_tick:
                partner = layout.partner(fact)
                wide &= can[partner]
                reach[partner] = reach.get(partner, -1) & can[item]
            reach[item] = reach.get(item, -1) & wide
        return reach

    def _within(self, case: Case, can: Marks, fact: Fact) -> list[Fact]:
        """Why the fact holds in this case, or why the case fails: whichever takes less."""
        ways = [*self._failures(case, can)]
        if (shown := self._shown(case, can, fact)) is not None:
            ways.append(shown)
        return min(ways, key=self._weight)

    def _weight(self, reasons: list[Fact]) -> int:
        layout = self.layout
        return sum(1 + (not f.is_tick) * len(layout.barred(f)) for f in layout.merged(reasons))

    def _failures(self, case: Case, can: Marks) -> Iterator[list[Fact]]:
        full = self.layout.full
        for part in case:
            item, axis, among = part.fact(can)
            if not self.layout.part(can[item], axis) & among:
                yield [Fact(item, axis, full ^ among), *part.because(can, Fact(item, axis, among))]

    def _shown(self, case: Case, can: Marks, fact: Fact) -> list[Fact] | None:
        layout, reasons = self.layout, []
        barred = layout.full ^ fact.among
        found = [(part, part.fact(can)) for part in case]
        for part, own in found:
            if own[:2] == fact[:2] and barred & ~own.among:
                reasons += part.because(can, own._replace(among=own.among | layout.full ^ barred))
                barred &= own.among
        for part, own in found:
            if own.is_tick and fact.item in (pair := (own.item, layout.partner(own))):
                twin = sum(pair) - fact.item
                if lost := barred & ~layout.part(can[twin], fact.axis):
                    reasons += [*part.because(can, own), Fact(twin, fact.axis, layout.full ^ lost)]
                    barred ^= lost
        return None if barred else reasons


@dataclass(frozen=True, slots=True)
class Trial:
    """Any other remark: once few combinations are left, try them all."""

    layout: Layout
    slots: tuple[Slot, ...]
    fits: Callable[[tuple[int, ...]], bool]  # given a value for each slot
    terms: int  # in the remark, each of which takes time to work out

    @property
    def items(self) -> tuple[int, ...]:
        return tuple(item for item, _ in self.slots)

    def facts(self, can: Marks) -> Sequence[Fact]:
        options = self._options(can)
        if _combinations(options) > MOST_COMBINATIONS:
            return ()
        fitting = [0] * len(options)
        for values in self._solutions(options):
            for at, value in enumerate(values):
                fitting[at] |= 1 << value
        return [
            Fact(*slot, among | self.layout.full ^ tried)
            for slot, among, tried in zip(self.slots, fitting, options, strict=True)
        ]

    def because(self, can: Marks, fact: Fact) -> list[Fact]:
        full, options = self.layout.full, self._options(can)
        own = self.slots.index(fact[:2])
        options[own] = full ^ fact.among
        others = [at for at in range(len(options)) if at != own]
        for at in others:  # forget each mark that makes no difference
            for value in bits(full ^ options[at]):
                extra = [*options[:at], 1 << value, *options[at + 1 :]]
                if _combinations(extra) <= MOST_COMBINATIONS and not any(self._solutions(extra)):
                    options[at] |= 1 << value
        return [Fact(*self.slots[at], options[at]) for at in others]

    def effort(self, can: Marks) -> int:
        """The work that `facts` would do, in the solver's units."""
        combinations = _combinations(self._options(can))
        return combinations * (1 + self.terms // 8) if combinations <= MOST_COMBINATIONS else 0

    def _options(self, can: Marks) -> list[int]:
        return [self.layout.part(can[item], axis) for item, axis in self.slots]

    def _solutions(self, options: list[int]) -> Iterator[tuple[int, ...]]:
        return filter(self.fits, product(*map(bits, options)))


def _combinations(options: list[int]) -> int:
    return prod(among.bit_count() for among in options)


Rule = Given | ComparisonRule | CaseRule | Trial
