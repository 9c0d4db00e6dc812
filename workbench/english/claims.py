"""The values that phrases stand for, and how claims combine."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from workbench.english.chart import Misfit
from workbench.english.names import Line
from workbench.english.tokens import Token
from workbench.puzzle import Grid, Meaning, Rule
from workbench.puzzle.formula import (
    And,
    Compare,
    Const,
    Count,
    Has,
    Not,
    Num,
    Pos,
    Term,
    all_of,
    any_of,
    conjuncts,
    negate,
    one_of,
    rebuilt,
    walk,
)
from workbench.puzzle.guess import Table

# Stands for the line of "the one who …" until its own words have named it.
SOMEONE = Const(0)


class Claim(NamedTuple):
    """What is said, and what is taken for granted in saying it, which no "not" or "if" reaches."""

    meaning: Meaning
    given: tuple[Meaning, ...] = ()
    rules: frozenset[Rule] = frozenset()
    subject: Line | None = None  # what a pronoun after it would mean
    asks: Table | None = None  # what a question wants to know of SOMEONE

    def denied(self) -> "Claim":
        return Claim(negate(self.meaning), self.given, self.rules, self.subject)

    def granting(self, *claims: "Claim") -> "Claim":
        if not claims:
            return self
        given = (part for claim in claims for part in (*claim.given, claim.meaning))
        rules = self.rules.union(*(claim.rules for claim in claims))
        return Claim(self.meaning, (*given, *self.given), rules, self.subject)

    def about(self, line: Term) -> "Claim":
        """The claim, with a line in the place of SOMEONE."""
        meaning, *given = (_replaced(m, SOMEONE, line) for m in (self.meaning, *self.given))
        return Claim(
            meaning, tuple(given), self.rules, line if isinstance(line, Pos | Const) else None
        )

    @property
    def whole(self) -> Meaning:
        """What is said and what is granted, each once."""
        if not self.given:
            return self.meaning
        return all_of(*dict.fromkeys(conjuncts(all_of(self.meaning, *self.given))))


class Description(NamedTuple):
    """Words for one line."""

    line: Line
    given: tuple[Claim, ...] = ()  # what naming it so takes for granted
    aspect: tuple[Token, ...] = ()  # the "age" of "Ida's age", which is not yet accounted for
    token: Token | None = None  # the value or the figure, where that is all there is to it
    test: Claim | None = None  # what is known of SOMEONE, where no value names the line
    placed: bool = False  # it speaks of a place in the row
    elided: bool = False  # it has no noun: "the baker's"

    @property
    def is_a_figure(self) -> bool:
        """Whether it is no line, but a number to compare with."""
        return self.line is SOMEONE and self.token is not None


ANYONE = Description(SOMEONE)


class Lead(NamedTuple):
    """The words between a subject and what is said of it: "was not cast in"."""

    tokens: tuple[Token, ...]
    denied: bool = False
    verb: bool = True  # it may have a verb, as "with the" has not
    head: tuple[Token, ...] = ()  # the noun that it describes: "the bell"


class Predicate(NamedTuple):
    of: Callable[[Description], Claim]
    lead: Lead


# What follows a lead. It accounts for the lead's words, and leaves any denial to its caller.
Complement = Callable[[Description, Lead], Claim]

Join = Literal["and", "or", "either", "exactly one", "neither"]
Quota = tuple[str, int]  # "at most two of"
NONE: Quota = ("==", 0)
Member = TypeVar("Member")


class Group(NamedTuple, Generic[Member]):
    join: Join
    members: tuple[Member, ...]


def same(a: Line, b: Line) -> Meaning:
    return Compare("==", b, a) if isinstance(a, Const) and a.number > 0 else Compare("==", a, b)


def is_a_tie(meaning: Meaning) -> bool:
    """Whether it only puts two lines together, or keeps them apart."""
    match meaning:
        case Compare("==" | "!=", Pos() | Const(), Pos() | Const()):
            return True
    return isinstance(meaning, Has) or (isinstance(meaning, Not) and isinstance(meaning.part, Has))


def column_of(line: Line) -> int | None:
    """The column of a value. A numbered line has None."""
    return line.column if isinstance(line, Pos) else None


def definite(who: Description) -> Line:
    if who.test:
        raise Misfit
    return who.line


def holds_value(grid: Grid, line: Line, value: Line) -> Meaning:
    """That a line holds a value, which may stand on other lines too."""
    if isinstance(value, Pos) and not grid.is_single(value.column, value.value):
        return Has(value.column, (value.value,), line)
    return same(line, value)


def somewhere(grid: Grid, who: Description, claim_of: Callable[[Line], Claim]) -> Claim:
    """A claim about a description's line or, if it names none, about some line that fits it."""
    if not who.test:
        return claim_of(who.line).granting(*who.given)
    lines = map(Const, grid.lines)
    return combined(any_of, [combined(all_of, [who.test.about(n), claim_of(n)]) for n in lines])


def has_loose_end(meaning: Meaning) -> bool:
    return any(getattr(node, "line", node) is SOMEONE for node in walk(meaning))


def anchor(meaning: Meaning) -> tuple[Line, list[Meaning]] | None:
    """The first line that a meaning puts SOMEONE on, and the rest that it says."""
    parts = conjuncts(meaning)
    for part in parts:
        match part:
            case Compare("==", subject, Pos() | Const() as line) if subject is SOMEONE:
                return line, [other for other in parts if other is not part]
    return None


def combined(join: Callable[..., Meaning], claims: Sequence[Claim]) -> Claim:
    given = tuple(part for claim in claims for part in claim.given)
    rules = frozenset[Rule]().union(*(claim.rules for claim in claims))
    return Claim(join(*(claim.meaning for claim in claims)), given, rules)


def joined(join: Join, claims: Sequence[Claim], denied: bool = False) -> Claim:
    """The claims under a conjunction. `denied` says that a "not" will cover the whole."""
    if denied and join in ("and", "neither", "exactly one"):
        word = join.replace("exactly one", "but not both")
        raise Misfit(f'"not" with "{word}" can be read two ways')
    if join == "and":
        return combined(all_of, claims)
    if join == "neither":
        return combined(all_of, [claim.denied() for claim in claims])
    if join == "or" or denied or exclusive([claim.meaning for claim in claims]):
        return combined(any_of, claims)
    claim = combined(one_of, claims)
    return claim._replace(rules=claim.rules | {"either"}) if join == "either" else claim


def counted(quota: Quota, claims: Sequence[Claim]) -> Claim:
    if quota == (">=", 1):
        return combined(any_of, claims)
    if quota == NONE:
        return combined(all_of, [claim.denied() for claim in claims])
    return combined(lambda *parts: Compare(quota[0], Count(parts), Const(quota[1])), claims)


def _distinct(a: Term, b: Term) -> bool:
    """Whether the grid alone keeps two lines apart."""
    if isinstance(a, Pos | Const) and isinstance(b, Pos | Const):
        return a != b and column_of(a) == column_of(b)
    return False


def exclusive(meanings: Sequence[Meaning]) -> bool:
    """Whether no two can hold, as with having the fig and having the lime."""
    for one, other in combinations(meanings, 2):
        if isinstance(one, Has) and isinstance(other, Has):
            if (one.column, one.line) != (other.column, other.line) or {*one.values} & {
                *other.values
            }:
                return False
            continue
        if not (isinstance(one, Compare) and isinstance(other, Compare)):
            return False
        odd = list({one.left, one.right} ^ {other.left, other.right})
        if not (one.op == other.op == "==" and len(odd) == 2 and _distinct(*odd)):
            return False
    return True


def differences(lines: Iterable[Line]) -> list[Meaning]:
    """That the lines differ, leaving out what the grid already says."""
    return [negate(same(a, b)) for a, b in combinations(lines, 2) if not _distinct(a, b)]


def set_apart(members: Iterable[Description]) -> tuple[Claim, ...]:
    """The magazines' rule that descriptions set side by side name different lines."""
    parts = differences(map(definite, members))
    return (Claim(all_of(*parts), rules=frozenset(["apart"])),) if parts else ()


def _sorted_out(meaning: Meaning) -> tuple[list[set[Term]], list[Meaning]]:
    """The sets of values that a meaning puts on one line, and the rest that it says."""
    tied: list[set[Term]] = []
    rest = []
    for part in conjuncts(meaning):
        match part:
            case Compare("==", Pos() | Const() as a, Pos() | Const() as b):
                touched = [lines for lines in tied if a in lines or b in lines]
                tied = [lines for lines in tied if lines not in touched]
                tied.append({a, b}.union(*touched))
            case _:
                rest.append(part)
    return tied, rest


def is_absurd(meaning: Meaning) -> bool:
    """Whether its parts put two values of a column on one line, as only a wrong parse's do."""
    chains = _sorted_out(meaning)[0] if isinstance(meaning, And | Compare) else []
    return any(_distinct(a, b) for lines in chains for a, b in combinations(lines, 2))


def is_idle(meaning: Meaning) -> bool:
    """Whether it says of a value that it is on its own line, as only a wrong parse does."""
    compared = (part for part in conjuncts(meaning) if isinstance(part, Compare))
    return any(isinstance(c.left, Pos) and c.left in walk(c.right) for c in compared)


def outline(meaning: Meaning) -> object:
    """The same for meanings that differ only in which of a line's values stands for it."""
    tied, rest = _sorted_out(meaning)
    for lines in tied:
        first, *others = sorted(lines, key=repr)
        for other in others:
            rest = [_replaced(part, other, first) for part in rest]
    return frozenset(map(frozenset, tied)), frozenset(rest)


def _replaced(node: Any, old: Term, new: Term) -> Any:
    match node:
        case Has(column, values, at):
            return Has(column, values, _replaced(at, old, new))
        case Num(column, at, unit):
            return Num(column, _replaced(at, old, new), unit)
        case Pos() | Const():
            return new if node is old or (isinstance(node, Pos) and node == old) else node
    return rebuilt(node, lambda child: _replaced(child, old, new))
