"""Words that would be passed over as scenery, though their place shows that they carry logic."""

import re
from collections.abc import Callable

from workbench.english import wordlists as lists
from workbench.english.axes import cued
from workbench.english.sentence import Sentence
from workbench.english.tokens import Token, column_of
from workbench.english.vocabulary import stem
from workbench.english.wordlists import words
from workbench.puzzle.meaning import Pos
from workbench.puzzle.units import UNITS

_LOGICAL = (
    *("not", "never", "no", "without", "neither", "either", "except", "unless", "before"),
    *("after", "until", "over", "under", "about", "almost", "maybe"),
)
_CONTRACTION = re.compile(
    "(ai|ar|ca|[cs]h?ou?l?d|did?|do[es]*|ha[dsv]|is|might|must|need|sha|wa[sz]|wer|wou?l?d)"
    "[aeiou]?(n[aeiou]?t|tn|nae)"
)
_DECADE = re.compile(r"\d+0['’]?s\b")
_ROUGH = words("""
    additional c ca estimated extra good inside little max maximum min minimum post pre short some
    sub""")
_OFF_THE_MARK = words("early extra late light overweight short underweight")
_BEFORE_THE_RACE = words("begin qualify seed start")
_COMPASS = words("north south east west")
_NAMESAKES = _COMPASS | words("new upper")
_BODILY = words("older younger taller shorter")
_PERSONAL = frozenset(map(stem, ("age", "height")))
_FAILINGS = frozenset(map(stem, words("error fault miss mistake")))
_SUCCEEDING = words("ace clear correct know master pass perfect remember solve")
_PLACING = ("ORDINAL", "last", "ahead", "behind")


def overlooked(s: Sentence) -> str | None:
    """Why a remark that fits the grammar must still be refused."""
    for token in s.tokens:
        if token.lines and (
            cause := _decade(s, token) or _other_way(s, token) or _common(s, token)
        ):
            return cause
        if token.word == "there" and (cause := _points_back(s, token)):
            return cause
        if "WORD" in token.symbols or (token.word in _ROUGH and not token.lines):
            for check in _CHECKS:
                if cause := check(s, token):
                    return cause
    return None


def _decade(s: Sentence, token: Token) -> str | None:
    """Refuses "the 70s" for the value 70."""
    if not (token.word[0].isdigit() and s.follows(token, "the")):
        return None
    typed, line = _DECADE.match(s.text, token.start), token.lines[0]
    if (
        typed
        and isinstance(line, Pos)
        and "s" not in s.grid.columns[line.column].values[line.value]
    ):
        return f'"{typed[0]}" is not exact; give the value alone'
    return None


def _common(s: Sentence, token: Token) -> str | None:
    """Refuses "did his best" for Mr. Best, and "a long time" for Ms. Long."""
    line, cased = token.lines[0], not (s.text.islower() or token.capital)
    if not (cased and isinstance(line, Pos) and s.follows(token, "DET") and len(token.lines) == 1):
        return None
    value = s.grid.columns[line.column].values[line.value]
    proper = s.people(line) == "names" and value.istitle() and " " not in value
    if proper and not s.follows(token, "the"):
        return f'{s.quote(token)} may be an ordinary word here; write "{value}"'
    return None


def _points_back(s: Sentence, token: Token) -> str | None:
    """Refuses "went there", where a place has been named."""
    after = s.after(token)
    places = (t for t in s.tokens[: token.at] if t.capital and s.follows(t, "in", "to", "at"))
    named = any(place.lines and not place.figure for place in places)
    if named and s.follows(token, "VERB") and not (after and "BE" in after.symbols):
        return '"there" may stand for a value; repeat the value'
    return None


def _other_way(s: Sentence, token: Token) -> str | None:
    """Refuses "from Oslo" where the other remarks go "to" the places of its column."""
    link, column = s.before(token), column_of(token.lines[0])
    if not link or link.word not in ("from", "to") or token.figure or s.people(token.lines[0]):
        return None
    if s.tokens[link.at - 1].entry.base in lists.ATTACHED | {"native"}:
        return None
    other, links = "to" if link.word == "from" else "from", s.context.links
    if column is None or links[column, link.word] > 1 or links[column, other] < 2:
        return None
    return f'{s.quote(link, token)} runs against the other remarks; write "{other}"'


def _is_slip(typed: str, meant: str) -> bool:
    """Whether one letter is added, dropped or changed, or two are swapped."""
    if typed[0] != meant[0] and len(meant) > 3:
        return False
    at = next((n for n, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    if at is None:
        return abs(len(typed) - len(meant)) == 1
    a, b = typed[at:], meant[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def _mistyped(s: Sentence, token: Token) -> str | None:
    """Reads no further than "didint", "nevar" or "befor"."""
    word, after = token.word.replace("'", ""), s.after(token)
    if token.entry.known or "WORD" not in token.symbols:  # "is note next to", but not "is hot tea"
        stray = after and after.symbols.isdisjoint(("WORD", "VALUE")) and s.follows(token, "BE")
        meant = "not" if stray and word[0] == "n" and _is_slip(word, "not") else None
    elif (token.capital and token.at) or not word.isalpha() or len(word) < 2:
        return None
    elif _CONTRACTION.fullmatch(word):
        meant = "not"
    elif s.follows(token, "DET", "'s"):
        return None
    else:
        meant = next((logical for logical in _LOGICAL if _is_slip(word, logical)), None)
    if meant and not s.context.tells_of(token):
        return f'{s.quote(token)} may be a slip for "{meant}"; spell it out, or leave it out'
    return None


def _wedged(s: Sentence, token: Token) -> str | None:
    """A strange word where only an adverb can stand: "Ida prolly has", "did nae pay"."""
    before, after = s.before(token), s.after(token)
    if not (before and after) or token.capital or s.text[token.start - 1] == "-":
        return None
    if before.word in ("do", "does", "did"):
        verb = after.entry.verb and after.word == after.entry.base and not after.lines
        wedged = verb and not (token.entry.verb and after.word in lists.NOUNS)
    elif token.entry.known or token.entry.inflected or token.gerund:
        return None
    else:
        named = before.capital and any(s.people(line) == "names" for line in before.lines)
        subject = (named and not s.follows(before, "DET")) or before.word in ("who", "has", "had")
        wedged = subject and (after.finite or "AUX" in after.symbols)
    if wedged and not s.context.tells_of(token):
        return f"{s.quote(token)} may reverse or weaken the sense; leave it out"
    return None


def _inexact(s: Sentence, token: Token) -> str | None:
    """A word that moves the figure beside it: "abt $20", "an extra $5", "2 minutes late"."""
    before, after = s.before(token), s.after(token)
    if before and before.figure and before.figure.unit and token.word in _OFF_THE_MARK:
        rough = not (after and ("WORD" in after.symbols or after.word == "of"))
    elif after and after.figure and (after.figure.unit or after.figure.kind != "number"):
        strange = not (token.entry.known or token.entry.inflected or token.capital)
        acted = before and before.finite and "WORD" in token.symbols and not token.gerund
        rough = token.word in _ROUGH or bool(strange and acted)
    elif before and before.figure and token.word in ("week", "fortnight", "x"):
        rough = before.figure.kind == "weekday" or token.word == "x"
    else:
        rough = token.word in ("sub", "top", "bottom") and bool(after and after.figure)
    if rough and not s.context.has_adopted(token):
        return f"{s.quote(token)} may not leave the figure exact; give the figure alone"
    return None


def _other_order(s: Sentence, token: Token) -> str | None:
    """The first woman need not be first, nor need whoever started first."""
    before, after = s.before(token), s.after(token)
    if token.entry.base in lists.GENDERED:
        other = before and not before.symbols.isdisjoint(_PLACING[:2]) and not token.capital
    elif token.entry.base in _BEFORE_THE_RACE and after and not after.symbols.isdisjoint(_PLACING):
        other = not any(axis.kinds in ({"moment"}, {"year"}) for axis in s.axes.all.values())
    else:
        return None
    if other and not s.context.has_adopted(token):
        return f'{s.quote(token)} may speak of some other order; write "is first" or "is before"'
    return None


def _only_nearby(s: Sentence, token: Token) -> str | None:
    """Something beside a value, and not the value: "a mile from York", "New York"."""
    ahead = [t for t in s.tokens[token.at + 1 : token.at + 4] if "DET" not in t.symbols]
    if len(ahead) > 1 and ahead[1].lines and not ahead[1].figure and not s.grid.row:
        link = ahead[0].word
        far = token.word in UNITS and link == "from" and not s.follows(token, "FIGURE", "the")
        nearby = far or (token.word, link) in (("close", "to"), ("shadow", "of"))
        nearby = nearby or (token.word in _COMPASS and link == "of")
    else:
        nearby = False
    if ahead and ahead[0].lines:
        namesake = token.word in _NAMESAKES and token.capital and token.at and ahead[0].capital
        before = s.before(token)
        alike = token.word == "like" and before and s.follows(before, "DET") and not before.lines
        nearby = nearby or bool(namesake or (alike and before and not before.entry.inflected))
    if nearby and not s.context.tells_of(token):
        return f"{s.quote(token)} may speak of something other than the value; leave it out"
    return None


def _other_body(s: Sentence, token: Token) -> str | None:
    """Ida's car may be older than Jon, whatever her own age."""
    rest = s.tokens[token.at + 1 :]
    if not s.follows(token, "'s") or len(rest) < 3 or "BE" not in rest[0].symbols:
        return None
    owner = s.tokens[token.at - 2]
    compared = next((t for t in rest[1:4] if t.word in _BODILY), None)
    if not compared or not any(map(s.people, owner.lines)) or cued({token.entry.stem}):
        return None
    if s.context.has_adopted(token) or not any(a.stems & _PERSONAL for a in s.axes.all.values()):
        return None
    return f"{s.quote(token)} may not be what the grid measures; use the word in the setting"


def _success(s: Sentence, token: Token) -> str | None:
    """Whoever cleared a fence does not have it among the faults."""
    if token.entry.base not in _SUCCEEDING:
        return None
    columns = (column_of(line) for later in s.tokens[token.at :] for line in later.lines)
    failings = next((c for c in columns if s.context.stems(c) & _FAILINGS), None)
    if failings is not None:
        return f'{s.quote(token)} is not what {s.context.name(failings)} records; write "is not"'
    return None


_CHECKS: tuple[Callable[[Sentence, Token], str | None], ...] = (
    _mistyped,
    _wedged,
    _inexact,
    _other_order,
    _only_nearby,
    _other_body,
    _success,
)
