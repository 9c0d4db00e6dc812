"""A grid and its meanings as clauses for a SAT solver."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, combinations, pairwise

from pysat.card import CardEnc, EncType

from workbench.errors import Undecided
from workbench.puzzle import Cell, Grid, Meaning, Solution, limits
from workbench.puzzle.formula import (
    ARITHMETIC,
    COMPARISONS,
    Abs,
    And,
    Arith,
    Compare,
    Const,
    Count,
    Has,
    Not,
    Num,
    Or,
    Pos,
    Term,
    numbers,
    on_line,
)
from workbench.puzzle.scale import Number
from workbench.puzzle.truth_tables import Form, shape_of
from workbench.solve.tables import Pick, picks_of, spread, supports

Clause = Sequence[int]
# For each number that a term can come to, the literal that says it does. Exactly one is true.
Worths = dict[Number, int]

# Arithmetic is spelt out pair by pair, so long sums of uneven numbers have to stop somewhere.
MOST_PAIRS = limits.CASES
# Up to this many literals, "at most one" is a clause for each pair.
_MOST_PAIRED = 16

TOO_MANY = f"is over the limit of {limits.CASES:,} cases; use fewer terms or rounder numbers"


class TooManyCases(Undecided):
    """The arithmetic cannot be spelt out."""


class Clauses:
    """Hands each clause to `add` as it is made. A variable says that a value is on a line."""

    def __init__(
        self,
        grid: Grid,
        add: Callable[[Clause], object],
        exactly_one: Callable[[Clause], object] | None = None,
    ) -> None:
        self.grid = grid
        self.add = add
        self._native = exactly_one  # for a solver that has such a constraint of its own
        widths = (len(column.values) * grid.size for column in grid.columns)
        self._starts = list(accumulate(widths, initial=1))  # each column's first variable
        self.true = self.top = self._starts[-1]
        self._pairs = 0
        self._same: dict[tuple[int, ...], int] = {}
        self._literals: dict[Meaning, int] = {}
        self._worths: dict[Term | Has, Worths] = {}
        self._forms: set[Form] = set()
        self._nought: Worths = {0: self.true}
        for column in range(len(grid.columns)):
            self._fill(column)
        add([self.true])
        for cell in grid.given:
            add([self.cell(cell)])

    def _fill(self, column: int) -> None:
        """Each line holds one value of the column, and each value has its share of lines."""
        grid = self.grid
        if grid.is_one_to_one(column):
            for clause in _one_to_one(grid.size, self._starts[column]):
                self.add(clause)
            return
        places = [self._places(Pos(column, value)) for value in range(len(grid.uses[column]))]
        for held in zip(*places, strict=True):
            self._exactly_one(list(held))
        for lines, (least, most) in zip(places, grid.uses[column], strict=True):
            self.between(least, most, lines)

    def between(self, least: int, most: int, literals: Sequence[int]) -> None:
        """So many of the literals are true."""
        self._at_most(most, list(literals))
        self._at_most(len(literals) - least, [-literal for literal in literals])

    def fresh(self) -> int:
        self.top += 1
        return self.top

    def cell(self, cell: Cell) -> int:
        return self._starts[cell.column] + cell.value * self.grid.size + cell.line - 1

    def solution(self, model: Sequence[int]) -> Solution:
        size, columns = self.grid.size, []
        for start, stop in pairwise(self._starts):
            held = [0] * size
            for literal in model[start - 1 : stop - 1]:
                if literal > 0:
                    held[(literal - start) % size] = (literal - start) // size
            columns.append(tuple(held))
        return tuple(columns)

    def require(self, guard: int, meaning: Meaning, truth: bool = True) -> None:
        """Make the guard imply that the meaning has this truth."""
        sign = 1 if truth else -1
        match meaning:
            case Not(part):
                self.require(guard, part, not truth)
            case And(parts) | Or(parts) if isinstance(meaning, And) == truth:
                for part in parts:
                    self.require(guard, part, truth)
            case And(parts) | Or(parts):
                self.add([-guard, *(sign * self.literal(part) for part in parts)])
            case Compare("==" | "!=", Pos(), Pos()) if not self.grid.row:
                # Without a row, most reasoning pairs values before either has a line.
                self.add([-guard, sign * self.literal(meaning)])
            case Compare("==", Count(parts), Const(1)) if truth and len(parts) <= _MOST_PAIRED:
                literals = [self.literal(part) for part in parts]
                self.add([-guard, *literals])
                for x, y in combinations(literals, 2):
                    self.add([-guard, -x, -y])
            case Compare():
                self._compare(guard, meaning, truth)
            case Has():
                self.add([-guard, sign * self.literal(meaning)])

    def literal(self, meaning: Meaning) -> int:
        """A literal that is true exactly when the meaning is."""
        match meaning:
            case Not(part):
                return -self.literal(part)
            case Compare("==" | "!=" as op, Pos() as a, Pos() as b):
                return self._together(a, b) if op == "==" else -self._together(a, b)
            case Has() if meaning not in self._literals:
                self._literals[meaning] = self._has(meaning)
        if meaning not in self._literals:
            literal = self._literals[meaning] = self.fresh()
            self.require(literal, meaning, True)
            self.require(-literal, meaning, False)
        return self._literals[meaning]

    def _has(self, has: Has) -> int:
        def held_on(line: Number) -> int:
            if line not in self.grid.lines:
                return -self.true
            return self._any([self.cell(Cell(int(line), has.column, v)) for v in has.values])

        if isinstance(has.line, Const):
            return held_on(has.line.number)
        if isinstance(has.line, Pos) and has.line.column not in self.grid.sought:
            return held_on(has.line.value + 1)
        literal = self.fresh()
        for line, there in self._of(has.line).items():
            held = held_on(line)
            self.add([-there, -held, literal])
            self.add([-there, held, -literal])
        return literal

    def _places(self, pos: Pos) -> range:
        """For each line, the literal that says the value is on it."""
        first = self._starts[pos.column] + pos.value * self.grid.size
        return range(first, first + self.grid.size)

    def _together(self, a: Pos, b: Pos) -> int:
        if a.column == b.column:
            return self.true if a == b else -self.true
        if a.column > b.column:
            a, b = b, a
        if a.column not in self.grid.sought:
            return self._places(b)[a.value]
        key = (a.column, a.value, b.column, b.value)
        if key not in self._same:
            same = self._same[key] = self.fresh()
            for x, y in zip(self._places(a), self._places(b), strict=True):
                self.add([-x, -y, same])
                self.add([-same, -x, y])
                self.add([-same, -y, x])
        return self._same[key]

    def _compare(self, guard: int, compare: Compare, truth: bool) -> None:
        """Tabulate the comparison on two terms that decide it: its unknowns, or else its sides."""
        shape, atoms = shape_of(compare)
        picks: Iterable[Pick]
        if len(atoms) > 2:
            left, right = self._of(compare.left), self._of(compare.right)
            self._spend(len(left) * len(right))
            test = COMPARISONS[compare.op]
            picks = supports(tuple(tuple(test(a, b) for b in right) for a in left), truth)
        else:
            left, right, *_ = *map(self._of, atoms), self._nought, self._nought
            form = Form(shape, (tuple(left), tuple(right)), compare, atoms)
            if form not in self._forms:  # charged even if another search has left its table
                self._forms.add(form)
                self._spend(len(left) * len(right) * (1 + len(shape) // 4))
            picks = picks_of(form, truth)
        literals, add = spread(guard, [*left.values()], [*right.values()]), self.add
        for pick in picks:
            add(pick(literals))

    def _of(self, term: Term | Has) -> Worths:
        worths = self._worths.get(term)
        if worths is None:
            worths = self._worths[term] = self._encode(term)
        return worths

    def _encode(self, term: Term | Has) -> Worths:
        match term:
            case Const(number):
                return {number: self.true}
            case Pos():
                return dict(zip(self.grid.lines, self._places(term), strict=True))
            case Num():
                holders = self._holders(term)
                return self._gather(zip(numbers(term, self.grid), holders, strict=True))
            case Has():
                return {0: -self.literal(term), 1: self.literal(term)}
            case Abs(inner):
                return self._gather((max(n, -n), x) for n, x in self._of(inner).items())
            case Arith(op, left, right):
                return self._combine(op, self._of(left), self._of(right))
            case Count(parts):
                tallies: list[Worths] = [{0: -x, 1: x} for x in map(self.literal, parts)]
                for at in range(0, 2 * len(parts) - 2, 2):  # pairwise, like a knock-out draw
                    tallies.append(self._combine("+", tallies[at], tallies[at + 1]))
                return tallies[-1]

    def _holders(self, num: Num) -> list[int]:
        """For each value of the column, the literal that says it is on the line in question."""
        values = range(len(self.grid.columns[num.column].values))
        if isinstance(num.line, Const):
            return [self.cell(Cell(int(num.line.number), num.column, v)) for v in values]
        holders = [self.literal(on_line(self.grid, num.column, [v], num.line)) for v in values]
        if num.column in self.grid.sought and num.line.column in self.grid.sought:
            self._exactly_one(holders)  # implied, but the solver would be slow to see it
        return holders

    def _gather(self, cases: Iterable[tuple[Number, int]]) -> Worths:
        """Merge the cases that come to the same number."""
        groups: dict[Number, list[int]] = defaultdict(list)
        for number, literal in cases:
            groups[number].append(literal)
        return {number: self._any(group) for number, group in groups.items()}

    def _any(self, literals: list[int]) -> int:
        if len(literals) == 1:
            return literals[0]
        some = self.fresh()
        self.add([-some, *literals])
        for literal in literals:
            self.add([-literal, some])
        return some

    def _combine(self, op: str, left: Worths, right: Worths) -> Worths:
        self._spend(4 * len(left) * len(right))
        worths: Worths = defaultdict(self.fresh)
        for a, x in left.items():
            for b, y in right.items():
                self.add([-x, -y, worths[ARITHMETIC[op](a, b)]])
        self._exactly_one(list(worths.values()))
        return dict(worths)

    def _exactly_one(self, literals: list[int]) -> None:
        if self._native:
            self._native(literals)
            return
        self.add(literals)
        if len(literals) <= _MOST_PAIRED:
            for x, y in combinations(literals, 2):
                self.add([-x, -y])
            return
        self._at_most(1, literals)

    def _at_most(self, most: int, literals: list[int]) -> None:
        if most >= len(literals):
            return
        counter = CardEnc.atmost(literals, most, top_id=self.top, encoding=EncType.seqcounter)
        self.top = max(self.top, counter.nv)
        for clause in counter.clauses:
            self.add(clause)

    def _spend(self, pairs: int) -> None:
        self._pairs += pairs
        if self._pairs > MOST_PAIRS:
            raise TooManyCases(f"undecided: the remarks' arithmetic {TOO_MANY}")


@lru_cache(maxsize=128)
def _one_to_one(size: int, start: int) -> list[Clause]:
    """Each value of a column is on one line, and each line holds one of them."""
    clauses: list[Clause] = []
    block = range(start, start + size * size)
    for at in range(size):
        for group in (block[at * size : (at + 1) * size], block[at::size]):
            clauses.append(list(group))
            clauses.extend([-x, -y] for x, y in combinations(group, 2))
    return clauses
