"""Whether a puzzle still has the content that was sealed."""

from collections.abc import Iterable
from dataclasses import replace

from workbench.puzzle import Column, Grid, Meaning, Puzzle, Row
from workbench.text import listed

_MOST_NAMED = 10


def changes(sealed: Puzzle, puzzle: Puzzle) -> str:
    """What differs in the grid, the remarks or their meanings, in words; empty if nothing does."""
    if not _keeps(sealed.grid, puzzle.grid):
        return "the grid"
    if len(sealed.remarks) != len(puzzle.remarks):
        return "the number of remarks"
    pairs = enumerate(zip(sealed.remarks, puzzle.remarks, strict=True), 1)
    if reworded := [number for number, (old, new) in pairs if old.text != new.text]:
        return f"the wording of {_remarks(reworded)}"
    if reread := changed_meanings(sealed, puzzle):
        return f"the meaning of {_remarks(reread)}"
    return changed_rules(sealed, puzzle)


def changed_rules(sealed: Puzzle, puzzle: Puzzle) -> str:
    """What differs in the count of lies, a circle's numbering or the questions."""
    if (sealed.lies, sealed.statements) != (puzzle.lies, puzzle.statements):
        return "the count of lies"
    if sealed.grid.anchored and sealed.grid.first_seat != puzzle.grid.first_seat:
        return f"who has {sealed.grid.noun} 1"
    asked = [[(q.text, q.column) for q in each.questions] for each in (sealed, puzzle)]
    cases = ([case for q in each.questions for case in q.cases] for each in (sealed, puzzle))
    if asked[0] != asked[1] or _differing(sealed.grid, puzzle.grid, zip(*cases, strict=True)):
        return "the question"
    return ""


def changed_meanings(old: Puzzle, new: Puzzle) -> list[int]:
    """The remarks that some way of filling the grid makes true in one puzzle and not the other."""
    pairs = zip(old.remarks, new.remarks, strict=True)
    return _differing(old.grid, new.grid, ((was.meaning, now.meaning) for was, now in pairs))


def _differing(old: Grid, new: Grid, meanings: Iterable[tuple[Meaning, Meaning]]) -> list[int]:
    rescaled = [c.scale for c in old.columns] != [c.scale for c in new.columns]
    pairs = enumerate(meanings, 1)
    doubtful = {number: pair for number, pair in pairs if rescaled or pair[0] != pair[1]}
    if not doubtful:
        return []
    from workbench.solve import Search
    from workbench.solve.clauses import Clauses

    with Search(replace(old, anchored=False)) as search:
        was = [search.clauses.literal(meaning) for meaning, _ in doubtful.values()]
        # A second encoding shares the cells, and counts on the new grid's scales.
        clauses = Clauses(replace(new, anchored=False), search.clauses.add)
        clauses.top = search.clauses.top
        now = [clauses.literal(meaning) for _, meaning in doubtful.values()]
        return [
            number
            for number, a, b in zip(doubtful, was, now, strict=True)
            if search.possible([a, -b]) or search.possible([-a, b])
        ]


def _keeps(sealed: Grid, grid: Grid) -> bool:
    """Whether the grid has the sealed columns, values and row, and every sealed word.

    Confirming adds words, and a later release may work out codes and scales differently. Neither
    is a change unless it changes a meaning.
    """

    def outline(each: Grid) -> object:
        columns = [(c.name, c.values, c.uses, dict(c.traits), c.truthful) for c in each.columns]
        return each.row and each.row.noun, each.layout, columns

    def words(each: Grid) -> set[object]:
        owners: list[Column | Row] = [*each.columns, *filter(None, [each.row])]
        return {
            (at, key, word)
            for at, owner in enumerate(owners)
            for key in ("lower", "higher", "aliases")
            for word in getattr(owner, key)
        }

    return outline(sealed) == outline(grid) and words(sealed) <= words(grid)


def _remarks(numbers: list[int]) -> str:
    if len(numbers) > _MOST_NAMED:
        return f"{len(numbers):,} remarks"
    return f"remark{'s' * (len(numbers) > 1)} {listed(numbers)}"
