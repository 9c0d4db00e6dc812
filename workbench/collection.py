"""The puzzles in some files, folders and sets."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from workbench.author.marking.sets import records_in
from workbench.errors import Unreadable
from workbench.files import load, parse_puzzle
from workbench.games import kind_of
from workbench.puzzle import Proof, Puzzle

_PUZZLES, _SETS = (".toml", ".txt"), (".jsonl", ".json", ".ndjson")
_NAMED_BY_NEW = re.compile(r"(\D.*)-\d+x\d+-([a-z]+-)?\d+")


class Member(NamedTuple):
    place: str  # where it is, for messages
    read: Callable[[], Puzzle]
    is_file: bool = False


def members(sources: Iterable[Puzzle | Proof | str | os.PathLike[str]]) -> Iterator[Member]:
    """In the order given. A folder's are in the order of their names, with 2 before 10,
    and its adventures are passed over."""
    for source in sources:
        if isinstance(source, Puzzle | Proof):
            yield _held(source.puzzle if isinstance(source, Proof) else source)
        elif os.path.isdir(source):  # noqa: PTH112, as Path would take "" for "."
            yield from members(_listing(Path(source)))
        elif Path(source).suffix.lower() in _SETS:
            yield from _set(Path(source))
        else:
            yield Member(os.fspath(source), partial(load, source), is_file=True)


def _held(puzzle: Puzzle) -> Member:
    return Member(puzzle.id, lambda: puzzle)


def _listing(folder: Path) -> list[Path]:
    def order(path: Path) -> list[Any]:
        parts = re.split("([0-9]+)", path.stem.casefold())
        return [int(part) if at % 2 else part for at, part in enumerate(parts)]

    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise Unreadable(f"cannot read {folder}: {error.strerror}") from None
    if found := [path for path in paths if path.suffix.lower() in (*_PUZZLES, _SETS[0])]:
        return _themes_in_turn(sorted(filter(_may_be_a_puzzle, found), key=order))
    raise Unreadable(f"{folder} holds no puzzle: no .toml, .txt or .jsonl file")


def _themes_in_turn(paths: list[Path]) -> list[Path]:
    """Names that `new` gave tell no order, and would put each theme's puzzles side by side."""
    themes: dict[str, list[Path]] = {}
    for path in paths:
        if not (named := _NAMED_BY_NEW.fullmatch(path.stem)):
            return paths
        themes.setdefault(named[1], []).append(path)
    turns = zip_longest(*sorted(themes.values(), key=len, reverse=True))
    return [path for turn in turns for path in turn if path]


def _may_be_a_puzzle(path: Path) -> bool:
    """Any other fault is for the reader to report."""
    with suppress(Unreadable):
        return not path.is_dir() and kind_of(path) != "adventure"
    return True


def _set(path: Path) -> list[Member]:
    found = []
    for where, record in records_in(path):
        if not isinstance(text := record.get("toml"), str):
            raise Unreadable(f'{where} has no "toml"; `workbench new --json` makes a set')
        found.append(Member(where, partial(parse_puzzle, text)))
    if not found:
        raise Unreadable(f"{path} holds no puzzles; `workbench new --json` makes a set")
    return found
