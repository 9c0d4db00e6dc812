"""Every state that a party can reach under any dice, found by asking the engine."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

import networkx as nx

from workbench.errors import Undecided
from workbench.ironquill.adventure import Adventure, Pregen
from workbench.ironquill.engine import step, step_with
from workbench.ironquill.moves import Begin, Move, legal_moves, roll_of
from workbench.ironquill.rules import FACES, judge
from workbench.ironquill.state import State

START = 0


class Budget:
    """Counts work, not seconds, so that a file gets the same verdict on any machine."""

    def __init__(self, units: int) -> None:
        self.units = units
        self.spent = 0

    def spend(self, units: int = 1) -> None:
        self.spent += units
        if self.spent > self.units:
            raise Undecided(
                f"the state graph outgrew the budget of {self.units:,} steps, so nothing is "
                "proved; look for a purse that can grow for ever, or use fewer items and flags"
            )


class Branch(NamedTuple):
    faces: tuple[int, ...]
    target: int


class Choice(NamedTuple):
    """A legal move, and where each face of the die takes it."""

    move: Move
    rolls: bool
    branches: tuple[Branch, ...]

    def target(self, face: int) -> int:
        return next(branch.target for branch in self.branches if face in branch.faces)


@dataclass(frozen=True)
class StateGraph:
    """States are numbered from START, in order of their distance from it."""

    begin: Begin
    states: list[State]
    choices: list[list[Choice]]  # none once the game has ended
    links: "nx.DiGraph[int]"

    def ends(self) -> list[int]:
        return [node for node, state in enumerate(self.states) if state.ending]

    @cached_property
    def components(self) -> list[set[int]]:
        """The strongly connected components, each after all those that it leads to."""
        with suppress(nx.NetworkXUnfeasible):  # most have no loop, and condensing is slow
            return [{node} for node in nx.topological_sort(self.links)][::-1]
        condensed = nx.condensation(self.links)
        return [condensed.nodes[node]["members"] for node in nx.topological_sort(condensed)][::-1]

    def is_loop(self, component: set[int]) -> bool:
        node = min(component)
        return len(component) > 1 or self.links.has_edge(node, node)


def explore(adventure: Adventure, party: tuple[Pregen, ...], budget: Budget) -> StateGraph:
    begin = Begin(party)
    states = [step(State.fresh(adventure, adventure.tape), begin)[0]]
    numbers = {states[START]: START}

    def number(state: State) -> int:
        # The count of turns and rolls changes no rule, and would keep equal states apart.
        state = state._replace(turn=1, rolls=0)
        if (node := numbers.setdefault(state, len(states))) == len(states):
            states.append(state)
        return node

    def choice(state: State, move: Move) -> Choice:
        roll = roll_of(state, move)
        faces: dict[int, tuple[int, ...]] = {}
        for band in _bands(roll):
            budget.spend()
            target = number(step_with(state, move, band[0])[0])
            faces[target] = faces.get(target, ()) + band
        return Choice(move, bool(roll), tuple(Branch(f, target) for target, f in faces.items()))

    choices = [  # `states` grows as it is read
        [] if state.ending else [choice(state, move) for move in legal_moves(state)]
        for state in states
    ]
    links: nx.DiGraph[int] = nx.DiGraph()
    links.add_nodes_from(range(len(states)))
    links.add_edges_from(
        (node, branch.target)
        for node, offered in enumerate(choices)
        for one in offered
        for branch in one.branches
    )
    return StateGraph(begin, states, choices, links)


@cache
def _bands(roll: tuple[int, int] | None) -> list[tuple[int, ...]]:
    """The faces, grouped by outcome: the engine treats all of one group alike."""
    if roll is None:
        return [tuple(FACES)]
    return [tuple(band) for _, band in groupby(FACES, lambda face: judge(face, *roll))]
