"""What every edition tells a player besides the remarks, and the axes of the staircase grid."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from workbench.puzzle import Column, Grid, Keeper, Puzzle, Row
from workbench.puzzle.scale import Number, scale_of
from workbench.text import listed, plural


class Axis(NamedTuple):
    """A column, or the row, as one side of the staircase grid."""

    name: str
    labels: tuple[str, ...]


def axes(grid: Grid) -> list[Axis]:
    """What heads the lines, then each sought column."""
    row = [Axis(grid.noun, tuple(map(str, grid.lines)))] if grid.row else []
    return row + [Axis(column.name, column.values) for column in grid.columns]


def keeper(puzzle: Puzzle) -> Keeper:
    """The file's keeper, with any line that it lacks supplied."""
    own = puzzle.keeper
    spoiled = own.spoiled or "That will do. I shall scrape the board clean."
    return Keeper(
        own.name or "The Keeper",
        own.opening or "The board is blank and the notebook is honest. I can wait.",
        own.repainted or "Every cell is inked, and the board goes back on the wall.",
        spoiled,
        own.gave_up or spoiled,
    )


def task(grid: Grid) -> str:
    """The job, in two sentences."""
    heading, *sought = axes(grid)
    names = listed(axis.name for axis in sought)
    return f"Find the {names} for each {heading.name}. Every value is used exactly once."


def conventions(puzzle: Puzzle) -> list[str]:
    """How the remarks are to be read: the order of the lines, the author's words, the rules."""
    grid = puzzle.grid
    row = _of_row(grid.row, grid.size) if grid.row else ()
    return [*row, *(line for column in grid.columns for line in _of_column(column)), *puzzle.rules]


def _of_row(row: Row, size: int) -> Iterator[str]:
    yield f"The {plural(row.noun)} are numbered 1 to {size}, from left to right."
    if words := _direction(row, "a lower number", "a higher number"):
        yield words
    for alias, line in row.aliases:
        yield f"“{alias}” is {row.noun} {line}."


def _of_column(column: Column) -> Iterator[str]:
    """Only what the values do not say for themselves."""
    scale = column.scale
    if scale != scale_of(column.values):
        worth = (f"{v} as {_figure(n)}" for v, n in zip(column.values, scale.numbers, strict=True))
        yield f"For {column.name}, count {listed(worth)}."
    elif scale.kind == "place" and (words := _direction(column, "earlier", "later")):
        yield f"For {column.name}, the order is {', '.join(column.values)}. {words}"
    for alias, value in column.aliases:
        yield f"“{alias}” is {column.values[value]}."


def _direction(order: Row | Column, down: str, up: str) -> str:
    senses = [
        f"{listed((f'“{word}”' for word in words), 'or')} means {sense}"
        for words, sense in ((order.lower, down), (order.higher, up))
        if words
    ]
    return f"Here {listed(senses)}." if senses else ""


def _figure(number: Number) -> str:
    return f"{Decimal(number.numerator) / number.denominator:f}"
