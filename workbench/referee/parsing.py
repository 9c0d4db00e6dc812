"""A typed line as a move. It is read in every sense that its words allow, and must come to one."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, product
from math import prod
from typing import Literal

from workbench.puzzle import Cell, Puzzle, limits
from workbench.referee.clauses import ORDERS, marks_of
from workbench.referee.lexicon import ColumnName, Lexeme, Lexicon, Line, Sense, Value, key_of
from workbench.referee.puzzle_verbs import belonging_words
from workbench.referee.refusals import Refusal, Unclear
from workbench.referee.rules import Call, GiveUp, Hint, Mark, Marks, Move
from workbench.referee.senses import as_line, narrowed, whole_lines
from workbench.referee.state import GRADES
from workbench.referee.words import VOCABULARY, Role
from workbench.text import fold, listed, nearest

Request = Literal["save", "help", "look", "load", "undo"]  # asks something of the keeper alone

_MOST_CHARACTERS = 100_000
_MOST_WORK = 100_000  # words read in one message, over all their senses

_REQUESTS: dict[Request, str] = {
    "save": "(save|pause|quit|exit)( (the |my )?game)?",
    "help": r"help( me)?|\?|moves|rules|how (do i|to) play( \?)?",
    "look": "|look|(show )?(me )?(the )?(board|notebook|remarks|clues|ledger|key)|status"
    r"|(remark|clue) \d+",
    "load": "(load|restart|reset|new game|start (again|over))( (the |my |a )?(save|game))?",
    "undo": "undo",
}
_GIVE_UP = "(i |i m |i am )?(give up|giving up|surrender|resign)"
_HINT_WORDS = {"hint", "buy", "give", "me", "i", "want", "need", "a", "an", "the", "(", ")", "-"}
_COURTESY = {"please", "thanks", ",", ".", "!", ":", "'", '"', "`"}
_OBSTACLES = {
    Role.HINT: Refusal.GRADE,
    Role.QUESTION: Refusal.QUESTION,
    Role.HEDGE: Refusal.HEDGE,
    Role.RELATION: Refusal.RELATION,
    Role.CALL: Refusal.UNKNOWN,
    Role.UNKNOWN: Refusal.UNKNOWN,
}


class Parser:
    """Knows a puzzle's grid and remarks, and nothing of its answer."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.grid = puzzle.grid
        # "Says" and "denies" stand between a speaker and a value, and are no words for belonging.
        self._unlearnt = tuple(remark for remark in puzzle.remarks if not remark.quoted)
        self._lexicon = Lexicon(puzzle.grid)

    def parse(self, text: str) -> Move | Request:
        """Raises Unclear, with the reason."""
        if len(text) > _MOST_CHARACTERS:
            raise Unclear(Refusal.TOO_LONG)
        if command := self._command(text):
            return command
        pieces = self._pieces(text)
        if pieces and pieces[0].senses == (Role.CALL,):
            return self._call(pieces[1:])
        return Marks(self._marks(pieces, calling=False))

    def _command(self, text: str) -> Move | Request | None:
        """A message that is about no cell. The whole of it must be the command."""
        if "AIGC SAVE" in text:
            return "load"
        words = [word for word in key_of(text.strip()) if word not in _COURTESY]
        for request, pattern in _REQUESTS.items():
            if re.fullmatch(pattern, " ".join(words)):
                return request
        if re.fullmatch(_GIVE_UP, " ".join(words)):
            return GiveUp()
        grades = [grade for grade in GRADES if grade.word in words]
        wants_hint = len(grades) == 1 and _HINT_WORDS.issuperset({*words} - {grades[0].word})
        if wants_hint and not (self._is_value(grades[0].word) and "hint" not in words):
            return Hint(grades[0])
        if words == ["hint"]:
            raise Unclear(Refusal.GRADE)
        return None

    def _is_value(self, text: str) -> bool:
        return any(
            isinstance(s, Value) for p in self._lexicon.read_as_spelt(text) for s in p.senses
        )

    def _pieces(self, text: str) -> list[Lexeme]:
        """The remarks are searched for verbs only when a move first has an unknown word."""
        if self._unlearnt and any(piece.is_unknown for piece in self._lexicon.read_as_spelt(text)):
            found = [[*belonging_words(remark, self._lexicon)] for remark in self._unlearnt]
            self._lexicon.learn(chain.from_iterable(found))
            self._unlearnt = ()
        pieces = self._lexicon.read(text)
        # Elsewhere, "!" may mean "not".
        while pieces and pieces[-1] == Lexeme("!", (Role.UNKNOWN,)):
            pieces.pop()
        return pieces

    def _call(self, pieces: list[Lexeme]) -> Call:
        in_order = {tuple(sorted(whole_lines(pieces, self.grid, given))) for given in (False, True)}
        whole = [cells for cells in in_order if not self._amiss(cells)]
        if len(whole) == 1:
            return Call(whole[0])
        partial = () if whole else max(in_order)
        cells = partial or self._called_freely(pieces)
        if amiss := self._amiss(cells):
            raise Unclear(Refusal.CALL, f"; look again at {self.grid.line_name(amiss[0])}")
        return Call(cells)

    def _called_freely(self, pieces: list[Lexeme]) -> tuple[Cell, ...]:
        """The cells of a call whose columns are not in order."""
        try:
            marks = self._marks(pieces, calling=True)
        except Unclear as unclear:
            if unclear.refusal in (Refusal.INCOMPLETE, Refusal.TANGLED, Refusal.SEVERAL):
                raise Unclear(Refusal.CALL, "") from None
            raise
        if any(mark.act != "enter" for mark in marks):
            raise Unclear(Refusal.CALL, "")
        return tuple(sorted(mark.cell for mark in marks))

    def _amiss(self, cells: Sequence[Cell]) -> list[int]:
        """The lines for which sorted cells do not give each column once."""
        sought = list(self.grid.sought)
        return [n for n in self.grid.lines if [c.column for c in cells if c.line == n] != sought]

    def _marks(self, pieces: list[Lexeme], calling: bool) -> tuple[Mark, ...]:
        """Every sentence's marks. One that cannot be read refuses the whole message."""
        sentences = [narrowed(sentence, self.grid) for sentence in _sentences(pieces)]
        self._check_words([piece for sentence in sentences for piece in sentence])
        if sum(len(s) * prod(len(piece.senses) for piece in s) for s in sentences) > _MOST_WORK:
            raise Unclear(Refusal.TOO_LONG)
        marks: list[Mark] = []
        after_order = False
        for sentence in sentences:
            copied = () if after_order else self._ledger_lines(sentence)
            read = copied or self._sentence(sentence, after_order)
            if not calling:
                self._check_not_by_position(sentence, read)
                self._check_no_denial(sentence)
            marks += read
            after_order = any(ORDERS.issuperset(piece.senses) for piece in sentence)
        if not marks:
            raise Unclear(Refusal.INCOMPLETE)
        return tuple(marks)

    def _check_words(self, pieces: list[Lexeme]) -> None:
        """Refuse for the word that says most: "stuck" in "I am stuck", and not "I"."""
        for role, refusal in _OBSTACLES.items():
            if words := [piece.text for piece in pieces if piece.senses == (role,)]:
                if re.search(rf"\b{_GIVE_UP}\b", fold(" ".join(p.text for p in pieces))):
                    raise Unclear(Refusal.SURRENDER)
                word = max(words, key=len)[:40]
                if word.isdecimal() and int(word) <= limits.LINES:
                    raise Unclear(Refusal.NO_SUCH_LINE, word)
                raise Unclear(refusal, word, self._guess(word))

    def _guess(self, word: str) -> str:
        meant = nearest(word, (value for column in self.grid.columns for value in column.values))
        return f" Did you mean {meant}?" if meant else ""

    def _ledger_lines(self, pieces: list[Lexeme]) -> tuple[Mark, ...]:
        """Entries for whole lines written as the ledger writes them: "2:T/1/F"."""
        shape = "".join(piece.text if piece.text in (":", "/") else "x" for piece in pieces)
        if not re.fullmatch("(x:x(/x)+)+", shape):
            return ()
        return tuple(Mark("enter", cell) for cell in whole_lines(pieces, self.grid))

    def _sentence(self, pieces: list[Lexeme], after_order: bool) -> tuple[Mark, ...]:
        readings: dict[tuple[Mark, ...], tuple[Sense, ...]] = {}
        refusals = []
        for senses in product(*(piece.senses for piece in pieces)):
            try:
                readings.setdefault(self._reading(senses, after_order), senses)
            except Unclear as unclear:
                refusals.append(unclear)
        if len(readings) > 1:
            raise self._ambiguity(pieces, list(readings.values()))
        if marks := next(iter(readings), ()):
            return marks
        refusal = Unclear(Refusal.TANGLED) if readings else refusals[0]
        unstriking = any(piece.senses == (Role.UNSTRIKE,) for piece in pieces)
        if unstriking and refusal.refusal is Refusal.INCOMPLETE:
            raise Unclear(Refusal.WHICH_CODE)
        raise refusal

    def _reading(self, senses: Sequence[Sense], after_order: bool) -> tuple[Mark, ...]:
        """No marks if these senses make a move with a doubt in it: "house 2 may keep bees"."""
        words = [as_line(sense, self.grid) for sense in senses if sense not in _OBSTACLES]
        said = [word for word in words if not isinstance(word, ColumnName)]
        marks = marks_of(said, after_order, self.grid)
        return marks if len(words) == len(senses) else ()

    def _check_not_by_position(self, pieces: list[Lexeme], marks: tuple[Mark, ...]) -> None:
        """Refuse "3 N 2 W", which is two entries, or bell 3's whole line with a year's code."""
        if not any(Role.AND in piece.senses for piece in pieces):
            cells = whole_lines(pieces, self.grid)
            if cells and cells != [mark.cell for mark in marks]:
                raise Unclear(Refusal.TANGLED)

    def _check_no_denial(self, pieces: list[Lexeme]) -> None:
        """Refuse "not guilty" where Guilty and Not Guilty are both values."""
        for piece in pieces:
            first, _, rest = piece.text.partition(" ")
            negation = first in VOCABULARY[Role.NOT] and Role.NOT not in piece.senses
            if negation and self._is_value(rest):
                ways = f'"{piece.text}" in quotes, or isn\'t {rest}'
                raise Unclear(Refusal.AMBIGUOUS, piece.text, "a value or a denial", ways)

    def _ambiguity(self, pieces: list[Lexeme], readings: list[tuple[Sense, ...]]) -> Unclear:
        """Ask about the first word that has two senses."""
        choices = [list(dict.fromkeys(senses)) for senses in zip(*readings, strict=True)]
        piece, senses = next(pair for pair in zip(pieces, choices, strict=True) if len(pair[1]) > 1)
        names = [self._describe(sense) for sense in senses]
        ways = [name for name, s in zip(names, senses, strict=True) if not isinstance(s, Role)]
        if not ways:
            return Unclear(Refusal.TANGLED)
        return Unclear(Refusal.AMBIGUOUS, piece.text, listed(names, "or"), listed(ways, "or"))

    def _describe(self, sense: Sense) -> str:
        """The sense, in words that can have no other."""
        if isinstance(sense, Value):
            column = self.grid.columns[sense.column]
            return f"{column.name} {column.values[sense.value]}"
        return f"{self.grid.noun} {sense.number}" if isinstance(sense, Line) else "just a word"


def _sentences(pieces: Sequence[Lexeme]) -> Iterator[list[Lexeme]]:
    for is_stop, run in groupby(pieces, lambda piece: piece.senses == (Role.STOP,)):
        if not is_stop:
            yield list(run)
