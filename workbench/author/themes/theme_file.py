"""Reading a theme file. Every fault in it is reported at once, with its line and its cure."""

import re
from collections.abc import Sequence
from dataclasses import replace

from workbench.author.themes.sentence_tables import read_forms, read_value
from workbench.author.themes.theme import ENGLISH_SLOTS, SLOT, SLOTS, Stock, Theme
from workbench.catalogue import is_english
from workbench.files.grid_tables import read_some_of, read_traits, read_uses
from workbench.files.phrases import read_phrases, read_words
from workbench.files.puzzle_file import default_title, paragraphs, read_language, within_limit
from workbench.files.sizing import is_circle_of
from workbench.files.source import Entry, Source, quoted
from workbench.puzzle import Column, Question, Row, limits
from workbench.puzzle.phrases import PHRASE_KEYS
from workbench.text import fold, listed

_KEYS = ("title", "places", "setting", "noun", "size", "audience", "language", "herrings")
_WIDER_KEYS, _WIDER_COLUMN_KEYS = ("lies", "question"), ("traits", "truthful", "uses", "rest")
_TABLES = ("row", "columns", "sentences")
_ROW_KEYS = ("noun", "lower", "higher", "first", "last", "shape", *PHRASE_KEYS)
_COLUMN_KEYS = (
    "values",
    "lower",
    "higher",
    "forms",
    "sentences",
    *_WIDER_COLUMN_KEYS,
    *PHRASE_KEYS,
)
_ORDER_KEYS = ("sentences", "lower", "higher", "less", "more", "unit", "step", "least", "most")
_EXAMPLE = 'pet = ["cat", "dog", "newt"]'
_AUDIENCES = ("adults", "children")
_FEWEST_VALUES, _MOST_VALUES = 3, 200

Fields = dict[str, Entry]


def parse_theme(text: str, name: str) -> Theme:
    source = Source(within_limit(text))
    top = source.root.fields((*_KEYS, *_WIDER_KEYS, *_TABLES), "")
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
    language = read_language(top.get("language"))
    forms = read_forms(top["sentences"], entries, columns, tables) if "sentences" in top else None
    if forms:
        _check_sayable(top, tables)
    else:
        _check_no_forms(top, tables, language)
    _check_wider(top, tables)
    places = _words(top, "places")
    slots = (*SLOTS, *ENGLISH_SLOTS) if is_english(language) else SLOTS
    titles = tuple(_prose(e, e.name(), places, slots) for e in _several(top, "title"))
    settings = tuple(_prose(e, e.text(), places, slots) for e in _several(top, "setting"))
    theme = Theme(
        name,
        tuple(map(_stock, columns, tables)),
        titles or (default_title(name),),
        places or ("",),
        tuple(map(paragraphs, settings)) or ("",),
        _words(top, "noun"),
        row,
        (_word(row_fields, "first"), _word(row_fields, "last")),
        size=_size(top),
        language=language,
        for_children=_is_for_children(top),
        herrings=tuple(map(_herring, _several(top, "herrings"))),
        forms=forms,
        lies=top["lies"].whole(0, limits.LINES) if "lies" in top else None,
        questions=tuple(map(_question, _several(top, "question"))),
    )
    source.stop_if_faulty()
    return theme


def _check_no_forms(top: Fields, tables: Sequence[Fields], language: str) -> None:
    cure = 'add [sentences], with same = "{a} {b.says}." and the other kinds'
    if not is_english(language):
        top["language"].refuse(f"a theme that is not in English needs sentences of its own; {cure}")
    for entry in (
        fields[key] for fields in tables for key in ("forms", "sentences") if key in fields
    ):
        entry.refuse(f"{entry.key} is for a theme with sentences of its own; {cure}")


def _check_sayable(top: Fields, tables: Sequence[Fields]) -> None:
    for fields in (top, *tables):
        for key in fields.keys() & {*_WIDER_KEYS, *_WIDER_COLUMN_KEYS}:
            fields[key].refuse(f"[sentences] has no form for {key}; remove one of the two")


def _check_wider(top: Fields, tables: Sequence[Fields]) -> None:
    rules = [fields["truthful"] for fields in tables if "truthful" in fields]
    for entry in [*rules, *_several(top, "lies")][1:]:
        entry.refuse("the theme already says who lies; keep one truthful, or lies")
    for key in tables[0].keys() & {"uses", "rest"} if "row" not in top else ():
        tables[0][key].refuse(
            "with no [row] the first column names the lines, so its values cannot repeat or go "
            "unused; put another column first, or add a [row]"
        )


def _question(entry: Entry) -> Question:
    words = (
        entry.fields(("text", "plain"), "") if isinstance(entry.value, dict) else {"text": entry}
    )
    if "text" not in words:
        entry.refuse('a question is a sentence in quotes, or { text = "…", plain = "…" }')
    return Question(_word(words, "text"), None, (), _word(words, "plain") or None)


def _size(top: Fields) -> str:
    size = _word(top, "size") or "5x3"
    if not re.fullmatch("[0-9]{1,2}x[0-9]{1,2}", size):
        top["size"].refuse('size is lines x columns, as in "5x3"')
    return size


def _is_for_children(top: Fields) -> bool:
    audience = fold(_word(top, "audience"))
    if audience and audience not in _AUDIENCES:
        top["audience"].refuse(f"audience is {listed(map(quoted, _AUDIENCES), 'or')}")
    return audience == "children"


def _herring(entry: Entry) -> str:
    if SLOT.findall(form := entry.name()) != [""]:
        entry.refuse(f'the herring {quoted(form)} needs one {{}}, as in "{{}} is fond of opera"')
    return form


def _row(fields: Fields) -> Row:
    lower, higher = _words(fields, "lower"), _words(fields, "higher")
    row = Row(_word(fields, "noun") or Row.noun, lower, higher, phrases=read_phrases(fields))
    if "shape" not in fields or not is_circle_of(fields["shape"], limits.LINES):
        return row
    return replace(row, shape="circle")


def _column(entry: Entry, fields: Fields) -> Column:
    """The column with all its values; a faulty one gets a placeholder, to be checked further."""
    items = fields["values"].items(_EXAMPLE) if "values" in fields else []
    values = [value for item in items[:_MOST_VALUES] if (value := read_value(item))]
    if not fold(entry.key):
        entry.refuse("a column needs a name")
    whole = "uses" in fields or "rest" in fields  # a grid takes all of them
    fewest, most = (2, limits.VALUES) if whole else (_FEWEST_VALUES, _MOST_VALUES)
    if not fewest <= len(items) <= most:
        entry.refuse(
            f"column {quoted(entry.key)} needs from {fewest} to {most} values, and has {len(items)}"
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

    def named(indexes: Sequence[int]) -> list[str]:
        return [column.values[at] for at in indexes]

    def some(key: str) -> list[str]:
        return named(read_some_of(fields[key], column)) if key in fields else []

    traits = read_traits(fields["traits"], column) if "traits" in fields else {}
    uses, rest = read_uses(fields["uses"], column.values) if "uses" in fields else [], some("rest")
    if rest[1:] or (rest and uses):
        fields["rest"].refuse("rest is one value, in a column with no uses")
    return Stock(
        column.name,
        column.values,
        ordered,
        column.lower,
        column.higher,
        read_phrases(fields),
        traits={name: named(having) for name, having in traits.items()},
        truthful=some("truthful"),
        uses=uses[0] if uses else None,
        rest=rest[0] if rest else "",
    )


def _word(fields: Fields, key: str) -> str:
    return fields[key].name() if key in fields else ""


def _words(fields: Fields, key: str) -> tuple[str, ...]:
    return read_words(fields.get(key))


def _several(fields: Fields, key: str) -> list[Entry]:
    return fields[key].several() if key in fields else []


def _prose(entry: Entry, text: str, places: Sequence[str], slots: Sequence[str]) -> str:
    for slot in SLOT.findall(text):
        if slot not in slots:
            known = listed(f"{{{name}}}" for name in slots)
            entry.refuse(f"{entry.key} has the unknown slot {{{slot}}}; the slots are {known}")
        elif slot == "place" and not places:
            entry.refuse(f'{entry.key} uses {{place}}; add places = ["…", "…"]')
    return text
