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
from workbench.puzzle.guess import Table as Where
from workbench.puzzle.means import decimal
from workbench.puzzle.phrases import PHRASE_KEYS
from workbench.text import fold, tidy
from workbench.toml_text import retyped

_TAKE_LISTS = ("lower", "higher", "noun", "story", "unconfirmed", *PHRASE_KEYS)

Node = Any  # tomlkit has several kinds of table, with no type in common
Path = Sequence[str | int]
Edit = Callable[[tomlkit.TOMLDocument], None]
Key = tuple[Where, str]


def declared(text: str, declarations: Sequence[Declaration]) -> str:
    columns = {each.table for each in declarations if isinstance(each.table, int)}
    edits = [partial(_make_table, column) for column in columns]
    return edited(text, [*edits, *(partial(_declare, each) for each in declarations)])


def restated(text: str, remarks: Mapping[int, Written]) -> str:
    """The text with the `plain` or `means` of these remarks, which count from 1."""
    return edited(text, [partial(_restate, remarks)] if remarks else [])


def continued(text: str, remarks: Sequence[object]) -> str:
    """The text with these remarks after its own, if it has a list of them."""
    return edited(text, [partial(_continue, remarks)])


def unmarked(text: str, refused: Refused) -> str:
    """The text without the comment that `import` wrote over this remark."""
    note = "".join(rf" *{re.escape(line)}\r?\n" for line in mend_note(refused))
    return re.sub(rf"(?m)^{note}(?= *{re.escape(string(refused.text))})", "", text, count=1)


def settled(text: str, questions: Sequence[str]) -> str:
    """The text without these questions in its `unconfirmed` list."""
    return edited(text, [partial(_settle, questions)] if questions else [])


def assigned(text: str, keys: Mapping[Key, str | None]) -> str:
    """The text with these keys, as TOML spells them. None removes one."""
    edits: list[Edit] = []
    for (where, key), spelt in keys.items():
        if isinstance(where, int) and key != "values":
            edits.append(partial(_make_table, where))
        elif where == "row" and spelt:
            edits.append(partial(_set_row, True))
        edits.append(partial(_assign, where, key, spelt))
    return edited(text, edits)


def with_row(text: str, present: bool) -> str:
    return edited(text, [partial(_set_row, present)])


def edited(typed: str, edits: Sequence[Edit]) -> str:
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
    columns = document[own_key(document, "columns")]
    name = list(columns)[column]
    if not isinstance(values := columns[name], Array):
        return
    if not _has_lines(columns):
        columns[name] = inline({"values": values.as_string()})
        return
    body = columns.value.body
    at = next(at for at, (_, item) in enumerate(body) if item is values)
    body[at] = SingleKey(name, sep=" = ", original=f"{spelt_key(name)}.values"), values


def _path(document: tomlkit.TOMLDocument, where: Where) -> list[str]:
    if isinstance(where, int):
        return [columns := own_key(document, "columns"), list(document[columns])[where]]
    return [own_key(document, "row")] if where == "row" else []


def _assign(where: Where, key: str, spelt: str | None, document: tomlkit.TOMLDocument) -> None:
    table = _at(document, path := _path(document, where))
    held = table if isinstance(table, Array) else table.get(own_key(table, key))
    if spelt and _is_tall(held) and isinstance(items := tomlkit.value(spelt), Array) and items:
        _relist(held, items)
    elif isinstance(table, Array):  # a column that is only its values
        put(document, path[:-1], path[-1], spelt or "[]")
    elif spelt:
        if isinstance(table.get(key := own_key(table, key)), Table):
            del table[key]  # it had lines of its own, which `put` would leave in place
        put(document, path, key, spelt)
    else:
        table.pop(own_key(table, key), None)


def _is_tall(item: Node) -> bool:
    return isinstance(item, Array) and len(item) > 0 and "\n" in item.as_string()


def _relist(held: Array, items: Array) -> None:
    """Item by item, so that the others keep their lines and comments."""
    old, new = (
        [string(each) if isinstance(each, str) else tomlkit.item(each).as_string() for each in side]
        for side in (held, items)
    )
    for change, start, stop, first, last in reversed(SequenceMatcher(None, old, new).get_opcodes()):
        if change == "equal":
            continue
        for at, item in enumerate(items[first:last], start):
            if at < stop:
                held[at] = item
            else:
                held.insert(at, item)
        for at in reversed(range(start + last - first, stop)):
            del held[at]


def _set_row(present: bool, document: tomlkit.TOMLDocument) -> None:
    key = own_key(document, "row")
    if not present:
        document.pop(key, None)
    elif key not in document:
        document[key] = tomlkit.table()


def _declare(declaration: Declaration, document: tomlkit.TOMLDocument) -> None:
    where, key, value = declaration
    table = _at(document, path := _path(document, where))
    key = own_key(table, key)
    held = table.get(key)
    match value:
        case True if key == "quoted":
            _quote_all(document)
        case int():
            put(document, path, key, str(value).lower())
        case (str(text), str(plain)) if fold(key) == "question":
            _reword(document, key, text, plain)
        case str() if held is None or fold(key) not in _TAKE_LISTS:
            put(document, path, key, spelt_list([string(value)], bare=key != "story"))
        case str() if value in (held if isinstance(held, Array) else [held]):
            pass
        case str() if isinstance(held, Array):
            held.append(value)
        case str():
            put(document, path, key, spelt_list([held.as_string(), string(value)]))
        case (str(name), str() | tuple() as target):
            if isinstance(target, tuple):
                spelt = spelt_list(map(string, target))
            else:
                spelt = target if where == "row" and target.isdecimal() else string(target)
            if held is None:
                put(document, path, key, inline({name: spelt}).as_string())
            else:
                put(document, [*path, key], name, spelt)
        case _:
            put(document, path, key, spelt_list([decimal(n) for n in value]))


def _quote_all(document: tomlkit.TOMLDocument) -> None:
    items = document[key := own_key(document, "remarks")]
    for at, item in enumerate(items):
        if isinstance(item, str):
            items[at] = inline({"text": items[at].as_string(), "quoted": "true"})
        else:
            put(document, [key, at], own_key(item, "quoted"), "true")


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
                _at(document, path[:-1])[path[-1]] = inline(pairs)
        elif tidy(item[own_key(item, "text")]) == text:
            put(document, path, own_key(item, "plain"), string(plain))


def _restate(remarks: Mapping[int, Written], document: tomlkit.TOMLDocument) -> None:
    items = document[own_key(document, "remarks")]
    for number, remark in remarks.items():
        item, keys = items[number - 1], remark_keys(remark)
        del keys["text"]
        if isinstance(items, AoT):
            for key in Written._fields[1:]:
                item.pop(own_key(item, key), None)
            item.update({key: tomlkit.value(spelt) for key, spelt in keys.items()})
        else:
            text = item[own_key(item, "text")] if isinstance(item, InlineTable) else item
            items[number - 1] = inline({"text": text.as_string(), **keys})


def _continue(remarks: Sequence[object], document: tomlkit.TOMLDocument) -> None:
    held = document.get(own_key(document, "remarks"))
    if isinstance(held, Array) and remarks:
        closed_below = held.as_string().removesuffix("]").rstrip(" ").endswith("\n")
        for remark in remarks:
            held.add_line(remark, indent="  ")
        if not closed_below:
            held.add_line(indent="")


def _settle(questions: Sequence[str], document: tomlkit.TOMLDocument) -> None:
    key = own_key(document, "unconfirmed")
    held = document[key]
    if isinstance(held, Array):
        for at in reversed(range(len(held))):
            if tidy(str(held[at])) in questions:
                del held[at]
    if not isinstance(held, Array) or not held:
        del document[key]


def put(document: tomlkit.TOMLDocument, path: Path, key: str, spelt: str) -> None:
    table = _at(document, path)
    if isinstance(table, InlineTable):  # rebuilt, because tomlkit spaces a new pair badly
        pairs = {name.key: item.as_string() for name, item in table.value.body if name}
        _at(document, path[:-1])[path[-1]] = inline(pairs | {key: spelt})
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


def own_key(table: Node, key: str) -> str:
    """The key in the author's capitals."""
    return next((own for own in table if fold(own) == key), key)


def _has_lines(table: Node) -> bool:
    """Whether it stands under a [header] of its own, with a line for each key."""
    return isinstance(table, Table) and not table.is_super_table()


def _is_table(item: Item) -> bool:
    return isinstance(item, Table | AoT)


def inline(pairs: Mapping[str, str]) -> Item:
    return tomlkit.value(spelt_table(pairs))
