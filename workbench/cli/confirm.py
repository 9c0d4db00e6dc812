"""`workbench confirm`: ask about each guess, and write the answers into the file."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from workbench import disk, files
from workbench.author.diagnosis.readings import guess_blocks, guess_items
from workbench.cli.batch import Report, failure, json_option, report_on
from workbench.cli.check_layout import display
from workbench.cli.interview import Interview
from workbench.cli.terminal import say, uninterrupted, working
from workbench.errors import Unconfirmed, Unreadable, WorkbenchError
from workbench.files import Reading
from workbench.files.confirming import Answers, answered, assumed, laid_out
from workbench.games import kind_of
from workbench.puzzle import limits
from workbench.puzzle.guess import guess_records


@click.command("confirm")
@click.argument("puzzle")
@click.option("-y", "--yes", is_flag=True, help="Take every guess, and ask nothing.")
@json_option
def command(puzzle: str, yes: bool, as_json: bool) -> None:
    """Ask about each guess and each refused remark, and write the answers into PUZZLE.

    Its comments and layout are kept. For pasted text, a puzzle file is written beside it.
    In a terminal one key answers; from a pipe, one line does.
    """
    try:
        report = _confirm(puzzle, yes)
    except WorkbenchError as error:
        report = failure(puzzle, error)
    report_on(puzzle, report, as_json)
    sys.exit(report.exit_status)


class Confirmation:
    """A file that answers are being written into."""

    def __init__(self, path: Path, reading: Reading) -> None:
        self.reading = reading
        self.written = False
        self._pasted = files.is_pasted(path)
        self.target = path.with_suffix(".toml") if self._pasted else path
        self._on_disk = None if self._pasted else reading.text
        if not path.is_file():
            raise Unreadable(f"answers cannot be written into {path}; save it as a file first")
        if self._pasted and os.path.lexists(self.target):
            raise Unreadable(f"{self.target} already exists; use that file, or move it away")

    def ask(self) -> None:
        """However the asking ends, the answers so far are saved."""
        interview, going = Interview(), True
        with suppress(EOFError):
            while going:
                answers, before = Answers(), self.reading.text
                try:
                    going = interview.ask(self.reading, answers)
                finally:
                    with uninterrupted():
                        if answers != Answers():
                            self.save(answered(self.reading, answers))
                going = going or self.reading.text != before

    def save(self, reading: Reading) -> None:
        text = laid_out(reading) if self._pasted else reading.text
        if text != self._on_disk:
            exists = self._on_disk is not None
            if exists and disk.read_as_typed(self.target, limits.FILE_BYTES) != self._on_disk:
                raise Unreadable(f"{self.target} has changed meanwhile, so it was left as it is")
            disk.write(self.target, text, overwrite=exists)
            self._on_disk, self.written = text, True
        self.reading = reading


def _confirm(file: str, yes: bool) -> Report:
    path = disk.locate(file)
    if (kind := kind_of(path)) != "puzzle":
        raise Unreadable(f"this {kind} has nothing to confirm; give a puzzle file or pasted text")
    with working(file):
        first = files.read(path)
    confirmation = Confirmation(path, first)
    if yes or not (first.guesses or first.faults):
        with working(file):
            confirmation.save(assumed(first))
    else:
        confirmation.ask()
    left, output = confirmation.reading, str(confirmation.target) if confirmation.written else None
    refused = failure(output or file, Unreadable(*left.faults)) if left.faults else None

    def show() -> None:
        if yes and first.guesses:
            display(["Taken as right:", guess_items(first.frame.grid, first.guesses), ""])
        done = "" if left.guesses or refused else " Nothing is left to confirm."
        say((f"Wrote {output}." if output else f"{file} is unchanged.") + done)
        if left.guesses:
            display(guess_blocks(left.frame))
        if refused:
            refused.display()

    status = (Unconfirmed.exit_status, Unconfirmed.status) if left.guesses else (0, "confirmed")
    record = {"status": status[1], "output": output, "guesses": guess_records(left.guesses)}
    if refused:
        return Report(refused.exit_status, record | dict(refused.record), show)
    return Report(status[0], record, show)
