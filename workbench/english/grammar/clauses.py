"""A subject and what is said of it."""

from workbench.english.chart import Misfit
from workbench.english.claims import Claim, Group, Predicate, Who, combined, joined, same, set_apart
from workbench.english.grammar.complements import Complement
from workbench.english.grammar.descriptions import anchored, with_clause
from workbench.english.grammar.predicates import alone, aside, predicate_of
from workbench.english.grammar.relations import next_to
from workbench.english.sentence import Sentence, rule
from workbench.english.ties import tie
from workbench.english.tokens import Token
from workbench.puzzle.meaning import all_of


@rule("clause", "<who> <predicate>", "it is|was <who> WHO <predicate>")
def said_of(s: Sentence, who: Who, predicate: Predicate) -> Claim:
    return predicate.said_of(who)


@rule("clause", "it is|was not <who> WHO <predicate>")
def not_said_of(s: Sentence, who: Who, predicate: Predicate) -> Claim:
    """It was not Ida who had the fig."""
    if predicate.negated or predicate.several:
        raise Misfit
    return predicate.said_of(who).denied()


@rule("clause", "<who> <predicate> ,? either")
def nor_said_of(s: Sentence, who: Who, predicate: Predicate) -> Claim:
    """Ida is not first either."""
    if not predicate.negated or s.tokens[-1].word != "either":
        raise Misfit
    return predicate.said_of(who)


@rule("clause", "nobody but|except <who> <predicate>", "no one but|except <who> <predicate>")
def said_of_nobody_else(s: Sentence, who: Who, predicate: Predicate) -> Claim:
    """Only one line can have a value, so that "nobody but" adds nothing to a plain tie."""
    claim = predicate.said_of(who)
    if claim.meaning != same(who.line, predicate.anchor() or who.line):
        raise Misfit('"nobody but" says something of all the others; write a remark for each')
    return claim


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


@rule("clause", "<who> <predicate> ,|; and? {nor|neither|so} AUX|has <who>")
@rule("clause", "<who> <predicate> and {neither|so} AUX|has <who>")
def said_of_another(s: Sentence, who: Who, predicate: Predicate, link: Token, other: Who) -> Claim:
    """Ida is not first, nor is Jon."""
    if predicate.negated == (link.word == "so"):
        raise Misfit
    return combined(all_of, [predicate.said_of(who), predicate.said_of(other)])


@rule(
    "clause", "<who> <predicate> ,|;? but|though <who> {is|was|does|did|has} !WORD|DET|VALUE|PREP"
)
def but_of_another(s: Sentence, who: Who, predicate: Predicate, other: Who, verb: Token) -> Claim:
    """Ida does not have the fig, but Jon does."""
    if not predicate.negated or s.after(verb):
        raise Misfit
    return combined(all_of, [predicate.said_of(who), predicate.said_of(other).denied()])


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
