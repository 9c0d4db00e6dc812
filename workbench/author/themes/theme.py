"""A theme: a stock of values and the phrases for them, from which grids are cast."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random

from workbench.author.themes.sentence_forms import SentenceForms
from workbench.english.write.headings import topic
from workbench.english.write.inflection import spelt
from workbench.errors import Unreadable
from workbench.files.setting import doubtful_sentences
from workbench.files.sizing import FEWEST_SEATS
from workbench.puzzle import Column, Grid, Phrases, Puzzle, Question, Row, Uses, limits
from workbench.text import counted, listed

SLOTS = ("place", "lines")
ENGLISH_SLOTS = ("count", "Count", "columns")
SLOT = re.compile(r"\{(\w*)\}")


@dataclass(frozen=True, eq=False)
class Stock:
    """Every value that a column may have. If they are ordered, a grid takes a run of them."""

    name: str
    values: tuple[str, ...]
    ordered: bool
    lower: tuple[str, ...]
    higher: tuple[str, ...]
    phrases: Phrases
    traits: Mapping[str, Collection[str]]
    truthful: Collection[str]
    uses: Uses | None  # each value stands on so many lines, and a grid takes them all
    rest: str  # or this one stands on every line that the others leave

    def __hash__(self) -> int:
        return hash(self.name)  # asked at every cast, and the phrases are many

    @property
    def lines(self) -> range:
        """The numbers of lines that it can fill."""
        count = len(self.values)
        if self.uses:
            return range(count * self.uses.least, count * self.uses.most + 1)
        return range(count, limits.LINES + 1) if self.rest else range(count + 1)

    def cast(self, lines: int, rng: Random) -> Column:
        if self.uses or self.rest:
            return self.column(self.values, lines)
        if self.ordered:
            start = rng.randrange(len(self.values) - lines + 1)
            return self.column(self.values[start : start + lines], lines)
        places = sorted(rng.sample(range(len(self.values)), lines))
        return self.column(tuple([self.values[at] for at in places]), lines)

    def first(self, lines: int) -> Column:
        return self.column(self.values if self.uses or self.rest else self.values[:lines], lines)

    def column(self, values: tuple[str, ...], lines: int) -> Column:
        return _column(self, values, lines)


@lru_cache(maxsize=1024)
def _column(stock: Stock, values: tuple[str, ...], lines: int) -> Column:
    def among(some: Collection[str]) -> list[int]:
        return [at for at, value in enumerate(values) if value in some]

    counts = (lines - len(values) + 1 if value == stock.rest else 1 for value in values)
    traits = {name: among(having) for name, having in stock.traits.items()}
    return Column.of(
        stock.name,
        values,
        lower=stock.lower,
        higher=stock.higher,
        phrases=stock.phrases,
        uses=[stock.uses or Uses(count, count) for count in counts],
        traits={name: having for name, having in traits.items() if having[1:]},
        truthful=among(stock.truthful),
    )


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    stocks: tuple[Stock, ...]
    titles: tuple[str, ...]
    places: tuple[str, ...]
    settings: tuple[str, ...]
    nouns: tuple[str, ...]
    row: Row | None
    ends: tuple[str, str]  # aliases for the first and last lines, or empty
    size: str  # where none is asked for
    language: str
    for_children: bool
    herrings: tuple[str, ...]
    forms: SentenceForms | None
    lies: int | None
    questions: tuple[Question, ...]  # not yet read: each puzzle is read back from its file
    shipped: bool = False  # the tests read its setting and sentences back, so a run need not

    def vouches_for(self, draft: Puzzle) -> bool:
        """Whether sentences about this draft need not be read back."""
        return self.forms is not None or (self.shipped and not draft.beyond_grid)

    @cached_property
    def billings(self) -> list[tuple[str, str, str]]:
        """A title, a place and a setting for each different title, with neighbours unalike."""
        billings: dict[str, tuple[str, str, str]] = {}
        for at in range(len(self.titles) * len(self.places)):
            lap, place = divmod(at, len(self.places))
            title = self.titles[(place + lap) % len(self.titles)]
            billing = title, self.places[place], self.settings[at % len(self.settings)]
            billings.setdefault(title.replace("{place}", self.places[place]), billing)
        return list(billings.values())

    def check_size(self, lines: int, columns: int) -> None:
        if columns > len(self.stocks):
            raise Unreadable(
                f"the theme {self.name} has {counted(len(self.stocks), 'column')}, and this size "
                f"needs {columns}; add columns or ask for fewer"
            )
        if short := [stock.name for stock in self.stocks[:columns] if lines >= stock.lines.stop]:
            raise Unreadable(
                f"the theme {self.name} has too few values for {lines} lines in {listed(short)}; "
                "add values or ask for fewer lines"
            )
        needs = [stock.lines.start for stock in self.stocks[:columns]]
        circle = self.row is not None and self.row.shape == "circle"
        if lines < (fewest := max(*needs, self.lies or 0, FEWEST_SEATS * circle)):
            raise Unreadable(f"the theme {self.name} needs {fewest} lines or more")

    def cast(
        self, lines: int, columns: int, rng: Random, name: str, billing: int | None = None
    ) -> Puzzle:
        """A puzzle with no remarks yet. It always takes the first columns, so that every record
        of a set has the same keys. With no `billing` it has any title, and the first setting."""
        grid = self.grid(tuple([stock.cast(lines, rng) for stock in self.stocks[:columns]]), lines)
        place, title, setting = rng.choice(self.places), rng.choice(self.titles), self.settings[0]
        if billing is not None:
            title, place, setting = self.billings[billing % len(self.billings)]
        topics = map(topic, grid.columns)  # "each cat's cat" will not do
        slots = {
            "place": place,
            "count": spelt(lines),
            "Count": spelt(lines).capitalize(),
            "lines": str(lines),
            "columns": listed("name" if each in self.nouns else each for each in topics),
        }
        title, setting = (SLOT.sub(lambda slot: slots[slot[1]], text) for text in (title, setting))
        # The remarks are made for what the theme declares, whatever the setting may hint.
        checked, lies = self.shipped and not self.forms, self.lies
        story = () if checked else tuple(doubtful_sentences(grid, setting, lies is not None))
        told = Puzzle(grid, (), name, name, title=title, setting=setting, story=story, lies=lies)
        return replace(told, language=self.language, questions=self.questions)

    def specimen(self, lines: int, columns: int) -> Puzzle:
        """A puzzle of this size, to see what sort it is."""
        return self.cast(lines, columns, Random(0), self.name)

    def grid(self, columns: tuple[Column, ...], lines: int) -> Grid:
        ends = zip(self.ends, (1, lines), strict=True)
        row = self.row and replace(self.row, aliases=tuple(end for end in ends if end[0]))
        if row and not any(column.length for column in columns):
            row = replace(row, lines=lines)
        return Grid(columns, row, self.nouns)
