"""Running one job over several files: one bad file never stops the others."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import click

from workbench import records
from workbench.cli.terminal import complain, emit, say, working
from workbench.errors import Fault, WorkbenchError

if TYPE_CHECKING:
    from workbench.puzzle import Guess

EXIT_STATUS = {"unique": 0, "ambiguous": 1, "contradictory": 1, "undecided": 3}

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")
assume_option = click.option("--assume", is_flag=True, help="Take every guess as confirmed.")
puzzles_argument = click.argument("puzzles", nargs=-1, required=True, metavar="PUZZLE...")


class Report(NamedTuple):
    """What a job found in one file, for scripts and for people."""

    exit_status: int
    record: Mapping[str, object]  # `status` and the command's further keys
    display: Callable[[], None]
    guesses: tuple["Guess", ...] = ()  # that the job made, beyond the puzzle's own


def run_each(files: Sequence[str], job: Callable[[str], Report], as_json: bool) -> int:
    """Report on every file, and return the highest exit status."""
    highest = 0
    for index, file in enumerate(files):
        try:
            with working(file):
                report = job(file)
        except WorkbenchError as error:
            report = failure(file, error)
        if len(files) > 1 and not as_json:
            say(("\n" if index else "") + f"── {file}")
        report_on(file, report, as_json)
        highest = max(highest, report.exit_status)
    return highest


def report_on(file: str, report: Report, as_json: bool) -> None:
    if as_json:
        emit({"file": file, **report.record})
    else:
        report.display()


def failure(file: str, error: WorkbenchError) -> Report:
    record = records.failure(error)
    faults = (Fault(**each) for each in record["errors"])
    lines = [str(fault) if file in fault.message else f"{file}: {fault}" for fault in faults]
    return Report(error.exit_status, record, lambda: complain("\n".join(lines)))
