"""How a file was taken, in words and as JSON: its frame, its remarks, its scales, its guesses."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from workbench.author.diagnosis.blocks import Block, Heading, Item
from workbench.english.write import Writer
from workbench.files.remarks import Refused
from workbench.puzzle import Column, Grid, Guess, Puzzle, Remark, write_means
from workbench.puzzle.formula import TRUE
from workbench.puzzle.guess import by_column
from workbench.puzzle.scale_guesses import compared_columns, numbers_in_words
from workbench.text import counted, listed, plural

HOW_TO_CONFIRM = "`workbench confirm` asks about each guess, and writes your answers in the file."

Remarks = Sequence[Remark | Refused]


def readings(frame: Puzzle, remarks: Remarks, asides: Sequence[str] = ()) -> Iterator[Block]:
    grid = frame.grid
    yield Heading(frame.title or frame.id)
    yield " ".join((shape(grid, len(remarks)), *asides))
    yield _frame(grid)
    if remarks:
        yield remark_items(frame, remarks, range(1, len(remarks) + 1))
    if columns := _compared(grid, remarks):
        yield "The remarks compare by these numbers:"
        yield [Item(column.name, numbers_in_words(column, column.scale)) for column in columns]


def readings_record(frame: Puzzle, remarks: Remarks) -> dict[str, object]:
    grid, writer, guessed = frame.grid, Writer(frame.grid), _guessed(frame)

    def entry(number: int, remark: Remark | Refused) -> dict[str, object]:
        if isinstance(remark, Refused):
            fault = {"span": remark.span, "offers": [offer.text for offer in remark.offers]}
            return {"text": remark.text, "means": None, "outcome": "refused", **fault}
        return {
            "text": remark.text,
            "means": write_means(remark.meaning, grid),
            "outcome": _outcome(remark, number in guessed),
            "reading": _in_words(remark, writer),
        }

    return {
        "frame": _frame(grid),
        "remarks": [entry(*numbered) for numbered in enumerate(remarks, 1)],
        "numbers": {
            column.name: dict(zip(column.values, map(float, column.scale.numbers), strict=True))
            for column in _compared(grid, remarks)
        },
    }


def shape(grid: Grid, remarks: int) -> str:
    lines = f"{counted(grid.size, grid.noun)} {'in a row' if grid.row else 'with no row'}"
    columns = listed(column.name for column in grid.columns)
    return f"{lines}; {counted(remarks, 'remark')} on {columns}."


def remark_items(
    frame: Puzzle, remarks: Remarks, numbers: Iterable[int], means: bool = True
) -> list[Item]:
    """These remarks, each over what it was taken to say."""
    writer, guessed = Writer(frame.grid), _guessed(frame)

    def notes(number: int) -> Iterator[tuple[str, str]]:
        remark = remarks[number - 1]
        if isinstance(remark, Refused):
            yield "refused", remark.pointed if remark.span else "it has no meaning yet"
            yield from (("perhaps", offer.text) for offer in remark.offers)
            return
        if remark.plain:
            yield "plain", " ".join(remark.plain)
        outcome = _outcome(remark, number in guessed)
        yield "read as" if outcome == "read" else outcome, _in_words(remark, writer)
        if means:
            yield "means", write_means(remark.meaning, frame.grid)

    return [Item(str(n), remarks[n - 1].text, tuple(notes(n))) for n in numbers]


def guess_blocks(puzzle: Puzzle) -> Iterator[Block]:
    """What a result rests on; nothing if it rests on no guess."""
    if puzzle.guesses:
        count = counted(len(puzzle.guesses), "guess")
        yield Heading(f"Assuming yes to {count}:" if puzzle.assumed else f"{count} to confirm:")
        yield guess_items(puzzle.grid, puzzle.guesses)


def guess_items(grid: Grid, guesses: Iterable[Guess]) -> list[Item]:
    """A line each, beside the name of what they are about."""
    items = []
    for table, group in groupby(by_column(guesses), lambda guess: guess.table):
        about = grid.columns[table].name if isinstance(table, int) else table
        labels = iter(["puzzle" if table == "top" else about])
        items += [Item(next(labels, ""), str(guess)) for guess in group]
    return items


def _frame(grid: Grid) -> str:
    if grid.row:
        order = f"The {plural(grid.noun)} stand in a straight row, numbered from the left"
    else:
        order = "The lines stand in no row"
    return f"{order}, and every remark is true."


def _compared(grid: Grid, remarks: Remarks) -> list[Column]:
    compared = {c for each in remarks if isinstance(each, Remark) for c in compared_columns(each)}
    return [grid.columns[c] for c in sorted(compared)]


def _guessed(frame: Puzzle) -> set[int]:
    return {number for guess in frame.guesses for number in guess.remarks}


def _outcome(remark: Remark, guessed: bool) -> str:
    return "guessed" if guessed else "stated" if remark.stated else "read"


def _in_words(remark: Remark, writer: Writer) -> str:
    return "it states nothing" if remark.meaning == TRUE else writer.describe(remark.meaning)
