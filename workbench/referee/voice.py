"""What the keeper says: dry, patient, and never more than the rules allow."""

from collections.abc import Sequence
from itertools import groupby

from workbench.puzzle import Cell, Puzzle, Solution
from workbench.referee import board
from workbench.referee.briefing import answers, conventions, keeper_of, line_noun, may_lie
from workbench.referee.refusals import Unclear
from workbench.referee.rules import Called, Event, Hinted, Marked, Outcome
from workbench.referee.state import (
    FULL_MARKS,
    GRADES,
    SMUDGE_PRICE,
    SMUDGES,
    Grade,
    State,
    cell_count,
)
from workbench.text import counted, listed, numbered, plural

_OUTCOMES: dict[Outcome, str] = {
    "inked": "Inked: {cell}.",
    "smudged": "Wrong: {cell}. That is a smudge.",
    "struck": "Crossed out: {cell}.",
    "restored": "Put back: {cell}.",
    "inked already": "Already inked, and ink stays: {cell}. Nothing counted.",
    "ruled out": "Your ink has ruled out {cell}. Nothing counted.",
    "struck already": "Already crossed out: {cell}. Nothing counted.",
    "standing already": "Still standing: {cell}. Nothing counted.",
}
_PRICES = (
    f"Say hint point ({Grade.POINT.price} off the score) for a remark worth another look, "
    f"hint pair ({Grade.PAIR.price}) for the remarks that go with it, or "
    f"hint reading ({Grade.READING.price}) for how they combine."
)

OVER = "The game is over, and the brushes are washed."
NO_LOADING = "One game at a sitting. A save is loaded when a game is started, never during one."
NO_LADDER = "I cannot work out a hint for this one within my budget. Nothing counted."
NO_UNDO = "Ink and smudges stay. A crossing-out comes back with unstrike."
SAVED = "Keep this. To go on another day, start the game with --load and give it this block."


class Voice:
    """Words events for one puzzle. It is never given the answer before the end."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.grid = grid = puzzle.grid
        self.noun = line_noun(grid)
        # Blanks, where an example would be taken for a hint.
        line = f"{grid.noun} <number>" if grid.row else f"<{grid.columns[0].name}>"
        blanks = [f"<{grid.columns[column].name}>" for column in grid.sought]
        whole = " ".join(blanks) if len(blanks) <= 4 else "<its values, in the columns' order>"
        first = "1" if grid.row else grid.line_name(1)
        self.forms = {
            "enter": f"{line} is <value>",
            "strike": f"{line} isn't <value>",
            "unstrike": f"unstrike {line} <value>",
            "call": f"call the {plural(self.noun)}: {first} {whole}; …",
        }

    def welcome(self, resumed: bool) -> list[str]:
        puzzle, keeper = self.puzzle, keeper_of(self.puzzle)
        words = "Back again. Nothing has moved." if resumed else keeper.opening
        truth = "in which speakers may lie" if may_lie(puzzle) else "all true"
        return [
            puzzle.title or puzzle.id,
            puzzle.setting,
            f"{keeper.name}: {words}",
            f"There are {counted(cell_count(self.grid), 'cell')} to ink and "
            f"{counted(len(puzzle.remarks), 'remark')} to go on, {truth}. "
            f"{SMUDGES} smudges spoil the board.",
        ]

    def notebook(self, rules: Sequence[str]) -> list[str]:
        width = len(str(len(self.puzzle.remarks)))
        remarks = (f"{n:>{width}}. {it.text}" for n, it in enumerate(self.puzzle.remarks, 1))
        asked = [question.text for question in self.puzzle.questions]
        return [
            "\n".join(["THE NOTEBOOK", *remarks]),
            "\n".join([*conventions(self.puzzle), *rules]),
            "\n".join(["THE QUESTION" + "S" * (len(asked) > 1), *asked]) if asked else "",
            "\n".join(["THE CODES", *(board.key(self.grid.columns[c]) for c in self.grid.sought)]),
        ]

    def moves(self) -> str:
        forms = self.forms
        return "\n".join(
            [
                "THE MOVES",
                f"Enter      {forms['enter']}: ink if right, a smudge ({SMUDGE_PRICE}) if wrong",
                f"Cross out  {forms['strike']}: free, and never checked",
                f"Put back   {forms['unstrike']}",
                "Hint       " + ", ".join(f"hint {g.word} ({g.price})" for g in GRADES),
                f"Call       {forms['call']}",
                "Also       look, help, save, I give up",
            ]
        )

    def help(self) -> list[str]:
        return [
            self.moves(),
            'A number and a value or its initial will do, with "not" between them to cross out. '
            "Put semicolons between several moves. Where a value stands in two columns, name the "
            "column before it. Whatever I do not understand costs nothing.",
            f"A call gives every {self.noun} at once. Each that is wholly right is inked, and "
            "each of the others is a smudge.",
            f"{_PRICES} Hints follow your ink, so enter what you have proved first. A higher grade "
            "on the same step costs the difference, and a repeat is free.",
            f"A finished board scores {FULL_MARKS}, less the prices in brackets. On the board, "
            "brackets mean ink; a code that stands alone is not inked until you enter it.",
        ]

    def refusal(self, unclear: Unclear) -> str:
        facts = {"noun": self.noun, "size": self.grid.size, "prices": _PRICES}
        reason = unclear.refusal.format(*unclear.details, **self.forms, **facts)
        return f"{reason}\nNothing counted."

    def events(self, events: Sequence[Event], asked: int) -> str:
        """`asked` is how many marks the message held."""
        said = [f"{asked} moves at once. I take them in order."] if asked > 1 else []
        said += map(self._event, events)
        if len(events) < asked:
            said.append("The rest come too late.")
        return "\n".join(said)

    def _event(self, event: Event) -> str:
        match event:
            case Marked(mark, outcome):
                return _OUTCOMES[outcome].format(cell=self._cell(mark.cell))
            case Called(lines, wrong):
                inked = listed(map(self.grid.line_name, lines)) or "nothing"
                smudges = counted(wrong, "smudge") if wrong else "none"
                return f"You call it. Inked: {inked}. Wrong: {smudges}."
            case Hinted(price=price):
                bill = f"That costs {price}." if price else "No charge: it is paid for."
                return f"{_hint(event)}\n{bill}"

    def _cell(self, cell: Cell) -> str:
        column = self.grid.columns[cell.column]
        return f"{column.name} {column.values[cell.value]} for {self.grid.line_name(cell.line)}"

    def blanks(self, state: State) -> str:
        """What the board alone shows to be amiss. It never suggests which code to put back."""
        grid, columns = self.grid, self.grid.columns
        places, codes = board.blanks(state, grid)
        said = [f"No {columns[c].name} is left for {grid.line_name(line)}." for line, c in places]
        for (c, v), count in codes.items():
            where = f"for too few {plural(self.noun)}" if count else "nowhere"
            said.append(f"The {columns[c].name} {columns[c].values[v]} stands {where}.")
        if said:
            said.append("Something will have to be put back with unstrike.")
        return "\n".join(said)

    def ending(self, state: State, answer: Solution) -> list[str]:
        keeper, grid = keeper_of(self.puzzle), self.grid
        spoken = {"repainted": keeper.repainted, "spoiled": keeper.spoiled}
        fiction = spoken.get(state.ending or "", keeper.gave_up)
        lines = (
            f"{grid.line_name(line)}: "
            + ", ".join(grid.columns[cell.column].values[cell.value] for cell in cells)
            for line, cells in groupby(grid.cells(answer), lambda cell: cell.line)
        )
        closing = (f"{asked} Answer: {it}" for asked, it in answers(self.puzzle, answer))
        return [fiction, "\n".join(["THE ANSWER", *lines]), "\n".join(closing), _score(state)]


def _hint(hint: Hinted) -> str:
    said = [f"Remark {hint.key} would bear another look."]
    if hint.grade >= Grade.PAIR:
        others = [number for number in hint.remarks if number != hint.key]
        company = f"With remark{'s' * (len(others) > 1)} {listed(others)}" if others else "Alone,"
        said.append(f"{company} it settles {hint.phrase.rstrip('.')}.")
    said.append(hint.reading)
    if hint.onward is not None:
        grounds = numbered("remark", hint.onward) if hint.onward else "the rules alone"
        said.append(f"Your ink has done part of this step. What comes next rests on {grounds}.")
    return " ".join(filter(None, said))


def _score(state: State) -> str:
    if state.ending != "repainted":
        return "Score: 0. Only a finished board scores."
    costs = {"hints": state.hint_cost, "smudges": SMUDGE_PRICE * state.smudges}
    less = listed(f"{cost} for {cause}" for cause, cost in costs.items() if cost)
    if not less:
        return f"Score: {state.score}. No hints and no smudges."
    floor = ", and never below 1" * (sum(costs.values()) >= FULL_MARKS)
    return f"Score: {state.score}. That is {FULL_MARKS}, less {less}{floor}."
