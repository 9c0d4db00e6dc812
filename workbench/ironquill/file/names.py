"""The forms of names, and the names that a file declares."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from workbench.ironquill.file.table import NameFormat
from workbench.ironquill.rules import SIGNATURES
from workbench.text import straighten, tidy

_LETTERS = r"[^\W\d_]+"
ID = NameFormat(r"[a-z0-9]+(-[a-z0-9]+)*", 'up to 60 of a-z, 0-9 and "-"')
VERSION = NameFormat(r"[0-9]{1,6}\.[0-9]{1,6}\.[0-9]{1,6}", 'three numbers, like "1.0.0"')
SCENE = NameFormat(r"\w+([.-]\w+)*", 'letters and digits joined by "." or "-", like "1.2"')
LABEL = NameFormat(r"\w+(['-]+\w+)*", 'one word or several joined by "-", like "tinder-box"')
FLAG = NameFormat(r"[A-Z][A-Z0-9_]*", 'capitals, digits and "_", like "GATE_OPEN"')
CLOCK = NameFormat(_LETTERS, 'one word, like "Alarm"')
PERSON = NameFormat(rf"{_LETTERS}((['-]|\.? ){_LETTERS})*", "a name in letters, up to 60 of them")
SHORT = NameFormat(rf"{_LETTERS}(['-]{_LETTERS})*", "one word")


@dataclass(frozen=True)
class KnownNames:
    """Gathered before the file is read, so that a reference is checked where it stands."""

    scenes: frozenset[str]
    clocks: frozenset[str]
    flags: frozenset[str]
    gear: frozenset[str]
    facts: frozenset[str]  # all that a condition may name

    @classmethod
    def of(cls, top: Mapping[str, object]) -> "KnownNames":
        scenes, clocks = _under([top], "scenes"), _under([top], "clocks")
        options = _under(scenes, "options")
        effects = options + _under(scenes, "enter") + _under(clocks, "full")
        flags, timers = _texts(effects, "sets"), _texts(clocks, "name")
        gear = _texts(_under([top], "pregens"), "gear") | _texts(options, "gives")
        return cls(_texts(scenes, "id"), timers, flags, gear, flags.union(timers, gear, SIGNATURES))


def _values(tables: list[Mapping[str, object]], key: str) -> Iterator[object]:
    for table in tables:
        value = table.get(key)
        yield from value if isinstance(value, list) else [value]


def _under(tables: list[Mapping[str, object]], key: str) -> list[Mapping[str, object]]:
    return [value for value in _values(tables, key) if isinstance(value, dict)]


def _texts(tables: list[Mapping[str, object]], key: str) -> frozenset[str]:
    return frozenset(straighten(tidy(v)) for v in _values(tables, key) if isinstance(v, str))
