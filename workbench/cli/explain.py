"""`workbench explain`: a walkthrough and a grade."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from workbench import records
from workbench.cli import batch
from workbench.cli.guesses import on_guesses
from workbench.cli.terminal import console, show
from workbench.deduce.walkthrough import Walkthrough, explain
from workbench.puzzle import Puzzle
from workbench.text import counted, printable

if TYPE_CHECKING:
    from rich.console import RenderableType


@click.command()
@batch.puzzles_argument
@batch.assume_option
@batch.json_option
def command(puzzles: tuple[str, ...], assume: bool, as_json: bool) -> None:
    """Show how a person could solve each PUZZLE, step by step, and grade it.

    This gives the answer away. `workbench check` shows the grade without it.
    """
    sys.exit(batch.run_each(puzzles, on_guesses(_report, assume), as_json))


def _report(puzzle: Puzzle) -> batch.Report:
    walkthrough = explain(puzzle)
    return batch.Report(0, records.explained(walkthrough), lambda: show(*_display(walkthrough)))


def _display(walkthrough: Walkthrough) -> Iterator["RenderableType"]:
    from rich.text import Text

    puzzle, steps = walkthrough.puzzle, walkthrough.steps
    yield Text(printable(puzzle.title or puzzle.id), style="bold")
    yield f"Grade {walkthrough.grade}, score {walkthrough.score}, {counted(len(steps), 'step')}."
    yield ""
    out, margin = console(), len(f"{len(steps)}. ")
    for step in steps:
        text = Text.assemble(printable(step.text), " ", (f"[{step.basis}]", "dim"))
        label, rule = f"{step.number}. ", "| " if step.supposing else ""
        for line in text.wrap(out, max(out.width - margin - len(rule), 20)):
            line.rstrip()
            yield Text.assemble((label.rjust(margin), "bold"), rule, line)
            label = ""
