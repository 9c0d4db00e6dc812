"""Bringing a counterexample nearer the answer, so that it breaks less and lasts longer."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from workbench.puzzle import Cell, Meaning, Solution, holds
from workbench.puzzle.formula import Num, Pos, mentions, unknowns, walk
from workbench.solve import Search

# What evaluating one node of a meaning costs, in the solver's unit of work.
_NODE = 6


class Nearer:
    """It swaps values, so it is for true remarks on one-to-one columns."""

    def __init__(self, search: Search, meanings: Sequence[Meaning], answer: Solution) -> None:
        self._search, self._meanings, self._answer = search, meanings, answer

    def pulled_in(self, counterexample: Solution, remarks: Iterable[int], cell: Cell) -> Solution:
        """The answer, changed only so far as the cell and these remarks can see of the other."""
        seen = {Pos(cell.column, cell.value)}.union(*(self._seen[remark] for remark in remarks))
        columns = list(self._answer)
        for column in sorted({value.column for value in seen}):
            held = list(columns[column])
            for value in sorted(pos.value for pos in seen if pos.column == column):
                old, new = held.index(value), counterexample[column].index(value)
                held[old], held[new] = held[new], value
            columns[column] = tuple(held)
        return tuple(columns)

    def broken(self, counterexample: Solution, moved: Iterable[Cell]) -> list[int]:
        """The remarks that are false of a filling that differs from the answer in these cells."""
        watchers = (self._watchers[Pos(cell.column, cell.value)] for cell in moved)
        touched = sorted(set[int]().union(*watchers))
        self._search.charge(sum(self._costs[remark] for remark in touched))
        return [
            r for r in touched if not holds(self._meanings[r], self._search.grid, counterexample)
        ]

    @cached_property
    def _seen(self) -> list[set[Pos]]:
        """For each remark, the values on whose lines its truth depends."""
        values = range(self._search.grid.size)
        return [
            {Pos(u.column, v) for u in unknowns(meaning) if isinstance(u, Num) for v in values}
            | set(mentions(meaning))
            for meaning in self._meanings
        ]

    @cached_property
    def _watchers(self) -> dict[Pos, list[int]]:
        watchers = defaultdict(list)
        for remark, seen in enumerate(self._seen):
            for value in seen:
                watchers[value].append(remark)
        return watchers

    @cached_property
    def _costs(self) -> list[int]:
        return [_NODE * sum(1 for _ in walk(meaning)) for meaning in self._meanings]
