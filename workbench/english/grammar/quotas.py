"""How many lines something is said of: "exactly one of", "nobody", "only two runners"."""

from workbench.english import ties
from workbench.english.chart import Misfit
from workbench.english.claims import (
    NONE,
    Claim,
    Complement,
    Description,
    Group,
    Lead,
    Predicate,
    Quota,
    counted,
)
from workbench.english.grammar.clauses import said_of
from workbench.english.grammar.directions import neighbour
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token
from workbench.puzzle.formula import Const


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


@rule("lines", "nobody", "no one")
def nobody(s: Sentence) -> Quota:
    return NONE


@rule("lines", "no {WORD}")
def no_line(s: Sentence, noun: Token) -> Quota:
    return so_many_lines(s, NONE, noun)


@rule("lines", "<number> {WORD}")
def so_many_lines(s: Sentence, quota: Quota, noun: Token) -> Quota:
    if not s.book.is_a_place(noun):
        ties.noun(s, [noun])
    return quota


@rule("clause", "<lines> <lead> <relative_place>", "there BE <lines> <link> <relative_place>")
@rule("clause", "there BE <lines> <nothing> <relative_place>")
def said_of_so_many_lines(s: Sentence, quota: Quota, lead: Lead, place: Complement) -> Claim:
    """No bell is older than Nunn's; only two runners finished ahead of Ida."""
    if lead.denied or "between" in (token.word for token in s.tokens):
        raise Misfit
    cases = [place(Description(Const(line)), lead) for line in s.grid.lines]
    return counted(quota, cases)
