"""Whether the open words of a remark can be passed over without changing what it says."""

from itertools import pairwise

from workbench.english import wordlists as lists
from workbench.english.chart import LastResort, Misfit
from workbench.english.sentence import Sentence
from workbench.english.tokens import Line, Token, Tokens, column_of, is_any_time, open_words
from workbench.english.vocabulary import TITLES, stem
from workbench.english.wordlists import words
from workbench.puzzle.units import UNITS

# The symbols that the words between a subject and a value may have.
GAP = "WORD|DET|PREP|BE|ONE|up|out|off|down|along|back|away|after|it|there|here"

_LINKS = words("up out off down along back away after it") | lists.LOOSE_LINKS
_RID = words("""
    clear_of dispensed_with fired_from lost_to objected_to objects_to resigned_from robbed_of
    sacked_by suspended_from transferred_from inferior_to junior_to senior_to
    subordinate_to superior_to""")
_RIVALS = frozenset(map(stem, words("opponent rival challenger")))
_NEAR = words("against around near outside")
_BEFORE_INFINITIVE = words("be like love prefer choose opt decide go have schedule set get due")
_SOME_WAY = words("afternoon bit deal evening head lot morning way")
_NEUTRAL_LINKS = words("in at on about into during as")
_PUTTING_OFF = lists.PARTING | words("accuse aim ask invite report tell")


def unfamiliar(s: Sentence, token: Token) -> Misfit:
    return Misfit(
        f"{s.quote(token)} is not known to tie a line to a value; "
        'write "has" or "is", or use the word in the setting'
    )


def unsure(s: Sentence, *tokens: Token) -> Misfit:
    return Misfit(f'{s.quote(*tokens)} may not mean that it is so; write "has" or "is"')


def third_party(s: Sentence, token: Token) -> Misfit:
    return Misfit(
        f"{s.quote(token)} brings in somebody whom the grid does not place; name them by a value"
    )


def check_words(
    s: Sentence,
    tokens: Tokens,
    line: Line | None = None,
    lenient: bool = False,
    trusted: bool = False,
) -> None:
    """Refuse strange words, stray particles, and verbs that only lead up to another.

    `lenient` lets strange words follow the first. `trusted` says that their place in the sentence
    leaves them no job but to tie, so that only words known to be risky are doubted.
    """
    for token, after in pairwise(tokens):
        if f"{token.word}_{after.word}" in _RID and not s.context.tells_of(token):
            raise unsure(s, token, after)
    for token in tokens:
        if "WORD" in token.symbols:
            if token.entry.risky:
                if not s.excuses(token, line):
                    raise unfamiliar(s, token)
            elif not token.entry.known and _may_undo(s, token, line, token is tokens[0]):
                raise unfamiliar(s, token)
            elif not (token.entry.known or trusted):
                _check_stranger(s, token, line, lenient and token is not tokens[0])
        elif token.word in _LINKS:
            _check_particle(s, token, line, trusted)
        elif token.word == "to" and token.at and _puts_off(s, token):
            verb = s.tokens[token.at - 1]
            if verb.word == "used" or not s.context.is_habit(verb, line):
                raise unsure(s, verb, token)


def _may_undo(s: Sentence, token: Token, line: Line | None, first: bool) -> bool:
    """Whether an unknown word is "stripped of", or one line's verb for what the others keep."""
    if line is None or token.capital or s.follows(token, "DET", "'s", "PREP"):
        return False
    after = s.after(token)
    parted = token.word.endswith("ed") and after and after.word == "of"
    acts = token.entry.inflected if first or s.follows(token, "WHO") else s.follows(token, "NOT")
    odd = (acts or token.word.endswith("ed")) and column_of(line) not in s.axes.all
    return bool(parted or (odd and s.context.is_kept(line))) and not s.context.has_adopted(token)


def _check_stranger(s: Sentence, token: Token, line: Line | None, lenient: bool) -> None:
    """An unknown word may stand before a noun, or be one before "in": "a spiel on figs"."""
    after = s.after(token)
    # With no row to mistake them for, "was sequenced in" and "came ashore at" can only tie.
    placed = s.follows(token, "DET") or not s.grid.row
    plain = after and placed and after.word in _NEUTRAL_LINKS
    noun = after and ("WORD" in after.symbols or (after.lines and not s.grid.row))
    modifier = noun and not token.entry.inflected and s.follows(token, "DET", "WORD", "PREP")
    harmless = (plain or modifier or lenient) and not token.word.endswith("ing")
    harmless = harmless or token.word in TITLES or s.context.has_adopted(token)
    if not (harmless or s.context.ties_freely(line)):
        raise unfamiliar(s, token)


def _check_particle(s: Sentence, token: Token, line: Line | None, trusted: bool) -> None:
    before, after = s.before(token), s.after(token)
    if before and f"{before.entry.base}_{token.word}" in lists.PHRASAL:
        return
    if before and stem(before.entry.base + token.word) in s.context.lexicon.own_stems:
        return  # "gave away", among giveaways
    if token.word in ("after", "it"):
        raise Misfit
    if before and "VERB" in before.symbols and _is_the_way(s, before, token, line):
        return
    if "PREP" in token.symbols and (s.context.is_habit(token, line) or _locates(s, token, line)):
        return
    if s.grid.row or not (before and after and _is_idle(before, token, after, trusted)):
        raise unsure(s, before or token, token)


def _is_the_way(s: Sentence, verb: Token, particle: Token, line: Line | None) -> bool:
    """Whether a story ties a column with this verb and particle again and again: "hands out"."""
    context = s.context
    habit = context.is_open(line) and context.is_habit(verb, line)
    return habit and context.pairs[verb.entry.stem, particle.word] > 1


def _locates(s: Sentence, link: Token, line: Line | None) -> bool:
    """Whether a link is the way to its value: "near the jetty", "against" an opponent."""
    if line is None or link.word in ("across", "around", "off", "over", "through"):
        return False
    rest = [t for t in s.tokens[link.at + 1 : link.at + 4] if "DET" not in t.symbols]
    if link.word == "against":
        return not _RIVALS.isdisjoint(s.context.stems(column_of(line)))
    if link.word == "under" and rest[:1] and rest[0].word == "name":
        return True
    placed = s.context.is_place(line) and bool(rest) and line in rest[0].lines
    # Where the others are in their towns, one that is near Rye is not.
    inside = any(s.context.links[column_of(line), word] for word in ("in", "inside"))
    return placed and not (inside and (rest[0].capital or link.word == "outside"))


def _is_idle(verb: Token, particle: Token, after: Token, trusted: bool) -> bool:
    """Whether a particle only colours its verb: "drove off in", but not "ran out of"."""
    if particle.word in _NEAR or after.word == "of" or (particle.word, after.word) == ("up", "to"):
        return False
    if "BE" in verb.symbols and particle.word in ("away", "off", "out", "down"):
        return after.word in ("in", "at") and particle.word != "away"  # "was off on Monday"
    if verb.entry.base in lists.PARTING or f"{verb.entry.base}_{particle.word}" in lists.REVERSING:
        return trusted and bool(after.figure or after.word in ("more", "less", "fewer", "with"))
    climbs = verb.entry.base in ("go", "come", "climb") and particle.word in ("up", "down")
    return trusted or climbs or after.word in ("in", "at", "with", "as", "by", "to", "for")


def _puts_off(s: Sentence, to: Token) -> bool:
    """Whether "to" puts the next verb off: "used to have", "tried to buy"."""
    before, after = s.tokens[to.at - 1], s.after(to)
    if not after or not (
        after.word == "be" or (after.entry.verb and after.entry.base == after.word)
    ):
        return False
    if before.word in ("was", "were") or (
        before.word == "going" and s.follows(before, "was", "were")
    ):
        return True
    if before.word == "have" and not s.only_asserts():
        return True  # "does not have to"
    if "WORD" in before.symbols and not (before.entry.known or before.capital):
        return not s.follows(before, "DET", "WORD", "VALUE") or before.entry.inflected
    if not before.entry.verb or before.entry.base in _BEFORE_INFINITIVE:
        return before.word in ("about", "ready")
    earlier = s.tokens[max(before.at - 2, 0) : before.at]
    passive = any(token.symbols & {"BE", "DET"} for token in earlier)
    return not passive or before.word.endswith("ing") or before.entry.base in _PUTTING_OFF


def stands_for_line(s: Sentence, token: Token) -> bool:
    """Whether a word is the noun of a description: "the one", "the owner", "the house"."""
    plural = token.entry.inflected or token.word in lists.IRREGULAR_PLURALS  # "23 members"
    noun = (token.entry.person and not plural) or token.entry.stem in s.context.stems(None)
    return "ONE" in token.symbols or (noun and s.follows(token, "DET", "WORD", "VALUE"))


def check_lead(s: Sentence, gap: Tokens, denies_a_side: bool = False) -> list[Token]:
    """The open words before a relation, once they are known to speak of the subject's own line."""
    if not gap:
        return []
    last = gap[-1]
    if last.word in ("about", "by", "direct", "as", "after"):
        raise Misfit
    sizes = last.word in _SOME_WAY or last.entry.base in UNITS
    if sizes and not s.only_asserts() and not any("PREP" in token.symbols for token in gap):
        raise Misfit(f"{s.quote(last)} is not exact; leave it out")  # "not a lot older"
    if gap[0].entry.base == "move" and last.word in ("from", "moving"):
        raise unsure(s, gap[0], last)
    after = s.after(last)
    counted = after and after.figure  # "a stone 2 carats larger"
    if last.word in ("some", "good") and after and counted:
        raise Misfit(f"{s.quote(last, after)} is not exact; give the difference alone")
    if last.word == "of" and len(gap) > 1 and gap[-2].entry.base in lists.LIMITS:
        raise Misfit(f"{s.quote(gap[-2], last)} is not exact; give the difference alone")
    if any(token.word in lists.PARTS and s.follows(token, "a") for token in gap[-3:-1]):
        raise Misfit  # "a quarter point less" gives an amount
    if last.word in UNITS and len(gap) > 1 and not (counted or _ends_in_a_time(s, gap)):
        raise Misfit  # "a year older" gives an amount
    # Whatever happened "2 years before" is told by its unit.
    dated = counted and not gap[0].entry.known
    check_words(s, gap[1:] if dated and not gap[0].entry.risky else gap, trusted=not s.grid.row)
    for n, token in enumerate(gap):
        takes = token.entry.base == "need" and token is last  # "needed 5 more minutes"
        if token.entry.base in lists.WANTING and not (takes or s.context.tells_of(token)):
            raise unsure(s, token)
        if n and not token.finite and ("ONE" in token.symbols or s.axes.is_line(token)):
            _check_line_noun(s, gap[:n], token, denies_a_side)
    return [word for word in open_words(gap) if word.finite or not word.entry.person]


def _ends_in_a_time(s: Sentence, gap: Tokens) -> bool:
    """Whether a unit ends "on a day" or "in miles", and not "on the menu the day"."""
    if "DET" in gap[-2].symbols:
        return is_any_time(s.tokens, gap[-2])
    return any("PREP" in token.symbols for token in gap) and gap[-2].word not in lists.FRACTIONS


def _check_line_noun(s: Sentence, earlier: Tokens, noun: Token, denies_a_side: bool) -> None:
    """Let through "is the man next to" and "lives in the house next to", but not "likes" either."""
    entry, definite = noun.entry, earlier[-1].word == "the"
    if entry.base in lists.THIRD_PARTIES:
        raise third_party(s, noun)
    content = [token for token in earlier if "DET" not in token.symbols]
    if content:
        inside = any("PREP" in token.symbols for token in content)
        held = content[0].entry.base in lists.HOLDING or not (s.grid.row or "ONE" in noun.symbols)
        fits = not entry.person and (inside or held)
    else:
        fits = definite or entry.base not in lists.PLACES  # "is a place ahead" gives an amount
    if not fits:
        raise LastResort(f'{s.quote(earlier[0], noun)} is no relation of this puzzle; write "is"')
    if definite and denies_a_side:
        raise Misfit(f'{s.quote(earlier[-1], noun)} may be the very next one; write "directly"')
