"""Every example in docs/wordings.md is read, guessed or refused as the page says."""

import re
from pathlib import Path

import pytest

from tests.english.reading import grid_from, outcome
from workbench.puzzle import write_means

PAGE = (Path(__file__).parents[2] / "docs" / "wordings.md").read_text("utf-8")


def rows(heading):
    """The cells of each table that has this second heading, with the grid last shown above it."""
    found = [
        (part.partition("```")[0], *(cell.strip("` ") for cell in row.split("|")[1:-1]))
        for part in PAGE.split("```toml")[1:]
        for table in re.findall(rf"\| \w+ \| {heading} .*\n.*\n((?:\|.*\n)+)", part)
        for row in table.splitlines()
    ]
    assert found
    return found


@pytest.mark.parametrize(("tables", "text", "means"), rows("`means`"))
def test_a_wording_is_read_as_the_page_says(tables, text, means):
    kind, remark, _ = outcome(grid_from(tables), text)
    assert kind in ("read", "quoted")
    assert write_means(remark.meaning, grid_from(tables)) == means


@pytest.mark.parametrize(("tables", "text", "question", "means"), rows("Asks"))
def test_a_guess_asks_what_the_page_says(tables, text, question, means):
    _, remark, questions = outcome(grid_from(tables), text)
    assert (questions, write_means(remark.meaning, grid_from(tables))) == ((question,), means)


@pytest.mark.parametrize(("tables", "text", "words", "why"), rows("Refused for"))
def test_a_refusal_says_what_the_page_says(tables, text, words, why):
    assert words in outcome(grid_from(tables), text).remark.cause
