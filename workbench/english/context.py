"""What a puzzle's own words teach: which are familiar, and which go with which column."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from functools import cached_property, lru_cache
from itertools import pairwise

from workbench.english.bearings import bearings
from workbench.english.lexicon import Lexicon
from workbench.english.review import Review
from workbench.english.tokens import Line, Token, Tokens, column_of, comparing, words_around
from workbench.english.topics import stems_in, topic_of
from workbench.english.vocabulary import HAVE, TITLES, stem, uninflected
from workbench.english.wordlists import HOLDING, LIKING, words
from workbench.puzzle import Grid, limits
from workbench.puzzle.meaning import Pos
from workbench.puzzle.units import Unit, ratio
from workbench.text import fold, tidy

_PRICES = frozenset(map(stem, words("price cost fee fare rent bill")))
_NOT_PAYING = words("""
    borrow budget change commission deposit discount earn earnings estimate extra find income
    insure lend lose overpaid pocket postage refund salary save savings ship tax tip underpaid
    wage win""")
_KEEPING = words("drink drive eat keep order own ride wear")
_PURSUING = words("collect grow play read smoke speak study support")
_PLAIN_TIES = frozenset(map(stem, HOLDING | LIKING | _KEEPING | _PURSUING))
_FROM_THE_TOP = (
    r"\b(?:1|first)\W+(?:(?!to |bottom)[a-z]+\W+){0,4}(?:top|highest|uppermost)"
    r"|\b(?:top|highest)\W+(?:[a-z]+ ){0,3}(?:1|first)\b|\btop (?:to|down)|\bdownwards?\b"
    r"|\b(?:underground (?:car park|floor|garage|level|parking)|below ground)\b"
)
_INVERSE = (
    r"\b(?:the|an?) (?:higher|lower|larger|smaller|bigger|further|farther)\b[^.]{0,60}"
    r"(?:, the \w+|\b(?:means?|marks?)\b)|\bcount(?:ing|s)? down as\b|\bcountdown\b"
)
_OPENERS = words(", after and before either if neither nor not or than")
_A_STORY = 3  # remarks; fewer show nothing of how a puzzle speaks


class Context:
    """A grid, with its setting and its remarks. The remarks are studied only on demand."""

    def __init__(self, grid: Grid, texts: Iterable[str], setting: str, literals: Set[str]) -> None:
        self.grid = grid
        self.topics = [topic_of(column) for column in grid.columns]
        self.setting = stems_in(setting)
        self.lexicon = Lexicon(grid, self.topics, literals, self.setting)
        self.stems = self.lexicon.stems
        self.is_place = self.lexicon.is_place
        self.tokens = lru_cache(maxsize=limits.REMARKS)(Review(self.lexicon).tokens)
        self._story = setting
        self._texts = tuple(texts)

    @cached_property
    def initials(self) -> dict[str, list[str]]:
        """The values, by their first letters."""
        initials: dict[str, list[str]] = defaultdict(list)
        for value in (value for column in self.grid.columns for value in column.values):
            initials[fold(value)[:1]].append(value)
        return initials

    @cached_property
    def casts(self) -> int:
        """How many columns hold names of people. Two of them can share a line."""
        return sum(topic.people == "names" for topic in self.topics)

    @cached_property
    def may_count_down(self) -> bool:
        """Whether the setting hints that number 1 is at the top."""
        return bool(re.search(_FROM_THE_TOP, self._story.lower()))

    @cached_property
    def explains_a_scale(self) -> bool:
        """Whether the setting says how to read the numbers: "the lower the pH, the more acidic"."""
        return bool(re.search(_INVERSE, self._story.lower()))

    @cached_property
    def bearings(self) -> dict[str, int]:
        """The words of direction that the setting settles, each with its way along the numbers."""
        return bearings(self._story)

    def noun(self, column: int | None) -> str:
        """A column's name as one would say it of a single line."""
        return "number" if column is None else uninflected(self.name(column))

    def name(self, column: int | None) -> str:
        return "the row" if column is None else self.grid.columns[column].name

    @cached_property
    def sentences(self) -> list[list[Token]]:
        texts = dict.fromkeys(tidy(text[: limits.REMARK_CHARACTERS]) for text in self._texts)
        return list(map(self.tokens, texts))

    @cached_property
    def usage(self) -> dict[int | None, Counter[str]]:
        """For each column, how many remarks use each stem with its values or its unit."""
        usage: dict[int | None, Counter[str]] = defaultdict(Counter)
        for tokens in self.sentences:
            seen: set[tuple[int | None, str]] = set()
            for token in tokens:
                if (token.lines or token.figure) and len(homes := self._homes(tokens, token)) == 1:
                    near = (*words_around(tokens, token.at), comparing(tokens, token.at))
                    seen.update((homes[0], word.entry.stem) for word in near if word)
            for column, used in seen:
                usage[column][used] += 1
        return usage

    def _homes(self, tokens: Tokens, token: Token) -> list[int | None]:
        """The columns that a token may speak of, as a value or as a difference in their unit."""
        if not token.figure or not comparing(tokens, token.at):
            return [column_of(line) for line in token.lines]
        unit, units = token.figure.unit, self.lexicon.names.units
        if not unit:
            return [c for c in units if tokens[token.at + 1].entry.stem in self.stems(c)]
        if unit.family == "time" and any(column.scale.unit for column in self.grid.columns):
            return []  # a clock or a calendar has as good a claim
        return [c for c, own in units.items() if own and ratio(unit, own)]

    @cached_property
    def units(self) -> dict[int | None, set[Unit]]:
        """The units that the remarks put on each column's values."""
        units: dict[int | None, set[Unit]] = defaultdict(set)
        for tokens in self.sentences:
            for token in tokens:
                unit = token.figure and token.figure.unit
                if unit and len(token.lines) == 1 and not comparing(tokens, token.at):
                    units[column_of(token.lines[0])].add(unit)
        return units

    @cached_property
    def counts(self) -> Counter[str]:
        """How many remarks use each stem."""
        stems = ({token.entry.stem for token in tokens} for tokens in self.sentences)
        return Counter(used for some in stems for used in some)

    @cached_property
    def pairs(self) -> Counter[tuple[str, str]]:
        """How many remarks have each stem straight before each word."""
        used = ({(a.entry.stem, b.word) for a, b in pairwise(tokens)} for tokens in self.sentences)
        return Counter(pair for some in used for pair in some)

    @cached_property
    def links(self) -> Counter[tuple[int | None, str]]:
        """How often each word comes straight before a value of each column."""
        pairs = (pair for tokens in self.sentences for pair in pairwise(tokens))
        return Counter((column_of(b.lines[0]), a.word) for a, b in pairs if b.lines)

    def tells_of(self, token: Token) -> bool:
        """Whether the word is in the puzzle's setting or among the names of its columns."""
        return token.entry.stem in self.lexicon.own_stems or token.entry.stem in self.setting

    def has_adopted(self, token: Token) -> bool:
        """Whether the puzzle has made the word its own, by telling of it or by repeating it."""
        return self.tells_of(token) or self.counts[token.entry.stem] > 1

    def is_familiar(self, token: Token) -> bool:
        return token.entry.known or self.has_adopted(token)

    def is_own_name(self, line: Line) -> bool:
        """Whether a value is from the column that names the lines themselves."""
        return isinstance(line, Pos) and self.topics[line.column].is_plain_names

    def is_had(self, line: Line) -> bool:
        """Whether some remark ties the line's column with plain having."""
        usage = self.usage[column_of(line)]
        return bool(usage[HAVE] or usage["own"])

    def is_held(self, line: Line) -> bool:
        """Whether some remark ties the line's column with a verb such as "gets" or "takes"."""
        return not self.usage[column_of(line)].keys().isdisjoint(map(stem, HOLDING))

    def is_kept(self, line: Line) -> bool:
        """Whether some remark makes the line's column a possession, with "drives" or "eats"."""
        return not self.usage[column_of(line)].keys().isdisjoint(map(stem, _KEEPING))

    def ties_freely(self, line: Line | None) -> bool:
        """Whether the puzzle has no row, and a verb of its own for the line's column."""
        if self.grid.row or len(self.sentences) < _A_STORY:
            return False
        return line is None or not self.is_had(line)

    def is_open(self, line: Line | None) -> bool:
        """Whether a story has no plain tie for a column, so that an odd one may be all it has."""
        if line is None or not self.ties_freely(line):
            return False
        return self.usage[column_of(line)].keys().isdisjoint(_PLAIN_TIES)

    @cached_property
    def _protagonists(self) -> set[int | None]:
        """The columns whose values stand alone for their lines: "Ida paid", "older than Ida"."""
        found = set()
        for tokens in self.sentences:
            plain = [token for token in tokens if token.word not in TITLES]
            for before, token, after in zip(
                [None, *plain], plain, [*plain[1:], None], strict=False
            ):
                opens = not before or before.word in _OPENERS or "BE" in before.symbols
                if token.lines and opens and not (after and after.word == "'s"):
                    found.add(column_of(token.lines[0]))
        return found

    def is_bystander(self, line: Line) -> bool:
        """Whether a story's remarks only ever bring a column's people in beside somebody else."""
        aside = column_of(line) not in self._protagonists and not self.is_own_name(line)
        return aside and self.ties_freely(None)

    def is_price(self, column: int | None) -> bool:
        return not _PRICES.isdisjoint(self.stems(column))

    def is_not_paying(self, word: Token, column: int | None) -> bool:
        """Whether a word such as "saved" is about other money than a column of prices."""
        if not self.is_price(column) or self.has_adopted(word):
            return False
        return word.entry.stem in map(stem, _NOT_PAYING)

    def is_habit(self, word: Token, line: Line | None) -> bool:
        """Whether several remarks tie a column with this word, and none with plain having."""
        if line is None or self.counts[word.entry.stem] < 2 or self.is_had(line):
            return False
        return self.usage[column_of(line)][word.entry.stem] > 1 or "PREP" in word.symbols
