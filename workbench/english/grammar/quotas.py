"""How many lines something is said of: "exactly one of", "nobody", "only two runners"."""

from workbench.english import ties
from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import (
    ANYONE,
    NONE,
    SOMEONE,
    Claim,
    Complement,
    Description,
    Group,
    Lead,
    Predicate,
    Quota,
    anchor,
    combined,
    counted,
)
from workbench.english.grammar.clauses import said_of
from workbench.english.grammar.descriptions import head, someone, the_one_who, the_one_with
from workbench.english.grammar.directions import neighbour
from workbench.english.grammar.predicates import simple
from workbench.english.grammar.standards import related
from workbench.english.guess import costs
from workbench.english.relations import Relation
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, word_tokens
from workbench.english.words import singular
from workbench.puzzle.formula import TRUE, Const, Has, all_of


@rule("number", "exactly|only|just|precisely {NUMBER}")
def exactly(s: Sentence, count: Token) -> Quota:
    if not count.figure or count.figure.unit or count.figure.number not in range(17):
        raise Misfit
    return "==", int(count.figure.number)


@rule("number", "<bound> {NUMBER}")
def bounded(s: Sentence, op: str, count: Token) -> Quota:
    return op, exactly(s, count)[1]


rule("quota", "<number> of")(lambda _, quota: quota)


@rule("quota", "{one|none|neither} of")
def one_or_none(s: Sentence, word: Token) -> Quota:
    return (">=", 1) if word.word == "one" else NONE


@rule("clause", "<quota> <who_group> <predicate>")
def said_of_so_many(
    s: Sentence, quota: Quota, group: Group[Description], predicate: Predicate
) -> Claim:
    if group.join not in ("and", "or"):
        raise Misfit
    return counted(quota, [said_of(s, who, predicate) for who in group.members])


@rule("clause", "of <who_group> , {one|neither|none} <predicate>")
def of_these(s: Sentence, group: Group[Description], word: Token, predicate: Predicate) -> Claim:
    return said_of_so_many(s, one_or_none(s, word), group, predicate)


@rule("clause", "neither|none of <named> 's neighbours|neighbors <predicate>")
def said_of_no_neighbour(s: Sentence, who: Description, predicate: Predicate) -> Claim:
    return said_of(s, neighbour(s, who), predicate).denied()


@rule("lines", "nobody", "no one", "none of them", "none of the NUMBER")
def nobody(s: Sentence) -> Quota:
    return NONE


rule("lines", "<quota> the others")(unchanged)


@rule("lines", "no {WORD}")
def no_line(s: Sentence, noun: Token) -> Quota:
    return so_many_lines(s, NONE, noun)


@rule("lines", "<number> other? {WORD}")
def so_many_lines(s: Sentence, quota: Quota, noun: Token) -> Quota:
    if noun.trait:
        raise Misfit
    if not (s.book.is_a_place(noun) or singular(noun.word) == s.book.axes[0].name):
        ties.noun(s, [noun])
    return quota


@rule("clause", "<lines> <predicate>")
def said_of_so_many_lines(s: Sentence, quota: Quota, predicate: Predicate) -> Claim:
    """No bell is older than Nunn's; only two runners finished ahead of Ida."""
    if "between" in (token.word for token in s.tokens):
        raise Misfit  # the lines between two others are a gap
    return said_of_a_kind(s, quota, Description(SOMEONE, test=Claim(TRUE)), predicate)


@rule("clause", "there BE <lines> <link> <complement>")
@rule("clause", "there BE <lines> <nothing> <relative_place>")
def there_are_so_many(s: Sentence, quota: Quota, lead: Lead, place: Complement) -> Claim:
    return said_of_so_many_lines(s, quota, simple(s, lead._replace(head=someone(s)), place))


@rule("relative_place", "<relation> !nobody|no <lines>")
def to_so_many_lines(s: Sentence, relation: Relation, quota: Quota) -> Complement:
    """Ahead of only one runner."""
    if relation.gap or relation.form != "than" or relation.denied:
        raise Misfit

    def claim(who: Description, lead: Lead) -> Claim:
        if who.line is SOMEONE:
            raise Misfit
        one = related(s, relation, who, lead, ANYONE)
        return counted(quota, [one.about(Const(line)) for line in s.grid.lines])

    return claim


rule("head_of_several", "!DET <named>")(lambda _, kind: kind)
rule("of_a_kind", "no")(lambda _: NONE)
rule("of_a_kind", "<number> of? the?", "<quota> the")(lambda _, quota: quota)


@rule("head_of_several", "{WORD}+ <link> <complement>")
def several_with(s: Sentence, nouns: Tokens, link: Lead, complement: Complement) -> Description:
    return the_one_with(s, head(s, word_tokens("the")[0], nouns), link, complement)


@rule("head_of_several", "{WORD}+ WHO <predicate>")
def several_who(s: Sentence, nouns: Tokens, predicate: Predicate) -> Description:
    return the_one_who(s, head(s, word_tokens("the")[0], nouns), predicate)


@rule("clause", "<of_a_kind> <head_of_several> <predicate>")
def said_of_a_kind(s: Sentence, quota: Quota, kind: Description, predicate: Predicate) -> Claim:
    """Exactly two women are left of Ida."""
    if not kind.test or (predicate.lead.denied and quota == NONE):
        raise Misfit
    claim = predicate.of(ANYONE)
    if kind.test.meaning == TRUE and anchor(claim.meaning):
        raise Misfit("just one line has that value, whatever is said")
    both = claim if kind.test.meaning == TRUE else combined(all_of, [kind.test, claim])
    return counted(quota, [both.about(Const(line)) for line in s.grid.lines])


@rule("clause", "both of? the? <head_of_several> <predicate>")
def said_of_both_of_a_kind(s: Sentence, kind: Description, predicate: Predicate) -> Claim:
    match kind.test and kind.test.meaning:
        case Has(column, values, _):
            uses = [s.grid.uses[column][value] for value in values]
            if sum(use.least for use in uses) == sum(use.most for use in uses) == 2:
                return said_of_every(s, kind, predicate)
    s.ask('Does "both" say nothing of how many there are?', costs.ONE_OFF)
    return said_of_every(s, kind, predicate)


@rule("anyone", "WHO <predicate>")
def anyone_who(s: Sentence, predicate: Predicate) -> Description:
    return the_one_who(s, someone(s), predicate)


@rule("anyone", "<link> <complement>", "<nothing> <relative_place>")
def anyone_with(s: Sentence, link: Lead, complement: Complement) -> Description:
    return the_one_with(s, someone(s), link, complement)


@rule("clause", "nobody <anyone> <predicate>", "no one <anyone> <predicate>")
def said_of_nobody_who(s: Sentence, kind: Description, predicate: Predicate) -> Claim:
    return said_of_a_kind(s, NONE, kind, predicate)


@rule("clause", "every|each|all of? the? <head_of_several> <predicate>")
@rule("clause", "everyone|everybody <anyone> <predicate>")
def said_of_every(s: Sentence, kind: Description, predicate: Predicate) -> Claim:
    if predicate.lead.denied:
        raise Misfit('"not" with "all" can be read two ways')
    fails = Predicate(lambda who: predicate.of(who).denied(), predicate.lead)
    return said_of_a_kind(s, NONE, kind, fails)


@rule("clause", "{NUMBER} of? the? <head_of_several> <predicate>")
def said_of_a_number(s: Sentence, count: Token, kind: Description, predicate: Predicate) -> Claim:
    s.ask(f'Is "{count.spelt}" exactly that many?')
    return said_of_a_kind(s, exactly(s, count), kind, predicate)
