"""Steps: deductions gathered until they are worth a hint, each with its key and its words."""

from collections.abc import Iterable, Sequence

from workbench.deduce.ladder.board import KnownCells
from workbench.deduce.ladder.deductions import BUDGET, deductions
from workbench.deduce.ladder.narrowing import narrowing
from workbench.english.write.hints import Hints
from workbench.errors import Unsound
from workbench.puzzle import Deduction, Ladder, Proof, Step
from workbench.puzzle.clue_graph import ClueGraph
from workbench.solve import Search

# From three cells on, a reading costs less for each cell than a guess between two does.
FEWEST_CELLS = 3


def derive(proof: Proof, budget: int = BUDGET) -> Ladder:
    """The ladder of a puzzle that has one solution. Raises Unsound or Undecided otherwise.

    `budget` is the work allowed for showing that each set of remarks is a smallest one.
    """
    groups = _gathered(deductions(proof, budget))
    if not any(deduction.remarks for deduction in groups[0]):
        raise Unsound("the rules alone fill the grid, so there is nothing for a hint to say")
    hints = Hints(proof.puzzle.grid)
    with Search(proof.puzzle.grid) as search:
        board = KnownCells(proof.puzzle, search)
        return Ladder(tuple(_step(group, board, hints) for group in groups))


def _gathered(found: Iterable[Deduction]) -> list[list[Deduction]]:
    groups: list[list[Deduction]] = []
    waiting: list[Deduction] = []
    for deduction in found:
        waiting.append(deduction)
        if sum(len(each.cells) for each in waiting if each.remarks) >= FEWEST_CELLS:
            groups.append(waiting)
            waiting = []
    return [*groups[:-1], groups[-1] + waiting] if groups else [waiting]


def _step(group: Sequence[Deduction], board: KnownCells, hints: Hints) -> Step:
    board.begin_step()
    key, what = _key(group, board), hints.phrase(group, board.progress)
    readings = []
    for deduction in group:
        graph = ClueGraph(deduction, board.puzzle, board.progress)
        readings.append(hints.reading(graph, narrowing(graph, board)))
        board.settle(deduction)
    return Step(tuple(group), key, what, " ".join(readings))


def _key(group: Sequence[Deduction], board: KnownCells) -> int:
    """The remark without which fewest of the step's cells follow; on a tie, the first used."""
    used = list(dict.fromkeys(number for deduction in group for number in deduction.remarks))
    if len(group) == 1:  # nothing follows without any one of them
        return used[0]
    cells = [cell for deduction in group for cell in deduction.cells]

    def following_without(number: int) -> int:
        return len(board.search.forced(board.selectors(n for n in used if n != number), cells))

    return min(used, key=following_without)
