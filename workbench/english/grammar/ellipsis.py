"""A second clause that borrows words from the first: "and so does Jon", "and Jon the lime"."""

from workbench.english import comparatives
from workbench.english.chart import Misfit
from workbench.english.claims import Claim, Description, Group, Lead, Predicate, combined, is_a_tie
from workbench.english.grammar.clauses import said_of
from workbench.english.grammar.comparisons import comparative
from workbench.english.grammar.pairs import Mutual, Pair, said_of_both
from workbench.english.grammar.predicates import Option, simple, with_several
from workbench.english.grammar.standards import to_one
from workbench.english.grammar.statements import both, if_then
from workbench.english.relations import Relation
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, any_is, word_tokens
from workbench.puzzle.formula import any_of


@rule("clause", "<subject> <predicate> ,|;|.? and? {so|nor|neither} AUX <who>")
def and_so_does(
    s: Sentence, who: Description, predicate: Predicate, word: Token, other: Description
) -> Claim:
    if predicate.lead.denied == (word.word == "so"):
        raise Misfit
    return both(s, said_of(s, who, predicate), said_of(s, other, predicate))


@rule("clause", "<subject> <predicate> , as BE|DO <who>")
def as_does(s: Sentence, who: Description, predicate: Predicate, other: Description) -> Claim:
    return and_so_does(s, who, predicate, word_tokens("so")[0], other)


@rule("clause", "<pair> <lead> <mutual> , as BE|DO <pair>")
def as_do(s: Sentence, one: Pair, lead: Lead, mutual: Mutual, other: Pair) -> Claim:
    if lead.denied:
        raise Misfit
    return both(s, *(said_of_both(s, each, lead, mutual) for each in (one, other)))


@rule("clause", "<subject> , unlike <who> , <predicate>")
def unlike(s: Sentence, who: Description, other: Description, predicate: Predicate) -> Claim:
    return both(s, said_of(s, who, predicate), said_of(s, other, predicate).denied())


rule("clause", "unlike <who> , <subject> <predicate>")(
    lambda s, other, who, predicate: unlike(s, who, other, predicate)
)


@rule("clause", "<subject> <lead> <relation> <standard> ,? but|and <lead> {COMPARATIVE} {WORD}*")
def and_by_another_measure(
    s: Sentence,
    who: Description,
    lead: Lead,
    relation: Relation,
    other: Description,
    second: Lead,
    word: Token,
    nouns: Tokens,
) -> Claim:
    """Ida came before Jon, but stayed fewer nights."""
    if lead.denied or second.denied:
        raise Misfit
    ways = (lead, relation), (second, comparative(s, word, nouns, word_tokens("than")[0]))
    return both(s, *(said_of(s, who, simple(s, its, to_one(s, way, other))) for its, way in ways))


@rule("clause", "<subject> <predicate> ,|;|.? but|and|while? <who> {AUX}+ !FILL|VALUE")
def but_another_does(
    s: Sentence, who: Description, predicate: Predicate, other: Description, verbs: Tokens
) -> Claim:
    if any_is(verbs, "NOT") == predicate.lead.denied or any_is(verbs, "WORD", "MODAL"):
        raise Misfit
    return both(s, said_of(s, who, predicate), said_of(s, other, predicate).denied())


@rule("statement", "if <subject> <predicate> ,? then? <who> {AUX}+ too|either? !FILL|VALUE")
def if_then_another_does(
    s: Sentence, who: Description, predicate: Predicate, other: Description, verbs: Tokens
) -> Claim:
    """If Ida doesn't have the fig, Jon does."""
    if any_is(verbs, "WORD"):
        raise Misfit
    echo = said_of(s, other, predicate)
    alike = any_is(verbs, "NOT") == predicate.lead.denied
    return if_then(s, said_of(s, who, predicate), echo if alike else echo.denied())


@rule("clause", "nor|neither DO|MODAL <who> <simple>")
def nor_does(s: Sentence, who: Description, predicate: Predicate) -> Claim:
    """Nor does she own the goat."""
    if predicate.lead.denied:
        raise Misfit
    return said_of(s, who, predicate).denied()


@rule("clause", "nor|neither {BE} <who> <option>")
def nor_is(s: Sentence, verb: Token, who: Description, option: Option) -> Claim:
    return nor_does(s, who, simple(s, Lead((verb,)), option))


@rule("statement", "<subject> <lead> <option> ,|;? {and|nor|while}? <who> ,? <option>")
def gapped(
    s: Sentence,
    who: Description,
    lead: Lead,
    first: Option,
    joint: Token | None,
    other: Description,
    second: Option,
) -> Claim:
    """Ida has the fig, and Jon the lime."""
    if lead.denied != bool(joint and joint.word == "nor") or any_is(lead.tokens[-1:], "DET"):
        raise Misfit
    if not joint and not any(token.word in (",", ";") for token in s.tokens):
        raise Misfit
    other = other._replace(aspect=who.aspect)
    claims = said_of(s, who, simple(s, lead, first)), said_of(s, other, simple(s, lead, second))
    if _shape(claims[0]) != _shape(claims[1]):
        raise Misfit  # the two halves are not parallel
    return both(s, *claims)


def _shape(claim: Claim) -> object:
    meaning = claim.meaning
    return is_a_tie(meaning), getattr(getattr(meaning, "right", meaning), "column", None)


@rule("statement", "<subject> <lead> <option_group> ,|; and? <who> ,? <option_group>")
def gapped_choices(
    s: Sentence,
    who: Description,
    lead: Lead,
    first: Group[Option],
    other: Description,
    second: Group[Option],
) -> Claim:
    """Ida is the cook or the vet; Jon, the vet or the nurse."""
    pairs = (who, first), (other, second)
    return both(s, *(said_of(s, each, with_several(s, lead, group)) for each, group in pairs))


@rule("statement", "<subject> <lead> <option_group> ,|;|.? and|while? <who> {AUX|FILL}* the other")
def and_the_other(
    s: Sentence,
    who: Description,
    lead: Lead,
    group: Group[Option],
    other: Description,
    words: Tokens,
) -> Claim:
    """Ida was in the barn or the loft, and Jon in the other."""
    repeats = {token.word for token in words} <= {token.word for token in lead.tokens}
    if group.join not in ("or", "either") or len(group.members) != 2 or lead.denied or not repeats:
        raise Misfit
    ways = [
        both(s, said_of(s, who, simple(s, lead, a)), said_of(s, other, simple(s, lead, b)))
        for a, b in (group.members, group.members[::-1])
    ]
    return combined(any_of, ways)


@rule(
    "statement",
    "<subject> <lead> <relation> <standard> DO? , and|but <who> {COMPARATIVE} {still}?",
)
def and_another_less(
    s: Sentence,
    who: Description,
    lead: Lead,
    relation: Relation,
    standard: Description,
    other: Description,
    word: Token,
    still: Token | None,
) -> Claim:
    """Ida paid more than Jon, and Kit less; Ida came after Jon, and Kit later still."""
    signs = (
        comparatives.SENSES.get(each, {"": (0,)})[""][0] for each in (relation.word, word.word)
    )
    flip = next(signs) * next(signs)
    if not flip or relation.gap or lead.denied or (still and flip < 0):
        raise Misfit
    first = said_of(s, who, simple(s, lead, to_one(s, relation, standard)))
    second = to_one(s, relation._replace(flip=relation.flip * flip), who if still else standard)
    return both(s, first, said_of(s, other, simple(s, lead, second)))
