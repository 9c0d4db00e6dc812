"""The closed classes: every word that the grammar knows, whatever the puzzle.

Any other word is open, and is accounted for only by the grid or by a phrase that it declares.
"""

from functools import lru_cache

from workbench.english import comparatives
from workbench.english.words import base_form, is_past, is_present, singular, words
from workbench.puzzle.units import UNITS

TITLES = words("mr mrs ms miss mx dr prof sir dame lord capt rev st sen gov rep gen col lt sgt")
WOMEN = words("woman women lady ladies girl girls lass female mrs ms miss madam she her hers")
MEN = words("man men gentleman gentlemen boy boys lad guy chap male mr sir he him his")

# Nouns for one person as related to another, who is therefore somebody else.
_FELLOWS = words("""
    aunt boss brother colleague cousin daughter father friend grandfather grandmother husband
    mother nephew niece partner rival roommate sister son twin uncle wife""")

_CLASSES = {
    "DET": words("the a an his her its their"),
    "PREP": words("in on at of for from to with by as about into during via per inside aboard"),
    "BE": words("am is are was were be been being"),
    "HAVE": words("has have had having"),
    "DO": words("do does did"),
    "MODAL": words("will can could may might must shall should would"),
    "NOT": words("not never nowhere"),
    "WHO": words("who that which"),
    "IDLE": words("also actually indeed"),
    "COMPARATIVE": comparatives.COMPARATIVES,
    "SUPERLATIVE": frozenset(comparatives.SUPERLATIVES),
    "PAST": comparatives.PREPOSITIONS,
    "SIDE": comparatives.SIDES,
    "PART": words("quarter quarters thirds fifths eighths tenths hundredths"),
}
# Words that relate two lines. A guess passes over one only as its last resort.
COMPARING = words("COMPARATIVE OUTDO after ahead before behind consecutive different same")
RELATING = COMPARING | words("""
    PAST SIDE across adjacent anticlockwise beside between clockwise counterclockwise next
    alongside facing opposite""")
_AUXILIARY = words("BE HAVE DO MODAL NOT IDLE")
_ADVERBS = words("already always ever now once only still sometimes")
_NOT_FINITE = words("be been being have had having do")

# Words that carry logic. Each is read by a pattern that names it, and is never part of a phrase.
_LOGIC = words("""
    although and anybody anyone anything both but either else every everybody everyone everything
    except half he hers him i if iff instead me my neither no nobody none nor nothing or other
    others otherwise rather respectively she somebody someone something than then they though
    twice unless whenever whereas whether while whoever whom whose without yet""")

# Words of place, order and degree. A phrase takes one only where the grammar has no use for it.
_ORDER = words("""
    across adjacent all alongside anticlockwise anywhere apart beside between center centre
    clockwise consecutive counterclockwise different directly each end ends exactly facing
    immediately just last middle mine neighbor neighbors neighbour neighbours next one opposite
    penultimate prior same slightly sometime somewhat somewhere straight when where within""")


@lru_cache(maxsize=1 << 14)
def classes_of(word: str) -> frozenset[str]:
    """The symbols that stand for a folded word in the grammar.

    FILL is whatever may stand in a phrase, and AUX whatever may open a verb.
    """
    found = {symbol for symbol, members in _CLASSES.items() if word in members}
    if found & _AUXILIARY:
        return frozenset([*found, "AUX", *["FILL"] * (word in _NOT_FINITE)])
    if found & {"DET", "PREP"}:
        return frozenset([*found, "FILL"])
    if word in _LOGIC or "WHO" in found or not word[0].isalnum():
        return frozenset(found)
    if word in _ORDER or found - {"PART"}:
        return frozenset([*found, "ORDER"])
    return frozenset(found | as_open(word))


def as_open(word: str) -> frozenset[str]:
    """The symbols of a word taken as an open one, by its ending."""
    found = {"WORD", "FILL"}
    found.add("VERBAL" if is_past(word) or is_present(word) or word.endswith("ing") else "PLAIN")
    if word in _ADVERBS or (word.endswith("ly") and len(word) > 6):
        found.add("AUX")  # it may stand before "not", and still has to be accounted for
    if singular(word) in _FELLOWS:
        found.add("FELLOW")
    if word in UNITS:
        found.add("UNIT")
    if word.endswith("er") and len(word) > 5:
        found.add("ER")
    if word.endswith("est") and len(word) > 6:
        found.add("EST")
    if comparing_verb(word):
        found.add("OUTDO")
    return frozenset(found)


def comparing_verb(word: str) -> str | None:
    """The comparing word that a verb amounts to: "before" for "precedes"."""
    for base in (word, base_form(word), word[:-1], word[:-2]):
        if base in comparatives.VERBS:
            return comparatives.VERBS[base]
    return "more" if word.startswith("out") and (is_past(word) or is_present(word)) else None
