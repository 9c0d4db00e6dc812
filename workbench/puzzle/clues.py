"""The types of clue, each with its formula. `recognition.recognise` goes the other way.

Whatever draws, words or explains a clue matches on these. A type only names a formula: engines
and proofs never see it, and `Other` stands for any formula that has no name.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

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
