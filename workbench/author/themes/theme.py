"""A theme: a stock of values and the phrases for them, from which grids are cast."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from workbench.english.writer.voice import Order, Phrasing, Voice, spelt
from workbench.errors import Unreadable
from workbench.puzzle import Column, Grid, Puzzle, Row
from workbench.text import counted, listed

SLOTS = ("place", "count", "Count", "lines", "columns")
SLOT = re.compile(r"\{(\w*)\}")


@dataclass(frozen=True, eq=False)
class Stock:
    """Every value that a column may have. If they are ordered, a grid takes a run of them."""

    name: str
    values: tuple[str, ...]
    ordered: bool
    lower: tuple[str, ...]
    higher: tuple[str, ...]
    phrasing: Phrasing

    def cast(self, lines: int, rng: Random) -> Column:
        if self.ordered:
            start = rng.randrange(len(self.values) - lines + 1)
            return _column(self, self.values[start : start + lines])
        places = sorted(rng.sample(range(len(self.values)), lines))
        return _column(self, tuple([self.values[at] for at in places]))


@lru_cache(maxsize=1024)
def _column(stock: Stock, values: tuple[str, ...]) -> Column:
    return Column.of(stock.name, values, lower=stock.lower, higher=stock.higher)


@dataclass(frozen=True)
class Theme:
    name: str
    stocks: tuple[Stock, ...]
    titles: tuple[str, ...]
    places: tuple[str, ...]
    setting: str
    noun: str
    row: Row | None
    ends: tuple[str, str]  # aliases for the first and last lines, or empty
    order: Order
    stands: str
    beside: str
    end: str
    shipped: bool = False  # the tests read its sentences back, so a run need not

    def check_size(self, lines: int, columns: int) -> None:
        if columns > len(self.stocks):
            raise Unreadable(
                f"the theme {self.name} has {counted(len(self.stocks), 'column')}, and this size "
                f"needs {columns}; add columns or ask for fewer"
            )
        if short := [stock.name for stock in self.stocks[:columns] if len(stock.values) < lines]:
            raise Unreadable(
                f"the theme {self.name} has fewer than {lines} values for {listed(short)}; "
                "add values or ask for fewer lines"
            )

    def cast(self, lines: int, columns: int, rng: Random, name: str) -> tuple[Puzzle, Voice]:
        """A puzzle with no remarks yet, and its voice. It always takes the first columns, so
        that every record of a set has the same keys."""
        stocks = self.stocks[:columns]
        voice = self.voice(tuple([stock.cast(lines, rng) for stock in stocks]))
        slots = {
            "place": rng.choice(self.places),
            "count": spelt(lines),
            "Count": spelt(lines).capitalize(),
            "lines": str(lines),
            "columns": listed(stock.name for stock in stocks),
        }
        title, setting = (
            SLOT.sub(lambda slot: slots[slot[1]], text)
            for text in (rng.choice(self.titles), self.setting)
        )
        return Puzzle(voice.grid, (), name, name, title=title, setting=setting), voice

    def voice(self, columns: tuple[Column, ...]) -> Voice:
        """The theme's voice on a grid of its first columns."""
        ends = zip(self.ends, (1, len(columns[0].values)), strict=True)
        row = self.row and replace(self.row, aliases=tuple(end for end in ends if end[0]))
        phrasings = tuple([stock.phrasing for stock in self.stocks[: len(columns)]])
        words = self.noun, self.stands, self.beside, self.end
        return Voice(Grid(columns, row), phrasings, self.order, *words)
