"""The kinds of clue by the names that authors use, and an author's choice among them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from workbench.errors import Unreadable
from workbench.puzzle import Grid, clues
from workbench.puzzle.clues import Clue
from workbench.text import listed, nearest

Mix = dict[type[Clue], float]  # how often each type is tried

NAMES: dict[type[Clue], str] = {
    clues.Same: "same",
    clues.Apart: "not-same",
    clues.At: "at",
    clues.NotAt: "not-at",
    clues.AtEnd: "end",
    clues.Parity: "parity",
    clues.Before: "order",
    clues.Offset: "offset",
    clues.Beside: "beside",
    clues.NotBeside: "not-beside",
    clues.Distance: "distance",
    clues.Between: "between",
    clues.Either: "either",
    clues.Neither: "neither",
    clues.Pairing: "pair",
    clues.AllApart: "all-different",
    clues.Holds: "has",
    clues.Alike: "alike",
    clues.Near: "near",
    clues.Tally: "count",
    clues.Spoken: "statement",
}
KINDS = tuple(dict.fromkeys(NAMES.values()))
_LEAST_WEIGHT = 0.5  # of a kind that was asked for by name


@dataclass(frozen=True)
class Kinds:
    allowed: frozenset[str] = frozenset(KINDS)
    chosen: bool = False  # they were named, and are not just what is left

    @classmethod
    def of(cls, only: Collection[str], without: Collection[str]) -> Self:
        for name in (*only, *without):
            if name not in KINDS:
                meant = nearest(name, KINDS)
                cure = f'did you mean "{meant}"?' if meant else f"the kinds are {listed(KINDS)}"
                raise Unreadable(f'there is no kind of clue "{name[:40]}"; {cure}')
        if not (allowed := frozenset(only or KINDS).difference(without)):
            raise Unreadable("no kind of clue is left; forbid fewer")
        return cls(allowed, bool(only))

    @property
    def limited(self) -> bool:
        return len(self.allowed) < len(KINDS)

    def without(self, kind: type[Clue]) -> Self:
        return replace(self, allowed=self.allowed - {NAMES[kind]})

    def allows(self, kind: type[Clue], grid: Grid) -> bool:
        # With no row, a cell is handed over in the words of any other match.
        return NAMES[clues.Same if kind is clues.At and not grid.row else kind] in self.allowed

    def within(self, mix: Mix, grid: Grid) -> Mix:
        if not self.limited:
            return mix
        least = _LEAST_WEIGHT * self.chosen
        return {kind: max(weight, least) for kind, weight in mix.items() if self.allows(kind, grid)}


EVERY_KIND = Kinds()
