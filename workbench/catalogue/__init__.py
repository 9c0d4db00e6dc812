"""The fixed words of one language: the rules of a puzzle, and all that paper adds to it."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Self

from workbench.errors import Unreadable
from workbench.text import listed

LANGUAGES = ("en", "es", "fr", "de")
BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Catalogue:
    language: str
    entries: Mapping[str, str]  # by table and key, as in "book.contents"

    def say(self, key: str, /, **fields: object) -> str:
        """The entry with its blanks filled. It need not use every field."""
        return BLANK.sub(lambda blank: str(fields[blank[1]]), self.entries[key])

    def listed(self, items: Iterable[object], join: str = "and") -> str:
        """`join` is a key of the table "lists"."""
        *most, last = [*map(str, items)] or [""]
        return self.say(f"lists.{join}", most=", ".join(most), last=last) if most else last

    def changed(self, entries: Mapping[str, str]) -> Self:
        return replace(self, entries={**self.entries, **entries})

    @property
    def is_english(self) -> bool:
        return is_english(self.language)


def catalogue_for(language: str, own: Catalogue | None = None) -> Catalogue:
    """The author's own if it is in this language, whatever the region; or else ours."""
    if own and base_of(own.language) == base_of(language):
        return own
    if base_of(language) not in LANGUAGES:
        raise Unreadable(
            f'there are no fixed words for the language "{language}", only for '
            f"{listed(LANGUAGES)}; translate what `workbench catalogue` prints, and give that "
            "file to --catalogue"
        )
    return replace(shipped(base_of(language)), language=language)


def base_of(language: str) -> str:
    return language.partition("-")[0]


def is_english(language: str) -> bool:
    return base_of(language) == "en"


def shipped_text(language: str) -> str:
    return Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8")


@cache
def shipped(language: str) -> Catalogue:
    tables = tomllib.loads(shipped_text(language))
    del tables["language"]
    entries = {f"{name}.{key}": it for name, table in tables.items() for key, it in table.items()}
    return Catalogue(language, entries)
