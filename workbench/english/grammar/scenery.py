"""Words after a value that change nothing: "in the ring", "20 miles away", "$27 a share"."""

from workbench.english import wordlists as lists
from workbench.english.axes import cued
from workbench.english.chart import LastResort, Misfit, unchanged
from workbench.english.claims import Who
from workbench.english.comparatives import LENGTHS
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, column_of
from workbench.english.vocabulary import stem
from workbench.english.wordlists import words
from workbench.puzzle.meaning import Pos
from workbench.puzzle.units import UNITS

_WHOLE = words("""
    block bunch circle group line list lot order pile queue race ring road row set stack street""")
_ENDS = words("top bottom rear head tail foot north south east west")
PERIODS = words("""
    afternoon day evening month morning night quarter season semester term week weekend year""")
_UNREAL = lists.LIKENESSES | words("beginning list maximum minimum outset start")
_THEIR = words("her his their")
_SPENT = words("money duration")
_EVERYDAY = words("""
    auction autumn breakfast camp card cash cheque church class college court dinner home
    hospital line lunch practice school sea spring stage summer town winter work""")

rule("core", "<named>", "<named> in it|all|total", "<named> of them? all")(unchanged)
rule("core", "<named> on it", "<named> out front|back", "<named> aboard|inside !DET|VALUE|WORD")(
    unchanged
)
rule("core", "<named> overall", "&NUMBER <named> each|apiece")(unchanged)
rule("core", "&FIGURE <named> a|an|each day|week|month|year|night|hour")(unchanged)


@rule("core", "<named> {PREP} DET? {WORD}+")
def with_scenery(s: Sentence, who: Who, link: Token, nouns: Tokens) -> Who:
    """In the ring; as a hobby; of gold: words that name no value and change nothing."""
    last = nouns[-1]
    if len(nouns) > 3 or (len(nouns) > 1 and last.finite and last.entry.base not in lists.NOUNS):
        raise Misfit
    own = any(s.names_column(noun, who.line) for noun in nouns)
    if not own and not all(_is_scenery(s, who, link, noun) for noun in nouns):
        raise LastResort(f"{s.quote(link, last)} may limit what is said; leave it out")
    return who


def _is_scenery(s: Sentence, who: Who, link: Token, noun: Token) -> bool:
    entry = noun.entry
    counted = bool(who.figure) and isinstance(who.line, Pos)
    if counted and link.word == "per":
        return not entry.risky
    if entry.risky or (entry.person and not s.context.tells_of(noun)):
        return s.excuses(noun)
    if _may_limit(s, who, link, noun) and not s.context.has_adopted(noun):
        return False
    if who.token and not who.token.lines and s.tokens[link.at + 1].word in _THEIR:
        return entry.base in _WHOLE  # "the tallest on her floor"
    reckoned = link.word == "from" and who.figure and who.figure.kind == "ordinal"
    if reckoned or (entry.base in _ENDS and who.figure and not who.figure.unit):
        return False  # "second from the top"
    if entry.base in _WHOLE or (counted and link.word in ("of", "to")):
        return True
    if counted and link.word == "from":  # "20 miles from town"
        axis = s.axes.all.get(column_of(who.line))
        return bool(axis and "distance" in axis.kinds) or s.context.has_adopted(noun)
    if s.axes.named_by([noun]):  # "third in age"
        return False
    valued = counted and who.token and who.token.lines  # and not "second in command"
    if s.context.has_adopted(noun) or (valued and (entry.known or not s.grid.row)):
        return True
    # Otherwise a plain value may be had "at the fair", but its denial may hold only there.
    plain = who.token and who.token.lines and isinstance(who.line, Pos) and not who.person
    denied = any("NOT" in token.symbols for token in s.tokens[: link.at])
    return (
        (entry.known or s.context.ties_freely(None))
        and bool(plain)
        and not denied
        and not cued({entry.stem})
    )


def _may_limit(s: Sentence, who: Who, link: Token, noun: Token) -> bool:
    """Whether a phrase may undo the claim: "in theory", "in tips", "second in her heat"."""
    entry, column, opening = noun.entry, column_of(who.line), s.tokens[link.at + 1]
    axis = s.axes.all.get(column) if who.figure else None
    if entry.base in _UNREAL or (axis and s.context.is_not_paying(noun, column)):
        return True
    if axis and "age" in axis.kinds:
        return entry.base not in _WHOLE  # "20 years of service"
    if axis and "rank" in axis.kinds and opening.word in _THEIR:
        return True
    if link.word == "for" and noun.word in UNITS and not who.figure:
        return True
    # A noun with no article makes an idiom, and a verb tells of what is still to come.
    bare = opening is noun and not (noun.capital or noun.gerund)
    bare = bare and (link.word == "per" or not entry.inflected)
    bare = bare and not (s.after(noun) and "WORD" in s.tokens[noun.at + 1].symbols)
    if link.word == "to":
        return bare and entry.verb and not (axis and axis.kinds & _SPENT and entry.base != "go")
    idiom = link.word in ("in", "on", "at", "by") or (link.word == "per" and not who.figure)
    measure = axis and (cued({entry.stem}) or noun.word in UNITS)
    return bare and idiom and not measure and noun.word not in _EVERYDAY


@rule("core", "&NUMBER <named> a|an|each !VALUE WORD")
def at_a_rate(s: Sentence, who: Who) -> Who:
    """$27 a share."""
    if not (who.figure and who.figure.unit and who.figure.unit.family == "money") or who.nouns:
        raise Misfit
    return who


@rule("core", "&NUMBER <named> away|down|up|out|across", "&NUMBER <named> away? from us|here")
def so_far(s: Sentence, who: Who) -> Who:
    """20 miles away."""
    axis = s.axes.all.get(column_of(who.line))
    if not axis or not (axis.kinds & LENGTHS or (who.nouns and "count" in axis.kinds)):
        raise Misfit
    return who


@rule("core", "&NUMBER <named> off")
def reduced(s: Sentence, who: Who) -> Who:
    """10% off; 8 days off."""
    named = s.context.name(column_of(who.line)).endswith(" off")
    if not who.figure or not (named or who.figure.unit == UNITS["%"]):
        raise Misfit
    return who


@rule("core", "&NUMBER <named> times")
def so_often(s: Sentence, who: Who) -> Who:
    axis = s.axes.all.get(column_of(who.line))
    if not axis or axis.unit or "count" not in axis.kinds:
        raise Misfit
    return who


@rule("core", "<named> last|this|that|next {WORD}")
def in_the_story(s: Sentence, who: Who, time: Token) -> Who:
    """Reads "played 5 games last season", if the story is about that season."""
    tally = bool(who.figure and who.nouns) and s.context.ties_freely(None)
    if not (s.context.has_adopted(time) or (tally and stem("this") not in s.context.setting)):
        raise Misfit(
            f"{s.quote(s.before(time) or time, time)} may limit what is said; leave it out"
        )
    if time.entry.base not in PERIODS:
        raise Misfit
    return who


@rule("core", "&SUPERLATIVE|ORDINAL|last <named> of all? the? {NUMBER} WORD?")
def of_so_many(s: Sentence, who: Who, count: Token) -> Who:
    if not count.figure or count.figure.number != s.grid.size:
        raise Misfit
    return who
