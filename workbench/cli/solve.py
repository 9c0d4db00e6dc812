"""`workbench solve`: the answer, or as much of one as the remarks settle."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial

import click

from workbench import records
from workbench.author.diagnosis.blocks import Block, SideBySide, Table
from workbench.author.diagnosis.examination import Examiner
from workbench.cli.batch import (
    EXIT_STATUS,
    Report,
    assume_option,
    json_option,
    puzzles_argument,
    run_each,
)
from workbench.cli.check_layout import display
from workbench.cli.guesses import on_guesses
from workbench.english.write.working import Working
from workbench.puzzle import Grid, Proof, Puzzle
from workbench.puzzle.guess import resting_on
from workbench.records import Line


@click.command("solve")
@puzzles_argument
@assume_option
@json_option
def command(puzzles: Sequence[str], assume: bool, as_json: bool) -> None:
    """Show the answer. This spoils the puzzle.

    For an ambiguous puzzle it shows the cells that every solution shares.
    """
    sys.exit(run_each(puzzles, on_guesses(_solve, assume), as_json))


def _solve(puzzle: Puzzle) -> Report:
    examiner = Examiner(puzzle)
    proof, record = examiner.proof, records.solved(examiner)
    answers = [each["answer"] for each in record.get("answers", ())]
    show = partial(_display, proof, record["solution"], answers)
    return Report(EXIT_STATUS[proof.status], record, show)


def _display(proof: Proof, lines: list[Line] | None, answers: list[str | None]) -> None:
    blocks: list[Block] = [_verdict(proof, lines)]
    if lines:
        blocks.append(SideBySide((Table("", list(_rows(proof.puzzle.grid, lines))),)))
        working = Working(proof.puzzle.grid)
        blocks += [
            working.answered(question, answer)
            if answer or proof.status == "unique"
            else f"{question.text} That is not settled."
            for question, answer in zip(proof.puzzle.questions, answers, strict=True)
        ]
    display(blocks)


def _rows(grid: Grid, lines: list[Line]) -> Iterator[list[str]]:
    yield [grid.noun] * bool(grid.row) + list(lines[0])
    for number, line in enumerate(lines, 1):
        yield [str(number)] * bool(grid.row) + [value or "?" for value in line.values()]


def _verdict(proof: Proof, lines: list[Line] | None) -> str:
    mend = "`workbench check` says how to mend it."
    match proof.status:
        case "unique" if proof.puzzle.answer in (None, proof.answer):
            return f"There is exactly one solution{resting_on(proof.puzzle.guesses)}."
        case "unique":
            return f"There is exactly one solution, but it is not the file's answer. {mend}"
        case "ambiguous" if lines:
            return f"The puzzle is ambiguous: ? marks each cell that varies. {mend}"
        case "ambiguous":
            return "The puzzle is ambiguous. The work budget ran out on which cells are settled."
        case "contradictory":
            return f"The puzzle is contradictory: it has no solution. {mend}"
    return "Undecided: the work budget ran out, which proves nothing either way."
