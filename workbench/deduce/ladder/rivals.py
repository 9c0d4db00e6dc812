"""Rivals: fillings other than the answer, kept as evidence of what remarks cannot force."""

from collections.abc import Iterator, Sequence

from workbench.puzzle import Cell
from workbench.solve import Search


def members(bits: int) -> Iterator[int]:
    """The indexes in a set that is held as the bits of an integer, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Rivals:
    def __init__(self, search: Search, cells: Sequence[Cell]) -> None:
        self.search = search
        self.literals = [search.cell(cell) for cell in cells]
        self.open = list(range(len(cells)))
        self.broken: list[list[int]] = []
        self.breaking = [0] * len(search.selectors)
        self.moving = [0] * len(cells)
        self.by_size: list[int] = [0] * (len(search.selectors) + 1)
        self.standing = 0
        self.effort = 0

    def settle(self, cells: Sequence[int]) -> None:
        for cell in cells:
            self.search.fix(self.literals[cell])
            self.standing &= ~self.moving[cell]
            self.open.remove(cell)

    def against(self, remarks: Sequence[int]) -> int:
        rivals = self.standing
        for remark in remarks:
            rivals &= ~self.breaking[remark]
        return rivals

    def forces(self, remarks: Sequence[int], cell: int) -> bool:
        selectors = self.search.selectors
        self.search.prefer(selectors)
        if not self.search.possible([-self.literals[cell], *(selectors[r] for r in remarks)]):
            return True
        model = self.search.model()
        rival = 1 << len(self.broken)
        broken = [r for r, selector in enumerate(selectors) if model[selector - 1] < 0]
        self.broken.append(broken)
        self.by_size[len(broken)] |= rival
        self.standing |= rival
        for remark in broken:
            self.breaking[remark] |= rival
        for other in self.open:
            if model[self.literals[other] - 1] < 0:
                self.moving[other] |= rival
        return False

    def forced(self, remarks: Sequence[int], cells: Sequence[int]) -> list[int]:
        return [
            cell
            for cell in cells
            if not self.against(remarks) & self.moving[cell] and self.forces(remarks, cell)
        ]

    def sets(
        self, cell: int, room: int, chosen: tuple[int, ...] = (), barred: int = 0
    ) -> Iterator[tuple[int, ...]]:
        self.effort += 1
        left = self.against(chosen) & self.moving[cell]
        if not left:
            if self.forces(chosen, cell):
                yield chosen
                return
            left = 1 << (len(self.broken) - 1)
        if room:
            few = next(group & left for group in self.by_size if group & left)
            for remark in self.broken[few.bit_length() - 1]:
                if not barred >> remark & 1:
                    yield from self.sets(cell, room - 1, (*chosen, remark), barred)
                    barred |= 1 << remark
