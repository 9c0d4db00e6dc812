"""A pasted puzzle that never lists its values, as a puzzle file for its author to finish."""

from collections.abc import Sequence

from workbench.errors import Unreadable
from workbench.files.pasted.lines import Passage
from workbench.files.pasted.proposing import Proposal
from workbench.files.writing import spelt_key, spelt_list, string, unread_line, write_around
from workbench.puzzle import Guess, Puzzle
from workbench.text import listed

_CURE = (
    "`workbench import` writes it as a puzzle file with a place for them. "
    "Or, above the clues, add a line for each category, such as\n"
    "  nationality: Brit, Dane, German, Norwegian, Swede\n"
    "  pet: bird, cat, dog, fish, horse"
)


class Unlisted(Unreadable):
    """The text lacks columns. `toml` has all the rest, and a place for them."""

    def __init__(
        self,
        cause: str,
        frame: Puzzle,
        clues: Sequence[Passage],
        proposals: Sequence[Proposal],
        left_out: Sequence[Passage],
        all_quoted: bool,
    ) -> None:
        super().__init__(f"{cause}. {_CURE}")
        self.frame, self.clues, self.left_out = frame, clues, left_out
        self._remarks = [unread_line(clue.text, all_quoted) for clue in clues]
        self.lacking = [each for each in proposals if not each.whole]

    @property
    def outline(self) -> str:
        return write_around(self.frame, self._remarks)

    @property
    def toml(self) -> str:
        lines = ["", "# FILL IN: add each column that is missing, with all its values, as in"]
        for name, values, _ in self.lacking or [Proposal("pet", ("cat", "dog", "fish"), True)]:
            found = "  # the text names these" * bool(values and self.lacking)
            lines.append(f"# {spelt_key(name)} = {spelt_list(map(string, values))}{found}")
        return self.outline + "\n".join(lines) + "\n"


def column_guess(proposal: Proposal) -> Guess:
    values = listed(proposal.values)
    return Guess(f'Are {values} the values of one column, "{proposal.name}", and all of them?')
