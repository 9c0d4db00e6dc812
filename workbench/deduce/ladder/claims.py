"""What kind of thing a remark says, judged by what it allows and not by how it is written."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

from workbench.puzzle import Grid, Meaning, Remark
from workbench.puzzle.meaning import (
    And,
    Compare,
    Const,
    Count,
    Not,
    Num,
    Or,
    Pos,
    Unknown,
    evaluate,
    mentions,
    numbers,
    unknowns,
)
from workbench.puzzle.scale import Number

Kind = Literal[
    "spot",  # a value is on this line
    "bar",  # it is not on this line
    "limit",  # it is on one of these lines, or goes with one of these numbers
    "same",  # two values are on one line
    "apart",  # they are not
    "order",  # the first comes before the second
    "offset",  # by an exact amount
    "margin",  # by some other condition on the amount
    "beside",  # they are neighbours in the row
    "gap",  # they are an exact amount apart, either way round
    "cases",  # one of several things is so
    "condition",  # if one thing is so, another is
    "other",
]
DIRECTED: tuple[Kind, ...] = ("order", "offset", "margin")


class Claim(NamedTuple):
    """One of the things that a remark asserts together."""

    kind: Kind
    values: tuple[Pos, ...]
    scale: int | None = None  # the column that it measures by; None for the order of the lines
    cases: tuple[Meaning, ...] = ()


def claims_of(remark: Remark, grid: Grid) -> list[Claim]:
    claims = [_claim(part, grid) for part in _conjuncts(remark.meaning)]
    if re.search(r"\b(if|unless)\b", remark.text, re.IGNORECASE):  # `means` has only `or` for it
        return [c._replace(kind="condition") if len(c.cases) == 2 else c for c in claims]
    return claims


def _conjuncts(meaning: Meaning) -> Iterator[Meaning]:
    match meaning:
        case And(parts):
            for part in parts:
                yield from _conjuncts(part)
        case Not(Or(parts)):
            for part in parts:
                yield from _conjuncts(Not(part))
        case Not(Not(part)):
            yield from _conjuncts(part)
        case _:
            yield meaning


def _claim(meaning: Meaning, grid: Grid) -> Claim:
    named = tuple(mentions(meaning))
    match unknowns(meaning):
        case [only]:
            claim = _of_one(meaning, only, grid)
        case [Pos() as a, Pos() as b]:
            claim = _of_two(meaning, a, b, grid)
        case [Num(column, Pos(), unit) as a, Num(_, Pos()) as b] if b == Num(column, b.line, unit):
            claim = _of_two(meaning, a, b, grid)
        case _:
            claim = Claim("other", named)
    match meaning:
        case Or(cases) | Compare("==", Count(cases), Const(1)) if len(cases) > 1:
            if claim.kind in ("other", "limit"):
                return Claim("cases", named, cases=cases)
    return claim


def _worths(unknown: Unknown, grid: Grid) -> Sequence[Number]:
    return grid.lines if isinstance(unknown, Pos) else numbers(unknown, grid)


def _of_one(meaning: Meaning, unknown: Unknown, grid: Grid) -> Claim:
    truths = [bool(evaluate(meaning, {unknown: n}.__getitem__)) for n in _worths(unknown, grid)]
    named = tuple(mentions(meaning))
    for truth in (True, False):
        if truths.count(truth) == 1:
            if isinstance(unknown, Num):  # one number is as good as the name of its value
                value = Pos(unknown.column, truths.index(truth))
                named = tuple(dict.fromkeys((*named, value)))
            if len(named) == 2:
                return Claim("same" if truth else "apart", named)
            return Claim("spot" if truth else "bar", named)
    scale = unknown.column if isinstance(unknown, Num) else None
    return Claim("limit", named, scale) if named else Claim("other", named)


def _of_two(meaning: Meaning, a: Unknown, b: Unknown, grid: Grid) -> Claim:
    """Both unknowns are lines, or both are numbers from one column."""
    named, worths = tuple(mentions(meaning)), _worths(a, grid)
    pairs = list(product(range(grid.size), repeat=2))
    allowed = {(i, j) for i, j in pairs if _allows(meaning, a, worths[i], worths[j])}
    if allowed == {(i, j) for i, j in pairs if i == j}:
        return Claim("same", named)
    if allowed == {(i, j) for i, j in pairs if i != j}:
        return Claim("apart", named)
    scale = a.column if isinstance(a, Num) else None
    ranks = _worths(Num(a.column, a.line) if isinstance(a, Num) else a, grid)
    gaps = {worths[j] - worths[i] for i, j in allowed}
    for sign in (1, -1):
        ahead = {(i, j) for i, j in pairs if sign * (ranks[j] - ranks[i]) > 0}
        if allowed <= ahead:
            kind: Kind = "order" if allowed == ahead else "offset" if len(gaps) == 1 else "margin"
            return Claim(kind, named[::sign], scale)
    if len(gaps) == 2 and sum(gaps) == 0:
        beside = grid.row and scale is None and 1 in gaps
        if all((i, j) in allowed for i, j in pairs if worths[j] - worths[i] in gaps):
            return Claim("beside" if beside else "gap", named, scale)
    return Claim("other", named)


def _allows(meaning: Meaning, first: Unknown, its: Number, others: Number) -> bool:
    return bool(evaluate(meaning, lambda unknown: its if unknown == first else others))
