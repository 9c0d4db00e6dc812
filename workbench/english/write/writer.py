"""The writer: a clause for a meaning, or a sentence that is read back as it."""

from collections.abc import Iterable, Iterator
from random import Random

from workbench.english.round_trip import quoted_back, read_back
from workbench.english.write.clauses import ClauseWriter
from workbench.english.write.inflection import sentence
from workbench.english.write.phrasing import Phrasing
from workbench.english.write.sentences import Sentences
from workbench.english.write.sharpening import sharpened
from workbench.puzzle import Grid, Meaning, Remark
from workbench.puzzle.clues import Clue, Line, Other
from workbench.puzzle.formula import Compare, Num, Pos, walk
from workbench.puzzle.quotation import Quotation
from workbench.puzzle.recognition import recognise


class Writer:
    """Writes about one grid. It takes no word from a remark, and no verb from a heading."""

    def __init__(self, grid: Grid, plain: bool = False) -> None:
        """With `plain` it keeps to the wordings that need no phrase to be declared."""
        self.grid = grid
        self.phrasing = Phrasing(grid, plain)
        self.clauses = ClauseWriter(self.phrasing)

    def name(self, pos: Pos) -> str:
        """The line that holds a value: 'the bell cast in 1803'."""
        return self.clauses.name(pos)

    def describe(self, meaning: Meaning) -> str:
        """A clause that says just what the meaning does, with no capital or full stop added."""
        return self.clauses.describe(meaning)

    def drafts(self, clues: Iterable[Clue], rng: Random | None = None) -> list[Remark]:
        """A sentence for each clue, which has not been read back."""
        return list(map(Sentences(self.phrasing, rng).remark, clues))

    def sharpened(self, text: str, meaning: Meaning) -> Remark | None:
        """An author's sentence, changed by a word or two to read as this stronger meaning."""
        texts = sharpened(text, recognise(meaning, self.grid), self.clauses)
        return self._first_read(texts, meaning)

    def remark(self, meaning: Meaning, rng: Random | None = None) -> Remark | None:
        """A sentence that is read, with no guess, as the meaning; None if none is."""
        texts = (style.remark(clue).text for style, clue in self._ways(meaning, rng))
        return self._first_read(texts, meaning)

    def quoted(self, speaker: Line, said: Meaning, rng: Random | None = None) -> Remark | None:
        """'Ida says, "I have the fig."', read back as that quotation; None if no wording is."""
        texts = (style.quoting(speaker, clue) for style, clue in self._ways(said, rng))
        quotation = Quotation(speaker, said)
        read = (quoted_back(self.grid, sentence(text), quotation) for text in texts)
        return next(filter(None, read), None)

    def _ways(self, meaning: Meaning, rng: Random | None) -> Iterator[tuple[Sentences, Clue]]:
        """Ways to say it, from the most idiomatic to the surest to be read."""
        clue, plainest = recognise(meaning, self.grid), self.phrasing.plainest
        if rng:
            yield Sentences(self.phrasing, rng), clue
        yield Sentences(self.phrasing), clue
        yield Sentences(plainest, first_person=False), clue
        if (bare := self.grid.without_traits) != self.grid:
            yield Sentences(Phrasing(bare, True), first_person=False), recognise(meaning, bare)
        if isinstance(meaning, Compare) and any(isinstance(part, Num) for part in walk(meaning)):
            yield Sentences(plainest, first_person=False), Other(meaning)

    def _first_read(self, texts: Iterable[str], meaning: Meaning) -> Remark | None:
        return next(filter(None, (read_back(self.grid, text, meaning) for text in texts)), None)
