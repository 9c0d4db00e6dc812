"""Finding a grid's values in text, however they are spelt."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from workbench.english.classes import TITLES, classes_of
from workbench.english.spelling import ABBREVIATIONS, plain_pieces, words_in
from workbench.english.words import forms, other_numbers
from workbench.puzzle import Grid
from workbench.puzzle.figures import Figure, Number, figure_at
from workbench.puzzle.formula import Const, Pos
from workbench.puzzle.scale import figures_of
from workbench.puzzle.units import Unit, ratio

Line = Pos | Const  # a value's line, or a line by its number
Words = tuple[str, ...]

_SHORT = forms("""
    street/st road/rd avenue/ave lane/ln drive/dr court/ct boulevard/blvd place/pl square/sq""")
_SHORT_OPENINGS = forms("mount/mt saint/st fort/ft doctor/dr professor/prof room/rm")
_ENDINGS, _OPENINGS = (
    table | {full: short for short, full in table.items()} for table in (_SHORT, _SHORT_OPENINGS)
)
_LONGEST_NAME = 200  # words
_SIMPLE, _SIMPLE_WORD = re.compile(r"[A-Za-z ,.:?!()-]*"), re.compile(r"[a-z]+|\S")  # quick to cut


class Name(NamedTuple):
    line: Line
    spelt: str  # as the file has it
    given: bool  # these are its very words, and not a plural or a shorter form
    alias: bool = False


class Mention(NamedTuple):
    """A name or a figure. `start` and `end` count words from `at`, and characters from `find`."""

    start: int
    end: int
    lines: tuple[Line, ...]  # what it may name; a figure may name nothing
    figure: Figure | None = None
    names: tuple[Name, ...] = ()
    figure_end: int = 0  # where the figure ends, if the name goes on: "20 points"


class Names:
    def __init__(self, grid: Grid) -> None:
        self.abbreviations = ABBREVIATIONS
        self.units: dict[int, Unit | None] = {}  # of each column of figures
        self.names: dict[Words, list[Name]] = defaultdict(list)
        self.figures: dict[tuple[str, Number], list[Pos]] = defaultdict(list)
        self._openings: set[Words] = set()
        self._starts: set[str] = set()  # first words, and what may be the first half of one
        for c, column in enumerate(grid.columns):
            found = figures_of(column.values)
            for v, value in enumerate(column.values):
                self.add(Pos(c, v), value)
                if found:
                    figure = found.figures[v]
                    self.figures[figure.kind, figure.number].append(Pos(c, v))
                    self.units[c] = figure.unit
            for alias, v in column.aliases:
                self.add(Pos(c, v), alias, alias=True)
        for alias, line in grid.row.aliases if grid.row else ():
            self.add(Const(line), alias)

    def add(self, line: Line, spelt: str, alias: bool = False) -> None:
        if "." in spelt:
            self.abbreviations |= {*re.findall(r"(\w+)\.", spelt.lower())}
        for at, variant in enumerate(_spellings(spelt)):
            self.names[variant].append(Name(line, spelt, at == 0, alias))
            if len(variant) > 1:
                lengths = range(1, min(len(variant), _LONGEST_NAME))
                self._openings.update([variant[:length] for length in lengths])
        self._starts |= _starts(spelt)

    def find(self, text: str) -> list[Mention]:
        """Each value that the text names, from left to right."""
        simple = not self.figures and _SIMPLE.fullmatch(text)
        if simple and self._starts.isdisjoint(_SIMPLE_WORD.findall(text.lower())):
            return []
        pieces = plain_pieces(text, self.abbreviations)
        words, end, found = [piece.word for piece in pieces], 0, []
        for at in [at for at, word in enumerate(words) if self.figures or word in self._starts]:
            if at >= end and (mention := self.at(words, at)):
                end = mention.end
                if mention.lines:
                    found.append(Mention(pieces[at].start, pieces[end - 1].end, *mention[2:]))
        return found

    def at(self, words: Sequence[str], at: int) -> Mention | None:
        """The longest name or figure that starts at a word."""
        found = figure_at(words, at)
        if not found and words[at] not in self._starts:
            return None
        names, length = self._longest(words, at)
        if found and found[1] > length:
            lines: tuple[Line, ...] = tuple(self.figured(found[0]))
            if lines or not names or found[0].kind != "date":  # "June 2 places ahead"
                return Mention(at, at + found[1], lines, found[0], (), at + found[1])
            found = None
        if not names:
            return None
        if len(names) == 1 and not found:  # as most are
            return Mention(at, at + length, (names[0].line,), None, tuple(names), at)
        closest = [name for name in names if name.given] or names
        lines = tuple(dict.fromkeys(name.line for name in closest))
        if found and found[1] == length:
            lines = tuple(dict.fromkeys([*lines, *self.figured(found[0])]))
        if not any(isinstance(line, Pos) and line.column in self.units for line in lines):
            found = found if found and found[0].kind == "ordinal" and length == found[1] else None
        figure, end = (found[0], at + found[1]) if found else (None, at)
        return Mention(at, at + length, lines, figure, tuple(closest), end)

    def _longest(self, words: Sequence[str], at: int) -> tuple[Sequence[Name], int]:
        names: Sequence[Name] = ()
        key: Words = (words[at],)
        length = 0
        while True:
            if key in self.names:
                names, length = self.names[key], len(key)
            if key not in self._openings or at + len(key) == len(words):
                break
            key += (words[at + len(key)],)
        if length < 2 and at + 1 < len(words):
            pair = words[at : at + 2]
            joined = self.names.get(("".join(pair),))
            if joined and all("WORD" in classes_of(word) and word.isalpha() for word in pair):
                return joined, 2  # "dragon fruit" for "dragonfruit"
        return names, length

    def has(self, kind: str) -> bool:
        """Whether some value is a figure of this kind, or a date."""
        return any(other in (kind, "date") for other, _ in self.figures)

    def figured(self, figure: Figure) -> list[Pos]:
        """The values that a figure stands for."""
        kind, number = figure.kind, figure.number
        if figure.unit:
            return [
                pos
                for c, unit in self.units.items()
                if (times := ratio(figure.unit, unit) if unit else 1)
                for pos in self.figures.get((kind, number * times), ())
                if pos.column == c
            ]
        found = self.figures.get((kind, number), [])
        if figure.either_half:
            return found + self.figures.get((kind, (number + 720) % 1440), [])
        if found or kind not in ("date", "month"):
            return found
        return [pos for key, at in self.figures.items() if is_part(figure, *key) for pos in at]


def is_part(figure: Figure, kind: str, number: Number) -> bool:
    """Whether a figure is short for another: "May" or "the 18th" for 18 May 1990."""
    if kind == "date":
        parts = {"date": number % 10_000, "month": number // 100 % 100, "ordinal": number % 100}
        return parts.get(figure.kind) == figure.number
    return kind == figure.kind == "month" and (number - 1) % 12 + 1 == figure.number


@lru_cache(maxsize=1 << 13)
def _spellings(spelt: str) -> tuple[Words, ...]:
    """The words of a name, and then each other way to write it."""
    if "." in spelt:
        known = ABBREVIATIONS | {*re.findall(r"(\w+)\.", spelt.lower())}
        parts = tuple(piece.word for piece in plain_pieces(spelt, known))
    else:
        parts = words_in(spelt)
    if not parts:
        return ()
    shorter = [parts, *_shorter(parts), *([(*parts, "!")] if spelt.endswith("!") else ())]
    numbers = (
        (*variant[:-1], other)
        for variant in shorter
        if len(variant[-1]) > 2 and variant[-1].isalpha()
        for other in sorted(other_numbers(variant[-1]))
        if len(variant) > 1 or "WORD" in classes_of(other)
    )
    return tuple(dict.fromkeys([*shorter, *numbers]))


@lru_cache(maxsize=1 << 13)
def _starts(spelt: str) -> frozenset[str]:
    firsts = {variant[0] for variant in _spellings(spelt)}
    return frozenset(
        firsts.union(word[:at] for word in firsts for at in range(2, min(len(word), 20) - 2))
    )


def _shorter(parts: Words) -> Iterator[Words]:
    """ "Frazier" for "Mrs. Frazier", "Elm St" for "Elm Street"."""
    if any("'" in part for part in parts):
        yield tuple(part.replace("'", "") for part in parts)
    if len(parts) == 1:
        return
    if parts[-1] == "?":
        yield parts[:-1]
    if parts[-1] == ")" and "(" in parts[1:]:
        yield parts[: parts.index("(", 1)]  # "Mara (f)"
    if all(part.isalpha() for part in parts):
        yield ("".join(parts),)
    if parts[0] in _OPENINGS:
        yield (_OPENINGS[parts[0]], *parts[1:])
    if parts[0] in TITLES or parts[0] in ("the", "a", "an"):
        yield from [parts[1:]] if len(parts) > 2 or "WORD" in classes_of(parts[1]) else []
    elif parts[-1] in _ENDINGS:
        yield (*parts[:-1], _ENDINGS[parts[-1]])
