"""Which values a passage names, among lists that need not yet make a grid."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Self

from workbench.english.names import Mention, Names
from workbench.puzzle import Grid
from workbench.puzzle.formula import Pos
from workbench.text import fold


class Mentions:
    """Values are found as they are spelt, so that the "three" of "three houses" is not a 3."""

    def __init__(self) -> None:
        self.columns: tuple[tuple[str, ...], ...] = ()

    @classmethod
    def of(cls, grid: Grid) -> Self:
        mentions = cls()
        for column in grid.columns:
            mentions.add([*column.values, *(alias for alias, _ in column.aliases)])
        return mentions

    def add(self, values: Sequence[str]) -> None:
        self.columns += (tuple(values),)

    def within(self, text: str) -> set[tuple[int, int]]:
        """The (column, value) of each value in the text."""
        lines = [line for mention in self._find(text) for line in mention.lines]
        return {(line.column, line.value) for line in lines if isinstance(line, Pos)}

    def ties(self, text: str) -> bool:
        """Whether it names two values."""
        return len({mention.lines for mention in self._find(text)}) > 1

    def without(self, text: str) -> str:
        """The folded text with its values blanked, so that "Left Bank" is no word of position."""
        kept, start = [], 0
        for mention in self._find(text):
            if not text[mention.start : mention.end].isdigit():
                kept.append(text[start : mention.start])
                start = mention.end
        return fold("_".join([*kept, text[start:]]))

    def _find(self, text: str) -> list[Mention]:
        return _finder(self.columns)(text)


@lru_cache(maxsize=4)  # a text's lists, its grid and its setting all ask about the same values
def _finder(columns: tuple[tuple[str, ...], ...]) -> Callable[[str], list[Mention]]:
    names = Names(Grid(()))
    for column, values in enumerate(columns):
        for index, value in enumerate(values):
            names.add(Pos(column, index), value)
    return lru_cache(maxsize=1 << 12)(names.find)
