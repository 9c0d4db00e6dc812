"""Finding a puzzle's own words for belonging ("tolls", "was sown in") in its remarks.

A word is taken only where the remark's meaning shows that it can say nothing else.
"""

from collections.abc import Iterator, Sequence

from workbench.puzzle import Remark
from workbench.puzzle.formula import Compare, Const, Pos, mentions
from workbench.referee.lexicon import Lexeme, Lexicon, Line, Value, sense_of
from workbench.referee.words import Role
from workbench.text import fold

_RELATIVE = ("who", "that", "which")
_DOUBTFUL = (Role.HEDGE, Role.QUESTION, Role.OR)


def belonging_words(remark: Remark, lexicon: Lexicon) -> Iterator[str]:
    for read in (lexicon.read_as_spelt, lexicon.read):  # the "six" of "six days" may be no value
        yield from _belonging_words(remark, read(remark.text), lexicon.grid.noun)


def _belonging_words(remark: Remark, pieces: list[Lexeme], noun: str) -> Iterator[str]:
    named = [at for at, piece in enumerate(pieces) if _names_something(piece)]
    if len(named) != 2 or any(_has(pieces, role) for role in _DOUBTFUL):
        return
    first, second = named
    found = []
    if _is_direct(remark, pieces, [pieces[first], pieces[second]]):
        found = pieces[first + 1 : second] + pieces[second + 1 : second + 2]
        if fold(pieces[0].text) == "the":  # what the puzzle calls a line: "the lot", "the cake"
            found.append(pieces[1])
    elif not (_has(pieces, Role.RELATION) and len(mentions(remark.meaning)) == 2):
        return
    for at in named:  # "the person who tolls the Dawn", "the bell tolled at Dawn"
        found += _relative_clause(pieces[max(0, at - 4) : at], noun)
    words = (fold(piece.text) for piece in found if piece.is_unknown)
    yield from (word for word in words if not word.endswith(("ly", "est")))


def _is_direct(remark: Remark, pieces: Sequence[Lexeme], named: Sequence[Lexeme]) -> bool:
    """Whether the remark says just that the two things go together, or with a "not" denies it."""
    match remark.meaning:
        case Compare("==" | "!=" as op, Pos() | Const() as left, Pos() | Const() as right):
            sides = {sense_of(left), sense_of(right)}
            said = all(sides.intersection(piece.senses) for piece in named)
            return said and (op == "!=") == _has(pieces, Role.NOT)
    return False


def _relative_clause(before: list[Lexeme], noun: str) -> list[Lexeme]:
    for at, piece in enumerate(before):
        clause = before[at + 1 :]
        if fold(piece.text) in (*_RELATIVE, fold(noun)) and not _has(clause, Role.RELATION):
            return clause[:1]
    return []


def _names_something(piece: Lexeme) -> bool:
    initial = len(piece.text) == 1 and Role.PLAIN in piece.senses
    return not initial and any(isinstance(sense, Line | Value) for sense in piece.senses)


def _has(pieces: Sequence[Lexeme], role: Role) -> bool:
    return any(role in piece.senses for piece in pieces)
