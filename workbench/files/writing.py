"""Writing a puzzle file that a person can read and edit."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import repeat

from workbench.files.remarks import Refused, Written
from workbench.files.statements import quotes_speech
from workbench.puzzle import Column, Grid, Puzzle, Question, Remark, Row, write_means
from workbench.puzzle.formula import TRUE
from workbench.puzzle.means import decimal
from workbench.puzzle.phrases import NO_PHRASES
from workbench.puzzle.scale import scale_of
from workbench.text import tidy

_WIDTH = 100


def write_as_read(puzzle: Puzzle) -> str:
    """A puzzle file that reads back as this puzzle, with any guesses still outstanding."""
    lies = puzzle.lies is not None
    return write_around(puzzle, [remark_line(each, puzzle.grid, lies) for each in puzzle.remarks])


def write_around(puzzle: Puzzle, remark_lines: Sequence[str]) -> str:
    """The puzzle's file with these lines as its list of remarks."""
    sections = [
        _heading(puzzle),
        [
            "# Numbered from 1. `workbench check` shows how each one is read.",
            "remarks = [",
            *(f"  {line}" for line in remark_lines),
            "]",
        ],
        _answer(puzzle),
        _row(puzzle.grid.row),
        _columns(puzzle.grid),
        _keeper(puzzle),
    ]
    return "\n\n".join(filter(None, map("\n".join, sections))) + "\n"


def remark_line(remark: Remark, grid: Grid, lies: bool = False) -> str:
    means = write_means(remark.meaning, grid) if remark.stated else None
    unread = remark.stated or remark.plain is not None
    spoken = bool(remark.quoted)
    misleads = lies and spoken != (
        unread and remark.meaning != TRUE and quotes_speech(remark.text, grid)
    )
    rules = remark.rules if unread else ()
    unspoken = remark.quoted and not remark.quoted.speaker and not quotes_speech(remark.text, grid)
    marked = (misleads and unread) or (lies and unspoken)
    keys = remark_keys(Written(remark.text, means, remark.plain, rules, spoken if marked else None))
    return f"{spelt_table(keys) if len(keys) > 1 else keys['text']},"


def unread_line(text: str, quoted: bool) -> str:
    """A remark that has only its text, as `import` writes it."""
    return f"{spelt_table(remark_keys(Written(text, quoted=True))) if quoted else string(text)},"


def remark_keys(remark: Written) -> dict[str, str]:
    """Each key of a remark, with its value as TOML spells it."""
    text, means, plain, rules, quoted = remark
    keys = {"text": string(text)}
    if means is not None:
        keys["means"] = string(means) if "'" in means else f"'{means}'"
    if plain is not None:
        keys["plain"] = spelt_list(map(string, plain), bare=True)
    if rules:
        keys["rules"] = spelt_list(map(string, rules), bare=True)
    if quoted is not None:
        keys["quoted"] = str(quoted).lower()
    return keys


def mend_note(refused: Refused) -> list[str]:
    """The comment that stands over a refused remark in an imported file."""
    return [f"# {line}" for line in textwrap.wrap(tidy(f"MEND: {refused}"), _WIDTH - 4)]


def string(text: str) -> str:
    return json.encoder.encode_basestring(text)  # JSON's escapes are all TOML's too


def _heading(puzzle: Puzzle) -> Iterator[str]:
    yield f"id = {string(puzzle.id)}"
    if puzzle.title:
        yield f"title = {string(puzzle.title)}"
    yield f"version = {string(puzzle.version)}"
    if puzzle.module != puzzle.id:
        yield f"module = {string(puzzle.module)}"
    if puzzle.language != Puzzle.language:
        yield f"language = {string(puzzle.language)}"
    if puzzle.heading:
        yield f"heading = {string(puzzle.heading)}"
    if puzzle.setting:
        yield _prose("setting", puzzle.setting)
    if puzzle.story:
        yield "# These sentences of the setting are only story, and change no remark."
        yield _pair("story", list(map(string, puzzle.story)))
    if puzzle.grid.nouns:
        yield _phrases("noun", puzzle.grid.nouns)
    if not puzzle.grid.gender:
        yield "gender = false"
    if puzzle.lies is not None:
        yield f"lies = {puzzle.lies}"
    if asked := list(map(_question, puzzle.questions)):
        yield _pair("question", asked) if asked[1:] else f"question = {asked[0]}"
    if questions := [string(guess.text) for guess in puzzle.guesses if guess.is_listed]:
        yield _pair("unconfirmed", questions)


def _question(question: Question) -> str:
    text = string(question.text)
    return spelt_table({"text": text, "plain": string(question.plain)}) if question.plain else text


def _prose(key: str, text: str) -> str:
    return f"{key} = {spelt_prose(key, text)}"


def spelt_prose(key: str, text: str) -> str:
    """On the line of its key, if it fits there."""
    if "\n" not in text and len(f"{key} = {string(text)}") <= _WIDTH:
        return string(text)
    pieces = rf"(\S.{{0,{_WIDTH - 5}}}|\S+)(?: |$)"
    wrapped = (" \\\n".join(re.findall(pieces, string(part)[1:-1])) for part in text.split("\n"))
    return '"""\n' + "\n".join(wrapped) + '"""'


def _answer(puzzle: Puzzle) -> Iterator[str]:
    if puzzle.answer:
        yield "# The answer intended, one list a line. It is checked, never trusted."
        lines = (map(spelt_value, line.values()) for line in puzzle.grid.table(puzzle.answer))
        yield f"answer = {spelt_lines(map(spelt_list, lines))}"


def _row(row: Row | None) -> Iterator[str]:
    if row:
        yield "# The lines stand in order, numbered from 1."
        yield "[row]"
        yield f"noun = {string(row.noun)}"
        if row.shape == "circle":
            yield 'shape = "circle"'
        if row.lines:
            yield f"lines = {row.lines}"
        yield from _words(row, [(alias, str(line)) for alias, line in row.aliases])


def _columns(grid: Grid) -> Iterator[str]:
    if not grid.row:
        yield "# There is no [row], so the first column is given and names the lines."
    if all(column.phrases == NO_PHRASES for column in grid.columns):
        yield "[columns]"
        for column in grid.columns:
            values, extras = _values(column), _extras(column)
            table = f"{{ values = {values}, {', '.join(extras)} }}"
            yield f"{spelt_key(column.name)} = {table if extras else values}"
        return
    for at, column in enumerate(grid.columns):
        yield "\n" * bool(at) + f"[columns.{spelt_key(column.name)}]"
        yield f"values = {_values(column)}"
        yield from _extras(column)


def _values(column: Column) -> str:
    """A value that stands on a fixed number of lines is listed that many times."""
    counts = [least for least, _ in column.uses] if column.length and column.uses else repeat(1)
    counted = zip(column.values, counts, strict=False)
    return spelt_list(spelt_value(value) for value, count in counted for _ in range(count))


def _extras(column: Column) -> list[str]:
    extras = _words(
        column, [(alias, spelt_value(column.values[at])) for alias, at in column.aliases]
    )
    if column.numbered or column.scale != scale_of(column.values):
        if column.scale.kind != "number":
            extras.insert(0, f"scale = {string(column.scale.kind)}")
        extras.insert(0, f"numbers = {spelt_list(map(decimal, column.scale.numbers))}")

    def some(values: Sequence[int]) -> str:
        return spelt_list(spelt_value(column.values[at]) for at in values)

    if not column.length:
        extras.append(f"uses = {spelt_list(map(str, column.uses[0]))}")
    if column.traits:
        extras.append(f"traits = {spelt_table({name: some(of) for name, of in column.traits})}")
    if column.truthful:
        extras.append(f"truthful = {some(column.truthful)}")
    return extras


def _words(owner: Row | Column, aliases: Sequence[tuple[str, str]]) -> list[str]:
    words = {"lower": owner.lower, "higher": owner.higher}
    pairs = [f"{key} = {spelt_list(map(string, given))}" for key, given in words.items() if given]
    if aliases:
        pairs.append(f"aliases = {spelt_table(dict(aliases))}")
    return pairs + [_phrases(key, given) for key, given in vars(owner.phrases).items() if given]


def _phrases(key: str, phrases: Sequence[str]) -> str:
    spelt = list(map(string, phrases))
    return f"{key} = {spelt[0]}" if len(spelt) == 1 else _pair(key, spelt)


def _pair(key: str, items: Sequence[str]) -> str:
    """A key and its list, with a line for each item if one line will not hold them."""
    if len(line := f"{key} = {spelt_list(items)}") <= _WIDTH:
        return line
    return f"{key} = {spelt_lines(items)}"


def spelt_lines(items: Iterable[str]) -> str:
    return "\n".join(["[", *(f"  {item}," for item in items), "]"])


def _keeper(puzzle: Puzzle) -> list[str]:
    lines = [_prose(key, text) for key, text in asdict(puzzle.keeper).items() if text]
    return ["[keeper]", *lines] if lines else []


def spelt_list(items: Iterable[str], bare: bool = False) -> str:
    """With `bare`, an only item needs no brackets."""
    spelt = list(items)
    return spelt[0] if bare and len(spelt) == 1 else f"[{', '.join(spelt)}]"


def spelt_table(pairs: Mapping[str, str]) -> str:
    return f"{{ {', '.join(f'{spelt_key(key)} = {spelt}' for key, spelt in pairs.items())} }}"


def spelt_value(value: str) -> str:
    return value if re.fullmatch("0|[1-9][0-9]{0,14}", value) else string(value)


def spelt_key(name: str) -> str:
    return name if re.fullmatch("[A-Za-z0-9_-]+", name) else string(name)
