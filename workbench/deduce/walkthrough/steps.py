"""A walkthrough and its steps. Remarks and steps are numbered from 1, as a player sees them."""

from dataclasses import dataclass, field

from workbench.deduce.walkthrough.board import Box
from workbench.deduce.walkthrough.display import Caption, Sheet, show_step, show_steps
from workbench.deduce.walkthrough.techniques import Grade
from workbench.puzzle import Puzzle, write_means
from workbench.puzzle.guess import guesses_html
from workbench.text import counted, numbered


@dataclass(frozen=True)
class Step:
    """One inference. Its facts follow from its remarks and the facts of the steps that it uses."""

    number: int
    technique: str
    remarks: tuple[int, ...]
    uses: tuple[int, ...]
    text: str
    sheet: Sheet = field(repr=False, compare=False)

    @property
    def supposing(self) -> str | None:
        """In a link of a supposition, what is supposed, as a `means` expression."""
        supposed = self.sheet.supposed[self.number - 1]
        return supposed and self._means(supposed)

    @property
    def facts(self) -> tuple[str, ...]:
        """What the step establishes, as `means`. In a link: the supposition is false, or this."""
        supposed = self.sheet.supposed[self.number - 1]
        unless = f"{self._means(supposed._replace(tick=False))} or " if supposed else ""
        return tuple(unless + self._means(mark) for mark in self.sheet.marks[self.number - 1])

    @property
    def basis(self) -> str:
        """'last one standing, from steps 3 and 7'."""
        if not self.uses:
            return self.technique
        return f"{self.technique}, from {numbered('step', self.uses)}"

    def _means(self, mark: Box) -> str:
        layout = self.sheet.layout
        return write_means(layout.meaning(mark), layout.grid)

    @property
    def _caption(self) -> Caption:
        return Caption(self.number, self.text, self.basis)

    def _repr_html_(self) -> str:
        return show_step(self.sheet, self._caption)


@dataclass(frozen=True)
class Walkthrough:
    """Steps that between them put every value on its line."""

    puzzle: Puzzle = field(repr=False)
    grade: Grade
    score: float
    steps: tuple[Step, ...]

    def _repr_html_(self) -> str:
        title, steps = self.puzzle.title or self.puzzle.id, self.steps
        summary = f"{self.grade}, score {self.score}, {counted(len(steps), 'step')}"
        shown = show_steps(title, summary, steps[0].sheet, [step._caption for step in steps])
        return guesses_html(self.puzzle.guesses) + shown
