"""The solver: always the easiest technique that gets anywhere, and then the easiest again."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple, Self

from workbench.deduce.walkthrough.board import Board, Fact, bits, lowest
from workbench.deduce.walkthrough.clauses import Clause, clauses_of, layout_of
from workbench.deduce.walkthrough.patterns import Disjoint, Subset, disjoints, subsets
from workbench.deduce.walkthrough.rules import Given, Rule, Trial
from workbench.deduce.walkthrough.techniques import Technique
from workbench.errors import Undecided
from workbench.puzzle import Grid, Meaning

# Work is counted in rules and items looked at, so that a puzzle fares the same on any machine.
BUDGET = 5_000_000


class Source(NamedTuple):
    """Where conclusions came from, with the marks that the rule saw."""

    technique: Technique
    rule: Rule | Subset | Disjoint | None
    seen: dict[int, int]
    remark: int | None = None
    meaning: Meaning | None = None


class Inference(NamedTuple):
    fact: Fact
    source: Source
    clash: int | None = None  # if the fact cannot hold: the values that the item had left


class Solver:
    """Works incrementally: a rule is looked at again only when its items' marks have changed."""

    def __init__(self, grid: Grid, meanings: Iterable[Meaning]) -> None:
        self.layout = layout = layout_of(grid)
        self.board = Board(layout)
        self.log: list[Inference] = []
        self.broken = False
        self.work = 0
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
        self._changed = 0  # items not yet looked at for a last one standing
        self._unpaired = self._uncompared = 0  # nor for subsets, nor for nothing in common

    @property
    def solved(self) -> bool:
        return not self.board.ticks_wanted and not self.broken

    def supposing(self, fact: Fact) -> Self:
        """A solver that goes on from here as if the fact held, with a log and work of its own."""
        twin = copy(self)
        twin.board, twin._watchers, twin.log, twin.work = (
            self.board.copy(),
            self._watchers[:],
            [],
            0,
        )
        twin.conclude([fact], Source(Technique.SUPPOSITION, None, {}))
        return twin

    def run(self, hardest: Technique, most: int = BUDGET) -> None:
        """Go on until stuck or broken, or until the log holds `most` inferences."""
        while not self.broken and len(self.log) < most and self._advance(hardest):
            self.work += 1
            if self.work > BUDGET:
                raise Undecided("undecided: the work budget ran out before the puzzle was graded")

    def _advance(self, hardest: Technique) -> bool:
        easiest = None
        if self._waiting:
            at = lowest(self._waiting)
            remark, clause = self._clauses[at]
            easiest = clause.technique
        if self._changed and easiest is not Technique.DIRECT:
            self._last_standing(lowest(self._changed))
        elif easiest is not None and easiest <= hardest:
            self._waiting ^= 1 << at
            self._apply(remark, clause)
        elif self._unpaired and hardest >= Technique.SUBSET:
            self._look_for_subsets(lowest(self._unpaired))
        elif self._uncompared and hardest >= Technique.DISJOINT:
            self._look_for_disjoints(lowest(self._uncompared))
        else:
            return False
        return True

    def _last_standing(self, item: int) -> None:
        layout, can, family = self.layout, self.board.can[item], self.board.kin[item]
        self._changed &= ~family
        self._waiting |= self._watchers[item]
        self._unpaired |= family
        self._uncompared |= family
        if narrow := layout.flags & ~layout.crowded(can) & ~layout.occupied(family):
            axis = layout.axis(lowest(narrow & ~layout.occupied(can) or narrow))
            fact = Fact(item, axis, layout.part(can, axis))
            ends = [item, layout.partner(fact)] if fact.among else [item]
            self.conclude([fact], Source(Technique.LAST, None, self._seen(ends)))

    def _apply(self, remark: int, clause: Clause) -> None:
        technique, rule, meaning = clause
        can, part = self.board.can, self.layout.part
        if isinstance(rule, Trial):
            self.work += rule.effort(can)
        if news := [f for f in rule.facts(can) if part(can[f.item], f.axis) & ~f.among]:
            self.conclude(news, Source(technique, rule, self._seen(rule.items), remark, meaning))

    def _look_for_subsets(self, item: int) -> None:
        for rule, facts in subsets(self.board, item):
            return self.conclude(facts, Source(Technique.SUBSET, rule, {}))
        self._unpaired &= ~self.board.kin[item]

    def _look_for_disjoints(self, item: int) -> None:
        for rule, facts in disjoints(self.board, item):
            return self.conclude(facts, Source(Technique.DISJOINT, rule, self._seen(rule.items)))
        self._uncompared &= ~self.board.kin[item]

    def _seen(self, items: Iterable[int]) -> dict[int, int]:
        return {item: self.board.can[item] for item in items}

    def conclude(self, facts: Sequence[Fact], source: Source) -> None:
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
                self._changed |= board.join(item, partner)
                watchers = self._watchers[item] | self._watchers[partner]
                for member in bits(board.kin[item]):
                    self._watchers[member] = watchers
            elif options & ~among:
                self._changed |= board.strike(item, (options & ~among) << axis * layout.stride)
            else:
                continue
            self.log.append(Inference(fact, source))
