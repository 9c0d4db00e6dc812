"""A subject, with what is said of it."""

from workbench.english.chart import Misfit
from workbench.english.claims import (
    THEY,
    Claim,
    Complement,
    Description,
    Group,
    Lead,
    Predicate,
    anchor,
    combined,
    is_a_tie,
    joined,
    set_apart,
)
from workbench.english.grammar.predicates import simple
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens
from workbench.puzzle.formula import all_of


@rule("clause", "<subject> <predicate>", "it BE <who> WHO <predicate>")
def said_of(s: Sentence, who: Description, predicate: Predicate) -> Claim:
    claim = predicate.of(who)
    if who.test:  # "the one next to Ida has the fig": it is the predicate that names the line
        found = anchor(claim.meaning)
        if not found:
            raise Misfit("it describes a line without naming any of its values")
        line, rest = found
        return (
            combined(all_of, [who.test, *map(Claim, rest)])
            .granting(*map(Claim, claim.given))
            .about(line)
        )
    return claim.granting(*who.given)._replace(subject=who.line)


@rule("clause", "only <who> <predicate>", "nobody but <who> <predicate>")
@rule("clause", "no one but <who> <predicate>", "none but <who> <predicate>")
def said_only_of(s: Sentence, who: Description, predicate: Predicate) -> Claim:
    claim = said_of(s, who, predicate)
    if not is_a_tie(claim.meaning) or predicate.lead.denied:  # no other line could have a value
        raise Misfit('"only" says something of every other line too')
    return claim


@rule("clause", "he|she|it|they <predicate>")
def said_of_a_pronoun(s: Sentence, predicate: Predicate) -> Claim:
    return said_of(s, Description(THEY), predicate)


@rule("clause", "it BE not <who> WHO <predicate>")
def it_was_not(s: Sentence, who: Description, predicate: Predicate) -> Claim:
    return said_of(s, who, predicate).denied()


@rule("clause", "<who_group> both|each|all? <predicate>")
def said_of_several(s: Sentence, group: Group[Description], predicate: Predicate) -> Claim:
    if group.join == "neither" and predicate.lead.denied:
        raise Misfit("two denials together can be read two ways")
    claim = joined(group.join, [said_of(s, who, predicate) for who in group.members])
    return claim.granting(*set_apart(group.members)) if group.join == "neither" else claim


@rule("clause", "<nothing> <relative_place> ,? there? {BE|VERBAL} <who>")
@rule("clause", "&PREP <link> <complement> ,? there? {BE|VERBAL} <who>")
def turned_round(
    s: Sentence, link: Lead, place: Complement, verb: Token, who: Description
) -> Claim:
    """To the left of Ida is Jon."""
    return said_of(s, who, simple(s, Lead((verb, *link.tokens)), place))


@rule("clause", "there BE <mention> in|on|at <who>")
def there_is(s: Sentence, value: Complement, who: Description) -> Claim:
    return said_of(s, who, simple(s, Lead(()), value))


@rule("clause", "<subject> <predicate> ,|;? and? {so|nor|neither} AUX <who>")
def and_so_does(
    s: Sentence, who: Description, predicate: Predicate, word: Token, other: Description
) -> Claim:
    if predicate.lead.denied == (word.word == "so"):
        raise Misfit
    return combined(all_of, [said_of(s, each, predicate) for each in (who, other)])


@rule("clause", "<subject> <predicate> ,|;? but <who> {AUX}+")
def but_another_does(
    s: Sentence, who: Description, predicate: Predicate, other: Description, verbs: Tokens
) -> Claim:
    denied = any("NOT" in token.symbols for token in verbs)
    if denied == predicate.lead.denied or any(
        "WORD" in t.symbols or "MODAL" in t.symbols for t in verbs
    ):
        raise Misfit
    return combined(all_of, [said_of(s, who, predicate), said_of(s, other, predicate).denied()])
