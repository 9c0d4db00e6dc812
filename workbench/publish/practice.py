"""The walkthrough as the page's practice takes it: each step with the squares that it marks."""

from typing import Any

from workbench.deduce.walkthrough import practice_steps
from workbench.errors import Undecided
from workbench.puzzle import Grid, Proof
from workbench.reveal import Reveal

Steps = list[dict[str, Any]]  # as `practice_steps` gives them


def working(reveal: Reveal, steps: Steps | None = None) -> list[dict[str, object]]:
    """The `Working`s of web/types.d.ts; none if the walkthrough runs out of budget."""
    try:
        proof = Proof(reveal.puzzle, "unique", (reveal.answer,))
        found: Steps = practice_steps(proof) if steps is None else steps
    except Undecided:
        return []
    grid = reveal.puzzle.grid
    return [
        {
            "text": step["text"],
            "remarks": step["remarks"],
            "marks": [
                (_square(mark["pair"], grid), "yes" if mark["tick"] else "no")
                for mark in step["gives"]
            ],
        }
        for step in found
    ]


def _square(pair: list[list[Any]], grid: Grid) -> str:
    """As web/pairs.js names it. The lines go down the side, and otherwise the later column does."""
    low, high = sorted(_side(name, value, grid) for name, value in pair)
    return " ".join(map(str, (*low, *high) if low[0] < 0 else (*high, *low)))


def _side(name: str | None, value: Any, grid: Grid) -> tuple[int, int]:
    """The script counts sought columns and values from 0, and the lines as column -1."""
    if name is None:
        return -1, value - 1
    index = [column.name for column in grid.columns].index(name)
    return index - grid.sought.start, grid.columns[index].values.index(value)
