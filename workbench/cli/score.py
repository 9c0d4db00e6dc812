"""`workbench score`."""

import sys
from collections.abc import Iterator
from math import floor
from pathlib import Path
from typing import Any

import click

from workbench.author.diagnosis.blocks import SideBySide, Table
from workbench.author.marking import Marked, mark
from workbench.author.marking.summary import summary
from workbench.cli.batch import Report, json_option, run_each
from workbench.cli.check_layout import display
from workbench.cli.terminal import say

_LISTED = 10


@click.command("score")
@click.argument("puzzles", metavar="SET", type=click.Path(path_type=Path))
@click.argument("attempts", nargs=-1, required=True, metavar="ATTEMPTS...")
@json_option
def command(puzzles: Path, attempts: tuple[str, ...], as_json: bool) -> None:
    """Mark a model's replies against a SET from `new --json`, by puzzle and by cell.

    ATTEMPTS is JSON Lines, with any number of attempts at each puzzle:

    \b
      {"id": "tower-3x2-1", "response": "the model's whole reply"}

    A reply's last complete answer counts, whether it is JSON, a table or a line of text for each
    line of the grid. Reasoning is ignored, and a hedge earns nothing. A puzzle that was not
    attempted counts as wrong.
    """
    sys.exit(run_each(attempts, lambda file: _report(mark(puzzles, Path(file))), as_json))


def _report(puzzles: list[Marked]) -> Report:
    found = summary(puzzles)

    def show() -> None:
        for label, figure in _totals(found):
            say(f"{label:<16}{figure}")
        for heading in ("size", "grade"):
            if len(groups := found[f"by_{heading}"]) > 1:
                say("")
                display([SideBySide((Table("", list(_rows(heading, groups))),))])
        missed = [m for m in found["marks"] if m["attempted"] and not m["solved"]]
        if missed:
            say("")
        for m in missed[:_LISTED]:
            result = f"{m['right']} of {m['cells']} cells" if m["filled"] else "no answer found"
            say(f"  {m['id']}: {result}")
        if len(missed) > _LISTED:
            say(f"  and {len(missed) - _LISTED:,} more; --json lists every mark")

    return Report(0, {"status": "marked", **found}, show)


def _totals(found: dict[str, Any]) -> Iterator[tuple[str, str]]:
    skipped = found["puzzles"] - found["attempted"]
    several = found["attempts"] > found["attempted"]
    solved = _share(found["solved"], found["attempts"] + skipped)
    yield "Attempts solved" if several else "Puzzles solved", solved
    yield "Cells right", _share(found["right"], found["cells"])
    if found["questions"]:
        yield "Questions right", _share(found["answered"], found["questions"])
    for k, chance in found["pass_at"].items() if several else ():
        yield f"pass@{k}", _percent(chance)
    for label, count, note in (
        ("Wrong", found["wrong"], ""),
        ("No answer found", found["no_answer"], "; `workbench score --help` says what is read"),
        ("Cells hedged", found["hedged"], ", which earn nothing"),
        ("Not attempted", skipped, ", counted as wrong"),
    ):
        if count:
            yield label, f"{count:,}{note}"


def _rows(heading: str, groups: dict[str, Any]) -> Iterator[list[str]]:
    *_, k = next(iter(groups.values()))["pass_at"]
    yield [heading, "puzzles", "solved", *[f"pass@{k}"] * (k != "1"), "cells", "no answer"]
    for name, group in groups.items():
        best = [group["pass_at"][k]] * (k != "1")
        shares = map(_percent, (group["puzzle_accuracy"], *best, group["cell_accuracy"]))
        yield [name, f"{group['puzzles']:,}", *shares, f"{group['no_answer']:,}"]


def _share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,} ({_percent(part / whole)})"


def _percent(share: float) -> str:
    """Rounded down, so that only full marks show as 100%."""
    return f"{floor(round(1000 * share, 8)) / 10}%"
