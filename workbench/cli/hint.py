"""`workbench hint`: one step onward from a solver's own marks."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from workbench import disk
from workbench.cli import batch
from workbench.cli.guesses import on_guesses
from workbench.cli.terminal import show
from workbench.deduce.walkthrough import Hint, hint
from workbench.files.marks import read_marks
from workbench.puzzle import Guess, Puzzle, limits


@click.command()
@click.argument("puzzle")
@click.argument("marks", nargs=-1, metavar="[MARK]...")
@click.option("--marks", "file", type=Path, metavar="FILE", help="Read further marks, one a line.")
@batch.assume_option
@batch.json_option
def command(
    puzzle: str, marks: tuple[str, ...], file: Path | None, assume: bool, as_json: bool
) -> None:
    """Name your false marks in PUZZLE, or else give the easiest step onward.

    A MARK is a tick or a cross that you have made, as a plain sentence or a `means`:

    \b
        workbench hint ring-of-five "Bagley's bell was cast in 1803"
    """
    job = on_guesses(partial(_report, marks, file, assume), assume)
    sys.exit(batch.run_each([puzzle], job, as_json))


def _report(given: Sequence[str], file: Path | None, assume: bool, puzzle: Puzzle) -> batch.Report:
    lines = disk.read_text(file, limits.FILE_BYTES).splitlines() if file else []
    texts = [*given, *(line for line in lines if line.strip())]
    meanings, guesses = read_marks(puzzle, texts)
    found = hint(puzzle, meanings)

    def display() -> None:
        if guesses:
            show(*_notice(guesses, assume), "")
        show(*_display(puzzle, found, texts))

    return batch.Report(0, {"status": "unique", **found.record()}, display, tuple(guesses))


def _notice(guesses: Sequence[Guess], assume: bool) -> Iterator[str]:
    yield "Your marks were read by guessing:"
    yield from (f"  {guess.text}" for guess in guesses)
    if not assume:
        yield "If that is what you meant, add --assume. If not, reword the mark."


def _display(puzzle: Puzzle, found: Hint, texts: Sequence[str]) -> Iterator[str]:
    yield found.text
    yield from (f"  {number}. {texts[number - 1]}" for number in found.mistakes)
    for number in found.step.remarks if found.step else ():
        yield f"  Remark {number}: {puzzle.remarks[number - 1].text}"
