"""Gathering moves into the steps that a magazine would print.

A move that only copies a remark onto the grid, or carries a mark across it, is not told: whatever
rests on it cites its sources instead. An elimination waits until just before the tick that it leads
to, and the bookkeeping that follows an argument joins that argument's step.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.deduce.walkthrough.board import Fact, Layout
from workbench.deduce.walkthrough.moves import Move
from workbench.deduce.walkthrough.techniques import Technique

_BOOKKEEPING = (Technique.LAST, Technique.COUNT, Technique.CARRY)
_MOST_SENTENCES = 4


class Told(NamedTuple):
    """A move that gets a sentence."""

    move: Move
    silent: list[Move]  # those that it rests on, and that get none
    uses: list[Move]  # the told moves behind it and them


@dataclass(eq=False)
class Passage:
    sentences: list[Told]
    marking: list[Move] = field(default_factory=list)  # the moves whose marks are made here

    @property
    def lead(self) -> Move:
        return self.sentences[0].move

    @property
    def supposing(self) -> Fact | None:
        return self.lead.supposing

    def takes(self, told: Told) -> bool:
        """Whether the move is bookkeeping that follows on from this passage."""
        if told.move.technique not in _BOOKKEEPING or told.move.supposing != self.supposing:
            return False
        if self.lead.clash or self.lead.opens or len(self.sentences) == _MOST_SENTENCES:
            return False
        return self.lead.technique in _BOOKKEEPING or any(
            own.move in told.uses for own in self.sentences
        )


def passages(layout: Layout, moves: Sequence[Move]) -> list[Passage]:
    silent = {move for move in moves if _goes_without_saying(layout, move)}
    used = {used for move in moves for used in move.uses}
    silent &= used  # a remark that places a value and leads nowhere still has to be mentioned
    found: list[Passage] = []
    marked: set[Move] = set()
    for move in _when_needed([move for move in moves if move not in silent], silent):
        told = _told(move, silent)
        if found and found[-1].takes(told):
            found[-1].sentences.append(told)
        else:
            found.append(Passage([told]))
        fresh = [m for m in told.silent if m not in marked and m.supposing == move.supposing]
        found[-1].marking += [*fresh, move]
        marked.update(fresh)
    # What only a supposition has used is not yet on the grid for good.
    left = [m for m in moves if m in silent and m not in marked and m.places(layout)]
    return found + [Passage([Told(move, [], [])], [move]) for move in left]


def _goes_without_saying(layout: Layout, move: Move) -> bool:
    if move.technique is Technique.CARRY:
        return not move.places(layout)
    return (
        bool(move.cited)
        and all(layout.stated(cited.meaning) for cited in move.cited)
        and (move.technique is Technique.DIRECT)
    )


def _told(move: Move, silent: set[Move]) -> Told:
    told, waiting = Told(move, [], []), list(move.uses)
    while waiting:
        if (used := waiting.pop()) not in silent:
            told.uses.append(used)
        elif used not in told.silent:
            told.silent.insert(0, used)
            waiting += used.uses
    return told


def _when_needed(moves: Sequence[Move], silent: set[Move]) -> Iterator[Move]:
    """The moves, with each that only crosses put off until a tick or a supposition needs it."""
    untold = {move: at for at, move in enumerate(moves)}
    for goal in moves:
        if goal.clash or (not goal.supposing and any(fact.is_tick for fact in goal.conclusions)):
            due: dict[int, Move] = {}
            waiting = [goal]
            while waiting:
                if (move := waiting.pop()) in untold:
                    due[untold.pop(move)] = move
                    waiting += _told(move, silent).uses
            yield from map(due.__getitem__, sorted(due))
