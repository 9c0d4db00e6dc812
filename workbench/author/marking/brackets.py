"""The JSON in a reply, as models write it: amid prose, in any quotes, with comments, or cut off.

A strict parser would have to be tried at every bracket, which is quadratic, and would drop the
first of two values for one key.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_DEEPEST = 24
_OPENER = re.compile(r"[\[{]")
_TOKEN = re.compile(
    r"""[\s,]*+(?:
        (?P<opener>[\[{(]) | (?P<closer>[\]})]) | //[^\n]*+ | /\*[^*\n]*+\*/ | :
      | (?: (?P<string>"(?:[^"\\\n]|\\.)*+") | '(?P<quoted>[^'\n]*+)' | “(?P<curly>[^“”\n]*+)”
          | (?P<bare>(?:[^\[\]{}(),:\n] | \([^()\[\]{}\n]*+\) | (?<=\d):(?=\d))++)
        ) (?P<colon>[ ]*+:)?
    )""",
    re.VERBOSE,
)


@dataclass
class Bracket:
    """An object or a list, and where it stands. The items of a list have the key ""."""

    start: int
    end: int = 0
    items: list[tuple[str, "str | Bracket"]] = field(default_factory=list)
    closed: bool = False


def brackets(text: str) -> Iterator[Bracket]:
    """The outermost closed brackets. One left open comes after those that closed inside it."""
    at = 0
    while opener := _OPENER.search(text, at):
        unclosed, at = _parse(text, opener.start())
        for bracket in unclosed:
            if not bracket.closed:
                yield from (item for _, item in bracket.items if isinstance(item, Bracket))
            yield bracket


def _parse(text: str, at: int) -> tuple[list[Bracket], int]:
    """The bracket that opens here, or else all that are left open; and where to go on from."""
    stack: list[tuple[str, Bracket]] = []
    key = ""
    while len(stack) < _DEEPEST and (token := _TOKEN.match(text, at)):
        at = token.end()
        item: str | Bracket
        if token["opener"]:
            stack.append((key, Bracket(at - 1, at)))
            key = ""
            continue
        if token["closer"]:
            key, item = stack.pop()
            item.end, item.closed = at, True
            if not stack:
                return [item], at
        elif token.lastgroup is None:
            continue
        else:
            item = _text(token)
            if token["colon"]:
                key = item
                continue
        stack[-1][1].items.append((key, item))
        stack[-1][1].end, key = at, ""
    return [bracket for _, bracket in stack], at


def _text(token: re.Match[str]) -> str:
    if token["string"]:
        return unquoted(token["string"])
    text: str = token["quoted"] or token["curly"] or (token["bare"] or "").strip()
    return "" if token["bare"] and text in ("null", "None") else text


def unquoted(string: str) -> str:
    """What a JSON string holds."""
    if "\\" in string:
        try:
            return str(json.loads(string, strict=False))
        except ValueError:
            pass
    return string[1:-1]
