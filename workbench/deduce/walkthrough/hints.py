"""The next step for a solver who is stuck, from their own marks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from workbench.deduce.walkthrough.board import Box, Fact, Layout
from workbench.deduce.walkthrough.moves import Move
from workbench.deduce.walkthrough.solving import Solved, solve
from workbench.deduce.walkthrough.steps import Hint, NextStep
from workbench.deduce.walkthrough.techniques import Technique
from workbench.deduce.walkthrough.telling import Teller
from workbench.puzzle import Meaning, Proof, holds, write_means
from workbench.puzzle.clues import assertions


class _Argument(NamedTuple):
    """A move, and before it every link of the supposition that it ends."""

    links: list[Move]
    move: Move

    @property
    def uses(self) -> list[Move]:
        return [used for m in (*self.links, self.move) for used in m.uses if not used.supposing]

    def worded(self, solved: Solved, teller: Teller) -> NextStep:
        layout, moves = solved.layout, [*self.links, self.move]
        facts = (write_means(layout.meaning(mark), layout.grid) for mark in self.move.marks(layout))
        text = " ".join(map(teller.in_full, moves, [None, *moves]))
        return NextStep(solved.technique(self.move).title, solved.remarks(moves), (*facts,), text)


def next_step(proof: Proof, marks: Sequence[Meaning]) -> Hint:
    grid, answer, guesses = proof.puzzle.grid, proof.answer, proof.puzzle.guesses
    if false := [n for n, mark in enumerate(marks, 1) if not holds(mark, grid, answer)]:
        return Hint(tuple(false), None, guesses)
    solved = solve(proof, marks)
    layout, known = solved.layout, _known(solved, marks)
    news = {move: _news(layout, move, known) for move in solved.moves}
    ready = (a for a in _arguments(solved) if news[a.move] and not any(map(news.get, a.uses)))
    if not (easiest := min(ready, key=lambda argument: argument.move.technique, default=None)):
        return Hint((), None, guesses)
    easiest = easiest._replace(move=replace(easiest.move, conclusions=news[easiest.move]))
    return Hint((), easiest.worded(solved, Teller(solved)), guesses)


def every_step(solved: Solved) -> list[dict[str, object]]:
    layout, teller = solved.layout, Teller(solved)

    def plain(moves: Sequence[Move]) -> list[dict[str, object]]:
        marks = dict.fromkeys(mark.ordered for move in moves for mark in move.marks(layout))
        return [
            {"pair": [_side(layout, a), _side(layout, b)], "tick": tick} for a, b, tick in marks
        ]

    return [
        {
            "technique": (step := argument.worded(solved, teller)).technique,
            "remarks": list(step.remarks),
            "needs": plain(argument.uses),
            "gives": plain([argument.move]),
            "text": step.text,
        }
        for argument in _arguments(solved)
    ]


def _side(layout: Layout, item: int) -> list[object]:
    axis, value = divmod(item, layout.stride)
    if layout.is_line(item):
        return [None, value + 1]
    column = layout.grid.columns[axis - layout.first]
    return [column.name, column.values[value]]


def _arguments(solved: Solved) -> Iterator[_Argument]:
    links: list[Move] = []
    for move in solved.moves:
        if move.supposing:
            links.append(move)
        else:
            yield _Argument(links, move)
            links = []


def _known(solved: Solved, marks: Sequence[Meaning]) -> set[Box]:
    """The boxes that the marks fill, with the crosses that any one of them makes plain."""
    layout = solved.layout
    boxes = [box for mark in marks for part in assertions(mark) if (box := layout.stated(part))]
    boxes += [cross for box in boxes if box.tick for cross in layout.excluded(box)]
    for move in solved.moves:
        if move.technique is Technique.DIRECT and move.cited and max(move.remarks) <= len(marks):
            boxes += [box for box in move.marks(layout) if not box.tick]
    return {box.ordered for box in boxes}


def _news(layout: Layout, move: Move, known: set[Box]) -> tuple[Fact, ...]:
    """What the move concludes that is not known."""
    news = []
    for fact in move.conclusions:
        if fresh := [mark for mark in layout.marks(fact) if mark.ordered not in known]:
            crosses = layout.merged(layout.cross(mark.item, mark.other) for mark in fresh)
            news += [fact] if fact.is_tick else crosses
    return tuple(news)
