"""The board and its key as plain text. Brackets mean ink, so nothing depends on colour."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from workbench.puzzle import Column, Grid
from workbench.referee.state import State, stated_uses

WIDTH = 79
_HEIGHT = 24  # past this, a board is drawn in a tighter style


class _Layout(NamedTuple):
    """How one column is shown."""

    column: int
    labels: Sequence[str]
    gap: str
    width: int


def board(state: State, grid: Grid) -> list[str]:
    """A row for each line. Columns that do not fit across continue in a band below."""
    heads = [f"{line:>{len(str(grid.size))}}" for line in grid.lines]
    if not grid.row:
        given = grid.columns[0].values
        widest = max(map(cell_len, given))
        heads = [f"{n} {_padded(name, widest)} |" for n, name in zip(heads, given, strict=True)]
    margin = cell_len(heads[0])
    rows: list[str] = []
    for band in _arranged(grid, WIDTH - margin - 1):
        names = "   ".join(_padded(grid.columns[it.column].name, it.width) for it in band)
        rows += ["", f"{' ' * margin} {names}"]
        for line, head in enumerate(heads, 1):
            places = (_padded(_place(state, grid, line, it), it.width) for it in band)
            rows.append(f"{head} {' | '.join(places)}")
        shown = ((grid.columns[it.column], it.labels) for it in band)
        rows += [key(c) for c, labels in shown if labels == c.codes and not c.codes.isalpha()]
    return [row.rstrip() for row in rows[1:]]


def key(column: Column) -> str:
    """What each code stands for."""
    pairs = zip(column.codes, column.values, strict=True)
    return f"{column.name}: {' · '.join(f'{code} {value}' for code, value in pairs)}"


def blanks(state: State, grid: Grid) -> tuple[list[tuple[int, int]], dict[tuple[int, int], int]]:
    """Each (line, column) where nothing stands; and each (column, value) that stands on fewer
    lines than it must, with how many."""
    places = {(n, c): state.standing(grid, n, c) for n in grid.lines for c in grid.sought}
    standing = Counter((cell.column, cell.value) for cells in places.values() for cell in cells)
    short = {
        (column, value): standing[column, value]
        for column in grid.sought
        for value, uses in enumerate(stated_uses(grid.columns[column]))
        if standing[column, value] < uses.least
    }
    return [place for place, cells in places.items() if not cells], short


def _arranged(grid: Grid, room: int) -> list[list[_Layout]]:
    """The bands, in the roomiest style that keeps the board short: values, codes, packed codes."""
    for longest, gap in ((room, " "), (room // 2, " "), (0, " "), (0, "")):
        bands = list(_bands([_layout(grid, c, longest, gap) for c in grid.sought], room))
        if len(bands) * (grid.size + 2) <= _HEIGHT:
            break
    return bands


def _layout(grid: Grid, index: int, longest: int, gap: str) -> _Layout:
    """Initials speak for themselves. Places in a list do not, so values stand in if they fit."""
    column = grid.columns[index]
    labels: Sequence[str] = column.codes
    between = " · " if any(" " in value for value in column.values) else " "
    confusing = any(value == "-" or set(value) & set("[]|·") for value in column.values)
    if (
        not (column.codes.isalpha() or confusing)
        and cell_len(between.join(column.values)) <= longest
    ):
        labels, gap = column.values, between
    widths = (cell_len(gap.join(labels)), max(map(cell_len, labels)) + 2, cell_len(column.name))
    return _Layout(index, labels, gap, max(widths))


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
