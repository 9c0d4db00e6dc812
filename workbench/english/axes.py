"""The row and the ordered columns: what each of them measures, and in what."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from workbench.english import comparatives as table
from workbench.english import wordlists as lists
from workbench.english.chart import Misfit
from workbench.english.context import Context
from workbench.english.tokens import Line, Token, Tokens
from workbench.english.topics import words_of
from workbench.english.vocabulary import look_up, stem
from workbench.english.wordlists import words
from workbench.puzzle import Column
from workbench.puzzle.figures import MULTIPLES, Number, is_decimal, whole
from workbench.puzzle.meaning import Num, Term
from workbench.puzzle.scale import Scale, figures_of, scale_of
from workbench.puzzle.units import UNITS, Unit, ratio

_CUES = {stem(word): kind for kind, cues in table.CUES.items() for word in cues.split()}
_ALSO_COUNTS = words("extent level crowd strength spice light slope")
_STAGES = frozenset(map(stem, words("episode lot number period round session")))
_ERA = re.compile(r"\b(?:B\.?C|A\.?D|BCE|CE)\b|\b\d{3}0s\b")
_CODE = re.compile(r"(?![FL])[A-Z]-?\d+")  # "B2"
_RUNNING_TIMES = frozenset(map(stem, words("duration length pace runtime")))
_MILITARY = re.compile(r"0\d{3}")
_SPATIAL = words("house home seat room floor door chair desk table stall cottage flat shop")
_SEQUENTIAL = lists.PLACES - {"door", "seat"} | words("act day heat order round stop talk turn")
_ORDERING = words("earlier before ahead behind")
_OWNING = lists.PLACING | {"have", "own", "occupy"}


class Amount(NamedTuple):
    """So many weeks, or so many houses."""

    number: Number
    unit: Unit | None
    nouns: tuple[Token, ...] = ()


@dataclass(frozen=True, eq=False)
class Axis:
    column: int | None  # None for the row
    scale: Scale
    kinds: frozenset[str]
    stems: frozenset[str]
    declared: dict[str, int]
    unit: Unit | None = None
    multiple: int = 1  # "population (millions)"
    foreign: bool = False  # its values are in some unit that is not known: "15 hh"

    def term(self, line: Line, unit: str | None = None) -> Term:
        return line if self.column is None else Num(self.column, line, unit)

    def has_gap(self, step: Number) -> bool:
        """Whether two of its values are this far apart."""
        return any(number + step in self.scale.numbers for number in self.scale.numbers)

    def step(self) -> Number | None:
        """The distance between neighbours, if it is always the same."""
        return 1 if self.scale.kind == "ordinal" else _spacing(self.scale)


def _spacing(scale: Scale) -> Number | None:
    gaps = {b - a for a, b in pairwise(sorted(scale.numbers))}
    return gaps.pop() if len(gaps) == 1 else None


def _declared(lower: Sequence[str], higher: Sequence[str]) -> dict[str, int]:
    signs = {" ".join(words_of(w)): sign for ws, sign in ((lower, -1), (higher, 1)) for w in ws}
    pairs = [*table.OPPOSITES, *(pair[::-1] for pair in table.OPPOSITES)]
    return {other: -signs[word] for word, other in pairs if word in signs} | signs


def cued(stems: set[str]) -> set[str]:
    return {_CUES[stem] for stem in stems if stem in _CUES}


def _kinds(values: Sequence[str], scale: Scale, unit: Unit | None, name: Sequence[str]) -> set[str]:
    """What a column of numbers measures, by its unit and the words of its name."""
    cues = [_CUES[stem(word)] for word in name if stem(word) in _CUES]
    if scale.unit:
        return {"moment"}
    if all(_ERA.search(value) for value in values):
        return {"year"}
    if scale.kind == "ordinal":
        if {"century", "centuries"} & set(name) or (unit and unit.name == "day"):
            return {"moment"}
        return {"level"} if {"level", "score"} & set(cues) else {"rank"}
    yearlike = all(1000 <= n <= 2200 for n in scale.numbers) and "," not in "".join(values)
    if all(map(_CODE.fullmatch, values)) and set(cues) <= {"level", "size"}:
        return {"position"}  # a higher code may be a lower floor, or a smaller sheet
    if _STAGES.issuperset(map(stem, name)) and "number" not in name[:1] and _spacing(scale) == 1:
        return {"stage", "count"}
    if "age" in cues and "duration" not in cues:
        return {"age"}
    if unit:
        kind = table.FAMILY_KINDS[unit.family]
        if kind == "count" and cues[-1:] in (["strength"], ["slope"], ["score"]):
            return {kind, cues[-1]}
        if kind == "length":
            return set(table.LENGTHS.intersection(cues[-1:])) or {kind}
        if kind == "duration" and all(value[0].isalpha() or value.isdigit() for value in values):
            return {"year"} if unit.name == "year" and yearlike else {"moment", kind}
        return {"money"} if unit.name == "pound" and "money" in cues else {kind}
    if cues:
        also = {"moment"} if stem("time") in map(stem, name) else set()
        return {cues[-1], *also, *(["count"] if cues[-1] in _ALSO_COUNTS else [])}
    return {"count", "year"} if yearlike else {"count"}


def _is_misleading(values: Sequence[str], scale: Scale, around: Sequence[str]) -> bool:
    """Whether the numbers run otherwise than what they stand for: "5th c. BC", "3 for $1", 0130."""
    backwards = scale.kind == "ordinal" and not {"bc", "bce"}.isdisjoint(around)
    rate = "for" in around and any(word[0].isdigit() for word in around)
    overnight = any(map(_MILITARY.fullmatch, values[1:])) and not _MILITARY.fullmatch(values[0])
    return backwards or rate or overnight


def _numbering(axes: Iterable[Axis]) -> Axis | None:
    """The row, or the column, that alone numbers the lines from 1."""
    found = [
        axis
        for axis in axes
        if axis.scale.kind in ("number", "ordinal")
        and sorted(axis.scale.numbers) == list(range(1, len(axis.scale.numbers) + 1))
    ]
    placing = len(found) == 1 and found[0].kinds & {"row", "position", "level", "rank"}
    return found[0] if placing else None


def _can_count(axis: Axis, unit: Unit) -> bool:
    """A clock counts no days, a calendar no hours, and a list of years no months."""
    kind, span = axis.scale.kind, max(axis.scale.numbers)
    if unit.family == "time" and kind in ("time", "date", "weekday"):
        return (kind == "time") == (unit.size < UNITS["day"].size)
    if unit.family == "calendar" and unit.name != "month":
        return not ((kind == "month" and span <= 24) or (kind == "date" and span < 10 * 366))
    return not (unit.name == "month" and "year" in axis.kinds)


class Axes:
    def __init__(self, context: Context) -> None:
        self.context = context

    @cached_property
    def all(self) -> dict[int | None, Axis]:
        grid = self.context.grid
        axes = [axis for c in range(len(grid.columns)) if (axis := self._column(c))]
        if grid.row:
            kinds = {"row"} | cued(set(self.context.stems(None))) & {"level"}
            declared = _declared(grid.row.lower, grid.row.higher)
            scale = Scale("ordinal", tuple(grid.lines))
            axes.append(Axis(None, scale, frozenset(kinds), self.context.stems(None), declared))
        if (told := self.context.bearings) and (numbering := _numbering(axes)):
            # Editions draw the row from the left, so only the author may turn those two round.
            told = {word: way for word, way in told.items() if word not in ("left", "right")}
            if "above" in told and "level" in numbering.kinds:
                told = told | {"higher": told["above"], "lower": told["below"]}
            axes[axes.index(numbering)] = replace(numbering, declared=told | numbering.declared)
        return {axis.column: axis for axis in axes}

    @cached_property
    def line_up(self) -> Axis | None:
        return _numbering(self.all.values())

    def _column(self, c: int) -> Axis | None:
        column, stems = self.context.grid.columns[c], self.context.stems(c)
        declared, scale = _declared(column.lower, column.higher), column.scale
        if scale.kind == "place":
            if declared:
                return Axis(c, scale, frozenset(), stems, declared)
            by_length = all(len(a) + 1 == len(b) for a, b in pairwise(column.values))
            if "word" in stems and by_length:
                return Axis(c, scale, frozenset(["letters"]), stems | {"letter"}, {})
            return None
        figures = figures_of(column.values) if scale == scale_of(column.values) else None
        around = figures.words if figures else ()
        name = words_of(column.name) + list(around)
        if _is_misleading(column.values, scale, around) and not declared:
            return None
        named = next((UNITS[word] for word in name if word in UNITS and len(word) > 1), None)
        unit = scale.unit or (figures.figures[0].unit if figures else None) or named
        if scale.kind == "ordinal" and stem("date") in stems:
            unit = UNITS["day"]
        if around == ("in",):
            unit = UNITS["inch"]
        if around == ("s",) and min(scale.numbers) > 1000:
            unit = UNITS["year"]  # "1920s", whatever the column is called
        kinds = _kinds(column.values, scale, unit, name)
        if self._is_a_stopwatch(column, name):
            # With no word of seconds, 2:40 may as well be hours and minutes.
            kinds, unit = {"duration"}, UNITS["second"] if self._speaks_of_seconds else None
        if not unit and kinds & {"age", "year"} and "count" not in kinds:
            unit = UNITS["year"]
        multiple = max(MULTIPLES.get(word.removesuffix("s"), 1) for word in ("", *name))
        foreign = not unit and all(re.search(r":|\d ?[a-z]+\.?$", v) for v in column.values)
        return Axis(c, scale, frozenset(kinds), stems, declared, unit, multiple, foreign)

    def _is_a_stopwatch(self, column: Column, name: Sequence[str]) -> bool:
        """Whether values such as 2:40 are lengths of time, though they would pass for a clock."""
        if not all(re.fullmatch(r"\d\d?:\d\d", value) for value in column.values):
            return False
        plain = [int(value[:-3]) * 60 + int(value[-2:]) for value in column.values]
        named = not _RUNNING_TIMES.isdisjoint(map(stem, name))
        return plain == list(column.scale.numbers) and (named or self._speaks_of_seconds)

    @cached_property
    def _speaks_of_seconds(self) -> bool:
        """Whether the remarks count seconds, and no column has them as its own."""
        units = self.context.lexicon.names.units.values()
        if any(unit and unit.family == "time" for unit in units):
            return False
        figures = (token.figure for tokens in self.context.sentences for token in tokens)
        return any(figure and figure.unit == UNITS["second"] for figure in figures)

    def positions(self, words: str) -> Axis:
        """What left, right and next to run along: the row, else a column of positions."""
        if None in self.all:
            return self.all[None]
        found = [axis for axis in self.all.values() if "position" in axis.kinds]
        if len(found) == 1 and found[0].step() == 1:
            return found[0]
        raise Misfit(f'"{words}" needs lines that stand in order; give the puzzle a [row]')

    def measure(self, axis: Axis, amount: Amount) -> tuple[Number, str | None] | None:
        """An amount on an axis's scale, with the unit that `num` needs. None if it cannot be."""
        number, unit, nouns = amount
        if axis.multiple > 1 and number * 100 >= axis.multiple:
            number = Fraction(number, axis.multiple)
        if not is_decimal(number):
            return None
        if not unit:
            counts_lines = any(noun.entry.base in lists.PLACES for noun in nouns[:1])
            if axis.column is None:
                fits = all(self.is_line(noun) for noun in nouns) and number.denominator == 1
            elif counts_lines and nouns[0].entry.stem not in axis.stems:
                # Room 304 may be next door to room 302.
                even = axis.step() == 1 or "rank" in axis.kinds or nouns[0].entry.base == "number"
                fits = not axis.kinds or (even and bool(axis.kinds & {"rank", "position", "level"}))
            else:
                fits = not axis.scale.unit
            return (whole(number), None) if fits else None
        if not _can_count(axis, unit):
            return None
        if axis.scale.kind == "date" and unit.family == "calendar":
            name = "month" if unit.name == "month" else "year"
            return whole(number * (unit.size // UNITS[name].size)), name
        own = axis.unit or self._unit_in_use(axis, unit)
        times = ratio(unit, own) if own else None
        return (whole(number * times), None) if times and is_decimal(number * times) else None

    def _unit_in_use(self, axis: Axis, unit: Unit) -> Unit | None:
        """The unit of a column of bare numbers."""
        if axis.column is None:
            return unit if stem(unit.name) in axis.stems else None
        used = self.context.units[axis.column]
        if len(used) == 1:
            return next(iter(used))
        if axis.foreign:
            return None
        kind = table.FAMILY_KINDS[unit.family]
        if "money" in axis.kinds and (kind == "money" or unit.name == "pound"):
            return UNITS["$"] if unit.size == 1 else unit
        if kind == "length" and axis.kinds & (table.LENGTHS | {"size"}):
            return unit
        if kind == "count" and "score" in axis.kinds:
            return unit
        return unit if axis.kinds & {kind, "count"} else None

    def is_line(self, noun: Token) -> bool:
        """Whether a noun counts lines of the row: houses, places, people."""
        entry = noun.entry
        return entry.stem in self.context.stems(None) or entry.base in lists.PLACES or entry.person

    def named_by(self, tokens: Tokens) -> list[Axis]:
        """The ordered columns that these words name."""
        stems = {token.entry.stem for token in tokens} - self.context.stems(None)
        axes = self.all.values() if stems else ()
        return [axis for axis in axes if axis.column is not None and axis.stems & stems]

    def suits_row(self, tokens: Tokens) -> bool:
        """Whether these verbs can speak of the row: one finishes third, but not in a street."""
        context = self.context
        verbs = [t.entry for t in tokens if t.entry.verb and t.entry.base not in _OWNING]
        verbs = [verb for verb in verbs if verb.stem not in context.stems(None)]
        if not verbs:
            return True
        timed = (axis.column for axis in self.all.values() if axis.kinds & {"moment", "year"})
        if any(context.usage[column][verb.stem] for column in timed for verb in verbs):
            return False
        return self.is_sequence or all(verb.stem in context.setting for verb in verbs)

    @cached_property
    def is_sequence(self) -> bool:
        """Whether the lines come one after another: places, speakers, anything "earlier"."""
        nouns = [look_up(word) for word in words_of(self.context.grid.noun)]
        row = self.context.grid.row
        declared = bool(row and _declared(row.lower, row.higher).keys() & _ORDERING)
        return declared or any(noun.person or noun.base in _SEQUENTIAL for noun in nouns)

    @cached_property
    def is_spatial(self) -> bool:
        """Whether the lines stand abreast, so that none is ahead of another."""
        return any(look_up(word).base in _SPATIAL for word in words_of(self.context.grid.noun))
