"""python-constraint2: a second opinion that uses the evaluator and no encoding of ours."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import count, islice
from operator import eq

from constraint import AllDifferentConstraint, BacktrackingSolver, Problem

from workbench.errors import Undecided
from workbench.puzzle import Grid, Meaning, Solution
from workbench.puzzle.formula import (
    Const,
    Node,
    Num,
    Pos,
    Term,
    Unknown,
    conjuncts,
    evaluate,
    numbers,
    walk,
)
from workbench.puzzle.grid import from_lines
from workbench.puzzle.scale import Number
from workbench.puzzle.truth_tables import shape_of

BUDGET = 500_000  # checks of a short constraint


def solutions(
    grid: Grid, meanings: Iterable[Meaning], most: int = 2, budget: int = BUDGET
) -> list[Solution]:
    """Up to `most` solutions; fewer means that there are no more. Raises Undecided."""
    backtracking = _Backtracking(grid, budget)
    for meaning in meanings:
        for part in conjuncts(meaning):
            backtracking.require(part)
    return list(map(backtracking.solution, islice(backtracking.problem.getSolutionIter(), most)))


class _Backtracking:
    """A `pos` is a variable over the lines, a `num` over its column's values, a `has` over truths.

    A one-to-one column is the `pos` of each value; any other is the value that each line holds.
    """

    def __init__(self, grid: Grid, budget: int) -> None:
        self.grid = grid
        self.left = budget
        self.problem = Problem(BacktrackingSolver())
        self.variables: dict[Unknown, int] = {}
        self._names = count()
        self._given = {Pos(column, value): line for line, column, value in grid.given}
        self.places: dict[int, list[int]] = {}
        self.holders: dict[int, list[int]] = {}
        for column in range(len(grid.columns)):
            ring = self._permutation(column) if grid.is_one_to_one(column) else self._shared(column)
            for pair in zip(ring, ring[1:] + ring[:1], strict=True):
                self._constrain(lambda *_: True, list(pair))  # so that blind trials count as work

    def solution(self, found: Mapping[int, int]) -> Solution:
        return tuple(
            from_lines([found[place] for place in self.places[column]])
            if column in self.places
            else tuple(found[holder] for holder in self.holders[column])
            for column in range(len(self.grid.columns))
        )

    def _permutation(self, column: int) -> list[int]:
        places = [self._variable(Pos(column, value)) for value in range(self.grid.size)]
        self.problem.addConstraint(AllDifferentConstraint(), places)
        self.places[column] = places
        return places

    def _shared(self, column: int) -> list[int]:
        uses, size = self.grid.uses[column], self.grid.size

        def can_be_filled(*held: int) -> bool:
            owed = sum(max(0, least - held.count(v)) for v, (least, _) in enumerate(uses))
            return owed <= size - len(held) and held.count(held[-1]) <= uses[held[-1]].most

        holders = self.holders[column] = [self._new(range(len(uses))) for _ in range(size)]
        for line in self.grid.lines:
            self._constrain(can_be_filled, holders[:line])
        for pos in self._given:
            if pos.column == column:
                self._variable(pos)
        return holders

    def _new(self, domain: Iterable[int]) -> int:
        self.problem.addVariable(variable := next(self._names), list(domain))
        return variable

    def _variable(self, unknown: Unknown) -> int:
        if unknown not in self.variables:
            self.variables[unknown] = self._define(unknown)
        return self.variables[unknown]

    def _define(self, unknown: Unknown) -> int:
        if isinstance(unknown, Pos):
            place = self._new([self._given[unknown]] if unknown in self._given else self.grid.lines)
            for line, holder in enumerate(self.holders.get(unknown.column, ()), 1):
                self._constrain(partial(_stands, unknown.value, line), [holder, place])
            return place
        holder = self._holder(unknown.column, unknown.line)
        if isinstance(unknown, Num):
            return holder
        truth = self._new([0, 1])
        self._constrain(lambda held, has: has == (held in unknown.values), [holder, truth])
        return truth

    def _holder(self, column: int, line: Term) -> int:
        """A variable for the value that a line holds, which is -1 off the grid."""
        values, at = range(len(self.grid.uses[column])), self._line(line)
        holder = self._new(values if isinstance(line, Pos) else [*values, -1])
        for value, place in enumerate(self.places.get(column, ())):
            if place == at:
                self._constrain(partial(eq, value), [holder])
            else:
                self._constrain(partial(_stands, value), [at, holder, place])
        for number, held in enumerate(self.holders.get(column, ()), 1):
            self._constrain(partial(_copies, number), [at, holder, held])
        self._constrain(lambda number, held: (number == 0) == (held == -1), [at, holder])
        return holder

    def _line(self, line: Term) -> int:
        """A variable for the line that a term comes to, which is 0 off the grid."""
        if isinstance(line, Pos):
            return self._variable(line)

        def on_grid(number: Number) -> int:
            return int(number) if number in self.grid.lines else 0

        if isinstance(line, Const):
            return self._new([on_grid(line.number)])
        at = self._new(range(self.grid.size + 1))
        self._evaluated(line, lambda number, chosen: on_grid(number) == chosen, at)
        return at

    def require(self, meaning: Meaning) -> None:
        self._evaluated(meaning, bool)

    def _evaluated(self, node: Node, accepts: Callable[..., bool], *others: int) -> None:
        """Hold what the node comes to, with any other variables, to a test."""
        _, atoms = shape_of(node)
        scales = {atom: numbers(atom, self.grid) for atom in atoms if isinstance(atom, Num)}

        def test(*chosen: int) -> bool:
            worths: dict[Unknown, Number] = dict(zip(atoms, chosen, strict=False))
            for num, scale in scales.items():
                worths[num] = scale[int(worths[num])]
            return accepts(evaluate(node, worths.__getitem__), *chosen[len(atoms) :][: len(others)])

        # A constraint needs some variable to be tried.
        variables = [*map(self._variable, atoms), *others] or [self._new([0])]
        self._constrain(test, variables, cost=1 + sum(1 for _ in walk(node)) // 10)

    def _constrain(self, test: Callable[..., bool], variables: list[int], cost: int = 1) -> None:
        def counted(*chosen: int) -> bool:
            self.left -= cost
            if self.left < 0:
                raise Undecided("undecided: the second opinion's work budget ran out")
            return test(*chosen)

        self.problem.addConstraint(counted, variables)


def _stands(value: int, line: int, held: int, place: int) -> bool:
    """A line holds a value just if it is that value's place."""
    return (held == value) == (place == line)


def _copies(number: int, line: int, holder: int, held: int) -> bool:
    return line != number or holder == held
