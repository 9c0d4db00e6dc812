"""Hypothesis strategies for small puzzles, with every form that `means` has."""

from fractions import Fraction

from hypothesis import strategies as st

from tests.support import fillings
from workbench.puzzle import Column, Grid, Puzzle, Remark, Row, holds, write_means
from workbench.puzzle.formula import (
    COMPARISONS,
    Abs,
    Arith,
    Compare,
    Const,
    Count,
    Not,
    Num,
    Pos,
    all_of,
    any_of,
    negate,
)
from workbench.puzzle.means import decimal

NUMBERS = st.sampled_from([-3, -1, 0, 1, 2, 3, 5, 10, Fraction(1, 2), Fraction(-5, 4)])
WIDE = NUMBERS | st.sampled_from(
    [
        *(7, 9_999, 40_000, 1_000_003, -999_983, 99_999_989, 10**12 - 1, 10**14 + 1),
        *map(Fraction, ("0.000001", "-0.000002", "0.001", "250.5", "1234.5678")),
    ]
)


@st.composite
def grids(draw, numbers=NUMBERS):
    """Grids with at most 576 fillings."""
    size, sought = draw(st.sampled_from([(3, 2), (2, 2), (3, 1), (3, 3), (4, 1), (4, 2)]))
    row = draw(st.sampled_from([Row("house"), None]))
    columns = [
        Column.of(
            name,
            [f"{name}{letter}" for letter in "wxyz"[:size]],
            numbers=draw(st.lists(numbers, min_size=size, max_size=size)),
        )
        for name in ["ka", "lo", "mu", "ni"][: sought + (row is None)]
    ]
    return Grid(tuple(columns), row)


@st.composite
def wide_means(draw, grid):
    """The text of a comparison in wide numbers, decimals and `%`. It may be past a limit."""
    values = [value for column in grid.columns for value in column.values]
    pos = st.sampled_from(values).map('pos("{}")'.format)
    names = st.sampled_from([column.name for column in grid.columns])
    num = st.builds('num("{}", {})'.format, names, pos | st.sampled_from(grid.lines))
    leaf = st.one_of(pos, num, WIDE.map(decimal))

    def term(depth):
        op = draw(st.sampled_from(["%", "*", "+", "-", "%", "abs", "count", ""])) if depth else ""
        match op:
            case "":
                return draw(leaf)
            case "abs":
                return f"abs({term(depth - 1)})"
            case "count":
                return f"count({comparison(depth - 1)})"
            case "%":
                positive = f"abs({term(0)}) + {decimal(abs(draw(WIDE.filter(bool))))}"
                divisor = draw(pos | WIDE.filter(bool).map(decimal) | st.just(positive))
                return f"({term(depth - 1)} % ({draw(st.sampled_from('+-'))}({divisor})))"
        return f"({term(depth - 1)} {op} {term(draw(st.integers(0, depth - 1)))})"

    def comparison(depth):
        return f"{term(depth)} {draw(st.sampled_from(list(COMPARISONS)))} {term(max(depth - 1, 0))}"

    return comparison(draw(st.integers(1, 3)))


@st.composite
def terms(draw, grid, depth):
    column = st.integers(0, len(grid.columns) - 1)
    pos = st.builds(Pos, column, st.integers(0, grid.size - 1))
    line = st.builds(Const, st.integers(1, grid.size))
    kinds = ["pos", "pos", "pos", "line", "num", "const"]
    match draw(st.sampled_from(kinds + ["arith", "arith", "mod", "abs", "count"] * (depth > 0))):
        case "pos":
            return draw(pos)
        case "line":
            return draw(line)
        case "num":
            return Num(draw(column), draw(pos | line))
        case "const":
            return Const(draw(NUMBERS))
        case "arith":
            inner = terms(grid, depth - 1)
            return Arith(draw(st.sampled_from("+-*")), draw(inner), draw(inner))
        case "mod":
            divisor = draw(pos | st.builds(Const, NUMBERS.filter(bool)))
            return Arith("%", draw(terms(grid, depth - 1)), divisor)
        case "abs":
            return Abs(draw(terms(grid, depth - 1)))
    return Count(tuple(draw(st.lists(meanings(grid, depth - 1), min_size=1, max_size=3))))


@st.composite
def meanings(draw, grid, depth=2):
    kind = draw(st.sampled_from(["compare"] * 5 + ["and", "or", "not"] * (depth > 0)))
    if kind == "compare":
        op = draw(st.sampled_from(list(COMPARISONS)))
        return Compare(op, draw(terms(grid, depth)), draw(terms(grid, max(depth - 1, 0))))
    if kind == "not":
        return Not(draw(meanings(grid, depth - 1)))
    parts = draw(st.lists(meanings(grid, depth - 1), min_size=2, max_size=3))
    return all_of(*parts) if kind == "and" else any_of(*parts)


def _puzzle(grid, said):
    return Puzzle(grid, tuple(Remark(write_means(m, grid), m, stated=True) for m in said))


@st.composite
def unique_puzzles(draw):
    """Remarks true of one filling, then placings until it is the only one left."""
    grid = draw(grids())
    left = fillings(grid)
    answer = draw(st.sampled_from(left))
    drawn = draw(st.lists(meanings(grid), min_size=2, max_size=6))
    said = [m if holds(m, grid, answer) else negate(m) for m in drawn]
    left = [s for s in left if all(holds(m, grid, s) for m in said)]
    for line, column, value in draw(st.permutations(grid.cells(answer))):
        if any(s[column][line - 1] != value for s in left):
            said.append(Compare("==", Pos(column, value), Const(line)))
            left = [s for s in left if s[column][line - 1] == value]
    return _puzzle(grid, said)


@st.composite
def puzzles(draw):
    """Puzzles of every verdict."""
    if draw(st.booleans()):
        return draw(unique_puzzles())
    grid = draw(grids())
    return _puzzle(grid, draw(st.lists(meanings(grid), max_size=3)))
