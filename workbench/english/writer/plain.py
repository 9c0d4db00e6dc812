"""Phrases that are right for any grid, used where neither an author nor a theme gives better."""

import re
from fractions import Fraction

from workbench.english.comparatives import CUES, PREPOSITIONAL, VAGUE
from workbench.english.vocabulary import uninflected
from workbench.english.wordlists import PLACES, words
from workbench.english.writer.voice import Order, Phrasing
from workbench.puzzle import Column, Grid, Row
from workbench.text import fold, indefinite, plural

_UNITS = {"time": "minute", "date": "day", "month": "month", "weekday": "day"}
_PREPOSITIONS = PREPOSITIONAL - {"ahead"} | {"beneath"}
_MEASURES = words(" ".join(CUES.values())) - {"point", "goal", "mark"} | PLACES
_LEVELS = words(CUES["level"])
_RANKS = words(CUES["rank"]) | {"order", "position"}
_DURATIONS = words("second minute hour day week month year")
_NUMBERED = words(CUES["position"]) - {"number"} | _LEVELS  # a higher shelf may be shelf 1


def topic(column: Column) -> str:
    """What one value of the column is: 'price' for a column named 'Prices'."""
    first, _, last = _heading(column).replace("s' ", "'s ").rpartition(" ")
    return f"{first} {uninflected(last)}".strip()


def _heading(column: Column) -> str:
    """The column's name as it stands within a sentence."""
    said = column.name.replace("_", " ").split()
    return " ".join(word.lower() if word.istitle() and word[1:] else word for word in said)


def plain_name(column: Column, noun: str) -> str:
    if _counts(column):
        return f"the {noun} with {{}} {_heading(column)}"
    return f"the {noun} whose {topic(column)} is {{}}"


def _counts(column: Column) -> bool:
    """Whether the column is named for what it counts, as "votes" is and "scores" is not."""
    measure = fold(topic(column)).rpartition(" ")[2] in _MEASURES
    bare = all(value.replace(",", "").isdigit() for value in column.values)
    return bare and topic(column) != _heading(column) and not measure


def plain_phrasing(grid: Grid, column: Column, noun: str) -> Phrasing:
    return Phrasing((plain_name(column, noun),), order=_declared(grid, column))


def column_order(grid: Grid, column: Column, unit: str | None = None) -> Order:
    """A comparison that names its column."""
    kind, what = column.scale.kind, topic(column)
    if kind == "place":
        among = f"in the list of {plural(what)} than"
        return Order((f"comes {{}} earlier {among}",), (f"comes {{}} later {among}",), "place")
    if _counts(column):
        things = _heading(column)
        return Order((f"has {{}} fewer {things} than",), (f"has {{}} more {things} than",))
    unit = unit or unit_of(column)
    others = [other for other in grid.columns if other is not column]
    if kind == "ordinal":
        rivals = bool(grid.row) or any(other.scale.kind == kind for other in others)
    else:
        rivals = any(map(_is_of_time, others))
    if what == "age" and not rivals:
        return Order(("is {} younger than",), ("is {} older than",), unit)
    if kind == "number" and what in _NUMBERED:
        what += " number"
    some = (lambda words: words) if what.endswith(("money", "cash")) else indefinite
    evident = (
        unit == what or (kind == "ordinal" and what in _RANKS)
    ) and not rivals  # the unit names the column
    gap = "is {}" if evident else f"has {some(what)} {{}}"
    less, more = (
        (f"has {some(word)} {what} than", f"{gap} {word} than") for word in _senses(column, unit)
    )
    return Order(less, more, unit)


def _is_of_time(column: Column) -> bool:
    return column.scale.kind in _UNITS or unit_of(column) == "year"


def _senses(column: Column, unit: str) -> tuple[str, str]:
    what = topic(column)
    if what in _LEVELS:
        return "lower", "higher"
    if column.scale.kind in (*_UNITS, "ordinal") or what in (*_DURATIONS, "vintage"):
        return "earlier", "later"
    if (unit in _DURATIONS and what != "age") or what in (
        "distance",
        "duration",
        "length",
        "wingspan",
    ):
        return "shorter", "longer"
    return "lower", "greater" if what == "height" else "higher"


def row_order(grid: Grid, leftwards: bool = True) -> Order:
    """A comparison of lines, in the row's own words where it has any."""
    row = grid.row
    if row is None:
        among = f"in the list of {plural(topic(grid.columns[0]))} than"
        return Order((f"comes {{}} earlier {among}",), (f"comes {{}} later {among}",), "place")
    less, more = (tuple(map(_comparing, given[:1])) for given in (row.lower, row.higher))
    if less or more:
        return Order(less, more, "number" if (less + more)[0].endswith("than") else "place")
    if leftwards:
        return Order(("is {} to the left of",), ("is {} to the right of",), "place")
    return Order(("is {} before",), ("is {} after",), "place")


def unit_of(column: Column) -> str:
    """What the column's numbers count, as far as its values show it."""
    kind = column.scale.kind
    if kind == "ordinal" and topic(column) in _LEVELS | {"period", "round"}:
        return topic(column)
    if kind != "number":
        return _UNITS.get(kind, "place")
    if len(signs := {value[0] for value in column.values} & {*"$£€¥"}) == 1:
        return signs.pop() + "{}"
    written = re.fullmatch(r"(\d[\d,]*(?:\.\d+)?)( ?[^\W\d]+|%)", column.values[-1])
    if written and Fraction(written[1].replace(",", "")) == column.scale.numbers[-1]:
        measure = written[2]
        if all(value.rstrip("s").endswith(measure.rstrip("s")) for value in column.values):
            word = measure.strip()
            counted = word in ("day", "lap", "ton") or (word.islower() and len(word) > 3)
            counted = counted and word not in ("foot", "feet")
            return uninflected(word) if counted else "{}" + measure
    first = uninflected(_heading(column).partition(" ")[0])  # "years of service"
    if first in _DURATIONS and not _counts(column):
        return first
    return "year" if topic(column) in ("year", "vintage", "age") else ""


def _declared(grid: Grid, column: Column) -> Order | None:
    """The column's own comparatives, if they can mean nothing else."""
    others: list[Column | Row] = [
        *(c for c in grid.columns if c is not column),
        *([grid.row] if grid.row else []),
    ]
    taken = {*VAGUE, *(word for other in others for word in other.lower + other.higher)}
    less, more = (
        tuple(_comparing(w) for w in given if w not in taken and _is_comparative(w))[:1]
        for given in (column.lower, column.higher)
    )
    return Order(less, more, unit_of(column)) if less or more else None


def _is_comparative(word: str) -> bool:
    return word not in _PREPOSITIONS and bool(re.fullmatch(r"\w+er|(more|less) \w+", word))


def _comparing(word: str) -> str:
    if word in _PREPOSITIONS or word.endswith((" of", " from", " than", " to")):
        return f"is {{}} {word}"
    further = word.startswith(("further ", "farther ", "nearer ", "closer ", "higher ", "lower "))
    return f"is {{}} {word} {'than' if further or _is_comparative(word) else 'of'}"
