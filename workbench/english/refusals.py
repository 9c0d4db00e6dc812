"""Why a remark has no reading, and what its author may have meant."""

from collections.abc import Sequence

from workbench.english.claims import column_of, same
from workbench.english.names import Line
from workbench.english.readings import Refusal
from workbench.english.sentence import Sentence
from workbench.english.tokens import Token
from workbench.puzzle import Meaning
from workbench.puzzle.formula import TRUE, Compare, negate
from workbench.text import listed

_MOST_OFFERS = 3


def two_ways(s: Sentence, meanings: Sequence[Meaning]) -> Refusal:
    offers = tuple(meanings[:_MOST_OFFERS])
    for token in s.tokens:
        columns = [column_of(line) for line in token.lines]
        if len(columns) > 1:
            names = listed(s.grid.noun if c is None else s.grid.columns[c].name for c in columns)
            return Refusal(f'"{token.spelt}" is in two columns, {names}', _span(token), offers)
    return Refusal("it can be read two ways", None, offers)


def no_reading(s: Sentence, furthest: int) -> Refusal:
    """`furthest` is the first token that no parse got past."""
    offers = _offers(s)
    if s.text.endswith("?"):
        return Refusal("it is a question", None, offers)
    if causes := [cause for cause in s.misfits if cause]:
        quoted = [t for t in s.tokens if f'"{t.spelt}' in causes[0] or f'{t.spelt}"' in causes[0]]
        span = (quoted[0].start, quoted[-1].end) if quoted else None
        return Refusal(causes[0], span, offers)
    strangers = [t for t in s.tokens if "WORD" in t.symbols and not t.lines and t.spelt.istitle()]
    strangers += [t for t in s.tokens if t.figure and not t.lines and not t.spelt.isalpha()]
    if strangers and sum(bool(token.lines) for token in s.tokens) < 2:
        return Refusal(
            f'"{strangers[-1].spelt}" is no value of the grid', _span(strangers[-1]), offers
        )
    closed = [t for t in s.tokens if t.symbols.isdisjoint(("FILL", "AUX", "VALUE", "WHO"))]
    token = s.tokens[furthest] if furthest < len(s.tokens) else closed[-1] if closed else None
    if token is None:
        return Refusal("its words make no statement about the grid", None, offers)
    return Refusal(f'it cannot be followed at "{token.spelt}"', _span(token), offers)


def _span(token: Token) -> tuple[int, int]:
    return token.start, token.end


def _offers(s: Sentence) -> tuple[Meaning, ...]:
    """The simplest things to say of the first two values that the remark names."""
    lines: list[Line] = list(dict.fromkeys(token.lines[0] for token in s.tokens if token.lines))
    if len(lines) < 2:
        return (TRUE,)
    a, b = lines[:2]
    offers: list[Meaning] = []
    if column_of(a) != column_of(b):
        offers = [same(a, b), negate(same(a, b))]
        if any(token.word in ("not", "never", "no", "neither", "without") for token in s.tokens):
            offers.reverse()
    ordered = [axis for axis in s.book.axes.values() if axis.scale.kind != "place"]
    layout = s.grid.layout
    if layout.is_circle:
        offers += [layout.beside(a, b), layout.left_of(a, b), layout.right_of(a, b)]
    elif layout.is_straight:
        offers += [layout.beside(a, b), Compare("<", a, b), Compare(">", a, b)]
    elif axis := next((x for x in ordered if x.table not in (column_of(a), column_of(b))), None):
        offers += [Compare(op, axis.term(a), axis.term(b)) for op in "<>"]
    return (*offers, TRUE)[:_MOST_OFFERS]
