"""A theme's own sentence for each kind of clue, in any language.

No grammar is known here. Agreement is the theme's: a slot such as `{b.dative}` asks a value, and
then its column, for the form of that name.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple

from workbench.english.write.inflection import figure
from workbench.puzzle import Grid, Remark, Rule, clues
from workbench.puzzle.clues import Axis, Clue, Line, never_meet
from workbench.puzzle.formula import Const, Pos
from workbench.puzzle.scale import Number
from workbench.text import capitalised

SLOT = re.compile(r"\{(\w*)(?:\.(\w+))?\}")
NAME = "name"  # the form that a bare slot asks for

# The slots of each sentence. All must be used: a sentence that left one out would say less.
SLOTS = {
    "same": ("a", "b"),
    "not-same": ("a", "b"),
    "at": ("a", "n"),
    "not-at": ("a", "n"),
    "end": ("a",),
    "odd": ("a",),
    "even": ("a",),
    "order": ("a", "b"),
    "offset": ("a", "b", "gap"),
    "beside": ("a", "b"),
    "not-beside": ("a", "b"),
    "distance": ("a", "b", "gap"),
    "between": ("a", "b", "c"),
    "either": ("a", "b", "c"),
    "neither": ("a", "b", "c"),
    "pair": ("a", "b", "c", "d"),
    "all-different": ("a", "b", "c"),
}
OF_A_COLUMN = ("order", "offset")

Sentences = Mapping[str, Sequence[str]]


class ColumnForms(NamedTuple):
    forms: Mapping[str, str]  # "says" is "tiene {the}"
    words: Mapping[str, Mapping[str, str]]  # for "gato", "the" is "el gato"
    sentences: Sentences  # that compare on this column, and its `gaps`

    def form(self, value: str, key: str) -> str | None:
        """None if the form, or a word that it needs, is missing."""
        words = {"": value, **self.words.get(value, {})}
        if key in words:
            return words[key]
        form = self.forms.get(key)
        if form is None or any(slot[1] not in words or slot[2] for slot in SLOT.finditer(form)):
            return None
        return SLOT.sub(lambda slot: words[slot[1]], form)


class _Said(NamedTuple):
    key: str
    lines: Sequence[Line]  # for a, b, c and d
    rule: Rule | None = None
    axis: Axis = clues.ROW
    gap: Number = 0


@dataclass(frozen=True, eq=False)
class SentenceForms:
    sentences: Sentences  # also `gaps`: the words for one step, two steps and so on
    columns: Sequence[ColumnForms]

    def name(self, grid: Grid, pos: Pos, key: str = NAME) -> str:
        value = grid.columns[pos.column].values[pos.value]
        form = self.columns[pos.column].form(value, key)
        assert form is not None  # the theme's file is refused otherwise
        return form

    def remark(self, grid: Grid, clue: Clue, rng: Random | None = None) -> Remark | None:
        """None if the theme has no sentence for the clue."""
        if not (said := _said(clue)):
            return None
        on = said.axis.column
        own = self.sentences if on is None else self.columns[on].sentences
        forms, gap = own.get(said.key), _gap(grid, said, own.get("gaps", ()))
        if not forms or gap is None:
            return None
        lines = dict(zip("abcd", said.lines, strict=False))

        def filled(slot: re.Match[str]) -> str:
            if slot[1] == "gap":
                return gap
            line = lines["b" if slot[1] == "n" else slot[1]]
            if isinstance(line, Const):
                return figure(line.number)
            return self.name(grid, line, slot[2] or NAME)

        text = SLOT.sub(filled, rng.choice(forms) if rng else forms[0])
        return Remark(capitalised(text), clue.formula, (said.rule,) if said.rule else (), True)


def _said(clue: Clue) -> _Said | None:
    match clue:
        case clues.Same(a, Const() as b) | clues.Apart(a, Const() as b):
            return _Said("at" if isinstance(clue, clues.Same) else "not-at", (a, b))
        case clues.Same(Pos() as a, Pos() as b) | clues.Apart(Pos() as a, Pos() as b):
            ordered = (a, b) if a.column < b.column else (b, a)  # names come first, and lead
            return _Said("same" if isinstance(clue, clues.Same) else "not-same", ordered)
        case clues.AtEnd(a):
            return _Said("end", (a,))
        case clues.Parity(a, odd):
            return _Said("odd" if odd else "even", (a,))
        case clues.Before(a, b, axis):
            return _Said("order", (a, b), axis=axis)
        case clues.Offset(a, b, axis, gap):
            return _Said("offset", (a, b), axis=axis, gap=gap)
        case clues.Beside(a, b) | clues.NotBeside(a, b):
            return _Said("beside" if isinstance(clue, clues.Beside) else "not-beside", (a, b))
        case clues.Distance(a, b, gap):
            return _Said("distance", (a, b), gap=gap)
        case clues.Between(a, b, c) | clues.Flanked(a, b, c):
            return _Said("between", (a, b, c))
        case clues.Either(a, (b, c)):
            return _Said("either", (a, b, c), None if never_meet(b, c) else "either")
        case clues.Neither(a, b, c):
            return _Said("neither", (a, b, c), None if never_meet(b, c) else "apart")
        case clues.Pairing(a, b, c, d):
            return _Said("pair", (a, b, c, d), None if never_meet(a, b) else "apart")
        case clues.AllApart((a, b, c)):
            return _Said("all-different", (a, b, c))
    return _seated(clue)


def _seated(clue: Clue) -> _Said | None:
    match clue:
        case clues.Around(a, b, 1):
            return _Said("beside" if clue.truth else "not-beside", (a, b))
        case clues.Around(a, b, gap):
            return _Said("distance", (a, b), gap=gap)
        case clues.Clockwise(a, b, places):
            return _Said("offset", (a, b) if places > 0 else (b, a), gap=abs(places))
    return None


def _gap(grid: Grid, said: _Said, words: Sequence[str]) -> str | None:
    """In figures if the theme has no words for gaps; None if it has, and they stop short."""
    if not (said.gap and words):
        return figure(said.gap)
    on = said.axis.column
    numbers = grid.lines if on is None else sorted(grid.columns[on].scale.numbers)
    steps = int(said.gap / min(high - low for low, high in pairwise(numbers)))
    return words[steps - 1] if steps <= len(words) else None
