"""A meaning as a test on slots of the board, tabulated where it has one or two."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from workbench.deduce.walkthrough.board import Layout
from workbench.deduce.walkthrough.rules import Slot
from workbench.puzzle import Meaning
from workbench.puzzle.meaning import (
    Abs,
    And,
    Arith,
    Compare,
    Const,
    Count,
    Node,
    Not,
    Num,
    Or,
    Pos,
    Unknown,
    evaluate,
    numbers,
)
from workbench.puzzle.scale import Number


class Shape(NamedTuple):
    """A meaning without its names, so that remarks of one form share a table."""

    node: Node  # Pos(s, n) stands for slot s, counted on scales[n]
    scales: tuple[tuple[Number, ...], ...]

    def fits(self, values: tuple[int, ...]) -> bool:
        def worth(unknown: Unknown) -> Number:
            assert isinstance(unknown, Pos)
            return self.scales[unknown.value][values[unknown.column]]

        return bool(evaluate(self.node, worth))


class Formula(NamedTuple):
    shape: Shape
    slots: tuple[Slot, ...]
    rivals: tuple[tuple[int, ...], ...]  # slots that cannot take the same value

    def fits(self, values: tuple[int, ...]) -> bool:
        for group in self.rivals:
            if len({values[at] for at in group}) < len(group):
                return False
        return self.shape.fits(values)

    def table(self, distinct: bool = False) -> tuple[int, ...]:
        """For each value of the second slot, if there is one, the first's values that fit."""
        table = _table(self.shape, len(self.slots))
        if distinct and self.rivals:
            return tuple(fitting & ~(1 << value) for value, fitting in enumerate(table))
        return table


@lru_cache(maxsize=512)
def _table(shape: Shape, slots: int) -> tuple[int, ...]:
    values = range(len(shape.scales[0]))
    return tuple(
        sum(shape.fits((value, *second)) << value for value in values)
        for second in product(values, repeat=slots - 1)
    )


def formula_of(layout: Layout, meaning: Meaning) -> Formula:
    slots: dict[Slot, int] = {}
    scales: dict[tuple[Number, ...], int] = {}

    def anonymous(node: Node) -> Node | None:
        scale: tuple[Number, ...]
        if isinstance(node, Pos):
            item, axis, scale = layout.item_of(node), 0, tuple(layout.grid.lines)
        elif isinstance(node, Num):
            item, axis = layout.item_of(node.line), node.column + layout.first
            scale = numbers(node, layout.grid)
        else:
            return None
        if layout.axis(item) == axis:
            return Const(scale[item % layout.stride])
        return Pos(
            slots.setdefault((item, axis), len(slots)), scales.setdefault(scale, len(scales))
        )

    shape = Shape(rewrite(meaning, anonymous), tuple(scales))
    groups: dict[tuple[int, int], list[int]] = {}
    for (item, axis), at in slots.items():
        groups.setdefault((layout.axis(item), axis), []).append(at)
    return Formula(shape, tuple(slots), tuple(tuple(g) for g in groups.values() if len(g) > 1))


def rewrite(node: Node, instead: Callable[[Node], Node | None]) -> Any:
    """The node with each outermost part for which `instead` has a replacement replaced."""
    if (replacement := instead(node)) is not None:
        return replacement
    match node:
        case Arith() | Compare():
            return type(node)(node.op, rewrite(node.left, instead), rewrite(node.right, instead))
        case And() | Or() | Count():
            return type(node)(tuple(rewrite(part, instead) for part in node.parts))
        case Abs(inner) | Not(inner):
            return type(node)(rewrite(inner, instead))
    return node
