"""A text as a run of plain words, with its contractions spelt out."""

import re
from functools import lru_cache

from workbench.english.classes import TITLES
from workbench.english.words import words
from workbench.puzzle.figures import Piece, pieces

ABBREVIATIONS = TITLES | words("""
    apt ave aug ch co dec dept ep feb fl ft inc jan jr lb lbs ltd mt nov oct oz pg rd rm rt rte sept
    sq sr ste vol vs""")

_SPELT_OUT = {
    "won't": ("will", "not"),
    "wont": ("will", "not"),
    "can't": ("can", "not"),
    "cant": ("can", "not"),
    "cannot": ("can", "not"),
    "ne'er": ("never",),
    "&": ("and",),
    "/": ("per",),
    "#": ("number",),
    "—": (",",),
    "'": ("'s",),
} | {
    f"{verb}nt": (verb, "not")
    for verb in words("are could did do does had has have is must should was were would")
}
_PRONOUNS = words("who that which it he she there")
_OPENING_QUOTE = re.compile(r"(?<!\w)'\w|‘")


@lru_cache(maxsize=1 << 11)
def plain_pieces(text: str, abbreviations: frozenset[str] = ABBREVIATIONS) -> tuple[Piece, ...]:
    """The pieces of a text, less the full stops that end it or an abbreviation."""
    plain: list[Piece] = []
    for piece in pieces(text):
        word = piece.word
        if word.isalnum() and word not in _SPELT_OUT:
            plain.append(piece)
            continue
        before = plain[-1].word if plain else ""
        word = word[:-3] + "nt" if word.endswith("'nt") else word
        spelt = _SPELT_OUT.get(word, (word,))
        if word == ")" and before == "!":
            plain.pop()
        if word == "." and before == "no":
            plain[-1] = plain[-1]._replace(word="number")
            continue
        if word == "." and (before in abbreviations or (len(before) == 1 and before.isalpha())):
            continue
        if word == "'" and (before.isdigit() or _OPENING_QUOTE.search(text)):
            spelt = ("ft",) if before.isdigit() else ()
        elif word.endswith("n't") and word not in _SPELT_OUT:
            spelt = (word[:-3] or "n", "not")
        elif word.endswith("'ll"):
            spelt = (word[:-3], "will")
        elif word == "'s" and before in _PRONOUNS:
            spelt = ("is",)
        plain += [Piece(part, piece.start, piece.end) for part in spelt]
    while plain and plain[-1].word in (".", "!", ";"):
        plain.pop()
    return tuple(plain)


@lru_cache(maxsize=1 << 11)
def words_in(text: str) -> tuple[str, ...]:
    if text.isascii() and text.isalpha() and text.lower() not in _SPELT_OUT:
        return (text.lower(),)
    return tuple(piece.word for piece in plain_pieces(text))
