"""Laying arguments out as moves on the grid, with each fact carried across just before its use."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, starmap
from typing import TypeVar

import networkx as nx

from workbench.deduce.walkthrough.board import Box, Fact, Layout
from workbench.deduce.walkthrough.patterns import Pattern
from workbench.deduce.walkthrough.solver import Citation
from workbench.deduce.walkthrough.techniques import Technique
from workbench.deduce.walkthrough.trace import Derivation, Premise, Support

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Move:
    """A step before it is worded. One that concludes nothing is a contradiction."""

    technique: Technique
    conclusions: tuple[Fact, ...]
    premises: tuple[Fact, ...] = ()
    uses: tuple["Move", ...] = ()
    cited: tuple[Citation, ...] = ()
    upshot: tuple[Fact, ...] = ()  # as in a Pattern
    supposing: Fact | None = None  # the conclusions hold only if this tick does
    clash: "Move | None" = None  # the contradiction, in the move that ends a supposition

    @property
    def opens(self) -> bool:
        """Whether this is a supposition itself, which is said with its first link."""
        return self.technique in (Technique.SPEAKER, Technique.SUPPOSITION) and not self.clash

    @property
    def remarks(self) -> tuple[int, ...]:
        return tuple(sorted({cited.remark for cited in self.cited}))

    def marks(self, layout: Layout) -> tuple[Box, ...]:
        return tuple(mark for fact in self.conclusions for mark in layout.marks(fact))

    def places(self, layout: Layout) -> bool:
        """Whether it puts a value on its line for good."""
        ticks = (mark for mark in self.marks(layout) if mark.tick)
        return not self.supposing and any(tick.ordered.item < layout.size for tick in ticks)


Need = list[Move]  # any one of these gives a mark that a move needs


def lay_out(layout: Layout, arguments: Sequence[Derivation]) -> list[Move]:
    """The moves that put every item on its line, and no others."""
    sheet = _Sheet(layout)
    for argument in _gathered(arguments):
        move = sheet.make(argument)
        for fact in move.conclusions:
            if fact.is_tick:
                sheet.place(fact.item)
    lines = range(layout.size)
    return _behind(sheet.moves, [box["move"] for *_, box in sheet.ticks.edges(lines, data=True)])


def _behind(moves: Sequence[Move], goals: Iterable[Move]) -> list[Move]:
    """The goals, and those of the moves that they rest on, in order."""
    rests_on: nx.DiGraph[Move | str] = nx.DiGraph()
    rests_on.add_edges_from((move, used) for move in moves for used in move.uses)
    rests_on.add_edges_from(("goal", goal) for goal in goals)
    needed = nx.descendants(rests_on, "goal")
    return [move for move in moves if move in needed]


def _gathered(arguments: Iterable[Derivation]) -> Iterator[list[Derivation]]:
    """Arguments that make one inference: they come in one run and have their reasons in common."""
    for (technique, _), run in groupby(arguments, key=_origin):
        groups: dict[object, list[Derivation]] = defaultdict(list)
        for at, argument in enumerate(run):
            plain = argument.fact and technique < Technique.TOGETHER
            groups[tuple(p.fact for p in argument.premises) if plain else at].append(argument)
        yield from groups.values()


def _origin(argument: Derivation) -> tuple[Technique, list[int]]:
    return argument.source.technique, [citation.remark for citation in argument.source.cited]


class _Sheet:
    """The boxes marked so far, each with the moves that marked it."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.moves: list[Move] = []
        self.ticks: nx.Graph[int] = nx.Graph()
        self._crosses: dict[tuple[int, int], list[Move]] = defaultdict(list)

    def make(self, arguments: list[Derivation]) -> Move:
        source, _, premises, chain = arguments[0]
        conclusions = tuple(argument.fact for argument in arguments if argument.fact)
        if chain:
            return self._refute(conclusions, chain)
        needs = [need for premise in premises for need in self._establish(premise)]
        cited = _once(c for argument in arguments for c in argument.source.cited)
        uses = _cover(needs)
        facts = tuple(self._as_used(premise, uses) for premise in premises)
        upshot = source.rule.upshot if isinstance(source.rule, Pattern) else ()
        supposing = conclusions[0] if source.technique is Technique.SUPPOSITION else None
        return self._add(Move(source.technique, conclusions, facts, uses, cited, upshot, supposing))

    def place(self, item: int) -> None:
        """If the item is now on a line, carry that to its kin."""
        if (line := min(nx.node_connected_component(self.ticks, item))) >= self.layout.size:
            return
        paths = nx.single_source_shortest_path(self.ticks, line)
        if routes := [path for path in paths.values() if len(path) > 2]:
            edges = _once((b, a) for route in routes for a, b in pairwise(route))
            self._carry([self.layout.tick(route[-1], line) for route in routes], edges)

    def _refute(self, conclusions: tuple[Fact, ...], chain: Sequence[Derivation]) -> Move:
        """Follow a supposition, then rub out all that rests on it."""
        start = len(self.moves)
        *_, clash = map(self.make, _gathered(chain))
        made = self.moves[start:]
        for move in made:
            if move.supposing:
                self._rub_out(move)
        # What holds anyway goes before the supposition, so that its links are not interrupted.
        self.moves[start:] = sorted(made, key=lambda move: move.supposing is not None)
        return self._add(
            Move(Technique.SUPPOSITION, conclusions, (), clash.uses, clash.cited, clash=clash)
        )

    def _as_used(self, premise: Premise, uses: tuple[Move, ...]) -> Fact:
        """The premise, or in place of several crosses the tick that the move cites for them."""
        item, partner = premise.fact.item, premise.partner
        if partner is None or self.layout.box(premise.fact):
            return premise.fact
        cited = self.ticks.get_edge_data(item, partner, {}).get("move") in uses
        return self.layout.tick(item, partner) if cited else premise.fact

    def _add(self, move: Move) -> Move:
        """Mark the move's boxes. What rests on a supposition is supposed too, until the clash."""
        supposed = [used.supposing for used in move.uses if used.supposing]
        if supposed and not move.clash:
            move = replace(move, supposing=supposed[0])
        self.moves.append(move)
        for item, other, tick in move.marks(self.layout):
            if not tick:
                self._crosses[item, other].append(move)
            elif not self.ticks.has_edge(item, other):
                self.ticks.add_edge(item, other, move=move)
        return move

    def _rub_out(self, move: Move) -> None:
        for item, other, tick in move.marks(self.layout):
            if not tick:
                self._crosses[item, other].remove(move)
            elif self.ticks.get_edge_data(item, other) == {"move": move}:
                self.ticks.remove_edge(item, other)

    def _establish(self, premise: Premise) -> list[Need]:
        """What the premise needs, carrying across whatever is not yet in the right box."""
        fact, item = premise.fact, premise.fact.item
        barred = self.layout.barred(fact)
        if premise.partner is not None and (
            fact.is_tick or not all(self._crossed(item, other) for other in barred)
        ):
            return [self._ticked(item, premise.partner)]
        carried: dict[tuple[int, int | None], list[Support]] = defaultdict(list)
        for support in premise.supports:
            far = support.via_barred != support.barred
            carried[support.via, support.barred if far else None].append(support)
        for supports in carried.values():
            if missing := [s for s in supports if not self._crossed(item, s.barred)]:
                self._carry_crosses(item, missing)
        return [self._crossed(item, other) for other in barred]

    def _crossed(self, item: int, other: int) -> Need:
        """Each move that crosses this box: itself, or by a tick in its row or its column."""
        axis = self.layout.axis
        found: Need = []
        for one, two in ((item, other), (other, item)):
            ticks = self.ticks.adj[one].items() if one in self.ticks else ()
            found += [box["move"] for partner, box in ticks if axis(partner) == axis(two)]
        return found + self._crosses[item, other] + self._crosses[other, item]

    def _ticked(self, item: int, other: int) -> Need:
        if not self.ticks.has_edge(item, other):
            self._carry([self.layout.tick(item, other)], self._route(item, other))
        return [self.ticks.edges[item, other]["move"]]

    def _route(self, item: int, other: int) -> list[tuple[int, int]]:
        if item == other:
            return []
        return list(pairwise(nx.bidirectional_shortest_path(self.ticks, item, other)))

    def _carry_crosses(self, item: int, supports: list[Support]) -> None:
        barred, via, via_barred, entry = supports[0]
        if entry is None and (via == item or via_barred == barred):  # one tick gives them all
            self._ticked(*((barred, via_barred) if via == item else (item, via)))
            return
        if via == item:  # it is the other end that is carried
            crossed = [self.layout.cross(barred, item)]
            self._carry(crossed, self._route(barred, via_barred), [(via_barred, item)])
            return
        route = self._route(item, via) + self._route(barred, via_barred)
        known = [(via, support.via_barred) for support in supports if entry is not None]
        self._carry([self.layout.cross(item, s.barred) for s in supports], route, known)

    def _carry(
        self,
        conclusions: list[Fact],
        ticks: Sequence[tuple[int, int]],
        crosses: Sequence[tuple[int, int]] = (),
    ) -> None:
        premises = (*starmap(self.layout.tick, ticks), *starmap(self.layout.cross, crosses))
        needs = [*starmap(self._ticked, ticks), *starmap(self._crossed, crosses)]
        self._add(Move(Technique.CARRY, tuple(conclusions), premises, _cover(needs)))


def _cover(needs: list[Need]) -> tuple[Move, ...]:
    """A move for each need, with none to spare, and as few of a supposition's as will do."""
    meets = Counter(move for need in needs for move in need)
    chosen = set(meets)
    for move in sorted(meets, key=lambda move: (bool(move.supposing), -meets[move]))[::-1]:
        if all(len(chosen.intersection(need)) > 1 for need in needs if move in need):
            chosen.remove(move)
    return tuple(move for move in meets if move in chosen)


def _once(things: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(things))
