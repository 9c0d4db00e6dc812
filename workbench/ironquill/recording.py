"""Picking the referee's own lines out of a recorded run: JSON Lines or a terminal transcript."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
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
_REPLY = re.compile(r'\{\s*"\w+"\s*:')
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")


class Excerpt(NamedTuple):
    kind: Kind
    text: str
    line: int  # in the file

    def says(self, text: str) -> bool:
        """Spacing aside; and a ledger may end with the whole version, not just the major."""
        return re.sub(r"(\|v[0-9]+)\.[0-9]+\.[0-9]+$", r"\1", squeezed(self.text)) == squeezed(text)


def squeezed(text: str) -> str:
    return "".join(text.split())


def marks_in(recording: str) -> Iterator[Excerpt]:
    text = _ESCAPE.sub("", recording)
    if not re.search(r'"ledger"\s*:', text):
        yield from _marks(text.split("\n"))
        return
    # What lies between the objects is skipped: standard error, or an array's commas.
    decoder, start, end, number = json.JSONDecoder(), 0, 0, 1
    while found := _REPLY.search(text, end):
        number += text.count("\n", start, found.start())
        start = found.start()
        try:
            reply, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            raise Unreadable(f"line {number} is not whole JSON; was the run cut short?") from None
        yield from (mark._replace(line=number) for mark in _marks_in_reply(reply, number))


def _marks_in_reply(reply: Mapping[str, object], number: int) -> Iterator[Excerpt]:
    text, ledger, result = map(reply.get, ("text", "ledger", "result"))
    if not (isinstance(text, str) and isinstance(ledger, str) and isinstance(result, str | None)):
        raise Unreadable(f"line {number} is not a reply of `play --json`, with text and ledger")
    yield from _marks(text.split("\n"))
    yield Excerpt("ledger", ledger, number)
    if result is not None:
        yield Excerpt("result", result, number)


def _marks(lines: Sequence[str]) -> Iterator[Excerpt]:
    for index, line in enumerate(lines):
        if kind := _kind_begun(line):
            text = line
            for more in lines[index + 1 : index + _LONGEST_MARK]:
                whole = re.search(f"(?:{_MARKS[kind][1]})$", squeezed(text[-80:]))
                if whole or not more.strip() or _kind_begun(more):
                    break
                text += "\n" + more
            yield Excerpt(kind, text.strip(), index + 1)


def _kind_begun(line: str) -> Kind | None:
    return next((k for k, (start, _) in _MARKS.items() if re.match(start, line.lstrip())), None)
