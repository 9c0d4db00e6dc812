"""The ring, with the ladder that its card describes, and shorthand for playing it."""

from functools import cache
from pathlib import Path

from workbench.referee import Tower
from workbench.reveal import read_reveal

SAMPLES = Path(__file__).parent.parent / "samples"
RING = SAMPLES / "reveal-1-ring.md"
LINES = ["1 M 1758 S", "2 T 1607 F", "3 B 1803 D", "4 N 1644 W", "5 C 1712 H"]
CALL = "call the ring: " + "; ".join(LINES)
STEPS = ["5 C 1712 H", "1 M; 2 T; 3 B 1803; 4 N", "1 1758; 2 1607 F; 4 1644", "1 S; 3 D; 4 W"]


@cache
def ring_reveal():
    return read_reveal(RING)


def played(*moves, save=None):
    """The ring after these moves, and the last reply."""
    tower = Tower.sealed(ring_reveal(), save)
    replies = [tower.opening(), *map(tower.move, moves)]
    return tower, replies[-1]


def counts(*moves):
    """The first part of the ledger after these moves."""
    return played(*moves)[0].ledger.removeprefix("[L] ").partition(" | ")[0]
