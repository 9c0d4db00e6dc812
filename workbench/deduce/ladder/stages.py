"""The order in which a set of remarks closes in on one cell."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.deduce.ladder.web import Web
from workbench.errors import Undecided
from workbench.puzzle import Cell

# The most remarks that the first stage, and then the second, asks a player to take in.
_STAGE_SIZES = (4, 5)
# The work that a whole ladder may spend on this. Readings after that say less.
_BUDGET = 20_000_000


class Stage(NamedTuple):
    """With these remarks added to those of the earlier stages, so many candidates are left."""

    remarks: list[int]
    left: int


def stages(web: Web, wrong: Sequence[Cell]) -> list[Stage]:
    """How the wrong candidates for a forced cell fall, easiest first. The last stage leaves one."""
    search = web.board.search
    try:
        with search.allowing(min(_BUDGET // 10, _BUDGET - search.spent)):
            return _stages(web, wrong)
    except Undecided:
        return [Stage(list(web.numbers), 1)]


def _stages(web: Web, wrong: Sequence[Cell]) -> list[Stage]:
    search = web.board.search
    selectors = web.board.selectors(web.numbers)
    numbers = dict(zip(selectors, web.numbers, strict=True))
    standing = [search.cell(cell) for cell in wrong]
    refutations = [set(search.conflict(selectors, [candidate])) for candidate in standing]
    found: list[Stage] = []
    used: set[int] = set()
    for size in _STAGE_SIZES:
        taken = set(used)
        for refutation in sorted(refutations, key=lambda each: len(each - used)):
            more = taken | refutation
            if len(more - used) <= size and len(more) < len(selectors):
                taken = more
        if taken == used:
            continue
        standing = [x for x in standing if search.possible([*sorted(taken), x])]
        found.append(Stage(sorted(numbers[x] for x in taken - used), len(standing) + 1))
        used = taken
        refutations = [each for each in refutations if not each <= used]
    return [*found, Stage([numbers[x] for x in selectors if x not in used], 1)]
