"""How the remarks of one deduction hang together: what they share, tie and chain."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from workbench.puzzle.clues import Axis, Cases, Clue, Comparison, Either, Pairing, Same, Several
from workbench.puzzle.formula import (
    Has,
    Meaning,
    Num,
    Pos,
    Unknown,
    mentions,
    named_by,
    negate,
    unknowns,
)
from workbench.puzzle.ladder import Deduction
from workbench.puzzle.progress import Progress, value_of
from workbench.puzzle.puzzle import Puzzle, Remark
from workbench.puzzle.recognition import recognise


class Link(NamedTuple):
    """A remark puts one value before another."""

    remark: int
    clue: Comparison
    low: Pos
    high: Pos


class ClueGraph:
    def __init__(self, deduction: Deduction, puzzle: Puzzle, progress: Progress) -> None:
        self.progress = progress
        self.numbers, self.cells = deduction.remarks, deduction.cells
        self.remarks = {number: puzzle.remarks[number - 1] for number in self.numbers}
        self.forced = {value_of(cell): cell for cell in deduction.cells}
        # Whether it leans on the number of lies.
        self.counts_lies = puzzle.lies is not None and any(r.quoted for r in self.remarks.values())
        self.statements: list[int] = []  # the remarks that may be lies
        self.clues: dict[int, Sequence[Clue]] = {}  # what each remark is sure to say, together
        self.cases: dict[int, tuple[Meaning, ...]] = {}  # of each remark that offers one choice
        self._values: dict[int, list[Pos]] = {}
        self._unknowns: list[Unknown] = []
        self.speakers: dict[Pos, list[int]] = {}  # for each open value, the remarks that name it
        for number, remark in self.remarks.items():
            self._take(number, remark)
            for value in self.open_values(number):
                self.speakers.setdefault(value, []).append(number)
        self.said = [(number, clue) for number, parts in self.clues.items() for clue in parts]
        # The columns whose numbers they weigh, and in which something is still open.
        weighed = {unknown.column for unknown in self._unknowns if isinstance(unknown, Num)}
        self.measured = {column for column in weighed if progress.open_lines(column)}
        self._ties: dict[Pos, list[tuple[Pos, int]]] = defaultdict(list)
        for number, clue in self.said:
            match clue:
                case Same(Pos() as a, Pos() as b) if a in self.speakers and b in self.speakers:
                    self._ties[a].append((b, number))
                    self._ties[b].append((a, number))

    def _take(self, number: int, remark: Remark) -> None:
        grid = self.progress.grid
        if remark.quoted and (self.counts_lies or grid.truthful is not None):
            self.statements.append(number)
            self.clues[number], self._values[number] = [], mentions(remark.meaning)
            self._unknowns += unknowns(remark.meaning)
            self.cases[number] = remark.quoted.said, negate(remark.quoted.said)
            return
        clue = recognise(remark.meaning, grid)
        self.clues[number] = clue.parts if isinstance(clue, Several) else [clue]
        found = unknowns(clue.formula)
        self._unknowns += found
        self._values[number] = named_by(found)
        # A list of lines is no choice to a player, nor are the `or`s that a circle needs.
        told = (part for part in self.clues[number] if isinstance(part, Either | Pairing | Cases))
        if len(choices := [part.cases for part in told]) == 1:
            self.cases[number] = choices[0]

    @property
    def places_all_named(self) -> bool:
        """Whether the remarks are only about where their values go, and place them all."""
        plain = not (self.measured or any(isinstance(unknown, Has) for unknown in self._unknowns))
        return plain and bool(self.speakers) and self.speakers.keys() <= self.forced.keys()

    @cached_property
    def is_one_chain(self) -> bool:
        """Whether the remarks are a chain and ties to it, which the deduction places whole."""
        if len(self.numbers) < 2 or self.statements or not self.places_all_named:
            return False
        chained = {link.clue for link in self.chain}
        rest = (clue for _, clue in self.said if clue not in chained)
        return len(self.chain) > 1 and all(isinstance(clue, Same) for clue in rest)

    def values(self, number: int) -> list[Pos]:
        return self._values[number]

    def open_values(self, number: int) -> list[Pos]:
        return [value for value in self.values(number) if value not in self.progress.lines]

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
        """The longest run of comparisons on one axis, each starting where the one before ends."""
        directed = []
        for number, clue in self.said:
            match clue:
                case Comparison(Pos() as low, Pos() as high, op="==" | ">" | ">="):
                    if clue.gap or clue.op == ">":
                        directed.append(Link(number, clue, low, high))
        starting: dict[tuple[Axis, Pos], list[Link]] = defaultdict(list)
        for link in directed:
            starting[link.clue.axis, link.low].append(link)

        @cache
        def from_here(link: Link) -> list[Link]:  # the answer obeys them all, so none loops
            joints = self.tied(link.high) if link.high in self.speakers else ()
            onward = (x for joint in joints for x in starting.get((link.clue.axis, joint), ()))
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
