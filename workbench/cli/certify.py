"""`workbench certify`."""

import sys
from pathlib import Path

import click

from workbench import api
from workbench.cli.batch import Report, assume_option, failure, json_option, report_on
from workbench.cli.guesses import cleared, qualified
from workbench.cli.terminal import say, working
from workbench.errors import WorkbenchError
from workbench.games import kind_of


@click.command("certify")
@click.argument("file", metavar="PUZZLE|REVEAL")
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    required=True,
    type=click.Path(path_type=Path),
    help="The folder to write in.",
)
@assume_option
@json_option
def command(file: str, output: Path, assume: bool, as_json: bool) -> None:
    """Write a proof that there is no second solution, for any DRAT checker to confirm.

    The files give the answer away.
    """
    puzzle = None
    try:
        if kind_of(file) != "reveal":
            puzzle = cleared(file, assume, as_json).puzzle(assume)
        with working(file):
            report = _written(api.certify(puzzle or file, output))
    except WorkbenchError as error:
        report = failure(file, error)
    report_on(file, qualified(report, puzzle) if puzzle else report, as_json)
    sys.exit(report.exit_status)


def _written(files: tuple[Path, ...]) -> Report:
    holds = (
        "the puzzle, and a last clause that forbids its answer",
        "the proof that those clauses have no solution",
        "what each variable means",
    )

    def display() -> None:
        say("There is exactly one solution. These files give it away, so keep them from players:")
        width = max(len(str(file)) for file in files)
        for file, words in zip(files, holds, strict=True):
            say(f"  {file!s:<{width}}  {words}")
        say("Any DRAT checker, such as drat-trim, can confirm the proof from the first two.")
        say("It cannot show that the clauses say what the English does.")

    record = {"status": "unique", "verdict": "unique", "guesses": [], "files": [*map(str, files)]}
    return Report(0, record, display)
