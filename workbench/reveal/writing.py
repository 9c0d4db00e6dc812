"""Cutting a seal: a proved puzzle and its ladder as the text of a reveal."""

import os
from collections.abc import Iterable, Iterator
from fractions import Fraction

from workbench.errors import EnginesDisagree, Unreadable, Unsound
from workbench.puzzle import (
    Column,
    Deduction,
    Grid,
    Ladder,
    Proof,
    Puzzle,
    Row,
    Solution,
    write_means,
)
from workbench.puzzle.means import decimal
from workbench.puzzle.puzzle import RULES
from workbench.puzzle.scale import Number
from workbench.reveal import form
from workbench.reveal.changes import changed_meanings, changed_rules
from workbench.reveal.reading import parse_reveal
from workbench.reveal.reveal import Reveal, format_of
from workbench.text import printable

Block = Iterable[str]  # lines with no blank one between them


def cut(proof: Proof, ladder: Ladder) -> Reveal:
    """A new reveal, with a fresh name and salt. It is read back before it is returned."""
    proof.puzzle.require_confirmed()
    blocks = ("\n".join(block) for block in _blocks(proof.puzzle, sealable(proof), ladder))
    text = "\n\n".join(filter(None, blocks)) + "\n"
    if len(text.encode()) > form.BYTES:
        raise Unreadable(f"the reveal would be over the limit of {form.BYTES // 2**20} MB")
    reveal = parse_reveal(text)
    if (
        reveal.answer != proof.answer
        or changed_rules(reveal.puzzle, proof.puzzle)
        or changed_meanings(proof.puzzle, reveal.puzzle)
    ):
        raise EnginesDisagree("internal error: the reveal does not read back as it was written")
    return reveal


def sealable(proof: Proof) -> Solution:
    """The answer, if it is the only one and the one that the author intends."""
    if proof.puzzle.answer not in (None, proof.answer):
        raise Unsound(
            "the remarks do not lead to the file's `answer`; `workbench check` says which are false"
        )
    return proof.answer


def _blocks(puzzle: Puzzle, answer: Solution, ladder: Ladder) -> Iterator[Block]:
    grid = puzzle.grid
    yield [f"{form.TITLE}: {_text(puzzle.title)}" if puzzle.title else form.TITLE]
    yield form.PREFACE
    yield _fields(
        ("Format", str(format_of(puzzle))),
        ("File", f"reveal-{os.urandom(6).hex()}.md"),
        ("Salt", os.urandom(32).hex()),
        ("Id", puzzle.id),
        ("Module", puzzle.module),
        ("Version", puzzle.version),
        ("Setting", puzzle.setting),
    )
    yield from _grid(grid)
    spoken = [(label, getattr(puzzle.keeper, key)) for key, label in form.KEEPER_LINES.items()]
    if keeper := _fields(*spoken):
        yield [form.KEEPER]
        yield keeper
    yield from _remarks(puzzle)
    yield from _questions(puzzle)
    yield [form.ANSWER]
    lines = ([str(n), *line.values()] for n, line in enumerate(grid.table(answer), 1))
    yield _table(["Line", *(column.name for column in grid.columns)], lines)
    yield from _ladder(ladder, grid)


def _grid(grid: Grid) -> Iterator[Block]:
    yield [form.GRID]
    shapes = {"straight": form.WITH_ROW, "circle": form.IN_CIRCLE, None: form.WITHOUT_ROW}
    yield [shapes[grid.layout.shape]]
    if grid.row:
        aliases = ((f"Alias of line {line}", alias) for alias, line in grid.row.aliases)
        yield _fields(
            ("Noun", grid.row.noun),
            *_words(grid.row),
            *aliases,
            ("Lines", str(grid.row.lines or "")),
        )
    first = grid.first_seat if grid.anchored else None
    for index, column in enumerate(grid.columns):
        yield [f"{form.COLUMN}: {_text(column.name)}"]
        numbers = map(_number, column.scale.numbers)
        yield _table(form.VALUES, zip(column.codes, column.values, numbers, strict=True))
        aliases = ((f"Alias of code {column.codes[v]}", alias) for alias, v in column.aliases)
        seated = column.codes[first.value] if first and first.column == index else ""
        yield _fields(
            ("Scale", column.scale.kind),
            *_words(column),
            *aliases,
            *_sets(column),
            ("Given line 1", seated),
        )


def _sets(column: Column) -> Iterator[tuple[str, str]]:
    def codes(values: Iterable[int]) -> str:
        return ", ".join(column.codes[value] for value in values)

    for code, (least, most) in zip(column.codes, column.uses, strict=False):
        yield f"Lines of code {code}", f"{least} to {most}"
    for trait, values in column.traits:
        yield f"Trait of {codes(values)}", trait
    yield "Truthful", codes(column.truthful)


def _words(order: Row | Column) -> list[tuple[str, str]]:
    return [("Lower", word) for word in order.lower] + [("Higher", word) for word in order.higher]


def _remarks(puzzle: Puzzle) -> Iterator[Block]:
    yield [form.REMARKS]
    yield form.MEANS
    if format_of(puzzle) > 1:
        yield form.WIDER
        yield _fields(("Lies", "" if puzzle.lies is None else str(puzzle.lies)))
    relied_on = {rule for remark in puzzle.remarks for rule in remark.rules}
    yield _fields(*((f"Rule {rule}", words) for rule, words in RULES.items() if rule in relied_on))
    lines = []
    for number, remark in enumerate(puzzle.remarks, 1):
        bullet = " " * len(f"{number}. ") + "-"
        means = form.code_span(write_means(remark.meaning, puzzle.grid))
        lines.append(f"{number}. {_text(remark.text)}")
        lines.append(f"{bullet} {form.STATED if remark.stated else form.READ}: {means}")
        lines += [f"{bullet} By rule: {rule}" for rule in remark.rules]
        lines += [f"{bullet} {form.QUOTED}"] * bool(remark.quoted)
    yield lines


def _questions(puzzle: Puzzle) -> Iterator[Block]:
    grid = puzzle.grid
    for question in puzzle.questions:
        yield [f"{form.QUESTION}: {_text(question.text)}"]
        column = None if question.column is None else grid.columns[question.column]
        cases = zip(column.codes if column else grid.lines, question.cases, strict=True)
        yield _fields(("Column", column.name if column else "")) + [
            f"- Answer {key} means: {form.code_span(write_means(case, grid))}"
            for key, case in cases
        ]


def _ladder(ladder: Ladder, grid: Grid) -> Iterator[Block]:
    yield [form.LADDER]
    yield form.HINTS
    for number, step in enumerate(ladder.steps, 1):
        yield [f"### Step {number}"]
        yield [
            *_fields(
                ("Key", f"remark {step.key}"), ("Phrase", step.phrase), ("Reading", step.reading)
            ),
            *(line for deduction in step.deductions for line in _deduction(deduction, grid)),
        ]


def _deduction(deduction: Deduction, grid: Grid) -> Iterator[str]:
    """Cells are named without their values, which the answer alone gives."""
    caveat = "" if deduction.smallest else form.NOT_SMALLEST
    grounds = _numbered("remark", deduction.remarks) if deduction.remarks else form.BY_RULES
    yield f"- Settled by {grounds}{caveat}:"
    for index, column in enumerate(grid.columns):
        if lines := sorted(cell.line for cell in deduction.cells if cell.column == index):
            yield f"  - {_text(column.name)} on {_numbered('line', lines)}"


def _numbered(noun: str, numbers: Iterable[int]) -> str:
    digits = list(map(str, numbers))
    return f"{noun}{'s' * (len(digits) > 1)} {', '.join(digits)}"


def _number(number: Number) -> str:
    spelt = decimal(number)
    return spelt if Fraction(spelt) == number else str(number)


def _fields(*fields: tuple[str, str]) -> list[str]:
    return [f"- {label}: {_text(text)}" for label, text in fields if text]


def _table(names: Iterable[str], rows: Iterable[Iterable[str]]) -> list[str]:
    return [*form.table_head(names), *(form.table_row(map(_text, row)) for row in rows)]


def _text(text: str) -> str:
    return form.escape(printable(text))
