from random import Random

import pytest
from hypothesis import given, settings

from tests.strategies import puzzles
from tests.support import brute_force, grid_of, puzzle_of
from tests.walkthrough.drafts import draft
from workbench.deduce.walkthrough import GRADES, explain, rate, solvable, unplaced
from workbench.deduce.walkthrough.techniques import Technique
from workbench.puzzle.formula import Pos


@settings(max_examples=100)
@given(puzzles())
def test_solvable_means_unique_and_no_harder_than_the_grade(puzzle):
    grid, meanings = puzzle.grid, puzzle.meanings
    unique = len(brute_force(grid, meanings)) == 1
    enough = GRADES[GRADES.index(rate(grid, meanings).grade) :] if unique else ()
    assert tuple(grade for grade in GRADES if solvable(grid, meanings, grade)) == enough


@pytest.mark.parametrize("seed", range(20))
def test_the_grade_is_that_of_the_hardest_step_in_any_order_of_remarks(seed):
    puzzle = draft(seed, 4, 2)
    used = {step.technique for step in explain(puzzle).steps}
    hardest = max(technique for technique in Technique if technique.title in used)
    shuffled = Random(seed).sample(puzzle.meanings, len(puzzle.meanings))
    assert rate(puzzle.grid, shuffled).grade == hardest.grade


def test_small_puzzles_reach_every_grade():
    drafts = [draft(seed, size, 2) for seed in range(20) for size in (3, 4)]
    assert {rate(puzzle.grid, puzzle.meanings).grade for puzzle in drafts} == set(GRADES)


def test_a_false_remark_is_noticed_even_if_the_answer_did_not_need_it():
    said = 'pos("Ida") == 1', 'pos("Jon") == 2', 'pos("Ida") + pos("Jon") != pos("Kit")'
    puzzle = puzzle_of(grid_of(name="Ida Jon Kit"), *said)
    assert not solvable(puzzle.grid, puzzle.meanings, "easy")


def test_unplaced_names_what_a_grade_leaves_open():
    said = 'pos("Ida") < pos("Jon")', 'pos("Ida") < pos("Kit")'
    puzzle = puzzle_of(grid_of(name="Ida Jon Kit Lou"), *said, 'pos("Lou") != 1')
    assert unplaced(puzzle.grid, puzzle.meanings, "easy") == [Pos(0, 1), Pos(0, 2), Pos(0, 3)]


def test_exactly_one_of_two_keeps_them_apart_without_a_supposition():
    grid = grid_of(name="Ida Jon Kit", fruit="fig lime plum", pet="cat dog eel")
    said = [
        'count(pos("Ida") == pos("fig"), pos("Ida") == pos("cat")) == 1',
        'pos("fig") == 1 and pos("lime") == 2 and pos("dog") == 3',
        'pos("Jon") == 1 and pos("Kit") != 2',
    ]
    puzzle = puzzle_of(grid, *said)
    assert rate(grid, puzzle.meanings).grade == "easy"


def test_the_score_is_the_grade_and_the_share_of_the_grid_left_blank():
    grid = grid_of(name="Ida Jon Kit")
    direct = puzzle_of(grid, 'pos("Ida") == 1', 'pos("Jon") == 2')
    assert rate(grid, direct.meanings) == ("easy", 0)
    # Two stages of the ten come before orderings, and both leave the whole grid blank.
    ordered = puzzle_of(grid, 'pos("Ida") < pos("Jon") < pos("Kit")')
    assert rate(grid, ordered.meanings) == ("easy", 0.2)
