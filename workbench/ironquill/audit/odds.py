"""The exact chance of each ending under fair dice, for the best play and for play at random.

The sums are done in whole numbers over a common denominator, which is several times faster than
a Fraction for each.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

from workbench.errors import Undecided
from workbench.ironquill.audit.graph import START, Budget, Choice, StateGraph
from workbench.ironquill.state import State

MOST_DIGITS = 3000
_LARGEST = 10**MOST_DIGITS

Spread = dict[int, int]  # a weight for each next state; its chance is its share of the total


class Odds(NamedTuple):
    endings: Mapping[str, Fraction]
    mean_score: Fraction

    @property
    def unfinished(self) -> Fraction:
        return 1 - sum(self.endings.values(), Fraction())


class Worth(NamedTuple):
    """The chance of a win, the mean score, then each ending's chance; better in that order."""

    parts: tuple[int, ...]
    whole: int

    def beats(self, other: "Worth") -> bool:
        return [p * other.whole for p in self.parts] > [p * self.whole for p in other.parts]


def random_play(graph: StateGraph, budget: Budget) -> Odds:
    """Every legal move is equally likely, at every prompt."""
    worth: dict[int, Worth] = {}
    for component in graph.components:
        _evaluate(graph, {node: _spread(graph.choices[node]) for node in component}, worth, budget)
    return _odds(graph, worth[START])


def best_play(graph: StateGraph, budget: Budget) -> tuple[Odds, dict[int, Choice]]:
    """The play most likely to win, and of those the best for the mean score; and its moves."""
    worth: dict[int, Worth] = {}
    policy: dict[int, Choice] = {}

    def improve(node: int) -> bool:
        """Take the best move by the present worths, if it is strictly better."""
        before = worth.get(node)
        for choice in graph.choices[node]:
            gain = _mean(_spread([choice]), worth)
            if node not in worth or gain.beats(worth[node]):
                policy[node], worth[node] = choice, gain
        return worth[node] is not before

    for component in graph.components:
        nodes = sorted(component)
        if graph.is_loop(component):  # policy iteration
            policy |= {node: graph.choices[node][0] for node in nodes}
            improving = True
            while improving:
                budget.spend(sum(len(graph.choices[node]) for node in nodes))
                _evaluate(graph, {node: _spread([policy[node]]) for node in nodes}, worth, budget)
                improving = bool([node for node in nodes if improve(node)])
        elif graph.choices[nodes[0]]:
            improve(nodes[0])
        else:
            worth[nodes[0]] = _final(graph.states[nodes[0]])
    return _odds(graph, worth[START]), policy


def _odds(graph: StateGraph, worth: Worth) -> Odds:
    _, score, *chances = (Fraction(part, worth.whole) for part in worth.parts)
    endings = graph.states[START].adventure.endings
    return Odds({ending.id: p for ending, p in zip(endings, chances, strict=True)}, score)


def _spread(choices: Sequence[Choice]) -> Spread:
    spread: Spread = {}
    for choice in choices:
        for faces, target in choice.branches:
            spread[target] = spread.get(target, 0) + len(faces)
    return spread


def _final(state: State) -> Worth:
    """The worth of a state that play never leaves: nothing, unless the game has ended."""
    ending = state.ending
    prizes = (int(ending.wins), state.score()) if ending else (0, 0)
    return Worth((*prizes, *(int(other is ending) for other in state.adventure.endings)), 1)


def _mean(spread: Spread, worth: Mapping[int, Worth]) -> Worth:
    terms = [(weight, worth[node]) for node, weight in spread.items()]
    if len(terms) == 1:
        return terms[0][1]
    common = lcm(*(term.whole for _, term in terms))
    rows = [[weight * common // term.whole * p for p in term.parts] for weight, term in terms]
    parts, whole = list(map(sum, zip(*rows, strict=True))), common * sum(spread.values())
    divisor = gcd(whole, *parts)
    if whole // divisor > _LARGEST:
        raise Undecided(f"the exact odds run to more than {MOST_DIGITS:,} digits")
    return Worth(tuple(part // divisor for part in parts), whole // divisor)


def _evaluate(
    graph: StateGraph, spreads: dict[int, Spread], worth: dict[int, Worth], budget: Budget
) -> None:
    """Add the worths of one component's states to those of the states beyond it.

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
        spread.pop(node, None)  # coming straight back only delays what follows
        for source in sorted(source for source in sources[node] if spread and source < node):
            spreads[source] = _bypass(spreads[source], node, spread, budget)
            for target in spread.keys() & sources.keys():
                sources[target].add(source)
    # A state that leads nowhere was not cut out of the others, so it comes first.
    worth |= {node: _final(graph.states[node]) for node in order if not spreads[node]}
    for node in reversed(order):
        if spreads[node]:
            worth[node] = _mean(spreads[node], worth)


def _bypass(spread: Spread, node: int, onward: Spread, budget: Budget) -> Spread:
    total = sum(onward.values())
    budget.spend(1 + (len(spread) + len(onward)) * (1 + total.bit_length() // 256) // 16)
    joined = {target: weight * total for target, weight in spread.items() if target != node}
    for target, weight in onward.items():
        joined[target] = joined.get(target, 0) + weight * spread[node]
    divisor = gcd(*joined.values())
    return {target: weight // divisor for target, weight in joined.items()}
