"""`workbench play`: a game in the terminal, or over pipes as JSON."""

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
from workbench.cli.batch import assume_option, json_option
from workbench.cli.terminal import complain, emit, forgive_bad_bytes, say, working
from workbench.games import kind_of, open_game
from workbench.puzzle import Puzzle, limits
from workbench.puzzle.guess import guess_records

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
@assume_option
@json_option
def command(source: str, load: str | None, dice: str | None, assume: bool, as_json: bool) -> None:
    """Play a puzzle, a reveal or an adventure, one move a line.

    Say `help` for the moves. `quit`, Ctrl-C or the end of input prints a save.
    """
    if sys.stdin is None:
        raise click.UsageError("Standard input is closed, so no move can be read.")
    save = None if load is None else _save_text(load)
    played = playable(source, assume, as_json)
    with working(source):
        game = open_game(played, save, dice)
    try:
        if as_json:
            _play_json(game, played)
        else:
            _play(game)
    except KeyboardInterrupt:
        _pause(game, as_json)
        sys.exit(130)
    _pause(game, as_json)


def playable(source: str, assume: bool, as_json: bool = False) -> Puzzle | str:
    """A puzzle with no guess outstanding; or a reveal or an adventure, which have none."""
    if kind_of(source) != "puzzle":
        return source
    from workbench.cli.guesses import cleared  # a reveal does not wait for the English reader

    return cleared(source, assume, as_json).puzzle(assume)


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


def _play_json(game: Game, played: Puzzle | str) -> None:
    guesses = played.guesses if isinstance(played, Puzzle) else ()
    _emit(game.opening(), **({"guesses": guess_records(guesses)} if guesses else {}))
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
    forgive_bad_bytes()
    with suppress(EOFError):
        while True:
            say("")
            yield input("> ")


def _piped() -> Iterator[str]:
    forgive_bad_bytes("utf-8-sig")
    return (line.rstrip("\r\n") for line in sys.stdin)


def _emit(reply: Reply, **more: object) -> None:
    moves = {} if reply.moves is None else {"moves": reply.moves}
    emit({"text": reply.text, "ledger": reply.ledger, "result": reply.result, **moves, **more})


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
