"""The capitalised words of a puzzle's clues, grouped by the company that they keep."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from workbench.english.classes import RELATING, TITLES, classes_of
from workbench.files.pasted.enumerations import CALENDAR, is_open

WORD = re.compile(r"[^\W\d_]+(?:['’-](?!s\b)[^\W\d_]+)*|\S")
_BREAK = re.compile(r'(?<=[.!?])(?<!\b[A-Z][a-z]\.)(?<!Mrs\.) |["“”:]')
_SURNAMES = re.compile(r"\b(?:sur|(?:last|full|family) )names?\b")
# How a magazine gives the surname that no clue has: "each full name (one surname is Park)".
_SPARE = re.compile(rf"(?:{_SURNAMES.pattern} \(one|one {_SURNAMES.pattern}) (?:is|was) ([A-Z]\w+)")
_NO_NAMES = ("it", "there", "here", "we", "you", "this", "these", "those", "what", "whatever")


def proper_names(story: str, clues: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """Under "name", "surname", "kind" (the Dane), "place" (in Oslo), "day" and "month"."""
    runs = list(_runs(story, clues))
    kinds: dict[str, list[str]] = defaultdict(list)
    split = _SURNAMES.search(story) or any(kind == "surname" for _, kind in runs)
    for run, kind in runs:
        if split and len(run) == 2 and kind in ("name", "surname"):
            kinds[run[0]].append("name")
            kinds[run[1]].append("surname")
        else:
            kinds[" ".join(run)].append(kind)
    for surname in _SPARE.findall(story):
        kinds[surname].append("surname")
    groups: dict[str, list[str]] = defaultdict(list)
    for name, seen in kinds.items():
        groups[next((k for k in ("surname", "name") if k in seen), seen[0])].append(name)
    return {
        kind: tuple(sorted(names, key=CALENDAR[kind].index if kind in CALENDAR else str))
        for kind, names in groups.items()
    }


def _runs(story: str, clues: Sequence[str]) -> Iterator[tuple[list[str], str]]:
    """Each run of capitalised words, less any title, with its kind."""
    parts = [WORD.findall(part) for clue in clues for part in _BREAK.split(clue)]
    every = {word for words in (*parts, WORD.findall(story)) for word in words}
    within = {word for words in parts for word in words[1:]}
    for words in parts:
        marks = "".join("A" if word[0].isupper() and word[1:] else " " for word in words)
        for found in re.finditer("A+", marks):
            start, end = found.span()
            if not start and not _opens_with_a_name(words, within, every):
                start = 1
            if start < end and words[start].lower() in TITLES:
                start += 1
            before = [word.lower() for word in words[max(0, start - 2) : start] if word != "."]
            if start < end:
                yield words[start:end], _kind(" ".join(words[start:end]), before)


def _opens_with_a_name(words: Sequence[str], within: set[str], every: set[str]) -> bool:
    """A sentence's first word has its capital anyway, so it has to act as a subject."""
    first, following = words[0].lower(), "".join(words[1:2]).lower()
    if not is_open(first) or first in _NO_NAMES or words[0] in within:
        return is_open(first) and words[0] in within
    if first in every or "AUX" in classes_of(first) or first.endswith("ing"):
        return False
    if following in ("", "'", "’", ",", "(", "and", "or") or words[1][0].isupper():
        return True
    return following.endswith(("n't", "n’t")) or bool(classes_of(following) & {"AUX", "VERBAL"})


def _kind(name: str, before: Sequence[str]) -> str:
    if calendar := [kind for kind, order in CALENDAR.items() if name in order]:
        return calendar[0]
    last = "".join(before[-1:])
    if last in TITLES:
        return "surname"
    if last in ("the", "a", "an"):
        return "kind"
    placed = last in ("in", "at", "from") and not {*RELATING, "away", "apart"} & {*before}
    return "place" if placed else "name"
