"""Seeded puzzles of the kinds that people write, with no spare remark, made without English."""

import random

from workbench.puzzle import Column, Grid, Proof, Puzzle, Remark, Row, holds, parse_means
from workbench.puzzle.grid import from_lines
from workbench.solve import Search

FORMS = [
    *["{a} == {b}", "{A} < {B}", "{A} + 1 == {B}"] * 2,
    "{a} != {b}",
    "{A} == {n}",
    "{A} != {n}",
    "{A} % 2 == 0",
    "abs({A} - {B}) == 1",
    "abs({A} - {B}) == 2",
    "{A} + 2 <= {B}",
    "{A} + {B} == {C}",
    "{A} < {B} < {C} or {C} < {B} < {A}",
    "{a} != {b} and {a} != {c}",
    "count({a} == {b}, {a} == {c}) == 1",
    "({a} == {c} and {b} == {d}) or ({a} == {d} and {b} == {c})",
]
HEADINGS = ["name", "pet", "age", "drink", "sport", "colour", "job", "town"]


def plain_grid(size, columns, row=True):
    made = [Column.of(h, [f"{h.title()}{x}x" for x in "abcdefgh"[:size]]) for h in HEADINGS]
    return Grid(tuple(made[:columns]), Row("house") if row else None)


def draft(grid, seed, spare=0):
    """The proof of a puzzle on this grid. Without a row, it compares by any column."""
    rng = random.Random(seed)
    answer = tuple(
        from_lines(rng.sample(grid.lines, grid.size) if c in grid.sought else grid.lines)
        for c in range(len(grid.columns))
    )
    places = [f'pos("{v}", "{c.name}")' for c in grid.columns for v in c.values]

    def true_remark():
        while True:
            slots = dict(zip("abcd", rng.sample(places, 4), strict=True))
            scale = rng.choice(grid.columns[:2]).name
            for slot in "abc":
                slots[slot.upper()] = slots[slot] if grid.row else f'num("{scale}", {slots[slot]})'
            text = rng.choice(FORMS).format(n=rng.randint(1, grid.size), **slots)
            if holds(meaning := parse_means(text, grid), grid, answer):
                return Remark(text, meaning, stated=True)

    with Search(grid) as search:
        other, said = search.unlike(grid.cells(answer)), {}
        while search.possible([other, *said]):
            remark = true_remark()
            said[search.add(remark.meaning)] = remark
        kept = [said[selector] for selector in search.conflict(list(said), [other])]
    kept += [true_remark() for _ in range(spare)]
    rng.shuffle(kept)
    return Proof(Puzzle(grid, tuple(kept)), "unique", (answer,))
