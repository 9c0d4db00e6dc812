"""Other tools, set to the same work as their own examples would set them."""

from collections.abc import Sequence
from typing import Any

import cpmpy as cp
from cpmpy.tools.explain.mus import ocus
from ortools.sat.python import cp_model

from workbench.puzzle import Cell, Deduction, Proof, Puzzle, Solution
from workbench.puzzle.formula import (
    ARITHMETIC,
    COMPARISONS,
    Abs,
    And,
    Arith,
    Compare,
    Const,
    Count,
    Node,
    Not,
    Num,
    Or,
    Pos,
    children,
    conjuncts,
    numbers,
)
from workbench.puzzle.grid import from_lines

ORACLE = "pysat:glucose4"
# In a walkthrough, citing a remark costs as much as citing this many earlier facts.
REMARK_WEIGHT = 20


class _Cpmpy:
    """A puzzle in CPMpy: an integer for each value's line, and all different in a column."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.grid = grid = puzzle.grid
        self.lines = cp.intvar(1, grid.size, shape=(len(grid.columns), grid.size))
        self.rules = [cp.AllDifferent(column) for column in self.lines]
        self.remarks = [self._expression(meaning) for meaning in puzzle.meanings]

    def fact(self, cell: Cell) -> Any:
        return self.lines[cell.column, cell.value] == cell.line

    def easiest(
        self, known: Sequence[Any], soft: list[Any], weights: list[int], open_: Sequence[Cell]
    ) -> tuple[int, Cell]:
        """The weight of the lightest soft constraints that force an open cell, and that cell."""
        denials = [~self.fact(cell) for cell in open_]
        found = ocus(
            [*soft, *denials],
            hard=[*self.rules, *known],
            weights=weights + [0] * len(denials),
            meta_constraint=cp.sum(denials) == 1,
            solver=ORACLE,
        )
        used = set(map(id, found))
        weight = sum(
            w for constraint, w in zip(soft, weights, strict=True) if id(constraint) in used
        )
        return weight, next(
            c for c, denial in zip(open_, denials, strict=True) if id(denial) in used
        )

    def _expression(self, node: Node) -> Any:
        parts = [self._expression(child) for child in children(node)]
        match node:
            case Const(number):
                return number
            case Pos(column, value):
                return self.lines[column, value]
            case Num(column, line):
                places = zip(numbers(node, self.grid), self.lines[column], strict=True)
                return cp.sum([n * (place == self._expression(line)) for n, place in places])
            case Arith(op) | Compare(op):
                return (ARITHMETIC | COMPARISONS)[op](*parts)
            case Abs():
                return cp.abs(*parts)
            case Not():
                return ~parts[0]
        return {And: cp.all, Or: cp.any, Count: cp.sum}[type(node)](parts)


def ocus_ladder(proof: Proof, deductions: Sequence[Deduction]) -> None:
    """A smallest set for each deduction, which has to be as small as ours and no smaller.

    CPMpy is handed the cells that each set settles, and has no ties to break.
    """
    model, open_ = _Cpmpy(proof.puzzle), proof.puzzle.grid.cells(proof.answer)
    settled: list[Any] = []
    for deduction in deductions:
        size, _ = model.easiest(settled, model.remarks, [1] * len(model.remarks), open_)
        if size != len(deduction.remarks):
            raise RuntimeError(f"CPMpy needs {size} remarks where we have {deduction}")
        settled += map(model.fact, deduction.cells)
        open_ = [cell for cell in open_ if cell not in deduction.cells]


def ocus_walkthrough(proof: Proof) -> None:
    """The lightest explanation of one cell after another, from remarks and earlier cells."""
    model, open_ = _Cpmpy(proof.puzzle), proof.puzzle.grid.cells(proof.answer)
    facts: list[Any] = []
    while open_:
        weights = [REMARK_WEIGHT] * len(model.remarks) + [1] * len(facts)
        _, cell = model.easiest([], model.remarks + facts, weights, open_)
        facts.append(model.fact(cell))
        open_.remove(cell)


def plain_cpsat(puzzle: Puzzle) -> Solution:
    """Solve a puzzle whose clues compare places, and prove that there is no second solution."""
    model, grid = cp_model.CpModel(), puzzle.grid
    lines = [[model.new_int_var(1, grid.size, "") for _ in grid.lines] for _ in grid.columns]
    for places in lines:
        model.add_all_different(places)

    def term(node: Node) -> Any:
        match node:
            case Const(number):
                return number
            case Pos(column, value):
                return lines[column][value]
            case Arith(op, left, right) | Compare(op, left, right):
                return (ARITHMETIC | COMPARISONS)[op](term(left), term(right))
            case Abs(inner):
                distance = model.new_int_var(0, grid.size, "")
                model.add_abs_equality(distance, term(inner))
                return distance
        raise RuntimeError(f"the plain model has no form for {node}")

    for meaning in puzzle.meanings:
        for part in conjuncts(meaning):
            model.add(term(part))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.solve(model)
    answer = tuple(from_lines([*map(solver.value, column)]) for column in lines)
    differs = []
    for line, column, value in grid.cells(answer):
        differs.append(model.new_bool_var(""))
        model.add(lines[column][value] != line).only_enforce_if(differs[-1])
    model.add_bool_or(differs)
    if solver.solve(model) != cp_model.INFEASIBLE:
        raise RuntimeError("the plain model finds a second solution")
    return answer
