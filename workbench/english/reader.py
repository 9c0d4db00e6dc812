"""Reads a remark rightly, or refuses it."""

from collections.abc import Iterable

from workbench.english import statements as _statements  # noqa: F401  (it fills the grammar)
from workbench.english.axes import Axes
from workbench.english.chart import Meanings, TooInvolved
from workbench.english.claims import Claim
from workbench.english.context import Context
from workbench.english.refusal import misspelling, refusal, two_ways
from workbench.english.sentence import GRAMMAR, Sentence
from workbench.errors import Unreadable
from workbench.puzzle import Grid, Meaning, Remark, limits
from workbench.puzzle.meaning import And, all_of
from workbench.puzzle.puzzle import RULES
from workbench.text import tidy


class Reader:
    """Reads the remarks of one puzzle. All its remarks (`texts`) and its setting are context."""

    def __init__(self, grid: Grid, texts: Iterable[str] = (), setting: str = "") -> None:
        self._context = Context(grid, texts, setting, GRAMMAR.symbols)
        self._axes = Axes(self._context)

    def read(self, text: str) -> Remark:
        """The remark, if every parse of it means the same. Raises Unreadable, with the cause."""
        if len(text) > limits.REMARK_CHARACTERS:
            raise Unreadable(
                f"it is longer than the limit of {limits.REMARK_CHARACTERS:,} characters"
            )
        sentence = Sentence(tidy(text), self._context, self._axes)
        found = Meanings(sentence, sentence.tokens)
        try:
            parses, furthest = GRAMMAR.parse("remark", tuple(t.symbols for t in sentence.tokens))
            claims: list[Claim] = found.of(parses) if parses else []
        except TooInvolved:
            raise Unreadable("it is too involved; split it into several, or give `means`") from None
        if not claims or misspelling(sentence):
            raise Unreadable(refusal(sentence, found.misfits, furthest))
        meanings = list(map(_whole, claims))
        if others := [other for other in meanings[1:] if _parts(other) != _parts(meanings[0])]:
            raise Unreadable(two_ways(sentence, [meanings[0], *others]))
        return Remark(text, meanings[0], tuple(rule for rule in RULES if rule in claims[0].rules))


def _whole(claim: Claim) -> Meaning:
    if not claim.given:
        return claim.meaning
    whole = all_of(claim.meaning, *claim.given)
    return all_of(*dict.fromkeys(whole.parts)) if isinstance(whole, And) else whole


def _parts(meaning: Meaning) -> set[Meaning]:
    return set(meaning.parts) if isinstance(meaning, And) else {meaning}
