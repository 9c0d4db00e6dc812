"""A deduction's reading: how its remarks combine, and why that settles something."""

from workbench.deduce.ladder.board import Board
from workbench.deduce.ladder.outcome import Outcome
from workbench.deduce.ladder.outline import outline
from workbench.deduce.ladder.roles import Roles
from workbench.deduce.ladder.voice import Voice, remarks
from workbench.deduce.ladder.web import Web
from workbench.puzzle import Deduction
from workbench.text import capitalised

# How many remarks are told of one by one, where a step has a single set to get through.
_ROOM = 4


def read(deduction: Deduction, board: Board, voice: Voice, sets: int) -> list[str]:
    """Sentences about the next deduction, in a step with so many sets. None holds a secret."""
    roles = Roles(Web(deduction, board), voice)
    outcome = Outcome(roles)
    if len(deduction.remarks) == 1:
        clauses = outcome.of_one_remark(roles.role(deduction.remarks[0]))
    else:
        clauses = outline(roles, max(_ROOM + 1 - sets, 2))
        clauses += [outcome.of_a_chain() or outcome.by_narrowing()]
    clauses += outcome.consequences()
    if board.fresh:
        clauses[0] = f"{voice.vary('then', 'then', 'after that,', 'now')} {clauses[0]}"
    said = list(map(voice.safe, clauses))
    if not said[0]:  # the rest would point back to nothing
        bare = voice.safe(f"use {remarks(deduction.remarks)}")
        said = [bare or " + ".join(f"#{number}" for number in deduction.remarks)]
    return [f"{capitalised(clause)}." for clause in said if clause]
