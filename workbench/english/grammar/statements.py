"""Whole remarks: clauses, and the connectives between them."""

from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import Claim, Group, Predicate, Who, combined, joined
from workbench.english.grammar.groups import groups_of
from workbench.english.grammar.quotas import Quota, counted
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token
from workbench.puzzle.meaning import all_of, any_of

groups_of("clause")
rule("clauses", "<clause>")(unchanged)
rule("statement", "<clauses>", "it is true that <clause>")(unchanged)
rule("remark", "<statement>")(unchanged)


@rule("clauses", "<clause_group>")
def several_clauses(s: Sentence, group: Group[Claim]) -> Claim:
    return joined(group.join, group.members)


@rule("remark", "<statement> .|; and|but? <remark>")
@rule("statement", "<clause> ,? but|while|whereas|yet|although|though <clause>")
@rule("statement", "<clause> , <clause>")
def both(s: Sentence, first: Claim, second: Claim) -> Claim:
    return combined(all_of, [first, second])


@rule(
    "statement",
    "it is not true that <clause>",
    "it is not the case that <clause>",
    "it is false that <clause>",
)
def denial(s: Sentence, claim: Claim) -> Claim:
    if claim.rules:
        raise Misfit('"not" before "either" or "neither" can be read two ways')
    return claim.denied()


@rule("statement", "if <clauses> , <clauses>", "if <clauses> ,? then <clauses>")
def if_then(s: Sentence, condition: Claim, result: Claim) -> Claim:
    _check_reach(s)
    return combined(any_of, [condition.denied(), result])


def _check_reach(s: Sentence) -> None:
    """Refuse "is only 20 if", and a comma that may end the condition: "A if B, and C"."""
    spelt = [token.word for token in s.tokens]
    at = next((n for n, word in enumerate(spelt) if word in ("if", "unless", "provided")), 0)
    if not at or spelt[at - 1] in (".", ";"):
        return
    if any(token.word == "only" and s.tokens[token.at + 1].figure for token in s.tokens[:at]):
        raise Misfit('"only" may belong with "if"; write "only if"')
    if spelt[at:].count(",") == 1 and spelt[spelt.index(",", at) + 1 :][:1] in (["and"], ["or"]):
        raise Misfit("the comma may or may not end the condition; put the condition first")


@rule("statement", "<clause> ,? only if <clauses>")
def only_if(s: Sentence, condition: Claim, result: Claim) -> Claim:
    return if_then(s, condition, result)


@rule("statement", "<clause> ,? if <clauses>", "<clause> ,? provided that? <clauses>")
def then_if(s: Sentence, result: Claim, condition: Claim) -> Claim:
    return if_then(s, condition, result)


@rule("statement", "<clause> ,? unless <clauses>", "unless <clauses> , <clauses>")
def unless(s: Sentence, first: Claim, second: Claim) -> Claim:
    _check_reach(s)
    return combined(any_of, [first, second])


@rule(
    "statement",
    "<clause> ,? if and only if <clause>",
    "<clause> iff <clause>",
    "<clause> exactly when <clause>",
)
def if_and_only_if(s: Sentence, first: Claim, second: Claim) -> Claim:
    return combined(all_of, [if_then(s, first, second), if_then(s, second, first)])


@rule(
    "statement",
    "<quota> these|the following|statements? statements? is|are|holds|hold true? : <cases>",
)
def so_many_hold(s: Sentence, quota: Quota, claims: tuple[Claim, ...]) -> Claim:
    return counted(quota, claims)


@rule("cases", "<clause> ;|, or|and? <clause>")
def two_cases(s: Sentence, first: Claim, second: Claim) -> tuple[Claim, ...]:
    return first, second


@rule("cases", "<clause> ;|, <cases>")
def more_cases(s: Sentence, first: Claim, rest: tuple[Claim, ...]) -> tuple[Claim, ...]:
    return first, *rest


def _of_the_same(
    s: Sentence, who: Who, first: Predicate, second: Predicate, pronoun: Token
) -> list[Claim]:
    """Both predicates, where the first names nobody else whom the pronoun might mean."""
    earlier = [
        t for t in s.tokens[: pronoun.at] if t.symbols & {"WHO", "ONE", "'s"} or t.entry.person
    ]
    named = [t for t in s.tokens[: pronoun.at] if t.lines and any(map(s.people, t.lines))]
    if not who.person or who.form != "name" or earlier or len(named) > 1:
        raise Misfit(f"{s.quote(pronoun)} could be more than one line; repeat the name")
    return [first.said_of(who), second.said_of(who)]


@rule("statement", "<who> <predicate> ,? and|but|;|. {he|she} <predicate>")
def and_she(s: Sentence, who: Who, first: Predicate, pronoun: Token, second: Predicate) -> Claim:
    return both(s, *_of_the_same(s, who, first, second, pronoun))


@rule("statement", "if <who> <predicate> ,? then? {he|she} <predicate>")
def if_then_she(
    s: Sentence, who: Who, first: Predicate, pronoun: Token, second: Predicate
) -> Claim:
    return if_then(s, *_of_the_same(s, who, first, second, pronoun))
