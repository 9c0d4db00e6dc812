"""A step's phrase: which part of the grid it settles."""

from collections import Counter
from collections.abc import Sequence

from workbench.english.write.hints.words import HintWords
from workbench.puzzle import Cell, Deduction
from workbench.puzzle.progress import Progress
from workbench.text import listed

_MOST_LISTED = 5


def phrase(group: Sequence[Deduction], progress: Progress, words: HintWords) -> str:
    cells = sorted(cell for deduction in group for cell in deduction.cells)
    # The reading of a set says which value to follow. Its line as well would hand over the cell.
    discreet = any(len(deduction.remarks) > 1 for deduction in group)
    wordings = (
        _by_line(cells, progress, words, discreet),
        _by_column(cells, progress, words),
        f"{words.count(len(cells))} {'cell' if len(cells) == 1 else 'cells'}",
        "more of the grid",
    )
    return next(filter(None, map(words.safe, wordings)), "…")


def _by_line(cells: Sequence[Cell], progress: Progress, words: HintWords, discreet: bool) -> str:
    lines = sorted({cell.line for cell in cells})
    if len(lines) > (1 if discreet else 2) or all(_completed(cells, progress).values()):
        return ""
    parts = []
    for line in lines:
        whose = f"of a single {words.noun}" if discreet else words.of_line(line)
        columns = [cell.column for cell in cells if cell.line == line]
        if len(columns) == len(progress.grid.sought) > 2:
            parts.append(f"every cell {whose}" if discreet else _whole_line(line, words))
        elif len(columns) > _MOST_LISTED:
            parts.append(f"{words.count(len(columns))} cells {whose}")
        else:
            parts.append(f"the {listed(map(words.thing, columns))} {whose}")
    return ", and ".join(parts)


def _whole_line(line: int, words: HintWords) -> str:
    name = words.line(line)
    owned = words.safe(f"{name}'s whole line") if name[-1].isalpha() else ""
    return owned or f"the whole line {words.of_line(line)}"


def _by_column(cells: Sequence[Cell], progress: Progress, words: HintWords) -> str:
    grid, counts = progress.grid, Counter(cell.column for cell in cells)
    still_open = len(grid.columns) * grid.size - sum(map(len, progress.held))
    if len(cells) == still_open and len(counts) > 2:
        whole = len(cells) == len(grid.sought) * grid.size
        return "the whole grid" if whole else f"the {words.count(len(cells))} remaining cells"
    done = sorted(column for column, complete in _completed(cells, progress).items() if complete)
    whole_columns = [words.things(column) for column in done if counts[column] == grid.size]
    rests = [words.things(column, counts[column]) for column in done if counts[column] < grid.size]
    others = [cell.column for cell in cells if cell.column not in done]
    if len(done) > _MOST_LISTED:
        return f"{words.count(len(cells))} cells, completing {words.count(len(done))} columns"
    parts = [f"all the {listed(whole_columns)}"] * bool(whole_columns)
    if rests:
        partial = [counts[column] for column in done if counts[column] < grid.size]
        how_many = f"{words.count(partial[0])} " if len(rests) == 1 else ""
        parts.append(f"the {how_many}remaining {listed(rests)}")
    if len(counts) > _MOST_LISTED and len(others) > 1:
        spread = f"{words.count(len(others))} cells"
        if len(set(others)) > 1:
            spread += f" across {words.count(len(set(others)))} {'other ' * bool(done)}columns"
        parts.append(spread)
    elif others:
        parts.append(listed(words.tally(others)))
    return (", plus " if any(" and " in part for part in parts) else " and ").join(parts)


def _completed(cells: Sequence[Cell], progress: Progress) -> dict[int, bool]:
    """For each column that the cells touch, whether they fill it."""
    counts = Counter(cell.column for cell in cells)
    return {column: count == len(progress.open_lines(column)) for column, count in counts.items()}
