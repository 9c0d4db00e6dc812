"""The phrases in which one puzzle is spoken of: those it declares, else ones that always hold."""

import re
from collections import Counter
from functools import cached_property, lru_cache
from itertools import filterfalse
from typing import NamedTuple

from workbench.english.write import headings
from workbench.english.write.inflection import denial, is_negative
from workbench.puzzle import Column, Grid, Phrases, Row
from workbench.puzzle.clues import Axis
from workbench.puzzle.phrases import NO_PHRASES
from workbench.text import fold, indefinite

_NAME = re.compile(r"((first|given|last|family|full) |fore|sur|nick)?name|person")
_PREPOSITION = re.compile(
    r"before|after|above|below|behind|beneath|under|over|.* (of|from|to|than)"
)
_GENDERED = re.compile(r"\b(s?he|h(er|im|is)(s|self)?)\b")
_SOMEONE = re.compile(r"one|person|.{3,}(er|or|ist|ian|[ae]nt|man)")
_WHEREABOUTS = re.compile(r"is (from|in|at|on) ")
_COMPARATIVE = re.compile(r"(\w+er|more|less)\b")


class ValuePhrases(NamedTuple):
    """How a column's values are spoken of, plainest phrase first. `{}` stands for the value."""

    names: tuple[str, ...]  # "the bell cast in {}"
    says: tuple[str, ...]  # "was cast in {}"
    denies: tuple[str, ...]  # "was not cast in {}"
    value: str  # after "Ida's fruit is": "the {}"
    has_verb: bool  # whether `says` is the column's own, and no mere "is" or "has"
    by_heading: bool  # whether its phrases spell out the heading, which is stilted

    @property
    def is_name(self) -> bool:
        return self.names[0] == "{}"

    @property
    def is_bare(self) -> bool:
        """Whether all that can be said of a line is that it "is" the one so named."""
        return self.says[0] == f"is {self.names[0]}"


class OrderPhrases(NamedTuple):
    """How lines compare on an axis. `{}` stands for the size of the gap."""

    less: tuple[str, ...]  # "is {} older than"
    more: tuple[str, ...]
    unit: str  # a noun ("year"), a pattern ("£{}"), or empty


class Phrasing:
    """With `plain`, it passes over all that the puzzle declares and all that is only idiom."""

    def __init__(self, grid: Grid, plain: bool = False) -> None:
        self.grid, self.plain = grid, plain
        self._values: dict[int, ValuePhrases] = {}
        self._orders: dict[Axis, OrderPhrases] = {}
        row = self.declared(grid.row)
        self.beside = (*row.beside, "is next to")[0]
        self.end = (*row.end, "is at one of the ends" if plain else "is at one end of the row")[0]

    @cached_property
    def plainest(self) -> "Phrasing":
        return Phrasing(self.grid, plain=True)

    def declared(self, owner: Column | Row | None) -> Phrases:
        return owner.phrases if owner and not self.plain else NO_PHRASES

    @cached_property
    def noun(self) -> str:
        """What a description refers to: "bell", "person", or "one"."""
        grid = self.grid
        if self.plain:
            return "one"
        if grid.nouns:
            return grid.nouns[0]
        if self._naming:
            kinds = map(headings.topic, self._naming)
            return next((kind for kind in kinds if not _NAME.fullmatch(kind)), "one")
        if not grid.row or grid.row.phrases.stands[:1] not in ((), ("is",)):
            return "one"
        # A verb may be of whoever is in a house, unless the author has it of the house itself.
        names = (name for column in grid.columns for name in column.phrases.name)
        verbs = any(column.phrases.says for column in grid.columns)
        return "one" if verbs and not any(map(self._names_a_line, names)) else grid.noun

    @cached_property
    def stands(self) -> str:
        """What goes before a numbered line: "is" bell 3, "lives in" house 3."""
        default = "is" if self.grid.noun in (self.noun, "person") else "is in"
        return (*self.declared(self.grid.row).stands, default)[0]

    @cached_property
    def has_occupants(self) -> bool:
        """Whether the row's lines are known to be places, with someone or something in each."""
        known = self.plain or self.grid.nouns or self._naming or self.declared(self.grid.row).stands
        return bool(known) and self.stands != "is"

    @property
    def has_names(self) -> bool:
        return bool(self._naming)

    @property
    def place(self) -> str:
        """What follows "be" for a numbered line: "in house {}", "bell {}"."""
        return f"{self._preposition} " * (self.stands != "is") + self.grid.noun + " {}"

    def occupant(self, place: str) -> str:
        """'the person in house 3'."""
        return f"the {self.noun} {self._preposition} {place}"

    def values(self, column: int) -> ValuePhrases:
        if column not in self._values:
            self._values[column] = self._value_phrases(column)
        return self._values[column]

    def order(self, axis: Axis) -> OrderPhrases:
        """The puzzle's own comparisons. A column may have none, or none for one direction."""
        if axis not in self._orders:
            self._orders[axis] = self._order_phrases(axis)
        return self._orders[axis]

    def _order_phrases(self, axis: Axis) -> OrderPhrases:
        grid = self.grid
        owner = grid.row if axis.column is None else grid.columns[axis.column]
        own = self.declared(owner)
        less, more = self._comparisons(owner) if owner and not axis.unit else ((), ())
        if isinstance(owner, Row):
            unit = (*own.step, *own.unit, "place" if less or more else owner.noun)[0]
            if not (less or more):
                less, more = ("is {} to the left of",), ("is {} to the right of",)
            return OrderPhrases(less, more, unit)
        column = owner or grid.columns[0]
        if not owner or column.scale.kind == "place":
            if not (less or more):
                among = f"in the list of {headings.several(headings.topic(column))} than"
                less, more = (f"comes {{}} earlier {among}",), (f"comes {{}} later {among}",)
            return OrderPhrases(less, more, (*own.step, *own.unit, "place")[0])
        if not (less or more) and self._counts(column):
            things = headings.in_a_sentence(column.name)
            less, more = (f"has {{}} fewer {things} than",), (f"has {{}} more {things} than",)
        unit = axis.unit or next(iter(own.unit), "") or headings.unit_of(column)
        return OrderPhrases(less, more, unit)

    def topic(self, column: int) -> str:
        """'price', as in "Ida's price"."""
        heading = self.grid.columns[column]
        if self.plain:
            return headings.one_of(headings.in_a_sentence(heading.name))
        return headings.topic(heading)

    def _value_phrases(self, at: int) -> ValuePhrases:
        column, noun = self.grid.columns[at], self.noun
        own = self.declared(column)
        value = "the {}" if headings.takes_the(column) else "{}"
        names, says = self._distinct(column, "name"), self._distinct(column, "says")
        names, says = (tuple(filterfalse(is_negative, phrases)) for phrases in (names, says))
        if self.has_occupants and (places := [*filter(self._names_a_line, names)]):
            # "The red house" drinks nothing, so it is whoever is in it that is named.
            names = tuple(self.occupant(name) if name in places else name for name in names)
            says = says or (f"{self.stands} {places[0]}",)
        if not (names or says) and self._counts(column):
            count = headings.count_of(column)
            names, says = (f"the {noun} with {count}",), (f"has {count}",)
        has_verb, shared = bool(says), self._shares_a_value(column)
        by_heading = False
        if not names and column in self._naming and not shared:
            names = ("{}",)
        elif not names and says:
            names = tuple(f"the {noun} {self.relative(phrase, noun)}" for phrase in says)
        elif not names and value != "{}" and not shared and not self.plain:
            names, says = (f"the {noun} with the {{}}",), ("has the {}",)
        elif not names:
            topic = self.topic(at)
            names = (f"the {'one' if topic == noun else noun} whose {topic} is {value}",)
            measured = column.scale.kind == "number" and not column.values[0].isdigit()
            says = (f"has {indefinite(topic)} of {{}}" if measured else f"has the {topic} {{}}",)
            says, by_heading = () if self.plain else says, True
        says = says or tuple(f"is {name}" for name in names)
        # "Avoids {}" is left to the author: it cannot deny a list, as "does not eat {}" can.
        denies = tuple(filter(is_negative, own.denies)) if has_verb else ()
        denies = denies or tuple(filter(None, map(denial, says))) or (f"is not {names[0]}",)
        return ValuePhrases(names, says, denies, value, has_verb, by_heading)

    @cached_property
    def _naming(self) -> list[Column]:
        """The columns whose values are what the lines, or those in them, are called."""
        grid = self.grid
        if declared := [column for column in grid.columns if "{}" in column.phrases.name]:
            return declared
        unnamed = (column for column in grid.columns if not column.phrases.name)
        proper = list(filter(headings.holds_proper_names, unnamed))
        kinds = {*map(fold, grid.nouns), fold(grid.noun)}
        topics = [(column, fold(headings.topic(column))) for column in proper]
        named = [column for column, topic in topics if topic in kinds or _NAME.fullmatch(topic)]
        # In a row, proper names may be of colours or towns; those who sit at a table are people.
        if named or (grid.row and not grid.layout.is_circle):
            return named
        if not all(map(_SOMEONE.fullmatch, grid.nouns[:1])):
            return []
        return [column for column in proper if not column.phrases.says][:1]

    def relative(self, predicate: str, noun: str) -> str:
        """'who drinks {}', 'that was cast in {}', 'from {}'."""
        if _WHEREABOUTS.match(predicate):
            return predicate.removeprefix("is ")
        phrases = (name for column in self.grid.columns for name in column.phrases.name)
        people = _SOMEONE.fullmatch(noun) or any(" who " in name for name in phrases)
        return f"{'who' if people else 'that'} {predicate}"

    @property
    def _preposition(self) -> str:
        last = self.stands.split()[-1]
        return last if last in ("at", "on") else "in"

    def _names_a_line(self, name: str) -> bool:
        """Whether the row's noun heads the phrase: "the {} house", "the house with the {}"."""
        noun = self.grid.noun
        return name.startswith((f"the {noun} ", f"the {{}} {noun}", f"{{}}'s {noun}"))

    def _counts(self, column: Column) -> bool:
        return not self.plain and headings.is_a_count(column)

    def _shares_a_value(self, column: Column) -> bool:
        return bool(self._repeated) and not self._repeated.isdisjoint(map(fold, column.values))

    @cached_property
    def _repeated(self) -> set[str]:
        spellings = [fold(value) for column in self.grid.columns for value in column.values]
        if len({*spellings}) == len(spellings):
            return set()
        return {spelling for spelling, times in Counter(spellings).items() if times > 1}

    def _distinct(self, column: Column, key: str) -> tuple[str, ...]:
        """The column's phrases, less any that suits only some lines or is another column's too."""
        phrases = _ungendered(getattr(self.declared(column), key))
        if not phrases or not self._shares_a_value(column):
            return phrases
        others = [other for other in self.grid.columns if other is not column]
        taken = {"{}", "the {}", *(p for other in others for p in getattr(other.phrases, key))}
        return tuple(phrase for phrase in phrases if phrase not in taken)

    def _comparisons(self, owner: Column | Row) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Its phrases for less and for more, as far as they can mean nothing else."""
        if self.plain and (isinstance(owner, Row) or owner.scale.kind != "place"):
            return (), ()
        others = (other for other in (*self.grid.columns, self.grid.row) if other is not owner)
        taken = {phrase for other in others if other for side in _sides(other) for phrase in side}
        less, more = (tuple(p for p in side if p not in taken) for side in _sides(owner))
        return less, more


@lru_cache(maxsize=256)
def _ungendered(phrases: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filterfalse(_GENDERED.search, phrases))


def _sides(owner: Column | Row) -> tuple[tuple[str, ...], tuple[str, ...]]:
    own = owner.phrases
    if own.less or own.more:
        return own.less, own.more
    return tuple(map(_comparing, owner.lower[:1])), tuple(map(_comparing, owner.higher[:1]))


def _comparing(word: str) -> str:
    if _PREPOSITION.fullmatch(word):
        return f"is {{}} {word}"
    return f"is {{}} {word} {'than' if _COMPARATIVE.match(word) else 'of'}"
