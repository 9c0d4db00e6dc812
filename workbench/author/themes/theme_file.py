"""Reading a theme file. Every fault in it is reported at once, with its line and its cure."""

import re
from collections.abc import Sequence

from workbench.author.themes.theme import SLOT, SLOTS, Stock, Theme
from workbench.files.phrases import read_phrases, read_words
from workbench.files.puzzle_file import default_title, paragraphs, within_limit
from workbench.files.source import Entry, Source, quoted
from workbench.puzzle import Column, Row, limits
from workbench.puzzle.phrases import PHRASE_KEYS
from workbench.text import fold, listed

_KEYS = ("title", "places", "setting", "noun", "row", "columns")
_ROW_KEYS = ("noun", "lower", "higher", "first", "last", *PHRASE_KEYS)
_COLUMN_KEYS = ("values", "lower", "higher", *PHRASE_KEYS)
_ORDER_KEYS = ("lower", "higher", "less", "more", "unit", "step", "least", "most")
_EXAMPLE = 'pet = ["cat", "dog", "newt"]'
_FEWEST_VALUES, _MOST_VALUES = 3, 200

Fields = dict[str, Entry]


def parse_theme(text: str, name: str) -> Theme:
    source = Source(within_limit(text))
    top = source.root.fields(_KEYS, "")
    row_fields = top["row"].fields(_ROW_KEYS, '[row] with noun = "house"') if "row" in top else {}
    row = _row(row_fields) if "row" in top else None
    entries = list(top["columns"].entries(f"[columns] with {_EXAMPLE}")) if "columns" in top else []
    if not 2 <= len(entries) <= limits.COLUMNS:
        source.root.refuse(
            f"a theme needs from 2 to {limits.COLUMNS} columns under [columns], as in {_EXAMPLE}"
        )
        source.stop_if_faulty()
    tables = [
        entry.fields(_COLUMN_KEYS, "") if isinstance(entry.value, dict) else {"values": entry}
        for entry in entries
    ]
    columns = [_column(entry, fields) for entry, fields in zip(entries, tables, strict=True)]
    _tell_apart(entries, columns)
    stocks = tuple(map(_stock, columns, tables))
    places = _words(top, "places")
    headings = top["title"].several() if "title" in top else []
    titles = tuple(_prose(entry, entry.name(), places) for entry in headings)
    setting = _prose(top["setting"], top["setting"].text(), places) if "setting" in top else ""
    theme = Theme(
        name,
        stocks,
        titles or (default_title(name),),
        places or ("",),
        paragraphs(setting),
        _words(top, "noun"),
        row,
        (_word(row_fields, "first"), _word(row_fields, "last")),
    )
    source.stop_if_faulty()
    return theme


def _row(fields: Fields) -> Row:
    lower, higher = _words(fields, "lower"), _words(fields, "higher")
    return Row(_word(fields, "noun") or Row.noun, lower, higher, phrases=read_phrases(fields))


def _column(entry: Entry, fields: Fields) -> Column:
    """The column with all its values; a faulty one gets a placeholder, to be checked further."""
    items = fields["values"].items(_EXAMPLE) if "values" in fields else []
    values = [value for item in items[:_MOST_VALUES] if (value := item.name())]
    if not fold(entry.key):
        entry.refuse("a column needs a name")
    if not _FEWEST_VALUES <= len(items) <= _MOST_VALUES:
        entry.refuse(
            f"column {quoted(entry.key)} needs from {_FEWEST_VALUES} to {_MOST_VALUES} values, "
            f"and has {len(items)}"
        )
    lower, higher = _words(fields, "lower"), _words(fields, "higher")
    if set(map(fold, lower)) & set(map(fold, higher)):
        fields["higher"].refuse("a word is under both lower and higher; keep one")
    return Column.of(entry.key, values or [f"({entry.key})"], lower=lower, higher=higher)


def _tell_apart(entries: Sequence[Entry], columns: Sequence[Column]) -> None:
    """Refuse a value that repeats another or holds it, as "iced tea" holds "tea"."""
    spans: dict[tuple[str, ...], tuple[str, str]] = {}
    names: set[str] = set()
    labels = []
    for entry, column in zip(entries, columns, strict=True):
        if fold(column.name) in names:
            entry.refuse(f"there is already a column {quoted(column.name)}; rename one")
        names.add(fold(column.name))
        for value in column.values:
            words = tuple(re.split("[ -]", fold(value)))
            labels.append((entry, value, words, spans.get(words)))
            spans.setdefault(words, (column.name, value))
    for entry, value, words, repeated in labels:
        inner = (
            words[at : at + n] for n in range(1, min(len(words), 5)) for at in range(len(words))
        )
        if other := repeated or next((spans[s] for s in inner if s in spans), None):
            entry.refuse(
                f"{quoted(value)} in {entry.key} could be confused with {quoted(other[1])} in "
                f"{other[0]}; change one"
            )


def _stock(column: Column, fields: Fields) -> Stock:
    ordered = column.scale.kind != "place"
    for key in _ORDER_KEYS:
        if key in fields and not ordered:
            fields[key].refuse(f"{key} is for a column of numbers, sums of money, times or dates")
    phrases = read_phrases(fields)
    return Stock(column.name, column.values, ordered, column.lower, column.higher, phrases)


def _word(fields: Fields, key: str) -> str:
    return fields[key].name() if key in fields else ""


def _words(fields: Fields, key: str) -> tuple[str, ...]:
    return read_words(fields.get(key))


def _prose(entry: Entry, text: str, places: Sequence[str]) -> str:
    for slot in SLOT.findall(text):
        if slot not in SLOTS:
            known = listed(f"{{{name}}}" for name in SLOTS)
            entry.refuse(f"{entry.key} has the unknown slot {{{slot}}}; the slots are {known}")
        elif slot == "place" and not places:
            entry.refuse(f'{entry.key} uses {{place}}; add places = ["…", "…"]')
    return text
