"""The solver that keeps no log gets exactly as far as the one that does."""

import pytest
from hypothesis import given, settings

from tests.strategies import puzzles
from tests.walkthrough.drafts import draft
from workbench.deduce.walkthrough import GRADES, Reach, unplaced
from workbench.deduce.walkthrough.closure import Closure
from workbench.deduce.walkthrough.solver import Solver
from workbench.deduce.walkthrough.techniques import HARDEST, Technique
from workbench.puzzle.formula import Pos


def compare(puzzle):
    quick, slow = Closure(puzzle.grid, puzzle.meanings), Solver(puzzle.grid, puzzle.meanings)
    for technique in (each for each in Technique if each <= HARDEST["hard"]):
        quick.run(technique)
        slow.run(technique)
        assert quick.solved == slow.solved
        assert slow.broken or quick.openness() == slow.openness()


@settings(max_examples=40)
@given(puzzles())
def test_whatever_the_remarks_mean(puzzle):
    compare(puzzle)


@pytest.mark.parametrize("seed", range(14))
def test_where_every_technique_is_needed(seed):
    compare(draft(seed, 5, 3, seed % 3 > 0))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("grade", GRADES[:3])
def test_remarks_added_later_get_as_far_and_leave_the_original_be(seed, grade):
    puzzle = draft(seed, 5, 3, seed % 3 > 0)
    grid, first, rest = puzzle.grid, puzzle.meanings[:4], puzzle.meanings[4:]
    values = [Pos(column, value) for column in grid.sought for value in range(grid.size)]
    start = Reach(grid, first, "easy")
    assert start.plus(rest, grade).stuck(values) == unplaced(grid, puzzle.meanings, grade)
    assert start.plus([]).stuck(values) == unplaced(grid, first, "easy")
