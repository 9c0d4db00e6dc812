"""Themes: the values and phrases of generated puzzles, shipped or from a user's file."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path

from workbench import disk
from workbench.author.themes.theme import Theme
from workbench.author.themes.theme_file import parse_theme
from workbench.catalogue import is_english
from workbench.errors import Unreadable
from workbench.puzzle import limits
from workbench.text import listed, slug

__all__ = ["DEFAULT", "GROUPS", "Theme", "group", "known", "load_theme", "shipped"]

DEFAULT = "tower"
GROUPS = ("all", "adults", "children")
FOLDER = Path(__file__).parent


@cache
def shipped() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in FOLDER.glob("*.toml")))


def known(name: str) -> str:
    """The name, for a caller that may use shipped themes and may not open files."""
    if name not in shipped():
        raise Unreadable(f'there is no theme "{name[:40]}"; the themes are {listed(shipped())}')
    return name


def group(name: str) -> list[Theme]:
    """The shipped themes in English that are for this audience."""
    english = (theme for theme in map(_shipped, shipped()) if is_english(theme.language))
    return [t for t in english if name in ("all", "children" if t.for_children else "adults")]


def load_theme(name_or_path: str | os.PathLike[str]) -> Theme:
    """The shipped theme of this name, or the theme in this file."""
    name, path = os.fspath(name_or_path), Path(name_or_path)
    if name in shipped():
        return _shipped(name)
    if not os.path.lexists(name):
        there = f"the themes are {listed(shipped())}; the groups are {listed(GROUPS)}"
        raise Unreadable(f"there is no theme or file {name}; {there}")
    text = disk.read_text(path, limits.FILE_BYTES)
    try:
        return parse_theme(text, slug(path.stem)[:24].rstrip("-") or "theme")
    except Unreadable as error:
        raise Unreadable(*(f"{path}: {fault}" for fault in error.faults)) from None


@cache
def _shipped(name: str) -> Theme:
    text = disk.read_text(FOLDER / f"{name}.toml", limits.FILE_BYTES)
    return replace(parse_theme(text, name), shipped=True)
