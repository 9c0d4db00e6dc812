"""How one line compares with another, or with a figure: older than, 2 days before, over 30."""

from collections.abc import Callable
from fractions import Fraction

from workbench.english import wordlists as lists
from workbench.english.axes import Amount, Axis
from workbench.english.chart import Misfit, Veto
from workbench.english.choosing import choose, is_other_event
from workbench.english.claims import Who
from workbench.english.comparatives import ADJECTIVES, PREPOSITIONAL, VAGUE
from workbench.english.grammar.degrees import ANYWHERE, NEXT, Degree
from workbench.english.grammar.relations import (
    FLIPPED,
    Bound,
    Relation,
    line_of,
    ordered,
    sized,
    step_of,
)
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Line, Token, Tokens, column_of, open_words
from workbench.puzzle import Meaning
from workbench.puzzle.figures import Number, whole
from workbench.puzzle.meaning import Arith, Compare, Const, Pos
from workbench.puzzle.units import UNITS

# "later in the year" compares months, and not years.
_WITHIN = {
    "day": ["time"],
    "week": ["weekday"],
    "month": ["date", "ordinal"],
    "year": ["month", "date"],
}
_HEARINGS = lists.words("board committee council court judge jury panel tribunal")
_CYCLES = {"time": (0, 1439), "month": (1, 12), "weekday": (1, 6)}


def _compared_words(s: Sentence, subject: Who, verbs: Tokens, vague: bool) -> list[Token]:
    """The verbs, and the "score" of "Ida's score is higher" even if no column has that name."""
    owned = [
        noun
        for noun in subject.owned
        if noun.entry.stem not in s.context.stems(None) and "ONE" not in noun.symbols
        if noun not in verbs and (noun.word == "number" or (vague and not verbs))
    ]
    return [*verbs, *owned]


def _is_labelled(s: Sentence, who: Who) -> bool:
    """Whether a number is a line's label, as in "room 101" or "#9", and so no bound."""
    noun = s.before(who.token) if who.token else None
    return bool(
        noun and not noun.finite and (noun.word == "number" or s.names_column(noun, who.line))
    )


def comparison(
    s: Sentence,
    degree: Degree,
    word: str,
    nouns: Tokens = (),
    among: Callable[[Axis], bool] | None = None,
) -> Relation:
    sign, amount = 1, degree.amount
    if word in ("more", "less") and nouns and nouns[0].word in ADJECTIVES:
        word, sign, nouns = ADJECTIVES[nouns[0].word], 1 if word == "more" else -1, nouns[1:]
    spellings = (" ".join(noun.word for noun in nouns), *(noun.word for noun in nouns))
    unit = next((UNITS[spelt] for spelt in spellings if spelt in UNITS and len(spelt) > 1), None)
    if amount and not amount.unit and unit:  # "4 fewer days"
        amount = amount._replace(unit=unit)
    elif amount and not amount.nouns and nouns and nouns[0].entry.base in lists.PLACES:
        amount = amount._replace(nouns=(nouns[0],))
    degree = degree._replace(amount=amount)

    def holds(a: Who, verbs: Tokens, b: Who | Bound) -> Meaning:
        verbs = _compared_words(s, a, verbs, word in VAGUE and not nouns and not amount)
        if isinstance(b, Bound):
            return beyond(s, a, verbs, word, nouns, b, degree, ">" if sign > 0 else "<")
        numbered = b.figure and b.form == "name" and column_of(b.line) in s.axes.all.keys() - {None}
        if numbered and not _is_labelled(s, b):
            raise Misfit  # a bound, and read as one
        axis, direction, _ = choose(s.axes, word, verbs, nouns, amount, among)
        for noun in (*a.owned, *b.owned):
            other = is_other_event(noun.entry.stem, axis.stems) and not s.context.has_adopted(noun)
            if other or s.context.is_not_paying(noun, axis.column):
                raise Veto(f"{s.quote(noun)} is not what {s.context.name(axis.column)} records")
        if degree == NEXT and word not in PREPOSITIONAL and word not in axis.declared:
            raise Misfit(f'"{word}" needs an amount here; write it as in "2 years older"')
        return ordered(s, axis, direction * sign, degree, a, b)

    return Relation(holds, loose=not degree.op)


def beyond(
    s: Sentence,
    a: Who,
    verbs: Tokens,
    word: str,
    nouns: Tokens,
    bound: Bound,
    degree: Degree,
    op: str,
) -> Meaning:
    """That a line's number lies past a figure, in the direction of a comparing word."""
    figure, values = bound.figure, {column_of(line): line for line in bound.token.lines}
    nouns = (*nouns, *(noun for noun in bound.nouns if noun.word != "old"))

    def takes(axis: Axis) -> bool:
        if values.keys() - {None} and not nouns:
            return axis.column is not None and axis.column in values
        return axis.column is not None and (axis.scale.kind == figure.kind or axis.column in values)

    if not any(map(takes, s.axes.all.values())):
        raise Misfit
    amount = degree.amount or (Amount(figure.number, figure.unit) if figure.unit else None)
    axis, sign, _ = choose(s.axes, word, verbs, nouns, amount, takes)
    if (
        word in ("before", "after")
        and "duration" in axis.kinds
        and (figure.unit or "moment" not in axis.kinds)
    ):
        raise Misfit(f'"{word}" may mean exactly then; write "more than", or the value alone')
    number = _on_scale(s, axis, bound, values.get(axis.column))
    if degree.op:  # "the day after Tuesday"
        step, unit = step_of(s, axis, degree)
        if unit or op != ">":
            raise Misfit
        number, op = whole(number + sign * step), degree.op
    sized(s, Arith("+", axis.term(a.line), Const(number)))
    return Compare(op if sign > 0 else FLIPPED[op], axis.term(a.line), Const(number))


def _on_scale(s: Sentence, axis: Axis, bound: Bound, value: Line | None) -> Number:
    figure, numbers = bound.figure, axis.scale.numbers
    if isinstance(value, Pos):
        return numbers[value.value]
    if figure.kind == "number":
        found = s.axes.measure(axis, Amount(figure.number, figure.unit))
        if found and not (figure.number >= 1000 and axis.kinds == {"age"}):
            return found[0]
    # A column that runs past midnight or New Year has no one place for a figure of its own.
    low, high = _CYCLES.get(figure.kind, (1, 0))
    if figure.kind == "ordinal" or (
        low <= min(numbers) <= max(numbers) <= high and not figure.either_half
    ):
        return figure.number
    raise Misfit(f"{s.quote(bound.token)} is not a value of {s.context.name(axis.column)}; use one")


def compared_within(words: Tokens) -> Callable[[Axis], bool] | None:
    """The axes that words such as "in the week" leave open."""
    scales = _WITHIN.get(words[2].word) if len(words) == 3 and words[0].word == "in" else None
    return (lambda axis: axis.scale.kind in scales) if scales else None


@rule("relation", "<degree>? {COMPARATIVE|DECLARED} {WORD|PREP|DET|away|up|down|us|it|times}* than")
def than(s: Sentence, degree: Degree | None, word: Token, words: Tokens) -> Relation:
    """Older than; 3 more wins than; later in the week than."""
    if len(words) > 5 or any(token.entry.risky and not s.excuses(token) for token in words):
        raise Misfit
    nouns = open_words(words)
    if among := compared_within(words):
        return comparison(s, degree or ANYWHERE, word.word, (), among)
    if words and "WORD" not in words[0].symbols and word.word not in VAGUE:
        nouns = [noun for noun in nouns if noun.entry.stem in s.context.lexicon.own_stems]
    return comparison(s, degree or ANYWHERE, word.word, nouns)


@rule(
    "relation",
    "<degree>? {before|after|behind|above|below}",
    "<degree>? {ahead} of",
    "<degree>? to? the? {DECLARED} of|from?",
)
def past(s: Sentence, degree: Degree | None, word: Token) -> Relation:
    verb = s.tokens[word.at - 1]
    if word.word == "after" and verb.entry.base in ("ask", "look", "model", "name", "take"):
        raise Misfit  # "named after"
    if word.word.endswith("er") and s.follows(word, "the") and "DECLARED" in word.symbols:
        raise Misfit  # "the younger of the two" is one of them
    heard = any(t.capital and t.word in _HEARINGS and not t.lines for t in s.tokens[word.at :][:5])
    backs = verb.entry.person and word.word == "behind" and not s.axes.line_up
    if not degree and (
        backs or (word.word == "before" and heard and not (verb.finite and "WORD" in verb.symbols))
    ):
        raise Misfit  # "the man behind the canal", "the bill before the committee"
    return comparison(s, degree or ANYWHERE, word.word)


@rule("relation", "<degree> short|shy of")
def short_of(s: Sentence, degree: Degree) -> Relation:
    if degree == NEXT:
        raise Misfit
    return comparison(s, degree, "less")


@rule("relation", "<degree> beyond|past")
def so_far_beyond(s: Sentence, degree: Degree) -> Relation:
    landmark = any(s.context.is_place(line) for line in s.tokens[-1].lines)
    if degree == NEXT or s.grid.row or landmark:
        raise Misfit
    return comparison(s, degree, "farther")


@rule("relation", "<degree>? in front of")
def in_front_of(s: Sentence, degree: Degree | None) -> Relation:
    return comparison(s, degree or ANYWHERE, "ahead")


@rule("relation", "<degree>? prior to", "<degree>? precedes|preceded|preceding")
@rule("relation", "<degree>? followed by")
def prior_to(s: Sentence, degree: Degree | None) -> Relation:
    return comparison(s, degree or ANYWHERE, "before")


@rule("relation", "<degree> follows|followed|following", "<degree>? preceded by")
def following(s: Sentence, degree: Degree | None) -> Relation:
    return comparison(s, degree or ANYWHERE, "after")


@rule("relation", "{over|under} &FIGURE")
def over(s: Sentence, word: Token) -> Relation:
    if word.word == "over" and s.tokens[word.at - 1].word in ("race", "raced", "run", "contested"):
        raise Misfit('a race "over" a distance may be of just that; write "more than", or "is"')
    return comparison(s, ANYWHERE, word.word)


def _inclusive(s: Sentence, word: str, op: str) -> Relation:
    def holds(a: Who, verbs: Tokens, b: Who | Bound) -> Meaning:
        if not isinstance(b, Bound):
            raise Misfit
        return beyond(s, a, verbs, word, (), b, ANYWHERE, op)

    return Relation(holds)


@rule("relation", "at {least|most} &FIGURE")
def at_the_limit(s: Sentence, word: Token) -> Relation:
    return _inclusive(s, "over", ">=" if word.word == "least" else "<=")


@rule("relation", "on|in|at or {before|after} &FIGURE")
def on_or_past(s: Sentence, word: Token) -> Relation:
    return _inclusive(s, word.word, ">=")


@rule("relation", "<times> as {WORD|much|few|far} {WORD}* as")
def times_as(s: Sentence, times: Number | None, word: Token, nouns: Tokens) -> Relation:
    """Twice as old as; and with no multiple, at least as old as."""

    def holds(a: Who, verbs: Tokens, b: Who | Bound) -> Meaning:
        if word.word not in ADJECTIVES:
            raise Misfit(f'{s.quote(word)} compares nothing in this puzzle; use a word with "than"')
        axis, sign, _ = choose(s.axes, ADJECTIVES[word.word], verbs, nouns)
        ours, theirs = axis.term(a.line), axis.term(line_of(b))
        if times is None:
            return Compare(">=" if sign > 0 else "<=", ours, theirs)
        if sign < 0 or axis.scale.kind != "number" or axis.kinds & {"year", "moment"}:
            name = s.context.name(axis.column)
            raise Misfit(f"{name} cannot be multiplied that way; give the difference")
        return Compare("==", ours, sized(s, Arith("*", Const(times), theirs)))

    return Relation(holds)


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


@rule("relation", "{as} {WORD|much|far} {WORD}* as")
def as_much_as(s: Sentence, first: Token, word: Token, nouns: Tokens) -> Relation:
    """Only "not as old as", which is "younger than"."""
    if not any("NOT" in token.symbols for token in s.tokens[max(first.at - 3, 0) : first.at]):
        raise Misfit
    return times_as(s, None, word, nouns)
