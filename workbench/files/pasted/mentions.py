"""Which values a passage may be naming. It errs towards yes: the reader has the last word."""

import re
from collections import defaultdict
from collections.abc import Sequence

from workbench.text import fold

_WORD = r"[^\W\d_]+|\d+(?:[.,:]\d+)*"


class Mentions:
    """Finds values whatever their case, accents or ending."""

    def __init__(self) -> None:
        self.columns: list[Sequence[str]] = []
        self._starts: dict[str, list[tuple[list[str], int, int]]] = defaultdict(list)

    def add(self, values: Sequence[str]) -> None:
        for index, value in enumerate(values):
            if stems := _stems(value):
                self._starts[stems[0]].append((stems, len(self.columns), index))
        self.columns.append(values)

    def within(self, text: str) -> set[tuple[int, int]]:
        """The (column, value) of each value in the text."""
        stems = _stems(text)
        return {
            (column, index)
            for at, stem in enumerate(stems)
            for whole, column, index in self._starts.get(stem, ())
            if stems[at : at + len(whole)] == whole
        }

    def without(self, text: str) -> str:
        """The folded text with its values blanked, so that "Left Bank" is no word of position."""
        folded = fold(text)
        for name in sorted((fold(self.columns[c][v]) for c, v in self.within(text)), key=len)[::-1]:
            if not name.isdigit():
                folded = folded.replace(name, "_")
        return folded


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in re.findall(_WORD, fold(text))]


def _stem(word: str) -> str:
    if word[0].isdigit():
        return word.replace(",", "")
    for ending in ("ishman", "ish", "man", "ing", "ies", "es", "s", "e", "y"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            return word.removesuffix(ending)
    return word
