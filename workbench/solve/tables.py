"""Truth tables over two terms, and their clauses. Remarks of one form share them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter

from workbench.puzzle.meaning import (
    Arith,
    Compare,
    Const,
    Meaning,
    Node,
    Num,
    Pos,
    Unknown,
    children,
    evaluate,
)
from workbench.puzzle.scale import Number

# table[i][j] says whether one term's ith worth may go with another's jth.
Table = tuple[tuple[bool, ...], ...]
# Picks a clause out of the literals that `spread` lays out.
Pick = Callable[[Sequence[int]], Sequence[int]]
Shape = tuple[object, ...]


def shape_of(node: Node) -> tuple[Shape, list[Unknown]]:
    """The node in prefix order with its unknowns numbered, and those unknowns."""
    atoms: dict[Unknown, int] = {}
    shape: list[object] = []
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, (Pos, Num)):
            shape.append(atoms.setdefault(node, len(atoms)))
        elif isinstance(node, Const):
            shape.append((node.number,))
        elif isinstance(node, (Compare, Arith)):
            shape.append(node.op)
            waiting += node.right, node.left
        else:
            shape.append((type(node), len(children(node))))
            waiting += reversed(children(node))
    return tuple(shape), list(atoms)


@dataclass(frozen=True, slots=True)
class Form:
    """A meaning with at most two unknowns. Which unknowns they are is no part of its identity."""

    shape: Shape
    left: tuple[Number, ...]  # what the first unknown can be worth
    right: tuple[Number, ...]
    meaning: Meaning = field(compare=False)
    atoms: Sequence[Unknown] = field(compare=False)


@lru_cache(maxsize=1024)
def truth_table(form: Form) -> Table:
    def truth(*worths: Number) -> bool:
        return bool(evaluate(form.meaning, dict(zip(form.atoms, worths, strict=False)).__getitem__))

    return tuple(tuple(truth(a, b) for b in form.right) for a in form.left)


@lru_cache(maxsize=1024)
def picks_of(form: Form, truth: bool) -> list[Pick]:
    return list(supports(truth_table(form), truth))


def spread(guard: int, left: Sequence[int], right: Sequence[int]) -> list[int]:
    """The literals of both terms' worths, laid out so that index -i holds the denial of i."""
    literals = [guard, *left, *right]
    return [0, *literals, *[-literal for literal in reversed(literals)]]


def supports(table: Table, truth: bool) -> Iterator[Pick]:
    """Under the guard, each worth of one term needs a worth of the other that goes with it."""
    left = range(2, 2 + len(table))
    right = range(left.stop, left.stop + len(table[0]))
    sides = [(left, right, table)]
    if len(right) > 1:
        sides.append((right, left, tuple(zip(*table, strict=True))))
    clashes = set()
    for these, those, rows in sides:
        for this, row in zip(these, rows, strict=True):
            barred = row.count(not truth)
            if barred == 1:
                that = those[row.index(not truth)]
                if (that, this) not in clashes:
                    clashes.add((this, that))
                    yield itemgetter(-1, -this, -that)
            elif barred:
                fitting = (that for that, fits in zip(those, row, strict=True) if fits == truth)
                yield itemgetter(-1, -this, *fitting)
