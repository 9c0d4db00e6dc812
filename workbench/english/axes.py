"""A column or the row, as something to name and to compare along."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from itertools import combinations, pairwise, product

from workbench.english import comparatives
from workbench.english.chart import Misfit
from workbench.english.classes import classes_of
from workbench.english.names import Line, Names
from workbench.english.spelling import words_in
from workbench.english.tokens import Token
from workbench.english.words import singular, stem, words
from workbench.puzzle import Column, Grid, Meaning
from workbench.puzzle.figures import Figure, Number, whole
from workbench.puzzle.formula import Compare, Const, Num, Pos, Term, all_of, any_of
from workbench.puzzle.guess import Table
from workbench.puzzle.layout import Layout
from workbench.puzzle.scale import Scale, figures_of
from workbench.puzzle.units import UNITS, Unit, ratio

_PLACES = words("position place number numbered row")
_CYCLES = {"time": 12 * 60, "month": 12, "weekday": 7}


@dataclass(frozen=True, eq=False)
class Axis:
    table: Table
    name: str  # in the singular, for questions
    scale: Scale
    topic: frozenset[str]  # the nouns of its name, and those that stand around its figures
    unit: Unit | None = None
    of_figures: bool = False  # its values are figures, or it is the row
    counts: str = ""  # the noun after each figure: the "point" of "20 points"
    idle: frozenset[str] = frozenset()  # nouns that go with its values, and yet do not name it
    ordered: bool = True  # it has numbers, or declares words that compare its values
    heading: tuple[str, ...] = ()  # the nouns and adjectives of its name, as they are spelt
    layout: Layout | None = None  # of the row
    repeats: bool = False  # a value may stand on several lines, or on none
    of_letters: bool = False  # its values are grades, of which A is the best

    @cached_property
    def is_row(self) -> bool:
        return self.table == "row"

    @property
    def numbers(self) -> tuple[Number, ...]:
        return self.scale.numbers

    @cached_property
    def in_time(self) -> bool:
        """Whether its values are moments."""
        years = self.scale.kind == "number" and self.name == "year" and self._might_be_years()
        return years or self.scale.kind in ("time", "date", "month", "weekday")

    @cached_property
    def kinds(self) -> frozenset[str]:
        """What it seems to measure, as the table of comparatives has it."""
        if self.is_row:
            return frozenset(["row", *kinds_of(self.topic) & {"level"}])
        if self.scale.kind == "time":  # 3:05 may be the length of a song
            return frozenset(["moment", "duration"])
        if self.scale.kind in ("date", "month", "weekday"):
            return frozenset(["moment"])
        if self.scale.kind == "number" and self._might_be_years():
            return frozenset(["year"])
        found = set(kinds_of(self.topic)) - {"year", "row", "moment"}
        if self.unit and not ("age" in found and self.unit.family == "calendar"):
            family = comparatives.FAMILY_KINDS.get(self.unit.family, "count")
            lengths = found & {"height", "depth", "width", "distance"}
            return frozenset(lengths if family == "length" and lengths else [family])
        if self.of_letters:
            return frozenset(["rank"])
        if self.scale.kind == "ordinal":
            return frozenset(found & {"level", "position"} or ["rank"])
        return frozenset(found or ["count"] * (self.scale.kind == "number"))

    def _might_be_years(self) -> bool:
        hinted = kinds_of(self.topic) - {"row", "moment"}
        likely = all(n.denominator == 1 and 900 < abs(n.numerator) < 2200 for n in self.numbers)
        if hinted == {"year"}:
            return likely or self.name in ("year", "date")
        return likely and not hinted and self.unit is None

    @cached_property
    def step(self) -> Number | None:
        """How far apart its values are, if that is the same all along."""
        gaps = {b - a for a, b in pairwise(sorted(self.numbers))}
        return gaps.pop() if len(gaps) == 1 else None

    def term(self, line: Line, unit: str | None = None) -> Term:
        """A line's number on this axis."""
        if not isinstance(self.table, int):
            return line
        if isinstance(line, Pos) and line.column == self.table:
            return Const(self.scale.in_unit(unit)[line.value])
        return Num(self.table, line, unit)

    def has_gap(self, gap: Number) -> bool:
        """Whether two of its values are that far apart."""
        return any(abs(a - b) == gap for a, b in combinations(self.numbers, 2))

    def nth(self, place: int, sign: int) -> Line:
        """The line that is so many places from the low end or, for a sign of 1, the high one."""
        order = sorted(range(len(self.numbers)), key=self.numbers.__getitem__, reverse=sign > 0)
        if self.repeats:
            raise Misfit(f"several lines may have the same {self.name}")
        if not 1 <= place <= len(order) or len(set(self.numbers)) < len(order):
            raise Misfit(f"no one line is that far along the {self.name}")
        at = order[place - 1]
        return Pos(self.table, at) if isinstance(self.table, int) else Const(at + 1)

    def by_places(self, a: Line, b: Line, test: Callable[[int], bool]) -> Meaning:
        """That the number of places from `b` up to `a` passes the test."""
        lines = [self.nth(place, -1) for place in range(1, len(self.numbers) + 1)]
        ways = [
            all_of(Compare("==", a, lines[i]), Compare("==", b, lines[j]))
            for i, j in product(range(len(lines)), repeat=2)
            if test(i - j)
        ]
        return any_of(*ways) if ways else Compare("!=", a, a)

    def size_of(self, number: Number, unit: Unit) -> tuple[Number, str | None] | None:
        """A gap in this axis's numbers, and the unit that `num` must count in; or None."""
        if self.scale.kind == "date" and unit.family == "calendar":
            name = "month" if unit.name == "month" else "year"
            return whole(number * (ratio(unit, UNITS[name]) or 1)), name
        of_a_clock = unit.size < UNITS["day"].size
        if self.scale.unit and unit.family == "time" and of_a_clock != (self.scale.kind == "time"):
            return None  # a clock does not count days, nor a calendar hours
        times = self.unit and ratio(unit, self.unit)
        return (whole(number * times), None) if times else None

    def number_of(self, token: Token) -> Number | None:
        """Where a figure stands on the scale, whether or not it is one of the values."""
        for line in token.lines:
            if isinstance(line, Pos) and line.column == self.table:
                return self.numbers[line.value]
        figure = token.figure
        placed = figure and (not self.is_row or figure.kind == "ordinal")
        return self._number_of(figure) if figure and placed else None

    def _number_of(self, figure: Figure) -> Number | None:
        kind, number = self.scale.kind, figure.number
        if figure.kind in ("number", "ordinal") and kind in ("number", "ordinal"):
            size = (
                self.size_of(number, figure.unit) if figure.unit and self.unit else (number, None)
            )
            return size and size[0]
        if figure.kind != kind:
            return None
        low, high = min(self.numbers), max(self.numbers)
        if kind == "date":
            years = [int(number) // 10_000] if number > 9999 else self._years()
            try:
                day = int(number) // 100 % 100, int(number) % 100
                options: list[Number] = [date(year, *day).toordinal() for year in years]
            except ValueError:
                return None
        else:
            cycle = _CYCLES[kind] * (1 if figure.either_half or kind != "time" else 2)
            options = [number + cycle * turn for turn in range(int(high // cycle) + 1)]
        return min(options, key=lambda option: max(low - option, option - high))

    def _years(self) -> list[int]:
        return sorted({date.fromordinal(int(number)).year for number in self.numbers})


@lru_cache(maxsize=1 << 10)
def kinds_of(nouns: frozenset[str]) -> frozenset[str]:
    """The kinds of quantity that some words hint at."""
    stems = set(map(stem, nouns))
    return frozenset(kind for kind, cues in _cues().items() if stems & cues)


@lru_cache(maxsize=1)
def _cues() -> dict[str, set[str]]:
    return {kind: set(map(stem, cues.split())) for kind, cues in comparatives.CUES.items()}


def axes_of(grid: Grid, names: Names) -> dict[Table, Axis]:
    axes: dict[Table, Axis] = {
        c: _of_column(c, column, names.units.get(c)) for c, column in enumerate(grid.columns)
    }
    if grid.row:
        topic = _PLACES | set(map(singular, words_in(grid.row.noun)))
        scale = Scale("ordinal", tuple(grid.lines))
        axes["row"] = Axis("row", grid.row.noun, scale, topic, of_figures=True, layout=grid.layout)
    return axes


def _of_column(c: int, column: Column, unit: Unit | None) -> Axis:
    heading, kind, figures = words_in(column.name), column.scale.kind, figures_of(column.values)
    name = " ".join([*heading[:-1], *map(singular, heading[-1:])]).replace(" 's", "'s")
    nouns = (*heading, *(figures.words if figures else ()))
    topic = frozenset(singular(word) for word in nouns if classes_of(word) & {"WORD", "ORDER"})
    last = words_in(column.values[0])[-1:]
    counts = singular(last[0]) if figures and last and last[0] in figures.words else ""
    unit, idle = column.scale.unit or unit, frozenset[str]()
    if kind in ("number", "ordinal"):
        idle = _PLACES - {"row"} if kind == "ordinal" else words("number numbered")
        topic |= comparatives.MEASURED_BY.get(name, frozenset()) - comparatives.COMPARATIVES
        # A column of years or of minutes counts those, but one of decades counts years.
        named = (UNITS[w] for w in heading if w in UNITS and len(w) > 2 and w[:6] != "decade")
        unit = unit or (UNITS["year"] if name == "age" else next(named, None))
    declared = column.lower or column.higher or column.phrases.less or column.phrases.more
    ordered = kind != "place" or bool(declared)
    spelt = tuple(word for word in heading if singular(word) in topic)
    letters = all(len(value.strip("+-")) == 1 and value[0].isupper() for value in column.values)
    first = column.values.index(min(column.values))
    letters = letters and column.scale.numbers[first] < max(column.scale.numbers)  # not A = 4
    return Axis(
        c,
        name,
        column.scale,
        topic,
        unit,
        bool(figures),
        counts,
        idle,
        ordered,
        spelt,
        repeats=bool(column.uses),
        of_letters=letters,
    )
