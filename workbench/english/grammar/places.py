"""Places in the row that are not ranks: "house 2", "at one end", "an odd number"."""

from collections.abc import Callable

from workbench.english.axes import Axis
from workbench.english.chart import Misfit
from workbench.english.claims import (
    Claim,
    Complement,
    Description,
    Group,
    Lead,
    Predicate,
    joined,
    same,
)
from workbench.english.grammar.groups import groups_of
from workbench.english.grammar.predicates import lead_of, simple
from workbench.english.measuring import scaled
from workbench.english.relations import Relation
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, word_tokens
from workbench.english.words import singular
from workbench.puzzle.formula import Arith, Compare, Const, any_of

groups_of("count")


def in_the_row(
    s: Sentence, who: Description, lead: Lead, key: str, nouns: Tokens = (), phrase: str = ""
) -> Axis:
    """Account for words that put a line somewhere in the row, and give the row."""
    relation = Relation("", word_tokens(phrase), tuple(nouns), key=key, of_row=True)
    return scaled(s, relation, lead, who).axis


@rule("count", "{NUMBER}")
def count(s: Sentence, token: Token) -> int:
    if not token.figure or token.figure.unit or token.figure.number not in s.grid.lines:
        raise Misfit
    return int(token.figure.number)


@rule("row_noun", "{WORD} number?", "{WORD} {WORD}")
def row_noun(s: Sentence, *nouns: Token) -> None:
    if not all(map(s.book.is_a_place, nouns)):
        raise Misfit


@rule("spot", "the? <row_noun> <count>")
def numbered(s: Sentence, _: None, line: int) -> Description:
    return Description(Const(line), placed=True)


@rule("complement", "<row_noun> either? <count_group>")
def one_of_the_numbered(s: Sentence, _: None, group: Group[int]) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        in_the_row(s, who, lead, "stands")
        claims = [Claim(same(who.line, Const(line))) for line in group.members]
        return joined(group.join, claims, lead.denied)

    return claim


@rule("complement", "{NUMBER}")
def by_number(s: Sentence, token: Token) -> Complement:
    """The 2 of "Ida's house number is 2"."""

    def claim(who: Description, lead: Lead) -> Claim:
        if not (who.aspect and s.book.is_a_place(who.aspect[-1])):
            raise Misfit
        in_the_row(s, who, lead, "once")
        return Claim(same(who.line, Const(count(s, token))))

    return claim


def _among(
    s: Sentence, places: Callable[[int], list[int]], nouns: Tokens, key: str, phrase: str
) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        axis = in_the_row(s, who, lead, key, nouns, phrase)
        if s.grid.layout.is_circle:
            raise Misfit("a circle has no end and no middle")
        return Claim(any_of(*(same(who.line, axis.nth(n, -1)) for n in places(s.grid.size))))

    return claim


@rule("complement", "one|either|an end <among>?", "one of the two? ends <among>?")
@rule("complement", "one of the two? end {WORD}+", "an end {WORD}+", "the|an edge|border <among>?")
def at_an_end(s: Sentence, nouns: Tokens | None) -> Complement:
    return _among(s, lambda size: [1, size], nouns or (), "end", "one end")


@rule("simple", "{AUX}* END")
def at_an_end_as_declared(s: Sentence, auxiliaries: Tokens) -> Predicate:
    return simple(s, lead_of(s, auxiliaries), at_an_end(s, None))


@rule("complement", "one of the two middle {WORD}*", "one of the middle two? {WORD}*")
def in_the_middle_two(s: Sentence, nouns: Tokens) -> Complement:
    if s.grid.size % 2:
        raise Misfit
    return _among(s, lambda size: [size // 2, size // 2 + 1], nouns, "once", "middle")


@rule("complement", "{odd|even} numbered? {WORD}*")
def odd_or_even(s: Sentence, parity: Token, nouns: Tokens) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        if nouns and not _is_numbered(s, nouns[-1]):
            raise Misfit  # "didn't even drink"
        relation = Relation("", (parity, *nouns), tuple(nouns), form="rank", key="once")
        axis = scaled(s, relation, lead, who).axis
        whole = all(number.denominator == 1 for number in axis.numbers)
        if axis.scale.kind not in ("number", "ordinal") or not whole:
            raise Misfit
        remainder = Arith("%", axis.term(who.line), Const(2))
        return Claim(Compare("==", remainder, Const(int(parity.word == "odd"))))

    return claim


def _is_numbered(s: Sentence, noun: Token) -> bool:
    return any(singular(noun.word) in axis.topic | axis.idle for axis in s.book.axes.values())
