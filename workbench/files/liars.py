"""The closing question "Who is lying?", which asks about the statements and not the grid."""

import re
from collections.abc import Iterable

from workbench.errors import Unreadable
from workbench.files.remarks import Refused
from workbench.puzzle import Grid, Meaning, Question, Remark
from workbench.puzzle.formula import FALSE, Pos, all_of, any_of, negate
from workbench.text import fold

ASKS_WHO_LIES = re.compile(
    r"(?:who|which (?:one|speaker|of them))"
    r"(?: is| was|['’]s)? "
    r"(?:(?P<lies>lying|lies|lied|the liar)|(?:telling|tells|told) the truth)\??"
)


def about_liars(text: str, grid: Grid, remarks: Iterable[Remark | Refused]) -> Question | None:
    """The question, if it asks which speaker lies, or which does not. Raises Unreadable."""
    statements = [each.quoted for each in remarks if isinstance(each, Remark) and each.quoted]
    asked = ASKS_WHO_LIES.fullmatch(fold(text))
    if not asked or not statements or grid.find((asked["lies"] or "").removeprefix("the ")):
        return None
    speakers = [each.speaker for each in statements if isinstance(each.speaker, Pos)]
    if len(speakers) < len(statements) or len({speaker.column for speaker in speakers}) > 1:
        raise Unreadable(
            "every statement must name its speaker, and from one column, "
            """as in plain = 'Ida says, "…"'"""
        )
    column = speakers[0].column

    def case(speaker: Pos) -> Meaning:
        said = [each.said for each in statements if each.speaker == speaker]
        if not said:
            return FALSE
        return any_of(*map(negate, said)) if asked["lies"] else all_of(*said)

    values = range(len(grid.columns[column].values))
    return Question(text, column, tuple(case(Pos(column, value)) for value in values))
