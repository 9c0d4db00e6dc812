"""Puzzle files and pasted puzzles, read and written."""

import os
from pathlib import Path

from workbench import disk
from workbench.files.puzzle_file import parse_puzzle
from workbench.files.writing import write_puzzle
from workbench.puzzle import Puzzle, limits

__all__ = ["is_pasted", "load", "parse_pasted", "parse_puzzle", "write_puzzle"]


def load(path_or_id: str | os.PathLike[str]) -> Puzzle:
    """The puzzle in a puzzle file or a pasted `.txt` file, or the shipped one with this id."""
    path = disk.locate(path_or_id)
    parse = parse_pasted if is_pasted(path) else parse_puzzle
    return parse(disk.read_text(path, limits.FILE_BYTES), path.stem)


def is_pasted(path: Path) -> bool:
    return path.suffix.lower() == ".txt"


def parse_pasted(text: str, stem: str = "puzzle") -> Puzzle:
    """The puzzle in a story, lists of values and clues. `stem` gives its id."""
    from workbench.files.pasted import read_draft

    return read_draft(text, stem).puzzle()
