"""Puzzles built without the English reader, an oracle that tries every filling, and the CLI."""

import json
from itertools import permutations, product

from click.testing import CliRunner

from workbench.cli.main import main
from workbench.puzzle import Column, Grid, Puzzle, Remark, Row, holds, parse_means


def grid_of(row=True, **columns):
    """grid_of(name="Ida Jon Kit", age="20 25 40")"""
    made = tuple(Column.of(name, values.split()) for name, values in columns.items())
    return Grid(made, Row("house") if row else None)


def puzzle_of(grid, *means):
    return Puzzle(grid, tuple(Remark(m, parse_means(m, grid), stated=True) for m in means))


def fillings(grid):
    """Every way to fill the grid."""
    given = [] if grid.row else [[tuple(range(grid.size))]]
    every = product(*given, *(_ways(grid.columns[c], grid.size) for c in grid.sought))
    return [s for s in every if all(cell.is_in(s) for cell in grid.given)]


def _ways(column, size):
    if not column.uses:
        return list(permutations(range(size)))
    return [
        held
        for held in product(range(len(column.values)), repeat=size)
        if all(least <= held.count(v) <= most for v, (least, most) in enumerate(column.uses))
    ]


def brute_force(grid, meanings):
    return [s for s in fillings(grid) if all(holds(m, grid, s) for m in meanings)]


def solutions_of(puzzle):
    """By brute force, with the count of lies and a circle's seat 1 worked out from the start."""
    grid, every = puzzle.grid, fillings(puzzle.grid)
    true = [{s for s in every if holds(r.meaning, grid, s)} for r in puzzle.remarks]
    if grid.layout.is_circle and all(
        {tuple(held[1:] + held[:1] for held in s) for s in each} == each for each in true
    ):
        every = [s for s in every if grid.first_seat.is_in(s)]
    for remark, each in zip(puzzle.remarks, true, strict=True):
        if not remark.quoted or grid.truthful is not None:
            every = [s for s in every if s in each]
    said = [remark.quoted.said for remark in puzzle.remarks if remark.quoted]
    return sorted(
        s for s in every if puzzle.lies in (None, sum(not holds(m, grid, s) for m in said))
    )


def run(*arguments, input=None):
    """Run the command in this process. A traceback fails the test."""
    return CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
