"""What a front end may ask of a game. It gets replies, and never the hidden state."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Reply:
    text: str  # all that a terminal would print, ending with the ledger
    ledger: str
    result: str | None = None  # the RESULT line, once the game has ended
    moves: tuple[str, ...] | None = None  # the inputs that are legal now, where they can be listed

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from html import escape  # the terminal does not wait for it

        return f'<pre style="white-space: pre-wrap">{escape(self.text)}</pre>'


class Game(Protocol):
    @property
    def over(self) -> bool:
        """Whether nothing is left to do."""

    @property
    def ledger(self) -> str: ...

    @property
    def result(self) -> str | None:
        """The RESULT line, once the game has ended."""

    @property
    def score(self) -> int | None:
        """The score, once the game has ended."""

    def save(self) -> str:
        """The SAVE block. Raises Unsound if there is nothing to save."""

    def opening(self) -> Reply:
        """The first reply, of a fresh game or a loaded one."""

    def move(self, text: str) -> Reply:
        """Play one line of input. One that is not understood costs nothing."""

    def look(self) -> Reply:
        """Where things stand. Changes nothing."""

    def pause(self) -> Reply:
        """The reply to Ctrl-C or the end of input: it holds a SAVE block if there can be one."""
