import hashlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import records, run

TABLE = """
[row]
noun = "seat"
[columns]
name = ["Ida", "Jon", "Kit"]
"""
SOUND = 'remarks = ["Ida is left of Jon.", "Jon is left of Kit."]' + TABLE


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(text):
    Path("seats.toml").write_text(text)
    return "seats.toml"


def test_the_ring_builds_verifies_and_plays_to_the_end():
    [built] = records(run("build", "ring-of-five", "--json"))
    reveal = Path(built["reveal"])
    assert reveal.parent == Path("sealed/ring-of-five")
    assert hashlib.sha256(reveal.read_bytes()).hexdigest() == built["commitment"]
    on_disk = {str(path) for path in reveal.parent.rglob("*") if path.is_file()}
    assert set(built["files"]) == on_disk - {str(reveal.parent / ".lock")}
    assert run("verify", reveal, "--commitment", built["commitment"]).exit_code == 0

    [solved] = records(run("solve", "ring-of-five", "--json"))
    lines = (f"{n} {' '.join(line.values())}" for n, line in enumerate(solved["solution"], 1))
    opening, ending = records(
        run("play", reveal, "--json", input=f"call the ring: {'; '.join(lines)}\n")
    )
    assert built["commitment"] in opening["text"]
    assert ending["result"] == (
        "RESULT: AIGC|ring-of-five|ashenden|v1.0.0|end:repainted|ch:1|turns:2|score:100"
        "|tape:0|sha:none"
    )


def test_build_says_which_files_are_safe_and_names_no_value():
    said = run("build", written(SOUND)).stdout
    safe, secret = said.split("These hold the answer")
    assert "public/card.md" in safe
    assert "play/index.html" in secret
    assert not re.search("Ida|Jon|Kit", said)


def test_a_second_build_keeps_the_seal_until_told_otherwise():
    [first] = records(run("build", written(SOUND), "--json"))
    [again] = records(run("build", "seats.toml", "--json"))
    assert (again["commitment"], again["new"]) == (first["commitment"], False)
    assert run("build", written(SOUND.replace("left", "right"))).exit_code == 1
    [resealed] = records(run("build", "seats.toml", "--reseal", "--json"))
    assert resealed["commitment"] != first["commitment"]
    assert Path(first["reveal"]).exists()


@pytest.mark.parametrize(
    ("text", "options", "status", "exit_code"),
    [
        ('remarks = ["Ida is left of Jon."]' + TABLE, [], "ambiguous", 1),
        (SOUND.replace("Kit.", "Ida."), [], "contradictory", 1),
        ('answer = [["Kit"], ["Jon"], ["Ida"]]\n' + SOUND, [], "failed", 1),
        (SOUND.replace("left of", "fond of"), [], "unreadable", 2),
        (SOUND, ["--reveal-url", "not an address"], "unreadable", 2),
    ],
)
def test_a_refused_build_writes_nothing(text, options, status, exit_code):
    result = run("build", written(text), "--json", *options)
    assert (records(result)[0]["status"], result.exit_code) == (status, exit_code)
    assert not Path("sealed").exists()


@pytest.mark.parametrize("arguments", [["--help"], ["play", "ring-of-five"]])
def test_quick_commands_leave_the_heavy_libraries_alone(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "workbench", *arguments]
    imports = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr
    assert "click" in imports
    assert not re.search("ortools|networkx|jinja2|reportlab|pypdf|mcp", imports)


def test_a_reveal_is_played_and_verified_without_the_grammar():
    [built] = records(run("build", written(SOUND), "--json"))
    for verb, *options in (["play"], ["verify", "--commitment", built["commitment"]]):
        command = [sys.executable, "-X", "importtime", "-m", "workbench", verb, built["reveal"]]
        done = subprocess.run([*command, *options], input=b"", capture_output=True, check=True)
        assert b"workbench.reveal" in done.stderr
        assert b"workbench.english.grammar" not in done.stderr


def test_output_is_utf8_whatever_the_system_prefers(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "workbench", "ladder", "house-clearance"]
    assert "£" in subprocess.run(command, capture_output=True, check=True).stdout.decode()
