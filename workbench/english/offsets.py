"""Words that lead to a figure without landing on it: "the eve of 3 May", "pushing 30"."""

from workbench.english.axes import cued
from workbench.english.chart import Misfit
from workbench.english.claims import Who
from workbench.english.sentence import Sentence
from workbench.english.tokens import Token, Tokens, column_of, open_words
from workbench.english.vocabulary import stem
from workbench.english.wordlists import words
from workbench.puzzle.units import UNITS

_OF_AGE = words("age aged celebrate go have live old reach turn")
# The words that may come before each preposition and a date.
_DATING = {
    "of": words("""
        afternoon birthday class date day evening month morning night slot start time vintage
        year"""),
    "to": words("assign back date move"),
}
_RECKONING = words("aftermath anniversary centenary eve heel heels morrow wake week weekend")
_CLIMBING = words("climb drop fall gain lose rise")
_MARGINS = words("lead lose miss win")


def check_bearing(s: Sentence, gap: Tokens, last: Token, who: Who) -> None:
    """Refuse words that make the figure a point to reckon from, or a measure of something else."""
    axis = s.axes.all.get(column_of(who.line))
    if not axis or who.form != "name":
        return
    lead = s.before(last) or last
    if axis.kinds == {"age"}:
        stray = _not_of_age(s, gap, last, who)
    elif axis.kinds & {"moment", "year"} and "duration" not in axis.kinds:
        stray = lead if lead in gap and _is_offset(s, lead, last) else None
    elif last.entry.base in ("gain", "lose") and stem("weight") in axis.stems:
        stray = last
    elif last.entry.base in _CLIMBING and "rank" in axis.kinds and who.figure and who.nouns:
        stray = last if who.figure.kind == "number" else None
    elif last.word in ("by", "for"):
        aimed = lead.entry.base in _MARGINS and "money" not in axis.kinds
        stray = lead if aimed or (lead.entry.base == "aim" and "rank" in axis.kinds) else None
    else:
        moved = last.word == "from" and lead.finite and axis.kinds & {"money", "rank"}
        stray = last if moved else None
    if stray and not _is_the_puzzles(s, stray, who):
        raise Misfit(f'{s.quote(stray, last)} may not give the value itself; write "is"')


def _is_the_puzzles(s: Sentence, word: Token, who: Who) -> bool:
    if "WORD" not in word.symbols:
        return False
    used = s.context.usage[column_of(who.line)][word.entry.stem] > 1
    return used or s.context.tells_of(word)


def _is_offset(s: Sentence, lead: Token, link: Token) -> bool:
    if link.word == "of" and s.follows(lead, "DET") and lead.entry.base not in _RECKONING:
        return False  # "the flood of 1953"
    if link.word in _DATING:
        return lead.entry.base not in _DATING[link.word] and not cued({lead.entry.stem})
    if link.word == "from":
        return lead.word in UNITS or lead.entry.base == "move"
    if link.word == "on":
        return lead.word in ("week", "fortnight")
    return link.word == "for" and lead.word in ("early", "late", "time")


def _not_of_age(s: Sentence, gap: Tokens, last: Token, who: Who) -> Token | None:
    """An age is what one is, and not how long one has worked, nor when one married."""
    verbs = [word for word in open_words(gap) if word.entry.verb or not word.entry.known]
    if any(_is_the_puzzles(s, word, who) for word in open_words(gap)):
        return None
    if last.word in ("for", "at", "on", "here", "there"):
        return verbs[0] if verbs else last
    return next((verb for verb in verbs if verb.entry.base not in _OF_AGE), None)
