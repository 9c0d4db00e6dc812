"""One solver that reasons as people do. It gives the walkthrough, the grade and the score."""

from workbench.deduce.walkthrough.grades import Rating, rate, solvable
from workbench.deduce.walkthrough.techniques import GRADES, Grade

__all__ = ["GRADES", "Grade", "Rating", "rate", "solvable"]
