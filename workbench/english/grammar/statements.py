"""Whole remarks: clauses, and the connectives between them."""

from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import (
    Claim,
    Description,
    Group,
    Predicate,
    Quota,
    combined,
    counted,
    joined,
)
from workbench.english.grammar.clauses import said_of
from workbench.english.grammar.groups import groups_of
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token
from workbench.puzzle.formula import all_of, any_of

groups_of("clause")
rule("clauses", "<clause>")(unchanged)
rule("statement", "<clauses>", "it is true that <clause>")(unchanged)
rule("remark", "<statement>")(unchanged)


@rule("clauses", "<clause_group>")
def several_clauses(s: Sentence, group: Group[Claim]) -> Claim:
    return joined(group.join, group.members)._replace(subject=group.members[0].subject)


@rule("remark", "<statement> .|; and|but? <remark>")
@rule("statement", "<clause> ,? but|while|whereas|yet|although|though <clause>")
@rule("statement", "<clause> , <clause>")
def both(s: Sentence, first: Claim, second: Claim) -> Claim:
    return combined(all_of, [first, second])._replace(subject=first.subject)


@rule("statement", "it is not true that <clause>", "it is not the case that <clause>")
@rule("statement", "it is false that <clause>")
def denial(s: Sentence, claim: Claim) -> Claim:
    if claim.rules:
        raise Misfit('"not" before "either" or "neither" can be read two ways')
    return claim.denied()


@rule("statement", "it is not true both that <clause> ,? and that <clause>")
def not_both(s: Sentence, first: Claim, second: Claim) -> Claim:
    return denial(s, both(s, first, second))


@rule("statement", "if <clauses> , <clauses>", "if <clauses> ,? then <clauses>")
def if_then(s: Sentence, condition: Claim, result: Claim) -> Claim:
    return combined(any_of, [condition.denied(), result])


@rule("remark", "if <clauses> ,? then? <clauses> ,|;|. otherwise ,? <clauses>")
@rule("remark", "if <clauses> ,? then? <clauses> ,|;|. if not , then? <clauses>")
def if_then_otherwise(s: Sentence, condition: Claim, result: Claim, other: Claim) -> Claim:
    return both(s, if_then(s, condition, result), if_then(s, condition.denied(), other))


def _check_reach(s: Sentence) -> None:
    """Refuse a comma that may end the condition: "A if B, and C"."""
    spelt = [token.word for token in s.tokens]
    at = next(n for n, word in enumerate(spelt) if word in ("if", "whenever", "unless", "provided"))
    if spelt[at:].count(",") == 1 and spelt[spelt.index(",", at) + 1 :][:1] in (["and"], ["or"]):
        raise Misfit("the comma may or may not end the condition")


@rule("statement", "<clause> ,? only if <clauses>")
def only_if(s: Sentence, condition: Claim, result: Claim) -> Claim:
    _check_reach(s)
    return if_then(s, condition, result)


@rule("statement", "<clause> ,? if|whenever <clauses>", "<clause> ,? provided that? <clauses>")
def then_if(s: Sentence, result: Claim, condition: Claim) -> Claim:
    _check_reach(s)
    if "only" in (token.word for token in s.tokens):
        raise Misfit('"only" may belong with "if"')
    return if_then(s, condition, result)


@rule("statement", "unless <clauses> , <clauses>")
def unless(s: Sentence, first: Claim, second: Claim) -> Claim:
    return combined(any_of, [first, second])


@rule("statement", "<clause> ,? unless <clauses>")
def unless_after(s: Sentence, first: Claim, second: Claim) -> Claim:
    _check_reach(s)
    return unless(s, first, second)


@rule("statement", "<clause> ,? if and only if <clause>", "<clause> iff <clause>")
@rule("statement", "<clause> exactly when <clause>")
def if_and_only_if(s: Sentence, first: Claim, second: Claim) -> Claim:
    return combined(all_of, [if_then(s, first, second), if_then(s, second, first)])


@rule("statement", "<quota> these|the following? statements? is|are|holds|hold true? : <cases>")
def so_many_hold(s: Sentence, quota: Quota, claims: tuple[Claim, ...]) -> Claim:
    return counted(quota, claims)


@rule("cases", "<case> ;|, or|and? <case>")
def two_cases(s: Sentence, first: Claim, second: Claim) -> tuple[Claim, ...]:
    return first, second


@rule("cases", "<case> ;|, <cases>")
def more_cases(s: Sentence, first: Claim, rest: tuple[Claim, ...]) -> tuple[Claim, ...]:
    return first, *rest


rule("case", "<clause>")(unchanged)
rule("clause", "( <remark> )")(unchanged)


@rule("clause", "<subject> <predicate> ,? {either|too} !FILL|VALUE|AUX|NUMBER")
def as_well(s: Sentence, who: Description, predicate: Predicate, word: Token) -> Claim:
    if predicate.lead.denied != (word.word == "either"):
        raise Misfit
    return said_of(s, who, predicate)


@rule("statement", "if <subject> <predicate> ,? then? {so|neither|nor} AUX <who>")
def if_then_so_does(
    s: Sentence, who: Description, predicate: Predicate, word: Token, other: Description
) -> Claim:
    if predicate.lead.denied == (word.word == "so"):
        raise Misfit
    return if_then(s, said_of(s, who, predicate), said_of(s, other, predicate))
