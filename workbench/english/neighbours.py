"""Words whose class depends on their neighbours: "left", "one", "may", "first"."""

from workbench.english import wordlists as lists
from workbench.english.tokens import Token, Tokens
from workbench.english.wordlists import words

FILLER = frozenset(["WORD", "VERB"])
LOCATIVES = words("behind beneath beside underneath")
SHIFTING = LOCATIVES | words("left like - one ones end ends a i first last next out best elder")
_POSSESSIVES = words("his her its their")
_SETTING_OUT = words("base come fly hail operate sail ship work")

_EDGES = words("last middle leftmost rightmost")


def is_everyday(token: Token, before: Token | None, after: Token | None) -> bool:
    """Whether a word that is also a value is doing its usual job: "Kit may have a fig"."""
    word, follows = token.word, after.symbols if after else frozenset[str]()
    if word in ("a", "an", "the"):
        opens = bool(after and (after.lines or after.figure)) or "WORD" in follows
        return opens and not (token.capital and before)
    if word == "one":
        return bool(before and "DET" in before.symbols)
    if word == "first":
        return bool(after and after.word == "name")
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
    if word == "best" and (before.word == "a" or _is_liked(before, after)):
        return FILLER  # "a best of 55 m", "likes figs best"
    if not after:
        return symbols
    if word == "elder" and "DET" in before.symbols and ("WHO" in after.symbols or after.finite):
        return frozenset(["WORD"])
    if word in ("end", "ends"):
        verb = after.word == "up" or before.lines or before.symbols & {"AUX", "NOT", "WHO"}
        stops = word == "ends" and "WORD" in before.symbols and after.word in lists.WHEN
        return symbols | FILLER if verb or stops else symbols
    own = before.word in _POSSESSIVES and not (token.lines or counting)
    if word in ("first", "last") and (own or after.word == "name"):
        return FILLER  # "its last eruption"
    if word in ("first", "last") and after.finite and not after.word.endswith("s"):
        return symbols | {"ADVERB"}  # "was first seen"
    if word == "last" and _is_lasting(before, after):
        return FILLER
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
        return after.word in ("in", "at", "on", "the", "by") or bool(after.figure)
    if after.word == "by":
        return "DET" not in before.symbols  # "the pair left by"
    placed = before.entry.verb and before.entry.base not in lists.NOUNS and not before.lines
    measured = before.entry.base in lists.PLACES or before.word.endswith("ly")
    return not (placed or measured or before.symbols & {"DET", "PREP", "NOT", "'s"})


def _is_lasting(before: Token, after: Token) -> bool:
    """Whether "last" is the verb of "will last 3 days"."""
    measured = after.figure or after.word in ("as", "longer", "exactly")
    return bool(measured) and before.word in ("not", "will", "to", "did", "does")


def _is_liked(before: Token, after: Token | None) -> bool:
    return bool(before.lines) and not before.figure and not (after and "WORD" in after.symbols)


def is_origin(out: Token, tokens: Tokens) -> bool:
    """Whether this is the "out of" of "the ship out of Rye", and not of "moved out of Rye"."""
    if out.word != "out" or not out.at:
        return False
    before, rest = tokens[out.at - 1], tokens[out.at + 1 : out.at + 3]
    if len(rest) < 2 or rest[0].word != "of" or not rest[1].capital:
        return False
    noun = out.at > 1 and tokens[out.at - 2].word == "the"
    return "WORD" in before.symbols and (bool(noun) or before.entry.base in _SETTING_OUT)


def _wants_noun(token: Token) -> bool:
    adjective = "WORD" in token.symbols and (not token.entry.verb or token.word.endswith("ed"))
    return adjective or token.word in _EDGES or bool(token.symbols & {"VALUE", "SUPERLATIVE"})
