import re
from dataclasses import replace
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import workbench
from workbench.cli.main import COMMANDS
from workbench.puzzle import Proof

ROOT = Path(__file__).parents[2]


def test_the_notebook_runs_from_remarks_to_seal(tmp_path):
    notebook = nbformat.read(ROOT / "notebooks/ring-of-five.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [out.data["text/plain"] for cell in notebook.cells for out in cell.get("outputs", ())]
    assert {"<Proof of ring-of-five: unique>", "<Ladder of 4 steps>", "True"} <= set(shown)
    assert len(list(tmp_path.glob("sealed/ring-of-five/reveal-*.md"))) == 1


def test_the_python_page_runs_and_names_everything_exported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/python.md").read_text()
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert [name for name in workbench.__all__ if f"`{name}" not in page] == []


def test_the_commands_page_names_every_command_and_option():
    from workbench.cli.main import main

    page = (ROOT / "docs/commands.md").read_text()
    options = [
        max(parameter.opts, key=len)
        for name in COMMANDS
        for parameter in main.get_command(None, name).params
        if parameter.param_type_name == "option"
    ]
    assert [word for word in [*COMMANDS, *options] if word not in page] == []


def test_a_seal_takes_no_proof_on_trust(tmp_path):
    ring = workbench.load("ring-of-five")
    loose = replace(ring, remarks=ring.remarks[:-1])
    with pytest.raises(workbench.Unsound, match="ambiguous"):
        workbench.seal(Proof(loose, "unique", workbench.prove(ring).witnesses), tmp_path)


def test_an_authors_markup_stays_text_in_a_notebook(tmp_path):
    puzzle = workbench.parse_puzzle("""
        title = "<script>"
        remarks = [{ text = "<script>", means = 'pos("<script>") == 1' }]
        row = { noun = "<script>" }
        columns = { "<script> name" = ["<script>", "Jon"] }
    """)
    for show in (workbench.prove, workbench.check, workbench.ladder, workbench.explain):
        assert "<script>" not in show(puzzle)._repr_html_()
    assert "&lt;script&gt;" in puzzle._repr_html_()
    assert "<script>" not in workbench.play(puzzle).opening()._repr_html_()
