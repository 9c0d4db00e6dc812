"""All that a player is told before a game. Public editions are made from this and nothing else."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from workbench.english.write.task import task
from workbench.puzzle import Puzzle
from workbench.referee.briefing import conventions, keeper_of, line_noun
from workbench.reveal import Reveal


class GridSide(NamedTuple):
    """A column, or the row, as one side of the staircase grid."""

    name: str
    labels: tuple[str, ...]


@dataclass(frozen=True)
class Briefing:
    """It holds no answer and no ladder."""

    puzzle: Puzzle
    conventions: tuple[str, ...]  # how to read the remarks: the author's words, then the rules
    commitment: str
    reveal_name: str

    @classmethod
    def of(cls, reveal: Reveal, puzzle: Puzzle) -> Self:
        """The sealed puzzle, with this one's title, setting and keeper."""
        title, keeper = puzzle.title or reveal.puzzle.id, keeper_of(puzzle)
        worded = reveal.worded(replace(puzzle, title=title, keeper=keeper))
        told = (*conventions(worded.grid), *reveal.rules)
        return cls(worded, told, reveal.commitment, reveal.name)

    @property
    def setting(self) -> list[str]:
        """The setting's paragraphs."""
        return [line.strip() for line in self.puzzle.setting.split("\n") if line.strip()]

    @property
    def noun(self) -> str:
        return line_noun(self.puzzle.grid)

    @property
    def axes(self) -> list[GridSide]:
        """What heads the lines, then each sought column."""
        grid = self.puzzle.grid
        row = [GridSide(grid.noun, tuple(map(str, grid.lines)))] if grid.row else []
        return row + [GridSide(column.name, column.values) for column in grid.columns]

    @property
    def task(self) -> str:
        return f"{task(self.puzzle.grid)} Every value is used exactly once."
