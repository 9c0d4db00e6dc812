"""The referee of a tower: its rules, the reading of moves, and the keeper's replies."""

from workbench.referee.tower import Tower

__all__ = ["Tower"]
