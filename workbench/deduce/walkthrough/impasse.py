"""Getting past the point where the techniques run out: a supposition, or failing that a search."""

import math
from collections.abc import Sequence
from functools import cached_property

from workbench.deduce.walkthrough.board import Fact, bits, lowest
from workbench.deduce.walkthrough.patterns import Pattern
from workbench.deduce.walkthrough.solver import Citation, Inference, Origin, Solver
from workbench.deduce.walkthrough.techniques import HARDEST, Technique
from workbench.deduce.walkthrough.trace import Trace
from workbench.puzzle import Cell, Meaning, Solution
from workbench.solve import Search

BUDGET = 1_000_000  # of the solver's work on one puzzle; after that, only the first round is tried
# How many suppositions are followed, with which techniques, and for how many inferences.
ROUNDS = ((24, HARDEST["medium"], 30), (200, HARDEST["medium"], 60), (100, HARDEST["hard"], 150))
FINALISTS = 6  # the most promising chains, which are pruned to see how long they really are
LOOK_AHEAD = 40  # inferences, in judging how much a failed supposition opens up


class Impasses:
    """The answer only saves trying suppositions that are true; no step leans on it."""

    def __init__(self, solver: Solver, trace: Trace, meanings: Sequence[Meaning], answer: Solution):
        self._solver, self._trace, self._meanings = solver, trace, meanings
        self._layout = layout = solver.layout
        self._line = {line - 1: line for line in layout.grid.lines} | {
            layout.item(column + layout.first, value): line
            for column, held in enumerate(answer)
            for line, value in enumerate(held, 1)
        }
        self._left = BUDGET

    def overcome(self) -> None:
        """Make one inference. The trace must be level with the solver."""
        fact, source = self._suppose() or self._search()
        self._solver.conclude([fact], source)

    def _suppose(self) -> tuple[Fact, Origin] | None:
        ticks, trials = self._false_ticks(), dict[Fact, Solver]()
        for width, hardest, depth in ROUNDS:
            for tick in ticks[:width]:
                trial = trials[tick] = trials.get(tick) or self._solver.supposing(tick)
                before = trial.work
                trial.run(hardest, depth)
                self._left -= trial.work - before
            if failed := [trial.log for trial in trials.values() if trial.broken]:
                chain = self._best(failed)
                return self._denial(chain), Origin(Technique.SUPPOSITION, chain=tuple(chain))
            if self._left < 0:
                break
        return None

    def _denial(self, chain: list[Inference]) -> Fact:
        supposed = chain[0].fact
        return self._layout.cross(supposed.item, self._layout.partner(supposed))

    def _best(self, chains: list[list[Inference]]) -> list[Inference]:
        """Short chains are best, but a longer one beats several that each get nowhere."""
        gains = [(chain, self._gain(chain)) for chain in chains]
        gains.sort(key=lambda entry: len(entry[0]) / entry[1])
        return min(gains[:FINALISTS], key=lambda entry: self._burden(entry[0]) / entry[1])[0]

    def _gain(self, chain: list[Inference]) -> int:
        after = self._solver.supposing(self._denial(chain))
        after.run(HARDEST["medium"], LOOK_AHEAD)
        return len(after.log)

    def _burden(self, chain: list[Inference]) -> float:
        """What it takes to follow a chain: each link is harder to hold than the last."""
        return math.pow(len(self._trace.chain(chain)) + 2, 1.5)

    def _false_ticks(self) -> list[Fact]:
        """One for each pair of families that might be joined, the narrowest choices first."""
        board, layout = self._solver.board, self._layout
        heads = [item for item in self._line if lowest(board.kin[item]) == item]
        slots = sorted(
            (board.options(item, axis).bit_count(), axis, item)
            for item in heads
            for axis in map(layout.axis, bits(layout.crowded(board.can[item])))
        )
        ticks: dict[int, Fact] = {}
        for _, axis, item in slots:
            for other in layout.items(axis, board.options(item, axis)):
                if self._line[item] != self._line[other]:
                    ticks.setdefault(board.kin[item] | board.kin[other], layout.tick(item, other))
        return list(ticks.values())

    @cached_property
    def _engine(self) -> Search:
        return Search(self._layout.grid, self._meanings)

    def _search(self) -> tuple[Fact, Origin]:
        """Place the item that has fewest lines left, from remarks and marks that are all needed."""
        layout, engine = self._layout, self._engine
        options = {i: self._solver.board.options(i, 0) for i in self._line if i >= layout.size}
        marks: dict[int, Fact] = {}
        for item, among in options.items():
            if among.bit_count() == 1:
                marks[self._on(item, among.bit_length())] = Fact(item, 0, among)
            else:
                for line in bits(layout.full ^ among):
                    marks[-self._on(item, line + 1)] = layout.cross(item, line)
        _, item = min((n, i) for i, among in options.items() if (n := among.bit_count()) > 1)
        denial = -self._on(item, self._line[item])
        core = set(engine.conflict([*marks, *engine.selectors], [denial]))
        cited = tuple(
            Citation(number, self._meanings[number - 1])
            for number, selector in enumerate(engine.selectors, 1)
            if selector in core
        )
        pattern = Pattern(tuple(fact for literal, fact in marks.items() if literal in core))
        source = Origin(Technique.SEARCH, pattern, cited=cited)
        return layout.tick(item, self._line[item] - 1), source

    def _on(self, item: int, line: int) -> int:
        axis, value = divmod(item, self._layout.stride)
        return self._engine.cell(Cell(line, axis - self._layout.first, value))
