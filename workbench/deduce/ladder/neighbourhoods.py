"""Which remarks lead to a cell's value, by way of the values that they share."""

from collections import defaultdict
from collections.abc import Sequence

from workbench.puzzle import Cell, Meaning
from workbench.puzzle.formula import Pos, mentions
from workbench.puzzle.progress import value_of


class Neighbourhoods:
    def __init__(self, meanings: Sequence[Meaning]) -> None:
        self._values = list(map(mentions, meanings))
        self._speakers: dict[Pos, list[int]] = defaultdict(list)
        for remark, values in enumerate(self._values):
            for value in values:
                self._speakers[value].append(remark)

    def of(self, cell: Cell) -> list[int]:
        """Remark indexes, the nearest first."""
        reached = list(self._speakers[value_of(cell)])
        seen = set(reached)
        for remark in reached:
            for value in self._values[remark]:
                further = [other for other in self._speakers[value] if other not in seen]
                seen.update(further)
                reached += further
        return reached
