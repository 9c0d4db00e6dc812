"""Choosing the facts of a puzzle, at any grade or at the one asked for."""

from collections.abc import Sequence
from itertools import islice
from math import ceil
from random import Random

from workbench.author.generator.facts import Facts, TrueClue
from workbench.author.generator.kinds import Kinds, Mix
from workbench.author.generator.selection import Sayable, Selection
from workbench.author.generator.wider_facts import WiderFacts
from workbench.deduce.walkthrough import GRADES, Grade, Reach
from workbench.puzzle import Cell, Meaning, Solution, clues
from workbench.puzzle.formula import Const, Pos
from workbench.puzzle.grid import line_of
from workbench.solve import Search

VARIED: Mix = {
    clues.At: 3,
    clues.Same: 8,
    clues.Apart: 0.7,
    clues.NotAt: 0.4,
    clues.AtEnd: 1,
    clues.Parity: 0.4,
    clues.Before: 3,
    clues.Offset: 5.5,
    clues.Beside: 2,
    clues.NotBeside: 0.3,
    clues.Distance: 1,
    clues.Between: 0.6,
    clues.Either: 1.2,
    clues.Neither: 0.5,
    clues.Pairing: 0.4,
    clues.AllApart: 0.2,
    clues.Holds: 9,
    clues.Alike: 1,
    clues.Near: 2,
    clues.Tally: 0.7,
    clues.Spoken: 14,
}
PLAIN: Mix = {**VARIED, clues.At: 8, clues.Same: 11, clues.Offset: 9, clues.Pairing: 0.8}
# What gets a stuck solver going. Anything weaker is mostly dropped again as spare.
FIRM: Mix = {
    **VARIED,
    clues.At: 50,
    clues.Same: 60,
    clues.Offset: 20,
    clues.Holds: 50,
    clues.Spoken: 70,
}
EASY: Mix = {
    **VARIED,
    clues.At: 3,
    clues.Apart: 1,
    clues.Before: 4,
    clues.Between: 0,
    clues.Either: 0,
    clues.Pairing: 0,
    clues.Near: 0,
    clues.Tally: 0,
}
_HEDGING: Mix = {
    clues.Apart: 2,
    clues.Either: 3,
    clues.Neither: 2,
    clues.Pairing: 1.5,
    clues.AllApart: 1.5,
}
OBLIQUE: Mix = {**VARIED, **_HEDGING, clues.At: 0.1, clues.Same: 0.5, clues.Offset: 1}

_WHOLE_CELLS = 36  # up to here, a puzzle of any grade is made in one piece
_BLOCK_CELLS = 25
_STEPS = 40  # of one walk towards a grade
# For each try at a later block: how many earlier values it may name, for each line of the grid.
_BRIDGES = (1, 0.7, 0.5, 0.4, 0.3, 0.2, 0.2, *[0] * 8)


class Chooser:
    """Finds facts that, with the meanings in the search, leave only this solution."""

    def __init__(
        self,
        search: Search,
        fixed: Sequence[Meaning],
        solution: Solution,
        rng: Random,
        kinds: Kinds,
        sayable: Sayable | None,
    ) -> None:
        self.search, self.fixed, self.solution = search, list(fixed), solution
        self.grid, self.rng, self.kinds, self.sayable = search.grid, rng, kinds, sayable
        self.kept: dict[int, TrueClue] = {}  # by selector, the facts of the blocks that are done
        self.settled: list[Pos] = []  # and their values

    def choose(self, grade: Grade | None) -> list[clues.Clue] | None:
        """The facts, or None if this attempt missed the grade."""
        if grade is None and self.grid.size * len(self.grid.sought) <= _WHOLE_CELLS:
            return self._minimal(self.grid.sought, VARIED).clues
        if grade == "easy":
            return self._easy()
        for block in self._blocks():
            bridges = _BRIDGES if self.settled else (0,)
            if not any(self._extend(block, grade, int(b * self.grid.size)) for b in bridges):
                return None
        return [fact.clue for fact in self.kept.values()]

    def _selection(self, columns: Sequence[int], bridges: int = 0) -> Selection:
        known = self.rng.sample(self.settled, bridges)
        facts = Facts(self.grid, self.solution, self.rng, columns, known)
        given = [*self.search.selectors, *(self.search.cell(c) for c in self._cells(self.settled))]
        return Selection(self.search, given, facts, self.kinds, self.sayable)

    def _minimal(self, columns: Sequence[int], mix: Mix, bridges: int = 0) -> Selection:
        selection = self._selection(columns, bridges)
        selection.fill(mix, len(selection.cells))
        selection.thin(selection.shuffled())
        return selection

    def _easy(self) -> list[clues.Clue]:
        """Add facts until the easy techniques suffice, then drop what those can do without."""
        selection = self._selection(self.grid.sought)
        chosen, sought = selection.chosen, selection.facts.sought
        start = reach = Reach(self.grid, self.fixed, "easy")
        while stuck := reach.stuck(sought):
            drawn = list(islice(selection.draw(EASY, stuck), 1 + len(stuck) // 2))
            chosen.update(enumerate(drawn, len(chosen)))
            reach = reach.plus([fact.meaning for fact in drawn])
        needed = _needed(start, [chosen[key] for key in selection.shuffled()]) if chosen else []
        return [fact.clue for fact in needed]

    def _blocks(self) -> list[list[int]]:
        """A large grid with nothing to spare almost always needs a deep search, so it is built a
        few columns at a time."""
        columns = self.rng.sample(self.grid.sought, len(self.grid.sought))
        blocks = ceil(len(columns) / max(_BLOCK_CELLS // self.grid.size, 1))
        return [sorted(columns[at::blocks]) for at in range(blocks)]

    def _extend(self, block: list[int], grade: Grade | None, bridges: int) -> bool:
        """The first block sets the grade. A later one must leave it, and every earlier fact, be."""
        selection = self._minimal(block, PLAIN if grade == "medium" else VARIED, bridges)
        kept, settled = self.kept, [*self.settled, *selection.facts.sought]
        if grade is None or self._walk(selection, grade):
            kept = kept | selection.chosen
            meanings = [fact.meaning for fact in kept.values()]
            too_easy = grade and self.settled and not self._stuck(_below(grade), meanings, settled)
            if not too_easy and not self._spares_earlier(kept, settled):
                self.kept, self.settled = kept, settled
                return True
        for selector in list(selection.chosen):
            selection.drop(selector)
        return False

    def _walk(self, selection: Selection, grade: Grade) -> bool:
        """Trade facts for plainer or more oblique ones until the block is just hard enough."""
        sought = selection.facts.sought
        placed: list[Meaning] = [
            clues.At(pos, Const(line_of(self.solution, pos.column, pos.value))).formula
            for pos in self.settled
        ]
        hardest = "hard" if placed and grade == "fiendish" else grade
        for step in range(_STEPS):
            below = Reach(self.grid, self.fixed + placed + selection.meanings, _below(grade))
            if hardest != "fiendish" and (stuck := below.plus([], hardest).stuck(sought)):
                old = selection.shuffled()
                selection.add(islice(selection.draw(FIRM, stuck), 1 + len(stuck) // 5))
            elif placed or below.stuck(sought):
                return True
            elif grade != "fiendish" and step < _STEPS // 2:
                selection.drop_any(1)
                old = selection.shuffled()
                loose = self._stuck(below.grade, selection.meanings, sought)
                selection.mend(VARIED, loose or sought)
            else:  # oblique facts are slow to try and mostly overshoot, but a small grid needs them
                selection.drop_any(1 + len(selection.chosen) // 10)
                old = selection.shuffled()
                selection.fill(OBLIQUE, 1)
            selection.thin(old)
        return False

    def _spares_earlier(self, kept: dict[int, TrueClue], settled: list[Pos]) -> bool:
        another = [self.search.unlike(self._cells(settled)), *self.search.selectors]
        return not all(
            self.search.possible(another + [other for other in kept if other != selector])
            for selector in reversed(self.kept)
        )

    def _cells(self, values: Sequence[Pos]) -> list[Cell]:
        return [
            Cell(line_of(self.solution, pos.column, pos.value), pos.column, pos.value)
            for pos in values
        ]

    def _stuck(self, grade: Grade, meanings: list[Meaning], among: Sequence[Pos]) -> list[Pos]:
        """Those of the values that the grade's techniques leave without a line."""
        return Reach(self.grid, self.fixed + meanings, grade).stuck(among)


class WiderChooser(Chooser):
    """For circles, traits, values that repeat, and liars. The grid is settled in one piece."""

    def _selection(self, columns: Sequence[int], bridges: int = 0) -> Selection:
        facts = WiderFacts(self.grid, self.solution, self.rng)
        return Selection(self.search, self.search.selectors, facts, self.kinds, self.sayable)

    def _blocks(self) -> list[list[int]]:
        return [list(self.grid.sought)]

    def _spares_earlier(self, kept: dict[int, TrueClue], settled: list[Pos]) -> bool:
        return False


def _below(grade: Grade) -> Grade:
    return GRADES[GRADES.index(grade) - 1]


def _needed(reach: Reach, facts: list[TrueClue]) -> list[TrueClue]:
    """What is left once each fact in turn is dropped if the others, and the reach, still suffice.

    It goes by halves, so that the work on one half serves for every fact of the other.
    """
    if reach.solved:
        return []
    if len(facts) == 1:
        return facts
    first, second = facts[: len(facts) // 2], facts[len(facts) // 2 :]
    kept = _needed(reach.plus([fact.meaning for fact in second]), first)
    return kept + _needed(reach.plus([fact.meaning for fact in kept]), second)
