"""`workbench import`: a pasted puzzle as a puzzle file."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from workbench import disk
from workbench.author.diagnosis.blocks import Block, Item
from workbench.author.diagnosis.readings import HOW_TO_CONFIRM, guess_blocks, shape
from workbench.cli.batch import Report, failure, json_option, run_each
from workbench.cli.check_layout import display
from workbench.cli.guesses import qualified
from workbench.cli.terminal import complain
from workbench.errors import Unreadable
from workbench.files.confirming import assumed, laid_out
from workbench.files.pasted import Unlisted, read_draft
from workbench.files.pasted.lines import Passage
from workbench.puzzle import limits
from workbench.puzzle.guess import guess_records
from workbench.text import counted, listed


@click.command("import")
@click.argument("text")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the puzzle file here, not to standard output.",
)
@click.option("--force", is_flag=True, help="Replace the output file if there is one.")
@click.option("--assume", is_flag=True, help="Write every guess into the file as confirmed.")
@json_option
def command(text: str, output: Path | None, force: bool, assume: bool, as_json: bool) -> None:
    """Turn a pasted puzzle into a puzzle file. TEXT is a text file, or - for standard input.

    It is best with a list for each category, such as "pet: cat, dog, fish". Without them, it
    proposes what columns it can and leaves a place marked FILL IN for the rest, with status 4.
    A clue that cannot be read still goes into the file, marked MEND, and the exit status is 2.
    Guesses stay outstanding in the file, with status 4, until `workbench confirm` settles them.
    """
    sys.exit(run_each([text], lambda file: _import(file, output, force, assume), as_json))


def _import(file: str, output: Path | None, force: bool, assume: bool) -> Report:
    path = Path(file)
    if path.suffix.lower() == ".toml":
        raise Unreadable("this is a puzzle file already; `workbench check` reads it as it is")
    if output and output.suffix.lower() == ".txt":
        raise Unreadable(f"{output} would be taken for pasted text; end its name in .toml")
    stem = output.stem if output else "puzzle" if file == "-" else path.stem
    limit = limits.FILE_BYTES
    text = disk.read_input(limit) if file == "-" else disk.read_text(path, limit)
    try:
        draft = read_draft(text, stem)
    except Unlisted as unlisted:
        return _outline(unlisted, output, force)
    reading = draft.reading()
    frame, toml = replace(reading.frame, assumed=assume), reading.text
    if assume and reading.guesses:
        toml = laid_out(assumed(reading))
    record = _written(toml, output, force, draft.left_out, draft.in_setting)
    refused = failure(file, Unreadable(*draft.faults)) if draft.faults else None

    def show() -> None:
        if not output:
            click.echo(toml, nl=False)
        summary = f"Wrote {output}: " * bool(output) + shape(draft.frame.grid, len(draft.clues))
        cure = [HOW_TO_CONFIRM] * frame.unconfirmed
        omitted = _omissions(draft.left_out, draft.in_setting)
        display([summary, *omitted, *guess_blocks(frame), *cure], stderr=not output)
        if refused:
            refused.display()
            complain(f"Mend what is marked MEND in {output or 'the puzzle file'}, then check it.")

    if not refused:
        return qualified(Report(0, record, show), frame)
    record["guesses"] = guess_records(frame.guesses)
    return Report(refused.exit_status, record | dict(refused.record), show)


def _outline(unlisted: Unlisted, output: Path | None, force: bool) -> Report:
    """There is no puzzle yet, so there is nothing that `--assume` could take as confirmed."""
    frame = unlisted.frame
    record = _written(unlisted.toml, output, force, unlisted.left_out, ())
    record["missing"] = [{"name": each.name, "values": each.values} for each in unlisted.lacking]

    def show() -> None:
        if not output:
            click.echo(unlisted.toml, nl=False)
        clues = counted(len(unlisted.clues), "clue")
        names = listed(column.name for column in frame.grid.columns) or "none"
        summary = f"Wrote {output}: " * bool(output) + f"{clues}. Columns found: {names}."
        cure = (
            "The text does not list all its values. Add the other columns where "
            f"{output or 'the puzzle file'} says FILL IN, then run `workbench confirm` on it."
        )
        omitted = _omissions(unlisted.left_out, ())
        display([summary, *omitted, *guess_blocks(frame), cure], stderr=not output)

    return qualified(Report(0, record, show), frame)


def _written(
    toml: str,
    output: Path | None,
    force: bool,
    left_out: Sequence[Passage],
    in_setting: Sequence[Passage],
) -> dict[str, object]:
    """Writes the file, if there is to be one, and gives the record of that."""
    if len(toml.encode()) > limits.FILE_BYTES:
        raise Unreadable("the puzzle file would be over the limit of 1 MB")
    if output:
        disk.write(output, toml, overwrite=force)
    omitted = {
        key: [{"line": passage.line, "text": passage.text} for passage in passages]
        for key, passages in (("left_out", left_out), ("in_setting", in_setting))
    }
    return {"status": "imported", "output": output and str(output), "toml": toml, **omitted}


def _omissions(left_out: Sequence[Passage], in_setting: Sequence[Passage]) -> Iterator[Block]:
    for heading, passages in (
        ("Left out, as questions or instructions:", left_out),
        ("Taken as story, not as clues:", in_setting),
    ):
        if passages:
            yield heading
            yield [Item(f"line {passage.line}", passage.text) for passage in passages]
