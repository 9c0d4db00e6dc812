"""The grid of a puzzle: its columns, its row, its cells, and a way of filling them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from workbench.puzzle.phrases import NO_PHRASES, Phrases
from workbench.puzzle.scale import Kind, Number, Scale, scale_of
from workbench.text import fold

# solution[column][value] is the line, from 1, that holds the value.
Solution = tuple[tuple[int, ...], ...]


class Cell(NamedTuple):
    """A value on a line. Lines count from 1; `column` and `value` are indexes."""

    line: int
    column: int
    value: int


@dataclass(frozen=True)
class Column:
    """Founders, years or duties: one value for each line."""

    name: str
    values: tuple[str, ...]
    scale: Scale
    codes: str  # one character a value, for the ledger
    lower: tuple[str, ...] = ()
    higher: tuple[str, ...] = ()
    aliases: tuple[tuple[str, int], ...] = ()  # another name, and the index of its value
    phrases: Phrases = NO_PHRASES
    numbered: bool = field(default=False, compare=False)  # the file gives `numbers`

    @classmethod
    def of(
        cls,
        name: str,
        values: Sequence[str],
        *,
        numbers: Sequence[Number] | None = None,
        kind: Kind = "number",
        lower: Sequence[str] = (),
        higher: Sequence[str] = (),
        aliases: Mapping[str, int] | None = None,
        phrases: Phrases = NO_PHRASES,
    ) -> Self:
        """A column whose scale and codes follow from its values. `kind` is that of `numbers`."""
        scale = scale_of(values) if numbers is None else Scale(kind, tuple(numbers))
        others = tuple((aliases or {}).items())
        words = tuple(lower), tuple(higher), others, phrases
        return cls(
            name, tuple(values), scale, codes_of(values), *words, numbered=numbers is not None
        )


def codes_of(values: Sequence[str]) -> str:
    """The initials if they all differ, and otherwise the places in the list."""
    initials = [fold(value)[:1] for value in values]
    if len(set(initials)) == len(values) and all("a" <= initial <= "z" for initial in initials):
        return "".join(initials).upper()
    return "123456789ABCDEFG"[: len(values)]


@dataclass(frozen=True)
class Row:
    """The order in which the lines stand, and the author's words for it."""

    noun: str = "line"
    lower: tuple[str, ...] = ()
    higher: tuple[str, ...] = ()
    aliases: tuple[tuple[str, int], ...] = ()  # another name, and the number of its line
    phrases: Phrases = NO_PHRASES


@dataclass(frozen=True)
class Grid:
    """Without a row the first column is given: line i holds its ith value."""

    columns: tuple[Column, ...]
    row: Row | None = None
    nouns: tuple[str, ...] = ()  # the file's `noun`: what a description may call a line
    gender: bool = True  # false where the author has said that words of gender play no part

    @cached_property
    def size(self) -> int:
        """How many lines there are."""
        return len(self.columns[0].values)

    @property
    def lines(self) -> range:
        return range(1, self.size + 1)

    @property
    def sought(self) -> range:
        """The indexes of the columns that a player has to fill."""
        return range(0 if self.row else 1, len(self.columns))

    @property
    def noun(self) -> str:
        return self.row.noun if self.row else "line"

    def line_name(self, line: int) -> str:
        """'bell 3', or without a row the line's given value."""
        return f"{self.row.noun} {line}" if self.row else self.columns[0].values[line - 1]

    def cells(self, solution: Solution) -> list[Cell]:
        """The sought cells of a solution, by line and then column."""
        return sorted(Cell(line, c, v) for c in self.sought for v, line in enumerate(solution[c]))

    def table(self, solution: Solution) -> list[dict[str, str]]:
        """A solution as people read it: for each line, column name to value."""
        placed = list(zip(self.columns, solution, strict=True))
        return [{c.name: c.values[at.index(line)] for c, at in placed} for line in self.lines]

    def spell(self, cell: Cell) -> dict[str, int | str]:
        """A cell as JSON gives it."""
        column = self.columns[cell.column]
        return {"line": cell.line, "column": column.name, "value": column.values[cell.value]}

    def find(self, name: str) -> list[tuple[int, int]]:
        """Each (column, value) so named. An exact spelling beats a folded one or an alias."""
        exact, folded = self._names
        return exact.get(name) or folded.get(fold(name), [])

    @cached_property
    def _names(self) -> tuple[dict[str, list[tuple[int, int]]], ...]:
        exact: dict[str, list[tuple[int, int]]] = {}
        folded: dict[str, list[tuple[int, int]]] = {}
        for c, column in enumerate(self.columns):
            for v, value in enumerate(column.values):
                exact.setdefault(value, []).append((c, v))
                names = [value, *(alias for alias, index in column.aliases if index == v)]
                for name in dict.fromkeys(map(fold, names)):
                    folded.setdefault(name, []).append((c, v))
        return exact, folded
