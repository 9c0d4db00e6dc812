"""A walkthrough, its steps, and a hint. Everything is numbered from 1, as a player sees it."""

from dataclasses import asdict, dataclass, field

from workbench.deduce.walkthrough.board import Box
from workbench.deduce.walkthrough.display import Caption, Sheet, show_step, show_steps
from workbench.deduce.walkthrough.techniques import Grade, Technique
from workbench.markup import tag
from workbench.puzzle import Guess, Puzzle, write_means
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
    answers: tuple[dict[str, str | None], ...] = ()  # as in `Proof.answers`

    @property
    def glossary(self) -> dict[str, str]:
        """What each technique in the steps means, easiest first."""
        used = {step.technique for step in self.steps}
        return {each.title: each.gloss for each in Technique if each.title in used}

    def _repr_html_(self) -> str:
        title, steps = self.puzzle.title or self.puzzle.id, self.steps
        summary = f"{self.grade}, score {self.score}, {counted(len(steps), 'step')}"
        shown = show_steps(title, summary, steps[0].sheet, [step._caption for step in steps])
        return guesses_html(self.puzzle.guesses) + shown


@dataclass(frozen=True)
class NextStep:
    """Its facts, each a `means`, follow from its remarks and the solver's marks."""

    technique: str
    remarks: tuple[int, ...]
    facts: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class Hint:
    """The marks that are false; or if none is, a step, unless every value is on its line."""

    mistakes: tuple[int, ...]
    step: NextStep | None
    guesses: tuple[Guess, ...] = ()  # the puzzle's, and then any that the marks needed

    @property
    def text(self) -> str:
        if self.mistakes:
            verb = "are" if self.mistakes[1:] else "is"
            return f"{numbered('Mark', self.mistakes)} {verb} wrong."
        return self.step.text if self.step else "Your marks are right, and the puzzle is solved."

    def record(self) -> dict[str, object]:
        return {"mistakes": list(self.mistakes), "step": self.step and asdict(self.step)}

    def _repr_html_(self) -> str:
        return tag("div", guesses_html(self.guesses), tag("p", self.text))
