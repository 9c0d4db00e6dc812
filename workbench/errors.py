"""The ways a job can fail, each with the exit status that the command line gives it."""

from typing import NamedTuple


class Fault(NamedTuple):
    """One thing wrong with an input: the message names the place, the cause and the cure."""

    message: str
    remark: int | None = None

    def __str__(self) -> str:
        return self.message if self.remark is None else f"remark {self.remark}: {self.message}"


class WorkbenchError(Exception):
    """A failure that is told to the user in words, with no traceback."""

    exit_status = 1
    status = "failed"  # as JSON gives it


class Unsound(WorkbenchError):
    """The puzzle or the seal was read, and does not hold."""

    def __init__(self, message: str, status: str = "failed") -> None:
        super().__init__(message)
        self.status = status


class Unreadable(WorkbenchError):
    """A file or an argument makes no sense. Carries every fault found."""

    exit_status = 2
    status = "unreadable"

    def __init__(self, *faults: Fault | str) -> None:
        self.faults = tuple(Fault(f) if isinstance(f, str) else f for f in faults)
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class Undecided(WorkbenchError):
    """The work budget ran out, which proves nothing either way."""

    exit_status = 3
    status = "undecided"


class Unconfirmed(WorkbenchError):
    """The result would rest on a guess that the author has not confirmed."""

    exit_status = 4
    status = "unconfirmed"


class EnginesDisagree(WorkbenchError):
    """Two engines gave different answers: a fault in workbench, never in the puzzle."""

    exit_status = 70
