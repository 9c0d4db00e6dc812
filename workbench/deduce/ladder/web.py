"""How the remarks of one deduction hang together: what they share, tie and chain."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

from workbench.deduce.ladder.board import Board, value_of
from workbench.deduce.ladder.claims import DIRECTED, Claim
from workbench.puzzle import Deduction
from workbench.puzzle.meaning import Pos


class Link(NamedTuple):
    """A claim, and the number of the remark that makes it."""

    remark: int
    claim: Claim


class Web:
    def __init__(self, deduction: Deduction, board: Board) -> None:
        self.board = board
        self.numbers = deduction.remarks
        self.cells = deduction.cells
        self.claims = {n: board.claims(n) for n in self.numbers}
        self.links = [Link(n, claim) for n, claims in self.claims.items() for claim in claims]
        self.forced = {value_of(cell): cell for cell in deduction.cells}
        # For each open value that they speak of, the remarks that do.
        self.speakers: dict[Pos, list[int]] = {}
        for number in self.numbers:
            for value in self.open_values(number):
                self.speakers.setdefault(value, []).append(number)
        # The columns whose numbers they weigh, and in which something is still open.
        weighed = {column for link in self.links for column in link.claim.scales}
        self.measured = {column for column in weighed if board.open_values(column)}
        self._ties: dict[Pos, list[tuple[Pos, int]]] = defaultdict(list)
        for number, claim in self.links:
            if claim.kind == "same" and all(value in self.speakers for value in claim.values):
                a, b = claim.values
                self._ties[a].append((b, number))
                self._ties[b].append((a, number))

    def values(self, number: int) -> list[Pos]:
        return list(dict.fromkeys(v for claim in self.claims[number] for v in claim.values))

    def open_values(self, number: int) -> list[Pos]:
        return [value for value in self.values(number) if value not in self.board.lines]

    def tied(self, value: Pos) -> dict[Pos, tuple[int, ...]]:
        """Each open value that is tied to this one's line, and the remarks that lead to it."""
        routes: dict[Pos, tuple[int, ...]] = {value: ()}
        waiting = [value]
        for here in waiting:
            for there, number in self._ties.get(here, ()):
                if there not in routes:
                    routes[there] = (*routes[here], number)
                    waiting.append(there)
        return routes

    def singles_out(self, numbers: Iterable[int], value: Pos) -> bool:
        """Whether this is the only value of its column that all these remarks speak of."""
        common = set.intersection(*(set(self.values(number)) for number in numbers))
        return sum(other.column == value.column for other in common) == 1

    @cached_property
    def chain(self) -> list[Link]:
        """The longest run of claims on one scale, each starting where the one before ends."""
        directed = [link for link in self.links if link.claim.kind in DIRECTED]
        starting: dict[tuple[int | None, Pos], list[Link]] = defaultdict(list)
        for link in directed:
            starting[link.claim.scale, link.claim.values[0]].append(link)

        @cache
        def from_here(link: Link) -> list[Link]:  # the answer obeys them all, so none loops
            end = link.claim.values[1]
            joints = self.tied(end) if end in self.speakers else ()
            onward = (x for joint in joints for x in starting.get((link.claim.scale, joint), ()))
            return [link, *max(map(from_here, onward), key=len, default=[])]

        return max(map(from_here, directed), key=len, default=[])

    def in_working_order(self, numbers: Iterable[int], told: Iterable[int]) -> list[int]:
        """Each remark after one that it shares a value with, starting from what is settled."""
        left, ordered = list(numbers), list[int]()
        met = {value for number in told for value in self.open_values(number)}

        def promise(number: int) -> tuple[bool, int]:
            open_values = self.open_values(number)
            return not met.intersection(open_values), len(set(open_values) - met)

        while left:
            ordered.append(min(left, key=promise))
            left.remove(ordered[-1])
            met.update(self.open_values(ordered[-1]))
        return ordered
