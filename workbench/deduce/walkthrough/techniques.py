"""The techniques of a human solver, easiest first, and the grade that each one earns."""

from enum import IntEnum
from typing import Literal

Grade = Literal["easy", "medium", "hard", "fiendish"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard", "fiendish")


class Technique(IntEnum):
    DIRECT = 0
    LAST = 1
    CARRY = 2
    FILL = 3
    ENDS = 4
    OFFSET = 5
    CASES = 6
    TRIAL = 7
    SUBSET = 8
    DISJOINT = 9
    TOGETHER = 10
    SUPPOSITION = 11
    SEARCH = 12

    @property
    def title(self) -> str:
        return _TITLES[self]

    @property
    def grade(self) -> Grade:
        return next(grade for grade in GRADES if self <= HARDEST[grade])


HARDEST: dict[Grade, Technique] = {
    "easy": Technique.ENDS,
    "medium": Technique.CASES,
    "hard": Technique.TOGETHER,
    "fiendish": Technique.SEARCH,
}

_TITLES = {
    Technique.DIRECT: "direct remark",
    Technique.LAST: "last one standing",
    Technique.CARRY: "carrying across",
    Technique.FILL: "filling in",
    Technique.ENDS: "ends of an ordering",
    Technique.OFFSET: "offsets that do not fit",
    Technique.CASES: "either/or cases",
    Technique.TRIAL: "trying the combinations",
    Technique.SUBSET: "pairs and triples",
    Technique.DISJOINT: "nothing in common",
    Technique.TOGETHER: "two comparisons at once",
    Technique.SUPPOSITION: "supposition",
    Technique.SEARCH: "exhaustive search",
}
