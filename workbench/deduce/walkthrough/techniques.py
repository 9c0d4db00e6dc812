"""The techniques of a human solver, easiest first, and the grade that each one earns."""

from enum import IntEnum, auto
from typing import Literal

Grade = Literal["easy", "medium", "hard", "fiendish"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard", "fiendish")


class Technique(IntEnum):
    DIRECT = auto()
    LAST = auto()
    COUNT = auto()
    CARRY = auto()
    FILL = auto()
    WRAP = auto()
    TRUTH = auto()
    ENDS = auto()
    ONE_CASE = auto()
    OFFSET = auto()
    CASES = auto()
    SPEAKER = auto()
    TRIAL = auto()
    SUBSET = auto()
    DISJOINT = auto()
    TOGETHER = auto()
    TWO_REMARKS = auto()
    SUPPOSITION = auto()
    SEARCH = auto()

    @property
    def title(self) -> str:
        return _WORDS[self][0]

    @property
    def gloss(self) -> str:
        return _WORDS[self][1]

    @property
    def grade(self) -> Grade:
        return next(grade for grade in GRADES if self <= HARDEST[grade])


HARDEST: dict[Grade, Technique] = {
    "easy": Technique.ONE_CASE,
    "medium": Technique.SPEAKER,
    "hard": Technique.TWO_REMARKS,
    "fiendish": Technique.SEARCH,
}

_WORDS = {
    Technique.DIRECT: ("direct remark", "the remark itself settles it"),
    Technique.LAST: ("last one standing", "everything else is ruled out"),
    Technique.COUNT: ("counting", "a value's uses are spent, or all are needed"),
    Technique.CARRY: ("carrying across", "what holds for one holds for whatever is ticked with it"),
    Technique.FILL: ("filling in", "one side of a remark is known, which fixes the other"),
    Technique.WRAP: ("wrap-around", "after the last seat comes the first"),
    Technique.TRUTH: ("truth or lie", "a statement is true just if its speaker is truthful"),
    Technique.ENDS: ("ends of an ordering", "whatever comes before something cannot be last"),
    Technique.ONE_CASE: ("one case left", "of a remark's alternatives, only one is still possible"),
    Technique.OFFSET: ("offsets that do not fit", "a place is ruled out if its partner's place is"),
    Technique.CASES: ("either/or cases", "what every alternative rules out is ruled out"),
    Technique.SPEAKER: (
        "supposing a speaker truthful",
        "take a speaker as truthful, or as lying, and see it fail",
    ),
    Technique.TRIAL: ("trying the combinations", "few combinations are left, so try each"),
    Technique.SUBSET: (
        "pairs and triples",
        "two or three that share as many places leave none over",
    ),
    Technique.DISJOINT: (
        "nothing in common",
        "two that have no possibility in common are different",
    ),
    Technique.TOGETHER: ("two comparisons at once", "one value must leave room for two others"),
    Technique.TWO_REMARKS: ("two remarks together", "neither remark settles it alone"),
    Technique.SUPPOSITION: ("supposition", "try one tick, and follow it to a contradiction"),
    Technique.SEARCH: ("exhaustive search", "a computer tried every case"),
}
