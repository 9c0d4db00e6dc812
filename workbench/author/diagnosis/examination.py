"""Finding out a diagnosis. Each finding has a budget of its own, so none can cost another."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from math import factorial, prod
from typing import TypeVar

from workbench.author.diagnosis.display import Diagnosis
from workbench.author.diagnosis.findings import MOST_COUNTED, Finding, Repeat
from workbench.errors import Undecided
from workbench.puzzle import Cell, Proof, Puzzle, Question, holds
from workbench.puzzle.formula import Has, Num, Pos, mentions, unknowns
from workbench.solve import Search, decide, prove
from workbench.solve.seating import seated, telling_seats

BUDGET = 40_000_000  # propagations, for each finding

T = TypeVar("T")


def diagnose(puzzle: Puzzle, thorough: bool = True) -> Diagnosis:
    """The verdict; for a sound puzzle what is spare, and for any other how to mend it.

    What is spare, the grade and the repairs take longest, and are only for the `thorough`.
    """
    examiner = Examiner(puzzle)
    proof, find = examiner.proof, examiner.find
    puzzle, answer = proof.puzzle, proof.puzzle.answer
    found = Diagnosis(proof)
    if answer:
        false = (n for n, m in enumerate(puzzle.meanings, 1) if not holds(m, puzzle.grid, answer))
        found = replace(found, false=tuple(false))
    if proof.status == "unique" and thorough:
        spare = find("spare", lambda search: _spare(proof, search))
        suspects = range(1, len(puzzle.remarks) + 1) if spare is None else spare
        repeats = find("repeats", lambda search: _repeats(puzzle, search, suspects))
        grade = find("grade", lambda _: _grade(puzzle)) if found.sound else None
        found = replace(found, spare=spare, repeats=repeats, grade=grade)
    elif proof.status == "ambiguous":
        count = find("solutions", lambda search: _count(puzzle, search))
        found = replace(found, solutions=count, settled=examiner.settled())
    elif proof.status == "contradictory":
        found = replace(found, conflict=find("conflict", lambda s: _conflict(puzzle, s)))
    if thorough and not found.sound and proof.status != "undecided":
        from workbench.author.repairs import find_repairs

        if proof.status == "contradictory" and not (found.conflict or answer):
            examiner.undecided.append("repairs")
        else:
            repairs = find("repairs", lambda s: find_repairs(puzzle, s, found.conflict or ()))
            found = replace(found, repairs=tuple(repairs or ()))
    return replace(found, undecided=tuple(examiner.undecided))


class Examiner:
    """A puzzle's verdict, with the search kept open for further questions."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.undecided: list[Finding] = []
        self._search: Search | None = None
        try:
            puzzle = seated(puzzle)
            self._search = Search(puzzle.grid, puzzle.meanings)
        except Undecided:  # arithmetic that only CP-SAT can take
            self.proof = prove(puzzle)
        else:
            self.proof = decide(puzzle, self._search)

    def find(self, finding: Finding, question: Callable[[Search], T]) -> T | None:
        try:
            if self._search:
                self._search.budget = self._search.spent + BUDGET
                return question(self._search)
        except Undecided:
            pass
        self.undecided.append(finding)
        return None

    def settled(self) -> tuple[Cell, ...] | None:
        """The cells that all the solutions of an ambiguous puzzle share."""
        first, second = map(self.proof.puzzle.grid.cells, self.proof.witnesses)
        shared = sorted(set(first) & set(second))
        return self.find("open", lambda search: tuple(search.forced(search.selectors, shared)))

    def possible(self) -> set[Cell] | None:
        """The cells that some solution has."""
        grid = self.proof.puzzle.grid
        found = {cell for witness in self.proof.witnesses for cell in grid.cells(witness)}

        def widen(search: Search) -> set[Cell]:
            for line, column in product(grid.lines, grid.sought):
                for value in range(len(grid.columns[column].values)):
                    if (cell := Cell(line, column, value)) not in found:
                        other = search.solve([*search.selectors, search.cell(cell)])
                        found.update(grid.cells(other) if other else ())
            return found

        return self.find("open", widen) if self.proof.status == "ambiguous" else found

    def answer(self, question: Question) -> str | None:
        """The answer that every solution gives."""
        grid = self.proof.puzzle.grid
        answer = question.answer(grid, self.proof.witnesses)
        if answer is None or self.proof.status == "unique":
            return answer

        def is_sure(search: Search) -> bool:
            otherwise = search.add(question.is_answered(grid, answer), truth=False)
            return not search.possible([*search.selectors, otherwise])

        return answer if self.find("answers", is_sure) else None


def _spare(proof: Proof, search: Search) -> tuple[int, ...]:
    other = search.unlike(proof.puzzle.grid.cells(proof.answer))
    search.possible([other, *search.selectors])
    needed = search.core()  # a remark is spare once any proof does without it
    for selector in search.selectors:
        rest = (each for each in search.selectors if each != selector)
        if selector in needed and not search.possible([other, *rest]):
            needed &= search.core()
    spare = {n for n, selector in enumerate(search.selectors, 1) if selector not in needed}
    # Cutting a statement changes what `lies` counts, and cutting the only remark that tells one
    # seat from another brings in the convention. Either makes another puzzle.
    telling = telling_seats(proof.puzzle) if proof.puzzle.grid.first_seat else []
    ruling = {*proof.puzzle.statements, *(telling if len(telling) == 1 else ())}
    return tuple(sorted(spare - ruling | {n for n in ruling if _can_go(n, proof, search)}))


def _can_go(number: int, proof: Proof, payer: Search) -> bool:
    remarks = proof.puzzle.remarks
    cut = seated(replace(proof.puzzle, remarks=remarks[: number - 1] + remarks[number:]))
    if (cut.lies or 0) > len(cut.statements):
        return False
    with Search(cut.grid, cut.meanings, payer.budget - payer.spent) as search:
        found = list(islice(search.solutions(search.selectors), 2))
        payer.charge(search.spent + search.clauses.top)
    return found == [proof.answer]


def _repeats(puzzle: Puzzle, search: Search, suspects: Sequence[int]) -> tuple[Repeat, ...]:
    """Remarks that follow from one other remark about the same values."""
    meanings, selectors = dict(enumerate(puzzle.meanings, 1)), dict(enumerate(search.selectors, 1))
    for number in puzzle.statements:  # none says anything on its own
        del meanings[number]
    first = {meaning: number for number, meaning in reversed(meanings.items())}
    naming: dict[Pos, set[int]] = defaultdict(set)
    for meaning, number in first.items():
        for value in mentions(meaning):
            naming[value].add(number)

    def follows(number: int, *others: int) -> bool:
        denial = search.add(meanings[number], truth=False)
        return not search.possible([denial, *(selectors[other] for other in others)])

    def source(number: int) -> int | None:
        if (earlier := first[meanings[number]]) != number:
            return earlier
        named = [naming[value] for value in mentions(meanings[number])]
        others = sorted(set.intersection(*named) - {number}) if named else []
        if not others or not follows(number, *others) or follows(number):
            return None
        # Of two that say the same, the later is the one that repeats.
        implying = (other for other in others if follows(number, other))
        return next((o for o in implying if o < number or not follows(o, number)), None)

    return tuple(
        Repeat(number, of) for number in suspects if number in meanings and (of := source(number))
    )


def _grade(puzzle: Puzzle) -> str:
    from workbench.deduce.walkthrough import rate

    return rate(puzzle.grid, puzzle.meanings).grade


def _count(puzzle: Puzzle, search: Search) -> int | None:
    if _free_orders(puzzle) > MOST_COUNTED:
        return None
    count = sum(1 for _ in islice(search.solutions(search.selectors), MOST_COUNTED + 1))
    return count if count <= MOST_COUNTED else None


def _free_orders(puzzle: Puzzle) -> int:
    """Values that no remark bears on can change places in any solution, in this many ways."""
    named = {value for meaning in puzzle.meanings for value in mentions(meaning)}
    grid = puzzle.grid
    named |= {Pos(cell.column, cell.value) for cell in grid.given}
    counted = {u.column for m in puzzle.meanings for u in unknowns(m) if isinstance(u, Num | Has)}
    columns = (c for c in grid.sought if c not in counted and grid.is_one_to_one(c))
    size = grid.size
    return prod(factorial(size - sum(value.column == c for value in named)) for c in columns)


def _conflict(puzzle: Puzzle, search: Search) -> tuple[int, ...]:
    """A minimal conflict. Some are far shorter than others, so a few are tried."""
    selectors = search.selectors
    best = search.conflict(selectors)
    with suppress(Undecided):
        best = min(best, search.conflict(selectors[::-1]), key=len)
        for shunned in best[:12]:
            rest = [selector for selector in selectors if selector != shunned]
            if len(best) > 2 and not search.possible(rest):
                best = min(best, search.conflict(rest), key=len)
    numbers = {n for n, selector in enumerate(selectors, 1) if selector in best}
    if not numbers.isdisjoint(puzzle.statements):  # one selector stood for all of them
        numbers.update(puzzle.statements)
        for number in sorted(numbers, reverse=True):
            others = puzzle.relied_on(sorted(numbers - {number}))
            if not search.possible(list(map(search.add, others))):
                numbers.remove(number)
    return tuple(sorted(numbers))
