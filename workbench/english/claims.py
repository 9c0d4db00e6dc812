"""The values that phrases stand for, and how claims combine."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Any, Literal, NamedTuple

from workbench.english.chart import Misfit
from workbench.english.context import column_of
from workbench.english.lexicon import Line, Token
from workbench.puzzle import Meaning, Rule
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
    all_of,
    any_of,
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


class Who(NamedTuple):
    """A description of one line."""

    line: Line
    form: Literal["name", "the", "a", "described"]
    head: Token | None = None  # the noun for what it is
    person: bool = False
    token: Token | None = None  # the value itself, where nothing stands between it and the verb
    nouns: tuple[Token, ...] = ()  # the words after the value
    also: tuple[Line, ...] = ()  # "the red Ford" is the Ford's line, and the red one's
    given: tuple[Claim, ...] = ()
    inside: bool = False  # it is the subject of its own relative clause

    def facts(self) -> tuple[Claim, ...]:
        """All that naming it takes for granted."""
        if not self.also:
            return self.given
        return (*(Claim(same(self.line, other)) for other in self.also), *self.given)


Join = Literal["one", "and", "or", "either", "exactly one", "neither"]


class Group(NamedTuple):
    join: Join
    members: tuple[Who, ...]


class Predicate(NamedTuple):
    of: Callable[[Who], Claim]
    negated: bool = False
    first: Token | None = None
    several: bool = False  # it joins several things with "and"


def same(a: Line, b: Line) -> Meaning:
    return Compare("==", b, a) if isinstance(a, Const) else Compare("==", a, b)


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


def _distinct(a: object, b: object) -> bool:
    """Whether the grid alone keeps two lines apart."""
    lines = isinstance(a, Pos | Const) and isinstance(b, Pos | Const)
    return lines and a != b and column_of(a) == column_of(b)  # type: ignore[arg-type]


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
