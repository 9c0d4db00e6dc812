"""The words of a remark or of a declared phrase, as the grammar sees them."""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, fields
from functools import lru_cache
from operator import attrgetter

from workbench.english.classes import as_open, classes_of
from workbench.english.names import Line, Mention, Name, Names, Words
from workbench.english.spelling import plain_pieces, words_in
from workbench.english.words import is_present
from workbench.puzzle.figures import Figure, Piece

_INITIALS = re.compile(r"(?:[A-Z]\.){2,}")
_FIGURES = {"number": "NUMBER", "ordinal": "ORDINAL"}

Trait = tuple[int, tuple[int, ...]]  # a column, and those of its values that have the trait


@dataclass(slots=True, eq=False)
class Token:
    word: str  # folded; several words, if they make one name or one figure
    symbols: frozenset[str]  # its word, and its classes in capitals
    spelt: str = ""  # as it is written
    start: int = 0
    end: int = 0
    lines: tuple[Line, ...] = ()  # what it may name
    figure: Figure | None = None
    counts: str = ""  # the rest of a name that starts with a figure: the "points" of "20 points"
    unsure: bool = False  # it only resembles the name of its lines
    trait: Trait | None = None

    def copy(self) -> "Token":
        return Token(*_FIELDS(self))


_FIELDS = attrgetter(*(field.name for field in fields(Token)))

Tokens = Sequence[Token]
Terms = Mapping[Words, tuple[str, str]]  # declared words -> the word that they stand for, its class

SLOT = Token("{}", frozenset(["SLOT"]), "{}")  # where a value or a gap stands in a phrase
PROPER_SLOT = Token("{}", SLOT.symbols, "{}")  # where a value with a capital does


@lru_cache(maxsize=1 << 14)
def symbols_of(word: str) -> frozenset[str]:
    return classes_of(word) | {word}


def word_tokens(text: str) -> tuple[Token, ...]:
    """Tokens for words of our own, which are folded and have spaces between them."""
    return tuple(Token(word, symbols_of(word), word) for word in text.split())


def any_is(tokens: Tokens, *symbols: str) -> bool:
    for token in tokens:  # noqa: SIM110  (a generator takes three times as long)
        if not token.symbols.isdisjoint(symbols):
            return True
    return False


def without(tokens: Tokens, *symbols: str) -> tuple[Token, ...]:
    return tuple([token for token in tokens if token.symbols.isdisjoint(symbols)])


def opened(token: Token) -> Token:
    """The token, free to be an open word too."""
    token.symbols |= as_open(token.word) - {"OUTDO", "ER", "EST", "AUX"}
    return token


def spell(tokens: Tokens) -> str:
    """The words as they were written, but for a capital that only starts the sentence."""
    text = ""
    for token in tokens:
        starts = (token.start == 0 and token.spelt[1:].islower()) or token.spelt == "A"
        spelt = token.word if starts and not token.lines else token.spelt
        text += spelt if token.word == "'s" or not text else f" {spelt}"
    return text


def phrase_tokens(phrase: str) -> list[Token]:
    """The tokens of a declared phrase, in which nothing is a value."""
    before, slot, after = phrase.partition("{}")
    ending = words_in(f"%{after}")[1:]  # a "'s" has to follow something
    return [
        *word_tokens(" ".join(words_in(before))),
        *[SLOT] * bool(slot),
        *word_tokens(" ".join(ending)),
    ]


class Tokeniser:
    """`vocabulary` is the words of the declared phrases, which are open whatever else they are."""

    def __init__(
        self,
        names: Names,
        terms: Terms,
        traits: Mapping[str, Trait],
        vocabulary: Set[str],
        proper: Set[int],
    ) -> None:
        self.traits = traits
        self.names = names
        self.terms = terms
        self.vocabulary = vocabulary
        self.proper = proper  # the columns whose values must keep their capitals
        self._term_openings = {words[0] for words in terms}

    def tokens(self, text: str) -> list[Token]:
        pieces = plain_pieces(text, self.names.abbreviations)
        words = [piece.word for piece in pieces]
        cased = not (text.islower() or text.isupper() or text.istitle())
        tokens: list[Token] = []
        at = 0
        while at < len(words):
            mention = self.names.at(words, at)
            term = self._term(words, at) if words[at] in self._term_openings else None
            if term and (not mention or len(term) > mention.end - at):
                word, symbol = self.terms[term]
                end = at + len(term)
                token = _token(text, pieces[at:end], symbols_of(word) | {symbol, "DECLARED"})
                token.word = word
            elif mention:
                end = mention.end
                token = self._named(text, pieces[at:end], mention, cased, tokens)
            else:
                end = self._compound(text, pieces, words, at)
                word = words[at] if end == at + 1 else " ".join(words[at:end])
                token = _token(text, pieces[at:end], symbols_of(word))
            if token.word in self.vocabulary and "FILL" not in token.symbols:
                opened(token)
            if token.word in self.traits and not token.lines:
                token.trait = self.traits[token.word]
                token.symbols |= {"TRAIT"} if "WORD" in token.symbols else set()
            tokens.append(token)
            at = end
        _mark_gaps(tokens)
        return tokens

    def _term(self, words: Sequence[str], at: int) -> Words | None:
        found = (term for term in self.terms if tuple(words[at : at + len(term)]) == term)
        return max(found, key=len, default=None)

    def _compound(self, text: str, pieces: Sequence[Piece], words: Sequence[str], at: int) -> int:
        """Where a word ends that holds closed ones or figures: "hole-in-one", "K-9"."""
        if initials := _INITIALS.match(text, pieces[at].start):
            return at + initials[0].count(".")
        end = at + 1
        while end < len(pieces) and text[pieces[end - 1].end : pieces[end].start] in ("", "-"):
            mention = self.names.at(words, end)
            if not words[end].isalnum() or (mention and mention.lines and mention.end > end + 1):
                break
            end += 1
        joined = end > at + 2 or (end == at + 2 and words[end - 1].isdigit())
        if not joined or "WORD" not in classes_of(words[at]) or words[at] == "number":
            return at + 1
        inner = (self.names.at(words, part) for part in range(at + 1, end) if words[part] != "one")
        return at + 1 if len(words[at]) > 1 and any(m and m.lines for m in inner) else end

    def _named(
        self, text: str, pieces: Sequence[Piece], mention: Mention, cased: bool, before: Tokens
    ) -> Token:
        """A value or a figure. `cased` says that the text's capitals mean something."""
        token = _token(text, pieces, frozenset())
        token.lines, token.figure = mention.lines, mention.figure
        capital = cased and token.spelt[:1].isupper()
        alike = [name for name in mention.names if name.spelt[:1].isupper() == capital]
        if cased and before and alike and len(alike) < len(mention.names):  # "Tan" and "tan"
            token.lines = tuple(dict.fromkeys(name.line for name in alike))
        if cased and not capital and mention.names and not alike:
            # "Young" is a surname, and "young" may not be.
            token.unsure = any(getattr(at, "column", None) in self.proper for at in token.lines)
        symbols: set[str] = set()
        if len(pieces) == 1:
            names = alike or mention.names
            symbols = self._as_a_word(token, names[0] if names else None, cased, before)
        if token.figure:
            symbols |= {"FIGURE", _FIGURES.get(token.figure.kind, "FIGURE")}
            rest = pieces[mention.figure_end - mention.start :]
            token.counts = " ".join(piece.word for piece in rest)
        token.symbols = frozenset(symbols | {"VALUE"} if token.lines else symbols)
        return token

    def _as_a_word(self, token: Token, name: Name | None, cased: bool, before: Tokens) -> set[str]:
        """What else a value or a figure of one word may be: "Will", "sat", "one", "cooks"."""
        own, figure = symbols_of(token.word), token.figure
        capital = cased and token.spelt[:1].isupper()
        uncapitalised = bool(cased and not capital and name and name.spelt[:1].isupper())
        if "WORD" not in own:
            if (uncapitalised and "ORDER" not in own) or _is_a_pronoun(token, before):
                token.lines = ()
            elif not (figure or capital or any_is(before[-1:], "DET")):
                token.unsure = True  # "can" may not be the can
            return {token.word} if capital and before and token.lines else set(own)
        if figure and figure.kind in ("month", "weekday"):
            doubtful = (cased and not capital) or not self.names.has(figure.kind)
        else:
            doubtful = not (figure or capital) and (uncapitalised or not (name and name.given))
        acts = name and name.alias and not capital and is_present(token.word)
        return {*(own if doubtful else own & {token.word, "PART"}), *["DOES"] * bool(acts)}


def _mark_gaps(tokens: Tokens) -> None:
    """In "two or three years older", the two is no value."""
    for at, token in enumerate(tokens):
        if token.word == "or" and at and any_is(tokens[at + 1 : at + 2], "NUMBER"):
            first = tokens[at - 1]
            if "NUMBER" in first.symbols and any_is(tokens[at + 2 : at + 4], "COMPARATIVE", "PAST"):
                first.lines, first.symbols = (), first.symbols - {"VALUE"}


def _is_a_pronoun(token: Token, before: Tokens) -> bool:
    """Whether this is the "one" of "the one who", and not that of "has one"."""
    return token.word == "one" and not any_is(before[-1:], "AUX", "VERBAL", "PREP", "number")


def _token(text: str, pieces: Sequence[Piece], symbols: frozenset[str]) -> Token:
    word, start, end = pieces[0]
    spelt = text[start:end]
    if len(pieces) > 1:
        word, end = " ".join([piece.word for piece in pieces]), pieces[-1].end
        spelt = text[start:end]
    elif spelt != word and spelt.lower() != word and not symbols.isdisjoint(("AUX", "'s")):
        spelt = word  # a contraction, spelt out
    return Token(word, symbols, spelt, start, end)
