"""`workbench verify`: a reveal against its commitment, or an adventure's run against its dice."""

import sys
from pathlib import Path

import click

from workbench.cli.batch import Report, json_option, run_each
from workbench.cli.terminal import say
from workbench.errors import Unreadable
from workbench.reveal import Reveal, verify
from workbench.text import counted


@click.command()
@click.argument("file", metavar="REVEAL|RUN")
@click.option("--commitment", metavar="HEX", help="The published SHA-256: all 64 digits.")
@click.option("--adventure", metavar="FILE", help="The adventure of a run, if it is not found.")
@click.option("--dice", metavar="SEED", help="The seed of a run that did not use the tape.")
@json_option
def command(
    file: str, commitment: str | None, adventure: str | None, dice: str | None, as_json: bool
) -> None:
    """Check a reveal against its commitment and prove it again, without showing the answer.

    Given the recorded run of an adventure, replay it and name the first thing that differs.
    """
    if commitment is None:
        sys.exit(run_each([file], lambda _: _replay(Path(file), adventure, dice), as_json))
    if adventure is not None or dice is not None:
        raise click.UsageError("--adventure and --dice are for a run, which has no --commitment.")
    sys.exit(run_each([file], lambda _: _report(verify(file, commitment)), as_json))


def _report(reveal: Reveal) -> Report:
    puzzle = reveal.puzzle
    record = {
        "status": "verified",
        "commitment": reveal.commitment,
        "id": puzzle.id,
        "version": puzzle.version,
    }
    lines = (
        f"Verified: {puzzle.title or puzzle.id} ({puzzle.id} v{puzzle.version})",
        f"  Commitment  {reveal.commitment}",
        f"  Answer      the only one that fits {counted(len(puzzle.remarks), 'sealed remark')}",
        f"  Ladder      {counted(len(reveal.ladder.steps), 'step')}; every deduction follows, "
        "and every cell is settled",
    )
    return Report(0, record, lambda: say("\n".join(lines)))


def _replay(path: Path, adventure: str | None, dice: str | None) -> Report:
    from workbench.games import kind_of

    if kind_of(path) == "reveal":
        raise Unreadable("a reveal needs --commitment, with the 64 digits that were published")
    from workbench.cli.adventure import replay_report

    return replay_report(path, adventure, dice)
