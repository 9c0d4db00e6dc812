"""The printed editions: the puzzle sheet, and the answer key."""

from workbench.publish.pdf.sheets import answer_key, puzzle_sheet
from workbench.publish.pdf.wording import Wording

__all__ = ["Wording", "answer_key", "puzzle_sheet"]
