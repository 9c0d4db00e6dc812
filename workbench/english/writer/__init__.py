"""Meanings to English, in the nouns and verbs of the puzzle's author."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random

from workbench.english.writer.clauses import Clauses
from workbench.english.writer.hearing import Hearer, equivalent
from workbench.english.writer.learning import learn, shared_columns
from workbench.english.writer.plain import plain_phrasing, topic
from workbench.english.writer.sentences import Sentences
from workbench.english.writer.voice import Phrasing, Voice
from workbench.puzzle import Column, Grid, Meaning, Remark
from workbench.puzzle.meaning import Pos

__all__ = ["Writer", "equivalent"]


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
        self._hearer = Hearer(grid, remarks, setting)
        self.voice = voice or learn(grid, remarks, self._hearer)

    def name(self, pos: Pos) -> str:
        """The line that holds a value: 'the bell cast in 1803'."""
        return self.voice.name(pos)

    def describe(self, meaning: Meaning) -> str:
        """A clause that says just what the meaning does, with no capital or full stop added."""
        return Clauses(self.voice).clause(meaning)

    def remark(self, meaning: Meaning, rng: Random | None = None) -> Remark | None:
        """A sentence that reads back to the meaning, as the reader reads it; None if none does."""
        texts = (Sentences(voice, rng).remark(meaning).text for voice in self._voices)
        return next(filter(None, (self._hearer.heard(text, meaning) for text in texts)), None)

    @cached_property
    def _voices(self) -> list[Voice]:
        """Its own voice, then its names with plain verbs, then ever plainer names."""
        own, shared = self.voice, shared_columns(self.grid)
        choices = [
            _plainer(own, column, phrasing, c in shared)
            for c, (column, phrasing) in enumerate(zip(self.grid.columns, own.columns, strict=True))
        ]
        return [own, *(replace(own, columns=columns) for columns in zip(*choices, strict=True))]


def _plainer(voice: Voice, column: Column, own: Phrasing, shared: bool) -> list[Phrasing]:
    """`shared` is whether a value of the column stands in another too."""
    plain = plain_phrasing(voice.grid, column, voice.noun)
    verbless = replace(plain, names=own.names)
    value = f"the {topic(column)} {{}}" if shared else "{}"
    if own.names != ("{}",):
        says = (f"has {value}",) if shared else ()
        return [
            verbless,
            plain,
            replace(plain, names=(f"the {voice.noun} with {value}",), says=says),
        ]
    if not shared:  # no name is plainer than the value itself
        return [verbless] * 3
    called = f"the {voice.noun} named {{}}" if topic(column) == "name" else value
    return [verbless, plain, replace(plain, names=(called,))]
