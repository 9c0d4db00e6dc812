"""Every step is proved by something that shares nothing with the solver that found it."""

import re
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import groupby

import pytest
from hypothesis import given, settings

from tests.strategies import unique_puzzles
from tests.support import brute_force, fillings, grid_of, puzzle_of
from tests.walkthrough.drafts import draft
from workbench.deduce.walkthrough import explain, impasse, rate
from workbench.deduce.walkthrough.techniques import Technique
from workbench.errors import Unsound
from workbench.files import load
from workbench.puzzle import holds, parse_means
from workbench.puzzle.formula import Not, all_of
from workbench.solve import Search, cpsat, decide

DRAFTS = [(seed, 5, 3, seed % 3 > 0) for seed in range(14)]


@cache
def explained(*arguments):
    return explain(draft(*arguments))


def claims(walkthrough):
    """For each step: what it cites, and what it says follows."""
    puzzle, facts = walkthrough.puzzle, []
    for number, step in enumerate(walkthrough.steps, 1):
        assert step.facts
        assert all(1 <= used < number for used in step.uses)
        facts.append(all_of(*(parse_means(fact, puzzle.grid) for fact in step.facts)))
        cited = puzzle.relied_on(step.remarks)
        yield cited + [facts[used - 1] for used in step.uses], facts[-1]


def prove_by_cpsat(walkthrough):
    grid, steps = walkthrough.puzzle.grid, list(claims(walkthrough))
    for cited, facts in steps:
        assert cpsat.find(grid, [*cited, Not(facts)]) is None
    answer = decide(walkthrough.puzzle).answer
    assert cpsat.find(grid, [facts for _, facts in steps], unlike=grid.cells(answer)) is None


@settings(max_examples=120)
@given(unique_puzzles())
def test_brute_force_proves_each_step_whatever_the_remarks_mean(puzzle):
    grid, walkthrough = puzzle.grid, explain(puzzle)
    steps, every = list(claims(walkthrough)), fillings(grid)
    for cited, facts in steps:
        assert all(
            holds(facts, grid, s) or not all(holds(m, grid, s) for m in cited) for s in every
        )
    assert brute_force(grid, [facts for _, facts in steps]) == brute_force(grid, puzzle.meanings)
    assert (walkthrough.grade, walkthrough.score) == rate(grid, puzzle.meanings)


@pytest.mark.parametrize("arguments", DRAFTS)
def test_cpsat_proves_each_step_of_a_larger_puzzle(arguments):
    prove_by_cpsat(explained(*arguments))


def test_those_puzzles_use_every_technique_short_of_a_search():
    used = {step.technique for arguments in DRAFTS for step in explained(*arguments).steps}
    wider = ("COUNT", "WRAP", "TRUTH", "SPEAKER", "TWO_REMARKS")
    assert used == {each.title for each in Technique if each.name not in (*wider, "SEARCH")}


def test_a_step_names_in_its_text_each_remark_that_it_cites():
    for step in (step for arguments in DRAFTS for step in explained(*arguments).steps):
        lists = re.findall(r"remarks? ((?:\d+(?:, | and | to )?)+)", step.text)
        runs = re.findall(r"(\d+)(?: to (\d+))?", " ".join(lists))
        assert {n for a, b in runs for n in range(int(a), int(b or a) + 1)} == {*step.remarks}


def test_a_supposition_is_a_run_of_links_that_ends_in_its_denial():
    chains = 0
    for arguments in DRAFTS:
        steps = explained(*arguments).steps
        for supposed, run in groupby(steps, key=lambda step: step.supposing):
            if supposed:
                first, *_, last = [*(links := list(run)), steps[links[-1].number]]
                denial = supposed.replace("==", "!=")
                assert first.text.startswith("Suppose that ")
                assert all(fact.startswith(f"{denial} or ") for it in links for fact in it.facts)
                assert (last.technique, last.facts[-1]) == ("supposition", denial)
                inside = {link.number for link in links}
                assert not any(inside.intersection(step.uses) for step in steps[last.number :])
                chains += 1
    assert chains


def test_most_steps_cite_nothing_that_a_subtler_argument_could_do_without():
    tally = Counter()
    for arguments in DRAFTS:
        walkthrough = explained(*arguments)
        with Search(walkthrough.puzzle.grid) as search:
            for cited, facts in claims(walkthrough):
                soft, denial = list(map(search.add, cited)), search.add(facts, False)
                tally[len(search.conflict(soft, [denial])) == len(soft)] += 1
    assert tally[True] >= 0.75 * tally.total()


def test_each_step_places_a_value_or_is_used_by_a_later_one():
    for arguments in DRAFTS:
        walkthrough = explained(*arguments)
        grid = walkthrough.puzzle.grid
        lines = [f"== {n}" for n in grid.lines] if grid.row else []
        lines += [f'== pos("{value}")' for value in grid.columns[0].values if not grid.row]
        used = {number for step in walkthrough.steps for number in step.uses}
        for step in walkthrough.steps:
            assert step.number in used or any(fact.endswith(tuple(lines)) for fact in step.facts)


def test_a_search_takes_over_when_suppositions_run_out_and_says_so(monkeypatch):
    puzzle = next(draft(*a) for a in DRAFTS if explained(*a).grade == "fiendish")
    monkeypatch.setattr(impasse, "ROUNDS", ())
    walkthrough = explain(puzzle)
    searches = [step for step in walkthrough.steps if step.technique == "exhaustive search"]
    assert searches
    assert all("computer search" in step.text for step in searches)
    prove_by_cpsat(walkthrough)


def test_a_sum_of_many_unknowns_is_explained():
    grid = grid_of(name="Ida Jon Kit Lou Max Ned")
    digits = (f'{10**at} * pos("{name}")' for at, name in enumerate(grid.columns[0].values))
    prove_by_cpsat(explain(puzzle_of(grid, " + ".join(digits) + " == 316254")))


@pytest.mark.parametrize("means", [[], ['pos("Ida") == 1', 'pos("Jon") == 1']])
def test_a_puzzle_without_one_answer_has_no_walkthrough(means):
    with pytest.raises(Unsound):
        explain(puzzle_of(grid_of(name="Ida Jon Kit"), *means))


def test_the_ring_is_short():
    walkthrough = explain(load("ring-of-five"))
    prove_by_cpsat(walkthrough)
    assert sum(len(step.text.split()) for step in walkthrough.steps) <= 300


def test_grading_loads_neither_networkx_nor_cpsat():
    script = (
        "import sys; from workbench.files import load; "
        "from workbench.deduce.walkthrough import rate; "
        "ring = load('ring-of-five'); rate(ring.grid, ring.meanings); "
        "sys.exit('networkx' in sys.modules or 'ortools' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
