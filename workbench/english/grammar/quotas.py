"""How many lines something is said of: "exactly one of", "nobody", "only two runners"."""

from collections.abc import Sequence

from workbench.english.chart import Misfit
from workbench.english.claims import Claim, Group, Predicate, Who, combined
from workbench.english.grammar.clauses import said_of
from workbench.english.grammar.relations import Relation
from workbench.english.grammar.standings import measures_of
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens
from workbench.english.wording import check_lead
from workbench.english.wordlists import GENDERED, THIRD_PARTIES
from workbench.puzzle.meaning import Compare, Const, Count, all_of, any_of, negate

Quota = tuple[str, int]
_NONE: Quota = ("==", 0)


@rule("quota", "exactly|only|just|precisely {NUMBER} of")
def so_many_of(s: Sentence, count: Token) -> Quota:
    if not count.figure or count.figure.unit or count.figure.number not in range(17):
        raise Misfit
    return "==", int(count.figure.number)


@rule("quota", "at {least|most} {NUMBER} of")
def at_least_or_most(s: Sentence, limit: Token, count: Token) -> Quota:
    return ">=" if limit.word == "least" else "<=", so_many_of(s, count)[1]


@rule("quota", "{one|none|neither} of")
def one_or_none(s: Sentence, word: Token) -> Quota:
    return (">=", 1) if word.word == "one" else _NONE


def counted(quota: Quota, claims: Sequence[Claim]) -> Claim:
    if quota == (">=", 1):
        return combined(any_of, claims)
    return combined(lambda *parts: Compare(quota[0], Count(parts), Const(quota[1])), claims)


@rule("clause", "<quota> <who_group> <predicate>")
def said_of_so_many(s: Sentence, quota: Quota, group: Group[Who], predicate: Predicate) -> Claim:
    if group.join not in ("and", "or"):
        raise Misfit
    return counted(quota, [said_of(s, who, predicate) for who in group.members])


@rule("clause", "of <who_group> , {one|neither|none} <predicate>")
def of_these(s: Sentence, group: Group[Who], word: Token, predicate: Predicate) -> Claim:
    return said_of_so_many(s, one_or_none(s, word), group, predicate)


@rule("lines", "nobody", "no one")
def nobody(s: Sentence) -> Quota:
    return _NONE


@rule("lines", "no {WORD}")
def no_line(s: Sentence, noun: Token) -> Quota:
    _check_is_every_line(s, noun)
    return _NONE


@rule("lines", "exactly|only|just {NUMBER} {WORD}")
def so_many_lines(s: Sentence, count: Token, noun: Token) -> Quota:
    _check_is_every_line(s, noun)
    return so_many_of(s, count)


@rule("lines", "at {least|most} {NUMBER} {WORD}")
def so_many_lines_or_so(s: Sentence, limit: Token, count: Token, noun: Token) -> Quota:
    _check_is_every_line(s, noun)
    return at_least_or_most(s, limit, count)


def _check_is_every_line(s: Sentence, noun: Token) -> None:
    """Every line has a runner, if runners are listed first; but "two women" leaves out the men."""
    entry, context = noun.entry, s.context
    cast = next((topic for topic in context.topics if topic.people), None)
    listed = cast is not None and entry.stem in cast.stems
    some = entry.base in GENDERED | THIRD_PARTIES or s.axes.named_by([noun])
    if not (entry.base == "person" or entry.stem in context.stems(None) or (listed and not some)):
        raise Misfit


@rule("clause", "<lines> BE? <lead>? <relation> <who>", "there BE <lines> <lead>? <relation> <who>")
def said_of_so_many_lines(
    s: Sentence, quota: Quota, gap: Tokens | None, relation: Relation, who: Who
) -> Claim:
    """No bell is older than Nunn's; only two runners finished ahead of Ida."""
    if not relation.loose or (gap and not (gap[-1].finite and "WORD" in gap[0].symbols)):
        raise Misfit  # "nobody finished close behind" leaves some free to finish behind
    verbs = [*check_lead(s, gap or (), denies_a_side=True), *measures_of(s, who)]
    cases = [relation.holds(Who(Const(line), "the"), verbs, who) for line in s.grid.lines]
    if quota == _NONE:
        return Claim(all_of(*map(negate, cases))).granting(*who.facts())
    return counted(quota, [Claim(case) for case in cases]).granting(*who.facts())
