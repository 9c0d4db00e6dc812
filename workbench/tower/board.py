"""The board and its key as plain text. Brackets mean ink, so nothing depends on colour."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from workbench.puzzle import Column, Grid
from workbench.tower.state import State

WIDTH = 79
_WIDEST_COLUMN = 48


class _Layout(NamedTuple):
    """How one column is shown."""

    column: int
    labels: Sequence[str]
    gap: str
    width: int


def board(state: State, grid: Grid) -> list[str]:
    """A row for each line. Columns that do not fit across continue in a band below."""
    heads = [f"{n:>{len(str(grid.size))}}" for n in grid.lines]
    if not grid.row:
        heads = [f"{head} {grid.line_name(n)} |" for n, head in enumerate(heads, 1)]
        heads = [_padded(head[:-1], max(map(cell_len, heads)) - 1) + "|" for head in heads]
    margin = cell_len(heads[0])
    rows: list[str] = []
    for band in _bands([_layout(grid, c) for c in grid.sought], WIDTH - margin - 1):
        names = "   ".join(_padded(grid.columns[it.column].name, it.width) for it in band)
        rows += ["", f"{' ' * margin} {names}"]
        for line, head in enumerate(heads, 1):
            places = (_padded(_place(state, grid, line, it), it.width) for it in band)
            rows.append(f"{head} {' | '.join(places)}")
    return [row.rstrip() for row in rows[1:]]


def key(grid: Grid) -> list[str]:
    """What each code stands for."""
    columns = (grid.columns[index] for index in grid.sought)
    return [
        f"{column.name}: "
        + " · ".join(
            f"{code} {value}" for code, value in zip(column.codes, column.values, strict=True)
        )
        for column in columns
    ]


def blanks(state: State, grid: Grid) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """Each (line, column) where nothing stands, and each (column, value) that stands nowhere."""
    places = {(n, c): state.standing(grid, n, c) for n in grid.lines for c in grid.sought}
    standing = {(cell.column, cell.value) for cells in places.values() for cell in cells}
    codes = [(column, value) for column in grid.sought for value in range(grid.size)]
    return [p for p, cells in places.items() if not cells], [c for c in codes if c not in standing]


def _layout(grid: Grid, index: int) -> _Layout:
    column = grid.columns[index]
    gap = " · " if any(" " in value for value in column.values) else " "
    labels, gap = (column.values, gap) if _spelt_out(column, gap) else (list(column.codes), " ")
    widths = (cell_len(gap.join(labels)), max(map(cell_len, labels)) + 2, cell_len(column.name))
    return _Layout(index, labels, gap, max(widths))


def _spelt_out(column: Column, gap: str) -> bool:
    """Initials speak for themselves; places in a list do not, so values stand in if they can."""
    confusing = any(value == "-" or set(value) & set("[]|·") for value in column.values)
    fits = cell_len(gap.join(column.values)) <= _WIDEST_COLUMN
    return not column.codes.isalpha() and fits and not confusing


def _bands(layouts: list[_Layout], room: int) -> Iterator[list[_Layout]]:
    band: list[_Layout] = []
    for layout in layouts:
        if band and sum(it.width + 3 for it in band) + layout.width > room:
            yield band
            band = []
        band.append(layout)
    yield band


def _place(state: State, grid: Grid, line: int, layout: _Layout) -> str:
    cells = state.standing(grid, line, layout.column)
    shown = layout.gap.join(layout.labels[cell.value] for cell in cells)
    return f"[{shown}]" if (line, layout.column) in state.filled else shown or "-"


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))
