"""Picking the referee's own lines out of a recorded run: JSON Lines or a terminal transcript."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from workbench.errors import Unreadable

Kind = Literal["opening", "save", "move", "roll", "ledger", "result"]

_BLANK_LINE = "(?!)"  # no text ends the mark; only a blank line does
# How each mark begins, and how it ends once spaces are taken out: a narrow window breaks lines.
_MARKS: dict[Kind, tuple[str, str]] = {
    "opening": (r"\[Ironquill\]", _BLANK_LINE),
    "save": (r"-+BEGIN AIGC SAVE", r"ENDAIGCSAVE-*"),
    "move": (r"\[turn [0-9]+\]", _BLANK_LINE),
    "roll": (r"tape#|d20=", r"MISS|HIT|CRIT"),
    "ledger": (r"\[L\]", r"\|v[0-9.]+"),
    "result": (r"RESULT:", r"sha:none"),
}
_LONGEST_MARK = 60  # lines
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")


class Mark(NamedTuple):
    kind: Kind
    text: str
    line: int  # in the file

    def says(self, text: str) -> bool:
        return squeezed(self.text) == squeezed(text)


def squeezed(text: str) -> str:
    return "".join(text.split())


def marks_in(recording: str) -> Iterator[Mark]:
    lines = _ESCAPE.sub("", recording).split("\n")
    if not any(re.match(r'\s*\{.*"text"\s*:', line) for line in lines):
        yield from _marks(lines)
        return
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith("{"):  # anything else came from standard error
            yield from (mark._replace(line=number) for mark in _marks_in_reply(line, number))


def _marks_in_reply(line: str, number: int) -> Iterator[Mark]:
    try:
        reply = json.loads(line)
    except (ValueError, RecursionError):
        raise Unreadable(f"line {number} is not whole JSON; was the run cut short?") from None
    text, ledger, result = map(reply.get, ("text", "ledger", "result"))
    if not (isinstance(text, str) and isinstance(ledger, str) and isinstance(result, str | None)):
        raise Unreadable(f"line {number} is not a reply of `play --json`, with text and ledger")
    yield from _marks(text.split("\n"))
    yield Mark("ledger", ledger, number)
    if result is not None:
        yield Mark("result", result, number)


def _marks(lines: Sequence[str]) -> Iterator[Mark]:
    for index, line in enumerate(lines):
        if kind := _kind_begun(line):
            text = line
            for more in lines[index + 1 : index + _LONGEST_MARK]:
                whole = re.search(f"(?:{_MARKS[kind][1]})$", squeezed(text[-80:]))
                if whole or not more.strip() or _kind_begun(more):
                    break
                text += "\n" + more
            yield Mark(kind, text.strip(), index + 1)


def _kind_begun(line: str) -> Kind | None:
    return next((k for k, (start, _) in _MARKS.items() if re.match(start, line.lstrip())), None)
