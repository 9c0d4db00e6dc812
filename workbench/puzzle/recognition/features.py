"""Recognising clues about what lines have in common: a trait, or a value that repeats."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from workbench.puzzle.clues import (
    Alike,
    Clue,
    Deniable,
    Feature,
    Holds,
    Line,
    Near,
    Tally,
    assertions,
    is_a_line,
    without_not,
)
from workbench.puzzle.formula import (
    And,
    Compare,
    Const,
    Count,
    Has,
    Meaning,
    Node,
    Or,
    Pos,
    any_of,
    evaluate,
    negate,
    unknowns,
    uses_has,
)
from workbench.puzzle.grid import Grid
from workbench.puzzle.scale import Number


def of_features(meaning: Meaning, grid: Grid) -> Clue | None:
    if not uses_has(meaning):
        return None
    match meaning:
        case Compare(op, Count(parts), Const(int(number))) if op != "!=" and number >= 0:
            return _tally(parts, op, number, grid)
        case Compare():
            return None
    if clue := _deniable(cases := _cases(meaning), grid) or _tally(cases, ">=", 1, grid):
        return clue
    if denied := _deniable(cases := _cases(negate(meaning)), grid):
        return replace(denied, truth=False)
    return _tally(cases, "==", 0, grid)


def _cases(meaning: Meaning) -> list[Meaning]:
    meaning = without_not(meaning)
    if isinstance(meaning, Or):
        return [case for part in meaning.parts for case in _cases(part)]
    return [meaning]


def _deniable(cases: Sequence[Meaning], grid: Grid) -> Deniable | None:
    """The clue which says that one of these is true."""
    return _holds(cases, grid) or _alike(cases, grid) or _near(cases, grid)


def _holds(cases: Sequence[Meaning], grid: Grid) -> Holds | None:
    """One line has one of some values of a column."""
    first = next((case for case in cases if isinstance(case, Has)), None)
    if not (first and is_a_line(line := first.line, grid)):
        return None
    features = [_feature(case, line) for case in cases]
    if not all(feature and feature.column == first.column for feature in features):
        return None
    values = {value for feature in filter(None, features) for value in feature.values}
    return Holds(line, Feature(first.column, tuple(sorted(values))))


def _feature(meaning: Meaning, line: Line) -> Feature | None:
    """What the meaning says that this line has."""
    match meaning:
        case Has(column, values, at) if at == line:
            return Feature(column, values)
        case Compare("==", Pos(column, value), at) if at == line:
            return Feature(column, (value,))
        case Compare("==", at, Pos(column, value)) if at == line:
            return Feature(column, (value,))
        case Or(parts) if all(features := [_feature(part, line) for part in parts]):
            columns, sets = zip(*filter(None, features), strict=True)
            if len(set(columns)) == 1:
                return Feature(columns[0], tuple(sorted(set().union(*sets))))
    return None


def _alike(cases: Sequence[Meaning], grid: Grid) -> Alike | None:
    for case in cases:
        match case:
            case And((Has(column, _, a), Has(_, _, b))) if is_a_line(a, grid):
                if not is_a_line(b, grid):
                    return None
                each = [Feature(column, (v,)) for v in range(len(grid.columns[column].values))]
                pairs = (way.parts if isinstance(way, And) else () for way in cases)
                found = [[*map(_feature, pair, (a, b))] if len(pair) == 2 else [] for pair in pairs]
                whole = found == [[value, value] for value in each]
                return Alike(a, b, column, len(each)) if whole else None
    return None


def _near(cases: Sequence[Meaning], grid: Grid) -> Near | None:
    """Each case puts the feature on a line that depends on where one value is."""
    atoms, size = unknowns(any_of(*cases)), grid.size
    features = {Feature(atom.column, atom.values) for atom in atoms if isinstance(atom, Has)}
    anchors = [atom for atom in atoms if not isinstance(atom, Has)]
    if not grid.row or len(features) != 1 or len(anchors) != 1 or not isinstance(anchors[0], Pos):
        return None

    def worth(node: Node, here: int) -> Number:
        return evaluate(node, lambda _: here)

    reached = set()  # pairs of the value's line, and a line where the feature would do
    for case, here in product(cases, grid.lines):
        parts = list(assertions(case))
        match [part for part in parts if uses_has(part)]:
            case [Has(line=there) as has] if not uses_has(there):
                if all(worth(part, here) for part in parts if part is not has):
                    reached.add((here, worth(there, here)))
            case _:
                return None
    offsets, barred = set[int](), set[int]()
    for here, other in product(grid.lines, repeat=2):
        offset = (other - here) % size if grid.layout.is_circle else other - here
        (offsets if (here, other) in reached else barred).add(offset)
    if not offsets or 0 in offsets or offsets & barred:
        return None
    return Near(anchors[0], features.pop(), tuple(sorted(offsets)), grid.layout)


def _tally(parts: Sequence[Meaning], op: str, number: int, grid: Grid) -> Tally | None:
    """The parts say the same of each line in turn."""
    if len(parts) != grid.size:
        return None
    said = {_said_of(part, Const(line)) for line, part in enumerate(parts, 1)}
    match [*said]:
        case [[(Feature() as feature, having)]]:
            return Tally(feature, op, number, grid.size, None, having)
        case [[(Feature() as among, True), (Feature() as feature, having)]]:
            return Tally(feature, op, number, grid.size, among, having)
    return None


def _said_of(meaning: Meaning, line: Line) -> tuple[tuple[Feature | None, bool], ...]:
    """Each feature that it says the line has, or lacks."""
    parts = meaning.parts if isinstance(meaning, And) else (meaning,)
    return tuple(
        (feature, True)
        if (feature := _feature(part, line))
        else (_feature(negate(part), line), False)
        for part in parts
    )
