"""Pointing at a value or a cell, so that a player can find it and is not told it."""

import re
from collections.abc import Sequence

from workbench.english.write.hints.words import HintWords, remarks
from workbench.puzzle import Cell
from workbench.puzzle.clue_graph import ClueGraph
from workbench.puzzle.formula import Pos
from workbench.text import fold

_OPENING = re.compile(r"(?<!\w)\S")
_TURNS = ("first", "second", "third")


class Pointer:
    def __init__(self, graph: ClueGraph, words: HintWords) -> None:
        self.graph, self.progress, self.words = graph, graph.progress, words

    def in_remarks(self, value: Pos, numbers: Sequence[int]) -> str:
        """'the year in remark 8', 'the year named second in remark 10'. Together they fix it."""
        thing = self.words.thing(value.column)
        turns = {n: self._turn(value, n) for n in numbers if self._found(value, n) is not None}
        for number in turns:
            if self.graph.singles_out([number], value):
                return f"the {thing} in remark {number}"
        for number, turn in turns.items():
            if turn and self.words.safe(turn):
                return f"the {thing} named {turn} in remark {number}"
        if numbers[1:]:
            return f"the {thing} that {remarks(numbers)} share"
        return f"the {thing} that {remarks(numbers)} speaks of"

    def settled(self, value: Pos) -> str:
        """A value that is on the board, by its column: its line may be the very cell sought."""
        words, progress = self.words, self.progress
        if value.column not in progress.grid.sought:
            return words.line(progress.lines[value])
        when = "just" if value in progress.fresh else "already"
        return f"the {words.thing(value.column)} {when} placed"

    def cell(self, cell: Cell) -> str:
        """The cell, named in a way that does not show where this step has put something."""
        graph, progress = self.graph, self.progress
        for number in graph.numbers:
            for value in graph.values(number):
                if value in progress.fresh and progress.lines.get(value) == cell.line:
                    alone = graph.singles_out([number], value)
                    other = self.in_remarks(value, [number]) if alone else self.settled(value)
                    return f"the {self.words.thing(cell.column)} that goes with {other}"
        return self.words.cell(cell.column, cell.line)

    def _turn(self, value: Pos, number: int) -> str:
        """Where it comes among its column's values in a remark that spells them all out."""
        rivals = (other for other in self.graph.values(number) if other.column == value.column)
        places = {other: self._found(other, number) for other in rivals}
        if None in places.values() or len({*places.values()}) < len(places):
            return ""
        turn = sorted(places, key=lambda other: places[other] or 0).index(value)
        return _TURNS[turn] if turn < len(_TURNS) else ""

    def _found(self, value: Pos, number: int) -> int | None:
        """Where the remark spells the value out, if it does so once."""
        spelt = fold(self.progress.grid.columns[value.column].values[value.value])
        text = fold(self.graph.remarks[number].text)
        starts = (found.start() for found in _OPENING.finditer(text))
        whole = [
            at
            for at in starts
            if text.startswith(spelt, at) and not text[at + len(spelt) :][:1].isalnum()
        ]
        return whole[0] if len(whole) == 1 else None
