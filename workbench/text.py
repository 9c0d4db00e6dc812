"""Small operations on an author's text, and on the words that we put around it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby

# Control codes, lone surrogates, line separators and direction overrides: all could drive a
# terminal or disguise what stands beside them.
_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_STRAIGHT = str.maketrans("‘’‚ʼ“”„‐‑–−", "''''\"\"\"----")
_TAKES_AN = re.compile(
    r"(?!uni[^nm]|us[eu]|uk|ute|eu|ewe|one(?!r))[aeiou]|hour|hon[eo][sru]|heir|8|1[18](,|\b)"
)

# Each at its own index, as far as a grid has lines.
NUMBER_WORDS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight"),
    *("nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)


def printable(text: str) -> str:
    """The text with everything that a terminal would obey replaced by U+FFFD."""
    return _ACTIVE.sub("\ufffd", text)


def tidy(text: str) -> str:
    """One printable line with composed accents and single spaces: how we keep an author's text."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    line = " ".join(_INVISIBLE.sub("", text).split())
    return unicodedata.normalize("NFC", printable(line))


def straighten(text: str) -> str:
    """The text with typographic quotes and hyphens as a keyboard has them."""
    return text.translate(_STRAIGHT)


def fold(text: str) -> str:
    """A key under which spellings that differ in case, accents, quotes or spacing are equal."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", straighten(_INVISIBLE.sub("", text)))
        text = "".join(c for c in letters if not unicodedata.combining(c))
    return " ".join(text.casefold().split())


def nearest(word: str, names: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The name that a word is most likely a slip for, if any is like enough."""
    from difflib import get_close_matches

    folded = {fold(name): name for name in names}
    close = get_close_matches(fold(word[:100]), folded, n=1, cutoff=cutoff)
    return folded[close[0]] if close else None


def slug(text: str) -> str:
    """The text in a-z, 0-9 and hyphens; empty if it has no such letter."""
    return re.sub("[^a-z0-9]+", "-", fold(text)).strip("-")


def capitalised(text: str) -> str:
    """The text with a capital first, and its names left as they are."""
    return text[:1].upper() + text[1:]


def listed(items: Iterable[object], last: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """'step 4', 'remarks 1 to 5, 8 and 9', for numbers in rising order."""
    parts: list[object] = []
    for _, group in groupby(enumerate(numbers), key=lambda entry: entry[1] - entry[0]):
        run = [number for _, number in group]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    return f"{noun}{'s' * (len(numbers) > 1)} {listed(parts)}"


def indefinite(noun: str) -> str:
    """'an hour', 'a unit'."""
    return f"{'an' if _TAKES_AN.match(fold(noun)) else 'a'} {noun}"


def plural(noun: str) -> str:
    """'bells', 'duties', 'classes', 'people'."""
    stem, _, last = noun.rpartition(" ")
    irregular = {"person": "people", "child": "children", "man": "men", "woman": "women"}
    if last in irregular:
        return f"{stem} {irregular[last]}".lstrip()
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    if re.search("[el]lf$|af$", noun):
        return noun[:-1] + "ves"
    return noun + ("es" if re.search("(s|x|z|ch|sh)$", noun) else "s")


def counted(number: int, noun: str) -> str:
    """'1 bell', '2,000 remarks'."""
    return f"{number:,} {noun if number == 1 else plural(noun)}"
