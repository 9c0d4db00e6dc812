"""Verbs and denials: what is said of a subject."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import (
    Claim,
    Complement,
    Description,
    Group,
    Lead,
    Predicate,
    combined,
    exclusive,
    is_a_tie,
    joined,
)
from workbench.english.grammar.groups import groups_of
from workbench.english.phrasebook import literal
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, spell
from workbench.english.words import is_past, is_present
from workbench.puzzle.formula import all_of

groups_of("simple", long=False)
groups_of("option", long=False)
rule("predicate", "<simple>")(unchanged)


@rule("lead", "{AUX}+ !AUX {FILL}*", "&WORD !AUX {FILL}+")
def lead_of(s: Sentence, first: Tokens, rest: Tokens = ()) -> Lead:
    tokens = (*first, *rest)
    denials = [at for at, token in enumerate(tokens) if "NOT" in token.symbols]
    if not denials:
        return Lead(tokens)
    at = denials[0]
    if tokens[0].word == "not":
        raise Misfit
    if len(denials) > 1:
        raise Misfit("two denials together can be read two ways")
    if any("WORD" in t.symbols and "AUX" not in t.symbols for t in tokens[:at]):
        raise Misfit
    if any(t.word in ("always", "only", "just") for t in tokens[at:]):
        raise Misfit(f'"not" with "{tokens[at + 1].word}" does not say which')
    modal = at and "MODAL" in tokens[at - 1].symbols and tokens[at - 1].word != "will"
    if modal and any("WORD" in token.symbols for token in tokens) and s.choose((False, True)):
        return Lead((*tokens[:at], literal(tokens[at]), *tokens[at + 1 :]))  # "shouldn't be fed"
    return Lead(tokens, denied=True)


@rule("lead", "{AUX}* !AUX {FILL}+ {that|which} {AUX}+ !AUX {FILL}*")
def lead_with_a_clause(
    s: Sentence, first: Tokens, words: Tokens, that: Token, verbs: Tokens, rest: Tokens
) -> Lead:
    """Left a tip that was …"""
    if "WORD" not in words[-1].symbols or any("NOT" in token.symbols for token in verbs):
        raise Misfit
    if first and "BE" in first[-1].symbols and "VERBAL" not in words[0].symbols:
        raise Misfit  # "is the one that has" is a description
    return lead_of(s, first, (*words, that, *verbs, *rest))


def said(words: Lead, complement: Complement, who: Description) -> Claim:
    claim = complement(who, words)
    return claim.denied() if words.denied else claim


@rule("simple", "<lead> <complement>")
def simple(s: Sentence, words: Lead, complement: Complement) -> Predicate:
    return Predicate(lambda who: said(words, complement, who), words)


@rule("simple", "<nothing> &DOES <mention>")
def by_its_own_verb(s: Sentence, words: Lead, complement: Complement) -> Predicate:
    """ "Paints", for painting."""
    return simple(s, words, complement)


@rule("simple", "<lead> no <mention>")
@rule("simple", "<lead> anything|anyone|anybody but <option>")
@rule("simple", "<lead> nothing to do with <option>")
@rule("simple", "<lead> anything|something|someone|somebody other than <option>")
def with_none(s: Sentence, words: Lead, complement: Complement) -> Predicate:
    if words.denied:
        raise Misfit("two denials together can be read two ways")
    return Predicate(lambda who: complement(who, words).denied(), words._replace(denied=True))


@rule("simple", "<lead> nothing about|of <option>")
def with_nothing_of(s: Sentence, words: Lead, complement: Complement) -> Predicate:
    """Knows nothing about sport."""
    s.ask('Does "nothing" rule the value out?')
    return with_none(s, words, complement)


@dataclass(frozen=True, slots=True, eq=False)
class Option:
    """One of several things after a verb, with any words of its own."""

    own: tuple[Token, ...]
    complement: Complement

    def __call__(self, who: Description, words: Lead) -> Claim:
        shared, first = words.tokens, self.own[0].symbols if self.own else frozenset()
        if "PREP" in first:  # it takes the place of the lead's: "in Rome or from Oslo"
            while shared and not shared[-1].symbols.isdisjoint(("PREP", "DET")):
                shared = shared[:-1]
        elif "VERBAL" in first and not _is_only_auxiliary(words):
            raise Misfit  # a verb of its own
        return self.complement(who, words._replace(tokens=(*shared, *self.own)))


@rule("option", "{FILL}* <complement>")
def option(s: Sentence, own: Tokens, complement: Complement) -> Option:
    return Option(tuple(own), complement)


def _check_parallel(options: Sequence[Option], claims: Sequence[Claim], words: Lead) -> None:
    """In "next to Jon or the cook", the cook is no option of its own."""
    if "DET" in words.tokens[-1].symbols:
        raise Misfit
    ties = [is_a_tie(claim.meaning) for claim in claims]
    for each, tie, after_a_tie in zip(options[1:], ties[1:], ties, strict=False):
        if (
            tie
            and not after_a_tie
            and not any(t.symbols & {"PREP", "VERBAL"} for t in each.own[:1])
        ):
            raise Misfit


def _is_only_auxiliary(words: Lead) -> bool:
    return all("AUX" in token.symbols for token in words.tokens)


def _are_denials(claims: Sequence[Claim]) -> bool:
    return all(
        is_a_tie(each.meaning) and getattr(each.meaning, "op", "") == "!=" for each in claims
    )


@rule("simple", "<lead> <option_group>")
def with_several(s: Sentence, words: Lead, group: Group[Option]) -> Predicate:
    def claim(who: Description) -> Claim:
        claims = [member(who, words) for member in group.members]
        _check_parallel(group.members, claims, words)
        if group.join == "and" and exclusive([each.meaning for each in claims]):
            raise Misfit("it puts two values of one column on one line")
        if group.join != "and" and not words.denied and _are_denials(claims):
            raise Misfit(f'"{spell(words.tokens)}" may deny each, or only one')
        whole = joined(group.join, claims, words.denied)
        return whole.denied() if words.denied else whole

    return Predicate(claim, words)


@rule(
    "simple",
    "<lead> <option> ,? and|but not|no <option>",
    "<lead> <option> , not <option>",
    "<lead> <option> ,? rather than <option>",
    "<lead> <option> ,? instead of <option>",
)
def with_one_and_not_another(s: Sentence, words: Lead, one: Option, other: Option) -> Predicate:
    def claim(who: Description) -> Claim:
        first = one(who, words)
        second = other(who, words._replace(denied=True))  # it may be "not as old as"
        _check_parallel((one, other), [first, second], words)
        return combined(all_of, [first, second.denied()])

    if words.denied:
        raise Misfit
    return Predicate(claim, words)


@rule("simple", "<lead> <option> ,? but|though|yet <option>")
def with_one_but_another(s: Sentence, words: Lead, one: Complement, other: Complement) -> Predicate:
    """Older than Jon but younger than Kit; not the fig but the lime."""
    asserted = Lead(tuple(t for t in words.tokens if "NOT" not in t.symbols))

    def claim(who: Description) -> Claim:
        return combined(all_of, [said(words, one, who), other(who, asserted)])

    if "DET" in words.tokens[-1].symbols:
        raise Misfit
    return Predicate(claim, words)


@rule("predicate", "<simple_group>")
def several(s: Sentence, group: Group[Predicate]) -> Predicate:
    first, *rest = group.members
    if first.lead.denied and not all(_stands_alone(other.lead, first.lead) for other in rest):
        raise Misfit  # the denial covers them all, as `with_several` reads it
    return Predicate(
        lambda who: joined(group.join, [member.of(who) for member in group.members]), first.lead
    )


@rule("predicate", "<simple> ,? but|yet|though <simple>")
def one_but_another(s: Sentence, first: Predicate, second: Predicate) -> Predicate:
    return Predicate(lambda who: combined(all_of, [first.of(who), second.of(who)]), first.lead)


def _stands_alone(words: Lead, after: Lead) -> bool:
    """Whether a verb is finite, and so outside the denial before it."""
    if not words.tokens or "AUX" in words.tokens[0].symbols:
        return (
            not words.tokens
            or "FILL" not in words.tokens[0].symbols
            or words.tokens[0].word == "had"
        )
    verb = words.tokens[0].word
    participle_fits = any(token.symbols & {"BE", "HAVE"} for token in after.tokens[:1])
    return is_present(verb) or (is_past(verb) and not participle_fits)


@rule("simple", "<lead> no <option> or <option>")
def with_none_of_two(s: Sentence, words: Lead, one: Option, other: Option) -> Predicate:
    if words.denied:
        raise Misfit
    return with_several(s, words, Group("neither", (one, other)))


@rule("simple", "<lead> <option> ,? and also? not <option>", "<lead> <option> ,? nor <option>")
def with_neither(s: Sentence, words: Lead, one: Option, other: Option) -> Predicate:
    """Is not white, and not striped."""
    if not words.denied:
        raise Misfit
    return with_several(s, words, Group("or", (one, other)))
