"""Every example in docs/wordings.md is read, or refused, as the page says."""

import re
from pathlib import Path

import pytest

from tests.english.test_reading import grid_from
from workbench.english import Reader
from workbench.errors import Unreadable
from workbench.puzzle import write_means
from workbench.puzzle.scale import scale_of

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
def test_a_wording_means_what_the_page_says(tables, text, means):
    grid = grid_from(tables)
    assert write_means(Reader(grid, [text]).read(text).meaning, grid) == means


@pytest.mark.parametrize(("tables", "text", "words", "why"), rows("Refused for"))
def test_a_refusal_says_what_the_page_says(tables, text, words, why):
    with pytest.raises(Unreadable, match=re.escape(words)):
        Reader(grid_from(tables), [text]).read(text)


@pytest.mark.parametrize("row", [row for row in rows("Values such as") if row[1] != "place"])
def test_a_value_has_the_scale_that_the_page_says(row):
    _, kind, values, _, units = row
    for value in values.split("`, `"):
        scale = scale_of([value])
        assert scale.kind == kind
        assert all(scale.in_unit(unit) for unit in re.findall(r'"(\w+)"', units))
