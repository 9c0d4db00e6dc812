"""Changing keys in a puzzle file's text, and leaving its comments, layout and line ends alone."""

import re
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import partial
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Item, SingleKey, Table

from workbench.errors import Unreadable
from workbench.files.puzzle_file import within_limit
from workbench.files.remarks import Refused, Written
from workbench.files.writing import (
    mend_note,
    remark_keys,
    spelt_key,
    spelt_list,
    spelt_table,
    string,
)
from workbench.puzzle import Declaration
from workbench.puzzle.means import decimal
from workbench.puzzle.phrases import PHRASE_KEYS
from workbench.text import fold, tidy
from workbench.toml_text import retyped

_TAKE_LISTS = ("lower", "higher", "noun", "story", "unconfirmed", *PHRASE_KEYS)

Node = Any  # tomlkit has several kinds of table, with no type in common
Path = Sequence[str | int]
Edit = Callable[[tomlkit.TOMLDocument], None]


def declared(text: str, declarations: Sequence[Declaration]) -> str:
    columns = {each.table for each in declarations if isinstance(each.table, int)}
    edits = [partial(_make_table, column) for column in columns]
    return _edited(text, [*edits, *(partial(_declare, each) for each in declarations)])


def restated(text: str, remarks: Mapping[int, Written]) -> str:
    """The text with the `plain` or `means` of these remarks, which count from 1."""
    return _edited(text, [partial(_restate, remarks)] if remarks else [])


def continued(text: str, remarks: Sequence[object]) -> str:
    """The text with these remarks after its own, if it has a list of them."""
    return _edited(text, [partial(_continue, remarks)])


def unmarked(text: str, refused: Refused) -> str:
    """The text without the comment that `import` wrote over this remark."""
    note = "".join(rf" *{re.escape(line)}\r?\n" for line in mend_note(refused))
    return re.sub(rf"(?m)^{note}(?= *{re.escape(string(refused.text))})", "", text, count=1)


def settled(text: str, questions: Sequence[str]) -> str:
    """The text without these questions in its `unconfirmed` list."""
    return _edited(text, [partial(_settle, questions)] if questions else [])


def _edited(typed: str, edits: Sequence[Edit]) -> str:
    before = after = retyped(within_limit(typed)).removesuffix("\n") + "\n"
    for edit in edits:  # each on a fresh parse: placing a key by hand leaves tomlkit's index stale
        try:
            edit(document := tomlkit.parse(after))
        except TOMLKitError as error:
            raise Unreadable(f"the file cannot be edited as it is laid out: {error}") from None
        after = document.as_string()
    return typed if after == before else _as_typed(typed, before, after)


def _as_typed(typed: str, before: str, after: str) -> str:
    """`after`, with each line that it shares with `before` just as the author typed it."""
    mark = "\ufeff" * typed.startswith("\ufeff")
    found = re.search(r"\r\n?|\n", typed)
    end = found[0] if found else "\n"
    ended = typed.removeprefix(mark) + end * (not typed.endswith(("\r", "\n")))
    own = re.findall(r"[^\r\n]*+(?:\r\n?|\n)", ended)
    old, new = before.split("\n")[:-1], after.split("\n")[:-1]
    lines = [mark]
    for change, start, stop, first, last in SequenceMatcher(None, old, new).get_opcodes():
        lines += own[start:stop] if change == "equal" else [line + end for line in new[first:last]]
    return "".join(lines)


def _make_table(column: int, document: tomlkit.TOMLDocument) -> None:
    """`day = […]` becomes `day.values = […]`: a [columns.day] would swallow the columns below."""
    columns = document[_key(document, "columns")]
    name = list(columns)[column]
    if not isinstance(values := columns[name], Array):
        return
    if not _has_lines(columns):
        columns[name] = _inline({"values": values.as_string()})
        return
    body = columns.value.body
    at = next(at for at, (_, item) in enumerate(body) if item is values)
    body[at] = SingleKey(name, sep=" = ", original=f"{spelt_key(name)}.values"), values


def _declare(declaration: Declaration, document: tomlkit.TOMLDocument) -> None:
    where, key, value = declaration
    path: list[str] = []
    if where == "row":
        path = [_key(document, "row")]
    elif where != "top":
        path = [columns := _key(document, "columns"), list(document[columns])[where]]
    table = _at(document, path)
    key = _key(table, key)
    held = table.get(key)
    match value:
        case True if key == "quoted":
            _quote_all(document)
        case int():
            _put(document, path, key, str(value).lower())
        case (str(text), str(plain)) if fold(key) == "question":
            _reword(document, key, text, plain)
        case str() if held is None or fold(key) not in _TAKE_LISTS:
            _put(document, path, key, spelt_list([string(value)], bare=key != "story"))
        case str() if value in (held if isinstance(held, Array) else [held]):
            pass
        case str() if isinstance(held, Array):
            held.append(value)
        case str():
            _put(document, path, key, spelt_list([held.as_string(), string(value)]))
        case (str(name), str() | tuple() as target):
            if isinstance(target, tuple):
                spelt = spelt_list(map(string, target))
            else:
                spelt = target if where == "row" and target.isdecimal() else string(target)
            if held is None:
                _put(document, path, key, _inline({name: spelt}).as_string())
            else:
                _put(document, [*path, key], name, spelt)
        case _:
            _put(document, path, key, spelt_list([decimal(n) for n in value]))


def _quote_all(document: tomlkit.TOMLDocument) -> None:
    items = document[key := _key(document, "remarks")]
    for at, item in enumerate(items):
        if isinstance(item, str):
            items[at] = _inline({"text": items[at].as_string(), "quoted": "true"})
        else:
            _put(document, [key, at], _key(item, "quoted"), "true")


def _reword(document: tomlkit.TOMLDocument, key: str, text: str, plain: str) -> None:
    held = document[key]
    paths: list[Path] = (
        [[key, at] for at in range(len(held))] if isinstance(held, list) else [[key]]
    )
    for path in paths:
        item = _at(document, path)
        if not isinstance(item, dict):
            if tidy(item) == text:
                pairs = {"text": item.as_string(), "plain": string(plain)}
                _at(document, path[:-1])[path[-1]] = _inline(pairs)
        elif tidy(item[_key(item, "text")]) == text:
            _put(document, path, _key(item, "plain"), string(plain))


def _restate(remarks: Mapping[int, Written], document: tomlkit.TOMLDocument) -> None:
    items = document[_key(document, "remarks")]
    for number, remark in remarks.items():
        item, keys = items[number - 1], remark_keys(remark)
        del keys["text"]
        if isinstance(items, AoT):
            for key in Written._fields[1:]:
                item.pop(_key(item, key), None)
            item.update({key: tomlkit.value(spelt) for key, spelt in keys.items()})
        else:
            text = item[_key(item, "text")] if isinstance(item, InlineTable) else item
            items[number - 1] = _inline({"text": text.as_string(), **keys})


def _continue(remarks: Sequence[object], document: tomlkit.TOMLDocument) -> None:
    held = document.get(_key(document, "remarks"))
    if isinstance(held, Array) and remarks:
        closed_below = held.as_string().removesuffix("]").rstrip(" ").endswith("\n")
        for remark in remarks:
            held.add_line(remark, indent="  ")
        if not closed_below:
            held.add_line(indent="")


def _settle(questions: Sequence[str], document: tomlkit.TOMLDocument) -> None:
    key = _key(document, "unconfirmed")
    held = document[key]
    if isinstance(held, Array):
        for at in reversed(range(len(held))):
            if tidy(str(held[at])) in questions:
                del held[at]
    if not isinstance(held, Array) or not held:
        del document[key]


def _put(document: tomlkit.TOMLDocument, path: Path, key: str, spelt: str) -> None:
    table = _at(document, path)
    if isinstance(table, InlineTable):  # rebuilt, because tomlkit spaces a new pair badly
        pairs = {name.key: item.as_string() for name, item in table.value.body if name}
        _at(document, path[:-1])[path[-1]] = _inline(pairs | {key: spelt})
    elif key in table or (path and not _has_lines(table)):
        table[key] = tomlkit.value(spelt)
    else:  # tomlkit would add it last, under the comment that belongs to the next table
        body = table.value.body if path else document.body
        pairs_end = [at for at, (name, item) in enumerate(body, 1) if name and not _is_table(item)]
        body.insert(
            max(pairs_end, default=0), tomlkit.parse(f"{spelt_key(key)} = {spelt}\n").body[0]
        )


def _at(document: tomlkit.TOMLDocument, path: Path) -> Node:
    table: Node = document
    for key in path:
        table = table[key]
    return table


def _key(table: Node, key: str) -> str:
    """The key in the author's capitals."""
    return next((own for own in table if fold(own) == key), key)


def _has_lines(table: Node) -> bool:
    """Whether it stands under a [header] of its own, with a line for each key."""
    return isinstance(table, Table) and not table.is_super_table()


def _is_table(item: Item) -> bool:
    return isinstance(item, Table | AoT)


def _inline(pairs: Mapping[str, str]) -> Item:
    return tomlkit.value(spelt_table(pairs))
