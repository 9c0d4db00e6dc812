"""Reads a remark rightly, or refuses it."""

from collections.abc import Iterable, Sequence

from workbench.english.axes import Axes
from workbench.english.chart import Meanings, TooInvolved, Veto
from workbench.english.claims import Claim
from workbench.english.context import Context
from workbench.english.grammar import GRAMMAR
from workbench.english.namesakes import Namesakes
from workbench.english.readings import Readings, Refusal
from workbench.english.refusal import misspelling, refusal, turned_round, two_ways
from workbench.english.sentence import Sentence
from workbench.english.slips import overlooked
from workbench.errors import Unreadable
from workbench.puzzle import Grid, Meaning, Remark, limits
from workbench.puzzle.meaning import all_of, conjuncts
from workbench.puzzle.puzzle import RULES
from workbench.text import tidy


class Reader:
    """Reads the remarks of one puzzle. All its remarks (`texts`) and its setting are context."""

    def __init__(self, grid: Grid, texts: Iterable[str] = (), setting: str = "") -> None:
        self._axes = Axes(Context(grid, texts, setting, GRAMMAR.symbols))
        self._namesakes = Namesakes(self._axes)

    def read(self, text: str) -> Remark:
        """The remark, if every parse of it means the same. Raises Unreadable, with the cause."""
        if len(text) > limits.REMARK_CHARACTERS:
            raise Unreadable(f"it passes the limit of {limits.REMARK_CHARACTERS:,} characters")
        sentence = Sentence(tidy(text), self._axes, self._namesakes)
        found = Meanings(sentence, sentence.tokens)
        try:
            parses, furthest = GRAMMAR.parse("remark", tuple(t.symbols for t in sentence.tokens))
            claims: list[Claim] = found.of(parses) if parses else []
        except TooInvolved:
            raise Unreadable("it is too involved; split it into several, or give `means`") from None
        vetoed = any(isinstance(misfit, Veto) for misfit in found.misfits)
        if not claims and not sentence.grid.row:
            from workbench.english.outline import by_outline

            claims = [claim] if (claim := by_outline(sentence)) else []
        if not claims or vetoed or misspelling(sentence) or turned_round(sentence):
            raise Unreadable(refusal(sentence, found.misfits, furthest))
        if cause := overlooked(sentence):
            raise Unreadable(f"{cause}, or give `means`")
        meaning, *others = map(_whole, claims)
        for other in others:
            if set(conjuncts(other)) != set(conjuncts(meaning)):
                raise Unreadable(two_ways(sentence, [meaning, other]))
        return Remark(text, meaning, tuple(rule for rule in RULES if rule in claims[0].rules))


def _whole(claim: Claim) -> Meaning:
    """What is said and what is granted, each once."""
    if not claim.given:
        return claim.meaning
    return all_of(*dict.fromkeys(conjuncts(all_of(claim.meaning, *claim.given))))


def read_all(grid: Grid, texts: Sequence[str], setting: str = "") -> Readings:
    """Each remark read, guessed or refused. The setting and other remarks steer only guesses."""
    reader = Reader(grid, texts, setting)

    def read(text: str) -> Remark | Refusal:
        try:
            return reader.read(text)
        except Unreadable as error:
            return Refusal(str(error))

    return Readings(tuple(map(read, texts)), ())


def read_surely(grid: Grid, text: str) -> Remark | None:
    """The remark, if it is read with no guess."""
    [remark] = read_all(grid, [text]).remarks
    return remark if isinstance(remark, Remark) else None
