"""The words of a remark, as the grammar sees them."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.english import wordlists as lists
from workbench.english.vocabulary import Word
from workbench.puzzle.figures import Figure
from workbench.puzzle.meaning import Const, Pos

Line = Pos | Const


@dataclass(slots=True, eq=False)
class Token:
    word: str  # folded; several words, if they make one name or one figure
    entry: Word
    symbols: frozenset[str]
    start: int
    end: int
    at: int  # its place among the tokens
    capital: bool  # it has one, in a text where that means something
    lines: tuple[Line, ...] = ()  # what it may name
    figure: Figure | None = None
    exact: bool = True  # it names them without a change of ending

    @property
    def finite(self) -> bool:
        """Whether it can be the verb of a clause."""
        return self.entry.verb and self.entry.inflected

    @property
    def gerund(self) -> bool:
        """Whether it ends in the "ing" of a verb, as "king" and "morning" do not."""
        return self.word.endswith("ing") and (self.entry.verb or not self.entry.known)


Tokens = Sequence[Token]

_COMPARING = lists.words("COMPARATIVE DECLARED after ahead before behind between prior")
_GOING_IN = lists.words("call check clock come drop fly get log move pull sign stop turn walk")
_CROSSED = frozenset(["WORD", "DET", "PREP", "AUX", "NOT", "ADVERB", "'s", "either", "neither"])


def column_of(line: Line) -> int | None:
    """The column of a value. A numbered line has None, which stands for the row."""
    return line.column if isinstance(line, Pos) else None


def is_mild(token: Token) -> bool:
    """Whether a risky word can be some story's own way to tie: "missed", "looks"."""
    base = token.entry.base
    listed = base in lists.CONTRARY or base in lists.SOFT_HEDGES
    return listed and base not in lists.DENIALS


def open_words(tokens: Tokens) -> list[Token]:
    """Those that belong to no closed class."""
    return [token for token in tokens if "WORD" in token.symbols or "VERB" in token.symbols]


def words_around(tokens: Tokens, at: int) -> list[Token]:
    """The open words that belong with a value: its verb and adjectives, and the nouns after it."""
    start = at
    while start and not tokens[start - 1].lines and _CROSSED & tokens[start - 1].symbols:
        start -= 1
    if start and tokens[start - 1].lines:  # "black hair" keeps its noun
        while start < at and "WORD" in tokens[start].symbols and not tokens[start].finite:
            start += 1
    end = at + 1
    while end < len(tokens) and "WORD" in tokens[end].symbols:
        plural = tokens[end].word.endswith("s") and tokens[end].entry.base in lists.NOUNS
        if tokens[end].finite and not (plural and end == at + 1):
            break
        end += 1
    around = (*tokens[start:at], *tokens[at + 1 : end])
    return [token for token in around if "WORD" in token.symbols]


def is_any_time(tokens: Tokens, article: Token) -> bool:
    """Whether this is the "a" of "on a day before", and not of "checked in a day before"."""
    link = tokens[article.at - 1] if article.at else article
    phrasal = link.word == "in" and link.at and tokens[link.at - 1].entry.base in _GOING_IN
    return link.word in lists.WHEN and not phrasal


def comparing(tokens: Tokens, at: int) -> Token | None:
    """The comparing word after a number that says how far apart two lines are."""
    for token in tokens[at + 1 : at + 4] if tokens[at].figure else ():
        acts = token.finite and token.at > at + 1 and token.entry.base not in lists.NOUNS
        if "WORD" not in token.symbols or acts:
            return token if token.symbols & _COMPARING else None
    return None
