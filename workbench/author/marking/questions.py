"""What a reply answers to a puzzle's closing questions."""

import re
from collections.abc import Sequence

from workbench.author.marking.brackets import Bracket, brackets
from workbench.author.marking.form import HEDGED, OTHER, Form

_NUMBER = re.compile(r"\b\d{1,3}\b")


def stated(form: Form, text: str, after: int, columns: Sequence[int | None]) -> list[int]:
    """For each question, a value of its column, or with no column a line counted from 0.

    They come from the last "answers" in JSON, or else from the last lines after the grid.
    """
    texts = _in_json(text, len(columns)) or text[after:].replace(". ", "\n").split("\n")
    said: list[int] = []
    unread = reversed(texts)
    for column in reversed(columns):
        found = (_offered(form, each, column) for each in unread)
        said.append(next((value for value in found if value != OTHER), OTHER))
    return said[::-1]


def _in_json(text: str, count: int) -> list[str]:
    for bracket in reversed(list(brackets(text))):
        for key, item in reversed(bracket.items):
            if key.lower() in ("answers", "answer"):
                items = [each for _, each in item.items] if isinstance(item, Bracket) else [item]
                texts = [each for each in items if isinstance(each, str)]
                if texts:  # more answers than questions are alternatives
                    return texts if len(texts) <= count else [" or ".join(texts)]
    return []


def _offered(form: Form, text: str, column: int | None) -> int:
    text = text.rpartition("? ")[2]  # the question may be said again
    if column is not None:
        value = form.cell(column, text)
        return OTHER if value is None else value
    lines = {int(n) for n in _NUMBER.findall(text)} or {form.number(text) or 0}
    return lines.pop() - 1 if len(lines) == 1 else HEDGED
