"""What the rest of a puzzle suggests about a word. Only guesses lean on it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from workbench.english.guess.resemblance import Resemblance
from workbench.english.phrasebook import Phrasebook
from workbench.english.spelling import words_in
from workbench.english.tokens import Tokens, without
from workbench.english.words import root, words
from workbench.puzzle.formula import Pos
from workbench.puzzle.guess import Table
from workbench.puzzle.units import ratio

_BESIDE_A_VALUE = words("FILL AUX 's whose")
_FIRST = words("1 one first from")


class Evidence:
    def __init__(self, book: Phrasebook, remarks: Sequence[Tokens], setting: str) -> None:
        self.book = book
        self.remarks = remarks
        self.setting = setting
        self.resemblance = Resemblance(book.names)

    @cached_property
    def beside(self) -> dict[Table, set[str]]:
        """The roots of the words beside each column's values, where no other column has them."""
        found: dict[Table, set[str]] = defaultdict(set)
        for tokens in self.remarks:
            for at, token in enumerate(tokens):
                if len(token.lines) == 1 and not _is_a_gap(tokens, at):
                    line = token.lines[0]
                    found[line.column if isinstance(line, Pos) else "row"] |= _around(tokens, at)
                elif token.figure and (unit := token.figure.unit):
                    fitting = [a for a in self.book.axes.values() if a.unit and ratio(unit, a.unit)]
                    if len(fitting) == 1:
                        found[fitting[0].table] |= _around(tokens, at)
                elif token.word in ("next", "left", "right") and self.book.grid.row:
                    found["row"] |= _around(tokens, at)
        return found

    @cached_property
    def listed_with(self) -> dict[Table, set[str]]:
        """The roots of each column's name, and of any sentence of the setting that lists it."""
        found = {table: set(map(root, axis.topic)) for table, axis in self.book.axes.items()}
        for sentence in re.split(r"(?<=[.!?])\s+|\n", self.setting):
            lead, colon, values = sentence.partition(":")
            mentions = self.book.names.find(values) if colon else ()
            columns = Counter(at.column for m in mentions for at in m.lines if isinstance(at, Pos))
            for column, count in columns.items():
                if count >= self.book.grid.size:
                    found[column] |= set(map(root, words_in(lead)))
        return found

    @cached_property
    def heads(self) -> frozenset[str]:
        """Nouns that seem to be words for a line: they follow the values of several columns."""
        after: dict[str, set[object]] = defaultdict(set)
        for tokens in self.remarks:
            for before, token in pairwise(tokens):
                if "PLAIN" in token.symbols and (before.lines or before.word in ("'s", "the")):
                    after[token.word].add(
                        getattr(before.lines[0], "column", 0) if before.lines else before.word
                    )
        return frozenset(word for word, places in after.items() if len(places) > 1)

    @cached_property
    def prepositions(self) -> dict[Table, set[str]]:
        """The prepositions that stand before each column's values."""
        found: dict[Table, set[str]] = defaultdict(set)
        for tokens in self.remarks:
            for before, token in pairwise(without(tokens, "DET")):
                if "PREP" in before.symbols and len(token.lines) == 1:
                    found[getattr(token.lines[0], "column", "row")].add(before.word)
        return found

    @cached_property
    def told(self) -> frozenset[str]:
        """The roots of the setting's words."""
        return frozenset(map(root, set(words_in(self.setting))))

    @cached_property
    def asserted(self) -> frozenset[str]:
        """The modal verbs that some remark uses without "not"."""
        pairs = (pair for tokens in self.remarks for pair in pairwise(tokens))
        return frozenset(a.word for a, b in pairs if "MODAL" in a.symbols and b.word != "not")

    def starts_at(self, end: str, other: str) -> bool | None:
        """Whether the setting counts from one end and not the other: "1 is at the top"."""
        for sentence in re.split(r"[.;]", self.setting):
            said = words_in(sentence)
            ends = [at for at, word in enumerate(said) if word in (end, other)]
            if not ends or said[ends[0] - 1] not in ("the", "from", "("):
                continue  # "came back", "on top form"
            if not _FIRST.isdisjoint(said[max(0, ends[0] - 6) : ends[0] + 4]):
                return said[ends[0]] == end
        return None


def _is_a_gap(tokens: Tokens, at: int) -> bool:
    """Whether a number that might be a value says instead how far apart two lines are."""
    after = tokens[at + 1 : at + 3] if tokens[at].figure else ()
    return any(not token.symbols.isdisjoint(("COMPARATIVE", "PAST")) for token in after)


def _around(tokens: Tokens, at: int) -> set[str]:
    start = at
    while start and not tokens[start - 1].lines and tokens[start - 1].symbols & _BESIDE_A_VALUE:
        start -= 1
    if start and tokens[start - 1].lines and "PLAIN" in tokens[start].symbols:
        start += 1  # "black hair" keeps its noun
    near = [*tokens[start:at], *(t for t in tokens[at + 1 : at + 2] if "PLAIN" in t.symbols)]
    return {root(t.word) for t in near if "WORD" in t.symbols or "HAVE" in t.symbols}
