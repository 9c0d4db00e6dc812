from functools import cache, reduce
from itertools import combinations, count
from operator import and_

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ladder.drafts import draft, plain_grid
from tests.strategies import KINDS, unique_puzzles, wider_puzzles
from tests.support import fillings, grid_of, puzzle_of
from workbench.deduce.ladder import derive
from workbench.errors import Unsound
from workbench.puzzle import holds
from workbench.reveal.checking import prove_again
from workbench.reveal.writing import cut
from workbench.solve import confirm, decide


class Oracle:
    """Tries every filling. A set of fillings is the bits of an integer."""

    def __init__(self, proof):
        grid, every = proof.puzzle.grid, fillings(proof.puzzle.grid)

        def where(test):
            return sum(1 << at for at, filling in enumerate(every) if test(filling))

        self.puzzle, self.left = proof.puzzle, where(bool)
        self.obeying = cache(lambda meaning: where(lambda s: holds(meaning, grid, s)))
        self.having = {
            cell: where(lambda s, cell=cell: cell.is_in(s)) for cell in grid.cells(proof.answer)
        }

    def forced(self, numbers):
        left = reduce(and_, map(self.obeying, self.puzzle.relied_on(numbers)), self.left)
        return tuple(cell for cell, having in self.having.items() if not left & ~having)

    def settle(self, cells):
        for cell in cells:
            self.left &= self.having.pop(cell)

    def best(self):
        numbers = range(1, len(self.puzzle.remarks) + 1)
        bests = (max(combinations(numbers, n), key=lambda s: len(self.forced(s))) for n in count())
        return next(filter(self.forced, bests))


def follows_the_rule(proof):
    oracle, steps = Oracle(proof), derive(proof).steps
    for step in steps:
        used = list(dict.fromkeys(n for deduction in step.deductions for n in deduction.remarks))
        without = [set(oracle.forced(set(used) - {n})) & set(step.cells) for n in used]
        assert not used or step.key == used[without.index(min(without, key=len))]
        for deduction in step.deductions:
            best = oracle.best()
            assert len(deduction.remarks) == len(best)
            assert deduction.remarks == best or len(best) > 4
            assert deduction.cells == oracle.forced(deduction.remarks)
            assert deduction.smallest
            oracle.settle(deduction.cells)
    assert not oracle.having
    sizes = [[len(d.cells) for d in step.deductions if d.remarks] for step in steps]
    assert all(sum(step[:-1]) < 3 <= sum(step) for step in sizes[:-1])
    enough = next((at for at in range(4) if sum(sizes[-1][:at]) >= 3), None)
    assert sum(sizes[-1][enough:]) < 3
    assert enough or len(steps) == 1


@settings(max_examples=60)
@given(unique_puzzles())
def test_any_means_gives_the_ladder_that_trying_every_set_finds(puzzle):
    follows_the_rule(decide(puzzle))


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=12)
@given(data=st.data())
def test_each_wider_kind_gives_the_ladder_that_trying_every_set_finds(kind, data):
    proof = decide(data.draw(wider_puzzles(kind, unique=True)))
    follows_the_rule(proof)
    ladder = derive(proof)
    confirm(proof, [deduction for step in ladder.steps for deduction in step.deductions])
    prove_again(cut(proof, ladder))


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("grid", [plain_grid(4, 2), plain_grid(4, 3, row=False), plain_grid(3, 4)])
def test_usual_remarks_give_the_ladder_that_trying_every_set_finds(grid, seed):
    follows_the_rule(draft(grid, seed, spare=seed % 3 * 3))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("grid", [plain_grid(4, 2), plain_grid(4, 3, row=False)])
def test_a_crowd_of_spare_remarks_changes_nothing_in_the_rule(grid, seed):
    follows_the_rule(draft(grid, seed, spare=45))


def test_a_set_of_more_than_four_is_still_a_smallest_one():
    grid = grid_of(name="Ida Jon Kit Lea Max Ned")
    wrong = [f'pos("Ida") != {line}' for line in range(2, 7)]
    chain = [f'pos("{a}") < pos("{b}")' for a, b in combinations(grid.columns[0].values[1:], 2)]
    proof = decide(puzzle_of(grid, *wrong, *chain))
    assert len(derive(proof).steps[0].deductions[0].remarks) == 5
    follows_the_rule(proof)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("budget", [0, 3_000])
def test_past_the_budget_no_remark_can_be_left_out_and_it_says_so(seed, budget):
    proof = draft(plain_grid(4, 2), seed, spare=4)
    oracle = Oracle(proof)
    found = [deduction for step in derive(proof, budget).steps for deduction in step.deductions]
    assert budget or not found[0].smallest
    for deduction in found:
        numbers = deduction.remarks
        assert deduction.cells == oracle.forced(numbers)
        assert not any(map(oracle.forced, combinations(numbers, len(numbers) - 1)))
        assert not deduction.smallest or len(numbers) == len(oracle.best())
        oracle.settle(deduction.cells)
    assert not oracle.having


@pytest.mark.parametrize("seed", range(4))
def test_a_vast_grid_takes_its_sets_from_nearby_and_none_can_be_cut(seed, monkeypatch):
    monkeypatch.setattr("workbench.deduce.ladder.deductions._VAST", 0)
    proof = draft(plain_grid(4, 2), seed, spare=4)
    oracle = Oracle(proof)
    for deduction in (each for step in derive(proof, 0).steps for each in step.deductions):
        numbers = deduction.remarks
        assert deduction.cells == oracle.forced(numbers)
        assert not any(map(oracle.forced, combinations(numbers, len(numbers) - 1)))
        oracle.settle(deduction.cells)
    assert not oracle.having


def test_a_repeated_remark_loses_to_its_first_appearance():
    means = ['pos("Ida") < pos("Jon")', 'pos("Jon") < pos("Kit")']
    (step,) = derive(decide(puzzle_of(grid_of(name="Ida Jon Kit"), *means * 500))).steps
    assert step.remarks == (1, 2)


def test_cpsat_confirms_a_large_ladder_and_it_comes_out_the_same_again():
    proof = draft(plain_grid(6, 5), seed=3)
    ladder = derive(proof)
    confirm(proof, [deduction for step in ladder.steps for deduction in step.deductions])
    assert derive(proof) == ladder


def test_an_unsound_puzzle_has_no_ladder():
    with pytest.raises(Unsound):
        derive(decide(puzzle_of(grid_of(name="Ida Jon Kit"), 'pos("Ida") == 1')))
