"""Totals and differences: "add up to 45", "as much as Jon and Kit put together"."""

from functools import reduce
from typing import NamedTuple

from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import Claim, Description, Group, Lead
from workbench.english.grammar.pairs import Mutual, Pair, differing
from workbench.english.measuring import scaled
from workbench.english.relations import Gap, than
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens
from workbench.puzzle.formula import Arith, Compare, Const, Term

Addends = tuple[Description, ...]  # a single one may be a figure


class Against(NamedTuple):
    """What a total is held against."""

    op: str
    others: Addends


rule("addends", "<pair>")(unchanged)
rule("total", "the sum|total of <addends>", "<addends> put|added|taken? together|combined")(
    unchanged
)
rule("total", "together|altogether ,? <addends>", "between them ,? <addends>")(unchanged)
rule("total", "<addends> altogether")(unchanged)
rule("so_much", "<total>")(unchanged)
rule("so_much", "<standard>")(lambda _, who: (who,))
rule("against", "exactly? <figure>")(lambda _, figure: Against("==", (figure,)))
rule("against", "more|greater than <so_much>")(lambda _, others: Against(">", others))
rule("against", "less|fewer than <so_much>")(lambda _, others: Against("<", others))
rule("against", "equal to <so_much>", "the same as <so_much>")(
    lambda _, others: Against("==", others)
)
rule("in_all", "between them", "together|altogether|combined", "in total|all")(lambda _: None)


@rule("addends", "<entry_group>")
def three_or_more(s: Sentence, group: Group[Description]) -> Addends:
    if group.join != "and" or len(group.members) < 3:
        raise Misfit
    return group.members


@rule("addends", "the {WORD}+ of <entry_group>")
def measures_of_several(s: Sentence, nouns: Tokens, group: Group[Description]) -> Addends:
    return combined_measure(s, nouns, three_or_more(s, group))


@rule("total", "the combined|total {WORD}+ of <addends>")
def combined_measure(s: Sentence, nouns: Tokens, addends: Addends) -> Addends:
    return addends[0]._replace(aspect=tuple(nouns)), *addends[1:]


@rule("against", "exactly? as much|many WORD? as <so_much>")
def as_much_as(s: Sentence, others: Addends) -> Against:
    s.ask("Are the two amounts exactly equal?")
    return Against("==", others)


@rule("clause", "<total> <lead> <against>")
@rule("clause", "<addends> <lead> <against> <in_all>")
def totalling(s: Sentence, ours: Addends, lead: Lead, against: Against, _: None = None) -> Claim:
    relation = than("more")._replace(form="sum", key="once")
    axis = scaled(s, relation, lead, ours[0], *against.others, *ours[1:]).axis

    def amount(who: Description) -> Term:
        number = axis.number_of(who.token) if who.is_a_figure and who.token else None
        if axis.scale.kind != "number" or who.test or (who.is_a_figure and number is None):
            raise Misfit("the sum is of no column of numbers")
        return axis.term(who.line) if number is None else Const(number)

    left, right = (
        reduce(lambda a, b: Arith("+", a, b), map(amount, side)) for side in (ours, against.others)
    )
    given = (fact for who in (*ours, *against.others) for fact in who.given)
    claim = Claim(Compare(against.op, left, right)).granting(*given)
    return claim.denied() if lead.denied else claim


@rule("clause", "<subject> <lead> !FIGURE <against>")
def against_a_total(s: Sentence, who: Description, lead: Lead, against: Against) -> Claim:
    if len(against.others) < 2:
        raise Misfit
    return totalling(s, (who,), lead, against)


@rule("clause", "<addends> add|adds|added up to <so_much>", "<addends> sum|sums to <so_much>")
@rule("clause", "<addends> together? come|came|comes to <so_much>")
@rule("clause", "<addends> total|totals|totalled|totaled <so_much>", "<total> equals <so_much>")
def adding_up_to(s: Sentence, ours: Addends, others: Addends) -> Claim:
    if len(others) == 1 and not (others[0].is_a_figure or others[0].aspect):
        raise Misfit  # "came to the party"
    return totalling(s, ours, Lead(()), Against("==", others))


@rule("clause", "&CHAT|LOOSE CHAT* {AUX|VERBAL} <figure> <in_all> PREP <addends>")
def paid_in_all(s: Sentence, verb: Token, total: Description, _: None, ours: Addends) -> Claim:
    """Meg paid £7 in all for the buns and the tulips."""
    return totalling(s, ours, Lead((verb,)), Against("==", (total,)))


@rule("mutual", "a|the total of <figure>", "a combined <figure>", "<figure> <in_all>")
def together(s: Sentence, total: Description, _: None = None) -> Mutual:
    return lambda a, lead, b: totalling(
        s, (a, b), lead._replace(denied=False), Against("==", (total,))
    )


rule("clause", "the difference|gap between <pair> BE <gap>")(differing)


@rule("clause", "the difference|gap in {WORD}+ between <pair> BE <gap>")
def differing_in(s: Sentence, nouns: Tokens, both: Pair, gap: Gap) -> Claim:
    return differing(s, (both[0]._replace(aspect=tuple(nouns)), both[1]), gap)
