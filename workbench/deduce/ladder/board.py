"""The board as the ladder climbs: what is settled, and a solver that knows just that."""

from workbench.deduce.ladder.premises import Premises
from workbench.puzzle import Deduction, Puzzle
from workbench.puzzle.progress import Progress
from workbench.solve import Search


class KnownCells:
    def __init__(self, puzzle: Puzzle, search: Search) -> None:
        self.puzzle, self.search = puzzle, search
        self.progress = Progress.start(puzzle.grid)
        self.selectors = Premises(puzzle, search).selectors

    def begin_step(self) -> None:
        self.progress = self.progress.next_step()

    def settle(self, deduction: Deduction) -> None:
        self.progress = self.progress.after(deduction)
        for cell in deduction.cells:
            self.search.fix(self.search.cell(cell))
