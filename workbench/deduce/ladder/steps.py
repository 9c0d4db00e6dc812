"""Steps: deductions gathered until they are worth a hint, each with its key and its words."""

from collections.abc import Iterable, Sequence

from workbench.deduce.ladder.board import Board
from workbench.deduce.ladder.deductions import BUDGET, deductions
from workbench.deduce.ladder.phrase import phrase
from workbench.deduce.ladder.reading import read
from workbench.deduce.ladder.voice import Voice
from workbench.puzzle import Deduction, Ladder, Proof, Step
from workbench.solve import Search

# From three cells on, a reading costs less for each cell than a guess between two does.
FEWEST_CELLS = 3


def derive(proof: Proof, budget: int = BUDGET) -> Ladder:
    """The ladder of a puzzle that has one solution. Raises Unsound or Undecided otherwise.

    `budget` is the work allowed for showing that each set of remarks is a smallest one.
    """
    groups = _gathered(deductions(proof, budget))
    voice = Voice(proof.puzzle.grid)
    with Search(proof.puzzle.grid) as search:
        board = Board(proof, search)
        return Ladder(tuple(_step(group, board, voice) for group in groups))


def _gathered(found: Iterable[Deduction]) -> list[list[Deduction]]:
    groups: list[list[Deduction]] = []
    waiting: list[Deduction] = []
    for deduction in found:
        waiting.append(deduction)
        if sum(len(each.cells) for each in waiting) >= FEWEST_CELLS:
            groups.append(waiting)
            waiting = []
    return [*groups[:-1], groups[-1] + waiting] if groups else [waiting]


def _step(group: Sequence[Deduction], board: Board, voice: Voice) -> Step:
    board.begin_step()
    key, what = _key(group, board), phrase(group, board, voice)
    sets = sum(len(deduction.remarks) > 1 for deduction in group)
    sentences = []
    for deduction in group:
        sentences += read(deduction, board, voice, sets)
        board.settle(deduction)
    return Step(tuple(group), key, what, " ".join(sentences))


def _key(group: Sequence[Deduction], board: Board) -> int:
    """The remark without which fewest of the step's cells follow; on a tie, the first used."""
    used = list(dict.fromkeys(number for deduction in group for number in deduction.remarks))
    if len(group) == 1:  # nothing follows without any one of them
        return used[0]
    cells = [cell for deduction in group for cell in deduction.cells]

    def following_without(number: int) -> int:
        return len(board.search.forced(board.selectors(n for n in used if n != number), cells))

    return min(used, key=following_without)
