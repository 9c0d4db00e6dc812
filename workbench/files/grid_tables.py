"""The `[columns]` and `[row]` tables and the `answer` of a puzzle file."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction
from math import lcm
from typing import get_args

from workbench.files.phrases import read_phrases, read_words
from workbench.files.source import Entry, quoted
from workbench.puzzle import Column, Grid, Row, Solution, limits
from workbench.puzzle.phrases import PHRASE_KEYS
from workbench.puzzle.scale import Kind, Number
from workbench.text import counted, fold, listed, nearest, straighten

ROW_KEYS = ("noun", "lower", "higher", "aliases", "first", "last", *PHRASE_KEYS)
COLUMN_KEYS = ("values", "numbers", "scale", "lower", "higher", "aliases", *PHRASE_KEYS)
COLUMN_EXAMPLE = 'name = ["Ida", "Jon", "Kit"]'


def read_grid(table: Entry, entries: Sequence[Entry], row: Entry | None) -> Grid | None:
    """The grid, or None if it is too faulty to read remarks against."""
    if len(entries) > limits.COLUMNS:
        table.exceed(f"{len(entries):,} columns are over the limit of {limits.COLUMNS} columns")
        return None
    read = [_column(entry) for entry in entries]
    for later, earlier in _repeats([fold(entry.key) for entry in entries]):
        entries[later].refuse(
            f"there is already a column {quoted(entries[earlier].key)}; rename one"
        )
    columns = [column for column in read if column]
    lengths = Counter(len(column.values) for column in columns)
    size = max(lengths, key=lambda length: (lengths[length], length), default=0)
    for entry, column in zip(entries, read, strict=True):
        if column and len(column.values) != size:
            model = next(other.name for other in columns if len(other.values) == size)
            entry.refuse(
                f"column {quoted(column.name)} has {counted(len(column.values), 'value')} but "
                f"{quoted(model)} has {size}; every column needs one value for each line"
            )
    order = _row(row, size or limits.LINES) if row else None
    if len(entries) < (1 if row else 2):
        cure = "add a second column, or a [row]" if entries else f"add columns: {COLUMN_EXAMPLE}"
        table.refuse(f"there is no cell to find; {cure}")
        return None
    if len(columns) < len(entries):
        return None
    return Grid(tuple(_padded(column, max(lengths)) for column in columns), order)


def _column(entry: Entry) -> Column | None:
    name = entry.key
    if not fold(name) or len(name) > limits.REMARK_CHARACTERS:
        entry.refuse("a column needs a name, within the limit of 1,000 characters")
    fields = entry.fields(COLUMN_KEYS, "") if isinstance(entry.value, dict) else {"values": entry}
    if "values" not in fields:
        entry.refuse(f'column {quoted(name)} has no values; add values = ["Ida", "Jon", "Kit"]')
        return None
    values = _values(fields["values"], name)
    lower, higher = _comparatives(fields)
    if not values:
        return None
    numbers = _numbers(fields["numbers"], len(values)) if "numbers" in fields else None
    aliases = {}
    for alias in _aliases(fields, '{ daybreak = "Dawn" }'):
        index = _index(alias, Column.of(name, values))
        if any(fold(value) == fold(alias.key) for at, value in enumerate(values) if at != index):
            alias.refuse(f"the alias {quoted(alias.key)} is another value of {name}; remove it")
        elif index is not None:
            aliases[alias.key] = index
    kind = _kind(fields["scale"], numbers, "numbers" in fields) if "scale" in fields else "number"
    column = Column.of(
        name, values, numbers=numbers, kind=kind, lower=lower, higher=higher, aliases=aliases
    )
    return replace(column, phrases=read_phrases(fields))


def _values(entry: Entry, name: str) -> list[str]:
    items = entry.items(COLUMN_EXAMPLE)
    if len(items) > limits.LINES:
        entry.exceed(
            f"column {quoted(name)} has {len(items):,} values, "
            f"over the limit of {limits.LINES} lines"
        )
        return []
    if len(items) < 2:
        if isinstance(entry.value, list):
            entry.refuse(f"column {quoted(name)} needs at least two values, as in {COLUMN_EXAMPLE}")
        return []
    values = [item.name() for item in items]
    if not all(map(fold, values)) or entry.source.past_a_limit:
        return []
    for later, earlier in repeated_values(values):
        items[later].refuse(
            f"column {quoted(name)} repeats {quoted(values[earlier])} (values {earlier + 1} and "
            f"{later + 1}); each line needs its own, so change one"
        )
        values[later] = _stand_in(name, later)
    return values


def repeated_values(values: Sequence[str]) -> list[tuple[int, int]]:
    """The index of each value that a remark could not tell from an earlier one, and of that one."""
    return _repeats([plain_number(value) or straighten(value).casefold() for value in values])


def _repeats(keys: Sequence[object]) -> list[tuple[int, int]]:
    first: dict[object, int] = {}
    return [(at, first[key]) for at, key in enumerate(keys) if first.setdefault(key, at) != at]


def _stand_in(column: str, index: int) -> str:
    """Fills the gap in a faulty column, so that the remarks can be checked in the same run."""
    return f"missing{index}{fold(column)[:20]}"


def _padded(column: Column, size: int) -> Column:
    gaps = range(len(column.values), size)
    top = max(column.scale.numbers)
    scale = replace(column.scale, numbers=(*column.scale.numbers, *(top + at for at in gaps)))
    values = (*column.values, *(_stand_in(column.name, at) for at in gaps))
    return replace(column, values=values, scale=scale)


def plain_number(spelling: str) -> Number | None:
    digits = spelling.replace("_", "")
    if not re.fullmatch(r"[-+]?[0-9]{1,15}(\.[0-9]{1,15})?([eE][-+]?[0-9]{1,2})?", digits):
        return None
    number = Fraction(digits)
    return number.numerator if number.denominator == 1 else number


def _numbers(entry: Entry, size: int) -> list[Number] | None:
    items = entry.items("numbers = [1, 2.5, 10]")
    if len(items) != size:
        if isinstance(entry.value, list):
            entry.refuse(f"numbers has {len(items):,} for {size} values; give one for each value")
        return None
    numbers: list[Number] = []
    for item in items:
        if (number := plain_number(item.spelling() or "")) is None:
            item.refuse("numbers takes plain decimals such as 2.5, within the limit of 15 digits")
            return None
        numbers.append(number)
    reach = max(1, max(numbers), -min(numbers)) * lcm(*(n.denominator for n in numbers))
    if reach >= limits.MAGNITUDE:
        entry.exceed("numbers is over the limit of 15 digits; round them")
    return numbers


def _kind(entry: Entry, numbers: Sequence[Number] | None, numbered: bool) -> Kind:
    """What the column's `numbers` count."""
    kinds: tuple[Kind, ...] = get_args(Kind)
    kind = next((kind for kind in kinds if kind == fold(entry.text())), None)
    if kind is None:
        entry.refuse(f"scale is one of {listed(map(quoted, kinds), 'or')}")
    elif not numbered:
        entry.refuse("scale says what numbers counts; add numbers, or remove it")
    elif kind != "number" and any(number.denominator != 1 for number in numbers or ()):
        entry.refuse(f"the numbers of a {kind} scale are whole; round them, or remove scale")
    elif kind == "date" and not all(1 <= n <= date.max.toordinal() for n in numbers or ()):
        entry.refuse("the numbers of a date scale count days, from 1 for 1 January of the year 1")
    else:
        return kind
    return "number"


def _comparatives(fields: dict[str, Entry]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    lower, higher = (read_words(fields.get(key)) for key in ("lower", "higher"))
    if both := sorted(set(map(fold, lower)) & set(map(fold, higher))):
        fields["higher"].refuse(f"{quoted(both[0])} is under both lower and higher; keep one")
    return lower, higher


def _aliases(fields: dict[str, Entry], example: str) -> list[Entry]:
    found: dict[str, Entry] = {}
    for alias in fields["aliases"].entries(f"aliases = {example}") if "aliases" in fields else ():
        if not fold(alias.key) or len(alias.key) > limits.REMARK_CHARACTERS:
            alias.refuse("an alias needs a name, within the limit of 1,000 characters")
        elif found.setdefault(fold(alias.key), alias) is not alias:
            alias.refuse(f"the alias {quoted(alias.key)} is given twice; keep one")
    return list(found.values())


def _index(entry: Entry, column: Column) -> int | None:
    """Which of the column's values the entry names."""
    name = entry.name()
    if name in column.values:
        return column.values.index(name)
    found = [value for _, value in Grid((column,)).find(name)]
    if not found and (number := plain_number(name)) is not None and column.scale.kind == "number":
        found = [at for at, other in enumerate(column.scale.numbers) if other == number]
    if len(found) == 1:
        return found[0]
    if name:
        values = [v for at, v in enumerate(column.values) if v != _stand_in(column.name, at)]
        meant = nearest(name, values)
        cure = f"did you mean {quoted(meant)}?" if meant else f"it has {listed(values)[:200]}"
        entry.refuse(f"{quoted(name)} is not a value of column {quoted(column.name)}; {cure}")
    return None


def _row(entry: Entry, size: int) -> Row:
    fields = entry.fields(ROW_KEYS, '[row] with noun = "house" below it')
    aliases = []
    for alias in _aliases(fields, "{ tenor = 5 }"):
        line = plain_number(alias.spelling() or "")
        if isinstance(line, int) and 1 <= line <= size:
            aliases.append((alias.key, line))
        else:
            alias.refuse(f"the alias {quoted(alias.key)} needs a line's number, from 1 to {size}")
    for key, line in (("first", 1), ("last", size)):
        for word in read_words(fields.get(key)):
            named = next((at for alias, at in aliases if fold(alias) == fold(word)), None)
            if named is None:
                aliases.append((word, line))
            elif named != line:
                fields[key].refuse(f"{quoted(word)} already names line {named}; keep one")
    noun = fields["noun"].name() if "noun" in fields else ""
    return Row(noun or Row.noun, *_comparatives(fields), tuple(aliases), read_phrases(fields))


def read_answer(entry: Entry, grid: Grid) -> Solution | None:
    """Without a row the lines may come in any order, or in order with the given value left out."""
    names = ", ".join(column.name for column in grid.columns)
    lines = entry.items(f"answer = [[{names}], …]")
    if len(lines) != grid.size:
        if isinstance(entry.value, list):
            entry.refuse(f"answer needs {grid.size} lists, one for each line, and has {len(lines)}")
        return None
    table = [_answer_line(line, at, grid, names) for at, line in enumerate(lines)]
    if not all(table):
        return None
    sound = True
    for column, held in zip(grid.columns, zip(*table, strict=True), strict=True):
        for later, _ in _repeats(held):
            unused = next(value for at, value in enumerate(column.values) if at not in held)
            lines[later].refuse(
                f"answer has {quoted(column.values[held[later]])} twice and {quoted(unused)} "
                "nowhere; each value goes on one line"
            )
            sound = False
    if not sound:
        return None
    ordered = table if grid.row else sorted(table)
    return tuple(zip(*ordered, strict=True))


def _answer_line(entry: Entry, index: int, grid: Grid, names: str) -> list[int]:
    items = entry.items(f"answer = [[{names}], …]")
    if len(items) not in (len(grid.columns), len(grid.sought)):
        if isinstance(entry.value, list):
            entry.refuse(f"each list of answer needs one value from each column: {names}")
        return []
    given = [index] * (len(grid.columns) - len(items))
    found = [_index(*pair) for pair in zip(items, grid.columns[len(given) :], strict=True)]
    return [] if None in found else [*given, *(at for at in found if at is not None)]
