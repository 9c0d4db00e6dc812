"""Whether a puzzle still has the content that was sealed."""

from workbench.puzzle import Column, Grid, Puzzle
from workbench.text import listed

_MOST_NAMED = 10


def changes(sealed: Puzzle, puzzle: Puzzle) -> str:
    """What differs in the grid, the remarks or their meanings, in words; empty if nothing does."""
    if _as_written(sealed.grid) != _as_written(puzzle.grid):
        return "the grid"
    if len(sealed.remarks) != len(puzzle.remarks):
        return "the number of remarks"
    pairs = enumerate(zip(sealed.remarks, puzzle.remarks, strict=True), 1)
    if reworded := [number for number, (old, new) in pairs if old.text != new.text]:
        return f"the wording of {_remarks(reworded)}"
    if reread := changed_meanings(sealed, puzzle):
        return f"the meaning of {_remarks(reread)}"
    return ""


def changed_meanings(old: Puzzle, new: Puzzle) -> list[int]:
    """The remarks that some way of filling the grid makes true in one puzzle and not the other."""
    rescaled = [c.scale for c in old.grid.columns] != [c.scale for c in new.grid.columns]
    pairs = enumerate(zip(old.meanings, new.meanings, strict=True), 1)
    doubtful = {number: pair for number, pair in pairs if rescaled or pair[0] != pair[1]}
    if not doubtful:
        return []
    from workbench.solve import Search
    from workbench.solve.clauses import Clauses

    with Search(old.grid) as search:
        was = [search.clauses.literal(meaning) for meaning, _ in doubtful.values()]
        # A second encoding shares the cells, and counts on the new grid's scales.
        clauses = Clauses(new.grid, search.clauses.add)
        clauses.top = search.clauses.top
        now = [clauses.literal(meaning) for _, meaning in doubtful.values()]
        return [
            number
            for number, a, b in zip(doubtful, was, now, strict=True)
            if search.possible([a, -b]) or search.possible([-a, b])
        ]


def _as_written(grid: Grid) -> object:
    """The grid less its codes and scales, which a later release may work out differently."""

    def words(column: Column) -> object:
        return column.name, column.values, {*column.lower}, {*column.higher}, {*column.aliases}

    row = grid.row and (grid.row.noun, {*grid.row.lower}, {*grid.row.higher}, {*grid.row.aliases})
    return row, [words(column) for column in grid.columns]


def _remarks(numbers: list[int]) -> str:
    if len(numbers) > _MOST_NAMED:
        return f"{len(numbers):,} remarks"
    return f"remark{'s' * (len(numbers) > 1)} {listed(numbers)}"
