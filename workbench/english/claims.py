"""The values that phrases stand for, and how claims combine."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from workbench.english.chart import Misfit
from workbench.english.tokens import Line, Token, column_of
from workbench.puzzle import Meaning, Rule
from workbench.puzzle.figures import Figure
from workbench.puzzle.meaning import (
    Abs,
    And,
    Arith,
    Compare,
    Const,
    Count,
    Not,
    Num,
    Or,
    Pos,
    Term,
    all_of,
    any_of,
    conjuncts,
    negate,
    one_of,
)

# Stands for the line of "the one who …" until its own words have named it.
SOMEONE = Const(0)


class Claim(NamedTuple):
    """What is said, and what is taken for granted in saying it, which no "not" or "if" reaches."""

    meaning: Meaning
    given: tuple[Meaning, ...] = ()
    rules: frozenset[Rule] = frozenset()

    def denied(self) -> "Claim":
        return self._replace(meaning=negate(self.meaning))

    def granting(self, *claims: "Claim") -> "Claim":
        if not claims:
            return self
        given = (part for claim in claims for part in (*claim.given, claim.meaning))
        rules = self.rules.union(*(claim.rules for claim in claims))
        return Claim(self.meaning, (*given, *self.given), rules)


Form = Literal["name", "the", "a", "described"]


class Who(NamedTuple):
    """A description of one line."""

    line: Line
    form: Form
    head: Token | None = None  # the noun for what it is
    person: bool = False
    token: Token | None = None  # the value itself, unless it is an owner or in a clause
    nouns: tuple[Token, ...] = ()  # the words after the value
    also: tuple[Line, ...] = ()  # "the red Ford" is the Ford's line, and the red one's
    given: tuple[Claim, ...] = ()
    inside: bool = False  # it is the subject of its own relative clause

    @property
    def figure(self) -> Figure | None:
        return self.token.figure if self.token else None

    @property
    def owned(self) -> tuple[Token, ...]:
        """The "age" of "Ida's age"."""
        return () if self.token else self.nouns

    def facts(self) -> tuple[Claim, ...]:
        """All that naming it takes for granted."""
        if not self.also:
            return self.given
        return (*(Claim(same(self.line, other)) for other in self.also), *self.given)


Join = Literal["one", "and", "or", "either", "exactly one", "neither"]
Member = TypeVar("Member")


class Group(NamedTuple, Generic[Member]):
    join: Join
    members: tuple[Member, ...]


class Predicate(NamedTuple):
    of: Callable[[Who], Claim]
    negated: bool = False
    first: Token | None = None
    several: bool = False  # it joins several things with "and"

    def said_of(self, who: Who) -> Claim:
        return self.of(who).granting(*who.facts())

    def anchor(self) -> Line | None:
        """The first line that it puts its subject on."""
        return anchor(self.of(Who(SOMEONE, "described", inside=True)).meaning)


def same(a: Line, b: Line) -> Meaning:
    return Compare("==", b, a) if isinstance(a, Const) else Compare("==", a, b)


def anchor(meaning: Meaning) -> Line | None:
    """The first line that a meaning puts SOMEONE on."""
    for part in conjuncts(meaning):
        match part:
            case Compare("==", Pos() | Const() as line, subject) if subject is SOMEONE:
                return line
    return None


def combined(join: Callable[..., Meaning], claims: Sequence[Claim]) -> Claim:
    given = tuple(part for claim in claims for part in claim.given)
    rules = frozenset[Rule]().union(*(claim.rules for claim in claims))
    return Claim(join(*(claim.meaning for claim in claims)), given, rules)


def joined(join: Join, claims: Sequence[Claim], negated: bool = False) -> Claim:
    """The claims under a conjunction. `negated` says that a "not" will cover the whole."""
    if join == "one":
        return claims[0]
    if negated and join in ("and", "neither", "exactly one"):
        raise Misfit(
            f'"not" with "{join.replace("exactly one", "but not both")}" can be read two ways; '
            'write "neither … nor", or two remarks'
        )
    if join == "and":
        return combined(all_of, claims)
    if join == "neither":
        return combined(all_of, [claim.denied() for claim in claims])
    if join == "or" or negated or _exclusive([claim.meaning for claim in claims]):
        return combined(any_of, claims)
    claim = combined(one_of, claims)
    return claim._replace(rules=claim.rules | {"either"}) if join == "either" else claim


def _distinct(a: Term, b: Term) -> bool:
    """Whether the grid alone keeps two lines apart."""
    if isinstance(a, Pos | Const) and isinstance(b, Pos | Const):
        return a != b and column_of(a) == column_of(b)
    return False


def _exclusive(meanings: Sequence[Meaning]) -> bool:
    """Whether no two can hold, as with having the fig and having the lime."""
    for one, other in combinations(meanings, 2):
        if not (isinstance(one, Compare) and isinstance(other, Compare)):
            return False
        odd = list({one.left, one.right} ^ {other.left, other.right})
        if not (one.op == other.op == "==" and len(odd) == 2 and _distinct(*odd)):
            return False
    return True


def differences(lines: Iterable[Line]) -> list[Meaning]:
    """That the lines differ, leaving out what the grid already says."""
    return [negate(same(a, b)) for a, b in combinations(lines, 2) if not _distinct(a, b)]


def set_apart(members: Iterable[Who]) -> tuple[Claim, ...]:
    """The magazines' rule that descriptions set side by side name different lines."""
    parts = differences(member.line for member in members)
    return (Claim(all_of(*parts), rules=frozenset(["apart"])),) if parts else ()


def substituted(node: Any, line: Line) -> Any:
    """The node with a line in the place of SOMEONE."""
    match node:
        case Compare(op, left, right) | Arith(op, left, right):
            return type(node)(op, substituted(left, line), substituted(right, line))
        case And(parts) | Or(parts) | Count(parts):
            return type(node)(tuple(substituted(part, line) for part in parts))
        case Abs(inner) | Not(inner):
            return type(node)(substituted(inner, line))
        case Num(column, at, unit):
            return Num(column, substituted(at, line), unit)
    return line if node is SOMEONE else node
