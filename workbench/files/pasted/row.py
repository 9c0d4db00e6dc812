"""Whether the lines of a pasted puzzle stand in a row, and what one of them is called."""

import re
from collections import Counter
from collections.abc import Sequence

from workbench.english.words import singular
from workbench.puzzle import Column, Grid, Row
from workbench.text import fold, plural

_PLACES = (
    "house", "cottage", "flat", "apartment", "floor", "room", "office", "seat", "chair", "desk",
    "stall", "shop", "tent", "cabin", "locker", "lane", "berth", "box", "position", "place", "spot",
)  # fmt: skip
_PLURALS = {place: plural(place) for place in _PLACES}
_PLACE = "|".join(_PLACES)
_COUNT = r"two|three|four|five|six|seven|eight|nine|ten|\d\d?"
_NTH = "first|second|third|fourth|fifth|sixth|last|middle|cent(?:re|er)|1st|2nd|3rd|[4-9]th"
_STORY_SAYS = (
    r"(?<!days )(?<!weeks )(?<!years )(?<!times )(?<!nights )(?<!months )(?<!games )(?<!year )"
    r"\bin a (?:single )?row\b"
    r"|\b(?:left to right|side by side|next to each other|in a (?:line|queue)|a row of)\b"
)
_CLUE_SAYS = (
    r"\b(?:(?:to|on|from) (?:the|\S+'s) (?:\w+ )?(?:left|right)\b|(?:left|right)(?: of|-?most)\b"
    r"|far (?:left|right)|next (?:to|door)|beside|adjacent|side by side"
    r"|neighbou?r(?:s|ing)? of|'s neighbou?r|are neighbou?rs"
    r"|in the (?:middle|cent(?:re|er))\b(?! \w)|(?:at|on) (?:one|either|an|one of the) ends?\b)"
)
_CLUE_NUMBERS = (  # "house 2 is red", but not "took place 2 days later"
    rf"\b(?:(?:{_NTH}) (?:{_PLACE})\b"
    rf"|(?:{_PLACE}) (?:number |#)?\d\d?(?=[.,;] |\.?$| (?:is|was|has|had|does|or|and|_)\b))"
)
_CLUE_ORDERS = (  # "came first" and "before Jon", but not "first name" or "before lunch"
    rf"\b(?:{_NTH})(?=[.,;]|$| (?:in|to|from|and|or|but|nor|one|person|is|was|has|had)\b)"
    r"|\b(?:before|after|between|ahead of|behind|in front of) (?:_|the\b|whoever\b)"
)


def grid_for(columns: Sequence[Column], story: str, clues: str) -> Grid:
    """`clues` is folded and has its values blanked. A list of the places becomes the row itself."""
    story = fold(story)
    sides = next((column for column in columns if _lists_sides(column)), None)
    if sides and len(columns) > 1:
        return Grid(tuple(c for c in columns if c is not sides), Row(_noun(story, clues)))
    places = next((column for column in columns if _lists_places(column, story)), None)
    placed = re.search(_CLUE_SAYS, clues)
    if places:
        rest = tuple(column for column in columns if column is not places)
        name = fold(places.name)
        noun = _commonest(name) or (singular(name) if name in story else "position")
        return Grid(rest, Row(noun)) if placed and rest else Grid(tuple(columns))
    if any(map(_is_address, columns)):
        return Grid(tuple(columns))  # a row beside it would be a second, unrelated order
    ordered = any(column.scale.kind != "place" for column in columns)
    named = " ".join(fold(column.name) for column in columns if column.scale.kind != "place")
    uncounted = not any(map(_counts_off, columns))
    if (
        placed
        or re.search(_STORY_SAYS, story)
        or (uncounted and re.search(_CLUE_NUMBERS, clues) and not _commonest(named))
        or (not ordered and not _has_figures(columns) and re.search(_CLUE_ORDERS, clues))
    ):
        return Grid(tuple(columns), Row(_noun(story, clues)))
    return Grid(tuple(columns))


def row_is_surmised(grid: Grid, story: str, clues: str) -> bool:
    """Whether only such words as "first" and "before" speak for the grid's row."""
    if not grid.row or re.search(_STORY_SAYS, fold(story)):
        return False
    return not (re.search(_CLUE_SAYS, clues) or re.search(_CLUE_NUMBERS, clues))


def _is_address(column: Column) -> bool:
    """Whether it numbers the places, though not from 1: "house: 10, 12, 14"."""
    named = re.fullmatch(rf"(?:{_PLACE})e?s?(?: numbers?| nos?\.?)?", fold(column.name))
    return bool(named) and column.scale.kind in ("number", "ordinal")


def _counts_off(column: Column) -> bool:
    return column.scale.kind == "ordinal" or any(value.isdigit() for value in column.values)


def _has_figures(columns: Sequence[Column]) -> bool:
    return any(all(re.search(r"\d", value) for value in column.values) for column in columns)


def _lists_sides(column: Column) -> bool:
    return bool(re.fullmatch("left (middle|cent(re|er)) right", fold(" ".join(column.values))))


def _lists_places(column: Column, story: str) -> bool:
    if column.scale.kind not in ("number", "ordinal"):
        return False
    in_order = sorted(column.scale.numbers) == list(range(1, len(column.values) + 1))
    name = fold(column.name)
    if not in_order or _commonest(name) or re.fullmatch(r"(order|number|placement)s?", name):
        return in_order
    noun, nouns = re.escape(singular(name)), re.escape(name)
    return bool(re.search(rf"\b(?:(?:{noun}|{nouns}) 1|row of {nouns})\b", story))  # "bays 1 to 5"


def _noun(story: str, clues: str) -> str:
    if re.search(r"\bpositions (?:numbered )?(?:from )?1\b", story):
        return "position"
    for noun in re.findall(r"\b([a-z]{3,})s 1(?:-| to )\d", story)[:1]:  # "caves 1 to 4"
        if re.search(rf"\b{noun} \d", clues):
            return str(noun)
    for noun in re.findall(rf"\b(?:{_COUNT}) (?:[a-z]+ )??([a-z]{{3,}})s\b", story)[:9]:
        if re.search(rf"\b(?:(?:{_NTH}) {noun}|{noun} \d\d?)\b", clues):  # "four bells", "bell 2"
            return str(noun)
    numbered = " ".join(re.findall(_CLUE_NUMBERS, clues))
    return _commonest(numbered) or _commonest(story) or _commonest(clues) or "position"


def _commonest(text: str) -> str | None:
    words = Counter(re.findall(r"[a-z]+", text))
    noun = max(_PLACES, key=lambda place: words[place] + words[_PLURALS[place]])
    return noun if words[noun] + words[_PLURALS[noun]] else None
