"""Values whose spelling has two meanings, or needs a guess, spelt again so as to have one.

Whatever comes from here is put to the author, so its lists of words steer only the best guess.
"""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import pairwise

from workbench.puzzle.cycles import evenly_spaced
from workbench.puzzle.figures import DOT_OR_THOUSANDS, MONTHS, figure_at, pieces
from workbench.text import NUMBER_WORDS, fold

Values = Sequence[str]

_MONTH_NAMES = {number: name for name, number in MONTHS.items()}
_TURNS = (
    r"\b(?:below|under(?:ground|water)?|beneath|ago|before|b\.? ?c\b|behind|back|early|earlier"
    r"|short|less|fewer|off|down(?= ?$)|south|west|overdrawn|owed|in debt|loss)\b"
)
_BASEMENT = r"(?:sub-? ?)?(?:basement|cellar|lower ground|lg|b(?=-?\d|$))"
_NOUGHT = (
    r"(?:the |at |on )?(?:ground(?: floor| level)?|gf?|lobby|(?:even |level )?par|e|even|level"
    r"|scratch|free|none|nil|nought|nothing|no \w+|sea level|surface|freezing|today|time)"
)
_MAY_COUNT = rf"\d|\b(?:{'|'.join(NUMBER_WORDS)}|twenty|first|ground|{_BASEMENT})\b"
_ROMAN = r"\b(?=[MDCLXVI])M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})\b"
_NUMERALS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


def respellings(values: Values) -> list[Values]:
    """The ways to take the values, the likeliest first; none if their spelling leaves no doubt."""
    if others := _roman(values) or _millions(values):  # these two go by capitals
        return others
    folded = [fold(value) for value in values]
    if not _some(_MAY_COUNT, folded):
        return []
    return next(filter(None, (respell(folded) for respell in _RESPELLERS)), [])


def _each(pattern: str, values: Values) -> list[re.Match[str]]:
    """A match for every value, or none at all."""
    found = []
    for value in values:
        if not (match := re.fullmatch(pattern, value)):
            return []
        found.append(match)
    return found


def _some(pattern: str, values: Values) -> bool:
    return bool(re.search(pattern, "\n".join(values), re.MULTILINE))


def _replaced(pattern: str, by: str | Callable[[re.Match[str]], str], values: Values) -> Values:
    return [re.sub(pattern, by, value) for value in values]


def _numeric_dates(values: Values) -> list[Values]:
    """1/2/2024 has the day or the month first, and 1/2 may be a half."""
    if found := _each(r"(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?", values):
        if _each(r"\d{4}(-\d\d-\d\d|\.\d+)", values):
            return []
        return [[_date(match[3], match[2], match[1]) for match in found]]
    if found := _each(r"(\d\d?)/(\d{4})", values):
        return [[_date(None, match[1], match[2]) for match in found]]
    found = _each(r"(\d\d?)([-/.])(\d\d?)(?:(?<=\d)\2(\d\d|\d{4}))?", values)
    if not found or not all(match[4] or match[2] == "/" for match in found):
        return []
    ways: list[Values] = [[_date(m[d], m[4 - d], m[4]) for m in found] for d in (1, 3)]
    day_first, month_first = ([(m[4], int(m[4 - d]), int(m[d])) for m in found] for d in (1, 3))
    if not found[0][4] or all(match[4] for match in found):
        in_order = month_first == sorted(month_first) and day_first != sorted(day_first)
        ways = ways[::-1] if in_order else ways
    if found[0][4]:
        return ways
    parts = all(m[3] in ("2", "4", "8", "10", "16") and int(m[1]) < int(m[3]) for m in found)
    return [values, *ways] if parts else [*ways, values]


def _date(day: str | None, month: str, year: str | None) -> str:
    if int(month) not in _MONTH_NAMES or int(day or 1) not in range(1, 32):
        return ""
    return f"{day or ''} {_MONTH_NAMES[int(month)]} {_full_year(year) if year else ''}"


def _full_year(year: str) -> str:
    return year if len(year) == 4 else ("20" if int(year) < 50 else "19") + year


def _clock_without_colon(values: Values) -> list[Values]:
    """0930, 9.30 and 9h30 may be times of day."""
    found = _each(r"([01]?\d|2[0-4])(\.| ?h ?|)([0-5]\d|(?<=h))(?: ?(?:h|hrs|hours|uhr))?", values)
    if not found or not any(match[3] for match in found):
        return []
    times = [f"{match[1]}:{match[3] or '00'}" for match in found]
    if any("h" in match[2] for match in found) or _some(r"^0\d\.?\d\d|uhr$", values):
        return [times, values]
    hours, minutes = ({match[part] for match in found} for part in (1, 3))
    if len(hours) == 1 or len(minutes) == 1 or any(int(minute) % 5 for minute in minutes):
        return []
    by_clock = evenly_spaced(int(m[1]) * 60 + int(m[3]) for m in found) and len(found) > 2
    dotted = all(match[2] for match in found)
    if by_clock or (dotted and minutes <= {"00", "15", "30", "45"}):
        return [times, values]
    return [values, times] if dotted else []


def _spoken_times(values: Values) -> list[Values]:
    """Here "5 to 9" may be a range, and "half nine" is 9:30 in Britain but 8:30 in Germany."""
    if _some(r"^half \w+$", values):
        hour = r"^(?=\w+$)(?!noon|mid)(\w+)"
        ways = (_replaced(r"^half (?=\w+$)", f"half {side} ", values) for side in ("past", "to"))
        return [_replaced(hour, r"\1 o'clock", way) for way in ways]

    def spelt(match: re.Match[str]) -> str:
        minutes, hour = _number_in(match[1]), _number_in(match[3])
        if minutes not in range(1, 31) or hour not in range(1, 13):
            return match[0]
        minute = 60 - int(minutes) if match[2] in ("to", "till") else minutes
        return f"{(hour - 2) % 12 + 1 if match[2] in ('to', 'till') else hour}:{minute:02}"

    times = _replaced(r"^([\w -]+?) (?:minutes )?(to|till|after) (\w+)$", spelt, values)
    hours = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    times = _replaced(rf"^(?:{hours}) (?:fifteen|thirty|forty.five)$", r"\g<0> am", times)
    return [times] if times != values else []


def _number_in(text: str) -> int:
    words = [piece.word for piece in pieces(text)]
    found = figure_at(words, 0) if words else None
    return int(found[0].number) if found and found[1] == len(words) else 0


def _stopwatch(values: Values) -> list[Values]:
    """1:02:03, 31:07 and 2:40.5 are no times of day."""
    found = _each(r"(?:(\d\d?):)?(\d{1,3}):([0-5]\d)(\.\d{1,3})?", values)
    if not any(match[1] or match[4] or int(match[2]) > 24 for match in found):
        return []
    seconds = ((int(m[1] or 0) * 3600 + int(m[2]) * 60 + int(m[3]), m[4] or ".") for m in found)
    return [[f"{count}{part:0<5} seconds" for count, part in seconds]]


def _separators(values: Values) -> list[Values]:
    """1.000 is one or a thousand, and so is 1,000 beside 0,75."""
    dotted = rf"(?<![\d.,]){DOT_OR_THOUSANDS}(?![.,]?\d)"
    if _some(dotted, values):
        thousands = _replaced(dotted, lambda match: match[0].replace(".", ""), values)
        decimals = _replaced(dotted, r"\g<0>0", values)
        fractional = _some(r"\.\d", thousands) and not _some(r"\.\d{3}[.,]\d", thousands)
        large = _some(r"[$£€¥₹]|(?<![\d.])\d{3}(?![\d.])|\.000", values)
        return [thousands, decimals] if large and not fractional else [decimals, thousands]
    grouped = r"(?<![\d,])([1-9]\d{0,2}),(\d{3})(?![\d,.])"
    if _some(grouped, values) and _some(r"(?<![\d,])(?:\d+,\d\d?|0,\d+)(?![\d,])", values):
        return [_replaced(grouped, r"\1.\g<2>0", values), values]
    return []


def _short_units(values: Values) -> list[Values]:
    """Marks and letters that say less than they seem to: '98, 2' beside 10", 1m beside 500k."""
    if _some(year := r"(?<![\d'])'(\d\d)$", values):
        return [_replaced(year, lambda match: _full_year(match[1]), values)]
    if _some(r"\d'$", values) and _some(r"\d(\"|'')$|'\d", values):
        return [_replaced(r"^([\d.]+)(\"|'')$", r"\1 inch", _replaced(r"(?<=\d)'$", " ft", values))]
    if _some(r"^[\d.]+ ?k$", values) and _some(r"^[\d.]+ ?m$", values):
        return [_replaced("m$", " million", values)]
    fahrenheit = r"(-?\d+) ?(?:°|degrees?) ?f\w*$"
    if _some(fahrenheit, values) and _some(r"(°|degrees?) ?c\w*$", values):
        celsius = _replaced(fahrenheit, lambda m: f"{(int(m[1]) - 32) * 5 / 9:.1f}°c", values)
        return [celsius]
    return []


def _signed(values: Values) -> list[Values]:
    """Words that count from a nought: under par, days ago, basement and ground floor."""
    noughts = [value for value in values if re.fullmatch(_NOUGHT, value)]
    turned = [_is_turned(value) for value in values]
    if not (noughts or any(turned)) or len(noughts) > 1:
        return []
    if all(value.endswith("down") for value in values):  # a crossword's, more likely than not
        return []
    amounts = [_amount_in(value) for value in values]
    units = [unit for _, unit in amounts if unit]
    spelt, whole = [], True
    for value, is_turned, (number, unit) in zip(values, turned, amounts, strict=True):
        if value in noughts:
            number = Fraction(0)
        elif number is None and re.fullmatch(_BASEMENT + "( floor| level)?", value):
            number = Fraction(1 + value.startswith("sub"))
        elif number is None:
            return []
        whole &= not is_turned or number < 0
        size = f"{float(abs(number)):.6f} {unit or (units[0] if units else '')}"
        spelt.append(("-" * (is_turned or number < 0) + size, size))
    if whole and not noughts and not _some(r"\d ?(ad|ce)$", values):
        return []  # "5 below zero" is a figure as it stands
    signed, sizes = zip(*spelt, strict=True)
    return [signed, sizes]


def _is_turned(value: str) -> bool:
    """Whether it has a word that turns it round; but "under 10" is no less than nothing."""
    turn = re.search(_TURNS, value)
    return bool((turn and turn.start()) or re.match(rf"{_BASEMENT}(?![a-z])|\(\W?\d.*\)$", value))


def _amount_in(value: str) -> tuple[Fraction | None, str]:
    words = [piece.word for piece in pieces(value)]
    for at in range(len(words)):
        if (found := figure_at(words, at)) and found[0].kind in ("number", "ordinal"):
            unit = found[0].unit
            return Fraction(found[0].number), unit.name if unit else ""
    return None, ""


def _roman(values: Values) -> list[Values]:
    """I, V and X may be only letters, and C, D, L and M alone most likely are."""
    if not _some("[IVX]", values) or not all(re.search(_ROMAN, value) for value in values):
        return []

    def spelt(match: re.Match[str]) -> str:
        worths = pairwise([*(_NUMERALS[letter] for letter in match[0]), 0])
        return str(sum(-worth if worth < after else worth for worth, after in worths) or "")

    return [_replaced(_ROMAN, spelt, values)]


def _millions(values: Values) -> list[Values]:
    """2M is more likely millions than metres."""
    capital = r"^([\d.]+) ?M$"
    return [_replaced(capital, r"\1 million", values), values] if _some(capital, values) else []


_RESPELLERS = (
    _numeric_dates,
    _clock_without_colon,
    _spoken_times,
    _stopwatch,
    _separators,
    _short_units,
    _signed,
)
