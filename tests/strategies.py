"""Hypothesis strategies for small puzzles, with every form that `means` has."""

from dataclasses import replace
from fractions import Fraction

from hypothesis import assume
from hypothesis import strategies as st

from tests.support import fillings, solutions_of
from workbench.puzzle import Column, Grid, Puzzle, Question, Remark, Row, holds, write_means
from workbench.puzzle.formula import (
    COMPARISONS,
    Abs,
    Arith,
    Compare,
    Const,
    Count,
    Has,
    Not,
    Num,
    Pos,
    all_of,
    any_of,
    negate,
    on_line,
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
    pos = st.sampled_from([Pos(*value) for value in grid.singles])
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
    wide = any(column.uses or column.traits for column in grid.columns)
    kinds = ["compare"] * 5 + ["and", "or", "not"] * (depth > 0) + ["has"] * 5 * wide
    kind = draw(st.sampled_from(kinds))
    if kind == "has":
        column = draw(st.integers(0, len(grid.columns) - 1))
        return Has(column, draw(_some_values(grid.columns[column])), draw(terms(grid, depth)))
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


KINDS = ("traits", "repeats", "uses", "circle", "truthful", "lies")


def _some_values(column):
    indexes = st.sets(st.integers(0, len(column.values) - 1), min_size=1, max_size=2)
    return indexes.map(lambda chosen: tuple(sorted(chosen)))


@st.composite
def wider_grids(draw, kinds):
    """A one-to-one column and one other, with these of the KINDS, and at most 1,944 fillings."""
    size = draw(st.sampled_from([3, 4]))
    row = draw(st.sampled_from([Row("house"), None]))
    if "circle" in kinds:
        row = Row("seat", shape="circle")
    uses = [(1, 1)] * size
    if "uses" in kinds:
        bounds, count = draw(
            st.sampled_from([((0, size), 2), ((0, 1), 4), ((1, 2), 3), ((0, 2), 3)])
        )
        uses = [bounds] * count
    elif "repeats" in kinds:
        uses = draw(st.permutations([(2, 2), *[(1, 1)] * (size - 2)]))
    names = Column.of("name", draw(st.permutations(["Ida", "Jon", "Kit", "Lou"]))[:size])
    fruits = draw(st.permutations(["fig", "pear", "plum", "sloe"]))[: len(uses)]
    numbers = draw(st.lists(NUMBERS, min_size=len(uses), max_size=len(uses)))
    other = Column.of("fruit", fruits, numbers=numbers, uses=uses)
    if "traits" in kinds:
        names = replace(names, traits=(("tall", draw(_some_values(names))),))
    if "truthful" in kinds:
        other = replace(other, truthful=draw(_some_values(other)))
    return Grid((names, other), row)


@st.composite
def facts(draw, grid):
    """What setters say: who has what, and who sits where. None tells one seat from another."""
    a, b = (Pos(*draw(st.sampled_from(grid.singles))) for _ in range(2))
    column, layout = draw(st.integers(0, len(grid.columns) - 1)), grid.layout
    values = draw(_some_values(grid.columns[column]))
    said = [on_line(grid, column, values, a)]
    if layout.is_ordered:
        said += [layout.beside(a, b), layout.left_of(a, b), Has(column, values, layout.leftward(a))]
    fact = draw(st.sampled_from(said))
    return draw(st.sampled_from([fact, negate(fact)]))


@st.composite
def wider_puzzles(draw, kind, unique=False):
    """Puzzles of one of the KINDS, often mixed with others, each with a question."""
    kinds = {kind, *draw(st.sets(st.sampled_from(KINDS), max_size=2))}
    grid = draw(wider_grids(kinds))
    answer, remarks = draw(st.sampled_from(fillings(grid))), []
    if first := grid.first_seat:
        at = answer[first.column].index(first.value)
        answer = tuple(held[at:] + held[:at] for held in answer)
    for said in draw(
        st.lists(facts(grid) | facts(grid) | meanings(grid, 1), min_size=1, max_size=4)
    ):
        if kinds & {"truthful", "lies"} and (not remarks or draw(st.booleans())):
            speaker = Pos(0, draw(st.integers(0, grid.size - 1)))
            ways = [
                Remark.spoken('One says, "It is so."', grid, speaker, m)
                for m in (said, negate(said))
            ]
        else:
            ways = [Remark(write_means(m, grid), m) for m in (said, negate(said))]
        free = (ways[0].quoted and grid.truthful is None) or not (unique or draw(st.integers(0, 5)))
        remark = ways[0] if free or holds(ways[0].meaning, grid, answer) else ways[1]
        remarks.append(replace(remark, stated=True))
    false = sum(not holds(r.quoted.said, grid, answer) for r in remarks if r.quoted)
    question = Question.of("Whose?", grid, draw(st.integers(0, 1)), lambda line: Has(1, (0,), line))
    puzzle = Puzzle(grid, tuple(remarks), lies=false if "lies" in kinds else None)
    left = solutions_of(puzzle) if unique else []
    for line, column, value in draw(st.permutations(grid.cells(answer))):
        if any(s[column][line - 1] != value for s in left):
            # On a circle the places count from the first value, so no seat is told from another.
            where = grid.layout.onward(Pos(0, 0), line - 1) if first else Const(line)
            remarks += _puzzle(grid, [on_line(grid, column, [value], where)]).remarks
            left = [s for s in left if s[column][line - 1] == value]
    puzzle = replace(puzzle, remarks=tuple(remarks), questions=(question,))
    assume(not unique or len(solutions_of(puzzle)) == 1)
    return puzzle
