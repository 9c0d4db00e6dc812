"""Opening whatever can be played: a puzzle, a reveal or an adventure."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from workbench import disk
from workbench.cartridge import Game
from workbench.errors import Unreadable
from workbench.ironquill import is_adventure, open_adventure
from workbench.puzzle import Ladder, Proof, Puzzle, limits
from workbench.referee import Tower, orders
from workbench.reveal import form, is_reveal, read_reveal
from workbench.reveal.checking import prove_again
from workbench.reveal.writing import sealable
from workbench.solve import decide

Kind = Literal["puzzle", "reveal", "adventure"]


def kind_of(path_or_id: str | os.PathLike[str]) -> Kind:
    """What a file sets out to be. Whether it succeeds is for that kind's reader to say."""
    path = disk.locate(path_or_id)
    if re.fullmatch(form.NAME, path.name):
        return "reveal"
    text = _opening_text(path)
    if is_reveal(text):
        return "reveal"
    return "adventure" if is_adventure(text) else "puzzle"


def _opening_text(path: Path) -> str:
    """Enough of a file to tell what it is. A pipe can be read only once, so it is left alone."""
    if not path.is_file():
        return ""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(limits.FILE_BYTES)
    except OSError as error:
        raise Unreadable(f"cannot read {path}: {error.strerror}") from None


def open_game(
    source: Puzzle | str | os.PathLike[str],
    save: str | None = None,
    dice: str | int | None = None,
    stow: Callable[[str], str] | None = None,
) -> Game:
    """A game of a puzzle, a file or a shipped id: new, or where the text of a `save` left it.

    `dice` seeds an adventure's dice, and `stow` takes each save that would show that seed.
    Raises Unsound for a puzzle or a reveal that has not exactly one answer, and Unconfirmed for
    a puzzle with a guess outstanding.
    """
    kind = "puzzle" if isinstance(source, Puzzle) else kind_of(source)
    if dice is not None and kind != "adventure":
        raise Unreadable("only an adventure has dice, and this is a puzzle")
    if isinstance(source, Puzzle):
        return _unsealed(source, save)
    if kind == "adventure":
        return open_adventure(disk.locate(source), save, dice, stow)
    if kind == "reveal":
        reveal = read_reveal(source)
        prove_again(reveal)
        return Tower.sealed(reveal, save)
    from workbench.files import load  # a reveal does not wait for the English reader

    return _unsealed(load(source), save)


def _unsealed(puzzle: Puzzle, save: str | None) -> Tower:
    puzzle.require_confirmed()
    refusals: list[Unreadable] = []
    for listed, variant in orders.likeliest_first(puzzle, save):
        proof = decide(listed)
        sealable(proof)
        try:
            return Tower.unsealed(proof, _derive, save, variant)
        except Unreadable as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _derive(proof: Proof) -> Ladder:
    from workbench.deduce.ladder import derive

    return derive(proof)
