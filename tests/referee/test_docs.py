"""The examples in the manual do what it says."""

import re
from pathlib import Path

import pytest

from tests.referee.towers import STEPS, played

DOCS = Path(__file__).parents[2] / "docs"
PLAYING = (DOCS / "playing.md").read_text(encoding="utf-8")


def examples(heading):
    """The kind and text of each example in the first table under a heading."""
    table = re.search(rf"{heading}\n.*?\|---.*?\n(.*?)\n\n", PLAYING, re.DOTALL)[1]
    rows = [row.split(" | ") for row in table.splitlines()]
    return [(row[0][2:], text) for row in rows for text in re.findall("`(.+?)`", row[1])]


@pytest.mark.parametrize(("kind", "text"), examples("## Moves"))
def test_moves(kind, text):
    said = {
        "enter": "Inked|Wrong",
        "cross out": "Crossed out",
        "put back": "Still standing",
        "several": r"\d moves",
        "hint": "Remark 6",
        "call": "You call it",
        "others": "THE NOTEBOOK|THE MOVES|Keep this|That is as much",
    }
    assert re.match(said[kind], played(text)[1].text)


@pytest.mark.parametrize(("kind", "text"), examples("### What is not a move"))
def test_what_is_not_a_move(kind, text):
    assert played(text)[1].ledger == played()[1].ledger


def test_the_wire_formats():
    tower, reply = played("3 not C")
    assert all(line in PLAYING for line in (reply.ledger, tower.save(), played(*STEPS)[0].result))


@pytest.mark.parametrize("page", ["playing.md", "mcp.md"])
def test_the_python(page, capfd):
    (code,) = re.findall("```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    exec(code, {})
    assert ("Remark 6" in capfd.readouterr().out) == (page == "mcp.md")
