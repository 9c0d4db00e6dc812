"""That a puzzle has no second solution, in files that any SAT proof checker can confirm."""

import json
from typing import NamedTuple

from pysat.solvers import Glucose4

from workbench.errors import EnginesDisagree, Undecided
from workbench.puzzle import Cell, Proof
from workbench.solve.clauses import Clause, Clauses
from workbench.solve.search import BUDGET, SLICE

_PREFACE = """\
c A logic-grid puzzle. variables.json says what each of the first {cells} variables means;
c the others stand for parts of remarks. The last clause forbids the answer, and so gives it away.
"""


class Certificate(NamedTuple):
    """The text of each file."""

    formula: str
    refutation: str
    variables: str


FILES = Certificate("unique.cnf", "unique.drat", "variables.json")


def certificate(proof: Proof, budget: int = BUDGET) -> Certificate:
    """Raises Unsound unless the puzzle is unique, and Undecided if the budget runs out."""
    grid, answer = proof.puzzle.grid, proof.answer
    formula: list[Clause] = []
    clauses = Clauses(grid, formula.append)
    for meaning in dict.fromkeys(proof.puzzle.meanings):
        clauses.require(clauses.true, meaning)
    formula = [clause for each in formula if (clause := _tidied(each))]
    held = [clauses.cell(cell) for cell in grid.cells(answer)]
    with Glucose4(bootstrap_with=formula) as solver:  # or a refutation would show nothing
        if not _satisfiable(solver, held, budget):
            raise _disagreement("rule out the answer")
    formula.append([-literal for literal in held])
    with Glucose4(with_proof=True) as solver:
        solver.append_formula(formula)
        if _satisfiable(solver, [], budget):
            raise _disagreement("allow a second solution")
        # Checkers differ on deletions, and a proof holds without them.
        steps = [step for step in solver.get_proof() if step != "0" and not step.startswith("d")]
    cells = {
        clauses.cell(cell): grid.spell(cell)
        for c, column in enumerate(grid.columns)
        for cell in (Cell(line, c, v) for v in range(len(column.values)) for line in grid.lines)
    }
    lines = [f"p cnf {clauses.top} {len(formula)}", *(_dimacs(clause) for clause in formula), ""]
    entries = (f'  "{n}": {json.dumps(cell, ensure_ascii=False)}' for n, cell in cells.items())
    return Certificate(
        _PREFACE.format(cells=len(cells)) + "\n".join(lines),
        "\n".join([*steps, "0", ""]),
        "{\n" + ",\n".join(entries) + "\n}\n",
    )


def _tidied(clause: Clause) -> Clause | None:
    """Without a repeated literal, and None if it always holds: some checkers trip on either."""
    literals = dict.fromkeys(clause)
    return None if any(-literal in literals for literal in literals) else list(literals)


def _dimacs(clause: Clause) -> str:
    return " ".join(map(str, [*clause, 0]))


def _satisfiable(solver: Glucose4, assumptions: list[int], budget: int) -> bool:
    while solver.accum_stats()["propagations"] < budget:
        solver.prop_budget(SLICE)
        verdict: bool | None = solver.solve_limited(assumptions, expect_interrupt=True)
        if verdict is not None:
            return verdict
    raise Undecided("undecided: the work budget ran out before the certificate was complete")


def _disagreement(what: str) -> EnginesDisagree:
    return EnginesDisagree(
        f"internal error: the certificate's clauses {what}. Please report it, with the puzzle file"
    )
