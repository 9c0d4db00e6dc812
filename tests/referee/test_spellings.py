"""A value that is found in a remark is found in a move."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.english.names import Names
from workbench.puzzle import Cell, Column, Grid, Puzzle, Row
from workbench.puzzle.formula import Pos
from workbench.referee.parsing import Parser
from workbench.referee.refusals import Unclear
from workbench.referee.rules import Mark, Marks

VALUES = [
    *("Elm Street", "Oak Rd", "Mount Ararat", "St. Ives", "Dr. Quill", "Mrs. Frazier", "Mara (f)"),
    *("The Hobbit", "O'Neil", "dragonfruit", "ice cream", "geese", "mouse", "tomato", "cherries"),
    *("knife", "salt & pepper", "Zoë", "Jean-Luc", "Room 12", "Oklahoma!", "peaches", "red wolves"),
]
ENTERED = Marks((Mark("enter", Cell(2, 0, 0)),))


def grid_with(values):
    return Grid((Column.of("thing", values),), Row("house"))


def parsed(values, text):
    return Parser(Puzzle(grid_with(values), ())).parse(text)


@given(st.lists(st.sampled_from(VALUES), min_size=3, max_size=5, unique=True))
def test_every_spelling_of_a_name_is_taken_and_an_unknown_word_still_refuses(values):
    names = Names(grid_with(values))
    spellings = [" ".join(words) for words, of in names.names.items() if of[0].line == Pos(0, 0)]
    assert spellings
    for spelling in spellings:
        assert [mention.lines for mention in names.find(spelling)] == [(Pos(0, 0),)]
        assert parsed(values, f"house 2 has {spelling}") == ENTERED
        with pytest.raises(Unclear):
            parsed(values, f"house 2 hardly has {spelling}")


@pytest.mark.parametrize(
    ("values", "spelling"),
    [
        (["dragonfruit", "fig", "plum"], "dragon fruit"),
        (["$25", "$30", "$35"], "twenty-five dollars"),
        (["12:00", "13:00", "14:00"], "noon"),
        (["January", "March", "April"], "Jan"),
        (["2 kg", "4 kg", "6 kg"], "2000 grams"),
        (["7", "8", "9"], "seven"),
    ],
)
def test_a_figure_or_a_compound_is_taken_as_a_remark_may_write_it(values, spelling):
    assert [mention.lines for mention in Names(grid_with(values)).find(spelling)] == [(Pos(0, 0),)]
    assert parsed(values, f"house 2 has {spelling}") == ENTERED


@pytest.mark.parametrize(
    "text",
    [
        "house 2 has one",
        "house 2 is three",
        "house 2 twenty\nfive",
        "house 2 is 25 miles",
        "twenty-five from house 2",
    ],
)
def test_a_word_that_may_be_no_value_is_not_taken_for_one(text):
    with pytest.raises(Unclear):
        parsed(["1", "3", "25"], text)
