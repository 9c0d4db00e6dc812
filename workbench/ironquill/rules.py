"""The numbers of Ironquill, which no adventure can change."""

from enum import Enum
from fractions import Fraction

SKILLS = ("Blade", "Shadow", "Lore", "Grit", "Sway", "Sense")
FACES = range(1, 21)
GEAR_SLOTS = 6
BREAKING_STRAIN = 6
STARTING_SKILL_CAP = 3
SKILL_CAP = 4

GHOSTWORK, OLD_WORDS, BULWARK, RALLY = "Ghostwork", "Old Words", "Bulwark", "Rally"
SIGNATURES = {"Warden": BULWARK, "Whisper": GHOSTWORK, "Archivist": OLD_WORDS, "Herald": RALLY}
PRIME_SKILLS = {"Warden": "Blade", "Whisper": "Shadow", "Archivist": "Lore", "Herald": "Sway"}


class Outcome(Enum):
    MISS = "MISS"
    HIT = "HIT"
    CRIT = "CRIT"


def total(face: int, rating: int) -> int:
    return face + 2 * rating


def judge(face: int, rating: int, dc: int) -> Outcome:
    """A natural 1 or 20 is a number like any other."""
    margin = total(face, rating) - dc
    return Outcome.CRIT if margin >= 5 else Outcome.HIT if margin >= 0 else Outcome.MISS


def chance(rating: int, dc: int) -> Fraction:
    """The chance that a fair die does not miss."""
    return Fraction(sum(judge(face, rating, dc) is not Outcome.MISS for face in FACES), len(FACES))
