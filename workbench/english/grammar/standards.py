"""What follows a relation: "than Jon", "than 25", "than both Jon and Kit", "than Jon by 5"."""

from workbench.english import comparatives, ties
from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import (
    SOMEONE,
    Claim,
    Complement,
    Description,
    Group,
    Lead,
    Quota,
    combined,
    counted,
    definite,
    differences,
    is_a_tie,
    joined,
    same,
    somewhere,
)
from workbench.english.grammar.groups import groups_of
from workbench.english.grammar.letters import by_letters
from workbench.english.guess import costs
from workbench.english.measuring import scaled
from workbench.english.relations import NEXT, Gap, Relation
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import SLOT, Token, Tokens, any_is, spell, without, word_tokens
from workbench.english.words import is_past, singular
from workbench.puzzle.formula import any_of, conjuncts
from workbench.puzzle.units import UNITS

groups_of("standard")
groups_of("gap")
rule("complement", "<relative_place>")(unchanged)
rule("standard", "!FIGURE <who>", "&FIGURE <owned>", "<figure>", "<measure>")(unchanged)
rule("standard", "that|those of <who>")(unchanged)


@rule("figure", "{FIGURE} {WORD}*")
def figure(s: Sentence, token: Token, nouns: Tokens) -> Description:
    return Description(SOMEONE, aspect=(*word_tokens(token.counts), *nouns), token=token)


@rule("standard", "what <who> {VERBAL|DO}")
def what_another_did(s: Sentence, who: Description, verb: Token) -> Description:
    return who if "DO" in verb.symbols else who._replace(aspect=(verb,))


def related(
    s: Sentence, relation: Relation, who: Description, lead: Lead, other: Description
) -> Claim:
    """That the subject stands so to the other."""
    if any_is(lead.tokens[-1:], "DET") and not relation.tokens:
        raise Misfit  # "the only one left of" is no gap of one
    if relation.form == "than" and not relation.gap:
        lead, relation = _with_an_implied_gap(s, lead, relation)
    _ask_of_the_size(s, relation, lead)
    if relation.gap and relation.gap.noun == ("letter",):
        claim = Claim(by_letters(s, relation, who, lead, other)).granting(*other.given)
    elif other.is_a_figure and other.token:
        along = scaled(s, relation, lead, who, other)
        claim = Claim(along.of_number(who.line, along.axis.number_of(other.token) or 0))
    else:
        along = scaled(s, relation, lead, who, other)
        if other.test and not is_a_tie(conjuncts(other.test.meaning)[-1]):
            s.ask("Is it about some one line of the several that might fit?", costs.UNLIKELY)
        if relation.word and not along.axis.is_row and not any_is(lead.tokens, "WORD"):
            _ask_of_the_subject(s, who)
        claim = somewhere(s.grid, other, lambda line: Claim(along.of_lines(who.line, line)))
    return claim.denied() if relation.denied else claim


def _with_an_implied_gap(s: Sentence, lead: Lead, relation: Relation) -> tuple[Lead, Relation]:
    """The gap of one in "a year older", "the day after" and "a point more"."""
    if len(lead.tokens) < 2 or lead.tokens[-2].word not in ("a", "an", "the"):
        return lead, relation
    *rest, article, noun = lead.tokens
    if "WORD" not in noun.symbols or singular(noun.word) != noun.word:
        return lead, relation
    unit, verb = UNITS.get(noun.word), rest[-1:]
    gap = Gap("==", 1, unit, () if unit else (noun.word,))
    with_gap = lead._replace(tokens=tuple(rest)), relation._replace(gap=gap)
    if unit and (article.word == "the" or not any_is(verb, "PREP")):
        return with_gap
    named = any(noun.word in axis.topic for axis in s.book.axes.values() if not axis.is_row)
    if article.word == "the":
        likely = named and relation.word in comparatives.PREPOSITIONS
    elif any_is(verb, "PREP", "HAVE"):  # "on a day before" has none, unlike "got in an hour before"
        likely = unit in (UNITS["hour"], UNITS["minute"])
    else:
        named = named or noun.word == s.grid.noun
        likely = relation.word in ("more", "less", "fewer") or (named and any_is(verb, "BE"))
    if not likely:
        return lead, relation
    s.ask(f'Is "{spell([article, noun])}" a gap of exactly one?')
    return with_gap


def _ask_of_the_size(s: Sentence, relation: Relation, lead: Lead) -> None:
    """Ask where the words hint at a distance, and do not give it."""
    words = (*lead.head, *lead.tokens)[-2:]
    if relation.hedged:
        question = 'Is "{}" by any amount, however large or small?'
    elif relation.gap and relation.gap.op[0] == "<" and relation.word:
        question = 'Is the gap before "{}" more than nothing?'
    elif relation.gap or relation.tokens or relation.form != "than" or s.grid.size == 2:
        return
    elif len(words) == 2 and words[0].word == "the" and words[1].word in s.book.nouns:
        question = f'Is "{spell(words)} {{}}" anywhere that way, and not only the next?'
    else:
        return
    s.ask(question.replace("{}", spell(without(relation.phrase, "SLOT"))))


def _ask_of_the_subject(s: Sentence, who: Description) -> None:
    """A column may measure whoever is in a house, and not the house."""
    row = s.grid.row
    if who.placed and row and any(" " in stands for stands in row.phrases.stands):
        s.ask(f'Does "{row.noun}" stand for its whole line?')
    ties.ask_of_a_name(s, who)


@rule("relative_place", "<relation> <standard>")
def to_one(s: Sentence, relation: Relation, other: Description) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        if relation.form == "as" and not relation.times and not lead.denied:
            raise Misfit('"as … as" may mean "equal to" or "at least"')
        return related(s, relation, who, lead, other)

    return claim


@rule("relative_place", "<relation> <standard> {BE|DO|HAVE}")
def than_another_did(
    s: Sentence, relation: Relation, other: Description, echo: Token
) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        verb = lead.tokens[0].word if lead.tokens else ""
        past = is_past(verb) and verb not in ("is", "are", "has", "does")
        if echo.word not in (verb, *(("did",) if past else ("does", "do"))):
            raise Misfit(f'"{echo.spelt}" speaks of another time')
        return to_one(s, relation, other)(who, lead)

    return claim


@rule("relative_place", "<relation> <standard> &PREP {FILL}+")
def than_another_at(
    s: Sentence, relation: Relation, other: Description, words: Tokens
) -> Complement:
    """Two minutes less than Rosa to finish."""
    if "WORD" not in words[-1].symbols:
        raise Misfit
    return to_one(s, relation._replace(tokens=(*relation.tokens, *words), key="once"), other)


@rule("relative_place", "<relation> <standard_group>")
def to_several(s: Sentence, relation: Relation, group: Group[Description]) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        claims = [to_one(s, relation, other)(who, lead) for other in group.members]
        whole = joined(group.join, claims, lead.denied or relation.denied)
        two = group.join == "and" and relation.form == "apart" and "both" in s.text
        apart = differences(map(definite, group.members)) if two else ()
        return whole.granting(*map(Claim, apart))

    return claim


@rule("relative_place", "<relation> <quota> <standard_group>")
def to_so_many(
    s: Sentence, relation: Relation, quota: Quota, group: Group[Description]
) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        return counted(quota, [to_one(s, relation, other)(who, lead) for other in group.members])

    return claim


@rule("relative_place", "<relation> <standard> ,? but? not than? <standard>")
def to_one_and_not_another(
    s: Sentence, relation: Relation, one: Description, other: Description
) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        first, second = (to_one(s, relation, each)(who, lead) for each in (one, other))
        return joined("and", [first, second.denied()], lead.denied)

    return claim


@rule("relative_place", "<gap_group> {FILL}* <way> <standard>")
def by_one_of_some_gaps(
    s: Sentence, gaps: Group[Gap], words: Tokens, way: Relation, other: Description
) -> Complement:
    """Either two or three years older than Jon."""
    *bare, last = gaps.members
    if gaps.join not in ("or", "either") or way.gap:
        raise Misfit
    alike = [gap if gap.unit or gap.noun else last._replace(number=gap.number) for gap in bare]
    way = way._replace(tokens=(*words, *way.tokens), phrase=(SLOT, *words, *way.phrase))

    def claim(who: Description, lead: Lead) -> Claim:
        ways = [related(s, way._replace(gap=gap), who, lead, other) for gap in (*alike, last)]
        return combined(any_of, ways)

    return claim


@rule("relative_place", "either? <relation> ,? or <relation> <standard>")
def one_way_or_another(
    s: Sentence, first: Relation, second: Relation, other: Description
) -> Complement:
    """Directly before or directly after Jon. A gap that is written once is of both."""
    if second.gap and not first.gap:
        raise Misfit

    def claim(who: Description, lead: Lead) -> Claim:
        if first.gap and not second.gap:
            s.ask("Is the gap the same in either direction?")
        ways = first, second._replace(gap=second.gap or first.gap)
        return combined(any_of, [to_one(s, way, other)(who, lead) for way in ways])

    return claim


@rule("relative_place", "until <relation> <standard>")
def not_until(s: Sentence, relation: Relation, other: Description) -> Complement:
    """Did not leave until after Jon, which says that she left after him."""

    def claim(who: Description, lead: Lead) -> Claim:
        if not lead.denied or relation.word != "after":
            raise Misfit
        return to_one(s, relation, other)(who, lead).denied()

    return claim


@rule("relative_place", "<relation> <standard> by <gap>")
def by_so_much(s: Sentence, relation: Relation, other: Description, gap: Gap) -> Complement:
    if relation.gap or relation.form != "than" or relation.denied:
        raise Misfit
    return to_one(s, relation._replace(gap=gap), other)


@rule("relative_place", "<relation> <standard> ,? but|though not directly|immediately")
def but_not_directly(s: Sentence, relation: Relation, other: Description) -> Complement:
    return by_so_much(s, relation, other, NEXT._replace(op=">"))


@rule("relative_place", "<relation> <standard> <among> ,? but not <among>")
def in_one_and_not_another(
    s: Sentence, relation: Relation, other: Description, one: Tokens, another: Tokens
) -> Complement:
    """Ahead of Jon in the swim, but not in the run."""

    def claim(who: Description, lead: Lead) -> Claim:
        first, second = (
            than_another_at(s, relation, other, at)(who, lead) for at in (one, another)
        )
        return joined("and", [first, second.denied()], lead.denied)

    return claim


@rule("relative_place", "<relation> he|she|it? AUX? <among>")
def than_in_another(s: Sentence, relation: Relation, another: Tokens) -> Complement:
    """Two places higher in the swim than in the run: one line, in two columns."""

    def claim(who: Description, lead: Lead) -> Claim:
        one = scaled(s, relation, lead, who)
        own = tuple(
            token for token in relation.tokens if singular(token.word) not in one.axis.topic
        )
        other = scaled(s, relation._replace(tokens=(*own, *another)), lead, who)
        if one.axis is other.axis or one.axis.scale.kind != other.axis.scale.kind:
            raise Misfit
        return Claim(one.across(who.line, other.axis))

    return claim


@rule("relative_place", "<relation> every|any|all the? other|others {WORD}? <among>?")
@rule("relative_place", "<relation> {everyone|everybody|anyone|anybody} else <among>?")
def than_every_other(
    s: Sentence, relation: Relation, noun: Token | None, among: Tokens | None
) -> Complement:
    if relation.gap or relation.form != "than":
        raise Misfit
    nouns = [noun] if noun and "WORD" in noun.symbols else []
    ties.noun(s, [] if s.book.is_a_heading(nouns) else nouns)

    def claim(who: Description, lead: Lead) -> Claim:
        along = scaled(s, relation._replace(tokens=(*relation.tokens, *(among or ()))), lead, who)
        return Claim(same(who.line, along.axis.nth(1, along.sign)))

    return claim
