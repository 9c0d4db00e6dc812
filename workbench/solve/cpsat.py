"""OR-Tools CP-SAT: the engine whose word a seal rests on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cached_property
from math import lcm

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import IntVar, LinearExpr, LiteralT

from workbench.errors import Fault, Undecided, Unreadable
from workbench.puzzle import Cell, Grid, Meaning, Solution
from workbench.puzzle.extent import dividend_reach, extent
from workbench.puzzle.formula import (
    COMPARISONS,
    OPPOSITE,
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
    negate,
    numbers,
    on_line,
)
from workbench.puzzle.grid import from_lines
from workbench.solve.clauses import TOO_MANY, Clause, Clauses, TooManyCases
from workbench.solve.width import is_narrow

BUDGET = 20.0  # CP-SAT's deterministic time, which counts work and not seconds


def find(
    grid: Grid,
    meanings: Iterable[Meaning],
    given: Iterable[Cell] = (),
    unlike: Sequence[Cell] = (),
    budget: float = BUDGET,
) -> Solution | None:
    """A solution that has the `given` cells and lacks one of `unlike`; None is a proof of none.

    Raises Unreadable for arithmetic that no engine can take, numbering the meanings from 1.
    """
    model = _Model(grid, given)
    columns = range(len(grid.columns))
    for column in columns:
        model.places(column)
    solver = _search(model, meanings, unlike, budget)
    return tuple(model.held(column, solver) for column in columns) if solver else None


def forces(
    grid: Grid, meanings: Iterable[Meaning], given: Iterable[Cell], cells: Sequence[Cell]
) -> bool:
    """Whether every solution with the `given` cells, which must not clash, has these too.

    Only a meaning ties two columns, so a column that nothing here names is left out of the model.
    """
    return _search(_Model(grid, given), meanings, cells, BUDGET) is None


def _search(
    model: "_Model", meanings: Iterable[Meaning], unlike: Sequence[Cell], budget: float
) -> cp_model.CpSolver | None:
    for number, meaning in enumerate(meanings, 1):
        try:
            model.require(meaning)
        except TooManyCases:
            raise Unreadable(Fault(f"the arithmetic up to here {TOO_MANY}", number)) from None
    if unlike:
        model.require(Or(tuple(negate(_placed(model.grid, cell)) for cell in unlike)))
    return model.solve(budget)


def _placed(grid: Grid, cell: Cell) -> Meaning:
    return on_line(grid, cell.column, [cell.value], Const(cell.line))


class _Model:
    """A single value has a variable: its line less one, because `inverse` counts from zero.

    A column that is not one-to-one has a variable for each line too: the value that it holds.
    """

    def __init__(self, grid: Grid, given: Iterable[Cell]) -> None:
        self.grid = grid
        self.cp = cp_model.CpModel()
        self._holders: dict[int, list[IntVar]] = {}
        self._cells: dict[tuple[int, int], list[IntVar]] = {}
        self._places: dict[int, dict[int, IntVar]] = {}
        self._nums: dict[Num, IntVar] = {}
        self._booleans: dict[int, IntVar] = {}
        # Kept back until `solve`, so that a refusal comes quickly.
        self._spelt: list[Clause] = []
        self._groups: list[Clause] = []
        self._given: dict[int, list[Cell]] = defaultdict(list)
        for cell in (*grid.given, *given):
            self._given[cell.column].append(cell)

    def places(self, column: int) -> dict[int, IntVar]:
        """The variables of a column's single values. The column joins the model on first use."""
        if column not in self._places:
            plain = self.grid.is_one_to_one(column)
            places = dict(enumerate(self._permutation())) if plain else self._shared(column)
            self._places[column] = places
            for line, _, value in self._given[column]:
                if value in places:
                    self.cp.add(places[value] == line - 1)
                else:
                    self.cp.add(self._holders[column][line - 1] == value)
        return self._places[column]

    def held(self, column: int, solver: cp_model.CpSolver) -> tuple[int, ...]:
        """The value on each line of a column, in the solution that was found."""
        if self.grid.is_one_to_one(column):
            return from_lines([solver.value(place) for place in self.places(column).values()])
        return tuple(map(solver.value, self._holders[column]))

    def _shared(self, column: int) -> dict[int, IntVar]:
        """Set up a column whose values repeat or go unused. Returns its single values' places."""
        grid, uses, places = self.grid, self.grid.uses[column], {}
        self._holders[column] = [self.cp.new_int_var(0, len(uses) - 1, "") for _ in grid.lines]
        by_line = [self._flags(holder, len(uses)) for holder in self._holders[column]]
        for value, (least, most) in enumerate(uses):
            cells = self._cells[column, value] = [flags[value] for flags in by_line]
            self.cp.add_linear_constraint(LinearExpr.sum(cells), least, most)
            if grid.is_single(column, value):
                places[value] = self.cp.new_int_var(0, grid.size - 1, "")
                self.cp.add_map_domain(places[value], cells)
        return places

    def _flags(self, variable: IntVar, count: int) -> list[IntVar]:
        flags = [self.cp.new_bool_var("") for _ in range(count)]
        self.cp.add_map_domain(variable, flags)
        return flags

    def _lines(self, column: int, value: int) -> list[IntVar]:
        """For each line, whether it holds the value."""
        places = self.places(column)
        if (column, value) not in self._cells:
            self._cells[column, value] = self._flags(places[value], self.grid.size)
        return self._cells[column, value]

    def _permutation(self) -> list[IntVar]:
        variables = [self.cp.new_int_var(0, self.grid.size - 1, "") for _ in self.grid.lines]
        self.cp.add_all_different(variables)
        return variables

    def require(self, meaning: Meaning) -> None:
        match meaning:
            case And(parts):
                for part in parts:
                    self.require(part)
            case Compare(op) if is_narrow(meaning, self.grid):
                self.cp.add(COMPARISONS[op](*self._sides(meaning)))
            case _:
                self.cp.add_bool_or([self._truth(meaning)])

    def _truth(self, meaning: Meaning) -> LiteralT:
        """A literal tied to the meaning in both directions: half a tie admits wrong solutions."""
        truth = self.cp.new_bool_var("")
        match meaning:
            case Not(part):
                self.cp.add_bool_xor([truth, self._truth(part)])
            case And(parts):
                self.cp.add_min_equality(truth, [self._truth(part) for part in parts])
            case Or(parts):
                self.cp.add_max_equality(truth, [self._truth(part) for part in parts])
            case Has(column, values, line):
                self.cp.add_max_equality(truth, [0, *self._holdings(column, values, line)])
            case Compare() if not is_narrow(meaning, self.grid):
                self.cp.add(truth == self._literal(self._clauses.literal(meaning)))
            case Compare(op):
                sides = self._sides(meaning)
                self.cp.add(COMPARISONS[op](*sides)).only_enforce_if(truth)
                self.cp.add(COMPARISONS[OPPOSITE[op]](*sides)).only_enforce_if(~truth)
        return truth

    def _holdings(self, column: int, values: Sequence[int], line: Term) -> Iterator[LiteralT]:
        """For each line that the term might be: that it is, and holds one of the values."""
        low, high, _ = extent(line, self.grid)
        for number in self.grid.lines:
            if low <= number <= high:
                there, both = (
                    self._truth(Compare("==", line, Const(number))),
                    self.cp.new_bool_var(""),
                )
                held = LinearExpr.sum([self._lines(column, v)[number - 1] for v in values])
                self.cp.add_min_equality(both, [there, held])
                yield both

    @cached_property
    def _clauses(self) -> Clauses:
        """Where wide arithmetic is spelt out case by case, on Booleans tied to the places."""
        clauses, grid = Clauses(self.grid, self._spelt.append, self._groups.append), self.grid
        for column, uses in enumerate(grid.uses):
            for value in range(len(uses)):
                cells = (clauses.cell(Cell(line, column, value)) for line in grid.lines)
                self._booleans.update(zip(cells, self._lines(column, value), strict=True))
        return clauses

    def _literal(self, literal: int) -> LiteralT:
        return self._boolean(literal) if literal > 0 else ~self._boolean(-literal)

    def _boolean(self, variable: int) -> IntVar:
        if variable not in self._booleans:
            self._booleans[variable] = self.cp.new_bool_var("")
        return self._booleans[variable]

    def _sides(self, node: Compare | Arith) -> tuple[LinearExpr | int, LinearExpr | int]:
        """Both operands as whole numbers over one denominator."""
        left, right = self._denominator(node.left), self._denominator(node.right)
        common = lcm(left, right)
        first, second = self._whole(node.left), self._whole(node.right)
        return first * (common // left), second * (common // right)

    def _denominator(self, term: Term) -> int:
        return extent(term, self.grid).denominator

    def _whole(self, term: Term) -> LinearExpr | int:
        """The term times its denominator."""
        match term:
            case Const(number):
                return number.numerator
            case Pos(column, value):
                return self.places(column)[value] + 1
            case Num():
                return self._num(term)
            case Count(parts):
                return LinearExpr.sum([self._truth(part) for part in parts])
            case Abs(inner):
                size = self._variable(term)
                self.cp.add_abs_equality(size, self._whole(inner))
                return size
            case Arith("*", Const(factor), other) | Arith("*", other, Const(factor)):
                return self._whole(other) * factor.numerator
            case Arith("*", left, right):
                return self._product(term, self._named(left), self._named(right))
            case Arith("%"):
                return self._remainder(term)
            case Arith(op):
                a, b = self._sides(term)
                return a + b if op == "+" else a - b

    def _variable(self, term: Term) -> IntVar:
        low, high, denominator = extent(term, self.grid)
        return self.cp.new_int_var(int(low * denominator), int(high * denominator), "")

    def _named(self, term: Term) -> IntVar:
        variable = self._variable(term)
        self.cp.add(variable == self._whole(term))
        return variable

    def _product(self, term: Term, left: IntVar, right: IntVar) -> IntVar:
        product = self._variable(term)
        self.cp.add_multiplication_equality(product, [left, right])
        return product

    def _remainder(self, term: Arith) -> LinearExpr:
        """Python's remainder takes the divisor's sign; CP-SAT's takes the dividend's."""
        dividend, divisor = self._sides(term)
        most = int(extent(term, self.grid).magnitude)
        sign = 1 if extent(term.right, self.grid).low > 0 else -1
        bound = dividend_reach(extent(term.left, self.grid), extent(term.right, self.grid))
        if isinstance(divisor, int):  # one linear equation, which takes a dividend of any width
            step = abs(divisor)
            times = self.cp.new_int_var(-bound // step - 1, bound // step + 1, "")
            rest = self.cp.new_int_var(0, step - 1, "")
            self.cp.add(sign * dividend == step * times + rest)
            return sign * rest
        modulus = self.cp.new_int_var(1, most, "")
        self.cp.add(modulus == sign * divisor)
        whole = self.cp.new_int_var(-bound, bound, "")
        self.cp.add(whole == sign * dividend)
        signed, rest = (self.cp.new_int_var(low, most, "") for low in (-most, 0))
        self.cp.add_modulo_equality(signed, whole, modulus)
        raised = self.cp.new_int_var(0, 2 * most, "")
        self.cp.add(raised == signed + modulus)
        self.cp.add_modulo_equality(rest, raised, modulus)
        remainder = self._variable(term)
        self.cp.add(remainder == sign * rest)
        return remainder

    def _num(self, num: Num) -> IntVar:
        if num not in self._nums:
            places = self.places(num.column)
            if num.column not in self._holders:
                self._holders[num.column] = self._permutation()
                self.cp.add_inverse([*places.values()], self._holders[num.column])
            holders = self._holders[num.column]
            if isinstance(num.line, Const):
                holder = holders[int(num.line.number) - 1]
            else:
                holder = self.cp.new_int_var(0, len(self.grid.uses[num.column]) - 1, "")
                self.cp.add_element(self.places(num.line.column)[num.line.value], holders, holder)
            denominator = self._denominator(num)
            scale = [int(number * denominator) for number in numbers(num, self.grid)]
            self._nums[num] = self.cp.new_int_var_from_domain(
                cp_model.Domain.from_values(scale), ""
            )
            self.cp.add_element(holder, scale, self._nums[num])
        return self._nums[num]

    def solve(self, budget: float) -> cp_model.CpSolver | None:
        """The solver, holding a solution; None is a proof that there is none."""
        for clause in self._spelt:
            self.cp.add_bool_or(list(map(self._literal, clause)))
        for group in self._groups:
            self.cp.add_exactly_one(list(map(self._literal, group)))
        self._spelt.clear()
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.max_deterministic_time = budget
        solver.parameters.linearization_level = 0
        # In OR-Tools 9.15 presolve calls some solvable puzzles infeasible; the tests keep one.
        solver.parameters.cp_model_presolve = False
        # Neither helps here, and on a large puzzle they run long with little counted as work.
        solver.parameters.auto_detect_greater_than_at_least_one_of = False
        solver.parameters.symmetry_level = 0
        solver.parameters.catch_sigint_signal = False
        # Solving on another thread leaves this one free to take Ctrl-C and stop the search.
        with ThreadPoolExecutor(1) as pool:
            solving = pool.submit(solver.solve, self.cp)
            try:
                status = solving.result()
            finally:
                while not solving.done():
                    solver.stop_search()
                    wait([solving], timeout=0.05)
        if status == cp_model.INFEASIBLE:
            return None
        if status == cp_model.MODEL_INVALID:
            reason = self.cp.validate().partition("\n")[0]
            raise Unreadable(
                "the remarks' numbers together pass the limit of CP-SAT's 64-bit arithmetic "
                f"({reason}); use smaller ones"
            )
        if status == cp_model.UNKNOWN:
            raise Undecided("undecided: CP-SAT's work budget ran out")
        return solver
