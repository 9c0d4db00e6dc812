"""A second look at each token, once the values around it have been found."""

import re

from workbench.english import wordlists as lists
from workbench.english.lexicon import Lexicon
from workbench.english.names import key_of
from workbench.english.neighbours import (
    FILLER,
    LOCATIVES,
    SHIFTING,
    is_everyday,
    is_origin,
    shifted,
    stands_alone,
)
from workbench.english.tokens import Line, Token, Tokens, column_of
from workbench.english.topics import stems_of, words_of
from workbench.english.vocabulary import EPITHET, TITLES, look_up
from workbench.puzzle.figures import Figure
from workbench.puzzle.meaning import Pos
from workbench.text import straighten

_TAILS = lists.words("up in out off on one through or and")
_RETIREMENT = stems_of(lists.words("former previous retired retiree retirement veteran"))
_JOBS = stems_of([*lists.ROLES, "duty"])
_STATES = lists.words("broken free")
_NEIGHBOURS = lists.words("neighbor neighbors neighbour neighbours")
_INITIALS = re.compile(r"\w\.\w\b")


def _is_glued(text: str, before: Token, token: Token) -> bool:
    """Whether a small word only ends a compound: "check-in", "hole-in-one"."""
    hyphened = text[before.end : token.start] == "-" and "WORD" in before.symbols
    if token.word in ("or", "and"):
        return hyphened and text[token.end : token.end + 1] == "-" and not before.lines
    return hyphened and (token.word != "one" or before.word == "in")


def _is_pronoun(tokens: Tokens, before: Token) -> bool:
    """Whether a "one" after this word is no number: "the one", "the only one"."""
    sole = before.word in ("only", "single", "sole") and before.at
    return "DET" in (tokens[before.at - 1] if sole else before).symbols


def _is_harmless(verb: Token, tokens: Tokens, text: str) -> bool:
    """Whether what follows makes a risky verb plain: looks after, broke out, says "Hello"."""
    after = tokens[verb.at + 1 : verb.at + 3]
    if verb.entry.base == "say" and after and after[0].lines:
        return straighten(text[verb.end : after[0].start]) == ' "'
    if not after or after[-1].word == "of":
        return False
    return f"{verb.entry.base}_{after[0].word}" in lists.PHRASAL


class Review:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def tokens(self, text: str) -> list[Token]:
        tokens = self.lexicon.tokens(text)
        for token in tokens:
            self._review(token, tokens, text)
        return tokens

    def _review(self, token: Token, tokens: Tokens, text: str) -> None:
        """Change what a token is, now that its neighbours are known."""
        if token.word in _TAILS and token.at and _is_glued(text, tokens[token.at - 1], token):
            token.symbols, token.lines, token.figure = frozenset(["WORD"]), (), None
            token.entry = tokens[token.at - 1].entry
        elif token.entry.risky and not token.lines and _is_harmless(token, tokens, text):
            token.entry = token.entry._replace(known=True, verb=True, risky=False)
            token.symbols = FILLER
        elif self._is_an_epithet(token, tokens):
            token.entry, token.symbols = EPITHET, EPITHET.tags
        elif token.lines or token.figure or token.word in SHIFTING:
            self._settle(token, tokens, text)
        elif token.word == "any" and any("NOT" in t.symbols for t in tokens[: token.at]):
            listed = token.at + 1 < len(tokens) and tokens[token.at + 1].lines
            token.symbols = frozenset(["DET"] if listed else [])
        elif self._is_just_a_neighbour(token, tokens):
            token.symbols, token.entry = frozenset(["WORD"]), look_up("resident")
        elif token.word == "no":
            self._none(token, tokens)
        elif "WORD" in token.symbols and stands_alone(token, tokens):
            self._shortened(token)

    def _is_an_epithet(self, word: Token, tokens: Tokens) -> bool:
        """Whether a word only describes a value: "the free mug", "a former cook"."""
        after = tokens[word.at + 1 : word.at + 2]
        if word.lines or not (after and after[0].lines):
            return False
        if word.word in ("former", "retired"):
            return any(map(self._is_of_the_past, after[0].lines))
        if not (word.entry.risky and word.at and "DET" in tokens[word.at - 1].symbols):
            return False
        unlisted = word.entry.base not in lists.HEDGES and word.entry.base not in lists.CONTRARY
        return word.word in _STATES or (unlisted and word.word.endswith("ly"))

    def _is_of_the_past(self, line: Line) -> bool:
        """Whether a column is named as former, or holds jobs in a story of the retired."""
        named = self.lexicon.stems(column_of(line))
        jobs = not named.isdisjoint(_JOBS) and not _RETIREMENT.isdisjoint(self.lexicon.setting)
        return jobs or not _RETIREMENT.isdisjoint(named)

    def _is_just_a_neighbour(self, word: Token, tokens: Tokens) -> bool:
        """Whether this is "the neighbour who", where there is no row to be neighbours in."""
        if word.word not in _NEIGHBOURS or self.lexicon.grid.row or not word.at:
            return False
        related = any(after.word in ("of", "to") for after in tokens[word.at + 1 : word.at + 2])
        return tokens[word.at - 1].word in ("the", "different") and not related

    def _none(self, no: Token, tokens: Tokens) -> None:
        """Take "no cavities" for the 0 in a column of them."""
        zero = Figure("number", 0)
        for noun in tokens[no.at + 1 : no.at + 2]:
            zeros = self.lexicon.names.figured(zero)
            if lines := tuple(
                pos for pos in zeros if noun.entry.stem in self.lexicon.stems(pos.column)
            ):
                no.lines, no.figure = lines, zero
                no.symbols = frozenset(["VALUE", "FIGURE", "NUMBER"])

    def _shortened(self, token: Token) -> None:
        """Take "the desk" for the writing desk, if the puzzle has no other use for the word."""
        entry = token.entry
        if (
            entry.person
            or entry.stem in self.lexicon.own_stems
            or entry.stem in self.lexicon.setting
        ):
            return
        if line := self.lexicon.names.short.get(key_of(token.word)):
            token.lines, token.exact, token.symbols = (line,), False, frozenset(["VALUE"])

    def _settle(self, token: Token, tokens: Tokens, text: str) -> None:
        """Decide by its neighbours what a token can be."""
        before = tokens[token.at - 1] if token.at else None
        after = tokens[token.at + 1] if token.at + 1 < len(tokens) else None
        if token.lines and is_everyday(token, before, after):
            token.lines, token.figure = (), token.figure if token.word == "one" else None
        if (
            token.word in ("first", "last")
            and before
            and before.word == "at"
            and not (after and "WORD" in after.symbols)
        ):
            token.lines, token.figure, token.symbols = (), None, frozenset()
        if token.lines and token.capital and before and token.word in ("will", "can", "may"):
            token.symbols = frozenset()
        if token.lines and before and before.word in TITLES and self._is_titled(token.lines[0]):
            token.lines = ()  # Mrs. Smith is not Mr. Smith
        if token.word in ("a", "i") and _INITIALS.search(
            text, max(token.start - 2, 0), token.end + 3
        ):
            token.symbols = frozenset(["WORD"])
        elif token.word in SHIFTING and before:
            counted = after and after.entry.stem in self.lexicon.own_stems and not after.finite
            counting = bool(after and (counted or self.lexicon.counts_lines(after)))
            token.symbols = shifted(token, before, after, counting)
        if (
            token.word in LOCATIVES
            and before
            and self._is_somewhere(before, tokens[token.at + 1 :])
        ):
            token.symbols = frozenset(["PREP"])
        if token.word == "next" and before and self._is_somewhere(before, tokens[token.at + 2 :]):
            token.symbols = frozenset(["PREP"])
        if is_origin(token, tokens) and self._is_a_place(tokens[token.at + 2]):
            token.word, token.entry, token.symbols = "from", look_up("from"), frozenset(["PREP"])
        named = token.word == "first" and after and after.word == "name"
        if named or (token.word == "one" and before and _is_pronoun(tokens, before)):
            token.figure = None
        everyday = token.entry.verb or token.entry.stem in self.lexicon.own_stems  # "sat", "APR"
        if token.figure and (token.lines or not everyday):
            kind = {"FIGURE", token.figure.kind.upper()} & self.lexicon.literals
            token.symbols = token.symbols - FILLER | kind
        if token.lines:
            verb = {"VERB"} if token.entry.verb and " " not in token.word else set()
            token.symbols = token.symbols - FILLER | {"VALUE"} | verb

    def _is_somewhere(self, before: Token, rest: Tokens) -> bool:
        """Whether a word only leads to a value in a column of places: "the one near the oak"."""
        if len(rest) < 2 or rest[0].word != "the" or rest[1].capital:
            return False
        owner = any(t.word == "one" or t.word in lists.NOUNS or t.entry.person for t in rest[2:3])
        return not (owner or before.figure) and self._is_a_place(rest[1])

    def _is_a_place(self, value: Token) -> bool:
        return any(map(self.lexicon.is_place, value.lines))

    def _is_titled(self, line: Line) -> bool:
        spelt = (
            self.lexicon.grid.columns[line.column].values[line.value]
            if isinstance(line, Pos)
            else ""
        )
        return not TITLES.isdisjoint(words_of(spelt)[:1])
