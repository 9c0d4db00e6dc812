"""`workbench build`: prove, derive the ladder, seal, and write the editions."""

import sys
from pathlib import Path

import click

from workbench import api, disk, files, records
from workbench.cli.batch import Report, failure, json_option, report_on, run_each
from workbench.cli.guesses import asked, can_ask, halted
from workbench.cli.terminal import quoted, say, working
from workbench.errors import Unreadable, WorkbenchError
from workbench.games import kind_of
from workbench.publish import Address
from workbench.publish.purposes import purposes
from workbench.puzzle import Puzzle
from workbench.text import counted

_OPINIONS = {
    "agrees": "python-constraint agrees.",
    "out of budget": "The second opinion ran out of budget; the proof stands.",
}


@click.command("build")
@click.argument("puzzle")
@click.option(
    "-o", "--output", type=Path, metavar="DIR", help="Where to write. Default: sealed/<id>."
)
@click.option("--reseal", is_flag=True, help="The seal in DIR was never published: replace it.")
@click.option(
    "--reveal-url",
    metavar="URL",
    help="Where a chat model can fetch the reveal; a final / gets its name added. "
    "Default: as last built.",
)
@click.option("--no-reveal-url", is_flag=True, help="Take the last build's address off the card.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    help="The size of the PDFs. Default: as last built, or a4.",
)
@click.option("--catalogue", type=Path, metavar="FILE", help="Your own fixed words for the PDFs.")
@json_option
def command(
    puzzle: str,
    output: Path | None,
    reseal: bool,
    reveal_url: str | None,
    no_reveal_url: bool,
    paper: str | None,
    catalogue: Path | None,
    as_json: bool,
) -> None:
    """Prove PUZZLE, derive its hint ladder, seal both, and write its editions.

    Building again keeps the seal. Nothing printed here gives the answer away.
    No guess is sealed: in a terminal it asks about each, and elsewhere it stops with status 4.
    """
    if no_reveal_url and reveal_url is not None:
        raise click.UsageError("give --reveal-url or --no-reveal-url, not both")
    address: Address = False if no_reveal_url else reveal_url

    def read(file: str) -> Puzzle:
        if kind_of(file) == "adventure":
            raise Unreadable(
                f"{file} is an adventure, and has no seal; `workbench check` audits it"
            )
        with working(file):
            reading = files.read(disk.locate(file))
        if can_ask(as_json) and api.waits(reading.puzzle(), output, reseal):
            reading = asked(file, reading)
        return reading.puzzle()

    def build(source: Puzzle) -> Report:
        if api.waits(source, output, reseal):
            return halted(source)
        sealed = api.seal(
            source, output, reseal=reseal, reveal_url=address, paper=paper, catalogue=catalogue
        )
        return Report(0, records.built(sealed, source), lambda: say("\n".join(_account(sealed))))

    try:
        source = read(puzzle)
    except WorkbenchError as error:
        report_on(puzzle, report := failure(puzzle, error), as_json)
        sys.exit(report.exit_status)
    sys.exit(run_each([puzzle], lambda _: build(source), as_json))


def _account(sealed: api.Sealed) -> list[str]:
    puzzle, steps, folder = sealed.proof.puzzle, sealed.ladder.steps, sealed.reveal.parent
    deductions = [deduction for step in steps for deduction in step.deductions]
    unsure = sum(not deduction.smallest for deduction in deductions)
    names = [path.relative_to(folder).as_posix() for path in sealed.files]
    return [
        f"{puzzle.title}, version {puzzle.version}",
        "",
        f"Proof   One solution and no second, by CP-SAT. {_OPINIONS[sealed.proof.second_opinion]}",
        f"Ladder  {counted(len(steps), 'step')} from {counted(len(deductions), 'deduction')}"
        + (f"; the budget ran out before {unsure} could be shown smallest." if unsure else "."),
        f"Seal    {'Newly cut' if sealed.new else 'Kept, byte for byte'}. Its SHA-256 commitment:",
        f"        {sealed.commitment}",
        *(f"        {note}" for note in sealed.notes),
        "",
        f"In {folder}, these are safe to publish:",
        *_listing(names, holds_answer=False),
        "These hold the answer:",
        *_listing(names, holds_answer=True),
        "",
        f"Play it: workbench play {quoted(str(sealed.reveal))}",
    ]


def _listing(names: list[str], holds_answer: bool) -> list[str]:
    width = max(map(len, names))
    editions = (each for each in purposes(names) if each.holds_answer == holds_answer)
    return [f"  {each.name:<{width}}  {each.purpose}" for each in editions]
