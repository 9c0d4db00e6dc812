"""Splitting a remark into clauses, each with the rule and the technique that put it to use."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, pairwise, product
from math import comb, prod
from typing import NamedTuple

from workbench.deduce.walkthrough.board import Fact, Layout, bits
from workbench.deduce.walkthrough.rules import Case, CaseRule, ComparisonRule, Given, Rule, Trial
from workbench.deduce.walkthrough.slots import SlotTest, on_slots, spelt_out
from workbench.deduce.walkthrough.techniques import Technique
from workbench.puzzle import Grid, Meaning
from workbench.puzzle.clues import Same, assertions, link, without_not
from workbench.puzzle.formula import (
    Abs,
    And,
    Arith,
    Compare,
    Const,
    Count,
    Node,
    Or,
    Term,
    children,
    evaluate,
    negate,
    unknowns,
    uses_has,
    walk,
)

MOST_CASES = 32


class Clause(NamedTuple):
    technique: Technique
    rule: Rule
    meaning: Meaning  # the part of the remark that the rule comes from


class _TooManyCases(Exception):
    """A meaning cannot be spelt out as a few simple cases."""


@lru_cache(maxsize=4)
def layout_of(grid: Grid) -> Layout:
    return Layout(grid)


@lru_cache(maxsize=2048)  # the generator asks about the same remarks again and again
def clauses_of(layout: Layout, meaning: Meaning) -> tuple[Clause, ...]:
    return tuple(
        Clause(technique, rule, part)
        for part in assertions(meaning)
        for technique, rule in _rules(layout, part)
    )


def _rules(layout: Layout, meaning: Meaning) -> list[tuple[Technique, Rule]]:
    if box := _box(layout, meaning):
        return [(Technique.DIRECT, box)]
    if uses_has(meaning) and (spelt := spelt_out(meaning, layout.grid)) != meaning:
        return [rule for part in assertions(spelt) for rule in _rules(layout, part)]
    test = on_slots(layout, meaning)
    if len(test.slots) < 2:
        return [(Technique.DIRECT, given) for given in _simple(layout, test)]
    if len(test.slots) == 2 and (_is_plain(meaning) or _is_seating(layout, test)):
        return _comparison(layout, test)
    try:
        return _alternatives(layout, _cases(layout, meaning))
    except _TooManyCases:
        terms = sum(1 for _ in walk(meaning))
        return [(Technique.TRIAL, Trial(layout, test.slots, test.fits, terms))]


def _is_plain(meaning: Meaning) -> bool:
    return isinstance(meaning, Compare) and not _counts(meaning)


def _is_seating(layout: Layout, test: SlotTest) -> bool:
    """Round a circle, even "next to" takes an `or`, and is no less a comparison for that."""
    return layout.grid.layout.is_circle and not any(axis for _, axis in test.slots)


def _box(layout: Layout, meaning: Meaning) -> Given | None:
    """The tick or cross, if the meaning says only that two values do or do not go together."""
    if not (clue := link(meaning)):
        return None
    mark = layout.tick if isinstance(clue, Same) else layout.cross
    return Given(mark(layout.item_of(clue.a), layout.item_of(clue.b)))


def _impossible(layout: Layout) -> Given:
    return Given(Fact(layout.item(1, 0), 0, 0))  # a value with no line at all


def _simple(layout: Layout, test: SlotTest) -> Case:
    """The rules for a test in two unknowns at most."""
    match test.slots:
        case []:
            return () if test.fits(()) else (_impossible(layout),)
        case [slot]:
            return (Given(Fact(*slot, test.table()[0])),)
        case [first, second]:
            back = _transposed(forth := test.table(distinct=True))
            return (
                *_lines_compared(layout, test),
                ComparisonRule(layout, *first, *second, forth),
                ComparisonRule(layout, *second, *first, back),
            )
    raise _TooManyCases


@lru_cache(maxsize=512)
def _transposed(table: tuple[int, ...]) -> tuple[int, ...]:
    values = range(len(table))
    return tuple(sum((table[at] >> value & 1) << at for at in values) for value in values)


def _lines_compared(layout: Layout, test: SlotTest) -> list[Given]:
    """Whether two items that are compared on one axis must share a line, or cannot."""
    (item, axis), (other, other_axis) = sorted(test.slots)
    if axis != other_axis or layout.axis(item) == layout.axis(other):
        return []
    table = test.table()
    if not any(fitting >> value & 1 for value, fitting in enumerate(table)):
        return [Given(layout.cross(item, other))]
    if not any(fitting & ~(1 << value) for value, fitting in enumerate(table)):
        return [Given(layout.tick(item, other))]
    return []


def _comparison(layout: Layout, test: SlotTest) -> list[tuple[Technique, Rule]]:
    nested = pairwise(sorted(test.table(), key=int.bit_count))
    ordering = not any(narrow & ~wide for narrow, wide in nested)
    rules: list[tuple[Technique, Rule]] = []
    for rule in _simple(layout, test):
        if isinstance(rule, Given):
            rules.append((Technique.DIRECT, rule))
        elif ordering:
            rules.append((Technique.ENDS, rule))
        else:
            rules += [(Technique.FILL, replace(rule, patient=True)), (Technique.OFFSET, rule)]
            start = rule.fact({rule.other: layout.everything})
            if _only_ends_barred(layout, start):
                rules.append((Technique.ENDS, Given(start)))
    return rules


def _only_ends_barred(layout: Layout, fact: Fact) -> bool:
    order = layout.order(fact.axis)
    kept = [order[value] for value in bits(fact.among)]
    barred = [order[value] for value in bits(layout.full ^ fact.among)]
    return bool(kept and barred) and not any(min(kept) < n < max(kept) for n in barred)


def _alternatives(layout: Layout, cases: list[Case]) -> list[tuple[Technique, Rule]]:
    if not cases:
        return [(Technique.DIRECT, _impossible(layout))]
    shared = [
        part for part in cases[0] if isinstance(part, Given) and all(part in c for c in cases)
    ]
    apart = set.intersection(*(_apart(layout, case) for case in cases))
    common = [*shared, *(Given(layout.cross(*pair)) for pair in sorted(apart))]
    rules: list[tuple[Technique, Rule]] = [(Technique.DIRECT, given) for given in common]
    cases = [tuple(part for part in case if part not in common) for case in cases]
    if not all(cases):
        return rules
    items: list[int] = []
    for case in cases:
        for part in case:
            if isinstance(part, ComparisonRule):  # which may come to tick any value of its axis
                items += [part.item, *layout.items(part.axis, layout.full)]
            else:
                items += [part.given.item, *[layout.partner(part.given)] * part.given.is_tick]
    rule = CaseRule(layout, tuple(cases), tuple(dict.fromkeys(items)))
    if all(isinstance(part, Given) for case in cases for part in case):
        rules.append((Technique.ONE_CASE, replace(rule, patient=True)))
    return [*rules, (Technique.CASES, rule)]


def _apart(layout: Layout, case: Case) -> set[tuple[int, int]]:
    """The items that a case's own ticks and crosses put on different lines."""
    marks = [mark for p in case if isinstance(p, Given) and (mark := layout.box(p.given))]
    kin: dict[int, set[int]] = defaultdict(set)
    for item, other, tick in marks:
        kin[item] |= {item, other} if tick else {item}
        kin[other] |= {item, other} if tick else {other}
    crossed = [(item, other) for item, other, tick in marks if not tick]
    crossed += [(a, b) for a, b in combinations(kin, 2) if layout.axis(a) == layout.axis(b)]
    pairs = (pair for a, b in crossed for pair in product(kin[a], kin[b]))
    return {(min(a, b), max(a, b)) for a, b in pairs if layout.axis(a) != layout.axis(b)}


def _cases(layout: Layout, meaning: Meaning) -> list[Case]:
    """The ways in which the meaning can hold."""
    meaning = without_not(meaning)
    if box := _box(layout, meaning):
        return [(box,)]
    test = on_slots(layout, meaning)
    if len(test.slots) < 2 or _is_plain(meaning):
        return [_simple(layout, test)]
    if isinstance(meaning, And):
        return _all(layout, meaning.parts)
    assert isinstance(meaning, Compare | Or)  # a `has` has one slot
    ways = _tallies(meaning) if isinstance(meaning, Compare) else [[p] for p in meaning.parts]
    cases: list[Case] = []
    for way in ways:
        cases += _all(layout, way)
        _limit(len(cases))
    return cases


def _all(layout: Layout, parts: Sequence[Meaning]) -> list[Case]:
    cases: list[Case] = [()]
    for part in parts:
        cases = [case + more for case, more in product(cases, _cases(layout, part))]
        _limit(len(cases))
    return cases


def _tallies(compare: Compare) -> Iterator[list[Meaning]]:
    """For a comparison of counts: each choice of true and false parts that satisfies it."""
    counts = list(dict.fromkeys(_counts(compare)))
    _limit(prod(len(count.parts) + 1 for count in counts))
    for totals in product(*(range(len(count.parts) + 1) for count in counts)):
        known: dict[Term, Term] = dict(zip(counts, map(Const, totals), strict=True))
        rest = Compare(compare.op, _totalled(compare.left, known), _totalled(compare.right, known))
        if unknowns(rest):
            raise _TooManyCases
        if not evaluate(rest, lambda _: 0):
            continue
        tallied = list(zip(counts, totals, strict=True))
        _limit(prod(comb(len(count.parts), total) for count, total in tallied))
        for chosen in product(*(combinations(range(len(c.parts)), total) for c, total in tallied)):
            yield [
                part if at in true else negate(part)
                for count, true in zip(counts, chosen, strict=True)
                for at, part in enumerate(count.parts)
            ]


def _totalled(term: Term, totals: dict[Term, Term]) -> Term:
    """The term with a total in place of each count."""
    match term:
        case Arith(op, left, right):
            return Arith(op, _totalled(left, totals), _totalled(right, totals))
        case Abs(inner):
            return Abs(_totalled(inner, totals))
    return totals.get(term, term)


def _counts(node: Node) -> list[Count]:
    """The outermost counts."""
    return [node] if isinstance(node, Count) else [c for n in children(node) for c in _counts(n)]


def _limit(cases: int) -> None:
    if cases > MOST_CASES:
        raise _TooManyCases
