"""What is said of a line with no one other in view: at an end, even, between two, 25 or over."""

from collections.abc import Callable
from itertools import pairwise

from workbench.english.chart import Misfit
from workbench.english.choosing import choose
from workbench.english.claims import Claim, Predicate, Who
from workbench.english.grammar.comparisons import beyond
from workbench.english.grammar.degrees import ANYWHERE, NEXT, Degree
from workbench.english.grammar.descriptions import anchored
from workbench.english.grammar.relations import Bound, along, next_to, ordered
from workbench.english.grammar.values import check_line_nouns
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens
from workbench.english.vocabulary import stem
from workbench.english.wordlists import GENDERED
from workbench.puzzle.meaning import Arith, Compare, Const, Pos, all_of, any_of
from workbench.puzzle.units import UNITS

# Given the subject and the open words before it.
Standing = Callable[[Who, Tokens], Claim]

_DECADES = ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties")

rule("row", "of the WORD")(lambda _: None)
rule("order", ",? in that order", "( in that order )")(lambda _: True)
rule("order", ",? in either|some|any order")(lambda _: False)


@rule(
    "standing",
    "one of the two? ends <row>?",
    "an|one|either end <row>?",
    "an|one|either end WORD",
    "one of the two? end WORD",
    "one end or the other",
)
def at_an_end(s: Sentence, _: None = None) -> Standing:
    def holds(who: Who, verbs: Tokens) -> Claim:
        axis = along(s, verbs, "at an end")
        ends = min(axis.scale.numbers), max(axis.scale.numbers)
        return Claim(any_of(*(Compare("==", axis.term(who.line), Const(end)) for end in ends)))

    return holds


@rule("standing", "the end <row>?")
def at_the_end(s: Sentence, _: None) -> Standing:
    raise Misfit('"the end" may be either end or the last; write "at one of the ends" or "last"')


@rule("standing", "one of the {first|last} {NUMBER} {WORD}?")
@rule("standing", "in|among the {first|last} {NUMBER} {WORD}?")
def among_the_first(s: Sentence, end: Token, count: Token, noun: Token | None) -> Standing:
    def holds(who: Who, verbs: Tokens) -> Claim:
        figure, axis = count.figure, along(s, verbs, end.word)
        if (
            not figure
            or figure.unit
            or figure.number not in s.grid.lines
            or axis.column is not None
        ):
            raise Misfit
        if not s.axes.suits_row(verbs) or (noun and noun.entry.base in GENDERED):
            raise Misfit
        check_line_nouns(s, count, [noun] if noun else [])
        if end.word == "first":
            return Claim(Compare("<=", who.line, Const(figure.number)))
        return Claim(Compare(">", who.line, Const(s.grid.size - figure.number)))

    return holds


@rule("standing", "one of the two? middle|centre|center|central two? {WORD}?")
def in_the_middle_two(s: Sentence, noun: Token | None) -> Standing:
    def holds(who: Who, verbs: Tokens) -> Claim:
        half, odd = divmod(s.grid.size, 2)
        if odd or along(s, verbs, "middle").column is not None or not s.axes.suits_row(verbs):
            raise Misfit
        if noun:
            check_line_nouns(s, noun, [noun])
        return Claim(any_of(*(Compare("==", who.line, Const(n)) for n in (half, half + 1))))

    return holds


@rule("standing", "{odd|even} {WORD}*")
def parity(s: Sentence, word: Token, nouns: Tokens) -> Standing:
    def holds(who: Who, verbs: Tokens) -> Claim:
        counted = nouns or who.owned
        named = any(noun.entry.stem in s.context.stems(None) for noun in counted)
        axes = s.axes.named_by(counted if named else (*counted, *who.owned, *verbs))
        of_row = all(map(s.axes.is_line, counted)) and (named or s.axes.suits_row(verbs))
        if not axes and counted and of_row:
            axes = [s.axes.positions(word.word)]
        if len(axes) != 1 or axes[0].scale.kind not in ("number", "ordinal"):
            raise Misfit(f'{s.quote(word)} does not say which number; write "in an odd position"')
        remainder = Arith("%", axes[0].term(who.line), Const(2))
        return Claim(Compare("==", remainder, Const(int(word.word == "odd"))))

    return holds


@rule("standing", "<degree>? in? between <who> and <who> <order>?")
def between(s: Sentence, degree: Degree | None, a: Who, b: Who, in_order: bool | None) -> Standing:
    if degree and degree.amount:
        raise Misfit
    if any(who.figure and not who.nouns and isinstance(who.line, Pos) for who in (a, b)):
        raise Misfit('"between" two numbers may or may not include them; write "more than"')

    def holds(who: Who, verbs: Tokens) -> Claim:
        verbs = [*verbs, *measures_of(s, a), *measures_of(s, b)]
        if None in s.axes.all and s.axes.suits_row(verbs) and not s.axes.named_by(verbs):
            axis, sign = s.axes.all[None], 1
        else:
            axis, sign, _ = choose(s.axes, "after", verbs)
        orders = [(a, who, b)] if in_order else [(a, who, b), (b, who, a)]
        ways = (
            all_of(
                *(ordered(s, axis, -sign, degree or ANYWHERE, *pair) for pair in pairwise(order))
            )
            for order in orders
        )
        return Claim(any_of(*ways)).granting(*a.facts(), *b.facts())

    return holds


@rule("standing", "flanked by <who> and <who>")
def flanked(s: Sentence, a: Who, b: Who) -> Standing:
    s.axes.positions("flanked")
    return between(s, NEXT, a, b, in_order=False)


def measures_of(s: Sentence, who: Who) -> list[Token]:
    """The "age" of "Ida's age", if a column is so named; but not the "trip" of "trip length"."""
    if not who.owned:
        return []
    topics = [s.context.topics[c] for c in s.axes.all if c is not None]
    names = {stem(topic.words[-1]) for topic in topics if topic.words} - s.context.stems(None)
    return [noun for noun in who.owned if noun.entry.stem in names]


@rule("standing", "{FIGURE} {WORD}* or {COMPARATIVE|before|after|over|under|above|below}")
def or_beyond(s: Sentence, token: Token, nouns: Tokens, word: Token) -> Standing:
    bound = Bound(token, tuple(nouns))
    return lambda who, verbs: Claim(beyond(s, who, verbs, word.word, (), bound, ANYWHERE, ">="))


@rule("standing", "in his|her|their {WORD}")
def in_their_decade(s: Sentence, word: Token) -> Standing:
    """In her twenties."""
    ages = [axis for axis in s.axes.all.values() if axis.stems == {stem("age")}]
    if word.word not in _DECADES or len(ages) != 1 or ages[0].unit != UNITS["year"]:
        raise Misfit
    low = 20 + 10 * _DECADES.index(word.word)

    def holds(who: Who, verbs: Tokens) -> Claim:
        if verbs or who.also or who.owned:
            raise Misfit
        age = ages[0].term(who.line)
        return Claim(all_of(Compare(">=", age, Const(low)), Compare("<", age, Const(low + 10))))

    return holds


@rule("standing", "a neighbour|neighbor WHO <predicate>")
def with_a_neighbour(s: Sentence, predicate: Predicate) -> Standing:
    def holds(who: Who, verbs: Tokens) -> Claim:
        if not verbs or verbs[-1].entry.base != "have":
            raise Misfit
        other = anchored(s, verbs[-1], predicate)
        return Claim(next_to(s).holds(who, (), other)).granting(*other.facts())

    return holds
