"""`workbench studio`: the authoring page."""

import threading
import webbrowser
from pathlib import Path
from urllib.parse import quote

import click

from workbench.cli.terminal import complain
from workbench.errors import Unreadable


@click.command()
@click.argument("place", metavar="[PUZZLE|FOLDER]", type=Path, default=".")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Listen here.  [default: 8642, or any that is free]",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and open nothing.")
def command(place: Path, port: int | None, no_browser: bool) -> None:
    """Write puzzles in the browser, and see the verdict as you type.

    It saves as you go, in FOLDER or beside PUZZLE, and only this computer can reach it.
    """
    from workbench.folder import Folder
    from workbench.studio.server import Studio

    if is_file := place.is_file():
        if place.suffix.lower() not in (".toml", ".txt"):
            raise Unreadable(f"{place} is no puzzle; give a .toml file, a .txt file or a folder")
        place = place.resolve()
    elif not place.is_dir():
        raise Unreadable(f"there is no file or folder {place}; `workbench studio` starts here")
    folder = Folder.at(place.parent if is_file else place)
    studio = Studio(folder, port)
    address = studio.address + (f"#{quote(place.name)}" if is_file else "")
    click.echo(address)
    complain(f"The studio is saving in {folder.root}. Ctrl-C stops it.")
    if not no_browser:  # a browser in the terminal would not return
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    studio.run()
