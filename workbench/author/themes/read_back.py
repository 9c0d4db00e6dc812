"""Reading back each phrase of a user's theme, before any puzzle rests on it."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.author.themes.theme import Theme
from workbench.english.round_trip import read_back
from workbench.english.write import Writer
from workbench.errors import Unreadable
from workbench.files import parse_puzzle, write_puzzle
from workbench.puzzle import Grid, Phrases, Puzzle
from workbench.puzzle.clues import ROW, Apart, At, AtEnd, Axis, Before, Beside, Clue, Same
from workbench.puzzle.formula import Const, Pos

_MOST_FAULTS = 5


def rehearse(theme: Theme, lines: int, columns: int) -> None:
    """Raise Unreadable, quoting a sentence, for each phrase that does not read back.

    What cannot be said in the plainest words either is no fault of the theme, and is left unsaid.
    """
    grid = theme.grid(tuple(stock.first(lines) for stock in theme.stocks[:columns]), lines)
    _check_questions(theme, grid)
    plainly, faults = Writer(grid, plain=True), {}
    for writer, clue in _trials(grid):
        if not all((pos.column, pos.value) in grid.singles for pos in clue.values):
            continue
        text = writer.drafts([clue])[0].text
        if not read_back(grid, text, clue.formula) and plainly.remark(clue.formula):
            meant = plainly.describe(clue.formula)
            faults[text] = f'the theme {theme.name} writes "{text}", which is not read as: {meant}'
    if faults:
        raise Unreadable(*list(faults.values())[:_MOST_FAULTS])


def _check_questions(theme: Theme, grid: Grid) -> None:
    for question in theme.questions:
        asking = Puzzle(grid, (), questions=(question,))
        try:
            parse_puzzle(write_puzzle(asking))
        except Unreadable:
            raise Unreadable(
                f'in the theme {theme.name}, the question "{question.text}" is not understood; '
                'say it plainly, as in { text = "Who did it?", plain = "Who is guilty?" }'
            ) from None


def _trials(grid: Grid) -> Iterator[tuple[Writer, Clue]]:
    """For each phrase, a writer that would choose it, and a clue that calls for it."""
    for at, column in enumerate(grid.columns):
        for key, phrases in _each_first(column.phrases):
            columns = (
                *grid.columns[:at],
                replace(column, phrases=phrases),
                *grid.columns[at + 1 :],
            )
            if clue := _calling_for(key, at):
                yield Writer(replace(grid, columns=columns)), clue
    if (row := grid.row) and grid.layout.is_straight:
        a, b = Pos(0, 1), Pos(1, 1)
        clues = {"stands": At(a, Const(1)), "beside": Beside(a, b), "end": AtEnd(a, (1, grid.size))}
        for key, phrases in _each_first(row.phrases):
            if clue := clues.get(key) or _comparing(key, a, b, ROW):
                yield Writer(replace(grid, row=replace(row, phrases=phrases))), clue


def _each_first(phrases: Phrases) -> Iterator[tuple[str, Phrases]]:
    for key, given in vars(phrases).items():
        yield from ((key, replace(phrases, **{key: (phrase,)})) for phrase in given)


def _calling_for(key: str, column: int) -> Clue | None:
    own, a, b = Pos(column, 0), Pos(int(column == 0), 1), Pos(int(column == 0), 2)
    clues = {"name": Same(own, a), "says": Same(a, own), "denies": Apart(a, own)}
    return clues.get(key) or _comparing(key, a, b, Axis(column))


def _comparing(key: str, a: Pos, b: Pos, axis: Axis) -> Clue | None:
    return Before(a, b, axis, high_first=key == "more") if key in ("less", "more") else None
