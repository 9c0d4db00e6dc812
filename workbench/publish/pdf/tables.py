"""The table of an answer: blank for the solver, or filled in."""

import math
from collections.abc import Sequence

from reportlab.platypus import Flowable, Table

from workbench.publish.pdf import setter
from workbench.publish.pdf.setter import BOLD, INK, ROMAN, RULE, TINT, Style, paragraphs
from workbench.publish.pdf.staircase import shortened
from workbench.publish.pdf.wording import Wording
from workbench.puzzle import Solution

_LONGEST_CELL, _LONGEST_WORD, _NARROWEST_BLANK = 70, 14, 5.5  # in ems; a cell's text wraps
_PADDING, _TYPE = 3.5, 0.9


def answer_tables(
    wording: Wording, style: Style, width: float, answer: Solution | None = None
) -> list[Flowable]:
    """A wide grid takes several tables, each headed by the lines."""
    first, *columns = _columns(wording, answer)
    inset, *needs = _needs(wording, style, answer)
    for count in range(1, len(columns) + 1):
        each = math.ceil(len(columns) / count)
        runs = [slice(at, at + each) for at in range(0, len(columns), each)]
        if all(inset + sum(needs[run]) <= width for run in runs):
            break
    return [
        _table([first, *columns[run]], _shared([inset, *needs[run]], width), style, not answer)
        for run in runs
    ]


def table_width(wording: Wording, style: Style, answer: Solution | None = None) -> float:
    """The least width at which it is one table."""
    return sum(_needs(wording, style, answer))


def _columns(wording: Wording, answer: Solution | None) -> list[list[str]]:
    lines, *sought = (shortened(side, _LONGEST_CELL) for side in wording.sides)
    pairs = zip(sought, wording.puzzle.grid.sought, strict=True)
    filled = ([side.name, *wording.filled(c, side.labels, answer)] for side, c in pairs)
    return [[lines.name, *lines.labels], *filled]


def _needs(wording: Wording, style: Style, answer: Solution | None) -> list[float]:
    """For each column, the width at which no word is broken and there is room to write."""

    def ems(column: list[str], bold: bool) -> float:
        name, *cells = column
        words = [setter.width(word, BOLD, 1) for word in name.split()]
        words += [setter.width(w, BOLD if bold else ROMAN, 1) for c in cells for w in c.split()]
        return min(max(*words, 0 if all(cells) else _NARROWEST_BLANK), _LONGEST_WORD)

    columns, size = _columns(wording, answer), style.scaled(_TYPE)
    return [ems(it, not at) * size + 2 * _PADDING + 0.5 for at, it in enumerate(columns)]


def _shared(needs: Sequence[float], width: float) -> list[float]:
    """The width that is left over goes to every column alike."""
    spare = width - sum(needs)
    return [need + spare / len(needs) if spare > 0 else need * width / sum(needs) for need in needs]


def _table(columns: list[list[str]], widths: list[float], style: Style, blank: bool) -> Table:
    size = style.scaled(_TYPE)
    plain, bold = (style.type(_TYPE, f, leading=size * 1.2, spaceAfter=0) for f in (ROMAN, BOLD))
    rows = [
        [paragraphs(text, plain if r and c else bold) or "" for c, text in enumerate(row)]
        for r, row in enumerate(zip(*columns, strict=True))
    ]
    everywhere, air = ((0, 0), (-1, -1)), size * (0.36 if blank else 0.18)
    return Table(
        rows,
        colWidths=widths,
        spaceBefore=size * (1.3 if blank else 0.4),
        spaceAfter=0 if blank else size * 0.6,
        style=[
            ("FONT", *everywhere, ROMAN, size, size * 1.2),
            ("VALIGN", *everywhere, "MIDDLE"),
            ("TOPPADDING", *everywhere, air - size * 0.08),
            ("BOTTOMPADDING", *everywhere, air + size * 0.08),
            ("LEFTPADDING", *everywhere, _PADDING),
            ("RIGHTPADDING", *everywhere, _PADDING),
            ("BACKGROUND", (0, 0), (-1, 0), TINT),
            ("INNERGRID", *everywhere, 0.5, RULE),
            ("BOX", *everywhere, 0.9, INK),
        ],
    )
