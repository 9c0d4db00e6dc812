"""Which remarks are quoted statements, and whether the file says when those are true."""

import re
from collections.abc import Sequence

from workbench.errors import Unreadable
from workbench.puzzle import Grid, Meaning, Quotation, Remark
from workbench.puzzle.formula import TRUE
from workbench.puzzle.quotation import quotation_in

_QUOTES = re.compile(r'"([^"]+)"|“([^”]+)”|(?<!\w)[\'‘](\w.*?[.,!?])[\'’](?!\w)')
_UNGOVERNED = (
    "it is a quoted statement, and the file does not say who lies; give a column "
    'truthful = ["…"], or add lies = N, which is 0 if everybody tells the truth'
)


def quotes_speech(text: str, grid: Grid) -> bool:
    """Whether it has, in quotation marks, several words that are not just a value's name."""
    spans = ("".join(groups).strip(" .,!?") for groups in _QUOTES.findall(text))
    return any(" " in span and not grid.find(span) for span in spans)


def heard(grid: Grid, parts: Sequence[Remark], lies: bool) -> Quotation | None:
    """The statement among the readings of a remark's sentences. Raises Unreadable."""
    stating = [part for part in parts if part.quoted or part.meaning != TRUE]
    quotations = [part.quoted for part in stating if part.quoted]
    if quotations and not lies and grid.truthful is None:
        raise Unreadable(_UNGOVERNED)
    if grid.truthful is not None and any(each.speaker is None for each in quotations):
        raise Unreadable("its speaker is on no line, so truthful cannot judge it; say who speaks")
    if quotations and stating[1:] and lies:
        raise Unreadable("lies counts whole remarks; give each statement a remark of its own")
    return quotations[0] if quotations and not stating[1:] else None


def declared(grid: Grid, meaning: Meaning, lies: bool) -> Quotation:
    """The statement, for a remark that is one though its words were not read as one."""
    if not lies and grid.truthful is None:
        raise Unreadable(_UNGOVERNED)
    if quotation := quotation_in(meaning, grid):
        return quotation
    raise Unreadable(
        "it is a quoted statement, but its meaning does not say who makes it; "
        """write plain = 'Ida says, "…"', or quoted = false if it is no statement"""
    )
