"""An author's sentence with a word or two changed, so that it might say something stronger."""

import re
from collections.abc import Iterator

from workbench.english.write.comparisons import Comparisons
from workbench.english.write.inflection import figure
from workbench.puzzle.clues import ROW, Clue, Offset
from workbench.text import capitalised

_VAGUE = r"(?:(?:some ?where|some ?time|somewhat|anywhere) )?"
_RELATION = (
    r"(?:(?:on|to) the )?(?:left|right)\b|before\b|after\b|(?:in )?between\b|above\b|below\b"
    r"|behind\b|ahead of\b|in front of\b"
)
_COUNTING = r"(?:more|less|fewer)(?: \w+){0,2} than\b"
_BESIDE = r"(?:right |directly )?(?:next(?: door)? to|beside|adjacent to)\b(?! each| one another)"
_EITHER = r"(?i)\beither (.+?),? or (.+?)(?=\.?$)"


def sharpened(text: str, clue: Clue, say: Comparisons) -> Iterator[str]:
    """Sentences that might give the clue. Only the reader can say what each means."""
    gaps, row = [], say.phrasing.order(ROW)
    if isinstance(clue, Offset):
        gaps = [f"exactly {say.gap(clue.axis, clue.gap)}", f"exactly {figure(clue.gap)}"]
    measures = [gap for gap in gaps if not re.fullmatch(r"exactly [\d,.]+", gap)]  # not "3 larger"
    for pattern, amounts in (
        (_RELATION, ["directly", *measures]),
        (r"\w+er than\b", measures),
        (_COUNTING, gaps),
    ):
        for found in re.finditer(rf"(?i)\b{_VAGUE}({pattern})", text):
            yield from (_swapped(found, f"{amount} {found[1]}") for amount in amounts)
    for found in re.finditer(rf"(?i)\b{_BESIDE}", text):
        for side in (*row.less, *row.more):
            if not side.endswith(" than"):
                yield _swapped(found, "directly" + side.partition("{}")[2])
    for found in re.finditer(_EITHER, text):
        yield from (_swapped(found, f"{found[a]}, not {found[b]}") for a, b in ((1, 2), (2, 1)))
        yield from (_swapped(found, kept) for kept in found.groups())


def _swapped(found: re.Match[str], words: str) -> str:
    return capitalised(found.string[: found.start()] + words + found.string[found.end() :])
