"""Guessing at a remark that is more than its fact: several sentences, asides and chatter.

Whatever is found here is only ever a guess, and the author is shown the whole of it.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice

from workbench.english.chart import TooInvolved
from workbench.english.claims import Claim, combined
from workbench.english.classes import RELATING
from workbench.english.guess import costs
from workbench.english.guess.actors import without_its_actor
from workbench.english.names import Line
from workbench.english.parsing import OF_ORDER, Parsed, loosened, parsed, strictly
from workbench.english.sentence import Price, Sentence
from workbench.english.speech import FIRST_PERSON
from workbench.english.tokens import Token, Tokens, any_is, without, word_tokens
from workbench.english.words import singular, words
from workbench.puzzle.formula import TRUE, all_of

_STOPS = words(". ! ? ;")
_BREAKS = words(", ( ) : - –")
_JOINTS = words("and but so who which where when whose whatever because since though while if as")
_CONDITIONS = words("if unless or either provided whenever")
_CHATTY = words(
    "FILL AUX WHO ORDER 's , he she they them him hers something someone somebody whose"
)
_NEVER_CHAT = RELATING | words("NOT might could would may should each all only end ends")
_MOST_TRIES = 12


def as_prose(s: Sentence) -> Parsed:
    """What the remark says, sentence by sentence, with whatever names nothing left out."""
    claims: list[Claim] = []
    compares: list[int] = []
    antecedent: Line | None = None
    waiting = _split(s.tokens, _STOPS)
    while waiting:
        tokens = waiting.pop(0)
        found = _sentence(s.of(tokens, antecedent))
        if not found.claims and (halves := _halves(tokens) or _for_each_column(s, tokens)):
            waiting[:0] = halves
            continue
        if len(found.claims) != 1:
            return Parsed([])
        claims += [claim for claim in found.claims if claim.meaning != TRUE]
        compares += found.price.compares
        antecedent = found.claims[0].subject or antecedent
    if not claims and _may_place_a_value(s):
        return Parsed([])
    whole = combined(all_of, claims) if claims else Claim(TRUE)
    return Parsed([whole], Price(compares=tuple(compares)))


def _sentence(s: Sentence) -> Parsed:
    """As it stands; then without its asides; then as its values alone; then as scenery."""
    if s.tokens[0].word in ("and", "but", "so", "then") and s.tokens[1:]:
        s = s.of(s.tokens[1:])
    turned = [*_with_its_opening_last(s), *without_its_actor(s)]
    versions = [s.tokens, *turned, *islice(_without_asides(s), _MOST_TRIES)]
    for attempt in (parsed, _by_its_values):
        for tokens in versions:
            with suppress(TooInvolved):
                found = attempt(s.of(tokens))
                if found.claims and not costs.is_unsafe(found.price.assumptions):
                    return found
    return Parsed([_as_scenery(s)] if _is_scenery(s) else [])


def _halves(tokens: Tokens) -> list[list[Token]]:
    """Two clauses, where the second is joined on and starts with a pronoun."""
    for at, token in enumerate(tokens[1:-1], 1):
        if token.word in ("and", "but") and any_is(
            [tokens[at + 1]], "he", "she", "it", "his", "her"
        ):
            first = list(tokens[: at - (tokens[at - 1].word == ",")])
            return (
                [] if any_is(first, *_CONDITIONS) or not first else [first, list(tokens[at + 1 :])]
            )
    return []


def _for_each_column(s: Sentence, tokens: Tokens) -> list[list[Token]]:
    """ "In both races" as one sentence for each of the columns that have the same values."""
    names = [s.book.axes[column].name for column in s.book.sharing]
    every = ("any", "either") if any_is(tokens, "NOT") else ("both", "each", "every")
    for at in range(1, len(tokens) - 1):
        if tokens[at].word in every and "PREP" in tokens[at - 1].symbols:
            rest = tokens[at + 2 :]
            return [[*tokens[:at], *word_tokens(f"the {name}"), *rest] for name in names]
    return []


def _with_its_opening_last(s: Sentence) -> Iterator[Tokens]:
    """ "In the swim, Ida beat Jon" as "Ida beat Jon in the swim"."""
    comma = next((at for at, token in enumerate(s.tokens) if token.word == ","), 0)
    opening = s.tokens[:comma]
    if any_is(opening[:1], "PREP") and not _says_nothing(s, opening):
        yield [*s.tokens[comma + 1 :], *opening]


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
    idle = [part for part in parts if _says_nothing(s, part)] if len(parts) > 1 else []
    named = [at for at, token in enumerate(s.tokens) if token.lines]
    tail = s.tokens[named[-1] + 1 :] if named else []
    joint = next((at for at, token in enumerate(tail) if token.word in _JOINTS), None)
    if joint is not None and _says_nothing(s, tail[joint:]):
        idle.append(list(tail[joint:]))
    for count in range(1, len(idle) + 1):
        for left_out in combinations(idle, count):
            if tokens := _closed_up(s.tokens, [token for part in left_out for token in part]):
                yield tokens


def _says_nothing(s: Sentence, tokens: Tokens) -> bool:
    """It names no value, and is no condition, echo or place, and does not say which column."""
    values = [at for at, token in enumerate(tokens) if "VALUE" in token.symbols]
    kin = all(
        any_is(tokens[at + 1 : at + 2], "'s") and any_is(tokens[at + 2 : at + 3], "FELLOW")
        for at in values
    )
    if (values and not (kin and any_is(tokens[:1], "WHO"))) or tokens[0].word in _CONDITIONS:
        return False
    if any_is(tokens[:1], "WHO", "whose"):
        return not any_is(tokens, "ORDINAL")
    if (any_is(tokens[:1], "PREP") or any_is(tokens, "SUPERLATIVE")) and _names_a_column(s, tokens):
        return False
    joined = tokens[0].word in ("and", "but", "nor", "though")
    placing = any_is(tokens, "ORDINAL", "FIGURE", "SUPERLATIVE", "last", *RELATING)
    echo = any_is(tokens[-1:], "DO", "BE", "HAVE", "NOT") and any_is(
        tokens, "it", "he", "she", "one"
    )
    refers = any_is(tokens[-1:], "it", "him", "her") or any_is(tokens[:3], "SIDE")
    return not (((joined or refers) and placing) or echo)


def _names_a_column(s: Sentence, tokens: Tokens) -> bool:
    axes = (s.book.axes[column] for column in range(1, len(s.grid.columns)))
    measures = (axis for axis in axes if axis.of_figures or axis.table in s.book.sharing)
    topics = {word for axis in measures for word in axis.topic}
    return any(singular(token.word) in topics for token in tokens)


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
    tokens = loosened(s, OF_ORDER)
    for token in tokens:
        open_ = any_is([token], *_CHATTY) and not any_is([token], *_NEVER_CHAT)
        if open_ and (token.unsure or not token.lines):
            token.symbols |= {"CHAT"}
        token.symbols |= {"LOOSE"}
    return strictly(s.of(tokens))


def _is_scenery(s: Sentence) -> bool:
    """It names one line at most, and nothing suggests that it says where that stands."""
    named = {token.lines for token in s.tokens if token.lines}
    rest = without(s.tokens, "VALUE")
    if len(named) > 1 or not any_is(rest, "WORD"):
        return False
    if any_is(rest, *FIRST_PERSON) and s.speaker:
        return False
    if (any_is(rest, "TRAIT") and any_is(rest[:1], "a", "an")) or any_is(
        rest[:1], "exactly", "just", "only", "no", "each", "every"
    ):
        return False
    if not named and any(token.trait and singular(token.word) != token.word for token in rest):
        return False  # "men and women alternate"
    if not named:
        return not (any_is(rest, "she", "he") and any_is(rest, "than", "ORDINAL", "last", "next"))
    if s.antecedent and any_is(s.tokens[:1], "he", "she") and (s.antecedent,) not in named:
        return False  # the pronoun is a second line
    unknown_name = bool(rest) and rest[0] is s.tokens[0] and any_is(s.tokens[1:2], "AUX")
    hints = any_is(
        rest, "NOT", "nothing", "FIGURE", "SUPERLATIVE", "last", "than", "other", *RELATING
    )
    return not (unknown_name or hints or _names_a_column(s, rest))


def _may_place_a_value(s: Sentence) -> bool:
    """Whether a remark of one value may be an idiom of order, such as "brought up the rear"."""
    ordered = any(axis.ordered for axis in s.book.axes.values())
    outsider = any_is(s.tokens, "somebody", "someone", "something")
    named = [token for token in s.tokens if token.lines and not token.figure]
    ranked = any_is(s.tokens, "TRAIT") and any_is(s.tokens, "ORDER", "ORDINAL")
    return ordered and not outsider and (bool(named) or ranked)


def _as_scenery(s: Sentence) -> Claim:
    """It may still name somebody for the next sentence's "she"."""
    lines = (token.lines[0] for token in s.tokens if len(token.lines) == 1)
    return Claim(TRUE, subject=next(lines, None))
