import json
from pathlib import Path

import pytest
from dratify import check_proof, parse_dimacs
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pysat.formula import CNF
from pysat.solvers import Cadical153

import workbench
from tests.strategies import KINDS, unique_puzzles, wider_puzzles
from tests.support import records, run, solutions_of
from workbench.solve import decide
from workbench.solve.certificate import certificate

SAMPLES = Path(__file__).parents[1] / "samples"
GRID = 'columns = { name = ["Ida", "Jon"], day = ["Monday", "Tuesday"] }\n'


def accepted(formula, refutation):
    return check_proof(parse_dimacs(formula, strict=True), refutation).ok


def tables(formula, variables):
    """Every solution of the formula less its last clause, read by `variables.json` alone."""
    cells, found = {int(n): cell for n, cell in json.loads(variables).items()}, []
    with Cadical153(bootstrap_with=CNF(from_string=formula).clauses[:-1]) as solver:
        while solver.solve():
            true, lines = [n for n in solver.get_model() if n in cells], {}
            for cell in map(cells.get, true):
                assert cell["column"] not in lines.setdefault(cell["line"], {})
                lines[cell["line"]][cell["column"]] = cell["value"]
            found.append([lines[line] for line in sorted(lines)])
            solver.add_clause([-n for n in true])
    return found


@pytest.mark.parametrize("kind", ["classic", *KINDS])
@settings(max_examples=6, derandomize=True, deadline=None, suppress_health_check=[*HealthCheck])
@given(st.data())
def test_the_formula_has_just_the_answer_and_the_proof_is_accepted(kind, data):
    puzzle = data.draw(unique_puzzles() if kind == "classic" else wider_puzzles(kind, unique=True))
    formula, refutation, variables = certificate(decide(puzzle))
    assert accepted(formula, refutation)
    assert tables(formula, variables) == [puzzle.grid.table(s) for s in solutions_of(puzzle)]


def test_a_tampered_certificate_is_rejected():
    puzzle = workbench.generate("5x4", seed=1, grade="fiendish")
    formula, refutation, _ = certificate(decide(puzzle))
    assert accepted(formula, refutation)
    assert not accepted(formula, "0\n")
    *kept, last = formula.splitlines()
    assert not accepted("\n".join([*kept, last.replace("-", "", 1), ""]), refutation)


def test_a_spent_budget_is_no_certificate():
    with pytest.raises(workbench.Undecided):
        certificate(workbench.prove("ring-of-five"), budget=0)


@pytest.mark.parametrize(
    "source", ["ring-of-five", SAMPLES / "reveal-1-ring.md", SAMPLES / "reveal-2-supper.md"]
)
def test_the_command_writes_three_files_and_says_that_they_spoil(tmp_path, source):
    (report,) = records(run("certify", source, "-o", tmp_path / "proof", "--json"))
    files = [Path(file) for file in report["files"]]
    assert [file.name for file in files] == ["unique.cnf", "unique.drat", "variables.json"]
    formula, refutation, variables = (file.read_text(encoding="utf-8") for file in files)
    assert accepted(formula, refutation)
    assert len(tables(formula, variables)) == 1
    assert "give it away" in run("certify", source, "-o", tmp_path).stdout


@pytest.mark.parametrize(
    ("text", "status", "exit_code"),
    [
        ("remarks = []", "ambiguous", 1),
        ('remarks = ["Ida\'s day is Monday.", "Jon\'s day is Monday."]', "contradictory", 1),
        ('remarks = ["Ida was ill on Tuesday."]', "unconfirmed", 4),
        ("remarks = 3", "unreadable", 2),
    ],
)
def test_nothing_is_written_for_a_puzzle_that_is_not_known_to_be_unique(
    tmp_path, text, status, exit_code
):
    (tmp_path / "p.toml").write_text(GRID + text)
    result = run("certify", tmp_path / "p.toml", "-o", tmp_path / "proof", "--json")
    assert (records(result)[0]["status"], result.exit_code) == (status, exit_code)
    assert not (tmp_path / "proof").exists()


def test_guesses_may_be_assumed(tmp_path):
    (path := tmp_path / "p.toml").write_text(GRID + 'remarks = ["Ida was ill on Tuesday."]')
    with pytest.raises(workbench.Unconfirmed):
        workbench.certify(path, tmp_path)
    result = run("certify", path, "-o", tmp_path, "--assume", "--json")
    (report,) = records(result)
    assert (result.exit_code, len(report["guesses"]), len(report["files"])) == (0, 1, 3)
