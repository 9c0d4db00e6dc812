"""Taking typed values out of a TOML table, and noting every fault with its place."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from workbench.text import listed, nearest, straighten, tidy

# A player, a script and `verify` all trust these marks, so an author's text may not hold one.
_RESERVED = re.compile(r"\[L\]|\[turn \d|\[Ironquill\]|RESULT:|AIGC|tape#|d20=")


class NameFormat(NamedTuple):
    """What a name must look like, so that a ledger or a save can carry it."""

    pattern: str
    description: str

    def fits(self, text: str) -> bool:
        return len(text) <= 60 and text != "none" and bool(re.fullmatch(self.pattern, text))


class TomlTable:
    """A table that remembers which keys were asked for, so as to name the others as unknown."""

    def __init__(self, values: Mapping[str, object], place: str, faults: list[str]) -> None:
        self.values = values
        self.place = place
        self.faults = faults
        self._asked: dict[str, None] = {}

    def __contains__(self, key: str) -> bool:
        self._asked[key] = None
        return key in self.values

    def fault(self, message: str) -> None:
        self.faults.append(f"{self.place}: {message}" if self.place else message)

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self:
                self.fault(f"`{key}` is missing")
            elif self.values[key] in ([], {}) or not tidy(str(self.values[key])):
                self.fault(f"`{key}` is empty")

    def close(self) -> None:
        for key in self.values:
            if key not in self._asked:
                self.fault(f"`{tidy(key)}` is not a key here{self._cure(key, self._asked)}")

    def boolean(self, key: str) -> bool:
        value = self.values[key] if key in self else False
        if not isinstance(value, bool):
            self.fault(f"`{key}` must be true or false, without quotes")
        return value is True

    def number(self, key: str, allowed: range, default: int = 0) -> int:
        if key not in self:
            return default
        value = self.values[key]
        if type(value) is int and value in allowed:
            return value
        bare = ", without quotes" if isinstance(value, str) else ""
        self.fault(f"`{key}` must be a whole number from {allowed[0]} to {allowed[-1]:,}{bare}")
        return default

    def items(self, key: str) -> list[object]:
        """A list; a lone value stands for a list of one."""
        value = self.values[key] if key in self else []
        return value if isinstance(value, list) else [value]

    def paragraphs(self, key: str, value: object) -> list[str]:
        if not isinstance(value, str):
            self.fault(f"`{key}` must be text in quotes")
            return []
        paragraphs = [line for part in re.split(r"\n\s*\n", value) if (line := tidy(part))]
        if mark := _RESERVED.search(" ".join(paragraphs)):
            self.fault(f'`{key}` holds "{mark[0]}", which only the referee may print')
        return paragraphs

    def line(self, key: str, default: str = "") -> str:
        return (" ".join(self.paragraphs(key, self.values[key])) if key in self else "") or default

    def lines(self, key: str) -> tuple[str, ...]:
        return tuple(" ".join(self.paragraphs(key, value)) for value in self.items(key))

    def name(self, key: str, form: NameFormat, default: str = "") -> str:
        name = straighten(self.line(key))
        if name:
            self._check(key, name, form)
        return name or default

    def names(self, key: str, form: NameFormat | None = None) -> tuple[str, ...]:
        names = tuple(map(straighten, self.lines(key)))
        for name in names:
            self._check(key, name, form)
        return names

    def choices(self, key: str, allowed: Collection[str], kind: str) -> tuple[str, ...]:
        """The names under the key that are allowed."""
        names = self.names(key)
        for name in names:
            if name and name not in allowed:
                cure = self._cure(name, allowed)
                self.fault(f'`{key}` has "{name[:60]}", which is not {kind}{cure}')
        return tuple(name for name in names if name in allowed)

    def choice(self, key: str, allowed: Collection[str], kind: str) -> str | None:
        if len(self.items(key)) > 1:
            self.fault(f"`{key}` takes one name, not a list")
        return next(iter(self.choices(key, allowed, kind)), None)

    def table(self, key: str) -> "TomlTable":
        return self.child(self.values[key] if key in self else {}, f"`{key}`")

    def tables(self, key: str, noun: str, label: str = "") -> Iterator["TomlTable"]:
        """Each table of a list, placed by its `label` key or else by its number."""
        for number, value in enumerate(self.items(key), 1):
            name = value.get(label) if isinstance(value, dict) else None
            place = f'"{tidy(name)[:60]}"' if isinstance(name, str) and name else number
            if isinstance(value, dict):
                yield self.child(value, f"{noun} {place}")
            else:
                self.fault(f"{noun} {place} in `{key}` must be a table")

    def child(self, value: object, place: str) -> "TomlTable":
        if not isinstance(value, dict):
            self.fault(f"{place} must be a table")
            return TomlTable({}, "", [])
        return TomlTable(value, f"{self.place}, {place}" if self.place else place, self.faults)

    def _check(self, key: str, name: str, form: NameFormat | None) -> None:
        if form and not form.fits(name):
            self.fault(f'`{key}` has "{name[:60]}"; it must be {form.description}')

    def _cure(self, word: str, known: Collection[str]) -> str:
        """For an unknown name: the nearest known one, or else all of a short list."""
        if max(len(known), len(self.faults)) > 200:  # comparing them all would be quadratic
            return ""
        if meant := nearest(word, sorted(known)):
            return f'; did you mean "{meant}"?'
        return f"; use {listed(sorted(known), 'or')}" if 0 < len(known) <= 12 else ""
