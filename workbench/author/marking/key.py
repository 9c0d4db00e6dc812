"""One puzzle's answer, out of its record, and the mark that a reply gets against it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Self

from workbench.author.marking.form import HEDGED, OTHER, Filling, Form
from workbench.author.marking.plain import plain
from workbench.author.marking.questions import stated
from workbench.author.marking.replies import Reader
from workbench.errors import Unreadable

Record = Mapping[str, Any]

_form = lru_cache(maxsize=1024)(Form)


class Mark(NamedTuple):
    filled: int  # cells for which the reply gives something; 0 if no answer was found
    right: int
    hedged: int
    cells: int
    questions: int = 0
    answered: int = 0  # closing questions that it has right

    @property
    def solved(self) -> bool:
        return self.right == self.cells


@dataclass(frozen=True)
class Key:
    reader: Reader
    cells: Filling  # those that have to be found
    first_seat: tuple[int, int] | None  # a column and value, on a circle that may be turned
    questions: tuple[tuple[int | None, int], ...]  # the column of each, and its answer

    @classmethod
    def of(cls, record: Record, where: str = "the record") -> Self:
        try:
            return cls._of(record)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise Unreadable(f"{where} is not a puzzle from `new --json`") from None

    @classmethod
    def _of(cls, record: Record) -> Self:
        """A table of mixed records pads each with nulls for the others' columns."""
        row, lines = record["row"], record["solution"]
        columns = {n: tuple(v) for n, v in record["columns"].items() if v is not None}
        names = list(columns)
        held = [{c: columns[n].index(line[n]) for c, n in enumerate(names)} for line in lines]
        given = names.index(record.get("given") or names[0])
        aliases: Mapping[str, int] = {}
        noun = seat = None
        if isinstance(row, Mapping):
            noun, aliases = (row.get("noun") or "line").lower(), row.get("aliases") or {}
            seat = (given, held[0][given]) if record.get("given") else None
        else:
            held.sort(key=lambda line: line[given])
        other_names = tuple((alias, int(line)) for alias, line in aliases.items() if line)
        form = _form(tuple(columns.items()), len(held), noun, other_names, given)
        cells = {(at, c): line[c] for at, line in enumerate(held, 1) for c in form.sought}
        if seat:
            del cells[1, given]
        if not cells:
            raise ValueError("nothing to find")
        questions = tuple(
            (names.index(q["column"]), columns[q["column"]].index(q["answer"]))
            if q["column"]
            else (None, int(q["answer"]) - 1)
            for q in _listed(record, "questions")
            if q["answer"]
        )
        remarks = [remark["text"].rstrip(".") for remark in _listed(record, "remarks")]
        return cls(Reader(form, remarks), cells, seat, questions)

    def mark(self, reply: object) -> Mark:
        text = plain(_as_text(reply))
        filling, _, end = self.reader.answer(text)
        turn = self._turn(filling)
        size = self.reader.form.size
        filling = {((at - 1 - turn) % size + 1, c): value for (at, c), value in filling.items()}
        said = [(filling[at], value) for at, value in self.cells.items() if at in filling]
        answered = 0
        if self.questions:
            answers = stated(self.reader.form, text, end, [c for c, _ in self.questions])
            for (column, true), answer in zip(self.questions, answers, strict=True):
                turned = column is None and answer not in (OTHER, HEDGED) and answer < size
                answered += true == ((answer - turn) % size if turned else answer)
        return Mark(
            filled=len(said),
            right=sum(value == true for value, true in said),
            hedged=sum(value == HEDGED for value, _ in said),
            cells=len(self.cells),
            questions=len(self.questions),
            answered=answered,
        )

    def _turn(self, filling: Filling) -> int:
        """A circle is the same from whichever seat it is counted, if no remark names a seat."""
        seats = [at for (at, c), value in filling.items() if (c, value) == self.first_seat]
        return seats[0] - 1 if len(seats) == 1 else 0


def reward(record: Record, response: object) -> float:
    """The share of a puzzle's cells that a model's whole reply has right, from 0 to 1.

    No reply raises an error. A record that is not from `new --json` raises Unreadable.
    """
    mark = Key.of(record).mark(response)
    return mark.right / mark.cells


def _listed(record: Record, key: str) -> list[Any]:
    return [] if record.get(key) is None else list(record[key])


def _as_text(reply: object) -> str:
    """A reply that has already been parsed is read as its JSON would be."""
    if isinstance(reply, bytes):
        return reply.decode(errors="replace")
    try:
        return reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError):
        return ""
