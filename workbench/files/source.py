"""A TOML document whose entries know their line and their spelling, and can be found at fault."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from workbench.errors import Fault, Unreadable
from workbench.files.places import Path, Place, places
from workbench.puzzle import limits
from workbench.text import fold, listed, nearest, tidy
from workbench.toml_text import parse_toml, retyped

_MOST_FAULTS = limits.REMARKS + 100


class Source:
    """The parsed document, and the faults found in it so far."""

    def __init__(self, text: str) -> None:
        self.text = retyped(text)
        self.root = Entry(self, (), parse_toml(self.text))
        self.past_a_limit = False
        self._faults: dict[Fault, int] = {}  # each with its line

    @cached_property
    def places(self) -> dict[Path, Place]:
        return places(self.text)

    def report(self, line: int, fault: Fault) -> None:
        self._faults[fault] = line
        if len(self._faults) > _MOST_FAULTS:
            self.stop_if_faulty()

    @property
    def faults(self) -> tuple[Fault, ...]:
        """Every fault found, in the order of the file."""
        return tuple(sorted(self._faults, key=lambda f: (self._faults[f], f.remark or 0)))

    def stop_if_faulty(self) -> None:
        if self._faults:
            raise Unreadable(*self.faults)


@dataclass(frozen=True)
class Entry:
    """A value in the document. One of the wrong kind is reported, and then taken as empty."""

    source: Source
    path: Path
    value: object

    @property
    def line(self) -> int:
        known = self.source.places
        paths = (self.path[:end] for end in range(len(self.path), 0, -1))
        return next((known[path].line for path in paths if path in known), 0)

    @property
    def key(self) -> str:
        return next((tidy(part) for part in reversed(self.path) if isinstance(part, str)), "")

    def refuse(self, message: str, remark: int | None = None) -> None:
        where = f"line {self.line}: " if self.line else ""
        self.source.report(self.line, Fault(where + message, remark))

    def exceed(self, message: str, remark: int | None = None) -> None:
        """Report a limit passed, after which nothing slow is tried."""
        self.source.past_a_limit = True
        self.refuse(message, remark)

    def spelling(self) -> str | None:
        """A string, number or date as the author typed it; None for a list or a table."""
        if isinstance(self.value, str):
            return self.value
        if isinstance(self.value, list | dict):
            return None
        return self.source.places[self.path].spelling

    def text(self) -> str:
        spelt = self.spelling()
        if spelt is None:
            self.refuse(f"{quoted(self.key)} holds a list or table where text in quotes belongs")
        return spelt or ""

    def name(self) -> str:
        """Text that a remark could use: one line, and not blank."""
        name = tidy(self.text())
        if not fold(name) and self.spelling() is not None:
            self.refuse(f"{quoted(self.key)} has a blank entry; fill it in or remove it")
        if len(name) > limits.REMARK_CHARACTERS:
            self.exceed(f"{quoted(name)} is over the limit of 1,000 characters; shorten it")
        return name

    def whole(self, least: int, most: int) -> int | None:
        digits = (self.spelling() or "").strip()
        if digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most:
            return int(digits)
        self.refuse(f"{self.key} takes a whole number from {least} to {most:,}")
        return None

    def items(self, example: str) -> list["Entry"]:
        if not isinstance(self.value, list):
            each = "each entry of " * isinstance(self.path[-1], int)
            self.refuse(f"{each}{quoted(self.key)} should be a list, as in {example}")
            return []
        return list(map(self.item, range(len(self.value))))

    def item(self, index: int) -> "Entry":
        """Of a list."""
        assert isinstance(self.value, list)
        return Entry(self.source, (*self.path, index), self.value[index])

    def several(self) -> list["Entry"]:
        """The items of a list, or else the entry alone."""
        return self.items("") if isinstance(self.value, list) else [self]

    def entries(self, example: str) -> Iterator["Entry"]:
        if not isinstance(self.value, dict):
            self.refuse(f"{quoted(self.key)} should be a table, as in {example}")
            return
        for key, value in self.value.items():
            yield Entry(self.source, (*self.path, key), value)

    def fields(self, keys: Collection[str], example: str) -> dict[str, "Entry"]:
        """A table's entries under the keys that it may have, whatever their case."""
        return sort_out(self.entries(example), keys)


def sort_out(entries: Iterable[Entry], keys: Collection[str]) -> dict[str, Entry]:
    """Entries by key. A misspelt one is reported and then used, so that its faults show too."""
    found: dict[str, Entry] = {}
    guessed: dict[str, Entry] = {}
    for entry in entries:
        key = fold(entry.key)
        if key in found:
            entry.refuse(f"{quoted(entry.key)} is already set above; keep one of the two")
        elif key in keys:
            found[key] = entry
        elif meant := key_meant(key, keys):
            entry.refuse(f'unknown key {quoted(entry.key)}; did you mean "{meant}"?')
            guessed[meant] = entry
        else:
            entry.refuse(f"unknown key {quoted(entry.key)}; the keys here are {listed(keys)}")
    return guessed | found


def key_meant(word: str, keys: Collection[str]) -> str | None:
    synonyms = {"clues": "remarks", "categories": "columns", "solution": "answer"}
    return synonyms[word] if synonyms.get(word) in keys else nearest(word, keys)


def quoted(text: str) -> str:
    """The start of an author's text, for a message."""
    return f'"{text[:60]}{"…" * (len(text) > 60)}"'
