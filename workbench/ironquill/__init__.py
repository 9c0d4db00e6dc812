"""The Ironquill engine: its adventure files, its referee, its audit and its replay."""

from pathlib import Path
from typing import TYPE_CHECKING

from workbench.ironquill.recognise import is_adventure

if TYPE_CHECKING:
    from collections.abc import Callable

    from workbench.cartridge import Game

__all__ = ["is_adventure", "open_adventure"]


def open_adventure(
    path: Path,
    save: str | None = None,
    dice: str | int | None = None,
    stow: "Callable[[str], str] | None" = None,
) -> "Game":
    """A game of the adventure in this file: fresh, or resumed from the text of a save.

    `dice` is a seed; without one the tape is used. `stow` keeps a seed from the player: it is
    handed any SAVE block that holds one, and returns what to say in its place.
    """
    # Imported here so that recognising a file, as every `play` does, does not load the engine.
    from workbench.ironquill.file import load_adventure
    from workbench.ironquill.game import Ironquill, starting_state

    return Ironquill(starting_state(load_adventure(path), save, dice), stow)
