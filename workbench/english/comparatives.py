"""Words that compare, the kinds of quantity that each applies to, and which way it points."""

from workbench.english.wordlists import forms, words

_AMOUNTS = "count money score duration length height depth width distance weight size speed heat"
_LENGTHS = "length height depth width distance"

# Each entry: words for more, words for less, and the kinds that they apply to. A kind marked "-"
# runs the other way ("older" is a lower year); one marked "?" fits only if nothing else does.
_TABLE = [
    ("more greater", "less fewer lesser", f"{_AMOUNTS} sound ?age"),
    ("higher", "lower", f"{_AMOUNTS.replace(' depth', '')} sound level -rank ?age strength"),
    ("above", "below", "level height -depth -rank ?count ?money ?score ?heat ?age"),
    ("over", "under", f"{_AMOUNTS} sound age"),
    ("larger bigger", "smaller tinier", "size ?count ?weight ?length ?height ?width ?score ?money"),
    ("older elder", "younger", "age -?year -?moment"),
    ("", "newer", "?age -year -moment"),
    (
        "later after",
        "earlier sooner before",
        "moment year row rank level ?stage ?position ?duration",
    ),
    ("behind", "ahead", "row rank ?position ?duration ?moment ?year -?score -?count -?distance"),
    ("taller", "", "height ?length ?level"),
    ("longer lengthier", "", "duration length distance extent letters"),
    ("", "shorter", "duration height length distance extent letters ?level"),
    ("", "briefer", "duration"),
    ("deeper", "shallower", "depth ?length"),
    ("wider broader thicker", "narrower thinner", "width ?length"),
    ("farther further", "closer nearer", "distance ?length"),
    ("heavier weightier", "lighter", "weight"),
    ("dearer costlier pricier", "cheaper", "money"),
    ("richer wealthier", "poorer", "money"),
    ("faster quicker speedier", "slower", "speed -duration"),
    ("hotter warmer", "colder cooler", "heat spice"),
    ("louder noisier", "quieter softer", "sound"),
    ("better", "worse", "-rank score"),
    ("stronger", "weaker", "strength ?spice"),
    ("spicier", "milder", "spice"),
    ("brighter", "dimmer", "light"),
    ("steeper", "gentler", "slope"),
    # These need their column named, as in "a denser wood" or "2 spoons sweeter".
    ("denser sweeter", "", ""),
]


def _senses() -> dict[str, dict[str, tuple[int, bool]]]:
    senses: dict[str, dict[str, tuple[int, bool]]] = {}
    for more, less, kinds in _TABLE:
        for group, sign in ((more, 1), (less, -1)):
            fits = {k.lstrip("-?"): (-sign if "-" in k else sign, "?" in k) for k in kinds.split()}
            senses |= dict.fromkeys(group.split(), fits)
    return senses


# word -> kind -> (1 if the word means a higher number, else -1; whether it fits only weakly)
SENSES = _senses()

# The words that point the same way whatever they measure.
POLARITY = {
    word: sign
    for more, less, kinds in _TABLE
    for group, sign in ((more, 1), (less, -1))
    for word in group.split()
    if "-" not in kinds
}

# These take no "than".
PREPOSITIONAL = words("above below over under after before behind ahead")
COMPARATIVES = tuple(word for word in SENSES if word not in PREPOSITIONAL)

# These say nothing of what is compared: the words beside them must.
VAGUE = words("more greater less fewer lesser higher lower above below over under better worse")

_PAIRS = """more/less more/fewer higher/lower above/below larger/smaller bigger/smaller
    older/younger older/newer later/earlier after/before behind/ahead taller/shorter longer/shorter
    deeper/shallower wider/narrower thicker/thinner farther/nearer further/closer heavier/lighter
    dearer/cheaper richer/poorer faster/slower hotter/colder warmer/cooler louder/quieter
    better/worse"""
OPPOSITES = [tuple(pair.split("/")) for pair in _PAIRS.split()]


def superlative(comparative: str) -> str | None:
    """'lightest' for 'lighter', 'most northerly' for 'more northerly'."""
    first, space, rest = comparative.partition(" ")
    irregular = {"more": "most", "less": "least", "better": "best", "worse": "worst"}
    if first in irregular:
        return irregular[first] + space + rest
    regular = first.endswith("er") and first not in PREPOSITIONAL
    return first[:-1] + "st" + space + rest if regular else None


SUPERLATIVES = {most: word for word in COMPARATIVES if (most := superlative(word))}

# An adjective, and what "more" before it, or "as … as" around it, amounts to.
ADJECTIVES = forms("""
    dearer/expensive/costly/pricey/dear/valuable cheaper/cheap/affordable/inexpensive/cheaply
    newer/recent/recently/new/modern older/old/ancient/elderly/senior younger/young/youthful
    heavier/heavy/massive lighter/light faster/fast/quick/quickly slower/slow/slowly taller/tall
    shorter/short longer/long larger/large/big/spacious/populous/roomy smaller/small
    farther/far/distant deeper/deep wider/wide higher/high/highly lower/low later/late
    earlier/early/soon louder/loud hotter/hot/warm colder/cold richer/rich/wealthy brighter/bright
    stronger/strong/powerful/potent steeper/steep spicier/spicy more/much/many fewer/few""")

# Verbs that compare, each as a comparing word and perhaps what it compares.
OUTDOING = {
    "outbid": "more money",
    "outearn": "more money",
    "outlast": "longer",
    "outscore": "more score",
    "outspend": "more money",
    "outweigh": "heavier",
    "postdate": "later",
    "predate": "earlier",
}

# Words that tell what kind of quantity a column holds, or a comparison is about.
CUES = {
    "age": "age aged old",
    "year": "year vintage",
    "money": "price cost fee fare rent salary wage pay earn earnings charge spend sell budget bill "
    "income revenue gross worth value money cash allowance donation donate bid tip dollar profit "
    "deposit tuition prize bonus fund sum fine ransom payment reward bounty",
    "score": "score point goal mark rating grade",
    "duration": "duration time last period runtime",
    "height": "height tall altitude elevation",
    "depth": "depth deep",
    "width": "width wide diameter thickness",
    "length": "length long wingspan span wavelength",
    "distance": "distance mileage range",
    "extent": "page word lap",
    "crowd": "population people attendance attendee resident inhabitant guest spectator",
    "weight": "weight weigh mass",
    "size": "size area capacity volume footage acreage",
    "speed": "speed velocity pace mach tempo bpm rpm pulse",
    "strength": "strength power abv proof intensity force potency horsepower magnitude watt "
    "wattage",
    "spice": "scoville spiciness",
    "light": "lumen brightness lux",
    "slope": "slope gradient incline",
    "heat": "temperature heat",
    "sound": "loudness decibel noise",
    "level": "floor level storey story shelf deck tier",
    "rank": "rank ranking place placement placing finish standing seed chart",
    "position": "position seat lane house room order spot slot number chapter locker table stall "
    "gate platform",
}

# Nouns, and the columns of another name that measure them: a golfer's score is in strokes.
COUNTED_IN = {
    "score": words("stroke run"),
    "people": words("capacity seat"),
    "water": words("depth"),
    "made": words("earnings gross income profit revenue salary sales wage"),
}

# The kind of quantity that each family of units measures.
FAMILY_KINDS = {
    "time": "duration",
    "calendar": "duration",
    "money": "money",
    "length": "length",
    "weight": "weight",
    "volume": "size",
    "liquid": "size",
    "area": "size",
    "metric area": "size",
    "data": "size",
    "speed": "speed",
    "degrees": "heat",
    "sound": "sound",
    "rate": "speed",
    "percent": "count",
}
LENGTHS = words(_LENGTHS)

# Events that a column of times cannot stand for both of: arriving says nothing of leaving.
EVENTS = (
    (words("arrive arrival land"), words("leave depart departure")),
    (words("board return"), words("departure")),
    (words("join enrol enroll"), words("leave retire")),
    (words("start begin open opening"), words("finish end close closing")),
    (words("born birth birthday"), words("die death retire marry arrive leave finish graduate")),
)
