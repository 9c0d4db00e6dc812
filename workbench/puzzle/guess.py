"""What a result rests on and the file does not say, and what confirming it writes there."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from workbench.puzzle.figures import Number

Table = int | Literal["row", "top"]  # a column's index, `[row]`, or the top of the file


class Declaration(NamedTuple):
    """One key of a puzzle file, and a value for it.

    Text is added to a key that takes a list, and a pair to a key that takes a table, such as
    `aliases`. Anything else replaces what the key holds.
    """

    table: Table
    key: str
    value: str | bool | tuple[str, str] | tuple[Number, ...]


@dataclass(frozen=True)
class Guess:
    """A question for the author. With nothing to declare, a yes gives its remarks a `plain`."""

    text: str  # one line, without the remarks' numbers
    remarks: tuple[int, ...] = ()  # those that rest on it, from 1
    table: Table = "top"  # what it is about, for grouping
    yes: tuple[Declaration, ...] = ()
    opposite: tuple[Declaration, ...] = ()  # empty where the question has no opposite
