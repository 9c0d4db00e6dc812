"""`workbench explain`: a walkthrough and a grade."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from workbench import records
from workbench.cli import batch
from workbench.cli.guesses import on_guesses
from workbench.cli.terminal import console, show
from workbench.deduce.walkthrough import Step, Walkthrough, explain
from workbench.deduce.walkthrough.techniques import Technique
from workbench.puzzle import Puzzle
from workbench.text import capitalised, counted, printable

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
    named = [technique.title for technique in Technique if technique.grade != "easy"]
    for step in steps:
        text = Text.assemble(printable(step.text), (_aside(step, named), "dim"))
        label, rule = f"{step.number}. ", "| " if step.supposing else ""
        for line in text.wrap(out, max(out.width - margin - len(rule), 20)):
            line.rstrip()
            yield Text.assemble((label.rjust(margin), "bold"), rule, line)
            label = ""
    if key := [f"{name}: {gloss}" for name, gloss in walkthrough.glossary.items() if name in named]:
        yield ""
        yield from (Text(f"{capitalised(entry)}.", style="dim") for entry in key)


def _aside(step: Step, named: list[str]) -> str:
    """The earlier steps that it uses, and its technique unless that is an easy one."""
    parts = [step.technique] * (step.technique in named)
    if step.uses:
        parts.append(f"step{'s' * (len(step.uses) > 1)} {', '.join(map(str, step.uses))}")
    return f" [{'; '.join(parts)}]" if parts else ""
