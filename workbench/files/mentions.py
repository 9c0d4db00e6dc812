"""Which values a passage may be naming. It errs towards yes: the reader has the last word."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Self

from workbench.puzzle import Grid
from workbench.text import fold

_WORD = r"[^\W\d_]+|\d+(?:[.,:]\d+)*"


class Mentions:
    """Finds values whatever their case, accents or ending."""

    def __init__(self) -> None:
        self.columns: list[Sequence[str]] = []
        self._starts: dict[str, list[tuple[tuple[str, ...], int, int]]] = defaultdict(list)
        self._blanked: dict[str, str] = {}

    @classmethod
    def of(cls, grid: Grid) -> Self:
        mentions = cls()
        for column in grid.columns:
            mentions.add([*column.values, *(alias for alias, _ in column.aliases)])
        return mentions

    def add(self, values: Sequence[str]) -> None:
        for index, value in enumerate(values):
            if stems := _stems(value):
                self._starts[stems[0]].append((stems, len(self.columns), index))
        self.columns.append(values)
        self._blanked.clear()

    def within(self, text: str) -> set[tuple[int, int]]:
        """The (column, value) of each value in the text."""
        stems = _stems(text)
        return {
            (column, index)
            for at, stem in enumerate(stems)
            if stem in self._starts
            for whole, column, index in self._starts[stem]
            if stems[at : at + len(whole)] == whole
        }

    def ties(self, text: str) -> bool:
        """Whether it names two values, neither of which is part of the other."""
        names = [fold(self.columns[column][index]) for column, index in self.within(text)]
        return any(a not in b and b not in a for a, b in combinations(names, 2))

    def without(self, text: str) -> str:
        """The folded text with its values blanked, so that "Left Bank" is no word of position."""
        if text not in self._blanked:
            folded = fold(text)
            names = sorted(fold(self.columns[column][index]) for column, index in self.within(text))
            for name in sorted(names, key=len, reverse=True):
                folded = folded if name.isdigit() else folded.replace(name, "_")
            self._blanked[text] = folded
        return self._blanked[text]


@lru_cache(maxsize=512)
def _stems(text: str) -> tuple[str, ...]:
    return tuple(map(_stem, re.findall(_WORD, fold(text))))


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    if word[0].isdigit():
        return word.replace(",", "")
    for ending in ("ishman", "ish", "man", "ing", "ies", "es", "s", "e", "y"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            return word.removesuffix(ending)
    return word
