"""The board as the ladder climbs: what is settled, and a solver that knows just that."""

from collections.abc import Iterable

from workbench.deduce.ladder.claims import Claim, claims_of
from workbench.puzzle import Cell, Deduction, Proof
from workbench.puzzle.meaning import Pos
from workbench.solve import Search


def value_of(cell: Cell) -> Pos:
    return Pos(cell.column, cell.value)


class Board:
    def __init__(self, proof: Proof, search: Search) -> None:
        self.grid = grid = proof.puzzle.grid
        self.remarks = proof.puzzle.remarks
        self.search = search
        # The line of each value that is given or settled.
        self.lines = {} if grid.row else {Pos(0, line - 1): line for line in grid.lines}
        # What this step has settled. A player who asks for its hint may not have found it yet.
        self.fresh: list[Pos] = []
        self.used: set[int] = set()  # the remarks that settled it
        self._selectors: dict[int, int] = {}
        self._claims: dict[int, list[Claim]] = {}

    def begin_step(self) -> None:
        self.fresh, self.used = [], set()

    def settle(self, deduction: Deduction) -> None:
        self.used.update(deduction.remarks)
        for cell in deduction.cells:
            self.search.fix(self.search.cell(cell))
            self.lines[value_of(cell)] = cell.line
            self.fresh.append(value_of(cell))

    def selectors(self, numbers: Iterable[int]) -> list[int]:
        """The literals that put these remarks in force."""
        return [self._selector(number) for number in numbers]

    def _selector(self, number: int) -> int:
        if number not in self._selectors:
            self._selectors[number] = self.search.add(self.remarks[number - 1].meaning)
        return self._selectors[number]

    def claims(self, number: int) -> list[Claim]:
        if number not in self._claims:
            self._claims[number] = claims_of(self.remarks[number - 1], self.grid)
        return self._claims[number]

    def open_values(self, column: int) -> list[int]:
        return [value for value in range(self.grid.size) if Pos(column, value) not in self.lines]

    def open_lines(self, column: int) -> list[int]:
        taken = {self.lines.get(Pos(column, value)) for value in range(self.grid.size)}
        return [line for line in self.grid.lines if line not in taken]
