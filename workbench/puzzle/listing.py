"""The order in which players see the values. Authors often list them in the answer's order."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from workbench.puzzle import story_lists
from workbench.puzzle.formula import (
    Compare,
    Const,
    Has,
    Node,
    Num,
    Pos,
    children,
    rebuilt,
    unknowns,
)
from workbench.puzzle.grid import Column, Grid, Solution, codes_of
from workbench.puzzle.puzzle import Puzzle, Remark
from workbench.puzzle.question import Question
from workbench.puzzle.quotation import Quotation
from workbench.text import fold

Order = Sequence[int]  # the indexes that a column's values had, in their new order


def as_shown(puzzle: Puzzle) -> Puzzle:
    """The same puzzle as players see it: numbers ascend, and words run in the alphabet's order.

    A column keeps its order only where that is part of what the puzzle says.
    """
    shown = _relisted(puzzle, [_sorted(column) for column in puzzle.grid.columns])
    setting, fixed = shown.setting, _fixed(shown)
    for index, column in enumerate(shown.grid.columns):
        if setting and index not in fixed:  # pasted text often gives its lists in the story
            setting = story_lists.in_order(setting, column.values)
    return replace(shown, setting=setting)


def listed_like(puzzle: Puzzle, model: Grid) -> Puzzle:
    """The same puzzle under the model's headings, and in its order wherever a column may move.

    A column is known by its place and its values, since pasted text leaves its name to be worked
    out, and releases differ in that. Names that have only changed places are left to differ.
    """
    columns = list(puzzle.grid.columns)
    names = {column.name for column in columns}
    orders: list[Order] = [range(len(column.values)) for column in columns]
    for index, (column, other) in enumerate(zip(puzzle.grid.columns, model.columns, strict=False)):
        if {*other.values} == {*column.values}:
            orders[index] = [column.values.index(value) for value in other.values]
            if other.name not in names:
                columns[index] = replace(column, name=other.name)
    return _relisted(replace(puzzle, grid=replace(puzzle.grid, columns=tuple(columns))), orders)


def _sorted(column: Column) -> Order:
    def key(index: int) -> tuple[Any, ...]:
        value = column.values[index]
        return (
            0 if column.scale.kind == "place" else column.scale.numbers[index],
            fold(value),
            value,
        )

    return sorted(range(len(column.values)), key=key)


def _fixed(puzzle: Puzzle) -> set[int]:
    """The columns whose listed order has a meaning that no number of theirs would carry along."""
    grid = puzzle.grid
    asked = [case for question in puzzle.questions for case in question.cases]
    measured = {
        u.column for m in (*puzzle.meanings, *asked) for u in unknowns(m) if isinstance(u, Num)
    }
    measured |= {column for remark in puzzle.remarks for column in remark.compares}
    fixed = {
        index
        for index, column in enumerate(grid.columns)
        if column.scale.kind == "place" and (column.lower or column.higher or index in measured)
    }
    if not grid.row and any(counts_lines(r.meaning, r.stated) for r in puzzle.remarks):
        fixed.add(0)
    return fixed


def counts_lines(node: Node, stated: bool) -> bool:
    """Whether the numbers of the lines matter.

    A line that is only named by its number can be renumbered, unless the text was never read and
    so may give that number.
    """
    match node:
        case Compare("==" | "!=", Pos(), Pos()):
            return False
        case Compare("==" | "!=", Pos(), Const()) | Compare("==" | "!=", Const(), Pos()):
            return stated
        case Num(_, line) | Has(_, _, Pos() | Const() as line):
            return stated and isinstance(line, Const)
        case Pos() | Has():
            return True
    return any(counts_lines(child, stated) for child in children(node))


def _relisted(puzzle: Puzzle, wanted: Sequence[Order]) -> Puzzle:
    grid, fixed = puzzle.grid, _fixed(puzzle)
    orders = [sorted(order) if index in fixed else order for index, order in enumerate(wanted)]
    move = _Move(orders, range(grid.size) if grid.row else orders[0])
    seat = grid.first_seat
    grid = replace(
        grid,
        columns=tuple(map(_column, grid.columns, orders)),
        listed_first=seat and (seat.column, orders[seat.column].index(seat.value)),
    )
    return replace(
        puzzle,
        grid=grid,
        remarks=tuple(map(move.remark, puzzle.remarks)),
        answer=puzzle.answer and move.solution(puzzle.answer),
        questions=tuple(map(move.question, puzzle.questions)),
    )


def _moved(values: Sequence[int], order: Order) -> tuple[int, ...]:
    return tuple(sorted(map(order.index, values)))


def _column(column: Column, order: Order) -> Column:
    values, scale = tuple(column.values[index] for index in order), column.scale
    if scale.kind != "place":
        scale = replace(scale, numbers=tuple(scale.numbers[index] for index in order))
    aliases = sorted((order.index(index), alias) for alias, index in column.aliases)
    return replace(
        column,
        values=values,
        scale=scale,
        codes=column.codes if values == column.values else codes_of(values),
        aliases=tuple((alias, index) for index, alias in aliases),
        uses=column.uses and tuple(column.uses[index] for index in order),
        traits=tuple((trait, _moved(held, order)) for trait, held in column.traits),
        truthful=_moved(column.truthful, order),
    )


class _Move:
    """Takes whatever points at a value or a line to where that now stands."""

    def __init__(self, orders: Sequence[Order], lines: Order) -> None:
        self.orders = orders
        self.lines = {old + 1: new for new, old in enumerate(lines, 1)}

    def solution(self, solution: Solution) -> Solution:
        pairs = zip(solution, self.orders, strict=True)
        return tuple(tuple(new.index(held[old - 1]) for old in self.lines) for held, new in pairs)

    def remark(self, remark: Remark) -> Remark:
        if quoted := remark.quoted:
            quoted = Quotation(
                quoted.speaker and self._line(quoted.speaker), self.node(quoted.said)
            )
        return replace(remark, meaning=self.node(remark.meaning), quoted=quoted)

    def question(self, question: Question) -> Question:
        column = question.column
        order = [old - 1 for old in self.lines] if column is None else self.orders[column]
        return replace(question, cases=tuple(self.node(question.cases[at]) for at in order))

    def node(self, node: Node) -> Any:
        match node:
            case Pos(column, value):
                return Pos(column, self.orders[column].index(value))
            case Num(_, line):
                return replace(node, line=self._line(line))
            case Has(column, values, line):
                return Has(column, _moved(values, self.orders[column]), self._line(line))
            case Compare("==" | "!=", Pos() | Const() as a, Pos() | Const() as b) if unknowns(node):
                return replace(node, left=self._line(a), right=self._line(b))
        return rebuilt(node, self.node)

    def _line(self, line: Node) -> Any:
        if isinstance(line, Const) and line.number in self.lines:
            return Const(self.lines[int(line.number)])
        return self.node(line)
