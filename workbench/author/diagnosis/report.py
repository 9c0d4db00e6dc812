"""The findings about a puzzle, in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from workbench.author.diagnosis.blocks import Block, Heading, Item, SideBySide, Table
from workbench.author.diagnosis.findings import MOST_COUNTED, Findings
from workbench.author.diagnosis.readings import HOW_TO_CONFIRM, guess_blocks, readings
from workbench.puzzle import Grid, Puzzle, Solution
from workbench.puzzle.grid import from_lines
from workbench.text import counted, listed, plural

if TYPE_CHECKING:
    from workbench.author.repairs import Repair


_UNDECIDED = {
    "spare": "which remarks are spare",
    "repeats": "which remarks repeat another",
    "grade": "the grade",
    "solutions": "the number of solutions",
    "open": "which cells are open",
    "conflict": "which remarks conflict",
    "repairs": "a repair",
}


def report(found: Findings, asides: Sequence[str] = ()) -> Iterator[Block]:
    """The readings come first, so that in a terminal the verdict is what stays in view."""
    puzzle = found.puzzle
    yield from readings(puzzle, puzzle.remarks, asides)
    if puzzle.rules:
        yield "The readings rely on magazine convention, which every edition prints for the player:"
        yield [Item("-", rule) for rule in puzzle.rules]
    yield from guess_blocks(puzzle)
    yield Heading(verdict(found))
    if found.sound:
        yield from _sound(found)
    if found.status == "ambiguous":
        yield from _ambiguous(found)
    if found.conflict:
        alone = len(found.conflict) == 1
        yield (
            "This remark can never hold:"
            if alone
            else "These remarks cannot all hold, though without any one of them the others can:"
        )
        yield _quotes(puzzle, found.conflict)
        yield from _counting(puzzle, found.conflict)
    if found.false:
        yield f"Your answer breaks {_numbers(found.false)}:"
        yield _quotes(puzzle, found.false)
        yield from _counting(puzzle, found.false)
    if not found.sound and found.status != "undecided":
        yield from _repairs(found)
    if found.undecided:
        unknown = listed((_UNDECIDED[finding] for finding in found.undecided), "or")
        yield f"The verdict is proved, but the work budget did not stretch to finding {unknown}."
    if puzzle.unconfirmed:
        yield HOW_TO_CONFIRM


def _counting(puzzle: Puzzle, numbers: Sequence[int]) -> Iterator[Block]:
    if not set(numbers).isdisjoint(puzzle.statements):
        yield f"A quoted statement may be false; what fails is the count, lies = {puzzle.lies}."


def verdict(found: Findings) -> str:
    """It is never called sound without a word of the guesses that it rests on."""
    puzzle, plain = found.puzzle, _verdict(found)
    if not puzzle.guesses:
        return plain
    name, _, finding = plain.partition(": ")
    count = counted(len(puzzle.guesses), "guess")
    if puzzle.assumed:
        return f"{name}, assuming {count}: {finding}"
    return f"{'Unconfirmed' if found.sound else name}, on {count}: {finding}"


def _verdict(found: Findings) -> str:
    match found.status:
        case "unique" if found.false:
            return "Not as intended: there is one solution, but it is not your answer."
        case "unique":
            intended = ", and it is your answer" if found.puzzle.answer else ""
            return f"Sound: there is exactly one solution{intended}."
        case "ambiguous" if found.solutions:
            return f"Ambiguous: there are {found.solutions:,} solutions."
        case "ambiguous" if "solutions" in found.undecided:
            return "Ambiguous: there are at least two solutions."
        case "ambiguous":
            return f"Ambiguous: there are more than {MOST_COUNTED:,} solutions."
        case "contradictory":
            return "Contradictory: there is no solution."
    return "Undecided: the work budget ran out, which proves nothing either way."


def _sound(found: Findings) -> Iterator[Block]:
    items = [Item("Grade", found.grade)] if found.grade else []
    if found.spare:
        several = len(found.spare) > 1
        caution = "Any one can go; check again before cutting another." if several else "It can go."
        items.append(Item("Spare", f"{_numbers(found.spare)}. {caution}"))
    elif found.spare is not None:
        items.append(Item("Spare", "none: every remark is needed."))
    for at, (remark, of) in enumerate(found.repeats or ()):
        items.append(Item("" if at else "Repeats", f"remark {remark} adds nothing to remark {of}."))
    for question in found.puzzle.questions:
        if question.answer(found.puzzle.grid, [found.proof.answer]) is None:
            fault = "has no answer, or several; ask what is true of just one."
            items.append(Item("Question", f'"{question.text}" {fault}'))
    if items:
        yield items


def _ambiguous(found: Findings) -> Iterator[Block]:
    puzzle, grid = found.puzzle, found.puzzle.grid
    if cells := found.open:
        yield f"{len(cells)} of the {grid.size * len(grid.sought)} cells are open:"
        lines: dict[str, list[int]] = defaultdict(list)
        for line, column in cells:
            lines[column].append(line)
        names = (column.name for column in grid.columns)
        yield [Item(name, _lines(grid, lines[name])) for name in names if name in lines]
    one, other = sorted(found.proof.witnesses, key=lambda each: list(map(from_lines, each)))
    captions = ("One solution", "Another")
    if puzzle.answer and not found.false:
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


def _repairs(found: Findings) -> Iterator[Block]:
    from workbench.author.repairs import MOST_ADDED

    if not found.repairs:
        if "repairs" not in found.undecided:
            yield f"No repair was found that adds at most {MOST_ADDED} remarks within the limits."
        return
    which = "This is" if len(found.repairs) == 1 else "Each is"
    aim = "your answer as the only solution" if found.puzzle.answer else "exactly one solution"
    yield Heading("Repairs")
    yield f"{which} proved to leave {aim}."
    yield [_repair(found.puzzle, *pair) for pair in zip("ABC", found.repairs, strict=False)]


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
