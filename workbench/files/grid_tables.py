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
from workbench.files.sizing import grid_size, is_circle_of
from workbench.files.source import Entry, quoted
from workbench.puzzle import Column, Grid, Row, Solution, Uses, limits
from workbench.puzzle.phrases import PHRASE_KEYS
from workbench.puzzle.scale import Kind, Number
from workbench.text import counted, fold, listed, nearest, straighten

ROW_KEYS = ("noun", "lower", "higher", "aliases", "first", "last", "shape", "lines", *PHRASE_KEYS)
COLUMN_KEYS = (
    "values",
    "numbers",
    "scale",
    "lower",
    "higher",
    "aliases",
    "uses",
    "traits",
    "truthful",
    *PHRASE_KEYS,
)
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
    sound = [(entry, column) for entry, column in zip(entries, read, strict=True) if column]
    columns = [column for _, column in sound]
    fields = row.fields(ROW_KEYS, '[row] with noun = "house" below it') if row else {}
    faults = len(table.source.faults)
    size = grid_size(sound, fields.get("lines"))
    fits = len(table.source.faults) == faults
    order = _row(fields, size or limits.LINES) if row else None
    for entry, _ in [pair for pair in sound if pair[1].truthful][1:]:
        entry.refuse("another column already says who is truthful; keep truthful on one")
    if len(entries) < (1 if row else 2):
        cure = "add a second column, or a [row]" if entries else f"add columns: {COLUMN_EXAMPLE}"
        table.refuse(f"there is no cell to find; {cure}")
        return None
    if len(columns) < len(entries):
        return None
    if not row and columns[0].uses:
        entries[0].refuse(
            f"with no [row] the first column names the lines, so each value of "
            f"{quoted(columns[0].name)} must stand on just one; put another column first, "
            "or add a [row]"
        )
        return None
    if not any(column.uses for column in columns):
        longest = max(len(column.values) for column in columns)
        return Grid(tuple(_padded(column, longest) for column in columns), order)
    if not size:
        table.refuse("no column shows how many lines there are; add lines = 4, say, under [row]")
    if order and not any(column.length for column in columns):
        order = replace(order, lines=size)
    return Grid(tuple(columns), order) if size and fits else None


def _column(entry: Entry) -> Column | None:
    name = entry.key
    if not fold(name) or len(name) > limits.REMARK_CHARACTERS:
        entry.refuse("a column needs a name, within the limit of 1,000 characters")
    fields = entry.fields(COLUMN_KEYS, "") if isinstance(entry.value, dict) else {"values": entry}
    if "values" not in fields:
        entry.refuse(f'column {quoted(name)} has no values; add values = ["Ida", "Jon", "Kit"]')
        return None
    written = _values(fields["values"], name, "uses" in fields)
    values = list(dict.fromkeys(written))
    lower, higher = _comparatives(fields)
    if not values:
        return None
    numbers = _numbered(fields["numbers"], written) if "numbers" in fields else None
    aliases = {}
    for alias in _aliases(fields, '{ daybreak = "Dawn" }'):
        index = _index(alias, Column.of(name, values))
        if any(fold(value) == fold(alias.key) for at, value in enumerate(values) if at != index):
            alias.refuse(f"the alias {quoted(alias.key)} is another value of {name}; remove it")
        elif index is not None:
            aliases[alias.key] = index
    kind = _kind(fields["scale"], numbers, "numbers" in fields) if "scale" in fields else "number"
    uses = read_uses(fields["uses"], written) if "uses" in fields else _counts(written)
    if not uses:
        return None
    bare = Column.of(name, values, aliases=aliases)
    return Column.of(
        name,
        values,
        numbers=numbers,
        kind=kind,
        lower=lower,
        higher=higher,
        aliases=aliases,
        phrases=read_phrases(fields),
        uses=uses,
        traits=read_traits(fields["traits"], bare) if "traits" in fields else None,
        truthful=read_some_of(fields["truthful"], bare) if "truthful" in fields else (),
    )


def _counts(written: Sequence[str]) -> list[Uses]:
    return [Uses(count, count) for count in Counter(written).values()]


def read_uses(entry: Entry, written: Sequence[str]) -> list[Uses]:
    """Empty if faulty."""
    if repeats := _repeats(written):
        repeated = quoted(written[repeats[0][0]])
        entry.refuse(f"{repeated} is listed twice, beside uses; list each once, or remove uses")
        return []
    match entry.value:
        case [int(least), int(most)] if 0 <= least <= most > 0 and bool not in map(
            type, (least, most)
        ):
            if least * len(written) <= limits.LINES:
                return [Uses(least, min(most, limits.LINES))] * len(written)
            entry.refuse(
                f"these uses need {least * len(written):,} lines, over the limit of "
                f"{limits.LINES}; remove values, or lower the first number"
            )
        case _:
            entry.refuse("uses is the fewest and the most lines for a value, as in uses = [0, 1]")
    return []


def read_traits(table: Entry, column: Column) -> dict[str, list[int]]:
    traits: dict[str, list[int]] = {}
    for entry in table.entries('traits = { woman = ["Ida"], man = ["Jon", "Kit"] }'):
        name = entry.key
        if not fold(name) or len(name) > limits.REMARK_CHARACTERS:
            entry.refuse("a trait needs a name, within the limit of 1,000 characters")
        elif fold(name) in map(fold, traits) or Grid((column,)).find(name):
            taken = f"already names a value or trait of {quoted(column.name)}"
            entry.refuse(f"the trait {quoted(name)} {taken}; rename it")
        else:
            traits[name] = read_some_of(entry, column)
    return traits


def read_some_of(entry: Entry, column: Column) -> list[int]:
    if entry.value == []:
        entry.refuse(f"{quoted(entry.key)} lists no value; give it one, or remove it")
    found = (_index(item, column) for item in entry.several())
    return [index for index in found if index is not None]


def _numbered(entry: Entry, written: Sequence[str]) -> list[Number] | None:
    """A number for each distinct value. The file may repeat them where it repeats the values."""
    distinct = len(set(written))
    if not isinstance(entry.value, list) or len(entry.value) != len(written):
        return _numbers(entry, distinct)
    if (numbers := _numbers(entry, len(written))) is None:
        return None
    if len(set(zip(written, numbers, strict=True))) > distinct:
        entry.refuse("numbers gives a repeated value two different numbers; make them the same")
    return list(dict(zip(written, numbers, strict=True)).values())


def _values(entry: Entry, name: str, with_uses: bool) -> list[str]:
    """As listed, with any repeats."""
    items = entry.items(COLUMN_EXAMPLE)
    most, things = (limits.VALUES, "values") if with_uses else (limits.LINES, "lines")
    if len(items) > most:
        entry.exceed(
            f"column {quoted(name)} has {len(items):,} values, over the limit of {most} {things}"
        )
        return []
    if len(items) < 2:
        if isinstance(entry.value, list):
            entry.refuse(f"column {quoted(name)} needs at least two values, as in {COLUMN_EXAMPLE}")
        return []
    values = [item.name() for item in items]
    if not all(map(fold, values)) or entry.source.past_a_limit:
        return []
    if len(set(values)) < 2:
        entry.refuse(f"column {quoted(name)} needs two different values, as in {COLUMN_EXAMPLE}")
        return []
    for later, earlier in repeated_values(values):
        if values[later] == values[earlier]:
            continue
        items[later].refuse(
            f"column {quoted(name)} repeats {quoted(values[earlier])} (values {earlier + 1} and "
            f"{later + 1}) in two spellings; spell them alike to repeat it, or change one"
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


def _row(fields: dict[str, Entry], size: int) -> Row:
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
    row = Row(noun or Row.noun, *_comparatives(fields), tuple(aliases), read_phrases(fields))
    circle = "shape" in fields and is_circle_of(fields["shape"], size)
    return replace(row, shape="circle") if circle else row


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
        if column.uses:
            sound &= _keeps_uses(entry, column, held)
            continue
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


def _keeps_uses(answer: Entry, column: Column, held: Sequence[int]) -> bool:
    for value, (least, most) in enumerate(column.uses):
        if not least <= held.count(value) <= most:
            allowed = least if least == most else f"{least} to {most}"
            answer.refuse(
                f"answer has {quoted(column.values[value])} on {counted(held.count(value), 'line')}"
                f", and column {quoted(column.name)} puts it on {allowed}; change one of the two"
            )
            return False
    return True


def _answer_line(entry: Entry, index: int, grid: Grid, names: str) -> list[int]:
    items = entry.items(f"answer = [[{names}], …]")
    if len(items) not in (len(grid.columns), len(grid.sought)):
        if isinstance(entry.value, list):
            entry.refuse(f"each list of answer needs one value from each column: {names}")
        return []
    given = [index] * (len(grid.columns) - len(items))
    found = [_index(*pair) for pair in zip(items, grid.columns[len(given) :], strict=True)]
    return [] if None in found else [*given, *(at for at in found if at is not None)]
