"""A puzzle's blank grid, and what a scrap of a reply puts in it."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

from workbench.english.names import Names
from workbench.english.spelling import words_in
from workbench.english.write.headings import in_a_sentence, one_of
from workbench.puzzle import Column, Grid
from workbench.puzzle.figures import figure_at
from workbench.puzzle.formula import Pos
from workbench.text import fold

# What a cell holds, if not the index of a value.
OTHER, HEDGED = -1, -2

Filling = dict[tuple[int, int], int]  # by line, from 1, and column
_Where = TypeVar("_Where")

LONGEST = 500  # characters; no cell, and no line of an answer, runs longer
_DRESSING = " *_`\"'.;,"
_NUMBER = re.compile(r"[^\d]{0,30}?(\d{1,3})\W{0,3}(?:(?<=\()[^()]*\))?")
_CLAUSE_END = re.compile(r"[,;()]|\. |\bbut\b")
_DENIAL = re.compile(
    r"\b(?:no(?!\.)|not|never|neither|nor|cannot|except)\b|n['’]t\b|≠|!=", re.IGNORECASE
)
_DOUBT = "or|maybe|perhaps|possibly|probably|likely|might|could|unsure|uncertain"
_OR_BEFORE = re.compile(rf"(?:\b(?:either|{_DOUBT})\b[^,;.)]*|\w ?/ ?)$", re.IGNORECASE)
_OR_AFTER = re.compile(rf"[ ,(*]*(?:{_DOUBT})\b|\**(?: ?\()?\?| ?/ ?\w", re.IGNORECASE)


class Line(NamedTuple):
    number: int | None  # None if it does not say which it is
    cells: dict[int, int]  # by column


class Answer(NamedTuple):
    """A grid that a reply gives, and where in the reply it stands."""

    filling: Filling  # empty if none was found
    start: int = 0
    end: int = 0


class Named(NamedTuple):
    """A value that a text affirms, in each column that has it."""

    places: dict[int, int]
    hedged: bool = False


class Form:
    """With no `noun` there is no row, and a line is known by its value in the `given` column."""

    def __init__(
        self,
        columns: tuple[tuple[str, tuple[str, ...]], ...],
        size: int,
        noun: str | None,
        aliases: tuple[tuple[str, int], ...] = (),
        given: int = 0,
    ) -> None:
        self.columns, self.size, self.noun = columns, size, noun
        self.given = None if noun else given
        self.sought = [c for c in range(len(columns)) if c != self.given]
        self.aliases = {_key(alias): line for alias, line in aliases}
        self._headings = {_heading(name): c for c, (name, _) in enumerate(columns)}
        self._headings |= {name: c for c, (name, _) in enumerate(columns)}
        self._spelt: dict[str, dict[int, int]] = {}
        for c, (_, values) in enumerate(columns):
            for v, value in enumerate(values):
                self._spelt.setdefault(_key(value), {})[c] = v
                self._spelt.setdefault(value, {})[c] = v

    @cached_property
    def _names(self) -> Names:
        """Most replies spell each value as the prompt does, and never wait for this."""
        return Names(Grid(tuple(Column.of(*column) for column in self.columns)))

    def column(self, heading: str) -> int | None:
        if heading not in self._headings and len(heading) <= LONGEST:
            heading = _heading(heading)
        return self._headings.get(heading)

    def spelt(self, text: str) -> dict[int, int]:
        """The value that is the whole text, in each column that has it."""
        return self._spelt.get(text) or self._spelt.get(_key(text), {})

    def named(self, text: str) -> Iterator[Named]:
        """Each value that the text gives. One that it denies is passed over."""
        if places := self.spelt(text):
            yield Named(places)
            return
        found = self._names.find(text) if len(text) <= LONGEST else []
        edges = [0, *(edge for each in found for edge in (each.start, each.end)), len(text)]
        gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        denied = False
        for mention, (before, after) in zip(found, pairwise(gaps), strict=True):
            *earlier, clause = _CLAUSE_END.split(before)
            denied = bool(_DENIAL.search(clause)) or (denied and not earlier)
            places = {at.column: at.value for at in mention.lines if isinstance(at, Pos)}
            if not denied:
                vague = len(places) < len(mention.lines)
                yield Named(
                    places, vague or bool(_OR_BEFORE.search(before) or _OR_AFTER.match(after))
                )

    def cell(self, column: int, text: str) -> int | None:
        """What the text puts in a cell of this column; None if it is blank."""
        if (value := self.spelt(text).get(column)) is not None:
            return value
        said = {HEDGED if hedged else at[column] for at, hedged in self.named(text) if column in at}
        if said:
            return said.pop() if len(said) == 1 else HEDGED
        return OTHER if any(map(str.isalnum, text)) else None

    def number(self, label: str) -> int | None:
        """The number in "3", "House 3", "object_3" or "third", or of a line's other name."""
        if len(label) > 40:
            return None
        if found := _NUMBER.fullmatch(label):
            return int(found[1])
        if _key(label) in self.aliases:
            return self.aliases[_key(label)]
        words = [word for word in words_in(label) if word not in ("the", self.noun)]
        figure, length = (words and figure_at(words, 0)) or (None, 0)
        if figure and length == len(words) and figure.kind in ("ordinal", "number"):
            return int(figure.number)
        return None

    def filling(self, lines: Iterable[Line]) -> Filling:
        """The lines in their places. It is empty unless it offers a value for some cell."""
        lines = list(lines)
        numbers = {line.number for line in lines}
        if self.noun and numbers >= {*range(1, self.size + 2)}:
            return {}  # these number something else, such as the remarks
        from_zero = numbers == {*range(self.size)}
        filling: Filling = {}
        for place, (number, cells) in enumerate(lines, 1):
            if self.given is None:
                place = place if number is None else number + from_zero
            elif self.given in cells:
                place = cells[self.given] + 1
            for column, value in cells.items() if 1 <= place <= self.size else ():
                if column != self.given:
                    put(filling, (place, column), value)
        return filling if any(value != OTHER for value in filling.values()) else {}

    def is_complete(self, filling: Filling) -> bool:
        return len(filling) == self.size * len(self.sought)


def put(cells: dict[_Where, int], where: _Where, value: int) -> None:
    """Two values for one cell are a hedge."""
    cells[where] = value if cells.get(where, value) == value else HEDGED


def _key(text: str) -> str:
    return fold(text).strip(_DRESSING).replace(" ", "").removesuffix(".0")


@lru_cache(maxsize=1024)
def _heading(text: str) -> str:
    return _key(one_of(fold(in_a_sentence(text.strip(_DRESSING + ":-")))))
