"""Which arithmetic CP-SAT can safely take as it is written.

A product, a remainder or an `abs` needs a variable over a whole range. CP-SAT may narrow such a
range one step at a time, and keeps every step in memory without counting it as work.
"""

from collections.abc import Iterator

from workbench.puzzle import Grid
from workbench.puzzle.extent import dividend_reach, extent
from workbench.puzzle.formula import Abs, Arith, Compare, Const, Pos, Term
from workbench.puzzle.scale import Number

NARROW = 10_000  # the most steps in a range that is safe anywhere
_HEAVIEST = 2**59  # CP-SAT wants room to spare when it adds up an equation in 64 bits


def is_narrow(compare: Compare, grid: Grid) -> bool:
    """Whether the comparison is safe, leaving aside any that it counts."""
    if isinstance(compare.left, Pos) and isinstance(compare.right, Pos):
        return True
    whole = Arith("-", compare.left, compare.right)
    terms = list(_terms(whole))
    if any(_weight(term, grid) * extent(term, grid).denominator > _HEAVIEST for term in terms):
        return False
    wide = [term for term in terms if _range(term, grid) > NARROW]
    # It takes two wide ranges to narrow each other by steps, and these forms have just one.
    match wide:
        case [] | [Abs()]:
            return True
        case [Arith("%", _, Const()) as remainder]:
            return extent(remainder, grid).magnitude <= NARROW
    return False


def _terms(term: Term) -> Iterator[Term]:
    yield term
    if isinstance(term, Arith):
        yield from _terms(term.left)
        yield from _terms(term.right)
    elif isinstance(term, Abs):
        yield from _terms(term.term)


def _range(term: Term, grid: Grid) -> Number:
    """The reach of the widest variable that this one operation needs."""
    match term:
        case Arith("*", Const(), _) | Arith("*", _, Const()):
            return 0
        case Arith("*", left, right):
            return max(extent(each, grid).magnitude for each in (term, left, right))
        case Arith("%", left, right):
            reach = dividend_reach(extent(left, grid), extent(right, grid))
            return max(reach, extent(term, grid).magnitude)
        case Abs():
            return extent(term, grid).magnitude
    return 0


def _weight(term: Term, grid: Grid) -> Number:
    """The most that the term's equation could add up to, if none of its parts cancelled."""
    match term:
        case Arith("*", left, right):
            return _weight(left, grid) * _weight(right, grid)
        case Arith(_, left, right):
            return _weight(left, grid) + _weight(right, grid)
        case Abs(inner):
            return _weight(inner, grid)
    low, high, _ = extent(term, grid)
    return max(-low, high, 1)
