"""Finding the type of clue that a formula is, however its sides are ordered."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product

from workbench.puzzle.clues import (
    MIRRORED,
    ROW,
    AllApart,
    Among,
    Apart,
    At,
    AtEnd,
    Axis,
    Before,
    Beside,
    Between,
    Bound,
    Cases,
    Clue,
    Comparison,
    Distance,
    Either,
    Feature,
    Holds,
    Line,
    Neither,
    NotAt,
    NotBeside,
    Offset,
    Other,
    Pairing,
    Parity,
    Same,
    Several,
    Spoken,
    assertions,
    is_a_line,
    link,
    never_meet,
    without_not,
)
from workbench.puzzle.formula import (
    Abs,
    And,
    Arith,
    Compare,
    Const,
    Count,
    Has,
    Meaning,
    Not,
    Num,
    Or,
    Pos,
    Term,
    any_of,
    negate,
    numbers,
    unknowns,
)
from workbench.puzzle.grid import Grid
from workbench.puzzle.quotation import Quotation, quotation_in
from workbench.puzzle.recognition.circles import round_a_circle
from workbench.puzzle.recognition.features import of_features
from workbench.puzzle.scale import Number
from workbench.puzzle.truth_tables import Form, shape_of, truth_table

_MOST_NODES = 60  # nothing longer is tried on every pair of lines

Unknown = Pos | Num  # a `has` is on no axis


def recognise(meaning: Meaning, grid: Grid) -> Clue:
    """A clue whose formula is true of just the same fillings, and which has the same subject."""
    meaning = without_not(meaning)
    return _wider(meaning, grid) or _by_form(meaning, grid)


def _wider(meaning: Meaning, grid: Grid) -> Clue | None:
    """The types that only liars, circles, traits and values that repeat give rise to."""
    if (column := grid.truthful) is not None:
        match quotation_in(meaning, grid):
            case Quotation(Pos() | Const() as speaker, said) if is_a_line(speaker, grid):
                truthful = Feature(column, grid.columns[column].truthful)
                return Spoken(speaker, recognise(said, grid), truthful)
    if grid.layout.is_circle and (seated := round_a_circle(meaning, grid)):
        return seated
    if not (grid.has_features or isinstance(meaning, Has | Not)):
        return None
    match clue := of_features(meaning, grid):
        case Holds(a, Feature(column, values)) if _only_names(clue.feature, grid):
            tied = any_of(*(Compare("==", a, Pos(column, value)) for value in values))
            return _by_form(without_not(tied if clue.truth else negate(tied)), grid)
    return clue


def _only_names(feature: Feature, grid: Grid) -> bool:
    """Whether it is no trait, and each of its values names a line."""
    singles = all(grid.is_single(feature.column, value) for value in feature.values)
    return singles and not grid.columns[feature.column].trait_of(feature.values)


def _by_form(meaning: Meaning, grid: Grid) -> Clue:
    match meaning:
        case And():
            parts = tuple(recognise(part, grid) for part in assertions(meaning))
            return _all_of(parts) or Several(parts)
        case Or(cases) | Compare("==", Count(cases), Const(1)) if len(cases) > 1:
            parts = tuple(recognise(case, grid) for case in cases)
            only_one = isinstance(meaning, Compare)
            named = _either(parts, only_one, grid) or _two_ways(parts, only_one)
            return named or _by_table(meaning, grid) or Cases(parts, only_one)
        case Or(cases):
            return recognise(cases[0], grid)
        case Compare() if _is_on_axes(meaning, grid):
            return _comparison(meaning, grid) or _by_table(meaning, grid) or Other(meaning)
        case Compare("==" | "!=" as op, Pos() as a, Pos() | Const() as b):
            if is_a_line(b, grid):
                return _tie(a, b, op == "==", grid)
        case Compare("==" | "!=" as op, Const() as a, Pos() as b) if is_a_line(a, grid):
            return _tie(b, a, op == "==", grid)
    return Other(meaning)


def _is_on_axes(meaning: Meaning, grid: Grid) -> bool:
    """Whether it speaks only of what can be compared: scales, and places in a straight row."""
    return not any(
        isinstance(u, Has) or (isinstance(u, Pos) and grid.layout.is_circle)
        for u in unknowns(meaning)
    )


def _tie(a: Line, b: Line, same: bool, grid: Grid) -> Clue:
    known = [isinstance(line, Const) or line.column not in grid.sought for line in (a, b)]
    if isinstance(a, Const) or known == [True, False]:
        a, b = b, a
    if any(known):
        return At(a, b) if same else NotAt(a, b)
    return Same(a, b) if same else Apart(a, b)


def _comparison(compare: Compare, grid: Grid) -> Clue | None:
    op, left, right = compare.op, compare.left, compare.right
    if linked := link(compare):
        return _tie(linked.a, linked.b, op == "==", grid)
    match left, right:
        case Const(), Abs() | Arith() | Pos() | Num():
            return _comparison(Compare(MIRRORED[op], right, left), grid)
        case Abs(inner), Const(gap) if gap > 0:
            match _linear(inner):
                case [(a, sign), (b, other)], 0 if sign != other and _axis(a) == _axis(b):
                    return _distance(_line(a), _line(b), gap, _axis(a), op, grid)
        case Arith("%", Pos() | Num() as a, Const(2)), Const(0 | 1 as odd) if op in ("==", "!="):
            if all(worth.denominator == 1 for worth in _worths(a, grid)):
                return Parity(_line(a), bool(odd) == (op == "=="), _axis(a))
    match _linear(Arith("-", left, right)):
        case [(a, sign), *rest], constant:
            op, number = (op, -constant) if sign == 1 else (MIRRORED[op], constant)
            match rest:
                case []:
                    return _against_a_number(a, op, number, grid)
                case [(b, other)] if other != sign and _axis(a) == _axis(b):
                    return _difference(_line(a), _line(b), _axis(a), op, number)
    return None


def _against_a_number(a: Unknown, op: str, number: Number, grid: Grid) -> Clue | None:
    worths = _worths(a, grid)
    if op in ("==", "!=") and worths.count(number) == 1:
        at = worths.index(number)
        if isinstance(a, Num) and not grid.is_single(a.column, at):
            return Holds(a.line, Feature(a.column, (at,)), truth=op == "==")
        other = Const(at + 1) if isinstance(a, Pos) else Pos(a.column, at)
        return _tie(_line(a), other, op == "==", grid)
    return Bound(a.line, _axis(a), op, number) if isinstance(a, Num) else None


def _difference(a: Line, b: Line, axis: Axis, op: str, number: Number) -> Clue | None:
    """a - b, against the number."""
    if number == 0 and op in ("==", "!="):
        return None
    high_first = number > 0 or (number == 0 and op in (">", "<="))
    if not high_first:
        a, b, op, number = b, a, MIRRORED[op], -number
    kind = Offset if op == "==" else Before if (op, number) == (">", 0) else Comparison
    return kind(b, a, axis, number, op, high_first)


def _distance(a: Line, b: Line, gap: Number, axis: Axis, op: str, grid: Grid) -> Clue:
    if grid.row and axis == ROW and gap == 1 and op in ("==", "!="):
        return Beside(a, b) if op == "==" else NotBeside(a, b)
    return Distance(a, b, gap, axis, op)


def _all_of(parts: Sequence[Clue]) -> Clue | None:
    pairs = [(part.a, part.b) for part in parts if isinstance(part, Apart) and part.a != part.b]
    stated = set(map(frozenset, pairs))
    if len(pairs) < len(parts):
        match [part for part in parts if not isinstance(part, Apart)]:
            case [Pairing(a, b, c, d)] if len(pairs) == len(parts) - 1:
                if stated and stated <= {_both(a, b), _both(c, d)}:
                    return Pairing(a, b, c, d)
        return None
    named = tuple(dict.fromkeys(line for pair in pairs for line in pair))
    if len(named) < 3:
        return None
    if not all(_both(*pair) in stated or never_meet(*pair) for pair in combinations(named, 2)):
        return None
    # A list of three starts with the line that its first two pairs share; "neither" ends with it.
    if len(named) == 3 and (shared := _shared(pairs[:2])):
        subject, (a, b) = shared
        if len(pairs) == 2 or subject != named[0]:
            return Neither(subject, a, b)
    return AllApart(named)


def _both(a: Line, b: Line) -> frozenset[Line]:
    return frozenset((a, b))


def _shared(pairs: Sequence[tuple[Line, Line]]) -> tuple[Line, tuple[Line, ...]] | None:
    """If one line is in every pair: that line, and the others."""
    for subject in pairs[0]:
        others = tuple(b if a == subject else a for a, b in pairs if subject in (a, b))
        if len({subject, *others}) == len(pairs) + 1:
            return subject, others
    return None


def _links(parts: Sequence[Clue]) -> list[tuple[Line, Line]]:
    """The two lines of each part, if every part says that two are the same."""
    pairs = [(part.a, part.b) for part in parts if isinstance(part, Same)]
    return pairs if len(pairs) == len(parts) else []


def _either(parts: Sequence[Clue], only_one: bool, grid: Grid) -> Clue | None:
    if not ((pairs := _links(parts)) and (shared := _shared(pairs))):
        return None
    subject, options = shared
    lines = tuple(int(option.number) for option in options if isinstance(option, Const))
    if len(lines) == len(options):
        return _among(subject, lines, grid)
    return Either(subject, options, only_one and not never_meet(*options))


def _among(a: Line, lines: tuple[int, ...], grid: Grid) -> Clue:
    ends = grid.layout.is_straight and sorted(lines) == [1, grid.size]
    return AtEnd(a, lines) if ends else Among(a, lines)


def _two_ways(parts: Sequence[Clue], only_one: bool) -> Clue | None:
    """Two cases that mirror each other."""
    if pairing := _pairing(parts):
        apart = never_meet(pairing.a, pairing.b) or never_meet(pairing.c, pairing.d)
        return replace(pairing, apart=apart or only_one)
    match parts:
        case Several((Before() as one, Before() as other)), Several(mirrored):
            for first, second in ((one, other), (other, one)):
                low, middle, high, axis = first.low, first.high, second.high, first.axis
                chained = second == Before(middle, high, axis)
                if chained and {*mirrored} == {
                    Before(high, middle, axis),
                    Before(middle, low, axis),
                }:
                    return Between(middle, low, high, axis)
    return None


def _pairing(ways: Sequence[Clue]) -> Pairing | None:
    """The pairing of which these are the two ways, whether or not its lines are kept apart."""
    match ways:
        case Several(one), Several(other) if len(links := _links(one)) == 2:
            (a, c), second = links
            crossed = {_both(*pair) for pair in _links(other)}
            for b, d in (second, second[::-1]):
                if crossed == {_both(a, d), _both(b, c)} and len({a, b, c, d}) == 4:
                    return Pairing(a, b, c, d)
    return None


def _by_table(meaning: Meaning, grid: Grid) -> Clue | None:
    """For one unknown or two in an unusual formula: the type that allows the same worths."""
    shape, found = shape_of(meaning)
    atoms = [atom for atom in found if isinstance(atom, Unknown)]
    if len(atoms) not in (1, 2) or len(shape) > _MOST_NODES or not _is_on_axes(meaning, grid):
        return None
    if any(isinstance(atom, Num) and not grid.is_one_to_one(atom.column) for atom in atoms):
        return None
    a, b, worths = atoms[0], atoms[-1], _worths(atoms[0], grid)
    if len(atoms) == 1 and isinstance(a, Pos):
        table = truth_table(Form(shape, (worths,), meaning, atoms))
        lines = tuple(line for line, (truth,) in enumerate(table, 1) if truth)
        if len(lines) == 1:
            return At(a, Const(lines[0]))
        return _among(a, lines, grid) if 0 < len(lines) < grid.size else None
    if len(atoms) == 1 or _axis(a) != _axis(b) or len(set(worths)) < grid.size:
        return None
    table = truth_table(Form(shape, (worths, worths), meaning, atoms))
    allowed, barred = set[Number](), set[Number]()
    for (i, x), (j, y) in product(enumerate(worths), repeat=2):
        (allowed if table[i][j] else barred).add(x - y)
    if not allowed or allowed & barred:  # it depends on more than their difference
        return None
    first, second, axis, gap = _line(a), _line(b), _axis(a), max(allowed)
    if {0} in (allowed, barred):
        return _tie(first, second, gap == 0, grid)
    if allowed == {gap, -gap}:
        return _distance(first, second, gap, axis, "==", grid)
    if len(allowed) == 1:
        return _difference(first, second, axis, "==", gap)
    if barred == {0, *(-each for each in allowed)}:
        sides = {each > 0 for each in allowed}
        return _difference(first, second, axis, "<>"[gap > 0], 0) if len(sides) == 1 else None
    return None


def _line(unknown: Unknown) -> Line:
    return unknown.line if isinstance(unknown, Num) else unknown


def _axis(unknown: Unknown) -> Axis:
    return Axis(unknown.column, unknown.unit) if isinstance(unknown, Num) else ROW


def _worths(unknown: Unknown, grid: Grid) -> tuple[Number, ...]:
    return numbers(unknown, grid) if isinstance(unknown, Num) else tuple(grid.lines)


def _linear(term: Term) -> tuple[list[tuple[Unknown, int]], Number] | None:
    """A plain sum as its signed unknowns and its constant."""
    signed: list[tuple[Unknown, int]] = []
    constant: Number = 0
    waiting = [(term, 1)]
    while waiting:
        match waiting.pop():
            case Const(number), sign:
                constant += sign * number
            case Pos() | Num() as unknown, sign:
                signed.append((unknown, sign))
            case Arith("+" | "-" as op, left, right), sign:
                waiting += [(right, sign if op == "+" else -sign), (left, sign)]
            case _:
                return None
    return signed, constant
