import json
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.support import records, run
from workbench.cli import solve
from workbench.disk import SHIPPED
from workbench.files import load, write_puzzle
from workbench.puzzle import Proof, parse_means

RING = (SHIPPED / "ring-of-five.toml").read_text(encoding="utf-8")
FRUIT = '[columns]\nname = ["Ida", "Jon", "Kit"]\nfruit = ["fig", "lime", "plum"]\n'


@pytest.fixture
def file(tmp_path):
    def write(text, name="draft.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def fruit(*remarks, answer=""):
    return f"remarks = {json.dumps(remarks)}\n{answer}\n{FRUIT}"


def test_the_ring_is_sound_with_three_remarks_to_spare():
    result = run("check", "ring-of-five", "--json")
    (record,) = records(result)
    assert (result.exit_code, record["status"], record["spare"]) == (0, "unique", [1, 7, 10])
    ring = load("ring-of-five")
    assert [parse_means(each["means"], ring.grid) for each in record["remarks"]] == ring.meanings


def test_check_says_nothing_of_a_sound_puzzles_answer(file):
    """No remark of the ring names the Dawn, so only a spoiler could."""
    ring = load("ring-of-five")
    path = file(write_puzzle(replace(ring, answer=solve.Examiner(ring).proof.answer)))
    for result in (run("check", path), run("check", path, "--json")):
        assert result.exit_code == 0
        assert "Dawn" not in result.output


def test_an_ambiguous_puzzle_gives_what_is_settled_and_what_is_open(file):
    path = file(fruit("Ida has the fig."))
    (solved,), (checked,) = (records(run(job, path, "--json")) for job in ("solve", "check"))
    assert [list(line.values()) for line in solved["solution"]] == [
        ["Ida", "fig"],
        ["Jon", None],
        ["Kit", None],
    ]
    assert checked["solutions"] == 2
    assert checked["open"] == [{"line": 2, "column": "fruit"}, {"line": 3, "column": "fruit"}]
    assert all(set(repair) == {"add", "drop"} for repair in checked["repairs"])


def test_a_conflict_is_quoted(file):
    result = run("check", file(fruit("Ida has the fig.", "Jon has the lime.", "Kit has the fig.")))
    conflict = result.stdout.split("Contradictory")[1].split("Repairs")[0]
    assert result.exit_code == 1
    assert "1  Ida has the fig.\n  3  Kit has the fig." in conflict


def test_one_solution_that_is_not_the_answer_fails(file):
    answer = 'answer = [["Ida", "fig"], ["Jon", "plum"], ["Kit", "lime"]]'
    result = run(
        "check", file(fruit("Ida has the fig.", "Jon has the lime.", answer=answer)), "--json"
    )
    (record,) = records(result)
    assert (result.exit_code, record["status"], record["false"]) == (1, "unique", [2])
    assert all(repair["drop"] == [2] for repair in record["repairs"])


@pytest.mark.parametrize("job", ["check", "solve"])
def test_one_bad_file_does_not_stop_the_others(file, tmp_path, job):
    files = [
        file("x = "),
        tmp_path / "absent.toml",
        tmp_path,
        file(fruit(), "b.toml"),
        "ring-of-five",
    ]
    result = run(job, *files, "--json")
    statuses = [record["status"] for record in records(result)]
    assert (result.exit_code, statuses) == (2, ["unreadable"] * 3 + ["ambiguous", "unique"])


@pytest.mark.parametrize("job", ["check", "solve"])
def test_no_verdict_is_status_3(monkeypatch, job):
    undecided = lambda puzzle, _: Proof(puzzle, "undecided")  # noqa: E731
    monkeypatch.setattr("workbench.author.diagnosis.examination.decide", undecided)
    result = run(job, "ring-of-five")
    assert (result.exit_code, "Undecided" in result.stdout) == (3, True)


@pytest.mark.parametrize("job", ["check", "solve"])
def test_a_wide_puzzle_fits_80_columns(monkeypatch, file, job):
    monkeypatch.setenv("COLUMNS", "80")
    columns = "".join(f'{n * 9} = ["{n * 12}1", "{n * 12}2"]\n' for n in "abcdefg")
    result = run(job, file(f"remarks = []\n[row]\n[columns]\n{columns}"))
    assert "g" * 9 in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= 80


def test_check_names_the_lines_of_a_text_that_it_left_out(file):
    text = "name: Ida, Jon\nfruit: fig, lime\n\nIda has the fig.\n\nAnswer: Jon has the lime."
    result = run("check", file(text, "pasted.txt"))
    assert (result.exit_code, "lime" in result.stdout) == (0, False)
    assert "line 6" in " ".join(result.stdout.split())


def test_an_adventure_goes_to_its_own_reader_and_only_it_has_a_map(file, tmp_path):
    (record,) = records(run("check", file('engine = "ironquill"'), "--json"))
    assert not any("remarks" in error["message"] for error in record["errors"])
    assert run("check", "ring-of-five", "--mermaid", tmp_path / "map.mmd").exit_code == 2


def test_watch_checks_again_at_each_save(file):
    path = file(fruit("Ida has the fig."))
    call = [sys.executable, "-m", "workbench", "check", "--watch", "--json", path]
    heed_ctrl_c = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(call, stdout=subprocess.PIPE, preexec_fn=heed_ctrl_c) as watcher:
        try:
            statuses = [json.loads(watcher.stdout.readline())["status"]]
            for text in ("remarks = [", fruit("Ida has the fig.", "Jon has the lime.")):
                file(text, "saving").replace(path)
                statuses.append(json.loads(watcher.stdout.readline())["status"])
        finally:
            watcher.send_signal(signal.SIGINT)
    assert statuses == ["ambiguous", "unreadable", "unique"]
