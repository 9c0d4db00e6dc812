"""Why a remark was not read: the words at fault, and what to write instead."""

from collections.abc import Sequence

from workbench.english import wordlists as lists
from workbench.english.lexicon import Token
from workbench.english.sentence import Sentence
from workbench.puzzle import Meaning, write_means
from workbench.puzzle.meaning import Pos
from workbench.text import fold

_NEARNESS = lists.words("near nearby close closer nearer closest nearest far opposite across")
_DOUBTS = lists.HEDGES | {"may", "can"}
_PRONOUNS = lists.words("he she him they them i we you it")


def _one_slip(a: str, b: str) -> bool:
    """Whether one letter added, dropped or changed, or two swapped, turns one into the other."""
    if abs(len(a) - len(b)) > 1 or a[0] != b[0] or a == b:
        return False
    at = next(
        (n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b))
    )
    swapped = a[at : at + 2] == b[at : at + 2][::-1] and a[at + 2 :] == b[at + 2 :]
    return swapped or a[at + 1 :] in (b[at + 1 :], b[at:]) or a[at:] == b[at + 1 :]


def _strays(s: Sentence) -> list[Token]:
    return [t for t in s.tokens if "WORD" in t.symbols and not t.entry.known and len(t.word) > 2]


def misspelling(s: Sentence) -> str | None:
    """A word that is one slip from a value, and that a reading must not pass over."""
    for token in _strays(s):
        capital = s.text[token.start].isupper()
        for word, value in s.context.lexicon.spellings.get(token.word[0], ()):
            if (
                len(word) > 3
                and (capital or not value[0].isupper())
                and _one_slip(token.word, word)
            ):
                if not s.context.tells_of(token):
                    return f'{s.quote(token)} is not a value; did you mean "{value}"?'
    return None


def _nearest(s: Sentence) -> str | None:
    from difflib import get_close_matches

    values = {fold(value): value for column in s.context.grid.columns for value in column.values}
    for token in s.tokens[:40]:
        if token.lines or token.figure or s.context.tells_of(token) or "WORD" not in token.symbols:
            continue
        after = s.after(token)
        spans = [(token, after)] if after and "WORD" in after.symbols else []
        for span in (*spans, (token,)):
            spelt = " ".join(part.word for part in span)
            alike = [value for value in values if value[:1] == spelt[0]]
            cutoff = 0.88 if token.entry.known else 0.65 if len(spelt) < 4 else 0.75
            if close := get_close_matches(spelt, alike, 1, cutoff):
                return f'{s.quote(*span)} is not a value; did you mean "{values[close[0]]}"?'
    return None


def _dangerous_word(s: Sentence) -> str | None:
    for token in s.tokens:
        base = token.entry.base
        if token.lines or ("WORD" in token.symbols and token.word != "close"):
            continue
        if base in _DOUBTS and not (token.word == "can" and "not" in (t.word for t in s.tokens)):
            return f'{s.quote(token)} leaves it in doubt; say what is so, with "is" or "has"'
        if token.word in _NEARNESS:
            return f'{s.quote(token)} gives no distance; write "next to" or "2 places from"'
        if token.entry.risky and base in lists.RELATING:
            return f'{s.quote(token)} is no relation of this puzzle; write "left of" or "next to"'
        if token.entry.risky:
            return (
                f'{s.quote(token)} may reverse or weaken the sense; write "has" or "does not have"'
            )
    return None


def _stranger(s: Sentence) -> str | None:
    """A name or a number that is in no column."""
    for token in s.tokens:
        after = s.after(token)
        if token.figure and not token.lines and (not after or token.figure.kind != "number"):
            return f"{s.quote(token)} is not a value of any column"
    for token in _strays(s):
        if s.text[token.start].isupper() and not s.text.isupper() and not s.context.tells_of(token):
            return f"{s.quote(token)} is not a value of any column; add it under `aliases`"
    return None


def _term(s: Sentence) -> str:
    """How `means` names one of the remark's own values."""
    lines = (line for token in s.tokens for line in token.lines if isinstance(line, Pos))
    line = next(lines, None)
    return f", in which {write_means(line, s.context.grid)} is a line" if line else ""


def refusal(s: Sentence, misfits: Sequence[str], furthest: int) -> str:
    """The likeliest cause, and the way out that is always open."""
    if any(token.word == "?" for token in s.tokens):
        return "it asks a question; say what is so"
    if cause := misspelling(s) or _nearest(s):
        return cause
    if not any(token.lines or "SUPERLATIVE" in token.symbols for token in s.tokens):
        return "it names no value of the grid; scenery belongs in `setting`"
    cause = _dangerous_word(s) or (misfits[0] if misfits else None) or _stranger(s)
    return f"{cause or _stuck(s, furthest)}, or give `means`{_term(s)}"


def _stuck(s: Sentence, furthest: int) -> str:
    cure = 'state one fact with "is", "is not" or a comparison'
    if pronoun := next((t for t in s.tokens if t.word in _PRONOUNS and t.at >= furthest - 1), None):
        return f"{s.quote(pronoun)} does not say which line; repeat the name"
    if furthest >= len(s.tokens):
        return f"{s.quote(*s.tokens[-6:])} does not link two things of the grid; {cure}"
    return f"no wording fits at {s.quote(*s.tokens[furthest : furthest + 4])}; {cure}"


def two_ways(s: Sentence, meanings: Sequence[Meaning]) -> str:
    one, other = (write_means(meaning, s.context.grid) for meaning in meanings[:2])
    return f"it can be read two ways, as `{one}` or as `{other}`; split it, or give one as `means`"
