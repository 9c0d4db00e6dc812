"""Lists of values set out as a table, in Markdown or as a spreadsheet pastes them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from workbench.files.pasted.lines import Passage
from workbench.text import fold

Rows = Sequence[Sequence[str]]

_CORNER = r"|(?:categor(?:y|ie)|attribute|propert(?:y|ie)|feature)s?"


def tables(passages: Sequence[Passage]) -> Iterator[tuple[tuple[int, ...], Rows]]:
    """Each full table: the indexes of its passages, and its lists, each led by its name."""
    if not any(passage.cells for passage in passages):
        return
    prose = set(re.findall(r"\w+", " ".join(p.text for p in passages if not p.cells)))
    for width, run in groupby(range(len(passages)), lambda at: len(passages[at].cells)):
        span = tuple(run)
        rows = [passages[at].cells for at in span]
        above = fold(passages[span[0] - 1].text) if span[0] else ""
        if width and len(rows) > 1 and not re.search(r"\b(answer|solution|example)", above):
            lists = _across(rows, prose)
            if not any(is_blank(cell) for cells in lists for cell in cells):
                yield span, lists


def is_blank(cell: str) -> bool:
    return not cell.strip("_?.…- ")


def _across(rows: Rows, prose: set[str]) -> Rows:
    """The table turned, if need be, so that each list is a row."""
    top, side = rows[0], [row[0] for row in rows]
    if re.fullmatch(_CORNER, fold(top[0])):
        return rows[1:]
    # Of the two edges, the clues speak more of the one that holds values.
    top_used, side_used = (
        sum(cell.split(" ")[0] in prose for cell in edge[1:]) / len(edge[1:])
        for edge in (top, side)
    )
    listed = [row for row in rows if len(row) == 2 and ", " in row[1]]
    if len(listed) >= max(2, len(rows) - 1):
        return listed
    return rows if top[0].endswith(":") or top_used > side_used else list(zip(*rows, strict=True))
