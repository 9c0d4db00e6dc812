import re
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ladder.drafts import FORMS
from tests.strategies import grids, meanings
from tests.support import brute_force, grid_of
from workbench.author.generator.facts import DRAW, Facts
from workbench.puzzle import clues, parse_means
from workbench.puzzle.formula import Const, Pos
from workbench.puzzle.recognition import recognise

GRID = grid_of(name="Ida Jon Kit Lea", pet="cat dog eel fox", age="20 30 40 50")
NAMES = {"A": "Ida", "B": "cat", "C": "30", "D": "Kit"}
A, B, C, D, AGE = Pos(0, 0), Pos(1, 0), Pos(2, 1), Pos(0, 2), clues.Axis(2)


@pytest.mark.parametrize(
    ("means", "clue"),
    [
        ("2 * A == 4", clues.At(A, Const(2))),
        ("not (2 == A)", clues.NotAt(A, Const(2))),
        ("A % 2 != 1", clues.Parity(A, odd=False)),
        ("A < 3", clues.Among(A, (1, 2))),
        ("A == 1 or 4 == A", clues.AtEnd(A, (1, 4))),
        ("A - B == 0", clues.Same(A, B)),
        ("num('age', A) == 30", clues.Same(A, C)),
        ("30 < num('age', A)", clues.Bound(A, AGE, ">", 30)),
        ("A < B or A > B", clues.Apart(A, B)),
        ("not (A <= B)", clues.Before(B, A)),
        ("num('age', A) - 10 == num('age', B)", clues.Offset(B, A, AGE, 10)),
        ("A + 2 <= B", clues.Comparison(A, B, gap=2, op=">=")),
        ("A + 1 == B or B + 1 == A", clues.Beside(A, B)),
        ("2 == abs(A - B)", clues.Distance(A, B, 2)),
        ("A < C < B or A > C > B", clues.Between(C, A, B)),
        ("count(B == A, C == A) == 1", clues.Either(A, (B, C), only_one=True)),
        ("not (B == A or C == A or B == C)", clues.Neither(A, B, C)),
        ("(A == B and C == D) or (D == B and A == C)", clues.Pairing(A, D, B, C)),
        ("A == B or A < C", clues.Cases((clues.Same(A, B), clues.Before(A, C)))),
    ],
)
def test_a_formula_is_recognised_however_it_is_written(means, clue):
    spelt = re.sub("[ABCD]", lambda letter: f"pos('{NAMES[letter[0]]}')", means)
    assert recognise(parse_means(spelt, GRID), GRID) == clue


@pytest.mark.parametrize("kind", DRAW)
def test_a_types_own_formula_is_recognised_as_that_type(kind):
    facts, drawn = Facts(GRID, (tuple(range(GRID.size)),) * 3, Random(1), GRID.sought), []
    for value in facts.sought * 5:
        facts.regroup()
        facts.gifts = 1
        drawn += filter(None, [DRAW[kind](facts, value)])
    assert drawn
    for fact in drawn:
        found = recognise(fact.meaning, GRID)
        assert (found, found.formula) == (fact.clue, fact.meaning)


def assert_same_solutions(meaning, grid):
    assert brute_force(grid, [recognise(meaning, grid).formula]) == brute_force(grid, [meaning])


@settings(max_examples=300)
@given(st.data())
def test_recognising_any_formula_keeps_its_solutions(data):
    grid = data.draw(grids())
    assert_same_solutions(data.draw(meanings(grid)), grid)


@pytest.mark.parametrize("row", [True, False])
def test_so_does_recognising_a_familiar_form_with_repeated_or_kindred_values(row):
    grid, rng = grid_of(row, name="Ida Jon Kit", age="20 30 50"), Random(0)
    lines = [f'pos("{value}")' for column in grid.columns for value in column.values]
    pairing = "({a} == {c} and {b} == {d}), ({a} == {d} and {b} == {c})"
    forms = [*FORMS, f"count({pairing}) == 1", f"({FORMS[-1]}) and {{c}} != {{d}}"]
    for form, _ in product([*forms, "{a} != {b} and {c} != {d} and {a} != {c}"], range(25)):
        slots = {slot: rng.choice([*lines, "2"]) for slot in "abcd"}
        terms = {slot.upper(): rng.choice([x, f'num("age", {x})']) for slot, x in slots.items()}
        assert_same_solutions(parse_means(form.format(n=2, **slots, **terms), grid), grid)
