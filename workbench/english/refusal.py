"""Why a remark was not read: the words at fault, and what to write instead."""

from collections.abc import Sequence

from workbench.english import wordlists as lists
from workbench.english.chart import LastResort, Misfit
from workbench.english.sentence import Sentence
from workbench.english.tokens import Token
from workbench.english.wording import unsure
from workbench.puzzle import Meaning, write_means
from workbench.text import nearest

_NEARNESS = lists.words("near nearby close closer nearer closest nearest far opposite across")
_DOUBTS = lists.HEDGES | {"may", "can"}
_PRONOUNS = lists.words("he she him they them i we you it")
_PLAINLY = 'state one fact with "is", "is not" or a comparison'


def _strays(s: Sentence) -> list[Token]:
    return [t for t in s.tokens if "WORD" in t.symbols and not t.entry.known and len(t.word) > 2]


def misspelling(s: Sentence) -> str | None:
    """A word that is one slip from a value, and that a reading must not pass over."""
    for token in _strays(s):
        value = None if s.context.tells_of(token) else s.context.lexicon.names.near(token.word)
        if value and (s.text[token.start].isupper() or not value[0].isupper()):
            return _suggestion(s.quote(token), value)
    return None


def turned_round(s: Sentence) -> str | None:
    """A side, in a puzzle whose setting counts from the right and whose row does not."""
    row = s.axes.line_up if s.context.bearings.get("left") == 1 else None
    if not row or "left" in row.declared or "right" in row.declared:
        return None
    sides = (t for t in s.tokens if "SIDE" in t.symbols or t.word in ("leftmost", "rightmost"))
    if side := next((token for token in sides if not token.lines), None):
        return f"{s.quote(side)} is in doubt where 1 is on the right; number from the left"
    return None


def _suggestion(quoted: str, value: str) -> str:
    return f'{quoted} is not a value; did you mean "{value}"?'


def _likeliest_value(s: Sentence) -> str | None:
    """The value most like some word, or pair of words, that the puzzle does not know."""
    strange = [t for t in s.tokens if "WORD" in t.symbols and not s.context.tells_of(t)]
    for token in strange[:5]:
        after = s.after(token)
        alike = s.context.initials.get(token.word[0], ())
        for span in (*([(token, after)] if after and after.word.isalpha() else []), (token,)):
            spelt = " ".join(part.word for part in span)
            cutoff = 0.88 if token.entry.known else 0.65 if len(spelt) < 4 else 0.75
            sized = [value for value in alike if abs(len(value) - len(spelt)) < 4]
            if meant := nearest(spelt, sized[:32], cutoff):
                return _suggestion(s.quote(*span), meant)
    return None


def _dangerous_word(s: Sentence) -> str | None:
    for token in s.tokens:
        base = token.entry.base
        idle = "WORD" in token.symbols and (not token.entry.risky or s.excuses(token))
        if token.lines or (idle and token.word != "close"):
            continue
        if base in _DOUBTS and not (token.word == "can" and "not" in (t.word for t in s.tokens)):
            return f'{s.quote(token)} leaves it in doubt; say what is so, with "is" or "has"'
        if token.word in _NEARNESS:
            return f'{s.quote(token)} gives no distance; write "next to" or "2 places from"'
        if token.entry.risky and base in lists.RELATING:
            cure = '"left of" or "next to"' if s.grid.row else '"more than" or "before"'
            return f"{s.quote(token)} is no relation of this puzzle; write {cure}"
        if token.entry.risky:
            return (
                f'{s.quote(token)} may reverse or weaken the sense; write "has" or "does not have"'
            )
    return None


def _stranger(s: Sentence) -> str | None:
    """A name or a number that is in no column."""
    for token in s.tokens:
        stray = token.figure and not token.lines and token.word != "one"
        if stray and token.figure and (not s.after(token) or token.figure.kind != "number"):
            return f"{s.quote(token)} is not a value of any column; use one that is"
    for token in _strays(s):
        if token.capital and not s.context.tells_of(token):
            return f"{s.quote(token)} is not a value of any column; add it under `aliases`"
    return None


def refusal(s: Sentence, misfits: Sequence[Misfit], furthest: int) -> str:
    """The likeliest cause, its cure, and the way out that is always open."""
    if any(token.word == "?" for token in s.tokens):
        return "it asks a question; say what is so"
    if cause := misspelling(s) or turned_round(s):
        return cause
    likely = next((str(misfit) for misfit in misfits if not isinstance(misfit, LastResort)), None)
    if not any(token.lines or "SUPERLATIVE" in token.symbols for token in s.tokens):
        return _likeliest_value(s) or "it names no value of the grid; scenery belongs in `setting`"
    cause = _dangerous_word(s) or likely or (str(misfits[0]) if misfits else None)
    if not cause and (suggestion := _likeliest_value(s)):
        return suggestion
    parting = next(
        (t for t in s.tokens if "VERB" in t.symbols and t.entry.base in lists.PARTING), None
    )
    if not cause and parting and not any(token.figure for token in s.tokens):
        cause = str(unsure(s, parting))
    cause = cause or _stranger(s) or _stuck(s, furthest)
    return f"{cause}{'' if '; ' in cause else '; reword it'}, or give `means`"


def _stuck(s: Sentence, furthest: int) -> str:
    if pronoun := next((t for t in s.tokens if t.word in _PRONOUNS and t.at >= furthest), None):
        return f"{s.quote(pronoun)} does not say which line; repeat the name"
    if furthest < len(s.tokens):
        return f"no wording fits at {s.quote(*s.tokens[furthest : furthest + 4])}; {_PLAINLY}"
    start = next((token.at for token in s.tokens if token.finite or "AUX" in token.symbols), 0)
    return f"{s.quote(*s.tokens[start : start + 8])} is no wording that is read; {_PLAINLY}"


def two_ways(s: Sentence, meanings: Sequence[Meaning]) -> str:
    one, other = (write_means(meaning, s.grid) for meaning in meanings[:2])
    return f"it can be read two ways, as `{one}` or as `{other}`; split it, or give one as `means`"
