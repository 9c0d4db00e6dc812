"""Which order of values a save was written in: the sorted one, or the author's.

A digit code is a place in a list, and without a row so is a line's number. Saves in the author's
order exist and say nothing of it, so a game from a puzzle file marks those in the sorted order.
"""

from workbench.cartridge import read_save
from workbench.errors import Unreadable
from workbench.puzzle import Grid, Puzzle
from workbench.puzzle.listing import as_shown
from workbench.referee import wire

SORTED = ".sorted"  # after the number in `rules:`, which every edition reads only up to a dot


def likeliest_first(puzzle: Puzzle, save: str | None) -> list[tuple[Puzzle, str]]:
    """Each order in which to open a game from a puzzle file, and the mark for its saves."""
    shown = as_shown(puzzle)
    # Unordered columns are marked however they were listed, so that the mark says nothing of that.
    marked = not _coded_alike(puzzle.grid, shown.grid) or _has_unordered_places(shown.grid)
    new, old = (shown, SORTED * marked), (puzzle, "")
    if save is None or _is_marked(save) or shown.grid == puzzle.grid:
        return [new]
    both = [old, new] if marked else [new, old]
    return [each for each in both if _runs_in_order(save, each[0].grid)] or both


def check(save: str, sealed: Puzzle) -> None:
    """Refuse a save whose codes would stand for other cells under this seal."""
    if _is_marked(save) and not is_sorted(sealed):
        raise Unreadable(
            "the save is from the puzzle file, whose codes or lines are not in this seal's order; "
            "play that file to load it"
        )


def is_sorted(puzzle: Puzzle) -> bool:
    """Whether its codes and lines are those of the sorted order."""
    return _coded_alike(puzzle.grid, as_shown(puzzle).grid)


def _coded_alike(one: Grid, other: Grid) -> bool:
    return all(
        a.values == b.values or (index in one.sought and a.codes.isalpha())
        for index, (a, b) in enumerate(zip(one.columns, other.columns, strict=True))
    )


def _has_unordered_places(grid: Grid) -> bool:
    return not grid.row or any(
        column.scale.kind == "place" and not column.codes.isalpha() for column in grid.columns
    )


def _field(save: str, name: str) -> str:
    return dict(read_save(save, wire.FIELDS)).get(name, "")


def _is_marked(save: str) -> bool:
    return _field(save, "rules").endswith(SORTED)


def _runs_in_order(save: str, grid: Grid) -> bool:
    """Whether the codes in each place stand as a game on this grid writes them."""
    for _, _, places in wire.board_lines(_field(save, "board")):
        for column, place in zip(grid.sought, places.split("/"), strict=False):
            written = "".join(code for code in grid.columns[column].codes if code in place)
            if written != place.strip("*-"):
                return False
    return True
