"""`new --resume` adds to its own run's file, and to no other."""

import json
import subprocess

import pytest

from tests.generator.conftest import COMMAND
from tests.support import run
from workbench.author.bulk import records as bulk


def resumed(path, *options):
    return run(
        "new",
        "--grade",
        "any",
        "--size",
        "4x3",
        "--json",
        "--jobs",
        1,
        "-o",
        path,
        "--resume",
        *options,
    )


@pytest.mark.parametrize("seed", [(), ("--seed", 11)])
@pytest.mark.parametrize("content", [b'{"id": "mine"}', b'{"id": "a", "seed": 11, "b": 1}', b"\0"])
def test_a_lone_line_that_is_not_the_runs_is_not_erased(tmp_path, content, seed):
    path = tmp_path / "set.jsonl"
    path.write_bytes(content)
    assert (resumed(path, *seed).exit_code, path.read_bytes()) == (2, content)


DAMAGE = {
    "torn": lambda lines: lines[4][:300] + b"\n",
    "run together": lambda lines: lines[4][:300] + lines[4],
    "repeated": lambda lines: lines[3],
    "lost": lambda _: b"",
    "a key": lambda lines: lines[4].replace(b'"rules"', b'"rulez"'),
    "a remark": lambda lines: lines[4].replace(b'"text": "', b'"text": "Not ', 1),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_middle_line_is_named(forty, tmp_path, damage):
    path, lines = tmp_path / "set.jsonl", forty.splitlines(keepends=True)[:9]
    content = b"".join([*lines[:4], DAMAGE[damage](lines), *lines[5:]])
    path.write_bytes(content)
    result = resumed(path, "--count", 40)
    assert (result.exit_code, path.read_bytes()) == (2, content)
    assert "line 5 of" in result.stderr


@pytest.mark.parametrize(
    ("tail", "exit_code"), [(b'{"id": "mine"}', 2), (b"\0" * 99, 0), (b'{"id\0\0', 0)]
)
def test_only_what_a_crash_leaves_is_cut_from_the_end(forty, tmp_path, tail, exit_code):
    path, content = tmp_path / "set.jsonl", b"".join(forty.splitlines(keepends=True)[:38]) + tail
    path.write_bytes(content)
    assert resumed(path, "--count", 40).exit_code == exit_code
    assert path.read_bytes() == (content if exit_code else forty)


def test_resuming_does_not_make_sound_lines_again(forty):
    lines = forty.splitlines(keepends=True)
    assert all(bulk.looks_whole(line, lines[0], json.loads(line)["seed"]) for line in lines)


@pytest.mark.parametrize("second", ["--resume", "--force"])
@pytest.mark.parametrize("begun", [False, True])
def test_a_second_run_on_one_file_is_refused(forty, tmp_path, monkeypatch, begun, second):
    path, results, make = tmp_path / "set.jsonl", [], bulk.record_line
    if begun:
        path.write_bytes(forty[:9000])

    def intruding(recipe, seed, index):
        if index == 30:
            command = [*COMMAND, "--count", "40", "--jobs", "1", "-o", path, second]
            results.append(subprocess.run(command, capture_output=True, text=True))
        return make(recipe, seed, index)

    monkeypatch.setattr(bulk, "record_line", intruding)
    assert resumed(path, "--seed", 11, "--count", 40).exit_code == 0
    assert [(it.returncode, "another run is writing" in it.stderr) for it in results] == [(2, True)]
    assert path.read_bytes() == forty
    assert list(tmp_path.iterdir()) == [path]
