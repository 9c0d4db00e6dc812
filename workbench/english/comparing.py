"""Accounting for the words that compare lines: which axis they run along, and which way."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.english import comparatives
from workbench.english.assumptions import MARGIN, Counted, Measure, OneOff
from workbench.english.axes import Axis, kinds_of
from workbench.english.chart import Misfit
from workbench.english.claims import Description
from workbench.english.guess import costs
from workbench.english.sentence import Sentence
from workbench.english.tokens import Token, spell
from workbench.english.words import singular, words
from workbench.puzzle.figures import Number
from workbench.puzzle.units import Unit

_BY_AMOUNT = words("more less fewer greater over under")
_BY_ORDER = words("before after earlier later")
_ALONG_A_ROW = words("before after left right")


class Gap(NamedTuple):
    """How far apart two lines are: "at least two years", "directly"."""

    op: str
    number: Number
    unit: Unit | None = None
    noun: tuple[str, ...] = ()  # what it counts, if that is no unit of measure
    in_places: bool = False  # it counts places in the order, whatever the numbers


class Wording(NamedTuple):
    """A comparison, as it is written."""

    word: str  # the comparative; empty for "next to" and the like
    tokens: tuple[Token, ...]  # the other words, which have to be accounted for
    phrase: tuple[Token, ...]  # all the words, with SLOT for the gap
    verb: bool = True
    gap: Gap | None = None
    flip: int = 1  # -1 if the phrase means the opposite of its comparative: "less expensive"
    key: str = ""  # where a guess would be declared, if not under `less` or `more`
    lines: tuple[Description, ...] = ()  # those that it compares
    within: str = ""  # the kind of scale, where the words tell it: "later in the week"
    of_row: bool = False  # it speaks of a row, though a numbered column might stand in for one
    ranks: bool = False  # "first" is of the row, where nothing says otherwise


class Scaled(NamedTuple):
    axis: Axis
    sign: int  # 1 if the phrase means a higher number
    gap: Gap | None = None  # in the axis's own numbers, or in places
    unit: str | None = None  # what `num` must count in


class _Candidate(NamedTuple):
    scaled: Scaled
    measure: Measure | None  # what remains to be assumed
    counted: Counted | OneOff | None


def scaled(s: Sentence, wording: Wording) -> Scaled:
    """The axis that the words are declared for or, failing that, the likeliest."""
    axes = s.book.axes.values()
    if wording.of_row and s.grid.row and not any("WORD" in t.symbols for t in wording.tokens):
        axes = {"row": s.book.axes["row"]}.values()
    fitting = [found for axis in axes if (found := _on(s, axis, wording))]
    candidates = [found for found in fitting if not found.measure] or _likeliest(
        s, wording, fitting
    )
    if wording.ranks and len(candidates) > 1 and not candidates[-1].measure:
        candidates = [c for c in candidates if c.scaled.axis.table == "row"] or candidates
    if not candidates:
        raise Misfit(f'"{spell(wording.phrase).replace("{} ", "")}" compares nothing in the grid')
    chosen, measure, counted = s.choose(candidates)
    for assumption in filter(None, (measure, counted)):
        s.assume(assumption)
    if isinstance(chosen.axis.table, int):
        s.compare_on(chosen.axis.table)
    return chosen


def _on(s: Sentence, axis: Axis, wording: Wording) -> _Candidate | None:
    book, word = s.book, wording.word
    declared = book.senses.get((axis.table, "compares", (word,)), 0)
    if axis.scale.kind == "place" and not declared and not book.orders(axis, wording.tokens):
        return None
    if wording.within and axis.scale.kind not in wording.within.split():
        return None
    if wording.of_row and book.grid.row and axis.table != "row":
        if not any(singular(token.word) in axis.topic for token in wording.tokens):
            return None
    figures = [who.token for who in wording.lines[1:] if who.token and who.token.figure]
    if any(number_on(axis, token) is None for token in figures):
        return None
    sized = _sized(s, axis, wording)
    if sized is None:
        return None
    gap, unit, counted = sized
    sign = declared or _plain_sense(axis, wording)
    by_gap = bool(wording.gap and not counted and (wording.gap.unit or wording.gap.noun))
    if (
        by_gap and wording.gap and wording.gap.unit
    ):  # "has $5 more" and "20 ft from" may be other things
        by_gap = bool(word) and not any("HAVE" in token.symbols for token in wording.tokens)
    by_figure = any(getattr(at, "column", None) == axis.table for t in figures for at in t.lines)
    by_figure = by_figure or any(t.figure and (t.figure.unit or not t.lines) for t in figures)
    vague = word in comparatives.VAGUE or not (word or axis.table == "row")
    implied = bool(declared) or not vague or by_gap or by_figure
    need = Measure(
        0, axis, wording.tokens, wording.verb, word, bool(sign), implied, 0, wording.phrase
    )
    keys = need.keys(book)
    if keys and (key := next((key for key in keys if key in book.senses), None)):
        sign, keys = book.senses[key] if key[1] == "compares" else sign, []
    if not keys:
        return _Candidate(Scaled(axis, sign * wording.flip, gap, unit), None, counted)
    need.sign = (sign or costs.likely_sign(s.evidence, axis, word)) * wording.flip
    need.key = wording.key
    return _Candidate(Scaled(axis, need.sign, gap, unit), need, counted)


def _plain_sense(axis: Axis, wording: Wording) -> int:
    """The sense that a word has on an axis whatever the story, or 0."""
    word, kind = wording.word, axis.scale.kind
    if axis.table == "row":
        numbered = word in ("higher", "lower") and any(
            t.word[:6] == "number" for t in wording.tokens
        )
        sure = word in _ALONG_A_ROW or not word or numbered
    elif not word:
        sure = not wording.of_row and kind != "place"
    elif word in _BY_ORDER:
        sure = axis.in_time or (kind == "ordinal" and "rank" in axis.kinds)
    elif kind not in ("number", "ordinal"):
        sure = False
    elif word in ("higher", "lower", "above", "below"):
        ranks = kind == "ordinal" or min(axis.numbers) == 1 or "rank" in kinds_of(axis.topic)
        numbered = any(token.word == "number" for token in wording.tokens)
        nouns = all(
            t.symbols.isdisjoint(("VERBAL",)) or singular(t.word) in axis.topic
            for t in wording.tokens
        )
        sure = nouns and (numbered or not ranks) and word in ("higher", "lower")
        sure = sure or (
            word in ("above", "below") and nouns and not ranks and _of_a_figure(wording)
        )
    else:
        sure = word in _BY_AMOUNT and (word not in ("over", "under") or _of_a_figure(wording))
        sure = sure or word in comparatives.MEASURED_BY.get(axis.name, ())
    return (comparatives.SENSES[word][""][0] if word else 1) if sure else 0


def _of_a_figure(wording: Wording) -> bool:
    return any(who.token and who.token.figure for who in wording.lines[1:])


def number_on(axis: Axis, token: Token) -> Number | None:
    """Where a figure stands on an axis."""
    for line in token.lines:
        if getattr(line, "column", None) == axis.table:
            return axis.numbers[getattr(line, "value", 0)]
    return axis.number_of(token.figure) if token.figure and axis.table != "row" else None


def _sized(
    s: Sentence, axis: Axis, wording: Wording
) -> tuple[Gap | None, str | None, Counted | OneOff | None] | None:
    """The gap in the axis's numbers, their unit, and what that assumes. None if it cannot be."""
    gap = wording.gap
    if gap is None or gap.in_places:
        return gap, None, None
    if gap.unit and axis.unit:
        if axis.scale.kind == "time" and gap.unit.name == "second":  # 1:42 is a race's time
            return gap, None, OneOff(costs.ONE_OFF, f"Is each {axis.name} in minutes and seconds?")
        size = axis.size_of(gap.number, gap.unit)
        return size and (gap._replace(number=size[0]), size[1], None)
    noun = (gap.unit.name,) if gap.unit else gap.noun
    if gap.unit and "year" in axis.kinds and gap.unit.family == "calendar":
        gap, noun = gap._replace(number=gap.number * gap.unit.size // 12), ("year",)
    in_places, senses = gap._replace(in_places=True), s.book.senses
    if (axis.table, "step", noun) in senses:
        return in_places, None, None
    numeric = axis.scale.kind in ("number", "ordinal")
    if (axis.table, "unit", noun) in senses or (numeric and not noun):
        return gap, None, None
    plainly = (
        axis.step == 1 or wording.word in _BY_AMOUNT or gap.unit or noun[-1:] == (axis.counts,)
    )
    if numeric and plainly and (axis.topic | axis.idle).issuperset(noun):
        return gap, None, None
    if gap.unit and (axis.table == "row" or not numeric):
        return None
    if numeric and (plainly or costs.is_a_difference(axis, gap.number)):
        return gap, None, Counted(costs.UNIT, axis, noun, False)
    return in_places, None, Counted(costs.UNIT, axis, noun or ("place",), True)


def _likeliest(s: Sentence, wording: Wording, fitting: Sequence[_Candidate]) -> list[_Candidate]:
    priced = []
    for candidate in fitting:
        assert candidate.measure
        gap = candidate.scaled.gap
        size = gap.number if gap and gap.op == "==" and not gap.in_places else None
        doubt = costs.doubt_of_axis(
            s.evidence,
            candidate.measure,
            None if candidate.scaled.unit else size,
            wording.gap.unit if wording.gap else None,
            wording.gap.noun if wording.gap else (),
            [who.line for who in wording.lines],
            wording.of_row,
            _of_a_figure(wording) or bool(wording.gap),
        )
        if doubt is not None:
            priced.append((doubt, candidate))
    least = min((doubt for doubt, _ in priced), default=0)
    likeliest = [candidate for doubt, candidate in priced if doubt < least + MARGIN]
    if not s.grid.row and likeliest and likeliest[0].scaled.axis.table == 0:
        likeliest = likeliest[:1]  # magazines list first the column that they compare
    for _, measure, counted in likeliest:
        assert measure
        measure.cost = costs.of_measure(s.evidence, measure, least) - (
            counted.cost if counted else 0
        )
    return likeliest
