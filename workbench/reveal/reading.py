"""Reading a reveal. Every line must be one that the format has, in its place."""

import os
import re
from collections.abc import Collection, Iterator
from fractions import Fraction
from pathlib import Path
from typing import cast, get_args

from workbench import disk
from workbench.errors import Unreadable
from workbench.puzzle import (
    Cell,
    Column,
    Deduction,
    Grid,
    Keeper,
    Ladder,
    Meaning,
    Puzzle,
    Remark,
    Row,
    Rule,
    Solution,
    Step,
    limits,
    parse_means,
)
from workbench.puzzle.scale import Kind, Number, Scale
from workbench.reveal import form
from workbench.reveal.lines import Lines, Malformed
from workbench.reveal.reveal import Reveal, as_sealed
from workbench.text import printable

_FORMAT = r"(?m)^-\sFormat:\s([0-9]{1,9})"
_NUMBERS = r"([1-9]\d{0,3}(?:, [1-9]\d{0,3})*)"


def is_reveal(text: str) -> bool:
    """Whether a file that starts with this text sets out as a reveal, of any format."""
    return text.startswith(form.TITLE) and bool(re.search(_FORMAT, text))


def read_reveal(path: str | os.PathLike[str]) -> Reveal:
    """The reveal in a file, unproved. Raises Unreadable."""
    return decode(disk.read_bytes(Path(path), form.BYTES))


def decode(data: bytes) -> Reveal:
    try:
        return parse_reveal(as_sealed(data).decode())
    except UnicodeDecodeError:
        raise Unreadable("this is not a reveal: a reveal is UTF-8 text") from None


def parse_reveal(text: str) -> Reveal:
    """The reveal with exactly this text, unproved. Raises Unreadable."""
    _check_format(text)
    lines = Lines(text)
    title = lines.name(lines.take(f"{form.TITLE}(?:: (.+))?", "the title")[1] or "")
    lines.expect(*form.PREFACE, f"- Format: {form.FORMAT}")
    name = lines.field("File", form.NAME)
    lines.field("Salt", "[0-9a-f]{32,}")
    id_, module = (lines.field(label, r"\\?[a-z0-9-]+") for label in ("Id", "Module"))
    version = lines.field("Version", r"\d{1,18}(?:[.+-][0-9A-Za-z.+-]+)?")
    setting = lines.prose("Setting")
    grid = _grid(lines)
    keeper = _keeper(lines)
    lines.expect(form.REMARKS, *form.MEANS)
    rules = {rule: words for rule in get_args(Rule) if (words := lines.prose(f"Rule {rule}"))}
    remarks = tuple(_remarks(lines, grid, rules))
    answer = _answer(lines, grid)
    ladder = Ladder(tuple(_steps(lines, grid, answer, len(remarks))))
    puzzle = Puzzle(grid, remarks, id_, module, version, title, setting, keeper)
    return Reveal(text, name, puzzle, tuple(rules.values()), answer, ladder)


def _check_format(text: str) -> None:
    found = re.search(_FORMAT, text)
    if not (found and is_reveal(text)):
        raise Unreadable("this is not a reveal; `workbench build` writes one as reveal-….md")
    if int(found[1]) > form.FORMAT:
        raise Unreadable(f"this reveal has format {found[1]}, which needs a later workbench")


def _grid(lines: Lines) -> Grid:
    lines.expect(form.GRID)
    row = None
    if not lines.has(form.WITHOUT_ROW):
        lines.expect(form.WITH_ROW)
        words = lines.field("Noun"), lines.fields("Lower"), lines.fields("Higher")
        aliases = lines.each(r"- Alias of line ([1-9]\d?): (.+)")
        row = Row(*words, tuple((lines.name(found[2]), int(found[1])) for found in aliases))
    named = lines.each(f"{form.COLUMN}: (.+)")
    columns = tuple(_column(lines, lines.name(found[1])) for found in named)
    grid = Grid(columns, row)
    if not grid.sought or len(columns) > limits.COLUMNS:
        raise lines.fault(f"ends a grid with nothing to find, or over {limits.COLUMNS} columns")
    if _repeats([column.name for column in columns]):
        raise lines.fault("ends a grid in which two columns have one name")
    if any(len(column.values) != grid.size for column in columns):
        raise lines.fault("ends a grid whose columns differ in length")
    if row and any(line > grid.size for _, line in row.aliases):
        raise lines.fault("ends a grid that has an alias for a line that it lacks")
    return grid


def _column(lines: Lines, name: str) -> Column:
    rows = [(code, value, _number(lines, n)) for code, value, n in lines.table(form.VALUES)]
    if not 2 <= len(rows) <= limits.LINES:
        raise lines.fault(f"ends a column that should have 2 to {limits.LINES} values")
    codes, values, numbers = zip(*rows, strict=True)
    if _repeats(values) or _repeats(codes) or not all(re.fullmatch("[0-9A-Z]", c) for c in codes):
        raise lines.fault("ends a column in which each value should have a code of its own")
    scale = Scale(cast(Kind, lines.field("Scale", "|".join(get_args(Kind)))), numbers)
    lower, higher = lines.fields("Lower"), lines.fields("Higher")
    aliases = tuple(
        (lines.name(found[2]), codes.index(found[1]))
        for found in lines.each(f"- Alias of code ({'|'.join(codes)}): (.+)")
    )
    return Column(name, values, scale, "".join(codes), lower, higher, aliases)


def _number(lines: Lines, spelt: str) -> Number:
    if not re.fullmatch(r"-?\d{1,400}(\.\d{1,400}|/[1-9]\d{0,400})?", spelt, re.ASCII):
        raise lines.fault("should end with a number")
    number = Fraction(spelt)
    return number.numerator if number.denominator == 1 else number


def _keeper(lines: Lines) -> Keeper:
    if not lines.has(form.KEEPER):
        return Keeper()
    return Keeper(**{key: lines.prose(label) for key, label in form.KEEPER_LINES.items()})


def _remarks(lines: Lines, grid: Grid, rules: Collection[Rule]) -> Iterator[Remark]:
    for number, found in enumerate(lines.each(r"(\d+)\. (.+)"), 1):
        if found[1] != str(number) or number > limits.REMARKS:
            raise lines.fault(f"should be remark {number}, of at most {limits.REMARKS:,}")
        text = lines.name(found[2])
        means = lines.take(f" +- ({form.READ}|{form.STATED}): `(.+)`", "what the remark means")
        meaning = _meaning(lines, means[2], grid)
        relied_on = [cast(Rule, by[1]) for by in lines.each(" +- By rule: (.+)")]
        if not set(relied_on) <= set(rules):
            raise lines.fault("names a rule that the reveal does not give")
        yield Remark(text, meaning, tuple(relied_on), stated=means[1] == form.STATED)


def _meaning(lines: Lines, means: str, grid: Grid) -> Meaning:
    if not form.is_plain_formula(means) or printable(means) != means:
        raise lines.fault("holds something that is no part of a formula")
    try:
        return parse_means(means, grid, sealed=True)
    except Unreadable as error:
        raise lines.fault(f"has a formula that cannot be read: {error}") from None


def _answer(lines: Lines, grid: Grid) -> Solution:
    lines.expect(form.ANSWER)
    rows = list(lines.table(["Line", *(column.name for column in grid.columns)]))
    if [row[0] for row in rows] != list(map(str, grid.lines)):
        raise lines.fault(f"ends an answer that should have lines 1 to {grid.size}")
    _, *placed = zip(*rows, strict=True)
    pairs = list(zip(grid.columns, placed, strict=True))
    if any(sorted(values) != sorted(column.values) for column, values in pairs):
        raise lines.fault("ends an answer that does not use every value once")
    if not grid.row and placed[0] != grid.columns[0].values:
        raise lines.fault("ends an answer that moves the given column")
    return tuple(tuple(map(column.values.index, values)) for column, values in pairs)


def _steps(lines: Lines, grid: Grid, answer: Solution, remarks: int) -> Iterator[Step]:
    lines.expect(form.LADDER, *form.HINTS)
    unsettled = {(grid.columns[c.column].name, c.line): c for c in grid.cells(answer)}
    for number, found in enumerate(lines.each(r"### Step (\d+)"), 1):
        if found[1] != str(number):
            raise lines.fault(f"should be step {number}")
        key = int(lines.take(r"- Key: remark (\d{1,4})", "the step's key")[1])
        phrase, reading = lines.prose("Phrase"), lines.prose("Reading")
        step = Step(tuple(_deductions(lines, unsettled)), key, phrase, reading)
        if key not in step.remarks or step.remarks[-1] > remarks:
            raise lines.fault("ends a step that lacks its key, or cites a remark that is not there")
        yield step
    if not lines.ended:
        raise lines.wanting("a step, or the end")
    if unsettled:
        raise Malformed("the reveal's ladder does not settle every cell")


def _deductions(lines: Lines, unsettled: dict[tuple[str, int], Cell]) -> Iterator[Deduction]:
    """Each takes its cells out of `unsettled`."""
    for found in lines.each(f"- Settled by remarks? {_NUMBERS}({re.escape(form.NOT_SMALLEST)})?:"):
        cells = []
        for settled in lines.each(f"  - (.+) on lines? {_NUMBERS}"):
            column = lines.name(settled[1])
            for line in _listed(settled[2]):
                if (column, line) not in unsettled:
                    raise lines.fault("names a cell that is settled already, or is not there")
                cells.append(unsettled.pop((column, line)))
        if not cells:
            raise lines.fault("should be followed by the cells that are settled")
        yield Deduction(_listed(found[1]), tuple(sorted(cells)), smallest=not found[2])


def _listed(numbers: str) -> tuple[int, ...]:
    return tuple(map(int, numbers.split(", ")))


def _repeats(items: Collection[str]) -> bool:
    return len(set(items)) < len(items)
