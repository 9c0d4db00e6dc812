"""Laying out a report's blocks as lines of text that fit the window."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

import click
from rich.cells import cell_len, chop_cells

from workbench.author.diagnosis.blocks import Block, Heading, Item, SideBySide, Table
from workbench.text import printable

_WIDEST = 100  # longer lines are hard to read
_GUTTER = 4


def display(blocks: Iterable[Block], stderr: bool = False) -> None:
    width = max(30, min(shutil.get_terminal_size().columns, _WIDEST))
    click.echo("\n\n".join(_laid_out(block, width) for block in blocks), err=stderr)


def _laid_out(block: Block, width: int) -> str:
    if isinstance(block, Heading):
        return click.style(_laid_out(block.text, width), bold=True)
    if isinstance(block, str):
        lines = _wrapped("", block, width)
    elif isinstance(block, SideBySide):
        lines = _side_by_side(block.tables, width)
    else:
        lines = _items(block, width)
    return printable("\n".join(map(str.rstrip, lines)))


def _wrapped(lead: str, text: str, width: int) -> Iterator[str]:
    """The text after the lead, with a hanging indent. Widths count cells, not characters."""
    room, line = max(width - cell_len(lead), 20), ""
    for word in (piece for whole in text.split(" ") for piece in chop_cells(whole, room)):
        if line and cell_len(line) + 1 + cell_len(word) > room:
            yield lead + line
            lead, line = " " * cell_len(lead), ""
        line += f" {word}" if line else word
    yield lead + line


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def _items(items: Sequence[Item], width: int) -> Iterator[str]:
    margin = min(max(cell_len(item.label) for item in items), width // 3)
    inner = max((len(label) for item in items for label, _ in item.notes), default=0)
    for label, text, notes in items:
        lead = label.rjust(margin) if label.isdigit() else _padded(label, margin)
        yield from _wrapped(f"  {lead}  ", text, width)
        for name, note in notes:
            yield from _wrapped(f"{' ' * (margin + 6)}{name:<{inner}}  ", note, width)


def _side_by_side(tables: Sequence[Table], width: int) -> Iterator[str]:
    """As many of the tables' columns as fit, and the rest in further bands below."""
    rows = [row for table in tables for row in table.rows]
    widths = [max(map(cell_len, column)) + 2 for column in zip(*rows, strict=True)]
    room = (width - _GUTTER * (len(tables) - 1)) // len(tables)
    bands = [[0]]
    for column in range(1, len(widths)):
        if len(bands[-1]) > 1 and sum(widths[c] for c in (*bands[-1], column)) > room:
            bands.append([0])
        bands[-1].append(column)
    for band in bands:
        if band is not bands[0]:
            yield ""
        panels = [_panel(table, band, widths, captioned=band is bands[0]) for table in tables]
        span = max(cell_len(line) for panel in panels for line in panel) + _GUTTER
        for lines in zip_longest(*panels, fillvalue=""):
            yield "  " + "".join(_padded(line, span) for line in lines)


def _panel(table: Table, band: list[int], widths: list[int], captioned: bool) -> list[str]:
    head, *body = ("".join(_padded(row[c], widths[c]) for c in band).rstrip() for row in table.rows)
    rule = "  ".join("─" * (widths[column] - 2) for column in band)
    return [table.caption] * (captioned and bool(table.caption)) + [head, rule, *body]
