"""The moves that solve a proved puzzle, from the start or from a solver's own marks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from workbench.deduce.walkthrough.board import Fact, Layout, bits
from workbench.deduce.walkthrough.clauses import layout_of
from workbench.deduce.walkthrough.grades import Rating, rating
from workbench.deduce.walkthrough.impasse import Impasses
from workbench.deduce.walkthrough.moves import Move, lay_out
from workbench.deduce.walkthrough.solver import Solver
from workbench.deduce.walkthrough.table import TableSolver, needs_table
from workbench.deduce.walkthrough.table_moves import lay_out_table
from workbench.deduce.walkthrough.techniques import HARDEST, Technique
from workbench.deduce.walkthrough.trace import Trace
from workbench.errors import EnginesDisagree
from workbench.puzzle import Meaning, Proof, Puzzle, Solution
from workbench.puzzle.formula import TRUE


@dataclass(frozen=True)
class Solved:
    """Moves cite by one numbering: any marks, then the remarks, then the count of lies."""

    puzzle: Puzzle
    layout: Layout
    rating: Rating
    moves: list[Move]
    marks: int  # how many there are

    @property
    def pairwise(self) -> bool:
        return not needs_table(self.puzzle.grid)

    @property
    def count(self) -> int:
        """The number by which the count of lies is cited."""
        return self.marks + len(self.puzzle.remarks) + 1

    def remarks(self, moves: Iterable[Move]) -> tuple[int, ...]:
        """The puzzle's remarks that the moves cite. The count of lies takes in every statement."""
        cited = {number for move in moves for number in move.remarks}
        own = {number - self.marks for number in cited if self.marks < number < self.count}
        return tuple(sorted(own.union(self.puzzle.statements if self.count in cited else ())))

    def technique(self, move: Move) -> Technique:
        """Round a circle, filling in is a wrap-around if its shorter way passes the last seat."""
        layout = self.layout
        if move.technique is not Technique.FILL or not layout.grid.layout.is_circle:
            return move.technique
        starts, ends = (
            [line for fact in facts for line in self._lines(fact)]
            for facts in (move.premises, move.conclusions)
        )
        wraps = len({*starts}) == 1 and any(2 * abs(starts[0] - end) > layout.size for end in ends)
        return Technique.WRAP if wraps else move.technique

    def _lines(self, fact: Fact) -> list[int]:
        """The lines that the fact leaves to a value, if they are fewer than those it bars."""
        if fact.item < self.layout.size:
            return [fact.item] * fact.is_tick
        narrow = fact.axis == 0 and 2 * fact.among.bit_count() <= self.layout.size
        return list(bits(fact.among)) if narrow else []


def solve(proof: Proof, marks: Sequence[Meaning] = ()) -> Solved:
    """The marks must be true. Raises Unsound unless there is exactly one answer."""
    puzzle, answer = proof.puzzle, proof.answer
    layout, meanings = layout_of(puzzle.grid), [*marks, *_apart_from_the_count(puzzle)]
    solver: Solver | TableSolver
    solver = (TableSolver if needs_table(puzzle.grid) else Solver)(puzzle.grid, meanings)
    rated = rating(solver)
    if isinstance(solver, Solver):
        moves = _to_the_end(solver, meanings, answer)
    else:
        solver.run(Technique.SEARCH)
        moves = lay_out_table(layout, solver.table, solver.log)
    if not solver.solved or solver.solution() != answer:
        raise EnginesDisagree(
            "internal error: the walkthrough does not end at the proved answer. "
            "Please report it, with the puzzle file"
        )
    return Solved(puzzle, layout, rated, moves, len(marks))


def _apart_from_the_count(puzzle: Puzzle) -> list[Meaning]:
    """What each remark is sure to mean by itself, and then any count of lies."""
    if puzzle.lies is None:
        return puzzle.meanings
    unsure = puzzle.statements if puzzle.grid.truthful is None else []
    sure = [TRUE if n in unsure else r.meaning for n, r in enumerate(puzzle.remarks, 1)]
    return [*sure, puzzle.relied_on(puzzle.statements)[-1]]


def _to_the_end(solver: Solver, meanings: Sequence[Meaning], answer: Solution) -> list[Move]:
    trace = Trace(solver.layout)
    trace.extend(solver.log)
    impasses = Impasses(solver, trace, meanings, answer)
    while not (solver.solved or solver.broken):
        impasses.overcome()
        solver.run(HARDEST["hard"])
        trace.extend(solver.log[len(trace.entries) :])
    return lay_out(solver.layout, trace.arguments())
