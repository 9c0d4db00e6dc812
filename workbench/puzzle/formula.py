"""What a remark means: the `means` tree, and the evaluator that defines a right answer."""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from workbench.puzzle.grid import Grid, Solution
from workbench.puzzle.scale import Number


@dataclass(frozen=True, slots=True)
class Const:
    number: Number


@dataclass(frozen=True, slots=True)
class Pos:
    """The line that holds a value, which must be single. Both fields are indexes."""

    column: int
    value: int


@dataclass(frozen=True, slots=True)
class Num:
    """The number in a column on a line, on the column's scale."""

    column: int
    line: Pos | Const
    unit: str | None = None


@dataclass(frozen=True, slots=True)
class Arith:
    op: str  # a key of ARITHMETIC
    left: "Term"
    right: "Term"


@dataclass(frozen=True, slots=True)
class Abs:
    term: "Term"


@dataclass(frozen=True, slots=True)
class Count:
    """How many of the parts are true."""

    parts: tuple["Meaning", ...]


@dataclass(frozen=True, slots=True)
class Compare:
    op: str  # a key of COMPARISONS
    left: "Term"
    right: "Term"


@dataclass(frozen=True, slots=True)
class And:
    parts: tuple["Meaning", ...]


@dataclass(frozen=True, slots=True)
class Or:
    parts: tuple["Meaning", ...]


@dataclass(frozen=True, slots=True)
class Not:
    part: "Meaning"


@dataclass(frozen=True, slots=True)
class Has:
    """The line holds one of these values of the column. Off the grid it is false."""

    column: int
    values: tuple[int, ...]  # indexes, ascending; a trait is its values
    line: "Term"


Unknown = Pos | Num | Has
Term = Const | Pos | Num | Arith | Abs | Count
Meaning = Compare | And | Or | Not | Has
Node = Term | Meaning

TRUE = Compare("==", Const(1), Const(1))  # the meaning of a remark that states nothing
FALSE = Compare("!=", Const(1), Const(1))

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "%": operator.mod,
}
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def conjuncts(meaning: Meaning) -> tuple[Meaning, ...]:
    """The parts of an `and`; anything else stands alone."""
    return meaning.parts if isinstance(meaning, And) else (meaning,)


def all_of(*parts: Meaning) -> Meaning:
    """`and`, flattened; one part stands alone."""
    flat = [p for part in parts for p in conjuncts(part)]
    return flat[0] if len(flat) == 1 else And(tuple(flat))


def any_of(*parts: Meaning) -> Meaning:
    """`or`, flattened; one part stands alone."""
    flat = [p for part in parts for p in (part.parts if isinstance(part, Or) else (part,))]
    return flat[0] if len(flat) == 1 else Or(tuple(flat))


def one_of(*parts: Meaning) -> Meaning:
    """Exactly one of the parts."""
    return Compare("==", Count(parts), Const(1))


def on_line(grid: Grid, column: int, values: Iterable[int], line: Term) -> Meaning:
    """That the line holds one of the values: by `pos` where that can say it, or else by `has`."""
    held = tuple(sorted({*values}))
    if len(held) == 1 and grid.is_single(column, held[0]):
        return Compare("==", Pos(column, held[0]), line)
    return Has(column, held, line)


def negate(meaning: Meaning) -> Meaning:
    """The opposite, without a `not` where a comparison can say it."""
    match meaning:
        case Compare(op, left, right):
            return Compare(OPPOSITE[op], left, right)
        case Not(part):
            return part
    return Not(meaning)


def children(node: Node) -> tuple[Node, ...]:
    """The operands of a node. A `num` is a leaf, whatever line it looks at."""
    match node:
        case Pos() | Const():  # the commonest by far
            return ()
        case Compare() | Arith():
            return node.left, node.right
        case And() | Or() | Count():
            return node.parts
        case Abs():
            return (node.term,)
        case Not():
            return (node.part,)
        case Has():
            return (node.line,)
    return ()


def rebuilt(node: Node, change: Callable[[Node], Any]) -> Node:
    """The node with each operand changed. An unknown is left as it is, line and all."""
    match node:
        case Arith(op, left, right) | Compare(op, left, right):
            return type(node)(op, change(left), change(right))
        case And(parts) | Or(parts) | Count(parts):
            return type(node)(tuple(map(change, parts)))
        case Abs(inner) | Not(inner):
            return type(node)(change(inner))
    return node


def walk(node: Node) -> Iterator[Node]:
    """The node and everything under it, left to right."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += children(node)[::-1]


def unknowns(node: Node) -> list[Unknown]:
    """Each `pos`, `num` and `has` that the node's worth depends on, once, left to right."""
    return list(dict.fromkeys([n for n in walk(node) if isinstance(n, (Pos, Num, Has))]))


def mentions(node: Node) -> list[Pos]:
    """Each value whose line the node names, once, left to right."""
    return named_by(unknowns(node))


def named_by(found: Iterable[Unknown]) -> list[Pos]:
    lines = (u.line if isinstance(u, Num) else u for u in found)
    return list(dict.fromkeys(line for line in lines if isinstance(line, Pos)))


def uses_has(node: Node) -> bool:
    return any(isinstance(each, Has) for each in walk(node))


def numbers(num: Num, grid: Grid) -> tuple[Number, ...]:
    """What a `num` comes to, for each value that its line might hold."""
    return grid.columns[num.column].scale.in_unit(num.unit)


def evaluate(node: Node, worth: Callable[[Unknown], Number]) -> Number:
    """The node's number or truth, given what each unknown is worth."""
    match node:
        case Pos() | Num() | Has():
            return worth(node)
        case Const():
            return node.number
        case Compare():
            left, right = evaluate(node.left, worth), evaluate(node.right, worth)
            return bool(COMPARISONS[node.op](left, right))
        case Arith():
            left, right = evaluate(node.left, worth), evaluate(node.right, worth)
            result: Number = ARITHMETIC[node.op](left, right)
            return result
        case Abs():
            inner = evaluate(node.term, worth)
            return max(inner, -inner)
        case Count():
            return sum(evaluate(part, worth) for part in node.parts)
        case And():
            return all(evaluate(part, worth) for part in node.parts)
        case Or():
            return any(evaluate(part, worth) for part in node.parts)
        case Not():
            return not evaluate(node.part, worth)


def holds(meaning: Meaning, grid: Grid, solution: Solution) -> bool:
    """Whether the meaning is true of this way of filling the grid."""
    return bool(evaluate(meaning, partial(_worth, grid, solution)))


def _worth(grid: Grid, solution: Solution, unknown: Unknown) -> Number:
    held = solution[unknown.column]
    if isinstance(unknown, Pos):
        return held.index(unknown.value) + 1
    line = evaluate(unknown.line, partial(_worth, grid, solution))
    if isinstance(unknown, Has):
        return line in grid.lines and held[int(line) - 1] in unknown.values
    return numbers(unknown, grid)[held[int(line) - 1]]
