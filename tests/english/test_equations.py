"""Arithmetic spelt out is read, so that every such meaning has a plain sentence."""

import pytest

from tests.support import brute_force, grid_of
from workbench.english import read_surely
from workbench.files.confirming import stating
from workbench.puzzle import parse_means

GRID = grid_of(name="Ida Jon Kit", age="2 4 6", score="3 4 8")
IDA, JON, KIT = (f'num("age", pos("{name}"))' for name in ("Ida", "Jon", "Kit"))


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Ida's age is twice Jon's age.", f"{IDA} == 2 * {JON}"),
        ("The age of Ida is 3 times the age of Jon.", f"{IDA} == 3 * {JON}"),
        ("Ida's age is Jon's age plus Kit's age.", f"{IDA} == {JON} + {KIT}"),
        ("Ida's age minus Jon's age is 2.", f"{IDA} - {JON} == 2"),
        ("Ida's score is Ida's age plus 1.", f'num("score", pos("Ida")) == {IDA} + 1'),
    ],
)
def test_an_equation_is_read(text, means):
    meant = brute_force(GRID, [parse_means(means, GRID)])
    assert brute_force(GRID, [read_surely(GRID, text).meaning]) == meant != []


@pytest.mark.parametrize(
    "text", ["Ida's age is 2 times Jon's age plus 2.", "Ida's height is twice Jon's height."]
)
def test_one_with_two_operations_or_no_column_is_not(text):
    assert read_surely(GRID, text) is None


@pytest.mark.parametrize(
    "means",
    [
        f"2 * {IDA} == {JON}",
        f'{IDA} + num("score", pos("Jon")) == 10',
        f'{IDA} < num("score", pos("Ida"))',
    ],
)
def test_a_sum_has_plain_sentences(means):
    meaning = parse_means(means, GRID)
    read = [read_surely(GRID, sentence).meaning for sentence in stating("", meaning, GRID).plain]
    assert brute_force(GRID, read) == brute_force(GRID, [meaning])
