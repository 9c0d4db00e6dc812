"""The techniques of a human solver, easiest first, and the grade that each one earns."""

from enum import IntEnum, auto
from typing import Literal

Grade = Literal["easy", "medium", "hard", "fiendish"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard", "fiendish")


class Technique(IntEnum):
    DIRECT = auto()
    LAST = auto()
    CARRY = auto()
    FILL = auto()
    ENDS = auto()
    ONE_CASE = auto()
    OFFSET = auto()
    CASES = auto()
    TRIAL = auto()
    SUBSET = auto()
    DISJOINT = auto()
    TOGETHER = auto()
    SUPPOSITION = auto()
    SEARCH = auto()

    @property
    def title(self) -> str:
        return _TITLES[self]

    @property
    def grade(self) -> Grade:
        return next(grade for grade in GRADES if self <= HARDEST[grade])


HARDEST: dict[Grade, Technique] = {
    "easy": Technique.ONE_CASE,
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
    Technique.ONE_CASE: "one case left",
    Technique.OFFSET: "offsets that do not fit",
    Technique.CASES: "either/or cases",
    Technique.TRIAL: "trying the combinations",
    Technique.SUBSET: "pairs and triples",
    Technique.DISJOINT: "nothing in common",
    Technique.TOGETHER: "two comparisons at once",
    Technique.SUPPOSITION: "supposition",
    Technique.SEARCH: "exhaustive search",
}
