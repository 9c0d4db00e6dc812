"""Pasted text cut into passages: each a numbered or bulleted item, or else one sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from workbench.errors import Unreadable
from workbench.files.remarks import LABEL, LOOSE_LABEL
from workbench.puzzle import limits
from workbench.text import tidy

_MOST_PIECES = 20 * limits.REMARKS
_BULLET = r"(?:[-*+–—] |[•◦▪●‣·] ?|\(?[a-z]\) |[a-z]\. (?=[A-Z]))"
_ITEM = rf"(?:{_BULLET})?(?:{LABEL})(?=\S)|{_BULLET}"
_FINISHED = r"""[.!?:]["'”’)]?$"""
_DANGLING = (
    r"(?:[,;(—-]|\b(?:the|an?|of|to|and|n?or|than|is|was|who|whose|that|which|with|unless|if|not"
    r"|either|neither|between|from|by|but|has|Mrs?\.|Ms\.|Dr\.|St\.))$"
)
_ABBREVIATION = r"(?i)\b(?:Mrs?|Ms|Dr|St|Mt|Ft|Prof|Rev|Capt|Sgt|Lt|Col|Gen|vs|No|[A-Z])\.$"
_OPENER = r"(?:The|Each|Every\w*|They|Their|There|No|All|Who|What|Which|Using|If)\b|[\w' ]{1,40}:"
_LIST = (
    r"(?:[^:]{1,200}(?:(?<!\d):|:(?!\d\d))|\S+(?: \S+){0,2} [-–—=] )"
    r"(?:[^:]|:\d){1,200}?(?:[,;]| and | / )"
)
_HEADING = r"(?i)(?:the )?(?:clues|hints|facts|rules)\b"
_ASKS = r"(?:Who|Whose|What|Which|Where|How|Can you|Question)\b"


class Passage(NamedTuple):
    text: str
    line: int
    block: int  # passages with no blank line between them share it
    label: str = ""  # its number or bullet; "#" for a heading

    @property
    def is_item(self) -> bool:
        return self.label not in ("", "#")

    @property
    def number(self) -> int | None:
        digits = re.search(r"\d+", self.label)
        return int(digits[0]) if digits else None


@dataclass
class _Line:
    """A line as typed, and then the lines that it was wrapped on to."""

    start: Passage
    indent: int
    pieces: list[str] = field(default_factory=list)


def passages(text: str) -> list[Passage]:
    found: list[Passage] = []
    for line in _unwrapped(_lines(text)):
        whole = line.start._replace(text=" ".join(line.pieces))
        for item in _run_together(whole):
            parts = [item.text] if item.label else sentences(item.text)
            found += (item._replace(text=part) for part in parts)
        _bound(len(found))
    return found


def sentences(text: str) -> list[str]:
    opening = r"[^\s:,;=]" if text.islower() else r"[^\s:,;=a-z]"
    cuts = [0]
    for gap in re.finditer(rf"""[.!?]["'”’)]? (?={opening})""", text) if "|" not in text else ():
        before = text[max(0, gap.start() - 9) : gap.start() + 1]
        if _is_break(before, text[gap.end() : gap.end() + 50]):
            cuts.append(gap.end())
            _bound(len(cuts))
    return [text[start:end].strip() for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def _is_break(before: str, after: str) -> bool:
    """Whether a stop ends a thought: not in "Adm. Hale, …", nor before "She …"."""
    if re.match(_OPENER, after):
        return True
    in_list = re.search(r"[,:] [A-Za-z]{2,5}\.$", before) and re.match(r"\w+(,|\.?$)", after)
    return not (in_list or re.search(_ABBREVIATION, before) or re.match(r"(She|He|It) ", after))


def _bound(pieces: int) -> None:
    if pieces > _MOST_PIECES:
        raise Unreadable(
            f"the text has over {_MOST_PIECES:,} lines or sentences; "
            f"the limit is {limits.REMARKS:,} remarks"
        )


def _lines(text: str) -> list[_Line]:
    typed = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    _bound(len(typed))
    lines: list[_Line] = []
    block = last = 0
    for number, line in typed:
        bare = tidy(re.sub(r"\*\*|^\s*>", "", line))
        if re.search(r"[^-=_*#~`\s]", bare):  # else a rule or a code fence
            block += number > last + 1
            last = number
            indent = len(line) - len(line.lstrip())
            lines.append(_Line(Passage(bare, number, block), indent))
    loose = [int(found[1]) for line in lines if (found := re.match(LOOSE_LABEL, line.start.text))]
    counted_off = len(loose) > 1 and loose == list(range(1, len(loose) + 1))
    for each in lines:
        each.start = _labelled(each.start, f"{_ITEM}|{LOOSE_LABEL}" if counted_off else _ITEM)
    return lines


def _labelled(passage: Passage, labels: str) -> Passage:
    if heading := re.match(r"#+ (?=\S)", passage.text):
        return passage._replace(text=passage.text[heading.end() :], label="#")
    if label := re.match(labels, passage.text):
        return passage._replace(text=passage.text[label.end() :], label=label[0])
    return passage


def _unwrapped(lines: list[_Line]) -> list[_Line]:
    blocks = groupby(lines, lambda line: line.start.block)
    stopped = {number for _, block in blocks for number in _leading_to_a_stop(list(block))}
    joined: list[_Line] = []
    values: set[str] = set()  # as far as they can be told yet
    for line in lines:
        if joined and _continues(joined[-1], line, line.start.line in stopped, values):
            joined[-1].pieces.append(line.start.label + line.start.text)
        else:
            line.pieces.append(line.start.text)
            joined.append(line)
        if _is_listing(joined[-1]):
            values.update(re.findall(r"[:,] (\w+)(?=,|$)", line.start.text[:1000].casefold()))
    return joined


def _leading_to_a_stop(block: list[_Line]) -> Iterator[int]:
    """The lines that are part of a sentence with a full stop, in a block that uses them."""
    texts = [line.start.text for line in block]
    stops = [bool(re.search(r"""\.["'”’)]?$""", text[-2:])) for text in texts]
    if 5 * sum(stops) >= sum(not re.match(_LIST, text) for text in texts):
        reaches = False
        for line, text, stop in reversed(list(zip(block, texts, stops, strict=True))):
            reaches = stop or (reaches and not text.endswith(("?", "!")))
            if reaches:
                yield line.start.line


def _continues(above: _Line, line: _Line, punctuated: bool, values: set[str]) -> bool:
    """Whether a line is the rest of the one above. In doubt it is: a wrong join gets refused."""
    first, this = above.start, line.start
    end = above.pieces[-1][-12:]
    if first.block != this.block or "#" in (first.label, this.label):
        return False
    if re.fullmatch(_HEADING, first.text):
        return False
    dangling = bool(re.search(_DANGLING, end))
    cut_at_initial = re.search(r"[ .][A-Z]\.$", end) and (first.label or this.text[0].islower())
    finished = re.search(_FINISHED, end) and not (dangling or cut_at_initial)
    if this.label:  # "… was cast in / 1803. The …"
        awaited = (None, 1, (first.number or 0) + 1)
        return not finished and this.number not in awaited and (dangling or punctuated)
    if re.match(_LIST, this.text):
        return dangling and not _is_listing(above)
    if end.endswith(":"):
        return _is_values(this.text, values) and "," in this.text
    if dangling or (first.label and line.indent > above.indent and not re.match(_ASKS, this.text)):
        return True
    if finished or re.match(_ASKS, this.text) or re.fullmatch(r"[A-Z][\w -]{0,30}:", this.text):
        return False
    if _is_listing(above) and not first.number:
        in_quotes = this.text.count("`") % 2 == 1
        return in_quotes or (_is_values(this.text, values) and not re.match(_HEADING, this.text))
    if not this.text[0].isupper():
        return punctuated or not first.text[0].islower()
    if first.label:
        return punctuated or this.text.endswith(".") or len(this.text.split()) < 3
    is_heading = len(above.pieces) == 1 and len(first.text.split()) < 5
    return punctuated and not is_heading and "|" not in this.text


def _is_listing(line: _Line) -> bool:
    return any(re.match(_LIST, " ".join(part)) for part in (line.pieces[:3], line.pieces[-2:]))


def _is_values(text: str, values: set[str]) -> bool:
    """Whether the text could be more of a list. A short clue gives itself away by a value."""
    items = [item.split() for item in text[:1000].split(",")]
    short = max(map(len, items)) <= 4 and len(items[0]) <= 2 + (len(items) > 1)
    words = set(re.findall(r"\w+", text[:1000].casefold()))
    return (
        short and not words & {"is", "has", "was", "are"} and (len(items) > 1 or not words & values)
    )


def _run_together(passage: Passage) -> Iterator[Passage]:
    """Numbered items that have lost their line breaks."""
    start, current = 0, passage
    for label in re.finditer(rf"(?<=[.!?:;] )(?:{LABEL})(?=[^\sa-z])", passage.text):
        following = passage._replace(label=label[0])
        if following.number == (current.number or 0) + 1:
            yield current._replace(text=passage.text[start : label.start()].strip())
            start, current = label.end(), following
    yield current._replace(text=passage.text[start:])
