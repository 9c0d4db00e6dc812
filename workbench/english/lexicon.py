"""Turns a remark into tokens, finding the grid's values in it, longest first."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import NamedTuple

from workbench.english.comparatives import superlative
from workbench.english.topics import COUNTRIES, Topic, stems_of, words_of
from workbench.english.vocabulary import CLOSED, TITLES, Word, look_up, singular, stem
from workbench.english.wordlists import AVERSIONS, HEDGES, LOOSE_LINKS, NOUNS, PLACES, words
from workbench.puzzle import Grid
from workbench.puzzle.figures import Figure, Piece, figure_at, pieces
from workbench.puzzle.meaning import Const, Pos
from workbench.puzzle.scale import figures_of
from workbench.puzzle.units import Unit, ratio

Line = Pos | Const

_SPELT_OUT = {
    "won't": ("will", "not"),
    "can't": ("can", "not"),
    "cannot": ("can", "not"),
    "&": ("and",),
    "/": ("per",),
    "#": ("number",),
    "—": (",",),
    "'": ("'s",),
}
_ABBREVIATIONS = TITLES | words("inc co ltd jr sr mt ft sq lb lbs oz no vs jan feb aug sept oct")
_PRONOUNS = words("who that which it he she there")
_FILLER = frozenset(["WORD", "VERB"])
_SHIFTING = words("left like - ones end ends a i")  # words whose class depends on their neighbours


@dataclass(slots=True, eq=False)
class Token:
    word: str
    entry: Word
    symbols: frozenset[str]
    start: int
    end: int
    at: int = 0
    lines: tuple[Line, ...] = ()  # what it may name
    figure: Figure | None = None
    exact: bool = True  # it names them without a change of ending


class _Name(NamedTuple):
    line: Line | None  # None for a word that the author declared for comparing
    spelt: str
    words: tuple[str, ...]
    given: bool  # by the author, and not derived


def _plain(text: str, abbreviations: Set[str]) -> list[Piece]:
    """The pieces of a text, with contractions spelt out and idle full stops dropped."""
    quoted = "'" in text and re.search(r"(?<!\w)'\w", text) or "‘" in text
    plain: list[Piece] = []
    for piece in pieces(text):
        word = piece.word
        if word.isalnum():
            plain.append(piece)
            continue
        before = plain[-1].word if plain else ""
        spelt = _SPELT_OUT.get(word, (word,))
        if word == "." and (before in abbreviations or (len(before) == 1 and before.isalpha())):
            continue
        if word == "'" and (quoted or before.isdigit()):
            spelt = ("ft",) if before.isdigit() else ()
        elif word.endswith("n't") and word not in _SPELT_OUT:
            spelt = (word[:-3], "not")
        elif word == "'s" and before in _PRONOUNS:
            spelt = ("is",)
        plain += [Piece(part, piece.start, piece.end) for part in spelt]
    while plain and plain[-1].word in ".!":
        plain.pop()
    return plain


def _key(word: str) -> str:
    return word if word in CLOSED else singular(word.replace("'", "") if word != "'s" else word)


class Lexicon:
    """The names of one grid. `named` holds the words that the grammar's patterns name."""

    def __init__(self, grid: Grid, topics: list[Topic], named: Set[str], setting: Set[str]) -> None:
        self.setting = setting
        self.grid = grid
        self.topics = topics
        self.named = named
        self.row_stems = stems_of(words_of(grid.row.noun)) if grid.row else frozenset()
        self.own_stems = self.row_stems.union(*(topic.stems for topic in topics))
        self.abbreviations = set(_ABBREVIATIONS)
        self.names: dict[tuple[str, ...], list[_Name]] = defaultdict(list)
        self.openings: set[tuple[str, ...]] = set()
        self.activities: dict[str, list[Line]] = defaultdict(list)
        self.figures: dict[tuple[str, object], list[Pos]] = defaultdict(list)
        self.units: dict[int, Unit | None] = {}
        self.superlatives: dict[str, str] = {}
        self.spellings: dict[str, list[tuple[str, str]]] = defaultdict(list)  # by first letter
        self.kinds: dict[str, tuple[Word, frozenset[str], str]] = {}
        for c in range(len(grid.columns)):
            self._add_column(c)
        for name, line in grid.row.aliases if grid.row else ():
            self._add(Const(line), name)
        for owner in (*grid.columns, *([grid.row] if grid.row else [])):
            for word in (*owner.lower, *owner.higher):
                self._add_comparative(" ".join(words_of(word)))

    def _add_column(self, c: int) -> None:
        column = self.grid.columns[c]
        found = figures_of(column.values)
        for v, value in enumerate(column.values):
            self._add(Pos(c, v), value)
            if found:
                figure = found.figures[v]
                self.figures[figure.kind, figure.number].append(Pos(c, v))
                self.units[c] = figure.unit
        for alias, v in column.aliases:
            self._add(Pos(c, v), alias)

    def _add_comparative(self, word: str) -> None:
        self._add(None, word)
        if most := superlative(word):
            self.superlatives[most] = word
            self._add(None, most)

    def _add(self, line: Line | None, spelt: str) -> None:
        if "." in spelt:
            self.abbreviations.update(re.findall(r"(\w+)\.", spelt.lower()))
        parts = tuple(piece.word for piece in _plain(spelt, self.abbreviations))
        if not parts:
            return
        others = self._variants(line, parts) if isinstance(line, Pos) else ()
        for variant in (parts, *others):
            key = tuple(map(_key, variant))
            self.names[key].append(_Name(line, spelt, variant, variant is parts))
            self.openings.update(key[:length] for length in range(1, len(key)))
        if line and len(parts) == 1:
            self.spellings[parts[0][0]].append((parts[0], spelt))
        if line and len(parts) == 1 and parts[0].endswith("ing") and len(parts[0]) > 5:
            self.activities[stem(parts[0])].append(line)

    def _variants(self, line: Pos, parts: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        """Shorter or other names: "Frazier" for "Mrs. Frazier", "Danish" for "Dane"."""
        people = self.topics[line.column].people
        if len(parts) > 1 and all(part.isalpha() for part in parts):
            yield ("".join(parts),)
        if len(parts) > 1 and (parts[0] in TITLES or parts[0] in ("the", "a", "an")):
            if len(parts) > 2 or parts[1] not in CLOSED:
                yield parts[1:]
        elif len(parts) == 2 and people == "names":
            yield from ((p,) for p in parts if p not in CLOSED and not look_up(p).known)
        if len(parts) == 1 and parts[0] in COUNTRIES:
            country = COUNTRIES[parts[0]]
            yield from ((name,) for name in COUNTRIES if COUNTRIES[name] == country)
            if people == "nations":
                yield "from", country

    def _kind(self, word: str) -> tuple[Word, frozenset[str], str]:
        """A word's entry, its symbols in this grid, and its key among the names."""
        if word not in self.kinds:
            entry = look_up(word)
            symbols = entry.tags | ({word} if word in self.named else set())
            if (entry.risky and self._may_excuse(entry)) or (
                word == "down" and word in self.own_stems
            ):
                symbols |= _FILLER
            if word in LOOSE_LINKS and not self.grid.row:
                symbols = symbols - _FILLER | {"PREP"}
            self.kinds[word] = entry, symbols, _key(word)
        return self.kinds[word]

    def _may_excuse(self, entry: Word) -> bool:
        """Whether the puzzle gives a risky word a use; `Sentence.excuses` has the last word."""
        averse = entry.base in AVERSIONS and any(topic.contrary for topic in self.topics)
        told = entry.stem in self.setting and entry.base not in HEDGES
        return averse or told or entry.stem in self.own_stems

    def tokens(self, text: str) -> list[Token]:
        plain = _plain(text, self.abbreviations)
        spelt = [piece.word for piece in plain]
        kinds = [self._kind(word) for word in spelt]
        keys = [kind[2] for kind in kinds]
        mixed_case = not text.isupper() and not text.islower()
        tokens: list[Token] = []
        at = 0
        while at < len(plain):
            names, length = self._longest(keys, at)
            figure, digits = figure_at(spelt, at) or (None, 0)
            size = max(length, digits, 1)
            word, (entry, symbols, _) = spelt[at], kinds[at]
            if size > 1:
                word, symbols = " ".join(spelt[at : at + size]), frozenset()
            token = Token(
                word, entry, symbols, plain[at].start, plain[at + size - 1].end, len(tokens)
            )
            if length == size:
                self._name(token, names, text, mixed_case)
            elif self.activities and size == 1 and "WORD" in symbols:
                token.lines, token.exact = tuple(self._activity(word)), False
            if figure and digits == size:
                self._figure(
                    token,
                    figure,
                    tokens,
                    kinds[at + size][0] if at + size < len(kinds) else None,
                    text,
                )
            tokens.append(token)
            at += size
        for token in tokens:
            if token.lines or token.figure or token.word in _SHIFTING:
                self._settle(token, tokens, text, mixed_case)
        return tokens

    def _longest(self, keys: list[str], at: int) -> tuple[list[_Name], int]:
        best: tuple[list[_Name], int] = ([], 0)
        key: tuple[str, ...] = ()
        for word in keys[at:]:
            key += (word,)
            if key in self.names:
                best = self.names[key], len(key)
            if key not in self.openings:
                break
        if (
            best[1] < 2
            and at + 1 < len(keys)
            and (joined := (keys[at] + keys[at + 1],)) in self.names
        ):
            if keys[at] not in CLOSED and keys[at + 1] not in CLOSED and joined[0].isalpha():
                return self.names[joined], 2  # "dragon fruit" for "dragonfruit"
        return best

    def _activity(self, word: str) -> list[Line]:
        """ "paints" and "painter" both name painting."""
        doer = re.fullmatch("(.{3,})ers?", word)
        return self.activities.get(stem(doer[1] + "ing" if doer else word), [])

    def _name(self, token: Token, names: list[_Name], text: str, mixed_case: bool) -> None:
        """Keep the names that are spelt most like the token."""
        spelt, parts = text[token.start : token.end], tuple(token.word.split())

        def distance(name: _Name) -> tuple[bool, ...]:
            common = mixed_case and spelt.islower() and not name.spelt.islower()
            return not name.given, common, name.words != parts, name.spelt != spelt

        if any(name.line is None for name in names):
            most = token.word in self.superlatives
            token.symbols = token.symbols - _FILLER | {"SUPERLATIVE" if most else "DECLARED"}
            names = [name for name in names if name.line]
        if len(names) > 1:
            best = min(map(distance, names))
            names = [name for name in names if distance(name) == best]
        token.lines = tuple(dict.fromkeys(name.line for name in names if name.line))
        token.exact = all(name.words == parts for name in names)
        if names and distance(names[0])[1] and token.entry.stem in self.own_stems and not parts[1:]:
            token.lines = ()  # "the rose", among roses grown by Rose

    def _figure(
        self, token: Token, figure: Figure, before: list[Token], noun: Word | None, text: str
    ) -> None:
        last = before[-1] if before else None
        if last and last.word.isalpha() and len(last.word) == 1 and token.word.isdigit():
            if text[last.end : token.start] in ("", "-") and not token.lines:
                token.symbols = frozenset(["WORD"])  # "K-9"
                return
        token.figure = figure
        if figure.kind in ("month", "weekday") and token.lines:
            return
        token.exact = True
        lines: list[Line] = [*token.lines, *self._figured(figure)]
        if figure.kind == "number" and last and not figure.unit:
            lines += self._counted("ordinal", figure, last.entry)  # "floor 2"
            if last.entry.stem in self.row_stems and last.word == singular(last.word):
                lines = [n for n in lines if isinstance(n, Pos) and self._names(last, n.column)]
            if self._numbers_a_line(last, before) and figure.number in self.grid.lines:
                lines.append(Const(figure.number))
        if figure.kind == "ordinal" and noun:
            lines += self._counted("number", figure, noun)  # "the second lane"
        if figure.kind == "ordinal" and self.grid.row and figure.number in self.grid.lines:
            lines.append(Const(figure.number))
        token.lines = tuple(dict.fromkeys(lines))

    def _counted(self, kind: str, figure: Figure, noun: Word) -> list[Pos]:
        found = self.figures.get((kind, figure.number), ())
        return [pos for pos in found if noun.stem in self.topics[pos.column].stems]

    def _names(self, token: Token, column: int) -> bool:
        return token.entry.stem in self.topics[column].stems

    def _numbers_a_line(self, last: Token, before: list[Token]) -> bool:
        """Whether a number here is a line's: "house 2", and the 3 of "house 2 or 3"."""
        if not self.grid.row:
            return False
        if last.word in ("or", "and", "nor", ","):
            other = next((t for t in reversed(before[-3:]) if t.figure), None)
            return bool(other and any(isinstance(line, Const) for line in other.lines))
        if last.word in ("either", "neither", "no") and len(before) > 1:
            last = before[-2]
        return last.entry.stem in self.row_stems or last.entry.base in PLACES | {"numbered"}

    def _figured(self, figure: Figure) -> list[Pos]:
        """The values that a figure may stand for."""
        kind, number = figure.kind, figure.number
        if figure.unit:
            return [
                pos
                for c, unit in self.units.items()
                if (times := ratio(figure.unit, unit) if unit else 1)
                for pos in self.figures.get((kind, number * times), ())
                if pos.column == c
            ]
        found = self.figures.get((kind, number), [])
        if figure.either_half:
            return found + self.figures.get((kind, (number + 720) % 1440), [])
        if found or kind not in ("date", "month", "ordinal"):
            return found
        return [
            pos
            for (other, n), at in self.figures.items()
            if _part_of(figure, other, n)
            for pos in at
        ]

    def _settle(self, token: Token, tokens: list[Token], text: str, mixed_case: bool) -> None:
        """Decide by its neighbours what a token can be."""
        before = tokens[token.at - 1] if token.at else None
        after = tokens[token.at + 1] if token.at + 1 < len(tokens) else None
        word, symbols = token.word, set(token.symbols)
        if token.lines and _is_grammar(
            token, before, after, mixed_case and text[token.start].isupper()
        ):
            token.lines, token.figure = (), token.figure if word == "one" else None
        if token.lines and before and before.word in TITLES and self._titled(token.lines[0]):
            token.lines = () if token.word.split()[0] not in TITLES else token.lines
        counting = after and (after.entry.base in PLACES or after.entry.stem in self.row_stems)
        if (
            word in ("one", "ones")
            and before
            and _wants_noun(before)
            and not (counting and "DET" not in before.symbols)
        ):
            symbols.add("ONE")
            token.figure = None if "DET" in before.symbols else token.figure
        if word in ("a", "i") and text[token.end : token.end + 1] == "." and after:
            symbols = {"WORD"}  # an initial
        if (
            word in ("end", "ends")
            and after
            and (
                after.word == "up"
                or (before and (before.lines or before.symbols & {"AUX", "NOT", "WHO"}))
            )
        ):
            symbols |= _FILLER
        if (
            word == "first"
            and after
            and after.entry.verb
            and after.entry.inflected
            and not after.word.endswith("s")
        ):
            symbols.add("ADVERB")  # "was first seen"
        if word == "left" and before and after and _is_leaving(before, after):
            symbols |= _FILLER
        if word == "like" and before and before.entry.base in ("shape", "dress", "style"):
            symbols = {"PREP"}
        if token.figure and (
            token.lines or not (token.entry.verb or token.entry.stem in self.own_stems)
        ):
            symbols -= _FILLER
            symbols |= {"FIGURE", token.figure.kind.upper()} & self.named
        if token.lines:
            symbols = symbols - _FILLER | {"VALUE"}
            if token.entry.verb and " " not in word:
                symbols.add("VERB")
        elif word == "-":
            symbols.add(",")
        token.symbols = frozenset(symbols)

    def _titled(self, line: Line) -> bool:
        """Whether a value has a title, so that another title names somebody else."""
        spelt = self.grid.columns[line.column].values[line.value] if isinstance(line, Pos) else ""
        return bool(TITLES.intersection(words_of(spelt)[:1]))


def _part_of(figure: Figure, kind: str, number: object) -> bool:
    """Whether a figure is short for another: "May" or "the 18th" for 18 May 1990."""
    if not isinstance(number, int):
        return False
    if kind == "date":
        parts = {"date": number % 10_000, "month": number // 100 % 100, "ordinal": number % 100}
        return parts.get(figure.kind) == figure.number
    return kind == figure.kind == "month" and (number - 1) % 12 + 1 == figure.number


def _is_leaving(before: Token, after: Token) -> bool:
    """Whether "left" is a verb, as it is straight after its subject."""
    if after.word in ("of", "hand", "side", "end", "most") or before.word in ("far", "immediate"):
        return False
    placed = before.entry.verb and before.entry.base not in NOUNS and not before.lines
    passive = "BE" in before.symbols and after.word in ("in", "at", "on")
    return passive or not (
        placed or before.symbols & {"DET", "PREP", "NOT", "'s"} or before.word.endswith("ly")
    )


def _wants_noun(token: Token) -> bool:
    adjective = "WORD" in token.symbols and not (token.entry.verb and token.word.endswith("s"))
    return (
        adjective or bool(token.symbols & {"DET", "VALUE", "SUPERLATIVE"}) or token.word in _EDGES
    )


_EDGES = words("last middle leftmost rightmost")


def _is_grammar(token: Token, before: Token | None, after: Token | None, capital: bool) -> bool:
    """Whether a word that is also a value is doing its everyday job: "Kit may have a fig"."""
    word, follows = token.word, after.symbols if after else frozenset[str]()
    opens = bool(after and (after.lines or after.figure)) or "WORD" in follows
    if word in ("a", "an", "the"):
        return opens and not (capital and before)
    if word == "one":
        return bool(before and "DET" in before.symbols)
    if word in ("may", "will", "can", "must"):
        bare_verb = after and after.entry.verb and not after.word.endswith(("s", "ed"))
        subject = before and before.symbols.isdisjoint(("DET", "PREP", ",", "and", "or", "nor"))
        return bool(subject and not capital and (bare_verb or follows & {"NOT", "BE", "ADVERB"}))
    if word in ("sat", "wed", "march", "mar", "sun") and token.figure:
        return not capital and bool(before and (before.lines or "WHO" in before.symbols))
    return False
