"""Making one puzzle: a grid, a solution, the facts that settle it, and their sentences."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from workbench.author.generator.choosing import VARIED, Chooser, WiderChooser
from workbench.author.generator.herrings import ANYWHERE, herrings
from workbench.author.generator.kinds import KINDS, Kinds
from workbench.author.generator.recipe import STARTER, Recipe
from workbench.author.generator.selection import Exhausted, Sayable
from workbench.author.generator.starter import starter_clues
from workbench.author.generator.wider_facts import WiderFacts
from workbench.author.generator.wording import Wording
from workbench.author.themes import Theme
from workbench.deduce.walkthrough import Rating, rate
from workbench.english.round_trip import equivalent
from workbench.english.write import Writer
from workbench.errors import Undecided, Unreadable
from workbench.files import parse_puzzle, write_puzzle
from workbench.puzzle import Cell, Meaning, Puzzle, Solution, holds
from workbench.puzzle.clues import Clue, Spoken
from workbench.puzzle.grid import from_lines
from workbench.solve import Search
from workbench.solve.seating import seated
from workbench.text import listed

# At any size and grade in reach, a theme's attempt succeeds about one time in ten or better.
_ATTEMPTS = {Theme: 160, Puzzle: 40}
_SPEAKERS = 3
_DEAD_ENDS = 6  # attempts that run out of things to say, each of which is slow


class Made(NamedTuple):
    puzzle: Puzzle
    solution: Solution
    seed: int
    rating: Rating | None = None  # if a grade had to be checked


def make(recipe: Recipe, first_seed: int, index: int = 0) -> Made:
    """Puzzle `index` of the run that starts from this seed."""
    seed = recipe.seed(first_seed, index)
    billing = seed if recipe.deals_titles else None
    try:
        made = _attempts(recipe, seed, index, billing)
    except (Undecided, Unreadable):
        if recipe.insists:
            raise
        made = _attempts(replace(recipe, grade=None), seed, index, billing)
    return made._replace(puzzle=_with_herrings(made.puzzle, recipe, seed))


def _attempts(recipe: Recipe, seed: int, index: int, billing: int | None) -> Made:
    source, grade = recipe.source, recipe.grade
    theme = source if isinstance(source, Theme) else None
    rng, attempts, dead_ends = Random(seed), _ATTEMPTS[type(source)], 0
    if not recipe.insists and grade:
        attempts //= 4
    careful = False  # reading is slow, so facts are vetted singly only once a file has failed
    for attempt in range(attempts):
        draft = _draft(recipe, seed, index, billing, rng)
        wording = Wording(draft.grid, theme, careful)
        try:
            if theme and theme.lies is not None:
                draft = _with_statements(draft, recipe.kinds, rng)
            framed = seated(draft)
            solution, added = _choose(framed, recipe, rng, wording.sayable)
        except Exhausted:
            if (dead_ends := dead_ends + 1) == _DEAD_ENDS:
                raise _dead_end(recipe) from None
            continue
        particular = 2 * attempt < attempts  # a small grid or a draft may leave no choice
        if added is None or (particular and not _has_a_case(draft, added, solution)):
            continue
        rng.shuffle(added)
        # What is sure comes first, and then each speaker in turn.
        added.sort(key=lambda clue: repr(clue.speaker) if isinstance(clue, Spoken) else "")
        written = replace(draft, remarks=(*draft.remarks, *wording.remarks(added, rng)))
        meant = [*draft.meanings, *(clue.formula for clue in added)]
        puzzle = written if theme and theme.vouches_for(draft) else _read_back(written, meant)
        if puzzle is None:
            careful = True
        elif particular and not _answers(puzzle, solution):
            continue  # "Who has the fig?", and nobody has
        elif grade in (None, STARTER):
            return Made(puzzle, solution, seed)
        elif (rating := rate(framed.grid, puzzle.meanings)).grade == grade:
            return Made(puzzle, solution, seed, rating)
    wanted = f"{grade} puzzle" if grade else "puzzle that reads back"
    cure = "another grade" if grade else "plainer names"
    room = "a larger size" if theme else "a draft with fewer remarks"
    raise Undecided(
        f"no {wanted} was found in {attempts} attempts from seed {seed}; try {cure}, "
        f"{'more kinds of clue, ' * recipe.kinds.limited}or {room}"
    )


def _has_a_case(draft: Puzzle, added: Sequence[Clue], solution: Solution) -> bool:
    """Where some lie, one of them should speak, and enough others not to give them away."""
    if draft.grid.truthful is None or draft.remarks:
        return True
    spoken = (clue for clue in added if isinstance(clue, Spoken))
    honest = {clue.speaker: holds(clue.said.formula, draft.grid, solution) for clue in spoken}
    return len(honest) >= min(_SPEAKERS, draft.grid.size - 1) and not all(honest.values())


def _answers(puzzle: Puzzle, solution: Solution) -> bool:
    return all(question.answer(puzzle.grid, [solution]) for question in puzzle.questions)


def _choose(
    draft: Puzzle, recipe: Recipe, rng: Random, sayable: Sayable | None
) -> tuple[Solution, list[Clue] | None]:
    """A solution, and the facts that settle it unless this attempt missed the grade."""
    wider = draft.grid.has_features or draft.grid.layout.is_circle
    kinds = recipe.kinds if draft.lies is None else recipe.kinds.without(Spoken)
    with Search(draft.grid, draft.meanings) as search:
        solution = draft.answer or (_some_filling if wider else _some_solution)(search, rng)
        if recipe.grade == STARTER:
            return solution, starter_clues(draft, solution, kinds, rng, sayable)
        chooser = WiderChooser if wider else Chooser
        chosen = chooser(search, draft.meanings, solution, rng, kinds, sayable).choose(recipe.grade)
        return solution, chosen


def _with_statements(draft: Puzzle, kinds: Kinds, rng: Random) -> Puzzle:
    """One from each speaker. `lies` counts among them all, so none is added or dropped later."""
    grid, writer, remarks = seated(draft).grid, Writer(draft.grid), []
    with Search(grid) as search:
        facts = WiderFacts(grid, _some_filling(search, rng), rng)
    liars, mix = rng.sample(facts.speakers, draft.lies or 0), kinds.within(VARIED, grid)
    for speaker in facts.speakers:
        sayings = (
            facts.saying(mix, speaker not in liars, pos)
            for pos in rng.sample(facts.sought, len(facts.sought))
        )
        quoted = (writer.quoted(speaker, said.formula, rng) for said in sayings if said)
        if not (remark := next(filter(None, quoted), None)):
            raise Exhausted
        remarks.append(remark)
    return replace(draft, remarks=tuple(remarks))


def _dead_end(recipe: Recipe) -> Unreadable:
    source = recipe.source
    if recipe.kinds.limited:
        kinds = listed(kind for kind in KINDS if kind in recipe.kinds.allowed)
        return Unreadable(f"clues of the kinds {kinds} do not settle this grid; allow more kinds")
    if isinstance(source, Theme) and source.forms:
        return Unreadable(f"the sentences of {source.name} do not settle this grid; add more kinds")
    return Unreadable(
        "no sentences that can be read back would settle this grid; "
        "give its values names that are easier to tell apart"
    )


def _with_herrings(puzzle: Puzzle, recipe: Recipe, seed: int) -> Puzzle:
    """They have a chance of their own, so the puzzle is the same with them as without."""
    if not recipe.herrings:
        return puzzle
    source, remarks, rng = recipe.source, list(puzzle.remarks), Random(f"{seed}/herrings")
    theme, kept = (source, 0) if isinstance(source, Theme) else (None, len(source.remarks))
    forms, name = (theme and theme.herrings) or ANYWHERE, Wording(puzzle.grid, theme).name
    for herring in herrings(puzzle.grid, forms, name, recipe.herrings, rng):
        remarks.insert(rng.randint(kept, len(remarks)), herring)
    return replace(puzzle, remarks=tuple(remarks))


def _draft(recipe: Recipe, seed: int, index: int, billing: int | None, rng: Random) -> Puzzle:
    source = recipe.source
    if isinstance(source, Puzzle):
        return _numbered(source, index)
    name = "-".join(filter(None, (source.name, recipe.size, recipe.grade, str(seed))))
    return source.cast(recipe.lines, recipe.columns, rng, name, billing)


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


def _some_filling(search: Search, rng: Random) -> Solution:
    """As `_some_solution`, a cell at a time, for columns of any kind."""
    grid, placed = search.grid, list(search.selectors)
    for column in grid.sought:
        values = range(len(grid.columns[column].values))
        for line in rng.sample(grid.lines, grid.size):
            cells = (search.cell(Cell(line, column, v)) for v in rng.sample(values, len(values)))
            placed.append(next(cell for cell in cells if search.possible([*placed, cell])))
    solution = search.solve(placed)
    assert solution is not None
    return solution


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
