"""How a file was taken, in words and as JSON: its frame, its remarks, its scales, its guesses."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from workbench.author.diagnosis.blocks import Block, Heading, Item
from workbench.english.write import Writer
from workbench.files.remarks import Refused
from workbench.puzzle import Column, Grid, Guess, Puzzle, Remark, write_means
from workbench.puzzle.formula import TRUE, Pos
from workbench.puzzle.guess import by_column
from workbench.puzzle.scale_guesses import compared_columns, numbers_in_words
from workbench.text import counted, listed, plural

HOW_TO_CONFIRM = "`workbench confirm` asks about each guess, and writes your answers in the file."

Remarks = Sequence[Remark | Refused]


def readings(frame: Puzzle, remarks: Remarks, asides: Sequence[str] = ()) -> Iterator[Block]:
    grid = frame.grid
    yield Heading(frame.title or frame.id)
    yield " ".join((shape(grid, len(remarks)), *asides))
    yield _frame(frame, remarks)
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
        } | ({"quoted": True} if remark.quoted else {})

    return {
        "frame": _frame(frame, remarks),
        "remarks": [entry(*numbered) for numbered in enumerate(remarks, 1)],
        "numbers": {
            column.name: dict(zip(column.values, map(float, column.scale.numbers), strict=True))
            for column in _compared(grid, remarks)
        },
    }


def shape(grid: Grid, remarks: int) -> str:
    where = {"straight": "in a row", "circle": "in a circle", None: "with no row"}
    lines = f"{counted(grid.size, grid.noun)} {where[grid.layout.shape]}"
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


def _frame(frame: Puzzle, remarks: Remarks) -> str:
    grid = frame.grid
    order = {
        "straight": f"The {plural(grid.noun)} stand in a straight row, numbered from the left",
        "circle": f"The {plural(grid.noun)} form a circle, numbered clockwise and facing inward",
        None: "The lines stand in no row",
    }[grid.layout.shape]
    truth = list(_liars(frame, remarks))
    which = "that is not a quoted statement " * bool(truth)
    said = [f"{order}, and every remark {which}is true.", *truth]
    if grid.anchored and (first := grid.first_seat):
        value = grid.columns[first.column].values[first.value]
        said.append(f"No remark tells one {grid.noun} from another, so {value} has {grid.noun} 1.")
    return " ".join([*said, *filter(None, map(_uses, grid.columns))])


def _liars(frame: Puzzle, remarks: Remarks) -> Iterator[str]:
    if (index := frame.grid.truthful) is not None:
        column = frame.grid.columns[index]
        honest = listed((column.values[value] for value in column.truthful), "or")
        yield f"A statement is true if its speaker's {column.name} is {honest}, or else false."
    if frame.lies is not None:
        numbers = [n for n, r in enumerate(remarks, 1) if isinstance(r, Remark) and r.quoted]
        among = f" ({listed(numbers)})" if numbers else ""
        yield f"Of the statements{among}, exactly {frame.lies} must be false."


def _uses(column: Column) -> str:
    if not column.uses:
        return ""
    if column.length:
        counts = zip(column.values, column.uses, strict=True)
        each = listed(f"{value} on {counted(least, 'line')}" for value, (least, _) in counts)
        return f'Column "{column.name}" has {each}.'
    least, most = column.uses[0]
    return f'Each value of "{column.name}" is on {least} to {most} lines.'


def _compared(grid: Grid, remarks: Remarks) -> list[Column]:
    compared = {c for each in remarks if isinstance(each, Remark) for c in compared_columns(each)}
    return [grid.columns[c] for c in sorted(compared)]


def _guessed(frame: Puzzle) -> set[int]:
    return {number for guess in frame.guesses for number in guess.remarks}


def _outcome(remark: Remark, guessed: bool) -> str:
    return "guessed" if guessed else "stated" if remark.stated else "read"


def _in_words(remark: Remark, writer: Writer) -> str:
    if remark.quoted:
        speaker, said = remark.quoted
        who = writer.name(speaker) if isinstance(speaker, Pos) else "somebody"
        return f"{who} claims: {writer.describe(said)}"
    return "it states nothing" if remark.meaning == TRUE else writer.describe(remark.meaning)
