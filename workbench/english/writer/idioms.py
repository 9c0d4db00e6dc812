"""Recognising the compound meanings that English has a short way to say."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from workbench.english.writer.voice import Line
from workbench.puzzle.meaning import And, Compare, Const, Meaning, Num, Or, Pos, Term

Link = tuple[Line, Line]


class Choice(NamedTuple):
    """One line, and the descriptions that it is set against."""

    subject: Line
    options: list[Line]

    @property
    def exclusive(self) -> bool:
        """Whether the options are all lines, or all values of one column."""
        return len({line.column if isinstance(line, Pos) else None for line in self.options}) == 1


def links(parts: Sequence[Meaning], op: str, size: int) -> list[Link]:
    """The two lines of each part if every part compares two with this operator; else none."""
    found: list[Link] = []
    for part in parts:
        match part:
            case Compare(part_op, Pos() | Const() as a, Pos() | Const() as b) if part_op == op:
                numbers = [line.number for line in (a, b) if isinstance(line, Const)]
                if a != b and len(numbers) < 2 and all(n in range(1, size + 1) for n in numbers):
                    found.append((a, b))
    return found if len(found) == len(parts) else []


def choice(pairs: Sequence[Link]) -> Choice | None:
    """If one line is in every pair: that line and the others."""
    if len(pairs) < 2:
        return None
    subject, times = Counter(line for pair in pairs for line in pair).most_common(1)[0]
    options = [b if a == subject else a for a, b in pairs]
    return Choice(subject, options) if times == len(pairs) == len(set(options)) else None


def all_different(pairs: Sequence[Link]) -> list[Line]:
    """Three or more lines, if these pairs keep each from every other; else none."""
    named = list(dict.fromkeys(line for pair in pairs for line in pair))
    stated = set(map(frozenset, pairs))
    apart = (frozenset(pair) in stated or never_meet(*pair) for pair in combinations(named, 2))
    return named if len(named) > 2 and all(apart) else []


def never_meet(a: Line, b: Line) -> bool:
    """Whether two different descriptions cannot name one line."""
    if isinstance(a, Pos) and isinstance(b, Pos):
        return a.column == b.column
    return isinstance(a, Const) and isinstance(b, Const)


def pairing(parts: Sequence[Meaning], size: int) -> tuple[Line, Line, Line, Line] | None:
    """A, B, C and D, if these alternatives say that A and B are C and D in some order."""
    match parts:
        case And((_, _) as one), And((_, _) as other):
            match links(one, "==", size), links(other, "==", size):
                case [(a, c), (b, d)], [*crossed] if len({a, b, c, d}) == 4:
                    if set(map(frozenset, crossed)) == {frozenset((a, d)), frozenset((b, c))}:
                        return a, b, c, d
    return None


def pairing_apart(parts: Sequence[Meaning], size: int) -> tuple[Line, Line, Line, Line] | None:
    """A pairing, if these parts say that it holds and that its two lines differ."""
    match parts:
        case Or(ways), Compare("!=", a, b):
            paired = pairing(ways, size)
            if paired and {a, b} in ({*paired[:2]}, {*paired[2:]}):
                return paired
    return None


def between(parts: Sequence[Meaning]) -> tuple[Term, Term, Term] | None:
    """The middle and the two ends, if these alternatives are one chain of three, either way."""
    match [_chain(part) for part in parts]:
        case [(low, middle, high), other] if other == (high, middle, low):
            return middle, low, high
    return None


def _chain(meaning: Meaning) -> tuple[Term, Term, Term] | None:
    match meaning:
        case And((Compare("<" | ">") as one, Compare("<" | ">") as other)):
            rises = [(c.left, c.right) if c.op == "<" else (c.right, c.left) for c in (one, other)]
            for (low, middle), (again, high) in (rises, rises[::-1]):
                if middle == again and isinstance(middle, Pos | Num):
                    return low, middle, high
    return None
