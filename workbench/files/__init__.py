"""Puzzle files and pasted puzzles, read and written."""

import os

from workbench import disk
from workbench.files.puzzle_file import parse_puzzle
from workbench.files.writing import write_puzzle
from workbench.puzzle import Puzzle, limits

__all__ = ["load", "parse_puzzle", "write_puzzle"]


def load(path_or_id: str | os.PathLike[str]) -> Puzzle:
    """The puzzle in a puzzle file or a pasted `.txt` file, or the shipped one with this id."""
    path = disk.locate(path_or_id)
    return parse_puzzle(disk.read_text(path, limits.FILE_BYTES), path.stem)
