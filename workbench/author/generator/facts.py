"""Drawing true things to say about a solution, as clues of each type."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, combinations, pairwise
from random import Random
from typing import NamedTuple, TypeVar

from workbench.author.generator.kinds import Mix
from workbench.puzzle import Cell, Grid, Solution, clues
from workbench.puzzle.clues import ROW, Axis, Clue
from workbench.puzzle.formula import Const, Pos
from workbench.puzzle.grid import line_of
from workbench.puzzle.scale import Number
from workbench.puzzle.scale_guesses import can_be_compared

T = TypeVar("T")


class TrueClue:
    def __init__(self, clue: Clue, misses: tuple[frozenset[Pos], ...] = ()) -> None:
        self.clue = clue
        self.misses = misses  # pairs that it offers or denies, which do not match
        self.meaning = clue.formula
        self.gift = isinstance(clue, clues.At)  # it hands over a cell
        self.prized = self.gift or isinstance(clue, clues.Spoken)


class _Ranking(NamedTuple):
    """How the solution's lines stand on the row, or on an ordered column."""

    axis: Axis
    worths: list[Number]  # by line, from index 1
    step: Number  # between neighbouring values; 0 if they are uneven
    fixes: bool  # whether a worth tells the line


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
        self.sought = [pos for column in columns for pos in _singles(grid, column)]
        self.known = [*known, *(() if grid.row else values_of(0, grid.size))]
        self.on_line: list[list[Pos]] = [[] for _ in range(grid.size + 1)]
        for pos in (*self.sought, *self.known):
            self.on_line[self.line(pos)].append(pos)
        self.rankings = _rankings(grid, solution, columns)
        self.gifts = 0  # how many more facts may hand over a cell
        self.regroup()

    @property
    def cells(self) -> list[Cell]:
        return [Cell(self.line(pos), pos.column, pos.value) for pos in self.sought]

    def regroup(self) -> None:
        """Forget what has been drawn. Group 0 is tied to the lines themselves."""
        self.groups = list(range(1, self.size * len(self.grid.columns) + 1))
        for pos in self.known:
            self.groups[pos.column * self.size + pos.value] = 0

    def drawer(self, mix: Mix) -> Callable[[Pos], TrueClue | None]:
        """A function that tries once for a fact about a value."""
        kinds = list(filter(self.suits, mix))
        bounds = list(accumulate(map(mix.__getitem__, kinds)))
        if not any(bounds):
            return lambda _: None
        return lambda pos: self.draw(self.rng.choices(kinds, cum_weights=bounds)[0], pos)

    def suits(self, kind: type[Clue]) -> bool:
        return kind in DRAW and (bool(self.grid.row) or kind not in NEED_A_ROW)

    def draw(self, kind: type[Clue], a: Pos) -> TrueClue | None:
        return DRAW[kind](self, a)

    def last_resort(self, a: Pos) -> TrueClue | None:
        return self.place(a)

    def line(self, pos: Pos) -> int:
        return line_of(self.solution, pos.column, pos.value)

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

    def place(self, a: Pos) -> TrueClue | None:
        if self.gifts <= 0 or not self.group(a):
            return None
        self.gifts -= 1
        self._tie(0, self.group(a))
        line = self.line(a)
        return TrueClue(clues.At(a, Const(line) if self.grid.row else Pos(0, line - 1)))

    def same(self, a: Pos) -> TrueClue | None:
        if not (b := self._mate(a, self.line(a), () if self.grid.row else (0,))):
            return None
        self._tie(self.group(a), self.group(b))
        return TrueClue(clues.Same(*self._turned(a, b)))

    def differ(self, a: Pos) -> TrueClue | None:
        b = self._mate(a, self._elsewhere(self.line(a)), (a.column,))
        return TrueClue(clues.Apart(*self._turned(a, b)), misses=_pairs(a, b)) if b else None

    def not_at(self, a: Pos) -> TrueClue | None:
        return TrueClue(clues.NotAt(a, Const(self._elsewhere(self.line(a)))))

    def end(self, a: Pos) -> TrueClue | None:
        if self.line(a) not in (1, self.size):
            return None
        return TrueClue(clues.AtEnd(a, (1, self.size)))

    def parity(self, a: Pos) -> TrueClue | None:
        return TrueClue(clues.Parity(a, self.line(a) % 2 == 1)) if self.size > 3 else None

    def order(self, a: Pos) -> TrueClue | None:
        ranking = self._ranking(a)
        b = ranking and self._mate(a, self._elsewhere(self.line(a)), (ranking.axis.column,))
        return self._compared(clues.Before, a, b, ranking) if ranking and b else None

    def offset(self, a: Pos) -> TrueClue | None:
        ranking = self._ranking(a)
        steps = self._pick((1, 1, 1, 2, 2, 3)[: 2 * self.size - 3])
        if not ranking or not ranking.step or steps > self.size - 2:
            return None
        worth = ranking.worths[self.line(a)] + self._pick((steps, -steps)) * ranking.step
        if worth not in ranking.worths[1:]:
            return None
        if not (b := self._mate(a, ranking.worths.index(worth, 1), (ranking.axis.column,))):
            return None
        if ranking.fixes:
            self._tie(self.group(a), self.group(b))
        return self._compared(clues.Offset, a, b, ranking, steps * ranking.step)

    def _ranking(self, a: Pos) -> _Ranking | None:
        ranking = self._pick(self.rankings) if self.rankings else None
        return ranking if ranking and ranking.axis.column != a.column else None

    def _compared(
        self, kind: type[clues.Comparison], a: Pos, b: Pos, ranking: _Ranking, gap: Number = 0
    ) -> TrueClue:
        a, b = self._turned(a, b)
        high_first = ranking.worths[self.line(a)] > ranking.worths[self.line(b)]
        low, high = (b, a) if high_first else (a, b)
        return TrueClue(kind(low, high, ranking.axis, gap, high_first=high_first))

    def beside(self, a: Pos) -> TrueClue | None:
        return self._distant(clues.Beside, a, self.line(a) + self._pick((1, -1)))

    def not_beside(self, a: Pos) -> TrueClue | None:
        line = self.line(a)
        return self._distant(clues.NotBeside, a, self._elsewhere(line - 1, line, line + 1))

    def distance(self, a: Pos) -> TrueClue | None:
        gap = self._pick((2, -2, 3, -3))
        return self._distant(clues.Distance, a, self.line(a) + gap, abs(gap))

    def _distant(
        self, kind: type[clues.Distance], a: Pos, line: int, gap: int = 1
    ) -> TrueClue | None:
        b = self._mate(a, line)
        return TrueClue(kind(*self._turned(a, b), gap)) if b else None

    def between(self, a: Pos) -> TrueClue | None:
        line = self.line(a)
        if self.size < 4 or line in (1, self.size):
            return None
        low = self._mate(a, self._pick(range(max(line - 3, 1), line)))
        high = self._mate(a, self._pick(range(line + 1, min(line + 3, self.size) + 1)))
        if not (low and high):
            return None
        return TrueClue(clues.Between(a, *self._turned(low, high)))

    def either(self, a: Pos) -> TrueClue | None:
        right = self._mate(a, self.line(a))
        wrong = self._mate(a, self._elsewhere(self.line(a)), (a.column,))
        if not (right and wrong):
            return None
        if right.column == wrong.column:
            clue = clues.Either(a, tuple(sorted((right, wrong), key=lambda pos: pos.value)))
        else:
            clue = clues.Either(a, self._turned(right, wrong), only_one=True)
        return TrueClue(clue, misses=_pairs(a, wrong))

    def neither(self, a: Pos) -> TrueClue | None:
        first = self._elsewhere(self.line(a))
        b = self._mate(a, first, (a.column,))
        c = self._mate(a, self._elsewhere(self.line(a), first), (a.column,))
        if not (b and c) or (self.size == 3 and b.column == c.column):
            return None
        return TrueClue(clues.Neither(a, b, c), misses=_pairs(a, b, c))

    def pair(self, a: Pos) -> TrueClue | None:
        """Of A and B, one is C and the other is D."""
        other = self._elsewhere(self.line(a))
        b = self._mate(a, other)
        c = b and self._mate(a, self.line(a), (b.column,))
        d = b and self._mate(b, other, (a.column,))
        if not (b and c and d):
            return None
        misses = _pairs(a, d) + _pairs(b, c)
        return TrueClue(clues.Pairing(a, b, *self._turned(c, d)), misses)

    def distinct(self, a: Pos) -> TrueClue | None:
        """A, B and C are all different."""
        named = [a]
        for _ in range(2):
            line = self._elsewhere(*map(self.line, named))
            if not (b := self._mate(a, line, [pos.column for pos in named])):
                return None
            named.append(b)
        return TrueClue(clues.AllApart(tuple(named)), misses=_pairs(*named))


DRAW: dict[type[Clue], Callable[[Facts, Pos], TrueClue | None]] = {
    clues.At: Facts.place,
    clues.Same: Facts.same,
    clues.Apart: Facts.differ,
    clues.NotAt: Facts.not_at,
    clues.AtEnd: Facts.end,
    clues.Parity: Facts.parity,
    clues.Before: Facts.order,
    clues.Offset: Facts.offset,
    clues.Beside: Facts.beside,
    clues.NotBeside: Facts.not_beside,
    clues.Distance: Facts.distance,
    clues.Between: Facts.between,
    clues.Either: Facts.either,
    clues.Neither: Facts.neither,
    clues.Pairing: Facts.pair,
    clues.AllApart: Facts.distinct,
}
NEED_A_ROW = (
    *(clues.NotAt, clues.AtEnd, clues.Parity),
    *(clues.Beside, clues.NotBeside, clues.Distance, clues.Between),
)


def _pairs(*named: Pos) -> tuple[frozenset[Pos], ...]:
    return tuple(map(frozenset, combinations(named, 2)))


@cache
def values_of(column: int, lines: int) -> tuple[Pos, ...]:
    return tuple(Pos(column, value) for value in range(lines))


def _singles(grid: Grid, column: int) -> Sequence[Pos]:
    if not grid.columns[column].uses:
        return values_of(column, grid.size)
    return [Pos(*single) for single in grid.singles if single[0] == column]


def _rankings(grid: Grid, solution: Solution, columns: Sequence[int]) -> list[_Ranking]:
    """What lines can be compared on. The axis of the lines themselves gets most of the turns."""
    rankings = [_Ranking(ROW, list(range(grid.size + 1)), 1, True)] * grid.layout.is_straight
    for c in columns if grid.row else (0, *columns):
        numbers = grid.columns[c].scale.numbers
        distinct = len(set(numbers)) == grid.size and not grid.columns[c].uses
        if distinct and can_be_compared(grid.columns[c]):
            steps = {high - low for low, high in pairwise(sorted(numbers))}
            worths = [0, *(numbers[value] for value in solution[c])]
            step = steps.pop() if len(steps) == 1 else 0
            rankings.append(_Ranking(Axis(c), worths, step, c not in grid.sought))
    return [each for each in rankings for _ in range(2 * len(rankings) if each.fixes else 1)]
