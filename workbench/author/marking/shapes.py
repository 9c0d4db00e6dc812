"""A grid out of JSON or a table, whichever way round it is and whatever its headings."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from workbench.author.marking.brackets import Bracket
from workbench.author.marking.form import HEDGED, OTHER, Filling, Form, Line, put

Entry = tuple[str, str]  # a heading, which may be empty, and what stands under it
Rows = Sequence[Sequence[str]]

_BAR = re.compile(r"[|│┃║\t]")
_TABLE = re.compile(r"(?:^(?:[^|│┃║\t\n]*+[|│┃║\t].*+|[ +=─-╿-]{3,}+)\n?)++", re.MULTILINE)


def tables(text: str) -> Iterator[tuple[int, int, Rows]]:
    """Where each table starts and ends, and its rows."""
    for table in _TABLE.finditer(text) if _BAR.search(text) else ():
        lines = (line for line in table[0].split("\n") if any(map(str.isalnum, line)))
        rows = [[cell.strip() for cell in _BAR.split(line)] for line in lines]
        edge = all(not row[0] for row in rows)
        rows = [row[edge : -1 if not row[-1] else None] for row in rows if len(row) > 1]
        if rows := [row for row in rows if row]:
            yield *table.span(), rows


def from_table(form: Form, rows: Rows) -> Filling:
    rows = [row for row in rows[: 4 * form.size + len(form.columns)] if row]
    if rows and _runs_across(form, rows):
        rows = list(zip_longest(*(row[: form.size + 1] for row in rows), fillvalue=""))
    header: Sequence[str] = ()
    while rows and not any(_is_value(form, cell) for cell in rows[0]):  # a title may come first
        header, rows = rows[0], rows[1:]
    lines = (zip_longest(header[: len(row)], row, fillvalue="") for row in rows)
    return form.filling(line_of(form, list(entries)) for entries in lines)


def _is_value(form: Form, cell: str) -> bool:
    return form.column(cell) is None and any(form.named(cell))


def _runs_across(form: Form, rows: Rows) -> bool:
    """Whether a row of the table is a column of the puzzle."""
    if any(form.column(row[0]) is not None for row in rows[1:]):
        return all(form.column(cell) is None for cell in rows[0][1:])
    # With headings of its own, it shows by a last row whose values are all of one column.
    last = [set(form.spelt(cell)) for cell in rows[-1][-form.size :]]
    down = [set(form.spelt(row[-1])) for row in rows[-form.size :]]
    return len(last) == form.size and bool(set.intersection(*last) - set.intersection(*down))


def from_bracket(form: Form, bracket: Bracket) -> Filling:
    """The grid that the bracket is, leaving aside any that it merely holds."""
    parts = [(key, item) for key, item in bracket.items if isinstance(item, Bracket)]
    if not parts:
        return _from_labelled_texts(form, bracket)
    if (rows := _rows(form, bracket, parts)) is not None:
        return from_table(form, rows)
    if columns := [(c, part) for key, part in parts if (c := form.column(key)) is not None]:
        return form.filling(_pairing(form, c, *e) for c, part in columns for e in _entries(part))
    if not bracket.closed and len(parts) < len(bracket.items):
        return {}  # a stray bracket in prose
    (first, _), *others = parts
    if first and not others and form.number(first) is None and not form.spelt(first):
        return {}  # {"solution": …} only wraps a grid
    lines = (
        line_of(form, [("", key), *_entries(item)] if key else _entries(item))
        if isinstance(item, Bracket)
        else Line(None, {})
        for key, item in bracket.items
        if isinstance(item, Bracket) or not key
    )
    return form.filling(lines)


def _rows(form: Form, bracket: Bracket, parts: list[tuple[str, Bracket]]) -> Rows | None:
    """As a table: a header and its rows, a list for each column, or a list of lists."""
    if any(key for _, part in parts for key, _ in part.items):
        return None
    if len(parts) == 2 and all(key for key, _ in parts):
        (_, header), (_, body) = parts
        rows = [item for _, item in body.items if isinstance(item, Bracket)]
        if rows and len(rows) == len(body.items) and not any(map(form.spelt, _texts(header))):
            return [_texts(header), *map(_texts, rows)]
    if any(form.column(key) is not None for key, _ in parts):
        columns = ([key, *_texts(part)[: form.size]] for key, part in parts)
        return list(zip_longest(*columns, fillvalue=""))
    lists = [[key] * bool(key) + _texts(part) for key, part in parts]
    return lists if len(parts) == len(bracket.items) > 1 else None


def _from_labelled_texts(form: Form, bracket: Bracket) -> Filling:
    """{"House 1": "Owen, cat", …}, or with no row {"Owen": "cat", …}."""
    if not all(key and form.column(key) is None for key, _ in bracket.items):
        return {}
    lines = [line_of(form, [("", key), ("", text)]) for key, text in _entries(bracket)]
    placed = (line.number is not None or form.given in line.cells for line in lines)
    return form.filling(lines) if all(placed) else {}


def _pairing(form: Form, column: int, key: str, text: str) -> Line:
    """One entry of {"cat": 1}, {"1": "cat"} or, with no row, {"Owen": "cat"}."""
    value, label = (key, text) if column in form.spelt(key) else (text, key)
    cells = {column: form.cell(column, value)}
    if form.given is not None:
        cells[form.given] = form.cell(form.given, label)
    return Line(form.number(label) or -1, {c: v for c, v in cells.items() if v is not None})


def _entries(bracket: Bracket) -> list[Entry]:
    """Beside plain entries, those of an object count too: {"house": 1, "has": {"pet": "cat"}}."""
    beside = any(isinstance(item, str) for _, item in bracket.items)
    entries: list[Entry] = []
    for key, item in bracket.items:
        if beside and isinstance(item, Bracket) and all(key for key, _ in item.items):
            entries += [(key, _text(each)) for key, each in item.items]
        else:
            entries.append((key, _text(item)))
    return entries


def _texts(bracket: Bracket) -> list[str]:
    return [_text(item) for _, item in bracket.items]


def _text(item: str | Bracket) -> str:
    """A list in a cell offers each of its values, so it is a hedge if it has several."""
    if isinstance(item, str):
        return item
    return " or ".join(each for key, each in item.items if isinstance(each, str) and not key)


def line_of(form: Form, entries: Sequence[Entry], numbered: bool = False) -> Line:
    """A cell goes by its heading, and failing that by the column that has its value.

    Unless the caller has `numbered` the line, one entry may be its number.
    """
    cells: dict[int, int] = {}
    others: list[Entry] = []
    for heading, text in entries:
        if (column := form.column(heading) if heading else None) is None:
            others.append((heading, text))
        elif (value := form.cell(column, text)) is not None:
            put(cells, column, value)
    headed = {form.column(heading) for heading, _ in entries if heading}
    free = [column for column in range(len(form.columns)) if column not in headed]
    texts = [text for _, text in others]
    number = None
    if not numbered and (at := _label_among(form, others, len(free))) is not None:
        number = form.number(texts.pop(at))
    for at, text in enumerate(texts if free else ()):
        for places, hedged in form.named(text):
            columns = [column for column in free if column in places]
            if len(columns) > 1 and len(texts) == len(free) and free[at] in columns:
                columns = [free[at]]
            if len(columns) == 1:
                put(cells, columns[0], HEDGED if hedged else places[columns[0]])
    if len(texts) == len(free):  # a word that is no value still takes up its cell
        for column, text in zip(free, texts, strict=True):
            if column != form.given and any(map(str.isalnum, text)):
                cells.setdefault(column, OTHER)
    return Line(number, cells)


def _label_among(form: Form, entries: Sequence[Entry], wanted: int) -> int | None:
    """Which entry is the line's number, and not a value that happens to be one."""
    spare = len(entries) > wanted
    for at, (heading, text) in enumerate(entries):
        if at and not heading:
            continue
        if form.spelt(text):
            is_label = spare and bool(form.noun) and form.number(text) is not None
        elif (number := form.number(text)) is None:
            continue
        else:
            in_row = bool(form.noun) and number <= form.size
            is_label = spare or in_row or not any(form.named(text))
        if is_label:
            return at
    return None
