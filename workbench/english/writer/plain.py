"""Phrases that are right for any grid, used where neither an author nor a theme gives better."""

import re
from fractions import Fraction

from workbench.english.comparatives import CUES, PREPOSITIONAL, VAGUE
from workbench.english.wordlists import words
from workbench.english.writer.voice import Order, Phrasing, indefinite, singular
from workbench.puzzle import Column, Grid, Row
from workbench.puzzle.units import UNITS
from workbench.text import fold, plural

_UNITS = {"time": "minute", "date": "day", "month": "month", "weekday": "day"}
_PREPOSITIONS = PREPOSITIONAL - {"ahead"} | {"beneath"}
_MEASURES = words(" ".join(CUES.values())) - {"point", "goal", "mark"}


def topic(column: Column) -> str:
    """What one value of the column is: 'price' for a column named 'prices'."""
    first, _, last = column.name.replace("_", " ").rpartition(" ")
    return f"{first} {singular(last)}".strip()


def _name(column: Column, noun: str) -> str:
    if _counts(column):
        return f"the {noun} with {{}} {column.name}"
    return f"the {noun} whose {topic(column)} is {{}}"


def _counts(column: Column) -> bool:
    """Whether the column is named for what it counts, as "votes" is and "scores" is not."""
    measure = fold(topic(column)).rpartition(" ")[2] in _MEASURES
    bare = all(value.replace(",", "").isdigit() for value in column.values)
    return bare and topic(column) != column.name.replace("_", " ") and not measure


def plain_phrasing(grid: Grid, column: Column, noun: str) -> Phrasing:
    return Phrasing((_name(column, noun),), order=_declared(grid, column))


def column_order(grid: Grid, column: Column, unit: str | None = None) -> Order:
    """A comparison that names its column."""
    kind, what = column.scale.kind, topic(column)
    if kind == "place":
        among = f"in the list of {plural(what)} than"
        return Order((f"comes {{}} earlier {among}",), (f"comes {{}} later {among}",), "place")
    if _counts(column):
        return Order(
            (f"has {{}} fewer {column.name} than",), (f"has {{}} more {column.name} than",)
        )
    unit = unit or unit_of(column)
    if kind in (*_UNITS, "ordinal") or fold(what) in ("year", "vintage"):
        senses = "earlier", "later"
    elif unit in UNITS and UNITS[unit].family == "time":
        senses = "shorter", "longer"
    else:
        senses = "lower", "greater" if fold(what) == "height" else "higher"
    alone = all(other is column or other.scale.kind == "place" for other in grid.columns)
    gap = "is {}" if alone and unit == fold(what) else f"has {indefinite(what)} {{}}"
    less, more = ((f"has {indefinite(word)} {what} than", f"{gap} {word} than") for word in senses)
    return Order(less, more, unit)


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
    if kind != "number":
        return _UNITS.get(kind, "place")
    if all(value[:1] in "$£€¥" and value[0] == column.values[0][0] for value in column.values):
        return column.values[0][0] + "{}"
    written = re.fullmatch(r"(\d[\d,]*(?:\.\d+)?)( ?[^\W\d]+|%)", column.values[-1])
    if written and Fraction(written[1].replace(",", "")) == column.scale.numbers[-1]:
        measure = written[2]
        if all(value.rstrip("s").endswith(measure.rstrip("s")) for value in column.values):
            word = measure.strip()
            counted = word.islower() and len(word) > 3 and word not in ("foot", "feet")
            return singular(word) if counted else "{}" + measure
    return "year" if fold(topic(column)) in ("year", "vintage", "age") else ""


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
