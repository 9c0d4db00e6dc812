"""What the words around a grid make of it: one of several on offer, or since corrected."""

import re

from workbench.author.marking.form import LONGEST

_LEAD_IN = re.compile(r"(?:^|[\]}])([^\]}\n]*+)(?:\W|json)*+\Z", re.MULTILINE)
_OR = re.compile(r"\W{0,8}(?:or(?! rather)|alternatively)\b", re.IGNORECASE)
_ANOTHER = re.compile(
    r"\b(?:alternat\w+|another|equally|(?:could|might|may|is) also|also (?:fits|works|possible)"
    r"|(?:second|third|other) (?:\w+ )?(?:solution|answer|option|possibility|arrangement)"
    r"|(?:solution|answer|option|possibility|arrangement|case) #?[2-9b-d])\b",
    re.IGNORECASE,
)
_SETTLES = re.compile(r"\b(?:final|only|correct\w*|must)\b", re.IGNORECASE)
_REJECTS = re.compile(
    r"(?:\b(?:no|not|cannot)|n['’]t)\b(?! (?:\w+ )?(?:sure|certain|tell|decide|know|say|unique))"
    r"|\b(?:wrong|wait|mistake|invalid|impossible|contradict|violat|conflict|fail|break|reject)"
    r"|[✗✘❌]",
    re.IGNORECASE,
)
_CORRECTION = re.compile(r"^\W{0,8}correction\b\W{0,3}:", re.IGNORECASE | re.MULTILINE)
_DOUBT = re.compile(
    r"^\W{0,8}(?:or|alternatively)\b.{0,80}\b(?:could|might|may)\b.*", re.IGNORECASE | re.MULTILINE
)
_PRECEDING = 200  # characters, enough for a line that leads in to a grid


def offer_before(text: str, start: int) -> int | None:
    """Where the line before a grid offers it as one more possibility, if it does."""
    lead_in = _LEAD_IN.search(text, max(0, start - _PRECEDING), start)
    if not lead_in or (_SETTLES.search(lead_in[1]) and not _OR.match(lead_in[1])):
        return None
    offer = _OR.match(lead_in[1]) or _ANOTHER.search(lead_in[1])
    return lead_in.start(1) + offer.start() if offer else None


def rejects(comment: str) -> bool:
    """Whether what follows a grid finds fault with it."""
    return bool(_REJECTS.search(comment))


def doubt_after(text: str, end: int) -> str:
    """A line after a grid that offers another way in words: "Or Jon could have the cat"."""
    doubt = _DOUBT.search(text, end)
    return doubt[0][:LONGEST] if doubt else ""


def correction_after(text: str, end: int) -> str:
    """What stands under the heading "Correction:" after a grid."""
    heading = _CORRECTION.search(text, end)
    return text[heading.end() :][:LONGEST] if heading else ""
