from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import grids, meanings, puzzles
from tests.support import brute_force, fillings, grid_of, puzzle_of
from workbench.errors import EnginesDisagree, Undecided
from workbench.puzzle import Cell, Deduction, holds
from workbench.solve import Search, backtracking, clauses, confirm, cpsat, decide, prove

GRID = grid_of(name="Ida Jon Kit", age="20 25 40")
CHAIN = puzzle_of(
    GRID,
    'pos("Ida") < pos("Jon") < pos("Kit")',
    'num("age", pos("Kit")) == num("age", pos("Ida")) + 5',
)


@settings(max_examples=150)
@given(puzzles())
def test_three_engines_and_brute_force_agree(puzzle):
    expected = brute_force(puzzle.grid, puzzle.meanings)
    status = ["contradictory", "unique", "ambiguous"][min(len(expected), 2)]
    proof = prove(puzzle)
    assert (proof.status, proof.second_opinion) == (status, "agrees")
    assert set(proof.witnesses) <= set(expected)
    assert decide(puzzle).status == status
    search = Search(puzzle.grid, puzzle.meanings)
    assert sorted(search.solutions(search.selectors)) == expected
    assert sorted(backtracking.solutions(puzzle.grid, puzzle.meanings, most=999)) == expected


@settings(max_examples=200)
@given(st.data())
def test_cpsat_judges_a_filling_as_the_evaluator_does(data):
    grid = data.draw(grids())
    meaning = data.draw(meanings(grid, depth=3))
    filling = data.draw(st.sampled_from(fillings(grid)))
    found = cpsat.find(grid, [meaning], given=grid.cells(filling))
    assert (found == filling) == holds(meaning, grid, filling)


@settings(max_examples=80)
@given(st.data())
def test_cpsat_forces_what_every_solution_has(data):
    grid = data.draw(grids())
    meaning = data.draw(meanings(grid, depth=2))
    cells = st.sampled_from(grid.cells(data.draw(st.sampled_from(fillings(grid)))))
    known, cell = data.draw(st.lists(cells, max_size=3)), data.draw(cells)
    left = (s for s in brute_force(grid, [meaning]) if all(each.is_in(s) for each in known))
    assert cpsat.forces(grid, [meaning], known, [cell]) == all(map(cell.is_in, left))


@settings(max_examples=60)
@given(puzzles())
def test_forced_cells_and_conflicts_are_exact(puzzle):
    grid, said = puzzle.grid, puzzle.meanings
    expected = brute_force(grid, said)
    with Search(grid, said) as search:
        if expected:
            common = set.intersection(*(set(grid.cells(s)) for s in expected))
            assert set(search.forced(search.selectors, grid.cells(expected[0]))) == common
            return
        clash = [said[search.selectors.index(s)] for s in search.conflict(search.selectors)]
    assert not brute_force(grid, clash)
    assert all(brute_force(grid, clash[:i] + clash[i + 1 :]) for i in range(len(clash)))


def test_a_spent_budget_is_never_a_verdict():
    search = Search(GRID, budget=20)
    with pytest.raises(Undecided):
        list(islice(search.solutions([]), 36))
    with pytest.raises(Undecided):
        backtracking.solutions(GRID, CHAIN.meanings, budget=5)
    with pytest.raises(Undecided):
        cpsat.find(grid_of(a="a b c d e f g", b="h i j k l m n"), [], budget=0)


def test_the_proof_stands_when_the_second_opinion_runs_out(monkeypatch):
    ask = backtracking.solutions
    monkeypatch.setattr(backtracking, "solutions", lambda grid, said: ask(grid, said, budget=5))
    proof = prove(CHAIN)
    assert (proof.status, proof.second_opinion) == ("unique", "out of budget")


def test_cpsat_takes_over_arithmetic_too_large_to_spell_out(monkeypatch):
    monkeypatch.setattr(clauses, "MOST_PAIRS", 1)
    assert [line["age"] for line in decide(CHAIN).solution] == ["20", "40", "25"]


def test_engines_that_disagree_stop_everything(monkeypatch):
    monkeypatch.setattr(backtracking, "solutions", lambda grid, said: [])
    with pytest.raises(EnginesDisagree):
        prove(CHAIN)


def test_confirm_takes_only_deductions_that_follow_and_reach_the_answer():
    proof = prove(CHAIN)
    names = Deduction((1,), (Cell(1, 0, 0), Cell(2, 0, 1), Cell(3, 0, 2)))
    ages = Deduction((2,), (Cell(1, 1, 0), Cell(2, 1, 2), Cell(3, 1, 1)))
    confirm(proof, [names, ages])
    for wrong in ([ages, names], [names]):
        with pytest.raises(EnginesDisagree):
            confirm(proof, wrong)


def test_cpsat_solves_what_its_presolve_calls_infeasible():
    grid = grid_of(
        name="Bruno Carys Farid Keiko Priya Rufus",
        pet="budgie ferret goldfish rabbit snake tortoise",
        drink="espresso juice kefir lemonade sherry tea",
        job="architect chemist electrician librarian midwife plumber",
        age="45 48 51 54 57 60",
        door="green lilac maroon orange red white",
    )
    said = puzzle_of(
        grid,
        'pos("54") == pos("Bruno") + 3',
        'pos("Bruno") + 2 == pos("rabbit")',
        'abs(pos("48") - pos("Bruno")) == 1',
        'pos("54") % 2 == 1',
        'pos("snake") == pos("60")',
        'num("age", pos("tortoise")) > num("age", pos("Priya"))',
        'pos("Priya") == pos("rabbit") + 1',
        'pos("Rufus") == pos("goldfish")',
        'pos("Farid") == pos("ferret")',
        'pos("snake") % 2 == 1',
    ).meanings
    found = cpsat.find(grid, said)
    assert found
    assert all(holds(meaning, grid, found) for meaning in said)


def test_a_false_unique_is_caught_even_without_the_second_opinion(monkeypatch):
    find, ask = cpsat.find, backtracking.solutions
    monkeypatch.setattr(cpsat, "find", lambda *both, unlike=(): None if unlike else find(*both))
    monkeypatch.setattr(backtracking, "solutions", lambda grid, said: ask(grid, said, budget=5))
    with pytest.raises(EnginesDisagree):
        prove(puzzle_of(GRID, 'pos("Ida") == 1'))


def test_an_allowance_ends_its_own_questions_and_no_later_ones():
    search = Search(GRID)
    with pytest.raises(Undecided), search.allowing(20):
        list(search.solutions([]))
    assert len(list(search.solutions([]))) == 36
