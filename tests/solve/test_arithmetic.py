"""Wide numbers, decimals and `%`: a right verdict or a refusal, in bounded memory."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.referee.towers import RING
from tests.strategies import WIDE, grids, wide_means
from tests.support import brute_force, fillings, grid_of, puzzle_of, records, run
from workbench import api
from workbench.errors import Unreadable
from workbench.puzzle import Remark, holds, parse_means
from workbench.puzzle.formula import Compare, Const, Pos
from workbench.solve import Search, backtracking, clauses, cpsat, decide, prove

FILE = """remarks = [{{ text = "Odd sum.", means = '{}' }}]
[row]
[columns]
name = ["Ida", "Jon", "Kit"]
w = ["0.001", "250.5", "40000"]
p = [7, 1000003, 99999989]
"""
CAPPED = """
import resource, runpy
resource.setrlimit(resource.RLIMIT_AS, (4 * 10**9, 4 * 10**9))
runpy.run_module("workbench", run_name="__main__")
"""
UNEVEN = grid_of(name="a b c d e f g h", p="7 1009 30011 500009 7000003 99999989 123456791 5")
LONG_SUM = " + ".join(f'num("p", pos("{name}"))' for name in "abcd")


@st.composite
def wide_puzzles(draw):
    grid = draw(grids(WIDE))
    try:
        return puzzle_of(grid, *draw(st.lists(wide_means(grid), min_size=1, max_size=2)))
    except Unreadable as refusal:
        assert "limit" in str(refusal)
        assume(False)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_a_remainder_over_wide_numbers_gets_its_verdict_in_4_gb(tmp_path):
    means = '(-0.000002 % (num("w", pos("Ida")) + num("p", 1))) <= abs(0.5 * (num("w", 2) % pos("Ida")))'  # noqa: E501
    (path := tmp_path / "sum.toml").write_text(FILE.format(means))
    command = [sys.executable, "-c", CAPPED, "build", path, "-o", tmp_path / "out", "--json"]
    built = subprocess.run(command, capture_output=True, text=True, timeout=300)
    puzzle = api.load(path)
    assert not brute_force(puzzle.grid, puzzle.meanings)
    assert (built.returncode, built.stderr) == (1, "")
    assert json.loads(built.stdout)["status"] == "contradictory"


@pytest.mark.parametrize(
    "means",
    [
        '(((999999999999 * pos("Jon")) + pos("Jon")) % 0.000001) < 1000003',
        '(((num("p", pos("Kit")) * 1000003) % (pos("Jon") * 0.000001)) * num("w", 2)) == 0',
    ],
)
def test_a_dividend_past_the_limit_is_refused_with_its_remark(tmp_path, means):
    (path := tmp_path / "sum.toml").write_text(FILE.format(means))
    result = run("build", path, "-o", tmp_path / "out", "--json")
    [error] = records(result)[0]["errors"]
    assert (result.exit_code, error["remark"]) == (2, 1)
    assert "limit of 2^61" in error["message"]


def test_a_reveal_with_a_dividend_past_the_limit_still_opens(tmp_path):
    text = RING.read_text(encoding="utf-8")
    wide = text.replace("- Means: `", "- Means: `2400000000000 % 0.000001 == 0 and ", 1)
    assert wide != text
    (path := tmp_path / "reveal.md").write_text(wide, encoding="utf-8")
    assert api.play(path).ledger == api.play(RING).ledger


def test_large_numbers_that_cancel_get_a_verdict():
    grid = grid_of(name="Ida Jon", p="100000000000001 100000000000002")
    means = 'num("p", pos("Ida")) - num("p", pos("Jon")) > 0.000001'
    proof = prove(puzzle_of(grid, means, 'pos("Ida") == 1'))
    assert proof.solution[0] == {"name": "Ida", "p": "100000000000002"}


@settings(max_examples=150)
@given(wide_puzzles(), st.data())
def test_every_engine_agrees_with_brute_force(puzzle, data):
    grid, said = puzzle.grid, puzzle.meanings
    expected = brute_force(grid, said)
    assert prove(puzzle).status == ["contradictory", "unique", "ambiguous"][min(len(expected), 2)]
    with Search(grid, said) as search:
        assert sorted(search.solutions(search.selectors)) == expected
    assert sorted(backtracking.solutions(grid, said, most=999, budget=10**8)) == expected
    for filling in (data.draw(st.sampled_from(fillings(grid))), *expected[:1]):
        found = cpsat.find(grid, said, given=grid.cells(filling))
        assert (found == filling) == (filling in expected)


@settings(max_examples=40)
@given(wide_puzzles(), st.data())
def test_the_ladder_and_the_walkthrough_reach_the_answer(puzzle, data):
    grid = puzzle.grid
    left = brute_force(grid, puzzle.meanings)
    assume(left)
    answer, remarks = data.draw(st.sampled_from(left)), list(puzzle.remarks)
    for line, column, value in grid.cells(answer):
        if any(each[column][line - 1] != value for each in left):
            remarks.append(Remark("Placed.", Compare("==", Pos(column, value), Const(line))))
            left = [each for each in left if each[column][line - 1] == value]
    puzzle = replace(puzzle, remarks=tuple(remarks))
    assert sorted(c for step in api.ladder(puzzle).steps for c in step.cells) == grid.cells(answer)
    assert api.explain(puzzle).steps  # it raises unless it ends at the answer


@pytest.mark.parametrize("means", [f"({LONG_SUM}) % 7 == 3", f"abs(9 - 3 * ({LONG_SUM})) > 5000"])
def test_cpsat_takes_one_wide_step_without_spelling_it_out(monkeypatch, means):
    monkeypatch.setattr(clauses, "MOST_PAIRS", 1)
    meaning = parse_means(means, UNEVEN)
    assert holds(meaning, UNEVEN, cpsat.find(UNEVEN, [meaning]))


@pytest.mark.parametrize("verdict", [decide, prove])
def test_arithmetic_that_no_engine_can_take_is_refused_and_not_undecided(monkeypatch, verdict):
    monkeypatch.setattr(clauses, "MOST_PAIRS", 1000)
    puzzle = puzzle_of(UNEVEN, 'pos("a") == 1', f'({LONG_SUM}) % num("p", 2) == 3')
    with pytest.raises(Unreadable, match=r"^remark 2: .* limit of 4,000,000 cases"):
        verdict(puzzle)
