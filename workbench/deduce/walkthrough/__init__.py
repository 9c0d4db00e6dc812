"""Reasoning as people do. It gives the walkthrough, the next step, the grade and the score."""

from collections.abc import Sequence

from workbench.deduce.walkthrough.grades import Rating, Reach, rate, solvable, unplaced
from workbench.deduce.walkthrough.steps import Hint, NextStep, Step, Walkthrough
from workbench.deduce.walkthrough.techniques import GRADES, Grade
from workbench.puzzle import Meaning, Proof, Puzzle
from workbench.solve import decide

__all__ = [
    "GRADES",
    "Grade",
    "Hint",
    "NextStep",
    "Rating",
    "Reach",
    "Step",
    "Walkthrough",
    "explain",
    "hint",
    "practice_steps",
    "rate",
    "solvable",
    "unplaced",
]


def explain(puzzle: Puzzle | Proof) -> Walkthrough:
    """How a person could reach the one answer. Raises Unsound if there is not exactly one."""
    from workbench.deduce.walkthrough.explaining import walk_through  # which imports networkx

    return walk_through(_proof(puzzle))


def hint(puzzle: Puzzle | Proof, marks: Sequence[Meaning] = ()) -> Hint:
    """The false marks, or else the easiest step onward. Raises Unsound as `explain` does."""
    from workbench.deduce.walkthrough.hints import next_step

    return next_step(_proof(puzzle), marks)


def practice_steps(puzzle: Puzzle | Proof) -> list[dict[str, object]]:
    """Every step as plain data, for a page to offer the first whose marks are not all made.

    A step has `technique`, `remarks`, `text`, and the marks that it `needs` and `gives`. A mark is
    `{"pair": [side, side], "tick": bool}`; a side is `[column, value]`, or `[None, line]` in a row.
    """
    from workbench.deduce.walkthrough.hints import every_step
    from workbench.deduce.walkthrough.solving import solve

    return every_step(solve(_proof(puzzle)))


def _proof(puzzle: Puzzle | Proof) -> Proof:
    return puzzle if isinstance(puzzle, Proof) else decide(puzzle)
