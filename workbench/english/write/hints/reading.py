"""One deduction in three sentences at most: where to look, what to try, and what else follows.

None retells a remark, which the player can read.
"""

import re
from collections import Counter
from collections.abc import Sequence

from workbench.english.write.headings import several
from workbench.english.write.hints.pointing import Pointer
from workbench.english.write.hints.words import HintWords, agreeing, remarks
from workbench.puzzle import Cell, clues
from workbench.puzzle.clue_graph import ClueGraph
from workbench.puzzle.formula import Pos
from workbench.puzzle.progress import Narrowing, Split, value_of
from workbench.text import listed

_MOST_LISTED = 3
_MOST_CITED = 5
_CONDITIONAL = re.compile(r"(?i)\b(if|unless)\b")  # an `or` in which a player sees no cases


class Reading:
    """Each way of telling it returns clauses, and takes the cells that they cover off `untold`."""

    def __init__(self, graph: ClueGraph, narrowing: Narrowing, words: HintWords) -> None:
        self.graph, self.narrowing, self.words = graph, narrowing, words
        self.progress, self.point = graph.progress, Pointer(graph, words)
        self.untold = list(graph.cells)

    def clauses(self) -> list[str]:
        graph, split = self.graph, self.narrowing.split
        if not graph.numbers:
            return [f"the rules alone settle {self._tally(graph.cells)}"]
        if graph.is_one_chain:
            told = self._chain()
        elif split and not _CONDITIONAL.search(graph.remarks[split.remark].text):
            told = self._cases(split)
        else:
            told = self._one_remark() or self._trial()
        return [*told, self._remainder()] if self.untold else told

    def _chain(self) -> list[str]:
        graph, words = self.graph, self.words
        first, *links = graph.chain
        numbers = list(dict.fromkeys(link.remark for link in graph.chain))
        scale = first.clue.axis.column
        by_itself = scale is not None and words.thing(scale) == words.noun  # not "prices by price"
        nouns = words.things(first.low.column) if by_itself else words.nouns
        span = f"{words.count(len(graph.chain) + 1)} different {nouns}"
        if ties := [number for number in graph.numbers if number not in numbers]:
            joining = f"write them out, adding {self._cited(ties)}"
        elif links[_MOST_LISTED:] or not numbers[1:]:
            joining = "write them out"
        else:
            shared = Counter(link.low.column for link in links)
            joints = listed(words.things(*each) for each in shared.items())
            joining = f"join them at the {joints} that they share"
        self._cover_named()
        return [
            f"{agreeing(numbers, 'chain')} {span} {words.direction(scale)}",
            f"{joining}: {self._room()}the chain fits only one way",
        ]

    def _cases(self, split: Split) -> list[str]:
        graph, number = self.graph, split.remark
        against = self._cited(split.against, or_else="the grid so far")
        tried = f"try each case of remark {number} against {against}"
        if number in graph.statements:
            tried = f"try remark {number} as true, then as false, against {against}"
        rest = [n for n in graph.numbers if n != number and n not in split.against]
        if not rest:
            self.untold = []
            return [tried, f"only one way fits, and it settles {self._tally(graph.cells)}"]
        finding = f"use that with {remarks(rest)} to place {self._target()}"
        return [f"{tried}: only one way fits", finding]

    def _one_remark(self) -> list[str]:
        """For a lone remark that is worked from what is on the board; empty for any other."""
        graph, words = self.graph, self.words
        if len(graph.numbers) > 1 or graph.statements:
            return []
        [number] = graph.numbers
        clue, *more = graph.clues[number]
        settled = [value for value in graph.values(number) if value in self.progress.lines]
        start = f"look at remark {number}"
        if settled:
            foothold = max(settled, key=self.progress.fresh.__contains__)
            start = f"in remark {number}, start from {self.point.settled(foothold)}"
        if not more and (direct := self._directly(clue, start, number)):
            return direct
        if not graph.places_all_named:
            return []
        self._cover_named()
        sought = [value.column for value in graph.speakers]
        if sought[1:]:
            things = listed(words.things(*each) for each in Counter(sought).items())
            return [start, f"{self._room()}there is only one way to place its {things}"]
        other = "other " * any(value.column == sought[0] for value in settled)
        each = f"each {words.noun} still without one"
        return [start, f"try the {other}{words.thing(sought[0])} on {each}: only one fits"]

    def _directly(self, clue: clues.Clue, start: str, number: int) -> list[str]:
        """For a clue that gives a cell with nothing to try."""
        graph, words = self.graph, self.words
        match clue, list(graph.speakers):
            case clues.At(), [value]:
                self._cover_named()
                return [f"remark {number} gives {words.a_thing(value.column)} outright"]
            case clues.Same(), [value]:
                self._cover_named()
                return [f"{start}: the {words.thing(value.column)} goes with it"]
            case clues.Offset() | clues.Clockwise(truth=True), [value] if graph.places_all_named:
                self._cover_named()
                other = "other " * (len({each.column for each in clue.values}) < len(clue.values))
                return [start, f"count from there to place the {other}{words.thing(value.column)}"]
            case clues.Holds(a, (column, [value]), truth=True), []:
                line = self.progress.lines[a] if isinstance(a, Pos) else int(a.number)
                if (cell := Cell(line, column, value)) in self.untold:
                    self.untold.remove(cell)
                    return [f"remark {number} gives {words.a_thing(column)} outright"]
        return []

    def _trial(self) -> list[str]:
        """Where to look, and how the candidates there come down to one."""
        words, narrowing, lead = self.words, self.narrowing, self.narrowing.pointers
        noun = words.position if lead else words.thing(narrowing.cell.column)
        start = f"{words.vary('start', 'look at', 'start with')} {self._target()}"
        *early, last = narrowing.stages
        told = [number for stage in early for number in stage.remarks]
        onward = [number for number in lead if number in last.remarks]
        rest = [number for number in last.remarks if number not in lead]
        onward += self.graph.in_working_order(rest, [*lead, *told])
        if not early:
            each = f"each possible {noun}"
            return [start, f"try {each} against {self._cited(onward)}: only one fits"]
        first, *later = early
        left = (
            f"{agreeing(first.remarks, 'allow')} it only {words.count(first.left)} {several(noun)}"
        )
        left += "".join(f", and {remarks(s.remarks)} only {words.count(s.left)}" for s in later)
        return [start, f"{left}; try each against {self._cited(onward)}"]

    def _target(self) -> str:
        """The cell to find first. Its value or its line is pointed at, never both."""
        cell, lead = self.narrowing.cell, self.narrowing.pointers
        self.untold.remove(cell)
        return self.point.in_remarks(value_of(cell), lead) if lead else self.point.cell(cell)

    def _cited(self, numbers: Sequence[int], or_else: str = "") -> str:
        cited = remarks(numbers) if numbers else or_else
        if len(numbers) > _MOST_CITED:
            return f"the step's other remarks, beginning with {remarks(numbers[:_MOST_LISTED])}"
        return f"{cited}, counting the lies" if self.graph.counts_lies else cited

    def _cover_named(self) -> None:
        self.untold = [cell for cell in self.untold if value_of(cell) not in self.graph.speakers]

    def _room(self) -> str:
        """'with the tenor taken, ': what is settled in the columns that the remarks must fill."""
        progress = self.progress
        columns = sorted({value.column for value in self.graph.speakers})
        taken = [sorted(progress.held[column]) for column in columns]
        if not any(taken):
            return ""
        known = not any(value.column in columns for value in progress.fresh)
        if known and taken.count(taken[0]) == len(taken) and len(taken[0]) <= _MOST_LISTED:
            return f"with {self.words.named_lines(taken[0])} taken, "
        return "in the cells still open, "

    def _remainder(self) -> str:
        """The forced cells that nothing said so far accounts for."""
        words, (cell, *others) = self.words, self.untold
        if others or value_of(cell) in self.graph.speakers or not self._fills(cell.column):
            return f"that also settles {self._tally(self.untold)}"
        thing = words.thing(cell.column)
        return words.vary(
            "last",
            f"one {thing} is then left for one {words.noun}",
            f"the remaining {thing} goes by elimination",
        )

    def _fills(self, column: int) -> bool:
        filled = sum(cell.column == column for cell in self.graph.cells)
        return filled == len(self.progress.open_lines(column))

    def _tally(self, cells: Sequence[Cell]) -> str:
        """'the remaining years and one more duty'."""
        words, counts = self.words, Counter(cell.column for cell in cells)
        if len(counts) > _MOST_LISTED:
            return f"{words.count(len(cells))} cells"
        told = {cell.column for cell in self.graph.cells if cell not in cells}
        begun = told.union(column for column in counts if self.progress.held[column])
        done = [column for column in sorted(counts) if column in begun and self._fills(column)]
        rests = listed(words.things(column, counts[column]) for column in done)
        others = words.tally((cell.column for cell in cells if cell.column not in done), more=told)
        parts = [f"the remaining {rests}"] * bool(done) + [listed(others)] * bool(others)
        return (", plus " if done[1:] or others[1:] else " and ").join(parts)
