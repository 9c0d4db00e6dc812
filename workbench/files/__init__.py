"""Puzzle files and pasted puzzles, read and written."""

import os
from pathlib import Path

from workbench import disk
from workbench.files.puzzle_file import parse_puzzle, read_puzzle
from workbench.files.reading import Reading
from workbench.files.writing import write_as_read
from workbench.puzzle import Puzzle, limits

__all__ = [
    "Reading",
    "is_pasted",
    "load",
    "parse_pasted",
    "parse_puzzle",
    "read",
    "read_puzzle",
    "write_puzzle",
]


def load(path_or_id: str | os.PathLike[str], assume: bool = False) -> Puzzle:
    """The puzzle in a puzzle file or a pasted `.txt` file, or the shipped one with this id.

    With `assume`, its guesses count as confirmed.
    """
    return read(disk.locate(path_or_id)).puzzle(assume)


def read(path: Path) -> Reading:
    """As much of the file as can be read."""
    text = disk.read_as_typed(path, limits.FILE_BYTES)
    return _read_pasted(text, path.stem) if is_pasted(path) else read_puzzle(text, path.stem)


def is_pasted(path: Path) -> bool:
    return path.suffix.lower() == ".txt"


def parse_pasted(text: str, stem: str = "puzzle", *, assume: bool = False) -> Puzzle:
    """The puzzle in a story, lists of values and clues. `stem` gives its id."""
    from workbench.files.pasted import read_draft

    return read_draft(text, stem).puzzle(assume)


def write_puzzle(puzzle: Puzzle) -> str:
    """A puzzle file that reads back with the same meanings. Assumed guesses are confirmed in it."""
    if puzzle.assumed and puzzle.guesses:
        from workbench.files.confirming import confirmed

        puzzle = confirmed(puzzle)
    return write_as_read(puzzle)


def _read_pasted(text: str, stem: str) -> Reading:
    from workbench.files.pasted import read_draft

    return read_draft(text, stem).reading()
