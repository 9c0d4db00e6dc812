"""`workbench check`: the verdict, how each remark was read, and how to mend what is wrong."""

import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from workbench import disk, records
from workbench.author.diagnosis import diagnose
from workbench.author.diagnosis.readings import guess_blocks, readings
from workbench.author.diagnosis.report import report
from workbench.cli.batch import (
    EXIT_STATUS,
    Report,
    assume_option,
    failure,
    json_option,
    puzzles_argument,
    run_each,
)
from workbench.cli.check_layout import display
from workbench.cli.guesses import qualified
from workbench.cli.terminal import complain
from workbench.errors import Unreadable
from workbench.files import Reading, is_pasted, read
from workbench.games import kind_of
from workbench.puzzle import limits
from workbench.text import listed

_POLL = 0.2  # seconds


@click.command("check")
@puzzles_argument
@click.option("--watch", is_flag=True, help="Check again at each save, until Ctrl-C.")
@click.option(
    "--mermaid",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write an adventure's map to this file as a Mermaid chart.",
)
@assume_option
@json_option
def command(
    puzzles: Sequence[str], watch: bool, mermaid: Path | None, assume: bool, as_json: bool
) -> None:
    """Say whether a puzzle is sound, how each remark was read, and how to mend it if not.

    It gives away nothing about a sound puzzle. For an adventure it audits every path.
    """
    if mermaid and len(puzzles) > 1:
        raise click.UsageError("--mermaid takes one adventure at a time")
    run = partial(run_each, puzzles, partial(_check, mermaid=mermaid, assume=assume), as_json)
    sys.exit(_watch(puzzles, run, as_json) if watch else run())


def _check(file: str, mermaid: Path | None, assume: bool) -> Report:
    path = disk.locate(file)
    kind = kind_of(path)
    if kind == "adventure":
        from workbench.cli.adventure import audit_report

        return audit_report(path, mermaid)
    if kind == "reveal":
        raise Unreadable("this is a reveal, not a puzzle; `workbench verify` checks a reveal")
    if mermaid:
        raise Unreadable("--mermaid maps an adventure, and this is a logic puzzle")
    reading, asides = _read_pasted(path) if is_pasted(path) else (read(path), [])
    if reading.faults:
        return _partly_read(file, reading, assume, asides)
    diagnosis = diagnose(reading.puzzle(assume))
    status = max(EXIT_STATUS[diagnosis.status], bool(diagnosis.false))
    found = Report(status, diagnosis.record(), lambda: display(report(diagnosis, asides)))
    return qualified(found, diagnosis.puzzle)


def _partly_read(file: str, reading: Reading, assume: bool, asides: Sequence[str]) -> Report:
    refused = failure(file, Unreadable(*reading.faults))
    frame = replace(reading.frame, assumed=assume)

    def show() -> None:
        display([*readings(frame, reading.remarks, asides), *guess_blocks(frame), ""])
        refused.display()

    return Report(refused.exit_status, records.partly_read(reading, assume), show)


def _read_pasted(path: Path) -> tuple[Reading, list[str]]:
    """The reading, and where its text was left out: not what, which may be the answer."""
    from workbench.files.pasted import read_draft

    draft = read_draft(disk.read_text(path, limits.FILE_BYTES), path.stem)
    asides = []
    for how, passages in (
        ("Left out as questions or instructions", draft.left_out),
        ("Taken as story, not as clues", draft.in_setting),
    ):
        if lines := sorted({passage.line for passage in passages}):
            asides.append(f"{how}: text on line{'s' * (len(lines) > 1)} {listed(lines)}.")
    return draft.reading(), asides


def _watch(files: Sequence[str], run: Callable[[], int], as_json: bool) -> int:
    """Run now and after each save. Returns the last exit status when the author presses Ctrl-C."""
    status, checked, seen = 130, None, _stamps(files)
    try:
        while True:
            now = _stamps(files)
            if now == seen != checked:  # unchanged since the last look, so the editor has finished
                if not as_json:
                    click.clear()
                status, checked = run(), now
                complain("\nWatching for a save. Ctrl-C stops.")
            seen = now
            time.sleep(_POLL)
    except KeyboardInterrupt:
        return status


def _stamps(files: Sequence[str]) -> list[tuple[int, int, int] | None]:
    """Looked up by name each time, since many editors save by replacing the file."""

    def stamp(file: str) -> tuple[int, int, int] | None:
        try:
            status = disk.locate(file).stat()
        except (OSError, Unreadable):
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    return list(map(stamp, files))
