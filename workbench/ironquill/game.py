"""An adventure in play: lines in, replies out."""

from collections.abc import Callable, Sequence

from workbench.cartridge import Reply
from workbench.errors import Unreadable, Unsound, WorkbenchError
from workbench.ironquill import formats, wording
from workbench.ironquill.adventure import Adventure
from workbench.ironquill.dice import Seeded
from workbench.ironquill.engine import step
from workbench.ironquill.events import Ended, Entered, Event
from workbench.ironquill.moves import Advance, Move, legal_moves
from workbench.ironquill.parsing import Refusal, parse
from workbench.ironquill.phrases import command_of, phrase
from workbench.ironquill.saves import load_save
from workbench.ironquill.state import State

Stow = Callable[[str], str]

_UNBEGUN = "There is nothing to save until a character is chosen."
_SHARE = "To share this run, keep its transcript: `workbench verify` replays it, roll by roll."


def starting_state(adventure: Adventure, save: str | None, seed: str | int | None) -> State:
    dice = adventure.tape if seed is None else Seeded(str(seed))
    if save is None:
        return State.fresh(adventure, dice)
    state = load_save(adventure, save)
    if seed is not None and dice != state.dice:
        raise Unreadable("the save was made with other dice, and keeps them; leave out --dice")
    return state


class Ironquill:
    """A `cartridge.Game`. It is over once the RESULT is out and the survivors have advanced."""

    def __init__(self, state: State, stow: Stow | None = None) -> None:
        self._state = self._settled = state
        self._stow = stow if isinstance(state.dice, Seeded) else None

    @property
    def over(self) -> bool:
        return not legal_moves(self._state)

    @property
    def ledger(self) -> str:
        return formats.ledger(self._state)

    @property
    def result(self) -> str | None:
        return formats.result(self._state)

    @property
    def score(self) -> int | None:
        return self._state.score() if self._state.ending else None

    def save(self) -> str:
        """While a MISS is unsettled, the save is from before its roll."""
        if not self._state.party:
            raise Unsound(_UNBEGUN)
        return formats.save(self._settled)

    def opening(self) -> Reply:
        state = self._state
        adventure, edition = state.adventure, state.adventure.edition
        dice = "tape"
        if isinstance(state.dice, Seeded):
            dice = "code" if self._stow else f"code, seed {state.dice.seed}"
        title = f"{adventure.title}\n[Ironquill] {edition.game} v{edition.version} | dice: {dice}"
        if not state.party:
            advice = 'Type "help" for the rules.'
            return self._reply(title, *state.told(adventure.opening), advice, *self._choices())
        # With the save in it, the transcript of a resumed game can be replayed.
        resumed = ["Resumed from a save.", *([] if self._stow else [self.save()])]
        return self._reply(
            title, *resumed, *self._view(), formats.full_state(state), *self._choices()
        )

    def look(self) -> Reply:
        return self._reply(*self._view(), *self._choices())

    def pause(self) -> Reply:
        if not self._state.party:
            return self._reply(_UNBEGUN)
        note = "To go on from here later, start `workbench play` with --load and the save."
        if self._state.prompt:
            note = f"A MISS is still unsettled, so this save is from before that roll. {note}"
        return self._reply("" if self._state.ending else note, self._shown_save())

    def move(self, text: str) -> Reply:
        state = self._state
        match command_of(text):
            case "look":
                return self.look()
            case "help":
                return self._reply(wording.HELP, *self._choices())
            case "state":
                return self._reply(formats.full_state(state), *self._choices())
            case "save" if state.prompt:
                return self._reply("Settle the MISS first; then you can save.", *self._choices())
            case "save" | "quit":
                return self.pause()
        if self.over:  # with no ending it is a dead end, which the choices report
            return self._reply("The game is over." if state.ending else "", *self._choices())
        move = parse(state, text)
        if isinstance(move, Refusal):
            return self._reply(move.reason, *self._choices())
        return self._play(move)

    def __repr__(self) -> str:
        return f"<Ironquill {self._state.adventure.edition.game}: {self.ledger}>"

    def _repr_html_(self) -> str:
        return self.look()._repr_html_()

    def _play(self, move: Move) -> Reply:
        before = self._state
        self._state, events = step(before, move)
        if not self._state.prompt:
            self._settled = self._state
        echo = f"[turn {before.turn}] {phrase(before, move)}"
        story = wording.narrate(self._state, events)
        if isinstance(move, Advance):
            return self._reply(echo, *story, *self._choices() or [self._shown_save()])
        return self._reply(echo, *story, *self._aftermath(before, events))

    def _aftermath(self, before: State, events: Sequence[Event]) -> list[str]:
        state = self._state
        entered = any(isinstance(event, Entered) for event in events)
        tenth = state.turn != before.turn and state.turn % 10 == 0
        status = [formats.full_state(state)] if entered or tenth else []
        if any(isinstance(event, Ended) for event in events):
            closing = [wording.score(state), self.result or "", _SHARE, self._shown_save()]
            return status + closing + self._choices()
        offer = ['A scene has ended. Type "save" to keep your place.']
        return status + (offer if entered and before.party else []) + self._choices()

    def _view(self) -> list[str]:
        state = self._state
        if not state.party:
            return list(state.told(state.adventure.opening))
        if state.ending:
            epilogue = state.told(state.ending.text)
            return [*epilogue, wording.score(state), self.result or ""]
        return [wording.heading(state.scene), *state.told(state.scene.text)]

    def _choices(self) -> list[str]:
        return wording.choices(self._state)

    def _shown_save(self) -> str:
        try:
            return self._stow(self.save()) if self._stow else self.save()
        except WorkbenchError as error:
            return f"The save could not be kept: {error}"

    def _reply(self, *paragraphs: str) -> Reply:
        state, ledger = self._state, self.ledger
        moves = tuple(phrase(state, move) for move in legal_moves(state))
        text = "\n\n".join(filter(None, (*paragraphs, ledger)))
        return Reply(text, ledger, self.result, moves)
