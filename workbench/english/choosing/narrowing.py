"""What tells between two axes that a comparing word both fits."""

from collections.abc import Callable, Sequence

from workbench.english.axes import cued
from workbench.english.choosing.comparing import IN_TIME, NEUTRAL, SEQUENCE, Comparing, Fit
from workbench.english.vocabulary import stem
from workbench.english.wordlists import words
from workbench.puzzle.units import UNITS

_STATIVE = words("sit stand live hang lie seat locate reside park dwell")


def narrowed(c: Comparing, fits: list[Fit]) -> list[Fit]:
    """Each test keeps those that pass it, unless none does."""
    for test in _tests(c, fits) if len(fits) > 1 else ():
        fits = list(filter(test, fits)) or fits
    return fits


def _tests(c: Comparing, fits: Sequence[Fit]) -> list[Callable[[Fit], object]]:
    """The weightiest first."""
    word, unit, kinds = c.word, c.unit, cued(c.stems)
    verbs = {token.entry.base for token in c.verbs if token.entry.verb}
    nouns = {noun.entry.stem for noun in c.nouns if word not in SEQUENCE or c.amount}
    best_named = max(len(fit.axis.stems & nouns) for fit in fits)
    timed = word in SEQUENCE and any("moment" in fit.axis.kinds for fit in fits)
    counted = any(noun.word.endswith("s") and noun.word not in UNITS for noun in c.nouns)
    dated = word in IN_TIME and any(fit.axis.kinds == {"year"} for fit in fits)
    ranking = "rank" in kinds
    return [
        # "2 years after" is a date, though the comets also have periods of so many years.
        lambda f: not (dated and "duration" in f.axis.kinds and unit in (None, f.axis.unit)),
        lambda f: len(f.axis.stems & nouns) == best_named,
        # "the earliest flight" is not the one with the lowest flight number.
        lambda f: not (timed and f.weak) or "position" in f.axis.kinds or c.is_used(f.axis),
        lambda f: f.axis.column is not None and c.names(f.axis),
        # The 37th Squadron does not deploy 37th.
        lambda f: not timed or ranking or "rank" not in f.axis.kinds - cued(set(f.axis.stems)),
        lambda f: word in f.axis.declared,
        lambda f: f.axis.column is None and (verbs & _STATIVE or "number" in c.stems),
        lambda f: unit and (f.axis.unit or "count" not in f.axis.kinds),
        lambda f: word not in SEQUENCE and f.axis.kinds & kinds,
        lambda f: c.is_used(f.axis),
        lambda f: counted and "count" in f.axis.kinds,
        lambda f: counted and c.amount and not unit and not f.axis.unit,
        lambda f: word not in NEUTRAL and c.context.usage[f.axis.column][stem(word)],
        lambda f: not f.weak,
        lambda f: verbs or "year" not in f.axis.kinds or word not in ("before", "after"),
    ]
