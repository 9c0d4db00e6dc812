"""Where each entry of a TOML document stands and how it is spelt: tomllib keeps neither."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from workbench.toml_text import STRING_OR_COMMENT

Path = tuple[str | int, ...]

_TOKEN = STRING_OR_COMMENT + r"""|[][{},=]|(?:\d{4}-\d\d-\d\d (?=\d))?[^][{},=\s#"']+"""


class Place(NamedTuple):
    line: int
    spelling: str


def places(document: str) -> dict[Path, Place]:
    """The first token of every entry, by its path. The document must be valid TOML."""
    tokens = _tokens(document)
    found: dict[Path, Place] = {}
    lengths: Counter[Path] = Counter()  # of each array of tables
    table: Path = ()
    inside: list[tuple[Path, bool]] = []  # the open lists and inline tables; True for a list
    for token in tokens:
        if token.spelling == ",":
            continue
        if token.spelling in ("]", "}"):
            del inside[-1:]
            continue
        if not inside and token.spelling == "[":
            table = _header(tokens, lengths)
            _record(found, table, token)
            continue
        parent, is_list = inside[-1] if inside else (table, False)
        if is_list:
            path = (*parent, lengths[parent])
            lengths[parent] += 1
        else:
            path = (*parent, *_key(token, tokens))
            token = next(tokens)
        _record(found, path, token)
        if token.spelling in ("[", "{"):
            inside.append((path, token.spelling == "["))
    return found


def _tokens(document: str) -> Iterator[Place]:
    line, counted = 1, 0
    for match in re.finditer(_TOKEN, document):
        line += document.count("\n", counted, match.start())
        counted = match.start()
        if not match[0].startswith("#"):
            yield Place(line, match[0])


def _record(found: dict[Path, Place], path: Path, token: Place) -> None:
    while path and path not in found:
        found[path] = token
        path = path[:-1]


def _header(tokens: Iterator[Place], lengths: Counter[Path]) -> Path:
    first = next(tokens)
    is_array = first.spelling == "["
    path: Path = ()
    for part in _key(next(tokens) if is_array else first, tokens):
        path = (*path, lengths[path] - 1, part) if lengths[path] else (*path, part)
    if is_array:
        lengths[path] += 1
        path = (*path, lengths[path] - 1)
    return path


def _key(token: Place, tokens: Iterator[Place]) -> list[str]:
    parts: list[str] = []
    while token.spelling not in ("=", "]"):
        if token.spelling[0] in "\"'":
            parts.append(tomllib.loads(f"key = {token.spelling}")["key"])
        else:
            parts += filter(None, token.spelling.split("."))
        token = next(tokens)
    return parts
