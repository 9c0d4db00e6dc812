"""A subject and what is said of it."""

from collections.abc import Sequence

from workbench.english.chart import Misfit
from workbench.english.claims import Claim, Group, Predicate, Who, combined, joined, set_apart
from workbench.english.grammar.complements import Complement
from workbench.english.grammar.descriptions import anchored, with_clause
from workbench.english.grammar.predicates import alone, aside, predicate_of
from workbench.english.grammar.relations import Relation, next_to
from workbench.english.grammar.standings import measures_of
from workbench.english.sentence import Sentence, rule
from workbench.english.ties import tie
from workbench.english.tokens import Token
from workbench.puzzle.meaning import Compare, Const, Count, all_of, any_of, negate

Quota = tuple[str, int]


@rule("clause", "<who> <predicate>", "it is|was <who> WHO <predicate>")
def said_of(s: Sentence, who: Who, predicate: Predicate) -> Claim:
    return predicate.said_of(who)


@rule("clause", "<named> {,} &the|a|an <complement> , <predicate>")
def said_of_one_also_called(
    s: Sentence, who: Who, comma: Token, other: Complement, predicate: Predicate
) -> Claim:
    """Jon, the doctor, is last."""
    return predicate.said_of(with_clause(s, who, aside(s, comma, other)))


@rule("clause", "<who_group> both|each|all? <predicate>")
def said_of_some(s: Sentence, group: Group[Who], predicate: Predicate) -> Claim:
    if group.join == "and" and predicate.several:
        raise Misfit('"and" on both sides does not say which goes with which; write two remarks')
    if group.join == "neither" and predicate.negated:
        raise Misfit('"neither" with "not" denies twice; say it plainly')
    claim = joined(group.join, [said_of(s, who, predicate) for who in group.members])
    return claim.granting(*set_apart(group.members)) if group.join == "neither" else claim


@rule("clause", "<who_group> <predicate> ,? but not both")
def said_of_one_only(s: Sentence, group: Group[Who], predicate: Predicate) -> Claim:
    if group.join not in ("or", "either"):
        raise Misfit
    return said_of_some(s, group._replace(join="exactly one"), predicate)


@rule("clause", "<who_group> <predicate> ,? or both do|are|have?")
def said_of_one_or_both(s: Sentence, group: Group[Who], predicate: Predicate) -> Claim:
    if group.join not in ("or", "either"):
        raise Misfit
    return said_of_some(s, group._replace(join="or"), predicate)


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
    return (">=", 1) if word.word == "one" else ("==", 0)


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


@rule("clause", "<who> <predicate> ,|; and? {nor|neither|so} AUX|has <who>")
@rule("clause", "<who> <predicate> and {neither|so} AUX|has <who>")
def said_of_another(s: Sentence, who: Who, predicate: Predicate, link: Token, other: Who) -> Claim:
    """Ida is not first, nor is Jon."""
    if predicate.negated == (link.word == "so"):
        raise Misfit
    return combined(all_of, [predicate.said_of(who), predicate.said_of(other)])


@rule("clause", "<head> WHO? <placed> <predicate>", "<head> WHO <simple> <predicate>")
def said_of_whoever(s: Sentence, head: Token, first: Predicate, second: Predicate) -> Claim:
    """The person next to Ida has the fig: the one with the fig is next to Ida."""
    if second.several or head.entry.inflected or head.word == "people" or first.anchor():
        raise Misfit
    return first.said_of(anchored(s, head, second))


@rule("clause", "<who> 's {neighbour|neighbor} <predicate>")
@rule("clause", "one of <who> 's {neighbours|neighbors} <predicate>")
def said_of_a_neighbour(s: Sentence, who: Who, head: Token, predicate: Predicate) -> Claim:
    other = anchored(s, head, predicate)
    return Claim(next_to(s).holds(other, (), who)).granting(*who.facts(), *other.facts())


@rule("clause", "neither|none of <who> 's {neighbours|neighbors} <predicate>")
def said_of_no_neighbour(s: Sentence, who: Who, head: Token, predicate: Predicate) -> Claim:
    if anchored(s, head, predicate).facts():
        raise Misfit
    return said_of_a_neighbour(s, who, head, predicate).denied()


@rule("placed", "<complement>")
def placed(s: Sentence, complement: Complement) -> Predicate:
    first = complement.gap[0] if complement.gap else None
    if complement.is_tie or (first and first.word.endswith("s")):
        raise Misfit
    if first and "WORD" in first.symbols and not first.entry.verb:
        raise Misfit
    return predicate_of(s, s.tokens[0], False, alone(s, complement))


@rule(
    "clause",
    "&PREP|next|directly|immediately|somewhere|between|beside <complement> ,? {BE|VERB} <who>",
)
def inverted(s: Sentence, complement: Complement, verb: Token, who: Who) -> Claim:
    """In the red house lives Ida."""
    if verb.entry.base not in ("be", "live", "sit", "stand", "hang", "lie", "come"):
        raise Misfit
    return said_of(s, who, predicate_of(s, verb, False, alone(s, complement)))


@rule("clause", "there BE &NUMBER <core> in|on|at|aboard <who>")
def holding_so_many(s: Sentence, count: Who, who: Who) -> Claim:
    """There are 3 eggs in the robin's nest."""
    if s.grid.row or not count.nouns:
        raise Misfit
    return tie(s, who, (), count).granting(*who.facts())


@rule("clause", "it BE {not}? !DET <core> in|at <who>")
def prevailing(s: Sentence, denial: Token | None, state: Who, who: Who) -> Claim:
    """It was foggy in Rye."""
    if state.person or who.person:
        raise Misfit
    claim = tie(s, who, (), state)
    return (claim.denied() if denial else claim).granting(*who.facts())


@rule("clause", "nobody BE <relation> <who>", "no one|WORD BE <relation> <who>")
def said_of_nobody(s: Sentence, relation: Relation, who: Who) -> Claim:
    """No bell is older than Nunn's."""
    subject = next(token for token in s.tokens if "BE" in token.symbols).at - 1
    noun = s.tokens[subject]
    anyone = noun.word in ("nobody", "one", "person") or noun.entry.stem in s.context.stems(None)
    if subject > 1 or not anyone or not relation.loose:
        raise Misfit
    others = (Who(Const(line), "the") for line in s.grid.lines)
    denials = (negate(relation.holds(other, measures_of(s, who), who)) for other in others)
    return Claim(all_of(*denials)).granting(*who.facts())


@rule("clause", "exactly|only|just {NUMBER} {WORD} BE <relation> <who>")
def said_of_so_many_lines(
    s: Sentence, count: Token, noun: Token, relation: Relation, who: Who
) -> Claim:
    """Only one person is ahead of Ida."""
    anyone = noun.entry.base == "person" or noun.entry.stem in s.context.stems(None)
    if not anyone or not relation.loose:
        raise Misfit
    others = (Who(Const(line), "the") for line in s.grid.lines)
    claims = [Claim(relation.holds(other, measures_of(s, who), who)) for other in others]
    return counted(so_many_of(s, count), claims).granting(*who.facts())
