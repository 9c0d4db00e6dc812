"""Score the reader on puzzles with declared columns: python benchmarks/prose.py FILE…

A file has one puzzle a line: its `setting`, `columns` and `remarks`, and perhaps `solution`, `row`,
`lies`, `question` and `answer`. A remark is a text, or `{text, means}`.

Where remarks have `means`, each reading is compared with it by a SAT solver, and every third puzzle
is scored apart: the reader was developed without sight of those. A puzzle is right if, with every
guess taken, it has the one solution given, and wrong if it gets any other verdict.

Each labelled meaning is also put in plain sentences, and the puzzle is proved from those alone.
"""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import click
import tomlkit

from benchmarks.stories import agree
from workbench.english import read_all, read_question
from workbench.errors import Unreadable
from workbench.files import parse_puzzle
from workbench.files.confirming import stating
from workbench.puzzle import Puzzle, Remark, parse_means, write_means
from workbench.puzzle.question import Question
from workbench.solve import decide

Record = dict[str, Any]
CLUES = ("read", "guessed", "refused", "guessed wrongly", "read wrongly")


def texts_of(record: Record) -> list[str]:
    return [remark if isinstance(remark, str) else remark["text"] for remark in record["remarks"]]


def puzzle_of(record: Record, remarks: list[Any], *keys: str) -> Puzzle:
    tables = {key: record[key] for key in (*keys, "setting", "row", "columns") if record.get(key)}
    # As tables they all keep their order; TOML would put the bare lists first.
    listed = tables["columns"].items()
    tables["columns"] = {name: {"values": c} if isinstance(c, list) else c for name, c in listed}
    return parse_puzzle(tomlkit.dumps({"remarks": remarks} | tables), assume=True)


def clues(record: Record) -> Iterator[tuple[str, str]]:
    """Each remark's verdict, and its text with what it was taken for."""
    grid = puzzle_of(record, [{"text": "x", "means": "True"}]).grid
    remarks, guesses = read_all(grid, texts_of(record), record["setting"])
    for number, (remark, label) in enumerate(zip(remarks, record["remarks"], strict=True), 1):
        if not isinstance(remark, Remark):
            yield "refused", f"{label['text']} => {remark.cause}"
            continue
        how = "guessed" if any(number in guess.remarks for guess in guesses) else "read"
        right = agree(grid, remark.meaning, parse_means(label["means"], grid))
        shown = f"{remark.text} => {write_means(remark.meaning, grid)}"
        yield how if right else f"{how} wrongly", shown


def verdict(record: Record) -> str:
    try:
        puzzle = puzzle_of(record, texts_of(record), "lies")
    except Unreadable:
        return "refused"
    return _solved(record, puzzle)


def _solved(record: Record, puzzle: Puzzle) -> str:
    proof = decide(puzzle)
    lines = [list(line.values()) for line in proof.solution] if proof.status == "unique" else []
    given = [list(map(str, line)) for line in record["solution"]]
    return "right" if sorted(lines) == sorted(given) else "wrong"


def labelled(record: Record) -> Puzzle:
    """The puzzle with the meanings that its remarks are labelled with."""
    remarks = [{key: remark[key] for key in ("text", "means")} for remark in record["remarks"]]
    return puzzle_of(record, remarks, "lies")


def short_of_plain(record: Record) -> list[str]:
    """Why the puzzle is not proved, with no guess, from a `plain` for each labelled meaning."""
    meant = labelled(record)
    written = [stating(each.text, each.meaning, meant.grid, each.quoted) for each in meant.remarks]
    if unsaid := [f"no sentence for {each.means}" for each in written if each.means]:
        return unsaid
    remarks = [{"text": each.text, "plain": list(each.plain or ())} for each in written]
    try:
        puzzle = puzzle_of(record | {"setting": ""}, remarks, "lies")
    except Unreadable as refusal:
        return [str(refusal)]
    wrong = ["it is not as labelled"] * (_solved(record, puzzle) != "right")
    return [*map(str, puzzle.guesses), *wrong]


def answers(record: Record) -> bool:
    """Whether its question is read so as to get the answer given, from the labelled meanings."""
    proof = decide(labelled(record))
    grid = proof.puzzle.grid
    question, _ = read_question(grid, record["question"], texts_of(record), record["setting"])
    found = question.answer(grid, proof.witnesses) if isinstance(question, Question) else None
    return found == str(record["answer"])


def report(name: str, records: list[Record], why: bool) -> None:
    verdicts = Counter(verdict(record) for record in records if "solution" in record)
    counts = [f"{len(records)} puzzles", *(f"{n} {v}" for v, n in verdicts.most_common())]
    click.echo(f"{name}: {', '.join(counts)}")
    if isinstance(records[0]["remarks"][0], str):
        return
    found = [clue for record in records for clue in clues(record)]
    tally = Counter(how for how, _ in found)
    shares = (f"{tally[how]} {how} ({tally[how] / len(found):.1%})" for how in CLUES)
    click.echo(f"  {len(found)} clues: {', '.join(shares)}")
    asked = [record for record in records if record.get("question")]
    click.echo(f"  {sum(map(answers, asked))} of {len(asked)} questions answered")
    short = [short_of_plain(record) for record in records if "solution" in record]
    click.echo(f"  {short.count([])} of {len(short)} proved with `plain` alone, on no guess")
    for reason in chain(*short):  # these come from the labels, and show nothing of the reader's
        click.echo(f"    {reason}")
    for how, shown in found if why else ():
        if how not in CLUES[:2]:
            click.echo(f"  {how}: {shown}")


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--why", is_flag=True, help="Show what was missed, but not in the third set aside.")
def main(files: tuple[Path, ...], why: bool) -> None:
    for path in files:
        records = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line]
        if isinstance(records[0]["remarks"][0], str):
            report(path.stem, records, why)
        else:
            report(path.stem, [record for at, record in enumerate(records) if at % 3 != 2], why)
            report(f"{path.stem}, set aside", records[2::3], why=False)


if __name__ == "__main__":
    main()
