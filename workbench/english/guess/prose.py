"""Guessing at a remark that is more than its fact: several sentences, asides and chatter.

Whatever is found here is only ever a guess, and the author is shown the whole of it.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice

from workbench.english.chart import TooInvolved
from workbench.english.claims import Claim, combined
from workbench.english.names import Line
from workbench.english.parsing import Parsed, loosened, parsed, strictly
from workbench.english.sentence import Price, Sentence
from workbench.english.tokens import Token, Tokens, any_is, without, word_tokens
from workbench.english.words import words
from workbench.puzzle.formula import TRUE, all_of

_STOPS = words(". ! ? ;")
_BREAKS = words(", ( ) : - –")
_JOINTS = words("and but so who which where when whose whatever because since though while if as")
_CONDITIONS = words("if unless or either provided whenever")
_MOST_TRIES = 12


def as_prose(s: Sentence) -> Parsed:
    """What the remark says, sentence by sentence, with whatever names nothing left out."""
    claims: list[Claim] = []
    compares: list[int] = []
    antecedent: Line | None = None
    for tokens in _split(s.tokens, _STOPS):
        found = _sentence(s.of(tokens, antecedent))
        if len(found.claims) != 1:
            return Parsed([])
        claims += [claim for claim in found.claims if claim.meaning != TRUE]
        compares += found.price.compares
        antecedent = found.claims[0].subject or antecedent
    whole = combined(all_of, claims) if claims else Claim(TRUE)
    return Parsed([whole], Price(compares=tuple(compares)))


def _sentence(s: Sentence) -> Parsed:
    """As it stands; then without its asides; then as its values alone; then as scenery."""
    versions = [s.tokens, *islice(_without_asides(s), _MOST_TRIES)]
    for attempt in (parsed, _by_its_values):
        for tokens in versions:
            with suppress(TooInvolved):
                if (found := attempt(s.of(tokens))).claims:
                    return found
    return Parsed([_as_scenery(s)] if _is_scenery(s) else [])


def _split(tokens: Tokens, marks: frozenset[str]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.word in marks:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def _without_asides(s: Sentence) -> Iterator[Tokens]:
    """The sentence less some stretches that name no value, with the fewest left out first."""
    parts = _split(s.tokens, _BREAKS)
    idle = [part for part in parts if _says_nothing(part)] if len(parts) > 1 else []
    named = [at for at, token in enumerate(s.tokens) if token.lines]
    tail = s.tokens[named[-1] + 1 :] if named else []
    joint = next((at for at, token in enumerate(tail) if token.word in _JOINTS), None)
    if joint is not None and _says_nothing(tail[joint:]):
        idle.append(list(tail[joint:]))
    for count in range(1, len(idle) + 1):
        for left_out in combinations(idle, count):
            if tokens := _closed_up(s.tokens, [token for part in left_out for token in part]):
                yield tokens


def _says_nothing(tokens: Tokens) -> bool:
    return not any_is(tokens, "VALUE") and tokens[0].word not in _CONDITIONS


def _closed_up(tokens: Tokens, left_out: Tokens) -> list[Token]:
    """Without some tokens and the marks around them, but for a comma before a conjunction."""
    kept: list[Token] = []
    gap = False
    for token in tokens:
        if token in left_out:
            while kept and kept[-1].word in _BREAKS:
                kept.pop()
            gap = True
        elif not (gap and token.word in _BREAKS):
            kept += [
                *word_tokens("," if gap and kept and token.word in ("and", "but") else ""),
                token,
            ]
            gap = False
    return kept[1:] if kept and kept[0].word in ("and", "but", "so") else kept


def _by_its_values(s: Sentence) -> Parsed:
    """With any word that carries no logic free to be passed over. See grammar/outlines.py."""
    tokens = [replace(token) for token in loosened(s, of_order=False)]
    for token in tokens:
        open_ = any_is([token], "FILL", "AUX", "WHO", "ORDER", "'s", "he", "she", "they", "i", ",")
        if open_ and "NOT" not in token.symbols and (token.unsure or not token.lines):
            token.symbols |= {"CHAT"}
        token.symbols |= {"LOOSE"}
    return strictly(s.of(tokens))


def _is_scenery(s: Sentence) -> bool:
    """It names one line at most, and nothing suggests that it says where that stands."""
    named = {token.lines for token in s.tokens if token.lines}
    rest = without(s.tokens, "VALUE")
    if len(named) > 1 or not any_is(rest, "WORD"):
        return False
    if not named:
        return not any_is(rest, "than", "NUMBER", "TRAIT") or not any_is(rest, "she", "he")
    unknown_name = any(token.spelt.istitle() and "WORD" in token.symbols for token in rest[1:])
    unknown_name |= bool(rest) and rest[0] is s.tokens[0] and any_is(s.tokens[1:2], "AUX")
    return not unknown_name and not any_is(rest, "NOT", "FIGURE", "than", "PAST", "SIDE", "next")


def _as_scenery(s: Sentence) -> Claim:
    """It may still name somebody for the next sentence's "she"."""
    lines = (token.lines[0] for token in s.tokens if len(token.lines) == 1)
    return Claim(TRUE, subject=next(lines, None))
