"""`workbench ladder`: the hints that a puzzle would be sealed with, and the cells behind them."""

import sys
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

import click

from workbench.cli import batch
from workbench.cli.terminal import complain, show
from workbench.deduce.ladder import derive
from workbench.deduce.ladder.voice import remarks
from workbench.files import load
from workbench.puzzle import Deduction, Grid, Ladder, Proof, Step
from workbench.solve import decide
from workbench.text import printable

if TYPE_CHECKING:
    from rich.console import RenderableType


@click.command()
@batch.puzzles_argument
@batch.json_option
def command(puzzles: tuple[str, ...], as_json: bool) -> None:
    """Show the hint ladder. This spoils the answer."""
    sys.exit(batch.run_each(puzzles, _report, as_json))


def _report(file: str) -> batch.Report:
    proof = decide(load(file))
    if proof.status != "unique":
        return _no_ladder(file, proof)
    grid, ladder = proof.puzzle.grid, derive(proof)
    record = {"status": proof.status, "steps": [_record(step, grid) for step in ladder.steps]}
    return batch.Report(0, record, lambda: show(*_display(ladder, grid)))


def _no_ladder(file: str, proof: Proof) -> batch.Report:
    why = "the work budget ran out before a verdict"
    if proof.status != "undecided":
        why = f"the puzzle is {proof.status}; `workbench check` says how to mend it"
    message = f"{file}: no ladder, because {why}"
    status = batch.EXIT_STATUS[proof.status]
    return batch.Report(status, {"status": proof.status}, lambda: complain(message))


def _record(step: Step, grid: Grid) -> dict[str, object]:
    return {
        "key": step.key,
        "remarks": step.remarks,
        "cells": [grid.spell(cell) for cell in step.cells],
        "phrase": step.phrase,
        "reading": step.reading,
        "deductions": [
            {
                "remarks": deduction.remarks,
                "cells": [grid.spell(cell) for cell in deduction.cells],
                "smallest": deduction.smallest,
            }
            for deduction in step.deductions
        ],
    }


def _display(ladder: Ladder, grid: Grid) -> Iterator["RenderableType"]:
    from rich.table import Table
    from rich.text import Text

    for number, step in enumerate(ladder.steps, 1):
        if number > 1:
            yield ""
        yield Text(printable(f"Step {number}: {step.phrase}"), style="bold")
        table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        table.add_column(style="dim", no_wrap=True)
        table.add_column(overflow="fold")
        table.add_row("Key", f"remark {step.key}")
        table.add_row("Reading", Text(printable(step.reading)))
        for index, deduction in enumerate(step.deductions):
            table.add_row("" if index else "Settles", Text(printable(_settles(deduction, grid))))
        yield table


def _settles(deduction: Deduction, grid: Grid) -> str:
    """'remarks 2 and 3 → bell 1: Meech; bell 3: Bagley, 1803'."""
    lines = [
        f"{grid.line_name(line)}: {', '.join(grid.columns[c].values[v] for _, c, v in cells)}"
        for line, cells in groupby(deduction.cells, key=lambda cell: cell.line)
    ]
    caveat = "" if deduction.smallest else " (a smaller set may exist)"
    return f"{remarks(deduction.remarks)}{caveat} → {'; '.join(lines)}"
