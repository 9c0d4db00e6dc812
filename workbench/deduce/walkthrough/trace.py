"""Working back through the solver's log, to find the few earlier marks behind each inference."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from workbench.deduce.walkthrough.board import Fact, Layout, bits
from workbench.deduce.walkthrough.solver import Inference, Origin
from workbench.deduce.walkthrough.techniques import Technique


class Support(NamedTuple):
    """How an item is known not to be `barred`: `via`, its kin, is not `via_barred`, theirs."""

    barred: int
    via: int
    via_barred: int
    entry: int | None  # the inference that crossed those two, or None if they share an axis


class Premise(NamedTuple):
    fact: Fact
    supports: tuple[Support, ...] = ()  # one for each item that the fact rules out
    partner: int | None = None  # or instead, the tick that gives them all


class Derivation(NamedTuple):
    """The part of an inference that is needed, and what that part needs."""

    source: Origin
    fact: Fact | None  # None for a contradiction
    premises: tuple[Premise, ...]
    chain: tuple["Derivation", ...] = ()


class Trace:
    """A stack of inferences. Popping one leaves just what was known when it was made."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.entries: list[Inference] = []
        self._kin = [1 << item for item in range(layout.axes * layout.stride)]
        self._ticks: nx.Graph[int] = nx.Graph()
        self._parted: list[tuple[int, int]] = []  # the two families that each tick joined
        self._crossed: dict[int, list[int]] = defaultdict(list)  # each item's entries
        self._needed: dict[int, int] = {}  # of each entry, the barred values that are used

    def extend(self, inferences: Iterable[Inference]) -> None:
        for inference in inferences:
            if inference.source.technique is Technique.LAST:
                inference = min(self._restatements(inference), key=self._awkwardness)
            fact, entry = inference.fact, len(self.entries)
            self.entries.append(inference)
            if inference.clash is not None:
                continue
            if fact.is_tick:
                partner = self.layout.partner(fact)
                self._ticks.add_edge(fact.item, partner, entry=entry)
                self._parted.append((self._kin[fact.item], self._kin[partner]))
                self._gather(self._kin[fact.item] | self._kin[partner])
            else:
                self._crossed[fact.item].append(entry)

    def arguments(self) -> list[Derivation]:
        """Empty the stack, keeping each tick and whatever it rests on."""
        self._needed = {at: -1 for at, entry in enumerate(self.entries) if entry.fact.is_tick}
        return self._unwind(0)

    def chain(self, inferences: Iterable[Inference]) -> list[Derivation]:
        """Those of a supposition's inferences that its contradiction rests on."""
        start = len(self.entries)
        self.extend(inferences)
        self._needed[len(self.entries) - 1] = -1
        return self._unwind(start)

    def _gather(self, family: int) -> None:
        for member in bits(family):
            self._kin[member] = family

    def _pop(self) -> Inference:
        fact, _, clash = inference = self.entries.pop()
        if clash is None and fact.is_tick:
            self._ticks.remove_edge(fact.item, self.layout.partner(fact))
            for family in self._parted.pop():
                self._gather(family)
        elif clash is None:
            self._crossed[fact.item].pop()
        return inference

    def _unwind(self, start: int) -> list[Derivation]:
        found = []
        while len(self.entries) > start:
            inference = self._pop()
            if barred := self._needed.pop(len(self.entries), 0):
                found.append(self._argue(inference, barred))
        return found[::-1]

    def _argue(self, inference: Inference, barred: int) -> Derivation:
        (item, axis, among), source, clash = inference
        full = self.layout.full
        fact = Fact(item, axis, among | full & ~barred)
        if source.chain:
            return Derivation(source, fact, (), tuple(self.chain(source.chain)))
        if source.technique is Technique.LAST:
            reasons = [fact]
        elif clash is None or not among:
            reasons = source.rule.because(source.seen, fact)
        else:
            left = clash if self._partner(item, axis) is not None else full ^ among
            reasons = source.rule.because(source.seen, Fact(item, axis, full ^ left))
            reasons.append(Fact(item, axis, left))
        premises = [self._premise(reason) for reason in self.layout.merged(reasons)]
        for premise in premises:
            self._require(premise)
        return Derivation(source, fact if clash is None else None, tuple(premises))

    def _partner(self, item: int, axis: int) -> int | None:
        among = self.layout.part(self._kin[item], axis)
        return self.layout.partner(Fact(item, axis, among)) if among else None

    def _premise(self, fact: Fact) -> Premise:
        if (partner := self._partner(fact.item, fact.axis)) is not None:
            return Premise(fact, partner=partner)
        ways = [list(self._supports(fact.item, other)) for other in self.layout.barred(fact)]
        reach: dict[int | None, int] = defaultdict(int)
        for supports in ways:
            for entry in {support.entry for support in supports}:
                reach[entry] += 1

        def cost(support: Support) -> tuple[int, ...]:
            fresh = support.entry is not None and support.entry not in self._needed
            carried = self._carries(fact.item, support)
            return carried + fresh, carried, -reach[support.entry], support.entry or 0

        return Premise(fact, tuple(min(supports, key=cost) for supports in ways))

    def _carries(self, item: int, support: Support) -> int:
        """How many of a cross's two ends are carried over from kin, not counting a tick's own."""
        ends = (support.via != item) + (support.via_barred != support.barred)
        if support.entry is not None or ends != 1:
            return ends
        pair = (item, support.via) if support.via != item else (support.barred, support.via_barred)
        return 0 if self._is_ticked(*pair) else 1

    def _supports(self, item: int, other: int) -> Iterator[Support]:
        layout, mine, theirs = self.layout, self._kin[item], self._kin[other]
        for axis in map(layout.axis, bits(layout.occupied(mine) & layout.occupied(theirs))):
            (via,), (via_other,) = (
                layout.items(axis, layout.part(k, axis)) for k in (mine, theirs)
            )
            yield Support(other, via, via_other, None)
        for entry, via, via_other in self._crosses(mine, theirs):
            yield Support(other, via, via_other, entry)
        for entry, via_other, via in self._crosses(theirs, mine):
            yield Support(other, via, via_other, entry)

    def _crosses(self, family: int, others: int) -> Iterator[tuple[int, int, int]]:
        for member in bits(family):
            for entry in self._crossed.get(member, ()):
                _, axis, among = self.entries[entry].fact
                if barred := self.layout.part(others, axis) & ~among:
                    yield entry, member, self.layout.partner(Fact(member, axis, barred))

    def _require(self, premise: Premise) -> None:
        item = premise.fact.item
        if premise.partner is not None:
            self._require_ticks(item, premise.partner)
        for barred, via, via_barred, entry in premise.supports:
            self._require_ticks(item, via)
            self._require_ticks(barred, via_barred)
            if entry is not None:
                used = via_barred if self.entries[entry].fact.item == via else via
                self._needed[entry] = self._needed.get(entry, 0) | self.layout.bit(used)

    def _require_ticks(self, item: int, other: int) -> None:
        if item != other:
            for edge in pairwise(nx.bidirectional_shortest_path(self._ticks, item, other)):
                self._needed[self._ticks.edges[edge]["entry"]] = -1

    def _restatements(self, last: Inference) -> Iterator[Inference]:
        """The same last one standing, as seen from each item of the families that it joins."""
        layout, seen = self.layout, last.source.seen
        for item, other in zip(seen, reversed(seen), strict=True):
            wanted = layout.occupied(self._kin[other]) if last.fact.among else layout.flags
            for axis in map(layout.axis, bits(wanted)):
                among = layout.part(seen[item], axis)
                if among.bit_count() == last.fact.among.bit_count():
                    for member in bits(self._kin[item]):
                        yield last._replace(fact=Fact(member, axis, among))

    def _awkwardness(self, last: Inference) -> tuple[int, bool, bool]:
        """How much carrying across the inference would need, before it and after."""
        item, axis, _ = last.fact
        carried = sum(not self._is_marked(item, other) for other in self.layout.barred(last.fact))
        is_line = item < self.layout.size
        return carried, not (is_line or axis == 0), is_line

    def _is_marked(self, item: int, other: int) -> bool:
        """Whether this very box will hold a cross with nothing carried across for it."""
        holder = self._partner(other, self.layout.axis(item))
        if holder is not None and self._is_ticked(other, holder):
            return True
        return any(self._crosses(1 << item, 1 << other)) or any(
            self._crosses(1 << other, 1 << item)
        )

    def _is_ticked(self, item: int, kin: int) -> bool:
        """Kin are all ticked against their line, but not all against each other."""
        return min(item, kin) < self.layout.size or self._ticks.has_edge(item, kin)
