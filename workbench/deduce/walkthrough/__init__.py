"""One solver that reasons as people do. It gives the walkthrough, the grade and the score."""

from workbench.deduce.walkthrough.grades import Rating, rate, solvable, unplaced
from workbench.deduce.walkthrough.steps import Step, Walkthrough
from workbench.deduce.walkthrough.techniques import GRADES, Grade
from workbench.puzzle import Proof, Puzzle
from workbench.solve import decide

__all__ = [
    "GRADES",
    "Grade",
    "Rating",
    "Step",
    "Walkthrough",
    "explain",
    "rate",
    "solvable",
    "unplaced",
]


def explain(puzzle: Puzzle | Proof) -> Walkthrough:
    """How a person could reach the one answer. Raises Unsound if there is not exactly one."""
    from workbench.deduce.walkthrough.explaining import walk_through  # which imports networkx

    return walk_through(puzzle if isinstance(puzzle, Proof) else decide(puzzle))
