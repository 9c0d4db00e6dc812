"""A nudge: where to look, for a solver who is stuck and does not want the answer."""

from collections.abc import Iterator
from typing import NamedTuple

from workbench.deduce.walkthrough.moves import Move
from workbench.deduce.walkthrough.solving import Solved
from workbench.english.write import Writer
from workbench.publish.pdf.wording import Wording
from workbench.puzzle import Solution
from workbench.puzzle.formula import Compare, Const, Has, Pos

_MOST_CLUES = 4  # any more point nowhere


class _Tick(NamedTuple):
    clues: list[int]  # all that it rests on, in the order of their use
    known: Pos | Const
    column: int  # the one whose value it finds for `known`


def nudge(wording: Wording, answer: Solution, solved: Solved | None) -> str:
    """The first tick that takes several clues, and which they are. It gives no value away,
    unless there is no walkthrough to take it from."""
    grid, words = wording.puzzle.grid, wording.words
    ticks = list(_ticks(solved)) if solved else []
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
        column=grid.columns[tick.column].name,
        value=wording.name(tick.known),
        english=Writer(grid).clauses.attribute(tick.column, tick.known),
    )


def _ticks(solved: Solved) -> Iterator[_Tick]:
    behind: dict[Move, list[int]] = {}
    for move in solved.moves:
        earlier = (clue for used in move.uses for clue in behind[used])
        clues = behind[move] = list(dict.fromkeys([*earlier, *solved.remarks([move])]))
        for mark in () if move.supposing or not clues else move.marks(solved.layout):
            match solved.layout.meaning(mark):
                case Compare("==", Pos(column), Pos() | Const() as known):
                    yield _Tick(clues, known, column)
                case Has(column, _, Pos() | Const() as known):
                    yield _Tick(clues, known, column)
