"""PySAT, kept open on one grid, for thousands of small questions under assumptions."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from pysat.solvers import Minisat22

from workbench.errors import Undecided
from workbench.puzzle import Cell, Grid, Meaning, Solution
from workbench.solve.clauses import Clauses

# Work is counted in propagations, so that a file gets the same verdict on any machine.
BUDGET = 200_000_000
# The solver comes back this often, which is when Python can see a Ctrl-C.
SLICE = 1_000_000


class Search:
    """Each meaning gets a selector: a literal that, when assumed, puts the meaning in force.

    Every question raises Undecided once `spent` has passed `budget`. A caller may raise the
    budget and go on.
    """

    def __init__(self, grid: Grid, meanings: Iterable[Meaning] = (), budget: int = BUDGET) -> None:
        self.grid = grid
        self.budget = budget
        self._solver = Minisat22()
        self._propagations = self._charged = 0
        self.clauses = Clauses(grid, self._solver.add_clause)
        self.selectors = [self.add(meaning) for meaning in meanings]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    @property
    def spent(self) -> int:
        return self._propagations + self._charged

    def charge(self, work: int) -> None:
        """Count work that a caller does between questions. Raises Undecided past the budget."""
        self._charged += work
        if self._propagations + self._charged > self.budget:
            raise Undecided("undecided: the work budget ran out")

    @contextmanager
    def allowing(self, work: int) -> Iterator[None]:
        """Give the questions in a block no more than this much of the budget."""
        budget = self.budget
        self.budget = min(budget, self.spent + work)
        try:
            yield
        finally:
            self.budget = budget

    def add(self, meaning: Meaning, truth: bool = True) -> int:
        """A selector for the meaning, or for its denial."""
        selector = self.clauses.fresh()
        self.clauses.require(selector, meaning, truth)
        return selector

    def cell(self, cell: Cell) -> int:
        """The literal that says the cell holds."""
        return self.clauses.cell(cell)

    def unlike(self, cells: Iterable[Cell]) -> int:
        """A selector for: at least one of these cells does not hold."""
        selector = self.clauses.fresh()
        self._solver.add_clause([-selector, *(-self.clauses.cell(cell) for cell in cells)])
        return selector

    def fix(self, literal: int) -> None:
        """Make a literal true for good. `fix(-selector)` retires a selector."""
        self._solver.add_clause([literal])

    def prefer(self, literals: Sequence[int]) -> None:
        """Where the solver is free to choose, have it try these literals first."""
        self._solver.set_phases(literals)

    def possible(self, assumptions: Sequence[int]) -> bool:
        """Whether some solution makes all these literals true."""
        while True:
            self.charge(0)
            self._solver.prop_budget(SLICE)
            # `expect_interrupt` leaves SIGINT to Python, and lets a spinner's thread run.
            verdict: bool | None = self._solver.solve_limited(assumptions, expect_interrupt=True)
            self._propagations = self._solver.accum_stats()["propagations"]
            if verdict is not None:
                return verdict

    def solve(self, assumptions: Sequence[int]) -> Solution | None:
        """A solution under the assumptions, or None if it is proved that there is none."""
        if not self.possible(assumptions):
            return None
        return self.clauses.solution(self.model())

    def model(self) -> list[int]:
        """After a question with a solution: entry v - 1 is v if variable v is true, else -v."""
        model: list[int] = self._solver.get_model()
        return model

    def core(self) -> set[int]:
        """After a question with no solution: assumptions that suffice for that, maybe too many."""
        return set(self._solver.get_core() or ())

    def conflict(self, soft: Sequence[int], hard: Sequence[int] = ()) -> list[int]:
        """Soft literals that cannot hold with the hard ones, none of which can be left out.

        Earlier ones are kept in preference to later ones. Raises ValueError if all can hold.
        """
        if self.possible([*hard, *soft]):
            raise ValueError("the assumptions do not conflict")
        needed: list[int] = []
        untried = self._in_core(soft)
        while untried:
            last = untried.pop()
            if self.possible([*hard, *needed, *untried]):
                needed.insert(0, last)
            else:
                untried = self._in_core(untried)
        return needed

    def _in_core(self, literals: Sequence[int]) -> list[int]:
        core = self.core()
        return [literal for literal in literals if literal in core]

    def solutions(self, assumptions: Sequence[int]) -> Iterator[Solution]:
        """Every solution under the assumptions, each once."""
        unseen = self.clauses.fresh()
        while solution := self.solve([*assumptions, unseen]):
            yield solution
            cells = self.grid.cells(solution)
            self._solver.add_clause([-unseen, *(-self.clauses.cell(cell) for cell in cells)])

    def forced(self, assumptions: Sequence[int], cells: Iterable[Cell]) -> list[Cell]:
        """Those of the cells that hold in every solution under the assumptions."""
        left = list(cells)
        while left:
            doubt = self.unlike(left)
            other = self.solve([*assumptions, doubt])
            self.fix(-doubt)
            if other is None:
                break
            left = [cell for cell in left if cell.is_in(other)]
        return left
