"""What the page shows of a draft: the record of `check`, and as much more as the page can draw."""

from collections.abc import Collection
from dataclasses import replace

from workbench import records
from workbench.author.diagnosis import diagnose
from workbench.author.diagnosis.examination import Examiner
from workbench.author.diagnosis.readings import readings_record
from workbench.errors import Fault, Unreadable
from workbench.files import Reading, editing, read_puzzle
from workbench.files.remarks import Refused
from workbench.puzzle import Puzzle, Remark
from workbench.puzzle.formula import TRUE
from workbench.puzzle.guess import by_column
from workbench.records import Record


def judged(text: str, stem: str, off: Collection[int], thorough: bool) -> Record:
    """Remarks that are refused or `off` are left out, and then the status is only "partial"."""
    reading, answer_faults = _read(text, stem)
    numbered = list(enumerate(reading.remarks, 1))
    left_out = [n for n, remark in numbered if n in off or isinstance(remark, Refused)]
    remarks = [
        remark if isinstance(remark, Remark) and n not in left_out else Remark(remark.text, TRUE)
        for n, remark in numbered
    ]
    puzzle = replace(reading.frame, remarks=tuple(remarks))
    found = diagnose(puzzle, thorough and not left_out)
    record = records.qualified(found.record(), puzzle)
    record |= readings_record(puzzle, reading.remarks)
    for entry, remark in zip(record["remarks"], reading.remarks, strict=True):
        if isinstance(remark, Refused):
            entry["cause"] = remark.cause
    for entry, guess in zip(record["guesses"], by_column(puzzle.guesses), strict=True):
        entry |= {"opposite": bool(guess.opposite), "listed": guess.is_listed}
    faults = [fault for fault in reading.faults if fault.remark is None]
    return record | {
        "status": "partial" if left_out or faults or answer_faults else record["status"],
        "left_out": left_out,
        "errors": [fault._asdict() for fault in faults],
        "answer_errors": [fault._asdict() for fault in answer_faults],
        **_board(puzzle),
    }


def _read(text: str, stem: str) -> tuple[Reading, tuple[Fault, ...]]:
    """An answer that is half filled in does not hold up the verdict."""
    try:
        return read_puzzle(text, stem), ()
    except Unreadable as error:
        if (without := editing.assigned(text, {("top", "answer"): None})) == text:
            raise
        faults = tuple(fault for fault in error.faults if fault.remark is None)
        return read_puzzle(without, stem), faults


def _board(puzzle: Puzzle) -> Record:
    """For each line and sought column, the values that some solution puts there."""
    examiner = Examiner(puzzle)
    grid, possible = examiner.proof.puzzle.grid, examiner.possible()
    board = [
        [
            [v for at, v in enumerate(grid.columns[c].values) if (line, c, at) in (possible or ())]
            for c in grid.sought
        ]
        for line in grid.lines
    ]
    return {
        "heading": grid.noun if grid.row else grid.columns[0].name,
        "lines": [str(line) if grid.row else grid.line_name(line) for line in grid.lines],
        "columns": [
            {"name": grid.columns[c].name, "values": grid.columns[c].values} for c in grid.sought
        ],
        "board": board,
        "answers": [{"question": q.text, "answer": examiner.answer(q)} for q in puzzle.questions],
    }
