"""Pasted text cut into passages: each a numbered or bulleted item, or else one sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice

from workbench.files.pasted.lines import MOST_PIECES, Passage, bound, lines_of
from workbench.files.remarks import LABEL
from workbench.files.sentences import sentences

_FINISHED = re.compile(r"""[.!?:]["'”’)]?$""")
_DANGLING = re.compile(
    r"(?:[,;(—-]|\b(?:the|an?|of|to|and|n?or|than|is|was|who|whose|that|which|with|unless|if|not"
    r"|either|neither|between|from|by|but|has|Mrs?\.|Ms\.|Dr\.|St\.))$"
)
_LIST = re.compile(
    r"(?=[^:=–—-]*+.)"  # a quick end for the many lines with no such mark
    r"(?:[^:]{1,200}(?:(?<!\d):|:(?!\d\d))|\S+(?: \S+){0,2} [-–—=] )"
    r"(?:[^:]|:\d){1,200}?(?:[,;]| and | / )"
)
_INNER_STOP = re.compile("[.!?:;] ")
_INNER_LABEL = re.compile(rf"(?<=[.!?:;] )(?:{LABEL})(?=[^\sa-z])")
_STOP = re.compile(r"""\.["'”’)]?$""")
_HEADING = re.compile(r"(?i)(?:the )?(?:clues|hints|facts|rules)\b")
_ASKS = re.compile(r"(?:Who|Whose|What|Which|Where|How|Can you|Question)\b")


@dataclass
class _Line:
    """A line as typed, and then the lines that it was wrapped on to."""

    start: Passage
    pieces: list[str]


def passages(text: str) -> list[Passage]:
    found: list[Passage] = []
    for line in _unwrapped(lines_of(text)):
        whole = line.start._replace(text=" ".join(line.pieces)) if line.pieces[1:] else line.start
        for item in _run_together(whole) if _INNER_STOP.search(whole.text) else [whole]:
            if item.label or item.cells:
                found.append(item)
            else:
                parts = islice(sentences(item.text), MOST_PIECES + 1)
                found += (item._replace(text=part) for part in parts)
        bound(len(found))
    return found


def _unwrapped(lines: list[Passage]) -> list[_Line]:
    blocks = groupby(lines, lambda line: line.block)
    stopped = {number for _, block in blocks for number in _leading_to_a_stop(list(block))}
    joined: list[_Line] = []
    values: set[str] = set()  # as far as they can be told yet
    for line in lines:
        if joined and _continues(joined[-1], line, line.line in stopped, values):
            joined[-1].pieces.append(line.label + line.text)
        else:
            joined.append(_Line(line, [line.text]))
        if ("," in line.text or ":" in line.text) and _is_listing(joined[-1]):
            values.update(re.findall(r"[:,] (\w+)(?=,|$)", line.text[:1000].casefold()))
    return joined


def _leading_to_a_stop(block: list[Passage]) -> Iterator[int]:
    """The lines that are part of a sentence with a full stop, in a block that uses them."""
    texts = [line.text for line in block]
    stops = [bool(_STOP.search(text[-2:])) for text in texts]
    if 5 * sum(stops) >= len(texts) or 5 * sum(stops) >= sum(
        not _LIST.match(text) for text in texts
    ):
        reaches = False
        for line, text, stop in reversed(list(zip(block, texts, stops, strict=True))):
            reaches = stop or (reaches and not text.endswith(("?", "!")))
            if reaches:
                yield line.line


def _continues(above: _Line, this: Passage, punctuated: bool, values: set[str]) -> bool:
    """Whether a line is the rest of the one above. In doubt it is: a wrong join gets refused."""
    first = above.start
    end = above.pieces[-1][-12:]
    if first.block != this.block or "#" in (first.label, this.label) or first.cells or this.cells:
        return False
    awaited = this.label and this.number in (None, 1, (first.number or 0) + 1)
    if awaited or _HEADING.fullmatch(first.text):
        return False
    dangling = bool(_DANGLING.search(end))
    cut_at_initial = re.search(r"[ .][A-Z]\.$", end) and (first.label or this.text[0].islower())
    finished = _FINISHED.search(end) and not (dangling or cut_at_initial)
    if this.label:  # "… was cast in / 1803. The …"
        return not finished and (dangling or punctuated)
    if _LIST.match(this.text):
        return dangling and not _is_listing(above)
    if end.endswith(":"):
        return _is_values(this.text, values) and "," in this.text
    if dangling or (first.label and this.indent > first.indent and not _ASKS.match(this.text)):
        return True
    if finished or _ASKS.match(this.text) or re.fullmatch(r"[A-Z][\w -]{0,30}:", this.text):
        return False
    if _is_listing(above) and not first.number:
        in_quotes = this.text.count("`") % 2 == 1
        is_heading = _HEADING.match(this.text) or this.text.endswith(":")
        return in_quotes or (_is_values(this.text, values) and not is_heading)
    if not this.text[0].isupper():
        return punctuated or not first.text[0].islower()
    if first.label:
        return punctuated or this.text.endswith(".") or len(this.text.split()) < 3
    below_a_heading = len(above.pieces) == 1 and len(first.text.split()) < 5
    return punctuated and not below_a_heading and "|" not in this.text


def _is_listing(line: _Line) -> bool:
    ends = {" ".join(line.pieces[:3]), " ".join(line.pieces[-2:])}
    return any(_LIST.match(end) for end in ends)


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
    for label in _INNER_LABEL.finditer(passage.text):
        following = passage._replace(label=label[0])
        if following.number == (current.number or 0) + 1:
            yield current._replace(text=passage.text[start : label.start()].strip())
            start, current = label.end(), following
    yield current._replace(text=passage.text[start:])
