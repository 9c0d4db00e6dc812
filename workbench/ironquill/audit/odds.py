"""The exact chance of each ending under fair dice, for the best play and for play at random."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from workbench.ironquill.audit.graph import START, Budget, Choice, StateGraph
from workbench.ironquill.state import State

# The chance of a win, the mean score, then each ending's chance. Compared in that order.
Value = tuple[Fraction, ...]
# The chance of each next state.
Spread = dict[int, Fraction]


class Odds(NamedTuple):
    endings: Mapping[str, Fraction]
    mean_score: Fraction

    @property
    def unfinished(self) -> Fraction:
        return 1 - sum(self.endings.values(), Fraction())


def random_play(graph: StateGraph, budget: Budget) -> Odds:
    """Every legal move is equally likely, at every prompt."""
    values: dict[int, Value] = {}
    for component in graph.components:
        spreads = {node: _spread(graph.choices[node]) for node in component}
        values |= _evaluate(graph, spreads, values, budget)
    return _odds(graph, values[START])


def best_play(graph: StateGraph, budget: Budget) -> tuple[Odds, dict[int, Choice]]:
    """The play most likely to win, and of those the best for the mean score; and its moves."""
    values: dict[int, Value] = {}
    policy: dict[int, Choice] = {}
    for component in graph.components:
        deciding = [node for node in sorted(component) if graph.choices[node]]
        policy |= {node: graph.choices[node][0] for node in deciding}
        improved = True
        while improved:  # policy iteration: only a strict gain changes a move, so it ends
            spreads = {n: _spread([policy[n]] if n in policy else []) for n in component}
            values |= _evaluate(graph, spreads, values, budget)
            improved = False
            for node in deciding:
                budget.spend(len(graph.choices[node]) if graph.is_loop(component) else 0)
                worth = [_mean(_spread([choice]), values) for choice in graph.choices[node]]
                if (best := max(worth)) > values[node]:
                    policy[node] = graph.choices[node][worth.index(best)]
                    improved = True
    return _odds(graph, values[START]), policy


def _odds(graph: StateGraph, value: Value) -> Odds:
    _, score, *chances = value
    endings = graph.states[START].adventure.endings
    return Odds({ending.id: p for ending, p in zip(endings, chances, strict=True)}, score)


def _spread(choices: Sequence[Choice]) -> Spread:
    spread: Spread = defaultdict(Fraction)
    for choice in choices:
        for branch in choice.branches:
            spread[branch.target] += branch.chance / len(choices)
    return spread


def _final(state: State) -> Value:
    """The worth of a state that play never leaves: nothing, unless the game has ended."""
    ending = state.ending
    worth = (ending.wins, state.score()) if ending else (0, 0)
    return tuple(map(Fraction, (*worth, *(e is ending for e in state.adventure.endings))))


def _mean(spread: Spread, values: Mapping[int, Value]) -> Value:
    rows: Iterable[list[Fraction]] = (
        [part and chance * part for part in values[node]] for node, chance in spread.items()
    )
    return tuple(sum(filter(None, column), Fraction()) for column in zip(*rows, strict=True))


def _evaluate(
    graph: StateGraph, spreads: dict[int, Spread], later: Mapping[int, Value], budget: Budget
) -> dict[int, Value]:
    """The values of one component's states, given those of the states beyond it.

    This is Gaussian elimination: each state in turn is cut out, and whatever led to it is
    pointed at where it leads.
    """
    sources: dict[int, set[int]] = {node: set() for node in spreads}
    for node, spread in spreads.items():
        for target in spread.keys() & sources.keys():
            sources[target].add(node)
    order = sorted(spreads, reverse=True)
    for node in order:
        spread = spreads[node]
        if stay := spread.pop(node, 0):
            spreads[node] = spread = {t: chance / (1 - stay) for t, chance in spread.items()}
        for source in sorted(s for s in sources[node] if s < node and spread):
            through = spreads[source].pop(node)
            budget.spend(len(spread) * (1 + through.denominator.bit_length() // 1024))
            for target, chance in spread.items():
                spreads[source][target] = spreads[source].get(target, 0) + through * chance
                if target in sources:
                    sources[target].add(source)
    # A state that leads nowhere stayed in the others' spreads, so it is valued first.
    values = {node: _final(graph.states[node]) for node in order if not spreads[node]}
    for node in reversed(order):
        if spread := spreads[node]:
            values[node] = _mean(
                spread, {t: values[t] if t in spreads else later[t] for t in spread}
            )
    return values
