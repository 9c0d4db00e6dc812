"""A pasted story's circle and liars, taken into its grid. The frame's guess then states them."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.english.words import singular
from workbench.files.mentions import Mentions
from workbench.files.stated_rules import kinds_in, states_a_circle
from workbench.files.statements import quotes_speech
from workbench.puzzle import Column, Grid, Row


def widened(grid: Grid, story: Sequence[str], clues: Sequence[str]) -> Grid:
    """`story` is its sentences."""
    if any(map(states_a_circle, story)) and (not grid.columns or grid.size > 2):
        noun = grid.noun if grid.row and grid.noun not in ("position", "place") else "seat"
        grid = replace(grid, row=Row(noun, shape="circle"))
    kinds = kinds_in(" ".join(story))
    return _with_truthful(grid, kinds, clues) if kinds and grid.columns else grid


def _with_truthful(grid: Grid, kinds: tuple[str, str], clues: Sequence[str]) -> Grid:
    """The column that has both kinds says who is truthful. If none has either, they make one."""
    mentions = Mentions.of(grid)
    truthful, lying = map(mentions.within, kinds)
    if not truthful and not lying:
        values = list(map(singular, kinds))
        named = any(value in clue.lower() for value in values for clue in clues)
        column = Column.of("kind", values, uses=[(0, grid.size)] * 2, truthful=[0])
        return replace(grid, columns=(*grid.columns, column)) if named else grid
    if len(truthful) != 1 or not any(quotes_speech(clue, grid) for clue in clues):
        return grid
    [(at, value)] = truthful
    columns = [replace(c, truthful=(value,)) if n == at else c for n, c in enumerate(grid.columns)]
    return replace(grid, columns=tuple(columns))
