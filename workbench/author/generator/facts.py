"""Drawing true things to say about a solution, each in the shape that the reader gives it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import accumulate, combinations, pairwise
from random import Random
from typing import NamedTuple, TypeVar

from workbench.puzzle import Grid, Meaning, Solution
from workbench.puzzle.meaning import Abs, And, Arith, Compare, Const, Num, Or, Pos, one_of
from workbench.puzzle.scale import Number

T = TypeVar("T")
Mix = Mapping[str, float]  # how often each kind is tried; a kind is a method of `Facts`


class Fact(NamedTuple):
    meaning: Meaning
    gift: bool = False  # it hands over a cell
    misses: tuple[frozenset[Pos], ...] = ()  # pairs that it offers or denies, which do not match


class _Axis(NamedTuple):
    """The row, or an ordered column."""

    column: int | None
    worths: list[Number]  # by line, from index 1
    step: Number  # between neighbouring values; 0 if they are uneven
    fixes: bool  # whether a worth tells the line

    def term(self, pos: Pos) -> Pos | Num:
        return pos if self.column is None else Num(self.column, pos)


class Facts:
    """Facts about some columns, which may also name values whose lines are already `known`.

    Values that the facts drawn so far tie together form a group, and nothing more is said within
    a group: it would be spare.
    """

    def __init__(
        self,
        grid: Grid,
        solution: Solution,
        rng: Random,
        columns: Sequence[int],
        known: Sequence[Pos] = (),
    ) -> None:
        self.grid, self.solution, self.rng = grid, solution, rng
        self.size = grid.size
        self.sought = [pos for column in columns for pos in values_of(column, grid.size)]
        self.known = [*known, *(() if grid.row else values_of(0, grid.size))]
        self.on_line: list[list[Pos]] = [[] for _ in range(grid.size + 1)]
        for pos in (*self.sought, *self.known):
            self.on_line[self.line(pos)].append(pos)
        self.axes = _axes(grid, solution, columns)
        self.gifts = 0  # how many more facts may hand over a cell
        self.regroup()

    def regroup(self) -> None:
        """Forget what has been drawn. Group 0 is tied to the lines themselves."""
        self.groups = list(range(1, self.size * len(self.grid.columns) + 1))
        for pos in self.known:
            self.groups[pos.column * self.size + pos.value] = 0

    def drawer(self, mix: Mix) -> Callable[[Pos], Fact | None]:
        """A function that tries once for a fact about a value."""
        kinds = [getattr(self, kind) for kind in mix if self.grid.row or kind not in NEED_A_ROW]
        bounds = list(accumulate(mix[kind.__name__] for kind in kinds))
        return lambda pos: self.rng.choices(kinds, cum_weights=bounds)[0](pos)

    def line(self, pos: Pos) -> int:
        return self.solution[pos.column][pos.value]

    def group(self, pos: Pos) -> int:
        return self.groups[pos.column * self.size + pos.value]

    def _tie(self, one: int, other: int) -> None:
        low, high = sorted((one, other))
        self.groups = [low if group == high else group for group in self.groups]

    def _pick(self, options: Sequence[T]) -> T:
        return options[int(self.rng.random() * len(options))]

    def _mate(self, a: Pos, line: int, avoiding: Sequence[int | None] = ()) -> Pos | None:
        """A value on the line that is not yet tied to `a`, in none of these columns."""
        if not 1 <= line <= self.size:
            return None
        group = self.group(a)
        options = [
            b for b in self.on_line[line] if b.column not in avoiding and self.group(b) != group
        ]
        return self._pick(options) if options else None

    def _elsewhere(self, *lines: int) -> int:
        return self._pick([line for line in self.grid.lines if line not in lines] or [0])

    def _turned(self, a: T, b: T) -> tuple[T, T]:
        return (a, b) if self.rng.random() < 0.5 else (b, a)

    def _gift(self, a: Pos, meaning: Meaning) -> Fact | None:
        if self.gifts <= 0 or not self.group(a):
            return None
        self.gifts -= 1
        self._tie(0, self.group(a))
        return Fact(meaning, gift=True)

    def place(self, a: Pos) -> Fact | None:
        line = self.line(a)
        return self._gift(a, Compare("==", a, Const(line) if self.grid.row else Pos(0, line - 1)))

    def same(self, a: Pos) -> Fact | None:
        if not (b := self._mate(a, self.line(a), () if self.grid.row else (0,))):
            return None
        self._tie(self.group(a), self.group(b))
        return Fact(Compare("==", *self._turned(a, b)))

    def differ(self, a: Pos) -> Fact | None:
        b = self._mate(a, self._elsewhere(self.line(a)), (a.column,))
        return Fact(Compare("!=", *self._turned(a, b)), misses=_pairs(a, b)) if b else None

    def not_at(self, a: Pos) -> Fact | None:
        return Fact(Compare("!=", a, Const(self._elsewhere(self.line(a)))))

    def end(self, a: Pos) -> Fact | None:
        if self.line(a) not in (1, self.size):
            return None
        return Fact(Or((Compare("==", a, Const(1)), Compare("==", a, Const(self.size)))))

    def parity(self, a: Pos) -> Fact | None:
        odd = Const(self.line(a) % 2)
        return Fact(Compare("==", Arith("%", a, Const(2)), odd)) if self.size > 3 else None

    def order(self, a: Pos) -> Fact | None:
        axis = self._axis(a)
        b = axis and self._mate(a, self._elsewhere(self.line(a)), (axis.column,))
        if not (axis and b):
            return None
        a, b = self._turned(a, b)
        op = "<" if axis.worths[self.line(a)] < axis.worths[self.line(b)] else ">"
        return Fact(Compare(op, axis.term(a), axis.term(b)))

    def offset(self, a: Pos) -> Fact | None:
        axis = self._axis(a)
        steps = self._pick((1, 1, 1, 2, 2, 3)[: 2 * self.size - 3])
        if not axis or not axis.step or steps > self.size - 2:
            return None
        worth = axis.worths[self.line(a)] + self._pick((steps, -steps)) * axis.step
        if worth not in axis.worths[1:]:
            return None
        if not (b := self._mate(a, axis.worths.index(worth, 1), (axis.column,))):
            return None
        if axis.fixes:
            self._tie(self.group(a), self.group(b))
        a, b = self._turned(a, b)
        left, right, gap = axis.term(a), axis.term(b), Const(steps * axis.step)
        if axis.worths[self.line(a)] < axis.worths[self.line(b)]:
            return Fact(Compare("==", Arith("+", left, gap), right))
        return Fact(Compare("==", left, Arith("+", right, gap)))

    def _axis(self, a: Pos) -> _Axis | None:
        axis = self._pick(self.axes) if self.axes else None
        return axis if axis and axis.column != a.column else None

    def beside(self, a: Pos) -> Fact | None:
        return self._distant(a, "==", 1, self.line(a) + self._pick((1, -1)))

    def not_beside(self, a: Pos) -> Fact | None:
        line = self.line(a)
        return self._distant(a, "!=", 1, self._elsewhere(line - 1, line, line + 1))

    def apart(self, a: Pos) -> Fact | None:
        gap = self._pick((2, -2, 3, -3))
        return self._distant(a, "==", abs(gap), self.line(a) + gap)

    def _distant(self, a: Pos, op: str, gap: int, line: int) -> Fact | None:
        b = self._mate(a, line)
        return Fact(Compare(op, Abs(Arith("-", *self._turned(a, b))), Const(gap))) if b else None

    def between(self, a: Pos) -> Fact | None:
        line = self.line(a)
        if self.size < 4 or line in (1, self.size):
            return None
        low = self._mate(a, self._pick(range(max(line - 3, 1), line)))
        high = self._mate(a, self._pick(range(line + 1, min(line + 3, self.size) + 1)))
        if not (low and high):
            return None
        b, c = self._turned(low, high)
        ways = (And((Compare("<", x, a), Compare("<", a, y))) for x, y in ((b, c), (c, b)))
        return Fact(Or(tuple(ways)))

    def either(self, a: Pos) -> Fact | None:
        right = self._mate(a, self.line(a))
        wrong = self._mate(a, self._elsewhere(self.line(a)), (a.column,))
        if not (right and wrong):
            return None
        if right.column == wrong.column:
            listed = sorted((right, wrong), key=lambda pos: pos.value)
            meaning: Meaning = Or(tuple(Compare("==", a, b) for b in listed))
        else:
            meaning = one_of(*(Compare("==", a, b) for b in self._turned(right, wrong)))
        return Fact(meaning, misses=_pairs(a, wrong))

    def neither(self, a: Pos) -> Fact | None:
        first = self._elsewhere(self.line(a))
        b = self._mate(a, first, (a.column,))
        c = self._mate(a, self._elsewhere(self.line(a), first), (a.column,))
        if not (b and c) or (self.size == 3 and b.column == c.column):
            return None
        denials = Compare("!=", b, a), Compare("!=", c, a), *_apart((b, c))
        return Fact(And(denials), misses=_pairs(a, b, c))

    def pair(self, a: Pos) -> Fact | None:
        """Of A and B, one is C and the other is D."""
        other = self._elsewhere(self.line(a))
        b = self._mate(a, other)
        c = b and self._mate(a, self.line(a), (b.column,))
        d = b and self._mate(b, other, (a.column,))
        if not (b and c and d):
            return None
        misses = _pairs(a, d) + _pairs(b, c)
        c, d = self._turned(c, d)
        ways = (And((Compare("==", x, c), Compare("==", y, d))) for x, y in ((a, b), (b, a)))
        either = Or(tuple(ways))
        apart = _apart((a, b))
        return Fact(And((either, *apart)) if apart else either, misses=misses)

    def distinct(self, a: Pos) -> Fact | None:
        """A, B and C are all different."""
        named = [a]
        for _ in range(2):
            line = self._elsewhere(*map(self.line, named))
            if not (b := self._mate(a, line, [pos.column for pos in named])):
                return None
            named.append(b)
        return Fact(And(_apart(named)), misses=_pairs(*named))


NEED_A_ROW = ("not_at", "end", "parity", "beside", "not_beside", "apart", "between")


def _pairs(*named: Pos) -> tuple[frozenset[Pos], ...]:
    return tuple(map(frozenset, combinations(named, 2)))


def _apart(named: Sequence[Pos]) -> tuple[Meaning, ...]:
    return tuple(Compare("!=", a, b) for a, b in combinations(named, 2) if a.column != b.column)


@cache
def values_of(column: int, lines: int) -> tuple[Pos, ...]:
    return tuple(Pos(column, value) for value in range(lines))


def _axes(grid: Grid, solution: Solution, columns: Sequence[int]) -> list[_Axis]:
    """What lines can be compared on. The axis of the lines themselves gets most of the turns."""
    axes = [_Axis(None, list(range(grid.size + 1)), 1, True)] if grid.row else []
    for c in columns if grid.row else (0, *columns):
        numbers = grid.columns[c].scale.numbers
        if grid.columns[c].scale.kind != "place" and len(set(numbers)) == grid.size:
            steps = {high - low for low, high in pairwise(sorted(numbers))}
            worths = [0, *(number for _, number in sorted(zip(solution[c], numbers, strict=True)))]
            step = steps.pop() if len(steps) == 1 else 0
            axes.append(_Axis(c, worths, step, c not in grid.sought))
    return [axis for axis in axes for _ in range(2 * len(axes) if axis.fixes else 1)]
