"""A column's scale: the number that each of its values stands for."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from workbench.puzzle.figures import Figure, figure_at, is_decimal, pieces, whole
from workbench.puzzle.figures import Number as Number
from workbench.puzzle.units import UNITS, Unit, ratio
from workbench.text import listed

Kind = Literal["time", "date", "month", "weekday", "ordinal", "number", "place"]

_DAY = 24 * 60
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


@lru_cache(maxsize=256)
def figures_of(values: tuple[str, ...]) -> Figures | None:
    """The figure in each value, if each has one and the same words stand around them."""
    figures: list[Figure] = []
    around: set[tuple[str, ...]] = set()
    words: list[str] = []
    for value in values:
        found = _figure_in(value)
        if not found or (figures and found[0].kind != figures[0].kind):
            return None
        figures.append(found[0])
        around.add(tuple(word.removesuffix("s").removesuffix("e") for word in found[1]))
        words += found[1]
    alike = _in_one_unit(figures)
    if len(around - {()}) > 1 or not alike or len({f.number for f in alike}) < len(values):
        return None
    if words and len({figure.unit is None for figure in figures}) > 1 and () in around:
        return None  # "7 chains" is in no unit that "1 mile" converts to
    if () in around and len(around) > 1 and figures[0].kind in ("month", "weekday"):
        return None  # "April", "June Smith" are people
    return Figures(tuple(alike), tuple(dict.fromkeys(words)))


def _figure_in(value: str) -> tuple[Figure, list[str]] | None:
    words = [piece.word for piece in pieces(value)]
    for at in range(len(words)):
        if found := figure_at(words, at):
            figure, rest = found[0], words[at + found[1] :]
            if figure.kind == "weekday" and any(word[0].isdigit() for word in rest):
                return _figure_in(" ".join(rest))  # "Monday 3 June" is a date
            return figure, [word for word in (*words[:at], *rest) if word[0].isalnum()]
    return None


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


def scale_of(values: Sequence[str]) -> Scale:
    """The first scale that fits every value."""
    found = figures_of(tuple(values)) if values else None
    numbers = _numbers(found.figures) if found else None
    if found and numbers and _fit(numbers):
        return Scale(found.figures[0].kind, tuple(numbers))
    return Scale("place", tuple(range(1, len(values) + 1)))


def _fit(numbers: Sequence[Number]) -> bool:
    """Whether all can be written in 15 digits, to the same number of decimal places."""
    finest = max(number.denominator for number in numbers)
    return all(map(is_decimal, numbers)) and max(*numbers, *(-n for n in numbers)) * finest < 10**15


def _numbers(figures: Sequence[Figure]) -> Sequence[Number] | None:
    numbers = [figure.number for figure in figures]
    match figures[0].kind:
        case "time":
            return _minutes(figures)
        case "date":
            return _days([int(number) for number in numbers])
        case "month" if max(numbers) <= 12:
            return _unwound(numbers, 12)
        case "month" if min(numbers) <= 12:
            return None  # only some give a year
        case "weekday" if numbers[0] == 7 and numbers[1:] == sorted(numbers[1:]):
            return [0, *numbers[1:]]  # a week that starts on Sunday
        case "weekday":
            return _unwound(numbers, 7)
    return numbers


def _unwound(numbers: list[Number], cycle: int) -> list[Number]:
    """November, December, January as 11, 12, 13.

    A list wraps if it runs in order once round, and lies no wider for it: March, January,
    February is only out of order.
    """
    drops = [n for n, (a, b) in enumerate(pairwise(numbers), 1) if b < a]
    if len(drops) != 1 or numbers[-1] > numbers[0]:
        return numbers
    wrapped = numbers[: drops[0]] + [number + cycle for number in numbers[drops[0] :]]
    return wrapped if wrapped[-1] - wrapped[0] <= max(numbers) - min(numbers) else numbers


def _minutes(figures: Sequence[Figure]) -> list[Number]:
    numbers = [figure.number for figure in figures]
    if all(figure.either_half for figure in figures):
        return _unwound(numbers, _DAY // 2)
    if numbers == sorted(numbers):
        return numbers
    # In whatever order they are listed, 11pm and 1am are two hours of one night.
    gap, dawn = max((b - a, a) for a, b in pairwise(sorted(numbers)))
    if gap >= _DAY * 2 // 3:
        return [number + _DAY * (number <= dawn) for number in numbers]
    return _unwound(numbers, _DAY)


def _days(dates: list[int]) -> list[Number] | None:
    parts = [(number // 10_000, number // 100 % 100, number % 100) for number in dates]
    if not any(year for year, _, _ in parts):
        rough = _unwound([month * 31 + day for _, month, day in parts], 12 * 31)
        later = [number > 13 * 31 for number in rough]
        first = 4 - later[dates.index(229)] if 229 in dates else 1
        parts = [(first + wrapped, m, d) for wrapped, (_, m, d) in zip(later, parts, strict=True)]
    try:
        return [date(*part).toordinal() for part in parts]
    except ValueError:
        return None
