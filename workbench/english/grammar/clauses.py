"""A subject, with what is said of it."""

from workbench.english.chart import Misfit
from workbench.english.claims import (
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
    somewhere,
)
from workbench.english.grammar.predicates import lead_of, simple
from workbench.english.grammar.values import the_only_one_who
from workbench.english.guess import costs
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, any_is, without
from workbench.puzzle.formula import Has, all_of, conjuncts


@rule("clause", "<subject> <predicate>", "it BE <subject> WHO <predicate>")
def said_of(s: Sentence, who: Description, predicate: Predicate) -> Claim:
    claim = predicate.of(who)
    if not who.test:
        return claim.granting(*who.given)._replace(subject=who.line)
    # In "the one next to Ida has the fig", it is the predicate that names the line.
    denied = predicate.lead.denied and is_a_tie(claim.meaning)
    found = anchor((claim.denied() if denied else claim).meaning)
    if (denied or not found) and not _fits_one_at_most(s, who.test):
        s.ask("Is it about some one line of the several that might fit?", costs.UNLIKELY)
    if not found:
        return somewhere(s.grid, who, claim.about)
    line, rest = found
    about = combined(all_of, [who.test, *map(Claim, rest)]).granting(*map(Claim, claim.given))
    return (about.denied() if denied else about).about(line)


def _fits_one_at_most(s: Sentence, test: Claim) -> bool:
    kinds = (part for part in conjuncts(test.meaning) if isinstance(part, Has))
    return any(sum(s.grid.uses[kind.column][v].most for v in kind.values) == 1 for kind in kinds)


@rule("clause", "only <who> <predicate>", "nobody but <who> <predicate>")
@rule("clause", "no one but <who> <predicate>", "none but <who> <predicate>")
def said_only_of(s: Sentence, who: Description, predicate: Predicate) -> Claim:
    claim = said_of(s, who, predicate)
    if predicate.lead.denied or not is_a_tie(claim.meaning):
        raise Misfit('"only" says something of every other line too')
    if isinstance(claim.meaning, Has):  # a value that might have been on other lines
        return the_only_one_who(s, None, predicate)(who, Lead(())).granting(*who.given)
    return claim


@rule("clause", "it BE not <who> WHO <predicate>")
def it_was_not(s: Sentence, who: Description, predicate: Predicate) -> Claim:
    return said_of(s, who, predicate).denied()


@rule("clause", "it BE not <who> ,? but <who> ,? WHO <predicate>")
def it_was_another(s: Sentence, one: Description, other: Description, what: Predicate) -> Claim:
    return joined("and", [it_was_not(s, one, what), said_of(s, other, what)])


@rule("clause", "<who_group> both|each|all? <predicate>")
def said_of_several(s: Sentence, group: Group[Description], predicate: Predicate) -> Claim:
    if group.join == "neither" and predicate.lead.denied:
        raise Misfit("two denials together can be read two ways")
    claim = joined(group.join, [said_of(s, who, predicate) for who in group.members])
    return claim.granting(*set_apart(group.members)) if group.join == "neither" else claim


@rule("clause", "<nothing> <relative_place> ,? there? {BE|VERBAL} {VERBAL}? <who>")
@rule("clause", "&PREP <link> <complement> ,? there? {BE|VERBAL} {VERBAL}? <who>")
@rule("clause", "&ORDINAL|last <nothing> <complement> {BE|VERBAL} {VERBAL}? <who>")
def turned_round(
    s: Sentence,
    link: Lead,
    place: Complement,
    verb: Token,
    participle: Token | None,
    who: Description,
) -> Claim:
    """To the left of Ida is Jon."""
    verbs = (verb, participle) if participle else (verb,)
    return said_of(s, who, simple(s, Lead((*verbs, *link.tokens)), place))


@rule("clause", "there BE <mention> in|on|at <who>")
def there_is(s: Sentence, value: Complement, who: Description) -> Claim:
    return said_of(s, who, simple(s, Lead(()), value))


@rule("clause", "<subject> <nothing> <relative_place>")
def with_no_verb(s: Sentence, who: Description, lead: Lead, place: Complement) -> Claim:
    """Ida behind Jon and Kit."""
    if any_is(s.tokens, "AUX", "VERBAL"):
        raise Misfit
    return said_of(s, who, simple(s, lead, place))


@rule("clause", "<who_group> <nothing> <relative_place>")
def several_with_no_verb(
    s: Sentence, group: Group[Description], lead: Lead, place: Complement
) -> Claim:
    return joined(group.join, [with_no_verb(s, who, lead, place) for who in group.members])


@rule("clause", "it BE &PREP <link> <complement> that <who> {AUX|WORD}+")
def it_was_there_that(
    s: Sentence, link: Lead, place: Complement, who: Description, verbs: Tokens
) -> Claim:
    """It was to the port watch that the bosun belonged."""
    return said_of(s, who, simple(s, lead_of(s, verbs, link.tokens), place))


@rule("clause", "<who_group> {AUX}+ both|each|all {FILL}* <complement>")
def said_of_them_all(
    s: Sentence, group: Group[Description], verbs: Tokens, rest: Tokens, complement: Complement
) -> Claim:
    """Ida and Jon are both knaves. "Not both" denies only the whole."""
    lead = lead_of(s, verbs, rest)
    if group.join != "and":
        raise Misfit
    asserted = simple(s, Lead(without(lead.tokens, "NOT")), complement)
    claim = said_of_several(s, group, asserted)
    if lead.denied and "both" not in s.text:
        raise Misfit('"not" with "all" can be read two ways')
    return claim.denied() if lead.denied else claim
