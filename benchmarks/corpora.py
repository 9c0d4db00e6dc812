"""Score the English reader on published puzzles: python benchmarks/corpora.py FOLDER

Each `.jsonl` file in the folder is a set, one puzzle a line. A puzzle gives its `text` as
published, or its `setting`, `columns` and `remarks`; and its `solution`, one list of values a
line, or, with `asked`, the `line` that answers its closing question.

Every guess is taken, as `--assume` takes it. A puzzle is right if it comes out as published, and
refused if any of it is. Every other verdict is wrong, and so is a remark that is taken to be false
of the published solution. `questions` is the median number of guesses in a puzzle that is right.
"""

import json
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import click

from workbench.author.diagnosis.examination import Examiner
from workbench.errors import Unreadable
from workbench.files.pasted import read_draft
from workbench.puzzle import Grid, Remark, Solution, holds, write_means
from workbench.puzzle.grid import from_lines
from workbench.solve import decide
from workbench.text import fold

Record = dict[str, Any]


class Outcome(NamedTuple):
    verdict: str  # "right", "refused" or "wrong"
    reasons: Sequence[str] = ()
    questions: int = 0


def pasted(record: Record) -> str:
    if "text" in record:
        return str(record["text"])
    lists = (f"{name}: {', '.join(map(str, values))}" for name, values in record["columns"].items())
    clues = (f"{number}. {text}" for number, text in enumerate(record["remarks"], 1))
    return "\n".join([record["setting"], "", *lists, "", "Clues:", *clues])


def published(record: Record, grid: Grid) -> Solution | None:
    """The published solution, if its values are the grid's."""
    lines = [[fold(str(value)) for value in line] for line in record.get("solution") or ()]
    listed = list(zip(*lines, strict=True))
    solution = []
    for column in grid.columns:
        values = [fold(value) for value in column.values]
        order = next((other for other in listed if sorted(other) == sorted(values)), None)
        if order is None:
            return None
        listed.remove(order)
        solution.append([order.index(value) + 1 for value in values])
    if not grid.row:  # the first column's list numbers the lines
        solution = [[solution[0].index(line) + 1 for line in column] for column in solution]
    return tuple(map(from_lines, solution))


def score(record: Record) -> Outcome:
    try:
        draft = read_draft(pasted(record))
    except Unreadable as refusal:
        return Outcome("refused", [str(refusal)])
    grid = draft.frame.grid
    answer = published(record, grid)
    false = [
        f"{read.text} => {write_means(read.meaning, grid)}"
        for _, read in draft.clues
        if answer and isinstance(read, Remark) and not holds(read.meaning, grid, answer)
    ]
    if false:
        return Outcome("wrong", false)
    if draft.faults:
        refused = [f"{p.text} => {why}" for p, why in draft.clues if isinstance(why, Unreadable)]
        return Outcome("refused", refused or [str(fault) for fault in draft.faults])
    puzzle = draft.puzzle()
    solved = Outcome("right", (), len(puzzle.guesses))
    if "asked" in record:
        if not puzzle.questions:
            return Outcome("refused", ["the question is not read"])
        right = Examiner(puzzle).answer(puzzle.questions[0]) == str(record["line"])
        return solved if right else Outcome("wrong", ["the asked line does not follow"])
    proof = decide(puzzle)
    if proof.status == "unique" and proof.answer == answer:
        return solved
    return Outcome("wrong", [f"{proof.status}, and not as published"])


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--why", is_flag=True, help="Say what was refused or wrong.")
def main(folder: Path, why: bool) -> None:
    wrong = 0
    click.echo(
        f"{'set':<14}{'puzzles':>8}{'right':>14}{'refused':>9}{'wrong':>7}{'questions':>11}{'seconds':>9}"
    )
    for path in sorted(folder.glob("*.jsonl")):
        records = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line]
        start = time.process_time()
        outcomes = [score(record) for record in records]
        seconds = time.process_time() - start
        tally = Counter(outcome.verdict for outcome in outcomes)
        right = f"{tally['right']} ({tally['right'] / max(len(records), 1):.1%})"
        asked = median([each.questions for each in outcomes if each.verdict == "right"] or [0])
        click.echo(
            f"{path.stem:<14}{len(records):>8}{right:>14}"
            f"{tally['refused']:>9}{tally['wrong']:>7}{asked:>11g}{seconds:>9.1f}"
        )
        for record, outcome in zip(records, outcomes, strict=True) if why else ():
            for reason in outcome.reasons:
                click.echo(f"  {record.get('id', '')} {outcome.verdict}: {reason}")
        wrong += tally["wrong"]
    raise SystemExit(1 if wrong else 0)


if __name__ == "__main__":
    main()
