"""Which remarks to take out of a contradictory draft so that the rest can hold."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from workbench.puzzle import Puzzle, Solution, holds
from workbench.solve import Search

_MOST_TRIES = 400


def against(puzzle: Puzzle, answer: Solution) -> Iterator[frozenset[int]]:
    """The smallest sets of remark indexes without which the author's answer holds."""
    grid, counted = puzzle.grid, {number - 1 for number in puzzle.statements}
    false = {at for at, r in enumerate(puzzle.remarks) if not holds(r.meaning, grid, answer)}
    if grid.truthful is None:
        false -= counted
    quoted = ((at, puzzle.remarks[at].quoted) for at in sorted(counted - false, reverse=True))
    lying = [at for at, each in quoted if each and not holds(each.said, grid, answer)]
    if (excess := len(lying) - (puzzle.lies or 0)) >= 0:  # no cut makes up for too few lies
        yield from (frozenset({*false, *some}) for some in combinations(lying, excess))


def corrections(search: Search, conflict: Sequence[int]) -> Iterator[frozenset[int]]:
    """Sets of remark indexes, the smallest that there are unless they take too long to find.

    Any such set has a member in every conflict, so this is Reiter's tree of hitting sets.
    """
    index = {selector: at for at, selector in enumerate(search.selectors)}
    conflicts = [list(conflict)]
    level: list[frozenset[int]] = [frozenset()]
    tries, found = 0, False
    while not found and tries < _MOST_TRIES:
        # Later remarks go first: what an author added last is the likeliest slip.
        grown = (
            dropped | {at}
            for dropped in level
            for at in reversed(next(c for c in conflicts if dropped.isdisjoint(c)))
        )
        level = []
        for dropped in dict.fromkeys(grown):
            if (tries := tries + 1) > _MOST_TRIES:
                break
            if not any(dropped.isdisjoint(known) for known in conflicts):
                kept = [s for s in search.selectors if index[s] not in dropped]
                if search.possible(kept):
                    found = True
                    yield dropped
                    continue
                conflicts.append([index[selector] for selector in search.conflict(kept)])
            level.append(dropped)
    if not found:
        yield _what_will_not_fit(search)


def _what_will_not_fit(search: Search) -> frozenset[int]:
    """Keep the remarks in order, less each one that contradicts those kept before it."""
    kept: list[int] = []
    waiting = [search.selectors]
    while waiting:
        batch = waiting.pop()
        if search.possible([*kept, *batch]):
            kept += batch
        elif len(batch) > 1:
            waiting += [batch[len(batch) // 2 :], batch[: len(batch) // 2]]
    fitting = set(kept)
    return frozenset(at for at, selector in enumerate(search.selectors) if selector not in fitting)
