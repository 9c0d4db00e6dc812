"""Turns a remark into tokens, finding the grid's values in it, longest first."""

from collections.abc import Sequence, Set

from workbench.english import wordlists as lists
from workbench.english.comparatives import COMPARATIVES, SENSES
from workbench.english.names import Name, Names, key_of, plain_pieces
from workbench.english.neighbours import FILLER
from workbench.english.tokens import Line, Token, Tokens, column_of
from workbench.english.topics import Topic, stems_of, words_of
from workbench.english.vocabulary import Word, look_up
from workbench.puzzle import Grid
from workbench.puzzle.figures import Figure, figure_at
from workbench.puzzle.meaning import Const, Pos

_EXCUSABLE = lists.CONTRARY | lists.RELATING
_TOWARDS = lists.words("toward towards")


def _is_difference(spelt: Sequence[str], at: int, length: int) -> bool:
    """Whether a value such as "6 gold" is an amount here: "6 gold less", "6 gold coins more"."""
    first, second, *_ = *spelt[at + length : at + length + 2], "", ""
    counted = second in COMPARATIVES and look_up(first).base in lists.NOUNS
    return first in SENSES or (counted and spelt[at - 1] != "the" and len(spelt[at + 1]) > 1)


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
        self.literals = literals
        self.setting = setting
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
        return tokens

    def _only_looks_like_a_unit(self, figure: Figure, digits: str) -> bool:
        """Whether this is "the 1915 penny", where 1915 is among the years."""
        if not (figure.unit and len(digits) == 4 and digits == str(figure.number)):
            return False
        homes = self.names.figured(figure._replace(unit=None))
        return any("year" in self.stems(pos.column) for pos in homes)

    def _symbols_of(self, word: str) -> frozenset[str]:
        entry = look_up(word)
        symbols = entry.tags | {word} if word in self.literals else entry.tags
        if (entry.risky and self._may_excuse(entry)) or (word == "down" and word in self.own_stems):
            symbols |= FILLER
        if (word in lists.LOOSE_LINKS or word in _TOWARDS) and not self.grid.row:
            symbols = symbols - FILLER | {"PREP"}
        self._symbols[word] = symbols
        return symbols

    def _may_excuse(self, entry: Word) -> bool:
        """Whether the puzzle gives a risky word a use; `Sentence.excuses` has the last word."""
        averse = entry.base in lists.AVERSIONS and any(topic.contrary for topic in self.topics)
        told = entry.stem in self.setting or not self.grid.row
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

    def is_place(self, line: Line) -> bool:
        """Whether a value says where its line is, in a puzzle with no other use for nearness."""
        return not self.grid.row and isinstance(line, Pos) and self.topics[line.column].lists_places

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
        return self.counts_lines(last)

    def counts_lines(self, noun: Token) -> bool:
        return noun.entry.stem in self.row_stems or noun.entry.base in lists.PLACES
