"""Which forced cell a player should try first, and the order in which its candidates fall."""

from collections.abc import Sequence

from workbench.deduce.ladder.board import KnownCells
from workbench.errors import Undecided
from workbench.puzzle import Cell
from workbench.puzzle.clue_graph import ClueGraph
from workbench.puzzle.progress import Narrowing, Stage, value_of

# The most remarks that the first stage, and then the second, asks a player to take in.
_STAGE_SIZES = (4, 5)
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
    try:
        with search.allowing(min(_BUDGET // 10, _BUDGET - search.spent)):
            stages = _stages(graph, board, [other for other in candidates if other != cell])
    except Undecided:
        stages = [Stage(list(graph.numbers), 1)]
    lead = pointers.get(value_of(cell), [])
    return Narrowing(cell, lead, len(candidates), stages, _has_one_case(graph, board))


def _prominence(graph: ClueGraph, cell: Cell) -> tuple[bool, bool, bool]:
    """Best is a number that the remarks weigh, on a line that they speak of."""
    values = (value for number in graph.numbers for value in graph.values(number))
    anchored = any(graph.progress.lines.get(value) == cell.line for value in values)
    return anchored, cell.column in graph.measured, value_of(cell) in graph.speakers


def _has_one_case(graph: ClueGraph, board: KnownCells) -> bool:
    choices = [clue.cases for _, clue in graph.said if clue.cases]
    if len(graph.numbers) > 1 or len(choices) != 1:
        return False
    search, in_force = board.search, board.selectors(graph.numbers)
    return sum(search.possible([*in_force, search.add(case)]) for case in choices[0]) == 1


def _stages(graph: ClueGraph, board: KnownCells, wrong: Sequence[Cell]) -> list[Stage]:
    """How the wrong candidates fall, easiest first. The last stage leaves one."""
    search = board.search
    if len(graph.numbers) == 1:
        return [Stage(list(graph.numbers), 1)]
    selectors = board.selectors(graph.numbers)
    numbers = dict(zip(selectors, graph.numbers, strict=True))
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
