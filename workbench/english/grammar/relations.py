"""How one line stands to another along the row: left of, next to, two houses from."""

from collections.abc import Callable
from typing import NamedTuple

from workbench.english.axes import Amount, Axis, cued
from workbench.english.chart import Misfit
from workbench.english.claims import Who, same
from workbench.english.grammar.degrees import ANYWHERE, NEXT, Degree
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Line, Token, Tokens
from workbench.english.vocabulary import stem
from workbench.puzzle import Meaning, limits
from workbench.puzzle.extent import extent
from workbench.puzzle.figures import Figure, Number
from workbench.puzzle.meaning import Abs, Arith, Compare, Const, Term, negate

_ON_ONE_SIDE = frozenset(map(stem, ("house", "home", "room", "shop")))


class Bound(NamedTuple):
    """A figure that a line is compared with: "older than 30"."""

    token: Token
    nouns: tuple[Token, ...]

    @property
    def figure(self) -> Figure:
        assert self.token.figure
        return self.token.figure


class Relation(NamedTuple):
    """`holds` takes the subject, the open words that lead up to the relation, and its object."""

    holds: Callable[[Who, Tokens, Who | Bound], Meaning]
    loose: bool = False  # it holds anywhere on one side
    mutual: bool = False


FLIPPED = {"==": "==", ">": "<", ">=": "<=", "<": ">", "<=": ">="}


def line_of(target: Who | Bound) -> Line:
    if isinstance(target, Bound):
        raise Misfit
    bare = isinstance(target.line, Const) and target.form == "name" and not target.head
    if bare and target.token and target.token.symbols & {"ORDINAL", "last"}:
        raise Misfit  # "next to last"
    return target.line


def sized(s: Sentence, term: Term) -> Term:
    if extent(term, s.grid).magnitude * 2 > limits.MAGNITUDE:
        raise Misfit("its numbers pass the limit of 15 digits")
    return term


def step_of(s: Sentence, axis: Axis, degree: Degree) -> tuple[Number, str | None]:
    """The distance that a degree gives on an axis, and the unit that it counts in."""
    name = s.context.name(axis.column)
    if not degree.amount:
        if (step := axis.step()) is None:
            raise Misfit(f"the values of {name} are unevenly spaced; give the difference")
        return step, None
    found = s.axes.measure(axis, degree.amount)
    if not found or found[0] <= 0:
        raise Misfit(f"the distance is no measure of {name}")
    if degree.op == "==" and _may_count_otherwise(s, axis, degree.amount, found[0]):
        raise Misfit(f"the distance may not be in the numbers of {name}; give the difference alone")
    return found


def _may_count_otherwise(s: Sentence, axis: Axis, amount: Amount, step: Number) -> bool:
    """Whether an amount may be in steps of its own: "2 versions after" 4.1, "2 doors" from 11."""
    numbers, nouns = axis.scale.numbers, {noun.entry.stem for noun in amount.nouns}
    if axis.column is None or axis.scale.kind == "place" or not (amount.unit or nouns):
        return False
    if amount.unit and ((axis.unit and axis.scale.kind != "time") or "money" in axis.kinds):
        return False
    if axis.kinds == {"moment"} and axis.scale.unit:
        return False
    if axis.step() == 2 and nouns & _ON_ONE_SIDE:
        return True
    counted = nouns & axis.stems or cued(nouns) & axis.kinds
    whole = all(number.denominator == 1 for number in numbers)
    if counted and whole and (axis.step() == 1 or "position" not in axis.kinds):
        return False
    return not axis.has_gap(step)


def ordered(s: Sentence, axis: Axis, sign: int, degree: Degree, a: Who, b: Who | Bound) -> Meaning:
    """That `a` lies above `b` on an axis, or below it if the sign is negative."""
    if not degree.op:
        return Compare(">" if sign > 0 else "<", axis.term(a.line), axis.term(line_of(b)))
    step, unit = step_of(s, axis, degree)
    ours, theirs = axis.term(a.line, unit), axis.term(line_of(b), unit)
    if sign > 0:
        return Compare(degree.op, ours, sized(s, Arith("+", theirs, Const(step))))
    return Compare(FLIPPED[degree.op], sized(s, Arith("+", ours, Const(step))), theirs)


def apart(s: Sentence, axis: Axis, degree: Degree, a: Who, b: Who | Bound) -> Meaning:
    step, unit = step_of(s, axis, degree)
    distance = Abs(Arith("-", axis.term(a.line, unit), axis.term(line_of(b), unit)))
    sized(s, Arith("+", distance, Const(step)))
    return Compare(degree.op, distance, Const(step))


def along(s: Sentence, verbs: Tokens, relation: str) -> Axis:
    """The axis of positions, unless the words before name another."""
    axis = s.axes.positions(relation)
    nouns = [token for token in verbs if not token.finite]
    if others := [other for other in s.axes.named_by(nouns) if other is not axis]:
        name = s.context.name(others[0].column)
        raise Misfit(f'"{relation}" is for the row, and not for {name}; give the difference')
    return axis


@rule("relation", "<degree>? to|on? the? {immediate}? {SIDE} hand? side? of")
def to_one_side(s: Sentence, degree: Degree | None, close: Token | None, side: Token) -> Relation:
    if close and degree and degree != NEXT:
        raise Misfit
    far = NEXT if close else degree or ANYWHERE

    def holds(a: Who, verbs: Tokens, b: Who | Bound) -> Meaning:
        axis = along(s, verbs, f"{side.word} of")
        left = axis.declared.get("left") or -axis.declared.get("right", 1)
        return ordered(s, axis, left if side.word == "left" else -left, far, a, b)

    return Relation(holds, loose=not far.op)


@rule("relation", "exactly to|on the {SIDE} of")
def exactly_to_one_side(s: Sentence, side: Token) -> Relation:
    return to_one_side(s, NEXT, None, side)


@rule("relation", "<measure>? further|farther to? the? {SIDE} than")
def further_to_one_side(s: Sentence, degree: Degree | None, side: Token) -> Relation:
    return to_one_side(s, degree, None, side)


@rule(
    "relation",
    "directly|immediately|right|just? next door? to",
    "directly|immediately|right|just? beside|alongside",
    "directly|immediately? adjacent to",
    "a|an? immediate? neighbour|neighbor of|to",
    "a next door neighbour|neighbor of",
    "neighbours|neighbors|neighbouring|neighboring|adjoins|adjoining",
)
def next_to(s: Sentence) -> Relation:
    return Relation(
        lambda a, verbs, b: apart(s, along(s, verbs, "next to"), NEXT, a, b), mutual=True
    )


@rule("relation", "next door but one to")
def next_but_one(s: Sentence) -> Relation:
    return away_from(s, Degree("==", Amount(2, None)))


def measuring(s: Sentence, verbs: Tokens, amount: Amount) -> Axis:
    """The one axis on which two lines can be this far apart."""
    if not amount.unit and None in s.axes.all and s.axes.measure(s.axes.all[None], amount):
        return along(s, verbs, "away from")
    axes = [axis for axis in s.axes.all.values() if s.axes.measure(axis, amount)]
    stems = {token.entry.stem for token in (*verbs, *amount.nouns)}
    told = [axis for axis in axes if axis.stems & stems or axis.kinds & cued(stems)]
    # Two towns 5 miles apart need not differ by 5 in their distances from a third.
    axes = told or [
        axis for axis in axes if amount.unit and axis.unit and axis.unit.family != "length"
    ]
    if len(axes) != 1:
        raise Misfit("the distance is not in one column's unit; name what is compared")
    return axes[0]


@rule("relation", "<distance> down from")
def down_from(s: Sentence, degree: Degree) -> Relation:
    if s.axes.line_up and "level" in s.axes.line_up.kinds:
        raise Misfit('"down from" may or may not give the side; write "below"')
    return places_from(s, degree)


@rule("relation", "<distance> away|along|over? from")
def places_from(s: Sentence, degree: Degree) -> Relation:
    if degree.amount and degree.amount.unit:
        raise Misfit  # "two days from Rye" is a journey
    return away_from(s, degree)


@rule("relation", "<distance> apart from")
def away_from(s: Sentence, degree: Degree) -> Relation:
    def holds(a: Who, verbs: Tokens, b: Who | Bound) -> Meaning:
        assert degree.amount
        return apart(s, measuring(s, verbs, degree.amount), degree, a, b)

    return Relation(holds, mutual=True)


@rule("relation", "within <amount> of")
def within(s: Sentence, amount: Amount) -> Relation:
    return away_from(s, Degree("<=", amount))


def between_them(s: Sentence, count: Degree, a: Who, b: Who | Bound) -> Meaning:
    """So many lines between two: one more than that apart."""
    assert count.amount
    counts = len(s.axes.all) == 1 and not cued({noun.entry.stem for noun in count.amount.nouns})
    axis = (counts and s.axes.line_up) or s.axes.positions("between")
    # "two women between" does not count the men.
    some = [n for n in count.amount.nouns if n.entry.person and n.entry.base != "person"]
    strange = count.amount.unit or not all(map(s.context.tells_of, some))
    if strange or not s.axes.measure(axis, count.amount) or count.amount.number < 0:
        raise Misfit(f"only {s.grid.noun}s can be counted between two lines")
    steps = count._replace(amount=count.amount._replace(number=count.amount.number + 1))
    return apart(s, axis, steps, a, b)


@rule("relation", "in|at? the same {WORD} as")
def same_as(s: Sentence, noun: Token) -> Relation:
    if not (s.axes.is_line(noun) and noun.entry.base not in ("rank", "number")):
        raise Misfit(f'{s.quote(noun)} does not mean a line of this puzzle; write "is"')
    return Relation(lambda a, _, b: same(a.line, line_of(b)), mutual=True)


@rule("relation", "in|at? a different {WORD} from|than|to")
def different_from(s: Sentence, noun: Token) -> Relation:
    alike = same_as(s, noun).holds
    return Relation(lambda a, verbs, b: negate(alike(a, verbs, b)), mutual=True)
