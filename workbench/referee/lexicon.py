"""Cutting a typed line into pieces, each with every sense that it can have on this tower."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from operator import itemgetter
from typing import NamedTuple

from workbench.english.names import Mention, Names
from workbench.english.words import other_numbers, singular, superlative
from workbench.puzzle import Grid
from workbench.puzzle.formula import Const, Pos
from workbench.referee.briefing import line_noun
from workbench.referee.words import ORDINALS, VOCABULARY, Role
from workbench.text import NUMBER_WORDS, fold, plural, straighten, tidy


@dataclass(frozen=True)
class Line:
    number: int


@dataclass(frozen=True)
class Value:
    column: int
    value: int


@dataclass(frozen=True)
class ColumnName:
    """The name of a column."""

    column: int


Sense = Line | Value | ColumnName | Role
Key = tuple[str, ...]
IDLE = (Role.PLAIN, Role.VERB, Role.AUXILIARY)  # the roles that leave a statement as it is


class Lexeme(NamedTuple):
    text: str  # as typed
    senses: tuple[Sense, ...]

    @property
    def is_unknown(self) -> bool:
        return self.senses == (Role.UNKNOWN,)


_Placed = tuple[int, int, Lexeme]  # with its start and end in the text


# A hyphen inside a word is a space. Beside one, or between digits, it may be a minus or a range.
_TOKEN = re.compile(
    r"""(?P<skip> (?<=[^\W\d_])-(?=\w) | (?<=\d)-(?=[^\W\d_]) | _ )
      | \d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)? | \d+:\d\d(?!\d) | \d+(?:\.\d+)?
      | (?<!\s)'[sS]\b | [^\W\d_]++(?:(?<=[nN])'[tT]\b)?
      | (?P<minus> -(?=[^\s>;]) | (?<=\S)-(?!>) ) | \S | \n""",
    re.VERBOSE,
)
_NUMBER = re.compile(r"-?\d[\d,]*(?:\.\d+)?")


def _tokens(text: str) -> list[tuple[str, int, int]]:
    """Each token's key, start and end."""

    def key(found: re.Match[str]) -> str:
        token = found[0]
        if token[0].isdigit():
            return token.replace(",", "")
        # Symbols are not folded, which would turn ≠ into =.
        return fold(token) if token[-1].isalpha() else "−" if found["minus"] else token

    return [(key(found), *found.span()) for found in _TOKEN.finditer(text) if not found["skip"]]


def key_of(text: str) -> Key:
    return tuple(key for key, _, _ in _tokens(straighten(text)))


def sense_of(line: Pos | Const) -> Line | Value:
    return Value(line.column, line.value) if isinstance(line, Pos) else Line(int(line.number))


class Lexicon:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._senses: dict[Key, list[Sense]] = defaultdict(list)
        self._lengths: dict[str, set[int]] = defaultdict(set)  # of the phrases that a token starts
        self._add(self._names())
        self._add((phrase, role) for role, phrases in VOCABULARY.items() for phrase in phrases)
        self._add((noun, Role.PLAIN) for noun in (grid.noun, plural(grid.noun), "line"))
        self._add([(f"call the {plural(line_noun(grid))}", Role.CALL)])
        self._add(self._codes())
        loose = (*self._loose_names(), *_ranked_names(grid))
        self._add([(name, sense) for name, sense in loose if self._is_free(name)])
        self.learn(word for column in grid.columns for word in _spaced(column.name).split())

    def learn(self, verbs: Iterable[str]) -> None:
        """Take these as words for belonging, unless they mean something else already."""
        forms = (form for verb in verbs for form in (verb, verb + "s", verb.removesuffix("s")))
        new = [form for form in forms if form[1:].isalpha() and key_of(form) not in self._senses]
        self._add((form, Role.VERB) for form in new)

    def read(self, text: str) -> list[Lexeme]:
        """As `read_as_spelt`, but an unknown word may be part of a value as a remark can spell it.

        What is known already keeps its sense, so the "1 M" of a ledger is never one metre.
        """
        text = _tidied(text)
        placed = self._placed(text)
        if any(piece.is_unknown for _, _, piece in placed):
            for mention in self._values.find(text):
                if not self._may_be_no_value(mention, text):
                    placed = _with_mention(placed, mention, text)
        return [piece for _, _, piece in placed]

    def read_as_spelt(self, text: str) -> list[Lexeme]:
        """The longest known phrase at each point, from left to right."""
        return [piece for _, _, piece in self._placed(_tidied(text))]

    @cached_property
    def _values(self) -> Names:
        return Names(self.grid)

    def _may_be_no_value(self, mention: Mention, text: str) -> bool:
        """As in "the red one" and "2 years from the fig"."""
        if mention.figure and key_of(text[mention.end : mention.end + 8])[:1] == ("from",):
            return True
        if mention.figure and mention.figure.unit and not mention.names:
            columns = (line.column for line in mention.lines if isinstance(line, Pos))
            return not all(map(self._values.units.get, columns))  # the unit is an unknown word
        return fold(text[mention.start : mention.end]) in NUMBER_WORDS[: self.grid.size + 1]

    def _placed(self, text: str) -> list[_Placed]:
        tokens = _tokens(text)
        keys = tuple(key for key, _, _ in tokens)
        shouted = text.isupper() and any(key[1:].isalpha() for key in keys)
        pieces, at = [], 0
        while at < len(keys):
            spans = (keys[at : at + n] for n in sorted(self._lengths.get(keys[at], ()))[::-1])
            key = next((span for span in spans if span in self._senses), keys[at : at + 1])
            start, end = tokens[at][1], tokens[at + len(key) - 1][2]
            typed = text[start:end]
            senses = self._senses.get(key, [Role.UNKNOWN])
            is_name = at > 0 and typed[0].isupper() and not shouted
            pieces.append((start, end, Lexeme(typed, self._likely(senses, typed, is_name))))
            at += len(key)
        return pieces

    def _likely(self, senses: list[Sense], typed: str, is_name: bool) -> tuple[Sense, ...]:
        """Drop the senses that the spelling rules out: "May" is no hedge, "René" is not Rene."""
        values = [sense for sense in senses if isinstance(sense, Value)]
        exact = [value for value in values if self._spelling(value) == typed.casefold()]
        unlikely: list[Sense] = [
            v for v in values if v not in exact and any(v.column == e.column for e in exact)
        ]
        if values and is_name:
            unlikely += (*IDLE, Role.HEDGE, Role.RELATION, Role.UNKNOWN)
        return tuple(sense for sense in senses if sense not in unlikely)

    def _spelling(self, value: Value) -> str:
        return straighten(self.grid.columns[value.column].values[value.value]).casefold()

    def _names(self) -> Iterator[tuple[str, Sense]]:
        grid = self.grid
        for line in grid.lines:
            yield from ((name, Line(line)) for name in _line_names(grid, line))
        for c, column in enumerate(grid.columns):
            for name, v in (*zip(column.values, count()), *column.aliases):
                yield name, Value(c, v)
                yield f'"{name}"', Value(c, v)  # in quotes, it can be nothing but a value
            for name in (column.name, _spaced(column.name)):
                yield from ((form, ColumnName(c)) for form in (name, plural(name)))
            yield from ((word, Role.RELATION) for word in (*column.lower, *column.higher))
            # Passed over as "man" otherwise is, it would make "isn't a man with the rope" a move.
            yield from ((name, Role.RELATION) for name, _ in column.traits if not grid.find(name))
        if grid.row:
            yield from ((word, Role.RELATION) for word in (*grid.row.lower, *grid.row.higher))

    def _codes(self) -> Iterator[tuple[str, Sense]]:
        """Initials. A code that is a place in a list means nothing without its column."""
        for c in self.grid.sought:
            codes = self.grid.columns[c].codes
            if codes.isalpha():
                yield from ((code, Value(c, v)) for v, code in enumerate(codes))

    def _loose_names(self) -> Iterator[tuple[str, Sense]]:
        numbers = list(map(str, self.grid.lines))
        for c, column in enumerate(self.grid.columns):
            taken = () if c in self.grid.sought else numbers  # "4" is line 4, not the given "4 lb"
            for v, value in enumerate(column.values):
                names = _shortened(fold(value), column.scale.kind == "number")
                yield from ((name, Value(c, v)) for name in names if name not in taken)
                if value.isalpha() and len(value) > 2:  # "figs", but "cooks" may be a verb
                    yield from ((plural(fold(value)), sense) for sense in (Value(c, v), Role.VERB))

    def _is_free(self, phrase: str) -> bool:
        """Whether the phrase has no sense yet, other than as a line or a verb."""
        senses = self._senses.get(key_of(phrase), ())
        return all(isinstance(sense, Line) or sense is Role.VERB for sense in senses)

    def _add(self, entries: Iterable[tuple[str, Sense]]) -> None:
        for phrase, sense in entries:
            key = key_of(phrase)
            if key and sense not in self._senses[key]:
                self._senses[key].append(sense)
                self._lengths[key[0]].add(len(key))


def _tidied(text: str) -> str:
    return straighten("\n".join(map(tidy, text.splitlines())))


def _with_mention(placed: list[_Placed], mention: Mention, text: str) -> list[_Placed]:
    """The pieces with the mention as one, if it is whole pieces of one line and one is unknown."""
    first = bisect_left(placed, mention.start, key=itemgetter(0))
    last = bisect_left(placed, mention.end, key=itemgetter(0))
    covered, typed = placed[first:last], text[mention.start : mention.end]
    if "\n" in typed or not any(piece.is_unknown for _, _, piece in covered):
        return placed
    if (covered[0][0], covered[-1][1]) != (mention.start, mention.end):
        return placed
    piece = Lexeme(typed, tuple(map(sense_of, mention.lines)))
    return [*placed[:first], (mention.start, mention.end, piece), *placed[last:]]


def _line_names(grid: Grid, line: int) -> Iterator[str]:
    yield str(line)
    for noun in dict.fromkeys((grid.noun, "line")):
        yield from (f"{noun} {mark} {line}" for mark in ("", "#", "no", "no.", "number"))
        yield f"{noun} {NUMBER_WORDS[line]}"
    if grid.row:
        yield from _ordinals(line)
        yield from (alias for alias, number in grid.row.aliases if number == line)


def _ordinals(number: int) -> tuple[str, str]:
    return ORDINALS[number - 1], str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number, "th")


def _ranked_names(grid: Grid) -> Iterator[tuple[str, Sense]]:
    """Names by rank: "the lightest", "the second newest". They follow from the grid alone."""
    if (row := grid.row) and grid.layout.is_straight:  # a circle has no ends and no middle
        lines = [Line(line) for line in grid.lines]
        yield from _ranks(lines, *map(superlative, row.lower), "leftmost")
        yield from _ranks(lines[::-1], *map(superlative, row.higher), "rightmost")
        yield from _ranks(lines[::-1], f"last {row.noun}")
        if grid.size % 2:
            yield f"middle {row.noun}", lines[grid.size // 2]
    for c, column in enumerate(grid.columns):
        by_number = dict(zip(column.scale.numbers, count()))
        # With a tie or a repeat a rank might name two values, and the oldest listed may be unused.
        if len(by_number) == grid.size and grid.is_one_to_one(c):
            values = [Value(c, v) for _, v in sorted(by_number.items())]
            yield from _ranks(values, *map(superlative, column.lower))
            yield from _ranks(values[::-1], *map(superlative, column.higher))


def _ranks(ranked: Sequence[Sense], *superlatives: str | None) -> Iterator[tuple[str, Sense]]:
    for word in filter(None, superlatives):
        yield word, ranked[0]
        for rank, sense in enumerate(ranked[1:], 2):
            yield from ((f"{ordinal} {word}", sense) for ordinal in _ordinals(rank))


def _shortened(value: str, is_number: bool) -> Iterator[str]:
    """What people type for a value: hobbit for The Hobbit, 25000 for $25,000, 9am for 9:00 a.m."""
    yield re.sub("^(?:the|an?) ", "", value)
    yield re.sub(r"(?<=[a-z])[.,'!?:]|:00(?= ?[ap])", "", value)
    yield re.sub(r"(?<=:\d\d) ?[ap]\.?m\.?$", "", value)
    if (found := re.fullmatch(r"(\D*?)([^\W\d]+)", value)) and singular(found[2]) != found[2]:
        yield from (found[1] + one for one in sorted(other_numbers(found[2])) if len(value) > 3)
    if is_number and len(numbers := _NUMBER.findall(value)) == 1:
        yield numbers[0]


def _spaced(name: str) -> str:
    """FavouriteSport as Favourite Sport."""
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", name)
