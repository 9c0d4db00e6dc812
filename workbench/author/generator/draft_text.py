"""The file of a finished draft: the draft as it was typed, wherever that will do."""

from contextlib import suppress

from workbench.author.generator import complete
from workbench.errors import Unreadable
from workbench.files import Reading, parse_puzzle, write_puzzle
from workbench.files.writing import string
from workbench.puzzle import Puzzle


def finished(draft: Reading, grade: str | None, seed: int | None = None) -> str:
    """The draft's file, with the further remarks that it needs."""
    puzzle = draft.puzzle()
    whole = complete(puzzle, seed, grade)
    return finished_text(draft.text, len(puzzle.remarks), whole, puzzle.id)


def finished_text(draft_text: str, kept: int, puzzle: Puzzle, stem: str = "puzzle") -> str:
    """The draft with the puzzle's remarks after its own `kept`, if that reads as the puzzle.
    Otherwise the puzzle written afresh."""
    from workbench.files.editing import continued  # which imports tomlkit

    added = [
        remark.text if remark.plain is None else {"text": remark.text, "plain": [*remark.plain]}
        for remark in puzzle.remarks[kept:]
    ]
    text = continued(draft_text, added)
    # A draft with no id took one from its file's name, which the new file will not share.
    for heading in ("", f"id = {string(puzzle.id)}\n"):
        with suppress(Unreadable):
            if parse_puzzle(heading + text, stem) == puzzle:
                return heading + text
    return write_puzzle(puzzle)
