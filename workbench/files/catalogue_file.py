"""Reading an author's own catalogue of fixed words."""

from pathlib import Path

from workbench import disk
from workbench.catalogue import BLANK, LANGUAGES, Catalogue, base_of, shipped
from workbench.errors import Unreadable
from workbench.files.puzzle_file import read_language
from workbench.files.source import Entry, Source
from workbench.puzzle import limits
from workbench.text import listed, tidy

_LISTS = ("example.names", "example.pets", "example.drinks")
_LONGEST = 1_000


def read_catalogue(path: Path) -> Catalogue:
    """One in a language of ours may hold only the entries that it changes."""
    text = disk.read_text(path, limits.FILE_BYTES)
    try:
        return _parse(Source(text))
    except Unreadable as error:
        raise Unreadable(*(f"{path}: {fault}" for fault in error.faults)) from None


def _parse(source: Source) -> Catalogue:
    known: dict[str, list[str]] = {}
    for table, key in (name.split(".") for name in shipped("en").entries):
        known.setdefault(table, []).append(key)
    top = source.root.fields(["language", *known], "")
    if "language" not in top:
        source.root.refuse('there is no language; add language = "it", or its code, at the top')
    language = read_language(top.pop("language", None))
    entries = dict(shipped(base).entries) if (base := base_of(language)) in LANGUAGES else {}
    for table, found in top.items():
        for key, entry in found.fields(known[table], f"[{table}]").items():
            entries[f"{table}.{key}"] = _checked(f"{table}.{key}", entry)
    for table, keys in known.items():
        if missing := [key for key in keys if f"{table}.{key}" not in entries]:
            source.root.refuse(f"[{table}] lacks {listed(missing)}; see `workbench catalogue`")
    source.stop_if_faulty()
    return Catalogue(language, entries)


def _checked(name: str, entry: Entry) -> str:
    """It may have any blank that one of ours has, and must have those that all of ours have."""
    text, ours = (
        tidy(entry.text()),
        [set(BLANK.findall(shipped(it).entries[name])) for it in LANGUAGES],
    )
    blanks, allowed = set(BLANK.findall(text)), set().union(*ours)
    if not 0 < len(text) <= _LONGEST:
        entry.refuse(f"{entry.key} takes a text of 1 to {_LONGEST:,} characters")
    elif blanks - allowed:
        cure = f"it takes {_spelt(allowed)}" if allowed else "it takes no blank"
        entry.refuse(f"nothing fills {_spelt(blanks - allowed)} in {entry.key}; {cure}")
    elif lacking := allowed.intersection(*ours) - blanks:
        entry.refuse(f"{entry.key} lacks {_spelt(lacking)}; keep each blank as it is spelt")
    elif name in _LISTS and [bool(word.strip()) for word in text.split(",")] != [True] * 4:
        entry.refuse(f"{entry.key} takes a heading and three values, with commas between")
    return text


def _spelt(blanks: set[str]) -> str:
    return listed(f"{{{blank}}}" for blank in sorted(blanks))
