"""Two people at once: "neither of them", "the two men", "no two women", "Ida's brother"."""

from itertools import combinations

from workbench.english.chart import Misfit
from workbench.english.claims import (
    Claim,
    Description,
    Group,
    Lead,
    Predicate,
    column_of,
    combined,
    definite,
    differences,
)
from workbench.english.classes import classes_of
from workbench.english.grammar.clauses import said_of_several
from workbench.english.grammar.pairs import (
    Mutual,
    Pair,
    neighbours,
    one_and_the_other,
    said_of_both,
)
from workbench.english.guess import costs
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, any_is, spell
from workbench.puzzle.formula import Const, Pos, all_of, evaluate, unknowns


@rule("clause", "{neither|both} of them <predicate>", "they {both} <predicate>")
@rule("clause", "{neither} one <predicate>")
def said_of_them(s: Sentence, word: Token, predicate: Predicate) -> Claim:
    earlier = dict.fromkeys(t.lines for t in s.tokens[: s.tokens.index(word)] if t.lines)
    lines = [line for line, *others in earlier if not others]
    if len(lines) < 2:
        raise Misfit
    s.ask(f'Is "{word.spelt.lower()}" about the first two that are named?', costs.NOUN)
    two = tuple(map(Description, lines[:2]))
    return said_of_several(s, Group("and" if word.word == "both" else "neither", two), predicate)


@rule("pair", "the two {TRAIT}")
def the_two(s: Sentence, kind: Token) -> Pair:
    assert kind.trait
    column, values = kind.trait
    if len(values) != 2 or not all(s.grid.is_single(column, value) for value in values):
        raise Misfit(f'the grid has not just two "{kind.spelt}"')
    s.take(kind)
    first, second = (Description(Pos(column, value)) for value in values)
    return first, second


@rule("who_group", "neither {TRAIT}")
def neither_of_a_kind(s: Sentence, kind: Token) -> Group[Description]:
    return Group("neither", the_two(s, kind))


@rule("standard_group", "both {TRAIT}")
def both_of_a_kind(s: Sentence, kind: Token) -> Group[Description]:
    return Group("and", the_two(s, kind))


@rule("clause", "of &the <pair> ,|:? one <predicate> ,|;? and|while|but? the other <predicate>")
def one_of_the_two(s: Sentence, both: Pair, first: Predicate, other: Predicate) -> Claim:
    if not any_is(s.tokens, "two"):
        raise Misfit  # `one_and_the_other` reads a pair that is spelt out
    return one_and_the_other(s, *both, first, other)


@rule("clause", "no two <head_of_several> <lead> <mutual>")
def said_of_no_two(s: Sentence, kind: Description, lead: Lead, mutual: Mutual) -> Claim:
    """No two women are neighbours."""
    if not kind.test or lead.denied:
        raise Misfit
    cases = []
    for a, b in combinations(map(Const, s.grid.lines), 2):
        both = said_of_both(s, (Description(a), Description(b)), lead, mutual)
        facts = [both] if unknowns(both.meaning) else []
        if facts or evaluate(both.meaning, lambda _: 0):
            cases.append(combined(all_of, [*map(kind.test.about, (a, b)), *facts]).denied())
    if not cases:
        raise Misfit
    return combined(all_of, cases)


@rule("mutual", "together")
def side_by_side(s: Sentence) -> Mutual:
    if not s.grid.layout.is_circle:
        raise Misfit
    s.ask('Does "together" mean next to each other?')
    return neighbours(s)


@rule("simple", "{BE} <named> 's WORD? {FELLOW} in? law?")
def a_fellow(s: Sentence, verb: Token, other: Description, noun: Token) -> Predicate:
    """Is Ida's brother, and so is not Ida. Where the lines are families, it is a tie instead."""
    about = s.evidence.told.union(*(axis.topic for axis in s.book.axes.values()))
    if any("FELLOW" in classes_of(word) for word in about) or noun.lines:
        raise Misfit

    def claim(who: Description) -> Claim:
        apart = differences([who.line, definite(other)])
        if not apart or (who.token and who.token.spelt[:1].isupper()):
            raise Misfit
        s.ask(f'Does "{noun.spelt}" say only that they are two people?')
        return Claim(all_of(*apart)).granting(*other.given)

    return Predicate(claim, Lead((verb,)))


@rule("simple", "<lead> @whoever|the <described>")
def to_another_person(s: Sentence, lead: Lead, first: Token, other: Description) -> Predicate:
    """Ida distrusted the person who had the rope, who is then not Ida."""
    noun = s.tokens[s.tokens.index(first) + 1].word
    if first.word == "the" and noun not in ("person", "man", "woman"):
        raise Misfit
    if lead.denied or not any_is(lead.tokens, "WORD") or any_is(lead.tokens[-1:], "by", "to"):
        raise Misfit

    def claim(who: Description) -> Claim:
        apart = differences([who.line, definite(other)])
        if not (apart and who.token and [column_of(who.line)] == s.book.capitalised):
            raise Misfit
        s.ask(f'Does "{spell(lead.tokens)}" say only that they are two people?', costs.PHRASE)
        return Claim(all_of(*apart)).granting(*other.given)

    return Predicate(claim, lead)
