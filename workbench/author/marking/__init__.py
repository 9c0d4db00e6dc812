"""Marking what a model says against a puzzle's record.

A reply is read into a `Form`, which holds the puzzle's values and not its answer. So no way of
writing a reply can do better than one guess for each cell.
"""

from workbench.author.marking.key import Mark, reward
from workbench.author.marking.sets import Marked, mark

__all__ = ["Mark", "Marked", "mark", "reward"]
