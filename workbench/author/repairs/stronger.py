"""Stronger forms of a remark."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from workbench.author.repairs.options import exactly
from workbench.puzzle import Grid, Meaning, Solution, clues, holds
from workbench.puzzle.clues import Axis, Clue, Line, assertions
from workbench.puzzle.formula import Const, all_of, negate
from workbench.puzzle.grid import line_of
from workbench.puzzle.recognition import recognise
from workbench.puzzle.scale import Number

_MOST_PARTS = 3


def stronger(
    meaning: Meaning, grid: Grid, sample: Sequence[Solution]
) -> Iterator[tuple[int, Meaning]]:
    """Meanings that imply this one and keep just one of the sample, each with how bold it is."""
    parts = list(assertions(meaning))
    for at, part in enumerate(parts if len(parts) <= _MOST_PARTS else ()):
        for boldness, clue in _forms(recognise(part, grid), grid, sample):
            form = all_of(*parts[:at], clue.formula, *parts[at + 1 :])
            kept = (solution for solution in sample if holds(form, grid, solution))
            if len(list(islice(kept, 2))) == 1:
                yield boldness + (len(parts) > 1), form


def _forms(clue: Clue, grid: Grid, sample: Sequence[Solution]) -> Iterator[tuple[int, Clue]]:
    match clue:
        case clues.Before(low, high, axis):
            gaps = {_worth(high, axis, grid, s) - _worth(low, axis, grid, s) for s in sample}
            for gap in sorted(gaps):
                yield int(gap != 1), clues.Offset(low, high, axis, gap, high_first=clue.high_first)
        case clues.Distance(a, b, gap, axis, "=="):
            yield from ((2, exactly(a, b, axis, signed)) for signed in (-gap, gap))
        case clues.Comparison(op="<=" | ">=") | clues.Bound(op="<=" | ">="):
            yield 2, replace(clue, op=clue.op[0])
        case clues.Apart(a, b) if grid.layout.is_straight and not isinstance(clue, clues.NotAt):
            yield from ((3, clues.Before(*pair)) for pair in ((a, b), (b, a)))
        case clues.Around(a, b, gap, circle, "==", truth=True) if 2 * gap < grid.size:
            yield from ((2, clues.Clockwise(a, b, places, circle)) for places in (gap, -gap))
        case clues.Tally(op="<=" | ">="):
            yield 2, replace(clue, op="==")
        case clues.Either() | clues.Cases() | clues.Between() | clues.Pairing():
            yield from ((4, case) for case in _cases(clue, grid) if not _hands_over(case))


def _cases(clue: Clue, grid: Grid) -> Iterator[Clue]:
    """Each way for the clue to hold, as a clue that implies it."""
    exclusive = isinstance(clue, clues.Either | clues.Cases) and clue.only_one
    for case in clue.cases:
        denied = [negate(other) for other in clue.cases if exclusive and other != case]
        yield recognise(all_of(case, *denied), grid)


def _hands_over(clue: Clue) -> bool:
    """Whether it puts a value straight into a cell, which is more than a stronger wording."""
    parts = clue.parts if isinstance(clue, clues.Several) else (clue,)
    return any(isinstance(part, clues.At) for part in parts)


def _worth(line: Line, axis: Axis, grid: Grid, solution: Solution) -> Number:
    at = int(line.number) if isinstance(line, Const) else line_of(solution, line.column, line.value)
    if axis.column is None:
        return at
    return grid.columns[axis.column].scale.in_unit(axis.unit)[solution[axis.column][at - 1]]
