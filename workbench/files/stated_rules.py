"""Rules that a story states plainly: a circle, a count of lies, and who tells the truth.

These only ever make a guess. `setting` doubts far more sentences than are understood here.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from workbench.files.statements import quotes_speech
from workbench.puzzle import Grid
from workbench.text import NUMBER_WORDS, fold

_CIRCLE = re.compile(
    r"\b(?:(?:round|circular) (?:\w+ )?table|(?:in|form\w*) a (?:\w+ )?(?:circle|ring)"
    r"|(?:sits?|sat|sitting|seated|stands?|stood|gather\w*) (?:\w+ )?a?round (?:an?|the)"
    r"|(?:numbered|counted)[\w ]{0,12} clockwise)\b"
)
_ANOTHER_CIRCLE = re.compile(r"\b(?:anti|counter|outwards?\b|fac\w+ (?:out|away)|not\b|\w+n't)")
_COUNT = rf"\d\d?|{'|'.join(NUMBER_WORDS[1:])}"
_FALSE = r"lies?|lied|lying|liars?|false|untrue|fib\w*|wrong|mistaken|incorrect"
_TRUE = r"true|truth\w*|trusted|correct|honest"
_VERDICT = re.compile(rf"\b(?:{_FALSE}|{_TRUE})\b")
_TALLY = re.compile(
    rf"\b(?P<count>{_COUNT})(?: of (?:the |these |their )?(?:following )?(?P<of>{_COUNT})?)?"
    rf"(?: ?(?!(?:{_COUNT})\b)[a-z]+){{0,5}}? (?:(?P<false>{_FALSE})|{_TRUE})\b"
    r"(?! (?:in|on|along|side)\b)"  # "three plots lie in a row"
)
_INEXACT = re.compile(
    r"\b(?:at (?:least|most)|than|up to|or|may|might|not|no|never|each|every\w*|if|always)\b"
    r"|but one|n't"
)
_SPEAKING = r"(?:(?:would|will|always|only|all) )*"
_TRUTHFUL = re.compile(rf"(\w+)(?:, [^,]+,)? {_SPEAKING}(?:tells?|told|speaks?) (?:\w+ )?the truth")
_LYING = re.compile(rf"(\w+) {_SPEAKING}(?:lies?|lied)\b")


class Lies(NamedTuple):
    false: int
    statements: int
    among_all: bool  # no remark quotes speech, so each is a statement

    def __str__(self) -> str:
        among = f"{self.statements} {'remarks' if self.among_all else 'quoted statements'}"
        return f"exactly {self.false} of the {among} {'is' if self.false == 1 else 'are'} false"


def states_a_circle(sentence: str) -> bool:
    """Whether it seats the lines as `shape = "circle"` does."""
    text = fold(sentence)
    return bool(_CIRCLE.search(text)) and not _ANOTHER_CIRCLE.search(text)


def lies_in(story: Iterable[str], remarks: Sequence[str], grid: Grid) -> Lies | None:
    """The count of lies, if a sentence gives it exactly and it fits the remarks."""
    for text in map(fold, story):
        if not (found := _VERDICT.search(text) and _TALLY.search(text)) or _INEXACT.search(text):
            continue
        spoken = sum(quotes_speech(remark, grid) for remark in remarks)
        count, total = _number(found["count"]), spoken or len(remarks)
        if count < total and (not found["of"] or _number(found["of"]) == total):
            return Lies(count if found["false"] else total - count, total, not spoken)
    return None


def kinds_in(story: str) -> tuple[str, str] | None:
    """The words for those who tell the truth and for those who lie: "knights" and "knaves"."""
    text = fold(story)
    truthful, lying = ("truth" in text and each.search(text) for each in (_TRUTHFUL, _LYING))
    return (truthful[1], lying[1]) if truthful and lying and truthful[1] != lying[1] else None


def _number(spelt: str) -> int:
    return int(spelt) if spelt.isdigit() else NUMBER_WORDS.index(spelt)
