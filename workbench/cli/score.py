"""`workbench score`."""

import sys
from pathlib import Path

import click

from workbench.author.marking import Result, mark
from workbench.cli.batch import Report, json_option, run_each
from workbench.cli.terminal import say

_LISTED = 10


@click.command("score")
@click.argument("puzzles", metavar="SET", type=click.Path(path_type=Path))
@click.argument("attempts", nargs=-1, required=True, metavar="ATTEMPTS...")
@json_option
def command(puzzles: Path, attempts: tuple[str, ...], as_json: bool) -> None:
    """Mark attempted answers against a SET from `new --json`, by puzzle and by cell.

    ATTEMPTS is JSON Lines, whose solutions have one object or list for each line of the grid:

    \b
      {"id": "tower-3x2-1", "solution": [{"founder": "Mears", "year": 1700}, ...]}

    Case, spacing and the order of columns are forgiven. A puzzle that was not attempted counts as
    wrong.
    """
    sys.exit(run_each(attempts, lambda file: _report(mark(puzzles, Path(file))), as_json))


def _report(marks: list[Result]) -> Report:
    solved, attempted = sum(m.solved for m in marks), sum(m.attempted for m in marks)
    right, cells = sum(m.right for m in marks), sum(m.cells for m in marks)
    record = {
        "status": "marked",
        "puzzles": len(marks),
        "attempted": attempted,
        "solved": solved,
        "puzzle_accuracy": solved / len(marks),
        "cells": cells,
        "right": right,
        "cell_accuracy": right / cells,
        "marks": [{**m._asdict(), "solved": m.solved} for m in marks],
    }

    def display() -> None:
        say(f"Puzzles solved  {_share(solved, len(marks))}")
        say(f"Cells right     {_share(right, cells)}")
        if attempted < len(marks):
            say(f"Not attempted   {len(marks) - attempted:,}, counted as wrong")
        if blank := sum(m.attempted and not m.filled for m in marks):
            say(f"No cell given   {blank:,}; `workbench score --help` shows how to write one")
        wrong = [m for m in marks if m.attempted and not m.solved]
        for m in wrong[:_LISTED]:
            say(f"  {m.id}: {m.right} of {m.cells} cells")
        if len(wrong) > _LISTED:
            say(f"  and {len(wrong) - _LISTED:,} more; --json lists every mark")

    return Report(0, record, display)


def _share(part: int, whole: int) -> str:
    """Rounded down, so that only full marks show as 100%."""
    return f"{part:,} of {whole:,} ({1000 * part // whole / 10}%)"
