"""A walkthrough and its steps. Remarks and steps are numbered from 1, as a player sees them."""

from dataclasses import dataclass, field

from workbench.deduce.walkthrough.board import Layout, Mark
from workbench.deduce.walkthrough.techniques import Grade
from workbench.puzzle import Puzzle, write_means
from workbench.text import numbered


@dataclass(frozen=True)
class Sheet:
    """The pairwise grid, and the boxes that each step marks on it."""

    layout: Layout = field(compare=False)
    marks: tuple[tuple[Mark, ...], ...]
    supposed: tuple[Mark | None, ...]  # for each step, any tick on which its marks depend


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

    def _means(self, mark: Mark) -> str:
        layout = self.sheet.layout
        return write_means(layout.meaning(mark), layout.grid)

    def _repr_html_(self) -> str:
        from workbench.deduce.walkthrough.display import show_step

        return show_step(self)


@dataclass(frozen=True)
class Walkthrough:
    """Steps that between them put every value on its line."""

    puzzle: Puzzle = field(repr=False)
    grade: Grade
    score: float
    steps: tuple[Step, ...]

    def _repr_html_(self) -> str:
        from workbench.deduce.walkthrough.display import show_walkthrough

        return show_walkthrough(self)
