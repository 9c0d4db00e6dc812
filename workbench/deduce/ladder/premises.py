"""A puzzle's remarks as switches in a search, so that any set of them can be relied on."""

from collections.abc import Iterable

from workbench.puzzle import Puzzle
from workbench.solve import Search


class Premises:
    """A set of selectors says just what `Puzzle.relied_on` does of those remarks.

    Under `lies`, each statement has a variable for its truth, and the count is a rule over those.
    A statement's selector ties its variable to what it says; one that is not read stays free.
    """

    def __init__(self, puzzle: Puzzle, search: Search) -> None:
        self._remarks, self._search = puzzle.remarks, search
        self._selectors: dict[int, int] = {}
        self._false = {number: search.clauses.fresh() for number in puzzle.statements}
        if puzzle.lies is not None:
            search.clauses.between(puzzle.lies, puzzle.lies, list(self._false.values()))

    def selectors(self, numbers: Iterable[int]) -> list[int]:
        """The literals that put these remarks in force."""
        return [self._selectors.get(number) or self._add(number) for number in numbers]

    def _add(self, number: int) -> int:
        remark, clauses = self._remarks[number - 1], self._search.clauses
        selector = self._selectors[number] = clauses.fresh()
        if remark.quoted and (false := self._false.get(number)):
            true = clauses.literal(remark.quoted.said)
            clauses.add([-selector, true, false])
            clauses.add([-selector, -true, -false])
            if self._search.grid.truthful is None:
                return selector
        clauses.require(selector, remark.meaning)
        return selector
