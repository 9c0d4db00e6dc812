"""Whole remarks: a subject and its predicate, lists of lines, and the connectives."""

from collections.abc import Callable, Sequence
from itertools import permutations

from workbench.english import relations
from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import (
    SOMEONE,
    Claim,
    Group,
    Predicate,
    Who,
    combined,
    differences,
    joined,
    same,
    set_apart,
)
from workbench.english.context import column_of
from workbench.english.descriptions import anchor, anchored, lists_of
from workbench.english.lexicon import Token
from workbench.english.predicates import Complement, at_an_end, check_lead, one_complement, with_no
from workbench.english.predicates import _predicate
from workbench.english.relations import Degree, Relation
from workbench.english.sentence import Sentence, rule
from workbench.english.ties import GAP
from workbench.puzzle.meaning import (
    Compare,
    Const,
    Count,
    Meaning,
    Pos,
    all_of,
    any_of,
    negate,
    walk,
)

Tokens = Sequence[Token]
# What two lines are to each other, given the open words before it.
Mutual = Callable[[Who, Tokens, Who], Meaning]


@rule("clause", "<who> <predicate>", "it is|was <who> WHO <predicate>")
def said_of(s: Sentence, who: Who, predicate: Predicate) -> Claim:
    return predicate.of(who).granting(*who.facts())


@rule("clause", "<group> both|each|all? <predicate>")
def said_of_some(s: Sentence, group: Group, predicate: Predicate) -> Claim:
    if group.join == "and" and predicate.several:
        raise Misfit('"and" on both sides does not say which goes with which; write two remarks')
    if group.join == "neither" and predicate.negated:
        raise Misfit('"neither" with "not" denies twice; say it plainly')
    claim = joined(group.join, [said_of(s, who, predicate) for who in group.members])
    return claim.granting(*set_apart(group.members)) if group.join == "neither" else claim


@rule("clause", "<group> <predicate> ,? but not both")
def said_of_one_only(s: Sentence, group: Group, predicate: Predicate) -> Claim:
    if group.join not in ("or", "either"):
        raise Misfit
    return said_of_some(s, group._replace(join="exactly one"), predicate)


@rule("clause", "<group> <predicate> ,? or both do|are|have?")
def said_of_one_or_both(s: Sentence, group: Group, predicate: Predicate) -> Claim:
    if group.join not in ("or", "either"):
        raise Misfit
    return said_of_some(s, group._replace(join="or"), predicate)


@rule("quota", "exactly|only|just|precisely {NUMBER} of")
def exactly(s: Sentence, count: Token) -> tuple[str, int]:
    if not count.figure or count.figure.unit or count.figure.number not in range(17):
        raise Misfit
    return "==", int(count.figure.number)


@rule("quota", "at {least|most} {NUMBER} of")
def at_the_limit(s: Sentence, limit: Token, count: Token) -> tuple[str, int]:
    return ">=" if limit.word == "least" else "<=", exactly(s, count)[1]


@rule("quota", "{one|none|neither} of")
def one_or_none(s: Sentence, word: Token) -> tuple[str, int]:
    return (">=", 1) if word.word == "one" else ("==", 0)


def _counted(quota: tuple[str, int], claims: Sequence[Claim]) -> Claim:
    if quota == (">=", 1):
        return combined(any_of, claims)
    return combined(lambda *parts: Compare(quota[0], Count(parts), Const(quota[1])), claims)


@rule("clause", "<quota> <group> <predicate>")
def said_of_so_many(
    s: Sentence, quota: tuple[str, int], group: Group, predicate: Predicate
) -> Claim:
    if group.join not in ("and", "or"):
        raise Misfit
    return _counted(quota, [said_of(s, who, predicate) for who in group.members])


@rule("clause", "<head> WHO? <placed> <predicate>", "<head> WHO <simple> <predicate>")
def said_of_whoever(s: Sentence, head: Token, first: Predicate, second: Predicate) -> Claim:
    """ "The person next to Ida has the fig": the one with the fig is next to Ida."""
    if second.several or anchor(first.of(Who(SOMEONE, "described", head, inside=True)).meaning):
        raise Misfit
    return said_of(s, anchored(s, head, second), first)


@rule("placed", "<complement>")
def placed(s: Sentence, complement: Complement) -> Predicate:
    gap = complement.gap
    if not (complement.relation or complement.standing) or (gap and gap[0].word.endswith("s")):
        raise Misfit
    if gap and "WORD" in gap[0].symbols and not gap[0].entry.verb:
        raise Misfit
    return _predicate(s, s.tokens[0], False, one_complement(s, complement))


@rule(
    "clause",
    "&PREP|next|directly|immediately|somewhere|between|beside <complement> ,? {BE|VERB} <who>",
)
def inverted(s: Sentence, complement: Complement, verb: Token, who: Who) -> Claim:
    """ "In the red house lives Ida"."""
    if verb.entry.base not in ("be", "live", "sit", "stand", "hang", "lie", "come"):
        raise Misfit
    return said_of(s, who, _predicate(s, verb, False, one_complement(s, complement)))


@rule("clause", "<who> and <who> {AUX|NOT|ADVERB}* !BE <lead>? <mutual>")
def said_of_both(
    s: Sentence, a: Who, b: Who, words: Tokens, gap: Tokens | None, mutual: Mutual
) -> Claim:
    denials = sum("NOT" in token.symbols for token in words)
    if denials > 1 or not (words or gap) or any(t.word in ("can", "always", "only") for t in words):
        raise Misfit
    claim = Claim(mutual(a, check_lead(s, gap or ()), b)).granting(*a.facts(), *b.facts())
    return claim.denied() if denials else claim


@rule("mutual", "<relation> each other", "<relation> one another")
def to_each_other(s: Sentence, relation: Relation) -> Mutual:
    if not relation.mutual:
        raise Misfit
    return relation.holds


@rule(
    "mutual",
    "immediate? neighbours|neighbors",
    "next door neighbours|neighbors?",
    "side by side",
    "adjacent",
)
def neighbours(s: Sentence) -> Mutual:
    return relations.next_to(s).holds


@rule("mutual", "adjacent|neighbouring|neighboring|consecutive|adjoining {WORD}")
def in_adjacent(s: Sentence, noun: Token) -> Mutual:
    if not s.axes.is_line(noun):
        raise Misfit(f"{s.quote(noun)} is not a line of the row; give the difference")
    return neighbours(s)


@rule("mutual", "<distance> apart")
def so_far_apart(s: Sentence, degree: Degree) -> Mutual:
    return relations.away_from(s, degree).holds


@rule("mutual", "separated by <count>", "<count> in? between them")
def separated(s: Sentence, count: Degree) -> Mutual:
    return lambda a, _, b: relations.between_them(s, count, a, b)


@rule("mutual", "the same {WORD}")
def the_same(s: Sentence, noun: Token) -> Mutual:
    return relations.same_as(s, noun).holds


@rule("mutual", "in different {WORD}")
def in_different(s: Sentence, noun: Token) -> Mutual:
    return relations.different_from(s, noun).holds


@rule("mutual", "opposite ends <row>?", "the two? ends <row>?")
def at_the_two_ends(s: Sentence, _: object) -> Mutual:
    def holds(a: Who, verbs: Tokens, b: Who) -> Meaning:
        ends = (at_an_end(s)(who, verbs).meaning for who in (a, b))
        return all_of(*ends, *differences([a.line, b.line]))

    return holds


@rule(
    "clause",
    "there is|are|was|were <count> in? between <who> and <who>",
    "<count> is|are|stands|stand|sits|sit|lies|lie|lives|live in? between <who> and <who>",
    "<count> separate|separates <who> and|from <who>",
)
def with_lines_between(s: Sentence, count: Degree, a: Who, b: Who) -> Claim:
    return Claim(relations.between_them(s, count, a, b)).granting(*a.facts(), *b.facts())


@rule("clause", "between <who> and <who> ,? there? is|are <count>")
def between_them_there_are(s: Sentence, a: Who, b: Who, count: Degree) -> Claim:
    return with_lines_between(s, count, a, b)


@rule(
    "clause",
    "out? of|between <who> ,|;? and <who> ,|:? one <predicate> ,|;? and|while|but? the other one? <predicate>",
)
def one_and_the_other(s: Sentence, a: Who, b: Who, first: Predicate, other: Predicate) -> Claim:
    ways = [combined(all_of, [first.of(x), other.of(y)]) for x, y in ((a, b), (b, a))]
    return combined(any_of, ways).granting(*a.facts(), *b.facts(), *set_apart((a, b)))


@rule("clause", "of <who> and <who> ,|:? one <predicate> ,? and? the other ,? <who>")
def one_and_the_like(s: Sentence, a: Who, b: Who, first: Predicate, value: Who) -> Claim:
    """ "one paid $40 and the other $45"."""
    line = anchor(first.of(Who(SOMEONE, "name")).meaning)
    if line is None or column_of(line) != column_of(value.line) or value.facts():
        raise Misfit
    return one_and_the_other(
        s, a, b, first, Predicate(lambda who: Claim(same(who.line, value.line)))
    )


@rule("entry", "<who>")
def entry(s: Sentence, who: Who) -> Who:
    """Only the line and its facts, so that the ways to read a long list do not multiply."""
    return Who(who.line, "name", given=who.facts())


lists_of("roll", "entry")


def _all_different(s: Sentence, group: Group, count: Token | None) -> Claim:
    if group.join != "and":
        raise Misfit
    lines = [who.line for who in group.members]
    if count and not (count.figure and count.figure.number == len(lines)):
        raise Misfit(f"{s.quote(count)} does not agree with the {len(lines)} that are listed")
    parts = differences(lines) or [negate(same(*lines[:2]))]
    return Claim(all_of(*parts)).granting(*(fact for who in group.members for fact in who.given))


@rule("clause", "<roll> ,? are|were all? {NUMBER}? different|distinct|separate {WORD}*")
def all_different(s: Sentence, group: Group, count: Token | None, nouns: Tokens) -> Claim:
    for noun in nouns:  # "different heights" does not say that they are different people
        if noun.word in ("ages", "heights", "sizes", "colours", "colors", "genders", "sexes"):
            raise Misfit
    return _all_different(s, group, count)


@rule(
    "clause",
    "the {NUMBER} WORD+ are|were :? <roll>",
    "the {NUMBER} WORD+ are|were ,? in some|any order ,|:? <roll>",
)
def the_whole_roll(s: Sentence, *parts: object) -> Claim:
    count, group = parts[0], parts[-1]
    assert isinstance(count, Token) and isinstance(group, Group)
    claim = _all_different(s, group, count)
    relies = bool(set_apart(group.members))
    return claim._replace(rules=claim.rules | {"apart"}) if relies else claim


@rule(
    "clause",
    "<roll> are|were ,? in some order ,? <roll>",
    "<roll> are|were <roll> ,? in some order",
)
def in_some_order(s: Sentence, ours: Group, theirs: Group) -> Claim:
    members = (*ours.members, *theirs.members)
    if {ours.join, theirs.join} != {"and"} or not len(ours.members) == len(theirs.members) <= 4:
        raise Misfit
    ways = (
        all_of(*(same(a.line, b.line) for a, b in zip(ours.members, order, strict=True)))
        for order in permutations(theirs.members)
    )
    facts = (fact for who in members for fact in who.given)
    return Claim(any_of(*ways)).granting(*facts, *set_apart(ours.members))


lists_of("clause_group", "clause")


rule("clauses", "<clause>")(unchanged)
rule("statement", "<clauses>", "it is true that <clause>")(unchanged)
rule("remark", "<statement>")(unchanged)


@rule("clauses", "<clause_group>")
def several_clauses(s: Sentence, group: Group) -> Claim:
    return joined(group.join, group.members)  # type: ignore[arg-type]


@rule("remark", "<statement> .|; and|but? <remark>")
@rule("statement", "<clause> ,? but|while|whereas|yet|although|though <clause>")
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
    return combined(any_of, [condition.denied(), result])


@rule("statement", "<clause> ,? only if <clauses>")
def only_if(s: Sentence, condition: Claim, result: Claim) -> Claim:
    return if_then(s, condition, result)


@rule("statement", "<clause> ,? if <clauses>", "<clause> ,? provided that? <clauses>")
def then_if(s: Sentence, result: Claim, condition: Claim) -> Claim:
    return if_then(s, condition, result)


@rule("statement", "<clause> ,? unless <clauses>", "unless <clauses> , <clauses>")
def unless(s: Sentence, first: Claim, second: Claim) -> Claim:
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
def so_many_hold(s: Sentence, quota: tuple[str, int], claims: tuple[Claim, ...]) -> Claim:
    return _counted(quota, claims)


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
    return [said_of(s, who, first), said_of(s, who, second)]


@rule("statement", "<who> <predicate> ,? and|but|;|. {he|she} <predicate>")
def and_she(s: Sentence, who: Who, first: Predicate, pronoun: Token, second: Predicate) -> Claim:
    return both(s, *_of_the_same(s, who, first, second, pronoun))


@rule("statement", "if <who> <predicate> ,? then? {he|she} <predicate>")
def if_then_she(
    s: Sentence, who: Who, first: Predicate, pronoun: Token, second: Predicate
) -> Claim:
    return if_then(s, *_of_the_same(s, who, first, second, pronoun))
