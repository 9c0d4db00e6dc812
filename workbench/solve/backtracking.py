"""python-constraint2: a second opinion that uses the evaluator and no encoding of ours."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

from constraint import AllDifferentConstraint, BacktrackingSolver, Problem

from workbench.errors import Undecided
from workbench.puzzle import Grid, Meaning, Solution
from workbench.puzzle.formula import (
    Const,
    Num,
    Pos,
    Unknown,
    conjuncts,
    evaluate,
    numbers,
    unknowns,
    walk,
)
from workbench.puzzle.scale import Number

BUDGET = 500_000  # checks of a short constraint


def solutions(
    grid: Grid, meanings: Iterable[Meaning], most: int = 2, budget: int = BUDGET
) -> list[Solution]:
    """Up to `most` solutions; fewer means that there are no more. Raises Undecided."""
    backtracking = _Backtracking(grid, budget)
    for meaning in meanings:
        for part in conjuncts(meaning):
            backtracking.require(part)
    return [
        tuple(tuple(found[variable] for variable in column) for column in backtracking.places)
        for found in islice(backtracking.problem.getSolutionIter(), most)
    ]


class _Backtracking:
    """A `pos` is a variable over the lines, and a `num` one over its column's values."""

    def __init__(self, grid: Grid, budget: int) -> None:
        self.grid = grid
        self.left = budget
        self.problem = Problem(BacktrackingSolver())
        self.variables: dict[Unknown, int] = {}
        self.places = [
            [self._variable(Pos(c, v)) for v in range(grid.size)] for c in range(len(grid.columns))
        ]
        distinct = AllDifferentConstraint()
        for column in self.places:
            self.problem.addConstraint(distinct, column)
            for pair in zip(column, column[1:] + column[:1], strict=True):
                self._constrain(lambda *_: True, list(pair))  # so that blind trials count as work

    def _variable(self, unknown: Unknown) -> int:
        if unknown in self.variables:
            return self.variables[unknown]
        variable = self.variables[unknown] = len(self.variables)
        if isinstance(unknown, Num):
            self.problem.addVariable(variable, range(self.grid.size))
            self._tie(unknown, variable)
        elif unknown.column in self.grid.sought:
            self.problem.addVariable(variable, self.grid.lines)
        else:
            self.problem.addVariable(variable, [unknown.value + 1])
        return variable

    def _tie(self, num: Num, holder: int) -> None:
        """The holder is the value that stands on the line that `num` looks at."""

        def stands(value: int, line: Number | None, held: int, place: int, at: int = 0) -> bool:
            return (held == value) == (place == (line or at))

        for value, place in enumerate(self.places[num.column]):
            if isinstance(num.line, Const):
                self._constrain(partial(stands, value, num.line.number), [holder, place])
            else:
                line = self._variable(num.line)
                self._constrain(partial(stands, value, None), [holder, place, line])

    def require(self, meaning: Meaning) -> None:
        atoms = unknowns(meaning) or [Pos(0, 0)]  # a constraint needs some variable to be tried
        scales = {atom: numbers(atom, self.grid) for atom in atoms if isinstance(atom, Num)}

        def test(*chosen: int) -> bool:
            worths: dict[Unknown, Number] = dict(zip(atoms, chosen, strict=True))
            for num, scale in scales.items():
                worths[num] = scale[int(worths[num])]
            return bool(evaluate(meaning, worths.__getitem__))

        cost = 1 + sum(1 for _ in walk(meaning)) // 10
        self._constrain(test, [self._variable(atom) for atom in atoms], cost)

    def _constrain(self, test: Callable[..., bool], variables: list[int], cost: int = 1) -> None:
        def counted(*chosen: int) -> bool:
            self.left -= cost
            if self.left < 0:
                raise Undecided("undecided: the second opinion's work budget ran out")
            return test(*chosen)

        self.problem.addConstraint(counted, variables)
