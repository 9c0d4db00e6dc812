"""English remarks to meanings, and back."""

from workbench.english.reader import read_all, read_question, read_surely
from workbench.english.readings import Readings, Refusal

__all__ = ["Readings", "Refusal", "read_all", "read_question", "read_surely"]
