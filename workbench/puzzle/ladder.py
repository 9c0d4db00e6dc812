"""The hint ladder. Remarks are numbered from 1, as a player sees them."""

from dataclasses import dataclass, field

from workbench.markup import table, tag
from workbench.puzzle.grid import Cell
from workbench.puzzle.guess import Guess, guesses_html, resting_on
from workbench.text import counted, listed


@dataclass(frozen=True)
class Deduction:
    """Remarks that, with the cells settled before, force these cells."""

    remarks: tuple[int, ...]
    cells: tuple[Cell, ...]
    smallest: bool = True  # False where the budget ended the search for a smaller set


@dataclass(frozen=True)
class Step:
    """What one hint is about. The phrase and the reading name no value."""

    deductions: tuple[Deduction, ...]
    key: int
    phrase: str
    reading: str

    @property
    def remarks(self) -> tuple[int, ...]:
        return tuple(sorted({n for deduction in self.deductions for n in deduction.remarks}))

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(sorted(cell for deduction in self.deductions for cell in deduction.cells))


@dataclass(frozen=True)
class Ladder:
    """Steps, in order, that between them settle every sought cell."""

    steps: tuple[Step, ...]
    guesses: tuple[Guess, ...] = field(default=(), compare=False)  # that it rests on

    def __repr__(self) -> str:
        return f"<Ladder of {counted(len(self.steps), 'step')}{resting_on(self.guesses)}>"

    def _repr_html_(self) -> str:
        steps = (
            (number, step.key, listed(step.remarks), step.phrase, step.reading)
            for number, step in enumerate(self.steps, 1)
        )
        head = ("Step", "Key", "Remarks", "Settles", "Reading")
        return tag("div", guesses_html(self.guesses), table(head, steps))
