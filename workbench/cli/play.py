"""`workbench play`: a game in the terminal, or over pipes as JSON."""

import io
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from workbench import disk
from workbench.cartridge import Game, Reply
from workbench.cli.batch import json_option
from workbench.cli.terminal import complain, emit, say, working
from workbench.games import open_game
from workbench.puzzle import limits

_WIDEST = 100
# Lines that are copied or that line up: ledgers, results, a save's fields, commands and boards.
_UNBROKEN = re.compile(r"\[L\]|RESULT:|[a-z]+:\S|workbench |.* \| ")
_LABEL = re.compile(r" *(\d+[.)] +|\S.{0,10}?  +)?")

dice_option = click.option(
    "--dice", metavar="SEED", help="Roll an adventure's dice from this seed, and not its tape."
)


@click.command()
@click.argument("source", metavar="PUZZLE|REVEAL")
@click.option("--load", metavar="SAVE", help="Go on from a save: a file, or the pasted text.")
@dice_option
@json_option
def command(source: str, load: str | None, dice: str | None, as_json: bool) -> None:
    """Play a puzzle, a reveal or an adventure, one move a line.

    Say `help` for the moves. `quit`, Ctrl-C or the end of input prints a save.
    """
    if sys.stdin is None:
        raise click.UsageError("Standard input is closed, so no move can be read.")
    with working(source):
        game = open_game(source, None if load is None else _save_text(load), dice)
    try:
        (_play_json if as_json else _play)(game)
    except KeyboardInterrupt:
        _pause(game, as_json)
        sys.exit(130)
    _pause(game, as_json)


def _save_text(load: str) -> str:
    if re.search(r"AIGC\s+SAVE", load):
        return load
    return disk.read_text(Path(load), limits.FILE_BYTES)


def _play(game: Game) -> None:
    typing = sys.stdin.isatty()
    _show(game.opening())
    if typing and game.over:
        return
    for line in _typed() if typing else _piped():
        if line.strip().lower() in ("quit", "q", "exit"):
            return
        with working("Thinking"):
            reply = game.move(line)
        say("")
        _show(reply)
        if typing and game.over:
            return


def _play_json(game: Game) -> None:
    _emit(game.opening())
    for line in _piped():
        _emit(game.move(line))


def _pause(game: Game, as_json: bool) -> None:
    if game.over:
        return
    if as_json:  # standard output has one object for each input line, and no more
        complain(game.pause().text)
    else:
        say("")
        _show(game.pause())


def _typed() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401  (it gives `input` line editing and history)
    _forgive_bad_bytes(sys.stdin.encoding)
    with suppress(EOFError):
        while True:
            say("")
            yield input("> ")


def _piped() -> Iterator[str]:
    _forgive_bad_bytes("utf-8-sig")
    return (line.rstrip("\r\n") for line in sys.stdin)


def _forgive_bad_bytes(encoding: str) -> None:
    """They make a move that is not understood, which costs nothing."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=encoding, errors="replace")


def _emit(reply: Reply) -> None:
    moves = {} if reply.moves is None else {"moves": reply.moves}
    emit({"text": reply.text, "ledger": reply.ledger, "result": reply.result, **moves})


def _show(reply: Reply) -> None:
    columns = shutil.get_terminal_size().columns
    say(wrapped(reply.text, columns) if sys.stdout.isatty() else reply.text)


def wrapped(text: str, columns: int) -> str:
    """The text with its prose wrapped to a window, and a listed item hanging from its label."""

    def wrap(line: str) -> str:
        if _UNBROKEN.match(line):
            return line
        label = _LABEL.match(line)
        return textwrap.fill(
            line,
            max(20, min(columns - 1, _WIDEST)),
            subsequent_indent=" " * (label.end() if label else 0),
            break_long_words=False,
            break_on_hyphens=False,
        )

    return "\n".join(map(wrap, text.split("\n")))
