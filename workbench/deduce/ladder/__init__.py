"""The hint ladder: the smallest deductions, gathered into steps and put into words."""

from workbench.deduce.ladder.steps import derive

__all__ = ["derive"]
