"""The words of a ladder's steps. None of them names a sought value."""

from collections.abc import Sequence

from workbench.english.write.hints.outcome import Outcome
from workbench.english.write.hints.outline import outline
from workbench.english.write.hints.phrase import phrase
from workbench.english.write.hints.roles import Roles
from workbench.english.write.hints.words import HintWords, remarks
from workbench.puzzle import Deduction, Grid
from workbench.puzzle.clue_graph import ClueGraph
from workbench.puzzle.progress import Narrowing, Progress, value_of
from workbench.text import capitalised


class Hints:
    """Words one ladder, and remembers what it has said so as not to repeat itself."""

    def __init__(self, grid: Grid) -> None:
        self._words, self._labels = HintWords(grid), HintWords(grid, as_typed=True)

    def phrase(self, step: Sequence[Deduction], progress: Progress) -> str:
        """Which part of the grid the step settles, under the grid's own headings."""
        return phrase(step, progress, self._labels)

    def reading(self, graph: ClueGraph, narrowing: Narrowing) -> str:
        """Where to look for one deduction, what to try there, and what else follows."""
        words, roles = self._words, Roles(graph, self._words)
        outcome = Outcome(roles, narrowing)
        if len(graph.numbers) == 1:
            clauses = outcome.of_one_remark(roles.role(graph.numbers[0]))
        else:
            pivot = value_of(narrowing.cell) if narrowing.pointers else None
            clauses = [*outline(roles, pivot), outcome.of_a_chain() or outcome.by_narrowing()]
        clauses += outcome.consequences()
        if graph.progress.fresh:
            clauses[0] = f"{words.vary('then', 'then', 'after that,', 'now')} {clauses[0]}"
        said = list(map(words.safe, clauses))
        if not said[0]:  # the rest would point back to nothing
            bare = words.safe(f"use {remarks(graph.numbers)}")
            said = [bare or " + ".join(f"#{number}" for number in graph.numbers)]
        return " ".join(f"{capitalised(clause)}." for clause in said if clause)
