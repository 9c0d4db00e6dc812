"""Counterexamples: fillings other than the answer, kept as evidence of what remarks cannot force.

A set of remarks forces a cell exactly when every counterexample that moves the cell breaks one of
them. So the smallest such set is a smallest hitting set, and a counterexample found for one
question answers many others, until a cell that it moves is settled.

Remarks and cells are indexes here, and a set of counterexamples is the bits of an integer.
"""

from collections.abc import Iterable, Iterator, Sequence

from workbench.deduce.ladder.nearer import Nearer
from workbench.puzzle import Solution
from workbench.solve import Search

Remarks = tuple[int, ...]

# A counterexample that breaks fewer remarks says more, but each try at mending one is a question.
_MOST_MENDS = 12
# What one look at a counterexample costs, in the solver's unit of work.
_LOOK = 8


class Counterexamples:
    def __init__(self, search: Search, answer: Solution, nearer: Nearer | None) -> None:
        """The search has a selector for each remark, and the answer is their only solution."""
        self.search = search
        self.cells = search.grid.cells(answer)
        self.open = list(range(len(self.cells)))
        self._literals = [search.cell(cell) for cell in self.cells]
        self._wishes = [*search.selectors, *self._literals]
        self._nearer = nearer
        self._proved: set[tuple[frozenset[int], int]] = set()
        self._file([])

    def settle(self, cells: Iterable[int]) -> None:
        for cell in cells:
            self.search.fix(self._literals[cell])
            self._standing &= ~self._moving[cell]
            self.open.remove(cell)
        if len(self._broken) > 1000 + 2 * self._standing.bit_count():  # keep the integers short
            counterexamples = enumerate(zip(self._broken, self._moved, strict=True))
            self._file(
                [
                    counterexample
                    for at, counterexample in counterexamples
                    if self._standing >> at & 1
                ]
            )

    def forced(self, remarks: Sequence[int], cells: Iterable[int]) -> list[int]:
        """Those of the open cells that these remarks force."""
        forced = []
        unmet = self._unmet(remarks)
        for cell in cells:
            if not unmet & self._moving[cell]:
                if self._forces(remarks, cell):
                    forced.append(cell)
                else:
                    unmet |= self._newest
        return forced

    def forcing(
        self, cell: int, room: int, chosen: Remarks = (), barred: int = 0
    ) -> Iterator[Remarks]:
        """Sets that force the cell: the chosen remarks, and up to `room` that are not barred.

        Among them is every such set from which no remark can be left out.
        """
        unmet = self._unmet(chosen) & self._moving[cell]
        if not unmet:
            if self._forces(chosen, cell, mend=len(chosen) + room > 1):
                yield chosen
                return
            unmet = self._newest
        if room == 0:
            return
        choices = (
            self._disjoint(unmet, barred, room + 1) if room > 1 else [self._common(unmet, barred)]
        )
        if len(choices) > room or not all(choices):
            return
        if needed := [choice[0] for choice in choices if len(choice) == 1]:
            yield from self.forcing(cell, room - len(needed), (*chosen, *needed), barred)
            return
        for remark in min(choices, key=len):
            yield from self.forcing(cell, room - 1, (*chosen, remark), barred)
            barred |= 1 << remark

    def at_least(self, cell: int) -> int:
        """How many remarks the cell is known to need."""
        return len(self._disjoint(self._standing & self._moving[cell], 0, len(self._breaking)))

    def irreducible(self, cell: int, nearby: Sequence[int] = ()) -> Remarks:
        """Remarks that force this cell, and would not if one were left out.

        They are taken from those nearby if these are enough, since the solver's first proof may
        run through the whole grid, and is then slow to cut down.
        """
        selectors, moved = self.search.selectors, -self._literals[cell]
        among = [selectors[remark] for remark in nearby]
        if not among or self.search.possible([moved, *among]):
            among = selectors
        needed = set(self.search.conflict(among, [moved]))
        return tuple(remark for remark, selector in enumerate(selectors) if selector in needed)

    def _common(self, counterexamples: int, barred: int) -> list[int]:
        """The remarks that every one of these counterexamples breaks."""
        broken, breaking = self._broken[counterexamples.bit_length() - 1], self._breaking
        self._looked(2 + len(broken) // 16)
        return [
            r
            for r in broken
            if breaking[r] & counterexamples == counterexamples and not barred >> r & 1
        ]

    def _disjoint(self, counterexamples: int, barred: int, most: int) -> list[list[int]]:
        """What some of these break, with no remark twice: each needs a remark to itself."""
        choices: list[list[int]] = []
        for alike in self._by_size:
            while len(choices) < most and (some := counterexamples & alike):
                at = some.bit_length() - 1
                choices.append([r for r in self._broken[at] if not barred >> r & 1])
                counterexamples ^= 1 << at
                for remark in choices[-1]:
                    counterexamples &= ~self._breaking[remark]
            if not counterexamples or len(choices) == most:
                break
        self._looked(2 + len(choices) + sum(map(len, choices)) // 4)
        return choices

    def _looked(self, looks: int) -> None:
        self.search.charge(looks * (_LOOK + len(self._broken) // 1000))

    def _unmet(self, remarks: Iterable[int]) -> int:
        """The counterexamples that break none of these remarks."""
        counterexamples = self._standing
        for remark in remarks:
            counterexamples &= ~self._breaking[remark]
        return counterexamples

    def _forces(self, remarks: Sequence[int], cell: int, *, mend: bool = False) -> bool:
        """Ask the solver. If they do not force the cell, the newest counterexample shows it."""
        question = (frozenset(remarks), cell)
        if question in self._proved:
            return True
        selectors = self.search.selectors
        model = self._ask(cell, [selectors[remark] for remark in remarks])
        if not model:
            self._proved.add(question)
            return True
        broken = [r for r, selector in enumerate(selectors) if model[selector - 1] < 0]
        for remark in broken[:_MOST_MENDS] if mend else ():
            if len(broken) > 1 and remark in broken:
                obeyed = [selector for selector in selectors if model[selector - 1] > 0]
                model = self._ask(cell, [selectors[remark], *obeyed]) or model
                broken = [r for r in broken if model[selectors[r] - 1] < 0]
        self._keep(broken, [c for c in self.open if model[self._literals[c] - 1] < 0])
        if self._nearer and len(broken) > _MOST_MENDS:
            self._keep_nearer(self._nearer, self.search.clauses.solution(model), remarks, cell)
        return False

    def _ask(self, cell: int, selectors: Sequence[int]) -> list[int] | None:
        """A model that moves the cell and obeys these remarks, and others if that comes easily."""
        self.search.charge(len(self._wishes))
        self.search.prefer(self._wishes)
        possible = self.search.possible([-self._literals[cell], *selectors])
        return self.search.model() if possible else None

    def _keep_nearer(
        self, nearer: Nearer, counterexample: Solution, remarks: Sequence[int], cell: int
    ) -> None:
        counterexample = nearer.pulled_in(counterexample, remarks, self.cells[cell])
        cells = ((at, self.cells[at]) for at in self.open)
        moved = {at: c for at, c in cells if not c.is_in(counterexample)}
        self._keep(nearer.broken(counterexample, moved.values()), list(moved))

    def _file(self, counterexamples: Iterable[tuple[list[int], list[int]]]) -> None:
        """Start the indexes afresh, with these counterexamples."""
        self._broken: list[list[int]] = []  # for each one, the remarks that it may break
        self._moved: list[list[int]] = []  # and the cells that it moves
        self._breaking = [0] * len(self.search.selectors)  # for each remark, its counterexamples
        self._moving = [0] * len(self._literals)  # for each cell, its counterexamples
        self._by_size: list[int] = []  # the counterexamples that break no remark, one, two, …
        self._standing = 0  # the counterexamples that move no settled cell
        for broken, moved in counterexamples:
            self._keep(broken, moved)

    def _keep(self, broken: list[int], moved: list[int]) -> None:
        """File a counterexample that breaks no remarks but these, and moves these cells."""
        self._newest = counterexample = 1 << len(self._broken)
        self._broken.append(broken)
        self._moved.append(moved)
        self._standing |= counterexample
        self._by_size += [0] * (len(broken) + 1 - len(self._by_size))
        self._by_size[len(broken)] |= counterexample
        for remark in broken:
            self._breaking[remark] |= counterexample
        for cell in moved:
            self._moving[cell] |= counterexample
