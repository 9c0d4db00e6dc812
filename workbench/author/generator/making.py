"""Making one puzzle: a grid, a solution, the facts that settle it, and their sentences."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from workbench.author.generator.choosing import Chooser
from workbench.author.generator.recipe import Recipe, seed_at
from workbench.author.themes import Theme
from workbench.deduce.walkthrough import rate
from workbench.english.writer import Writer
from workbench.english.writer.sentences import Sentences
from workbench.errors import Undecided, Unreadable
from workbench.files import parse_puzzle, write_puzzle
from workbench.puzzle import Cell, Puzzle, Solution
from workbench.solve import Search

_ATTEMPTS = 60


class Made(NamedTuple):
    puzzle: Puzzle
    solution: Solution
    seed: int


def make(recipe: Recipe, first_seed: int, index: int = 0) -> Made:
    """Puzzle `index` of the run that starts from this seed."""
    seed = seed_at(first_seed, index)
    rng = Random(seed)
    source = recipe.source
    for _ in range(_ATTEMPTS):
        if isinstance(source, Theme):
            name = "-".join(filter(None, (source.name, recipe.size, recipe.grade, str(seed))))
            draft, voice = source.cast(recipe.lines, recipe.columns, rng, name)
            writer, trusted = Writer(draft.grid, voice=voice), source.shipped
        else:
            draft = _numbered(source, index)
            writer, trusted = Writer(draft.grid, draft.remarks, draft.setting), False
        if found := _attempt(recipe, draft, writer, trusted, rng):
            return Made(*found, seed)
    wanted = f"{recipe.grade} puzzle" if recipe.grade else "puzzle that reads back"
    raise Undecided(
        f"no {wanted} was found in {_ATTEMPTS} attempts from seed {seed}; "
        "try another seed or grade, or a larger grid"
    )


def _numbered(draft: Puzzle, index: int) -> Puzzle:
    """Later completions of one draft need ids of their own."""
    if not index:
        return draft
    name = f"{draft.id[:48]}-{index}"
    return replace(draft, id=name, module=name if draft.module == draft.id else draft.module)


def _attempt(
    recipe: Recipe, draft: Puzzle, writer: Writer, trusted: bool, rng: Random
) -> tuple[Puzzle, Solution] | None:
    with Search(draft.grid, draft.meanings) as search:
        solution = draft.answer or _some_solution(search, rng)
        sayable = None if trusted else lambda meaning: writer.remark(meaning) is not None
        added = Chooser(search, draft.meanings, solution, rng, sayable).choose(recipe.grade)
    if added is None:
        return None
    rng.shuffle(added)
    if trusted:
        sentences = Sentences(writer.voice, rng)
        return replace(draft, remarks=tuple(map(sentences.remark, added))), solution
    worded = [writer.remark(meaning, rng) or writer.remark(meaning) for meaning in added]
    puzzle = replace(draft, remarks=(*draft.remarks, *filter(None, worded)))
    on_grade = not recipe.grade or rate(puzzle.grid, puzzle.meanings).grade == recipe.grade
    return (puzzle, solution) if all(worded) and on_grade and _reads_back(puzzle) else None


def _reads_back(puzzle: Puzzle) -> bool:
    """Each remark is context for the others, so the finished file has the last word."""
    try:
        read = parse_puzzle(write_puzzle(puzzle))
    except Unreadable:
        return False
    return (read.grid, read.meanings) == (puzzle.grid, puzzle.meanings)


def _some_solution(search: Search, rng: Random) -> Solution:
    """A random filling of the grid that the remarks so far allow."""
    grid, placed = search.grid, list(search.selectors)
    solution = [tuple(grid.lines)] * grid.sought[0]
    for column in grid.sought:
        free = rng.sample(grid.lines, grid.size)
        for value in range(grid.size if placed else 0):
            for at in range(value, grid.size):
                cell = search.cell(Cell(free[at], column, value))
                if search.possible([*placed, cell]):
                    placed.append(cell)
                    free[value], free[at] = free[at], free[value]
                    break
        solution.append(tuple(free))
    return tuple(solution)
