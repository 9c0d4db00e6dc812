"""Which column is meant by a value that stands in two: the words around it decide, or nothing."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from workbench.english.axes import Axes, cued
from workbench.english.tokens import Line, Token, Tokens, column_of, words_around
from workbench.english.topics import stems_of
from workbench.english.vocabulary import HAVE, stem
from workbench.english.wordlists import words
from workbench.puzzle.meaning import Const

_NAME = stem("name")
_HAVING = stems_of(words("have own"))
_LIKING = stems_of(words("adore enthusiast fan fond like love prefer"))
_POSSESSIONS = stems_of(words("car pet vehicle"))
_TASTES = stems_of(words("animal dish food"))


class Namesakes:
    def __init__(self, axes: Axes) -> None:
        self.axes, self.context = axes, axes.context

    def decided(self, tokens: Tokens, token: Token, lines: Sequence[Line]) -> Sequence[Line]:
        """Those of a token's lines that its words leave open."""
        around = words_around(tokens, token.at)
        beside = {word.entry.stem for word in around if abs(word.at - token.at) == 1}
        stems = {word.entry.stem for word in around}
        names = {line: self.context.stems(column_of(line)) - {_NAME} for line in lines}
        shared = frozenset.intersection(*names.values())
        for near in (beside, stems):
            if named := [line for line in lines if near & (names[line] - shared)]:
                return named
        if stems & shared:  # "colour" is the column of that name, and not "hair colour"
            return [line for line in lines if names[line] == shared] or lines
        if token.figure and (measured := self._by_measure(tokens, token, lines, stems)):
            return measured
        bare = all(word.at > token.at or word.entry.stem == _NAME for word in around)
        own = [line for line in lines if bare and self.context.is_own_name(line)]
        return own or self._by_usage(self._manner(tokens, token), lines)

    def _by_measure(
        self, tokens: Tokens, token: Token, lines: Sequence[Line], stems: set[str]
    ) -> list[Line]:
        axes = {line: axis for line in lines if (axis := self.axes.all.get(column_of(line)))}
        if token.figure and token.figure.unit:
            return [line for line, axis in axes.items() if axis.unit]
        before = tokens[token.at - 1] if token.at else None
        if before and self.axes.is_line(before) and not before.entry.person:
            return [line for line in lines if isinstance(line, Const)]
        if found := [line for line, axis in axes.items() if axis.kinds & cued(stems)]:
            return found
        if before and "BE" in before.symbols and not stems:
            return [line for line, axis in axes.items() if "age" in axis.kinds]
        return []

    def _manner(self, tokens: Tokens, token: Token) -> frozenset[str]:
        """How a value is tied to its line. A keeper keeps, and the one with a cat has it."""
        around = words_around(tokens, token.at)
        told = [t for t in around if t.at > token.at or not self.axes.is_line(t)]
        start = min([token.at, *(word.at for word in told)])
        lead = [t.word for t in tokens[:start] if "DET" not in t.symbols][-1:]
        spelt = [word.word for word in told if word.entry.stem not in self.context.stems(None)]
        manner = stems_of([*spelt, *(["have"] if lead == ["with"] else [])])
        # "has a soft spot for dogs" is no having, and "loves her dog" no mere liking.
        crossed = token.at and tokens[token.at - 1].word in ("for", "his", "her", "their")
        return manner - _HAVING - _LIKING if crossed else manner

    def _by_usage(self, manner: frozenset[str], lines: Sequence[Line]) -> Sequence[Line]:
        """The one column that other remarks use these words with, if each has words of its own."""
        usage = {}
        for line in lines:
            column = column_of(line)
            usage[line] = self.context.usage[column].keys() - {HAVE} | self._contrasts[column]
        used = [line for line in lines if manner & usage[line]]
        spoken = all(usage[line] or self.context.is_had(line) for line in lines)
        return used if len(used) == 1 and spoken else lines

    @cached_property
    def _contrasts(self) -> dict[int | None, set[str]]:
        """The words taught by a puzzle in which one person has the cat and one loves cats.

        Either alone might be the pet. Said of the same value, they set the pet against the taste.
        """
        manners: dict[tuple[Line, ...], set[str]] = defaultdict(set)
        for tokens in self.context.sentences:
            for token in (token for token in tokens if len(token.lines) == 2):
                manner = self._manner(tokens, token)
                if manner.isdisjoint(self.context.lexicon.own_stems):
                    manners[token.lines] |= manner
        taught: dict[int | None, set[str]] = defaultdict(set)
        for lines, used in manners.items():
            columns = list(map(column_of, lines))
            for had, liked in (columns, columns[::-1]):
                kinds = self._is_of(had, _POSSESSIONS) and self._is_of(liked, _TASTES)
                if kinds and used & _HAVING and used & _LIKING:
                    taught[had] |= used & _HAVING
                    taught[liked] |= used & _LIKING
        return taught

    def _is_of(self, column: int | None, kinds: frozenset[str]) -> bool:
        stems = self.context.stems(column)
        return bool(stems) and stems <= kinds
