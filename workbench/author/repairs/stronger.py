"""Stronger forms of a remark, in the author's own sentence where a word or two will do it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from workbench.author.repairs.options import exactly
from workbench.english.writer.plain import column_order
from workbench.english.writer.voice import Voice, figure, fill
from workbench.puzzle import Grid, Meaning, Solution, holds
from workbench.puzzle.meaning import (
    Abs,
    And,
    Arith,
    Compare,
    Const,
    Count,
    Num,
    Or,
    Pos,
    Unknown,
    all_of,
    negate,
    numbers,
)
from workbench.puzzle.scale import Number
from workbench.text import capitalised

_VAGUE = r"(?:(?:some ?where|some ?time|somewhat|anywhere) )?"
_RELATION = (
    r"(?:(?:on|to) the )?(?:left|right)\b|before\b|after\b|(?:in )?between\b|above\b|below\b"
    r"|behind\b|ahead of\b|in front of\b"
)
_COUNTING = r"(?:more|less|fewer)(?: \w+){0,2} than\b"
_BESIDE = r"(?:right |directly )?(?:next(?: door)? to|beside|adjacent to)\b(?! each| one another)"
_EITHER = r"(?i)\beither (.+?),? or (.+?)(?=\.?$)"


def sharpened(text: str, form: Meaning, voice: Voice) -> Iterator[str]:
    """The sentence with a few words changed, in ways that might give the stronger form.

    Only the reader can say what each means.
    """
    gaps = _gaps(form, voice)
    measures = [gap for gap in gaps if not re.fullmatch(r"exactly [\d,.]+", gap)]  # not "3 larger"
    for pattern, amounts in (
        (_RELATION, ["directly", *measures]),
        (r"\w+er than\b", measures),
        (_COUNTING, gaps),
    ):
        for found in re.finditer(rf"(?i)\b{_VAGUE}({pattern})", text):
            yield from (_swapped(found, f"{amount} {found[1]}") for amount in amounts)
    for found in re.finditer(rf"(?i)\b{_BESIDE}", text):
        for side in (*voice.row.less, *voice.row.more):
            if side.startswith("is {} ") and not side.endswith(" than"):
                yield _swapped(found, fill(side.removeprefix("is "), "directly"))
    for found in re.finditer(_EITHER, text):
        yield from (_swapped(found, f"{found[a]}, not {found[b]}") for a, b in ((1, 2), (2, 1)))
        yield from (_swapped(found, kept) for kept in found.groups())


def _swapped(found: re.Match[str], words: str) -> str:
    return capitalised(found.string[: found.start()] + words + found.string[found.end() :])


def _gaps(form: Meaning, voice: Voice) -> list[str]:
    """The form's exact gap in words, if it has one: 'exactly two years'."""
    match form:
        case Compare("==", Arith("+", side, Const(gap)), _) | Compare(
            "==", _, Arith("+", side, Const(gap))
        ):
            order = voice.row
            if isinstance(side, Num):
                order = column_order(voice.grid, voice.grid.columns[side.column], side.unit)
            return [f"exactly {order.amount(gap)}", f"exactly {figure(gap)}"]
    return []


def stronger(
    meaning: Meaning, grid: Grid, sample: Sequence[Solution]
) -> Iterator[tuple[int, Meaning]]:
    """Meanings that imply this one and keep just one of the sample, each with how bold it is."""
    for boldness, form in _forms(meaning, grid, sample):
        kept = (solution for solution in sample if holds(form, grid, solution))
        if len(list(islice(kept, 2))) == 1:
            yield boldness, form


def _forms(
    meaning: Meaning, grid: Grid, sample: Sequence[Solution]
) -> Iterator[tuple[int, Meaning]]:
    match meaning:
        case Compare("<" | ">", Pos() | Num() as a, Pos() | Num() as b):
            for gap in sorted({_worth(a, grid, s) - _worth(b, grid, s) for s in sample}):
                yield 0 if gap in (1, -1) else 1, exactly(a, b, gap)
        case Compare("==", Abs(Arith("-", Pos() | Num() as a, Pos() | Num() as b)), Const(gap)):
            yield from ((2, exactly(a, b, signed)) for signed in (-gap, gap))
        case Compare("<=" | ">=" as op, a, b):
            yield 2, Compare(op[0], a, b)
        case Compare("!=", Pos() as a, Pos() as b) if grid.row:
            yield from ((3, Compare("<", *pair)) for pair in ((a, b), (b, a)))
        case Compare("==", Count((one, other)), Const(1)):
            for chosen, denied in ((one, other), (other, one)):
                if not _hands_over(chosen, grid):
                    yield 4, all_of(chosen, negate(denied))
        case Or(parts):
            yield from ((4, part) for part in parts if not _hands_over(part, grid))
        case And(parts) if len(parts) <= 3:
            for at, part in enumerate(parts):
                for boldness, form in _forms(part, grid, sample):
                    yield boldness + 1, all_of(*parts[:at], form, *parts[at + 1 :])


def _hands_over(meaning: Meaning, grid: Grid) -> bool:
    """Whether it puts a value straight into a cell, which is more than a stronger wording."""
    match meaning:
        case And(parts):
            return any(_hands_over(part, grid) for part in parts)
        case Compare("==", Pos() | Const() as a, Pos() | Const() as b):
            return any(isinstance(side, Const) or side.column not in grid.sought for side in (a, b))
    return False


def _worth(unknown: Unknown, grid: Grid, solution: Solution) -> Number:
    if isinstance(unknown, Pos):
        return solution[unknown.column][unknown.value]
    line = unknown.line
    at = line.number if isinstance(line, Const) else solution[line.column][line.value]
    return numbers(unknown, grid)[solution[unknown.column].index(int(at))]
