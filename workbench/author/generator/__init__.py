"""New puzzles, from a theme or an author's draft."""

import os

from workbench.author.generator.making import make
from workbench.author.generator.recipe import completing, first_seed, themed
from workbench.author.themes import DEFAULT
from workbench.puzzle import Puzzle


def generate(
    size: str = "5x3",
    seed: int | str | None = None,
    grade: str | None = None,
    theme: str | os.PathLike[str] = DEFAULT,
    index: int = 0,
) -> Puzzle:
    """A puzzle with one solution: number `index`, from 0, of the run that `new --seed` makes."""
    return make(themed(size, grade, theme), first_seed(seed), index).puzzle


def complete(draft: Puzzle, seed: int | str | None = None, grade: str | None = None) -> Puzzle:
    """The draft, with the further remarks that it needs to have one solution."""
    return make(completing(draft, grade), first_seed(seed)).puzzle
