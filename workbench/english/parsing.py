"""From the tokens of one statement to its likeliest meanings."""

from itertools import pairwise
from typing import NamedTuple

from workbench.english.assumptions import MARGIN
from workbench.english.claims import Claim, has_loose_end, is_absurd, is_idle, outline
from workbench.english.classes import COMPARING, RELATING
from workbench.english.grammar import GRAMMAR
from workbench.english.guess.resemblance import suspect
from workbench.english.sentence import Price, Sentence
from workbench.english.tokens import SLOT, Token, Tokens, any_is, opened

OF_ORDER = frozenset(["ORDER", "first"])


class Parsed(NamedTuple):
    """Each meaning that is as likely as the best, the best first. There may be none."""

    claims: list[Claim]
    price: Price = Price()
    furthest: int = 0  # the first token that no parse got past


def parsed(s: Sentence, phrase: str = "remark") -> Parsed:
    """As the words stand or, failing that, with more and more of them free to be something else."""
    first = strictly(s, phrase)
    relating = RELATING if s.grid.row else COMPARING
    for kept in () if first.claims else (OF_ORDER, relating):
        if (found := loosely(s, kept, phrase)).claims:
            return found
    return first


def loosely(s: Sentence, kept: frozenset[str], phrase: str = "remark") -> Parsed:
    """With each word of order free to be an open one, unless it has a symbol that is `kept`."""
    tokens = loosened(s, kept)
    if [token.symbols for token in tokens] == [token.symbols for token in s.tokens]:
        return Parsed([])
    found = strictly(s.of(tokens), phrase)
    return found if found.price.assumptions else Parsed([])


def strictly(s: Sentence, phrase: str = "remark") -> Parsed:
    parses, furthest = GRAMMAR.parse(phrase, _symbols(s.tokens))
    priced = [pair for pair in (s.meanings(parses) if parses else ()) if _is_sound(*pair)]
    if not priced:
        return Parsed([], furthest=furthest)
    priced.sort(key=lambda pair: pair[1].cost)
    price = priced[0][1]
    limit = price.cost + MARGIN if price.assumptions else 1
    claims = [claim for claim, its in priced if its.cost < limit]
    if len(claims) > 1:
        distinct: dict[object, Claim] = {}
        for claim in claims:
            distinct.setdefault((outline(claim.whole), claim.asks), claim)
        claims = list(distinct.values())
    return Parsed(claims, price, furthest)


def _is_sound(claim: Claim, price: Price) -> bool:
    if is_idle(claim.meaning) or ((claim.given or price.assumptions) and is_absurd(claim.whole)):
        return False
    return claim.asks is not None or not has_loose_end(claim.whole)


def _symbols(tokens: Tokens) -> list[frozenset[str]]:
    """Less those that no pattern could use, so that more sentences share one parse."""
    every = [token.symbols for token in tokens]
    if "than" in [token.word for token in tokens]:
        return every
    return [symbols - {"ER"} if "ER" in symbols else symbols for symbols in every]


def loosened(s: Sentence, kept: frozenset[str]) -> list[Token]:
    """The tokens again, where words may also be the values that they resemble."""
    tokens = [token.copy() for token in s.tokens]
    for before, token in pairwise([SLOT, *tokens]):
        if not token.lines and ("WORD" in token.symbols or token.figure):
            suspect(token, s.evidence.resemblance.values(token))
        is_free = any_is([token], *OF_ORDER) and kept.isdisjoint(token.symbols)
        if is_free and (before.word, token.word) != ("the", "right"):  # "the right answer"
            opened(token)
    return tokens
