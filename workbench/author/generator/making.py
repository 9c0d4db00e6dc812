"""Making one puzzle: a grid, a solution, the facts that settle it, and their sentences."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple

from workbench.author.generator.choosing import Chooser
from workbench.author.generator.recipe import Recipe, seed_at
from workbench.author.themes import Theme
from workbench.deduce.walkthrough import rate
from workbench.english.round_trip import equivalent
from workbench.english.write import Writer
from workbench.errors import Undecided, Unreadable
from workbench.files import parse_puzzle, write_puzzle
from workbench.puzzle import Cell, Meaning, Puzzle, Solution
from workbench.puzzle.grid import from_lines
from workbench.solve import Search

# At any size and grade in reach, a theme's attempt succeeds about one time in ten or better.
_ATTEMPTS = {Theme: 160, Puzzle: 40}


class Made(NamedTuple):
    puzzle: Puzzle
    solution: Solution
    seed: int


def make(recipe: Recipe, first_seed: int, index: int = 0) -> Made:
    """Puzzle `index` of the run that starts from this seed."""
    seed, source, grade = seed_at(first_seed, index), recipe.source, recipe.grade
    rng, attempts = Random(seed), _ATTEMPTS[type(source)]
    careful = False  # reading is slow, so facts are vetted singly only once a file has failed
    for _ in range(attempts):
        draft = _draft(recipe, seed, index, rng)
        writer = Writer(draft.grid)
        with Search(draft.grid, draft.meanings) as search:
            solution = draft.answer or _some_solution(search, rng)
            sayable = writer.remark if careful else None
            added = Chooser(search, draft.meanings, solution, rng, sayable).choose(grade)
        if added is None:
            continue
        rng.shuffle(added)
        # A draft's later phrases may each have been confirmed for one value: "baked the {}".
        chance = rng if isinstance(source, Theme) else None
        if careful:
            worded = [writer.remark(clue.formula, chance) for clue in added]
        else:
            worded = [*writer.drafts(added, chance)]
        written = replace(draft, remarks=(*draft.remarks, *filter(None, worded)))
        trusted = isinstance(source, Theme) and source.shipped
        meant = chain(draft.meanings, (clue.formula for clue in added))
        puzzle = written if trusted else _read_back(written, list(meant))
        if puzzle is None:
            careful = True
        elif not grade or rate(puzzle.grid, puzzle.meanings).grade == grade:
            return Made(puzzle, solution, seed)
    wanted = f"{grade} puzzle" if grade else "puzzle that reads back"
    cure = "another grade" if grade else "plainer names"
    room = "a draft with fewer remarks" if isinstance(source, Puzzle) else "a larger size"
    raise Undecided(
        f"no {wanted} was found in {attempts} attempts from seed {seed}; try {cure}, or {room}"
    )


def _draft(recipe: Recipe, seed: int, index: int, rng: Random) -> Puzzle:
    source = recipe.source
    if isinstance(source, Puzzle):
        return _numbered(source, index)
    name = "-".join(filter(None, (source.name, recipe.size, recipe.grade, str(seed))))
    return source.cast(recipe.lines, recipe.columns, rng, name)


def _numbered(draft: Puzzle, index: int) -> Puzzle:
    """Later completions of one draft need ids of their own."""
    if not index:
        return draft
    name = f"{draft.id[:48]}-{index}"
    return replace(draft, id=name, module=name if draft.module == draft.id else draft.module)


def _read_back(puzzle: Puzzle, meant: Sequence[Meaning]) -> Puzzle | None:
    """The puzzle as its file reads, if that is as meant and asks nothing."""
    try:
        read = parse_puzzle(write_puzzle(puzzle))
    except Unreadable:
        return None
    if read.guesses or read.grid != puzzle.grid or len(read.remarks) != len(meant):
        return None
    pairs = zip(read.meanings, meant, strict=True)
    return read if all(equivalent(*pair, read.grid) for pair in pairs) else None


def _some_solution(search: Search, rng: Random) -> Solution:
    """A random filling of the grid that the remarks so far allow."""
    grid, placed = search.grid, list(search.selectors)
    solution = [from_lines(grid.lines)] * grid.sought[0]
    for column in grid.sought:
        free = rng.sample(grid.lines, grid.size)
        for value in range(grid.size if placed else 0):
            for at in range(value, grid.size):
                cell = search.cell(Cell(free[at], column, value))
                if search.possible([*placed, cell]):
                    placed.append(cell)
                    free[value], free[at] = free[at], free[value]
                    break
        solution.append(from_lines(free))
    return tuple(solution)
