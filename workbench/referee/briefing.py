"""What every edition tells a player besides the remarks."""

from collections.abc import Iterator

from workbench.english.write.headings import in_a_sentence, one_of, topic
from workbench.puzzle import Column, Grid, Keeper, Puzzle, Row, Solution, Uses
from workbench.puzzle.means import decimal
from workbench.puzzle.scale import scale_of
from workbench.text import NUMBER_WORDS, listed, numbered, plural


def keeper_of(puzzle: Puzzle) -> Keeper:
    """The puzzle's keeper, with each line that it lacks supplied."""
    own = puzzle.keeper
    notebook = "may hold lies" if may_lie(puzzle) else "is honest"
    spoiled = own.spoiled or "That will do. I shall scrape the board, and we need not speak of it."
    return Keeper(
        own.name or "The Keeper",
        own.opening
        or f"The board is blank and the notebook {notebook}. I know the rest, and can wait.",
        own.repainted or "Every cell is inked, and the board goes back up. I had no other plans.",
        spoiled,
        own.gave_up or spoiled,
    )


def line_noun(grid: Grid) -> str:
    """What a player calls a line: "bell", or without a row the given column's "buyer"."""
    return grid.row.noun if grid.row else one_of(in_a_sentence(grid.columns[0].name))


def may_lie(puzzle: Puzzle) -> bool:
    """Whether an edition must not call every remark true."""
    return bool(puzzle.lies) or puzzle.grid.truthful is not None


def conventions(puzzle: Puzzle) -> list[str]:
    """How to read the remarks: the lines' order, uses, traits, the author's words, and who lies."""
    grid = puzzle.grid
    return [
        *(_of_row(grid.row, grid) if grid.row else ()),
        *_of_uses(grid),
        *(line for column in grid.columns for line in _of_column(column)),
        *_of_lies(puzzle),
    ]


def answers(puzzle: Puzzle, solution: Solution) -> list[tuple[str, str]]:
    """Each closing question, with its answer as an ending gives it."""
    grid, found = puzzle.grid, []
    for question in puzzle.questions:
        answer = question.answer(grid, [solution])
        if answer and question.column is None:
            answer = grid.line_name(int(answer))
        found.append((question.text, answer or "no single answer"))
    return found


def _of_lies(puzzle: Puzzle) -> Iterator[str]:
    if (index := puzzle.grid.truthful) is not None:
        column = puzzle.grid.columns[index]
        honest = listed((column.values[value] for value in column.truthful), "or")
        yield f"A speaker whose {topic(column)} is {honest} tells the truth, and any other lies."
    if puzzle.lies is not None and (numbers := puzzle.statements):
        count = f"exactly {puzzle.lies}" if puzzle.lies else "none"
        verb = "are" if puzzle.lies > 1 else "is"
        yield f"Of the statements in {numbered('remark', numbers)}, {count} {verb} false."
    if may_lie(puzzle):
        yield "A lie is false as a whole, though part of it may be so. Every other remark is true."


def _of_uses(grid: Grid) -> Iterator[str]:
    """Nothing where every value is used once, which is the task's to say."""
    wider = [column for column in grid.columns if column.uses]
    for column in wider:
        if len(set(column.uses)) == 1:
            yield f"Each {topic(column)} is used {_times(column.uses[0], grid.size)}."
        else:
            pairs = zip(column.values, column.uses, strict=True)
            each = listed(f"{value} {_times(uses, grid.size)}" for value, uses in pairs)
            yield f"For {column.name}, use {each}."
    if wider and len(wider) < len(grid.columns):
        yield "Every other value is used exactly once."


def _times(uses: Uses, lines: int) -> str:
    def spelt(count: int) -> str:
        return {1: "once", 2: "twice"}.get(count) or f"{NUMBER_WORDS[count]} times"

    least, most = uses
    if least == most:
        return spelt(most)
    if most >= lines:
        return f"at least {spelt(least)}" if least else "any number of times, or not at all"
    if least:
        return f"at least {spelt(least)} and at most {spelt(most)}"
    return f"at most {spelt(most)}, and perhaps not at all"


def _of_row(row: Row, grid: Grid) -> Iterator[str]:
    nouns, size = plural(row.noun), grid.size
    if grid.layout.is_circle:
        yield (
            f"The {nouns} form a circle, numbered 1 to {size} clockwise, so {row.noun} {size} is "
            f"next to {row.noun} 1. All face inward: to the left is the next number, clockwise."
        )
        for line, column, value in grid.given:
            yield f"To fix the numbers, {grid.columns[column].values[value]} has {row.noun} {line}."
    else:
        yield f"The {nouns} are numbered 1 to {size}, from left to right."
    if words := _direction(row, "a lower number", "a higher number"):
        yield words
    for alias, line in row.aliases:
        yield f"The name “{alias}” means {row.noun} {line}."


def _of_column(column: Column) -> Iterator[str]:
    """Only what the values do not say for themselves."""
    scale, evident = column.scale, scale_of(column.values)
    if scale.numbers != evident.numbers or evident.kind == "place" != scale.kind:
        worth = (f"{v} as {decimal(n)}" for v, n in zip(column.values, scale.numbers, strict=True))
        words = _direction(column, "less", "more")
        yield f"For {column.name}, count {listed(worth)}. {words}".rstrip()
    elif scale.kind == "place" and (words := _direction(column, "earlier", "later")):
        yield f"For {column.name}, the order is {', '.join(column.values)}. {words}"
    for alias, value in column.aliases:
        yield f"The name “{alias}” means {column.values[value]}."
    for trait, values in column.traits:
        holders = listed(column.values[value] for value in values) or "none"
        yield f"For {column.name}, “{trait}” covers {holders}."


def _direction(order: Row | Column, down: str, up: str) -> str:
    senses = [
        f"{listed((f'“{word}”' for word in words), 'or')} means {sense}"
        for words, sense in ((order.lower, down), (order.higher, up))
        if words
    ]
    return f"Here {listed(senses)}." if senses else ""
