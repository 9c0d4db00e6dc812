"""Sentences after which the clues no longer mean what they seem to, so that none is read past."""

import re

from workbench.text import fold

_CLUES = r"\b(?:clues?|statements?|hints?|remarks?|facts?|these|the following)\b"
_SOME = r"\b(?:one|two|three|four|half|some|none|\d) of (?:the )?"

# What the text says, what the clues must say for it to matter, and the cure.
_MISFITS = (
    (
        rf"{_CLUES}.{{0,40}}\b(?:false|untrue|not true|(?:a|are) lies?|lying)\b"
        rf"|{_SOME}{_CLUES}.{{0,40}}\b(?:is|are) true\b|^(?:either|or|unless|otherwise) ?:$",
        "",
        "says that not every clue holds; write those clues as one remark, with `means`",
    ),
    (
        r"\b(?:in a (?:circle|ring)\b(?! of)|(?:round|circular) table|a?round (?:a|the) table)",
        r"\b(?:left|right|next to|beside|adjacent|neighbou?r|between|opposite)",
        "makes the first and last places neighbours, as a row does not; give `means` for the "
        "clues that turn on it",
    ),
    (
        r"\bright to left\b|\b(?:numbered|counted|counting) from the right\b"
        r"|\b(?:1|one|first)(?: \w+){0,2} (?:on|at) the (?:far )?right\b",
        r"\b(?:left|right)",
        "numbers the row from the right; number it from the left, and change the clues to match",
    ),
    (
        r"\b(?:\d|numbered),? (?:from )?(?:the )?top (?:to bottom|down)"
        r"|\b(?:1|one|first)(?: \w+){0,2} (?:on|at) the top\b",
        r"\b(?:above|below|top|bottom|higher|lower|under)",
        'numbers the row from the top; in a puzzle file, give [row] lower = ["above"] and '
        'higher = ["below"]',
    ),
    (
        r"\bsame (?:initial|(?:first )?letter)",
        "",
        "is a clue about spelling; write out what it rules in or out",
    ),
)


def misfit(text: str, clues: str) -> str | None:
    """What is wrong with a passage that is no clue, and the cure. `clues` is folded."""
    text = fold(text)
    for says, matters, cure in _MISFITS:
        if re.search(says, text) and re.search(matters, clues):
            return cure
    return None
