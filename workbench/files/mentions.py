"""Which values a passage names, among lists that need not yet make a grid."""

from collections.abc import Sequence
from typing import Self

from workbench.english.names import Mention, Names
from workbench.puzzle import Grid
from workbench.puzzle.formula import Pos
from workbench.text import fold


class Mentions:
    """Values are found as they are spelt, so that the "three" of "three houses" is not a 3."""

    def __init__(self) -> None:
        self.columns: list[Sequence[str]] = []
        self._names = Names(Grid(()))
        self._found: dict[str, list[Mention]] = {}

    @classmethod
    def of(cls, grid: Grid) -> Self:
        mentions = cls()
        for column in grid.columns:
            mentions.add([*column.values, *(alias for alias, _ in column.aliases)])
        return mentions

    def add(self, values: Sequence[str]) -> None:
        for index, value in enumerate(values):
            self._names.add(Pos(len(self.columns), index), value)
        self.columns.append(values)
        self._found.clear()

    def within(self, text: str) -> set[tuple[int, int]]:
        """The (column, value) of each value in the text."""
        lines = (line for mention in self._find(text) for line in mention.lines)
        return {(line.column, line.value) for line in lines if isinstance(line, Pos)}

    def ties(self, text: str) -> bool:
        """Whether it names two values."""
        return len({mention.lines for mention in self._find(text)}) > 1

    def without(self, text: str) -> str:
        """The folded text with its values blanked, so that "Left Bank" is no word of position."""
        blanked = [m for m in self._find(text) if not text[m.start : m.end].isdigit()]
        starts, ends = [0, *(m.end for m in blanked)], [*(m.start for m in blanked), len(text)]
        return fold("_".join(text[start:end] for start, end in zip(starts, ends, strict=True)))

    def _find(self, text: str) -> list[Mention]:
        if text not in self._found:
            self._found[text] = self._names.find(text)
        return self._found[text]
