"""The order of figures on a clock or a calendar, where a list may go round past the end."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from workbench.puzzle.figures import Figure, Number

_DAY = 24 * 60
_ROUGH_YEAR = 12 * 31
# Bare numbers may go round too: hours, days of a month, the last two digits of a year.
_BARE_CYCLES = {"number": (12, 24, 30, 31, 100), "ordinal": (28, 29, 30, 31)}


class Order(NamedTuple):
    numbers: Sequence[Number]
    forward: bool = True  # as listed, so that there is nothing to ask
    rival: Sequence[Number] = ()


def order_of(figures: Sequence[Figure]) -> Order | None:
    """A number for each figure, all being of one kind. None if they are no days of a calendar."""
    numbers = [figure.number for figure in figures]
    match figures[0].kind:
        case "time":
            return _times(figures)
        case "date":
            return _dates([int(number) for number in numbers])
        case "month" if max(numbers) <= 12:
            return _round(numbers, 12)
        case "month":
            return Order(numbers) if min(numbers) > 12 else None  # only some give a year
        case "weekday" if numbers[0] == 7 and numbers[1:] == sorted(numbers[1:]):
            return Order([0, *numbers[1:]])  # a week that starts on Sunday
        case "weekday":
            return _round(numbers, 7)
    if len(numbers) > 2 and _drops(numbers) == 1 and not figures[0].unit:
        for cycle in _BARE_CYCLES[figures[0].kind]:
            unwound = _unwound(numbers, cycle)
            if 0 <= min(numbers) <= max(numbers) <= cycle and evenly_spaced(unwound):
                return Order(unwound, False, numbers)
    return Order(numbers)


def _drops(numbers: Sequence[Number]) -> int:
    return sum(b < a for a, b in pairwise(numbers))


def _span(numbers: Sequence[Number]) -> Number:
    return max(numbers) - min(numbers)


def evenly_spaced(numbers: Iterable[Number]) -> bool:
    return len({b - a for a, b in pairwise(sorted(numbers))}) == 1


def _unwound(numbers: Sequence[Number], cycle: int) -> list[Number]:
    """November, December, January as 11, 12, 13."""
    unwound = list(numbers[:1])
    for number in numbers[1:]:
        unwound.append(unwound[-1] + ((number - unwound[-1]) % cycle or cycle))
    return unwound


def _tightest(numbers: Sequence[Number], cycle: int) -> list[Number]:
    """The numbers counted from after their widest gap: 1am, 11pm are two hours of one night."""
    _, dawn = max((b - a, a) for a, b in pairwise(sorted(numbers)))
    turned = [number + cycle * (number <= dawn) for number in numbers]
    return turned if _span(turned) < _span(numbers) else list(numbers)


def _round(numbers: Sequence[Number], cycle: int, laps: int = 1) -> Order:
    """As listed if that goes round once. March, January, February is only out of order."""
    if not _drops(numbers):
        return Order(numbers)
    listed, tightest = _unwound(numbers, cycle), _tightest(numbers, cycle)
    goes_round = _drops(numbers) == 1 and _span(listed) < cycle * laps
    if goes_round and (_span(listed) <= _span(numbers) or not evenly_spaced(numbers)):
        return Order(listed, False, numbers)
    close = _span(tightest) * 3 <= cycle or (evenly_spaced(tightest) and not evenly_spaced(numbers))
    if close and tightest != list(numbers):
        return Order(tightest, False, numbers)
    return Order(numbers, False, listed if _drops(numbers) == 1 else ())


def _times(figures: Sequence[Figure]) -> Order:
    numbers = [figure.number for figure in figures]
    known = [figure.number for figure in figures if not figure.either_half]
    if not known:
        return _round(numbers, _DAY // 2, laps=2)
    if not _drops(numbers) and all(b - a <= _DAY // 4 for a, b in pairwise(numbers)):
        return Order(numbers)
    # A time with no am or pm is in the half that brings it near the others.
    near = [
        n + _DAY // 2 if figure.either_half and min(known) - n > _DAY // 4 else n
        for figure, n in zip(figures, numbers, strict=True)
    ]
    if near == numbers or len(set(near)) < len(near):
        return _round(numbers, _DAY)
    return Order(_round(near, _DAY).numbers, False, numbers)


def _dates(dates: Sequence[int]) -> Order | None:
    parts = [(number // 10_000, number // 100 % 100, number % 100) for number in dates]

    def days(rough: Sequence[Number]) -> list[Number]:
        years = [int(number) // _ROUGH_YEAR for number in rough]
        first = 4 - years[dates.index(229)] % 4 if 229 in dates else 1
        dated = zip(years, parts, strict=True)
        return [date(first + year, month, day).toordinal() for year, (_, month, day) in dated]

    try:
        if any(year for year, _, _ in parts):
            return Order([date(*part).toordinal() for part in parts])
        order = _round([(month - 1) * 31 + day - 1 for _, month, day in parts], _ROUGH_YEAR)
        return Order(days(order.numbers), order.forward, order.rival and days(order.rival))
    except ValueError:
        return None
