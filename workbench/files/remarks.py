"""Turning an author's remarks into meanings, whichever kind of file they came from."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from workbench.errors import Unreadable
from workbench.puzzle import Grid, Remark, limits, parse_means

BULLET = r"(?:(?:[-*] )?\[ ?\] |[-*+–—] |[•◦▪●○■□◆★‣⁃·→➤►▶✓✔☐\uf0b7①-⑳]\ufe0f? ?)"
# "3.", "3)", "(3)", "#3" or "Clue 3:", but not the start of "3.50", "3:15" or "#3 is Ida's".
LABEL = (
    r"(?:(?:(?i:clue|remark|hint|fact|rule|statement) ?#?|#)\d{1,4}"
    r"(?: ?[-.:)—–]+ ?(?!\d)| ?[.:)] | (?=[A-Z]))"
    r"|(?i:(?:clue|hint) (?:one|two|three|four|five|six|seven|eight|nine|ten)) ?[.:] "
    r"|\d\ufe0f?\u20e3 ?"  # a keycap
    r"|[(\[]\d{1,4}[)\]][.:]? ?|\d{1,4} ?(?:\.?\) ?|\.(?: |(?=[^\W\d]))))"
)
# These could begin a sentence, so they are labels only where the number is the remark's own.
LOOSE_LABEL = r"(\d{1,4})(?: ?: | [-—–] | (?=[A-Z]))"
_SUSPECTS = 3


class Written(NamedTuple):
    """A remark before it is read."""

    text: str
    means: str | None = None


def unnumbered(texts: Sequence[str]) -> list[str]:
    """The remarks without the numbers or bullets typed in front of them."""
    bare = [re.sub(rf"^(?:{LABEL}|{BULLET})+(?=\S)", "", text) for text in texts]
    loose = [re.match(LOOSE_LABEL, text) for text in bare]
    if len(bare) > 1 and all(label and int(label[1]) == n for n, label in enumerate(loose, 1)):
        return [text[label.end() :] for text, label in zip(bare, loose, strict=True) if label]
    return bare


def too_many(count: int) -> str | None:
    if count > limits.REMARKS:
        return f"{count:,} remarks are over the limit of {limits.REMARKS:,} remarks"
    return None


def too_long(text: str) -> str | None:
    if len(text) > limits.REMARK_CHARACTERS:
        limit = f"{limits.REMARK_CHARACTERS:,} characters"
        return f"its {len(text):,} characters are over the limit of {limit}; split it in two"
    return None


def oversized_means(grid: Grid, written: Sequence[Written]) -> tuple[int, str] | None:
    """The index and fault of a `means` that passes a limit, found without reading all the rest."""
    sizes = {at: _size(remark.means) for at, remark in enumerate(written) if remark.means}
    for at in sorted(sizes, key=sizes.__getitem__, reverse=True)[:_SUSPECTS]:
        try:
            parse_means(written[at].means or "", grid)
        except Unreadable as refusal:
            if "the limit of" in str(refusal):
                return at, str(refusal)
    return None


def _size(means: str) -> float:
    """Roughly what share of a limit it takes, on nesting or on terms."""
    brackets = accumulate(1 if mark == "(" else -1 for mark in re.findall("[()]", means))
    clauses = re.split(r"\band\b|\bor\b|,", means)
    chains = (len(re.findall(r"[-+*%]|\bnot\b", clause)) for clause in clauses)
    nesting = max(brackets, default=0) + max(chains)
    return max(nesting / limits.NESTING, len(means) / (2 * limits.TERMS))


def read_remarks(grid: Grid, written: Sequence[Written], setting: str) -> list[Remark | Unreadable]:
    """Each remark with its meaning, or the reason why it is refused."""
    from workbench.english import Reader

    english = any(remark.means is None for remark in written)
    reader = Reader(grid, [remark.text for remark in written], setting) if english else None

    def read(text: str, means: str | None) -> Remark | Unreadable:
        try:
            if means is None and reader:
                return reader.read(text)
            return Remark(text, parse_means(means or "", grid), stated=True)
        except Unreadable as refusal:
            return refusal

    return [read(*remark) for remark in written]
