"""New puzzles, from a theme or an author's draft."""

from workbench.author.generator.kinds import Kinds
from workbench.author.generator.making import make
from workbench.author.generator.plan import Choice, draft_plan, items, plan
from workbench.author.generator.recipe import first_seed
from workbench.puzzle import Puzzle


def generate(
    size: Choice = None,
    seed: int | str | None = None,
    grade: Choice = None,
    theme: Choice = None,
    index: int = 0,
    *,
    each: int = 1,
    clues: Choice = None,
    without: Choice = None,
    herrings: int = 0,
) -> Puzzle:
    """A puzzle with one solution: number `index`, from 0, of the run that `new --seed` makes.

    The arguments are the options of `new`. With no grade it is medium; "any" is the fastest.
    """
    kinds = Kinds.of(items(clues), items(without))
    run = plan(size, grade, theme, each=each, kinds=kinds, herrings=herrings)
    return run.apply(make, first_seed(seed), index).puzzle


def complete(
    draft: Puzzle,
    seed: int | str | None = None,
    grade: str | None = None,
    *,
    clues: Choice = None,
    without: Choice = None,
    herrings: int = 0,
) -> Puzzle:
    """The draft, with the further remarks that it needs. Guesses that it assumed are confirmed."""
    draft.require_confirmed()
    if draft.guesses:
        from workbench.files.confirming import confirmed  # which imports tomlkit

        draft = confirmed(draft)
    run = draft_plan(draft, grade, kinds=Kinds.of(items(clues), items(without)), herrings=herrings)
    return run.apply(make, first_seed(seed), 0).puzzle
