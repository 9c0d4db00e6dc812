"""A TOML document whose entries know their line and their spelling, and can be found at fault."""

import json
import re
import tomllib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from workbench.errors import Fault, Unreadable
from workbench.files.places import STRING_OR_COMMENT, Path, Place, places
from workbench.puzzle import limits
from workbench.text import fold, listed, tidy

# tomllib is slow on very many entries and quadratic in the length of a dotted key.
MOST_ENTRIES = 100_000
_MOST_FAULTS = limits.REMARKS + 100

# A word processor curls the quotes that TOML needs straight, and hardens some spaces.
_AFTER_STRING = r"""(?=[ \t]*+(?:$|[]}\#=]|,\s*+(?:\Z|[]\#{[“”‘"'\d]|[\w-]++[ \t]*+=)))"""
_TYPESET = (
    rf"""{STRING_OR_COMMENT}|[“”]{{3}}(?P<block>(?s:.*?))(?:[“”]{{3}}|\Z)"""
    rf"""|[“”„](?P<basic>.*?)[“”"]{_AFTER_STRING}|[‘’](?P<literal>.*?)[‘’']{_AFTER_STRING}"""
    r"""|[“”„‘’].*|(?P<space>[^\S\n\t ])"""
)

_CURES = {
    "Cannot overwrite|twice": "this key is already set above; keep one of the two",
    "Unclosed array": "a comma or a ] is missing here or at the end of the line above",
    "Unclosed inline|initial character": 'write key = "value", with each { … } on one line',
    "Illegal character|Unterminated": "a quote is left open, or the text holds a control code",
    "Invalid value": "put words, times and sums of money in quotes, with one comma between two",
    "Invalid statement": "delete the line, or start it with # to make it a comment",
    "Unescaped": "write \\\\ for a backslash",
    "Expected '='": 'write key = "value"; a pasted puzzle goes in a .txt file',
    "Expected newline": 'put text in quotes, and write \\" for a quote inside it',
}


class Source:
    """The parsed document, and the faults found in it so far."""

    def __init__(self, text: str) -> None:
        self.text = text if text.isascii() else re.sub(_TYPESET, _typed, text, flags=re.MULTILINE)
        self.root = Entry(self, (), _parse(self.text))
        self.past_a_limit = False
        self._faults: list[tuple[int, Fault]] = []

    @cached_property
    def places(self) -> dict[Path, Place]:
        return places(self.text)

    def report(self, line: int, fault: Fault) -> None:
        self._faults.append((line, fault))
        if len(self._faults) > _MOST_FAULTS:
            self.stop_if_faulty()

    def stop_if_faulty(self) -> None:
        """Raise every fault found, in the order of the file."""
        if self._faults:
            raise Unreadable(*(fault for _, fault in sorted(self._faults, key=lambda f: f[0])))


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

    def items(self, example: str) -> list["Entry"]:
        if not isinstance(self.value, list):
            self.refuse(f"{quoted(self.key)} should be a list, as in {example}")
            return []
        return [Entry(self.source, (*self.path, at), item) for at, item in enumerate(self.value)]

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
        elif meant := nearest(key, keys):
            entry.refuse(f'unknown key {quoted(entry.key)}; did you mean "{meant}"?')
            guessed[meant] = entry
        else:
            entry.refuse(f"unknown key {quoted(entry.key)}; the keys here are {listed(keys)}")
    return guessed | found


def nearest(word: str, words: Collection[str]) -> str | None:
    from difflib import get_close_matches

    synonyms = {"clues": "remarks", "categories": "columns", "solution": "answer"}
    if synonyms.get(word) in words:
        return synonyms[word]
    return next(iter(get_close_matches(word[:60], words, n=1, cutoff=0.7)), None)


def quoted(text: str) -> str:
    """The start of an author's text, for a message."""
    return f'"{text[:60]}{"…" * (len(text) > 60)}"'


def _typed(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "block":
            return f'"""{match["block"]}"""'
        case "basic":
            return '"' + re.sub(r'(?<!\\)"', r'\\"', match["basic"]) + '"'
        case "literal":
            return json.dumps(match["literal"], ensure_ascii=False)
        case "space":
            return " "
    return match[0]


def _parse(text: str) -> dict[str, object]:
    bare = re.sub(STRING_OR_COMMENT, "s", text)
    if sum(map(bare.count, ",=[")) > MOST_ENTRIES:
        raise Unreadable(
            f"the file is over the limit of {MOST_ENTRIES:,} entries; "
            f"the limits on a puzzle are {limits.LINES} lines, "
            f"{limits.COLUMNS} columns and {limits.REMARKS:,} remarks"
        )
    too_deep = f"the file nests lists or tables past the limit of {limits.NESTING} levels"
    if re.search(rf"(?:\.[\w \t-]++){{{limits.NESTING}}}", bare):
        raise Unreadable(too_deep)
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Unreadable(_explained(str(error), text)) from None
    except RecursionError:
        raise Unreadable(too_deep) from None
    except ValueError:  # Python's own bound on the digits of an integer
        raise Unreadable("a number in the file is over the limit of 15 digits") from None
    return document


def _explained(error: str, text: str) -> str:
    cause, _, place = error.rpartition(" (at ")
    lines = text.rstrip().split("\n")
    at = re.match(r"line (\d+)", place)
    number = min(int(at[1]), len(lines)) if at else len(lines)
    cure = next((f"; {cure}" for sign, cure in _CURES.items() if re.search(sign, cause)), "")
    return f"line {number}: `{tidy(lines[number - 1])[:60]}` is not TOML ({cause[:80]}){cure}"
