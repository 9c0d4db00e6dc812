"""The words of a ladder's steps. None of them names a sought value."""

from collections.abc import Sequence

from workbench.english.write.hints.phrase import phrase
from workbench.english.write.hints.reading import Reading
from workbench.english.write.hints.words import HintWords, remarks
from workbench.puzzle import Deduction, Grid
from workbench.puzzle.clue_graph import ClueGraph
from workbench.puzzle.progress import Narrowing, Progress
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
        words = self._words
        clauses = Reading(graph, narrowing, words).clauses()
        if graph.progress.fresh:
            clauses[0] = f"{words.vary('then', 'next,', 'then', 'after that,')} {clauses[0]}"
        said = list(map(words.safe, clauses))
        if not said[0]:  # the rest would point back to nothing
            bare = words.safe(f"use {remarks(graph.numbers)}") if graph.numbers else "…"
            said = [bare or " + ".join(f"#{number}" for number in graph.numbers)]
        return " ".join(f"{capitalised(clause)}." for clause in said if clause)
