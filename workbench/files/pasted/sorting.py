"""Assembling labelled passages into a title, a story and clues, by where each one stands.

All of this is a best guess: `frame` puts to the author whatever is not a clue and not understood.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise
from typing import Literal

from workbench.files.pasted.labels import Labelled, is_heading
from workbench.text import fold

Part = Literal["title", "list", "story", "clue", "choice", "left out"]

IN_ORDER = r"in (?:that |this )?order|respectively|(?<!\d from )(?<!numbered from )left to right"

_ABOUT_THE_PUZZLE = re.compile(
    r"\b(?:puzzles?|riddles?|solv\w+|clues?|hints?|luck|fun|enjoy|thanks?|grid)\b"
)
_FIRST_LABEL = re.compile(r"\(?[1aA]\W")
_OFFER = re.compile(
    r"\bwhich (?:one )?(?:of|statements?|options?)\b|\btrue or false\b|^(?:options|choices)\b"
)
_THE_ROW = re.compile(
    r"left to right|next to each other|(?<=\d) on the (?:left|right)|\w+ means your \w+"
)
_GENERAL = re.compile(
    r"(?:(?:note|remember) ?[:,] )?"
    r"(?:there (?:are|is|were) (?!.*\bbetween\b)"
    r"|(?:in )?each\b|every\w*|all\b|no (?:two|owners?)\b)"
    r"|.*\b(?:different|unique|distinct|numbered|in a row|left to right|a certain|means)\b"
)
_TITLE_CASE = r"(?:(?:[A-Z][a-z][\w'’]*|an?|the|and|of|in|at|on|for|&)(?: |!?$))+"
_FIGURE = re.compile(
    r"\W?\d|(?:one|two|three|four|five|six|first|second|third|fourth|fifth|sixth)$"
)
_PLACING = re.compile(
    r"\b(?:left|right|next (?:to|door)|beside|adjacent|neighbou?rs?|between|middle|cent(?:re|er)"
    r"|ends?|first|second|third|fourth|fifth|last|in that order|respectively|than"
    r"|(?!interest|forest|contest|request|harvest)\w{3,}est)\b"
)
_SHORT = 15  # words; a longer sentence of the story more likely names a value in passing


def assemble(text: Sequence[Labelled], columns: Sequence[Sequence[str]]) -> list[Part]:
    """The part that each passage plays."""
    outline = _Outline(text)

    def part(at: int, each: Labelled) -> Part:
        if each.label == "list":
            return "list"
        if at == outline.title:
            return "title"
        if at in outline.choices:
            return "choice"
        if each.label == "roll" or (at < outline.start and at not in outline.answers):
            return _above_the_clues(each, columns, at in outline.among_clues)
        if at in outline.answers or each.label not in ("statement", "prose"):
            return "left out"
        return "clue" if each.named else _nameless(each, at in outline.among_clues)

    return [part(at, each) for at, each in enumerate(text)]


def assemble_unlisted(text: Sequence[Labelled]) -> list[Part]:
    """The same where the values are not known, so that only layout tells the clues."""
    title = _title(text, len(text) - 1)
    told = [at for at, e in enumerate(text) if e.label in ("prose", "statement") and at != title]
    body = [at for at, e in enumerate(text) if at in told or e.label == "roll"]
    heading = next((at for at, e in enumerate(text) if e.label == "clue heading"), len(text))
    items = [at for at in told if text[at].passage.is_item]
    first = text[body[0]].passage if body else None
    starts = (
        items,
        [at for at in told if at > heading],
        [at for at in told if first and text[at].passage.block > first.block],
        [at for at in told if first and text[at].passage.line > first.line],
        told[1:] if told[:1] == body[:1] else told,
    )
    clues = next(filter(None, starts), [])
    if not items:
        clues = list(dropwhile(lambda at: _GENERAL.match(text[at].bare), clues))
    ends = (
        at for at, e in enumerate(text) if e.label == "answer heading" and at > min(clues or [0])
    )
    end = next(ends, len(text))

    def part(at: int, each: Labelled) -> Part:
        if each.label == "list" or at == title:
            return "title" if at == title else "list"
        if at < end and at in clues:
            return "clue"
        above = at < min(clues, default=end) and each.label == "command"
        return "story" if at < end and (at in body or above) else "left out"

    return [part(at, each) for at, each in enumerate(text)]


def asserts(each: Labelled) -> bool:
    """Whether it names enough to be a clue."""
    return len(each.named) > 1 or bool(each.named and _places(each))


class _Outline:
    """Where the clues start, and which passages offer or give answers. All are indexes."""

    def __init__(self, text: Sequence[Labelled]) -> None:
        self.text = text
        self.runs = _runs(text)
        lists = [at for at, each in enumerate(text) if each.label in ("list", "roll")]
        self.title = _title(text, lists[0])
        told = [at for at, e in enumerate(text) if e.label == "statement" and at != self.title]
        sure = (at for at in told if text[at].passage.is_item or at > lists[-1])
        self.choices = set(self._choices(next(sure, len(text))))
        examples = set(self._runs_below("answer heading"))
        told = [at for at in told if at not in self.choices and at not in examples]
        self.start = self._start(told, lists[-1])
        self.answers = examples | set(self._closing(told))
        runs = {self.runs[at][0] for at in told if at >= self.start and at not in self.answers}
        self.among_clues = {at for run in runs for at in self.runs[run] if at > lists[-1]}
        self.among_clues |= {at for run in runs for at in self.runs[run] if text[at].passage.label}
        self.answers -= set(self._resumed() if self.answers else ())

    def _choices(self, first_clue: int) -> Iterator[int]:
        """Answers to choose from, and their lead. Above the clues it has to say "true or false"."""
        for at, (lead, below) in enumerate(pairwise(self.text)):
            if not lead.bare.endswith(("?", ":")) or asserts(lead):
                continue
            offers = bool(_OFFER.search(lead.bare))
            if at < first_clue:
                offered = offers and bool(re.search(r"\b(true|false)\b", lead.bare))
            else:
                counts = lead.bare.endswith("?") and _FIRST_LABEL.match(below.passage.label)
                offered = offers or bool(counts)
            if offered and below.passage.is_item and below.passage.number in (None, 1):
                yield from (at, *(n for n in self.runs[at + 1] if n > at))

    def _runs_below(self, label: str) -> Iterator[int]:
        for at, each in enumerate(self.text[:-1]):
            if each.label == label and not (self.text[at + 1].passage.number or 0) > 1:
                yield from (n for n in self.runs[at + 1] if n > at)

    def _start(self, told: Sequence[int], last_list: int) -> int:
        """At the first item or headed run that names a value, or else below the lists."""
        headed = set(self._runs_below("clue heading"))
        marked = [at for at in told if self.text[at].passage.is_item or at in headed]
        return next(iter(marked or [at for at in told if at > last_list]), len(self.text))

    def _closing(self, told: Sequence[int]) -> Iterator[int]:
        """From a closing question, or a word on answering, down to any new heading of clues."""
        middle = told[len(told) // 2] if told else 0
        closed = False
        for at in range(self.start, len(self.text)):
            label = self.text[at].label
            ends = label in ("answer heading", "answering") or (
                label == "question" and at >= middle
            )
            closed = ends or (closed and label != "clue heading")
            if closed:
                yield at

    def _resumed(self) -> Iterator[int]:
        """Clues below the closing: those that go on with the count, or are called a clue."""
        last = 0  # the number of the item above, if that is a clue
        for at, (passage, label, *_) in enumerate(self.text):
            counted_on = passage.number == last + 1 > 1
            if passage.number or label == "answer heading":
                last = (passage.number or 0) if at not in self.answers or counted_on else 0
            among = counted_on or (passage.is_item and at in self.among_clues)
            if among or re.match(r"(?i)(?:\w+ )?(?:hint|clue)\b", passage.label + passage.text):
                yield at


def _title(text: Sequence[Labelled], first_list: int) -> int | None:
    """The first heading above the lists, or else a short first line."""
    headings = [at for at in range(first_list) if text[at].passage.label == "#"]
    for at in (*headings[:1], *range(first_list)[:1]):
        passage, below = text[at].passage, text[at + 1].passage
        words = fold(passage.text)
        alone = below.line > passage.line and not (passage.is_item or passage.cells)
        short = passage.label or (len(words.split()) <= 8 and words[-1:] not in ".:,;?")
        telling = asserts(text[at]) and not re.fullmatch(_TITLE_CASE, passage.text)
        if alone and short and not (telling or is_heading(words)):
            return at
    return None


def _above_the_clues(each: Labelled, columns: Sequence[Sequence[str]], among_clues: bool) -> Part:
    if each.label == "prose":
        return _nameless(each, among_clues) if among_clues else "story"
    if each.label in ("statement", "roll"):
        return "clue" if _holds_a_clue(each, columns) else "story"
    return "story" if each.label == "command" else "left out"


def _nameless(each: Labelled, among_clues: bool) -> Part:
    """Among the clues, one that names no value may only have misspelt it."""
    if _GENERAL.match(each.bare) and not _places(each):
        return "story"
    aside = _ABOUT_THE_PUZZLE.search(each.bare) or each.bare.endswith(":")
    return "clue" if among_clues and not aside else "left out"


def _holds_a_clue(each: Labelled, columns: Sequence[Sequence[str]]) -> bool:
    """A story may name a value in passing. One that ties or places values holds a clue."""
    text, held = each.passage.text, defaultdict(list)
    for column, index in each.named:
        value = columns[column][index]
        if value in text or (value.islower() and value in text.lower()):
            held[column].append(value)
    short = len(each.bare.split()) <= _SHORT
    singled_out = [values for c, values in held.items() if len(values) < len(columns[c])]
    wordy = any(not _FIGURE.match(value) for values in singled_out for value in values)
    if len(singled_out) < len(held) and not wordy:  # a roll call
        return bool(re.search(IN_ORDER, each.bare)) or (short and _places(each))
    placed = short and _places(each) and "_" in each.bare[:30]
    return wordy and (placed or (len(held) > 1 and (short or "_" in each.bare[:30])))


def _places(each: Labelled) -> bool:
    return bool(_PLACING.search(_THE_ROW.sub("", each.bare)))


def _runs(text: Sequence[Labelled]) -> list[list[int]]:
    """For each passage, the run that it is in: a sequence of items, or a paragraph of prose."""
    runs = [[0]]
    for at, ((above, *_), (passage, *_)) in enumerate(pairwise(text), 1):
        if bool(above.label) != bool(passage.label) or above.label == "#":
            breaks = True
        elif passage.label:
            first = _FIRST_LABEL.match(passage.label) and passage.line > above.line
            breaks = bool(first and (above.number or passage.number))
        else:
            breaks = above.block != passage.block or text[at - 1].label == "answer heading"
        runs.append([] if breaks else runs[-1])
        runs[-1].append(at)
    return runs
