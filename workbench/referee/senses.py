"""Narrowing the senses of a sentence's words by their neighbours, and reading whole lines."""

import re
from collections.abc import Sequence
from itertools import pairwise

from workbench.puzzle import Cell, Column, Grid, limits
from workbench.referee.lexicon import IDLE, ColumnName, Lexeme, Line, Sense, Value
from workbench.referee.refusals import Refusal, Unclear
from workbench.referee.words import Role
from workbench.text import fold

_BEFORE_A_VALUE = frozenset({Role.PLAIN, Role.AUXILIARY, Role.NOT})  # "child is not Alice"
_BEFORE_A_HEADING = ("is", "was", "as", "the", "a", "(")  # "Alice is the child"
_DIVIDERS = frozenset({*IDLE, Role.AND, Role.SLASH})
_INTERROGATIVES = ("who", "which")
_END = Lexeme("", (Role.AND,))


def narrowed(sentence: Sequence[Lexeme], grid: Grid) -> list[Lexeme]:
    """The pieces with each column's name applied to its value, and no ColumnName left."""
    if sentence[0].senses == (Role.PLAIN,) and fold(sentence[0].text).startswith(_INTERROGATIVES):
        raise Unclear(Refusal.QUESTION)
    pieces = [_before(*pair, grid) for pair in pairwise([*sentence, _END])]
    if not any(piece.text.isdigit() and _lines(piece, grid) for piece in pieces):
        pieces = [_spelt_first(piece, grid) for piece in pieces]
    for at, piece in enumerate(pieces):
        if columns := [sense.column for sense in piece.senses if isinstance(sense, ColumnName)]:
            applied = any(_apply(pieces, at, column, grid) for column in columns)
            others = [] if applied else [s for s in piece.senses if not isinstance(s, ColumnName)]
            if not others:
                _check_column(pieces[at:], grid.columns[columns[0]].name, applied)
            pieces[at] = piece._replace(senses=tuple(others) or (Role.PLAIN,))
    return pieces


def _before(piece: Lexeme, following: Lexeme, grid: Grid) -> Lexeme:
    """The piece without the senses that the next one makes absurd."""
    values = _values(piece)
    if values and Role.AND in following.senses:  # a verb would need something after it
        return piece._replace(senses=tuple(s for s in piece.senses if s is not Role.VERB))
    is_noun = any(isinstance(sense, Value | ColumnName) for sense in following.senses)
    is_article = fold(piece.text) == "a" and Role.PLAIN in piece.senses
    if is_article and is_noun and len(following.text) > 1:  # "a fig" holds no code
        spelt = [it for it in values if _is_letter(it, grid)]
        return piece._replace(senses=(Role.PLAIN, *spelt))
    return piece


def _spelt_first(piece: Lexeme, grid: Grid) -> Lexeme:
    """In "house 2 is B", a value spelt B beats Bob's initial. In the terse "2 B" it does not."""
    initials = [value for value in _values(piece) if not _is_letter(value, grid)]
    if not piece.text.isalpha() or len(initials) == len(_values(piece)):
        return piece
    return piece._replace(senses=tuple(sense for sense in piece.senses if sense not in initials))


def _is_letter(value: Value, grid: Grid) -> bool:
    return len(grid.columns[value.column].values[value.value]) == 1


def _apply(pieces: list[Lexeme], at: int, column: int, grid: Grid) -> bool:
    """Tie the column named here to the value after it, or else to the one before."""
    for ahead, piece in enumerate(pieces[at + 1 : at + 6], at + 1):
        if found := _in_column(piece, column, grid):
            pieces[ahead] = piece._replace(senses=found)
            return True
        if _BEFORE_A_VALUE.isdisjoint(piece.senses) or fold(piece.text) == "of":
            break
    for behind in range(at - 1, max(-1, at - 5), -1):
        piece = pieces[behind]
        if fold(piece.text) not in _BEFORE_A_HEADING:
            found = tuple(value for value in _values(piece) if value.column == column)
            if found:
                pieces[behind] = piece._replace(senses=found)
            return bool(found)
    return False


def _check_column(pieces: Sequence[Lexeme], name: str, applied: bool) -> None:
    """Refuse "child Bob" where Bob is no child."""
    after = next((p for p in pieces[1:4] if fold(p.text) not in ("is", ":", "=")), _END)
    if not applied and _values(after) and not any(isinstance(s, Role) for s in after.senses):
        raise Unclear(Refusal.WRONG_COLUMN, after.text, name)


def _values(piece: Lexeme) -> list[Value]:
    return [sense for sense in piece.senses if isinstance(sense, Value)]


def _in_column(piece: Lexeme, index: int, grid: Grid) -> tuple[Value, ...]:
    """What the piece is if it must be from this column. Only here is a place in a list a code."""
    if named := tuple(value for value in _values(piece) if value.column == index):
        return named
    column, code = grid.columns[index], piece.text.upper()
    if code not in list(column.codes) or (code.isdigit() and _counts_low(column)):
        return ()
    return () if piece.text == "a" else (Value(index, column.codes.index(code)),)


def _counts_low(column: Column) -> bool:
    """Whether its values are so small that a code could be a slip for one."""
    numbers = (re.findall(r"\d[\d,]*", value) for value in column.values)
    return any(len(n) < 3 and int(n.strip(",")) <= limits.LINES for row in numbers for n in row)


def whole_lines(pieces: Sequence[Lexeme], grid: Grid, given: bool = False) -> list[Cell]:
    """The cells, if the pieces are lines that each give every column in order: "1 M 4 S".

    A number that is both a line's and a given value is taken as the value only if `given`.
    """
    cells: list[Cell] = []
    line, wanted = 0, list[int]()
    for piece in pieces:
        found = _in_column(piece, wanted[0], grid) if wanted else ()
        lines = _lines(piece, grid)
        if len(found) == 1:
            cells.append(Cell(line, wanted.pop(0), found[0].value))
        elif lines and not wanted:
            line, wanted = lines[-1 if given else 0], list(grid.sought)
        elif len(wanted) == len(grid.sought) and (line in lines or piece.text == "."):
            continue  # "1. Ida"
        elif not _is_divider(piece, between_lines=not wanted):
            return []
    return [] if wanted else cells


def _is_divider(piece: Lexeme, between_lines: bool) -> bool:
    return any(
        sense in _DIVIDERS
        or isinstance(sense, ColumnName)
        or (between_lines and sense is Role.STOP)
        for sense in piece.senses
    )


def _lines(piece: Lexeme, grid: Grid) -> list[int]:
    senses = (as_line(sense, grid) for sense in piece.senses)
    return list(dict.fromkeys(sense.number for sense in senses if isinstance(sense, Line)))


def as_line(sense: Sense, grid: Grid) -> Sense:
    """A given value as the line that it names."""
    if isinstance(sense, Value) and sense.column not in grid.sought:
        return Line(sense.value + 1)
    return sense
