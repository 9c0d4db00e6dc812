"""A game on one tower: typed moves in, the keeper's replies out."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Self

from workbench.cartridge import Edition, Reply
from workbench.errors import Undecided, Unsound
from workbench.puzzle import Ladder, Proof, Puzzle
from workbench.referee import orders, voice, wire
from workbench.referee.board import board
from workbench.referee.refusals import Unclear
from workbench.referee.rules import Marks, Rules
from workbench.referee.state import State
from workbench.reveal import Reveal
from workbench.text import printable

if TYPE_CHECKING:
    from workbench.referee.parsing import Parser, Request

_WIRE_WORDS = re.compile(r"(?<=\[L)(?=\])|(?<=RESULT)(?=:)|(?<=AIGC)(?=\s+SAVE)")
# On the board, "[L]" with nothing after it in its cell is the code L in ink.
_WIRE_WORDS_ON_BOARD = re.compile(rf"(?!\] *(?:\||$))(?:{_WIRE_WORDS.pattern})", re.MULTILINE)


class Tower:
    """The referee, a `cartridge.Game`. Start one with `Tower.sealed` or `Tower.unsealed`."""

    def __init__(
        self,
        puzzle: Puzzle,
        rules: Rules,
        reveal: Reveal | None,
        save: str | None,
        variant: str = "",
    ):
        self._puzzle, self._rules, self._reveal = puzzle, rules, reveal
        self._edition = Edition(puzzle.id, puzzle.module, puzzle.version, variant)
        self._voice = voice.Voice(puzzle)
        self._state = State() if save is None else wire.load(save, rules, self._edition)
        self._resumed = save is not None

    @classmethod
    def sealed(cls, reveal: Reveal, save: str | None = None) -> Self:
        """A game from a reveal, whose commitment it announces. `save` is a save's text."""
        if save is not None:
            orders.check(save, reveal.puzzle)
        rules = Rules(reveal.puzzle.grid, reveal.answer, lambda: reveal.ladder)
        return cls(reveal.puzzle, rules, reveal, save)

    @classmethod
    def unsealed(
        cls,
        proof: Proof,
        derive: Callable[[Proof], Ladder],
        save: str | None = None,
        variant: str = "",
    ) -> Self:
        """A game from a puzzle with one solution. `derive` is not called until a hint needs it."""
        rules = Rules(proof.puzzle.grid, proof.answer, lambda: derive(proof))
        return cls(proof.puzzle, rules, None, save, variant)

    @property
    def over(self) -> bool:
        return self._state.ending is not None

    @property
    def ledger(self) -> str:
        return wire.ledger(self._state, self._puzzle.grid, self._edition)

    @property
    def result(self) -> str | None:
        return wire.result(self._state, self._edition)

    @property
    def score(self) -> int | None:
        return self._state.score if self.over else None

    def save(self) -> str:
        if self.over:
            raise Unsound("the game has ended, so there is nothing to save")
        return wire.save(self._state, self._puzzle.grid, self._edition)

    def opening(self) -> Reply:
        if self.over:
            return self.look()
        welcome = self._voice.welcome(self._resumed)
        return self._reply(*welcome, self._seal(), *self._notebook(), self._voice.moves())

    def look(self) -> Reply:
        return self._ending() if self.over else self._reply(*self._notebook())

    def pause(self) -> Reply:
        return self._reply(voice.OVER) if self.over else self._reply(voice.SAVED, block=self.save())

    def move(self, text: str) -> Reply:
        """Play one line. One that is not understood costs nothing."""
        try:
            move = self._parser.parse(text)
        except Unclear as unclear:
            return self._reply(voice.OVER if self.over else self._voice.refusal(unclear))
        if self.over and move != "look":
            return self._reply(voice.OVER)
        if isinstance(move, str):
            return self._answer(move)
        try:
            self._state, events = self._rules.step(self._state, move)
        except Undecided:
            return self._reply(voice.NO_LADDER)
        told = self._voice.events(events, len(move.marks) if isinstance(move, Marks) else 0)
        return self._ending(told) if self.over else self._reply(told)

    def __repr__(self) -> str:
        return f"<Tower {self._puzzle.id}: {self.ledger}>"

    def _repr_html_(self) -> str:
        return self._reply()._repr_html_()

    @cached_property
    def _parser(self) -> "Parser":
        from workbench.referee.parsing import Parser  # the opening does not wait for it

        return Parser(self._puzzle)

    def _answer(self, request: "Request") -> Reply:
        match request:
            case "save":
                return self.pause()
            case "look":
                return self.look()
            case "help":
                return self._reply(*self._voice.help())
        return self._reply(voice.NO_LOADING if request == "load" else voice.NO_UNDO)

    def _notebook(self) -> list[str]:
        return self._voice.notebook(self._reveal.rules if self._reveal else self._puzzle.rules)

    def _seal(self) -> str:
        if not self._reveal:
            return "Nothing is sealed: this game comes from a puzzle file, and has no commitment."
        if not self.over:
            return f"The answer is sealed under this SHA-256 commitment:\n{self._reveal.commitment}"
        return (
            "To see that nothing moved, check the reveal against the published commitment:\n"
            f"workbench verify {self._reveal.name} --commitment {self._reveal.commitment}"
        )

    def _ending(self, *before: str) -> Reply:
        said = self._voice.ending(self._state, self._rules.solution)
        block = f"{self.result}\n\nThat line is yours to share. It gives nothing away."
        return self._reply(*before, *said, self._seal(), block=block)

    def _reply(self, *paragraphs: str, block: str = "") -> Reply:
        """Every reply ends with the board and the ledger. Only `block` may hold a wire format."""
        grid, ledger = self._puzzle.grid, self.ledger
        if self.over:
            title, shown, blanks = "THE BOARD, AS REVEALED", State(ink=self._rules.answer), ""
        else:
            title, shown, blanks = "THE BOARD", self._state, self._voice.blanks(self._state)
        drawn = _inert("\n".join([title, *board(shown, grid)]), _WIRE_WORDS_ON_BOARD)
        parts = [*map(_inert, paragraphs), block, _inert(blanks), drawn, ledger]
        return Reply("\n\n".join(filter(None, parts)), ledger, self.result)


def _inert(text: str, words: re.Pattern[str] = _WIRE_WORDS) -> str:
    """The text with nothing in it that could pass for a LEDGER, a RESULT or a SAVE."""
    return words.sub("·", printable(text))
