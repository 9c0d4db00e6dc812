"""Reads a remark, guesses at it, or refuses it.

A remark is read if some parse accounts for every word. That depends on the grid and its phrases
alone. Otherwise the parse that assumes least is the guess, and what it assumes is asked.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from workbench.english import refusals
from workbench.english.assumptions import MARGIN, Assumption, Gender, OneOff
from workbench.english.chart import TooInvolved
from workbench.english.claims import THEY, Claim, is_absurd, outline
from workbench.english.grammar import GRAMMAR
from workbench.english.guess.evidence import Evidence
from workbench.english.guess.questions import questions
from workbench.english.guess.resemblance import Resemblance
from workbench.english.phrasebook import GENDERED, Phrasebook
from workbench.english.readings import Readings, Refusal
from workbench.english.sentence import Price, Sentence
from workbench.english.tokens import SLOT, Token, Tokens, any_is, opened
from workbench.english.words import is_present
from workbench.puzzle import Grid, Remark, limits
from workbench.puzzle.formula import TRUE, Pos, walk
from workbench.puzzle.puzzle import RULES
from workbench.text import tidy

_IDLE_WITHOUT_THAN = frozenset(["ER"])


class _Reading(NamedTuple):
    remark: Remark
    assumptions: tuple[Assumption, ...]


def read_all(grid: Grid, texts: Sequence[str], setting: str = "") -> Readings:
    """Each remark read, guessed or refused. The setting and other remarks steer only guesses."""
    book = _phrasebook(grid)
    short = [tidy(text) if len(text) <= limits.REMARK_CHARACTERS else "" for text in texts]
    tokens = [book.tokeniser.tokens(text) for text in short]
    evidence, resemblance = Evidence(book, tokens, setting), Resemblance(book.names)
    remarks: list[Remark | Refusal] = []
    assumed = {}
    for number, (text, tidied, words) in enumerate(zip(texts, short, tokens, strict=True), 1):
        if len(text) > limits.REMARK_CHARACTERS:
            remarks.append(
                Refusal(f"it passes the limit of {limits.REMARK_CHARACTERS:,} characters")
            )
            continue
        reading = _read(Sentence(tidied, words, book, evidence), resemblance)
        if isinstance(reading, _Reading):
            remarks.append(replace(reading.remark, text=text))
            assumed[number] = reading.assumptions
        else:
            remarks.append(reading)
    return Readings(tuple(remarks), questions(book, assumed))


def read_surely(grid: Grid, text: str) -> Remark | None:
    """The remark, if it is read with no guess."""
    [remark], guesses = read_all(grid, [text])
    return remark if isinstance(remark, Remark) and not guesses else None


@lru_cache(maxsize=8)
def _phrasebook(grid: Grid) -> Phrasebook:
    return Phrasebook(grid)


def _read(s: Sentence, resemblance: Resemblance) -> _Reading | Refusal:
    try:
        for token in s.tokens:
            if token.spelt.istitle() and not token.lines and "WORD" in token.symbols:
                _suspect(token, resemblance.part_of(token.word))
        claims, furthest = _claims(s)
        for of_order in (False, True):
            if not claims:
                loose = _loosened(s, resemblance, of_order)
                claims = [(claim, price) for claim, price in _claims(loose)[0] if price.assumptions]
    except TooInvolved:
        return Refusal("it is too involved; split it into several")
    if not claims:
        return _as_scenery(s) or refusals.no_reading(s, furthest)
    claims.sort(key=lambda pair: pair[1].cost)
    claim, price = claims[0]
    limit = price.cost + MARGIN if price.assumptions else 1
    rivals = [other.whole for other, its in claims if its.cost < limit]
    if len(rivals) > 1 and len(meanings := {outline(each): each for each in rivals}) > 1:
        return refusals.two_ways(s, list(meanings.values()))
    rules = tuple(rule for rule in RULES if rule in claim.rules)
    remark = Remark(s.text, claim.whole, rules, compares=tuple(sorted(set(price.compares))))
    genders = (
        [] if s.book.genderless else [t for t in s.tokens if t.word in GENDERED and not t.lines]
    )
    return _Reading(remark, (*price.assumptions, *map(Gender, genders)))


def _claims(s: Sentence) -> tuple[list[tuple[Claim, Price]], int]:
    parses, furthest = GRAMMAR.parse("remark", _symbols(s.tokens))
    claims = s.meanings(parses) if parses else []
    if any(token.word in ("he", "she", "it", "they") for token in s.tokens):
        claims = [pair for pair in claims if all(node is not THEY for node in walk(pair[0].whole))]
    return [pair for pair in claims if not (pair[0].given and is_absurd(pair[0].whole))], furthest


def _symbols(tokens: Tokens) -> list[frozenset[str]]:
    """Less those that no pattern could use, so that more sentences share one parse."""
    idle = _IDLE_WITHOUT_THAN if all(token.word != "than" for token in tokens) else frozenset()
    return [token.symbols - idle for token in tokens]


def _suspect(token: Token, values: tuple[Pos, ...]) -> None:
    """Let a word stand for the values that it resembles, as a guess."""
    if values:
        token.lines, token.unsure = values, True
        token.symbols |= {"VALUE", "DOES"} if is_present(token.word) else {"VALUE"}


def _loosened(s: Sentence, resemblance: Resemblance, of_order: bool) -> Sentence:
    """The sentence again, where words may be the values that they resemble, and any be open."""
    tokens = [replace(token) for token in s.tokens]
    for before, token in pairwise([SLOT, *tokens]):
        if not token.lines and ("WORD" in token.symbols or token.figure):
            _suspect(token, resemblance.values(token))
        if (
            of_order
            and ("ORDER" in token.symbols or token.word == "first")
            and (before.word, token.word) != ("the", "right")
        ):
            opened(token)
    return Sentence(s.text, tokens, s.book, s.evidence)


def _as_scenery(s: Sentence) -> _Reading | None:
    """A remark that names one line at most, and has no word of logic, may state nothing."""
    named = [t for t in s.tokens if t.lines or t.figure]
    rest = [token for token in s.tokens if token not in named]
    harmless = {"FILL", "AUX", "WHO", "'s", ",", "somebody", "someone", "something"}
    if (
        len(named) > 1
        or not any_is(rest, "WORD")
        or any(t.symbols.isdisjoint(harmless) or "NOT" in t.symbols for t in rest)
    ):
        return None
    if not s.tokens or any(
        t.spelt.istitle() and "WORD" in t.symbols and t.word != "it" for t in rest if named
    ):
        return None
    question = OneOff(1, "Does it state nothing about the grid?")
    return _Reading(Remark(s.text, TRUE), (question,))
