"""The ring, with the ladder that its card describes, and shorthand for playing it."""

from functools import cache
from pathlib import Path
from random import Random

from workbench.puzzle import Deduction, Ladder, Step
from workbench.referee import Tower
from workbench.reveal import cut, read_reveal
from workbench.solve import decide

SAMPLES = Path(__file__).parent.parent / "samples"
RING = SAMPLES / "reveal-1-ring.md"
SUPPER = SAMPLES / "reveal-2-supper.md"
LINES = ["1 M 1758 S", "2 T 1607 F", "3 B 1803 D", "4 N 1644 W", "5 C 1712 H"]
CALL = "call the ring: " + "; ".join(LINES)
STEPS = ["5 C 1712 H", "1 M; 2 T; 3 B 1803; 4 N", "1 1758; 2 1607 F; 4 1644", "1 S; 3 D; 4 W"]


@cache
def ring_reveal():
    return read_reveal(RING)


def sealed_by_hand(puzzle, seed=0):
    """Under a ladder of the right shape, whose steps have several deductions and prove nothing."""
    proof, rng = decide(puzzle), Random(seed)
    numbers, cells = range(1, len(puzzle.remarks) + 1), proof.puzzle.grid.cells(proof.answer)
    rng.shuffle(cells)
    cited = [tuple(sorted({*rng.choices(numbers, k=2)})) for _ in cells]
    deductions = [Deduction(remarks, (cell,)) for remarks, cell in zip(cited, cells, strict=True)]
    threes = (tuple(deductions[at : at + 3]) for at in range(0, len(cells), 3))
    steps = (Step(three, three[0].remarks[-1], "some cells", "Think.") for three in threes)
    return cut(proof, Ladder(tuple(steps)))


def played(*moves, save=None):
    """The ring after these moves, and the last reply."""
    tower = Tower.sealed(ring_reveal(), save)
    replies = [tower.opening(), *map(tower.move, moves)]
    return tower, replies[-1]


def counts(*moves):
    """The first part of the ledger after these moves."""
    return played(*moves)[0].ledger.removeprefix("[L] ").partition(" | ")[0]
