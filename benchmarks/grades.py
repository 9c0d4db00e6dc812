"""Compare the score with a publisher's labels: python -m benchmarks.grades FOLDER

Each `.jsonl` file in FOLDER has one puzzle a line. Those with a `text` and a `difficulty` (higher
is harder) are used. Where same-sized puzzles are labelled differently, the score should put
the harder one higher; a tie is a miss.
"""

import json
import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import permutations
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import click

from workbench.deduce.walkthrough import GRADES, Rating, rate
from workbench.errors import Unreadable
from workbench.files import parse_pasted
from workbench.solve import decide

RESAMPLES = 1_000


class Rated(NamedTuple):
    size: tuple[int, int]
    label: int
    rating: Rating
    remarks: int
    seconds: float


def rated(text: str, label: int) -> Rated | None:
    """None for a puzzle that is refused, or that does not come out unique."""
    try:
        puzzle = parse_pasted(text)
    except Unreadable:
        return None
    if decide(puzzle).status != "unique":
        return None
    grid, start = puzzle.grid, time.process_time()
    rating = rate(grid, puzzle.meanings)
    seconds = time.process_time() - start
    return Rated((grid.size, len(grid.columns)), label, rating, len(puzzle.remarks), seconds)


def pairs(puzzles: Sequence[Rated]) -> list[tuple[Rated, Rated]]:
    """Each two of one size with different labels, the easier first."""
    return [(a, b) for a, b in permutations(puzzles, 2) if a.size == b.size and a.label < b.label]


def score(puzzle: Rated) -> float:
    return puzzle.rating.score


def agreement(compared: Sequence[tuple[Rated, Rated]], measure: Callable[[Rated], float]) -> float:
    return sum(measure(easier) < measure(harder) for easier, harder in compared) / len(compared)


def interval(puzzles: Sequence[Rated]) -> tuple[float, float]:
    """Where nine in ten other samples of as many puzzles would fall, by the bootstrap."""
    rng = Random(0)
    samples = (pairs(rng.choices(puzzles, k=len(puzzles))) for _ in range(RESAMPLES))
    cuts = quantiles((agreement(sample, score) for sample in samples if sample), n=20)
    return cuts[0], cuts[-1]


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    files = sorted(folder.glob("*.jsonl"))
    lines = (line for file in files for line in file.read_bytes().splitlines() if line.strip())
    labelled = [record for record in map(json.loads, lines) if "difficulty" in record]
    puzzles = [found for r in labelled if (found := rated(r["text"], r["difficulty"]))]
    if not (compared := pairs(puzzles)):
        raise click.UsageError(f"{folder} has no two puzzles of one size with different labels")
    low, high = interval(puzzles)
    milliseconds = 1000 * median(puzzle.seconds for puzzle in puzzles)
    click.echo(f"{len(puzzles)} of {len(labelled)} puzzles rated, median {milliseconds:.1f} ms")
    click.echo(f"{len(compared)} pairs; in the publisher's order by")
    click.echo(
        f"  score    {agreement(compared, score):.1%} (90% interval {low:.0%} to {high:.0%})"
    )
    click.echo(f"  grade    {agreement(compared, lambda p: GRADES.index(p.rating.grade)):.1%}")
    click.echo(f"  remarks  {agreement(compared, lambda p: p.remarks):.1%}")
    for labels in sorted({(a.label, b.label) for a, b in compared}):
        some = [(a, b) for a, b in compared if (a.label, b.label) == labels]
        click.echo(f"label {labels[0]} against {labels[1]}: {agreement(some, score):.1%} by score")
    for label in sorted({puzzle.label for puzzle in puzzles}):
        grades = Counter(puzzle.rating.grade for puzzle in puzzles if puzzle.label == label)
        click.echo(f"label {label}: " + ", ".join(f"{grades[g]} {g}" for g in GRADES))


if __name__ == "__main__":
    main()
