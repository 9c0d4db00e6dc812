"""Reading a theme's `[sentences]`, and the forms of its columns and values that they ask for."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from workbench.author.themes.sentence_forms import (
    NAME,
    OF_A_COLUMN,
    SLOT,
    SLOTS,
    ColumnForms,
    SentenceForms,
    Sentences,
)
from workbench.files.source import Entry, quoted
from workbench.puzzle import Column
from workbench.text import listed

_EXAMPLE = '[sentences] with same = "{a} {b.says}."'
_VALUE_EXAMPLE = '{ value = "gato", the = "el gato" }'


def read_value(item: Entry) -> str:
    """A value, which may be a table that has its words beside it."""
    if not isinstance(item.value, dict):
        return item.name()
    if not (value := _words(item).get("value", "")):
        item.refuse(f"a value with words of its own needs value, as in {_VALUE_EXAMPLE}")
    return value


def read_forms(
    table: Entry,
    entries: Sequence[Entry],
    columns: Sequence[Column],
    tables: Sequence[Mapping[str, Entry]],
) -> SentenceForms:
    forms = SentenceForms(_sentences(table, SLOTS), list(map(_column_forms, columns, tables)))
    every = (forms.sentences, *(column.sentences for column in forms.columns))
    texts = (text for sentences in every for given in sentences.values() for text in given)
    asked = sorted({NAME, *(slot[2] for text in texts for slot in SLOT.finditer(text) if slot[2])})
    for entry, column, own in zip(entries, columns, forms.columns, strict=True):
        for key in asked:
            if lacking := [value for value in column.values if own.form(value, key) is None]:
                entry.refuse(
                    f"the sentences need the form {quoted(key)} of {quoted(lacking[0])}; give it "
                    f"under [columns.{entry.key}.forms], and give each value the words that it uses"
                )
    return forms


def _column_forms(column: Column, fields: Mapping[str, Entry]) -> ColumnForms:
    items = fields["values"].several() if "values" in fields else []
    tables = (_words(item) for item in items if isinstance(item.value, dict))
    words = {table.get("value", ""): table for table in tables}
    forms = _words(fields["forms"]) if "forms" in fields else {}
    for key, form in forms.items():
        if not SLOT.search(form):
            fields["forms"].refuse(f"{key} {quoted(form)} needs {{}}, or one of the value's words")
    sentences = _sentences(fields["sentences"], OF_A_COLUMN) if "sentences" in fields else {}
    steps = {high - low for low, high in pairwise(sorted(column.scale.numbers))}
    if "gaps" in sentences and len(steps) > 1:
        fields["sentences"].refuse("gaps needs values that are evenly spaced; remove it")
    return ColumnForms({NAME: "{}"} | forms, words, sentences)


def _words(table: Entry) -> dict[str, str]:
    return {entry.key: entry.name() for entry in table.entries('{ says = "tiene {}" }')}


def _sentences(table: Entry, kinds: Collection[str]) -> Sentences:
    fields = table.fields((*kinds, "gaps"), _EXAMPLE)
    for kind, entry in fields.items():
        for item in entry.several() if kind in kinds else ():
            slots = SLOT.findall(item.name())
            bare = all(not form for slot, form in slots if slot in ("n", "gap"))
            if {slot for slot, _ in slots} != set(SLOTS[kind]) or not bare:
                wanted = listed(f"{{{slot}}}" for slot in SLOTS[kind])
                item.refuse(f"{kind} {quoted(item.name())} needs the slots {wanted}, and no other")
    return {kind: [item.name() for item in entry.several()] for kind, entry in fields.items()}
