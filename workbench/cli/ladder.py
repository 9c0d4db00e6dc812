"""`workbench ladder`: the hints that a puzzle would be sealed with, and the cells behind them."""

import sys
from itertools import groupby

import click

from workbench import records
from workbench.cli import batch
from workbench.cli.guesses import on_guesses
from workbench.cli.terminal import console
from workbench.deduce.ladder import derive
from workbench.english.write.hints.words import remarks
from workbench.puzzle import Deduction, Grid, Ladder, Puzzle
from workbench.puzzle.listing import as_shown
from workbench.solve import decide
from workbench.text import printable

_MARGIN = 11


@click.command()
@batch.puzzles_argument
@batch.assume_option
@batch.json_option
def command(puzzles: tuple[str, ...], assume: bool, as_json: bool) -> None:
    """Show the hint ladder. This spoils the answer."""
    sys.exit(batch.run_each(puzzles, on_guesses(_report, assume), as_json))


def _report(puzzle: Puzzle) -> batch.Report:
    proof = decide(as_shown(puzzle))
    grid, ladder = proof.puzzle.grid, derive(proof)
    return batch.Report(0, records.laddered(proof, ladder), lambda: _display(ladder, grid))


def _display(ladder: Ladder, grid: Grid) -> None:
    from rich.text import Text

    out = console()
    for number, step in enumerate(ladder.steps, 1):
        if number > 1:
            out.print()
        out.print(printable(f"Step {number}: {step.phrase}"), style="bold")
        settles = "\n".join(_settles(deduction, grid) for deduction in step.deductions)
        fields = {"Key": f"remark {step.key}", "Reading": step.reading, "Settles": settles}
        for label, text in fields.items():
            for at, line in enumerate(
                Text(printable(text)).wrap(out, max(out.width - _MARGIN, 20))
            ):
                margin = ("" if at else f"  {label}").ljust(_MARGIN)
                out.print(Text.assemble((margin, "dim"), line.plain.rstrip()))


def _settles(deduction: Deduction, grid: Grid) -> str:
    """'remarks 2 and 3 → bell 1: Meech; bell 3: Bagley, 1803'."""
    lines = [
        f"{grid.line_name(line)}: {', '.join(grid.columns[c].values[v] for _, c, v in cells)}"
        for line, cells in groupby(deduction.cells, key=lambda cell: cell.line)
    ]
    caveat = "" if deduction.smallest else " (a smaller set may exist)"
    grounds = remarks(deduction.remarks) if deduction.remarks else "the rules"
    return f"{grounds}{caveat} → {'; '.join(lines)}"
