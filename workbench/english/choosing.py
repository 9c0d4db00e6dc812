"""Which axis a comparing word is about, and which way it points there."""

from collections.abc import Callable, Sequence, Set
from typing import NamedTuple

from workbench.english import comparatives as table
from workbench.english import wordlists as lists
from workbench.english.axes import Amount, Axes, Axis, cued
from workbench.english.chart import Misfit
from workbench.english.tokens import Token, Tokens
from workbench.english.vocabulary import HAVE, stem
from workbench.english.wordlists import words
from workbench.puzzle.units import UNITS
from workbench.text import listed

SEQUENCE = words("before after earlier later sooner ahead behind")
_IN_TIME = SEQUENCE - {"ahead", "behind"}
_STATIVE = words("sit stand live hang lie seat locate reside park dwell")
# A column that the remark names is compared by any of these.
_NEUTRAL = dict.fromkeys(["more", "greater", "higher", "larger", "bigger", "later", "after"], 1)
_NEUTRAL |= dict.fromkeys(["less", "fewer", "lower", "smaller", "earlier", "before"], -1)
_AGEING = words("older elder younger newer")
_SEEMING = words("act appear dress marry sound")
_LOWEST_WINS = frozenset(map(stem, words("fault golf golfer par penalty stroke")))
_TRAVELLING = words("arrive depart fly land leave sail travel")
_LIGHT_VERBS = lists.PLACING | {"have", "get"}


class Fit(NamedTuple):
    axis: Axis
    sign: int  # 1 if the word means a higher number
    weak: bool


def choose(
    axes: Axes,
    word: str,
    verbs: Tokens,
    nouns: Tokens = (),
    amount: Amount | None = None,
    among: Callable[[Axis], bool] | None = None,
) -> Fit:
    """The one axis that a word compares, given the open words before and after it."""
    return _Choice(axes, word, verbs, nouns, amount).made(list(filter(among, axes.all.values())))


class _Choice:
    def __init__(
        self, axes: Axes, word: str, verbs: Tokens, nouns: Tokens, amount: Amount | None
    ) -> None:
        self.axes, self.context = axes, axes.context
        self.word, self.verbs, self.amount = word, verbs, amount
        self.nouns = (*nouns, *(amount.nouns if amount else ()))
        self.stems = {token.entry.stem for token in (*verbs, *self.nouns)}

    def made(self, candidates: Sequence[Axis]) -> Fit:
        fits = [fit for axis in candidates if (fit := self.fit(axis))]
        if self.amount:
            fits = self.measured(fits, self.amount) or self.by_difference(candidates, self.amount)
        for test in self.tests(fits) if len(fits) > 1 else ():
            fits = list(filter(test, fits)) or fits
        if not fits:
            raise Misfit(
                f'"{self.word}" compares nothing in this puzzle; declare it under `lower` or '
                "`higher` of the row or of a column"
            )
        if len(fits) > 1:
            names = [self.context.name(fit.axis.column) for fit in fits]
            raise Misfit(
                f'"{self.word}" could compare {listed(names, "or")}; {self.cure(fits[0].axis)}'
            )
        self.vet(fits[0])
        return fits[0]

    def cure(self, axis: Axis) -> str:
        name = self.context.noun(axis.column)
        return f'name what is compared, as in "has a higher {name} than"'

    def fit(self, axis: Axis) -> Fit | None:
        word, stems = self.word, self.stems
        numbered = word in ("higher", "lower") and "number" in stems
        if word in axis.declared and not (numbered and "level" in axis.kinds):
            return Fit(axis, axis.declared[word], False)
        if axis.column is None and "level" not in axis.kinds:
            return self.fit_row(axis)
        senses = table.SENSES.get(word, {})
        if "age" in axis.kinds and "bear" in stems and word in _NEUTRAL and word in SEQUENCE:
            return Fit(axis, -_NEUTRAL[word], True)  # "born before"
        ranking = word in SEQUENCE or word in ("better", "worse")
        if "rank" in axis.kinds and not ranking and "rank" not in cued(stems | axis.stems):
            return None  # a higher rank is a lower number, but a higher grade is not
        if "rank" in axis.kinds and numbered and "number" not in axis.stems:
            return None  # the higher rank has the lower number
        lowest_wins = not _LOWEST_WINS.isdisjoint(self.context.setting | axis.stems)
        if word in ("better", "worse") and "score" in axis.kinds and lowest_wins:
            return None
        if word in ("ahead", "behind") and "count" in axis.kinds and min(axis.scale.numbers) == 1:
            return None  # carriage 1 is ahead of carriage 2, but 1 goal is behind 2
        if word in _AGEING and axis.scale.kind in ("time", "weekday"):
            return None
        if word in _AGEING - {"newer"} and self.is_a_diary(axis):
            return None
        if word in ("richer", "wealthier", "poorer") and self.context.is_price(axis.column):
            return None
        fits = {senses[kind] for kind in axis.kinds if kind in senses}
        if len({sign for sign, _ in fits}) == 1:
            return Fit(axis, *min(fits))
        if axis.column is None or "rank" in axis.kinds:
            return None
        if axis.stems & stems and word in _NEUTRAL:
            return Fit(axis, _NEUTRAL[word], True)
        return Fit(axis, table.POLARITY[word], True) if self.is_taught(axis) else None

    def is_a_diary(self, axis: Axis) -> bool:
        """Whether a column holds days or months with no year, and they are not of births."""
        days = {"date": 2 * 366, "month": 24}.get(axis.scale.kind, 0)
        told = axis.stems.union(self.context.usage[axis.column])
        born = any(word.startswith(("bear", "birth", "hatch")) for word in told)
        return 0 < max(axis.scale.numbers) <= days and not born

    def fit_row(self, row: Axis) -> Fit | None:
        """Only words of position run along the row, unless they say what it declares."""
        word = self.word
        if word in ("more", "less") and "weigh" in self.stems and "heavier" in row.declared:
            return Fit(row, row.declared["heavier"] * _NEUTRAL[word], False)
        if word not in SEQUENCE:
            numbered = word in _NEUTRAL and "number" in self.stems
            return Fit(row, _NEUTRAL[word], False) if numbered else None
        if word in ("ahead", "behind") and self.axes.is_spatial:
            return None
        if word in ("earlier", "later", "sooner") and not self.axes.is_sequence:
            return None
        return Fit(row, *table.SENSES[word]["row"]) if self.axes.suits_row(self.verbs) else None

    def is_taught(self, axis: Axis) -> bool:
        """Whether some remark uses the word with the column's own measure: "3 laps longer"."""
        word = self.word
        if word not in table.POLARITY or axis.kinds & {"age", "moment"}:
            return False
        if self.amount and any(noun.entry.stem in axis.stems for noun in self.amount.nouns):
            return True
        alike = [word, *(other for pair in table.OPPOSITES if word in pair for other in pair)]
        alike += _IN_TIME if word in _IN_TIME else ()
        return any(self.context.usage[axis.column][stem(other)] for other in alike)

    def measured(self, fits: list[Fit], amount: Amount) -> list[Fit]:
        kept = [fit for fit in fits if self.axes.measure(fit.axis, amount)]
        if fits and not kept:
            names = listed(self.context.name(fit.axis.column) for fit in fits)
            unit = amount.unit.name if amount.unit else " ".join(n.word for n in amount.nouns)
            raise Misfit(f'"{unit or amount.number}" is no measure of {names}; use its own unit')
        return kept

    def by_difference(self, candidates: Sequence[Axis], amount: Amount) -> list[Fit]:
        """Reads "5 kg heavier" where the only axis is bare numbers, two of them 5 apart."""
        if self.word not in table.POLARITY or len(self.axes.all) != 1:
            return []
        return [
            Fit(axis, table.POLARITY[self.word], True)
            for axis in candidates
            if "count" in axis.kinds or (amount.unit and "moment" not in axis.kinds)
            if self.is_a_gap(axis, amount)
        ]

    def is_a_gap(self, axis: Axis, amount: Amount) -> bool:
        """Whether two values of an axis are this far apart."""
        step, numbers = self.axes.measure(axis, amount), axis.scale.numbers
        return step is not None and any(number + step[0] in numbers for number in numbers)

    def is_used(self, axis: Axis) -> bool:
        """Whether the remarks use one of these words with the axis, its own name apart."""
        usage = self.context.usage[axis.column]
        return any(usage[stem] for stem in self.stems - axis.stems - {HAVE})

    def tests(self, fits: Sequence[Fit]) -> list[Callable[[Fit], object]]:
        """What tells between two axes that both fit, the weightiest first."""
        word, stems, kinds = self.word, self.stems, cued(self.stems)
        verbs = {token.entry.base for token in self.verbs if token.entry.verb}
        nouns = {noun.entry.stem for noun in self.nouns if word not in SEQUENCE or self.amount}
        best_named = max(len(fit.axis.stems & nouns) for fit in fits)
        timed = word in SEQUENCE and any("moment" in fit.axis.kinds for fit in fits)
        unit = self.amount.unit if self.amount else None
        counted = any(noun.word.endswith("s") and noun.word not in UNITS for noun in self.nouns)
        dated = word in _IN_TIME and any(fit.axis.kinds == {"year"} for fit in fits)
        return [
            # "2 years after" is a date, though the comets also have periods of so many years.
            lambda fit: not (dated and "duration" in fit.axis.kinds and fit.axis.unit == unit),
            lambda fit: len(fit.axis.stems & nouns) == best_named,
            # "the earliest flight" is not the one with the lowest flight number.
            lambda f: not (timed and f.weak) or "position" in f.axis.kinds or self.is_used(f.axis),
            lambda fit: fit.axis.column is not None and fit.axis.stems & stems,
            lambda fit: word in fit.axis.declared,
            lambda fit: fit.axis.column is None and (verbs & _STATIVE or "number" in stems),
            lambda fit: unit and (fit.axis.unit or "count" not in fit.axis.kinds),
            lambda fit: word not in SEQUENCE and fit.axis.kinds & kinds,
            lambda fit: self.is_used(fit.axis),
            lambda fit: counted and "count" in fit.axis.kinds,
            lambda fit: counted and self.amount and not unit and not fit.axis.unit,
            lambda fit: word not in _NEUTRAL and self.context.usage[fit.axis.column][stem(word)],
            lambda fit: not fit.weak,
            lambda f: verbs or "year" not in f.axis.kinds or word not in ("before", "after"),
        ]

    def vet(self, fit: Fit) -> None:
        """Refuse where the words are about something else: "more friends", "an older car"."""
        axis, word = fit.axis, self.word
        vertical = word in ("above", "below", "higher", "lower") and word not in axis.declared
        if (
            vertical
            and min(axis.scale.numbers) == 1
            and "rank" not in axis.kinds
            and self.context.may_count_down
        ):
            raise Misfit(
                f'the setting may count from the top; declare "{word}" under `lower` or `higher`'
            )
        if axis.column is not None and axis.stems & self.stems:
            return
        ranked = "rank" in cued(set(self.context.stems(None))) and axis.column is not None
        if vertical and ranked and not (self.amount or self.nouns or self.is_used(axis)):
            raise Misfit(f'"{word}" may speak of the row; write "before" or "after"')
        aged = word in _AGEING and "age" in axis.kinds
        for verb in self.verbs:
            owns = verb.entry.base in ("have", "own") and verb is not self.verbs[-1]
            unsaid = not self.context.has_adopted(self.verbs[-1] if owns else verb)
            seeming = aged and unsaid and (owns or verb.entry.base in _SEEMING)
            acts = verb.finite or not verb.entry.known
            if seeming or (acts and self.context.is_not_paying(verb, axis.column)):
                raise self.other_matter(verb, axis)
        for noun in self.nouns:
            if self.context.is_not_paying(noun, axis.column):
                raise self.other_matter(noun, axis)
        if axis.column is not None and word in SEQUENCE:
            self.vet_event(axis)
        doubted = list(self.nouns)
        bare = not doubted and not (self.amount and self.amount.unit)
        plain = word in axis.declared or (word in ("above", "below") and "level" in axis.kinds)
        if bare and word in table.VAGUE and not plain and "weigh" not in self.stems:
            doubted = [verb for verb in self.verbs if verb.entry.base not in _LIGHT_VERBS]
            if not doubted and fit.weak and "age" in axis.kinds:
                raise Misfit(f'"{word}" does not say what is compared; write "older" or "younger"')
        weighs = bare and word in table.VAGUE and "weigh" in self.stems
        if weighs and axis.column is not None and not axis.kinds & {"weight", "count"}:
            doubted = list(self.verbs)
        if doubted and not any(self.belongs(token, axis) for token in doubted):
            raise Misfit(
                f'"{doubted[-1].word}" is nothing that this puzzle measures; {self.cure(axis)}'
            )

    def belongs(self, token: Token, axis: Axis) -> bool:
        entry, context = token.entry, self.context
        kinds = cued({entry.stem})
        if axis.column is None:
            return self.axes.is_line(token)
        if entry.risky:
            return context.topics[axis.column].is_named_for(entry)
        if kinds & axis.kinds or token.word in UNITS or context.usage[axis.column][entry.stem]:
            return True
        if not axis.stems.isdisjoint(map(stem, table.COUNTED_IN.get(token.word, ()))):
            return True
        if entry.base in lists.PLACES and self.amount:
            return True
        unit = self.amount and token in self.amount.nouns and not self.axes.named_by([token])
        plain = unit and self.word not in table.VAGUE and context.ties_freely(None)
        if unit and (axis.kinds in ({"age"}, {"rank"}) or ("size" in kinds and axis.unit)):
            return False  # "2 houses older", "2 sizes heavier"
        if plain and self.amount and self.is_a_gap(axis, self.amount):
            return True  # "5 words a minute faster"
        if self.word in table.VAGUE and (
            "age" in axis.kinds or (kinds and "count" not in axis.kinds)
        ):
            return False
        others = [other for other in self.axes.all.values() if other is not axis]
        alone = not others or ("count" in axis.kinds and all(other.unit for other in others))
        insisted = bool(self.amount) or context.counts[entry.stem] > 1
        # "less land" can be measured in acres, but "more friends" is a count of its own.
        measurable = not (token.word.endswith("s") or kinds or axis.kinds & {"money", "age"})
        measurable = measurable or ("count" in axis.kinds and context.tells_of(token))
        if measurable and self.word in table.VAGUE and context.ties_freely(None):
            insisted = True
        return entry.stem in context.setting or (alone and insisted)

    def vet_event(self, axis: Axis) -> None:
        """Refuse "left before" where the column says when each arrived."""
        usage, row = self.context.usage, self.context.grid.row
        known = axis.stems.union(usage[axis.column])
        # Beside a clock, "leaves 2 flights after" says nothing of gates.
        timed = any("moment" in other.kinds for other in self.axes.all.values())
        moving = (verb for verb in self.verbs if verb.entry.base in _TRAVELLING)
        if timed and axis.kinds == {"position"} and (going := next(moving, None)):
            raise self.other_matter(going, axis)
        for verb in self.verbs:
            entry = verb.entry
            if not entry.verb or entry.stem in known or entry.base in _LIGHT_VERBS:
                continue
            # Beside a row, "rings before" may be about either, and says nothing of years.
            present = verb.word.endswith("s") and "year" in axis.kinds
            elsewhere = any(usage[c][entry.stem] for c in list(usage) if c is not None)
            if is_other_event(entry.stem, known) or (row and (present or elsewhere)):
                raise self.other_matter(verb, axis)

    def other_matter(self, verb: Token, axis: Axis) -> Misfit:
        name = self.context.name(axis.column)
        return Misfit(f'"{verb.word}" is not what {name} records; {self.cure(axis)}')


def is_other_event(verb: str, known: Set[str]) -> bool:
    pairs = (pair for events in table.EVENTS for pair in (events, events[::-1]))
    return any(verb in map(stem, a) and not known.isdisjoint(map(stem, b)) for a, b in pairs)
