"""Numbers, ordinals, times and dates as people spell them, in a value or in a remark.

Only spellings with one meaning are figures. "1.000" and "5 to 9" are left to `respellings`.
"""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from workbench.puzzle.units import UNITS, Unit, ratio
from workbench.text import fold, straighten

Number = int | Fraction
FigureKind = Literal["time", "date", "month", "weekday", "ordinal", "number"]


class Figure(NamedTuple):
    """A time counts minutes, a date is the digits yyyymmdd, and a month is 12 * year + month.

    A date or a month with no year has the year 0.
    """

    kind: FigureKind
    number: Number
    unit: Unit | None = None
    either_half: bool = False  # a time with no am or pm


class Piece(NamedTuple):
    """A word, a run of digits or a sign, folded, and where it stands in its text."""

    word: str
    start: int
    end: int


def _numbered(words: str, first: int = 1, step: int = 1) -> dict[str, int]:
    return {w: first + n * step for n, group in enumerate(words.split()) for w in group.split("/")}


MONTHS = _numbered(
    "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug "
    "september/sep/sept october/oct november/nov december/dec"
)
WEEKDAYS = _numbered(
    "monday/mon/mondays tuesday/tue/tues/tuesdays wednesday/wed/weds/wednesdays "
    "thursday/thu/thur/thurs/thursdays friday/fri/fridays saturday/sat/saturdays sunday/sun/sundays"
)
_CARDINALS = _numbered(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
    first=0,
) | _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_ORDINALS = _numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
) | {"thirtieth": 30}
_PARTS = {word: n for word, n in _ORDINALS.items() if n > 2} | {
    "half": 2, "quarter": 4, "hundredth": 100, "thousandth": 1000,
}  # fmt: skip
MULTIPLES = {
    "dozen": 12, "hundred": 100, "thousand": 10**3, "lakh": 10**5, "lakhs": 10**5,
    "million": 10**6, "crore": 10**7, "crores": 10**7, "billion": 10**9, "trillion": 10**12,
}  # fmt: skip
_SHORT_MULTIPLES = {"k": 1000, "mn": 10**6, "bn": 10**9}
_MONEY_MULTIPLES = _SHORT_MULTIPLES | {"m": 10**6, "b": 10**9, "grand": 1000}
_SIGNS = {"-": -1, "minus": -1, "negative": -1, "+": 1}
_ERAS = {"bc": -1, "bce": -1, "ad": 1, "ce": 1}
_NOON = {"noon": 720, "midday": 720, "midnight": 0}
_CURRENCIES = frozenset("$£€¥₹₩₽₺₦₱₪")
_OPENERS = frozenset(
    [*MONTHS, *WEEKDAYS, *_CARDINALS, *_ORDINALS, *_NOON, *_CURRENCIES, *_SIGNS]
) | {"a", "half", "quarter"}
_VULGAR = {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅛": "1/8", "⅜": "3/8", "⅝": "5/8", "⅞": "7/8"}

_LETTERS = r"[^\W\d_½¼¾⅛⅜⅝⅞]+"
_GROUPED = (
    r"[1-9][0-9]*(?:(?:,[0-9]{2})*(?:,[0-9]{3})+)(?:\.[0-9]+)?"  # 1,000.5 and 1,00,000
    r"|[1-9][0-9]{0,2}(?:[ \u00a0\u2009\u202f'_][0-9]{3})+(?:[.,][0-9]{1,2})?"  # 1 000,5
    r"|[1-9][0-9]{0,2}(?:(?:\.[0-9]{3})+,[0-9]{1,2}|(?:\.[0-9]{3}){2,})"  # 1.000,5 and 1.000.000
)
_DECIMAL_COMMA = r"[0-9]+,[0-9]{1,2}|0,[0-9]+"
DOT_OR_THOUSANDS = r"[1-9][0-9]{0,2}\.[0-9]{3}"
_PIECE = re.compile(
    rf"{_LETTERS}(?:'(?![sS]\b){_LETTERS})*"
    r"|(?<=[^\s\"])'[sS]\b|(?<=[sS])'(?!\w)"  # possessives
    r"|(?=[0-9])(?:[0-9]{1,2}(?::[0-9]{2})+|[0-9]{4}-[0-9]{2}-[0-9]{2}"
    rf"|(?:{_GROUPED})(?![0-9])|(?<![0-9],)(?:{_DECIMAL_COMMA})(?!,?[0-9])|[0-9]+(?:[./][0-9]+)*)"
    r"|(?<![\w.])\.[0-9]+"
    r"|(?<=[0-9])'(?= ?[0-9])"  # feet, before inches
    r"|(?<![\w%'])-|-(?![\w$£€])"  # a hyphen that joins two words is only a space
    r"|[^\s\-'\"`*_«»]"
)
_DIGITS = re.compile(r"[0-9]{1,15}(?:\.[0-9]{1,15}|/[1-9][0-9]{0,3})?|\.[0-9]{1,15}")


def pieces(text: str) -> list[Piece]:
    """The words of a text. Quotes, joining hyphens, case and accents are left out."""
    if text.isascii():
        return [Piece(m[0], *m.span()) for m in _PIECE.finditer(text.lower())]
    found = _PIECE.finditer(straighten(text))
    return [Piece(_VULGAR.get(m[0]) or fold(m[0]) or m[0], *m.span()) for m in found]


def whole(number: Number) -> Number:
    """An int where the number is whole."""
    return number.numerator if number.denominator == 1 else number


def is_decimal(number: Number) -> bool:
    """Whether the number can be written out in 15 digits."""
    places = next((n for n in range(16) if 10**n % number.denominator == 0), None)
    return places is not None and abs(number) * 10**places < 10**15


def figure_at(words: Sequence[str], at: int) -> tuple[Figure, int] | None:
    """The figure that starts at a word, and how many words it takes."""
    if words[at] not in _OPENERS and not words[at][-1].isdigit():
        return None
    ahead = [*words[at : at + 20], *[""] * 8]
    if ahead[0] == "a" and ahead[1] not in _PARTS and ahead[1] not in MULTIPLES:
        return None
    for read in (_time_in_words, _time, _date, _ordinal, _amount):
        if found := read(ahead):
            return found
    return None


def _time_in_words(words: list[str]) -> tuple[Figure, int] | None:
    """As in "quarter to nine", "half past 9", "ten minutes past nine"."""
    at = int(words[0] == "a")
    if words[at] in ("quarter", "half"):
        minutes, at, sides = 60 // _PARTS[words[at]], at + 1, {"past": 1, "to": -1}
    elif (found := _below_a_thousand(words, 0)) and found[0] in range(1, 60):
        (minutes, at), sides = (int(found[0]), found[1]), {"past": 1}  # "5 to 9" may be a range
        at += UNITS.get(words[at]) == UNITS["minute"]
    else:
        return None
    if words[at] not in sides:
        return None
    hour = _time(words[at + 1 :])
    if not hour and (hour := _time([words[at + 1], "o'clock", *[""] * 4])):
        hour = hour[0], 1
    if not hour or hour[0].number % 60:
        return None
    number = (hour[0].number + sides[words[at]] * minutes) % (24 * 60)
    number += 720 * (hour[0].either_half and number < 60)  # a quarter to one is 12:45
    return hour[0]._replace(number=number), at + 1 + hour[1]


def _time(words: list[str]) -> tuple[Figure, int] | None:
    first = words[0]
    if first in _NOON:
        return Figure("time", _NOON[first]), 1
    if clock := re.fullmatch(r"([0-9]{1,2})(?:[:.]([0-5][0-9]))?", first):
        hour, minute = int(clock[1]), int(clock[2] or 0)
    elif 1 <= _CARDINALS.get(first, 0) <= 12:
        hour, minute = _CARDINALS[first], 0
    else:
        return None
    length = 1 + (words[1] == "o'clock")
    if first.isalpha() and (spoken := _below_a_thousand(words, 1)) and 10 <= spoken[0] < 60:
        minute, length = int(spoken[0]), spoken[1]  # "nine thirty", which needs its am or pm
    if hour == 12 and words[length] in _NOON:
        return Figure("time", _NOON[words[length]] + minute), length + 1
    for extra in (1, 2, 3):  # "pm", "p m" or "p.m"
        half = "".join(words[length : length + extra]).replace(".", "")
        if half in ("am", "pm") and 1 <= hour <= 12:
            return Figure("time", hour % 12 * 60 + minute + 720 * (half == "pm")), length + extra
    if (":" in first or words[1] == "o'clock") and hour <= 24:
        either_half = 1 <= hour <= 12 and first[0] != "0"
        return Figure("time", hour * 60 + minute, either_half=either_half), length
    return None


def _day(words: list[str]) -> tuple[int, int] | None:
    if found := _ordinal(words):
        day, length = int(found[0].number), found[1]
    elif re.fullmatch("[0-9]{1,2}", words[0]) and words[1] not in UNITS:
        day, length = int(words[0]), 1
    else:
        return None
    return (day, length) if 1 <= day <= 31 else None


def _date(words: list[str]) -> tuple[Figure, int] | None:
    if words[0] in WEEKDAYS:
        return Figure("weekday", WEEKDAYS[words[0]]), 1
    if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", words[0]):
        return Figure("date", int(words[0].replace("-", ""))), 1
    if words[0] in MONTHS:
        month = MONTHS[words[0]]
        skip = 1 + (words[1] == "the" or (words[1] == "." and len(words[0]) <= 4))
        day, length = _day(words[skip:]) or (0, 1 - skip)
        length += skip
    elif found := _day(words):
        day, length = found[0], found[1] + (words[found[1]] == "of")
        if words[length] not in MONTHS or words[length + 1] in ("be", "have", "not"):
            return None
        month, length = MONTHS[words[length]], length + 1
    else:
        return None
    year, comma = 0, bool(day) and words[length] == ","
    if re.fullmatch("[12][0-9]{3}", words[length + comma]):
        year, length = int(words[length + comma]), length + comma + 1
    if day:
        return Figure("date", year * 10_000 + month * 100 + day), length
    return Figure("month", year * 12 + month), length


def _ordinal(words: list[str]) -> tuple[Figure, int] | None:
    if words[0] in _ORDINALS:
        return Figure("ordinal", _ORDINALS[words[0]]), 1
    if words[1] in ("st", "nd", "rd", "th") and re.fullmatch("[0-9]{1,9}", words[0]):
        return Figure("ordinal", int(words[0])), 2
    if _CARDINALS.get(words[0], 0) >= 20 and _ORDINALS.get(words[1], 10) < 10:
        return Figure("ordinal", _CARDINALS[words[0]] + _ORDINALS[words[1]]), 2
    return None


def _digits(word: str) -> Number | None:
    if word.isascii() and word.isdigit():
        return int(word) if len(word) <= 15 else None
    if not word[-1:].isdigit() or re.fullmatch(DOT_OR_THOUSANDS, word):
        return None
    if word.startswith("0,") or re.search(",[0-9]{1,2}$", word):
        word = word.replace(".", "").replace(",", ".")
    elif re.fullmatch(_GROUPED, word) and word.count(".") > 1:
        word = word.replace(".", "")
    word = re.sub("[, '_]", "", word)
    return whole(Fraction(word)) if _DIGITS.fullmatch(word) else None


def _below_a_thousand(words: list[str], at: int) -> tuple[Number, int] | None:
    """A number in words, or any in digits, and where it ends."""
    number = _digits(words[at])
    if number is not None:
        part = _digits(words[at + 1]) if "/" in words[at + 1] else None
        return (number + part, at + 2) if part and part < 1 else (number, at + 1)
    if words[at] not in _CARDINALS:
        return None
    number, at = _CARDINALS[words[at]], at + 1
    if words[at] == "hundred":
        number, at = number * 100, at + 1
        skip = words[at] == "and"
        if words[at + skip] not in _CARDINALS:
            return number, at
        number, at = number + _CARDINALS[words[at + skip]], at + skip + 1
    if number % 100 >= 20 and number % 10 == 0 and 0 < _CARDINALS.get(words[at], 0) < 10:
        number, at = number + _CARDINALS[words[at]], at + 1
    return number, at


def _fraction(words: list[str], at: int) -> tuple[Number, int] | None:
    """As in "2 tenths", "a quarter of an", "half a"; but not "the one third in line"."""
    if words[at] == "half" and words[at + 1] in ("a", "an"):
        return Fraction(1, 2), at + 2
    if words[at] == "half":
        return (Fraction(1, 2), at + 1) if words[at + 1] in UNITS else None
    count, at = (1, at + 1) if words[at] == "a" else _below_a_thousand(words, at) or (0, at)
    part = words[at] if count == 1 else words[at][:-1] if words[at].endswith("s") else ""
    if not count or part not in _PARTS:
        return None
    if words[at + 1] == "of" and words[at + 2] in ("a", "an"):
        return Fraction(count, _PARTS[part]), at + 3
    alone = not words[at + 1]
    is_fraction = part != "quarter" and (alone or count > 1 or words[at - 1] == "1")  # not coins
    return (Fraction(count, _PARTS[part]), at + 1) if is_fraction else None


def _cardinal(words: list[str], at: int, short: Mapping[str, int]) -> tuple[Number, int] | None:
    """A number with its fraction and its multiples, and where it ends."""
    if words[at] == "a" and words[at + 1] in MULTIPLES:
        words = [*words[:at], "one", *words[at + 1 :]]
    found = _fraction(words, at) or _below_a_thousand(words, at)
    if not found:
        return None
    in_words, (number, at) = words[at].isalpha(), found
    if words[at] == "and" and words[at + 1] == "a" and words[at + 2] in ("half", "quarter"):
        number, at = number + Fraction(1, _PARTS[words[at + 2]]), at + 3
    if words[at] in short:
        return number * short[words[at]], at + 1
    times = 1
    while MULTIPLES.get(words[at], 0) > times:  # "2 hundred thousand"
        times = MULTIPLES[words[at]]
        number, at = number * times, at + 1
    after = at + (words[at] == "and")
    if in_words and times > 100 and words[after] in _CARDINALS:  # "two thousand and five"
        rest = _cardinal(words, after, {})
        if rest and rest[0] < times:
            return number + rest[0], rest[1]
    return number, at


def _unit(words: list[str], at: int) -> tuple[Unit | None, int]:
    for length in (3, 2, 1):
        spelt = " ".join("per" if word == "/" else word for word in words[at : at + length])
        if spelt in UNITS:
            return UNITS[spelt], at + length
    return (UNITS["foot"], at + 1) if words[at] == "'" else (None, at)


def _amount(words: list[str]) -> tuple[Figure, int] | None:
    sign, at = _SIGNS.get(words[0], 1), int(words[0] in _SIGNS)
    currency = UNITS[words[at]] if words[at] in _CURRENCIES else None
    if currency and words[1] == "-":
        sign, at = -1, 1
    found = _cardinal(
        words, at + bool(currency), _MONEY_MULTIPLES if currency else _SHORT_MULTIPLES
    )
    if not found:
        return None
    number, at = found
    unit, end = _unit(words, at)
    if currency and unit != currency:
        unit, end = currency, at
    if unit and (smaller := _remainder(words, end, unit)):
        number, unit, end = number * smaller[0] + smaller[1], smaller[2], smaller[3]
    if words[end] in _ERAS:
        sign, end = _ERAS[words[end]], end + 1
    elif words[end] in ("below", "above") and words[end + 1] == "zero":
        sign, end = -1 if words[end] == "below" else sign, end + 2
    return Figure("number", whole(sign * number), unit), end


def _remainder(words: list[str], at: int, unit: Unit) -> tuple[Number, Number, Unit, int] | None:
    """The "30 minutes" of "1 hour 30 minutes": the ratio, the number, its unit and its end."""
    found = _below_a_thousand(words, at + (words[at] == "and"))
    if not found:
        return None
    smaller, end = _unit(words, found[1])
    if unit.name == "foot" and smaller is None and words[at][:1].isdigit():
        smaller, end = UNITS["inch"], end + (words[end] == "in")
    times = smaller and ratio(unit, smaller)
    if smaller and times and times > 1 and found[0] < times:
        return times, found[0], smaller, end
    return None
