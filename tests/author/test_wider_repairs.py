"""Repairs for circles, traits, values that repeat and liars, checked by brute force."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import KINDS, wider_puzzles
from tests.support import grid_of, puzzle_of, solutions_of
from workbench.author.diagnosis import diagnose
from workbench.english import read_surely
from workbench.puzzle import Puzzle, Remark, Row, parse_means


def mended(puzzle):
    """The repairs, each of which has to leave one solution."""
    repairs = diagnose(puzzle).repairs
    for repair in repairs:
        assert all(read_surely(puzzle.grid, new.text).meaning == new.meaning for new in repair.add)
        assert len(solutions_of(repair.applied_to(puzzle))) == 1
    return repairs


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=8)
@given(data=st.data())
def test_an_unsound_draft_of_each_kind_is_mended(kind, data):
    puzzle = data.draw(wider_puzzles(kind))
    solutions = len(solutions_of(puzzle))
    # A count of lies that can never be met is beyond any change to the other remarks.
    assert mended(puzzle) or solutions == 1 or (not solutions and puzzle.statements)


def test_round_a_table_a_neighbour_is_given_a_side_and_no_seat_a_number():
    grid = replace(grid_of(name="Ida Jon Kit Lou"), row=Row("seat", shape="circle"))
    said = [read_surely(grid, text) for text in ("Ida is opposite Jon.", "Kit is next to Ida.")]
    best, *others = mended(Puzzle(grid, tuple(said)))
    assert (best.reworded, best.add[0].text) == (2, "Kit is directly to the left of Ida.")
    assert not any("seat" in new.text for repair in others for new in repair.add)


@pytest.mark.parametrize("answer", [None, ((0, 1, 2),)])
def test_a_lie_too_many_is_cut(answer):
    grid = grid_of(name="Ida Jon Kit")
    claims = ('pos("Ida") == 2', 'pos("Jon") == 2', 'pos("Kit") == 1')
    said = [Remark.spoken("It is so.", grid, None, parse_means(each, grid)) for each in claims]
    sure = puzzle_of(grid, 'pos("Ida") == 1', 'pos("Ida") < pos("Kit")').remarks
    repairs = mended(Puzzle(grid, (*sure, *said), lies=1, answer=answer))
    assert {(3,), (5,)} <= {repair.drop for repair in repairs if not repair.add}
