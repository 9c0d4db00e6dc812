"""The grid of a puzzle: its columns, its row, its cells, and a way of filling them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from string import ascii_uppercase
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from workbench.puzzle.phrases import NO_PHRASES, Phrases
from workbench.puzzle.scale import Kind, Number, Scale, scale_of
from workbench.text import fold

if TYPE_CHECKING:
    from workbench.puzzle.layout import Layout

# solution[column][line - 1] is the index of the value that the line holds.
Solution = tuple[tuple[int, ...], ...]
Shape = Literal["straight", "circle"]


def line_of(solution: Solution, column: int, value: int) -> int:
    """The line, from 1, of a value that stands on just one."""
    return solution[column].index(value) + 1


def from_lines(lines: Sequence[int]) -> tuple[int, ...]:
    """A one-to-one column of a solution, given the line of each of its values."""
    return tuple(sorted(range(len(lines)), key=lines.__getitem__))


class Uses(NamedTuple):
    """On how many lines a value stands."""

    least: int
    most: int


ONCE = Uses(1, 1)


class Cell(NamedTuple):
    """A value on a line. Lines count from 1; `column` and `value` are indexes."""

    line: int
    column: int
    value: int

    def is_in(self, solution: Solution) -> bool:
        return solution[self.column][self.line - 1] == self.value


@dataclass(frozen=True)
class Column:
    """Founders, years or duties. Each line holds one of the values, which all differ."""

    name: str
    values: tuple[str, ...]
    scale: Scale
    codes: str  # one character a value, for the ledger
    lower: tuple[str, ...] = ()
    higher: tuple[str, ...] = ()
    aliases: tuple[tuple[str, int], ...] = ()  # another name, and the index of its value
    phrases: Phrases = NO_PHRASES
    numbered: bool = field(default=False, compare=False)  # the file gives `numbers`
    uses: tuple[Uses, ...] = ()  # for each value, as declared; empty if each stands on one line
    traits: tuple[tuple[str, tuple[int, ...]], ...] = ()  # a name, and its values' indexes, sorted
    truthful: tuple[int, ...] = ()  # a speaker with one of these tells the truth; any other lies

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
        uses: Sequence[tuple[int, int]] = (),
        traits: Mapping[str, Sequence[int]] | None = None,
        truthful: Sequence[int] = (),
    ) -> Self:
        """A column whose scale and codes follow from its values. `kind` is that of `numbers`."""
        scale = scale_of(values) if numbers is None else Scale(kind, tuple(numbers))
        others = tuple((aliases or {}).items())
        words = tuple(lower), tuple(higher), others, phrases
        return cls(
            name,
            tuple(values),
            scale,
            codes_of(values),
            *words,
            numbered=numbers is not None,
            uses=() if set(uses) <= {ONCE} else tuple(Uses(*each) for each in uses),
            traits=tuple((trait, tuple(sorted({*of}))) for trait, of in (traits or {}).items()),
            truthful=tuple(sorted({*truthful})),
        )

    @property
    def length(self) -> int | None:
        """How many lines its values fill, unless `uses` leaves that open."""
        if any(least != most for least, most in self.uses):
            return None
        return sum(least for least, _ in self.uses) if self.uses else len(self.values)

    def trait_of(self, values: tuple[int, ...]) -> str:
        """The name of the trait that just these values have; empty if there is none."""
        return next((name for name, having in self.traits if having == values), "")

    def uses_among(self, lines: int) -> tuple[Uses, ...]:
        """On how many of so many lines each value can stand, once the others have their share."""
        if not self.uses:
            return (ONCE,) * len(self.values)
        spare = lines - sum(least for least, _ in self.uses)
        slack = sum(most for _, most in self.uses) - lines
        return tuple(
            Uses(max(low, high - slack), min(high, low + spare)) for low, high in self.uses
        )


def codes_of(values: Sequence[str]) -> str:
    """The initials if they all differ, and otherwise the places in the list."""
    initials = [fold(value)[:1] for value in values]
    if len(set(initials)) == len(values) and all("a" <= initial <= "z" for initial in initials):
        return "".join(initials).upper()
    return f"123456789{ascii_uppercase}"[: len(values)]


@dataclass(frozen=True)
class Row:
    """The order in which the lines stand, and the author's words for it."""

    noun: str = "line"
    lower: tuple[str, ...] = ()
    higher: tuple[str, ...] = ()
    aliases: tuple[tuple[str, int], ...] = ()  # another name, and the number of its line
    phrases: Phrases = NO_PHRASES
    shape: Shape = "straight"
    lines: int | None = None  # how many there are, where no column shows it


@dataclass(frozen=True)
class Grid:
    """Without a row the first column is given, and one-to-one: line i holds its ith value."""

    columns: tuple[Column, ...]
    row: Row | None = None
    nouns: tuple[str, ...] = ()  # the file's `noun`: what a description may call a line
    gender: bool = True  # false where the author has said that words of gender play no part
    # On a circle: the (column, value) that the author listed first, if `listing` has moved it.
    listed_first: tuple[int, int] | None = None
    anchored: bool = False  # that value has seat 1; `solve.seated` decides this

    @cached_property
    def size(self) -> int:
        """How many lines there are."""
        shown = (column.length for column in self.columns)
        return (self.row and self.row.lines) or next(filter(None, shown))

    @cached_property
    def layout(self) -> "Layout":
        """How the lines stand to each other."""
        from workbench.puzzle.layout import Layout

        return Layout(self.row.shape if self.row else None, self.size)

    @cached_property
    def uses(self) -> tuple[tuple[Uses, ...], ...]:
        """`uses[column][value]` is the fewest and the most lines on which it can stand."""
        return tuple(column.uses_among(self.size) for column in self.columns)

    def is_single(self, column: int, value: int) -> bool:
        """Whether the value stands on exactly one line, so that `Pos` may name it."""
        return self.uses[column][value] == ONCE

    def is_one_to_one(self, column: int) -> bool:
        return all(uses == ONCE for uses in self.uses[column])

    @cached_property
    def has_features(self) -> bool:
        """Whether several lines can have something in common: a value, or a trait."""
        return any(column.uses or column.traits or column.truthful for column in self.columns)

    @cached_property
    def without_traits(self) -> "Grid":
        return replace(self, columns=tuple(replace(c, traits=()) for c in self.columns))

    @cached_property
    def singles(self) -> tuple[tuple[int, int], ...]:
        """Each (column, value) that stands on exactly one line."""
        every = ((c, v) for c, column in enumerate(self.columns) for v in range(len(column.values)))
        return tuple(value for value in every if self.is_single(*value))

    @cached_property
    def truthful(self) -> int | None:
        """The column that says who tells the truth."""
        return next((c for c, column in enumerate(self.columns) if column.truthful), None)

    @property
    def first_seat(self) -> Cell | None:
        """What settles a circle's numbering where no remark does: its first single value."""
        if self.layout.is_circle and self.singles:
            return Cell(1, *(self.listed_first or self.singles[0]))
        return None

    @property
    def given(self) -> list[Cell]:
        """The cells that hold before any remark is read."""
        if not self.row:
            return [Cell(line, 0, line - 1) for line in self.lines]
        return [self.first_seat] if self.anchored and self.first_seat else []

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
        return [Cell(line, c, solution[c][line - 1]) for line in self.lines for c in self.sought]

    def table(self, solution: Solution) -> list[dict[str, str]]:
        """A solution as people read it: for each line, column name to value."""
        placed = list(zip(self.columns, solution, strict=True))
        return [{c.name: c.values[held[line - 1]] for c, held in placed} for line in self.lines]

    def spell(self, cell: Cell) -> dict[str, int | str]:
        """A cell as JSON gives it."""
        column = self.columns[cell.column]
        return {"line": cell.line, "column": column.name, "value": column.values[cell.value]}

    def find(self, name: str) -> list[tuple[int, int]]:
        """Each (column, value) so named. An exact spelling beats a folded one or an alias."""
        exact, folded = self._names
        return exact.get(name) or folded.get(fold(name), [])

    def find_trait(self, name: str) -> list[tuple[int, tuple[int, ...]]]:
        """Each column that has a trait so named, with the values that have it."""
        traits = ((c, *trait) for c, column in enumerate(self.columns) for trait in column.traits)
        return [(c, values) for c, trait, values in traits if fold(trait) == fold(name)]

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
