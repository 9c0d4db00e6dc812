"""How one line stands to another: "left of", "two years older than", "next to", "between"."""

from fractions import Fraction
from typing import NamedTuple

from workbench.english import comparatives
from workbench.english.assumptions import OneOff
from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import (
    SOMEONE,
    Claim,
    Complement,
    Description,
    Group,
    Lead,
    Predicate,
    definite,
    joined,
    same,
)
from workbench.english.classes import comparing_verb
from workbench.english.comparing import Gap, Scaled, Wording, number_on, scaled
from workbench.english.grammar.descriptions import restricted
from workbench.english.grammar.gaps import NEXT
from workbench.english.grammar.groups import groups_of
from workbench.english.grammar.predicates import lead as lead_of
from workbench.english.grammar.predicates import simple
from workbench.english.guess import costs
from workbench.english.phrasebook import comparing
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import SLOT, Token, Tokens, spell, word_token
from workbench.english.words import is_past, singular
from workbench.puzzle import Meaning
from workbench.puzzle.meaning import (
    COMPARISONS,
    Abs,
    Arith,
    Compare,
    Const,
    Pos,
    Term,
    all_of,
    any_of,
)
from workbench.puzzle.units import UNITS

_MIRRORED = {"==": "==", ">": "<", "<": ">", ">=": "<=", "<=": ">="}


class Relation(NamedTuple):
    """Its words, and what to make of two lines once they are placed on an axis."""

    word: str
    before: tuple[Token, ...] = ()  # open words between the gap and the comparative
    after: tuple[Token, ...] = ()
    phrase: tuple[Token, ...] = ()
    gap: Gap | None = None
    flip: int = 1
    form: str = ""  # "as" for "as old as", "apart" where it has no direction
    times: Fraction | None = None
    denied: bool = False  # "no older than"
    hedged: bool = False  # "much older than"
    key: str = ""
    within: str = ""
    of_row: bool = False


groups_of("standard")
rule("complement", "<relative_place>")(unchanged)
rule(
    "standard",
    "!FIGURE <who>",
    "&FIGURE <owned>",
    "<measure>",
    "that|those of <who>",
    "what <who> FILL",
)(unchanged)


@rule("standard", "{FIGURE} {WORD}*")
def figure(s: Sentence, token: Token, nouns: Tokens) -> Description:
    counts = map(word_token, token.counts.split())
    return Description(SOMEONE, aspect=(*counts, *nouns), token=token)


def related(
    s: Sentence, relation: Relation, who: Description, lead: Lead, other: Description
) -> Claim:
    """That the subject stands so to the other."""
    if lead.tokens and "DET" in lead.tokens[-1].symbols and not relation.after:
        raise Misfit
    _check_the_size(s, relation, lead)
    if relation.gap and relation.gap.noun == ("letter",):
        return _by_letters(s, relation, who, lead, other)
    is_figure = other.line is SOMEONE and not other.test
    along = scaled(
        s, wording(s, relation, who, lead, other if is_figure else other._replace(token=None))
    )
    if is_figure:
        assert other.token
        number = number_on(along.axis, other.token)
        if number is None or along.unit or (along.gap and along.gap.in_places):
            raise Misfit
        meaning = _compared(along, relation, along.axis.term(who.line), Const(number))
    else:
        meaning = between_lines(along, relation, who, other)
    claim = Claim(meaning).granting(*other.given)
    return claim.denied() if relation.denied else claim


def _by_letters(
    s: Sentence, relation: Relation, who: Description, lead: Lead, other: Description
) -> Claim:
    """ "One letter longer" compares the spelling of the values in the column that it names."""
    nouns = {singular(token.word) for token in (*lead.tokens, *who.aspect, *relation.after)}
    named = [c for c in s.grid.sought if nouns & s.book.axes[c].topic] or [0] * bool(
        nouns & s.book.axes[0].topic
    )
    if len(named) != 1 or relation.word not in comparatives.SENSES or not relation.gap:
        raise Misfit
    column, sign = s.grid.columns[named[0]], comparatives.SENSES[relation.word][""][0]
    lengths = [
        (Pos(named[0], v), sum(map(str.isalpha, value))) for v, value in enumerate(column.values)
    ]
    test = COMPARISONS[relation.gap.op]
    ways = [
        all_of(same(who.line, a), same(definite(other), b))
        for a, mine in lengths
        for b, its in lengths
        if test((mine - its) * sign, relation.gap.number)
    ]
    if not ways:
        raise Misfit
    s.assume(
        OneOff(
            costs.UNIT,
            f'Does "{spell([*lead.tokens, *relation.phrase])}" count the letters of each {s.book.axes[named[0]].name}?',
        )
    )
    return Claim(any_of(*ways)).granting(*other.given)


def _check_the_size(s: Sentence, relation: Relation, lead: Lead) -> None:
    """Ask where the words hint at a distance, and do not give it."""
    words, phrase = (*lead.head, *lead.tokens), spell([t for t in relation.phrase if t is not SLOT])
    if relation.hedged:
        s.assume(OneOff(costs.UNIT, f'Is "{phrase}" by any amount, however large or small?'))
    elif relation.gap and relation.gap.op[0] == "<" and relation.word:
        s.assume(OneOff(costs.UNIT, f'Is the gap before "{phrase}" more than nothing?'))
    elif not (relation.gap or relation.form or relation.after) and s.grid.size > 2:
        if len(words) > 1 and words[-2].word == "the" and words[-1].word in s.book.nouns:
            question = (
                f'Is "{spell(words[-2:])} {phrase}" anywhere that way, and not only the next?'
            )
            s.assume(OneOff(costs.UNIT, question))


def wording(
    s: Sentence, relation: Relation, who: Description, lead: Lead, *others: Description
) -> Wording:
    tokens, gap = lead.tokens, relation.gap
    if gap is None and relation.word and relation.form == "":
        tokens, gap = _implied_gap(s, tokens, relation)
    aspects = {t.word: t for each in (who, *others) for t in each.aspect}
    spoken = [token for token in tokens if "NOT" not in token.symbols and "DO" not in token.symbols]
    if lead.denied and spoken and "PLAIN" in spoken[0].symbols:
        spoken = [word_token("does"), *spoken]
    if who.aspect:
        if any("VERBAL" in token.symbols for token in tokens[:1]):
            raise Misfit
        spoken = [
            word_token("has"),
            word_token("a"),
            *aspects.values(),
            *(t for t in spoken if "BE" not in t.symbols),
        ]
        words = (*spoken, *relation.before, *relation.after)
    else:
        spoken = [word_token("is"), *spoken] if lead.head or not spoken else spoken
        words = (*tokens, *relation.before, *relation.after, *aspects.values())
    phrase = (*spoken, *relation.phrase)
    whole = not aspects or bool(who.aspect)
    return Wording(
        relation.word,
        words,
        phrase,
        lead.verb and not who.aspect,
        gap,
        relation.flip,
        relation.key if whole else "once",
        (who, *others),
        relation.within,
        relation.of_row,
        relation.form == "rank",
    )


def _implied_gap(
    s: Sentence, tokens: tuple[Token, ...], relation: Relation
) -> tuple[tuple[Token, ...], Gap | None]:
    """The gap of one in "a year older", "the day after" and "a point more"."""
    if len(tokens) < 2 or "DET" not in tokens[-2].symbols or "WORD" not in tokens[-1].symbols:
        return tokens, None
    *rest, article, noun = tokens
    verb = rest[-1] if rest else article
    if (
        relation.before
        or article.word not in ("a", "an", "the")
        or singular(noun.word) != noun.word
    ):
        return tokens, None
    unit = UNITS.get(noun.word)
    gap = Gap("==", 1, unit, () if unit else (noun.word,))
    if unit and ("PREP" not in verb.symbols or article.word == "the"):
        return tuple(rest), gap
    counted = any(noun.word in axis.topic for axis in s.book.axes.values())
    short = unit and unit.family == "time" and unit.size < UNITS["day"].size
    if (
        short
        or (
            article.word != "the"
            and verb.symbols.isdisjoint(("PREP", "HAVE"))
            and (relation.word in ("more", "less", "fewer") or (counted and "BE" in verb.symbols))
        )
        or (article.word == "the" and counted and relation.word in comparatives.PREPOSITIONS)
    ):
        s.assume(OneOff(costs.UNIT, f'Is "{spell([article, noun])}" a gap of exactly one?'))
        return tuple(rest), gap
    return tokens, None


def between_lines(
    along: Scaled, relation: Relation, who: Description, other: Description
) -> Meaning:
    axis, gap = along.axis, along.gap
    a, b = who.line, definite(other)
    if gap and gap.in_places:
        if axis.step is None:
            test, sign = COMPARISONS[gap.op], along.sign
            if relation.form == "apart":
                return axis.by_places(a, b, lambda far: far != 0 and test(abs(far), gap.number))
            return axis.by_places(a, b, lambda far: far * sign > 0 and test(far * sign, gap.number))
        along = along._replace(gap=gap._replace(number=gap.number * axis.step))
    return _compared(along, relation, axis.term(a, along.unit), axis.term(b, along.unit))


def _compared(along: Scaled, relation: Relation, a: Term, b: Term) -> Meaning:
    gap, more = along.gap, along.sign > 0
    if relation.times:
        if along.axis.scale.kind != "number" or along.axis.in_time or not more:
            raise Misfit(f"there is no multiple of a {along.axis.name}")
        parts, times = relation.times.denominator, relation.times.numerator
        return Compare("==", _times(parts, a), _times(times, b))
    if relation.form == "apart":
        assert gap
        return Compare(gap.op, Abs(Arith("-", a, b)), Const(gap.number))
    if gap is None:
        return Compare((">" if more else "<") + "=" * (relation.form == "as"), a, b)
    size = Const(gap.number)
    if more:
        exact = Compare(gap.op, a, Arith("+", b, size))
    else:
        exact = Compare(_MIRRORED[gap.op], Arith("+", a, size), b)
    return exact if gap.op[0] != "<" else all_of(Compare(">" if more else "<", a, b), exact)


def _times(factor: int, term: Term) -> Term:
    return term if factor == 1 else Arith("*", Const(factor), term)


@rule("relative_place", "<relation> <standard> <echo>?")
def to_one(s: Sentence, relation: Relation, other: Description, echo: Tokens | None) -> Complement:
    auxiliary = echo[0] if echo and "AUX" in echo[0].symbols else None
    if echo and not auxiliary:
        relation = relation._replace(after=(*relation.after, *echo))

    def claim(who: Description, lead: Lead) -> Claim:
        if auxiliary and not _echoes(auxiliary, lead):
            raise Misfit(f'"{auxiliary.spelt}" speaks of another time')
        if relation.form == "as" and not relation.times and not lead.denied:
            raise Misfit('"as … as" may mean "equal to" or "at least"')
        return related(s, relation, who, lead, other)

    return claim


@rule("echo", "{BE|DO|HAVE}")
def echo(s: Sentence, verb: Token) -> Tokens:
    """The "did" of "than Jon did"."""
    return (verb,)


def _echoes(auxiliary: Token, lead: Lead) -> bool:
    first = lead.tokens[0].word if lead.tokens else ""
    past = is_past(first) and first not in ("is", "are", "has", "does")
    return first == auxiliary.word or auxiliary.word in (("did",) if past else ("does", "do"))


@rule("echo", "&PREP {FILL}+")
def trailing(s: Sentence, tokens: Tokens) -> Tokens:
    if "WORD" not in tokens[-1].symbols:
        raise Misfit
    return tuple(tokens)


@rule("relative_place", "<relation> <standard_group>")
def to_several(s: Sentence, relation: Relation, group: Group[Description]) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        claims = [to_one(s, relation, other, None)(who, lead) for other in group.members]
        return joined(group.join, claims, lead.denied or relation.denied)

    return claim


@rule("relative_place", "<relation> <standard> ,? but? not <standard>")
def to_one_and_not_another(
    s: Sentence, relation: Relation, one: Description, other: Description
) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        first, second = (to_one(s, relation, each, None)(who, lead) for each in (one, other))
        return joined("and", [first, second.denied()], lead.denied)

    return claim


@rule("relative_place", "<relation> <standard> ,? but|though not directly|immediately")
def but_not_directly(s: Sentence, relation: Relation, other: Description) -> Complement:
    return by_so_much(s, relation, other, NEXT._replace(op=">"))


@rule("relative_place", "<relation> <standard> by <gap>")
def by_so_much(s: Sentence, relation: Relation, other: Description, gap: Gap) -> Complement:
    if relation.gap or relation.form or relation.denied:
        raise Misfit
    return to_one(s, relation._replace(gap=gap), other, None)


@rule("relation", "<gap> {FILL}* <way>", "<next> {PREP}* <way>")
def by_a_gap(s: Sentence, gap: Gap, words: Tokens, way: Relation) -> Relation:
    if way.gap or (words and not gap.unit and "WORD" in words[0].symbols and not gap.noun):
        raise Misfit
    if (
        way.word in ("more", "less", "fewer")
        and tuple(singular(t.word) for t in way.after) == gap.noun
    ):
        way = way._replace(after=())  # "7 votes more votes"
    if (
        not (gap.unit or gap.noun) and way.after and "UNIT" in way.after[0].symbols
    ):  # "5 more years"
        unit = way.after[0]
        gap = gap._replace(unit=UNITS[unit.word])
        way = way._replace(
            after=way.after[1:], phrase=tuple(t for t in way.phrase if t is not unit)
        )
    return way._replace(gap=gap, before=tuple(words), phrase=(SLOT, *words, *way.phrase))


@rule("relation", "<somewhat>? <way>")
def by_no_gap(s: Sentence, hedged: bool | None, way: Relation) -> Relation:
    return way._replace(hedged=bool(hedged), phrase=(SLOT, *way.phrase))


@rule("relation", "<somewhat> <among> <way>")
def by_no_gap_in(s: Sentence, hedged: bool, words: Tokens, way: Relation) -> Relation:
    """Somewhere in the book after."""
    return way._replace(hedged=hedged, before=tuple(words), phrase=(SLOT, *words, *way.phrase))


@rule("relation", "no <way>")
def no_more(s: Sentence, way: Relation) -> Relation:
    return by_no_gap(s, False, way)._replace(denied=True)


@rule("relation", "on|at|in or {before|after}")
def on_or(s: Sentence, word: Token) -> Relation:
    [other] = [each for each in comparatives.opposites(word.word) if each in ("before", "after")]
    return Relation(other, phrase=(SLOT, word_token(other)), denied=True)


@rule("way", "{COMPARATIVE|ER} {FILL}* {than}")
@rule("way", "{higher|lower|farther|further|closer|nearer} {FILL|SIDE}+ {than}")
def comparative(s: Sentence, token: Token, after: Tokens, than: Token) -> Relation:
    word, flip, rest = comparing(token, after)
    if word in ("earlier", "later") and [other.word for other in after[:2]] == ["in", "the"]:
        if after[-1].word in ("day", "week", "month", "year"):
            raise Misfit
    sides = [other for other in after if "SIDE" in other.symbols]
    if sides and word not in ("higher", "lower"):  # "further left", "closer to the front"
        if len(sides) > 1 or any("WORD" in other.symbols and other not in sides for other in after):
            raise Misfit
        flip = -1 if "from" in (other.word for other in after) else 1
        return side(s, sides[0])._replace(flip=flip)
    if sides:
        raise Misfit
    return Relation(word, (), tuple(rest), (token, *after, than), flip=flip)


@rule("way", "{earlier|later} in the {day|week|month|year} {than}")
def within_a_period(s: Sentence, token: Token, period: Token, than: Token) -> Relation:
    kinds = {"day": "time", "week": "weekday", "month": "date ordinal", "year": "month date"}
    return Relation(token.word, phrase=(token, than), within=kinds[period.word])


@rule("way", "{PAST} of|to|from?", "{COMPARATIVE} of|to")
def preposition(s: Sentence, token: Token) -> Relation:
    if token.word in comparatives.COMPARATIVES:
        raise Misfit
    of = [word_token("of")] if token.word == "ahead" or "COMPARATIVE" in token.symbols else []
    return Relation(token.word, phrase=(token, *of))


@rule("way", "{in|on|prior} {front|top|to} of?")
def in_front_of(s: Sentence, first: Token, second: Token) -> Relation:
    phrase = f"{first.word} {second.word}"
    word = {"in front": "ahead", "on top": "above", "prior to": "before"}.get(phrase)
    if not word:
        raise Misfit
    return preposition(s, word_token(word))


@rule("way", "short|shy of")
def short_of(s: Sentence) -> Relation:
    return Relation("less", phrase=(word_token("less"), word_token("than")))


@rule("way", "to|on? the? {SIDE} side|hand? side? of")
def side(s: Sentence, token: Token) -> Relation:
    return Relation(token.word, phrase=(token, word_token("of")), of_row=True)


@rule("way", "to|on the immediate {SIDE} of")
def immediate_side(s: Sentence, token: Token) -> Relation:
    return side(s, token)._replace(gap=NEXT)


@rule("relative_place", "<next>? to|on <named> 's {immediate}? {SIDE}")
def to_its_side(
    s: Sentence, gap: Gap | None, other: Description, next_: Token | None, token: Token
) -> Complement:
    relation = by_no_gap(s, False, side(s, token))
    return to_one(
        s, relation._replace(gap=NEXT if next_ else gap), other._replace(token=None), None
    )


@rule("relation", "{twice|half}? as {FILL} {FILL}* as", "{NUMBER} times as {FILL} {FILL}* as")
def as_much_as(s: Sentence, factor: Token | None, adjective: Token, after: Tokens) -> Relation:
    times = None
    if factor:
        number = factor.figure.number if factor.figure else {"twice": 2}.get(factor.word)
        times = Fraction(number) if number else Fraction(1, 2)
    word = comparatives.ADJECTIVES.get(adjective.word)
    rest = tuple(after) if word else (adjective, *after)
    phrase = SLOT, word_token(word or "more"), *rest, word_token("than")
    return Relation(word or "more", (), rest, phrase, form="as", times=times)


@rule("relation", "next door? to", "<next>? beside", "<next>? adjacent to", "<next> next door? to")
def next_to(s: Sentence, _: Gap | None = None) -> Relation:
    phrase = word_token("next"), word_token("to")
    return Relation("", phrase=phrase, gap=NEXT, form="apart", key="beside", of_row=True)


@rule("relation", "next door but one to")
def next_but_one(s: Sentence) -> Relation:
    return next_to(s)._replace(gap=NEXT._replace(number=2))


@rule("relation", "a|the? immediate? neighbour|neighbor of")
def neighbour_of(s: Sentence) -> Relation:
    return next_to(s)


@rule("relation", "<gap> away|apart? from")
def so_far_from(s: Sentence, gap: Gap) -> Relation:
    if not (gap.noun or gap.unit):
        raise Misfit
    return Relation("", phrase=(SLOT, word_token("from")), gap=gap, form="apart", key="once")


@rule("relation", "within a|an {UNIT} of")
def within_one(s: Sentence, unit: Token) -> Relation:
    return within(s, Gap("==", 1, UNITS[unit.word]))


@rule("relation", "within <amount> of")
def within(s: Sentence, gap: Gap) -> Relation:
    return so_far_from(s, gap._replace(op="<="))


@rule("simple", "{AUX}* <next>? {OUTDO} {by}? <standard> <by_gap>?")
def by_a_verb(
    s: Sentence,
    auxiliaries: Tokens,
    directly: Gap | None,
    verb: Token,
    by: Token | None,
    other: Description,
    gap: Gap | None,
) -> Predicate:
    """Precedes, outspent, was beaten by."""
    word, passive = comparing_verb(verb.word), any("BE" in t.symbols for t in auxiliaries)
    if not word or passive != bool(by) or (directly and gap):
        raise Misfit
    relation = Relation(word, (verb,), (), (verb, *filter(None, [by])), directly or gap, key="once")
    words = lead_of(s, auxiliaries)._replace(verb=False)
    return simple(s, words, to_one(s, relation._replace(flip=-1 if by else 1), other, None))


rule("by_gap", "by <gap>")(unchanged)


@rule("simple", "{AUX}* BESIDE <who>")
def beside_as_declared(s: Sentence, auxiliaries: Tokens, other: Description) -> Predicate:
    return simple(s, lead_of(s, auxiliaries), to_one(s, next_to(s), other, None))


@rule("relative_place", "<somewhat>? <next>? in? between <standard> and <standard> <in_order>?")
def between(
    s: Sentence,
    _: bool | None,
    directly: Gap | None,
    first: Description,
    second: Description,
    in_order: bool | None,
) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        if SOMEONE in (first.line, second.line):
            raise Misfit('"between" two figures may or may not include them')
        relation = Relation("", phrase=(word_token("between"),), gap=directly, key="once")
        along = scaled(s, wording(s, relation, who, lead, first, second))._replace(sign=-1)

        def rising(a: Description, c: Description) -> Meaning:
            return all_of(*(between_lines(along, relation, *pair) for pair in ((a, who), (who, c))))

        ways = [rising(first, second), *([] if in_order else [rising(second, first)])]
        return Claim(any_of(*ways)).granting(*first.given, *second.given)

    return claim


@rule("in_order", ",? in that order")
def in_that_order(s: Sentence) -> bool:
    return True


@rule("relative_place", "flanked by <who> and <who>")
def flanked(s: Sentence, first: Description, second: Description) -> Complement:
    return between(s, None, NEXT, first, second, None)


@rule("complement", "at {least|most} <figure>", "<figure> or {COMPARATIVE|PAST}")
def at_least(s: Sentence, first: Token | Description, second: Token | Description) -> Complement:
    token, other = (first, second) if isinstance(first, Token) else (second, first)
    assert isinstance(token, Token) and isinstance(other, Description)
    word = {"least": "more", "most": "less"}.get(token.word, token.word)
    relation = Relation(word, phrase=(SLOT, word_token(word), word_token("than")), form="as")
    return lambda who, lead: related(s, relation, who, lead, other)


rule("figure", "{FIGURE} {WORD}*")(figure)


@rule("complement", "in his|her|their {twenties|thirties|forties|fifties|sixties|seventies}")
def in_a_decade(s: Sentence, decade: Token) -> Complement:
    start = 20 + 10 * ["twe", "thi", "for", "fif", "six", "sev"].index(decade.word[:3])

    def claim(who: Description, lead: Lead) -> Claim:
        relation = Relation("older", phrase=(SLOT, word_token("older"), word_token("than")))
        age = scaled(s, wording(s, relation, who, lead)).axis.term(who.line)
        return Claim(all_of(Compare(">=", age, Const(start)), Compare("<", age, Const(start + 10))))

    return claim


@rule("described", "<named> 's next? door? neighbour|neighbor", "<owned> 's neighbour|neighbor")
def neighbour(s: Sentence, other: Description) -> Description:
    test = related(s, next_to(s), Description(SOMEONE), Lead(()), other._replace(token=None))
    return Description(SOMEONE, test=test)


@rule("complement", "a neighbour|neighbor WHO <predicate>")
def a_neighbour_who(s: Sentence, predicate: Predicate) -> Complement:
    other = restricted(s, predicate.of(Description(SOMEONE)), ())
    return to_one(s, next_to(s), other, None)
