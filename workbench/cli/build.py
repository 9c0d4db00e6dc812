"""`workbench build`: prove, derive the ladder, seal, and write the editions."""

import re
import sys
from pathlib import Path

import click

from workbench import api
from workbench.cli.batch import Report, json_option, run_each
from workbench.cli.terminal import quoted, say
from workbench.errors import Unreadable
from workbench.games import kind_of
from workbench.publish import Address
from workbench.text import counted

_PUBLIC = {
    "public/notice.md": "the commitment, to post before anyone plays",
    "public/card.md": "a game card for a chat model to referee",
    "public/.*pdf": "a sheet to print",
    "public/verify.html": "checks a reveal in the browser",
}
_SECRET = {
    "play/index.html": "the page to give players; the answer is encoded",
    "reveal-.*md": "the reveal, to publish after the game",
    "[^/]*pdf": "the answer key and walkthrough",
}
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
@json_option
def command(
    puzzle: str,
    output: Path | None,
    reseal: bool,
    reveal_url: str | None,
    no_reveal_url: bool,
    paper: str | None,
    as_json: bool,
) -> None:
    """Prove PUZZLE, derive its hint ladder, seal both, and write its editions.

    Building again keeps the seal. Nothing printed here gives the answer away.
    """
    if no_reveal_url and reveal_url is not None:
        raise click.UsageError("give --reveal-url or --no-reveal-url, not both")
    address: Address = False if no_reveal_url else reveal_url

    def build(file: str) -> Report:
        if kind_of(file) == "adventure":
            raise Unreadable(
                f"{file} is an adventure, and has no seal; `workbench check` audits it"
            )
        sealed = api.seal(file, output, reseal=reseal, reveal_url=address, paper=paper)
        record = {
            "status": sealed.proof.status,
            "reveal": str(sealed.reveal),
            "commitment": sealed.commitment,
            "files": [str(path) for path in sealed.files],
            "new": sealed.new,
            "second_opinion": sealed.proof.second_opinion,
            "notes": list(sealed.notes),
        }
        return Report(0, record, lambda: say("\n".join(_account(sealed))))

    sys.exit(run_each([puzzle], build, as_json))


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
        *_listing(names, _PUBLIC),
        "These hold the answer:",
        *_listing(names, _SECRET),
        "",
        f"Play it: workbench play {quoted(str(sealed.reveal))}",
    ]


def _listing(names: list[str], purposes: dict[str, str]) -> list[str]:
    width = max(map(len, names))
    return [
        f"  {name:<{width}}  {purpose}"
        for pattern, purpose in purposes.items()
        for name in names
        if re.fullmatch(pattern, name)
    ]
