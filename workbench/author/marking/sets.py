"""Marking a file of attempts against a set. Neither file is held in memory, only the keys."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from workbench.author.bulk.set_file import LONGEST_LINE
from workbench.author.marking.key import Key, Mark
from workbench.errors import Unreadable
from workbench.text import fold

_EXAMPLE = '{"id": "…", "response": "…"}'
_REPLY_KEYS = ("response", "solution", "answer")
_MOST_FAULTS = 20


@dataclass
class Marked:
    """A puzzle of the set, and the mark of each attempt at it."""

    id: str
    size: str
    grade: str | None
    blank: Mark  # what no reply gets
    marks: list[Mark] = field(default_factory=list)


def mark(puzzles: Path, attempts: Path) -> list[Marked]:
    """Every puzzle of the set, marked. Attempts go by id or, if none has one, by order."""
    packed, marked = _set(puzzles)
    places = {each.id: place for place, each in enumerate(marked)}
    places = {fold(name): place for name, place in places.items()} | places
    strays: list[str] = []
    named: set[bool] = set()
    for place, (where, attempt) in enumerate(records_in(attempts)):
        fields = {fold(name): value for name, value in attempt.items()}
        reply = next((key for key in _REPLY_KEYS if key in fields), None)
        if reply is None:
            raise Unreadable(f"{where} has no response and no solution; write {_EXAMPLE}")
        name = fields.get("id")
        named.add(name is not None)
        if len(named) > 1:
            raise Unreadable(f"{where}: give every attempt an id, or none")
        if name is not None:
            place = places.get(str(name), places.get(fold(str(name)), len(marked)))
        if place < len(marked):
            marked[place].marks.append(Key.of(json.loads(packed[place])).mark(fields[reply]))
        elif len(strays) < _MOST_FAULTS:
            strays.append(f"{where} matches no puzzle of {puzzles}")
    if strays:
        raise Unreadable(*strays)
    return marked


def _set(path: Path) -> tuple[list[str], list[Marked]]:
    """What marking needs of each record, packed small; and each puzzle, as yet unmarked."""
    packed: list[str] = []
    marked: dict[str, Marked] = {}
    for where, record in records_in(path):
        try:
            key = Key.of(record, where)
        except Unreadable as error:
            raise Unreadable(f"{error}; the set goes before the attempts") from None
        name, grade, form = record.get("id"), record.get("grade"), key.reader.form
        if not isinstance(name, str):
            raise Unreadable(f"{where} has no id; give each puzzle one, as text")
        if name in marked:
            raise Unreadable(f'{where} repeats the id "{name}"; keep one')
        blank = Mark(0, 0, 0, len(key.cells), len(key.questions))
        size = f"{form.size}x{len(form.columns)}"
        marked[name] = Marked(name, size, str(grade) if grade else None, blank)
        needed = {k: record.get(k) for k in ("row", "columns", "solution", "given", "questions")}
        packed.append(json.dumps(needed | {"remarks": [{"text": t} for t in key.reader.remarks]}))
    if not marked:
        raise Unreadable(f"{path} holds no puzzles; `workbench new --json` makes a set")
    return packed, list(marked.values())


def records_in(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), ""), 1):
                where = f"line {number} of {path}"
                if len(line) == LONGEST_LINE and not line.endswith("\n"):
                    raise Unreadable(f"{where} is over the limit of {LONGEST_LINE >> 20} MB")
                if line.strip():
                    yield where, _record(line, where)
    except OSError as error:
        raise Unreadable(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise Unreadable(f"{path} is not UTF-8; save the file as UTF-8") from None


def _record(line: str, where: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too long or too deep")
        raise Unreadable(f"{where} is not JSON ({cause}); write one object a line") from None
    if not isinstance(record, dict):
        raise Unreadable(f"{where} is not an object; write one a line, as in {_EXAMPLE}")
    return record
