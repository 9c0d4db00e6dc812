"""Telling a pasted puzzle's clues from its story, its questions and its instructions."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from workbench.files.pasted.mentions import Mentions
from workbench.files.pasted.passages import Passage, sentences
from workbench.text import fold

# "maybe" is a sentence of the story that is a clue if it can be read as one; "doubt" is a
# passage that only the author can place.
Part = Literal["title", "story", "maybe", "clue", "doubt", "question", "instruction", "heading"]

_CLUES = (
    r"(?:[\w',]+ ){0,7}(?:clues?|hints?|facts|remarks|statements|constraints|conditions|rules"
    r"|known?|given|information|notebook)(?: [\w']+){0,3} ?:"
    r"|(?:the )?(?:clues|hints|facts|remarks|statements|constraints|conditions|rules)"
)
_SECTION = (
    r"(?:the )?(?:puzzle|story|backstory|setting|set-?up|situation|scenario|intro(?:duction)?"
    r"|categories|values|attributes|options|questions?|task|goal|instructions) ?:?"
)
_ANSWERING = r"\b(?:answer(?:s|ing)?|solutions?|format|output|json|respon(?:d|se))\b"
_ABOUT_THE_PUZZLE = r"\b(?:puzzles?|riddles?|solv\w+|clues?|hints?|luck|fun|enjoy|thanks?|grid)\b"
_QUESTION = r"(?:(?:now|so|then|and|finally),? )?(?:(?:the )?question(?: is)?|q\d*) ?[:,.]"
_WH = r"\b(?:who|whom|whose|what|which|where|when|how|can you)\b"
_COMMAND = (
    r"(?:(?:now|please|then|finally|using [^,]{1,60}),? )?(?:your (?:task|job|goal|final|answer)"
    r"|answer|determine|find|figure|work out|identify|deduce|solve|match|fill|give|list|state|tell"
    r"|provide|return|output|reply|respond|write|explain|show|think|use|put|format|present|report"
    r"|(?:for )?example|e\.g|(?:final )?(?:answer|solution) ?:|task ?:|goal ?:|while answering)\b"
)
_PREMISE = r"\b(?:if|given|assum\w+|suppos\w+|knowing|since|provided that|because)\b"
_GENERAL = (
    r"there (?:are|is|were) (?!.*\bbetween\b)|(?:in )?each\b|every\w*|all\b|no (?:two|owners?)\b"
    r"|.*\b(?:different|unique|distinct|numbered|in a row|left to right|a certain|means)\b"
)
_FIGURE = r"\W?\d|(?:one|two|three|four|five|six|first|second|third|fourth|fifth|sixth)$"
_PLACING = (
    r"\b(?:left|right|next (?:to|door)|beside|adjacent|neighbou?rs?|between|middle|cent(?:re|er)"
    r"|ends?|first|second|third|fourth|fifth|last|in that order|respectively|than|\w{3,}est)\b"
)


def sort_passages(
    passages: Sequence[Passage], lists: Collection[int], mentions: Mentions
) -> Iterator[tuple[Part, Passage]]:
    """What each passage is. `lists` holds the indexes of those that gave the columns."""
    sorter = _Sorter(passages, lists, mentions)
    for at, passage in enumerate(passages):
        if at not in lists:
            clue, asked = _question_apart(passage)
            yield sorter.part(at, clue), clue
            yield from (("question", question) for question in asked)


def _question_apart(passage: Passage) -> tuple[Passage, list[Passage]]:
    """A last clue often has the question on its line."""
    if passage.label and passage.text.endswith("?"):
        *told, last = sentences(passage.text)
        if told and re.search(_WH, fold(last)) and not re.search(_PREMISE, fold(last)):
            return passage._replace(text=" ".join(told)), [passage._replace(text=last)]
    return passage, []


class _Sorter:
    """Goes down the text, through its story, its clues and what comes after them."""

    def __init__(self, passages: Sequence[Passage], lists: Collection[int], mentions: Mentions):
        self.mentions = mentions
        self.zone: Literal["story", "clues", "asked", "answering"] = "story"
        self.last_list = max(lists)
        self.last_number = 0
        self.runs = _runs(passages)
        self.named = [
            mentions.within(p.text) if at not in lists else set() for at, p in enumerate(passages)
        ]
        self.naming_runs = {self.runs[at] for at, named in enumerate(self.named) if named}
        self.items = any(
            p.label not in ("", "#") for p, named in zip(passages, self.named, strict=True) if named
        )

    def part(self, at: int, passage: Passage) -> Part:
        part = self._framing(at, passage) or self._content(at, passage)
        if part == "clue" and (passage.label or at > self.last_list) and self.zone == "story":
            self.zone = "clues"
        if part == "clue":
            self.last_number = passage.number or self.last_number
        return part

    def _framing(self, at: int, passage: Passage) -> Part | None:
        """Headings, questions and instructions."""
        text, named = fold(passage.text), self.named[at]
        is_item = passage.label not in ("", "#")
        if not named and not is_item:
            if re.fullmatch(_CLUES, text) and not re.search(_ANSWERING, text):
                self.zone = "clues" if self.runs.get(at + 1) in self.naming_runs else self.zone
                return "heading"
            if re.fullmatch(_SECTION, text):
                return "heading"
        if at == 0 and not is_item and (passage.label or _is_title(passage.text, len(named))):
            return "title"
        asks = text.endswith("?") and (re.search(_WH, text) or not is_item)
        if asks or re.match(_QUESTION, text):
            self.zone = "asked" if self.zone == "clues" else self.zone
            return "doubt" if named and re.search(_PREMISE, text) else "question"
        bare = self.mentions.without(passage.text) if named else text
        answering = re.search(_ANSWERING, bare) and (not named or self.zone != "story")
        if is_item and self.runs[at] in self.naming_runs and self.zone != "answering":
            return None
        if re.match(_COMMAND, bare) or (answering and not named) or (answering and text[-1] == ":"):
            if self.zone == "story" and not answering:
                return "story"
            self.zone = "answering" if answering and self.zone != "story" else self.zone
            return "doubt" if named and re.search(_PREMISE, text) else "instruction"
        return None

    def _content(self, at: int, passage: Passage) -> Part:
        text, named = fold(passage.text), self.named[at]
        is_item = passage.label not in ("", "#")
        if self.zone == "answering":
            if passage.number == self.last_number + 1 > 1 or re.match(r"(hint|clue)\b", text):
                return "clue"
            is_form = re.search(r"[|{}<>\[\]]|__|\.\.\.|…|\" ?:", passage.text)
            return "doubt" if named and not is_form else "instruction"
        among_clues = self.runs[at] in self.naming_runs
        if named:
            in_story = self.zone == "story" and not is_item and (self.items or at < self.last_list)
            return self._in_story(passage, named) if in_story else "clue"
        if re.match(_GENERAL, text):
            return "story"
        if is_item and among_clues:
            return "clue"
        if passage.label == "#" or text.endswith(":"):
            return "story" if self.zone == "story" and not passage.label else "heading"
        if self.zone == "story":
            first_of_them = among_clues and at > self.last_list and not self.items
            return "clue" if first_of_them and not re.search(_ABOUT_THE_PUZZLE, text) else "story"
        return "instruction" if re.search(_ABOUT_THE_PUZZLE, text) else "clue"

    def _in_story(self, passage: Passage, named: set[tuple[int, int]]) -> Part:
        """A story may name a value in passing. One that ties or places values holds a clue."""
        columns = self.mentions.columns
        held: dict[int, list[str]] = defaultdict(list)
        for column, index in named:
            value = columns[column][index]
            if value.lower() in passage.text.lower() and (value.islower() or value in passage.text):
                held[column].append(value)
        bare = self.mentions.without(passage.text)
        whole = [column for column, values in held.items() if len(values) == len(columns[column])]
        if whole:
            return "clue" if re.search(r"in (that|this) order|respectively", bare) else "story"
        wordy = any(not re.match(_FIGURE, value) for values in held.values() for value in values)
        placed = "_" in bare[:30] and len(bare.split()) <= 15 and re.search(_PLACING, bare)
        return "clue" if wordy and (len(held) > 1 or placed) else "maybe"


def _is_title(text: str, values_named: int) -> bool:
    return values_named < 2 and len(text.split()) <= 8 and not re.search(r"[.:,;?]$", text)


def _runs(passages: Sequence[Passage]) -> dict[int, int]:
    """For each passage, the run that it is in: a sequence of items, or a paragraph of prose."""
    runs, run = {}, 0
    for at, passage in enumerate(passages):
        above = passages[at - 1]
        if bool(above.label) != bool(passage.label) or passage.number == 1 or above.label == "#":
            run += 1
        elif not passage.label:
            run += above.block != passage.block
        runs[at] = run
    return runs
