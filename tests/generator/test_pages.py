import re
import shlex
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from tests.support import run
from workbench.deduce.walkthrough import GRADES

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs/generator.md"


def test_the_notebook_goes_from_a_set_to_a_plot(tmp_path):
    notebook = nbformat.read(ROOT / "notebooks/a-thousand-puzzles.ipynb", as_version=4)
    (settings,) = (cell for cell in notebook.cells if "COUNT = 1000" in cell.source)
    settings.source = settings.source.replace("COUNT = 1000", "COUNT = 8")
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    *_, table, plot = (output for cell in notebook.cells for output in cell.get("outputs", ()))
    assert re.findall(r"^[a-z]+", table.data["text/plain"], re.M) == list(GRADES)
    assert "image/png" in plot.data


def test_the_page_quotes_what_its_first_command_prints():
    command, *said = re.search(r"```console\n\$ (.*?)```", PAGE.read_text(), re.S)[1].splitlines()
    printed = run(*shlex.split(command)[1:]).stdout.splitlines()
    assert len(said) > 5
    assert [line for line in said if line != "…" and line not in printed] == []


@pytest.mark.parametrize(("at", "word"), list(enumerate(["marrow", "Who did it?", "tiene"])))
def test_the_themes_in_the_manual_work(tmp_path, at, word):
    path, page = tmp_path / "show.toml", (ROOT / "docs/themes.md").read_text(encoding="utf-8")
    path.write_text(re.findall(r"```toml\n(.*?)```", page, re.S)[at], encoding="utf-8")
    size = "4x3" if "?" in word else "4x2"
    assert word in run("new", "--theme", path, "--size", size, "--seed", 1).stdout
