"""The three engines and their verdicts. CP-SAT is slow to import, so it loads on first use."""

from workbench.solve.search import Search
from workbench.solve.verdict import agree, confirm, decide, prove

__all__ = ["Search", "agree", "confirm", "decide", "prove"]
