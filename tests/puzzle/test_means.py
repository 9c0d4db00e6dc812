from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import grids, meanings
from tests.support import brute_force, fillings, grid_of
from workbench.errors import Unreadable
from workbench.puzzle import holds, parse_means, write_means

GRID = grid_of(name="Ida Zoë Kit", child="Kit Al Bo", age="20 25 40")


@given(st.data())
def test_written_means_reads_back_unchanged(data):
    grid = data.draw(grids())
    meaning = data.draw(meanings(grid, depth=3))
    assert parse_means(write_means(meaning, grid), grid) == meaning


@given(st.data())
def test_the_evaluator_agrees_with_python(data):
    """The strategies' decimals are halves and quarters, which floats hold exactly."""
    grid = data.draw(grids())
    meaning = data.draw(meanings(grid, depth=3))
    filling = data.draw(st.sampled_from(fillings(grid)))
    table = grid.table(filling)
    columns = {column.name: column for column in grid.columns}

    def num(name, line):
        return float(columns[name].scale.numbers[columns[name].values.index(table[line - 1][name])])

    names = {
        "pos": lambda value: next(n for n, line in enumerate(table, 1) if value in line.values()),
        "num": num,
        "count": lambda *parts: sum(parts),
    }
    assert eval(write_means(meaning, grid), names) == holds(meaning, grid, filling)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("pos(“ZOE”) == 1", 'pos("Zoë") == 1'),
        ("pos(20) == 1", 'pos("20") == 1'),
        ('1 < pos("Ida") < 3', 'pos("Ida") == 2'),
        ('pos("Ida") * 0.1 + 0.2 == 0.3', 'pos("Ida") == 1'),
        ('(pos("Ida") == 1) != (pos("Al") == 1)', 'count(pos("Ida") == 1, pos("Al") == 1) == 1'),
        ('pos("Kit", "CHILD") == 1', 'pos("Al") > 1 and pos("Bo") > 1'),
        ("not " * 32 + 'pos("Ida") == 1', 'pos("Ida") == 1'),
    ],
)
def test_equivalent_spellings(typed, plain):
    one, other = (brute_force(GRID, [parse_means(text, GRID)]) for text in (typed, plain))
    assert one == other


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('pos("Kit") == 1', "stands in name and child"),
        ('pos("Idda") == 1', 'did you mean "Ida"'),
        ('num("ages", 1) == 20', 'did you mean "age"'),
        ('pos("Ida") = 1', "write =="),
        ('pos("Ida")', "is a number"),
        ('"Ida" == 1', "is a name"),
        ('num("age", 4) == 20', "is not a line"),
        ('num("age", pos("Ida") + 1) == 20', "is not a line"),
        ('num("age", 1, "month") == 20', "does not fit"),
        ('3 % (pos("Ida") - 1) == 0', "divide by zero"),
        ('__import__("os").getpid() == 1', "not one of its forms"),
        ("9 ** 9 ** 9 == 1", "not one of its forms"),
        ("1e999999999 == 1", "15 digits"),
        ("999999999 * 999999999 == 1", "15 digits"),
        ("not " * 33 + "1 == 1", "32 levels"),
        ("(" * 40 + "1 == 1" + ")" * 40, "32 levels"),
        ("-" * 90_000 + "1 == 1", "32 levels"),
        ("0 < count(" * 14 + "1 == 1" + ") < 2" * 14, "5,000 terms"),
    ],
    ids=lambda text: text[:30],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        parse_means(text, GRID)


PIECES = [*"()\"',.+-*%<=\\#\0", "pos(", "num(", "count(", "abs(", '"Ida"', '"age"', "==", "1", "0"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*PIECES, " not ", " or ", "True", "1j"]) | st.text(max_size=2)))
def test_any_text_is_read_or_refused(pieces):
    with suppress(Unreadable):
        meaning = parse_means("".join(pieces), GRID)
        assert parse_means(write_means(meaning, GRID), GRID) == meaning
