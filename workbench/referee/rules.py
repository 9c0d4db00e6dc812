"""The rules of a tower: `step(state, move) -> (state, events)`, with no words and no chance."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from workbench.puzzle import Cell, Grid, Ladder, Solution, Step
from workbench.referee.state import GRADES, SMUDGES, Grade, State, cell_count

Act = Literal["enter", "strike", "unstrike"]


@dataclass(frozen=True)
class Mark:
    act: Act
    cell: Cell


@dataclass(frozen=True)
class Marks:
    """Entries, crossings-out and restorings, each resolved in turn until the game ends."""

    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Call:
    """One value for every cell. A value may be named twice."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Hint:
    grade: Grade


@dataclass(frozen=True)
class GiveUp:
    pass


Move = Marks | Call | Hint | GiveUp

# The first four count as a turn; the others change nothing.
Outcome = Literal[
    "inked",
    "smudged",
    "struck",
    "restored",
    "inked already",
    "ruled out",
    "struck already",
    "standing already",
]


@dataclass(frozen=True)
class Marked:
    mark: Mark
    outcome: Outcome


@dataclass(frozen=True)
class Called:
    inked: tuple[int, ...]  # the lines that gained ink
    wrong: int  # how many were wrong, which may be more than the board has smudges left


@dataclass(frozen=True)
class Hinted:
    """As much of the live step as the grade tells."""

    grade: Grade
    price: int  # charged now: nothing for a repeat, the difference for a higher grade
    key: int
    remarks: tuple[int, ...] = ()
    phrase: str = ""
    reading: str = ""
    # Where ink has finished some of the step's deductions: what the first open one rests on.
    onward: tuple[int, ...] | None = None


Event = Marked | Called | Hinted


class Rules:
    """Holds the answer. `derive` gives the ladder, and is not called until a hint needs it."""

    def __init__(self, grid: Grid, answer: Solution, derive: Callable[[], Ladder]) -> None:
        self.grid = grid
        self.solution = answer
        self.answer = frozenset(grid.cells(answer))
        self._derive = derive

    @cached_property
    def _ladder(self) -> Ladder:
        return self._derive()

    def step(self, state: State, move: Move) -> tuple[State, list[Event]]:
        """Play one move. Once the game has ended, none changes anything."""
        if state.ending:
            return state, []
        match move:
            case Marks(marks):
                events: list[Event] = []
                for mark in marks:
                    state, outcome = self._mark(state, mark)
                    events.append(Marked(mark, outcome))
                    if state.ending:
                        break
                return state, events
            case Call(cells):
                return self._call(state, cells)
            case Hint(grade):
                return self._hint(state, grade)
            case GiveUp():
                return replace(state, ending="gave-up"), []

    def live_step(self, state: State) -> int:
        """The index of the first step that is not fully inked, in a game that has not ended."""
        return next(
            index
            for index, step in enumerate(self._ladder.steps)
            if not state.has_filled(step.cells)
        )

    def _mark(self, state: State, mark: Mark) -> tuple[State, Outcome]:
        cell = mark.cell
        if state.decided(self.grid, cell):
            return state, "inked already" if cell in state.ink else "ruled out"
        if mark.act == "enter":
            if cell in self.answer:
                return self._paint(state, [cell], 0), "inked"
            return self._paint(state, [], 1), "smudged"
        striking = mark.act == "strike"
        if striking == (cell in state.struck):
            return state, "struck already" if striking else "standing already"
        after = replace(state, turn=state.turn + 1, struck=state.struck ^ {cell})
        return after, "struck" if striking else "restored"

    def _call(self, state: State, cells: tuple[Cell, ...]) -> tuple[State, list[Event]]:
        wrong = {cell.line for cell in cells if cell not in self.answer}
        after = self._paint(state, (cell for cell in cells if cell.line not in wrong), len(wrong))
        inked = {cell.line for cell in after.ink - state.ink}
        return after, [Called(tuple(sorted(inked)), len(wrong))]

    def _paint(self, before: State, ink: Iterable[Cell], smudges: int) -> State:
        """Take a turn that lays this ink and these smudges."""
        state = replace(
            before,
            turn=before.turn + 1,
            ink=before.ink.union(ink),
            smudges=min(SMUDGES, before.smudges + smudges),
        )
        undecided = (cell for cell in state.struck if not state.decided(self.grid, cell))
        state = replace(state, struck=frozenset(undecided))
        if state.smudges == SMUDGES:  # a call can also fill the board, and still spoils it
            return replace(state, ending="spoiled")
        if len(state.ink) == cell_count(self.grid):
            return replace(state, ending="repainted")
        if state.live and self.live_step(state) != self.live_step(before):
            return replace(state, live=Grade.NONE)
        return state

    def _hint(self, state: State, grade: Grade) -> tuple[State, list[Event]]:
        step = self._ladder.steps[self.live_step(state)]
        price = max(0, grade.price - state.live.price)
        told = Hinted(grade, price, step.key, onward=_onward(step, state, grade))
        if grade >= Grade.PAIR:
            told = replace(told, remarks=step.remarks, phrase=step.phrase)
        if grade == Grade.READING:
            told = replace(told, reading=step.reading)
        if grade > state.live:  # the dearer grade replaces the cheaper on the bill
            billed = zip(GRADES, state.hints, strict=True)
            hints = tuple(count + (g == grade) - (g == state.live) for g, count in billed)
            state = replace(state, turn=state.turn + 1, hints=hints, live=grade)
        return state, [told]


def _onward(step: Step, state: State, grade: Grade) -> tuple[int, ...] | None:
    """A point names one remark: the key while it is still of use, and otherwise the lowest."""
    unfinished = [it for it in step.deductions if not state.has_filled(it.cells)]
    if len(unfinished) == len(step.deductions):
        return None
    remarks = tuple(sorted(unfinished[0].remarks))
    if grade > Grade.POINT:
        return remarks
    return (step.key,) if step.key in remarks else remarks[:1]
