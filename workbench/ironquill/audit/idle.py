"""Scenes, options, items and flags that never matter to a party."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from workbench.ironquill.audit.graph import START, Budget, StateGraph
from workbench.ironquill.moves import Act, Move, Pay, legal_moves
from workbench.ironquill.state import State


class Idle(NamedTuple):
    scenes: tuple[str, ...]  # never entered
    options: tuple[str, ...]  # never offered, or changing nothing whenever they are
    items: tuple[str, ...]  # never opening or closing a move, nor earning a bonus
    flags: tuple[str, ...]  # never opening or closing a move, nor earning a bonus or an ending


def idle_in(graph: StateGraph, budget: Budget) -> Idle:
    start = graph.states[START]
    adventure = start.adventure
    entered = {state.scene for state in graph.states}
    effective = {
        choice.move.option
        for node, choices in enumerate(graph.choices)
        for choice in choices
        if isinstance(choice.move, Act)
        and any(_differ(graph.states[node], graph.states[b.target]) for b in choice.branches)
    }
    gear = dict.fromkeys([*(i for p in graph.begin.party for i in p.gear), *adventure.found_gear])
    return Idle(
        scenes=tuple(scene.id for scene in adventure.scenes.values() if scene not in entered),
        options=tuple(
            f"{scene.id} {option.say}"
            for scene in adventure.scenes.values()
            for option in scene.options
            if option not in effective
        ),
        items=tuple(_unmissed(graph, gear, _without_item, budget)),
        flags=tuple(_unmissed(graph, adventure.flags, _without_flag, budget)),
    )


def idle_for_all(found: Sequence[Idle], gear: Sequence[Iterable[str]]) -> Idle:
    """What matters to no party. `gear` is what each of them can carry."""
    used = {i for idle, own in zip(found, gear, strict=True) for i in own if i not in idle.items}
    items = dict.fromkeys(item for idle in found for item in idle.items if item not in used)
    scenes, options, _, flags = (
        tuple(name for name in first if all(name in other for other in others))
        for first, *others in zip(*found, strict=True)
    )
    return Idle(scenes, options, tuple(items), flags)


def _differ(before: State, after: State) -> bool:
    """Whether anything changed but a signature move being spent."""
    rested = [
        state._replace(party=tuple(member._replace(ready=True) for member in state.party))
        for state in (before, after)
    ]
    return rested[0] != rested[1]


def _without_flag(state: State, flag: str) -> State | None:
    return state._replace(flags=state.flags - {flag}) if flag in state.flags else None


def _without_item(state: State, item: str) -> State | None:
    if not any(item in member.gear for member in state.party):
        return None
    party = (m._replace(gear=tuple(i for i in m.gear if i != item)) for m in state.party)
    return state._replace(party=tuple(party))


def _unmissed(
    graph: StateGraph,
    names: Iterable[str],
    without: Callable[[State, str], State | None],
    budget: Budget,
) -> Iterator[str]:
    """The names that could be taken from any state with no change to what it offers."""
    for name in names:
        for state in graph.states:
            if poorer := without(state, name):
                budget.spend()
                if _prospects(poorer) != _prospects(state):
                    break
        else:
            yield name


def _prospects(state: State) -> tuple[object, ...]:
    """What a state offers, leaving aside that any item can be lost and is scored if kept."""
    if state.ending:
        return state.is_due(state.ending), state.score_parts()[1:]
    moves: Iterable[Move] = legal_moves(state)
    return tuple(move for move in moves if not isinstance(move, Pay))
