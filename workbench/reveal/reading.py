"""Reading a reveal. Every line must be one that the format has, in its place."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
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
    Question,
    Remark,
    Row,
    Rule,
    Solution,
    Step,
    Uses,
    limits,
    parse_means,
)
from workbench.puzzle.quotation import quotation_in
from workbench.puzzle.scale import Kind, Number, Scale
from workbench.reveal import form
from workbench.reveal.lines import Lines, Malformed
from workbench.reveal.reveal import Reveal, as_sealed, format_of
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
    number = _format(text)
    lines = Lines(text)
    title = lines.name(lines.take(f"{form.TITLE}(?:: (.+))?", "the title")[1] or "")
    lines.expect(*form.PREFACE, f"- Format: {number}")
    name = lines.field("File", form.NAME)
    lines.field("Salt", "[0-9a-f]{32,}")
    id_, module = (lines.field(label, r"\\?[a-z0-9-]+") for label in ("Id", "Module"))
    version = lines.field("Version", r"\d{1,18}(?:[.+-][0-9A-Za-z.+-]+)?")
    setting = lines.prose("Setting")
    grid = _grid(lines)
    keeper = _keeper(lines)
    lines.expect(form.REMARKS, *form.MEANS)
    lies = None
    if number > 1:
        lines.expect(*form.WIDER)
        lies = int(found[1]) if (found := lines.maybe(r"- Lies: (0|[1-9]\d{0,3})")) else None
    rules = {rule: words for rule in get_args(Rule) if (words := lines.prose(f"Rule {rule}"))}
    remarks = tuple(_remarks(lines, grid, rules))
    questions = tuple(_questions(lines, grid))
    answer = _answer(lines, grid)
    ladder = Ladder(tuple(_steps(lines, grid, answer, len(remarks))))
    puzzle = Puzzle(grid, remarks, id_, module, version, title, setting, keeper)
    puzzle = replace(puzzle, lies=lies, questions=questions)
    if format_of(puzzle) != number:
        raise Malformed(f"the reveal's puzzle is one for format {format_of(puzzle)}, not {number}")
    if (lies or 0) > len(puzzle.statements):
        raise Malformed("the reveal has more lies than statements")
    if lies is None and grid.truthful is None and any(remark.quoted for remark in remarks):
        raise Malformed("the reveal has a quoted statement, and no rule on who lies")
    return Reveal(text, name, puzzle, tuple(rules.values()), answer, ladder)


def _format(text: str) -> int:
    found = re.search(_FORMAT, text)
    if not (found and is_reveal(text)):
        raise Unreadable("this is not a reveal; `workbench build` writes one as reveal-….md")
    if int(found[1]) > form.FORMAT:
        raise Unreadable(f"this reveal has format {found[1]}, which needs a later workbench")
    return int(found[1])


def _grid(lines: Lines) -> Grid:
    lines.expect(form.GRID)
    row = None
    if not lines.has(form.WITHOUT_ROW):
        if not (circle := lines.has(form.IN_CIRCLE)):
            lines.expect(form.WITH_ROW)
        words = lines.field("Noun"), lines.fields("Lower"), lines.fields("Higher")
        aliases = lines.each(r"- Alias of line ([1-9]\d?): (.+)")
        row = Row(*words, tuple((lines.name(found[2]), int(found[1])) for found in aliases))
        size = lines.maybe(r"- Lines: ([1-9]\d?)")
        row = replace(row, shape="circle" if circle else "straight", lines=size and int(size[1]))
    columns: list[Column] = []
    first = None
    for found in lines.each(f"{form.COLUMN}: (.+)"):
        columns.append(column := _column(lines, lines.name(found[1])))
        if not first and (code := lines.maybe(f"- Given line 1: ([{column.codes}])")):
            first = len(columns) - 1, column.codes.index(code[1])
    grid = Grid(tuple(columns), row, listed_first=first, anchored=bool(first))
    if not grid.sought or len(columns) > limits.COLUMNS:
        raise lines.fault(f"ends a grid with nothing to find, or over {limits.COLUMNS} columns")
    if _repeats([column.name for column in columns]):
        raise lines.fault("ends a grid in which two columns have one name")
    lengths = {row and row.lines, *(column.length for column in columns)} - {None}
    if len(lengths) != 1 or not 2 <= grid.size <= limits.LINES:
        raise lines.fault(f"ends a grid whose columns differ in length, or pass {limits.LINES}")
    if (not row and columns[0].uses) or sum(bool(column.truthful) for column in columns) > 1:
        raise lines.fault("ends a grid whose given column repeats, or with two truthful columns")
    if first and not (grid.layout.is_circle and grid.is_single(*first)):
        raise lines.fault("ends a grid that gives line 1 to a value that cannot have it")
    if row and any(line > grid.size for _, line in row.aliases):
        raise lines.fault("ends a grid that has an alias for a line that it lacks")
    return grid


def _column(lines: Lines, name: str) -> Column:
    rows = [(code, value, _number(lines, n)) for code, value, n in lines.table(form.VALUES)]
    if not 2 <= len(rows) <= limits.VALUES:
        raise lines.fault(f"ends a column that should have 2 to {limits.VALUES} values")
    codes, values, numbers = zip(*rows, strict=True)
    if _repeats(values) or _repeats(codes) or not all(re.fullmatch("[0-9A-Z]", c) for c in codes):
        raise lines.fault("ends a column in which each value should have a code of its own")
    scale = Scale(cast(Kind, lines.field("Scale", "|".join(get_args(Kind)))), numbers)
    lower, higher = lines.fields("Lower"), lines.fields("Higher")
    aliases = tuple(
        (lines.name(found[2]), codes.index(found[1]))
        for found in lines.each(f"- Alias of code ({'|'.join(codes)}): (.+)")
    )
    return _with_sets(lines, Column(name, values, scale, "".join(codes), lower, higher, aliases))


def _with_sets(lines: Lines, column: Column) -> Column:
    def values(codes: str) -> tuple[int, ...]:
        return tuple(sorted({column.codes.index(code) for code in codes.split(", ")}))

    code = f"[{column.codes}]"
    counts = list(lines.each(rf"- Lines of code ({code}): (\d\d?) to (\d\d?)"))
    if counts and "".join(found[1] for found in counts) != column.codes:
        raise lines.fault("ends a list that should give the lines of every code, in order")
    named = lines.each(f"- Trait of ({code}(?:, {code})*): (.+)")
    traits = tuple((lines.name(found[2]), values(found[1])) for found in named)
    truthful = lines.maybe(f"- Truthful: ({code}(?:, {code})*)")
    uses = tuple(Uses(int(found[2]), int(found[3])) for found in counts)
    return replace(
        column, uses=uses, traits=traits, truthful=values(truthful[1]) if truthful else ()
    )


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
        quoted = None
        if lines.maybe(f" +- {form.QUOTED}") and not (quoted := quotation_in(meaning, grid)):
            raise lines.fault("follows a formula that does not say who makes the statement")
        yield Remark(text, meaning, tuple(relied_on), means[1] == form.STATED, quoted=quoted)


def _questions(lines: Lines, grid: Grid) -> Iterator[Question]:
    names = [column.name for column in grid.columns]
    for found in lines.each(f"{form.QUESTION}: (.+)"):
        text, asked = lines.name(found[1]), lines.prose("Column")
        if asked and asked not in names:
            raise lines.fault("names a column that is not there")
        column = names.index(asked) if asked else None
        keys = grid.lines if column is None else grid.columns[column].codes
        cases = (lines.take(f"- Answer {key} means: `(.+)`", f"answer {key}")[1] for key in keys)
        yield Question(text, column, tuple(_meaning(lines, case, grid) for case in cases))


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
    for (column, values), uses in zip(pairs, grid.uses, strict=True):
        counts = zip(map(values.count, column.values), uses, strict=True)
        if {*values} - {*column.values} or any(not low <= n <= high for n, (low, high) in counts):
            raise lines.fault("ends an answer that does not use every value as often as it should")
    answer = tuple(tuple(map(column.values.index, values)) for column, values in pairs)
    if not all(cell.is_in(answer) for cell in grid.given):
        raise lines.fault("ends an answer that moves the given column, or the given line 1")
    return answer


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
    grounds = f"(?:remarks? {_NUMBERS}|{form.BY_RULES})"
    for found in lines.each(f"- Settled by {grounds}({re.escape(form.NOT_SMALLEST)})?:"):
        cells = []
        for settled in lines.each(f"  - (.+) on lines? {_NUMBERS}"):
            column = lines.name(settled[1])
            for line in _listed(settled[2]):
                if (column, line) not in unsettled:
                    raise lines.fault("names a cell that is settled already, or is not there")
                cells.append(unsettled.pop((column, line)))
        if not cells:
            raise lines.fault("should be followed by the cells that are settled")
        yield Deduction(
            _listed(found[1]) if found[1] else (), tuple(sorted(cells)), smallest=not found[2]
        )


def _listed(numbers: str) -> tuple[int, ...]:
    return tuple(map(int, numbers.split(", ")))


def _repeats(items: Collection[str]) -> bool:
    return len(set(items)) < len(items)
