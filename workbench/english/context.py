"""What a puzzle's own words teach: which are familiar, and which go with which column."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cached_property

from workbench.english.lexicon import Lexicon, Line, Token
from workbench.english.topics import stems_of, topic_of, words_of
from workbench.english.wordlists import NOUNS
from workbench.puzzle import Grid, limits
from workbench.puzzle.meaning import Pos
from workbench.puzzle.units import Unit, ratio
from workbench.text import tidy

_CROSSED = frozenset(["WORD", "DET", "PREP", "AUX", "NOT", "ADVERB", "'s", "either", "neither"])
_COMPARING = frozenset(["COMPARATIVE", "DECLARED", "before", "after", "ahead", "behind", "between"])


def column_of(line: Line) -> int | None:
    """The column of a value. A numbered line has None, which stands for the row."""
    return line.column if isinstance(line, Pos) else None


def is_finite(token: Token) -> bool:
    return token.entry.verb and token.entry.inflected


def words_around(tokens: Sequence[Token], first: int, last: int) -> list[Token]:
    """The open words that belong with a span: its verb and adjectives, and the nouns after it."""
    start = first
    while start and not tokens[start - 1].lines and _CROSSED & tokens[start - 1].symbols:
        start -= 1
    if start and tokens[start - 1].lines:  # "black hair" keeps its noun
        while start < first and "WORD" in tokens[start].symbols and not is_finite(tokens[start]):
            start += 1
    end = last + 1
    while end < len(tokens) and "WORD" in tokens[end].symbols:
        if is_finite(tokens[end]) and (end > last + 1 or tokens[end].entry.base not in NOUNS):
            break
        end += 1
    around = (*tokens[start:first], *tokens[last + 1 : end])
    return [token for token in around if "WORD" in token.symbols]


class Context:
    """A grid, with its setting and its remarks. The remarks are studied only on demand."""

    def __init__(self, grid: Grid, texts: Iterable[str], setting: str, named: Set[str]) -> None:
        self.grid = grid
        self.topics = [topic_of(column) for column in grid.columns]
        self.setting = stems_of(set(words_of(setting)))
        self.lexicon = Lexicon(grid, self.topics, named, self.setting)
        self._texts = tuple(texts)

    def stems(self, column: int | None) -> frozenset[str]:
        """The words that name a column, or the row."""
        return self.lexicon.row_stems if column is None else self.topics[column].stems

    def name(self, column: int | None) -> str:
        return "the row" if column is None else self.grid.columns[column].name

    @cached_property
    def _sentences(self) -> list[list[Token]]:
        texts = dict.fromkeys(tidy(text[: limits.REMARK_CHARACTERS]) for text in self._texts)
        return [self.lexicon.tokens(text) for text in texts]

    @cached_property
    def usage(self) -> dict[int | None, Counter[str]]:
        """For each column, how many remarks use each stem beside one of its values."""
        usage: dict[int | None, Counter[str]] = defaultdict(Counter)
        for tokens in self._sentences:
            seen = {
                (columns[0], word.entry.stem)
                for token in tokens
                if (token.lines or token.figure) and len(columns := self._homes(tokens, token)) == 1
                for word in words_around(tokens, token.at, token.at)
            }
            for token in tokens:
                if (word := _comparing(tokens, token.at)) and len(
                    homes := self._homes(tokens, token)
                ) == 1:
                    seen.add((homes[0], word.entry.stem))
            for column, stem in seen:
                usage[column][stem] += 1
        return usage

    def _homes(self, tokens: Sequence[Token], token: Token) -> list[int | None]:
        """The columns that a token may speak of, as a value or as a difference in their unit."""
        if not _comparing(tokens, token.at):
            return [column_of(line) for line in token.lines]
        unit = token.figure.unit if token.figure else None
        timed = any(c.scale.unit for c in self.grid.columns) and unit and unit.family == "time"
        units = self.lexicon.units.items()
        if not unit:
            noun = tokens[token.at + 1].entry.stem
            return [c for c, _ in units if noun in self.topics[c].stems]
        return [c for c, own in units if own and unit and ratio(unit, own) and not timed]

    @cached_property
    def units(self) -> dict[int | None, set[Unit]]:
        """The units that the remarks put on each column's values."""
        units: dict[int | None, set[Unit]] = defaultdict(set)
        for tokens in self._sentences:
            for token in tokens:
                if token.figure and token.figure.unit and len(token.lines) == 1:
                    if not _comparing(tokens, token.at):
                        units[column_of(token.lines[0])].add(token.figure.unit)
        return units

    @cached_property
    def counts(self) -> Counter[str]:
        """How many remarks use each stem."""
        stems = ({token.entry.stem for token in tokens} for tokens in self._sentences)
        return Counter(stem for some in stems for stem in some)

    def tells_of(self, token: Token) -> bool:
        """Whether the word is in the puzzle's setting or among the names of its columns."""
        return token.entry.stem in self.lexicon.own_stems or token.entry.stem in self.setting

    def is_familiar(self, token: Token) -> bool:
        """Whether the word is harmless English, or one that the puzzle has made its own."""
        return token.entry.known or self.tells_of(token) or self.counts[token.entry.stem] > 1


def _comparing(tokens: Sequence[Token], at: int) -> Token | None:
    """The comparing word after a number that says how far apart two lines are."""
    for token in tokens[at + 1 : at + 4] if tokens[at].figure else ():
        if "WORD" not in token.symbols or (is_finite(token) and token.at > at + 1):
            return token if token.symbols & _COMPARING else None
    return None
