"""Reading a solver's own marks, each a plain sentence or a `means`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from workbench.english.round_trip import equivalent
from workbench.errors import Fault, Unreadable
from workbench.files.remarks import Refused, Written, read_remarks, too_long
from workbench.puzzle import Guess, Meaning, Puzzle, Remark, limits
from workbench.puzzle.formula import unknowns
from workbench.text import numbered, tidy

MOST_MARKS = 10 * limits.REMARKS
_MEANS = re.compile(r"\b(pos|num|has|count)\(")


def read_marks(puzzle: Puzzle, texts: Sequence[str]) -> tuple[list[Meaning], list[Guess]]:
    """What each mark means, and the guesses that this takes. Raises Unreadable for a refusal.

    A phrase that the puzzle's own remarks use in the same sense is no further guess.
    """
    if len(texts) > MOST_MARKS:
        raise Unreadable(f"{len(texts):,} marks are over the limit of {MOST_MARKS:,}")
    written = [Written(text, text if _MEANS.search(text) else None) for text in map(tidy, texts)]
    read, guesses = read_remarks(puzzle.grid, written, puzzle.setting)
    if guesses or any(isinstance(mark, Refused) for mark in read):
        read, guesses = _beside_the_remarks(puzzle, written)
    faults = [
        Fault(f'mark {number}, "{mark.text[:80]}": {fault}')
        for number, (mark, reading) in enumerate(zip(written, read, strict=True), 1)
        if (fault := too_long(mark.text) or _fault(reading))
    ]
    if faults:
        raise Unreadable(*faults)
    asked = (Guess(f"{numbered('Mark', g.remarks)}: {g.text}", ()) for g in guesses)
    return [mark.meaning for mark in read if isinstance(mark, Remark)], list(asked)


def _beside_the_remarks(
    puzzle: Puzzle, marks: Sequence[Written]
) -> tuple[list[Remark | Refused], list[Guess]]:
    """The marks as they read after the remarks, with only the guesses that no remark bears out."""
    grid, own = puzzle.grid, len(puzzle.remarks)
    texts = [Written(remark.text) for remark in puzzle.remarks]
    read, guesses = read_remarks(grid, [*texts, *marks], puzzle.setting, puzzle.lies is not None)

    def bears_out(number: int) -> bool:
        if number > own or not isinstance(reading := read[number - 1], Remark):
            return False
        return equivalent(reading.meaning, puzzle.remarks[number - 1].meaning, grid)

    open_ = (guess for guess in guesses if not any(map(bears_out, guess.remarks)))
    ours = (replace(g, remarks=tuple(n - own for n in g.remarks if n > own)) for g in open_)
    return read[own:], [guess for guess in ours if guess.remarks]


def _fault(reading: Remark | Refused) -> str | None:
    if isinstance(reading, Refused):
        return f"{reading.cause}; name two values, and say that they do or do not go together"
    if reading.quoted:
        return "it is a quotation; give the fact itself"
    return None if unknowns(reading.meaning) else "it says nothing about the grid"
