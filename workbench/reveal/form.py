"""The reveal's fixed words, and how an author's text is spelt in it.

Format 2 adds lines to format 1, and is written only for a puzzle that needs one of them.
Published commitments rest on every character here. Different words need a new format number.
"""

import re
from collections.abc import Iterable

FORMAT = 2  # the latest
BYTES = 64 * 2**20  # meanings and escapes can make a reveal far longer than its puzzle file
NAME = r"reveal-[0-9a-f]{12}\.md"

TITLE = "# Reveal"
PREFACE = (
    "This file gives the answer away. Its SHA-256 is the puzzle's commitment: if the two agree,",
    "nothing here has changed since that was published. The salt stops anyone guessing the file.",
)
GRID = "## The grid"
WITH_ROW = "The lines stand in a row, numbered from 1. Each holds one value of every column."
WITHOUT_ROW = (
    "Each line holds one value of every column. The first column is given, in the order listed."
)
IN_CIRCLE = (
    "The lines form a circle, numbered clockwise from 1. Each holds one value of every column."
)
COLUMN = "### Column"
VALUES = ("Code", "Value", "Number")
KEEPER = "## The keeper"
KEEPER_LINES = {
    "name": "Name",
    "opening": "Opening",
    "repainted": "When repainted",
    "spoiled": "When spoiled",
    "gave_up": "When given up",
}
REMARKS = "## The remarks"
MEANS = (
    "Under each remark is the formula that was proved: `pos` is the line that holds a value, `num`",
    "is a column's number on a line, and `count` is how many of its parts are true.",
)
WIDER = (
    "`has` says that a line holds a value or has a trait. Where a column lists truthful values, a",
    "statement is true just if its speaker has one, and its formula says so. Elsewhere its formula",
    "is only what it claims. Where Lies is given, exactly so many of the statements are false.",
)
QUOTED = "A quoted statement"
QUESTION = "## Question"
BY_RULES = "the rules alone"
READ, STATED = "Means", "Stated to mean"
ANSWER = "## The answer"
LADDER = "## The hint ladder"
HINTS = (
    "A hint is about the first step whose cells are not all inked. A point names its key, a pair",
    "adds its other remarks and its phrase, and a reading adds its reading. Each set of remarks",
    "settles its cells with the help of the cells above it. The cells are never told to a player.",
)
NOT_SMALLEST = " (fewer might do)"

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"}
_CHARACTERS = {entity: character for character, entity in _ENTITIES.items()}
_UNSEEN = "\xad\u061c\u180e\u200b-\u200f\u2060-\u206f\ufeff\U000e0000-\U000e01ef"
_MARKUP = re.compile(rf"([\\`*_\[\]#~])|&(?=#?\w+;)|[<>|\n{_UNSEEN}]", re.ASCII)
_LIST_MARK = re.compile(r"^(?:-(?![0-9])|\+(?= |$))|^[0-9]+[.)](?= |$)")
_ESCAPED = re.compile(r"\\(.)|&#(10[0-9]{5}|[0-9]{1,6});|&amp;|&lt;|&gt;|<br>")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')


def escape(text: str) -> str:
    """The text on one line, spelt so that Markdown shows it as it is and finds no markup."""

    def spelt(found: re.Match[str]) -> str:
        return "\\" + found[1] if found[1] else _ENTITIES.get(found[0], f"&#{ord(found[0])};")

    return _LIST_MARK.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", _MARKUP.sub(spelt, text))


def unescape(text: str) -> str:
    def meant(found: re.Match[str]) -> str:
        return found[1] or (chr(int(found[2])) if found[2] else _CHARACTERS[found[0]])

    return _ESCAPED.sub(meant, text)


def code_span(means: str) -> str:
    """A formula in backticks. Markdown has no escapes there, so its strings use Python's."""

    def harmless(string: re.Match[str]) -> str:
        return re.sub(f"[`<>|{_UNSEEN}]", lambda found: _code_point(found[0]), string[0])

    return f"`{_STRING.sub(harmless, means)}`"


def is_plain_formula(means: str) -> bool:
    """Whether a formula is as `code_span` leaves one, with no comment to hide words in."""
    bare = _STRING.sub("", means)
    return code_span(means) == f"`{means}`" and bool(re.fullmatch(r"[-+*%<=>!(),. a-z0-9]+", bare))


def _code_point(character: str) -> str:
    number = ord(character)
    return f"\\u{number:04x}" if number <= 0xFFFF else f"\\U{number:08x}"


def table_row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def table_head(names: Iterable[str]) -> tuple[str, str]:
    cells = [escape(name) for name in names]
    return table_row(cells), table_row("---" for _ in cells)
