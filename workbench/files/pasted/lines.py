"""The lines of a pasted text as typed, each parted from its number, bullet or other markup."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from workbench.errors import Unreadable
from workbench.files.remarks import BULLET, LABEL, LOOSE_LABEL
from workbench.puzzle import limits
from workbench.text import tidy

CLAUSE = r"\b(?:is|are|was|were|has|have|who|whose|each|not|must|means|the one|the person)\b"

MOST_PIECES = 20 * limits.REMARKS
_MARK = rf"(?:{BULLET}|\(?[a-z]\) |[a-z]\. (?=[A-Z])|o (?=[A-Z]))"
_ITEM = re.compile(rf"(?:{_MARK})?(?:{LABEL})(?=\S)|{_MARK}")
_LOOSE = re.compile(LOOSE_LABEL)
_ITEM_OR_LOOSE = re.compile(f"{_ITEM.pattern}|{LOOSE_LABEL}")
_LETTER = re.compile(r"\(?([A-Za-z]|[ivx]+|[IVX]+)[.)] (?=\S)")
_NUMBER = re.compile(r"\d\d?[.)]")
_HEADING = re.compile(r"#+ (?=\S)")
_MARKUP = re.compile(r"\*\*|^\s*>|(?<=\d)\\(?=\.)")
_CLUE_IN_A_TABLE = re.compile(r"^\| ?(\d{1,4})\.? ?\|((?: ?[^ |]++){3,}) ?\|$")
_COUNTS = (
    "a b c d e f g h i j k l m n o p q r s t u v w x y z",
    "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx",
)
_IN_TURN = {pair for count in _COUNTS for pair in pairwise(count.split())}


class Passage(NamedTuple):
    text: str
    line: int
    block: int  # passages with no blank line between them share it
    label: str = ""  # its number or bullet; "#" for a heading
    indent: int = 0
    cells: tuple[str, ...] = ()  # if it is a row of a table

    @property
    def is_item(self) -> bool:
        return self.label not in ("", "#")

    @property
    def number(self) -> int | None:
        return _number_in(self.label)


@lru_cache(maxsize=1024)
def _number_in(label: str) -> int | None:
    digits = re.search(r"\d+", label)
    return int(digits[0]) if digits else None


def bound(pieces: int) -> None:
    if pieces > MOST_PIECES:
        raise Unreadable(
            f"the text is over the limit of {MOST_PIECES:,} lines or sentences; "
            f"a puzzle has at most {limits.REMARKS:,} remarks"
        )


def lines_of(text: str) -> list[Passage]:
    """The lines that hold words. Every list under a heading comes out as "name:" and bullets."""
    lines = list(_typed(text))
    loose = [int(found[1]) for line in lines if (found := _LOOSE.match(line.text))]
    counted_off = len(loose) > 1 and loose == list(range(1, len(loose) + 1))
    labels = _ITEM_OR_LOOSE if counted_off else _ITEM
    lettered = _lettered(lines)
    lines = [_labelled(line, _LETTER if line.line in lettered else labels) for line in lines]
    bulleted = _stacked(lines)
    lines = [line._replace(label="- ") if line.line in bulleted else line for line in lines]
    return [_led(line, below) for line, below in pairwise(lines)] + lines[-1:]


def is_brief(text: str) -> bool:
    """Whether it could be one value, or the name of a list."""
    return text.count(" ") < 3 and not re.search(rf"[.:?]$|: |{CLAUSE}", text)


def _typed(text: str) -> Iterator[Passage]:
    typed = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    bound(len(typed))
    block = last = 0
    label = ""  # one that stood on a line of its own
    for first, number, line in _hyphens_closed(typed):
        unmarked = _MARKUP.sub("", line) if "*" in line or ">" in line or "\\" in line else line
        bare = tidy(unmarked)
        if bare.startswith("|"):
            bare = tidy(_CLUE_IN_A_TABLE.sub(r"\1. \2", bare))
        if not bare.strip("-=_*#~`|: "):  # a rule or a code fence
            continue
        block += first > last + 1
        last = number
        if not label and number != typed[-1][0] and _NUMBER.fullmatch(bare):
            label = f"{bare} "
            continue
        indent = len(line) - len(line.lstrip())
        tabular = ("|" in line or "\t" in line) and not (label or _ITEM.match(bare))
        cells = _cells(unmarked) if tabular else ()
        yield Passage(label + bare, first, block, "", indent, cells)
        label = ""


def _hyphens_closed(typed: Sequence[tuple[int, str]]) -> Iterator[tuple[int, int, str]]:
    """Lines joined where a soft hyphen ends one: the first and last numbers, and the text."""
    held: list[tuple[int, str]] = []
    for number, line in typed:
        if not held and "\u00ad" not in line:
            yield number, number, line
            continue
        held.append((number, line.lstrip() if held else line))
        if not line.rstrip().endswith("\u00ad") or number == typed[-1][0]:
            yield held[0][0], number, "".join(part.rstrip(" ") for _, part in held)
            held = []


def _cells(line: str) -> tuple[str, ...]:
    if "|" in line:
        line = line.strip().removeprefix("|").removesuffix("|")
    elif "\t" not in line.strip() or re.match(LOOSE_LABEL + r"\S+ \S+ ", tidy(line)):
        return ()
    cells = tuple(map(tidy, line.split("|") if "|" in line else re.split("\t+", line.strip())))
    is_sentence = re.search(CLAUSE + r"|[.?]$", cells[-1]) and "|" not in line
    return () if len(cells) < 2 or ": " in cells[0] or is_sentence else cells


def _lettered(lines: Sequence[Passage]) -> set[int]:
    """The lines with labels such as "B." or "(iv)". One out of sequence may be an initial."""
    marked = [(p.line, found[1].lower()) for p in lines if (found := _LETTER.match(p.text))]
    return {
        line
        for (above, one), (below, other) in pairwise(marked)
        if (one, other) in _IN_TURN
        for line in (above, below)
    }


def _labelled(line: Passage, labels: re.Pattern[str]) -> Passage:
    if heading := _HEADING.match(line.text):
        return line._replace(text=line.text[heading.end() :], label="#")
    if label := labels.match(line.text):
        return Passage(line.text[label.end() :], line.line, line.block, label[0], line.indent)
    return line


def _stacked(lines: Sequence[Passage]) -> set[int]:
    """The lines that hold a value each, with no bullet: below a colon, or in stacks of a height."""
    stacks: list[list[Passage]] = []
    for _, block in groupby(lines, lambda line: line.block):
        stacks.append([])
        for line in block:
            if line.text.endswith(":"):
                stacks.append([])
            stacks[-1].append(line)
    stacks = [stack for stack in stacks if len(stack) > 2 and all(map(_is_bare, stack[1:]))]
    heights = Counter(map(len, stacks))
    lists = (stack for stack in stacks if heights[len(stack)] > 1 or stack[0].text.endswith(":"))
    return {line.line for stack in lists for line in stack[1:]}


def _is_bare(line: Passage) -> bool:
    return is_brief(line.text) and not (
        line.label or line.cells or re.search(",(?!\\d)", line.text)
    )


def _led(line: Passage, below: Passage) -> Passage:
    """The name of a list, given the colon that its place above the values implies."""
    if line.cells or "," in line.text or not is_brief(line.text.removesuffix(":")):
        return line
    nested = line.is_item and below.is_item and below.indent > line.indent and is_brief(below.text)
    items = below.text.split(", ", limits.LINES)
    listed = len(items) > 2 and not below.label and all(map(is_brief, items))
    if nested or (listed and line.block == below.block and not line.is_item):
        return line._replace(text=line.text.removesuffix(":") + ":", label=line.label.strip("#"))
    return line
