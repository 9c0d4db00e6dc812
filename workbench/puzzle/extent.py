"""How far a term can range, so that every engine can count it exactly in whole numbers."""

from math import inf, lcm
from typing import NamedTuple

from workbench.puzzle.formula import Abs, Arith, Const, Count, Num, Pos, Term, numbers
from workbench.puzzle.grid import Grid
from workbench.puzzle.scale import Number


class Extent(NamedTuple):
    """The term lies from `low` to `high`, and is whole when multiplied by `denominator`."""

    low: Number
    high: Number
    denominator: int = 1

    @property
    def magnitude(self) -> Number:
        return max(-self.low, self.high, 1) * self.denominator


def extent(term: Term, grid: Grid, limit: float = inf) -> Extent:
    """Raises OverflowError if the magnitude of the term, or of any within it, passes the limit."""
    found = _extent(term, grid, limit)
    if found.magnitude > limit:
        raise OverflowError
    return found


def dividend_reach(dividend: Extent, divisor: Extent) -> int:
    """How far from nought the left of a `%` can be, once both sides are made whole."""
    return int(max(-dividend.low, dividend.high) * lcm(dividend.denominator, divisor.denominator))


def _extent(term: Term, grid: Grid, limit: float) -> Extent:
    match term:
        case Const(number):
            return Extent(number, number, number.denominator)
        case Pos():
            return Extent(1, grid.size)
        case Num():
            scale = numbers(term, grid)
            return Extent(min(scale), max(scale), lcm(*(n.denominator for n in scale)))
        case Count(parts):
            return Extent(0, len(parts))
        case Abs(inner):
            low, high, denominator = extent(inner, grid, limit)
            return Extent(max(low, -high, 0), max(-low, high), denominator)
        case Arith(op, left, right):
            return _combined(op, extent(left, grid, limit), extent(right, grid, limit))


def _combined(op: str, a: Extent, b: Extent) -> Extent:
    if op == "*":
        corners = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
        return Extent(min(corners), max(corners), a.denominator * b.denominator)
    denominator = lcm(a.denominator, b.denominator)
    if op == "+":
        return Extent(a.low + b.low, a.high + b.high, denominator)
    if op == "-":
        return Extent(a.low - b.high, a.high - b.low, denominator)
    return Extent(min(b.low, 0), max(b.high, 0), denominator)
