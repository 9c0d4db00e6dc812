import json
import os
import signal
import subprocess
import sys
import threading
import time

import pytest

from tests.generator.conftest import COMMAND, RUN
from tests.support import records, run
from workbench.author.bulk.workers import in_order
from workbench.author.generator import generate
from workbench.errors import Undecided
from workbench.files import load, parse_puzzle


def test_a_record_holds_the_puzzle_and_its_solution():
    (record,) = records(run("new", "--seed", 3, "--grade", "hard", "--json"))
    puzzle = parse_puzzle(record["toml"])
    assert puzzle == generate("5x3", 3, "hard")
    assert (record["id"], record["seed"], record["grade"]) == (puzzle.id, 3, "hard")
    row = {"noun": "bell", "lower": ["lighter"], "higher": ["heavier"], "aliases": {"tenor": 5}}
    assert record["row"] == row
    assert record["columns"] == {c.name: list(c.values) for c in puzzle.grid.columns}


@pytest.mark.parametrize(("jobs", "hash_seed"), [("1", "1"), ("3", "2")])
def test_the_bytes_depend_on_the_seed_alone(forty, jobs, hash_seed):
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    command = [*COMMAND, "--count", "40", "--jobs", jobs]
    made = subprocess.run(command, env=environment, capture_output=True, check=True, timeout=100)
    assert made.stdout == forty
    assert b"40/40" in made.stderr


def test_a_puzzle_can_be_made_alone_by_its_place_or_its_seed(forty):
    line = forty.splitlines(keepends=True)[17]
    assert run(*RUN, "--start", 17).stdout_bytes == line
    assert run(*RUN, "--seed", json.loads(line)["seed"]).stdout_bytes == line


def test_neighbouring_seeds_share_no_puzzle(forty):
    others = run(*RUN, "--seed", 12, "--count", 40, "--jobs", 1).stdout_bytes
    assert set(others.splitlines()).isdisjoint(forty.splitlines())


@pytest.mark.parametrize("seed", [2**64, -1, "autumn", "0" * 5000])
def test_any_seed_becomes_one_that_a_float_holds(seed):
    (record,) = records(run(*RUN, "--seed", seed))
    assert 0 <= record["seed"] < 2**53
    assert records(run(*RUN, "--seed", record["seed"])) == [record]


def test_pandas_loads_a_set_as_it_is(forty, tmp_path):
    import pandas

    (tmp_path / "set.jsonl").write_bytes(forty)
    frame = pandas.read_json(tmp_path / "set.jsonl", lines=True)
    assert frame.to_dict("records") == list(map(json.loads, forty.splitlines()))


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_nothing_is_overwritten_unasked(tmp_path, options):
    path = tmp_path / "mine"
    path.write_text("precious")
    assert run("new", *options, "-o", path).exit_code == 2
    assert path.read_text() == "precious"
    assert run("new", *options, "--seed", 1, "-o", path, "--force").exit_code == 0
    assert path.read_text() == run("new", *options, "--seed", 1).stdout


def test_a_run_that_cannot_start_leaves_the_file_alone(tmp_path):
    path, draft = tmp_path / "set.jsonl", tmp_path / "draft.toml"
    path.write_text("precious")
    draft.write_text('remarks = []\n[columns]\nname = ["Ida", "Jon"]\npet = ["cat", "dog"]')
    result = run("new", "--from", draft, "--grade", "hard", "--json", "-o", path, "--force")
    assert (result.exit_code, path.read_text()) == (3, "precious")


def test_a_final_slash_names_a_folder(tmp_path):
    assert run("new", "--seed", 1, "-o", f"{tmp_path}/book/").exit_code == 0
    assert load(tmp_path / "book" / "tower-5x3-medium-1.toml") == generate(seed=1)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.txt", ()),
        ("a.JSONL", ()),
        ("a.toml", ["--json"]),
        ("a/", ["--json"]),
        ("a", ["--start=2"]),
    ],
)
def test_a_call_that_would_leave_a_useless_file_is_refused(tmp_path, name, options):
    assert run("new", "-o", f"{tmp_path}/{name}", *options).exit_code == 2
    assert not any(tmp_path.iterdir())


def test_several_puzzle_files_go_in_a_folder(tmp_path):
    options = ("new", "--seed", 1, "--count", 3, "--jobs", 1, "-o")
    assert run(*options, tmp_path / "book").exit_code == 0
    made = {load(path) for path in (tmp_path / "book").iterdir()}
    assert made == {generate(seed=1, index=index) for index in range(3)}
    assert run(*options, tmp_path / "book").exit_code == 2
    assert run(*options, tmp_path / "one.toml").exit_code == 2


@pytest.mark.parametrize("share", [0, 0.0001, 0.5, 1])
def test_a_run_is_resumed_from_any_byte(forty, tmp_path, share):
    path = tmp_path / "set.jsonl"
    path.write_bytes(forty[: int(len(forty) * share)])
    assert run(*RUN, "--count", 40, "--jobs", 1, "-o", path, "--resume").exit_code == 0
    assert path.read_bytes() == forty


def test_resuming_finds_the_seed_in_the_file(forty, tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_bytes(forty[:9000])
    run(
        "new",
        "--grade",
        "any",
        "--size",
        "4x3",
        "--json",
        "--count",
        40,
        "--jobs",
        1,
        "-o",
        path,
        "--resume",
    )
    assert path.read_bytes() == forty


@pytest.mark.parametrize("other", [False, True])
def test_another_file_is_not_resumed(forty, tmp_path, other):
    path, content = tmp_path / "set.jsonl", b"my notes" if other else forty[:9000]
    path.write_bytes(content)
    assert run(*RUN, "--seed", 12, "--count", 40, "-o", path, "--resume").exit_code == 2
    assert path.read_bytes() == content


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_whole_lines_and_no_worker(forty, stop):
    command = [*COMMAND, "--count", "1000000", "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, bufsize=0, **pipes) as process:
        first = process.stdout.read(10)
        process.send_signal(stop)
        rest, errors = process.communicate(timeout=60)  # a worker would hold the pipes open
    assert (first + rest).endswith(b"\n")
    assert (first + rest)[: len(forty)] == forty[: len(first + rest)]
    assert b"Traceback" not in errors


def test_workers_that_are_stopped_while_they_send_a_result_do_not_hang_the_run():
    script = """
from workbench.author.bulk.workers import in_order
for _ in range(15):
    results = in_order(bytes, range(4_000_000, 5_000_000), 1, 2)
    next(results)
    results.close()
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)


def fail_at_seven(index):
    if index == 7:
        raise Undecided("seven")
    return index


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_before_a_failure_are_kept(jobs):
    made = []
    with pytest.raises(Undecided, match="seven"):
        made.extend(in_order(fail_at_seven, range(10**9), 5, jobs))
    assert made == list(range(7))


def test_dask_gives_the_same_bytes_when_a_worker_is_killed(tmp_path):
    from distributed import LocalCluster

    path, options = tmp_path / "set.jsonl", ("--count", 600)
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path,
    ) as cluster:
        sizes = []

        def kill():
            while not (path.exists() and path.stat().st_size):
                time.sleep(0.005)
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
            sizes.append(path.stat().st_size)

        threading.Thread(target=kill, daemon=True).start()
        result = run(*RUN, *options, "--scheduler", cluster.scheduler_address, "-o", path)
    assert result.exit_code == 0
    assert sizes[0] < path.stat().st_size
    assert path.read_bytes() == run(*RUN, *options, "--jobs", 1).stdout_bytes
