"""A first puzzle: each clue is one tick or one cross, and ticks and crosses finish the grid."""

from collections.abc import Iterable
from random import Random

from workbench.author.generator.kinds import Kinds
from workbench.author.generator.selection import Exhausted, Sayable
from workbench.errors import Unreadable
from workbench.puzzle import Cell, Grid, Puzzle, Solution, clues
from workbench.puzzle.formula import TRUE, Const, Pos
from workbench.puzzle.starter import Marks, mark_of


def drafted_marks(draft: Puzzle) -> Marks:
    """Raises Unreadable unless each remark is one tick or cross on the board."""
    marks: Marks = {}
    for number, meaning in enumerate(draft.meanings, 1):
        mark = {} if meaning == TRUE else mark_of(meaning, draft.grid)
        if mark is None:
            raise Unreadable(
                f"remark {number} is more than one tick or cross, which is all that a starter "
                "puzzle asks for; take it out, or ask for easy"
            )
        marks |= mark
    return marks


def starter_clues(
    draft: Puzzle,
    solution: Solution,
    kinds: Kinds,
    rng: Random,
    sayable: Sayable | None,
) -> list[clues.Clue]:
    """Raises Exhausted if the kinds that are allowed, or the words, do not suffice."""
    grid, drafted, said = draft.grid, drafted_marks(draft), []
    for column in grid.sought:
        cells = [Cell(line, column, value) for line in grid.lines for value in range(grid.size)]
        given = {cell: tick for cell, tick in drafted.items() if cell.column == column}
        rng.shuffle(cells)
        offered = {cell: _clue(cell, cell.is_in(solution), grid) for cell in cells}
        marks = {
            cell: cell.is_in(solution)
            for cell, clue in offered.items()
            if kinds.allows(type(clue), grid) and (not sayable or sayable(clue))
        }
        if not _finishes(marks | given, cells):
            raise Exhausted
        # Ticks are tried last, all but one or two, so that the crosses have something to do.
        ticks = [cell for cell, tick in marks.items() if tick]
        early = ticks[: rng.choice((2, 2, 3)) if grid.size > 3 else 2]
        for cell in dict.fromkeys([*early, *sorted(marks, key=marks.__getitem__)]):
            fewer = {other: tick for other, tick in marks.items() if other != cell}
            if _finishes(fewer | given, cells):
                marks = fewer
        said += [offered[cell] for cell in marks]
    return said


def _finishes(marks: Marks, cells: Iterable[Cell]) -> bool:
    """A tick crosses out its row and its column, and the last square left in either is a tick."""
    blank = {cell for cell in cells if marks.get(cell, True)}
    while blank:
        tick = next((cell for cell in blank if cell in marks or _is_last(cell, blank)), None)
        if tick is None:
            return False
        blank = {cell for cell in blank if cell.line != tick.line and cell.value != tick.value}
    return True


def _is_last(cell: Cell, blank: set[Cell]) -> bool:
    others = blank - {cell}
    return all(o.line != cell.line for o in others) or all(o.value != cell.value for o in others)


def _clue(cell: Cell, tick: bool, grid: Grid) -> clues.Clue:
    value = Pos(cell.column, cell.value)
    if grid.row:
        return (clues.At if tick else clues.NotAt)(value, Const(cell.line))
    return (clues.Same if tick else clues.Apart)(Pos(0, cell.line - 1), value)
