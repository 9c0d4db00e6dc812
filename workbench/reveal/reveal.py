"""A reveal as a value, and the commitment to its bytes."""

import codecs
import hashlib
from dataclasses import dataclass, replace

from workbench.markup import folded, tag
from workbench.puzzle import Ladder, Puzzle, Solution


@dataclass(frozen=True, repr=False)
class Reveal:
    """A sealed puzzle. Every field is read from `text`, so none can differ from the file."""

    text: str
    name: str  # reveal-<12 hex digits>.md, whatever the file is called now
    puzzle: Puzzle
    rules: tuple[str, ...]  # the conventions that a player has to be told, as they were sealed
    answer: Solution
    ladder: Ladder

    @property
    def commitment(self) -> str:
        return commitment_to(self.text.encode())

    def worded(self, puzzle: Puzzle) -> Puzzle:
        """What an edition shows: the sealed puzzle, with this one's title, setting and keeper.

        The id, module and version stay as sealed, so that every edition writes the same saves
        and results as a game played from the reveal. The language and the heading change no
        meaning, so no reveal holds them.
        """
        told = replace(self.puzzle, title=puzzle.title, setting=puzzle.setting)
        return replace(told, keeper=puzzle.keeper, language=puzzle.language, heading=puzzle.heading)

    def __repr__(self) -> str:
        return f"<Reveal {self.name} of {self.puzzle.id}, commitment {self.commitment}>"

    def _repr_html_(self) -> str:
        return tag(
            "div",
            tag("p", tag("b", self.puzzle.title), f", sealed in {self.name} under the commitment"),
            tag("p", tag("code", self.commitment)),
            folded("The reveal, which gives the answer away", tag("pre", self.text)),
        )


def format_of(puzzle: Puzzle) -> int:
    """The earliest format that can hold the puzzle."""
    return 2 if puzzle.beyond_grid else 1


def as_sealed(data: bytes) -> bytes:
    """Undo what pasting does: a byte-order mark, CRLF line ends and a lost final newline."""
    data = data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    return data if data.endswith(b"\n") else data + b"\n"


def commitment_to(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
