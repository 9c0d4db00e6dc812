"""How far: "somewhere", "directly", "exactly 3 years", "at least one house"."""

from fractions import Fraction
from typing import NamedTuple

from workbench.english.axes import Amount
from workbench.english.chart import Misfit, unchanged
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, is_any_time
from workbench.puzzle.figures import Number
from workbench.puzzle.units import UNITS


class Degree(NamedTuple):
    """How far: anywhere (no `op`), the very next (no amount), or an amount."""

    op: str = ""
    amount: Amount | None = None


_PARTS = {"half": Fraction(1, 2), "quarter": Fraction(1, 4)}
ANYWHERE, NEXT = Degree(), Degree("==")

rule("degree", "<measure>")(unchanged)
rule("distance", "<measure>")(unchanged)
rule("count", "<distance>")(unchanged)


@rule("amount", "{NUMBER} {WORD}*", "{NUMBER} {WORD}* per WORD", "a &NUMBER {NUMBER} {WORD}*")
def amount(s: Sentence, token: Token, nouns: Tokens) -> Amount:
    assert token.figure
    if len(nouns) > 2 or any(noun.entry.verb and noun.word.endswith("ing") for noun in nouns):
        raise Misfit
    return Amount(token.figure.number, token.figure.unit, tuple(nouns))


@rule("amount", "{a|an|the} {WORD}")
def one_unit(s: Sentence, article: Token, noun: Token) -> Amount:
    """Reads "a year older", "the day after"; but "on a day after" is any day."""
    some = article.word != "the" and is_any_time(s.tokens, article)
    if noun.word not in UNITS or noun.word.endswith("s") or some:
        raise Misfit
    return Amount(1, UNITS[noun.word])


def _so_much_of(number: Number, noun: Token) -> Amount:
    unit = UNITS.get(noun.word)
    return Amount(number, unit, () if unit else (noun,))


@rule("amount", "{half} a|an {WORD}", "a {half|quarter} {WORD}", "a {quarter} of a|an {WORD}")
def part_of_one(s: Sentence, part: Token, noun: Token) -> Amount:
    return _so_much_of(_PARTS[part.word], noun)


@rule("amount", "{NUMBER} {quarters}? of a|an {WORD}")
def parts_of_one(s: Sentence, count: Token, quarters: Token | None, noun: Token) -> Amount:
    """Three quarters of an hour; 3/16 of an inch."""
    assert count.figure
    number = Fraction(count.figure.number, 4 if quarters else 1)
    if count.figure.unit or number >= 1:
        raise Misfit
    return _so_much_of(number, noun)


@rule("amount", "a|an {WORD} and a half")
def one_and_a_half(s: Sentence, noun: Token) -> Amount:
    return _so_much_of(Fraction(3, 2), noun)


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


@rule(
    "degree",
    "somewhere|sometime|anywhere|somewhat|further|farther",
    "somewhere|anywhere further|farther",
    "somewhere in|on the WORD",
    "an unknown|unspecified number|amount of WORD",
    "some number|amount of WORD",
)
def anywhere(s: Sentence) -> Degree:
    return ANYWHERE


@rule("degree", "{slightly|much}", "a {little|bit|lot}", "a whole {lot|bunch}")
def by_some_margin(s: Sentence, word: Token) -> Degree:
    """Much older is at least older, but not much older may be older too."""
    if not s.only_asserts():
        raise Misfit(f"{s.quote(word)} does not say how much; give the difference")
    return ANYWHERE


@rule("degree", "directly|immediately|just|right|straight")
def the_very_next(s: Sentence) -> Degree:
    return NEXT


@rule("count", "{no|a} single? other? {WORD}")
def none_or_one(s: Sentence, word: Token, noun: Token) -> Degree:
    # "a house between them" does not say that there is only one.
    return Degree("==" if word.word == "no" else ">=", Amount(int(word.word == "a"), None, (noun,)))


@rule("count", "nobody", "no one")
def nobody(s: Sentence) -> Degree:
    return Degree("==", Amount(0, None))
