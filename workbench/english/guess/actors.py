"""Sentences whose subject is on no line, turned so that what it acts on comes first.

"Meg didn't visit the grocer first or last" becomes "the grocer was not first or last".
"""

from collections.abc import Iterator
from itertools import takewhile

from workbench.english.sentence import Sentence
from workbench.english.tokens import Token, Tokens, any_is, without, word_tokens
from workbench.english.words import base_form, forms

_ENDS = forms("first/begin/start/open last/end/finish/close")
_PERSONS = ("he", "she")


def without_its_actor(s: Sentence) -> Iterator[Tokens]:
    actor, *rest = s.tokens
    if actor.word in ("her", "his") and s.antecedent is None:
        yield [*word_tokens("the"), *rest]
    is_stranger = actor.spelt.istitle() and "PLAIN" in actor.symbols and not actor.lines
    if not (is_stranger or (actor.word in _PERSONS and s.antecedent is None)):
        return
    verbs = list(takewhile(lambda token: not token.lines, rest))
    if not any_is(verbs[:1], "AUX", "VERBAL") or len(verbs) == len(rest):
        return
    after = rest[len(verbs) + 1 :]
    nouns = list(takewhile(lambda token: "PLAIN" in token.symbols and not token.lines, after))
    it = [*word_tokens("the"), rest[len(verbs)], *nouns]
    said = _less_the_actor(after[len(nouns) :])
    was = word_tokens("was not" if any_is(verbs, "NOT") else "was")
    if any_is(verbs, "COMPARATIVE", "as"):  # "spent more at the bank than she did on the fig"
        link = max((at for at, token in enumerate(verbs) if "PREP" in token.symbols), default=0)
        yield [*it, *verbs[:link], *said[:1], *_less_its_link(said[1:])]
    elif s.grid.row and not any_is(said, "VALUE", "ORDER") and (end := _end_named(verbs)):
        yield [*it, *was, *s.book.tokeniser.tokens(end)]
    elif not without(verbs, "FILL", "AUX"):
        yield [*it, *was, *said]


def _less_the_actor(tokens: Tokens) -> list[Token]:
    """Without "she did", and with "the" for "her"."""
    kept: list[Token] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.word in ("her", "his"):
            kept += word_tokens("the")
        elif token.word not in _PERSONS and not (before and before.word in _PERSONS):
            kept.append(token)
    return kept


def _less_its_link(tokens: Tokens) -> Tokens:
    return tokens[1:] if any_is(tokens[:1], "PREP") else tokens


def _end_named(verbs: Tokens) -> str | None:
    bases = (base_form(token.word) or token.word for token in verbs[:3])
    return next((_ENDS[base] for base in bases if base in _ENDS), None)
