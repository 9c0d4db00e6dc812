"""Deductions: again and again, a smallest set of remarks that forces another cell."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from workbench.deduce.ladder.counterexamples import Counterexamples, Remarks
from workbench.deduce.ladder.nearer import Nearer
from workbench.deduce.ladder.neighbourhoods import Neighbourhoods
from workbench.deduce.ladder.premises import Premises
from workbench.errors import Undecided
from workbench.puzzle import Deduction, Meaning, Proof, Puzzle
from workbench.solve import Search

# The work that a whole ladder may spend on showing that its sets are the smallest.
BUDGET = 60_000_000
# Up to this size every smallest set is found, so that the best of them can be taken.
_MOST_COMPARED = 4
# Once the budget is spent, this many of the likeliest cells are tried for a small set.
_LIKELY_CELLS = 3
# With more cells than this every question is dear, so a search that is failing ends sooner.
_VAST = 256


def deductions(proof: Proof, budget: int = BUDGET) -> Iterator[Deduction]:
    """The deductions that lead from an empty grid to the answer."""
    puzzle, numbers = proof.puzzle, _distinct(proof.puzzle)
    with Search(puzzle.grid) as search:
        search.selectors = Premises(puzzle, search).selectors(numbers)
        meanings = [puzzle.remarks[number - 1].meaning for number in numbers]
        wider = bool(puzzle.beyond_classic)
        nearer = None if wider else Nearer(search, meanings, proof.answer)
        counterexamples = Counterexamples(search, proof.answer, nearer)
        if wider and (forced := counterexamples.forced((), counterexamples.open)):
            counterexamples.settle(forced)  # by the rules alone, such as who has seat 1
            yield Deduction((), tuple(counterexamples.cells[cell] for cell in forced))
        vast, smallest = len(counterexamples.cells) > _VAST, True
        nearby = Neighbourhoods(meanings) if vast else None
        while counterexamples.open:
            # No one deduction takes all that is left, and the easy ones after it stay exact.
            allowance = max((budget - search.spent) // 3, budget // 200)
            if vast:
                allowance = min(allowance, budget // (10 if smallest else 200))
            try:
                with search.allowing(allowance):
                    (remarks, forced), smallest = _smallest(counterexamples), True
            except Undecided:
                (remarks, forced), smallest = _irreducible(counterexamples, nearby), False
            counterexamples.settle(forced)
            used = tuple(sorted(numbers[remark] for remark in remarks))
            yield Deduction(used, tuple(counterexamples.cells[cell] for cell in forced), smallest)


def _distinct(puzzle: Puzzle) -> list[int]:
    """The remarks, less any that repeats another, to which it would lose every tie."""
    counted = set(puzzle.statements)  # under `lies`, a second voice does say more
    earliest: dict[Meaning | int, int] = {}
    for number, remark in enumerate(puzzle.remarks, 1):
        earliest.setdefault(number if number in counted else remark.meaning, number)
    return list(earliest.values())


def _smallest(counterexamples: Counterexamples) -> tuple[Remarks, list[int]]:
    """A smallest set, and all that it forces.

    The empty set needs no trying: a column's last value went with the set that left it alone.
    """
    for size in range(1, _MOST_COMPARED + 1):
        found: dict[Remarks, list[int]] = defaultdict(list)
        for cell in counterexamples.open:
            for remarks in counterexamples.forcing(cell, size):
                found[tuple(sorted(remarks))].append(cell)
        if found:
            return min(found.items(), key=lambda item: (-len(item[1]), item[0]))
    sizes = count(_MOST_COMPARED + 1)
    remarks = next(
        s
        for size in sizes
        for cell in counterexamples.open
        for s in counterexamples.forcing(cell, size)
    )
    return remarks, counterexamples.forced(remarks, counterexamples.open)


def _irreducible(
    counterexamples: Counterexamples, nearby: Neighbourhoods | None
) -> tuple[Remarks, list[int]]:
    """A set that would force no cell at all if one of its remarks were left out."""
    likely = sorted(counterexamples.open, key=counterexamples.at_least)[:_LIKELY_CELLS]
    first = (nearby.of(counterexamples.cells[cell]) if nearby else () for cell in likely)
    remarks = min(map(counterexamples.irreducible, likely, first), key=len)
    forced = counterexamples.forced(remarks, counterexamples.open)
    for spare in reversed(remarks):
        fewer = tuple(remark for remark in remarks if remark != spare)
        if still := counterexamples.forced(fewer, forced):
            remarks, forced = fewer, still
    return remarks, forced
