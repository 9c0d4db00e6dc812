"""The forms of an English word: its stem, its singular and its tenses."""

import re
from functools import lru_cache

from Stemmer import Stemmer

from workbench.text import plural


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def forms(text: str) -> dict[str, str]:
    """From groups such as "go/went/gone", each later word and the first."""
    groups = (group.split("/") for group in text.split())
    return {form: first for first, *others in groups for form in others}


_IRREGULAR_VERBS = forms("""
    arise/arose/arisen be/am/is/are/was/were/been bear/bore/born/borne beat/beaten become/became
    begin/began/begun bend/bent bind/bound bite/bit/bitten blow/blew/blown break/broke/broken
    breed/bred bring/brought build/built burn/burnt buy/bought catch/caught choose/chose/chosen
    come/came deal/dealt dig/dug dive/dove do/did/does/done draw/drew/drawn dream/dreamt
    drink/drank/drunk drive/drove/driven dwell/dwelt eat/ate/eaten fall/fell/fallen feed/fed
    feel/felt fight/fought find/found flee/fled fling/flung fly/flew/flown forget/forgot/forgotten
    freeze/froze/frozen get/got/gotten give/gave/given go/went/gone/goes grow/grew/grown hang/hung
    have/has/had hear/heard hide/hid/hidden hold/held keep/kept know/knew/known lay/laid lead/led
    leap/leapt learn/learnt leave/left lend/lent light/lit lose/lost make/made mean/meant meet/met
    outbid/outbidden outdo/outdid/outdone outrun/outran outspend/outspent oversee/oversaw/overseen
    pay/paid rebuild/rebuilt ride/rode/ridden ring/rang/rung rise/rose/risen run/ran say/said
    see/saw/seen seek/sought sell/sold send/sent sew/sewn shake/shook/shaken shine/shone shoot/shot
    show/shown sing/sang/sung sink/sank/sunk sit/sat slay/slew/slain sleep/slept slide/slid sow/sown
    speak/spoke/spoken speed/sped spell/spelt spend/spent spin/spun stand/stood steal/stole/stolen
    stick/stuck strike/struck string/strung swear/swore/sworn sweep/swept swim/swam/swum swing/swung
    take/took/taken teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown
    undergo/underwent/undergone wake/woke/woken wear/wore/worn weave/wove/woven win/won
    withdraw/withdrew/withdrawn write/wrote/written""")
_UNCHANGING_VERBS = words(
    "beat bet bid broadcast cast cost cut fit hit hurt knit let outbid put quit read set shed wed"
)
_IRREGULAR_PLURALS = forms("""
    person/people child/children man/men woman/women gentleman/gentlemen mouse/mice goose/geese
    foot/feet tooth/teeth ox/oxen cactus/cacti knife/knives wife/wives life/lives leaf/leaves
    loaf/loaves thief/thieves scarf/scarves shelf/shelves wolf/wolves calf/calves half/halves
    elf/elves movie/movies cookie/cookies smoothie/smoothies brownie/brownies zombie/zombies
    calorie/calories shoe/shoes canoe/canoes oboe/oboes bus/buses quiz/quizzes""")


@lru_cache(maxsize=1 << 14)
def stem(word: str) -> str:
    """A key that a folded word shares with its plural and its tenses."""
    # A stemmer keeps state, so threads cannot share one.
    return str(Stemmer("english").stemWord(_IRREGULAR_VERBS.get(word, word)))


@lru_cache(maxsize=1 << 14)
def root(word: str) -> str:
    """A key that a verb also shares with whoever does it: "grows" and "grower"."""
    key = stem(word)
    return stem(key[:-2] + "ing") if len(key) > 4 and key.endswith("er") else key


@lru_cache(maxsize=1 << 14)
def singular(word: str) -> str:
    """A plural noun without its ending."""
    if word in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[word]
    if not word.endswith("s") or word.endswith(("ss", "us", "is", "ics", "species", "series")):
        return word
    if re.search("[a-z]{2}ies$", word):
        return word[:-3] + "y"
    return word[:-2] if re.search("(ss|x|zz|[^a]ch|[eo]ach|sh|[a-z]{2}o)es$", word) else word[:-1]


@lru_cache(maxsize=1 << 14)
def other_numbers(noun: str) -> frozenset[str]:
    """Each way in which the noun's singular or plural may be spelt."""
    if (one := singular(noun)) != noun:
        return frozenset([one, noun[:-1] if noun.endswith("es") else one])
    irregular = (many for many, word in _IRREGULAR_PLURALS.items() if word == noun)
    return frozenset([plural(noun), noun + "s", noun + "e" * noun.endswith("o") + "s", *irregular])


def is_past(word: str) -> bool:
    """Whether it is spelt as a past tense or a participle is."""
    return word.endswith("ed") or word in _IRREGULAR_VERBS or word in _UNCHANGING_VERBS


def is_present(word: str) -> bool:
    """Whether it ends as a verb does after "she"."""
    return word.endswith("s") and not word.endswith(("ss", "us"))


def base_form(verb: str) -> str | None:
    """'buy' for 'bought', 'carry' for 'carries'. None where the spelling does not tell."""
    if verb in _IRREGULAR_VERBS or verb in _UNCHANGING_VERBS:
        return _IRREGULAR_VERBS.get(verb, verb)
    if verb.endswith("ves"):
        return verb[:-1]
    if is_present(verb):
        return singular(verb)
    if re.fullmatch("[a-z]{2,}ied", verb):
        return verb[:-3] + "y"
    if not verb.endswith("ed") or verb.endswith("eed"):
        return None
    # The stemmer restores the "e" of a short verb, and cuts a longer one further than we want.
    bare = verb[:-2]
    if len(re.findall("[aeiouy]+", bare)) == 1 and not re.search("[csuvz]$|[^aeiou][gl]$", bare):
        return stem(verb)
    if re.search("[cv]$|[aeiou][sz]$|[^aeioulr]l$|[^aeiou]at$|u$", bare):
        return bare + "e"
    return bare if re.search("([^aeiou][dhkmnpt]|er|[wxy]|ss|[aeiou]{2}[^aeiou])$", bare) else None


def superlative(comparative: str) -> str | None:
    """'lightest' for 'lighter', 'most northerly' for 'more northerly'."""
    first, space, rest = comparative.partition(" ")
    irregular = {"more": "most", "less": "least", "better": "best", "worse": "worst"}
    if first in irregular:
        return irregular[first] + space + rest
    regular = first.endswith("er") and first not in ("after", "over", "under")
    return first[:-1] + "st" + space + rest if regular else None
