"""From a proved puzzle to its walkthrough: solve, trace back, lay out, word."""

from workbench.deduce.walkthrough.board import Layout
from workbench.deduce.walkthrough.display import Sheet
from workbench.deduce.walkthrough.grades import rating
from workbench.deduce.walkthrough.impasse import Impasses
from workbench.deduce.walkthrough.moves import Move, lay_out
from workbench.deduce.walkthrough.solver import Solver
from workbench.deduce.walkthrough.steps import Step, Walkthrough
from workbench.deduce.walkthrough.techniques import HARDEST
from workbench.deduce.walkthrough.telling import Teller
from workbench.deduce.walkthrough.trace import Trace
from workbench.errors import EnginesDisagree
from workbench.puzzle import Proof


def walk_through(proof: Proof) -> Walkthrough:
    proof.puzzle.require_classic("the walkthrough")
    puzzle, answer = proof.puzzle, proof.answer
    solver = Solver(puzzle.grid, puzzle.meanings)
    grade, score = rating(solver)
    layout = solver.layout
    trace = Trace(layout)
    trace.extend(solver.log)
    impasses = Impasses(solver, trace, puzzle.meanings, answer)
    while not (solver.solved or solver.broken):
        impasses.overcome()
        solver.run(HARDEST["hard"])
        trace.extend(solver.log[len(trace.entries) :])
    if solver.broken or solver.board.solution() != answer:
        raise EnginesDisagree(
            "internal error: the walkthrough does not end at the proved answer. "
            "Please report it, with the puzzle file"
        )
    return Walkthrough(puzzle, grade, score, _steps(lay_out(layout, trace.arguments()), layout))


def _steps(moves: list[Move], layout: Layout) -> tuple[Step, ...]:
    teller = Teller(layout)
    pairs = zip([None, *moves], moves, strict=False)
    told = [(previous, move) for previous, move in pairs if not move.opens]
    numbers = {move: number for number, (_, move) in enumerate(told, 1)}
    sheet = Sheet(
        layout,
        marks=tuple(move.marks(layout) for move in numbers),
        supposed=tuple(move.supposing and layout.box(move.supposing) for move in numbers),
    )
    return tuple(
        Step(
            numbers[move],
            move.technique.title,
            move.remarks,
            tuple(sorted(numbers[used] for used in move.uses if not used.opens)),
            teller.text(move, previous),
            sheet,
        )
        for previous, move in told
    )
