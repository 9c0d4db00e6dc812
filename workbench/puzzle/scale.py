"""A column's scale: the number that each of its values stands for."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from workbench.puzzle.cycles import order_of
from workbench.puzzle.figures import Figure, figure_at, is_decimal, pieces, whole
from workbench.puzzle.figures import Number as Number
from workbench.puzzle.respellings import respellings
from workbench.puzzle.units import LOCAL_SIZES, UNITS, Unit, ratio
from workbench.text import listed

Kind = Literal["time", "date", "month", "weekday", "ordinal", "number", "place"]

# The units that each kind can be counted in, its own first.
_COUNTED_IN = {
    "time": ("minute", "hour"),
    "date": ("day", "week", "month", "year"),
    "month": ("month", "year"),
    "weekday": ("day",),
}


@dataclass(frozen=True, slots=True)
class Scale:
    """One number a value. A reveal stores both fields, so `in_unit` may use nothing else.

    Dates count days as `date.toordinal` does; those with no year start in year 1, or in the
    first year that gives them their 29 February.
    """

    kind: Kind
    numbers: tuple[Number, ...]

    @property
    def unit(self) -> Unit | None:
        """What a clock or a calendar counts."""
        return UNITS[_COUNTED_IN[self.kind][0]] if self.kind in _COUNTED_IN else None

    def in_unit(self, unit: str | None) -> tuple[Number, ...]:
        """The numbers counted in another unit. Raises ValueError, naming the units that fit.

        Hours and weeks are exact; months and years are those of the calendar.
        """
        if unit is None:
            return self.numbers
        fitting = _COUNTED_IN.get(self.kind, ())
        name = UNITS[unit].name if unit in UNITS else unit
        if name not in fitting:
            cure = listed((f'"{other}"' for other in fitting), "or") or "no unit"
            raise ValueError(f'a {self.kind} scale cannot be counted in "{unit}"; it takes {cure}')
        if name == fitting[0]:
            return self.numbers
        if name in ("hour", "week"):
            return tuple(whole(Fraction(n, 60 if name == "hour" else 7)) for n in self.numbers)
        months = self.numbers if self.kind == "month" else tuple(map(_month_of, self.numbers))
        return months if name == "month" else tuple((month - 1) // 12 for month in months)


def _month_of(number: Number) -> int:
    if not 1 <= number <= date.max.toordinal():
        raise ValueError(f"{number} is not a day of the calendar")
    day = date.fromordinal(int(number))
    return (day.year - 1) * 12 + day.month


class Figures(NamedTuple):
    """Values that are all figures of one kind: "Room 4", "Room 7" are 4 and 7, with "room"."""

    figures: tuple[Figure, ...]  # amounts are all in one unit
    words: tuple[str, ...]


class LikelyScale(NamedTuple):
    """The scale that a list of values most likely has."""

    scale: Scale
    sure: bool = False  # but for the words, each value has one meaning and the list one order
    rival: Scale | None = None  # what else the values may well mean
    found: Figures | None = None


def scale_of(values: Sequence[str]) -> Scale:
    """The likeliest scale. `scale_guesses` asks about it where it is not certain."""
    return infer(tuple(values)).scale


def figures_of(values: tuple[str, ...]) -> Figures | None:
    """The figure in each value, if each has one and the same words stand around them.

    A remark may name a value by its figure and nothing is then asked, so dates that could be
    either way round have none.
    """
    scale, _, rival, found = infer(values)
    swapped = rival and rival.kind == scale.kind == "date" and respellings(values)
    return None if swapped else found


@lru_cache(maxsize=256)
def infer(values: tuple[str, ...]) -> LikelyScale:
    """The values as they are spelt or else as they are likely meant, or failing that as listed."""
    respelt = [found for other in respellings(values) if (found := _as_spelt(other))]
    if respelt:
        rivals = [other.scale for other in respelt[1:] if other.scale != respelt[0].scale]
        return respelt[0]._replace(sure=False, rival=rivals[0] if rivals else respelt[0].rival)
    places = tuple(range(1, len(values) + 1))
    as_listed = LikelyScale(Scale("place", places), rival=Scale("place", places[::-1]))
    return (_as_spelt(values) if values else None) or as_listed


def _as_spelt(values: Sequence[str]) -> LikelyScale | None:
    parsed = []
    for value in values:
        if not (each := _figure_in(value)):
            return None
        parsed.append(each)
    found = _alike(parsed)
    order = order_of(found.figures) if found else None
    if not found or not order or not _fit(order.numbers):
        return None
    kind, units = found.figures[0].kind, {figure.unit for figure, _ in parsed}
    marks = {word for _, rest in parsed for word in rest if not word[0].isalnum()} - {".", "#"}
    converted = len(units) > 1 and any(not unit or unit.name in LOCAL_SIZES for unit in units)
    rival = Scale(kind, tuple(order.rival)) if order.rival else None
    if not rival and kind in ("number", "ordinal") and (found.words or marks):
        rival = Scale(kind, tuple(-number for number in order.numbers))
    sure = order.forward and not marks and not converted
    return LikelyScale(Scale(kind, tuple(order.numbers)), sure, rival, found)


@lru_cache(maxsize=1 << 11)  # the puzzles of a set list the same values in other orders
def _figure_in(value: str) -> tuple[Figure, list[str]] | None:
    """The first figure in a value, and the pieces that are left over."""
    words = [piece.word for piece in pieces(value)]
    for at in range(len(words)):
        if found := figure_at(words, at):
            figure, rest = found[0], words[at + found[1] :]
            if figure.kind == "weekday" and any(word[0].isdigit() for word in rest):
                dated = _figure_in(" ".join(rest).lstrip(", "))  # "Monday 3 June"
                return dated if dated and dated[0].kind in ("date", "ordinal") else None
            if len(rest) == 2 and rest[0] in ("/", "per") and rest[1] in UNITS:
                rest = ["per", rest[1]]
            return figure, [*words[:at], *rest]
    return None


def _alike(parsed: Sequence[tuple[Figure, list[str]]]) -> Figures | None:
    """The figures, if they are of one kind, all differ, and have the same words around them."""
    figures = [figure for figure, _ in parsed]
    rests = [[word for word in rest if word[0].isalnum()] for _, rest in parsed]
    around = {tuple(word.removesuffix("s").removesuffix("e") for word in rest) for rest in rests}
    if len({figure.kind for figure in figures}) > 1 or len(around - {()}) > 1:
        return None
    alike = _in_one_unit(figures)
    if not alike or len({figure.number for figure in alike}) < len(figures):
        return None
    if len(around) > 1 and len({figure.unit is None for figure in figures}) > 1:
        return None  # "7 chains" is in no unit that "1 mile" converts to
    if len(around) > 1 and any(figure_at(rest, 0) for rest in rests if rest):
        return None  # "1 hour 30" is not 1
    if len(around) > 1 and figures[0].kind in ("month", "weekday"):
        return None  # "April", "June Smith" are people
    return Figures(tuple(alike), tuple(dict.fromkeys(word for rest in rests for word in rest)))


def _in_one_unit(figures: list[Figure]) -> list[Figure] | None:
    """The amounts in the smallest of their units, but money in its main one."""
    units = {figure.unit for figure in figures if figure.unit}
    if not units:
        return figures
    if len(units) > 1 and not all(figure.unit for figure in figures):
        return None
    money = any(unit.family == "money" for unit in units)
    common = (max if money else min)(units, key=lambda unit: (unit.size, unit.name))
    alike = []
    for figure in figures:
        times = ratio(figure.unit or common, common)
        if times is None:
            return None
        alike.append(Figure("number", whole(figure.number * times), common))
    return alike


def _fit(numbers: Sequence[Number]) -> bool:
    """Whether all can be written in 15 digits, to the same number of decimal places."""
    finest = max(number.denominator for number in numbers)
    return all(map(is_decimal, numbers)) and max(*numbers, *(-n for n in numbers)) * finest < 10**15
