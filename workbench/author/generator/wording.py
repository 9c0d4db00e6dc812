"""Putting chosen facts into words: a theme's own sentences, or else the writer's English."""

from collections.abc import Sequence
from random import Random

from workbench.author.generator.selection import Sayable
from workbench.author.themes import Theme
from workbench.english.write import Writer
from workbench.puzzle import Grid, Remark
from workbench.puzzle.clues import Clue
from workbench.puzzle.formula import Pos


class Wording:
    """If `careful`, each English sentence is read back as it is written."""

    def __init__(self, grid: Grid, theme: Theme | None, careful: bool = False) -> None:
        self.grid, self.writer, self.careful = grid, Writer(grid), careful
        self.forms = theme.forms if theme else None
        # A draft's later phrases may each have been confirmed for one value: "baked the {}".
        self.varied = theme is not None

    @property
    def sayable(self) -> Sayable | None:
        """None where every fact is taken to have a sentence."""
        return (lambda clue: bool(self._remark(clue))) if self.forms or self.careful else None

    def remarks(self, clues: Sequence[Clue], rng: Random) -> list[Remark]:
        chance = rng if self.varied else None
        if self.forms or self.careful:
            return [remark for clue in clues if (remark := self._remark(clue, chance))]
        return self.writer.drafts(clues, chance)

    def name(self, pos: Pos) -> str:
        return self.forms.name(self.grid, pos) if self.forms else self.writer.name(pos)

    def _remark(self, clue: Clue, rng: Random | None = None) -> Remark | None:
        if self.forms:
            return self.forms.remark(self.grid, clue, rng)
        return self.writer.remark(clue.formula, rng)
