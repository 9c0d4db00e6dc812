"""A circle's numbering: where no remark tells one seat from another, a convention does."""

from dataclasses import replace
from typing import Any

from workbench.puzzle import Grid, Puzzle
from workbench.puzzle.formula import Compare, Const, Has, Node, Num, Pos, all_of, any_of, rebuilt
from workbench.solve.search import Search


def seated(puzzle: Puzzle) -> Puzzle:
    """The puzzle with `Grid.anchored` decided, and its `answer` turned to match.

    Raises Undecided.
    """
    if (first := puzzle.grid.first_seat) is None:
        return puzzle
    anchored, answer = not telling_seats(puzzle), puzzle.answer
    if anchored and answer:
        at = answer[first.column].index(first.value)
        answer = tuple(held[at:] + held[:at] for held in answer)
    return replace(puzzle, grid=replace(puzzle.grid, anchored=anchored), answer=answer)


def telling_seats(puzzle: Puzzle) -> list[int]:
    """The remarks of a circle whose truth can change when everybody moves on by one seat."""
    grid = replace(puzzle.grid, anchored=False)
    with Search(grid) as search:
        return [
            number
            for number, remark in enumerate(puzzle.remarks, 1)
            if search.possible(
                [search.add(remark.meaning), search.add(_turned(remark.meaning, grid), False)]
            )
        ]


def _turned(node: Node, grid: Grid) -> Any:
    """What the node comes to once everybody has moved on, in terms of where they are now."""
    match node:
        case Pos():
            return grid.layout.onward(node, 1)
        case Num(_, Const() as line):
            return Num(node.column, Const((line.number - 2) % grid.size + 1), node.unit)
        case Has(column, values, line) if not isinstance(line, Pos):
            seat = _turned(line, grid)
            return any_of(
                *(
                    all_of(
                        Compare("==", seat, grid.layout.onward(was, 1)), Has(column, values, was)
                    )
                    for was in map(Const, grid.lines)
                )
            )
    return rebuilt(node, lambda part: _turned(part, grid))
