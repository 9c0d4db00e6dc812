"""Seeded puzzles too large for brute force, with the usual kinds of remark and none spare."""

from functools import cache
from random import Random

from tests.support import grid_of, puzzle_of
from workbench.puzzle import holds, parse_means
from workbench.puzzle.grid import from_lines
from workbench.solve import Search

FORMS = [
    "{a} == {b}",
    "{a} != {b}",
    "{a} < {b}",
    "{a} + 1 == {b}",
    "{a} + 2 == {b}",
    "abs({a} - {b}) == 1",
    'num("age", {a}) > num("age", {b})',
    'num("age", {a}) == num("age", {b}) + 5',
    "count({a} == {b}, {a} == {c}) == 1 and {b} != {c}",
    "({a} == {b} and {c} == {d} or {a} == {d} and {c} == {b}) and {a} != {c}",
    "{a} < {b} < {c} or {c} < {b} < {a}",
    "{a} + {b} == {c}",
]
COLUMNS = {
    "name": "Ida Jon Kit Lou Max Ned",
    "age": "30 20 25 35 45 40",
    "fruit": "fig lime plum pear date sloe",
    "pet": "cat dog eel fox gnu hen",
}


@cache
def draft(seed, size=5, columns=3, row=True):
    rng = Random(seed)
    chosen = {name: " ".join(values.split()[:size]) for name, values in COLUMNS.items()}
    grid = grid_of(row, **dict(list(chosen.items())[:columns]))
    answer = tuple(
        from_lines(rng.sample(grid.lines, size) if column in grid.sought else grid.lines)
        for column in range(columns)
    )
    names = [f'pos("{value}")' for column in grid.columns for value in column.values]
    said = {}
    with Search(grid) as search:
        other = search.unlike(grid.cells(answer))
        while search.possible([other, *said]):
            form = rng.choice(FORMS)
            while not holds(
                meaning := parse_means(text := _fill(form, names, rng), grid), grid, answer
            ):
                pass
            said[search.add(meaning)] = text
        for selector in list(said):
            if not search.possible([other, *(kept for kept in said if kept != selector)]):
                del said[selector]
    return puzzle_of(grid, *said.values())


def _fill(form, names, rng):
    return form.format(**dict(zip("abcd", rng.sample(names, 4), strict=True)))
