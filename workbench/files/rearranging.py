"""Adding, removing, renaming and reordering a file's remarks and columns, with their comments."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple

import tomlkit
from tomlkit.items import AoT, Comment, InlineTable, Null, Table, Whitespace

from workbench.files.editing import Node, edited, inline, own_key, put
from workbench.files.writing import spelt_key, spelt_table
from workbench.toml_text import STRING_OR_COMMENT


class Placed(NamedTuple):
    """A remark in its new place."""

    was: int | None  # its index before, if it is not new
    changes: Mapping[str, str | None]  # keys as TOML spells them; None removes one


class _Listed(NamedTuple):
    """One item of a list, as it was typed."""

    above: str  # comments and blank lines, and then its indent
    spelt: str
    beside: str = ""  # the comment at the end of its line


def with_remarks(text: str, remarks: Sequence[Placed]) -> str:
    return edited(text, [partial(_place, remarks)])


def with_columns(text: str, columns: Sequence[tuple[int | None, str]]) -> str:
    """Each column is its index before, or None for an empty new one, and its name."""
    names = [name for _, name in columns]
    kept = {was: name for was, name in columns if was is not None}
    edits = [partial(_keep, kept), partial(_rename, [kept[was] for was in sorted(kept)])]
    edits += [partial(_add, name) for was, name in columns if was is None]
    return edited(text, [*edits, partial(_order, names)])


def _place(remarks: Sequence[Placed], document: tomlkit.TOMLDocument) -> None:
    key = own_key(document, "remarks")
    held: Node = document.get(key)
    if isinstance(held, AoT):
        _pin_comments(document)
        _place_tables(remarks, held)
        if not remarks:
            del document[key]
        return
    opening, old, closing = _split("[]" if held is None else held.as_string())
    one_line = len(old) == len(remarks) > 0 and "\n" not in held.as_string()
    indent = next((each.above.rpartition("\n")[2] for each in old), "") or "  "
    new = [
        _Listed(indent, _changed('""', changes))
        if was is None
        else old[was]._replace(spelt=_changed(old[was].spelt, changes))
        for was, changes in remarks
    ]
    if one_line:
        spelt = f"[{', '.join(each.spelt for each in new)}]"
    else:
        lines = "".join(f"{each.above or indent}{each.spelt},{each.beside}\n" for each in new)
        spelt = f"[{opening}\n{lines}{closing}]"
    put(document, [], key, spelt)


def _place_tables(remarks: Sequence[Placed], held: Node) -> None:
    tables = [tomlkit.table() if was is None else held[was] for was, _ in remarks]
    for table, (_, changes) in zip(tables, remarks, strict=True):
        for key, spelt in changes.items():
            if spelt is None:
                table.pop(own_key(table, key), None)
            else:
                table[own_key(table, key)] = tomlkit.value(spelt)
    held.body[:] = tables


def _changed(spelt: str, changes: Mapping[str, str | None]) -> str:
    if not changes:
        return spelt
    item: Node = tomlkit.value(spelt)
    pairs: dict[str, str | None] = {"text": spelt}
    if isinstance(item, InlineTable):
        pairs = {name.key: value.as_string() for name, value in item.value.body if name}
    pairs |= {own_key(pairs, key): value for key, value in changes.items()}
    keys = {key: value for key, value in pairs.items() if value is not None}
    return spelt_table(keys) if len(keys) > 1 else keys[own_key(keys, "text")]


def _split(array: str) -> tuple[str, list[_Listed], str]:
    """The comment after `[`, the items, and what stands over `]`. tomlkit hides their comments."""
    inside = array[1:-1]
    spans = list(_spans(inside))
    edges = [0, *(edge for span in spans for edge in span), len(inside)]
    gaps = [
        re.sub(r"(?m)^([ \t]*),", r"\1", inside[start:end]).partition("\n")
        for start, end in zip(edges[::2], edges[1::2], strict=True)
    ]
    comments = [line * ("#" in line) for line, _, _ in gaps]
    items = [
        _Listed(gaps[at][2], inside[start:end], comments[at + 1])
        for at, (start, end) in enumerate(spans)
    ]
    return comments[0], items, gaps[-1][2]


def _spans(inside: str) -> Iterator[tuple[int, int]]:
    depth = start = 0
    for token in re.finditer(rf"""{STRING_OR_COMMENT}|[][{{}}]|[^][{{}},\s#"']+""", inside):
        if not token[0].startswith("#"):
            start = start if depth else token.start()
            depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
            if not depth:
                yield start, token.end()


def _columns(document: tomlkit.TOMLDocument) -> Node:
    return document.get(own_key(document, "columns"), {})


def _bodies(document: tomlkit.TOMLDocument) -> list[Node]:
    """The columns may stand in several places, with other tables between."""
    name = own_key(document, "columns")
    return [item.value.body for key, item in document.body if key and key.key == name]


def _keep(kept: Mapping[int, str], document: tomlkit.TOMLDocument) -> None:
    _pin_comments(document)
    for at, name in enumerate(list(_columns(document))):
        if at not in kept:
            del _columns(document)[name]


def _rename(names: Sequence[str], document: tomlkit.TOMLDocument) -> None:
    """tomlkit has no way to rename a key but to add it again, at the end."""
    new = dict(zip(_columns(document), names, strict=True))
    for body in _bodies(document):
        for at, (key, item) in enumerate(body):
            if key and key.key != new[key.key]:
                body[at] = renamed, _ = copy(key), item
                renamed.key, typed = new[key.key], key.as_string()
                renamed._original = typed.replace(typed.strip(), spelt_key(renamed.key))
                if isinstance(item, Table):
                    item.invalidate_display_name()


def _add(name: str, document: tomlkit.TOMLDocument) -> None:
    key, columns = own_key(document, "columns"), _columns(document)
    if key not in document:
        document[key] = tomlkit.table()
    elif any(_has_header(*entry) for body in _bodies(document) for entry in body):
        columns[name] = {"values": []}
        return
    put(document, [key], name, "[]")


def _order(names: Sequence[str], document: tomlkit.TOMLDocument) -> None:
    if list(_columns(document)) == names:
        return
    _pin_comments(document)
    key, bodies = own_key(document, "columns"), _bodies(document)
    headed = {_has_header(*entry) for body in bodies for entry in body if entry[0]}
    if isinstance(document[key], InlineTable):
        document[key] = inline({name: _columns(document)[name].as_string() for name in names})
    elif len(headed) > 1 or len(bodies) > 1:  # a line cannot follow a header and stay out of it
        _rewrite_as_lines(names, document)
    else:
        [body], rank = bodies, len(names)
        ranks = []
        for name, item in reversed(body):  # a comment goes with the column below it
            if name or isinstance(item, Comment):
                rank = names.index(name.key) if name else rank
            ranks.append(rank)
        body[:] = [body[at] for _, at in sorted((r, at) for at, r in enumerate(ranks[::-1]))]


def _rewrite_as_lines(names: Sequence[str], document: tomlkit.TOMLDocument) -> None:
    """Each column on one line, under all of its comments."""
    key, columns = own_key(document, "columns"), _columns(document)
    over = dict.fromkeys(names, "")
    loose = ""
    for name, item in (entry for body in _bodies(document) for entry in body):
        loose += _comments(item)
        if name:
            over[name.key], loose = over[name.key] + loose, ""
    heading = "".join(_own_comments(item) for name, item in document.body if name == key)
    lines = (f"{over[name]}{spelt_key(name)} = {_on_one_line(columns[name])}\n" for name in names)
    table: Node = tomlkit.parse(f"[columns]\n{''.join(lines)}{loose}")["columns"]
    del document[key]
    document[key] = table
    table.trivia.indent = f"\n{heading}"


def _comments(item: Node) -> str:
    inner = item.value.body if isinstance(item, Table) else ()
    return _own_comments(item) + "".join(_comments(each) for _, each in inner)


def _own_comments(item: Node) -> str:
    if isinstance(item, Whitespace | Null) or (isinstance(item, Table) and item.is_super_table()):
        return ""
    return "".join(re.findall(r"#.*\n", f"{item.trivia.indent}{item.trivia.comment}\n"))


def _pin_comments(document: tomlkit.TOMLDocument) -> None:
    """tomlkit gives the comment over a [header] to the table before. As an indent, it follows."""
    tables = list(_headed(document.body))
    bodies = [document.body, *(table.value.body for table in tables)]
    for before, table in zip(bodies, tables, strict=False):
        end = next((at for at, entry in enumerate(before) if _opens_table(*entry)), len(before))
        for kind in (Comment, Whitespace):
            while end and isinstance(item := before[end - 1][1], kind):
                table.trivia.indent = item.as_string() + table.trivia.indent
                end -= 1
                before[end] = None, Null()  # the index of keys counts on its place


def _headed(body: Node) -> Iterator[Table]:
    """The tables with a [header], in the order of the text."""
    for key, item in body:
        tables = item.body if isinstance(item, AoT) else [item] * _has_header(key, item)
        for table in tables:
            if not table.is_super_table():
                yield table
            yield from _headed(table.value.body)


def _opens_table(key: Node, item: Node) -> bool:
    return isinstance(item, AoT) or _has_header(key, item)


def _has_header(key: Node, item: Node) -> bool:
    return isinstance(item, Table) and not key.is_dotted()


def _on_one_line(item: Node) -> str:
    if isinstance(item, dict):
        return spelt_table({key: _on_one_line(value) for key, value in item.items()})
    return tomlkit.item(item).as_string()
