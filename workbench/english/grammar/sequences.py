"""Three lines or more in order: "A, B and C came in that order", "from first to last: …"."""

from itertools import pairwise

from workbench.english.chart import Misfit
from workbench.english.claims import Claim, Description, Group, Lead, combined
from workbench.english.grammar.ranks import Rank
from workbench.english.grammar.standards import related
from workbench.english.relations import NEXT, Relation
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import SLOT, Token, Tokens, any_is, word_tokens
from workbench.puzzle.formula import all_of

BEFORE = Relation("before", (SLOT, *word_tokens("before")), key="once")


def _chain(s: Sentence, group: Group[Description], relation: Relation, lead: Lead) -> Claim:
    if group.join != "and" or len(group.members) < 3 or lead.denied:
        raise Misfit
    s.ask("Does each one in the list come before the next?")
    steps = [related(s, relation, a, lead, b) for a, b in pairwise(group.members)]
    return combined(all_of, steps).granting(*group.members[0].given)


@rule("clause", "<entry_group> <lead> {consecutive|consecutively}? ,? in that order")
def in_that_order(s: Sentence, group: Group[Description], lead: Lead, close: Token | None) -> Claim:
    return _chain(s, group, BEFORE._replace(gap=NEXT if close else None), lead)


@rule("from_end", "in? order? from the? <rank> to the? <rank>")
def from_end(s: Sentence, first: Rank, last: Rank) -> Relation:
    if first.place != 1 or last.place != 1:
        raise Misfit
    return first.relation._replace(key="once")


rule("from_end", "in? order? from left to right")(lambda _: BEFORE._replace(of_row=True))


@rule("clause", "{AUX|FILL|NUMBER}* ,? <from_end> ,|:? {AUX|FILL}* ,|:? <entry_group>")
def listed_from_an_end(
    s: Sentence, before: Tokens, relation: Relation, after: Tokens, group: Group[Description]
) -> Claim:
    if any_is([*before, *after], "NOT"):
        raise Misfit
    return _chain(s, group, relation, Lead(()))
