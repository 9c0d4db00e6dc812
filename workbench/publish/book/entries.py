"""A proved puzzle, with all that a book prints of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from workbench.catalogue import Catalogue
from workbench.deduce import walkthrough
from workbench.deduce.walkthrough.explaining import walk_through
from workbench.deduce.walkthrough.solving import solve
from workbench.errors import Undecided
from workbench.publish.book.nudges import nudge
from workbench.publish.pdf.wording import Wording, citing_clues
from workbench.puzzle import Proof, Solution
from workbench.reveal.writing import sealable

GRADES = ("starter", *walkthrough.GRADES)
_PARAGRAPH = 550  # characters of a solution, after which a new one may begin


@dataclass(frozen=True)
class Entry:
    source: str  # where it came from, for messages
    wording: Wording
    answer: Solution
    grade: str
    score: float
    nudge: str
    solution: tuple[str, ...]  # its paragraphs; none but in English

    @classmethod
    def of(cls, source: str, proof: Proof, words: Catalogue) -> Self:
        """Raises Unsound or Undecided unless the puzzle has one answer, the one intended."""
        answer = sealable(proof)
        try:
            solved = solve(proof)
            steps = walk_through(proof, solved).steps if words.is_english else ()
        except Undecided:  # the answer is proved, but people's techniques ran out of budget
            solved, steps = None, ()
        grade, score = solved.rating if solved else (GRADES[-1], math.inf)
        wording = Wording(proof.puzzle, words)
        grade = GRADES[0] if wording.for_a_child else grade
        solution = tuple(_run_in(steps))
        return cls(source, wording, answer, grade, score, nudge(wording, answer, solved), solution)

    @property
    def title(self) -> str:
        return self.wording.puzzle.title or self.wording.puzzle.id


def _run_in(steps: Sequence[walkthrough.Step]) -> Iterator[str]:
    """Steps as prose. No paragraph ends in the middle of a supposition."""
    text = ""
    for step in steps:
        text += f" {citing_clues(step.text)}"
        if step is steps[-1] or (len(text) > _PARAGRAPH and not step.supposing):
            yield text.strip()
            text = ""
