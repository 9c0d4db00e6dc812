"""The blocks that a report is made of. The terminal and a notebook each lay them out their way."""

from collections.abc import Iterable
from typing import NamedTuple

from workbench.markup import Html, table, tag


class Heading(NamedTuple):
    text: str


class Item(NamedTuple):
    label: str
    text: str
    notes: tuple[tuple[str, str], ...] = ()  # a label and a text, set below and quieter


class Table(NamedTuple):
    caption: str
    rows: list[list[str]]  # the first is the heading, and each starts with its own


class SideBySide(NamedTuple):
    tables: tuple[Table, ...]


Block = Heading | str | list[Item] | SideBySide


def as_html(blocks: Iterable[Block]) -> Html:
    return tag("div", *map(_html, blocks))


def _html(block: Block) -> Html:
    if isinstance(block, Heading):
        return tag("h4", block.text)
    if isinstance(block, str):
        return tag("p", block)
    if isinstance(block, SideBySide):
        tables = [table(each.rows[0], each.rows[1:]) for each in block.tables]
        return table([each.caption for each in block.tables], [tables])
    rows = []
    for label, text, notes in block:
        below = (tag("div", tag("i", name), " ", note) for name, note in notes)
        rows.append(tag("tr", tag("th", label), tag("td", text, *below)))
    return tag("table", *rows)
