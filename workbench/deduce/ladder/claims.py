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
    mentions,
    numbers,
)
from workbench.puzzle.scale import Number
from workbench.puzzle.truth_tables import Form, Table, shape_of, truth_table

Kind = Literal[
    "spot",  # a value is on this line
    "bar",  # it is not on this line
    "limit",  # it is on one of these lines, or goes with one of these numbers
    "same",  # two values are on one line
    "apart",  # they are not
    "order",  # the first comes before the second
    "offset",  # by an exact amount
    "margin",  # by one of several amounts
    "beside",  # they are neighbours in the row
    "gap",  # they are an exact amount apart, either way round
    "between",  # the second of three lies between the others, either way round
    "matching",  # the first two go with the other two, either way round
    "either",  # the first goes with one of the others
    "cases",  # one of several things is so
    "condition",  # if one thing is so, another is
    "other",
]
DIRECTED: tuple[Kind, ...] = ("order", "offset", "margin")

_MOST_CASES = 4  # of a choice whose options are told one by one
_MOST_NODES = 60  # nothing longer is tried on every pair of lines


class Claim(NamedTuple):
    """One of the things that a remark asserts together."""

    kind: Kind
    values: tuple[Pos, ...]
    scales: tuple[int, ...] = ()  # the columns whose numbers it weighs
    cases: tuple[Meaning, ...] = ()

    @property
    def scale(self) -> int | None:
        """The column that it measures by; None for the order of the lines."""
        return self.scales[0] if self.scales else None


def claims_of(remark: Remark, grid: Grid) -> list[Claim]:
    # `means` writes "if" with `or`, but a player sees no cases in it.
    conditional = bool(re.search(r"\b(if|unless)\b", remark.text, re.IGNORECASE))
    return [_claim(part, grid, conditional) for part in _conjuncts(remark.meaning)]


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


def _claim(meaning: Meaning, grid: Grid, conditional: bool) -> Claim:
    claim = _plain(meaning, grid)
    if claim.kind not in ("other", "limit"):
        return claim
    match meaning:
        case Or((_, _) as cases) if conditional:
            return claim._replace(kind="condition", cases=cases)
        case Or(cases) | Compare("==", Count(cases), Const(1)) if len(cases) > 1:
            claim = claim._replace(kind="cases", cases=cases)
            if len(cases) <= _MOST_CASES:
                parts = [[_plain(part, grid) for part in _conjuncts(case)] for case in cases]
                return _either(claim, parts) or _mirrored(claim, parts) or claim
    return claim


def _either(claim: Claim, cases: list[list[Claim]]) -> Claim | None:
    """Cases that each give one value a different companion."""
    if any(len(case) > 1 or case[0].kind != "same" for case in cases):
        return None
    common = set.intersection(*(set(case[0].values) for case in cases))
    if len(common) != 1:
        return None
    named = dict.fromkeys((*common, *(value for case in cases for value in case[0].values)))
    return claim._replace(kind="either", values=tuple(named), scales=())


def _mirrored(claim: Claim, cases: list[list[Claim]]) -> Claim | None:
    """Two cases that mirror each other, as "between" and "of A and B" do."""
    if [len(case) for case in cases] != [2, 2]:
        return None
    one, other = cases
    kinds = {part.kind for part in one + other}
    if kinds == {"same"}:
        (a, c), ends = one[0].values, {frozenset(part.values) for part in other}
        for b, d in (one[1].values, one[1].values[::-1]):
            if ends == {frozenset((a, d)), frozenset((b, c))} and len({a, b, c, d}) == 4:
                return claim._replace(kind="matching", values=(a, b, c, d), scales=())
    mirrored = {(p.values, p.scales) for p in one} == {(p.values[::-1], p.scales) for p in other}
    if kinds == {"order"} and mirrored and one[0].scales == one[1].scales:
        for lower, upper in (one, one[::-1]):
            if lower.values[1] == upper.values[0]:
                return claim._replace(kind="between", values=(*lower.values, upper.values[1]))
    return None


def _plain(meaning: Meaning, grid: Grid) -> Claim:
    shape, atoms = shape_of(meaning)
    scales = tuple(dict.fromkeys(atom.column for atom in atoms if isinstance(atom, Num)))
    claim = Claim("other", tuple(mentions(meaning)), scales)
    if len(atoms) not in (1, 2) or len(shape) > _MOST_NODES:
        return claim
    first, second = atoms[0], atoms[-1]
    worths = tuple(grid.lines if isinstance(first, Pos) else numbers(first, grid))
    if first == second:
        table = truth_table(Form(shape, worths, (0,), meaning, atoms))
        return _of_one(claim, first, [truth for (truth,) in table])
    if _alike(first, second):
        table = truth_table(Form(shape, worths, worths, meaning, atoms))
        return _of_two(claim, worths, table, grid)
    return claim


def _alike(a: Unknown, b: Unknown) -> bool:
    """Whether both are the lines of values, or both are numbers on one scale."""
    if isinstance(a, Num) and isinstance(b, Num):
        named = isinstance(a.line, Pos) and isinstance(b.line, Pos)
        return named and (a.column, a.unit) == (b.column, b.unit)
    return isinstance(a, Pos) and isinstance(b, Pos)


def _of_one(claim: Claim, unknown: Unknown, truths: list[bool]) -> Claim:
    named = claim.values
    for truth in (True, False):
        if truths.count(truth) == 1:
            if isinstance(unknown, Num):  # one number is as good as the name of its value
                named = tuple(dict.fromkeys((*named, Pos(unknown.column, truths.index(truth)))))
            if len(named) == 2:
                return Claim("same" if truth else "apart", named)
            return Claim("spot" if truth else "bar", named)
    return claim._replace(kind="limit") if named else claim


def _of_two(claim: Claim, worths: Sequence[Number], table: Table, grid: Grid) -> Claim:
    pairs = list(product(range(grid.size), repeat=2))
    allowed = {(i, j) for i, j in pairs if table[i][j]}
    if allowed == {(i, j) for i, j in pairs if i == j}:
        return Claim("same", claim.values)
    if allowed == {(i, j) for i, j in pairs if i != j}:
        return Claim("apart", claim.values)
    ranks = grid.lines if claim.scale is None else grid.columns[claim.scale].scale.numbers
    gaps = {worths[j] - worths[i] for i, j in allowed}
    for sign in (1, -1):
        ahead = {(i, j) for i, j in pairs if sign * (ranks[j] - ranks[i]) > 0}
        if allowed <= ahead:
            kind: Kind = "order" if allowed == ahead else "offset" if len(gaps) == 1 else "margin"
            return claim._replace(kind=kind, values=claim.values[::sign])
    whole = allowed == {(i, j) for i, j in pairs if worths[j] - worths[i] in gaps}
    if whole and len(gaps) == 2 and sum(gaps) == 0:
        beside = grid.row and claim.scale is None and 1 in gaps
        return claim._replace(kind="beside" if beside else "gap")
    return claim
