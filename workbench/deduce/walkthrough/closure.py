"""How far the techniques get, and nothing of how: the grader's and the generator's solver.

It reaches the marks that `Solver` does, but takes the techniques in any order and keeps no log.
Remarks may be added as it goes, to a copy if need be, so that puzzles which share some share work.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Self

from workbench.deduce.walkthrough.board import Board, Fact, Layout, bits
from workbench.deduce.walkthrough.clauses import Clause, clauses_of, layout_of
from workbench.deduce.walkthrough.matrix import matrix_of
from workbench.deduce.walkthrough.patterns import squeezes
from workbench.deduce.walkthrough.rules import CaseRule, ComparisonRule, Given, Trial
from workbench.deduce.walkthrough.solver import check_work
from workbench.deduce.walkthrough.techniques import Technique
from workbench.puzzle import Grid, Meaning


class _Barred(dict[int, int]):
    """For the options of a comparison's other item, the values that this one cannot have."""

    def __init__(self, partners: tuple[int, ...], patient: bool) -> None:
        self.partners, self.patient = partners, patient

    def __missing__(self, options: int) -> int:
        barred = 0 if self.patient and options.bit_count() > 1 else (1 << len(self.partners)) - 1
        for value in bits(options):
            barred &= ~self.partners[value]
        self[options] = barred
        return barred


_barred = lru_cache(maxsize=256)(_Barred)


class Closure:
    def __init__(self, grid: Grid, meanings: Iterable[Meaning] = ()) -> None:
        self.layout: Layout = layout_of(grid)
        self._shape = matrix_of(self.layout)
        self._can, self._kin = self._shape.blank, self._shape.diagonal
        self._work = 0
        self._waiting: list[Clause] = []  # for their technique to be allowed
        # Where the other's options are in the matrix, what they bar, and where this one's are.
        self._comparisons: list[tuple[int, _Barred, int, ComparisonRule]] = []
        self._tangles: dict[int, tuple[CaseRule | Trial, list[int]]] = {}  # and what each last saw
        if grid.anchored and (seat := grid.first_seat):
            self._join(self.layout.item(seat.column + self.layout.first, seat.value), seat.line - 1)
        self.add(meanings)

    def add(self, meanings: Iterable[Meaning]) -> None:
        for meaning in meanings:
            self._waiting += clauses_of(self.layout, meaning)

    def plus(self, meanings: Iterable[Meaning]) -> Self:
        """A copy, with these remarks too."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin._waiting, twin._comparisons = self._waiting[:], self._comparisons[:]
        twin._tangles = self._tangles.copy()
        twin.add(meanings)
        return twin

    @property
    def solved(self) -> bool:
        return self._can == self._kin and not self._is_broken

    @property
    def _is_broken(self) -> bool:
        return self._shape.occupied(self._can) != self._shape.flags

    def openness(self) -> float:
        """Of the boxes that will end up crossed, the share that is still blank."""
        layout, items = self.layout, len(self._shape.items)
        blank = self._can.bit_count() - items * layout.axes
        return blank / (items * (layout.axes - 1) * (layout.size - 1))

    def is_placed(self, column: int, value: int) -> bool:
        shape = self._shape
        row = ((column + self.layout.first) * shape.stride + value) * shape.width
        return (self._can >> row & shape.full).bit_count() <= 1

    def run(self, hardest: Technique) -> None:
        """Go on until solved, stuck or broken."""
        self._admit(hardest)
        while True:
            self._settle()
            if self._is_broken:
                return
            before = self._can
            self._untangle()
            if self._can == before != self._kin and hardest >= Technique.SUBSET:
                self._look_for_patterns()
            if self._can == before:
                return

    def _admit(self, hardest: Technique) -> None:
        width, stride = self._shape.width, self._shape.stride
        clauses, self._waiting = self._waiting, []
        for clause in clauses:
            technique, rule, _ = clause
            if technique > hardest:
                self._waiting.append(clause)
            elif isinstance(rule, Given):
                self._conclude(rule.given)
            elif not isinstance(rule, ComparisonRule):
                if technique is not Technique.ONE_CASE or hardest < Technique.CASES:
                    self._tangles[id(rule)] = rule, []
            elif not rule.patient or hardest < Technique.OFFSET:  # or its twin does more
                other, own = rule.other * width, rule.item * width
                barred = _barred(rule.partners, rule.patient)
                self._comparisons.append(
                    (other + rule.other_axis * stride, barred, own + rule.axis * stride, rule)
                )

    def _settle(self) -> None:
        """Comparisons and last ones standing, until neither has more to give."""
        shape, before = self._shape, None
        full, width, stride = shape.full, shape.width, shape.stride
        while before != (can := self._can):
            before = can
            for other, barred, own, rule in self._comparisons:
                if lost := can >> own & barred[can >> other & full]:
                    self._strike(rule.item, lost << rule.axis * stride)
                    can = self._can
            while narrow := shape.flags ^ (shape.crowded(self._can) | shape.occupied(self._kin)):
                slot = narrow.bit_length() - stride
                if not (left := self._can >> slot & full):
                    return
                self._join(*divmod(slot + left.bit_length() - 1, width))

    def _untangle(self) -> None:
        """Each remark with cases or combinations, if its items' marks have changed."""
        width, row = self._shape.width, self._shape.row
        for key, (rule, saw) in self._tangles.items():
            if saw == (sees := [self._can >> item * width & row for item in rule.items]):
                continue
            self._tangles[key], marks = (rule, sees), dict(zip(rule.items, sees, strict=True))
            if isinstance(rule, Trial):
                self._work += rule.effort(marks)
                check_work(self._work)
            for fact in rule.facts(marks):
                self._conclude(fact)

    def _look_for_patterns(self) -> None:
        """The cheapest first, until one gets anywhere."""
        before = self._can
        self._disjoints()
        if self._can == before:
            self._subsets()
        if self._can == before:
            for fact in self._squeezes():
                self._conclude(fact)

    def _disjoints(self) -> None:
        shape, untried = self._shape, self._shape.row
        while untried:
            item, can = untried.bit_length() - 1, self._can
            untried &= ~(self._kin >> item * shape.width)
            common = can & (can >> item * shape.width & shape.row) * shape.column
            rivals = (can >> item & shape.column) * shape.row << 1
            for flag in bits(rivals & shape.flags & ~shape.occupied(common)):
                self._strike(item, 1 << flag // shape.width)

    def _subsets(self) -> None:
        shape, can = self._shape, self._can
        unsettled, first_rows = shape.crowded(can), shape.first_rows
        for values in shape.subsets:
            these, count = shape.ones * values, values.bit_count()
            inside = unsettled & ~shape.occupied(can & ~these)
            if inside.bit_count() < count:
                continue
            taken = first_rows & ~shape.occupied(shape.totals(inside) ^ shape.ones * count)
            for flag in bits((taken * shape.band) & shape.occupied(can & these) & ~inside):
                item, start = divmod(flag - shape.size, shape.width)
                self._strike(item, values << start)

    def _squeezes(self) -> Iterator[Fact]:
        shape, can, kin = self._shape, self._can, self._kin
        hubs: dict[int, list[ComparisonRule]] = defaultdict(list)
        for _, _, own, rule in self._comparisons:
            if not rule.patient and (can >> own & shape.full).bit_count() > 1:
                hubs[kin >> rule.other * shape.width & shape.row].append(rule)
        board = Board.of(self.layout, self._rows(can), self._rows(kin))
        for rules in hubs.values():
            for _, _, (_, facts) in squeezes(board, rules):
                yield from facts

    def _rows(self, matrix: int) -> list[int]:
        width, row = self._shape.width, self._shape.row
        return [matrix >> start & row for start in range(0, width * width, width)]

    def _conclude(self, fact: Fact) -> None:
        item, axis, among = fact
        shape = self._shape
        if among.bit_count() == 1:
            self._join(item, axis * shape.stride + among.bit_length() - 1)
        elif lost := self._can >> item * shape.width & (shape.full ^ among) << axis * shape.stride:
            self._strike(item, lost)

    def _join(self, a: int, b: int) -> None:
        can, kin, shape = self._can, self._kin, self._shape
        row, column, above, below = shape.row, shape.column, a * shape.width, b * shape.width
        family, members = (kin >> above | kin >> below) & row, (kin >> a | kin >> b) & column
        lost, losers = (can >> above ^ can >> below) & row, (can >> a ^ can >> b) & column
        self._can = can & ~(members * lost | losers * family)
        self._kin = kin | members * family

    def _strike(self, item: int, others: int) -> None:
        kin, shape = self._kin, self._shape
        row, column, width = shape.row, shape.column, shape.width
        lost = losers = 0
        while others:
            other = others.bit_length() - 1
            others ^= 1 << other
            lost |= kin >> other * width
            losers |= kin >> other
        family, members = kin >> item * width & row, kin >> item & column
        self._can &= ~(members * (lost & row) | (losers & column) * family)
