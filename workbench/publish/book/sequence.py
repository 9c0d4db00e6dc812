"""The order of a graded book: easiest first, with puzzles of one theme kept apart."""

from collections import Counter
from collections.abc import Sequence

from workbench.publish.book.entries import GRADES, Entry


def by_grade(entries: Sequence[Entry]) -> list[Entry]:
    """Within a grade, a puzzle moves only so that it does not follow one of its own theme."""
    ordered: list[Entry] = []
    for grade in GRADES:
        left = sorted((it for it in entries if it.grade == grade), key=lambda it: it.score)
        themes = [_theme(entry) for entry in left]
        while left:
            last = _theme(ordered[-1]) if ordered else None
            [(commonest, count)] = Counter(themes).most_common(1)
            if commonest != last and 2 * count > len(themes):  # any later, and two would meet
                at = themes.index(commonest)
            else:
                at = next((at for at, theme in enumerate(themes) if theme != last), 0)
            ordered.append(left.pop(at))
            del themes[at]
    return ordered


def _theme(entry: Entry) -> tuple[str, ...]:
    """A file does not name its theme, but at any size it has that theme's row and first columns."""
    grid = entry.wording.puzzle.grid
    return (grid.row.noun if grid.row else "", *(column.name for column in grid.columns[:2]))
