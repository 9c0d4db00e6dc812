"""A file read as far as it can be: each remark read, guessed or refused."""

from dataclasses import dataclass, replace

from workbench.errors import Fault, Unreadable
from workbench.files.remarks import Refused
from workbench.puzzle import Guess, Puzzle, Remark


@dataclass(frozen=True)
class Reading:
    frame: Puzzle  # everything but the remarks, the guesses included
    remarks: tuple[Remark | Refused, ...]
    faults: tuple[Fault, ...]  # why it is not yet a puzzle
    text: str  # of its puzzle file, as typed

    @property
    def guesses(self) -> tuple[Guess, ...]:
        return self.frame.guesses

    def puzzle(self, assume: bool = False) -> Puzzle:
        """Raises Unreadable if anything was refused."""
        if self.faults:
            raise Unreadable(*self.faults)
        remarks = tuple(remark for remark in self.remarks if isinstance(remark, Remark))
        return replace(self.frame, remarks=remarks, assumed=assume and bool(self.guesses))
