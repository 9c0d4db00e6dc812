"""Words whose class depends on their neighbours: "left", "one", "may", "first"."""

from workbench.english import wordlists as lists
from workbench.english.tokens import Token, Tokens
from workbench.english.wordlists import words

FILLER = frozenset(["WORD", "VERB"])
LOCATIVES = words("behind beneath beside underneath")
SHIFTING = LOCATIVES | words("left like - one ones end ends a i first last")
_POSSESSIVES = words("his her its their")
_EDGES = words("last middle leftmost rightmost")


def is_everyday(token: Token, before: Token | None, after: Token | None) -> bool:
    """Whether a word that is also a value is doing its usual job: "Kit may have a fig"."""
    word, follows = token.word, after.symbols if after else frozenset[str]()
    if word in ("a", "an", "the"):
        opens = bool(after and (after.lines or after.figure)) or "WORD" in follows
        return opens and not (token.capital and before)
    if word == "one":
        return bool(before and "DET" in before.symbols)
    if token.capital or not before:
        return False
    if word in ("may", "will", "can", "must"):
        bare_verb = after and after.entry.verb and not after.word.endswith(("s", "ed"))
        subject = before.symbols.isdisjoint(("DET", "PREP", ",", "and", "or", "nor"))
        return bool(subject and (bare_verb or follows & {"NOT", "BE", "ADVERB"}))
    return word in ("sat", "wed", "march") and bool(before.lines or "WHO" in before.symbols)


def stands_alone(noun: Token, tokens: Tokens) -> bool:
    """Whether a noun is all that a description has to name a line by: "neither the desk nor"."""
    if not noun.at or tokens[noun.at - 1].word != "the":
        return False
    lead, rest = tokens[: noun.at - 1], tokens[noun.at + 1 :]
    if rest and not (rest[0].word in ("or", "nor", "and", ",") or "AUX" in rest[0].symbols):
        return False
    if not lead or lead[-1].word in ("neither", "nor", "either", "or", "than"):
        return True
    bare = [token.word for token in lead[-4:-1] if token.word not in ("up", "down")]
    return "PREP" in lead[-1].symbols and bare[-2:] == ["the", "one"]


def shifted(token: Token, before: Token, after: Token | None, counting: bool) -> frozenset[str]:
    """The symbols of a shifting word here. `counting` says that a noun for lines comes next."""
    word, symbols = token.word, token.symbols
    if word in ("one", "ones"):
        pronoun = "DET" in before.symbols or (_wants_noun(before) and not counting)
        return symbols | {"ONE"} if pronoun else symbols
    if word == "-":
        return symbols | {","}
    if not after:
        return symbols
    if word in ("end", "ends"):
        verb = after.word == "up" or before.lines or before.symbols & {"AUX", "NOT", "WHO"}
        return symbols | FILLER if verb else symbols
    if word in ("first", "last") and before.word in _POSSESSIVES and not (token.lines or counting):
        return FILLER  # "its last eruption"
    if word in ("first", "last") and after.finite and not after.word.endswith("s"):
        return symbols | {"ADVERB"}  # "was first seen"
    if word == "left" and _is_leaving(before, after):
        return symbols | FILLER
    if word == "like" and before.entry.base in ("shape", "dress", "style"):
        return frozenset(["PREP"])
    return symbols


def _is_leaving(before: Token, after: Token) -> bool:
    """Whether "left" is a verb, as it is straight after its subject."""
    if after.word in ("of", "hand", "side", "end", "most") or before.word in ("far", "immediate"):
        return False
    if "BE" in before.symbols:
        return after.word in ("in", "at", "on", "the")
    placed = before.entry.verb and before.entry.base not in lists.NOUNS and not before.lines
    measured = before.entry.base in lists.PLACES or before.word.endswith("ly")
    return not (placed or measured or before.symbols & {"DET", "PREP", "NOT", "'s"})


def _wants_noun(token: Token) -> bool:
    adjective = "WORD" in token.symbols and not token.entry.verb
    return adjective or token.word in _EDGES or bool(token.symbols & {"VALUE", "SUPERLATIVE"})
