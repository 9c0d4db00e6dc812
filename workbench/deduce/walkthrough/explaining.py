"""From a proved puzzle to its walkthrough: solve, gather the moves into steps, word them."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.deduce.walkthrough.display import Sheet
from workbench.deduce.walkthrough.passages import Passage, passages
from workbench.deduce.walkthrough.solving import Solved, solve
from workbench.deduce.walkthrough.steps import Step, Walkthrough
from workbench.deduce.walkthrough.telling import Teller
from workbench.puzzle import Proof


def walk_through(proof: Proof, solved: Solved | None = None) -> Walkthrough:
    solved, puzzle = solved or solve(proof), proof.puzzle
    teller = Teller(solved)
    *steps, last = _steps(solved, teller)
    answers = [(q, q.answer(puzzle.grid, [proof.answer])) for q in puzzle.questions]
    ending = (teller.working.answered(question, answer) for question, answer in answers)
    last = replace(last, text=" ".join([last.text, *ending]))
    return Walkthrough(puzzle, *solved.rating, (*steps, last), tuple(proof.answers))


def _steps(solved: Solved, teller: Teller) -> Iterator[Step]:
    layout, every = solved.layout, passages(solved.layout, solved.moves)
    # A supposition is said with its first link.
    shown = [passage for passage in every if not passage.lead.opens]
    before = dict(zip(every[1:], every, strict=False))
    numbers = {told.move: n for n, passage in enumerate(shown, 1) for told in passage.sentences}
    sheet = Sheet(
        layout,
        marks=tuple(
            tuple(dict.fromkeys(mark for move in passage.marking for mark in move.marks(layout)))
            for passage in shown
        ),
        supposed=tuple(passage.supposing and layout.box(passage.supposing) for passage in shown),
    )
    for number, passage in enumerate(shown, 1):
        moves = [move for told in passage.sentences for move in (told.move, *told.silent)]
        uses = {numbers.get(used, number) for told in passage.sentences for used in told.uses}
        yield Step(
            number,
            solved.technique(passage.lead).title,
            solved.remarks(moves),
            tuple(sorted(uses - {number})),
            _text(teller, passage, before.get(passage)),
            sheet,
        )


def _text(teller: Teller, passage: Passage, before: Passage | None) -> str:
    previous = before.sentences[-1].move if before else None
    said = [teller.in_full(previous)] if previous and previous.opens else []
    for told in passage.sentences:
        said.append(teller.in_brief(told.move, told.silent, previous))
        previous = told.move
    return " ".join(said)
