"""Along a row: "left of", "next to", "two houses from", "between", "Ida's neighbour"."""

from workbench.english.chart import Misfit
from workbench.english.claims import (
    ANYONE,
    SOMEONE,
    Claim,
    Complement,
    Description,
    Lead,
    Predicate,
    definite,
)
from workbench.english.grammar.descriptions import restricted
from workbench.english.grammar.predicates import lead_of, simple
from workbench.english.grammar.pronouns import pronoun
from workbench.english.grammar.standards import related, to_one
from workbench.english.measuring import scaled
from workbench.english.relations import NEXT, Gap, Relation
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import SLOT, Token, Tokens, word_tokens
from workbench.puzzle import Meaning
from workbench.puzzle.formula import all_of, any_of
from workbench.puzzle.units import UNITS

NEXT_TO = Relation("", word_tokens("next to"), gap=NEXT, form="apart", key="beside", of_row=True)


@rule("way", "to|on? the? {SIDE} hand? side? of|from")
@rule("way", "farther|further to? the? {SIDE} than", "closer|nearer to? the {SIDE} than")
def side(s: Sentence, token: Token) -> Relation:
    return Relation(token.word, (token, *word_tokens("of")), of_row=True)


@rule("way", "farther|further from the {SIDE} than")
def further_from(s: Sentence, token: Token) -> Relation:
    return side(s, token)._replace(flip=-1, key="once")


@rule("way", "to|on the immediate {SIDE} of")
def immediate_side(s: Sentence, token: Token) -> Relation:
    return side(s, token)._replace(gap=NEXT)


@rule("relative_place", "<next>? to|on|at <named> 's {immediate}? {SIDE} hand? side?")
def to_its_side(
    s: Sentence, gap: Gap | None, other: Description, immediate: Token | None, token: Token
) -> Complement:
    relation = side(s, token).without_a_gap()
    return to_one(s, relation._replace(gap=NEXT if immediate else gap), other)


@rule("relative_place", "<next>? to|on|at {his|her|its|my} {immediate}? {SIDE} hand? side?")
def to_her_side(
    s: Sentence, gap: Gap | None, its: Token, immediate: Token | None, token: Token
) -> Complement:
    return to_its_side(s, gap, pronoun(s, its), immediate, token)


@rule("relation", "<next>? next door? to", "<next>? beside|alongside", "<next>? adjacent to")
def next_to(s: Sentence, _: Gap | None) -> Relation:
    return NEXT_TO


rule("relation", "a|the? immediate? neighbour|neighbor of")(lambda _: NEXT_TO)
rule("relation", "next door but one to")(lambda _: NEXT_TO._replace(gap=NEXT._replace(number=2)))


@rule("simple", "{AUX}* BESIDE <who>")
def beside_as_declared(s: Sentence, auxiliaries: Tokens, other: Description) -> Predicate:
    return simple(s, lead_of(s, auxiliaries), to_one(s, NEXT_TO, other))


@rule("relation", "<gap> away|apart? from")
def so_far_from(s: Sentence, gap: Gap) -> Relation:
    if not (gap.noun or gap.unit):
        raise Misfit
    return Relation("", (SLOT, *word_tokens("from")), gap=gap, form="apart", key="once")


@rule("relation", "within <amount> of")
def within(s: Sentence, gap: Gap) -> Relation:
    return so_far_from(s, gap._replace(op="<="))


@rule("relation", "within a|an {UNIT} of")
def within_one(s: Sentence, unit: Token) -> Relation:
    return within(s, Gap("==", 1, UNITS[unit.word]))


rule("in_order", ",? in that order")(lambda _: True)


@rule("relative_place", "<somewhat>? <next>? in? between <standard> and <standard> <in_order>?")
def between(
    s: Sentence,
    _: bool | None,
    directly: Gap | None,
    first: Description,
    second: Description,
    in_order: bool | None,
) -> Complement:
    if first.is_a_figure or second.is_a_figure:
        raise Misfit('"between" two figures may or may not include them')

    def claim(who: Description, lead: Lead) -> Claim:
        relation = Relation("", word_tokens("between"), gap=directly, key="once")
        along = scaled(s, relation, lead, who, first, second)._replace(sign=-1)

        if along.axis.layout and along.axis.layout.is_circle:
            lines = who.line, definite(first), definite(second)
            return Claim(along.axis.layout.between(*lines)).granting(*first.given, *second.given)

        def rising(a: Description, c: Description) -> Meaning:
            return all_of(
                along.of_lines(definite(a), who.line), along.of_lines(who.line, definite(c))
            )

        ways = [rising(first, second), *([] if in_order else [rising(second, first)])]
        return Claim(any_of(*ways)).granting(*first.given, *second.given)

    return claim


@rule("relative_place", "flanked by <who> and <who>")
def flanked(s: Sentence, first: Description, second: Description) -> Complement:
    return between(s, None, NEXT, first, second, None)


@rule("described", "<named> 's next? door? neighbour|neighbor", "<owned> 's neighbour|neighbor")
def neighbour(s: Sentence, other: Description) -> Description:
    return Description(SOMEONE, test=related(s, NEXT_TO, ANYONE, Lead(()), other))


@rule("complement", "a neighbour|neighbor WHO <predicate>")
def a_neighbour_who(s: Sentence, predicate: Predicate) -> Complement:
    return to_one(s, NEXT_TO, restricted(s, predicate.of(ANYONE), ()))
