"""Truth tables over one or two unknowns. Formulas of one form share a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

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
