"""The clauses of a truth table."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter

from workbench.puzzle.truth_tables import Form, Table, truth_table

# Picks a clause out of the literals that `spread` lays out.
Pick = Callable[[Sequence[int]], Sequence[int]]


@lru_cache(maxsize=1024)
def picks_of(form: Form, truth: bool) -> list[Pick]:
    return list(supports(truth_table(form), truth))


def spread(guard: int, left: Sequence[int], right: Sequence[int]) -> list[int]:
    """The literals of both terms' worths, laid out so that index -i holds the denial of i."""
    literals = [guard, *left, *right]
    return [0, *literals, *[-literal for literal in reversed(literals)]]


def supports(table: Table, truth: bool) -> Iterator[Pick]:
    """Under the guard, each worth of one term needs a worth of the other that goes with it."""
    left = range(2, 2 + len(table))
    right = range(left.stop, left.stop + len(table[0]))
    sides = [(left, right, table)]
    if len(right) > 1:
        sides.append((right, left, tuple(zip(*table, strict=True))))
    clashes = set()
    for these, those, rows in sides:
        for this, row in zip(these, rows, strict=True):
            barred = row.count(not truth)
            if barred == 1:
                that = those[row.index(not truth)]
                if (that, this) not in clashes:
                    clashes.add((this, that))
                    yield itemgetter(-1, -this, -that)
            elif barred:
                fitting = (that for that, fits in zip(those, row, strict=True) if fits == truth)
                yield itemgetter(-1, -this, *fitting)
