"""Traits, repeats, circles and liars, from the file to the reveal, against brute force."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import KINDS, wider_puzzles
from tests.support import brute_force, solutions_of
from workbench import api
from workbench.author.diagnosis.examination import Examiner
from workbench.puzzle import Deduction, Ladder, Layout, Step
from workbench.puzzle.formula import Const, evaluate
from workbench.puzzle.layout import Meaningless
from workbench.puzzle.listing import as_shown
from workbench.reveal.changes import changes
from workbench.reveal.checking import prove_again
from workbench.reveal.writing import cut
from workbench.solve import Search, backtracking, decide, prove
from workbench.solve.seating import seated

each_kind = pytest.mark.parametrize("kind", KINDS)


@each_kind
@settings(max_examples=15)
@given(data=st.data())
def test_the_engines_agree_with_brute_force(kind, data):
    puzzle = data.draw(wider_puzzles(kind))
    expected, grid = solutions_of(puzzle), seated(puzzle).grid
    with Search(grid, puzzle.meanings) as search:
        assert sorted(search.solutions(search.selectors)) == expected
    assert sorted(backtracking.solutions(grid, puzzle.meanings, 9999, 10**8)) == expected
    witnesses = set(prove(puzzle).witnesses)
    assert witnesses <= set(expected)
    assert len(witnesses) == min(2, len(expected))
    [question] = puzzle.questions
    assert Examiner(puzzle).answer(question) == question.answer(grid, expected)


@each_kind
@settings(max_examples=10)
@given(data=st.data())
def test_the_findings_are_those_of_brute_force(kind, data):
    puzzle = data.draw(wider_puzzles(kind, unique=data.draw(st.booleans())))
    found, expected, remarks = api.check(puzzle), solutions_of(puzzle), puzzle.remarks
    assert (
        found.record()["status"] == ("contradictory", "unique", "ambiguous")[min(2, len(expected))]
    )
    if len(expected) == 1:
        cuts = (
            replace(puzzle, remarks=remarks[:n] + remarks[n + 1 :]) for n in range(len(remarks))
        )
        assert found.spare == tuple(n for n, p in enumerate(cuts, 1) if solutions_of(p) == expected)
    elif expected:
        shared = set.intersection(*(set(puzzle.grid.cells(s)) for s in expected))
        assert set(found.settled) == shared
        assert found.solutions == (len(expected) if len(expected) <= 1000 else None)
    else:
        assert not brute_force(puzzle.grid, puzzle.relied_on(found.conflict))
        for spared in found.conflict:
            assert brute_force(puzzle.grid, puzzle.relied_on({*found.conflict} - {spared}))


def one_step(proof):
    everything = tuple(range(1, len(proof.puzzle.remarks) + 1))
    deduction = Deduction(everything, tuple(proof.puzzle.grid.cells(proof.answer)), False)
    return Ladder((Step((deduction,), 1, "everything", "Take the remarks together."),))


@each_kind
@settings(max_examples=8)
@given(data=st.data())
def test_the_file_the_listing_and_the_reveal_keep_the_puzzle(kind, data):
    puzzle = data.draw(wider_puzzles(kind, unique=True))
    proof = decide(puzzle)
    again = api.parse_puzzle(api.write_puzzle(replace(puzzle, questions=(), answer=proof.answer)))
    assert (again.grid, again.statements) == (puzzle.grid, puzzle.statements)
    assert solutions_of(again) == [again.answer] == [proof.answer]

    shown = decide(as_shown(puzzle))
    order = list if puzzle.grid.row else lambda lines: sorted(map(str, lines))
    assert order(shown.solution) == order(proof.solution)
    assert shown.answers == proof.answers

    reveal = cut(shown, one_step(shown))
    prove_again(reveal)
    assert not changes(reveal.puzzle, shown.puzzle)
    assert decide(reveal.puzzle).answers == proof.answers


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_a_circle_wraps_round(size):
    layout, seats = Layout("circle", size), [*range(1, size + 1)]
    for a, b in product(seats, repeat=2):
        x, y, steps = Const(a), Const(b), (seats * 2)[b - 1 :].index(a)
        nearest = min(steps, size - steps)
        assert evaluate(layout.distance(x, y), None) == nearest
        assert evaluate(layout.beside(x, y), None) == (nearest == 1)
        assert evaluate(layout.left_of(x, y), None) == (steps == 1)
        assert evaluate(layout.right_of(x, y, 2), None) == (steps == size - 2)


def test_a_layout_refuses_what_it_lacks():
    a, b = Const(1), Const(2)
    for ask in (
        lambda: Layout("circle", 4).before(a, b),
        lambda: Layout("circle", 4).at_an_end(a),
        lambda: Layout("circle", 5).opposite(a, b),
        lambda: Layout("straight", 4).opposite(a, b),
        lambda: Layout(None, 4).beside(a, b),
    ):
        with pytest.raises(Meaningless):
            ask()
