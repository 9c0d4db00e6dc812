"""`workbench serve`: one game as an MCP server, with no way to load or restart it."""

import os
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import click

from workbench import disk
from workbench.cartridge import Game
from workbench.cli.batch import assume_option
from workbench.cli.play import dice_option, playable
from workbench.cli.stdio import serve
from workbench.games import open_game

if TYPE_CHECKING:
    from mcp.server import MCPServer

_INSTRUCTIONS = """\
This server referees one game, and it alone holds the rules, the answer and any dice. Call `look` \
first. To play, send each move to `move`. To narrate for a person, send their moves as they word \
them, tell them what comes back, and show the [L] ledger line, any SAVE block and the RESULT line \
unchanged. Invent no outcome. A move cannot be taken back, and the game cannot be restarted."""


@click.command()
@click.argument("source", metavar="PUZZLE|REVEAL")
@dice_option
@click.option(
    "--saves",
    type=click.Path(file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="Where saves go if they hold the seed of --dice.  [default: the current folder]",
)
@assume_option
def command(source: str, dice: str | None, saves: Path, assume: bool) -> None:
    """Referee a puzzle, a reveal or an adventure over MCP, on standard input and output."""
    server = server_for(open_game(playable(source, assume), dice=dice, stow=partial(_stow, saves)))
    serve(server)


def _stow(folder: Path, save: str) -> str:
    """Keep a save for the host, because the seed in it would foretell the dice."""
    name = f"save-{os.urandom(6).hex()}.txt"
    disk.write(folder / name, save + "\n", overwrite=False)
    return f"The save holds the dice, so it has gone to the host as the file {name}."


def server_for(game: Game) -> "MCPServer":
    from mcp.server import MCPServer
    from mcp.types import ToolAnnotations

    server = MCPServer(
        "workbench",
        version=version("puzzle-workbench"),
        instructions=_INSTRUCTIONS,
        log_level="WARNING",
    )
    untouched = game.look()

    # Neither tool awaits, so each runs whole on the event loop and moves cannot interleave.
    @server.tool(
        annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False),
        structured_output=False,
    )
    async def look() -> str:
        """Show where the game stands; until a move counts, its opening. It changes nothing."""
        now = game.look()
        return (game.opening() if now == untouched else now).text

    @server.tool(
        annotations=ToolAnnotations(
            read_only_hint=False,
            destructive_hint=True,
            idempotent_hint=False,
            open_world_hint=False,
        ),
        structured_output=False,
    )
    async def move(text: str) -> str:
        """Play one line as a player would type it. `help` lists the moves.

        A move cannot be taken back, and may end the game. A line that is not understood costs
        nothing.
        """
        return game.move(text).text

    return server
