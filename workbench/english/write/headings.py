"""A column's heading as a noun, and what its values show of how to speak of them.

Nothing here bears on what a sentence means: a wrong choice costs an article or a plural.
"""

import re
from fractions import Fraction
from functools import lru_cache

from workbench.english.words import singular
from workbench.puzzle import Column
from workbench.puzzle.units import UNITS
from workbench.text import NUMBER_WORDS, fold, plural

# Plural headings of numbers are what the numbers count ("2 jumps"), but for these.
_QUANTITY = re.compile(
    r"\b(age|year|price|cost|score|number|size|height|weight|length|distance|speed|time|total"
    r"|vintage|rank|ranking|rating|salary|population|capacity|room|floor|seat|platform|fee"
    r"|rent|limit|period|duration|temperature|lane|allowance|amount)$",
    re.IGNORECASE,
)
_COMMON = re.compile(r"(?!(the|an?|no) )[a-zà-ÿ]")
# Headings and values that show a column to hold qualities or stuffs, which take no "the".
_UNCOUNTED = re.compile(
    r"\b(colou?r|flavou?r|size|style|type|genre|material|wood|metal|sport|hobby|subject|topic"
    r"|drink|food|education|level|red|green|blue|black|white|small|large|tall|short|\w{3,}ing)$"
)


@lru_cache(maxsize=1024)
def in_a_sentence(heading: str) -> str:
    """'first names' for 'First_Names' or 'FirstNames'; 'TV show' keeps its capitals."""
    words = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|_", " ", heading).split()
    return " ".join(word.lower() if word[1:].islower() else word for word in words)


@lru_cache(maxsize=1024)
def one_of(heading: str) -> str:
    """'price' for 'prices', 'date of birth' for 'dates of birth'."""
    head, of, rest = heading.replace("s' ", "'s ").partition(" of ")
    first, space, last = head.rpartition(" ")
    one = singular(last.lower())
    return (
        first + space + last[:1] + one[1:] + of + rest if one != last.lower() else head + of + rest
    )


def several(noun: str) -> str:
    """'prices', 'numbers of jumps'."""
    head, of, rest = noun.partition(" of ")
    return plural(noun) if noun.endswith(" entry") else plural(head) + of + rest


def topic(column: Column) -> str:
    """What a line has in this column: 'price' for 'Prices', 'number of jumps' for 'Jumps'."""
    heading = in_a_sentence(column.name)
    return f"number of {heading}" if is_a_count(column) else one_of(heading)


def is_a_count(column: Column) -> bool:
    """Whether the column is named for what it counts, as "votes" is and "scores" is not."""
    if not is_a_unit(column):
        return False
    things = fold(one_of(column.name))
    return all(value.replace(",", "").isalnum() or things in fold(value) for value in column.values)


def count_of(column: Column) -> str:
    """'{} jumps', unless the values say so themselves."""
    return "{}" if " " in column.values[0] else "{} " + in_a_sentence(column.name)


def is_a_unit(column: Column) -> bool:
    """Whether one value is many of what the heading names: a value of "wins" is no win."""
    numbered = column.scale.kind == "number" or fold(column.values[0]) in NUMBER_WORDS
    heading = column.name.replace("_", " ")
    return numbered and one_of(heading) != heading and not _QUANTITY.search(one_of(heading))


def holds_proper_names(column: Column) -> bool:
    return column.scale.kind == "place" and all(
        value[:1].isupper() and not value.isupper() for value in column.values
    )


def takes_the(column: Column) -> bool:
    """Whether the values are things, as "the fig" is, and not names, numbers or qualities."""
    values = column.values
    if column.truthful or column.scale.kind != "place" or not all(map(_COMMON.match, values)):
        return False
    return sum(map(_is_uncounted, values)) < 2 and not _is_uncounted(topic(column))


@lru_cache(maxsize=1024)
def _is_uncounted(words: str) -> bool:
    return bool(_UNCOUNTED.search(words))


def unit_of(column: Column) -> str:
    """What the column's numbers count, as far as its values and its heading show it."""
    scale, last = column.scale, column.values[-1]
    if scale.kind != "number":
        return scale.unit.name if scale.unit else "place"
    if len(signs := {value[0] for value in column.values} & {*"$£€¥"}) == 1:
        return signs.pop() + "{}"
    written = re.fullmatch(r"(\d[\d,]*(?:\.\d+)?)( ?[^\W\d]+|%)", last)
    if written and Fraction(written[1].replace(",", "")) == scale.numbers[-1]:
        measure = written[2]
        if all(value.rstrip("s").endswith(measure.rstrip("s")) for value in column.values):
            word = measure.strip()
            return word if len(word) > 3 and singular(word) != word else "{}" + measure
    named = topic(column)
    return named if last.isdigit() and named in UNITS else ""
