"""What a command does with a puzzle that rests on guesses: say so, ask, or stop."""

import sys
from collections.abc import Callable
from dataclasses import replace

import click

from workbench import disk, files, records
from workbench.author.diagnosis.blocks import Block
from workbench.author.diagnosis.examination import Examiner
from workbench.author.diagnosis.readings import HOW_TO_CONFIRM, guess_blocks
from workbench.cli.batch import Report, failure
from workbench.cli.check_layout import display
from workbench.cli.terminal import complain, emit, say, working
from workbench.errors import Unconfirmed, Undecided, Unsound
from workbench.files import Reading
from workbench.puzzle import Puzzle


def on_guesses(job: Callable[[Puzzle], Report], assume: bool) -> Callable[[str], Report]:
    """The job, done on a file's guesses and saying first what they are."""

    def run(file: str) -> Report:
        puzzle = files.load(file, assume)
        try:
            report = job(puzzle)
        except (Unsound, Undecided) as error:
            report = failure(file, error)

        def show() -> None:
            if puzzle.guesses:
                display(_notice(puzzle))
                say("")
            report.display()

        every = replace(puzzle, guesses=(*puzzle.guesses, *report.guesses), assumed=assume)
        return qualified(report._replace(display=show), every)

    return run


def qualified(report: Report, puzzle: Puzzle) -> Report:
    """The report with the guesses listed, and with status 4 if they are outstanding."""
    status = Unconfirmed.exit_status if puzzle.unconfirmed else report.exit_status
    return Report(status, records.qualified(report.record, puzzle), report.display)


def halted(puzzle: Puzzle) -> Report:
    """The report of a command that does nothing while a guess is outstanding."""
    found = {"status": Examiner(puzzle).proof.status}
    return qualified(Report(0, found, lambda: display(_notice(puzzle), stderr=True)), puzzle)


def can_ask(as_json: bool) -> bool:
    return not as_json and all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def asked(file: str, reading: Reading) -> Reading:
    """The reading after the author has been asked, as `confirm` asks."""
    from workbench.cli.confirm import Confirmation

    confirmation = Confirmation(disk.locate(file), reading)
    confirmation.ask()
    if confirmation.written:
        complain(f"Wrote your answers in {confirmation.target}.\n")
    return confirmation.reading


def cleared(file: str, assume: bool, as_json: bool) -> Reading:
    """The file once its guesses are confirmed or assumed. If they are not, the command ends."""
    with working(file):
        reading = files.read(disk.locate(file))
    if reading.puzzle(assume).unconfirmed and can_ask(as_json):
        reading = asked(file, reading)
    puzzle = reading.puzzle(assume)
    if puzzle.unconfirmed:
        report = halted(puzzle)
        report.display()
        complain("--assume takes them all, for this run.")
        if as_json:
            emit({"file": file, **report.record})
        raise click.exceptions.Exit(report.exit_status)
    if puzzle.guesses:
        display(_notice(puzzle), stderr=True)
    return reading


def _notice(puzzle: Puzzle) -> list[Block]:
    return [*guess_blocks(puzzle), *[HOW_TO_CONFIRM] * puzzle.unconfirmed]
