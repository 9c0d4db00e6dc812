"""Which forced cell a player should try first, and the order in which its candidates fall."""

from collections.abc import Sequence
from contextlib import suppress

from workbench.deduce.ladder.board import KnownCells
from workbench.errors import Undecided
from workbench.puzzle import Cell
from workbench.puzzle.clue_graph import ClueGraph
from workbench.puzzle.progress import Narrowing, Split, Stage, value_of

# The most remarks that the first stage, and then the second, asks a player to take in.
_STAGE_SIZES = (3, 4)
# In a set of up to so many, each remark is tried as the one to leave until last.
_SMALL_SET = 5
# The work that a whole ladder may spend on this. Readings after that say less.
_BUDGET = 20_000_000
_MOST_POINTERS = 5


def narrowing(graph: ClueGraph, board: KnownCells) -> Narrowing:
    """A hint may give the remarks of the cell's value, or its line; both would give it away."""
    progress, search = graph.progress, board.search
    pointers = {
        value: speakers[:_MOST_POINTERS]
        for value, speakers in graph.speakers.items()
        if value in graph.forced and graph.singles_out(speakers[:_MOST_POINTERS], value)
    }
    if pointers:
        cell = graph.forced[max(pointers, key=lambda value: len(graph.speakers[value]))]
        candidates = [cell._replace(line=line) for line in progress.open_lines(cell.column)]
    else:
        cell = max(graph.cells, key=lambda each: _prominence(graph, each))
        candidates = [cell._replace(value=value) for value in progress.open_values(cell.column)]
    stages, split = [Stage(list(graph.numbers), 1)], None
    with suppress(Undecided), search.allowing(min(_BUDGET // 10, _BUDGET - search.spent)):
        split = _split(graph, board)
        if not split and len(graph.numbers) > 1 and not graph.is_one_chain:
            wrong = [search.cell(other) for other in candidates if other != cell]
            stages = _in_two(graph, board, wrong) or _by_degrees(graph, board, wrong)
    return Narrowing(cell, pointers.get(value_of(cell), []), len(candidates), stages, split)


def _prominence(graph: ClueGraph, cell: Cell) -> tuple[bool, bool, bool]:
    """Best is a number that the remarks weigh, on a line that they speak of."""
    values = (value for number in graph.numbers for value in graph.values(number))
    anchored = any(graph.progress.lines.get(value) == cell.line for value in values)
    return anchored, cell.column in graph.measured, value_of(cell) in graph.speakers


def _split(graph: ClueGraph, board: KnownCells) -> Split | None:
    """The choice that a few other remarks decide, and that leaves least to do after it."""
    if len(graph.numbers) > _SMALL_SET:
        return None
    search, splits = board.search, []
    numbers = dict(zip(board.selectors(graph.numbers), graph.numbers, strict=True))
    for number, meanings in graph.cases.items():
        cases = list(map(search.add, meanings))
        barred = [case for case in cases if not search.possible([*numbers, case])]
        if len(barred) == len(cases) - 1:
            own = board.selectors([number])
            others = [selector for selector in numbers if selector not in own]
            needed = {x for case in barred for x in search.conflict(others, [*own, case])}
            splits.append(Split(number, sorted(numbers[x] for x in needed)))
    few = _STAGE_SIZES[0]
    easy = (s for s in splits if len(numbers) - few <= len(s.against) <= few)
    return max(easy, key=lambda split: len(split.against), default=None)


def _in_two(graph: ClueGraph, board: KnownCells, wrong: Sequence[int]) -> list[Stage]:
    """For a small set: a few remarks that leave fewest candidates, and then the others."""
    if len(graph.numbers) > _SMALL_SET:
        return []
    search, selectors = board.search, board.selectors(graph.numbers)
    best: tuple[int, int, set[int]] | None = None
    for last in selectors:
        rest = [selector for selector in selectors if selector != last]
        cores = [search.core() for candidate in wrong if not search.possible([*rest, candidate])]
        taken = set[int]().union(*cores).intersection(rest)
        if 0 < len(taken) <= _STAGE_SIZES[0]:
            found = len(wrong) - len(cores) + 1, len(taken), taken
            best = found if best is None or found[:2] < best[:2] else best
    if best is None:
        return []
    left, _, taken = best
    first = [n for n, x in zip(graph.numbers, selectors, strict=True) if x in taken]
    return [Stage(first, left), Stage([n for n in graph.numbers if n not in first], 1)]


def _by_degrees(graph: ClueGraph, board: KnownCells, standing: Sequence[int]) -> list[Stage]:
    """How the wrong candidates fall, easiest first. The last stage leaves one."""
    search = board.search
    selectors = board.selectors(graph.numbers)
    numbers = dict(zip(selectors, graph.numbers, strict=True))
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
