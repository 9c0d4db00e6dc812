"""What a hint must never say: a sought value, its alias, or a superlative that picks one out."""

import re
from collections.abc import Iterator

from workbench.puzzle import Grid
from workbench.text import fold

_WORD = re.compile(r"[^\W_]+")

# For when one of our own words is also a value. Each is used in one sense only, so that its
# stand-ins fit wherever it does.
_STAND_INS = {
    "a": ("some", "one"),
    "an": ("some", "one"),
    "case": ("option",),
    "cases": ("options",),
    "cell": ("square",),
    "cells": ("squares",),
    "chain": ("string",),
    "chains": ("strings",),
    "it": ("this",),
    "left": ("free",),
    "line": ("record",),
    "look": ("glance",),
    "next": ("adjacent",),
    "no": ("not any",),
    "on": ("upon",),
    "one": ("a single", "1"),
    "open": ("free",),
    "places": ("fixes",),
    "remark": ("clue",),
    "remarks": ("clues",),
    "rest": ("remainder",),
    "row": ("sequence",),
    "share": ("have jointly",),
    "way": ("manner",),
}


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text)))


class Secrets:
    """Matches whole words, whatever their case, accents and punctuation."""

    def __init__(self, grid: Grid) -> None:
        self._by_opening: dict[str, set[tuple[str, ...]]] = {}
        for secret in filter(None, map(_words, _secrets(grid))):
            self._by_opening.setdefault(secret[0], set()).add(secret)

    def in_name(self, name: str) -> bool:
        """Whether a name of the author's, or a count of ours, holds a secret."""
        return any(self._found(name))

    def in_sentence(self, sentence: str) -> bool:
        """Bare numbers pass: a sentence has them only as labels, as in "remark 3"."""
        return any(not "".join(secret).isdigit() for secret in self._found(sentence))

    def reworded(self, sentence: str) -> str:
        """The sentence with a stand-in for each of our words that is a secret."""

        def stand_in(match: re.Match[str]) -> str:
            word = match[0]
            if word not in _STAND_INS or not self.in_name(word):
                return word
            return next((other for other in _STAND_INS[word] if not self.in_name(other)), word)

        return _WORD.sub(stand_in, sentence) if self.in_sentence(sentence) else sentence

    def _found(self, text: str) -> Iterator[tuple[str, ...]]:
        words = _words(text)
        for at, word in enumerate(words):
            for secret in self._by_opening.get(word, ()):
                if words[at : at + len(secret)] == secret:
                    yield secret


def _secrets(grid: Grid) -> Iterator[str]:
    for index in grid.sought:
        column = grid.columns[index]
        yield from column.values
        yield from (alias for alias, _ in column.aliases)
        for comparative in map(fold, (*column.lower, *column.higher)):
            for more, most in ((r"er\b", "est"), (r"^more\b", "most"), (r"^less\b", "least")):
                if re.search(more, comparative):
                    yield re.sub(more, most, comparative, count=1)
