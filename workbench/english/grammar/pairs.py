"""What two or more lines are to each other: neighbours, 3 years apart, all different."""

from collections.abc import Callable
from itertools import permutations

from workbench.english import ties, traits
from workbench.english.chart import Misfit
from workbench.english.claims import (
    ANYONE,
    Claim,
    Complement,
    Description,
    Group,
    Lead,
    Predicate,
    Quota,
    combined,
    definite,
    differences,
    same,
    set_apart,
)
from workbench.english.grammar.clauses import said_of
from workbench.english.grammar.directions import NEXT_TO, between, so_far_from
from workbench.english.grammar.groups import groups_of
from workbench.english.grammar.places import at_an_end
from workbench.english.grammar.predicates import lead_of, simple
from workbench.english.grammar.quotas import so_many_lines
from workbench.english.grammar.standards import related
from workbench.english.grammar.values import the_same_as
from workbench.english.guess import costs
from workbench.english.relations import NEXT, Gap, Relation
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, spell, word_tokens
from workbench.english.words import singular
from workbench.puzzle.formula import all_of, any_of, negate
from workbench.puzzle.units import UNITS

Mutual = Callable[[Description, Lead, Description], Claim]
Pair = tuple[Description, Description]

groups_of("entry")


@rule("pair", "<subject> and <subject>")
def pair(s: Sentence, a: Description, b: Description) -> Pair:
    definite(a), definite(b)
    return a._replace(aspect=a.aspect or b.aspect, token=None), b._replace(token=None)


@rule("pair", "the {WORD}+ of <who> and <who>")
def pair_of(s: Sentence, nouns: Tokens, a: Description, b: Description) -> Pair:
    """The prices of the clock and the rug, the owners of the cat and the dog."""
    aspect = tuple(noun for noun in nouns if noun.word != "owners")
    return pair(s, a._replace(aspect=aspect), b)


@rule("pair", "the {WORD}+ {PREP} <who> and <who>")
def pair_with(s: Sentence, nouns: Tokens, link: Token, a: Description, b: Description) -> Pair:
    """The members for Brill and Ashby."""
    if link.word == "of":
        raise Misfit
    s.ask(f'Is "{spell([*nouns, link])}" just a way to name two lines?', costs.PHRASE)
    return pair(s, a, b)


@rule("clause", "<pair> <lead> <mutual>")
def said_of_both(s: Sentence, both: Pair, lead: Lead, mutual: Mutual) -> Claim:
    claim = mutual(both[0], lead, both[1]).granting(*both[0].given)
    return claim.denied() if lead.denied else claim


@rule("mutual", "<relation> each other", "<relation> one another")
def to_each_other(s: Sentence, relation: Relation) -> Mutual:
    if relation.form != "apart":
        raise Misfit
    return lambda a, lead, b: related(s, relation, a, lead, b)


@rule("mutual", "immediate? neighbours|neighbors", "next door neighbours|neighbors?")
@rule("mutual", "side by side", "adjacent")
def neighbours(s: Sentence) -> Mutual:
    return to_each_other(s, NEXT_TO)


@rule("mutual", "adjacent|neighbouring|neighboring|consecutive|successive|adjoining {WORD}")
@rule("mutual", "back to back {WORD}")
def in_adjacent(s: Sentence, noun: Token) -> Mutual:
    unit = UNITS.get(noun.word)
    return so_far_apart(s, Gap("==", 1, unit, () if unit else (singular(noun.word),)))


@rule("mutual", "consecutively", "back to back", "one after the other", "in succession")
def consecutively(s: Sentence) -> Mutual:
    return to_each_other(s, NEXT_TO._replace(of_row=False, key="once"))


@rule("mutual", "<gap> apart")
def so_far_apart(s: Sentence, gap: Gap) -> Mutual:
    return to_each_other(s, so_far_from(s, gap))


@rule("clause", "<pair> differ|differed by <gap>")
def differing(s: Sentence, both: Pair, gap: Gap) -> Claim:
    relation = Relation("", word_tokens("apart"), gap=gap, form="apart", key="once")
    return said_of_both(s, both, Lead(()), to_each_other(s, relation))


@rule("lines_between", "<lines>")
def lines_between(s: Sentence, quota: Quota) -> Gap:
    return NEXT._replace(op=quota[0], number=quota[1] + 1)


@rule("lines_between", "{NUMBER|a} other? {WORD}")
def so_many_between(s: Sentence, count: Token, noun: Token) -> Gap:
    number = count.figure.number if count.figure else 1
    if number not in s.grid.lines:
        raise Misfit
    return lines_between(s, so_many_lines(s, ("==" if count.figure else ">=", int(number)), noun))


@rule("mutual", "separated by <lines_between>", "<lines_between> in? between them")
def separated(s: Sentence, gap: Gap) -> Mutual:
    return to_each_other(s, NEXT_TO._replace(gap=gap))


@rule("mutual", "separated by <who>")
def separated_by_one(s: Sentence, middle: Description) -> Mutual:
    def claim(a: Description, lead: Lead, b: Description) -> Claim:
        s.ask("Is there no other between the two?")
        return said_of(s, middle, simple(s, Lead(()), between(s, None, NEXT, a, b, None)))

    return claim


@rule("clause", "there BE <lines_between> <nothing> in? between <pair>")
@rule("clause", "<lines_between> <lead> between <pair>")
def with_lines_between(s: Sentence, gap: Gap, lead: Lead, both: Pair) -> Claim:
    return said_of_both(s, both, lead, separated(s, gap))


@rule("clause", "between <pair> ,? there? BE <lines_between>")
def between_them(s: Sentence, both: Pair, gap: Gap) -> Claim:
    return with_lines_between(s, gap, Lead(()), both)


@rule("clause", "<lines_between> separate|separates <who> and|from <who>")
def separating(s: Sentence, gap: Gap, a: Description, b: Description) -> Claim:
    return between_them(s, pair(s, a, b), gap)


@rule("mutual", "the same {WORD}?", "one and the same {WORD}?")
def the_same(s: Sentence, noun: Token | None) -> Mutual:
    def claim(a: Description, lead: Lead, b: Description) -> Claim:
        return the_same_as(s, noun, b)(a, lead)

    return claim


@rule("clause", "<pair> {AUX}* share|shares|shared a|an|the same? {WORD}")
def sharing(s: Sentence, both: Pair, auxiliaries: Tokens, noun: Token) -> Claim:
    return said_of_both(s, both, lead_of(s, auxiliaries), the_same(s, noun))


@rule("mutual", "different {WORD}")
def different(s: Sentence, noun: Token) -> Mutual:
    return lambda a, lead, b: the_same(s, noun)(a, lead, b).denied()


@rule("mutual", "opposite ends <among>?", "the two? ends <among>?")
def at_the_two_ends(s: Sentence, nouns: Tokens | None) -> Mutual:
    def claim(a: Description, lead: Lead, b: Description) -> Claim:
        if lead.denied and "opposite" not in (token.word for token in s.tokens):
            raise Misfit('"not" with "and" can be read two ways')
        ends = (at_an_end(s, nouns)(who, lead).meaning for who in (a, b))
        return Claim(all_of(*ends, *differences([a.line, b.line]))).granting(*b.given)

    return claim


@rule(
    "clause",
    "out? of|between <who> ,|;? and <who> ,|:? "
    "one <predicate> ,|;? and|while|but? the other one? <predicate>",
)
def one_and_the_other(
    s: Sentence, a: Description, b: Description, first: Predicate, other: Predicate
) -> Claim:
    claims = first.of(ANYONE), other.of(ANYONE)
    lines = definite(a), definite(b)
    ways = [
        combined(all_of, [claims[0].about(x), claims[1].about(y)]) for x, y in (lines, lines[::-1])
    ]
    return combined(any_of, ways).granting(*a.given, *b.given, *set_apart((a, b)))


@rule("clause", "of <who> and <who> ,|:? one <lead> <option> ,? and? the other ,? <option>")
def one_and_the_like(
    s: Sentence, a: Description, b: Description, lead: Lead, first: Complement, other: Complement
) -> Claim:
    """One paid $40 and the other $45."""
    if lead.denied or "DET" in lead.tokens[-1].symbols:
        raise Misfit
    return one_and_the_other(s, a, b, simple(s, lead, first), simple(s, lead, other))


@rule("entry", "<who>")
def entry(s: Sentence, who: Description) -> Description:
    """Only the line and its facts, so that the ways to read a long list do not multiply."""
    return Description(definite(who), who.given)


@rule("clause", "<entry_group> ,? <be> all? {NUMBER}? different|distinct|separate {WORD}*")
def all_different(
    s: Sentence, group: Group[Description], _: None, count: Token | None, nouns: Tokens
) -> Claim:
    if group.join != "and":
        raise Misfit
    lines = [who.line for who in group.members]
    if count and not (count.figure and count.figure.number == len(lines)):
        raise Misfit(f'"{count.spelt}" does not agree with the {len(lines)} that are listed')
    if s.book.repeating(nouns) is not None:
        raise Misfit  # different lines may still have the same value
    if not s.book.is_a_heading(nouns):
        ties.noun(s, traits.less_traits(nouns))
    parts = differences(lines) or [negate(same(*lines[:2]))]
    parts += [fact.meaning for line in lines for fact in traits.facts(s, nouns, line)]
    return Claim(all_of(*parts)).granting(*(fact for who in group.members for fact in who.given))


@rule("be", "are|were", "will all? be")
def be(s: Sentence) -> None:
    return None


@rule("clause", "the {NUMBER} {WORD}* <be> :? <entry_group>")
@rule("clause", "the {NUMBER} {WORD}* <be> ,? in some|any order ,|:? <entry_group>")
def the_whole_roll(
    s: Sentence, count: Token, nouns: Tokens, _: None, group: Group[Description]
) -> Claim:
    claim = all_different(s, group, None, count, nouns)
    return claim._replace(rules=claim.rules | {"apart"}) if set_apart(group.members) else claim


@rule("clause", "<entry_group> <lead> , in {some|either|one} order or? another? , <option_group>")
def matched_in_any_order(
    s: Sentence, ours: Group[Description], lead: Lead, how: Token, theirs: Group[Complement]
) -> Claim:
    return matched(s, ours, lead, theirs, how)


@rule("clause", "<entry_group> (|, in {some|either} order )|, <lead> <option_group>")
def matched_with_an_aside(
    s: Sentence, ours: Group[Description], how: Token, lead: Lead, theirs: Group[Complement]
) -> Claim:
    return matched(s, ours, lead, theirs, how)


@rule("clause", "in {some|either} order , <entry_group> <lead> <option_group>")
def in_any_order_matched(
    s: Sentence, how: Token, ours: Group[Description], lead: Lead, theirs: Group[Complement]
) -> Claim:
    return matched(s, ours, lead, theirs, how)


@rule("clause", "<entry_group> <lead> <option_group> ,? {respectively}")
@rule("clause", "<entry_group> <lead> <option_group> ( in {some|that|either} order )")
@rule(
    "clause", "<entry_group> <lead> <option_group> ,? in {some|that|either|one} order or? another?"
)
@rule(
    "clause", "<entry_group> <lead> <option_group> ,? but|though? not {necessarily} in that order"
)
def matched(
    s: Sentence, ours: Group[Description], lead: Lead, theirs: Group[Complement], how: Token
) -> Claim:
    """Ida and Jon have the fig and the plum, in some order."""
    if (
        {ours.join, theirs.join} != {"and"}
        or len(ours.members) != len(theirs.members)
        or lead.denied
    ):
        raise Misfit
    claims = [complement(ANYONE, lead) for complement in theirs.members]
    fixed = how.word in ("respectively", "that")
    ways = [
        combined(
            all_of, [claim.about(who.line) for who, claim in zip(ours.members, order, strict=True)]
        )
        for order in ([tuple(claims)] if fixed else permutations(claims))
    ]
    return combined(any_of, ways).granting(*(fact for who in ours.members for fact in who.given))
