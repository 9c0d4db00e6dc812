"""The printed editions: the puzzle sheet, and the answer key."""

from workbench.publish.pdf.sheets import answer_key, puzzle_sheet

__all__ = ["answer_key", "puzzle_sheet"]
