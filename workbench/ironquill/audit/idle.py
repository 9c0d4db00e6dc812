"""Scenes, options, items and flags that never matter to a party."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from workbench.ironquill.adventure import Adventure, Option, Pregen, Scene
from workbench.ironquill.audit.graph import START, Budget, StateGraph
from workbench.ironquill.moves import Act, Move, Pay, legal_moves
from workbench.ironquill.state import State

Used = frozenset[Scene | Option | str]  # flags and items never share a name


class Idle(NamedTuple):
    scenes: tuple[str, ...]  # never entered
    options: tuple[str, ...]  # never offered, or changing nothing whenever they are
    items: tuple[str, ...]  # never opening or closing a move, nor earning a bonus
    flags: tuple[str, ...]  # never opening or closing a move, nor earning a bonus or an ending


def used_in(graph: StateGraph, budget: Budget) -> Used:
    """All that matters in some state of the graph."""
    adventure = graph.states[START].adventure
    used: set[Scene | Option | str] = {state.scene for state in graph.states}
    for state, choices in zip(graph.states, graph.choices, strict=True):
        for move, _, branches in choices:
            if isinstance(move, Act) and move.option not in used:
                afters = (graph.states[branch.target] for branch in branches)
                used.update(move.option for after in afters if _differ(state, after))
    names = {*_gear(adventure, graph.begin.party), *adventure.flags}
    return frozenset(used | _missed(graph, names.intersection(_named_by_rules(adventure)), budget))


def idle_for(adventure: Adventure, pregens: Sequence[Pregen], used: Used) -> Idle:
    """What these pregens never used. For one alone, other Callings' moves go without saying."""
    scenes = adventure.scenes.values()
    return Idle(
        scenes=tuple(scene.id for scene in scenes if scene not in used),
        options=tuple(
            f"{scene.id} {option.say}"
            for scene in scenes
            for option in scene.options
            if option not in used
            and (pregens == adventure.pregens or option.signature in (None, pregens[0].signature))
        ),
        items=tuple(item for item in _gear(adventure, pregens) if item not in used),
        flags=tuple(flag for flag in adventure.flags if flag not in used),
    )


def _gear(adventure: Adventure, pregens: Sequence[Pregen]) -> Iterable[str]:
    return dict.fromkeys([*(item for p in pregens for item in p.gear), *adventure.found_gear])


def _named_by_rules(adventure: Adventure) -> Iterator[str]:
    """No other name can matter, so only these need be tried."""
    yield from (ending.when for ending in adventure.endings)
    for bonus in adventure.bonuses:
        yield from bonus.when.needs | bonus.when.unless
    for scene in adventure.scenes.values():
        for option in scene.options:
            yield from (*option.when.needs, *option.when.unless, *option.effect.takes)
            yield from option.peril.rescue if option.peril else ()


def _differ(before: State, after: State) -> bool:
    """Whether anything changed but a signature move being spent."""
    rested = [
        state._replace(party=tuple(member._replace(ready=True) for member in state.party))
        for state in (before, after)
    ]
    return rested[0] != rested[1]


def _missed(graph: StateGraph, names: set[str], budget: Budget) -> set[str]:
    """The flags and items among these that some state could not do without."""
    missed: set[str] = set()
    for state in graph.states:
        for name in (state.facts() & names) - missed:
            budget.spend()
            if _prospects(_without(state, name)) != _prospects(state):
                missed.add(name)
    return missed


def _without(state: State, name: str) -> State:
    party = (m._replace(gear=tuple(item for item in m.gear if item != name)) for m in state.party)
    return state._replace(party=tuple(party), flags=state.flags - {name})


def _prospects(state: State) -> tuple[object, ...]:
    """What a state offers, leaving aside that any item can be lost and is scored if kept."""
    if state.ending:
        return state.is_due(state.ending), state.score_parts()[1:]
    moves: Iterable[Move] = legal_moves(state)
    return tuple(move for move in moves if not isinstance(move, Pay))
