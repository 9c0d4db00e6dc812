"""More and less: "two years older than", "before", "twice as much as", "at least 30"."""

from fractions import Fraction

from workbench.english import comparatives
from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import Claim, Complement, Description, Group, Lead, Predicate, joined
from workbench.english.classes import comparing_verb
from workbench.english.grammar.predicates import lead_of, simple
from workbench.english.grammar.standards import related, to_one
from workbench.english.measuring import scaled
from workbench.english.phrasebook import comparing
from workbench.english.relations import Gap, Relation, than
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import SLOT, Token, Tokens, any_is, word_tokens
from workbench.english.words import singular
from workbench.puzzle.formula import Compare, Const, all_of
from workbench.puzzle.units import UNITS

_PERIODS = {
    "day": ("time",),
    "week": ("weekday",),
    "month": ("date", "ordinal"),
    "year": ("month", "date"),
}
_DECADES = ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties")


@rule("relation", "<gap> {FILL}* <way>", "<next> {PREP}* <way>")
def by_a_gap(s: Sentence, gap: Gap, words: Tokens, way: Relation) -> Relation:
    if way.gap or (any_is(words[:1], "WORD") and not (gap.unit or gap.noun)):
        raise Misfit
    nouns = way.tokens
    if tuple(singular(noun.word) for noun in nouns) == gap.noun:  # "7 votes more votes"
        way = way._replace(tokens=())
    elif any_is(nouns[:1], "UNIT") and not (gap.unit or gap.noun):  # "5 more years"
        gap = gap._replace(unit=UNITS[nouns[0].word])
        phrase = tuple(token for token in way.phrase if token is not nouns[0])
        way = way._replace(tokens=nouns[1:], phrase=phrase)
    return way._replace(gap=gap, tokens=(*words, *way.tokens), phrase=(SLOT, *words, *way.phrase))


@rule("relation", "<somewhat>? <way>")
def by_no_gap(s: Sentence, hedged: bool | None, way: Relation) -> Relation:
    return way.without_a_gap()._replace(hedged=bool(hedged))


@rule("relation", "<somewhat> <among> <way>")
def by_no_gap_in(s: Sentence, hedged: bool, words: Tokens, way: Relation) -> Relation:
    """Somewhere in the book after."""
    way = way._replace(tokens=(*words, *way.tokens), phrase=(*words, *way.phrase))
    return by_no_gap(s, hedged, way)


@rule("relation", "no <way>")
def no_more(s: Sentence, way: Relation) -> Relation:
    return way.without_a_gap()._replace(denied=True)


@rule("relation", "on|at|in or {before|after}")
def on_or(s: Sentence, word: Token) -> Relation:
    other = "after" if word.word == "before" else "before"
    return no_more(s, preposition(s, *word_tokens(other)))


@rule("way", "{COMPARATIVE|ER} {FILL}* {than}")
def comparative(s: Sentence, token: Token, after: Tokens, than: Token) -> Relation:
    word, flip, rest = comparing(token, after)
    if word in ("earlier", "later") and [other.word for other in after[:2]] == ["in", "the"]:
        kinds = _PERIODS.get(after[-1].word) if len(after) == 3 else None
        if kinds:  # "later in the week"
            return Relation(word, (token, than), kinds=kinds)
    return Relation(word, (token, *after, than), tuple(rest), flip=flip)


@rule("way", "{PAST} of|to|from?", "{DECLARED} of|to")
def preposition(s: Sentence, token: Token) -> Relation:
    takes_of = token.word == "ahead" or "DECLARED" in token.symbols
    return Relation(token.word, (token, *word_tokens("of" * takes_of)))


@rule("way", "in {front} of", "on {top} of", "{prior} to")
def in_front_of(s: Sentence, token: Token) -> Relation:
    word = {"front": "ahead", "top": "above", "prior": "before"}[token.word]
    return preposition(s, *word_tokens(word))


rule("way", "the {better} of")(lambda _, token: Relation("ahead", (token,), key="once"))


@rule("simple", "{AUX}* {lost|lose|loses} out? to <standard> <by_gap>? <among>?")
def lost_to(
    s: Sentence,
    auxiliaries: Tokens,
    verb: Token,
    other: Description,
    gap: Gap | None,
    among: Tokens | None,
) -> Predicate:
    relation = Relation("behind", (verb,), (verb, *(among or ())), gap, key="once")
    return simple(s, lead_of(s, auxiliaries)._replace(verb=False), to_one(s, relation, other))


@rule("relation", "{twice|half} the {WORD}+ of", "a|one? {third|quarter|half} of? the {WORD}+ of")
def a_multiple_of(s: Sentence, factor: Token, nouns: Tokens) -> Relation:
    """Twice the price of."""
    parts = {"twice": Fraction(2), "half": Fraction(1, 2), "third": Fraction(1, 3)}
    times = parts.get(factor.word, Fraction(1, 4))
    return than("more")._replace(tokens=tuple(nouns), form="as", times=times, key="once")


@rule("relation", "{twice|half} &what")
def a_multiple_of_what(s: Sentence, factor: Token) -> Relation:
    return a_multiple_of(s, factor, ())


@rule("way", "short|shy of")
def short_of(s: Sentence) -> Relation:
    return Relation("less", word_tokens("less than"))


@rule("relation", "{twice|half}? as {FILL} {FILL}* as", "{NUMBER} times as {FILL} {FILL}* as")
def as_much_as(s: Sentence, factor: Token | None, adjective: Token, after: Tokens) -> Relation:
    word = comparatives.ADJECTIVES.get(adjective.word)
    rest = tuple(after) if word else (adjective, *after)
    way, times = than(word or "more"), _factor(factor) if factor else None
    phrase = (*way.phrase[:-1], *rest, way.phrase[-1])
    return way._replace(phrase=phrase, tokens=rest, form="as", times=times)


@rule("relation", "at least as {FILL} {FILL}* as")
def at_least_as(s: Sentence, adjective: Token, after: Tokens) -> Relation:
    return as_much_as(s, None, adjective, after)._replace(form="at least")


@rule("relation", "<gap> {COMPARATIVE|PAST} or {COMPARATIVE|PAST} than?")
def either_way(s: Sentence, gap: Gap, one: Token, other: Token) -> Relation:
    """Five kilos more or less than."""
    if other.word not in comparatives.opposites(one.word):
        raise Misfit
    return than(one.word)._replace(gap=gap, form="apart")


def _factor(token: Token) -> Fraction:
    if token.figure:
        return Fraction(token.figure.number)
    return Fraction(2) if token.word == "twice" else Fraction(1, 2)


rule("by_gap", "by <gap>")(unchanged)


@rule("simple", "{AUX}* {OUTDO} {by}? <standard_group>")
def several_by_a_verb(
    s: Sentence, auxiliaries: Tokens, verb: Token, by: Token | None, group: Group[Description]
) -> Predicate:
    """Beat both Jon and Kit."""
    if any_is(auxiliaries, "NOT"):
        raise Misfit
    each = [by_a_verb(s, auxiliaries, None, verb, by, other, None, None) for other in group.members]
    return Predicate(lambda who: joined(group.join, [one.of(who) for one in each]), each[0].lead)


@rule("simple", "{AUX}* <next>? {OUTDO} {by}? <standard> <by_gap>? <among>?")
def by_a_verb(
    s: Sentence,
    auxiliaries: Tokens,
    directly: Gap | None,
    verb: Token,
    by: Token | None,
    other: Description,
    gap: Gap | None,
    among: Tokens | None,
) -> Predicate:
    """Precedes, outspent, was beaten by."""
    word = comparing_verb(verb.word)
    if not word or any_is(auxiliaries, "BE") != bool(by) or (directly and gap):
        raise Misfit
    phrase = (verb, by) if by else (verb,)
    relation = Relation(
        word, phrase, (verb, *(among or ())), directly or gap, -1 if by else 1, key="once"
    )
    lead = lead_of(s, auxiliaries)._replace(verb=False)
    return simple(s, lead, to_one(s, relation, other))


@rule("complement", "at {least|most} <figure>")
def at_least(s: Sentence, limit: Token, figure: Description) -> Complement:
    return _or_beyond(s, figure, "more" if limit.word == "least" else "less")


@rule("complement", "<figure> at the? {least|most|earliest|latest}")
def at_the_most(s: Sentence, figure: Description, limit: Token) -> Complement:
    ways = {"least": "more", "most": "less", "earliest": "later", "latest": "earlier"}
    return _or_beyond(s, figure, ways[limit.word])


rule("complement", "up to <figure>")(lambda s, figure: _or_beyond(s, figure, "less"))


@rule("complement", "<figure> or {COMPARATIVE|PAST}")
def or_more(s: Sentence, figure: Description, way: Token) -> Complement:
    return _or_beyond(s, figure, way.word)


def _or_beyond(s: Sentence, figure: Description, word: str) -> Complement:
    return lambda who, lead: related(s, than(word)._replace(form="at least"), who, lead, figure)


@rule("complement", f"in his|her|their {{{'|'.join(_DECADES)}}}")
def in_a_decade(s: Sentence, decade: Token) -> Complement:
    start = 20 + 10 * _DECADES.index(decade.word)

    def claim(who: Description, lead: Lead) -> Claim:
        age = scaled(s, than("older"), lead, who).axis.term(who.line)
        return Claim(all_of(Compare(">=", age, Const(start)), Compare("<", age, Const(start + 10))))

    return claim


@rule("relative_place", "<gap>? <named> 's {senior|junior}")
def by_seniority(s: Sentence, gap: Gap | None, other: Description, word: Token) -> Complement:
    """Six years Jon's senior."""
    way = than("older" if word.word == "senior" else "younger")
    return to_one(s, way._replace(gap=gap, key="once"), other)
