"""Output that fails, and what differs from one system to another."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support import run

ROOT = Path(__file__).parents[1]
PRINTING = [
    ["--help"],
    ["solve", "ring-of-five"],
    ["solve", "ring-of-five", "--json"],
    ["play", "ring-of-five"],
    ["new", "--size", "3x2"],
    ["serve", "ring-of-five"],
]
PING = '{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n'


def printing_to(output, arguments, errors=subprocess.PIPE):
    command = [sys.executable, "-m", "workbench", *arguments]
    return subprocess.run(command, input=PING, stdout=output, stderr=errors, text=True)


@pytest.fixture
def full():
    if not Path("/dev/full").exists():
        pytest.skip("this system has no /dev/full")
    with Path("/dev/full").open("w") as device:
        yield device


@pytest.mark.parametrize("arguments", PRINTING, ids=" ".join)
def test_a_full_disk_is_named_and_the_puzzle_is_not_blamed(full, arguments):
    result = printing_to(full, arguments)
    assert result.stderr == "cannot write standard output: No space left on device\n"
    assert result.returncode == 2


def test_the_status_is_the_same_when_nothing_can_be_said(full):
    assert printing_to(full, PRINTING[1], errors=full).returncode == 2


@pytest.mark.parametrize("arguments", PRINTING, ids=" ".join)
def test_a_closed_pipe_is_quiet_and_the_puzzle_is_not_blamed(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        result = printing_to(pipe, arguments)
    assert (result.returncode, result.stderr) == (141, "")


def test_closed_output_is_named():
    command = ["sh", "-c", '"$0" -m workbench play ring-of-five >&-', sys.executable]
    result = subprocess.run(command, input="", capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (2, "cannot write standard output: it is closed\n")


def test_import_reads_standard_input_without_a_device_file():
    text = "name: Ida, Jon\npet: cat, dog\n\n1. Ida has the cat.\n"
    result = run("import", "-", input=text)
    assert (result.exit_code, "Ida has the cat." in result.stdout) == (0, True)


@pytest.mark.parametrize(
    ("platform", "path", "typed"),
    [
        ("win32", r"sealed\ring\r.md", r"sealed\ring\r.md"),
        ("win32", r"C:\Q&A\r.md", r'"C:\Q&A\r.md"'),
        ("linux", "my seals/r.md", "'my seals/r.md'"),
    ],
)
def test_a_path_is_quoted_for_the_systems_shell(monkeypatch, platform, path, typed):
    from workbench.cli.terminal import quoted

    monkeypatch.setattr(sys, "platform", platform)
    assert quoted(path) == typed


def test_the_readme_the_makefile_and_the_package_name_the_same_pythons():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    least, beyond = map(int, re.findall(r"3\.(\d+)", project["requires-python"]))
    promise = f"Python 3.{least} to 3.{beyond - 1}"
    makefile = (ROOT / "Makefile").read_text()
    assert promise in (ROOT / "README.md").read_text(encoding="utf-8") and promise in makefile
    assert f"(3, {least}) <= sys.version_info < (3, {beyond})" in makefile
