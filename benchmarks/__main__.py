"""Run the benchmarks and print their tables as Markdown.

CORPORA is the folder of published puzzles. Without it, the parts that need it are left out.
"""

import compileall
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks import growth, keystrokes, races
from benchmarks.measure import markdown

RACES = ("make", "ladder", "explain", "solve", "start", "cores")
PARTS = (*RACES, "imports", "growth", "limits", "bulk", "interrupt", "studio", "corpora", "grades")
NEED_CORPORA = {"solve", "corpora", "grades"}
ROOT = Path(__file__).parents[1]
PLOT = ROOT / "docs/images/growth.png"


@click.command(help=__doc__)
@click.argument(
    "corpora", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option(
    "--only", multiple=True, type=click.Choice(PARTS), help="Run this part; may be repeated."
)
def main(corpora: Path | None, only: tuple[str, ...]) -> None:
    if not corpora and (needy := sorted(NEED_CORPORA.intersection(only))):
        raise click.UsageError(f"{needy[0]} needs the folder CORPORA")
    parts = [part for part in only or PARTS if corpora or part not in NEED_CORPORA]
    # pip compiled the peers, but it leaves an editable install as source.
    compileall.compile_dir(ROOT / "workbench", quiet=1)
    with TemporaryDirectory() as scratch:
        _races(parts, Path(scratch), corpora or Path())
        _scaling(parts, Path(scratch))
    for script in ("corpora", "grades"):
        if script in parts:
            click.echo(f"## benchmarks/{script}.py\n\n```")
            subprocess.run(
                [sys.executable, "-m", f"benchmarks.{script}", str(corpora)], check=False
            )
            click.echo("```\n")


def _races(parts: Sequence[str], scratch: Path, corpora: Path) -> None:
    runs: dict[str, Callable[[], Iterable[races.Race]]] = {
        "make": races.generating,
        "ladder": lambda: races.laddering(scratch),
        "explain": lambda: races.explaining(scratch),
        "solve": lambda: races.solving(corpora),
        "start": lambda: races.starting(scratch),
        "cores": races.sharing,
    }
    if rows := [race.row() for part in parts if part in runs for race in runs[part]()]:
        _table("Beside the peers", races.HEADS, rows)
    if "imports" in parts:
        _table("Start-up", ("Starting Python and importing", "Time"), races.imports())


def _scaling(parts: Sequence[str], scratch: Path) -> None:
    if "growth" in parts:
        costs = growth.by_size(scratch)
        _table("Growth", ("Size", *(f"`{command}`" for command in costs)), growth.rows(costs))
        growth.plot(costs, PLOT)
    if "limits" in parts:
        _table("At the limits", ("Command", "Time", "Memory"), growth.at_the_limits(scratch))
    if "bulk" in parts:
        _table("In bulk", ("Puzzles", "Time", "Memory"), growth.in_bulk())
    if "interrupt" in parts:
        _table("Ctrl-C", ("Command", "Stops in", "Cleanly"), growth.interrupted(scratch))
    if "studio" in parts:
        _table("A keystroke in the studio", keystrokes.HEADS, keystrokes.rows(scratch))


def _table(title: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    click.echo(f"## {title}\n\n{markdown(heads, rows)}\n")


if __name__ == "__main__":
    main()
