"""The solver: always the easiest technique that gets anywhere, and then the easiest again."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from types import MappingProxyType
from typing import NamedTuple, Self

from workbench.deduce.walkthrough.board import Board, Fact, bits, lowest
from workbench.deduce.walkthrough.clauses import Clause, clauses_of, layout_of
from workbench.deduce.walkthrough.patterns import Finding, Pattern, disjoints, squeezes, subsets
from workbench.deduce.walkthrough.rules import ComparisonRule, Given, Rule, Trial
from workbench.deduce.walkthrough.techniques import HARDEST, Technique
from workbench.errors import Undecided
from workbench.puzzle import Grid, Meaning, Solution

# Work is counted in rules and items looked at, so that a puzzle fares the same on any machine.
BUDGET = 3_000_000


def check_work(work: int) -> None:
    if work > BUDGET:
        raise Undecided("undecided: the work budget ran out before the puzzle was graded")


class Citation(NamedTuple):
    remark: int
    meaning: Meaning  # the part of the remark that is used


class Origin(NamedTuple):
    """Where conclusions came from."""

    technique: Technique
    rule: Rule | Pattern = Pattern(())
    seen: Mapping[int, int] = MappingProxyType({})  # the marks that the rule looked at
    cited: tuple[Citation, ...] = ()
    chain: tuple["Inference", ...] = ()  # from a supposition to its contradiction


class Inference(NamedTuple):
    fact: Fact
    source: Origin
    clash: int | None = None  # if the fact cannot hold: the values that the item had left


class Solver:
    """Works incrementally: a rule is looked at again only when its items' marks have changed."""

    def __init__(self, grid: Grid, meanings: Iterable[Meaning]) -> None:
        self.layout = layout = layout_of(grid)
        self.board = Board(layout)
        self.log: list[Inference] = []
        self.broken = False
        self.work = 0
        self._urgent = Technique.DIRECT  # and easier: these go before any last one standing
        numbered = (
            (number, clause)
            for number, meaning in enumerate(meanings, 1)
            for clause in clauses_of(layout, meaning)
        )
        # Easiest first, so that the lowest bit of a mask of clauses is the one to try.
        self._clauses = sorted(numbered, key=lambda entry: entry[1].technique)
        self._watchers = [0] * len(self.board.can)
        for at, (_, clause) in enumerate(self._clauses):
            if not isinstance(clause.rule, Given):
                for item in clause.rule.items:
                    self._watchers[item] |= 1 << at
        self._waiting = (1 << len(self._clauses)) - 1
        # The items whose marks have changed since each technique last looked at them.
        self._for_last = self._for_subsets = self._for_disjoints = self._for_squeezes = 0
        self._hubs = 0  # items that are compared with one of those last
        if grid.anchored and (seat := grid.first_seat):
            first = layout.item(seat.column + layout.first, seat.value)
            self.conclude([layout.tick(first, seat.line - 1)], Origin(Technique.DIRECT))

    @property
    def solved(self) -> bool:
        return not self.board.ticks_wanted and not self.broken

    def openness(self) -> float:
        return self.board.openness()

    def is_placed(self, column: int, value: int) -> bool:
        item = self.layout.item(column + self.layout.first, value)
        return self.board.options(item, 0).bit_count() <= 1

    def solution(self) -> Solution:
        return self.board.solution()

    def supposing(self, fact: Fact) -> Self:
        """A solver that goes on from here as if the fact held, with a log and work of its own."""
        twin = copy(self)
        twin.board, twin._watchers = self.board.copy(), self._watchers[:]
        twin.log, twin.work = [], 0
        twin._urgent = HARDEST["easy"]  # going straight for the remarks makes shorter chains
        twin.conclude([fact], Origin(Technique.SUPPOSITION))
        return twin

    def run(self, hardest: Technique, most: int = BUDGET) -> None:
        """Go on until solved, stuck or broken, or until the log holds `most` inferences."""
        while not self.broken and len(self.log) < most and self._advance(hardest):
            self.work += 1
            check_work(self.work)

    def conclude(self, facts: Sequence[Fact], source: Origin) -> None:
        """Mark the board with each fact that is news, and log it."""
        board, layout = self.board, self.layout
        for fact in facts:
            item, axis, among = fact
            options = board.options(item, axis)
            if not options & among:
                self.log.append(Inference(fact, source, options))
                self.broken = True
                return
            if fact.is_tick and not board.kin[item] >> (partner := layout.partner(fact)) & 1:
                self._for_last |= board.join(item, partner)
                watchers = self._watchers[item] | self._watchers[partner]
                for member in bits(board.kin[item]):
                    self._watchers[member] = watchers
            elif options & ~among:
                self._for_last |= board.strike(item, (options & ~among) << axis * layout.stride)
            else:
                continue
            self.log.append(Inference(fact, source))

    def _advance(self, hardest: Technique) -> bool:
        easiest = None
        if self._waiting:
            at = lowest(self._waiting)
            remark, clause = self._clauses[at]
            easiest = clause.technique
        if self._for_last and (easiest is None or easiest > self._urgent):
            self._last_standing(lowest(self._for_last))
        elif easiest is not None and easiest <= hardest:
            self._waiting ^= 1 << at
            self._apply(remark, clause)
        elif hardest < Technique.SUBSET or not self.board.ticks_wanted:
            return False
        elif self._for_subsets:
            self._for_subsets &= ~self._look(Technique.SUBSET, subsets, self._for_subsets)
        elif self._for_disjoints:
            self._for_disjoints &= ~self._look(Technique.DISJOINT, disjoints, self._for_disjoints)
        elif self._for_squeezes | self._hubs:
            self._look_for_squeezes()
        else:
            return False
        return True

    def _last_standing(self, item: int) -> None:
        layout, can, family = self.layout, self.board.can[item], self.board.kin[item]
        self._for_last &= ~family
        self._waiting |= self._watchers[item]
        self._for_subsets |= family
        self._for_disjoints |= family
        self._for_squeezes |= family
        if narrow := layout.flags & ~layout.crowded(can) & ~layout.occupied(family):
            axis = layout.axis(lowest(narrow & ~layout.occupied(can) or narrow))
            fact = Fact(item, axis, layout.part(can, axis))
            ends = [item, layout.partner(fact)] if fact.among else [item]
            self.conclude([fact], Origin(Technique.LAST, seen=self._seen(ends)))

    def _apply(self, remark: int, clause: Clause) -> None:
        technique, rule, meaning = clause
        can, part = self.board.can, self.layout.part
        if isinstance(rule, Trial):
            self.work += rule.effort(can)
        if not (news := [f for f in rule.facts(can) if part(can[f.item], f.axis) & ~f.among]):
            return
        seen = self._seen(rule.items)
        for item, marks in seen.items():
            if self.layout.occupied(marks) != self.layout.flags:  # already at a contradiction
                self._last_standing(item)
                return
        self.conclude(news, Origin(technique, rule, seen, (Citation(remark, meaning),)))

    def _look(
        self, technique: Technique, find: Callable[[Board, int], Iterator[Finding]], items: int
    ) -> int:
        """Try a technique on the lowest of the items. Returns those on which it is spent."""
        item = lowest(items)
        self.work += self.layout.axes
        for pattern, facts in find(self.board, item):
            self.conclude(facts, Origin(technique, pattern))
            return 0
        return self.board.kin[item]

    def _look_for_squeezes(self) -> None:
        while self._for_squeezes:
            item = lowest(self._for_squeezes)
            self._for_squeezes &= ~self.board.kin[item]
            for _, relation in self._comparisons(item):
                self._hubs |= 1 << item | 1 << relation.item
        if not self._hubs:
            return
        hub = lowest(self._hubs)
        compared = self._comparisons(hub)
        self.work += len(compared) ** 2 // 2
        for one, two, (pattern, facts) in squeezes(self.board, [rule for _, rule in compared]):
            cited = (compared[one][0], compared[two][0])
            self.conclude(facts, Origin(Technique.TOGETHER, pattern, cited=cited))
            return
        self._hubs &= ~self.board.kin[hub]

    def _comparisons(self, item: int) -> list[tuple[Citation, ComparisonRule]]:
        """The relations that lead from the item or its kin to a value that is still open."""
        watching = (self._clauses[at] for at in bits(self._watchers[item]))
        return [
            (Citation(remark, meaning), rule)
            for remark, (_, rule, meaning) in watching
            if isinstance(rule, ComparisonRule)
            and not rule.patient
            and self.board.options(rule.item, rule.axis).bit_count() > 1
        ]

    def _seen(self, items: Iterable[int]) -> dict[int, int]:
        return {item: self.board.can[item] for item in items}
