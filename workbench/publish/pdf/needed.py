"""A puzzle without the words and orders that its clues never use, so that no rule gives them."""

from dataclasses import replace

from workbench.catalogue import is_english
from workbench.english.words import superlative
from workbench.puzzle import Column, Grid, Puzzle
from workbench.puzzle.formula import Has, Num, Pos, unknowns
from workbench.puzzle.listing import counts_lines
from workbench.puzzle.scale import scale_of
from workbench.text import fold


def as_needed(puzzle: Puzzle) -> Puzzle:
    """Only for wording the rules: its grid may lack a row or a scale. In doubt, a thing is kept."""
    grid, asked = puzzle.grid, puzzle.questions
    said = [(fold(it.text), it.meaning) for it in puzzle.remarks]
    text = fold(" ".join([puzzle.setting, *(words for words, _ in said), *(q.text for q in asked)]))
    # A text that gives a line by its figure does not need to know from which end they count.
    in_order = any(counts_lines(m, not any(map(str.isdigit, words))) for words, m in said)
    measured = {0} if in_order and not grid.row else set()
    for words, meaning in said:
        measured |= {it.column for it in unknowns(meaning) if not _is_named(it, words, grid)}

    def used(words: tuple[str, ...]) -> tuple[str, ...]:
        if not is_english(puzzle.language):  # we know no other language's endings
            return words
        return tuple(w for w in words if fold(w) in text or fold(superlative(w) or w) in text)

    def aliases(given: tuple[tuple[str, int], ...]) -> tuple[tuple[str, int], ...]:
        return tuple(alias for alias in given if fold(alias[0])[:-1] in text)

    def pruned(at: int, column: Column) -> Column:
        column = replace(column, aliases=aliases(column.aliases))
        if asked or at in measured or used(column.lower + column.higher):
            return column
        return replace(column, scale=scale_of(column.values), lower=(), higher=())

    if row := grid.row:
        worded = used(row.lower + row.higher)
        row = replace(row, aliases=aliases(row.aliases))
        row = row if worded else replace(row, lower=(), higher=())
        row = row if in_order or row.aliases or worded or puzzle.beyond_grid else None
    columns = tuple(pruned(at, column) for at, column in enumerate(grid.columns))
    return replace(puzzle, grid=replace(grid, row=row, columns=columns))


def _is_named(unknown: Pos | Num | Has, text: str, grid: Grid) -> bool:
    """A remark that reaches a value without naming it, as "the oldest" does, relies on an order."""
    if isinstance(unknown, Num):
        return False
    values = (unknown.value,) if isinstance(unknown, Pos) else unknown.values
    return all(fold(grid.columns[unknown.column].values[value]) in text for value in values)
