"""A meaning as a test on slots of the board, tabulated where it has one or two."""

from functools import lru_cache
from typing import Any, NamedTuple

from workbench.deduce.walkthrough.board import Layout
from workbench.deduce.walkthrough.rules import Slot
from workbench.puzzle import Grid, Meaning
from workbench.puzzle.formula import Compare, Const, Has, Node, Num, Pos, any_of, numbers, rebuilt
from workbench.puzzle.scale import Number
from workbench.puzzle.truth_tables import Form, shape_of, truth_table


class SlotTest(NamedTuple):
    form: Form
    slots: tuple[Slot, ...]
    distinct: tuple[tuple[int, ...], ...]  # groups of slots that cannot take the same value

    def fits(self, values: tuple[int, ...]) -> bool:
        for group in self.distinct:
            if len({values[at] for at in group}) < len(group):
                return False
        return self.form.holds(values or (0,))

    def table(self, distinct: bool = False) -> tuple[int, ...]:
        """For each value of the second slot, if there is one, the first's values that fit."""
        table = _masks(self.form)
        if distinct and self.distinct:
            return tuple(fitting & ~(1 << value) for value, fitting in enumerate(table))
        return table


@lru_cache(maxsize=512)
def _masks(form: Form) -> tuple[int, ...]:
    columns = zip(*truth_table(form), strict=True)
    return tuple(sum(fits << value for value, fits in enumerate(column)) for column in columns)


def spelt_out(node: Node, grid: Grid) -> Any:
    """The node, with `pos` in place of each `has` whose line has to be worked out."""
    match node:
        case Has(column, values, line):
            if isinstance(line, Pos) or (
                isinstance(line, Const) and line in map(Const, grid.lines)
            ):
                return node
            return any_of(*(Compare("==", Pos(column, v), spelt_out(line, grid)) for v in values))
    return rebuilt(node, lambda part: spelt_out(part, grid))


def on_slots(layout: Layout, meaning: Meaning) -> SlotTest:
    shape, atoms = shape_of(meaning)
    slots: dict[Slot, int] = {}
    worths, sides = [], []
    for atom in atoms:
        if isinstance(atom, Has):
            assert isinstance(atom.line, Pos | Const)  # `spelt_out` has seen to any other
            item, axis = layout.item_of(atom.line), atom.column + layout.first
            scale: tuple[Number, ...] = tuple(at in atom.values for at in range(layout.size))
        elif isinstance(atom, Num):
            item, axis = layout.item_of(atom.line), atom.column + layout.first
            scale = numbers(atom, layout.grid)
        else:
            item, axis, scale = layout.item_of(atom), 0, tuple(layout.grid.lines)
        known = layout.axis(item) == axis  # then it is worth the same whatever a slot holds
        worths.append((scale[item % layout.stride],) * layout.size if known else scale)
        sides.append(0 if known else slots.setdefault((item, axis), len(slots)))
    groups: dict[tuple[int, int], list[int]] = {}
    for (item, axis), at in slots.items():
        groups.setdefault((layout.axis(item), axis), []).append(at)
    form = Form(shape, tuple(worths), meaning, atoms, tuple(sides))
    return SlotTest(form, tuple(slots), tuple(tuple(g) for g in groups.values() if len(g) > 1))
