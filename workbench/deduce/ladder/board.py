"""The board as the ladder climbs: what is settled, and a solver that knows just that."""

from collections.abc import Iterable

from workbench.puzzle import Deduction, Proof
from workbench.puzzle.progress import Progress
from workbench.solve import Search


class KnownCells:
    def __init__(self, proof: Proof, search: Search) -> None:
        self.remarks = proof.puzzle.remarks
        self.search = search
        self.progress = Progress.start(proof.puzzle.grid)
        self._selectors: dict[int, int] = {}

    def begin_step(self) -> None:
        self.progress = self.progress.next_step()

    def settle(self, deduction: Deduction) -> None:
        self.progress = self.progress.after(deduction)
        for cell in deduction.cells:
            self.search.fix(self.search.cell(cell))

    def selectors(self, numbers: Iterable[int]) -> list[int]:
        """The literals that put these remarks in force."""
        return [self._selector(number) for number in numbers]

    def _selector(self, number: int) -> int:
        if number not in self._selectors:
            self._selectors[number] = self.search.add(self.remarks[number - 1].meaning)
        return self._selectors[number]
