"""`workbench book`: prove many puzzles, and set them as a book or as worksheets."""

import sys
from pathlib import Path
from typing import Any

import click

from workbench import api
from workbench.cli.batch import json_option, puzzles_argument
from workbench.cli.guesses import asked, can_ask
from workbench.cli.terminal import complain, emit, progress_bar, say
from workbench.collection import members
from workbench.disk import locate
from workbench.errors import Unconfirmed, Unreadable, WorkbenchError
from workbench.files import read
from workbench.publish.book.order import Waiting
from workbench.publish.paper import TRIMS
from workbench.puzzle.guess import guess_records
from workbench.text import counted


@click.command("book")
@puzzles_argument
@click.option("-o", "--output", type=Path, required=True, metavar="FILE.pdf", help="Write here.")
@click.option(
    "--paper",
    type=click.Choice(list(TRIMS), case_sensitive=False),
    help="The trim. Default: 6x9; letter for large print; a4 for worksheets.",
)
@click.option("--title", default="", help='Default: "Logic Puzzles", in their language.')
@click.option("--author", default="", help="The name on the title page.")
@click.option("--by-grade", is_flag=True, help="Put the easiest first. Default: as given.")
@click.option("--tables-only", is_flag=True, help="Give the answers without their solutions.")
@click.option("--large-print", is_flag=True, help="No type under 16 pt.")
@click.option(
    "--worksheets", is_flag=True, help="Sheets with a line for a name, and FILE-key.pdf apart."
)
@click.option("--catalogue", type=Path, metavar="FILE", help="Your own fixed words.")
@json_option
def command(puzzles: tuple[str, ...], output: Path, as_json: bool, **options: Any) -> None:
    """Prove each PUZZLE, and write one PDF for a printer, with the answers at the back.

    \b
      workbench book puzzles/ -o book.pdf --title "Sixty Evenings" --author "Ida Mears"
      workbench book set.jsonl -o class.pdf --worksheets

    A PUZZLE may be a folder, or a set from `new --json`. If any is at fault, nothing is written.
    No guess is printed: in a terminal it asks about each, and elsewhere it stops with status 4.
    """

    def make() -> api.Book:
        with progress_bar(sys.stderr.isatty()) as show:
            return api.book(puzzles, output, progress=show, **options)

    try:
        try:
            book = make()
        except Unconfirmed:
            if not (can_ask(as_json) and _confirmed(puzzles)):
                raise
            book = make()
    except WorkbenchError as error:
        if as_json:
            emit(_refusal(error))
        else:
            complain(f"{error}\nNothing was written.")
        sys.exit(error.exit_status)
    if as_json:
        emit(_record(book))
    else:
        say("\n".join([_account(book), *book.notes]))


def _confirmed(sources: tuple[str, ...]) -> bool:
    """Ask about the guesses of each file, and say whether there were any."""
    files = [member.place for member in members(sources) if member.is_file]
    waiting = [(file, it) for file in files if (it := read(locate(file))).puzzle().unconfirmed]
    for file, reading in waiting:
        complain(f"── {file}")
        asked(file, reading)
    return bool(waiting)


def _refusal(error: WorkbenchError) -> dict[str, object]:
    if not isinstance(error, Waiting):
        messages = error.faults if isinstance(error, Unreadable) else str(error).split("\n")
        errors = [{"remark": None, "message": str(message)} for message in messages]
        return {"status": error.status, "verdict": error.status, "guesses": [], "errors": errors}
    guesses = [
        {"file": place, **guess}
        for place, puzzle in error.puzzles
        for guess in guess_records(puzzle.guesses)
    ]
    otherwise = (
        _refusal(error.otherwise) if error.otherwise else {"verdict": "unique", "errors": []}
    )
    return {**otherwise, "status": error.status, "guesses": guesses}


def _record(book: api.Book) -> dict[str, object]:
    return {
        "status": "unique",
        "verdict": "unique",
        "guesses": [],
        "output": str(book.output),
        "puzzles": book.puzzles,
        "pages": book.pages,
        "answers_from": book.answers_from,
        "key": book.key and str(book.key),
        "notes": list(book.notes),
    }


def _account(book: api.Book) -> str:
    size = f"{counted(book.puzzles, 'puzzle')} on {counted(book.pages, 'page')}"
    answers = f"are in {book.key}" if book.key else f"begin on page {book.answers_from}"
    return f"Wrote {book.output}: {size}. The answers {answers}."
