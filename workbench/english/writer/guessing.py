"""Natural phrases for a column that nobody has written about, from its name and its values."""

import re
from dataclasses import replace

from workbench.english.topics import topic_of
from workbench.english.vocabulary import look_up
from workbench.english.wordlists import PLACES, words
from workbench.english.writer.plain import plain_phrasing, topic
from workbench.english.writer.voice import Phrasing, denial
from workbench.puzzle import Column, Grid
from workbench.text import fold

_NAMES = ("name", "first name", "person", "who")
_GROUPS = words("band club company crew firm team")
_QUALITIES = words("brand color colour flavor flavour make material metal shape size style wood")
_ORIGINS = words("town village city county country hometown origin")
_COUNT = re.compile(r"\d{1,3}|.* [a-z]{3,}s")  # "the 3 bell" and "the 40 miles car" will not do
_VERBS = {
    "drink": "drinks {}",
    "beverage": "drinks {}",
    "instrument": "plays the {}",
    "language": "speaks {}",
    "rent": "pays {}",
    "score": "scored {}",
}
_BELONGINGS = words("""
    animal bag cake car dessert dish flower fruit gift hat item lot object pet plant present prize
    sandwich snack tool toy tree vehicle""")
_IN = PLACES | words("house cottage flat room cabin tent office bed chair lane")
_AT = words("position table desk stall stand stop pitch mooring berth peg")
_ON = words("floor shelf platform stage step level day page plot")


def is_person(noun: str) -> bool:
    return noun == "one" or look_up(noun.rpartition(" ")[2]).person


def preposition(grid: Grid) -> str:
    """What puts somebody on a line: 'in' house 2, 'at' table 2."""
    word = fold(grid.noun)
    return "at" if word in _AT else "on" if word in _ON else "in"


def holds_people(grid: Grid) -> bool:
    """Whether the lines are places, as houses and seats are."""
    return fold(grid.noun) in _IN | _AT | _ON


def lead(grid: Grid) -> Column | None:
    """The column whose values are the names of the lines, or of those who stand in them."""
    proper = [column for column in grid.columns if _is_proper(column)]
    named = [column for column in proper if fold(topic(column)) in _NAMES]
    if not grid.row or holds_people(grid):
        named += [column for column in proper if topic_of(column).people == "names"]
        named += [column for column in proper if topic(column) in _GROUPS]
    return next(iter(named), None)


def guessed_phrasing(grid: Grid, column: Column, noun: str) -> Phrasing:
    plain = plain_phrasing(grid, column, noun)
    owner = is_person(topic(column)) and not is_person(noun) and look_up(noun).known
    if column is lead(grid) and not owner:
        return replace(plain, names=("{}",))
    if topic_of(column).contrary or plain.names[0].startswith(f"the {noun} with"):
        return plain
    name, said = (_of_someone if is_person(noun) else _of_a_thing)(grid, column, noun)
    if not said:
        return replace(plain, names=(name,) if name else plain.names)
    return replace(plain, names=(name,), says=(said,), denies=(denial(said) or "",))


def _of_someone(grid: Grid, column: Column, noun: str) -> tuple[str, str]:
    """A name and a predicate; either may be empty."""
    what, values = fold(topic(column)), column.values
    if topic_of(column).people in ("roles", "nations"):
        return "the {}", ""
    if what == "age" and all(map(str.isdigit, values)):
        return "the {}-year-old", "is {} years old"
    if what in _ORIGINS and _is_proper(column):
        return f"the {noun} from {{}}", "is from {}"
    if what in _VERBS:
        return f"the {noun} who {_VERBS[what]}", _VERBS[what]
    if what in ("colour", "color") and grid.noun == "house":
        return f"the {noun} in the {{}} house", "is in the {} house"
    if what in _BELONGINGS and all(map(str.islower, values)):
        return f"the {noun} with the {{}}", "has the {}"
    return "", ""


def _of_a_thing(grid: Grid, column: Column, noun: str) -> tuple[str, str]:
    owners = next((c for c in grid.columns if topic_of(c).people == "names"), None)
    if column is owners and _is_proper(column):
        return f"{{}}'s {noun}", ""
    if fold(topic(column)) in _ORIGINS and _is_proper(column):
        return f"the {noun} from {{}}", "is from {}"
    what = fold(topic(column)).rpartition(" ")[2]
    if what in (noun, "breed", "species") and not _is_proper(column):
        return "the {}", ""
    if what in _BELONGINGS and all(map(str.islower, column.values)):
        return f"the {noun} with the {{}}", "has the {}"
    counted = any(map(_COUNT.fullmatch, column.values))
    describes = what in _QUALITIES or column.scale.kind not in ("place", "ordinal")
    return f"the {{}} {noun}" if describes and not counted else "", ""


def _is_proper(column: Column) -> bool:
    return column.scale.kind == "place" and all(value[:1].isupper() for value in column.values)
