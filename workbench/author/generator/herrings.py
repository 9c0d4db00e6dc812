"""Red herrings: remarks that name a value and state nothing."""

from collections.abc import Callable, Sequence
from random import Random

from workbench.english.write.inflection import sentence
from workbench.errors import Unreadable
from workbench.puzzle import Grid, Remark
from workbench.puzzle.formula import TRUE, Pos

# They suit a person or a thing, and there is nothing in them to line up with a column.
ANYWHERE = (
    "there is an old photograph of {}",
    "{} was once mentioned in the local paper",
    "somebody has made a sketch of {}",
    "there has been a good deal of talk about {}",
)


def herrings(
    grid: Grid, forms: Sequence[str], name: Callable[[Pos], str], count: int, rng: Random
) -> list[Remark]:
    """No form and no value comes twice until it has to: a repeat would seem to link two lines."""
    values = [Pos(*single) for single in grid.singles]
    if count > len(forms) * len(values):
        raise Unreadable(
            f"there is room for {len(forms) * len(values)} red herrings, and {count} were asked "
            "for; ask for fewer, or give the theme more `herrings`"
        )
    forms, values = rng.sample(forms, len(forms)), rng.sample(values, len(values))
    unused = [(form, value) for form in forms for value in values]
    said: list[tuple[str, Pos]] = []
    for _ in range(count):
        said.append(min(unused, key=lambda new: sum(a == new[0] or b == new[1] for a, b in said)))
        unused.remove(said[-1])
    return [Remark(sentence(form.replace("{}", name(pos))), TRUE, plain=()) for form, pos in said]
