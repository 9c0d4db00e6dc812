"""Count the words of walkthroughs: python -m benchmarks.words [--size 5x3] [--grade medium]

For each shipped theme it gives the median over generated puzzles: of the steps' own text, and of
all that `workbench explain` prints, with its numbers, its references and its key.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from click.testing import CliRunner

from workbench import explain, generate, write_puzzle
from workbench.author.themes import shipped
from workbench.cli.explain import command
from workbench.errors import Unreadable
from workbench.puzzle import Puzzle

SEED = 1


def words(puzzle: Puzzle) -> tuple[int, int, int]:
    """Its steps, the words in them, and the words printed."""
    steps = explain(puzzle).steps
    with TemporaryDirectory() as folder:
        file = Path(folder, "puzzle.toml")
        file.write_text(write_puzzle(puzzle), "utf-8")
        printed = CliRunner().invoke(command, [str(file)]).stdout
    return len(steps), sum(len(step.text.split()) for step in steps), len(printed.split())


def row(name: str, counts: list[tuple[int, int, int]]) -> str:
    steps, text, printed = map(median, zip(*counts, strict=True))
    return f"{name:<12}{steps:4.0f} steps {text:5.0f} words {printed:5.0f} as printed"


@click.command(help=__doc__)
@click.option("--size", default="5x3")
@click.option("--grade", default="medium")
@click.option("--count", default=30, help="Puzzles of each theme.")
def main(size: str, grade: str, count: int) -> None:
    every = []
    for theme in shipped():
        try:
            made = [generate(size, SEED, grade=grade, theme=theme, index=n) for n in range(count)]
        except Unreadable:  # the theme has no puzzle of this size
            continue
        every += (counts := list(map(words, made)))
        click.echo(row(theme, counts))
    click.echo(row("all", every))


if __name__ == "__main__":
    main()
