"""How one line stands to another, as it is worded and as a formula."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, NamedTuple

from workbench.english.axes import Axis
from workbench.english.chart import Misfit
from workbench.english.claims import SOMEONE
from workbench.english.names import Line
from workbench.english.tokens import SLOT, Token, word_tokens
from workbench.puzzle import Meaning
from workbench.puzzle.figures import Number
from workbench.puzzle.formula import COMPARISONS, Abs, Arith, Compare, Const, Term, all_of
from workbench.puzzle.layout import Layout, Meaningless
from workbench.puzzle.units import Unit

_MIRRORED = {"==": "==", ">": "<", "<": ">", ">=": "<=", "<=": ">="}


class Gap(NamedTuple):
    """How far apart two lines are: "at least two years", "directly"."""

    op: str
    number: Number
    unit: Unit | None = None
    noun: tuple[str, ...] = ()  # what it counts, if that is no unit of measure
    in_places: bool = False  # it counts places in the order, whatever the numbers


NEXT = Gap("==", 1, in_places=True)


class Relation(NamedTuple):
    """ "Two years older than", "next to", "the oldest": before its axis is known."""

    word: str  # the comparative; empty where there is no direction
    phrase: tuple[Token, ...]  # as a file would declare it, with SLOT for the gap
    tokens: tuple[Token, ...] = ()  # its other words, which have to be accounted for
    gap: Gap | None = None
    flip: int = 1  # -1 if it means the opposite of its comparative: "less expensive"
    form: Literal["than", "as", "at least", "apart", "rank", "sum"] = "than"
    times: Fraction | None = None  # "twice as old as"
    denied: bool = False  # "no older than"
    hedged: bool = False  # "much older than"
    key: str = ""  # where to declare it, if not under `less` or `more`; "once" if nowhere
    kinds: tuple[str, ...] = ()  # of scale, where the words tell: "later in the week"
    of_row: bool = False  # it speaks of a row, though a numbered column might stand in for one

    def without_a_gap(self) -> "Relation":
        return self._replace(phrase=(SLOT, *self.phrase))


def than(word: str) -> Relation:
    """The plainest relation for a comparative."""
    return Relation(word, (SLOT, *word_tokens(f"{word} than")))


class Scaled(NamedTuple):
    """A relation, placed on an axis."""

    relation: Relation
    axis: Axis
    sign: int  # 1 if the phrase means a higher number
    gap: Gap | None = None  # in the axis's own numbers, or in places
    unit: str | None = None  # what `num` must count in

    def of_lines(self, a: Line, b: Line) -> Meaning:
        axis, gap = self.axis, self.gap
        if axis.layout and axis.layout.is_circle:
            return self._round(axis.layout, a, b)
        if gap and gap.in_places and axis.step is None:
            far = abs if self.relation.form == "apart" else self.sign.__mul__
            test, size = COMPARISONS[gap.op], gap.number
            return axis.by_places(a, b, lambda places: far(places) > 0 and test(far(places), size))
        if gap and gap.in_places and axis.step:
            gap = gap._replace(number=gap.number * axis.step)
        return self._of_terms(axis.term(a, self.unit), axis.term(b, self.unit), gap)

    def _round(self, circle: Layout, a: Line, b: Line) -> Meaning:
        """Round a table, "on the left" is the next seat that way, which has the next number."""
        gap = self.gap or NEXT
        places = int(gap.number)
        if self.relation.form == "apart" and gap.op != "==":
            return Compare(gap.op, circle.distance(a, b), Const(places))
        if self.relation.form == "apart":
            return circle.apart(a, b, places)
        if gap.op != "==" or self.relation.word not in ("left", "right") or self.relation.hedged:
            raise Misfit("round a circle, nobody is before or after another")
        if b is SOMEONE:  # it is no number, so no seat can be counted on from it
            return circle.left_of(b, a, places * self.sign)
        return circle.left_of(a, b, -places * self.sign)

    def across(self, line: Line, other: Axis) -> Meaning:
        """One line's number here, against its number on another axis."""
        return self._of_terms(self.axis.term(line), other.term(line), self.gap)

    def of_number(self, a: Line, number: Number) -> Meaning:
        if self.unit or (self.gap and self.gap.in_places):
            raise Misfit
        return self._of_terms(self.axis.term(a), Const(number), self.gap)

    def _of_terms(self, a: Term, b: Term, gap: Gap | None) -> Meaning:
        relation, more = self.relation, self.sign > 0
        if relation.times:
            if self.axis.scale.kind != "number" or self.axis.in_time or not more:
                raise Misfit(f"there is no multiple of a {self.axis.name}")
            parts, times = relation.times.denominator, relation.times.numerator
            return Compare("==", _times(parts, a), _times(times, b))
        if gap is None:
            return Compare(
                (">" if more else "<") + "=" * (relation.form in ("as", "at least")), a, b
            )
        size = Const(gap.number)
        if relation.form == "apart":
            return Compare(gap.op, Abs(Arith("-", a, b)), size)
        if more:
            bounded = Compare(gap.op, a, Arith("+", b, size))
        else:
            bounded = Compare(_MIRRORED[gap.op], Arith("+", a, size), b)
        return all_of(self._of_terms(a, b, None), bounded) if gap.op[0] == "<" else bounded


def on_layout(relation: Callable[..., Meaning], *lines: Line) -> Meaning:
    """One of a layout's relations. A parse that uses one which it lacks is a misfit."""
    try:
        return relation(*lines)
    except Meaningless as lack:
        raise Misfit(str(lack)) from None


def _times(factor: int, term: Term) -> Term:
    return term if factor == 1 else Arith("*", Const(factor), term)
