"""How hard a puzzle is, found without wording a single step."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple, Self

from workbench.deduce.walkthrough.closure import Closure
from workbench.deduce.walkthrough.solver import Solver
from workbench.deduce.walkthrough.table import TableSolver, needs_table
from workbench.deduce.walkthrough.techniques import GRADES, HARDEST, Grade, Technique
from workbench.puzzle import Grid, Meaning
from workbench.puzzle.formula import Pos
from workbench.solve import Search

_MOST_FOR_A_MATRIX = 100  # values; each mark on a larger one takes too long
# The last technique allowed at each stage. Those that only some kinds of puzzle need share a stage.
_STAGES = (
    Technique.CARRY,
    Technique.TRUTH,
    Technique.ENDS,
    Technique.ONE_CASE,
    Technique.OFFSET,
    Technique.SPEAKER,
    Technique.TRIAL,
    Technique.SUBSET,
    Technique.DISJOINT,
    Technique.TWO_REMARKS,
)


class Rating(NamedTuple):
    grade: Grade
    score: float  # higher is harder


def rate(grid: Grid, meanings: Sequence[Meaning]) -> Rating:
    """The grade and score of remarks that are known to have exactly one solution."""
    return rating(solver_for(grid, meanings))


def solver_for(grid: Grid, meanings: Sequence[Meaning]) -> Closure | Solver | TableSolver:
    """The quickest solver that can take the grid."""
    if needs_table(grid):
        return TableSolver(grid, meanings)
    small = grid.size * len(grid.columns) <= _MOST_FOR_A_MATRIX
    return Closure(grid, meanings) if small else Solver(grid, meanings)


def rating(solver: Closure | Solver | TableSolver) -> Rating:
    """Run a new solver as far as it goes without a supposition, allowing one technique at a time.

    The score's whole part is the grade. Its fraction is how much of the grid stays blank, on
    average, each time the techniques allowed so far run out.
    """
    blank = 0.0
    for technique in _STAGES:
        solver.run(technique)
        if solver.solved:
            break
        blank += solver.openness()
    grade = technique.grade if solver.solved else "fiendish"
    return Rating(grade, round(GRADES.index(grade) + min(blank / len(_STAGES), 0.999), 3))


def solvable(grid: Grid, meanings: Sequence[Meaning], grade: Grade) -> bool:
    """Whether the remarks have one solution, which the techniques of this grade reach."""
    if grade == "fiendish":  # exhaustive search reaches any answer that is the only one
        with Search(grid, meanings) as search:
            return len(list(islice(search.solutions(search.selectors), 2))) == 1
    solver = solver_for(grid, meanings)
    solver.run(HARDEST[grade])
    if solver.solved:
        solver.run(Technique.TRIAL)  # a remark that was not needed might still be false
    return solver.solved


def unplaced(grid: Grid, meanings: Sequence[Meaning], grade: Grade) -> list[Pos]:
    """The values that this grade's techniques, short of a supposition, leave without a line."""
    values = (Pos(c, v) for c in grid.sought for v in range(len(grid.columns[c].values)))
    return Reach(grid, meanings, grade).stuck(values)


class Reach:
    """How far one grade's techniques get with some remarks, short of a supposition."""

    def __init__(self, grid: Grid, meanings: Sequence[Meaning], grade: Grade) -> None:
        self.grid, self.meanings, self.grade = grid, meanings, grade
        self._solver = solver_for(grid, meanings)
        self._solver.run(self._hardest)

    def plus(self, more: Sequence[Meaning], grade: Grade | None = None) -> Self:
        """With further remarks, or at a harder grade. It goes on from here where it can."""
        meanings, grade = [*self.meanings, *more], grade or self.grade
        if not isinstance(self._solver, Closure):
            return type(self)(self.grid, meanings, grade)
        twin = object.__new__(type(self))
        twin.grid, twin.meanings, twin.grade = self.grid, meanings, grade
        twin._solver = self._solver.plus(more)
        twin._solver.run(twin._hardest)
        return twin

    def stuck(self, among: Iterable[Pos]) -> list[Pos]:
        """Those of the values that are left without a line."""
        solver = self._solver
        return (
            [] if solver.solved else [v for v in among if not solver.is_placed(v.column, v.value)]
        )

    @property
    def _hardest(self) -> Technique:
        return min(HARDEST[self.grade], HARDEST["hard"])

    @property
    def solved(self) -> bool:
        return self._solver.solved
