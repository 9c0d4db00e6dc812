"""Sitting together: "opposite", "clockwise from", "has Jon on her left", "on either side"."""

from workbench.english import ties, traits
from workbench.english.chart import Misfit
from workbench.english.claims import (
    Claim,
    Complement,
    Description,
    Lead,
    combined,
    somewhere,
)
from workbench.english.grammar.directions import NEXT_TO, between, side
from workbench.english.grammar.places import in_the_row
from workbench.english.grammar.standards import related, to_one
from workbench.english.relations import NEXT, Gap, Relation, on_layout
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, any_is, word_tokens
from workbench.puzzle.formula import all_of


@rule("relative_place", "<next>? diametrically? opposite to? <standard>")
@rule("relative_place", "<next>? across from <standard>", "<next>? facing|faces <standard>")
@rule("relative_place", "<next>? across the WORD from <standard>")
@rule("relative_place", "<next>? face to face with <standard>")
def opposite(s: Sentence, _: Gap | None, other: Description) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        if not s.grid.layout.is_circle:
            raise Misfit
        in_the_row(s, who, lead, "once", phrase="opposite")
        return somewhere(
            s.grid, other, lambda line: Claim(on_layout(s.grid.layout.opposite, who.line, line))
        )

    return claim


@rule("mutual", "opposite each other", "opposite one another", "face to face", "opposite")
@rule("mutual", "across from each other", "facing each other")
def opposite_each_other(s: Sentence) -> object:
    return lambda a, lead, b: opposite(s, None, b)(a, lead)


@rule(
    "way", "{clockwise|anticlockwise|counterclockwise} from|of", "{anti|counter} clockwise from|of"
)
def clockwise(s: Sentence, token: Token) -> Relation:
    """Sitters face inward, so the next seat clockwise is on the left."""
    if not s.grid.layout.is_circle:
        raise Misfit(f'"{token.spelt}" needs a circle')
    return side(s, *word_tokens("left" if token.word == "clockwise" else "right"))


@rule("relation", "{ORDINAL} to|on the {SIDE} of")
def nth_to_the_side(s: Sentence, place: Token, token: Token) -> Relation:
    """Second to the left of."""
    assert place.figure
    return side(s, token).without_a_gap()._replace(gap=NEXT._replace(number=place.figure.number))


@rule("at_a_side", "<who> <next>? to|on {his|her|its|their|my|the} {immediate}? {SIDE}")
def at_a_side(
    s: Sentence, other: Description, gap: Gap | None, its: Token, next_: Token | None, token: Token
) -> Complement:
    """The "Jon on her left" of "Ida has Jon on her left"."""
    relation = side(s, token).without_a_gap()._replace(gap=NEXT if next_ else gap, flip=-1)

    def claim(who: Description, lead: Lead) -> Claim:
        if not any_is(lead.tokens, "HAVE", "WORD") or (other.placed and its.word == "the"):
            raise Misfit
        return to_one(s, relation, other)(who, lead).granting(*traits.facts(s, [its], who.line))

    return claim


rule("complement", "<at_a_side>")(lambda _, complement: complement)


@rule("complement", "<who> on one side ,? and <who> on the other side?")
def one_on_each_side(s: Sentence, first: Description, second: Description) -> Complement:
    return between(s, None, NEXT, first, second, None)


@rule("complement", "<who> on either|each|both side|sides <of_her>?")
def on_either_side(s: Sentence, other: Description, _: object) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        test = other.test
        if not test:
            raise Misfit
        in_the_row(s, who, lead, "once", phrase="on either side")
        sides = (side(s, each)._replace(gap=NEXT) for each in word_tokens("left right"))
        return combined(all_of, [related(s, way, who, lead, other) for way in sides])

    return claim


@rule("complement", "<next>? between two <head_of_several>")
def between_two(s: Sentence, directly: Gap | None, kind: Description) -> Complement:
    if not (directly or s.grid.layout.is_circle):
        raise Misfit
    return on_either_side(s, kind, None)


rule("of_her", "of him|her|it|me")(lambda _: None)


@rule("relative_place", "<relation> <standard> ,? and|but {not}? <next>? next to it|him|her")
@rule("relative_place", "<relation> <standard> ( and|but? {not}? <next>? next to it|him|her )")
@rule("relative_place", "<relation> <standard> , {not}? <next>? next to it|him|her")
def and_next_to_it(
    s: Sentence, relation: Relation, other: Description, denial: Token | None, _: Gap | None
) -> Complement:
    """Left of the white one, and next to it."""

    def claim(who: Description, lead: Lead) -> Claim:
        if lead.denied:
            raise Misfit
        beside = to_one(s, NEXT_TO, other)(who, lead)
        first = to_one(s, relation, other)(who, lead)
        return combined(all_of, [first, beside.denied() if denial else beside])

    return claim


@rule("relative_place", "in? between <standard> and <standard> , next to both|each")
def between_and_beside(s: Sentence, first: Description, second: Description) -> Complement:
    return between(s, None, NEXT, first, second, None)


@rule("clause", "going|counting|moving <way> <who> , the very? next {WORD|one}? BE <who>")
def counting_round(
    s: Sentence, way: Relation, other: Description, noun: Token | None, who: Description
) -> Claim:
    ties.noun(s, [noun] if noun and not s.book.is_a_heading([noun]) else [])
    return related(s, way._replace(gap=NEXT), who, Lead(()), other).granting(*who.given)
