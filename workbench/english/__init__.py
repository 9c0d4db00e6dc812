"""English remarks to meanings, and back."""

from workbench.english.reader import Reader

__all__ = ["Reader"]
