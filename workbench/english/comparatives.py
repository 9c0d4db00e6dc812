"""Words that compare: the kinds of quantity that each applies to, and which way it points."""

from workbench.english.words import forms, superlative, words

_AMOUNTS = "count money score duration length height depth width distance weight size speed heat"

# Each entry: words for more, words for less, and the kinds that they apply to. A kind marked "-"
# runs the other way ("older" is a lower year); one marked "?" fits only if nothing else does.
_TABLE = [
    ("more greater", "less fewer lesser", f"{_AMOUNTS} ?age"),
    ("higher", "lower", f"{_AMOUNTS} level -rank ?age ?position ?row"),
    ("above", "below beneath", "level height -depth -rank ?count ?money ?score ?heat ?age ?row"),
    ("over beyond", "under", f"{_AMOUNTS} age"),
    ("larger bigger", "smaller", "size ?count ?weight ?length ?height ?width ?score ?money"),
    ("older elder", "younger", "age -?year -?moment"),
    ("", "newer", "?age -year -moment"),
    (
        "later after",
        "earlier sooner before",
        "moment year row rank ?level ?position ?duration -?age",
    ),
    ("behind", "ahead", "row rank ?position ?duration ?moment ?year -?score -?count -?distance"),
    ("right", "left", "row ?position"),
    ("taller", "", "height ?length ?level"),
    ("longer", "", "duration length distance ?count"),
    ("", "shorter", "duration height length distance ?count"),
    ("deeper", "shallower", "depth ?length"),
    ("wider broader thicker", "narrower thinner", "width ?length"),
    ("farther further", "closer nearer", "distance ?length"),
    ("heavier", "lighter", "weight"),
    ("dearer costlier pricier", "cheaper", "money"),
    ("richer wealthier", "poorer", "money"),
    ("faster quicker", "slower", "speed -duration -?moment -?rank -?row"),
    ("hotter warmer", "colder cooler", "heat"),
    ("better", "worse", "-rank score -?row"),
    ("stronger louder brighter steeper spicier", "weaker quieter dimmer gentler milder", ""),
    ("top", "bottom", "row level position -rank ?count ?score ?money"),
    ("east north back rear", "west south front", "row level position"),
]


def _senses() -> dict[str, dict[str, tuple[int, bool]]]:
    senses: dict[str, dict[str, tuple[int, bool]]] = {}
    for more, less, kinds in _TABLE:
        for group, sign in ((more, 1), (less, -1)):
            fits = {k.lstrip("-?"): (-sign if "-" in k else sign, "?" in k) for k in kinds.split()}
            senses |= dict.fromkeys(group.split(), {"": (sign, True)} | fits)
    return senses


# word -> kind -> (1 if the word means a higher number, else -1; whether it fits only weakly).
# The kind "" gives the word's way on a quantity of any other kind.
SENSES = _senses()

# These take no "than".
PREPOSITIONS = words("above below beneath over beyond under after before behind ahead")
SIDES = words("left right top bottom east west north south back rear front")
COMPARATIVES = frozenset(SENSES) - PREPOSITIONS - SIDES
SUPERLATIVES = {most: word for word in COMPARATIVES if (most := superlative(word))} | {
    f"{side}most": side for side in ("left", "right", "top")
}

# These say nothing of what is compared: the words beside them must.
VAGUE = words("more greater less fewer lesser higher lower above below over under beyond")

_PAIRS = """more/less more/fewer greater/less higher/lower above/below larger/smaller bigger/smaller
    older/younger older/newer later/earlier after/before behind/ahead taller/shorter longer/shorter
    deeper/shallower wider/narrower thicker/thinner farther/nearer further/closer farther/closer
    heavier/lighter dearer/cheaper richer/poorer faster/slower hotter/colder warmer/cooler
    louder/quieter stronger/weaker better/worse right/left over/under top/bottom east/west
    north/south back/front rear/front after/earlier later/before"""
_OPPOSITES = [tuple(pair.split("/")) for pair in _PAIRS.split()]


def opposites(word: str) -> list[str]:
    return [a if word == b else b for a, b in _OPPOSITES if word in (a, b)]


# An adjective, and what "more" before it, or "as … as" around it, amounts to.
ADJECTIVES = forms("""
    dearer/expensive/costly/pricey/dear/valuable cheaper/cheap/affordable/inexpensive
    newer/recent/recently/new/modern older/old/ancient/senior younger/young heavier/heavy
    lighter/light faster/fast/quick/quickly slower/slow/slowly taller/tall shorter/short longer/long
    larger/large/big smaller/small farther/far/distant deeper/deep wider/wide higher/high/highly
    lower/low later/late earlier/early/soon louder/loud hotter/hot/warm colder/cold richer/rich
    brighter/bright stronger/strong more/much/many fewer/few/little better/well/good""")

# A column of just this name is what these words are about, with no need to ask.
MEASURED_BY = {
    "age": words("older younger elder old aged"),
    "height": words("taller shorter tall high"),
    "length": words("longer shorter long"),
    "weight": words("heavier lighter"),
    "depth": words("deeper shallower deep"),
    "width": words("wider narrower wide"),
    "price": words("dearer cheaper"),
    "size": words("larger bigger smaller"),
    "speed": words("faster slower"),
    "temperature": words("hotter warmer colder cooler"),
}

# Words that tell what kind of quantity a column holds, or a comparison is about.
CUES = {
    "age": "age aged old born",
    "row": "sit live stand hang lie",
    "moment": "arrive leave depart start",
    "year": "year vintage date decade",
    "money": "price cost fee fare rent salary wage pay earn earnings charge spend sell budget bill "
    "income revenue gross worth value money allowance donation bid tip owe outspend outbid",
    "score": "score point goal mark rating grade outscore",
    "duration": "duration time last period runtime",
    "height": "height tall altitude elevation",
    "depth": "depth deep dive",
    "width": "width wide diameter thickness",
    "length": "length long wingspan span",
    "distance": "distance mileage range",
    "weight": "weight weigh mass outweigh",
    "size": "size area capacity volume footage acreage population",
    "speed": "speed pace mach tempo",
    "heat": "temperature heat",
    "level": "floor level storey story shelf deck",
    "rank": "rank ranking position place placement placing finish standing seed chart",
    "position": "position seat lane house room order spot slot number chapter table gate",
}

# The kind of quantity that each family of units measures.
FAMILY_KINDS = forms("""
    duration/time/calendar money/money length/length weight/weight size/volume/liquid/area/data
    speed/speed/rate heat/degrees count/percent""")

# Verbs that compare, each as a comparing word. "Outscore" and its like are all "more".
VERBS = forms("before/precede/predate after/follow/postdate/succeed ahead/beat/defeat behind/trail")
