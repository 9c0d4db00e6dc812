"""Meanings to English, in the nouns and verbs of the puzzle's author."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import product
from random import Random

from workbench.english.reader import Reader
from workbench.english.writer.clauses import Clauses
from workbench.english.writer.learning import learn
from workbench.english.writer.plain import plain_phrasing
from workbench.english.writer.sentences import Sentences
from workbench.english.writer.voice import Voice
from workbench.errors import Unreadable
from workbench.puzzle import Grid, Meaning, Remark
from workbench.puzzle.meaning import And, Pos, evaluate, numbers, unknowns

_MOST_CASES = 20_000


class Writer:
    """Writes about one grid, in a given voice or in one learnt from the author's remarks."""

    def __init__(
        self,
        grid: Grid,
        remarks: Sequence[Remark] = (),
        setting: str = "",
        voice: Voice | None = None,
    ) -> None:
        self.grid = grid
        self.voice = voice or learn(grid, remarks)
        self._texts = [remark.text for remark in remarks]
        self._setting = setting

    def name(self, pos: Pos) -> str:
        """The line that holds a value: 'the bell cast in 1803'."""
        return self.voice.name(pos)

    def describe(self, meaning: Meaning) -> str:
        """A clause that says just what the meaning does, with no capital or full stop added."""
        return Clauses(self.voice).clause(meaning)

    def remark(self, meaning: Meaning, rng: Random | None = None) -> Remark | None:
        """A sentence that reads back to the meaning, as the reader reads it; None if none does."""
        for voice in (self.voice, *self._plainer):
            with suppress(Unreadable):
                remark = self._reader.read(Sentences(voice, rng).remark(meaning).text)
                if equivalent(remark.meaning, meaning, self.grid):
                    return remark
        return None

    @cached_property
    def _plainer(self) -> list[Voice]:
        """Voices to fall back on: names that say their column, then names that say nothing."""
        voice = learn(self.grid, ())
        plain, bare = [], []
        for own, column in zip(self.voice.columns, self.grid.columns, strict=True):
            phrasing = plain_phrasing(self.grid, column, voice.noun)
            if own.names == ("{}",):  # no name is plainer than the value itself
                phrasing = replace(phrasing, names=own.names)
                bare.append(phrasing)
            else:
                bare.append(replace(phrasing, names=(f"the {voice.noun} with {{}}",)))
            plain.append(phrasing)
        return [replace(voice, columns=tuple(columns)) for columns in (plain, bare)]

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.grid, self._texts, self._setting)


def equivalent(one: Meaning, other: Meaning, grid: Grid) -> bool:
    """Whether the two agree whatever their unknowns are worth. Too many cases count as no."""
    if one == other:
        return True
    atoms = unknowns(And((one, other)))
    if grid.size ** len(atoms) > _MOST_CASES:
        return False
    ranges = [grid.lines if isinstance(atom, Pos) else numbers(atom, grid) for atom in atoms]
    for case in product(*ranges):
        worths = dict(zip(atoms, case, strict=True))
        cells = [(atom.column, line) for atom, line in worths.items() if isinstance(atom, Pos)]
        possible = len(set(cells)) == len(cells)
        if possible and evaluate(one, worths.__getitem__) != evaluate(other, worths.__getitem__):
            return False
    return True
