"""The next step: true, new, proved by what it cites, and enough in the end to finish."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import workbench
from tests.strategies import KINDS, unique_puzzles, wider_puzzles
from tests.support import fillings, records, run
from tests.walkthrough.drafts import draft
from workbench.deduce.walkthrough import hint, practice_steps
from workbench.puzzle import holds, parse_means, write_means
from workbench.puzzle.formula import Const, Pos, negate, on_line
from workbench.solve import decide

TOWNS = """
remarks = [
  { text = "Kari isn't from Ames.", means = 'pos("Kari") != pos("Ames")' },
  { text = "Lou is from Gilman.", means = 'pos("Lou") == pos("Gilman")' },
]
columns = { name = ["Kari", "Lou", "Max"], town = ["Ames", "Gilman", "Orr"] }
"""


@pytest.fixture
def towns(tmp_path):
    (file := tmp_path / "towns.toml").write_text(TOWNS)
    return file


def true_marks(grid, answer):
    """Every tick and cross, of a value against a line or against another value."""
    values = [(c, v) for c in grid.sought for v in range(len(grid.columns[c].values))]
    boxes = [on_line(grid, c, [v], Const(line)) for c, v in values for line in grid.lines]
    boxes += [
        on_line(grid, a[0], [a[1]], Pos(*b))
        for pair in combinations(values, 2)
        for a, b in (pair, pair[::-1])
        if a[0] != b[0] and grid.is_single(*b)
    ]
    return [box if holds(box, grid, answer) else negate(box) for box in boxes]


def follow(puzzle, data):
    proof = decide(puzzle)
    puzzle, grid = proof.puzzle, proof.puzzle.grid
    every = fillings(grid)

    def where(meaning):
        return frozenset(at for at, filling in enumerate(every) if holds(meaning, grid, filling))

    possible = true_marks(grid, proof.answer)
    marks = data.draw(st.lists(st.sampled_from(possible), max_size=6))
    if marks:
        assert hint(proof, [*marks, negate(marks[0])]).mistakes == (len(marks) + 1,)
    left = frozenset(range(len(every))).intersection(*map(where, marks))
    while step := hint(proof, marks).step:
        facts = [parse_means(fact, grid) for fact in step.facts]
        assert facts
        assert not {*step.facts} & {write_means(mark, grid) for mark in marks}
        cited = puzzle.relied_on(step.remarks)
        allowed = [every[at] for at in left if all(holds(m, grid, every[at]) for m in cited)]
        assert all(holds(fact, grid, filling) for fact in facts for filling in allowed)
        marks += facts
        left = frozenset(at for at in left if all(holds(f, grid, every[at]) for f in facts))
        assert len(marks) <= 2 * len(possible)
    assert [every[at] for at in left] == [proof.answer]


@settings(max_examples=30)
@given(unique_puzzles(), st.data())
def test_following_hints_from_any_true_marks_finishes_the_puzzle(puzzle, data):
    follow(puzzle, data)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=6)
@given(data=st.data())
def test_and_so_it_does_in_the_wider_kinds(kind, data):
    follow(data.draw(wider_puzzles(kind, unique=True)), data)


@pytest.mark.parametrize("seed", range(8))
@settings(max_examples=2)
@given(data=st.data())
def test_and_where_the_harder_techniques_are_needed(seed, data):
    follow(draft(seed, 4, 2), data)


def test_false_marks_come_first_and_give_nothing_away(towns):
    marks = "Kari is from Gilman", "Lou is from Gilman", 'pos("Max") == pos("Orr")'
    result = run("hint", towns, *marks, "--json")
    [record] = records(result)
    assert (result.exit_code, record["mistakes"], record["step"]) == (0, [1, 3], None)
    assert run("hint", towns, *marks).stdout.startswith("Marks 1 and 3 are wrong.\n  1. Kari is")


def test_a_cross_that_a_tick_makes_plain_is_not_told(towns):
    step = workbench.hint(towns, ["Kari is from Orr"]).step
    assert step.facts == ('pos("Gilman") == pos("Lou")',)


def test_marks_come_from_a_file_too_and_the_last_leaves_no_step(towns, tmp_path):
    (file := tmp_path / "marks.txt").write_text("Lou is from Gilman\n\nMax is from Ames\n")
    [record] = records(run("hint", towns, "Kari is from Orr", "--marks", file, "--json"))
    assert (record["status"], record["mistakes"], record["step"]) == ("unique", [], None)


def test_a_phrase_of_the_remarks_is_no_guess_and_another_is(towns):
    assert run("hint", towns, "Kari isn't from Gilman").exit_code == 0
    result = run("hint", towns, "Kari detests Gilman", "--json")
    [record] = records(result)
    assert (result.exit_code, record["status"]) == (4, "unconfirmed")
    assert record["guesses"][0]["text"].startswith("Mark 1: ")
    assert run("hint", towns, "Kari detests Gilman", "--assume").exit_code == 0
    assert workbench.hint(towns, "Kari detests Gilman").guesses


@pytest.mark.parametrize("mark", ["Zed is from Orr", "", "It rained.", 'pos("Zed") == 1'])
def test_a_mark_that_is_not_understood_is_refused_by_its_number(towns, mark):
    result = run("hint", towns, "Lou is from Gilman", mark)
    assert result.exit_code == 2
    assert "mark 2" in result.stderr


@pytest.mark.parametrize("seed", range(4))
def test_each_practice_step_needs_only_what_earlier_ones_give(seed):
    puzzle, made = draft(seed, 4, 2), []
    for step in practice_steps(puzzle):
        assert all(need in made for need in step["needs"])
        made += step["gives"]
    placed = [mark["pair"] for mark in made if mark["tick"] and mark["pair"][0][0] is None]
    lines = enumerate(decide(puzzle).solution, 1)
    assert all([[None, n], [*cell]] in placed for n, line in lines for cell in line.items())
