"""What makes a puzzle fit for a child: few lines, and each remark one tick or one cross."""

from workbench.puzzle.formula import TRUE, Compare, Const, Meaning, Pos, Term
from workbench.puzzle.grid import Cell, Grid
from workbench.puzzle.puzzle import Puzzle

STARTER_LINES = range(2, 5)

Marks = dict[Cell, bool]  # true for a tick


def is_starter(puzzle: Puzzle) -> bool:
    """Such marks that leave one answer always leave a last square in some row or column."""
    grid = puzzle.grid
    simple = grid.size in STARTER_LINES and not puzzle.beyond_classic
    return simple and all(each == TRUE or mark_of(each, grid) for each in puzzle.meanings)


def mark_of(meaning: Meaning, grid: Grid) -> Marks | None:
    """The one tick or cross on the board that it comes to, if it does."""
    if isinstance(meaning, Compare) and meaning.op in ("==", "!="):
        for value, place in (meaning.left, meaning.right), (meaning.right, meaning.left):
            line = _line(place, grid)
            if line and isinstance(value, Pos) and value.column in grid.sought:
                return {Cell(line, value.column, value.value): meaning.op == "=="}
    return None


def _line(place: Term, grid: Grid) -> int | None:
    if isinstance(place, Pos) and place.column not in grid.sought:
        return place.value + 1
    return int(place.number) if isinstance(place, Const) and place.number in grid.lines else None
