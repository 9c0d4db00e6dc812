"""The writer on traits, values that repeat, circles and quoted statements."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import KINDS, facts, meanings, wider_grids
from tests.support import fillings
from workbench.english import read_surely
from workbench.english.write import Writer
from workbench.puzzle import Column, Grid, Phrases, Row, holds, parse_means
from workbench.puzzle.formula import Has, Pos, negate
from workbench.puzzle.recognition import recognise

PEOPLE = {"woman": [0, 3], "man": [1, 2, 4, 5], "tall": [0, 1], "wears glasses": [1, 3]}
DRINKS = Phrases(says=("drinks {}",))
TABLE = Grid(
    (
        Column.of("name", ["Ida", "Jon", "Kit", "Lou", "Max", "Ned"], traits=PEOPLE),
        Column.of(
            "weapon", ["axe", "knife", "rope", "saw", "gun", "pipe"], traits={"sharp": [0, 1, 3]}
        ),
        Column.of("role", ["murderer", "innocent"], uses=[(1, 1), (5, 5)], truthful=[1]),
        Column.of("drink", ["port", "sherry", "gin"], uses=[(0, 6)] * 3, phrases=DRINKS),
        Column.of("age", ["20", "30", "40"], uses=[(2, 2)] * 3),
        Column.of("fruit", ["fig", "pear", "plum"], uses=[(2, 2)] * 3),
    ),
    Row("seat", shape="circle"),
)
STREET = replace(TABLE, row=Row("house"))
IDA, JON = Pos(0, 0), Pos(0, 1)

OF_ANY_ROW = [
    "Ida drinks port.",
    "Ida does not drink port or gin.",
    "Ida's fruit is the fig.",
    "Ida's role is innocent.",
    "The one with the rope has the fig or the pear.",
    "The one with the rope is a woman.",
    "The one with the rope is not tall.",
    "The one with the rope wears glasses.",
    "Ida's weapon is sharp.",
    "The weapon of the one whose role is murderer is not sharp.",
    "Ida and Jon have the same drink.",
    "Ida and Jon do not have the same fruit.",
    "Ida's age is greater than Jon's.",
    "Exactly two people drink port.",
    "At least one person drinks gin.",
    "Nobody drinks gin.",
    "No woman has the fig.",
    "Every woman drinks port.",
    "Exactly two men have the fig.",
    "Exactly one tall person has a sharp weapon.",
    "Exactly two people with the fig are women.",
    "At most two people who drink port have the fig.",
    "Ida is next to Jon.",
    "Ida is not next to Jon.",
    "Ida is directly to the left of Jon.",
    "Ida is next to a woman.",
    "Ida is not next to a man.",
    "Ida is not next to someone who drinks port.",
    "Ida is directly to the right of someone with the fig.",
    'Ida says, "Jon drinks port."',
    'Ida says, "I am not next to Jon."',
    'Ida says, "My fruit is the fig."',
    'Ida says, "Jon is directly to the left of me."',
    'Ida says, "Exactly two people drink port."',
]
ROUND = [
    "Ida is opposite Jon.",
    "Ida is not opposite Jon.",
    "Ida is not directly to the right of Jon.",
    "Ida is exactly two seats to the left of Jon.",
    "Ida is exactly two seats away from Jon.",
    "Ida is not exactly two seats away from Jon.",
    "Ida is directly between Jon and Kit.",
    "Ida is not directly between Jon and the one with the rope.",
    "Ida is opposite a woman.",
    "Ida is in seat 1 or seat 2.",
]
STRAIGHT = ["Ida is somewhere to the left of a woman."]


@pytest.mark.parametrize(
    ("grid", "text"),
    [(TABLE, text) for text in OF_ANY_ROW + ROUND]
    + [(STREET, text) for text in OF_ANY_ROW + STRAIGHT],
    ids=lambda case: case if isinstance(case, str) else case.noun,
)
def test_a_plain_sentence_is_written_as_it_was_read(grid, text):
    read = read_surely(grid, text)
    assert read
    assert Writer(grid).remark(read.meaning).text == text


@pytest.mark.parametrize(
    ("grid", "line", "clause"),
    [
        (TABLE, TABLE.layout.leftward(IDA), "Ida is directly to the right of someone with the fig"),
        (
            STREET,
            STREET.layout.leftward(IDA),
            "Ida is directly to the right of someone with the fig",
        ),
    ],
)
def test_a_line_counted_from_a_value_is_told_as_a_neighbour(grid, line, clause):
    assert Writer(grid).describe(Has(5, (0,), line)) == clause


def test_a_quotation_keeps_its_speaker_where_no_column_is_truthful():
    grid = replace(TABLE, columns=TABLE.columns[:2])
    said = parse_means('pos("Jon") == pos("rope")', grid)
    remark = Writer(grid).quoted(IDA, said)
    assert remark.text == 'Ida says, "Jon\'s weapon is the rope."'
    assert remark.quoted.speaker == IDA


@settings(max_examples=150)
@given(st.data())
def test_what_is_recognised_or_read_back_is_true_of_the_same_fillings(data):
    grid = data.draw(wider_grids(data.draw(st.sets(st.sampled_from(KINDS), min_size=1))))
    meaning = data.draw(facts(grid) | meanings(grid, 1) | meanings(grid, 2))
    writer, said = Writer(grid), [recognise(meaning, grid).formula]
    assert not re.search(r"[{}]", writer.describe(meaning))
    if remark := writer.remark(meaning):
        said.append(remark.meaning)
    said.append(negate(recognise(negate(meaning), grid).formula))
    for filling in fillings(grid)[::7]:
        assert {holds(each, grid, filling) for each in said} == {holds(meaning, grid, filling)}
