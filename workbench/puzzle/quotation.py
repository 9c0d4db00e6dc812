"""Quoted statements, whose speakers may lie."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.puzzle.formula import (
    FALSE,
    TRUE,
    Compare,
    Const,
    Count,
    Has,
    Meaning,
    Or,
    Term,
    all_of,
)
from workbench.puzzle.grid import Grid


class Quotation(NamedTuple):
    speaker: Term | None  # the speaker's line; None if they stand on none, or it was not read
    said: Meaning  # everything inside the quotation marks, as if it were true

    def meaning(self, grid: Grid) -> Meaning:
        """Under `truthful`, that it is true just if its speaker is truthful; else what is said."""
        if (column := grid.truthful) is None or self.speaker is None:
            return self.said
        honest = Has(column, grid.columns[column].truthful, self.speaker)
        return Compare("!=", Count((honest, self.said)), Const(1))


def quotation_in(meaning: Meaning, grid: Grid) -> Quotation | None:
    """The quotation that has this meaning. Under `truthful`, few meanings are one's."""
    if (column := grid.truthful) is None:
        return Quotation(None, meaning)
    match meaning:
        case Compare("!=", Count((honest, said)), Const(1)):
            ways = honest.parts if isinstance(honest, Or) else (honest,)  # `means` lists the values
            if isinstance(first := ways[0], Has):
                values = grid.columns[column].truthful
                each = {Has(column, (value,), first.line) for value in values}
                if set(ways) in (each, {Has(column, values, first.line)}):
                    return Quotation(first.line, said)
    return None


def tally(said: Sequence[Meaning], lies: int, unread: int = 0) -> Meaning:
    """That there are so many lies among these statements and `unread` others."""
    if not said:
        return TRUE if lies <= unread else FALSE
    true, fewest = Count(tuple(said)), len(said) - lies
    if not unread:
        return Compare("==", true, Const(fewest))
    return all_of(Compare(">=", true, Const(fewest)), Compare("<=", true, Const(fewest + unread)))
