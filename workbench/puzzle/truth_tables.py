"""Truth tables over one or two unknowns. Formulas of one form share a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from workbench.puzzle.formula import (
    Arith,
    Compare,
    Const,
    Has,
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
Shape = tuple[object, ...]


def shape_of(node: Node) -> tuple[Shape, list[Unknown]]:
    """The node in prefix order with its unknowns numbered, and those unknowns."""
    atoms: dict[Unknown, int] = {}
    shape: list[object] = []
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, (Pos, Num, Has)):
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
    """A meaning, and what its unknowns can be worth. Which they are is no part of its identity."""

    shape: Shape
    worths: tuple[tuple[Number, ...], ...]  # for each unknown
    meaning: Meaning = field(compare=False)
    atoms: Sequence[Unknown] = field(compare=False)
    sides: tuple[int, ...] = (0, 1)  # for each unknown, which index picks its worth

    def holds(self, indexes: Sequence[int]) -> bool:
        each = zip(self.atoms, self.worths, self.sides, strict=False)
        known = {atom: worths[indexes[side]] for atom, worths, side in each}
        return bool(evaluate(self.meaning, known.__getitem__))


@lru_cache(maxsize=1024)
def truth_table(form: Form) -> Table:
    """For a form with two sides at most. A side that it lacks has one worth."""
    sizes = dict(zip(form.sides, map(len, form.worths), strict=False))
    left, right = range(sizes.get(0, 1)), range(sizes.get(1, 1))
    return tuple(tuple(form.holds((i, j)) for j in right) for i in left)
