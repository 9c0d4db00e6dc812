"""What is said of a line: "has the fig", "is not next to Jon", "is either first or last"."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from workbench.english import relations
from workbench.english import wordlists as lists
from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import Claim, Group, Predicate, Who, combined, joined, same
from workbench.english.context import column_of, is_finite
from workbench.english.descriptions import anchor, anchored, introduced, lists_of
from workbench.english.lexicon import Token
from workbench.english.relations import Bound, Degree, Relation, open_words
from workbench.english.sentence import Sentence, rule
from workbench.english.ties import GAP, check_words, third_party, tie, unfamiliar_phrase
from workbench.english.claims import SOMEONE
from workbench.puzzle.meaning import Arith, Compare, Const, Meaning, all_of, any_of, negate
from workbench.puzzle.units import UNITS

Tokens = Sequence[Token]
# What needs no object: given the subject and the open words before it.
Standing = Callable[[Who, Tokens], Claim]
Lead = tuple[Token, ...] | None
_GAP = f"{{{GAP}}}*"


class Complement(NamedTuple):
    """What follows "is" or "does not": some words, then a value, a relation or a standing."""

    gap: tuple[Token, ...]
    objects: Group | None = None
    relation: Relation | None = None
    standing: Standing | None = None


@rule("complement", f"{_GAP} <object>")
@rule("complement", f"{_GAP} exactly|precisely &FIGURE <object>")
def tied_to(s: Sentence, gap: Tokens, who: Who) -> Complement:
    return Complement(tuple(gap), Group("one", (who,)))


@rule("complement", f"&VALUE {{VERB}} {_GAP} <object>")
def tied_by_a_value(s: Sentence, verb: Token, gap: Tokens, who: Who) -> Complement:
    """ "cooks pasta", where cooking is also a hobby."""
    return tied_to(s, [verb, *gap], who)


@rule("complement", f"{{{GAP}}}+ &either|neither|both <group>")
def tied_to_some(s: Sentence, gap: Tokens, group: Group) -> Complement:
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
def related_to(s: Sentence, gap: Lead, relation: Relation, group: Group) -> Complement:
    return Complement(gap or (), group, relation)


@rule("complement", "<lead>? {COMPARATIVE|DECLARED} {WORD}* than <targets> by <measure>")
def related_by(
    s: Sentence, gap: Lead, word: Token, nouns: Tokens, group: Group, degree: Degree
) -> Complement:
    return Complement(gap or (), group, relations.than(s, degree, word, nouns))


@rule("complement", "<lead>? <degree>? to|on|at <who> 's {immediate}? {SIDE}")
def to_their_side(
    s: Sentence,
    gap: Lead,
    degree: Degree | None,
    who: Who,
    close: Token | None,
    side: Token,
) -> Complement:
    return Complement(
        gap or (), Group("one", (who,)), relations.to_one_side(s, degree, close, side)
    )


@rule(
    "complement", "<who> 's immediate? neighbour|neighbor", "<who> 's next door neighbour|neighbor"
)
def their_neighbour(s: Sentence, who: Who) -> Complement:
    return Complement((), Group("one", (who,)), relations.next_to(s))


@rule("complement", "<lead>? <relation> <who> ,? but|though not directly|immediately|adjacent")
def not_directly(s: Sentence, gap: Lead, relation: Relation, who: Who) -> Complement:
    if not relation.loose or len(s.axes.all) > 1 and not any("SIDE" in t.symbols for t in s.tokens):
        raise Misfit

    def holds(subject: Who, verbs: Tokens) -> Claim:
        beside = relations.next_to(s).holds(subject, verbs, who)
        return Claim(all_of(relation.holds(subject, verbs, who), negate(beside))).granting(
            *who.facts()
        )

    return Complement(gap or (), standing=holds)


@rule("complement", "<lead>? <standing>")
def standing(s: Sentence, gap: Lead, standing: Standing) -> Complement:
    return Complement(gap or (), standing=standing)


@rule("targets", "<who> {is|was|does|did|has}")
def target_and_verb(s: Sentence, who: Who, verb: Token) -> Group:
    if verb.word == "was" and not any(token.word == "was" for token in s.tokens[: verb.at]):
        raise Misfit  # "is older than Jon was"
    return target(s, who)


@rule("targets", "<who>", "that of <who>")
def target(s: Sentence, who: Who) -> Group:
    if who.also and who.form == "name" and who.person:
        raise Misfit  # "older than Jon in May"
    return Group("one", (who,))


@rule("targets", "&either|neither|both <group>")
def targets(s: Sentence, group: Group) -> Group:
    return group


@rule("targets", "{FIGURE} {WORD}*")
def bound(s: Sentence, token: Token, nouns: Tokens) -> Group:
    return Group("one", (Bound(token, tuple(nouns)),))  # type: ignore[arg-type]


@rule(
    "standing",
    "one of the two? ends <row>?",
    "an|one|either end <row>?",
    "an|one|either end WORD",
    "one of the two? end WORD",
    "one end or the other",
)
def at_an_end(s: Sentence, _: object = None) -> Standing:
    def holds(who: Who, verbs: Tokens) -> Claim:
        axis = relations.along(s, verbs, "at an end")
        ends = min(axis.scale.numbers), max(axis.scale.numbers)
        return Claim(any_of(*(Compare("==", axis.term(who.line), Const(end)) for end in ends)))

    return holds


@rule("standing", "the {end} <row>?")
def at_the_end(s: Sentence, end: Token, _: object) -> Standing:
    raise Misfit('"the end" may be either end or the last; write "at one of the ends" or "last"')


@rule("row", "of the {WORD}")
def the_row(s: Sentence, noun: Token) -> Token:
    return noun


@rule("standing", "{odd|even} {WORD}*")
def parity(s: Sentence, word: Token, nouns: Tokens) -> Standing:
    def holds(who: Who, verbs: Tokens) -> Claim:
        owned = () if who.token else who.nouns
        said = [t for t in (*nouns, *verbs, *owned) if t.word not in ("number", "numbered")]
        axes = [a for a in s.axes.all.values() if any(t.entry.stem in a.stems for t in said)]
        axes = [axis for axis in axes if axis.column is not None] or axes
        if not axes and (nouns or owned) and all(s.axes.is_line(t) or t in verbs for t in said):
            axes = [s.axes.positions(word.word)] if s.axes.suits_row(verbs) else []
        if len(axes) != 1 or axes[0].scale.kind not in ("number", "ordinal"):
            raise Misfit(
                f'{s.quote(word)} does not say of which number; write "in an odd position"'
            )
        remainder = Arith("%", axes[0].term(who.line), Const(2))
        return Claim(Compare("==", remainder, Const(int(word.word == "odd"))))

    return holds


@rule("standing", "<degree>? in? between <who> and <who> <order>?")
def between(s: Sentence, degree: Degree | None, a: Who, b: Who, order: Token | None) -> Standing:
    if degree and degree.amount:
        raise Misfit

    def holds(who: Who, verbs: Tokens) -> Claim:
        orders = [(a, who, b)] if order else [(a, who, b), (b, who, a)]
        ways = (relations.between(s, verbs, degree == relations.NEXT, lines) for lines in orders)
        return Claim(any_of(*ways)).granting(*a.facts(), *b.facts())

    return holds


@rule("order", ",? in {that} order", "( in {that} order )")
def in_that_order(s: Sentence, word: Token) -> Token:
    return word


@rule("order", ",? in either|some|any order")
def in_either_order(s: Sentence) -> None:
    return None


@rule("standing", "{FIGURE} {WORD}* or {COMPARATIVE|before|after|over|under|above|below}")
def or_beyond(s: Sentence, token: Token, nouns: Tokens, word: Token) -> Standing:
    bound = Bound(token, tuple(nouns))
    return lambda who, verbs: Claim(relations.beyond(s, who, verbs, word.word, (), bound, ">="))


@rule("standing", "a neighbour|neighbor WHO <predicate>")
def with_a_neighbour(s: Sentence, predicate: Predicate) -> Standing:
    def holds(who: Who, verbs: Tokens) -> Claim:
        if not verbs or verbs[-1].entry.base != "have":
            raise Misfit
        other = anchored(s, verbs[-1], predicate)
        return Claim(relations.next_to(s).holds(who, (), other)).granting(*other.facts())

    return holds


@rule("complement", "<head> WHO <predicate>")
def one_who(s: Sentence, head: Token, predicate: Predicate) -> Complement:
    """ "is the one who is next to Jon", where the clause names no line of its own."""

    def holds(who: Who, verbs: Tokens) -> Claim:
        if verbs or anchor(predicate.of(who._replace(line=SOMEONE, inside=True)).meaning):
            raise Misfit
        return predicate.of(who)

    return Complement((), standing=holds)


def check_lead(s: Sentence, gap: Tokens, negated: bool = False, loose: bool = False) -> list[Token]:
    """The open words before a relation, once they are known to speak of the subject's own line."""
    verbs = open_words(gap)
    last = gap[-1] if gap else None
    figured = last and (after := s.after(last)) and after.figure
    check_words(s, [t for t in gap if not (figured and t.entry.inflected and t is gap[0])])
    if last and (last.word in ("about", "by", "direct", "as") or "after" in last.symbols):
        raise Misfit
    for n, token in enumerate(gap):
        entry, earlier = token.entry, [t for t in gap[:n] if "DET" not in t.symbols]
        if entry.risky and not s.excuses(token):
            raise Misfit
        if entry.base in ("want", "need", "seek", "plan") and not s.context.tells_of(token):
            raise unfamiliar_phrase(s, token, token)
        if n and token is last and token.word in UNITS and not _follows(gap, n, "PREP"):
            raise Misfit  # "a year older" gives an amount
        if not n or not ("ONE" in token.symbols or s.axes.is_line(token)) or is_finite(token):
            continue
        if entry.base in lists.THIRD_PARTIES:
            raise third_party(s, token)
        inside = _follows(gap, n, "PREP") and not entry.person
        held = bool(earlier) and earlier[0].entry.base in lists.HOLDING and not entry.person
        definite = gap[n - 1].word == "the"
        if not (inside or held or (not earlier and (definite or entry.base not in lists.PLACES))):
            raise Misfit(f"{s.quote(*gap)} is no relation of this puzzle")
        if definite and negated and loose:
            raise Misfit(f'{s.quote(gap[n - 1], token)} may be the very next one; write "directly"')
    return [verb for verb in verbs if not (verb.entry.person and not is_finite(verb))]


def _follows(gap: Tokens, at: int, symbol: str) -> bool:
    return any(symbol in token.symbols for token in gap[:at])


def _claim(s: Sentence, subject: Who, complement: Complement, negated: bool) -> Claim:
    gap, objects, relation, standing = complement
    if standing:
        return standing(subject, check_lead(s, gap))
    assert objects
    if not relation:
        claims = [tie(s, subject, gap, who) for who in objects.members]
    else:
        verbs = check_lead(s, gap, negated, relation.loose)
        claims = [
            Claim(relation.holds(subject, verbs, who)).granting(
                *(who.facts() if isinstance(who, Who) else ())
            )
            for who in objects.members
        ]
    return joined(objects.join, claims, negated)


def _continuing(s: Sentence, first: Complement, other: Complement, subject: Who) -> Complement:
    """The second of "next to Ida or Jon" takes over the words of the first."""
    if other.gap and other.gap[0].entry.verb and other.gap[0].word.endswith("s"):
        raise Misfit  # a predicate of its own
    if other.relation or other.standing:
        verbs = () if any(t.entry.verb for t in other.gap) else first.gap[:1]
        return other._replace(gap=(*(t for t in verbs if t.entry.verb), *other.gap))
    assert other.objects
    who = other.objects.members[0]
    leads = other.gap and (
        other.gap[0].entry.verb
        and "DET" not in other.gap[0].symbols
        and not s.names_column(other.gap[0], who.line)
        and not s.axes.is_line(other.gap[0])
    )
    if leads or any("PREP" in token.symbols for token in other.gap):
        return other
    if not first.relation and not first.standing:
        if subject.inside and (who.person or who.form == "described"):
            if not (first.objects and first.objects.members[0].person):
                raise Misfit
        return other._replace(gap=(*first.gap, *other.gap))
    if isinstance(who.line, Const) and who.form == "name" and not other.gap:
        if not (who.token and who.token.figure and who.token.figure.kind == "number"):
            return other  # "next to Ida or last"
    before = first.objects.members[0] if first.objects else None
    alike = isinstance(before, Who) and column_of(before.line) == column_of(who.line)
    named = who.form == "name" and s.people(who.line) == "names"
    extreme = who.token and "SUPERLATIVE" in who.token.symbols
    if (
        not isinstance(before, Who)
        or not (alike or named or who.form in ("the", "described"))
        or extreme
    ):
        raise Misfit
    introduced(s, None, open_words(other.gap), who)
    return first._replace(objects=other.objects)


class Complements(NamedTuple):
    group: Group
    denied: Complement | None = None  # "the fig, not the lime"


@rule("complements", "<complement>")
def one_complement(s: Sentence, complement: Complement) -> Complements:
    return Complements(Group("one", (complement,)))  # type: ignore[arg-type]


@rule("complements", "<complement_group>")
def several_complements(s: Sentence, group: Group) -> Complements:
    return Complements(group)


@rule("complements", "<complement> ,? but <complement>")
def one_but_another(s: Sentence, first: Complement, other: Complement) -> Complements:
    if not (other.relation or other.standing):
        raise Misfit
    return Complements(Group("and", (first, other)))  # type: ignore[arg-type]


@rule(
    "complements",
    "<complement> , not <complement>",
    "<complement> ,? and|but not <complement>",
    "<complement> ,? rather than <complement>",
)
def one_not_another(s: Sentence, first: Complement, other: Complement) -> Complements:
    bare = not other.relation and not other.standing and not open_words(other.gap)
    if first.relation and bare and not any("PREP" in t.symbols for t in other.gap):
        assert other.objects
        who = other.objects.members[0]
        if not (isinstance(who.line, Const) or (who.form == "name" and who.person)):
            raise Misfit('the "not" may or may not take in the comparison; write two remarks')
    return Complements(Group("one", (first,)), other)  # type: ignore[arg-type]


lists_of("complement_group", "complement")


def _predicate(s: Sentence, first: Token, negated: bool, complements: Complements) -> Predicate:
    (join, members), denied = complements
    opening, *others = members
    if negated and denied:
        raise Misfit
    for member in members:
        if any("BE" in t.symbols and t.word not in ("be", "been", "being") for t in member.gap):  # type: ignore[attr-defined]
            raise Misfit

    def of(subject: Who) -> Claim:
        parts = [opening]
        for other in others:
            parts.append(_continuing(s, parts[-1], other, subject))  # type: ignore[arg-type]
        claim = joined(join, [_claim(s, subject, part, negated) for part in parts], negated)  # type: ignore[arg-type]
        if denied:
            second = _claim(s, subject, _continuing(s, opening, denied, subject), True)  # type: ignore[arg-type]
            return combined(all_of, [claim, second.denied()])
        return claim.denied() if negated else claim

    return Predicate(of, negated, first, join == "and")


def _check_finite(s: Sentence, verb: Token) -> None:
    """The first word of a predicate with no "is" or "does" must be a verb that agrees."""
    after = s.after(verb)
    if "VERB" not in verb.symbols or verb.word.endswith("ing") and verb.entry.base != verb.word:
        raise Misfit
    if not verb.entry.inflected:
        before = s.before(verb)
        plural = before and (
            before.word.endswith("s") or before.word in ("people", "both", "each", "they")
        )
        if not plural and not any(t.word in ("and", "or", "nor") for t in s.tokens[: verb.at]):
            raise Misfit
    if after and is_finite(after) and after.entry.base not in lists.NOUNS and not after.lines:
        if verb.entry.base not in ("have", "get") and (
            verb.entry.base in lists.NOUNS or not verb.entry.verb or after.word.endswith("s")
        ):
            raise Misfit  # a noun, and the verb comes next


@rule("simple", "@VERB <complements>")
def with_verb(s: Sentence, verb: Token, complements: Complements) -> Predicate:
    _check_finite(s, verb)
    return _predicate(s, verb, False, complements)


@rule("simple", "{AUX|NOT|ADVERB}+ !BE <complements>")
def with_auxiliary(s: Sentence, words: Tokens, complements: Complements) -> Predicate:
    denials = [token for token in words if "NOT" in token.symbols]
    spelt = {token.word for token in words}
    opening = s.after(words[-1])
    assert opening
    if len(denials) > 1:
        raise Misfit(f"{s.quote(*denials)} denies twice; say it plainly")
    if denials and spelt & (lists.ADVERBS - {"also", "definitely", "certainly", "clearly"}):
        raise Misfit(f'{s.quote(*words)} may deny only a part; write "not" alone')
    if "only" in spelt and any(token.word in ("if", "when") for token in s.tokens):
        raise Misfit('"only" may belong with "if"; write "only if"')
    if "can" in spelt and not (denials and ("be" in spelt or opening.word in ("have", "own"))):
        raise Misfit('"can" does not say what is so; write "has" or "is"')
    if not any("AUX" in token.symbols for token in words):
        if "not" in spelt:
            raise Misfit
        _check_finite(s, opening)
    return _predicate(s, words[0], bool(denials), complements)


@rule("simple", "{has|have|had} NOT been? <complements>")
def with_has_not(s: Sentence, verb: Token, complements: Complements) -> Predicate:
    return _predicate(s, verb, True, complements)


@rule("simple", "{has|have|had} nothing to do with <complements>")
def with_nothing_to_do(s: Sentence, verb: Token, complements: Complements) -> Predicate:
    if s.context.grid.row or any(
        who.person
        for part in complements.group.members
        for who in (part.objects.members if part.objects else ())
        if isinstance(who, Who)
    ):
        raise Misfit
    return _predicate(s, verb, True, complements)


@rule("simple", "{VERB|BE} no <complements>")
def with_no(s: Sentence, verb: Token, complements: Complements) -> Predicate:
    """ "drinks no tea", "is no older than Jon"."""
    join, (first, *others) = complements.group
    if "VERB" in verb.symbols:
        _check_finite(s, verb)
        first = first._replace(gap=(verb, *first.gap))  # type: ignore[attr-defined]
    if others or len(open_words(first.gap)) > 1:  # type: ignore[attr-defined]
        raise Misfit
    return _predicate(s, verb, True, complements._replace(group=Group(join, (first,))))


@rule(
    "aside",
    "( {not}? <complements> )",
    ", {not} <complements> ,",
    ", {not}? &the|a|an <complements> ,",
)
def aside(s: Sentence, denial: Token | None, complements: Complements) -> Predicate:
    """ "(not the one with the plum)", ", the doctor,"."""
    if len(complements.group.members) > 1 and not denial:
        raise Misfit
    predicate = _predicate(s, s.tokens[0], bool(denial), complements)

    def of(who: Who) -> Claim:
        if not denial and not who.person or not denial and who.form != "name":
            raise Misfit
        return predicate.of(who)

    return Predicate(of)


rule("predicate", "<simple>")(unchanged)


@rule("predicate", "<simple> ,? but|yet <simple>")
def this_but_that(s: Sentence, first: Predicate, other: Predicate) -> Predicate:
    return several(s, Group("and", (first, other)))  # type: ignore[arg-type]


@rule("predicate", "<simple_group>")
def several(s: Sentence, group: Group) -> Predicate:
    parts: Sequence[Predicate] = group.members  # type: ignore[assignment]
    for before, part in zip(parts, parts[1:], strict=False):
        assert part.first
        plainly_finite = "AUX" in part.first.symbols or part.first.word.endswith("s")
        past = before.first and before.first.word == "did" and part.first.entry.inflected
        if before.negated and not (plainly_finite or past):
            raise Misfit  # the "not" may run on
    return Predicate(lambda who: joined(group.join, [part.of(who) for part in parts]), several=True)


lists_of("simple_group", "simple")
