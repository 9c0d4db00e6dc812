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
    counted,
    definite,
    joined,
    same,
)
from workbench.english.grammar.groups import groups_of
from workbench.english.measuring import scaled
from workbench.english.relations import NEXT, Gap, Relation
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, any_is, spell, without, word_tokens
from workbench.english.words import is_past, singular
from workbench.puzzle import Meaning
from workbench.puzzle.formula import COMPARISONS, Pos, all_of, any_of
from workbench.puzzle.units import UNITS

groups_of("standard")
rule("complement", "<relative_place>")(unchanged)
rule("standard", "!FIGURE <who>", "&FIGURE <owned>", "<figure>", "<measure>")(unchanged)
rule("standard", "that|those of <who>")(unchanged)


@rule("figure", "{FIGURE} {WORD}*")
def figure(s: Sentence, token: Token, nouns: Tokens) -> Description:
    return Description(SOMEONE, aspect=(*word_tokens(token.counts), *nouns), token=token)


@rule("standard", "what <who> {VERBAL}")
def what_another_did(s: Sentence, who: Description, verb: Token) -> Description:
    return who._replace(aspect=(verb,))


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
        meaning = _by_letters(s, relation, who, lead, other)
    elif other.is_a_figure and other.token:
        along = scaled(s, relation, lead, who, other)
        meaning = along.of_number(who.line, along.axis.number_of(other.token) or 0)
    else:
        along = scaled(s, relation, lead, who, other)
        meaning = along.of_lines(who.line, definite(other))
        if relation.word and not along.axis.is_row and not any_is(lead.tokens, "WORD"):
            _ask_of_the_subject(s, who)
    claim = Claim(meaning).granting(*other.given)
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


def _by_letters(
    s: Sentence, relation: Relation, who: Description, lead: Lead, other: Description
) -> Meaning:
    """ "One letter longer" compares the spelling of the values in the column that it names."""
    nouns = {singular(token.word) for token in (*lead.tokens, *who.aspect, *relation.tokens)}
    named = [c for c in range(len(s.grid.columns)) if nouns & s.book.axes[c].topic]
    if len(named) != 1 or relation.word not in comparatives.SENSES or not relation.gap:
        raise Misfit
    [c], sign, gap = named, comparatives.SENSES[relation.word][""][0], relation.gap
    lengths = list(enumerate(sum(map(str.isalpha, value)) for value in s.grid.columns[c].values))
    ways = [
        all_of(same(who.line, Pos(c, a)), same(definite(other), Pos(c, b)))
        for a, mine in lengths
        for b, its in lengths
        if COMPARISONS[gap.op]((mine - its) * sign, gap.number)
    ]
    if not ways:
        raise Misfit
    phrase = spell([*lead.tokens, *relation.phrase])
    s.ask(f'Does "{phrase}" count the letters of each {s.book.axes[c].name}?')
    return any_of(*ways)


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
        return joined(group.join, claims, lead.denied or relation.denied)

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


@rule("relative_place", "<relation> <standard> by <gap>")
def by_so_much(s: Sentence, relation: Relation, other: Description, gap: Gap) -> Complement:
    if relation.gap or relation.form != "than" or relation.denied:
        raise Misfit
    return to_one(s, relation._replace(gap=gap), other)


@rule("relative_place", "<relation> <standard> ,? but|though not directly|immediately")
def but_not_directly(s: Sentence, relation: Relation, other: Description) -> Complement:
    return by_so_much(s, relation, other, NEXT._replace(op=">"))
