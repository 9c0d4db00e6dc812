"""Recognising how seats stand to each other round a circle."""

from dataclasses import replace
from itertools import product

from workbench.puzzle.clues import (
    Around,
    Clockwise,
    Deniable,
    Flanked,
    Same,
    assertions,
    link,
    never_meet,
)
from workbench.puzzle.formula import And, Meaning, Or, Pos, negate
from workbench.puzzle.grid import Grid
from workbench.puzzle.truth_tables import Form, shape_of, truth_table


def round_a_circle(meaning: Meaning, grid: Grid) -> Deniable | None:
    if clue := _two_seats(meaning, grid):
        return clue
    if isinstance(meaning, Or) and (clue := _flanked(negate(meaning), grid)):
        return replace(clue, truth=False)
    return _flanked(meaning, grid) if isinstance(meaning, And) else None


def _two_seats(meaning: Meaning, grid: Grid) -> Deniable | None:
    """For a formula that depends only on how far clockwise one value is from another."""
    shape, atoms = shape_of(meaning)
    match atoms:
        case [Pos() as a, Pos() as b] if not link(meaning):
            table = truth_table(Form(shape, (tuple(grid.lines),) * 2, meaning, atoms))
        case _:
            return None
    size, layout = grid.size, grid.layout
    allowed, barred = set[int](), set[int]()
    for i, j in product(range(size), repeat=2):
        (allowed if table[i][j] else barred).add((i - j) % size)
    if allowed & barred:
        return None
    for turns, truth in sorted([(allowed, True), (barred, False)], key=lambda way: 0 in way[0]):
        gaps = {min(turn, size - turn) for turn in turns}
        if not turns or (0 in turns and len(gaps) == 1):
            return None
        if turns != {-turn % size for turn in turns}:
            if len(turns) == 1:
                places = min(*turns, min(turns) - size, key=abs)
                return Clockwise(a, b, places, layout, truth=truth)
        elif len(gaps) == 1:
            return Around(a, b, min(gaps), layout, truth=truth)
        elif gaps == set(range(min(gaps), size // 2 + 1)) and min(gaps) > 1:
            return Around(a, b, min(gaps), layout, ">=", truth=truth)
    return None


def _flanked(meaning: Meaning, grid: Grid) -> Flanked | None:
    parts = list(assertions(meaning))
    match [_two_seats(part, grid) for part in parts[:2]]:
        case [Around(middle, a, 1, op="==", truth=True), Around(_, b, 1) as second] if a != b:
            apart = parts[2:] == [negate(Same(a, b).formula)] or (
                never_meet(a, b) and not parts[2:]
            )
            if apart and second == Around(middle, b, 1, grid.layout):
                return Flanked(middle, a, b, grid.layout)
    return None
