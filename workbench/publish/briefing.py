"""All that a player is told before a game. Public editions are made from this and nothing else."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from workbench.english.write.task import task, used_once
from workbench.puzzle import Grid, Puzzle
from workbench.referee.briefing import conventions, keeper_of, line_noun, may_lie
from workbench.reveal import Reveal


class GridSide(NamedTuple):
    """A column, or the row, as one side of the staircase grid."""

    name: str
    labels: tuple[str, ...]


def sides_of(grid: Grid) -> list[GridSide]:
    """What heads the lines, then each sought column."""
    row = [GridSide(grid.noun, tuple(map(str, grid.lines)))] if grid.row else []
    return row + [GridSide(column.name, column.values) for column in grid.columns]


@dataclass(frozen=True)
class Briefing:
    """It holds no answer and no ladder."""

    puzzle: Puzzle
    conventions: tuple[str, ...]  # the row or circle, uses, traits, who lies, then the rules
    commitment: str
    reveal_name: str

    @classmethod
    def of(cls, reveal: Reveal, puzzle: Puzzle) -> Self:
        """The sealed puzzle, with this one's title, setting and keeper."""
        title, keeper = puzzle.title or reveal.puzzle.id, keeper_of(puzzle)
        worded = reveal.worded(replace(puzzle, title=title, keeper=keeper))
        told = (*conventions(worded), *reveal.rules)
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
        return sides_of(self.puzzle.grid)

    @property
    def task(self) -> str:
        return " ".join([task(self.puzzle.grid), *used_once(self.puzzle.grid)])

    @property
    def all_true(self) -> bool:
        """Whether the remarks may be headed as true. If not, the conventions say who lies."""
        return not may_lie(self.puzzle)

    @property
    def questions(self) -> list[str]:
        return [question.text for question in self.puzzle.questions]
