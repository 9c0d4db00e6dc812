"""Verifying a reveal: its hash, then its proof over again. No message gives a cell away."""

import os
import re
from pathlib import Path

from workbench import disk
from workbench.errors import Unreadable, Unsound
from workbench.puzzle import holds
from workbench.reveal import form
from workbench.reveal.lines import Malformed
from workbench.reveal.reading import decode
from workbench.reveal.reveal import Reveal, as_sealed, commitment_to
from workbench.solve import Search
from workbench.solve.seating import telling_seats

_WHOLE = re.compile(r"\b[0-9a-f]{64}\b", re.ASCII)
# Digits with line breaks or spaces among them, which must not run on into a file's name.
_BROKEN = re.compile(r"\b(?:[0-9a-f]\s*){63}[0-9a-f](?![\w-]|\.\w)")


def verify(path: str | os.PathLike[str], commitment: str) -> Reveal:
    """The reveal, if it has this commitment and all that it claims follows from its remarks.

    Raises Unsound if not, and Unreadable for a commitment that is not 64 hex digits.
    """
    commitment = _digits(commitment)
    data = disk.read_bytes(Path(path), form.BYTES)
    found = commitment_to(as_sealed(data))
    if found != commitment:
        raise Unsound(f"this is not the file that was sealed: its SHA-256 is {found}")
    try:
        reveal = decode(data)
        prove_again(reveal)
    except (Malformed, Unsound) as error:
        raise Unsound(f"the commitment matches, but {error}") from None
    return reveal


def _digits(pasted: str) -> str:
    """The one commitment in the text, as `commitmentsIn` of the verifier's script finds it."""
    pasted = pasted.strip().lower()
    found = {"".join(each.split()) for each in _WHOLE.findall(pasted) or _BROKEN.findall(pasted)}
    if len(found) > 1:
        raise Unreadable(f"that is {len(found)} commitments; give only the one for this reveal")
    if not found:
        short = re.fullmatch("[0-9a-f]{1,63}[.…]*", pasted)
        reason = ": a prefix does not bind an author" if short else ""
        raise Unreadable(f"the commitment must be all 64 hex digits of the SHA-256{reason}")
    return found.pop()


def prove_again(reveal: Reveal) -> None:
    """Raise Unsound unless the answer is the only one and each deduction follows.

    A ladder settles every cell, so if each deduction follows there can be no second answer.
    """
    grid, meanings = reveal.puzzle.grid, reveal.puzzle.meanings
    if not all(holds(meaning, grid, reveal.answer) for meaning in meanings):
        raise Unsound("the reveal's answer breaks its own remarks")
    if grid.anchored and telling_seats(reveal.puzzle):
        raise Unsound("the reveal gives line 1 away though a remark tells one line from another")
    with Search(grid, meanings) as search:
        step = _first_false_step(reveal, search)
        if step and search.possible([*search.selectors, search.unlike(grid.cells(reveal.answer))]):
            raise Unsound("the reveal's remarks have more than one solution")
    if step:
        raise Unsound(f"step {step} of the ladder does not follow from its remarks")


def _first_false_step(reveal: Reveal, search: Search) -> int | None:
    for number, step in enumerate(reveal.ladder.steps, 1):
        for deduction in step.deductions:
            cited = [search.selectors[remark - 1] for remark in deduction.remarks]
            if reveal.puzzle.statements:  # a statement's selector would bring in all the others
                cited = list(map(search.add, reveal.puzzle.relied_on(deduction.remarks)))
            if search.possible([*cited, search.unlike(deduction.cells)]):
                return number
            for cell in deduction.cells:
                search.fix(search.cell(cell))
    return None
