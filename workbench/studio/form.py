"""A puzzle file as the fields of the page, and back. It need not be a puzzle yet.

Only what differs is written, so comments, layout and keys that the page has no field for all stay.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Literal, TypeVar

from workbench.errors import Unreadable
from workbench.files import editing
from workbench.files.grid_tables import plain_number
from workbench.files.puzzle_file import paragraphs, within_limit
from workbench.files.rearranging import Placed, with_columns, with_remarks
from workbench.files.source import Entry, Source
from workbench.files.writing import (
    spelt_lines,
    spelt_list,
    spelt_prose,
    spelt_table,
    spelt_value,
    string,
)
from workbench.puzzle import Declaration
from workbench.text import fold, tidy

K = TypeVar("K")


@dataclass
class Sentence:
    """A remark, or a closing question."""

    text: str
    plain: list[str] | None = None
    stated: bool = False  # its `means` stays for as long as this does
    was: int | None = None  # its index in the file, if it is there already


@dataclass
class Column:
    name: str
    values: list[str] = field(default_factory=list)
    traits: list[tuple[str, list[str]]] = field(default_factory=list)
    uses: list[str] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    truthful: list[str] = field(default_factory=list)
    answer: list[str] = field(default_factory=list)  # for each line, its intended value or ""
    was: int | None = None


@dataclass
class Form:
    title: str = ""
    setting: str = ""
    version: str = ""
    lies: str = ""
    layout: Literal["none", "straight", "circle"] = "none"
    noun: str = ""
    lines: str = ""
    columns: list[Column] = field(default_factory=list)
    remarks: list[Sentence] = field(default_factory=list)
    questions: list[Sentence] = field(default_factory=list)


def form_of(text: str) -> Form:
    """Raises Unreadable if the text is not TOML, or has a shape that no field could show."""
    source = Source(within_limit(text))
    top = _fields(source.root)
    if "engine" in top:
        raise Unreadable("this is an adventure, and the studio edits only logic puzzles")
    row = _fields(top.get("row"))
    circle = fold(_text(row.get("shape"))) == "circle"
    listed = top["columns"].entries("[columns]") if "columns" in top else ()
    remarks = top["remarks"].items('remarks = ["…"]') if "remarks" in top else ()
    form = Form(
        title=_text(top.get("title")),
        setting=paragraphs(top["setting"].text()) if "setting" in top else "",
        version=_text(top.get("version")),
        lies=_text(top.get("lies")),
        layout="circle" if circle else "straight" if "row" in top else "none",
        noun=_text(row.get("noun")),
        lines=_text(row.get("lines")),
        columns=[_column(*each) for each in enumerate(listed)],
        remarks=[_sentence(*each) for each in enumerate(remarks)],
        questions=[_sentence(*each) for each in enumerate(_several(top.get("question")))],
    )
    _share_out([_texts(line) for line in _several(top.get("answer"))], form)
    source.stop_if_faulty()
    return form


def revised(text: str, form: Form) -> str:
    """The file, changed to hold this form. Each `was` counts in the text."""
    old, form = form_of(text), replace(form, columns=_named_apart(form.columns))
    _check_places(form.columns, len(old.columns))
    _check_places(form.remarks, len(old.remarks))
    columns = [(column.was, column.name) for column in form.columns]
    if columns != [(column.was, column.name) for column in old.columns]:
        text = with_columns(text, columns)
    changes = _differing(_keys(old), _keys(form))
    for at, column in enumerate(form.columns):
        before = Column("") if column.was is None else old.columns[column.was]
        changed = _differing(_column_keys(before), _column_keys(column))
        changes |= {(at, key): spelt for key, spelt in changed.items()}
    text = editing.assigned(text, changes)
    if (form.layout == "none") != (old.layout == "none"):
        text = editing.with_row(text, form.layout != "none")
    remarks = [_placed(remark, old.remarks) for remark in form.remarks]
    if remarks != [(was, {}) for was in range(len(old.remarks))]:
        text = _with_doubts(with_remarks(text, remarks), old.remarks, form.remarks)
    with suppress(Unreadable):
        if _held(form_of(text)) == _held(form):
            return text
    raise Unreadable("the file is laid out in a way that cannot take this change; use an editor")


def _fields(entry: Entry | None) -> dict[str, Entry]:
    return {fold(each.key): each for each in entry.entries("[row]")} if entry else {}


def _text(entry: Entry | None) -> str:
    return tidy(entry.text()) if entry else ""


def _several(entry: Entry | None) -> list[Entry]:
    return entry.several() if entry else []


def _texts(entry: Entry | None) -> list[str]:
    return list(map(_text, _several(entry)))


def _sentence(at: int, entry: Entry) -> Sentence:
    keys = _fields(entry) if isinstance(entry.value, dict) else {"text": entry}
    plain = _texts(keys["plain"]) if "plain" in keys else None
    return Sentence(_text(keys.get("text")), plain, "means" in keys, at)


def _column(at: int, entry: Entry) -> Column:
    keys = _fields(entry) if isinstance(entry.value, dict) else {"values": entry}
    traits = keys["traits"].entries("traits = { … }") if "traits" in keys else ()
    return Column(
        entry.key,
        values=_texts(keys.get("values")),
        traits=[(trait.key, _texts(trait)) for trait in traits],
        uses=_texts(keys.get("uses")),
        numbers=_texts(keys.get("numbers")),
        truthful=_texts(keys.get("truthful")),
        was=at,
    )


def _share_out(answer: list[list[str]], form: Form) -> None:
    """Each column takes its own part of the answer, which then follows it when it moves."""
    if form.layout == "none" and form.columns:
        names = list(map(fold, form.columns[0].values))
        if all(len(line) == len(form.columns) - 1 for line in answer):
            answer = [["", *line] for line in answer]
        else:
            rank = {name: at for at, name in enumerate(names)}
            answer = sorted(answer, key=lambda line: rank.get(fold("".join(line[:1])), len(names)))
    for column, held in zip(form.columns, zip_longest(*answer, fillvalue=""), strict=False):
        column.answer = list(held)


def _named_apart(columns: Sequence[Column]) -> list[Column]:
    names = _apart([column.name for column in columns], "column")
    return [replace(column, name=name) for column, name in zip(columns, names, strict=True)]


def _apart(typed: Sequence[str], unnamed: str) -> list[str]:
    """A file cannot hold one key twice, and a name that is half typed may match another."""
    names: list[str] = []
    for at, name in enumerate(typed, 1):
        name = tidy(name) or f"{unnamed} {at}"
        while name in names:
            name += f" {at}"
        names.append(name)
    return names


def _check_places(items: Sequence[Column | Sentence], count: int) -> None:
    places = [item.was for item in items if item.was is not None]
    if len(set(places)) < len(places) or not all(0 <= was < count for was in places):
        raise Unreadable("the page is out of step with the file; load it again")


def _keys(form: Form) -> dict[editing.Key, str | None]:
    """Each key that is no remark's or column's, as TOML spells it; None where it is left out."""
    setting, in_row = paragraphs(form.setting), form.layout != "none"
    questions = [
        spelt_table({"text": _string(each.text), "plain": _string(each.plain[0])})
        if each.plain
        else _string(each.text)
        for each in form.questions
    ]
    spelt: dict[editing.Key, str] = {
        ("top", "title"): tidy(form.title) and _string(form.title),
        ("top", "version"): tidy(form.version) and _string(form.version),
        ("top", "setting"): setting and spelt_prose("setting", setting),
        ("top", "lies"): tidy(form.lies) and spelt_value(tidy(form.lies)),
        ("top", "question"): spelt_list(questions, bare=True) if questions else "",
        ("top", "answer"): _answer(form),
        ("row", "noun"): in_row * (tidy(form.noun) and _string(form.noun)),
        ("row", "shape"): '"circle"' * (form.layout == "circle"),
        ("row", "lines"): in_row * (tidy(form.lines) and spelt_value(tidy(form.lines))),
    }
    return {key: value or None for key, value in spelt.items()}


def _answer(form: Form) -> str:
    given = [column.values for column in form.columns[:1] if form.layout == "none"]
    sought = [column.answer for column in form.columns[len(given) :]]
    if not any(map(any, sought)):
        return ""
    return spelt_lines(map(_values, zip_longest(*given, *sought, fillvalue="")))


def _column_keys(column: Column) -> dict[str, str | None]:
    names = _apart([name for name, _ in column.traits], "trait")
    traits = {name: _values(of) for name, (_, of) in zip(names, column.traits, strict=True)}
    numbers = [n if _is_decimal(n) else string(n) for n in map(tidy, column.numbers)]
    return {
        "values": _values(column.values),
        "traits": spelt_table(traits) if traits else None,
        "uses": _values(column.uses) if column.uses else None,
        "numbers": spelt_list(numbers) if numbers else None,
        "truthful": _values(column.truthful) if column.truthful else None,
    }


def _is_decimal(typed: str) -> bool:
    """Whether TOML takes it with no quotes, as it does not "007"."""
    return (number := plain_number(typed)) is not None and typed in (
        str(number),
        str(float(number)),
    )


def _remark_keys(remark: Sentence) -> dict[str, str | None]:
    plain = None if remark.plain is None else spelt_list(map(_string, remark.plain), bare=True)
    return {"text": _string(remark.text), "plain": plain}


def _placed(remark: Sentence, old: Sequence[Sentence]) -> Placed:
    if remark.was is None:
        return Placed(None, _remark_keys(remark))
    before = old[remark.was]
    changes = _differing(_remark_keys(before), _remark_keys(remark))
    unstated = before.stated and not remark.stated
    return Placed(remark.was, changes | ({"means": None} if unstated else {}))


def _with_doubts(text: str, old: Sequence[Sentence], new: Sequence[Sentence]) -> str:
    """A reworded remark is still proved by its old meaning, so the author is asked about that."""
    doubts = [
        Declaration("top", "unconfirmed", doubt)
        for remark in new
        if remark.was is not None
        and (doubt := _doubt(remark))
        and doubt == _doubt(old[remark.was])
        and fold(remark.text) != fold(old[remark.was].text)
    ]
    if moot := set(map(_doubt, old)) - set(map(_doubt, new)):
        listed = _texts(_fields(Source(within_limit(text)).root).get("unconfirmed"))
        text = editing.settled(text, [doubt for doubt in listed if doubt in moot])
    return editing.declared(text, doubts) if doubts else text


def _doubt(remark: Sentence) -> str:
    if remark.stated:
        return "Does the reworded remark still mean the reading that the file fixes for it?"
    if remark.plain:
        return tidy(f'Does the reworded remark still mean "{" ".join(remark.plain)}"?')
    return "" if remark.plain is None else "Does the reworded remark still state nothing?"


def _held(form: Form) -> object:
    columns = [(column.name, _column_keys(column)) for column in form.columns]
    return form.layout, _keys(form), columns, list(map(_remark_keys, form.remarks))


def _differing(old: dict[K, str | None], new: dict[K, str | None]) -> dict[K, str | None]:
    return {key: spelt for key, spelt in new.items() if spelt != old[key]}


def _string(typed: str) -> str:
    return string(tidy(typed))


def _values(typed: Sequence[str]) -> str:
    return spelt_list(spelt_value(tidy(value)) for value in typed)
