"""A small puzzle that uses all that a reveal can hold."""

from fractions import Fraction

from workbench.puzzle import (
    Cell,
    Column,
    Deduction,
    Grid,
    Keeper,
    Ladder,
    Puzzle,
    Remark,
    Step,
    parse_means,
)
from workbench.puzzle.scale import Scale

PRICES = Scale("number", (Fraction(5, 2), 4, Fraction(20, 3)))
GRID = Grid(
    (
        Column("name", ("Ida", "Jon", "Zoë"), Scale("place", (1, 2, 3)), "IJZ"),
        Column(
            "fruit",
            ("fig", "pear | <b>", "`Ida`"),
            Scale("place", (1, 2, 3)),
            "123",
            aliases=(("Conference", 1),),
        ),
        Column("price", ("£2.50", "£4", "3 for £20"), PRICES, "123", ("cheaper",), ("dearer",)),
    )
)


def remark(text, means, *rules, stated=False):
    return Remark(text, parse_means(means, GRID), rules, stated)


ORCHARD = Puzzle(
    GRID,
    (
        remark("Jon has the fig.", 'pos("Jon") == pos("fig")'),
        remark(
            "1. Either Ida or Jon has the *pear*.",
            'count(pos("Ida") == pos("Conference"), pos("Jon") == pos("Conference")) == 1',
            "either",
            "apart",
        ),
        remark(
            "Prices rise from Zoë to Ida, and on.",
            'num("price", pos("`Ida`")) < num("price", 1) < num("price", pos("Jon"))',
            stated=True,
        ),
    ),
    "orchard",
    "market",
    "2.1.0",
    "Figs & pears",
    "A stall.\n\nA second paragraph.",
    Keeper("The Grocer", "Morning.", "Sold.", "Bruised.", "Another day."),
)
ANSWER = ((0, 1, 2), (1, 0, 2), (1, 2, 0))
LADDER = Ladder(
    (
        Step(
            (
                Deduction((1,), (Cell(2, 1, 0),)),
                Deduction((2,), (Cell(1, 1, 1), Cell(3, 1, 2))),
            ),
            1,
            "every fruit",
            "Remark 1 leaves remark 2 one case.",
        ),
        Step(
            (Deduction((1, 3), (Cell(1, 2, 1), Cell(2, 2, 2), Cell(3, 2, 0)), smallest=False),),
            3,
            "every price",
            "Remark 3 orders all three.",
        ),
    )
)
