"""The row and the ordered columns: what each measures, and which of them a comparison is about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from workbench.english import comparatives as table
from workbench.english.chart import Misfit
from workbench.english.context import Context
from workbench.english.lexicon import Line, Token
from workbench.english.topics import words_of
from workbench.english.vocabulary import look_up, stem
from workbench.english.wordlists import PLACES, PLACING, words
from workbench.puzzle.figures import MULTIPLES, Number, is_decimal, whole
from workbench.puzzle.meaning import Num, Term
from workbench.puzzle.scale import Scale, figures_of, scale_of
from workbench.puzzle.units import UNITS, Unit, ratio
from workbench.text import listed

_CUES = {stem(word): kind for kind, cues in table.CUES.items() for word in cues.split()}
_SEQUENCE = words("before after earlier later sooner ahead behind")
_SPATIAL = words("house home seat room floor door chair desk table stall cottage flat shop bell")
_STATIVE = words("sit stand live hang lie seat locate reside park dwell")
# A column that the remark names is compared by any of these.
_NEUTRAL = dict.fromkeys(["more", "greater", "higher", "larger", "bigger", "later", "after"], 1)
_NEUTRAL |= dict.fromkeys(["less", "fewer", "lower", "smaller", "earlier", "before"], -1)


class Amount(NamedTuple):
    """ "2 weeks", "3 houses"."""

    number: Number
    unit: Unit | None
    nouns: tuple[Token, ...] = ()


@dataclass(frozen=True, eq=False)
class Axis:
    column: int | None  # None for the row
    scale: Scale
    kinds: frozenset[str]
    stems: frozenset[str]
    declared: dict[str, int]
    unit: Unit | None = None
    multiple: int = 1  # "population (millions)"

    def term(self, line: Line, unit: str | None = None) -> Term:
        return line if self.column is None else Num(self.column, line, unit)

    def step(self) -> Number | None:
        """The distance between neighbours, if it is always the same."""
        gaps = {b - a for a, b in pairwise(sorted(self.scale.numbers))}
        return 1 if self.scale.kind == "ordinal" else gaps.pop() if len(gaps) == 1 else None


class Fit(NamedTuple):
    axis: Axis
    sign: int  # 1 if the word means a higher number
    weak: bool


def _declared(lower: Sequence[str], higher: Sequence[str]) -> dict[str, int]:
    signs = {" ".join(words_of(w)): sign for ws, sign in ((lower, -1), (higher, 1)) for w in ws}
    pairs = [*table.OPPOSITES, *(pair[::-1] for pair in table.OPPOSITES)]
    return {other: -signs[word] for word, other in pairs if word in signs} | signs


def cued(stems: set[str]) -> set[str]:
    return {_CUES[stem] for stem in stems if stem in _CUES}


def _kinds(values: Sequence[str], scale: Scale, unit: Unit | None, name: Sequence[str]) -> set[str]:
    """What a column of numbers measures, by its unit and the words of its name."""
    cues = [_CUES[stem(word)] for word in name if stem(word) in _CUES]
    if scale.unit:
        return {"moment"}
    if scale.kind == "ordinal":
        return {"level"} if "level" in cues else {"rank"}
    yearlike = all(1000 <= n <= 2200 for n in scale.numbers) and "," not in "".join(values)
    if "age" in cues:
        return {"age"}
    if unit:
        kind = table.FAMILY_KINDS[unit.family]
        if kind == "length":
            return set(table.LENGTHS.intersection(cues[-1:])) or {kind}
        if kind == "duration" and all(value[0].isalpha() or value.isdigit() for value in values):
            return {"year"} if unit.name == "year" and yearlike else {"moment", kind}
        return {"money"} if unit.name == "pound" and "money" in cues else {kind}
    if cues:
        also = {"moment"} if stem("time") in map(stem, name) else set()
        return {cues[-1], *also, *(["count"] if cues[-1] in ("extent", "level", "crowd") else [])}
    return {"count", "year"} if yearlike else {"count"}


class Axes:
    def __init__(self, context: Context) -> None:
        self.context = context

    @cached_property
    def all(self) -> dict[int | None, Axis]:
        grid = self.context.grid
        axes = [axis for c in range(len(grid.columns)) if (axis := self._column(c))]
        if grid.row:
            kinds = {"row"} | cued(set(self.context.stems(None))) & {"level"}
            declared = _declared(grid.row.lower, grid.row.higher)
            scale = Scale("ordinal", tuple(grid.lines))
            axes.append(Axis(None, scale, frozenset(kinds), self.context.stems(None), declared))
        return {axis.column: axis for axis in axes}

    def _column(self, c: int) -> Axis | None:
        column, topic = self.context.grid.columns[c], self.context.topics[c]
        declared, scale = _declared(column.lower, column.higher), column.scale
        if scale.kind == "place":
            lengths = tuple(len(value) for value in column.values)
            if (
                "word" in topic.stems
                and not declared
                and lengths == tuple(range(lengths[0], lengths[0] + len(lengths)))
            ):
                return Axis(c, scale, frozenset(["letters"]), topic.stems | {"letter"}, {})
            return Axis(c, scale, frozenset(), topic.stems, declared) if declared else None
        figures = figures_of(column.values) if scale == scale_of(column.values) else None
        name = words_of(column.name) + list(figures.words if figures else ())
        named = next((UNITS[word] for word in name if word in UNITS and len(word) > 1), None)
        unit = scale.unit or (figures and figures.figures[0].unit) or named
        kinds = _kinds(column.values, scale, unit, name)
        if not unit and kinds & {"age", "year"} and "count" not in kinds:
            unit = UNITS["year"]
        multiple = max(MULTIPLES.get(word.removesuffix("s"), 1) for word in ("", *name))
        return Axis(c, scale, frozenset(kinds), topic.stems, declared, unit, multiple)

    def positions(self, words: str) -> Axis:
        """What left, right and next to run along: the row, else a column of positions."""
        if None in self.all:
            return self.all[None]
        found = [axis for axis in self.all.values() if "position" in axis.kinds]
        if len(found) == 1 and found[0].step() == 1:
            return found[0]
        raise Misfit(f'"{words}" needs lines that stand in order; give the puzzle a [row]')

    def measure(self, axis: Axis, amount: Amount) -> tuple[Number, str | None] | None:
        """An amount on an axis's scale, with the unit that `num` needs. None if it cannot be."""
        number, unit, nouns = amount
        if axis.multiple > 1 and number * 100 >= axis.multiple:
            number = Fraction(number, axis.multiple)
        if not unit:
            counts_lines = any(noun.entry.base in PLACES for noun in nouns[:1])
            if axis.column is None:
                fits = all(self.is_line(noun) for noun in nouns) and number.denominator == 1
            elif counts_lines and nouns[0].entry.stem not in axis.stems:
                fits = not axis.kinds or bool(axis.kinds & {"rank", "position", "level"})
            else:
                fits = not axis.scale.unit
            return (whole(number), None) if fits else None
        if axis.scale.kind == "date" and unit.family == "calendar":
            name = "month" if unit.name == "month" else "year"
            return whole(number * Fraction(unit.size, UNITS[name].size)), name
        own = axis.unit or self._unit_in_use(axis, unit)
        times = ratio(unit, own) if own else None
        return (whole(number * times), None) if times and is_decimal(number * times) else None

    def _unit_in_use(self, axis: Axis, unit: Unit) -> Unit | None:
        """The unit of a column of bare numbers."""
        if axis.column is None:
            return unit if stem(unit.name) in axis.stems else None
        used = self.context.units[axis.column]
        if len(used) == 1:
            return next(iter(used))
        kind = table.FAMILY_KINDS[unit.family]
        if "money" in axis.kinds and (kind == "money" or unit.name == "pound"):
            return UNITS["$"] if unit.size == 1 else unit
        if kind == "length" and axis.kinds & (table.LENGTHS | {"size"}):
            return unit
        if kind == "count" and "score" in axis.kinds:
            return unit
        return unit if axis.kinds & {kind, "count"} else None

    def is_line(self, noun: Token) -> bool:
        """Whether a noun counts lines of the row: houses, places, people."""
        entry = noun.entry
        return entry.stem in self.context.stems(None) or entry.base in PLACES or entry.person

    def suits_row(self, tokens: Sequence[Token]) -> bool:
        """Whether these verbs can speak of the row: one finishes third, but not in a street."""
        verbs = [
            t.entry for t in tokens if t.entry.verb and t.entry.stem not in self.context.stems(None)
        ]
        if all(verb.base in PLACING or verb.base in ("have", "own", "occupy") for verb in verbs):
            return True
        return not self.is_spatial or all(verb.stem in self.context.setting for verb in verbs)

    @cached_property
    def is_spatial(self) -> bool:
        return any(look_up(word).base in _SPATIAL for word in words_of(self.context.grid.noun))

    def _fit(
        self, axis: Axis, word: str, stems: set[str], tokens: Sequence[Token], amount: Amount | None
    ) -> Fit | None:
        measured = bool(amount and any(noun.entry.stem in axis.stems for noun in amount.nouns))
        if word in axis.declared:
            return Fit(axis, axis.declared[word], False)
        senses = table.SENSES.get(word, {})
        if axis.column is None and "level" not in axis.kinds:
            if word in _NEUTRAL and word not in _SEQUENCE and "number" in stems:
                return Fit(axis, _NEUTRAL[word], False)
            of_time = word not in ("before", "after")
            if (of_time and self.is_spatial) or not self.suits_row(tokens):
                return None
        if "age" in axis.kinds and "bear" in stems and word in _NEUTRAL and word in _SEQUENCE:
            return Fit(axis, -_NEUTRAL[word], True)
        if "rank" in axis.kinds and word not in _SEQUENCE and word not in ("better", "worse"):
            if "rank" not in cued(stems | axis.stems) or word not in senses and "number" in stems:
                return None  # a higher rank is a lower number, but a higher grade is not
        fits = {senses[kind] for kind in axis.kinds if kind in senses}
        if fits and len({sign for sign, _ in fits}) == 1:
            return Fit(axis, *min(fits))
        if axis.column is not None and axis.stems & stems and word in _NEUTRAL:
            return None if axis.kinds & {"rank"} else Fit(axis, _NEUTRAL[word], True)
        return self._taught(axis, word, measured)

    def _taught(self, axis: Axis, word: str, measured: bool) -> Fit | None:
        """A word that this remark or another uses with the column's own measure: "3 laps longer"."""
        if (
            word not in table.POLARITY
            or axis.column is None
            or axis.kinds & {"rank", "age", "moment"}
        ):
            return None
        alike = [word, *(w for pair in table.OPPOSITES if word in pair for w in pair)]
        usage = self.context.usage[axis.column]
        taught = measured or any(usage[stem(other)] for other in alike)
        return Fit(axis, table.POLARITY[word], True) if taught and word not in _SEQUENCE else None

    def choose(
        self,
        word: str,
        verbs: Sequence[Token],
        nouns: Sequence[Token] = (),
        amount: Amount | None = None,
        among: Callable[[Axis], bool] = lambda _: True,
    ) -> Fit:
        """The one axis that a comparing word is about, given the words before and after it."""
        nouns = (*nouns, *(amount.nouns if amount else ()))
        stems = {token.entry.stem for token in (*verbs, *nouns)}
        axes = [axis for axis in self.all.values() if among(axis)]
        fits = [fit for axis in axes if (fit := self._fit(axis, word, stems, verbs, amount))]
        if amount:
            found, fits = fits, [fit for fit in fits if self.measure(fit.axis, amount)]
            if found and not fits:
                names = listed(self.context.name(fit.axis.column) for fit in found)
                unit = amount.unit.name if amount.unit else " ".join(n.word for n in amount.nouns)
                raise Misfit(
                    f'"{unit or amount.number}" is no measure of {names}; use its own unit'
                )
            fits = fits or self._by_difference(word, axes, amount)
        if len(fits) > 1:
            named = {noun.entry.stem for noun in nouns if word not in _SEQUENCE or amount}
            most = max(len(fit.axis.stems & named) for fit in fits)
            fits = [fit for fit in fits if len(fit.axis.stems & named) == most]
            fits = self._narrowed(fits, word, verbs, nouns, amount)
        if not fits:
            raise Misfit(
                f'"{word}" compares nothing in this puzzle; declare it under `lower` or `higher` '
                "of the row or of a column"
            )
        if len(fits) > 1:
            names = [self.context.name(fit.axis.column) for fit in fits]
            example = next(name for name in names if name != "the row")
            raise Misfit(
                f'"{word}" could compare {listed(names, "or")}; say which, as in '
                f'"has a higher {example} than"'
            )
        self._vet(fits[0], word, verbs, nouns, amount)
        return fits[0]

    def _by_difference(self, word: str, axes: list[Axis], amount: Amount) -> list[Fit]:
        """ "5 kg heavier", where the only ordered column is bare numbers, two of them 5 apart."""
        signs = {sign for sign, _ in table.SENSES.get(word, {}).values()}
        if len(self.all) != 1 or len(signs) != 1 or not axes or "count" not in axes[0].kinds:
            return []
        numbers, measured = axes[0].scale.numbers, self.measure(axes[0], amount)
        occurs = measured and any(number + measured[0] in numbers for number in numbers)
        return [Fit(axes[0], signs.pop(), True)] if occurs else []

    def _narrowed(
        self,
        fits: list[Fit],
        word: str,
        verbs: Sequence[Token],
        nouns: Sequence[Token],
        amount: Amount | None,
    ) -> list[Fit]:
        stems = {token.entry.stem for token in (*verbs, *nouns)}
        counted = any(noun.word.endswith("s") and noun.word not in UNITS for noun in nouns)
        kinds, usage = cued(stems), self.context.usage
        bases = {token.entry.base for token in verbs if token.entry.verb}
        unit = amount.unit if amount else None
        timed = word in _SEQUENCE and any("moment" in fit.axis.kinds for fit in fits)

        def usage_of(fit: Fit) -> bool:
            used = stems - fit.axis.stems - {"hav"}
            return any(usage[fit.axis.column][stem] for stem in used)

        tests: list[Callable[[Fit], object]] = [
            # "the earliest flight" is not the one with the lowest flight number.
            lambda fit: (
                not (timed and fit.weak and "position" not in fit.axis.kinds) or usage_of(fit)
            ),
            lambda fit: fit.axis.column is not None and fit.axis.stems & stems,
            lambda fit: word in fit.axis.declared,
            lambda fit: fit.axis.column is None and (bases & _STATIVE or "number" in stems),
            lambda fit: unit and (fit.axis.unit or "count" not in fit.axis.kinds),
            lambda fit: word not in _SEQUENCE and fit.axis.kinds & kinds,
            usage_of,
            lambda fit: counted and "count" in fit.axis.kinds,
            lambda fit: usage[fit.axis.column][stem(word)] and word not in _NEUTRAL,
            lambda fit: not fit.weak,
            lambda fit: bases or "year" not in fit.axis.kinds or word not in ("before", "after"),
        ]
        for test in tests:
            fits = list(filter(test, fits)) or fits
        return fits

    def _vet(
        self,
        fit: Fit,
        word: str,
        verbs: Sequence[Token],
        nouns: Sequence[Token],
        amount: Amount | None,
    ) -> None:
        """Refuse where the words are about something else: "more friends", "an older car"."""
        axis, context = fit.axis, self.context
        stems = {token.entry.stem for token in (*verbs, *nouns)}
        if not stems or axis.stems & stems and axis.column is not None:
            if stems or not (fit.weak and word in table.VAGUE) or amount:
                return
        if axis.column is not None and word in _SEQUENCE:
            self._vet_event(axis, verbs)

        def belongs(token: Token) -> bool:
            entry = token.entry
            if axis.column is None:
                return self.is_line(token) or entry.stem == "number"
            if entry.stem in _CUES and _CUES[entry.stem] in axis.kinds:
                return True
            if entry.risky:
                return False
            if token.word in UNITS or (entry.base in PLACES and amount):
                return True
            if context.usage[axis.column][entry.stem]:
                return True
            if word in table.VAGUE and entry.stem in _CUES and "count" not in axis.kinds:
                return False
            if axis.kinds & {"age"} and word in table.VAGUE:
                return False
            rivals = [
                a for a in self.all.values() if a is not axis and (a.column is None or not a.unit)
            ]
            sole = not rivals and (len(self.all) == 1 or "count" in axis.kinds)
            sole = sole and bool(amount or context.counts[entry.stem] > 1)
            return bool(sole) or entry.stem in context.setting

        doubted = list(nouns)
        if not doubted and word in table.VAGUE and word not in axis.declared:
            if not (amount and amount.unit):
                doubted = [t for t in verbs if t.entry.base not in PLACING | {"have", "get"}]
                if not doubted and fit.weak and "age" in axis.kinds:
                    raise Misfit(
                        f'"{word}" does not say what is compared; write "older" or "younger"'
                    )
        if doubted and not any(map(belongs, doubted)):
            name = context.name(axis.column)
            raise Misfit(
                f'"{doubted[-1].word}" does not name anything that this puzzle measures; if '
                f'{name} is meant, say so, as in "has a higher {name.replace("the row", "number")} than"'
            )

    def _vet_event(self, axis: Axis, verbs: Sequence[Token]) -> None:
        """Refuse "left before" where the column says when each arrived."""
        for events in table.EVENTS:
            for ours, theirs in (events, events[::-1]):
                verb = next((t for t in verbs if t.entry.stem in map(stem, theirs)), None)
                if verb and not self.context.usage[axis.column][verb.entry.stem]:
                    known = axis.stems | set(self.context.usage[axis.column])
                    if known.intersection(map(stem, ours)):
                        name = self.context.name(axis.column)
                        raise Misfit(f'"{verb.word}" is not the event that {name} records')
