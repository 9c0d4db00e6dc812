"""Telling a pasted puzzle's clues from its story, its questions and its instructions."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from workbench.files.mentions import Mentions
from workbench.files.pasted.lines import Passage
from workbench.files.pasted.lists import Listing
from workbench.files.pasted.tables import is_blank
from workbench.files.sentences import sentences
from workbench.text import fold

# "maybe" is a sentence of the story that is a clue if it can be read as one; "doubt" is a
# passage that only the author can place.
Part = Literal["title", "story", "maybe", "clue", "doubt", "question", "instruction", "heading"]

_CLUES = (
    r"(?:[\w',]+ ){0,7}(?:clues?|hints?|facts|remarks|statements|constraints|conditions|rules"
    r"|known?|given|information|notebook)(?: [\w']+){0,3} ?:"
    r"|(?:the |active |more )?(?:clues|hints|facts|remarks|statements|constraints|conditions|rules)"
)
_SECTION = (
    r"(?:the )?(?:puzzle|story|backstory|setting|set-?up|situation|scenario|intro(?:duction)?"
    r"|categories|values|attributes|options|questions?|task|goal|instructions)(?: and goal)? ?:?"
)
_ANSWERING = r"\b(?:answer(?:s|ing)?|solutions?|format|output|json|respon(?:d|se))\b"
_WORKED = r"(?:the |an? |worked )?(?:explanation|spoiler|key|reasoning|working|step|example)s? ?:?"
_ABOUT_THE_PUZZLE = r"\b(?:puzzles?|riddles?|solv\w+|clues?|hints?|luck|fun|enjoy|thanks?|grid)\b"
_IMPRINT = r"©|___|^(?:copyright|all rights reserved|source ?:|https?:|www\.|page \d+(?: of \d+)?$)"
_FIRST_LABEL = r"\(?[1aA]\W"
_CHOICES = (
    r"\bwhich (?:one )?(?:of|statements?|options?)\b|\btrue or false\b|^(?:options|choices)\b"
)
_QUESTION = r"(?:(?:now|so|then|and|finally),? )?(?:(?:the )?question(?: is)?|q\d*) ?[:,.]"
_WH = r"\b(?:who|whom|whose|what|which|where|when|how|can you)\b"
_COMMAND = (
    r"(?:(?:now|please|then|finally|using [^,]{1,60}),? )?(?:your (?:task|job|goal|final|answer)"
    r"|answer|name the|say|determine|find|figure|work out|identify|deduce|solve|match|fill|give"
    r"|list|state|tell|provide|return|output|reply|respond|write|explain|show|think|use|put"
    r"|format|present|report"
    r"|(?:for )?example|e\.g|(?:final )?(?:answer|solution)(?= ?:)|task|goal|while answering)\b"
)
_SPECIMEN = r"(?:(?:for )?example|e\.g|(?:final )?(?:answer|solution) ?:)"
_FORM = r"""[|{}<>\[\]]|__|\.\.\.|…|" ?:"""
_IN_ORDER = r"in (?:that |this )?order|respectively|(?<!\d from )(?<!numbered from )left to right"
_THE_ROW = r"left to right|next to each other|(?<=\d) on the (?:left|right)|\w+ means your \w+"
_PREMISE = r"\b(?:if|given|assum\w+|suppos\w+|knowing|since|provided that|because)\b|, (?:so|who) "
_GENERAL = (
    r"(?:(?:note|remember) ?[:,] )?"
    r"(?:there (?:are|is|were) (?!.*\bbetween\b)"
    r"|(?:in )?each\b|every\w*|all\b|no (?:two|owners?)\b)"
    r"|.*\b(?:different|unique|distinct|numbered|in a row|left to right|a certain|means)\b"
)
_TITLE_CASE = r"(?:(?:[A-Z][a-z][\w'’]*|an?|the|and|of|in|at|on|for|&)(?: |!?$))+"
_FIGURE = r"\W?\d|(?:one|two|three|four|five|six|first|second|third|fourth|fifth|sixth)$"
_PLACING = (
    r"\b(?:left|right|next (?:to|door)|beside|adjacent|neighbou?rs?|between|middle|cent(?:re|er)"
    r"|ends?|first|second|third|fourth|fifth|last|in that order|respectively|than"
    r"|(?!interest|forest|contest|request|harvest)\w{3,}est)\b"
)


def sort_passages(
    passages: Sequence[Passage], lists: Sequence[Listing], mentions: Mentions
) -> Iterator[tuple[Part, Passage]]:
    """What each passage is, leaving out those that are lists and nothing more."""
    plain = {at: listing for listing in lists if listing.plain for at in listing.passages}
    in_sentences = {listing.passages[0] for listing in lists} - plain.keys()
    sorter = _Sorter(passages, {*plain, *in_sentences}, mentions)
    for at, passage in enumerate(passages):
        if at in in_sentences:
            yield sorter.in_story(passage), passage
        elif at not in plain:
            clue, asked = _question_apart(passage)
            yield sorter.part(at, clue), clue
            yield from (("question", question) for question in asked)
        elif at == plain[at].passages[0] and re.search(_IN_ORDER, fold(plain[at].lead)):
            yield "doubt", passage


def _question_apart(passage: Passage) -> tuple[Passage, list[Passage]]:
    """A last clue often has the question on its line."""
    if passage.label and passage.text.endswith("?"):
        *told, last = sentences(passage.text)
        if told and re.search(_WH, fold(last)) and not re.search(_PREMISE, fold(last)):
            return passage._replace(text=" ".join(told)), [passage._replace(text=last)]
    return passage, []


class _Sorter:
    """Goes down the text, through its story, its clues and any instructions after them."""

    def __init__(self, passages: Sequence[Passage], lists: Collection[int], mentions: Mentions):
        self.mentions = mentions
        self.zone: Literal["story", "clues", "answering"] = "story"
        self.last_list = max(lists)
        self.last_number = 0
        self.runs = _runs(passages)
        self.named = {
            at: mentions.within(p.text) for at, p in enumerate(passages) if at not in lists
        }
        naming = [at for at, values in self.named.items() if values]
        self.naming_runs = {self.runs[at] for at in naming}
        starts = {run: passages[at] for at, run in reversed(self.runs.items())}
        self.asking_runs = {run for run, first in starts.items() if first.text.endswith("?")}
        self.choices: int | None = None  # the run that holds them
        self.passages = passages
        self.title = self._title(min(lists))
        self.itemised = any(passages[at].is_item for at in naming)

    def part(self, at: int, passage: Passage) -> Part:
        part = (
            self._by_place(at, passage)
            or self._heading(at, passage)
            or self._addressed(at, passage)
            or self._told(at, passage)
        )
        if part == "clue":
            self.last_number = passage.number or self.last_number
            if self.zone == "story" and (passage.is_item or at > self.last_list):
                self.zone = "clues"
        return part

    def _by_place(self, at: int, passage: Passage) -> Part | None:
        """The title, a grid to fill in, and answers to choose from, which need not be true."""
        if at == self.title:
            return "title"
        if self._offers_choices(at):
            self.choices = self.runs[at + 1]
            return "question"
        if self.runs[at] == self.choices and self.named[at]:
            return "question" if passage.is_item else "doubt"
        filled = self.named[at] and not all(map(is_blank, passage.cells[1:]))
        return "instruction" if passage.cells and "|" in passage.text and not filled else None

    def _title(self, first_list: int) -> int | None:
        """The first heading above the lists, or else a short first line."""
        passages = self.passages
        headings = [at for at in range(first_list) if passages[at].label == "#"]
        for at in (*headings[:1], *range(first_list)[:1]):
            passage, text = passages[at], fold(passages[at].text)
            alone = passages[at + 1].line > passage.line and not (passage.is_item or passage.cells)
            short = passage.label or (len(text.split()) <= 8 and text[-1:] not in ".:,;?")
            telling = self._asserts(at) and not re.fullmatch(_TITLE_CASE, passage.text)
            other = re.fullmatch(f"{_CLUES}|{_SECTION}", text) or re.search(_IMPRINT, text)
            if alone and short and not (telling or other):
                return at
        return None

    def _offers_choices(self, at: int) -> bool:
        """As "Which is true?" does, and once the clues are over, any question above a new count."""
        text = fold(self.passages[at].text)
        if not text.endswith(("?", ":")) or at + 1 not in self.named or self._asserts(at):
            return False
        below = self.passages[at + 1]
        if below.number not in (None, 1):
            return False
        offers = re.search(_CHOICES, text)
        if self.zone == "story":
            return bool(offers and re.search(r"\b(true|false)\b", text))
        return bool(offers or (text.endswith("?") and re.match(_FIRST_LABEL, below.label)))

    def _heading(self, at: int, passage: Passage) -> Part | None:
        text, named = fold(passage.text), self.named[at]
        if passage.is_item:
            return None
        if not named and re.fullmatch(_CLUES, text) and not re.search(_ANSWERING, text):
            self.zone = "clues" if self.runs.get(at + 1) in self.naming_runs else self.zone
            return "heading"
        if not named and re.fullmatch(_SECTION, text):
            return "heading"
        if re.fullmatch(_WORKED, text) and self.runs.get(at + 1) in self.naming_runs:
            self.zone = "answering"
            return "instruction"
        return None

    def _addressed(self, at: int, passage: Passage) -> Part | None:
        """Questions and instructions, which speak to the solver."""
        named = self.named[at]
        text = self.mentions.without(passage.text)
        asks, commands = re.search(_WH, text), re.match(_COMMAND, text)
        answering = re.search(_ANSWERING, text) and (not named or text.endswith(":") or commands)
        run = self.runs[at]
        among_clues = passage.is_item and run in self.naming_runs and run not in self.asking_runs
        part: Part
        if (text.endswith("?") and (asks or not passage.is_item)) or re.match(_QUESTION, text):
            part = "question"
        elif among_clues and self.zone != "answering" and not (commands and (asks or answering)):
            return None
        elif answering or (commands and self.zone != "story"):
            part = "instruction"
            self.zone = "answering" if answering and self.zone != "story" else self.zone
        else:
            return None
        harmless = asks or text.endswith("?") or re.match(_SPECIMEN, text) or re.search(_FORM, text)
        if (named and re.search(_PREMISE, text)) or (self._asserts(at) and not harmless):
            return "doubt"
        return part

    def _asserts(self, at: int) -> bool:
        """Whether it names enough to be a clue."""
        named = self.named[at]
        return len(named) > 1 or bool(named and re.search(_PLACING, fold(self.passages[at].text)))

    def _told(self, at: int, passage: Passage) -> Part:
        text, named = fold(passage.text), self.named[at]
        if self.zone == "answering":
            if passage.number == self.last_number + 1 > 1 or re.match(r"(hint|clue)\b", text):
                return "clue"
            return "doubt" if named and not re.search(_FORM, text) else "instruction"
        if not named:
            return self._nameless(at, passage)
        if self.zone == "story" and not passage.is_item:
            before_the_clues = self.itemised or at < self.last_list or re.match(_COMMAND, text)
            return self.in_story(passage) if before_the_clues else "clue"
        return "clue"

    def _nameless(self, at: int, passage: Passage) -> Part:
        """Among the clues, one that names no value may only have misspelt it."""
        text = fold(passage.text)
        among_clues = self.runs[at] in self.naming_runs
        if re.search(_IMPRINT, text) and not passage.is_item:
            return "instruction"
        if not passage.is_item and (passage.label or text.endswith(":")):
            return "story" if self.zone == "story" and not passage.label else "heading"
        if self.zone == "story" and not (passage.is_item and among_clues):
            leads_them = among_clues and at > self.last_list and not self.itemised
            aside = re.match(_GENERAL, text) or re.search(_ABOUT_THE_PUZZLE, text)
            return "clue" if leads_them and not aside else "story"
        if re.match(_GENERAL, text) and not re.search(_PLACING, re.sub(_THE_ROW, "", text)):
            return "maybe"
        return (
            "instruction" if re.search(_ABOUT_THE_PUZZLE, text) and not passage.is_item else "clue"
        )

    def in_story(self, passage: Passage) -> Part:
        """A story may name a value in passing. One that ties or places values holds a clue."""
        columns, text = self.mentions.columns, passage.text
        held: dict[int, list[str]] = defaultdict(list)
        for column, index in self.mentions.within(text):
            value = columns[column][index]
            if value in text or (value.islower() and value in text.lower()):
                held[column].append(value)
        bare = self.mentions.without(text)
        placing = re.search(_PLACING, re.sub(_THE_ROW, "", bare))
        singled_out = [values for c, values in held.items() if len(values) < len(columns[c])]
        wordy = any(not re.match(_FIGURE, value) for values in singled_out for value in values)
        if len(singled_out) < len(held) and not wordy:  # a roll call
            if re.search(_IN_ORDER, bare) or (placing and len(bare.split()) <= 15):
                return "clue"
            return "story" if len(columns[0]) > 2 else "maybe"
        placed = placing and "_" in bare[:30] and len(bare.split()) <= 15
        return "clue" if wordy and (len(held) > 1 or placed) else "maybe"


def _runs(passages: Sequence[Passage]) -> dict[int, int]:
    """For each passage, the run that it is in: a sequence of items, or a paragraph of prose."""
    runs, run = {}, 0
    for at, passage in enumerate(passages):
        above = passages[at - 1]
        if bool(above.label) != bool(passage.label) or passage.number == 1 or above.label == "#":
            run += 1
        elif passage.label:
            run += bool(above.number and re.match(_FIRST_LABEL, passage.label))
        else:
            run += above.block != passage.block
        runs[at] = run
    return runs
