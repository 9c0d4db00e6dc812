"""Shortest ways through a state graph with known dice, as moves that `play` accepts."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from workbench.errors import Undecided
from workbench.ironquill.audit.graph import START, Budget, StateGraph
from workbench.ironquill.dice import Dice, Seeded, Tape
from workbench.ironquill.moves import Move
from workbench.ironquill.phrases import phrase

SEEDS = 100  # tried in turn for a state that the tape never reaches
_SEEDED_ROLLS = 200
_SEEDED_BUDGET = 200_000

Stop = tuple[int, int]  # a state's number, and the position of the dice


class Way(NamedTuple):
    moves: tuple[str, ...]  # from the choice of character
    seed: str | None  # for --dice; None on the tape
    end: int  # the state that it reaches


class Walk:
    """All that can be reached with one run of dice, nearest first."""

    def __init__(self, graph: StateGraph, dice: Dice, budget: Budget) -> None:
        self._graph = graph
        self._seed = dice.seed if isinstance(dice, Seeded) else None
        length = len(dice.faces) if isinstance(dice, Tape) else _SEEDED_ROLLS
        faces = [dice.face(position) for position in range(length)]
        self._came_from: dict[Stop, tuple[Stop, Move] | None] = {(START, 0): None}
        self.stops = [(START, 0)]
        for stop in self.stops:
            node, position = stop
            budget.spend()
            for choice in graph.choices[node]:
                if self._seed and position + choice.rolls == length:
                    continue  # unlike the tape, seeded dice do not start again
                after = (choice.target(faces[position]), (position + choice.rolls) % length)
                if after not in self._came_from:
                    self._came_from[after] = (stop, choice.move)
                    self.stops.append(after)

    def way_to(self, goals: Collection[int]) -> Way | None:
        stop = next((stop for stop in self.stops if stop[0] in goals), None)
        if stop is None:
            return None
        states, moves, end = self._graph.states, [], stop[0]
        while link := self._came_from[stop]:
            stop, move = link
            moves.append(phrase(states[stop[0]], move))
        return Way((phrase(states[START], self._graph.begin), *reversed(moves)), self._seed, end)


Finder = Callable[[Collection[int]], Way | None]


def finder(graph: StateGraph, tape: Walk) -> Finder:
    """Finds a way to any of some states: on the tape if there is one, else with a seed."""
    walks = [tape]
    budget = Budget(_SEEDED_BUDGET)  # its own, because an example is not worth losing the proof

    def find(goals: Collection[int]) -> Way | None:
        with suppress(Undecided):
            for seed in range(SEEDS + 1):
                if seed == len(walks):
                    walks.append(Walk(graph, Seeded(str(seed)), budget))
                if way := walks[seed].way_to(goals):
                    return way
        return None

    return find
