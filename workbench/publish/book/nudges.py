"""A nudge: where to look, for a solver who is stuck and does not want the answer."""

from collections.abc import Iterator, Sequence

from workbench.deduce.walkthrough import Step
from workbench.publish.pdf.wording import Wording
from workbench.puzzle import Grid, Solution, parse_means
from workbench.puzzle.formula import Compare, Const, Has, Pos

_MOST_CLUES = 4  # any more point nowhere


def nudge(wording: Wording, answer: Solution, steps: Sequence[Step]) -> str:
    """The first tick that takes several clues, and which they are. Failing that, a tick itself."""
    grid, words = wording.puzzle.grid, wording.words
    ticks = list(_ticks(grid, steps))
    worked = [tick for tick in ticks if len(tick[0]) > 1]
    for clues, known, column in worked or ticks:
        if 0 < len(clues) <= _MOST_CLUES:
            return words.say(
                "nudge.clues" if len(clues) > 1 else "nudge.clue",
                clues=words.listed(clues, "numbers"),
                column=wording.topic(column),
                value=wording.described(known),
            )
    _, known, column = (worked or [([], Const(grid.size), grid.sought[-1])])[0]
    line = answer[known.column].index(known.value) if isinstance(known, Pos) else known.number - 1
    other = Pos(column, answer[column][int(line)])
    return words.say("nudge.fact", value=wording.name(known), other=wording.name(other))


def _ticks(grid: Grid, steps: Sequence[Step]) -> Iterator[tuple[list[int], Pos | Const, int]]:
    """Each tick, as all the clues behind it, one of its two sides, and the other's column."""
    behind: dict[int, set[int]] = {}
    for step in steps:
        behind[step.number] = set(step.remarks).union(*(behind[used] for used in step.uses))
        clues = sorted(behind[step.number])
        for fact in () if step.supposing else step.facts:
            match parse_means(fact, grid):
                case Compare("==", Pos(column), Pos() | Const() as known):
                    yield clues, known, column
                case Has(column, [_], Pos() | Const() as known):
                    yield clues, known, column
