"""A nudge: where to look, for a solver who is stuck and does not want the answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workbench.deduce.walkthrough import Step
from workbench.publish.pdf.wording import Wording
from workbench.puzzle import Grid, Solution, parse_means
from workbench.puzzle.formula import Compare, Const, Has, Pos

_MOST_CLUES = 4  # any more point nowhere


class _Tick(NamedTuple):
    clues: list[int]  # all that it rests on, in the order of their use
    known: Pos | Const
    column: int  # the one whose value it finds for `known`


def nudge(wording: Wording, answer: Solution, steps: Sequence[Step]) -> str:
    """The first tick that takes several clues, and which they are. It gives no value away,
    unless there is no walkthrough to take it from."""
    grid, words = wording.puzzle.grid, wording.words
    ticks = [tick for tick in _ticks(grid, steps) if tick.clues]
    if not ticks:
        column = grid.sought[-1]
        value, other = wording.name(Const(grid.size)), wording.name(Pos(column, answer[column][-1]))
        return words.say("nudge.fact", value=value, other=other)
    worked = [tick for tick in ticks if tick.clues[1:]] or ticks
    tick = next((tick for tick in worked if len(tick.clues) <= _MOST_CLUES), worked[0])
    several = "nudge.clues" if len(tick.clues) <= _MOST_CLUES else "nudge.start"
    return words.say(
        several if tick.clues[1:] else "nudge.clue",
        clue=tick.clues[0],
        clues=words.listed(sorted(tick.clues), "numbers"),
        column=wording.topic(tick.column),
        value=wording.described(tick.known),
    )


def _ticks(grid: Grid, steps: Sequence[Step]) -> Iterator[_Tick]:
    behind: dict[int, list[int]] = {}
    for step in steps:
        earlier = (clue for used in step.uses for clue in behind[used])
        clues = behind[step.number] = list(dict.fromkeys([*earlier, *step.remarks]))
        for fact in () if step.supposing else step.facts:
            match parse_means(fact, grid):
                case Compare("==", Pos(column), Pos() | Const() as known):
                    yield _Tick(clues, known, column)
                case Has(column, [_], Pos() | Const() as known):
                    yield _Tick(clues, known, column)
