"""Values that a story runs through in passing: "a cat, a dog and a fish", "from 2 to 6"."""

import re
from collections.abc import Iterator, Sequence

from workbench.english.classes import classes_of
from workbench.english.words import singular
from workbench.puzzle import limits
from workbench.puzzle.figures import figure_at
from workbench.text import NUMBER_WORDS, fold

Found = tuple[str, tuple[str, ...]]  # words that name the values, and the values

CALENDAR = {
    "day": ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    "month": (
        *("January", "February", "March", "April", "May", "June", "July", "August"),
        *("September", "October", "November", "December"),
    ),
}
ANY_ORDER = re.compile(
    r"(?i),? ?\(?(?:(?:though|but) )?(?:not (?:necessarily )?in (?:that|this)"
    r"|in (?:some|any|no|one|random)(?: \w+)?) order(?: or (?:an)?other)?\)?(?:,(?= ))?"
)
_ITEM = r"(?:[^\s,;:()—–]|(?<=\d)[,:](?=\d))+"
_RUN = re.compile(
    rf"((?:, {_ITEM}(?: {_ITEM}){{0,3}}?)+),? (?:and|or|&) ({_ITEM}(?: {_ITEM}){{0,4}})"
)
_END = "|".join([r"[$£€]?\d{1,4}", *NUMBER_WORDS[1:], *CALENDAR["day"], *CALENDAR["month"]])
_RANGE = re.compile(
    rf"(?<![\w.,:])({_END})(?: (?:to|through|until) |[-–])({_END})(?![\w:]|[.,]\d)(?: ([a-z]+))?"
)
_ARTICLES = ("a", "an", "the")


def enumerations(sentence: str, clues: Sequence[str]) -> Iterator[Found]:
    """Commas bound the middle items. The first and last are cut to the same shape."""
    text = ANY_ORDER.sub("", sentence[: limits.REMARK_CHARACTERS]).rstrip(".!?")
    wording = fold(" ".join(clues))
    for run in _RUN.finditer(text):
        middle = [item.split() for item in run[1].split(", ")[1:]]
        lead = re.split(r"[;:(—–] ?|, | - ", text[: run.start()])
        opening = lead.pop().split()
        if len(middle) > 1 and _shape(middle[0]) != _shape(middle[-1]):  # "Four friends, Ida, …"
            lead, opening = [*lead, " ".join(opening)], middle.pop(0)
        first = _end_item(opening[::-1], middle, wording, step=-1)
        last = _end_item(run[2].split(), middle, wording, step=1)
        noun = _shared_noun(run[2].split(), last, middle, wording)
        last = [word for word in last if word != noun]
        items = [[w for w in item if w.lower() not in _ARTICLES] for item in (first, *middle, last)]
        values = tuple(" ".join(item) for item in items)
        sound = all(item and all(map(_may_be_in_a_value, item)) for item in items)
        if sound and len({*map(fold, values)}) == len(values) and _are_used(values, wording):
            words = " ".join([*lead, *opening[: len(opening) - len(first)]])
            yield _name(words, values, noun), values


def ranges(sentence: str) -> Iterator[Found]:
    """The numbers from 1 are left to the row."""
    for found in _RANGE.finditer(sentence):
        start, end, unit = found.groups()
        for name, order in CALENDAR.items():
            if start in order and end in order:
                yield name, (order * 2)[order.index(start) :][: _span(order, start, end)]
        low, high = map(_number, (start, end))
        lead = sentence[: found.start()]
        if low is not None and high is not None and low < high < low + limits.LINES:
            sign = start[0] * (not start[0].isalnum())
            if low != 1 or sign or re.search(r"(?i)\bage", lead):
                values = tuple(f"{sign}{number}" for number in range(low, high + 1))
                yield _name(lead, values, unit if unit and is_open(unit) else ""), values


def is_open(word: str) -> bool:
    """Whether it is neither a number nor a word that the grammar knows."""
    folded = word.lower()
    return word.isalpha() and "WORD" in classes_of(folded) and not figure_at([folded], 0)


def _span(order: Sequence[str], start: str, end: str) -> int:
    return (order.index(end) - order.index(start)) % len(order) + 1


def _number(spelt: str) -> int | None:
    digits = spelt.lstrip("$£€")
    if digits.isdigit():
        return int(digits)
    return NUMBER_WORDS.index(spelt) if spelt in NUMBER_WORDS else None


def _shape(item: Sequence[str]) -> str:
    word = next((word for word in item if word.lower() not in _ARTICLES), "a")
    return "A" if word[0].isupper() else "a" if word[0].isalpha() else "1"


def _end_item(
    words: Sequence[str], middle: Sequence[Sequence[str]], wording: str, step: int
) -> list[str]:
    """As many words, from the end nearest the middle items, as make one more like them."""
    shape = _shape(middle[0])
    lengths = [sum(word.lower() not in _ARTICLES for word in item) for item in middle]
    words = words[1:] if words and step > 0 and words[0].lower() in _ARTICLES else words
    taken: list[str] = []
    for word in words:
        if not _may_be_in_a_value(word) or (shape == "A" and _shape([word]) != "A"):
            closed = step < 0 and word.lower() in _ARTICLES and middle[0][0].lower() in _ARTICLES
            return taken[::step] if closed or shape == "A" else _cut(taken, lengths, wording, step)
        taken.append(word)
    alone = step > 0 and shape == "a" and len(taken) <= max(lengths) + 1
    return taken[::step] if alone or shape == "A" else _cut(taken, lengths, wording, step)


def _shared_noun(
    words: Sequence[str], last: Sequence[str], middle: Sequence[Sequence[str]], wording: str
) -> str:
    """The "shirts" of "red, green and blue shirts"."""
    if len(words) < 2 or not is_open(noun := words[1]) or any(item[1:] for item in middle):
        return ""
    counted = not last or not last[0][0].isalpha()
    shared = any(f"{fold(item[0])} {singular(noun)}" in wording for item in middle)
    return noun if noun.islower() and (shared or (counted and noun.endswith("s"))) else ""


def _cut(words: Sequence[str], lengths: Sequence[int], wording: str, step: int) -> list[str]:
    """The words that the clues keep together, or else as many as the other items have."""
    spans = [list(words[:length][::step]) for length in range(len(words), 0, -1)]
    kept = (s for s in spans if len(s) == 2 and f"the {fold(' '.join(s))}" in wording)
    return next(kept, list(words[: min(lengths)][::step]))


def _may_be_in_a_value(word: str) -> bool:
    return not word.islower() or not word.isalpha() or "WORD" in classes_of(word)


def _are_used(values: Sequence[str], wording: str) -> bool:
    """What the clues never come back to is scenery, or a list of the things to find."""
    used = sum(bool(re.search(rf"\b{re.escape(fold(v)[:4])}", wording)) for v in values)
    return not values[0][0].isalpha() or 2 * used >= len(values)


def _name(lead: str, values: Sequence[str], unit: str = "") -> str:
    for name, order in CALENDAR.items():
        if set(values) <= set(order):
            return name
    if re.search(r"(?i)\bage[ds]?\b", lead[-40:]) and values[0].isdigit():
        return "age"
    lead = re.sub(r"^[A-Z][a-z]+s(?= [a-z])", lambda first: first[0].lower(), lead)
    words = re.findall(r"\b[a-z]+", lead)[-8:]
    nouns = [word for word in words if is_open(word) and not word.endswith(("ed", "ing"))]
    plurals = [noun for noun in nouns if noun.endswith("s")]
    counted = re.search(rf"(?i)\b(?:{'|'.join(NUMBER_WORDS[2:])}) [\w -]+$", lead.strip())
    if values[0][0].isupper() and (not nouns or (counted and lead.index(counted[0]) < 25)):
        return "name"
    return singular(unit or (plurals or nouns or ["column"])[-1])
