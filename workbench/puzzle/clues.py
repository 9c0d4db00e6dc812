"""The types of clue, each with its formula. `recognition.recognise` goes the other way.

Whatever draws, words or explains a clue matches on these. A type only names a formula: engines
and proofs never see it, and `Other` stands for any formula that has no name.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple, TypeGuard

from workbench.puzzle.formula import (
    Abs,
    And,
    Arith,
    Compare,
    Const,
    Count,
    Has,
    Meaning,
    Not,
    Num,
    Or,
    Pos,
    Term,
    all_of,
    any_of,
    mentions,
    negate,
    one_of,
)
from workbench.puzzle.grid import Grid
from workbench.puzzle.layout import Layout
from workbench.puzzle.scale import Number

Line = Pos | Const  # a line, by a value that it holds or by its number

MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}


class Axis(NamedTuple):
    """What lines are compared on: a column's scale, or with no column their own order."""

    column: int | None = None
    unit: str | None = None

    def term(self, line: Line) -> Term:
        return line if self.column is None else Num(self.column, line, self.unit)


ROW = Axis()


class Clue:  # no ABC, whose instance checks would slow every `match`
    @property
    def formula(self) -> Meaning:
        raise NotImplementedError

    @property
    def values(self) -> list[Pos]:
        return mentions(self.formula)

    @property
    def cases(self) -> tuple[Meaning, ...]:
        """The alternatives that it offers, if it offers any."""
        match next(assertions(self.formula)):
            case Or(cases) | Compare("==", Count(cases), Const(1)):
                return cases
        return ()


@dataclass(frozen=True)
class Same(Clue):
    """Two descriptions name one line."""

    a: Line
    b: Line

    @property
    def formula(self) -> Meaning:
        return Compare("==", self.a, self.b)


class At(Same):
    """`b` is a line's number or its given value, so the clue hands over a cell."""


@dataclass(frozen=True)
class Apart(Clue):
    a: Line
    b: Line

    @property
    def formula(self) -> Meaning:
        return Compare("!=", self.a, self.b)


class NotAt(Apart):
    """`b` is a line's number or its given value."""


@dataclass(frozen=True)
class Among(Clue):
    """A value is on one of these lines."""

    a: Line
    lines: tuple[int, ...]

    @property
    def formula(self) -> Meaning:
        return any_of(*(Compare("==", self.a, Const(line)) for line in self.lines))


class AtEnd(Among):
    """The lines are the first and the last."""


@dataclass(frozen=True)
class Parity(Clue):
    a: Line
    odd: bool
    axis: Axis = ROW

    @property
    def formula(self) -> Meaning:
        return Compare("==", Arith("%", self.axis.term(self.a), Const(2)), Const(int(self.odd)))


@dataclass(frozen=True)
class Bound(Clue):
    """A line's number in a column, against a constant."""

    a: Line
    axis: Axis
    op: str
    number: Number

    @property
    def formula(self) -> Meaning:
        return Compare(self.op, self.axis.term(self.a), Const(self.number))


@dataclass(frozen=True)
class Comparison(Clue):
    """How far `high` is beyond `low`: `op` that gap. Any but an order or an exact offset."""

    low: Line
    high: Line
    axis: Axis = ROW
    gap: Number = 0
    op: str = ">"
    high_first: bool = field(default=False, compare=False)  # which of the two is the subject

    @property
    def formula(self) -> Meaning:
        low, high = self.axis.term(self.low), self.axis.term(self.high)
        if self.gap:
            low = Arith("+", low, Const(self.gap))
        if self.high_first:
            return Compare(self.op, high, low)
        return Compare(MIRRORED[self.op], low, high)


class Before(Comparison):
    """`low` comes before `high`, by any amount."""


@dataclass(frozen=True)
class Offset(Comparison):
    """`low` comes before `high` by exactly the gap."""

    op: str = "=="


@dataclass(frozen=True)
class Distance(Clue):
    """How far apart two lines are, either way round: `op` that gap."""

    a: Line
    b: Line
    gap: Number = 1
    axis: Axis = ROW
    op: str = "=="

    @property
    def formula(self) -> Meaning:
        difference = Arith("-", self.axis.term(self.a), self.axis.term(self.b))
        return Compare(self.op, Abs(difference), Const(self.gap))


class Beside(Distance):
    """Neighbours in the row."""


@dataclass(frozen=True)
class NotBeside(Distance):
    op: str = "!="


@dataclass(frozen=True)
class Between(Clue):
    middle: Line
    a: Line
    b: Line
    axis: Axis = ROW

    @property
    def formula(self) -> Meaning:
        middle, a, b = map(self.axis.term, (self.middle, self.a, self.b))
        ways = (a, b), (b, a)
        return Or(tuple(And((Compare("<", x, middle), Compare("<", middle, y))) for x, y in ways))


@dataclass(frozen=True)
class Either(Clue):
    """The subject is one of the options, and if `only_one`, no other of them."""

    subject: Line
    options: tuple[Line, ...]
    only_one: bool = False

    @property
    def formula(self) -> Meaning:
        parts = (Compare("==", self.subject, option) for option in self.options)
        return one_of(*parts) if self.only_one else any_of(*parts)


@dataclass(frozen=True)
class Neither(Clue):
    """The subject is neither of two others, which are different lines."""

    subject: Line
    a: Line
    b: Line

    @property
    def formula(self) -> Meaning:
        denials = (Compare("!=", other, self.subject) for other in (self.a, self.b))
        return all_of(*denials, *_kept_apart(self.a, self.b))


@dataclass(frozen=True)
class Pairing(Clue):
    """Of `a` and `b`, one is `c` and the other is `d`."""

    a: Line
    b: Line
    c: Line
    d: Line
    apart: bool = True  # whether `a` and `b` are sure to be different lines

    @property
    def formula(self) -> Meaning:
        orders = (self.a, self.b), (self.b, self.a)
        ways = (And((Compare("==", x, self.c), Compare("==", y, self.d))) for x, y in orders)
        return all_of(Or(tuple(ways)), *_kept_apart(self.a, self.b) * self.apart)


@dataclass(frozen=True)
class AllApart(Clue):
    """Three or more descriptions name as many lines."""

    lines: tuple[Line, ...]

    @property
    def formula(self) -> Meaning:
        return all_of(*_kept_apart(*self.lines))


@dataclass(frozen=True)
class Deniable(Clue):
    """A clue that is said either way: as `affirmed`, or if not `truth` as its denial."""

    truth: bool = field(default=True, kw_only=True)

    @property
    def affirmed(self) -> Meaning:
        raise NotImplementedError

    @property
    def formula(self) -> Meaning:
        return self.affirmed if self.truth else negate(self.affirmed)


class Feature(NamedTuple):
    """What several lines may have: one of these values of a column, which may be a trait's."""

    column: int
    values: tuple[int, ...]

    def of(self, line: Term) -> Has:
        return Has(self.column, self.values, line)


@dataclass(frozen=True)
class Holds(Deniable):
    """A line has a trait, or a value that need not name it."""

    a: Line
    feature: Feature

    @property
    def affirmed(self) -> Meaning:
        return self.feature.of(self.a)


@dataclass(frozen=True)
class Alike(Deniable):
    """Two lines have the same value of a column, which has `kinds` of them."""

    a: Line
    b: Line
    column: int
    kinds: int

    @property
    def affirmed(self) -> Meaning:
        each = (Feature(self.column, (value,)) for value in range(self.kinds))
        return any_of(*(all_of(value.of(self.a), value.of(self.b)) for value in each))


@dataclass(frozen=True)
class Near(Deniable):
    """Some line with the feature is one of these numbers of places onward from `a`.

    The offsets ascend. Round a circle they run clockwise, from 1.
    """

    a: Line
    feature: Feature
    offsets: tuple[int, ...]
    layout: Layout

    @property
    def affirmed(self) -> Meaning:
        return any_of(*(self.feature.of(self.layout.onward(self.a, k)) for k in self.offsets))


@dataclass(frozen=True)
class Tally(Clue):
    """How many of the grid's `size` lines have the feature, or if not `having`, lack it."""

    feature: Feature
    op: str
    number: int
    size: int
    among: Feature | None = None  # only the lines that have this are counted
    having: bool = True

    @property
    def formula(self) -> Meaning:
        def counts(line: Const) -> Meaning:
            has = self.feature.of(line) if self.having else Not(self.feature.of(line))
            return all_of(self.among.of(line), has) if self.among else has

        lines = map(Const, range(1, self.size + 1))
        return Compare(self.op, Count(tuple(map(counts, lines))), Const(self.number))


@dataclass(frozen=True)
class Clockwise(Deniable):
    """`a` is so many seats to the left of `b`, or if negative to the right: the shorter way."""

    a: Line
    b: Line
    places: int
    layout: Layout

    @property
    def affirmed(self) -> Meaning:
        return self.layout.clockwise(self.a, self.b, self.places)


@dataclass(frozen=True)
class Around(Deniable):
    """Round a circle, two seats are `op` so many apart by the shorter way."""

    a: Line
    b: Line
    gap: int  # 1 for neighbours, and half the circle for seats that are opposite
    layout: Layout
    op: str = "=="

    @property
    def affirmed(self) -> Meaning:
        if self.op == "==":
            return self.layout.apart(self.a, self.b, self.gap)
        return Compare(self.op, self.layout.distance(self.a, self.b), Const(self.gap))


@dataclass(frozen=True)
class Flanked(Deniable):
    """Round a circle, `middle` has `a` on one side and `b` on the other."""

    middle: Line
    a: Line
    b: Line
    layout: Layout

    @property
    def affirmed(self) -> Meaning:
        return self.layout.between(self.middle, self.a, self.b)


@dataclass(frozen=True)
class Spoken(Clue):
    """What is said is true if the speaker has the `truthful` feature, and otherwise false."""

    speaker: Line
    said: Clue
    truthful: Feature

    @property
    def formula(self) -> Meaning:
        return Compare("!=", Count((self.truthful.of(self.speaker), self.said.formula)), Const(1))


@dataclass(frozen=True)
class Several(Clue):
    """Each of these is true."""

    parts: tuple[Clue, ...]

    @property
    def formula(self) -> Meaning:
        return all_of(*(part.formula for part in self.parts))


@dataclass(frozen=True)
class Cases(Clue):
    """One of these is true, and if `only_one`, no other."""

    parts: tuple[Clue, ...]
    only_one: bool = False

    @property
    def formula(self) -> Meaning:
        parts = (part.formula for part in self.parts)
        return one_of(*parts) if self.only_one else any_of(*parts)


@dataclass(frozen=True)
class Other(Clue):
    meaning: Meaning  # a comparison, or a `has` or its denial

    @property
    def formula(self) -> Meaning:
        return self.meaning


def link(meaning: Meaning) -> Same | Apart | None:
    """The clue, if the formula says in so many words that two values do or do not go together."""
    match meaning:
        case Compare("==" | "!=" as op, Pos() as a, Pos() as b):
            return Same(a, b) if op == "==" else Apart(a, b)
    return None


def is_a_line(term: Term, grid: Grid) -> TypeGuard[Line]:
    return isinstance(term, Pos) or (isinstance(term, Const) and term.number in grid.lines)


def never_meet(*lines: Line) -> bool:
    """Whether different descriptions are sure to name different lines."""
    return len({line.column if isinstance(line, Pos) else None for line in lines}) == 1


def _kept_apart(*lines: Line) -> list[Meaning]:
    return [Compare("!=", *pair) for pair in combinations(lines, 2) if not never_meet(*pair)]


def without_not(meaning: Meaning) -> Meaning:
    """The meaning with no `not` at its top, unless that is a `has`."""
    match meaning:
        case Not(And(parts)):
            return Or(tuple(map(negate, parts)))
        case Not(Or(parts)):
            return And(tuple(map(negate, parts)))
        case Not(part) if not isinstance(part, Has):
            return without_not(negate(part))
    return meaning


def assertions(meaning: Meaning) -> Iterator[Meaning]:
    """The things that a meaning says together."""
    meaning = without_not(meaning)
    if isinstance(meaning, And):
        for part in meaning.parts:
            yield from assertions(part)
    else:
        yield meaning
