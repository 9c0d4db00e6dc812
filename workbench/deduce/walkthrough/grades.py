"""How hard a puzzle is, found without wording a single step."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from workbench.deduce.walkthrough.solver import Solver
from workbench.deduce.walkthrough.techniques import GRADES, HARDEST, Grade, Technique
from workbench.puzzle import Grid, Meaning
from workbench.puzzle.formula import Pos
from workbench.solve import Search

# Direct remarks and last ones standing need no stage of their own: the solver always uses them.
_STAGES = [t for t in Technique if Technique.CARRY <= t <= HARDEST["hard"]]


class Rating(NamedTuple):
    grade: Grade
    score: float  # higher is harder


def rate(grid: Grid, meanings: Sequence[Meaning]) -> Rating:
    """The grade and score of remarks that are known to have exactly one solution."""
    return rating(Solver(grid, meanings))


def rating(solver: Solver) -> Rating:
    """Run a new solver as far as it goes without a supposition, allowing one technique at a time.

    The score's whole part is the grade. Its fraction is how much of the grid stays blank, on
    average, each time the techniques allowed so far run out.
    """
    blank = 0.0
    for technique in _STAGES:
        solver.run(technique)
        if solver.solved:
            break
        blank += solver.board.openness()
    grade = technique.grade if solver.solved else "fiendish"
    return Rating(grade, round(GRADES.index(grade) + min(blank / len(_STAGES), 0.999), 3))


def solvable(grid: Grid, meanings: Sequence[Meaning], grade: Grade) -> bool:
    """Whether the remarks have one solution, which the techniques of this grade reach."""
    if grade == "fiendish":  # exhaustive search reaches any answer that is the only one
        with Search(grid, meanings) as search:
            return len(list(islice(search.solutions(search.selectors), 2))) == 1
    solver = Solver(grid, meanings)
    solver.run(HARDEST[grade])
    if solver.solved:
        solver.run(Technique.TRIAL)  # a remark that was not needed might still be false
    return solver.solved


def unplaced(grid: Grid, meanings: Sequence[Meaning], grade: Grade) -> list[Pos]:
    """The values that this grade's techniques, short of a supposition, leave without a line."""
    solver = Solver(grid, meanings)
    solver.run(HARDEST[grade])
    values = (Pos(column, value) for column in grid.sought for value in range(grid.size))
    return [v for v in values if solver.board.options(solver.layout.item_of(v), 0).bit_count() > 1]
