"""How one line stands to another: left of, next to, 3 years older than, 2 houses from."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from workbench.english.axes import Amount, Axis, cued
from workbench.english.chart import Misfit
from workbench.english.claims import Who, same
from workbench.english.comparatives import ADJECTIVES, PREPOSITIONAL, VAGUE
from workbench.english.context import column_of
from workbench.english.lexicon import Token
from workbench.english.sentence import Sentence, rule
from workbench.english.vocabulary import stem
from workbench.english.wordlists import PLACES
from workbench.puzzle import limits
from workbench.puzzle.extent import extent
from workbench.puzzle.figures import Number
from workbench.puzzle.meaning import Abs, Arith, Compare, Const, Meaning, Pos, Term, all_of, negate
from workbench.puzzle.units import UNITS

Tokens = Sequence[Token]


class Bound(NamedTuple):
    """A figure that a line is compared with: "older than 30"."""

    token: Token
    nouns: tuple[Token, ...]


class Relation(NamedTuple):
    """`holds` takes the subject, the open words that lead up to the relation, and its object."""

    holds: Callable[[Who, Tokens, Who | Bound], Meaning]
    loose: bool = False  # it holds anywhere on one side
    mutual: bool = False


class Degree(NamedTuple):
    """How far: anywhere (no `op`), the very next (no amount), or an amount."""

    op: str = ""
    amount: Amount | None = None


ANYWHERE, NEXT = Degree(), Degree("==")
_FLIPPED = {"==": "==", ">": "<", ">=": "<=", "<": ">", "<=": ">="}


@rule("amount", "{NUMBER} {WORD}*", "{NUMBER} {WORD}* per WORD", "a &NUMBER {NUMBER} {WORD}*")
def amount(s: Sentence, token: Token, nouns: Tokens) -> Amount:
    assert token.figure
    if len(nouns) > 2 or any(noun.entry.verb and noun.word.endswith("ing") for noun in nouns):
        raise Misfit
    return Amount(token.figure.number, token.figure.unit, tuple(nouns))


@rule("amount", "{a|an|the} {WORD}")
def one_unit(s: Sentence, article: Token, noun: Token) -> Amount:
    """ "a year older", "the day after"; but "on a day after" is any day."""
    before = s.before(article)
    some = article.word != "the" and before and "PREP" in before.symbols
    if noun.word not in UNITS or noun.word.endswith("s") or some:
        raise Misfit
    return Amount(1, UNITS[noun.word])


@rule("measure", "exactly|precisely|just|only? <amount>")
def exactly(s: Sentence, amount: Amount) -> Degree:
    return Degree("==", amount)


@rule("measure", "at least <amount>", "<amount> or more")
def at_least(s: Sentence, amount: Amount) -> Degree:
    return Degree(">=", amount)


@rule("measure", "{NUMBER} or more {WORD}+")
def so_many_or_more(s: Sentence, token: Token, nouns: Tokens) -> Degree:
    return Degree(">=", amount(s, token, nouns))


@rule("measure", "more than <amount>", "over <amount>")
def more_than(s: Sentence, amount: Amount) -> Degree:
    return Degree(">", amount)


@rule("distance", "at most <amount>", "no|not more than <amount>")
def at_most(s: Sentence, amount: Amount) -> Degree:
    return Degree("<=", amount)


@rule("distance", "less|fewer than <amount>")
def less_than(s: Sentence, amount: Amount) -> Degree:
    return Degree("<", amount)


@rule("degree", "<measure>")
@rule("distance", "<measure>")
def measured(s: Sentence, degree: Degree) -> Degree:
    return degree


@rule(
    "degree",
    "somewhere|sometime|anywhere|somewhat|slightly|much|further|farther",
    "somewhere|anywhere further|farther",
    "somewhere in the WORD",
    "a little|bit|lot",
)
def anywhere(s: Sentence) -> Degree:
    return ANYWHERE


@rule("degree", "an unknown|unspecified number|amount of WORD", "some number|amount of WORD")
def some_way(s: Sentence) -> Degree:
    return ANYWHERE


@rule("degree", "directly|immediately|just|right|straight")
def the_very_next(s: Sentence) -> Degree:
    return NEXT


def _line(target: Who | Bound) -> Pos | Const:
    if isinstance(target, Bound):
        raise Misfit
    token = target.token
    if isinstance(target.line, Const) and token and target.form == "name" and not target.head:
        if token.figure and token.figure.kind == "ordinal" or token.word == "last":
            raise Misfit  # "next to last"
    return target.line


def _sized(s: Sentence, term: Term) -> Term:
    if extent(term, s.context.grid).magnitude * 2 > limits.MAGNITUDE:
        raise Misfit("its numbers pass the limit of 15 digits")
    return term


def _step(s: Sentence, axis: Axis, degree: Degree) -> tuple[Number, str | None]:
    """The distance that a degree gives on an axis, and the unit that it counts in."""
    name = s.context.name(axis.column)
    if not degree.amount:
        if (step := axis.step()) is None:
            raise Misfit(f"the values of {name} are unevenly spaced; give the difference")
        return step, None
    found = s.axes.measure(axis, degree.amount)
    if not found or found[0] <= 0:
        raise Misfit(f"the distance is no measure of {name}")
    return found


def ordered(s: Sentence, axis: Axis, sign: int, degree: Degree, a: Who, b: Who | Bound) -> Meaning:
    """That `a` lies above `b` on an axis, or below it if the sign is negative."""
    if not degree.op:
        return Compare(">" if sign > 0 else "<", axis.term(a.line), axis.term(_line(b)))
    step, unit = _step(s, axis, degree)
    ours, theirs = axis.term(a.line, unit), axis.term(_line(b), unit)
    if sign > 0:
        return Compare(degree.op, ours, _sized(s, Arith("+", theirs, Const(step))))
    return Compare(_FLIPPED[degree.op], _sized(s, Arith("+", ours, Const(step))), theirs)


def apart(s: Sentence, axis: Axis, degree: Degree, a: Who, b: Who | Bound) -> Meaning:
    step, unit = _step(s, axis, degree)
    distance = Abs(Arith("-", axis.term(a.line, unit), axis.term(_line(b), unit)))
    _sized(s, Arith("+", distance, Const(step)))
    return Compare(degree.op, distance, Const(step))


def along(s: Sentence, verbs: Tokens, words: str) -> Axis:
    """The axis of positions, unless the words before speak of something else."""
    axis = s.axes.positions(words)
    for token in verbs:
        others = (a for a in s.axes.all.values() if a is not axis)
        if token.entry.stem not in axis.stems and any(token.entry.stem in a.stems for a in others):
            raise Misfit(f'{s.quote(token)} cannot be "{words}" anything; give the difference')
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


def _measuring(s: Sentence, verbs: Tokens, amount: Amount) -> Axis:
    """The one axis on which two lines can be this far apart."""
    if not amount.unit and None in s.axes.all and s.axes.measure(s.axes.all[None], amount):
        return along(s, verbs, "away from")
    axes = [a for a in s.axes.all.values() if s.axes.measure(a, amount)]
    stems = {token.entry.stem for token in (*verbs, *amount.nouns)}
    axes = [a for a in axes if a.stems & stems or a.kinds & cued(stems)] or [
        a for a in axes if amount.unit and a.unit and a.unit.family not in ("length",)
    ]
    if len(axes) != 1:
        raise Misfit("the distance does not name one column; say which is ahead, or the column")
    return axes[0]


@rule("relation", "<distance> away|apart|down|along|over? from")
def away_from(s: Sentence, degree: Degree) -> Relation:
    def holds(a: Who, verbs: Tokens, b: Who | Bound) -> Meaning:
        assert degree.amount
        return apart(s, _measuring(s, verbs, degree.amount), degree, a, b)

    return Relation(holds, mutual=True)


@rule("relation", "within <amount> of")
def within(s: Sentence, amount: Amount) -> Relation:
    return away_from(s, Degree("<=", amount))


def between_them(s: Sentence, count: Degree, a: Who, b: Who | Bound) -> Meaning:
    """So many lines between two: one more than that apart."""
    assert count.amount
    axis = s.axes.positions("between")
    if count.amount.unit or not s.axes.measure(axis, count.amount) or count.amount.number < 0:
        raise Misfit(f"only {s.context.grid.noun}s can be counted between two lines")
    steps = count._replace(amount=count.amount._replace(number=count.amount.number + 1))
    return apart(s, axis, steps, a, b)


@rule("count", "<distance>")
def so_many(s: Sentence, degree: Degree) -> Degree:
    return degree


@rule("count", "{no|a} single? other? {WORD}")
def none_or_one(s: Sentence, word: Token, noun: Token) -> Degree:
    # "a house between them" does not say that there is only one.
    return Degree("==" if word.word == "no" else ">=", Amount(int(word.word == "a"), None, (noun,)))


@rule("count", "nobody", "no one")
def nobody(s: Sentence) -> Degree:
    return Degree("==", Amount(0, None))


@rule("relation", "in|at? the same {WORD} as")
def same_as(s: Sentence, noun: Token) -> Relation:
    if not (s.axes.is_line(noun) and noun.entry.base not in ("rank", "number")):
        raise Misfit(f'{s.quote(noun)} does not mean a line of this puzzle; write "is"')
    return Relation(lambda a, _, b: same(a.line, _line(b)), mutual=True)


@rule("relation", "in|at? a different {WORD} from|than|to")
def different_from(s: Sentence, noun: Token) -> Relation:
    alike = same_as(s, noun).holds
    return Relation(lambda a, verbs, b: negate(alike(a, verbs, b)), mutual=True)


def _compared_words(s: Sentence, subject: Who, verbs: Tokens, vague: bool) -> list[Token]:
    """The verbs, and the "price" of "Ida's price is higher"."""
    if subject.token:
        return list(verbs)
    topics = s.context.topics
    names = {stem(topics[c].words[-1]) for c in s.axes.all if c is not None and topics[c].words}
    owned = [
        noun
        for noun in subject.nouns
        if noun.entry.stem not in s.context.stems(None) and "ONE" not in noun.symbols
        if noun.entry.stem in names or noun.word == "number" or (vague and not verbs)
    ]
    return [*verbs, *owned]


def comparison(
    s: Sentence, degree: Degree, word: str, nouns: Tokens = (), sign: int = 1
) -> Relation:
    if word in ("more", "less") and nouns and nouns[0].word in ADJECTIVES:
        word, sign, nouns = ADJECTIVES[nouns[0].word], 1 if word == "more" else -1, nouns[1:]
    amount = degree.amount
    unit = next((UNITS[n.word] for n in nouns if n.word in UNITS and len(n.word) > 1), None)
    if amount and not amount.unit and unit:  # "4 fewer days"
        amount = amount._replace(unit=unit)
    elif amount and not amount.nouns and nouns and nouns[0].entry.base in PLACES:
        amount = amount._replace(nouns=(nouns[0],))

    def holds(a: Who, verbs: Tokens, b: Who | Bound) -> Meaning:
        verbs = _compared_words(s, a, verbs, word in VAGUE and not nouns and not amount)
        if isinstance(b, Bound):
            if degree.op:
                raise Misfit
            return beyond(s, a, verbs, word, nouns, b, ">" if sign > 0 else "<")
        if b.token and b.token.figure and b.form == "name" and column_of(b.line) in s.axes.all:
            if isinstance(b.line, Pos):
                raise Misfit  # a bound, and read as one
        axis, direction, _ = s.axes.choose(word, verbs, nouns, amount)
        if degree == NEXT and axis.column is not None and word not in PREPOSITIONAL:
            if word not in axis.declared:
                raise Misfit(f'"{word}" needs an amount here, as in "2 years older"')
        return ordered(s, axis, direction * sign, degree._replace(amount=amount), a, b)

    return Relation(holds, loose=not degree.op)


def beyond(
    s: Sentence, a: Who, verbs: Tokens, word: str, nouns: Tokens, bound: Bound, op: str
) -> Meaning:
    """That a line's number lies past a figure, in the direction of a comparing word."""
    figure, values = bound.token.figure, {column_of(n): n for n in bound.token.lines}
    assert figure
    nouns = (*nouns, *(noun for noun in bound.nouns if noun.word != "old"))
    amount = Amount(figure.number, figure.unit)

    def takes(axis: Axis) -> bool:
        if axis.column is None:
            return False
        if values.keys() - {None} and not nouns:
            return axis.column in values
        return axis.scale.kind == figure.kind or axis.column in values

    if not any(map(takes, s.axes.all.values())):
        raise Misfit
    axis, sign, _ = s.axes.choose(word, verbs, nouns, amount if figure.unit else None, takes)
    value, numbers = values.get(axis.column), axis.scale.numbers
    if isinstance(value, Pos):
        number = numbers[value.value]
    elif figure.kind == "number" and (found := s.axes.measure(axis, amount)):
        number = found[0]
        if figure.number >= 1000 and axis.kinds == {"age"}:
            raise Misfit(f"{s.quote(bound.token)} is not an age")
    elif figure.kind == "ordinal" or _is_unwrapped(figure.kind, numbers) and not figure.either_half:
        number = figure.number
    else:
        raise Misfit(f"{s.quote(bound.token)} is not a value of {s.context.name(axis.column)}")
    _sized(s, Arith("+", axis.term(a.line), Const(number)))
    return Compare(op if sign > 0 else _FLIPPED[op], axis.term(a.line), Const(number))


def _is_unwrapped(kind: str, numbers: Sequence[Number]) -> bool:
    cycle = {"time": (0, 1439), "month": (1, 12), "weekday": (1, 6)}.get(kind)
    return bool(cycle and cycle[0] <= min(numbers) and max(numbers) <= cycle[1])


def open_words(tokens: Tokens) -> list[Token]:
    return [token for token in tokens if "WORD" in token.symbols or "VERB" in token.symbols]


@rule("relation", "<degree>? {COMPARATIVE|DECLARED} {WORD|PREP|the|away|us}* than")
def than(s: Sentence, degree: Degree | None, word: Token, words: Tokens) -> Relation:
    """ "older than", "3 more wins than", "later in the week than"."""
    if len(words) > 5 or any(token.entry.risky and not s.excuses(token) for token in words):
        raise Misfit
    nouns = open_words(words)
    if words and "WORD" not in words[0].symbols and word.word not in VAGUE:
        nouns = [noun for noun in nouns if noun.entry.stem in s.context.lexicon.own_stems]
    return comparison(s, degree or ANYWHERE, word.word, nouns)


@rule("relation", "<measure>? further|farther to? the? {SIDE} than")
def further_to_one_side(s: Sentence, degree: Degree | None, side: Token) -> Relation:
    return to_one_side(s, degree, None, side)


@rule(
    "relation",
    "<degree>? {before|after|behind|above|below}",
    "<degree>? {ahead} of",
    "<degree>? to? the? {DECLARED} of|from?",
)
def past(s: Sentence, degree: Degree | None, word: Token) -> Relation:
    return comparison(s, degree or ANYWHERE, word.word)


@rule("relation", "<degree> short|shy of")
def short_of(s: Sentence, degree: Degree) -> Relation:
    if degree == NEXT:
        raise Misfit
    return comparison(s, degree, "less")


@rule("relation", "<degree>? in front of")
def in_front_of(s: Sentence, degree: Degree | None) -> Relation:
    return comparison(s, degree or ANYWHERE, "ahead")


@rule("relation", "<degree>? prior to", "<degree> precedes|preceded|preceding")
def prior_to(s: Sentence, degree: Degree | None) -> Relation:
    return comparison(s, degree or ANYWHERE, "before")


@rule("relation", "<degree> follows|followed|following")
def following(s: Sentence, degree: Degree) -> Relation:
    return comparison(s, degree, "after")


@rule("relation", "{over|under} &FIGURE")
def over(s: Sentence, word: Token) -> Relation:
    return comparison(s, ANYWHERE, word.word)


@rule("relation", "at {least|most} &FIGURE")
def at_the_limit(s: Sentence, word: Token) -> Relation:
    def holds(a: Who, verbs: Tokens, b: Who | Bound) -> Meaning:
        if not isinstance(b, Bound):
            raise Misfit
        return beyond(s, a, verbs, "over", (), b, ">=" if word.word == "least" else "<=")

    return Relation(holds)


@rule("relation", "<times> as {WORD|much|few} {WORD}* as")
def times_as(s: Sentence, times: Fraction | None, word: Token, nouns: Tokens) -> Relation:
    """ "twice as old as", and with no multiple "at least as old as"."""

    def holds(a: Who, verbs: Tokens, b: Who | Bound) -> Meaning:
        if word.word not in ADJECTIVES:
            raise Misfit(f"{s.quote(word)} compares nothing in this puzzle")
        axis, sign, _ = s.axes.choose(ADJECTIVES[word.word], verbs, nouns)
        ours, theirs = axis.term(a.line), axis.term(_line(b))
        if times is None:
            return Compare(">=" if sign > 0 else "<=", ours, theirs)
        if sign < 0 or axis.scale.kind != "number" or axis.kinds & {"year", "moment"}:
            raise Misfit(f"{s.context.name(axis.column)} cannot be multiplied that way")
        return Compare("==", ours, _sized(s, Arith("*", Const(_plain(times)), theirs)))

    return Relation(holds)


def _plain(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number


@rule("times", "exactly? {twice|half}")
def twice(s: Sentence, word: Token) -> Number:
    return 2 if word.word == "twice" else Fraction(1, 2)


@rule("times", "exactly? {NUMBER} times")
def so_many_times(s: Sentence, token: Token) -> Number:
    assert token.figure
    if token.figure.unit or token.figure.number.denominator not in (1, 2, 4):
        raise Misfit
    return token.figure.number


@rule("times", "at least")
def no_less(s: Sentence) -> None:
    return None


@rule("relation", "{as} {WORD|much} {WORD}* as")
def as_much_as(s: Sentence, first: Token, word: Token, nouns: Tokens) -> Relation:
    """Only "not as old as", which is "younger than"."""
    if not any("NOT" in token.symbols for token in s.tokens[max(first.at - 3, 0) : first.at]):
        raise Misfit
    return times_as(s, None, word, nouns)


def between(s: Sentence, verbs: Tokens, close: bool, lines: Sequence[Who]) -> Meaning:
    """That three lines stand in this order."""
    if None in s.axes.all and s.axes.suits_row(verbs):
        axis, sign = along(s, verbs, "between"), 1
    else:
        axis, sign, _ = s.axes.choose("after", verbs)
    if any(
        who.token and who.token.figure and not who.nouns and isinstance(who.line, Pos)
        for who in lines[::2]
    ):
        raise Misfit('"between" two numbers may or may not include them; write "more than"')
    degree = NEXT if close else ANYWHERE
    return all_of(*(ordered(s, axis, -sign, degree, *lines[n : n + 2]) for n in (0, 1)))
