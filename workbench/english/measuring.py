"""Accounting for the words that compare lines: which axis they run along, and which way."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.english import comparatives
from workbench.english.assumptions import MARGIN, Counted, Measure, OneOff
from workbench.english.axes import Axis, kinds_of
from workbench.english.chart import Misfit
from workbench.english.claims import Description, Lead
from workbench.english.guess import costs
from workbench.english.relations import Gap, Relation, Scaled
from workbench.english.sentence import Sentence
from workbench.english.tokens import SLOT, Token, any_is, spell, without, word_tokens
from workbench.english.words import singular, words
from workbench.puzzle.units import UNITS

_BY_AMOUNT = words("more less fewer greater")
_BY_ORDER = words("before after earlier later")
_ALONG_A_ROW = words("before after left right")


class _Candidate(NamedTuple):
    scaled: Scaled
    measure: Measure | None  # what remains to be assumed
    counted: Counted | OneOff | None


def scaled(s: Sentence, relation: Relation, lead: Lead, *lines: Description) -> Scaled:
    """The relation on the axis that its words are declared for or, failing that, the likeliest.

    `lines` are the subject, and then what it is compared with.
    """
    relation = _in_full(relation, lead, lines)
    verb = lead.verb and not (lines and lines[0].aspect)
    figures = [who.token for who in lines if who.is_a_figure and who.token]
    fitting = [
        found for axis in _axes(s, relation) if (found := _on(s, axis, relation, verb, figures))
    ]
    candidates = [found for found in fitting if not found.measure]
    nouns = {singular(token.word) for token in relation.tokens}
    named = any(nouns & c.scaled.axis.topic for c in candidates if not c.scaled.axis.is_row)
    if relation.form == "rank" and not named:  # "first" is of the row, where nothing says otherwise
        candidates = [c for c in candidates if c.scaled.axis.is_row] or candidates
    if len(candidates) > 1:  # a line that is named by its height is not compared by it
        named_by = {getattr(who.line, "column", None) for who in lines}
        others = [c for c in candidates if c.scaled.axis.table not in named_by]
        if len(others) == 1:
            s.ask(f'Is "{relation.word}" about the {others[0].scaled.axis.name}?')
            candidates = others
    candidates = candidates or _likeliest(s, relation, lines, fitting)
    if not candidates:
        raise Misfit(f'"{spell(without(relation.phrase, "SLOT"))}" compares nothing in the grid')
    chosen, measure, counted = s.choose(candidates)
    for assumption in filter(None, (measure, counted)):
        s.assume(assumption)
    if isinstance(chosen.axis.table, int):
        s.compare_on(chosen.axis.table)
    return chosen


def _in_full(relation: Relation, lead: Lead, lines: Sequence[Description]) -> Relation:
    """With the verb before it, and the nouns of "Ida's age … than Jon's age"."""
    aspects = tuple({token.word: token for who in lines for token in who.aspect}.values())
    spoken = without(lead.tokens, "NOT", "DO")
    if lines and lines[0].aspect:
        if any_is(lead.tokens[:1], "VERBAL"):
            raise Misfit
        spoken = (*word_tokens("has a"), *aspects, *without(spoken, "BE"))
        return relation._replace(
            phrase=(*spoken, *relation.phrase), tokens=(*spoken, *relation.tokens)
        )
    if lead.head or not (spoken or any_is(relation.phrase[:1], "OUTDO")):
        spoken = (*word_tokens("is"), *spoken)
    elif lead.denied and any_is(spoken[:1], "PLAIN"):
        spoken = (*word_tokens("does"), *spoken)
    return relation._replace(
        phrase=(*spoken, *relation.phrase),
        tokens=(*lead.tokens, SLOT, *relation.tokens, *aspects),
        key="once" if aspects else relation.key,
    )


def _axes(s: Sentence, relation: Relation) -> list[Axis]:
    axes = [*s.book.axes.values()]
    if relation.kinds:
        return [axis for axis in axes if axis.scale.kind in relation.kinds and not axis.is_row]
    nouns = {singular(token.word) for token in relation.tokens}
    if relation.of_row and s.grid.row:
        axes = [axis for axis in axes if axis.is_row or nouns & axis.topic]
    return [axis for axis in axes if axis.ordered or nouns & axis.topic]


def _on(
    s: Sentence, axis: Axis, relation: Relation, verb: bool, figures: Sequence[Token]
) -> _Candidate | None:
    sized = _sized(s, axis, relation)
    if sized is None or any(axis.number_of(token) is None for token in figures):
        return None
    book, word, (gap, unit, counted) = s.book, relation.word, sized
    declared = book.senses.get((axis.table, "compares", (word,)), 0)
    sign = declared or _plain_sense(axis, relation, bool(figures))
    vague = word in comparatives.VAGUE or not (word or axis.is_row)
    vague = vague or (
        word == "after" and not (axis.is_row or gap or figures or relation.form == "rank")
    )
    implied = bool(declared) or not vague or (not counted and _is_given(axis, relation, figures))
    need = Measure(0, axis, relation, verb, sure=bool(sign), implied=implied)
    keys = need.keys(book)
    if key := next((key for key in keys if key in book.senses), None):
        sign = book.senses[key] if key[1] == "compares" else sign
    if key or not keys:
        return _Candidate(Scaled(relation, axis, sign * relation.flip, gap, unit), None, counted)
    need.sign = (sign or costs.likely_sign(s.evidence, axis, relation)) * relation.flip
    return _Candidate(Scaled(relation, axis, need.sign, gap, unit), need, counted)


def _is_given(axis: Axis, relation: Relation, figures: Sequence[Token]) -> bool:
    """Whether a figure or a gap says which axis a vague word such as "more" is on."""
    for token in figures:
        own = any(getattr(line, "column", None) == axis.table for line in token.lines)
        if relation.form != "sum" and (own or not token.lines):
            return True
    gap = relation.gap
    if gap and gap.unit:  # "has $5 more" and "20 ft from" may be about other things
        return bool(relation.word) and not any_is(relation.tokens, "HAVE")
    return bool(gap and gap.noun)


def _plain_sense(axis: Axis, relation: Relation, of_a_figure: bool) -> int:
    """The sense that a word has on an axis whatever the story, or 0."""
    word, kind = relation.word, axis.scale.kind
    numbered = any(token.word in ("number", "numbered") for token in relation.tokens)
    if axis.is_row:
        sure = not word or word in _ALONG_A_ROW or (numbered and word in ("higher", "lower"))
    elif not word:
        sure = not relation.of_row and kind != "place"
    elif word in _BY_ORDER:
        sure = axis.in_time or (kind == "ordinal" and "rank" in axis.kinds)
    elif kind not in ("number", "ordinal"):
        sure = False
    elif word in ("higher", "lower") or (word in ("above", "below") and of_a_figure):
        # A higher rank has a lower number, and any verb may be one of ranking.
        ranks = kind == "ordinal" or min(axis.numbers) == 1 or "rank" in kinds_of(axis.topic)
        verbs = (t for t in relation.tokens if singular(t.word) not in axis.topic)
        sure = (numbered or not ranks) and not any_is(tuple(verbs), "VERBAL")
    elif word in ("over", "under"):
        sure = of_a_figure
    else:
        sure = word in _BY_AMOUNT or word in comparatives.MEASURED_BY.get(axis.name, ())
    return (comparatives.SENSES[word][""][0] if word else 1) if sure else 0


def _sized(
    s: Sentence, axis: Axis, relation: Relation
) -> tuple[Gap | None, str | None, Counted | OneOff | None] | None:
    """The gap in the axis's numbers, their unit, and what that assumes. None if it cannot be."""
    gap = relation.gap
    if gap is None or gap.in_places:
        return gap, None, None
    if gap.unit and axis.unit:
        if axis.scale.kind == "time" and gap.unit == UNITS["second"]:  # 1:42 is a race's time
            return gap, None, OneOff(costs.ONE_OFF, f"Is each {axis.name} in minutes and seconds?")
        size = axis.size_of(gap.number, gap.unit)
        return size and (gap._replace(number=size[0]), size[1], None)
    noun = (gap.unit.name,) if gap.unit else gap.noun
    if gap.unit and "year" in axis.kinds and gap.unit.family == "calendar":
        gap, noun = gap._replace(number=gap.number * gap.unit.size // 12), ("year",)
    in_places, numeric = gap._replace(in_places=True), axis.scale.kind in ("number", "ordinal")
    if (axis.table, "step", noun) in s.book.senses:
        return in_places, None, None
    if (axis.table, "unit", noun) in s.book.senses or (numeric and not noun):
        return gap, None, None
    # "Two floors above" may count numbers or places, unless those come to the same.
    plainly = axis.step == 1 or relation.word in _BY_AMOUNT or gap.unit or axis.counts in noun
    if numeric and plainly and (axis.topic | axis.idle).issuperset(noun):
        return gap, None, None
    if gap.unit and (axis.is_row or not numeric):
        return None
    if numeric and (plainly or axis.has_gap(gap.number)):
        return gap, None, Counted(costs.UNIT, axis, noun, in_places=False)
    return in_places, None, Counted(costs.UNIT, axis, noun or ("place",), in_places=True)


def _likeliest(
    s: Sentence, relation: Relation, lines: Sequence[Description], fitting: Sequence[_Candidate]
) -> list[_Candidate]:
    doubts = [
        (doubt, candidate)
        for candidate in fitting
        if (doubt := costs.doubt_of_axis(s.evidence, candidate.scaled, lines)) is not None
    ]
    least = min((doubt for doubt, _ in doubts), default=0)
    likeliest = [candidate for doubt, candidate in doubts if doubt < least + MARGIN]
    if not s.grid.row and likeliest and likeliest[0].scaled.axis.table == 0:
        likeliest = likeliest[:1]  # magazines list first the column that they compare
    for _, measure, counted in likeliest:
        assert measure
        measure.cost = costs.of_measure(s.evidence, measure, least)
        measure.cost -= counted.cost if counted else 0  # it is counted in the doubt
    return likeliest
