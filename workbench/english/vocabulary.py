"""What a word is, whatever the puzzle: its base form, its classes and its dangers."""

import re
from functools import lru_cache
from typing import NamedTuple

from workbench.english import wordlists as lists
from workbench.english.comparatives import COMPARATIVES, OUTDOING, SUPERLATIVES
from workbench.english.wordlists import words
from workbench.puzzle.units import UNITS

TITLES = words(
    "mr mrs ms miss mx dr prof sir dame lord capt rev st sen gov rep gen col lt sgt fr pres"
)

# The closed classes, by the symbols that stand for them in the grammar.
CLASSES = {
    "DET": words("the a an his her its their some"),
    "PREP": words("in on at of for from to with by as about into during via per inside aboard"),
    "BE": words("am is are was were be been being"),
    "AUX": words("am is are was were be been being do does did will must can"),
    "NOT": words("not never"),
    "ADVERB": lists.ADVERBS,
    "WHO": words("who that which"),
    "SIDE": words("left right"),
    "COMPARATIVE": frozenset(COMPARATIVES),
    "SUPERLATIVE": frozenset(SUPERLATIVES),
}

# Words that carry logic. Each is read by a pattern that names it, or the remark is refused.
LOGIC = words("""
    above adjacent after afterwards again ago ahead all along although altogether among amongst
    and another any anybody anymore anyone anything anywhere apart aside away back because
    before behind below beneath beside besides between both but consecutive despite differ
    different directly double down each either else end ends enough even ever every everybody
    everyone everything exactly except excepting extreme far few front half he here hers him how
    however i if iff immediate immediately instead it itself just last least leftmost less may
    me middle minus most much my near neighbor neighboring neighbors neighbour neighbouring
    neighbours neither next no nobody none nor nothing nowadays nowhere odd off one ones or
    other others otherwise our out outside over overboard penultimate plus precisely previous
    prior provided quite rather respectively rightmost same separate separated separates several
    she since slightly so somebody someone something sometime somewhat somewhere straight such
    than them then there therefore these they this those though thrice through throughout thus
    till times too twice under unless unlike until up us versus we what whatever when whenever
    where whereas whether while whilst whoever whom whose why within without yet you your""")

CLOSED = LOGIC.union(*CLASSES.values())
_RISKY = lists.CONTRARY | lists.HEDGES | lists.RELATING
_ADVERBIAL = ("ally", "ably", "ibly")
_SLIPS = words("nt nto ont noot nott nver nevr neer nevre nerver")  # for "not" and "never"
_VOWELS = frozenset("aeiouy")
_VERBS = lists.VERBS | lists.PARTING
_THINGS = lists.NOUNS | lists.ADJECTIVES | lists.PLACES | lists.ROLES


class Word(NamedTuple):
    stem: str  # the same for every form: "bake", "baked", "baking"
    base: str  # the listed word that it is a form of, else itself
    tags: frozenset[str]
    known: bool  # listed as harmless
    verb: bool  # a listed verb
    inflected: bool  # ends as a finite verb or a participle does
    person: bool
    risky: bool


# Stands for any word that has turned out only to describe the value after it.
EPITHET = Word("", "", frozenset(["WORD"]), True, False, False, False, False)


def singular(word: str) -> str:
    """A key that a noun shares with its plural."""
    word = lists.IRREGULAR_PLURALS.get(word, word)
    if len(word) < 3 or not word.isalpha():
        return word
    if word[-1] == "s" and word[-2] not in "su":
        word = word[:-1]
    if word.endswith(("ie", "y")) and len(word) > 2:
        return word.removesuffix("y").removesuffix("ie") + "y"
    if word.endswith(("lve", "ave", "ive", "ife")):
        return word[:-2] + "f"
    if word.endswith(("che", "she", "xe", "sse", "use", "oe", "ze")):
        word = word[:-1]
    return word.removesuffix("e")[:-1] if word.endswith(("ise", "is")) and len(word) > 3 else word


def uninflected(word: str) -> str:
    """A plural noun, or a verb in the third person, without its ending."""
    if word in lists.IRREGULAR_PLURALS:
        return lists.IRREGULAR_PLURALS[word]
    if not word.endswith("s") or word.endswith(("ss", "us", "is", "ics", "species", "series")):
        return word
    if re.search("[a-z]{2}ies$", word) and not word.endswith(("movies", "cookies", "smoothies")):
        return word[:-3] + "y"
    return word[:-2] if re.search("(ss|x|zz|ch|sh)es$", word) else word[:-1]


@lru_cache(maxsize=1 << 14)
def stem(word: str) -> str:
    """A key that a word shares with its plural and its tenses."""
    word = lists.IRREGULAR.get(word) or lists.IRREGULAR_PLURALS.get(word, word)
    word = re.sub("(?<=..)ie[sd]?$", "y", word)
    if word.endswith("s") and not word.endswith(("ss", "us")) and len(word) > 3:
        word = word[:-1]
    if word.endswith(("ing", "ed")) and not word.endswith("eed"):
        root = word[: -3 if word[-1] == "g" else -2]
        word = word if _VOWELS.isdisjoint(root) else root
    word = word.removesuffix("e") if len(word) > 2 else word
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


HAVE = stem("have")


def _without(word: str, ending: str) -> list[str]:
    """What the word may have been before it took the ending."""
    if not word.endswith(ending) or len(word) < len(ending) + 2:
        return []
    root = word[: -len(ending)]
    undoubled = [root[:-1]] if root[-1] == root[-2] else []
    with_y = [root[:-1] + "y"] if root[-1] == "i" else []
    return [root + "e", root, *undoubled, *with_y]


def _nouns(word: str) -> list[str]:
    plural = word.endswith("s") and not word.endswith("ss")
    takes_es = word.endswith(("ses", "xes", "zes", "hes", "oes", "ies"))
    singulars = [word[:-1], *(_without(word, "es") if takes_es else ())] if plural else []
    return [lists.IRREGULAR_PLURALS.get(word, word), *singulars]


def doer_of(word: str) -> str | None:
    """The verb behind a noun for one who does it: "own" for "owners"."""
    verbs = [v for noun in _nouns(word) for end in ("er", "or") for v in _without(noun, end)]
    return next((verb for verb in verbs if verb in _VERBS or verb in _RISKY), None)


@lru_cache(maxsize=1 << 14)
def look_up(word: str) -> Word:
    """All that is known of a folded word."""
    nouns = _nouns(word)
    tenses = [*_without(word, "ed"), *_without(word, "ing")]
    forms = [*nouns, *tenses] if word not in lists.IRREGULAR else [lists.IRREGULAR[word]]
    verb = next((form for form in forms if form in _VERBS), None)
    thing = next((noun for noun in nouns if noun in _THINGS or noun in UNITS), None)
    listed = next((noun for noun in nouns if noun in lists.PEOPLE), None)
    doer = None if thing or verb else doer_of(word)
    danger = next((form for form in (word, *forms, doer) if form in _RISKY), None)
    other_verb = verb != danger and verb in (word, f"{danger}e")  # "riding" is not "ridding"
    risky = bool(danger) and not (thing or listed or other_verb or word in COMPARATIVES)
    known = bool(verb or thing or listed or doer) and not risky
    risky = risky or (not known and word not in CLOSED and _looks_risky(word))
    tags = frozenset(tag for tag, members in CLASSES.items() if word in members)
    if word not in CLOSED and not risky and word[0].isalnum():
        tags |= {"WORD", "VERB"} if verb or not known else {"WORD"}
    if danger in OUTDOING and not doer:
        tags |= {"OUTDOING"}
    regular = word.endswith(("s", "ed")) and not word.endswith(("ss", "us"))
    inflected = regular or word in lists.IRREGULAR or word in lists.UNCHANGING
    base = (danger if risky else listed or verb or thing) or word
    person = bool(listed or doer)
    return Word(stem(word), base, tags, known, bool(verb), inflected, person, risky)


def _looks_risky(word: str) -> bool:
    """An unknown adverb, or a word built to deny: "unowned", "figless"."""
    if word.endswith(("ly", "less", "phobic", "phobia")) and len(word) > 5:
        return not word.endswith(("fly", "lly", "bly", "ily", "poly")) or word.endswith(_ADVERBIAL)
    if word in _SLIPS:
        return True
    prefix = re.match("un|dis|mis|non|anti|out", word)
    return bool(prefix and len(word) > prefix.end() + 3 and look_up(word[prefix.end() :]).verb)
