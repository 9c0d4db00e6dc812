"""What a result rests on and the file does not say, and what confirming it writes there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from workbench.markup import Html, tag
from workbench.puzzle.figures import Number
from workbench.text import counted

_MOST_NAMED = 12

Table = int | Literal["row", "top"]  # a column's index, `[row]`, or the top of the file


class Declaration(NamedTuple):
    """One key of a puzzle file, and a value for it.

    Text is added to a key that takes a list, and a pair to a key that takes a table, such as
    `aliases`. Anything else replaces what the key holds. At the top, a pair for `question` is a
    question's text and its `plain`, and `quoted` goes to every remark.
    """

    table: Table
    key: str
    value: str | int | tuple[str, str] | tuple[str, tuple[str, ...]] | tuple[Number, ...]


@dataclass(frozen=True)
class Guess:
    """A question for the author. With nothing to declare, a yes gives its remarks a `plain`."""

    text: str  # one line, without the remarks' numbers
    remarks: tuple[int, ...] = ()  # those that rest on it, from 1
    table: Table = "top"  # what it is about, for grouping
    yes: tuple[Declaration, ...] = ()
    opposite: tuple[Declaration, ...] = ()  # empty where the question has no opposite

    @property
    def is_listed(self) -> bool:
        """Whether a file has to list it as `unconfirmed`, since nothing else there raises it."""
        return self.table == "top" and not (self.remarks or self.yes or self.opposite)

    def __str__(self) -> str:
        numbers = ", ".join(map(str, self.remarks[:_MOST_NAMED]))
        more = ", …" * (len(self.remarks) > _MOST_NAMED)
        plural = "s" * (len(self.remarks) > 1)
        return f"{self.text} (remark{plural} {numbers}{more})" if numbers else self.text


def by_column(guesses: Iterable[Guess]) -> list[Guess]:
    """The frame and the story, which everything rests on; the row; the columns; the rest."""

    def place(guess: Guess) -> tuple[int, int]:
        if isinstance(guess.table, int):
            return 2, guess.table
        return (1, 0) if guess.table == "row" else (3 if guess.remarks else 0, 0)

    return sorted(guesses, key=place)


def guess_records(guesses: Iterable[Guess]) -> list[dict[str, object]]:
    """As JSON gives them."""
    return [{"text": guess.text, "remarks": guess.remarks} for guess in by_column(guesses)]


def guesses_html(guesses: Sequence[Guess]) -> Html:
    """What a result shown in a notebook rests on; nothing if it rests on no guess."""
    if not guesses:
        return Html()
    warning = tag("p", tag("b", f"This rests on {counted(len(guesses), 'guess')}:"))
    return tag("div", warning, tag("ul", *(tag("li", guess) for guess in guesses)))


def resting_on(guesses: Sequence[Guess]) -> str:
    """The same in a `repr`: ', on 2 guesses'."""
    return f", on {counted(len(guesses), 'guess')}" if guesses else ""
