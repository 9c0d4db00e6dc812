"""What every edition tells a player besides the remarks."""

from collections.abc import Iterator

from workbench.catalogue import Catalogue, shipped
from workbench.english.write.headings import in_a_sentence, one_of, topic
from workbench.puzzle import Column, Grid, Keeper, Puzzle, Row, Solution, Uses
from workbench.puzzle.means import decimal
from workbench.puzzle.scale import scale_of
from workbench.text import NUMBER_WORDS, numbered, plural

_IN_PLAY = shipped("en").changed({"rules.clue": "remark"})  # games are played in English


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


def conventions(puzzle: Puzzle, words: Catalogue = _IN_PLAY) -> list[str]:
    """How to read the remarks: the lines' order, uses, traits, the author's words, and who lies."""
    grid = puzzle.grid
    return [
        *(_of_row(grid.row, grid, words) if grid.row else ()),
        *_of_uses(grid, words),
        *(line for column in grid.columns for line in _of_column(column, words)),
        *_of_lies(puzzle, words),
    ]


def answers(
    puzzle: Puzzle, solution: Solution, words: Catalogue = _IN_PLAY
) -> list[tuple[str, str]]:
    """Each closing question, with its answer as an ending gives it."""
    grid, found = puzzle.grid, []
    for question in puzzle.questions:
        answer = question.answer(grid, [solution])
        if answer and question.column is None:
            answer = grid.line_name(int(answer))
        found.append((question.text, answer or words.say("key.no_answer")))
    return found


def _of_lies(puzzle: Puzzle, words: Catalogue) -> Iterator[str]:
    clue = words.say("rules.clue")
    if (index := puzzle.grid.truthful) is not None:
        column = puzzle.grid.columns[index]
        honest = words.listed((column.values[value] for value in column.truthful), "or")
        yield words.say("lies.truthful", column=column.name, topic=topic(column), values=honest)
    if puzzle.lies is not None and (numbers := puzzle.statements):
        yield words.say(
            ("lies.none", "lies.one", "lies.several")[min(puzzle.lies, 2)],
            count=puzzle.lies,
            numbers=words.listed(numbers, "numbers"),
            numbered=numbered(clue, numbers),
        )
    if may_lie(puzzle):
        yield words.say("lies.whole", clue=clue)


def _of_uses(grid: Grid, words: Catalogue) -> Iterator[str]:
    """Nothing where every value is used once, which is the task's to say."""
    wider = [column for column in grid.columns if column.uses]
    for column in wider:
        times = [_times(uses, grid.size, words) for uses in column.uses]
        if len(set(column.uses)) == 1:
            yield words.say("uses.each", column=column.name, topic=topic(column), times=times[0])
        else:
            each = words.listed(map(" ".join, zip(column.values, times, strict=True)))
            yield words.say("uses.these", column=column.name, uses=each)
    if wider and len(wider) < len(grid.columns):
        yield words.say("uses.others")


def _times(uses: Uses, lines: int, words: Catalogue) -> str:
    def spelt(count: int) -> str:
        key = {1: "uses.once", 2: "uses.twice"}.get(count, "uses.times")
        return words.say(key, count=count, spelt=NUMBER_WORDS[count])

    least, most = uses
    if least == most:
        return spelt(most)
    if most >= lines:
        return words.say("uses.at_least" if least else "uses.any", least=spelt(least))
    key = "uses.between" if least else "uses.at_most"
    return words.say(key, least=spelt(least), most=spelt(most))


def _of_row(row: Row, grid: Grid, words: Catalogue) -> Iterator[str]:
    shape = "rules.circle" if grid.layout.is_circle else "rules.row"
    yield words.say(shape, noun=row.noun, nouns=plural(row.noun), size=grid.size)
    for line, column, value in grid.given:
        first = grid.columns[column].values[value]
        yield words.say("rules.first_seat", value=first, noun=row.noun, line=line)
    if senses := _direction(row, "lower", "higher", words):
        yield senses
    for alias, line in row.aliases:
        yield words.say("rules.alias", alias=alias, value=grid.line_name(line))


def _of_column(column: Column, words: Catalogue) -> Iterator[str]:
    """Only what the values do not say for themselves."""
    scale, evident, name = column.scale, scale_of(column.values), column.name
    if scale.numbers != evident.numbers or evident.kind == "place" != scale.kind:
        pairs = zip(column.values, map(decimal, scale.numbers), strict=True)
        worth = words.listed(words.say("rules.worth_of", value=v, number=n) for v, n in pairs)
        senses = _direction(column, "less", "more", words)
        yield f"{words.say('rules.worth', column=name, values=worth)} {senses}".rstrip()
    elif scale.kind == "place" and (senses := _direction(column, "earlier", "later", words)):
        yield f"{words.say('rules.order', column=name, values=', '.join(column.values))} {senses}"
    for alias, value in column.aliases:
        yield words.say("rules.alias", alias=alias, value=column.values[value])
    for trait, values in column.traits:
        holders = words.listed(column.values[at] for at in values) or words.say("rules.none")
        yield words.say("rules.trait", column=name, trait=trait, values=holders)


def _direction(order: Row | Column, down: str, up: str, words: Catalogue) -> str:
    def any_of(given: tuple[str, ...]) -> str:
        return words.listed((words.say("lists.quoted", word=word) for word in given), "or")

    senses = [
        words.say(f"rules.{sense}", words=any_of(given))
        for given, sense in ((order.lower, down), (order.higher, up))
        if given
    ]
    return words.say("rules.senses", senses=words.listed(senses)) if senses else ""
