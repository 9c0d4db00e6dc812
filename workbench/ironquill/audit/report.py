"""The audit: all that the state graphs say about an adventure, one pregen at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from workbench.ironquill.adventure import Adventure, Pregen, Scene
from workbench.ironquill.audit.graph import START, Budget, StateGraph, explore
from workbench.ironquill.audit.idle import Idle, Used, idle_for, used_in
from workbench.ironquill.audit.odds import Odds, best_play, random_play
from workbench.ironquill.audit.ways import Finder, Walk, Way, finder
from workbench.ironquill.phrases import phrase

BUDGET = 600_000


class Snag(NamedTuple):
    """The dead ends, or the loops, of one scene."""

    scene: str
    states: int
    way: Way | None
    cycle: tuple[str, ...]  # moves that can go round for ever; none where there is no move at all


@dataclass(frozen=True)
class PregenAudit:
    pregen: Pregen
    states: int
    ways: Mapping[str, Way | None]  # for each ending that some dice can reach
    dead_ends: tuple[Snag, ...]
    loops: tuple[Snag, ...]
    used: Used
    idle: Idle
    tape_score: int | None  # None if no game on the tape ends
    tape_way: Way | None
    best_score: int | None
    most_rolls: int | None  # None if a loop can roll for ever
    peak_strain: int
    best: Odds
    random: Odds


@dataclass(frozen=True)
class Audit:
    adventure: Adventure
    pregens: tuple[PregenAudit, ...]

    @property
    def unreachable(self) -> list[str]:
        """The endings that nobody can reach."""
        reached = {ending for one in self.pregens for ending in one.ways}
        return [ending.id for ending in self.adventure.endings if ending.id not in reached]

    @property
    def idle(self) -> Idle:
        used = frozenset().union(*(one.used for one in self.pregens))
        return idle_for(self.adventure, self.adventure.pregens, used)

    @property
    def sound(self) -> bool:
        return not self.unreachable and not any(one.dead_ends for one in self.pregens)


def audit(adventure: Adventure, budget: int = BUDGET) -> Audit:
    """Search all solo play. Raises Undecided if that takes more than `budget` steps."""
    work = Budget(budget)
    return Audit(adventure, tuple(_audit(adventure, p, work) for p in adventure.pregens))


def _audit(adventure: Adventure, pregen: Pregen, budget: Budget) -> PregenAudit:
    graph = explore(adventure, (pregen,), budget)
    tape = Walk(graph, adventure.tape, budget)
    find = finder(graph, tape)
    scores = {node: graph.states[node].score() for node in graph.ends()}
    tape_score = max((scores[node] for node, _ in tape.stops if node in scores), default=None)
    ends = {e.id: {n for n in scores if graph.states[n].ending is e} for e in adventure.endings}
    cycles = [part for part in graph.components if graph.is_loop(part)]
    used = used_in(graph, budget)
    return PregenAudit(
        pregen=pregen,
        states=len(graph.states),
        used=used,
        idle=idle_for(adventure, [pregen], used),
        best=best_play(graph, budget)[0],
        random=random_play(graph, budget),
        ways={ending: find(nodes) for ending, nodes in ends.items() if nodes},
        dead_ends=_snags(graph, _traps(graph), find),
        loops=_snags(graph, (part for part in cycles if not _is_closed(graph, part)), find),
        tape_score=tape_score,
        tape_way=tape.way_to({node for node, score in scores.items() if score == tape_score}),
        best_score=max(scores.values(), default=None),
        most_rolls=_most_rolls(graph),
        peak_strain=max(member.strain for state in graph.states for member in state.party),
    )


def _is_closed(graph: StateGraph, component: set[int]) -> bool:
    return all(target in component for node in component for target in graph.links[node])


def _traps(graph: StateGraph) -> list[set[int]]:
    """Where play can stay for ever and not end. Any state that has no ending leads to one."""
    closed = (part for part in graph.components if _is_closed(graph, part))
    return [part for part in closed if not graph.states[min(part)].ending]


def _snags(graph: StateGraph, components: Iterable[set[int]], find: Finder) -> tuple[Snag, ...]:
    """One for each scene in which some of the components begin."""
    by_scene: dict[Scene, list[set[int]]] = {}
    for component in sorted(components, key=min):
        by_scene.setdefault(graph.states[min(component)].scene, []).append(component)
    snags = []
    for scene, parts in by_scene.items():
        home = {node: part for part in parts for node in part if graph.states[node].scene is scene}
        way = find(home)
        node = way.end if way else min(home)
        snags.append(Snag(scene.id, sum(map(len, parts)), way, _cycle(graph, home[node], node)))
    return tuple(snags)


def _cycle(graph: StateGraph, component: set[int], start: int) -> tuple[str, ...]:
    """The fewest moves that can lead from a state back to it."""
    if not graph.is_loop(component):
        return ()
    back = nx.single_target_shortest_path(graph.links.subgraph(component), start)
    path = min((back[node] for node in graph.links[start] if node in component), key=len)
    return tuple(
        next(
            phrase(graph.states[node], choice.move)
            for choice in graph.choices[node]
            if any(branch.target == target for branch in choice.branches)
        )
        for node, target in pairwise([start, *path])
    )


def _most_rolls(graph: StateGraph) -> int | None:
    most: dict[int, int] = {}
    for component in graph.components:
        steps = [
            (choice.rolls, branch.target)
            for node in component
            for choice in graph.choices[node]
            for branch in choice.branches
        ]
        if any(rolls and target in component for rolls, target in steps):
            return None
        onward = (rolls + most[target] for rolls, target in steps if target not in component)
        most |= dict.fromkeys(component, max(onward, default=0))
    return most[START]
