"""The values that flow through workbench, and what a right answer is."""

from workbench.puzzle.grid import Cell, Column, Grid, Row, Solution
from workbench.puzzle.ladder import Deduction, Ladder, Step
from workbench.puzzle.meaning import Meaning, holds
from workbench.puzzle.means import parse_means, write_means
from workbench.puzzle.proof import Proof, Status
from workbench.puzzle.puzzle import Keeper, Puzzle, Remark, Rule

__all__ = [
    "Cell",
    "Column",
    "Deduction",
    "Grid",
    "Keeper",
    "Ladder",
    "Meaning",
    "Proof",
    "Puzzle",
    "Remark",
    "Row",
    "Rule",
    "Solution",
    "Status",
    "Step",
    "holds",
    "parse_means",
    "write_means",
]
