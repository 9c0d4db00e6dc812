"""Results as JSON. The command line, the studio and the assistant all show these."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from workbench.errors import Fault, Unconfirmed, Unreadable, WorkbenchError

if TYPE_CHECKING:  # each command loads only what it needs
    from workbench.api import Sealed
    from workbench.author.diagnosis.examination import Examiner
    from workbench.deduce.walkthrough import Walkthrough
    from workbench.files import Reading
    from workbench.puzzle import Cell, Grid, Ladder, Proof, Puzzle

Record = dict[str, Any]
Line = dict[str, str | None]


def failure(error: WorkbenchError) -> Record:
    faults = error.faults if isinstance(error, Unreadable) else (Fault(str(error)),)
    errors = [{"remark": fault.remark, "message": fault.message} for fault in faults]
    return {"status": error.status, "errors": errors}


def qualified(record: Mapping[str, object], puzzle: "Puzzle") -> Record:
    """The record with the guesses that it rests on. Outstanding ones set its status."""
    from workbench.puzzle.guess import guess_records

    status = Unconfirmed.status if puzzle.unconfirmed else record["status"]
    guesses = guess_records(puzzle.guesses)
    return {**record, "status": status, "verdict": record["status"], "guesses": guesses}


def partly_read(reading: "Reading", assume: bool = False) -> Record:
    """A refused remark leaves no verdict, but the others were read all the same."""
    from workbench.author.diagnosis.readings import readings_record
    from workbench.puzzle.guess import guess_records

    frame = replace(reading.frame, assumed=assume)
    read = readings_record(frame, reading.remarks)
    return failure(Unreadable(*reading.faults)) | read | {"guesses": guess_records(frame.guesses)}


def checked(reading: "Reading") -> Record:
    """All that `check` says of a file."""
    from workbench.author.diagnosis import diagnose

    if reading.faults:
        return partly_read(reading)
    diagnosis = diagnose(reading.puzzle())
    return qualified(diagnosis.record(), diagnosis.puzzle)


def solved(examiner: "Examiner") -> Record:
    """The answer, or as much of one as the remarks settle."""
    proof, puzzle = examiner.proof, examiner.proof.puzzle
    cells: Sequence[Cell] | None = None
    if proof.status == "unique":
        cells = puzzle.grid.cells(proof.answer)
    elif proof.status == "ambiguous":
        cells = examiner.settled()
    solution = None if cells is None else lines(puzzle.grid, cells)
    record: Record = {"status": proof.status, "solution": solution}
    if puzzle.questions:
        record["answers"] = [
            {"question": question.text, "answer": examiner.answer(question)}
            for question in puzzle.questions
        ]
    if examiner.undecided:
        unknown = ("answers" if each == "answers" else "solution" for each in examiner.undecided)
        record["undecided"] = list(dict.fromkeys(unknown))
    return record


def lines(grid: "Grid", cells: Sequence["Cell"]) -> list[Line]:
    """The grid with these cells and the given ones, and None in the rest."""
    table: list[Line] = [dict.fromkeys(column.name for column in grid.columns) for _ in grid.lines]
    for line, column, value in (*grid.given, *cells):
        table[line - 1][grid.columns[column].name] = grid.columns[column].values[value]
    return table


def explained(walkthrough: "Walkthrough") -> Record:
    keys = ("technique", "remarks", "uses", "facts", "text", "supposing")
    return {
        "status": "unique",
        "grade": walkthrough.grade,
        "score": walkthrough.score,
        "steps": [{key: getattr(step, key) for key in keys} for step in walkthrough.steps],
        **({"answers": list(walkthrough.answers)} if walkthrough.answers else {}),
    }


def laddered(proof: "Proof", ladder: "Ladder") -> Record:
    spell = proof.puzzle.grid.spell
    steps = [
        {
            "key": step.key,
            "remarks": step.remarks,
            "cells": list(map(spell, step.cells)),
            "phrase": step.phrase,
            "reading": step.reading,
            "deductions": [
                {
                    "remarks": deduction.remarks,
                    "cells": list(map(spell, deduction.cells)),
                    "smallest": deduction.smallest,
                }
                for deduction in step.deductions
            ],
        }
        for step in ladder.steps
    ]
    return {"status": proof.status, "steps": steps}


def built(sealed: "Sealed", source: "Puzzle") -> Record:
    from workbench.puzzle.guess import guess_records

    return {
        "status": sealed.proof.status,
        "verdict": sealed.proof.status,
        "guesses": guess_records(source.guesses),
        "reveal": str(sealed.reveal),
        "commitment": sealed.commitment,
        "files": [str(path) for path in sealed.files],
        "new": sealed.new,
        "second_opinion": sealed.proof.second_opinion,
        "notes": list(sealed.notes),
    }
