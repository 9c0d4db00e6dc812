"""The axes that a comparing word can apply to."""

from collections.abc import Sequence

from workbench.english import comparatives as table
from workbench.english.axes import Amount, Axis, cued
from workbench.english.chart import Misfit
from workbench.english.choosing.comparing import (
    AGEING,
    IN_TIME,
    NEUTRAL,
    SEQUENCE,
    TALLIES,
    VERTICAL,
    Comparing,
    Fit,
)
from workbench.english.vocabulary import stem
from workbench.english.wordlists import words
from workbench.text import listed

_STANDINGS = frozenset(map(stem, words("order position slot spot")))
_RANKING = frozenset(map(stem, words("chart finish rank seed")))
_UNSURE = SEQUENCE | {"brighter", "dimmer"}
_RESTING = words("hide live park sit stand")
_LOWEST_WINS = frozenset(map(stem, words("fault golf golfer par penalty stroke")))
# A wider brim is a greater one, but a closer match is no lesser one.
_AS_THEY_SEEM = words("""
    broader deeper denser heavier lighter longer narrower shallower shorter steeper stronger taller
    weaker wider""")


def fits_among(c: Comparing, axes: Sequence[Axis]) -> list[Fit]:
    fits = [fit for axis in axes if (fit := _fit(c, axis))]
    return (_measured(c, fits, c.amount) or _by_difference(c, axes)) if c.amount else fits


def _fit(c: Comparing, axis: Axis) -> Fit | None:
    word, kinds = c.word, axis.kinds
    numbered = word in ("higher", "lower") and "number" in c.stems
    if word in axis.declared and not (numbered and "level" in kinds):
        return Fit(axis, axis.declared[word], False)
    if axis.column is None and "level" not in kinds:
        return _along_the_row(c, axis)
    if "age" in kinds and "bear" in c.stems and word in NEUTRAL and word in SEQUENCE:
        return Fit(axis, -NEUTRAL[word], True)  # "born before"
    if "age" in kinds and word in ("longer", "shorter") and any(v.word == "aged" for v in c.verbs):
        return Fit(axis, table.POLARITY[word], True)
    if "rank" in kinds and numbered and "number" not in axis.stems:
        return None  # the higher rank has the lower number
    if "position" in kinds and word in VERTICAL:
        return _among_positions(c, axis, numbered)
    if _may_run_backwards(c, axis):
        return None
    senses = table.SENSES.get(word, {})
    fits = {senses[kind] for kind in kinds if kind in senses}
    if len({sign for sign, _ in fits}) == 1:
        return Fit(axis, *min(fits))
    if axis.column is None or "rank" in kinds:
        return None
    if c.names(axis) and word in NEUTRAL:
        return Fit(axis, NEUTRAL[word], True)
    return Fit(axis, table.POLARITY[word], True) if _is_taught(c, axis) else None


def _may_run_backwards(c: Comparing, axis: Axis) -> bool:
    """Whether the word's usual direction cannot be trusted on this axis."""
    word, kinds = c.word, axis.kinds
    if word in ("better", "worse"):
        return "score" in kinds and not _LOWEST_WINS.isdisjoint(c.context.setting | axis.stems)
    if word in IN_TIME:  # whoever has served 5 years longer was hired 5 years before
        return kinds == {"duration"} and _is_long(axis)
    if word in ("ahead", "behind"):
        placed = not c.amount and any(verb.entry.base in _RESTING for verb in c.verbs)
        if placed and kinds & {"duration", "moment", "year"}:
            return True  # "parked behind" is no time
        return "count" in kinds and not _counts_a_lead(c, axis)
    if "rank" in kinds:  # a higher rank is a lower number, but a higher grade is not
        return "rank" not in cued(c.stems | axis.stems)
    if word in AGEING:
        return axis.scale.kind in ("time", "weekday") or (word != "newer" and _is_a_diary(c, axis))
    if word in ("richer", "wealthier", "poorer"):
        return c.context.is_price(axis.column)
    if word in ("farther", "further"):
        return min(axis.scale.numbers) < 0
    return "position" in kinds and stem("size") in c.stems  # A2 paper is larger than A3


def _is_long(axis: Axis) -> bool:
    """Whether a duration is of months or years, and so more likely past than to be waited out."""
    return bool(axis.unit and axis.unit.family == "calendar")


def _counts_a_lead(c: Comparing, axis: Axis) -> bool:
    """One goal is behind two, but carriage 1 is ahead of carriage 2, and a bib is neither."""
    told = c.amount or c.names(axis) or axis.stems & TALLIES or c.is_used(axis)
    return bool(told) and min(axis.scale.numbers) != 1


def _is_a_diary(c: Comparing, axis: Axis) -> bool:
    """Whether a column holds days or months with no year, and they are not of births."""
    days = {"date": 2 * 366, "month": 24}.get(axis.scale.kind, 0)
    told = axis.stems.union(c.context.usage[axis.column])
    born = any(word.startswith(("bear", "birth", "hatch")) for word in told)
    return 0 < max(axis.scale.numbers) <= days and not born


def _along_the_row(c: Comparing, row: Axis) -> Fit | None:
    """Only words of position run along the row, unless they say what it declares."""
    word = c.word
    if word in ("more", "less") and "weigh" in c.stems and "heavier" in row.declared:
        return Fit(row, row.declared["heavier"] * NEUTRAL[word], False)
    if word not in SEQUENCE:
        numbered = word in NEUTRAL and "number" in c.stems
        return Fit(row, NEUTRAL[word], False) if numbered else None
    if word in ("ahead", "behind") and c.axes.is_spatial:
        return None
    if word in ("earlier", "later", "sooner") and not c.axes.is_sequence:
        return None
    return Fit(row, *table.SENSES[word]["row"]) if c.axes.suits_row(c.verbs) else None


def _among_positions(c: Comparing, axis: Axis, numbered: bool) -> Fit | None:
    """A higher room has a higher number, but the song that charts higher has a lower one."""
    sign, standings = table.SENSES[c.word]["level"][0], axis.stems & _STANDINGS
    if "rank" in cued(set(axis.stems)):
        return None  # "rank number"
    if numbered or (c.names(axis) and not standings):
        return Fit(axis, sign, True)
    if "level" in cued(set(axis.stems)):
        return Fit(axis, sign, True)
    return Fit(axis, -sign, True) if standings and c.stems & _RANKING else None


def _is_taught(c: Comparing, axis: Axis) -> bool:
    """Whether some remark uses the word with the column's own name: "3 laps longer"."""
    word = c.word
    if word not in table.POLARITY or axis.kinds & {"age", "moment", "position"}:
        return False
    if word in ("brighter", "dimmer"):
        return False  # a brighter star has a lower magnitude
    naming = c.nouns if word in _AS_THEY_SEEM else c.nouns[len(c.compared) :]
    if any(noun.entry.stem in axis.stems for noun in naming):
        return True
    alike = [word, *(other for pair in table.OPPOSITES if word in pair for other in pair)]
    alike += IN_TIME if word in IN_TIME else ()
    return any(c.context.usage[axis.column][stem(other)] for other in alike)


def _measured(c: Comparing, fits: list[Fit], amount: Amount) -> list[Fit]:
    kept = [fit for fit in fits if c.axes.measure(fit.axis, amount)]
    if fits and not kept:
        names = listed(c.context.name(fit.axis.column) for fit in fits)
        unit = amount.unit.name if amount.unit else " ".join(n.word for n in amount.nouns)
        raise Misfit(f'"{unit or amount.number}" is no measure of {names}; use its own unit')
    return kept


def _by_difference(c: Comparing, axes: Sequence[Axis]) -> list[Fit]:
    """Reads "5 kg heavier" where the only axis is bare numbers, two of them 5 apart."""
    if c.word not in table.POLARITY or c.word in _UNSURE or len(c.axes.all) != 1:
        return []
    return [
        Fit(axis, table.POLARITY[c.word], True)
        for axis in axes
        if "count" in axis.kinds or (c.unit and not axis.kinds & {"age", "moment", "position"})
        if c.is_a_gap(axis) and not (c.word == "farther" and axis.kinds & {"height", "depth"})
    ]
