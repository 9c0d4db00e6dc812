"""The values that flow through workbench, and what a right answer is."""

from workbench.puzzle.formula import Meaning, holds
from workbench.puzzle.grid import Cell, Column, Grid, Row, Solution, Uses
from workbench.puzzle.guess import Declaration, Guess
from workbench.puzzle.ladder import Deduction, Ladder, Step
from workbench.puzzle.layout import Layout
from workbench.puzzle.means import parse_means, write_means
from workbench.puzzle.phrases import Phrases
from workbench.puzzle.proof import Proof, Status
from workbench.puzzle.puzzle import Keeper, Puzzle, Remark, Rule
from workbench.puzzle.question import Question
from workbench.puzzle.quotation import Quotation

__all__ = [
    "Cell",
    "Column",
    "Declaration",
    "Deduction",
    "Grid",
    "Guess",
    "Keeper",
    "Ladder",
    "Layout",
    "Meaning",
    "Phrases",
    "Proof",
    "Puzzle",
    "Question",
    "Quotation",
    "Remark",
    "Row",
    "Rule",
    "Solution",
    "Status",
    "Step",
    "Uses",
    "holds",
    "parse_means",
    "write_means",
]
