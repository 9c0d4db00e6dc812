"""A selection of facts that leaves some columns one solution, with none to spare.

Each choice rests on whether a question has a solution, never on which one the solver finds, so a
seed gives the same puzzle however the solver is built or tuned.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from workbench.author.generator.facts import Facts, TrueClue
from workbench.author.generator.kinds import Kinds, Mix
from workbench.puzzle import Meaning
from workbench.puzzle.clues import At, Clue
from workbench.puzzle.formula import Pos
from workbench.solve import Search

Sayable = Callable[[Clue], bool]

_PATIENCE = 8  # tries for each cell, after which more facts may hand over a cell
_MOST_TRIES = 120  # for each cell


class Exhausted(Exception):
    """The facts that may be said do not settle this solution."""


class Selection:
    """`given` are literals that hold throughout: the author's remarks, and settled cells."""

    def __init__(
        self,
        search: Search,
        given: Sequence[int],
        facts: Facts,
        kinds: Kinds,
        sayable: Sayable | None,
    ) -> None:
        self.search, self.facts, self.kinds, self.sayable = search, facts, kinds, sayable
        self.cells = facts.cells
        self.chosen: dict[int, TrueClue] = {}  # by selector
        self._another = [search.unlike(self.cells), *given]

    @property
    def meanings(self) -> list[Meaning]:
        return [fact.meaning for fact in self.chosen.values()]

    @property
    def clues(self) -> list[Clue]:
        return [fact.clue for fact in self.chosen.values()]

    def fill(self, mix: Mix, first: int) -> None:
        """Add `first` facts, and then a few at a time, until no other solution is left."""
        drawn = self.draw(mix, self.facts.sought)
        while self._is_open():
            self.add(islice(drawn, first))
            first = 1 + len(self.cells) // 12

    def mend(self, mix: Mix, about: Sequence[Pos]) -> None:
        """Add facts about these values, one at a time, until no other solution is left."""
        drawn = self.draw(mix, about)
        while self._is_open():
            self.add([next(drawn)])

    def _is_open(self) -> bool:
        return self.search.possible([*self._another, *self.chosen])

    def draw(self, mix: Mix, about: Sequence[Pos]) -> Iterator[TrueClue]:
        """Facts about each value in turn. In the end they may hand over cells, so they suffice."""
        facts, values, cells = self.facts, list(about), len(self.cells)
        facts.regroup()
        facts.gifts = (cells + 3) // 14 - sum(fact.gift for fact in self.chosen.values())
        draw, tries = facts.drawer(self.kinds.within(mix, facts.grid)), 0
        may_give = self.kinds.allows(At, facts.grid)
        while tries < _MOST_TRIES * cells:
            facts.rng.shuffle(values)
            for pos in values:
                for _ in range(3):
                    tries += 1
                    if tries % (_PATIENCE * cells) == 0:
                        facts.gifts += 1 + cells // 8
                        facts.regroup()
                    late = may_give and 2 * tries > _MOST_TRIES * cells
                    fact = (late and facts.last_resort(pos)) or draw(pos)
                    if fact and self._is_welcome(fact):
                        yield fact
                        break
        raise Exhausted

    def _is_welcome(self, fact: TrueClue) -> bool:
        """No editor would print "A is B or C" beside "A is not C"."""
        if any(miss in other.misses for miss in fact.misses for other in self.chosen.values()):
            return False
        return not self.sayable or self.sayable(fact.clue)

    def add(self, facts: Iterable[TrueClue]) -> None:
        for fact in facts:
            self.chosen[self.search.add(fact.meaning)] = fact

    def drop(self, selector: int) -> None:
        del self.chosen[selector]
        self.search.fix(-selector)

    def drop_any(self, count: int) -> None:
        for selector in self.shuffled()[:count]:
            self.drop(selector)

    def shuffled(self) -> list[int]:
        """The chosen facts in an order in which to try dropping them. Gifts come last, as a few
        give a solver somewhere to start; and so do statements, which are the point of a mystery."""
        selectors = list(self.chosen)
        self.facts.rng.shuffle(selectors)
        return sorted(selectors, key=lambda selector: self.chosen[selector].prized)

    def thin(self, first: Sequence[int]) -> None:
        """Drop each fact, beginning with these, if no other solution is left without it."""
        enough = set(self.chosen)  # a core only saves asking
        for selector in dict.fromkeys([*first, *self.chosen]):
            if selector in enough:
                others = [other for other in self.chosen if other != selector]
                if self.search.possible(self._another + others):
                    continue
                enough = self.search.core()
            self.drop(selector)
