"""What follows "is" or "does not": "in the red house", "next to Jon or Kit", "at an end"."""

from dataclasses import replace
from typing import Any, NamedTuple

from workbench.english import wordlists as lists
from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import Claim, Group, Predicate, Who, joined
from workbench.english.comparatives import OUTDOING
from workbench.english.grammar.comparisons import comparison, than
from workbench.english.grammar.degrees import ANYWHERE, Degree
from workbench.english.grammar.descriptions import introduced
from workbench.english.grammar.relations import Bound, Relation, next_to, to_one_side
from workbench.english.grammar.standings import Standing, measures_of
from workbench.english.sentence import Sentence, rule
from workbench.english.ties import starts_a_description, tie
from workbench.english.tokens import Token, Tokens, column_of, open_words
from workbench.english.vocabulary import look_up
from workbench.english.wording import GAP, check_lead, check_words
from workbench.puzzle.meaning import all_of, negate

Lead = tuple[Token, ...]
_SUPPOSING = lists.words("case either false if iff neither none provided true unless")
_GAP = f"{{{GAP}}}*"


class Complement(NamedTuple):
    """Some words, then values to be tied to, or a relation and its objects, or a standing."""

    gap: Lead
    objects: Group[Any] | None = None  # of Who, or after a relation of Bound too
    relation: Relation | None = None
    standing: Standing | None = None

    @property
    def is_tie(self) -> bool:
        return not self.relation and not self.standing

    @property
    def first(self) -> Who | None:
        """Its first object, if that is a line."""
        found = self.objects.members[0] if self.objects else None
        return found if isinstance(found, Who) else None


def _only(member: Who | Bound) -> Group[Any]:
    return Group("one", (member,))


@rule("complement", f"{_GAP} <object>", f"{_GAP} exactly|precisely|only &FIGURE <object>")
@rule("bare_complement", "{PREP|DET}* <core>")
def tied_to(s: Sentence, gap: Tokens, who: Who) -> Complement:
    if starts_a_description(s, gap, who):
        raise Misfit
    return Complement(tuple(gap), _only(who))


@rule("complement", f"{_GAP} somewhere|sometime &in|during {{{GAP}}}+ <object>")
def tied_somewhere(s: Sentence, gap: Tokens, rest: Tokens, who: Who) -> Complement:
    return tied_to(s, [*gap, *rest], who)


@rule("complement", f"&has|have|had|having|get|gets|got|getting {_GAP} <core> {{VERB}} {{up}}?")
def has_it_done(s: Sentence, gap: Tokens, who: Who, verb: Token, up: Token | None) -> Complement:
    """Had the brakes fixed; has 14 people signed up."""
    done = verb.word.endswith("ed") or verb.word in lists.IRREGULAR
    counted = bool(who.figure and who.nouns and up) and s.context.ties_freely(None)
    if s.grid.row or ((who.person or who.figure) and not counted) or not done or verb.lines:
        raise Misfit
    # "The one who has the fig arrived" has a verb of its own here, and more to come.
    if s.after(up or verb) or verb.entry.base in lists.PARTING:
        raise Misfit
    if not (verb.entry.base == "replace" and "repair" in s.context.stems(column_of(who.line))):
        check_words(s, [verb, up] if up else [verb], who.line)
    return tied_to(s, gap, who)


@rule("complement", f"&VALUE {{VERB}} {_GAP} <object>")
def tied_by_a_value(s: Sentence, verb: Token, gap: Tokens, who: Who) -> Complement:
    """Reads "cooks pasta", where cooking is also a hobby."""
    return tied_to(s, [verb, *gap], who)


@rule("complement", f"{{{GAP}}}+ &either|neither|both <who_group>")
def tied_to_some(s: Sentence, gap: Tokens, group: Group[Who]) -> Complement:
    return Complement(tuple(gap), group)


@rule("lead", f"{{{GAP}}}+", f"{{{GAP}}}+ that|which BE")
def lead(s: Sentence, gap: Tokens) -> tuple[Token, ...]:
    return tuple(gap)


@rule("lead", f"&VERB {{VALUE}} {_GAP}")
def lead_with_verb(s: Sentence, verb: Token, gap: Tokens) -> tuple[Token, ...]:
    if verb.exact and verb.lines and not verb.figure:
        raise Misfit
    return (verb, *gap)


@rule("complement", "<lead>? <relation> <targets>")
def related_to(s: Sentence, gap: Lead | None, relation: Relation, group: Group[Any]) -> Complement:
    return Complement(gap or (), group, relation)


@rule("complement", "<lead>? {COMPARATIVE|DECLARED} {WORD}* than <targets> by <measure>")
def related_by(
    s: Sentence, gap: Lead | None, word: Token, nouns: Tokens, group: Group[Any], degree: Degree
) -> Complement:
    return related_to(s, gap, than(s, degree, word, nouns), group)


@rule("complement", "{OUTDOING} <targets>", "{OUTDOING} <targets> by <measure>")
def outdoes(s: Sentence, verb: Token, group: Group[Any], degree: Degree = ANYWHERE) -> Complement:
    """Outweighs Ida's by 3 pounds."""
    word, *nouns = OUTDOING[verb.entry.base].split()
    named = [replace(verb, word=noun, entry=look_up(noun)) for noun in nouns]
    return Complement((), group, comparison(s, degree, word, named))


@rule("complement", "<lead>? <degree>? to|on|at <who> 's {immediate}? {SIDE}")
def to_their_side(
    s: Sentence, gap: Lead | None, degree: Degree | None, who: Who, close: Token | None, side: Token
) -> Complement:
    return related_to(s, gap, to_one_side(s, degree, close, side), _only(who))


@rule("complement", "<who> 's immediate? neighbour|neighbor")
@rule("complement", "<who> 's next door neighbour|neighbor")
def their_neighbour(s: Sentence, who: Who) -> Complement:
    return Complement((), _only(who), next_to(s))


@rule("complement", "<lead>? <relation> <who> ,? but|though not directly|immediately|adjacent")
def not_directly(s: Sentence, gap: Lead | None, relation: Relation, who: Who) -> Complement:
    if not relation.loose or not any("SIDE" in token.symbols for token in s.tokens):
        raise Misfit

    def holds(subject: Who, verbs: Tokens) -> Claim:
        side, beside = (some.holds(subject, verbs, who) for some in (relation, next_to(s)))
        return Claim(all_of(side, negate(beside))).granting(*who.facts())

    return Complement(gap or (), standing=holds)


@rule("complement", "<lead>? <standing>")
def stands(s: Sentence, gap: Lead | None, standing: Standing) -> Complement:
    return Complement(gap or (), standing=standing)


@rule("complement", "<head> WHO <predicate>")
def one_who(s: Sentence, head: Token, predicate: Predicate) -> Complement:
    """Is the one who is next to Jon: a clause that names no line of its own."""

    def holds(who: Who, verbs: Tokens) -> Claim:
        if verbs or predicate.anchor():
            raise Misfit
        return predicate.of(who)

    return Complement((), standing=holds)


rule("targets", "&either|neither|both <who_group>")(unchanged)


@rule("targets", "<who>", "that|those of <who>", "does|did <who>")
def target(s: Sentence, who: Who) -> Group[Any]:
    if who.also and who.form == "name" and who.person:
        raise Misfit  # "older than Jon in May"
    return _only(who)


@rule("targets", "<who> {is|was|does|did|has}")
def target_and_verb(s: Sentence, who: Who, verb: Token) -> Group[Any]:
    if verb.word == "was" and not any(token.word == "was" for token in s.tokens[: verb.at]):
        raise Misfit  # "is older than Jon was"
    return target(s, who)


@rule("targets", "<who> AUX* {VERB}")
def target_and_its_verb(s: Sentence, who: Who, verb: Token) -> Group[Any]:
    """Left two days before Jon left."""
    earlier = (t for t in s.tokens[: verb.at] if t.entry.stem == verb.entry.stem and not t.lines)
    if s.grid.row or verb.lines or not verb.entry.verb or not any(earlier):
        raise Misfit
    return target(s, who)


@rule("targets", "what <named> AUX* {VERB}")
def what_it_has(s: Sentence, who: Who, verb: Token) -> Group[Any]:
    """More than what Ida paid, or is carrying."""
    return target(s, who) if verb.entry.base == "carry" else target_and_its_verb(s, who, verb)


@rule("targets", "{FIGURE} {WORD}*")
def bound(s: Sentence, token: Token, nouns: Tokens) -> Group[Any]:
    return _only(Bound(token, tuple(nouns)))


def claim_of(s: Sentence, subject: Who, complement: Complement, negated: bool) -> Claim:
    """What a complement says of a subject. `negated` says that a "not" will cover it."""
    gap, objects, relation, standing = complement
    if objects and not relation:
        claims = [tie(s, subject, gap, who) for who in objects.members]
        return joined(objects.join, claims, negated)
    supposed = negated or any(token.word in _SUPPOSING for token in s.tokens)
    verbs = check_lead(s, gap, bool(supposed and relation and relation.loose))
    verbs += measures_of(s, subject)
    if standing:
        return standing(subject, verbs)
    assert objects and relation
    if relation.loose and objects.join == "either" and not negated:
        raise Misfit('"either" after a comparison may mean both; write "both", or two clauses')
    claims = []
    for other in objects.members:
        told, facts = (measures_of(s, other), other.facts()) if isinstance(other, Who) else ([], ())
        if facts and isinstance(other, Who) and other.form == "a" and not s.only_asserts():
            raise Misfit('a description with "a" may fit nobody; write "the", or two remarks')
        claims.append(Claim(relation.holds(subject, verbs + told, other)).granting(*facts))
    return joined(objects.join, claims, negated)


def continuing(s: Sentence, first: Complement, other: Complement, subject: Who) -> Complement:
    """The second of "next to Ida or Jon" takes over the words of the first."""
    opening = other.gap[0] if other.gap else None
    if opening and opening.entry.verb and opening.word.endswith("s"):
        raise Misfit  # a predicate of its own
    if not other.is_tie:
        has_verb = any(token.entry.verb for token in other.gap)
        verb = [token for token in first.gap[:1] if token.entry.verb and not has_verb]
        return other._replace(gap=(*verb, *other.gap))
    who, before = other.first, first.first
    assert who
    noun = opening and (s.names_column(opening, who.line) or s.axes.is_line(opening))
    if (opening and opening.entry.verb and not noun) or any("PREP" in t.symbols for t in other.gap):
        return other
    if first.is_tie:
        described = who.person or who.form == "described"
        if subject.inside and described and not (before and before.person):
            raise Misfit  # "the one who has the fig and the tea drinker" are two
        if first.gap and first.gap[0].entry.person and not first.gap[0].entry.verb:
            return other  # "is racer number 17 or Ida"
        return other._replace(gap=(*first.gap, *other.gap))
    if (
        who.form == "name"
        and not other.gap
        and who.token
        and who.token.symbols & {"ORDINAL", "last"}
    ):
        return other  # "next to Ida or last"
    if not before or not _is_parallel(s, before, who):
        raise Misfit
    introduced(s, open_words(other.gap), who)
    return first._replace(objects=other.objects)


def _is_parallel(s: Sentence, before: Who, who: Who) -> bool:
    """In "next to Jon and Danish" or "and the oldest", the second is no object of "next to"."""
    if who.token and "SUPERLATIVE" in who.token.symbols:
        return False
    alike = column_of(before.line) == column_of(who.line)
    name = who.form == "name" and s.people(who.line) == "names"
    return alike or name or who.form in ("the", "described")
