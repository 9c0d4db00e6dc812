"""Accounting for words that name a trait: "the woman", "Mrs", "her", "left-handed"."""

from workbench.english.claims import Claim
from workbench.english.names import Line
from workbench.english.sentence import Sentence
from workbench.english.tokens import Token, Tokens, word_tokens
from workbench.puzzle.formula import Has


def facts(s: Sentence, tokens: Tokens, line: Line) -> tuple[Claim, ...]:
    """That the line has each trait that the words name."""
    if not s.book.tokeniser.traits:
        return ()
    named = [token for token in tokens if token.trait]
    for token in named:
        s.take(token)
    return tuple(Claim(Has(*token.trait, line)) for token in named if token.trait)


def less_traits(tokens: Tokens) -> tuple[Token, ...]:
    """The words that are left to account for."""
    if not any(token.trait for token in tokens):
        return tuple(tokens)
    [the] = word_tokens("the")
    return tuple(the if t.trait else t for t in tokens if not t.trait or "DET" in t.symbols)
