"""A diagnosis in words, as blocks that the terminal and a notebook each lay out in their way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from workbench.author.diagnosis.findings import MOST_COUNTED, Diagnosis
from workbench.english.write import Writer
from workbench.markup import Html, table, tag
from workbench.puzzle import Grid, Puzzle, Solution, write_means
from workbench.text import counted, listed, plural

if TYPE_CHECKING:
    from workbench.author.repairs import Repair


class Heading(NamedTuple):
    text: str


class Item(NamedTuple):
    label: str
    text: str
    notes: tuple[tuple[str, str], ...] = ()  # a label and a text, set below and quieter


class Table(NamedTuple):
    caption: str
    rows: list[list[str]]  # the first is the heading, and each starts with its own


class SideBySide(NamedTuple):
    tables: tuple[Table, ...]


Block = Heading | str | list[Item] | SideBySide

_UNDECIDED = {
    "spare": "which remarks are spare",
    "repeats": "which remarks repeat another",
    "grade": "the grade",
    "solutions": "the number of solutions",
    "open": "which cells are open",
    "conflict": "which remarks conflict",
    "repairs": "a repair",
}


def report(diagnosis: Diagnosis, asides: Sequence[str] = ()) -> Iterator[Block]:
    """The readings come first, so that in a terminal the verdict is what stays in view."""
    puzzle = diagnosis.puzzle
    yield Heading(puzzle.title or puzzle.id)
    yield " ".join((shape(puzzle.grid, len(puzzle.remarks)), *asides))
    yield from _readings(puzzle)
    yield Heading(verdict(diagnosis))
    if diagnosis.sound:
        yield from _sound(diagnosis)
    if diagnosis.status == "ambiguous":
        yield from _ambiguous(diagnosis)
    if diagnosis.conflict:
        alone = len(diagnosis.conflict) == 1
        yield (
            "This remark can never hold:"
            if alone
            else "These remarks cannot all hold, though without any one of them the others can:"
        )
        yield _quotes(puzzle, diagnosis.conflict)
    if diagnosis.false:
        yield f"Your answer breaks {_numbers(diagnosis.false)}:"
        yield _quotes(puzzle, diagnosis.false)
    if not diagnosis.sound and diagnosis.status != "undecided":
        yield from _repairs(diagnosis)
    if diagnosis.undecided:
        unknown = listed((_UNDECIDED[finding] for finding in diagnosis.undecided), "or")
        yield f"The verdict is proved, but the work budget did not stretch to finding {unknown}."


def verdict(diagnosis: Diagnosis) -> str:
    match diagnosis.status:
        case "unique" if diagnosis.false:
            return "Not as intended: there is one solution, but it is not your answer."
        case "unique":
            intended = ", and it is your answer" if diagnosis.puzzle.answer else ""
            return f"Sound: there is exactly one solution{intended}."
        case "ambiguous" if diagnosis.solutions:
            return f"Ambiguous: there are {diagnosis.solutions:,} solutions."
        case "ambiguous" if "solutions" in diagnosis.undecided:
            return "Ambiguous: there are at least two solutions."
        case "ambiguous":
            return f"Ambiguous: there are more than {MOST_COUNTED:,} solutions."
        case "contradictory":
            return "Contradictory: there is no solution."
    return "Undecided: the work budget ran out, which proves nothing either way."


def shape(grid: Grid, remarks: int) -> str:
    lines = f"{counted(grid.size, grid.noun)} {'in a row' if grid.row else 'with no row'}"
    columns = listed(column.name for column in grid.columns)
    return f"{lines}; {counted(remarks, 'remark')} on {columns}."


def _readings(puzzle: Puzzle) -> Iterator[Block]:
    writer = Writer(puzzle.grid)
    items = []
    for number, remark in enumerate(puzzle.remarks, 1):
        words = ("stated" if remark.stated else "read as", writer.describe(remark.meaning))
        means = ("means", write_means(remark.meaning, puzzle.grid))
        items.append(Item(str(number), remark.text, (words, means)))
    if items:
        yield items
    if puzzle.rules:
        yield "The readings rely on magazine convention, which every edition prints for the player:"
        yield [Item("-", rule) for rule in puzzle.rules]


def _sound(diagnosis: Diagnosis) -> Iterator[Block]:
    items = [Item("Grade", diagnosis.grade)] if diagnosis.grade else []
    if diagnosis.spare:
        several = len(diagnosis.spare) > 1
        caution = "Any one can go; check again before cutting another." if several else "It can go."
        items.append(Item("Spare", f"{_numbers(diagnosis.spare)}. {caution}"))
    elif diagnosis.spare is not None:
        items.append(Item("Spare", "none: every remark is needed."))
    for at, (remark, of) in enumerate(diagnosis.repeats or ()):
        items.append(Item("" if at else "Repeats", f"remark {remark} adds nothing to remark {of}."))
    if items:
        yield items


def _ambiguous(diagnosis: Diagnosis) -> Iterator[Block]:
    puzzle, grid = diagnosis.puzzle, diagnosis.puzzle.grid
    if cells := diagnosis.open:
        yield f"{len(cells)} of the {grid.size * len(grid.sought)} cells are open:"
        lines: dict[str, list[int]] = defaultdict(list)
        for line, column in cells:
            lines[column].append(line)
        names = (column.name for column in grid.columns)
        yield [Item(name, _lines(grid, lines[name])) for name in names if name in lines]
    one, other = sorted(diagnosis.proof.witnesses)
    captions = ("One solution", "Another")
    if puzzle.answer and not diagnosis.false:
        one, other = puzzle.answer, one if other == puzzle.answer else other
        captions = ("Your answer", "Another solution")
    yield "Two solutions differ like this:"
    yield SideBySide((_table(captions[0], grid, one, other), _table(captions[1], grid, other, one)))


def _lines(grid: Grid, lines: Sequence[int]) -> str:
    if len(lines) == grid.size:
        return f"every {grid.noun}"
    return (
        f"{plural(grid.noun)} {listed(lines)}" if grid.row else listed(map(grid.line_name, lines))
    )


def _table(caption: str, grid: Grid, solution: Solution, other: Solution) -> Table:
    """The lines and columns of a solution in which the other is different."""
    names = [grid.columns[c].name for c in grid.sought if solution[c] != other[c]]
    rows = [[grid.noun if grid.row else grid.columns[0].name, *names]]
    for line, held, rival in zip(grid.lines, grid.table(solution), grid.table(other), strict=True):
        if held != rival:
            rows.append(
                [str(line) if grid.row else grid.line_name(line), *map(held.__getitem__, names)]
            )
    return Table(caption, rows)


def _repairs(diagnosis: Diagnosis) -> Iterator[Block]:
    from workbench.author.repairs import MOST_ADDED

    if not diagnosis.repairs:
        if "repairs" not in diagnosis.undecided:
            yield f"No repair was found that adds at most {MOST_ADDED} remarks within the limits."
        return
    which = "This is" if len(diagnosis.repairs) == 1 else "Each is"
    aim = "your answer as the only solution" if diagnosis.puzzle.answer else "exactly one solution"
    yield Heading("Repairs")
    yield f"{which} proved to leave {aim}."
    yield [_repair(diagnosis.puzzle, *pair) for pair in zip("ABC", diagnosis.repairs, strict=False)]


def _repair(puzzle: Puzzle, label: str, repair: "Repair") -> Item:
    dropped = [number for number in repair.drop if number != repair.reworded]
    added = repair.add[bool(repair.reworded) :]
    steps = [f"drop {_numbers(dropped)}"] if dropped else []
    notes = [("drop", puzzle.remarks[number - 1].text) for number in dropped]
    if repair.reworded:
        steps.append(f"strengthen remark {repair.reworded}")
        notes += [("from", puzzle.remarks[repair.reworded - 1].text), ("to", repair.add[0].text)]
    if added:
        steps.append(f"add {counted(len(added), 'remark')}")
        notes += [("add", remark.text) for remark in added]
    return Item(label, f"{listed(steps).capitalize()}.", tuple(notes))


def _quotes(puzzle: Puzzle, numbers: Iterable[int]) -> list[Item]:
    return [Item(str(number), puzzle.remarks[number - 1].text) for number in numbers]


def _numbers(numbers: Sequence[int]) -> str:
    return f"{'remark' if len(numbers) == 1 else 'remarks'} {listed(numbers)}"


def as_html(blocks: Iterable[Block]) -> Html:
    return tag("div", *map(_html, blocks))


def _html(block: Block) -> Html:
    if isinstance(block, Heading):
        return tag("h4", block.text)
    if isinstance(block, str):
        return tag("p", block)
    if isinstance(block, SideBySide):
        tables = [table(each.rows[0], each.rows[1:]) for each in block.tables]
        return table([each.caption for each in block.tables], [tables])
    rows = []
    for label, text, notes in block:
        below = (tag("div", tag("i", name), " ", note) for name, note in notes)
        rows.append(tag("tr", tag("th", label), tag("td", text, *below)))
    return tag("table", *rows)
