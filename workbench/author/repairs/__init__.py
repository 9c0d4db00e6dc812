"""Ways to mend a draft, each read back and proved to leave one solution."""

from workbench.author.repairs.mender import MOST_ADDED, Repair, find_repairs

__all__ = ["MOST_ADDED", "Repair", "find_repairs"]
