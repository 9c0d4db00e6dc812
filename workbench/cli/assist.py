"""`workbench assist`: the workbench as an MCP server, for an author's assistant."""

from pathlib import Path

import click

from workbench.cli.stdio import serve


@click.command()
@click.argument("folder", type=Path, default=".")
def command(folder: Path) -> None:
    """Give a chat model the tools to check, solve, make and build puzzles, over MCP.

    It speaks on standard input and output, and touches no file outside FOLDER.
    """
    from workbench.assistant import server_for
    from workbench.folder import Folder

    serve(server_for(Folder.at(folder)))
