"""Refuses a comparison whose words are about something else: "more friends", "an older car"."""

from collections.abc import Set

from workbench.english import comparatives as table
from workbench.english import wordlists as lists
from workbench.english.axes import Axis, cued
from workbench.english.chart import Misfit
from workbench.english.choosing.comparing import (
    AGEING,
    NEUTRAL,
    SEQUENCE,
    TALLIES,
    VERTICAL,
    Comparing,
    Fit,
)
from workbench.english.context import Context
from workbench.english.tokens import Token
from workbench.english.vocabulary import stem
from workbench.english.wordlists import words
from workbench.puzzle.units import UNITS

_SEEMING = words("act appear dress marry sound")
_TRAVELLING = words("arrive depart fly land leave sail travel")
_SIDE_EVENTS = frozenset(
    map(
        stem,
        words("""
    bear die divorce marry rebuild refit renovate repaint repair restore retire"""),
    )
)
_EVENTFUL = frozenset(
    map(
        stem,
        words("""
    adopt arrive build buy cast found go join launch open publish travel visit win"""),
    )
)
_LIGHT_VERBS = lists.PLACING | {"have", "get"}


def vet(c: Comparing, fit: Fit) -> None:
    axis = fit.axis
    _check_direction(c, fit)
    _check_quality(c, axis)
    if axis.column is not None and c.names(axis):
        return
    if axis.column is not None and _may_be_of_the_row(c, axis):
        raise Misfit(f'"{c.word}" may speak of the row; write "before" or "after"')
    _check_matter(c, axis)
    if axis.column is not None and c.word in SEQUENCE:
        _check_event(c, axis)
    doubted = _doubted(c, fit)
    if doubted and not any(_belongs(c, token, axis) for token in doubted):
        raise Misfit(f'"{doubted[-1].word}" is nothing that this puzzle measures; {c.cure(axis)}')


def is_other_event(verb: str, known: Set[str]) -> bool:
    pairs = (pair for events in table.EVENTS for pair in (events, events[::-1]))
    return any(verb in map(stem, a) and not known.isdisjoint(map(stem, b)) for a, b in pairs)


def is_a_side_event(context: Context, verb: Token, axis: Axis) -> bool:
    """Whether this is "married" or "repainted", where the remarks date something else."""
    entry = verb.entry
    if entry.stem not in _SIDE_EVENTS or context.has_adopted(verb):
        return False
    if entry.base == "bear" and any(name.startswith("birth") for name in axis.stems):
        return False
    told = axis.stems.union(context.usage[axis.column]) - {entry.stem}
    return not _EVENTFUL.isdisjoint(told)


def _other_matter(c: Comparing, word: Token, axis: Axis) -> Misfit:
    name = c.context.name(axis.column)
    return Misfit(f'"{word.word}" is not what {name} records; {c.cure(axis)}')


def _check_direction(c: Comparing, fit: Fit) -> None:
    """The setting may give the numbers a sense that only the author can declare."""
    axis, word, cure = fit.axis, c.word, f'declare "{c.word}" under `lower` or `higher`'
    if word in axis.declared:
        return
    from_one = min(axis.scale.numbers) == 1 and "rank" not in axis.kinds
    if word in VERTICAL and from_one and c.context.may_count_down:
        raise Misfit(f"the setting may count from the top; {cure}")
    by_name = word in NEUTRAL and word not in SEQUENCE and c.names(axis)
    if axis.scale.kind == "number" and fit.weak and not by_name and c.context.explains_a_scale:
        raise Misfit(f"the setting may turn the numbers round; {cure}")


def _check_quality(c: Comparing, axis: Axis) -> None:
    """Refuse "is more acidic", which may run either way on any scale."""
    if c.verbs or not c.compared or c.word not in ("more", "less"):
        return
    word = c.compared[0]
    noun = word.word.endswith("s") or word.entry.base in lists.NOUNS or c.axes.is_line(word)
    liked = word.word == "popular" and axis.stems & TALLIES
    if not (noun or liked or word.entry.stem in axis.stems):
        raise _other_matter(c, word, axis)


def _may_be_of_the_row(c: Comparing, axis: Axis) -> bool:
    """Whether this is a bare "above", where the row is itself a ranking."""
    vertical = c.word in VERTICAL and c.word not in axis.declared
    ranked = "rank" in cued(set(c.context.stems(None)))
    return vertical and ranked and not (c.amount or c.nouns or c.is_used(axis))


def _check_matter(c: Comparing, axis: Axis) -> None:
    """Refuse "dresses younger" for an age, and "saved more" for a price."""
    context, aged = c.context, c.word in AGEING and "age" in axis.kinds
    for verb in c.verbs:
        owns = verb.entry.base in ("have", "own") and verb is not c.verbs[-1]
        seeming = aged and (owns or verb.entry.base in _SEEMING)
        if seeming and not context.has_adopted(c.verbs[-1] if owns else verb):
            raise _other_matter(c, verb, axis)
    acts = (verb for verb in c.verbs if verb.finite or not verb.entry.known)
    for word in (*acts, *c.nouns):
        speed = "speed" in cued({word.entry.stem}) and "duration" in axis.kinds and word in c.nouns
        if speed or context.is_not_paying(word, axis.column):
            raise _other_matter(c, word, axis)


def _check_event(c: Comparing, axis: Axis) -> None:
    """Refuse "left before" where the column says when each arrived."""
    usage, row = c.context.usage, c.context.grid.row
    known = axis.stems.union(usage[axis.column])
    # Beside a clock, "leaves 2 flights after" says nothing of gates.
    timed = any("moment" in other.kinds for other in c.axes.all.values())
    moving = (verb for verb in c.verbs if verb.entry.base in _TRAVELLING)
    if timed and axis.kinds == {"position"} and (going := next(moving, None)):
        raise _other_matter(c, going, axis)
    for verb in c.verbs:
        entry = verb.entry
        if "age" not in axis.kinds and is_a_side_event(c.context, verb, axis):
            raise _other_matter(c, verb, axis)
        if not entry.verb or entry.stem in known or entry.base in _LIGHT_VERBS:
            continue
        # Beside a row, "rings before" may be about either, and says nothing of years.
        present = verb.word.endswith("s") and "year" in axis.kinds
        elsewhere = any(usage[other][entry.stem] for other in list(usage) if other is not None)
        if is_other_event(entry.stem, known) or (row and (present or elsewhere)):
            raise _other_matter(c, verb, axis)


def _doubted(c: Comparing, fit: Fit) -> list[Token]:
    """The words that say what is compared: the nouns or, after a bare "more", the verbs."""
    axis, word = fit.axis, c.word
    if c.nouns or c.unit or word not in table.VAGUE:
        return list(c.nouns)
    if "weigh" in c.stems:
        apt = axis.column is None or axis.kinds & {"weight", "count"}
        return [] if apt else list(c.verbs)
    if word in axis.declared or (word in ("above", "below") and "level" in axis.kinds):
        return []
    verbs = [verb for verb in c.verbs if verb.entry.base not in _LIGHT_VERBS]
    if not verbs and fit.weak and "age" in axis.kinds:
        raise Misfit(f'"{word}" does not say what is compared; write "older" or "younger"')
    return verbs


def _belongs(c: Comparing, token: Token, axis: Axis) -> bool:
    entry, context = token.entry, c.context
    kinds = cued({entry.stem})
    if axis.column is None:
        return c.axes.is_line(token)
    if entry.risky:
        return context.topics[axis.column].is_named_for(entry)
    if kinds & axis.kinds or token.word in UNITS or context.usage[axis.column][entry.stem]:
        return True
    if not axis.stems.isdisjoint(map(stem, table.COUNTED_IN.get(token.word, ()))):
        return True
    if entry.base in lists.PLACES and c.amount:
        return True
    if "rank" in kinds:  # "higher in the standings"
        ranks = any("rank" in other.kinds for other in c.axes.all.values())
        return "score" in axis.kinds and not ranks
    if c.amount and token in c.amount.nouns and not c.axes.named_by([token]):
        if axis.kinds in ({"age"}, {"rank"}) or ("size" in kinds and axis.unit):
            return False  # "2 houses older", "2 sizes heavier"
        if c.word not in table.VAGUE and context.ties_freely(None) and c.is_a_gap(axis):
            return True  # "5 words a minute faster"
    return _has_no_rival(c, token, axis)


def _has_no_rival(c: Comparing, token: Token, axis: Axis) -> bool:
    """Whether a strange word is dwelt on, and there is nothing else for it to measure."""
    context, kinds, vague = c.context, cued({token.entry.stem}), c.word in table.VAGUE
    if vague and ("age" in axis.kinds or (kinds and "count" not in axis.kinds)):
        return False
    others = [other for other in c.axes.all.values() if other is not axis]
    alone = not others or ("count" in axis.kinds and all(other.unit for other in others))
    # "less land" can be measured in acres, but "more friends" is a count of its own.
    measurable = not (token.word.endswith("s") or kinds or axis.kinds & {"money", "age"})
    measurable = measurable or ("count" in axis.kinds and context.tells_of(token))
    insisted = c.amount or context.counts[token.entry.stem] > 1
    insisted = insisted or (measurable and vague and context.ties_freely(None))
    return token.entry.stem in context.setting or bool(alone and insisted)
