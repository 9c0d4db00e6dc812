"""Turns a remark into tokens, finding the grid's values in it, longest first."""

import re
from collections.abc import Sequence, Set

from workbench.english import wordlists as lists
from workbench.english.comparatives import COMPARATIVES, SENSES
from workbench.english.names import Name, Names, key_of, plain_pieces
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
from workbench.english.topics import Topic, stems_of, words_of
from workbench.english.vocabulary import EPITHET, TITLES, Word, look_up
from workbench.puzzle import Grid
from workbench.puzzle.figures import Figure, figure_at
from workbench.puzzle.meaning import Const, Pos
from workbench.text import straighten

_EXCUSABLE = lists.CONTRARY | lists.RELATING
_TAILS = lists.words("up in out off on one through or and")
_RETIREMENT = stems_of(lists.words("former previous retired retiree retirement veteran"))
_JOBS = stems_of([*lists.ROLES, "duty"])
_STATES = lists.words("broken free")
_NEIGHBOURS = lists.words("neighbor neighbors neighbour neighbours")
_TOWARDS = lists.words("toward towards")
_INITIALS = re.compile(r"\w\.\w\b")


def _is_glued(text: str, before: Token, token: Token) -> bool:
    """Whether a small word only ends a compound: "check-in", "hole-in-one"."""
    hyphened = text[before.end : token.start] == "-" and "WORD" in before.symbols
    if token.word in ("or", "and"):
        return hyphened and text[token.end : token.end + 1] == "-" and not before.lines
    return hyphened and (token.word != "one" or before.word == "in")


def _is_difference(spelt: Sequence[str], at: int, length: int) -> bool:
    """Whether a value such as "6 gold" is an amount here: "6 gold less", "6 gold coins more"."""
    first, second, *_ = *spelt[at + length : at + length + 2], "", ""
    counted = second in COMPARATIVES and not (look_up(first).verb and first.endswith("ed"))
    return first in SENSES or (counted and spelt[at - 1] != "the" and "WORD" in look_up(first).tags)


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


class Lexicon:
    """`literals` holds the symbols that the grammar's patterns name, and `setting` some stems."""

    def __init__(
        self, grid: Grid, topics: Sequence[Topic], literals: Set[str], setting: Set[str]
    ) -> None:
        self.grid = grid
        self.topics = topics
        self.row_stems = stems_of(words_of(grid.row.noun)) if grid.row else frozenset()
        self.own_stems = self.row_stems.union(*(topic.stems for topic in topics))
        self.names = Names(grid, topics, self.own_stems | setting)
        self._literals = literals
        self._setting = setting
        self._symbols: dict[str, frozenset[str]] = {}

    def tokens(self, text: str) -> list[Token]:
        plain = plain_pieces(text, self.names.abbreviations)
        spelt = [piece.word for piece in plain]
        keys = list(map(key_of, spelt))
        mixed_case = not text.isupper() and not text.islower()
        tokens: list[Token] = []
        at = 0
        while at < len(plain):
            word, start, end = plain[at]
            names, length = self.names.longest(keys, at)
            figure, digits = figure_at(spelt, at) or (None, 0)
            if 0 < digits < length and word[0].isdigit() and _is_difference(spelt, at, length):
                length = 0
            if figure and spelt[at - 1] == "the" and self._only_looks_like_a_unit(figure, word):
                figure, digits = Figure("number", figure.number), 1
            size = max(length, digits, 1)
            entry, symbols = look_up(word), self._symbols.get(word) or self._symbols_of(word)
            if size > 1:
                word, end = " ".join(spelt[at : at + size]), plain[at + size - 1].end
                symbols = frozenset()
            capital = mixed_case and text[start].isupper()
            token = Token(word, entry, symbols, start, end, len(tokens), capital)
            at += size
            if length == size:
                self._name(token, names, text[start:end], mixed_case)
            elif "WORD" in symbols and (lines := self.names.activity(word)):
                token.lines, token.exact = tuple(lines), False
            if figure and digits == size:
                self._figure(token, figure, tokens, look_up("".join(spelt[at : at + 1]) or "."))
            tokens.append(token)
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

    def _only_looks_like_a_unit(self, figure: Figure, digits: str) -> bool:
        """Whether this is "the 1915 penny", where 1915 is among the years."""
        if not (figure.unit and len(digits) == 4 and digits == str(figure.number)):
            return False
        homes = self.names.figured(figure._replace(unit=None))
        return any("year" in self.stems(pos.column) for pos in homes)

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
        named = self.stems(column_of(line))
        jobs = not named.isdisjoint(_JOBS) and not _RETIREMENT.isdisjoint(self._setting)
        return jobs or not _RETIREMENT.isdisjoint(named)

    def _is_just_a_neighbour(self, word: Token, tokens: Tokens) -> bool:
        """Whether this is "the neighbour who", where there is no row to be neighbours in."""
        if word.word not in _NEIGHBOURS or self.grid.row or not word.at:
            return False
        related = any(after.word in ("of", "to") for after in tokens[word.at + 1 : word.at + 2])
        return tokens[word.at - 1].word in ("the", "different") and not related

    def _none(self, no: Token, tokens: Tokens) -> None:
        """Take "no cavities" for the 0 in a column of them."""
        zero = Figure("number", 0)
        for noun in tokens[no.at + 1 : no.at + 2]:
            zeros = self.names.figured(zero)
            if lines := tuple(pos for pos in zeros if noun.entry.stem in self.stems(pos.column)):
                no.lines, no.figure = lines, zero
                no.symbols = frozenset(["VALUE", "FIGURE", "NUMBER"])

    def _shortened(self, token: Token) -> None:
        """Take "the desk" for the writing desk, if the puzzle has no other use for the word."""
        entry = token.entry
        if entry.person or entry.stem in self.own_stems or entry.stem in self._setting:
            return
        if line := self.names.short.get(key_of(token.word)):
            token.lines, token.exact, token.symbols = (line,), False, frozenset(["VALUE"])

    def _symbols_of(self, word: str) -> frozenset[str]:
        entry = look_up(word)
        symbols = entry.tags | {word} if word in self._literals else entry.tags
        if (entry.risky and self._may_excuse(entry)) or (word == "down" and word in self.own_stems):
            symbols |= FILLER
        if (word in lists.LOOSE_LINKS or word in _TOWARDS) and not self.grid.row:
            symbols = symbols - FILLER | {"PREP"}
        self._symbols[word] = symbols
        return symbols

    def _may_excuse(self, entry: Word) -> bool:
        """Whether the puzzle gives a risky word a use; `Sentence.excuses` has the last word."""
        averse = entry.base in lists.AVERSIONS and any(topic.contrary for topic in self.topics)
        told = entry.stem in self._setting or not self.grid.row
        soft = entry.base in lists.SOFT_HEDGES and not self.grid.row
        return averse or soft or (told and entry.base in _EXCUSABLE) or entry.stem in self.own_stems

    def _name(self, token: Token, names: Sequence[Name], spelt: str, mixed_case: bool) -> None:
        """Keep the names that are spelt most like the token."""
        parts, small = tuple(token.word.split()), mixed_case and spelt.islower()

        def distance(name: Name) -> tuple[bool, ...]:
            proper = small and not name.spelt.islower()
            return not name.given, proper, name.words != parts, name.spelt != spelt

        if not all(name.line for name in names):
            most = token.word in self.names.superlatives
            token.symbols = token.symbols - FILLER | {"SUPERLATIVE" if most else "DECLARED"}
            names = [name for name in names if name.line]
        if len(names) > 1:
            best = min(map(distance, names))
            names = [name for name in names if distance(name) == best]
        if names and token.entry.stem in self.own_stems and distance(names[0])[1] and not parts[1:]:
            return  # "the rose", among roses grown by Rose
        token.lines = tuple(dict.fromkeys(name.line for name in names if name.line))
        token.exact = all(name.words == parts for name in names)

    def _figure(self, token: Token, figure: Figure, before: Tokens, noun: Word) -> None:
        last = before[-1] if before else None
        lettered = last and len(last.word) == 1 and last.word.isalpha() and last.word != "a"
        lettered = lettered and figure.kind != "date"
        if last and lettered and token.start - last.end < 2 and not token.lines:
            token.symbols = frozenset(["WORD"])  # "K-9"
            return
        token.figure, token.exact = figure, True
        if figure.kind in ("month", "weekday") and token.lines:
            return
        lines: list[Line] = [*token.lines, *self.names.figured(figure)]
        in_row = self.grid.row and figure.number in self.grid.lines
        if figure.kind == "ordinal":
            if token.word.isalpha() and [t.word for t in before[-2:]] != ["on", "the"]:
                lines = [line for line in lines if not self._is_date(line)]  # "came first"
            lines += self.names.counted(figure, noun)
            lines += [Const(figure.number)] if in_row else []
        elif figure.kind == "number" and last and not figure.unit:
            lines += self.names.counted(figure, last.entry)
            if last.word == "number" and not lines and not self.grid.row:
                lines += self.names.figured(figure._replace(kind="ordinal"))  # "ranked #2"
            if last.entry.stem in self.row_stems and not last.entry.inflected:
                # "house 20" is no age, though it may be in a column of house numbers.
                lines = [line for line in lines if last.entry.stem in self.stems(column_of(line))]
            lines += [Const(figure.number)] if in_row and self._numbers_a_line(before) else []
        token.lines = tuple(dict.fromkeys(lines))

    def stems(self, column: int | None) -> frozenset[str]:
        """The words that name a column, or the row."""
        return self.row_stems if column is None else self.topics[column].stems

    def _is_date(self, line: Line) -> bool:
        return isinstance(line, Pos) and self.grid.columns[line.column].scale.kind == "date"

    def _numbers_a_line(self, before: Tokens) -> bool:
        """Whether a number here is a line's: "house 2", and the 3 of "house 2 or 3"."""
        last = before[-1]
        if last.word in ("or", "and", "nor", ","):
            other = next((token for token in reversed(before[-3:]) if token.figure), None)
            return bool(other and any(isinstance(line, Const) for line in other.lines))
        if last.word in ("either", "neither", "no") and len(before) > 1:
            last = before[-2]
        return self._is_place(last)

    def _is_place(self, noun: Token) -> bool:
        return noun.entry.stem in self.row_stems or noun.entry.base in lists.PLACES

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
            counted = after and after.entry.stem in self.own_stems and not after.finite
            counting = bool(after and (counted or self._is_place(after)))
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
        everyday = token.entry.verb or token.entry.stem in self.own_stems  # "sat", "APR"
        if token.figure and (token.lines or not everyday):
            kind = {"FIGURE", token.figure.kind.upper()} & self._literals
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
        columns = (line.column for line in value.lines if isinstance(line, Pos))
        return not self.grid.row and any(self.topics[c].lists_places for c in columns)

    def _is_titled(self, line: Line) -> bool:
        spelt = self.grid.columns[line.column].values[line.value] if isinstance(line, Pos) else ""
        return not TITLES.isdisjoint(words_of(spelt)[:1])
