"""Which words a grid accounts for: its own names, and the phrases that it declares.

A phrase is known by its signature: the roots of its words, less those that say nothing. So
"was cast in {}", "the bell cast in {}" and "wasn't cast in {}" are one phrase.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from workbench.english import comparatives
from workbench.english.axes import Axis, axes_of
from workbench.english.classes import MEN, WOMEN
from workbench.english.names import Names, Words
from workbench.english.spelling import words_in
from workbench.english.tokens import (
    PROPER_SLOT,
    SLOT,
    Token,
    Tokeniser,
    Tokens,
    Trait,
    any_is,
    phrase_tokens,
)
from workbench.english.words import (
    base_form,
    is_past,
    other_numbers,
    root,
    singular,
    superlative,
    words,
)
from workbench.puzzle import Declaration, Grid
from workbench.puzzle.formula import Pos
from workbench.puzzle.guess import Table
from workbench.puzzle.phrases import PHRASE_KEYS

# A table, what the phrase does there ("ties", "compares", "unit", …), and its signature.
Key = tuple[Table, str, Words]

GENDERED = WOMEN | MEN
ANYONE = words("one person people") | GENDERED
_OWNING = words("own owns owned owner owners owning")
_AT = words("in on at")
_COMPARING = words("COMPARATIVE SUPERLATIVE PAST SIDE ER EST")
_SAYS_NOTHING = words("DET DO NOT IDLE WHO SLOT 's whose where whom than")


class Signature(NamedTuple):
    said: Words  # what only a declared phrase can account for
    plain: Words  # "has", "in", "house": these matter only to tell two columns apart
    named: bool  # it has a word of the column's own name
    nouns: Words  # the words for a line that it relies on


class Phrasebook:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.names = Names(grid)
        self.axes = axes_of(grid, self.names)
        self.senses: dict[Key, int] = {}  # 1 as declared, and -1 for a denial or a lower number
        self.terms: dict[Words, tuple[str, str]] = {}
        self.vocabulary = {word for axis in self.axes.values() for word in axis.heading}
        self.nouns = {*ANYONE, *(words_in(grid.row.noun)[-1:] if grid.row else ())}
        self.future = False  # some phrase has "will", so the story is told in the future
        self.genderless = not grid.gender
        for declaration in _declarations(grid):
            self.declare(declaration)
        proper = {c for c in range(len(grid.columns)) if self.axes[c].topic & {"name", "surname"}}
        self.tokeniser = Tokeniser(self.names, self.terms, self._traits(), self.vocabulary, proper)

    def _traits(self) -> dict[str, Trait]:
        """Each word for a trait. Words of gender stand for `woman` and `man`."""
        traits: dict[str, Trait] = {}
        for c, column in enumerate(self.grid.columns):
            for name, values in column.traits:
                *words, last = words_in(name) or ("",)
                spellings = {" ".join([*words, each]) for each in (last, *other_numbers(last))}
                spellings |= {"woman": WOMEN, "man": MEN}.get(singular(last) * (not words), set())
                traits |= dict.fromkeys(spellings, (c, values))
                self.terms |= {tuple(each.split()): (each, "WORD") for each in spellings if words}
        return traits

    def draft(self) -> "Phrasebook":
        """A copy in which to declare guesses. It is for keys alone, and cannot find tokens."""
        draft = copy(self)
        draft.senses, draft.terms = dict(self.senses), {}
        draft.nouns, draft.vocabulary = set(self.nouns), set()
        return draft

    def sense(self, keys: Iterable[Key]) -> int:
        """The sense of the first of the keys that is declared, or 0."""
        for key in keys:
            if key in self.senses:
                return self.senses[key]
        return 0

    def named_by(self, nouns: Tokens) -> Table | None:
        """The column, or the row, that some nouns name."""
        stems = {singular(noun.word) for noun in nouns}
        named = [table for table, axis in self.axes.items() if stems and stems <= axis.topic]
        return named[0] if len(named) == 1 else None

    def is_a_heading(self, nouns: Tokens) -> bool:
        """Whether they are a column's name, as in "the buyer from Holt"."""
        name = " ".join(
            [*(noun.word for noun in nouns[:-1]), *(singular(n.word) for n in nouns[-1:])]
        )
        return any(axis.name == name for axis in self.axes.values())

    def repeating(self, nouns: Tokens) -> int | None:
        """The column that the nouns name, if two lines may have one of its values."""
        named = {singular(noun.word) for noun in nouns}
        columns = (c for c in range(len(self.grid.columns)) if named & self.axes[c].topic)
        return next((c for c in columns if any(most > 1 for _, most in self.grid.uses[c])), None)

    @cached_property
    def sharing(self) -> list[int]:
        """The columns that have a value in common with another."""
        every = [{*column.values} for column in self.grid.columns]
        return [c for c, own in enumerate(every) if sum(bool(own & its) for its in every) > 1]

    @cached_property
    def capitalised(self) -> list[int]:
        """The columns of words whose values all start with a capital, as names do."""
        return [
            c
            for c, column in enumerate(self.grid.columns)
            if not self.axes[c].of_figures and all(value[:1].isupper() for value in column.values)
        ]

    def is_a_place(self, noun: Token) -> bool:
        """Whether it is a word for a line of the row."""
        return "row" in self.axes and singular(noun.word) in self.axes["row"].topic

    def signature(self, tokens: Tokens, axis: Axis, verb: bool = False) -> Signature:
        """`verb` says that the first open word is a verb, unless "is" or "has" comes before it."""
        said: list[str] = []
        plain: list[str] = []
        nouns: list[str] = []
        named, predicate = False, verb
        before = SLOT
        for token in tokens:
            word, symbols = token.word, token.symbols
            if "WORD" in symbols and word in _OWNING and not said:
                plain.append("own")
            elif "AUX" in symbols and "WORD" not in symbols:
                verb = verb and ("BE" not in symbols and "HAVE" not in symbols)
                if part := self._auxiliary(token, before, tokens):
                    (plain if part == "have" and not said else said).append(part)
            elif "PREP" in symbols:
                verb = False
                if part := _preposition(token, before, axis, bool(said), token is tokens[-1]):
                    said.append(part)
                elif not said:
                    plain.append(word)
            elif "WORD" not in symbols and not symbols.isdisjoint(_SAYS_NOTHING):
                verb = verb and "DET" not in symbols and "SLOT" not in symbols
            elif not verb and singular(word) in axis.topic:
                named = True
            elif not verb and singular(word) in axis.idle:
                plain.append(word)
            elif not verb and word in self.nouns:
                nouns.append(singular(word))
            elif word != "got" or "HAVE" not in before.symbols:
                said.append(root(word))
                verb = verb and "AUX" in symbols
            before = token if "NOT" not in symbols else before
        if predicate and not (said or named or nouns or axis.of_figures or _AT.isdisjoint(plain)):
            said = [] if PROPER_SLOT in tokens else ["in"]  # "in Rome", but perhaps not "in a jam"
        said = [part for part in said if part != "will"] or said  # it is in question anyway
        return Signature(tuple(said), (*plain, *nouns), named, tuple(nouns))

    def _auxiliary(self, token: Token, before: Token, tokens: Tokens) -> str:
        """What an auxiliary adds to a signature. "Has been" and "might" are not plain facts."""
        word = token.word
        if "MODAL" in token.symbols:
            denied = any_is(tokens, "NOT")
            certain = (word == "must" and not denied) or (word in ("can", "could") and denied)
            return "" if certain or (word == "will" and self.future) else word
        if "HAVE" in before.symbols and word in ("been", "had"):
            return "" if any("VERBAL" in other.symbols for other in tokens) else "been"
        return "have" if "HAVE" in token.symbols else ""

    def declare(self, declaration: Declaration) -> list[Key]:
        """Take in one key of the puzzle file, and give the keys that it accounts for."""
        table, key, value = declaration
        found: list[tuple[Key, int]]
        if key == "gender":
            self.genderless = True
            found = [(("top", "gender", ()), 1)]
        elif not isinstance(value, str):
            return []
        elif key == "noun":
            noun = tuple(map(singular, words_in(value)))
            self.nouns.update(noun if len(noun) == 1 else ())
            self.vocabulary.update(words_in(value))
            found = [(("top", "noun", noun), 1)]
        else:
            found = list(self._entries(self.axes[table], key, value))
        for entry, sense in found:
            self.senses.setdefault(entry, sense)
        return [entry for entry, _ in found]

    def _entries(self, axis: Axis, key: str, phrase: str) -> Iterator[tuple[Key, int]]:
        tokens = phrase_tokens(phrase)
        self.future |= any(token.word == "will" for token in tokens)
        if key in ("name", "says", "denies"):
            yield from self._ties(axis, key, tokens)
        elif key in ("unit", "step"):
            noun = tuple(singular(token.word) for token in tokens if token is not SLOT)
            yield (axis.table, key, noun), 1
        elif key in ("lower", "higher"):
            word = re.sub(" (of|to|from|than)$", "", " ".join(words_in(phrase)))
            self._term(word, "COMPARATIVE")
            yield from _both_ways(axis, (), word, 1 if key == "higher" else -1)
        elif key in ("stands", "beside", "end"):
            yield from self._places(axis, key, tokens)
        else:
            yield from self._comparisons(axis, key, tokens, phrase)

    def _ties(self, axis: Axis, key: str, tokens: list[Token]) -> Iterator[tuple[Key, int]]:
        denied = any("NOT" in token.symbols for token in tokens)
        self.vocabulary.update(
            token.word for token in tokens if token.symbols.isdisjoint(_SAYS_NOTHING | {"AUX"})
        )
        if denied and key != "denies":  # "should not be fed {}" is how this column ties
            tokens = [literal(token) if "NOT" in token.symbols else token for token in tokens]
        found = self.signature(tokens, axis, verb=key != "name")
        said = (*found.said, "by") if key == "name" and _inverted(tokens) else found.said
        sense = -1 if key == "denies" and not denied else 1
        yield (axis.table, "ties", said or ("", *found.plain)), sense
        if sense > 0 and said:
            yield (axis.table, "measures", said), 1

    def _places(self, axis: Axis, key: str, tokens: list[Token]) -> Iterator[tuple[Key, int]]:
        stop = next(
            (at for at, token in enumerate(tokens) if token.word in ("next", "beside", "one")), None
        )
        if key != "stands" and stop is None:
            self._term(" ".join(token.word for token in tokens), key.upper(), verb=True)
        else:
            rest = tokens[stop + 2 :] if key == "end" and stop else []  # "of the train"
            for phrase in (tokens[:stop], [*tokens[:stop], SLOT, *rest]):
                yield (axis.table, "measures", self.signature(phrase, axis, True).said), 1

    def _comparisons(
        self, axis: Axis, key: str, tokens: list[Token], phrase: str
    ) -> Iterator[tuple[Key, int]]:
        sign, extreme = (1 if key in ("more", "most") else -1), key in ("least", "most")
        gap = tokens.index(SLOT) + 1 if SLOT in tokens else 0
        ordered = [*tokens[gap:], *reversed(tokens[:gap])]
        known = (t for t in ordered if not t.symbols.isdisjoint(_COMPARING - {"ER", "EST"}))
        likely = (t for t in ordered if ("EST" if extreme else "ER") in t.symbols)
        token = next(known, None) or next(likely, None)
        if token is None and extreme and axis.table != "row":  # "the winner" is a name
            numbers = axis.numbers
            at = numbers.index(max(numbers) if sign > 0 else min(numbers))
            self.names.add(Pos(int(axis.table), at), phrase)
        elif token is None and tokens[gap:]:  # "is {} upstream of"
            word = " ".join(token.word for token in tokens[gap:])
            self._term(word, "PAST")
            said = self.signature(tokens[:gap], axis, True).said
            yield from _both_ways(axis, said, word, sign)
        elif token:
            at = tokens.index(token)
            lead = [
                t for t in tokens[:at] if t.word not in ("to", "in") or "SIDE" not in token.symbols
            ]
            after = tokens[at + 1 :] if token.symbols.isdisjoint(("PAST", "SIDE")) else []
            word, flip, rest = comparing(token, after)
            said = self.signature([*lead, *rest], axis, verb=not extreme).said
            yield from _both_ways(axis, said, word, sign * flip)
            if not extreme and (axis.is_row or axis.in_time):
                yield (axis.table, "measures", said), 1

    def _term(self, word: str, symbol: str, verb: bool = False) -> None:
        first, *rest = word.split() or [""]
        if verb and first in ("is", "was") and rest:
            self.terms[tuple(rest)] = word, symbol
        elif verb:
            for form in {first, base_form(first) or first}:
                self.terms[(form, *rest)] = word, symbol
        elif word not in comparatives.SENSES:
            self.terms[(first, *rest)] = word, symbol
            if most := superlative(word):
                self.terms[tuple(most.split())] = word, "SUPERLATIVE"


def literal(token: Token) -> Token:
    """A "not" that is part of a phrase, and denies nothing."""
    return Token(token.word, frozenset(["WORD", "AUX"]), token.spelt, token.start, token.end)


def comparing(token: Token, after: Tokens) -> tuple[str, int, Tokens]:
    """The comparative that some words come to, -1 if they mean its opposite, and the words left.

    "Less expensive" is the opposite of "dearer", and "oldest" comes to "older".
    """
    word = comparatives.SUPERLATIVES.get(token.word, token.word)
    if word.endswith("est") and not token.symbols.isdisjoint(("EST", "SUPERLATIVE")):
        word = word[:-2] + "r"
    if word in ("more", "less") and after and after[0].word in comparatives.ADJECTIVES:
        return comparatives.ADJECTIVES[after[0].word], 1 if word == "more" else -1, after[1:]
    return word, 1, after


def _both_ways(axis: Axis, said: Words, word: str, sign: int) -> Iterator[tuple[Key, int]]:
    yield (axis.table, "compares", (*said, word)), sign
    for opposite in comparatives.opposites(word):
        yield (axis.table, "compares", (*said, opposite)), -sign


def _preposition(token: Token, before: Token, axis: Axis, said: bool, last: bool) -> str:
    """What a preposition adds to a signature: nothing, where it only says "has" or "is at"."""
    word = "in" if token.word in _AT else token.word
    if "PREP" in before.symbols or (last and "SLOT" in before.symbols):
        return word
    if word == "in":
        return word if said and not axis.of_figures else ""
    if word == "of" and axis.table == "row":
        return ""
    if said or (word == "by" and before.word not in _OWNING):
        return word
    return "" if word in ("of", "with", "by") and "BE" not in before.symbols else word


def _inverted(tokens: Sequence[Token]) -> bool:
    """Whether the value is the subject of a verb: "the bell that {} cast"."""
    opening = tokens[: tokens.index(SLOT)] if SLOT in tokens else []
    while opening and not opening[-1].symbols.isdisjoint(("DET", "PLAIN")):
        opening = opening[:-1]
    closing = tokens[tokens.index(SLOT) + 1 :] if SLOT in tokens else []
    joined = bool(opening) and opening[-1].word in ("that", "which", "whom", "where")
    return joined and any(
        "AUX" in t.symbols or is_past(t.word) or "VERBAL" in t.symbols for t in closing
    )


def _head(description: str) -> str:
    """The word for a line in "the bell cast in {}" or "{}'s bell"."""
    tokens = phrase_tokens(description)
    words = [token.word for token in tokens]
    if words[:2] == ["{}", "'s"]:
        return " ".join(words[2:])
    nouns = list(takewhile(lambda token: "PLAIN" in token.symbols, tokens[1:]))
    after = words[1 + len(nouns) : 2 + len(nouns)]
    described = words[:1] == ["the"] and after not in ([], ["{}"], ["of"])
    return " ".join(token.word for token in nouns) if described else ""


def _declarations(grid: Grid) -> Iterator[Declaration]:
    """The nouns come first, since the signatures of the rest depend on them."""
    yield from (Declaration("top", "noun", noun) for noun in grid.nouns)
    heads = (_head(phrase) for column in grid.columns for phrase in column.phrases.name)
    yield from (Declaration("top", "noun", noun) for noun in heads if noun)
    owners = [*enumerate(grid.columns), *([("row", grid.row)] if grid.row else ())]
    for table, owner in owners:
        yield from (Declaration(table, "lower", word) for word in owner.lower)
        yield from (Declaration(table, "higher", word) for word in owner.higher)
        for key in PHRASE_KEYS:
            for phrase in getattr(owner.phrases, key):
                yield Declaration(table, key, phrase)
