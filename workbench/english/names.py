"""Everything that a grid gives a name to, indexed by the ways in which it may be spelt."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import cached_property, lru_cache
from typing import NamedTuple

from workbench.english.comparatives import superlative
from workbench.english.tokens import Line
from workbench.english.topics import Topic, words_of
from workbench.english.vocabulary import CLOSED, TITLES, Word, look_up, singular, stem
from workbench.english.wordlists import COUNTRIES, PEOPLE, forms, words
from workbench.puzzle import Column, Grid
from workbench.puzzle.figures import Figure, Number, Piece, pieces
from workbench.puzzle.meaning import Const, Pos
from workbench.puzzle.scale import figures_of
from workbench.puzzle.units import Unit, ratio

_SPELT_OUT = {
    "won't": ("will", "not"),
    "can't": ("can", "not"),
    "cannot": ("can", "not"),
    "ne'er": ("never",),
    "&": ("and",),
    "/": ("per",),
    "#": ("number",),
    "—": (",",),
    "'": ("'s",),
}
_SPELT_OUT |= {"wont": ("will", "not"), "cant": ("can", "not")} | {
    f"{verb}nt": (verb, "not")
    for verb in words("are could did do does had has have is must should was were would")
}
_ABBREVIATIONS = TITLES | words("inc co ltd jr sr mt ft sq lb lbs oz vs jan feb aug sept oct")
_ABBREVIATIONS |= words("apt ch dept ep fl pg rm rt rte ste vol")
_PRONOUNS = words("who that which it he she there")
_ROADS = forms("""
    street/st road/rd avenue/ave lane/ln drive/dr court/ct boulevard/blvd place/pl terrace/ter
    highway/hwy parkway/pkwy circle/cir square/sq""")
_ROADS |= {full: short for short, full in _ROADS.items()}
_OPENINGS = {"mt": "mount", "st": "saint", "ft": "fort", "dr": "doctor", "prof": "professor"}
_OPENINGS |= {full: short for short, full in _OPENINGS.items()}
_LONGEST_NAME = 200  # words
_OPENING_QUOTE = re.compile(r"(?<!\w)'\w|‘")
_DOER = re.compile("(.{3,})ers?")


class Name(NamedTuple):
    line: Line | None  # None for a word that the author declared for comparing
    spelt: str
    words: tuple[str, ...]
    given: bool  # by the author, and not derived


def plain_pieces(text: str, abbreviations: Set[str]) -> list[Piece]:
    """The pieces of a text, with contractions spelt out and idle full stops dropped."""
    plain: list[Piece] = []
    for piece in pieces(text):
        word = piece.word
        if word.isalnum() and word not in _SPELT_OUT:
            plain.append(piece)
            continue
        before = plain[-1].word if plain else ""
        word = word[:-3] + "nt" if word.endswith("'nt") else word
        spelt = _SPELT_OUT.get(word, (word,))
        if word == "." and before == "no":
            plain[-1] = plain[-1]._replace(word="number")
            continue
        if word == "." and (before in abbreviations or (len(before) == 1 and before.isalpha())):
            continue
        if word == "'" and (before.isdigit() or _OPENING_QUOTE.search(text)):
            spelt = ("ft",) if before.isdigit() else ()
        elif word.endswith("n't") and word not in _SPELT_OUT:
            spelt = (word[:-3] or "n", "not")
        elif word.endswith("'ll"):
            spelt = (word[:-3], "will")
        elif word == "'s" and before in _PRONOUNS:
            spelt = ("is",)
        plain += [Piece(part, piece.start, piece.end) for part in spelt]
    while plain and plain[-1].word in (".", "!", ";"):
        plain.pop()
    return plain


@lru_cache(maxsize=1 << 14)
def key_of(word: str) -> str:
    """The same for a word, its plural and its spelling without apostrophes."""
    fixed = word in CLOSED or word in TITLES or word == "'s"
    return word if fixed else singular(word.replace("'", "") or word)


class Names:
    def __init__(self, grid: Grid, topics: Sequence[Topic], told: Set[str]) -> None:
        self.topics = topics
        self._told = told  # the stems of the setting and of the columns' names
        self.abbreviations = set(_ABBREVIATIONS)
        self.units: dict[int, Unit | None] = {}  # of each column of figures
        self.superlatives: dict[str, str] = {}  # of the declared words
        self._single_words: dict[str, str] = {}
        self._names: dict[tuple[str, ...], list[Name]] = defaultdict(list)
        self._openings: set[tuple[str, ...]] = set()
        self._activities: dict[str, list[Line]] = defaultdict(list)
        self._figures: dict[tuple[str, Number], list[Pos]] = defaultdict(list)
        for c, column in enumerate(grid.columns):
            self._add_column(c, column)
            self._add_comparatives(*column.lower, *column.higher)
        if grid.row:
            self._add_comparatives(*grid.row.lower, *grid.row.higher)
            for name, line in grid.row.aliases:
                self._add(Const(line), name)

    def _add_column(self, c: int, column: Column) -> None:
        found = figures_of(column.values)
        for v, value in enumerate(column.values):
            self._add(Pos(c, v), value)
            if found:
                figure = found.figures[v]
                self._figures[figure.kind, figure.number].append(Pos(c, v))
                self.units[c] = figure.unit
        if self.topics[c].people == "nations":
            self._add_britons(c, column)
        for alias, v in column.aliases:
            self._add(Pos(c, v), alias)

    def _add_britons(self, c: int, column: Column) -> None:
        """An Englishman is the Brit, in a column with nobody else from Britain."""
        homes = [COUNTRIES.get(value.lower(), value.lower()) for value in column.values]
        if "britain" in homes and {"england", "scotland", "wales"}.isdisjoint(homes):
            line = Pos(c, homes.index("britain"))
            for word in ("englishman", "englishwoman"):
                self._names[(key_of(word),)].append(Name(line, word, (word,), False))

    def _add_comparatives(self, *declared: str) -> None:
        for word in (" ".join(words_of(spelt)) for spelt in declared):
            self._add(None, word)
            if most := superlative(word):
                self.superlatives[most] = word
                self._add(None, most)

    def _add(self, line: Line | None, spelt: str) -> None:
        if spelt.isascii() and spelt.isalpha():
            parts: tuple[str, ...] = (spelt.lower(),)
        else:
            self.abbreviations.update(re.findall(r"(\w+)\.", spelt.lower()) if "." in spelt else ())
            parts = tuple(piece.word for piece in plain_pieces(spelt, self.abbreviations))
        if not parts:
            return
        others = self._variants(line, parts) if isinstance(line, Pos) else ()
        exclaimed = [(*parts, "!")] if spelt.endswith("!") else []
        for variant in (parts, *exclaimed, *others):
            key = tuple(map(key_of, variant))
            self._names[key].append(Name(line, spelt, variant, variant is parts))
            for length in range(1, min(len(key), _LONGEST_NAME)):
                self._openings.add(key[:length])
        if line and len(parts) == 1:
            self._single_words[parts[0]] = spelt
            endings = ("ing", "ed") if spelt.islower() else "ing"
            if len(parts[0]) > 5 and parts[0].endswith(endings):
                self._activities[stem(parts[0])].append(line)

    def _variants(self, line: Pos, parts: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        """Shorter or other names: "Frazier" for "Mrs. Frazier", "Danish" for "Dane"."""
        people = self.topics[line.column].people
        if len(parts) == 1:
            if country := COUNTRIES.get(parts[0]):
                yield from ((name,) for name in COUNTRIES if COUNTRIES[name] == country)
                yield from [("from", country)] if people == "nations" else []
            return
        if parts[-1] == "?":
            yield parts[:-1]
        if parts[-1] == ")" and "(" in parts[1:]:
            yield parts[: parts.index("(", 1)]  # "Mara (f)"
        if all(part.isalpha() for part in parts):
            yield ("".join(parts),)
        if parts[-1].endswith("ing") and look_up(parts[-1]).verb:
            yield (*parts[:-1], parts[-1].removesuffix("ing") + "er")  # "fire eater"
        if parts[0] in _OPENINGS:
            yield (_OPENINGS[parts[0]], *parts[1:])
        if parts[0] in TITLES or parts[0] in ("the", "a", "an"):
            yield from [parts[1:]] if len(parts) > 2 or parts[1] not in CLOSED else []
        elif len(parts) == 2 and people == "names":
            yield from ((p,) for p in parts if p not in CLOSED and not look_up(p).known)
        elif parts[-1] in _ROADS:
            yield (*parts[:-1], _ROADS[parts[-1]])

    def longest(self, keys: Sequence[str], at: int) -> tuple[Sequence[Name], int]:
        """The longest names that start at a word, and how many words they take."""
        names: Sequence[Name] = ()
        key: tuple[str, ...] = (keys[at],)
        length = 0
        while True:
            if key in self._names:
                names, length = self._names[key], len(key)
            if key not in self._openings or at + len(key) == len(keys):
                break
            key += (keys[at + len(key)],)
        pair = keys[at : at + 2]
        joined = self._names.get(("".join(pair),)) if length < 2 and len(pair) == 2 else None
        if joined and "".join(pair).isalpha() and CLOSED.isdisjoint(pair):
            return joined, 2  # "dragon fruit" for "dragonfruit"
        return names, length

    @cached_property
    def _slips(self) -> dict[str, str]:
        long = (item for item in self._single_words.items() if len(item[0]) > 3)
        return {slip: spelt for word, spelt in long for slip in _shortenings(word)}

    @cached_property
    def short(self) -> dict[str, Pos]:
        """Each word that only one value has, among things named in two: "desk", "oak"."""
        homes: dict[str, set[Line | None]] = defaultdict(set)
        for key, names in self._names.items():
            for word in key:
                homes[word].update(name.line for name in names)
        return {
            word: name.line
            for key, (name, *_) in self._names.items()
            if len(key) == 2 and name.given and name.spelt.islower() and isinstance(name.line, Pos)
            if CLOSED.isdisjoint(key) and not any(look_up(word).risky for word in name.words)
            for word in key
            if len(homes[word]) == 1 and name.line.column not in self.units
        }

    def near(self, word: str) -> str | None:
        """A name that is one slip from a word: a letter added, dropped, changed or moved."""
        return next((self._slips[slip] for slip in _shortenings(word) if slip in self._slips), None)

    def activity(self, word: str) -> Sequence[Line]:
        """What a word names by another ending: "paints" and "painter" name painting."""
        if word.endswith(("ist", "ists", "er", "ers", "ar")) and (craft := self._craft(word)):
            return craft
        if (word in COUNTRIES or word.endswith("an")) and (home := self._home(word)):
            return home
        if not self._activities:
            return ()
        doer = _DOER.fullmatch(word)
        return self._activities.get(look_up(doer[1] + "ing" if doer else word).stem, ())

    def _craft(self, doer: str) -> list[Line]:
        """The cello for a cellist, and forgery for a forger. An artist need not be about art."""
        word = doer.removesuffix("s")
        root = word.removesuffix("ist")
        crafts = [root, root + "o", root + "e", root + "y"] if root != word else [word + "y"]
        if len(root) < 4 or word in PEOPLE or look_up(word).stem in self._told:
            return []
        names = (name for craft in crafts for name in self._names.get((key_of(craft),), ()))
        return list({name.line for name in names if name.line and name.spelt.islower()})

    def _home(self, adjective: str) -> list[Line]:
        """Spain for "Spanish", and Alaska for "Alaskan"."""
        if len(adjective) < 4 or look_up(adjective).known or look_up(adjective).stem in self._told:
            return []
        homes = COUNTRIES.get(adjective, adjective[:-1]), adjective[:-2]
        names = (name for home in homes for name in self._names.get((key_of(home),), ()))
        lines = {name.line for name in names if name.given and name.spelt.istitle()}
        return [at for at in lines if isinstance(at, Pos) and not self.topics[at.column].people]

    def figured(self, figure: Figure) -> list[Pos]:
        """The values that a figure may stand for."""
        kind, number = figure.kind, figure.number
        if figure.unit:
            return [
                pos
                for c, unit in self.units.items()
                if (times := ratio(figure.unit, unit) if unit else 1)
                for pos in self._figures.get((kind, number * times), ())
                if pos.column == c
            ]
        found = self._figures.get((kind, number), [])
        if figure.either_half:
            return found + self._figures.get((kind, (number + 720) % 1440), [])
        if found or kind not in ("date", "month", "ordinal"):
            return found
        return [pos for key, at in self._figures.items() if _is_part(figure, *key) for pos in at]

    def counted(self, figure: Figure, noun: Word) -> list[Pos]:
        """The values that "floor 2" names among ordinals, or "the second lane" among numbers."""
        kind = "ordinal" if figure.kind == "number" else "number"
        found = self._figures.get((kind, figure.number), ())
        return [pos for pos in found if noun.stem in self.topics[pos.column].stems]


def _shortenings(word: str) -> list[str]:
    """A word, and each way to drop a letter after its first."""
    return [word[:at] + word[at + 1 :] for at in range(1, len(word) + 1)] if len(word) < 40 else []


def _is_part(figure: Figure, kind: str, number: Number) -> bool:
    """Whether a figure is short for another: "May" or "the 18th" for 18 May 1990."""
    if kind == "date":
        parts = {"date": number % 10_000, "month": number // 100 % 100, "ordinal": number % 100}
        return parts[figure.kind] == figure.number
    return kind == figure.kind == "month" and (number - 1) % 12 + 1 == figure.number
