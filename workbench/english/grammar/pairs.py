"""What two or more lines are to each other: neighbours, 3 years apart, all different."""

from collections.abc import Callable
from itertools import permutations

from workbench.english.axes import Amount
from workbench.english.chart import Misfit
from workbench.english.choosing import choose
from workbench.english.claims import (
    Claim,
    Group,
    Predicate,
    Who,
    combined,
    differences,
    same,
    set_apart,
)
from workbench.english.grammar.degrees import NEXT, Degree
from workbench.english.grammar.groups import groups_of
from workbench.english.grammar.relations import (
    Relation,
    apart,
    away_from,
    between_them,
    different_from,
    next_to,
    same_as,
    sized,
)
from workbench.english.grammar.standings import at_an_end, measures_of
from workbench.english.sentence import Sentence, rule
from workbench.english.ties import tie
from workbench.english.tokens import Token, Tokens, column_of
from workbench.english.wording import GAP, check_lead
from workbench.english.wordlists import words
from workbench.puzzle import Meaning
from workbench.puzzle.meaning import Arith, Compare, Const, all_of, any_of, negate
from workbench.puzzle.units import UNITS

# Given the open words before it.
Mutual = Callable[[Who, Tokens, Who], Meaning]
_TRAITS = words("ages heights sizes colours colors genders sexes")

groups_of("entry")


@rule("clause", "<who> and <who> {AUX|NOT|ADVERB}* !BE <lead>? <mutual>")
def said_of_both(
    s: Sentence, a: Who, b: Who, lead: Tokens, gap: Tokens | None, mutual: Mutual
) -> Claim:
    denials = sum("NOT" in token.symbols for token in lead)
    if denials > 1 or not (lead or gap) or any(t.word in ("can", "always", "only") for t in lead):
        raise Misfit
    verbs = [*check_lead(s, gap or ()), *measures_of(s, a), *measures_of(s, b)]
    claim = Claim(mutual(a, verbs, b)).granting(*a.facts(), *b.facts())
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
    return next_to(s).holds


@rule("mutual", "adjacent|neighbouring|neighboring|consecutive|adjoining {WORD}")
def in_adjacent(s: Sentence, noun: Token) -> Mutual:
    if noun.word in UNITS:  # "on consecutive days"
        return so_far_apart(s, Degree("==", Amount(1, UNITS[noun.word])))
    if not s.axes.is_line(noun):
        raise Misfit(f"{s.quote(noun)} are not lines of the row; give the difference")
    return neighbours(s)


@rule("mutual", "consecutively")
def consecutively(s: Sentence) -> Mutual:
    def holds(a: Who, verbs: Tokens, b: Who) -> Meaning:
        return apart(s, choose(s.axes, "after", verbs).axis, NEXT, a, b)

    return holds


@rule("mutual", "<distance> apart")
def so_far_apart(s: Sentence, degree: Degree) -> Mutual:
    return away_from(s, degree).holds


@rule("mutual", "separated by <count>", "<count> in? between them")
def separated(s: Sentence, count: Degree) -> Mutual:
    return lambda a, _, b: between_them(s, count, a, b)


@rule("mutual", "the same {WORD}")
def the_same(s: Sentence, noun: Token) -> Mutual:
    return same_as(s, noun).holds


@rule("mutual", "one and the same person?")
def one_and_the_same(s: Sentence) -> Mutual:
    return lambda a, _, b: same(a.line, b.line)


@rule("clause", "<who> and <who> differ|differed by <distance>")
def differing(s: Sentence, a: Who, b: Who, degree: Degree) -> Claim:
    """Ida's age and Jon's differ by 5 years."""
    nouns = [*measures_of(s, a), *measures_of(s, b)]
    return Claim(away_from(s, degree).holds(a, nouns, b)).granting(*a.facts(), *b.facts())


@rule("mutual", "in different {WORD}")
def in_different(s: Sentence, noun: Token) -> Mutual:
    return different_from(s, noun).holds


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
    return Claim(between_them(s, count, a, b)).granting(*a.facts(), *b.facts())


@rule("clause", "between <who> and <who> ,? there? is|are <count>")
def between_them_there_are(s: Sentence, a: Who, b: Who, count: Degree) -> Claim:
    return with_lines_between(s, count, a, b)


@rule(
    "clause",
    "the sum of <who> and <who> is|was|equals {NUMBER}",
    "<who> and <who> add|adds up to {NUMBER}",
    "<who> and <who> sum|sums to {NUMBER}",
)
def with_a_sum(s: Sentence, a: Who, b: Who, total: Token) -> Claim:
    """Ida's and Jon's ages add up to 45."""
    assert total.figure
    axes = s.axes.named_by(b.owned)
    amount = Amount(total.figure.number, total.figure.unit)
    found = len(axes) == 1 and axes[0].scale.kind == "number" and s.axes.measure(axes[0], amount)
    if not found or a.token or (a.owned and s.axes.named_by(a.owned) != axes):
        raise Misfit("the sum does not name one column of numbers; write \"A's and B's ages\"")
    both = Arith("+", axes[0].term(a.line), axes[0].term(b.line))
    sized(s, Arith("-", both, Const(-found[0])))
    return Claim(Compare("==", both, Const(found[0]))).granting(*a.facts(), *b.facts())


@rule(
    "clause",
    "out? of|between <who> ,|;? and <who> ,|:? "
    "one <predicate> ,|;? and|while|but? the other one? <predicate>",
)
def one_and_the_other(s: Sentence, a: Who, b: Who, first: Predicate, other: Predicate) -> Claim:
    ways = [combined(all_of, [first.of(x), other.of(y)]) for x, y in ((a, b), (b, a))]
    return combined(any_of, ways).granting(*a.facts(), *b.facts(), *set_apart((a, b)))


@rule(
    "clause", "of <who> and <who> ,|:? one <predicate> ,? and? the other ,|in|on|at|from|by? <who>"
)
def one_and_the_like(s: Sentence, a: Who, b: Who, first: Predicate, value: Who) -> Claim:
    """One paid $40 and the other $45."""
    line = first.anchor()
    if line is None or column_of(line) != column_of(value.line) or value.facts():
        raise Misfit
    other = Predicate(lambda who: Claim(same(who.line, value.line)))
    return one_and_the_other(s, a, b, first, other)


@rule("entry", "<who>")
def entry(s: Sentence, who: Who) -> Who:
    """Only the line and its facts, so that the ways to read a long list do not multiply."""
    return Who(who.line, "name", given=who.facts())


def _all_different(s: Sentence, group: Group[Who], count: Token | None) -> Claim:
    if group.join != "and":
        raise Misfit
    lines = [who.line for who in group.members]
    if count and not (count.figure and count.figure.number == len(lines)):
        raise Misfit(f"{s.quote(count)} does not agree with the {len(lines)} that are listed")
    parts = differences(lines) or [negate(same(*lines[:2]))]
    return Claim(all_of(*parts)).granting(*(fact for who in group.members for fact in who.given))


@rule("clause", "<entry_group> ,? are|were all? {NUMBER}? different|distinct|separate {WORD}*")
def all_different(s: Sentence, group: Group[Who], count: Token | None, nouns: Tokens) -> Claim:
    if any(noun.word in _TRAITS for noun in nouns):
        raise Misfit  # "different heights" says more than that they are different people
    return _all_different(s, group, count)


@rule(
    "clause",
    "the {NUMBER} WORD+ are|were :? <entry_group>",
    "the {NUMBER} WORD+ are|were ,? in some|any order ,|:? <entry_group>",
)
def the_whole_roll(s: Sentence, count: Token, group: Group[Who]) -> Claim:
    claim = _all_different(s, group, count)
    return claim._replace(rules=claim.rules | {"apart"}) if set_apart(group.members) else claim


@rule("clause", f"<who_group> {{{GAP}}}+ <who_group> ,? {{respectively}}")
@rule("clause", f"<who_group> {{{GAP}}}+ <who_group> ,? in {{some|that|either}} order")
@rule(
    "clause",
    f"<who_group> {{{GAP}}}+ <who_group> ,? but|though? not {{necessarily}} in that order",
)
def matched(s: Sentence, ours: Group[Who], gap: Tokens, theirs: Group[Who], how: Token) -> Claim:
    """Ida and Jon have the fig and the plum, in some order."""
    if {ours.join, theirs.join} != {"and"} or not len(ours.members) == len(theirs.members) <= 4:
        raise Misfit
    if gap[0].symbols.isdisjoint(("BE", "VERB")) or "DET" in gap[-1].symbols:
        raise Misfit
    fixed = how.word in ("respectively", "that")
    ways = [
        combined(all_of, [tie(s, a, gap, b) for a, b in zip(ours.members, order, strict=True)])
        for order in ([theirs.members] if fixed else permutations(theirs.members))
    ]
    return combined(any_of, ways).granting(*(fact for who in ours.members for fact in who.facts()))
