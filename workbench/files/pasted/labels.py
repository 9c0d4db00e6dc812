"""What kind of thing each passage of a pasted puzzle is, judged by its own words alone."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from workbench.files.mentions import Mentions
from workbench.files.pasted.lines import Passage
from workbench.files.pasted.lists import Listing
from workbench.files.pasted.tables import is_blank
from workbench.files.sentences import sentences
from workbench.text import fold

Label = Literal[
    "list",  # of values, and nothing more
    "roll",  # a sentence that holds a list
    "clue heading",
    "answer heading",  # "Solution:", "Example:"
    "heading",
    "question",
    "answering",  # how to give the answer, or a specimen of it
    "command",
    "form",  # a grid to fill in, or a page's imprint
    "statement",  # anything else that names a value
    "prose",
]

WH = r"\b(?:who|whom|whose|what|which|where|when|how|can you)\b"
QUESTION_LEAD = r"(?:(?:now|so|then|and|finally),? )?(?:(?:the )?question(?: is)?|q\d*) ?[:,.]"
PREMISE = r"\b(?:if|given|assum\w+|suppos\w+|knowing|since|provided that|because)\b|, (?:so|who) "
SPECIMEN = r"(?:(?:for )?example|e\.g|(?:final )?(?:answer|solution) ?:)"

_LEADS_A_QUESTION = re.compile(QUESTION_LEAD)
_CLUE_HEADING = (
    r"(?:[\w',]+ ){0,7}(?:clues?|hints?|facts|remarks|statements|constraints|conditions|rules"
    r"|known?|given|information|notebook)(?: [\w']+){0,3} ?:"
    r"|(?:the |active |more )?(?:clues|hints|facts|remarks|statements|constraints|conditions|rules)"
)
_ANSWER_HEADING = re.compile(
    r"(?:the |an? |worked |final )?"
    r"(?:answer|solution|explanation|spoiler|key|reasoning|working|step|example)s? ?:?"
)
_HEADING = (
    r"(?:the )?(?:puzzle|story|backstory|setting|set-?up|situation|scenario|intro(?:duction)?"
    r"|categories|values|attributes|options|questions?|task|goal|instructions)(?: and goal)? ?:?"
)
_ANSWERING = r"\b(?:answer(?:s|ing)?|solutions?|format|output|json|respon(?:d|se))\b"
_IMPRINT = re.compile(
    r"©|___|^(?:copyright|all rights reserved|source ?:|https?:|www\.|page \d+(?: of \d+)?$)"
)
_COMMAND = re.compile(
    r"(?:(?:now|please|then|finally|using [^,]{1,60}),? )?(?:your (?:task|job|goal|final|answer)"
    r"|answer|name the|say|determine|find|figure|work out|identify|deduce|solve|match|fill|give"
    r"|list|state|tell|provide|return|output|reply|respond|write|explain|show|think|use|put"
    rf"|format|present|report|task|goal|while answering)\b|{SPECIMEN}"
)


class Labelled(NamedTuple):
    passage: Passage
    label: Label
    named: frozenset[tuple[int, int]]  # the (column, value) of each value in it
    bare: str  # its text, folded, with the values blanked


def labelled(
    passages: Sequence[Passage], lists: Sequence[Listing], mentions: Mentions
) -> Iterator[Labelled]:
    """Every passage with its label. A question on the line of a clue is parted from it."""
    listed: dict[int, Label] = {at: "roll" for listing in lists for at in listing.passages}
    listed |= {at: "list" for listing in lists if listing.plain for at in listing.passages}
    for at, whole in enumerate(passages):
        if listed.get(at) == "list":
            yield Labelled(whole, "list", frozenset(), "")
            continue
        for passage in [whole] if at in listed else _question_apart(whole):
            named, bare = frozenset(mentions.within(passage.text)), mentions.without(passage.text)
            yield Labelled(
                passage, listed.get(at) or _label(passage, bool(named), bare), named, bare
            )


def is_heading(text: str) -> bool:
    """Whether the folded text heads a part that many puzzles have, and so is no title."""
    return bool(re.fullmatch(f"{_CLUE_HEADING}|{_HEADING}", text) or _IMPRINT.search(text))


def _question_apart(passage: Passage) -> list[Passage]:
    if passage.label and passage.text.endswith("?"):
        *told, last = sentences(passage.text)
        if told and re.search(WH, fold(last)) and not re.search(PREMISE, fold(last)):
            return [passage._replace(text=" ".join(told)), passage._replace(text=last)]
    return [passage]


def _label(passage: Passage, names_a_value: bool, text: str) -> Label:
    told: Label = "statement" if names_a_value else "prose"
    if passage.cells and "|" in passage.text:
        filled = names_a_value and not all(map(is_blank, passage.cells[1:]))
        return "statement" if filled else "form"
    asks = text.endswith("?") and (not passage.is_item or re.search(WH, text))
    if asks or (_LEADS_A_QUESTION.match(text) and not re.fullmatch(_HEADING, text)):
        return "question"
    commands = _COMMAND.match(text)
    if passage.is_item:  # a clue may well begin with "Put" or "Present"
        return "command" if commands and re.search(f"{WH}|{_ANSWERING}", text) else told
    if _ANSWER_HEADING.fullmatch(text):
        return "answer heading"
    if re.search(_ANSWERING, text) and (commands or text.endswith(":") or not names_a_value):
        return "answering"
    if not names_a_value:
        if re.fullmatch(_CLUE_HEADING, text):
            return "clue heading"
        if _IMPRINT.search(text):
            return "form"
        if passage.label or re.fullmatch(_HEADING, text):
            return "heading"
    return "command" if commands else told
