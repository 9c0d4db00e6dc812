"""Marking attempted answers against a set of puzzles, by puzzle and by cell."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from workbench.author.bulk.set_file import LONGEST_LINE
from workbench.errors import Unreadable
from workbench.text import fold

_EXAMPLE = '{"id": "…", "solution": [{"founder": "Mears", …}, …]}'
_MOST_FAULTS = 20
_NUMBER = "line number"  # a key that no column can have, as it holds a space

Line = dict[str, str]  # column to value, both as keys


class Result(NamedTuple):
    id: str
    attempted: bool
    filled: int  # cells for which it gives something
    right: int
    cells: int

    @property
    def solved(self) -> bool:
        return self.right == self.cells


@dataclass(frozen=True)
class _Key:
    """One puzzle's answer. Without a row, the first column is given and earns nothing."""

    id: str
    noun: str | None  # the row's
    lines: list[Line]

    def mark(self, attempt: object) -> Result:
        columns = list(self.lines[0])[0 if self.noun else 1 :]
        claims: dict[tuple[int, str], set[str]] = defaultdict(set)
        for place, line in enumerate(self._lines(attempt)):
            at = self._which(line, place)
            for column, value in line.items():
                claims[at, column].add(value)
        cells = [(claims[at, c], line[c]) for at, line in enumerate(self.lines) for c in columns]
        filled = sum(any(claimed) for claimed, _ in cells)
        right = sum(claimed == {value} for claimed, value in cells)
        return Result(self.id, attempt is not None, filled, right, len(cells))

    @property
    def _label(self) -> str:
        """The key under which a line says which it is: its given column, or its number."""
        return next(iter(self.lines[0])) if self.noun is None else _NUMBER

    def _lines(self, attempt: object) -> list[Line]:
        """From a list of lines, an object of columns, or an object of lines by their names."""
        if not isinstance(attempt, dict):
            return list(map(self._read, attempt)) if isinstance(attempt, list) else []
        if any(_key(name) in self.lines[0] for name in attempt):
            lists = {name: each for name, each in attempt.items() if isinstance(each, list)}
            lines = zip_longest(*lists.values())
            return [self._read(dict(zip(lists, line, strict=True))) for line in lines]
        return [self._read(line) | {self._label: _key(name)} for name, line in attempt.items()]

    def _read(self, written: object) -> Line:
        """An object by its keys; a list by the column that each value belongs to."""
        if isinstance(written, dict):
            return {_key(column): _key(value) for column, value in written.items()}
        values = [_key(value) for value in written] if isinstance(written, list) else []
        columns = list(self.lines[0])
        line = {}
        if self.noun and len(values) == len(columns) + 1 and self._number(values[0]) >= 0:
            line[_NUMBER] = values.pop(0)
        for at, column in enumerate(columns):
            stock = {known[column] for known in self.lines}
            found = {value for value in values if value in stock}
            if len(found) == 1:
                line[column] = found.pop()
            elif found and len(values) == len(columns):  # values that stand in two columns
                line[column] = values[at]
        return line

    def _which(self, line: Line, place: int) -> int:
        """The index of the line meant: by its given value or its number, else by its place."""
        if self.noun:
            labels = (key for key in (_NUMBER, "line", self.noun) if key not in self.lines[0])
            return next((self._number(line[key]) for key in labels if key in line), place)
        if self._label not in line:
            return place
        names = [known[self._label] for known in self.lines]
        return names.index(line[self._label]) if line[self._label] in names else -1

    def _number(self, name: str) -> int:
        """The index of the line called '3' or 'house 3'; -1 if there is none."""
        numbers = [str(number) for number in range(1, len(self.lines) + 1)]
        number = name.removeprefix(self.noun or "")
        return numbers.index(number) if number in numbers else -1


def mark(puzzles: Path, attempts: Path) -> list[Result]:
    """A mark for every puzzle of the set. Attempts go by id or, if none has one, by order."""
    tried = _attempts(attempts)
    marks, seen = [], set()
    for place, (number, record) in enumerate(_records(puzzles)):
        key = _answer_key(record, f"line {number} of {puzzles}")
        if key.id in seen:
            raise Unreadable(f'line {number} of {puzzles} repeats the id "{key.id}"; keep one')
        seen.add(key.id)
        _, attempt = tried.pop(place if place in tried else _key(key.id), (0, "null"))
        marks.append(key.mark(json.loads(attempt)))
    if not marks:
        raise Unreadable(f"{puzzles} holds no puzzles; `workbench new --json` makes a set")
    if strays := [f"line {number} of {attempts}" for number, _ in tried.values()][:_MOST_FAULTS]:
        raise Unreadable(*(f"{where} matches no puzzle of {puzzles}" for where in strays))
    return marks


def _attempts(path: Path) -> dict[str | int, tuple[int, str]]:
    """By id or by place: the line's number, and its solution packed small."""
    found: dict[str | int, tuple[int, str]] = {}
    for place, (number, record) in enumerate(_records(path)):
        where = f"line {number} of {path}"
        fields = {_key(name): value for name, value in record.items()}
        solution = fields.get("solution", fields.get("answer", ...))
        if solution is ...:
            raise Unreadable(f"{where} has no solution; write {_EXAMPLE}")
        name = place if fields.get("id") is None else _key(fields["id"])
        if found and type(name) is not type(next(iter(found))):
            raise Unreadable(f"{where}: give every attempt an id, or none")
        if name in found:
            raise Unreadable(f"{where} repeats the id of line {found[name][0]}; keep one attempt")
        found[name] = number, json.dumps(solution)
    return found


def _answer_key(record: dict[str, Any], where: str) -> _Key:
    match record:
        case {
            "id": str(name),
            "row": None | {} as row,
            "columns": {**columns},
            "solution": [*lines],
        }:
            shapes = {frozenset(line) if isinstance(line, dict) else None for line in lines}
            if shapes == {frozenset(columns)} and len(columns) > (row is None):
                answer = [{_key(c): _key(line[c]) for c in columns} for line in lines]
                return _Key(name, None if row is None else _key(row.get("noun", "line")), answer)
    raise Unreadable(f"{where} is not a puzzle from `new --json`; the set goes before the attempts")


def _records(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), ""), 1):
                if line.strip():
                    yield number, _record(line, f"line {number} of {path}")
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


def _key(value: object) -> str:
    """What is left of a name once case and spacing are forgiven; 1712.0 is 1712."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return fold(str(value)).replace(" ", "") if isinstance(value, str | int | float) else ""
