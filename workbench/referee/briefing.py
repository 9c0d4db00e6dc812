"""What every edition tells a player besides the remarks."""

from collections.abc import Iterator

from workbench.english.write.headings import in_a_sentence, one_of
from workbench.puzzle import Column, Grid, Keeper, Puzzle, Row
from workbench.puzzle.means import decimal
from workbench.puzzle.scale import scale_of
from workbench.text import listed, plural


def keeper_of(puzzle: Puzzle) -> Keeper:
    """The puzzle's keeper, with each line that it lacks supplied."""
    own = puzzle.keeper
    spoiled = own.spoiled or "That will do. I shall scrape the board, and we need not speak of it."
    return Keeper(
        own.name or "The Keeper",
        own.opening
        or "The board is blank and the notebook is honest. I know the rest, and can wait.",
        own.repainted or "Every cell is inked, and the board goes back up. I had no other plans.",
        spoiled,
        own.gave_up or spoiled,
    )


def line_noun(grid: Grid) -> str:
    """What a player calls a line: "bell", or without a row the given column's "buyer"."""
    return grid.row.noun if grid.row else one_of(in_a_sentence(grid.columns[0].name))


def conventions(grid: Grid) -> list[str]:
    """How to read the remarks: the order of the lines, and the author's words and numbers."""
    row = _of_row(grid.row, grid.size) if grid.row else ()
    return [*row, *(line for column in grid.columns for line in _of_column(column))]


def _of_row(row: Row, size: int) -> Iterator[str]:
    yield f"The {plural(row.noun)} are numbered 1 to {size}, from left to right."
    if words := _direction(row, "a lower number", "a higher number"):
        yield words
    for alias, line in row.aliases:
        yield f"The name “{alias}” means {row.noun} {line}."


def _of_column(column: Column) -> Iterator[str]:
    """Only what the values do not say for themselves."""
    scale, evident = column.scale, scale_of(column.values)
    if scale.numbers != evident.numbers or evident.kind == "place" != scale.kind:
        worth = (f"{v} as {decimal(n)}" for v, n in zip(column.values, scale.numbers, strict=True))
        words = _direction(column, "less", "more")
        yield f"For {column.name}, count {listed(worth)}. {words}".rstrip()
    elif scale.kind == "place" and (words := _direction(column, "earlier", "later")):
        yield f"For {column.name}, the order is {', '.join(column.values)}. {words}"
    for alias, value in column.aliases:
        yield f"The name “{alias}” means {column.values[value]}."


def _direction(order: Row | Column, down: str, up: str) -> str:
    senses = [
        f"{listed((f'“{word}”' for word in words), 'or')} means {sense}"
        for words, sense in ((order.lower, down), (order.higher, up))
        if words
    ]
    return f"Here {listed(senses)}." if senses else ""
