"""Reads a remark, guesses at it, or refuses it.

A remark is read if some parse accounts for every word. That depends on the grid and its phrases
alone. Otherwise the parse that assumes least is the guess, and what it assumes is asked.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from workbench.english import refusals
from workbench.english.assumptions import Assumption, Gender, OneOff
from workbench.english.chart import TooInvolved
from workbench.english.claims import SOMEONE, Claim, same
from workbench.english.grammar.asking import whodunit
from workbench.english.guess import costs
from workbench.english.guess.evidence import Evidence
from workbench.english.guess.prose import as_prose
from workbench.english.guess.questions import in_full, questions
from workbench.english.parsing import loosely, parsed
from workbench.english.phrasebook import GENDERED, Phrasebook
from workbench.english.readings import Readings, Refusal
from workbench.english.sentence import Price, Sentence
from workbench.english.speech import speech_in
from workbench.english.tokens import Tokens
from workbench.puzzle import Grid, Guess, Remark, limits
from workbench.puzzle.formula import Pos
from workbench.puzzle.puzzle import RULES
from workbench.puzzle.question import Question
from workbench.text import tidy


class _Reading(NamedTuple):
    claim: Claim
    assumptions: tuple[Assumption, ...]
    compares: tuple[int, ...]


def read_all(grid: Grid, texts: Sequence[str], setting: str = "") -> Readings:
    """Each remark read, guessed or refused. The setting and other remarks steer only guesses."""
    sentences = _sentences(grid, texts, setting)
    found = [_remark(text, s) for text, s in zip(texts, sentences, strict=True)]
    assumed = {number: assumptions for number, (_, assumptions) in enumerate(found, 1)}
    return Readings(tuple(remark for remark, _ in found), questions(_phrasebook(grid), assumed))


def read_surely(grid: Grid, text: str) -> Remark | None:
    """The remark, if it is read with no guess."""
    [remark], guesses = read_all(grid, [text])
    return remark if isinstance(remark, Remark) and not guesses else None


def read_question(
    grid: Grid, text: str, remarks: Sequence[str] = (), setting: str = ""
) -> tuple[Question | Refusal, tuple[Guess, ...]]:
    """A closing question, and the guesses that it rests on. These name no remark."""
    s, *_ = _sentences(grid, [text.rstrip("? "), *remarks], setting)
    reading = _read(s, "question")
    if isinstance(reading, Refusal) and (culprit := whodunit(s)):
        claim = Claim(same(SOMEONE, culprit[1]), asks=culprit[0])
        reading = _Reading(claim, (OneOff(1, "Does it ask for the culprit?"),), ())
    if isinstance(reading, Refusal):
        return reading._replace(offers=()), ()
    claim = reading.claim
    column = claim.asks if isinstance(claim.asks, int) else None
    question = Question.of(text, grid, column, lambda line: claim.about(line).whole)
    guesses = questions(s.book, {0: reading.assumptions})
    return question, tuple(replace(guess, remarks=()) for guess in guesses)


@lru_cache(maxsize=8)
def _phrasebook(grid: Grid) -> Phrasebook:
    return Phrasebook(grid)


def _sentences(grid: Grid, texts: Sequence[str], setting: str) -> list[Sentence]:
    book = _phrasebook(grid)
    short = [tidy(text) if len(text) <= limits.REMARK_CHARACTERS else "" for text in texts]
    tokens = [book.tokeniser.tokens(text) for text in short]
    evidence = Evidence(book, tokens, setting)
    named = map(evidence.resemblance.names_in_part, tokens)
    return [Sentence(text, words, book, evidence) for text, words in zip(short, named, strict=True)]


def _remark(text: str, s: Sentence) -> tuple[Remark | Refusal, Sequence[Assumption]]:
    if len(text) > limits.REMARK_CHARACTERS:
        return Refusal(f"it passes the limit of {limits.REMARK_CHARACTERS:,} characters"), ()
    speech = speech_in(s.text, s.tokens)
    if speech:
        s = s.of(speech.said)
        lines = speech.speaker.lines if speech.speaker else ()
        if len(lines) > 1 or any(
            isinstance(at, Pos) and not s.grid.is_single(at.column, at.value) for at in lines
        ):
            return Refusal("its speaker may be more than one line"), ()
        s.speaker = lines[0] if lines else None
    reading = _read(s, "remark")
    if isinstance(reading, Refusal):
        return reading._replace(offers=()) if speech else reading, ()
    claim, assumptions, compares = reading
    rules = tuple(rule for rule in RULES if rule in claim.rules)
    if not speech:
        return Remark(text, claim.whole, rules, compares=compares), assumptions
    if not speech.plain or (speech.speaker and speech.speaker.unsure):
        question = "Do the words around each quotation only tell who says it?"
        assumptions += (OneOff(1, question),)
    return Remark.spoken(text, s.grid, s.speaker, claim.whole, rules, compares), assumptions


def _read(s: Sentence, phrase: str) -> _Reading | Refusal:
    """By the grammar; failing that, as prose; and last with any word of order taken as open."""
    is_statement = phrase == "remark" and not s.text.endswith("?")
    try:
        found = first = parsed(s, phrase)
        if not found.claims or costs.is_far_fetched(found.price.assumptions):
            if is_statement and (prose := as_prose(s)).claims:
                nouns = (each for each in _dropped(s, ()) if "WORD" in each.token.symbols)
                unknown = (each for each in nouns if not each.token.trait)
                question = in_full(s.grid, prose.claims[0].whole)
                price = prose.price._replace(assumptions=(*unknown, question))
                return _reading(prose.claims[0], price)
            found = found if found.claims else loosely(s, frozenset(), phrase)
    except TooInvolved:
        return Refusal("it is too involved; split it into several")
    if len(found.claims) > 1:
        return refusals.two_ways(s, [claim.whole for claim in found.claims])
    if not found.claims or costs.is_unsafe(found.price.assumptions):
        return refusals.no_reading(s, first.furthest)
    price = found.price
    dropped = _dropped(s, price.taken)
    return _reading(found.claims[0], price._replace(assumptions=(*price.assumptions, *dropped)))


def _reading(claim: Claim, price: Price) -> _Reading:
    return _Reading(claim, price.assumptions, tuple(sorted({*price.compares})))


def _dropped(s: Sentence, taken: Tokens) -> list[Gender]:
    """The words of gender that no claim was made of."""
    genders = (t for t in s.tokens if t.word in GENDERED and not (t.lines or s.book.genderless))
    return [Gender(t) for t in genders if all(t.start != its.start for its in taken)]
