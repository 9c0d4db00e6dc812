"""A clue about an order, a gap or a distance, as a clause."""

import re

from workbench.english.words import singular
from workbench.english.write.descriptions import Descriptions
from workbench.english.write.headings import several
from workbench.english.write.inflection import amount, denial, figure, fill, spelt
from workbench.puzzle.clues import ROW, Axis, Between, Bound, Comparison, Distance, Line
from workbench.puzzle.formula import OPPOSITE
from workbench.puzzle.scale import Number

BOUNDS = {"==": "exactly", "<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
_SLOT = re.compile(r"\S*\{\}\S*")
_NEEDS_A_UNIT = re.compile(r"\{\} (?!fewer)(\w+er|before) ?(than|$)")  # not "is 5 older than"


def so_many(op: str, number: Number) -> str:
    """'exactly two', 'fewer than three'."""
    return f"{BOUNDS[op].replace('less', 'fewer')} {spelt(number)}"


class Comparisons(Descriptions):
    def compared(self, clue: Comparison) -> str:
        # Only a denial will do: "at most 2 years older" would also have to cover "younger".
        truth = clue.op in ("==", ">", ">=")
        bound = BOUNDS[clue.op if truth else OPPOSITE[clue.op]]
        order = self.phrasing.order(clue.axis)
        ways = [(clue.low, order.less, clue.high), (clue.high, order.more, clue.low)]
        if clue.high_first:
            ways.reverse()
        for subject, phrases, other in ways:
            if clue.gap:
                phrases = tuple(phrase for phrase in phrases if self._takes_a_gap(phrase, clue))
            if phrases:
                said = self._with_gap(self.pick(phrases), clue, bound, truth)
                if predicate := said if truth else denial(said):
                    return f"{self.name(subject)} {predicate} {self.name(other)}"
                if clue.axis.column is None:
                    return f"it is not true that {self.name(subject)} {said} {self.name(other)}"
        if clue.axis.column is None or self._is_a_list(clue.axis):
            return type(self)(self.phrasing.plainest).compared(clue)
        subject, _, other = ways[0]
        gap = f"{bound} {amount(clue.gap, order.unit)} " if clue.gap else ""
        sense = self._senses(clue.axis, bool(gap))[clue.high_first]
        return (
            f"{self.attribute(clue.axis.column, subject)} is {'not ' * (not truth)}{gap}{sense} "
            f"than {self._that_of(clue.axis.column, other)}"
        )

    def _takes_a_gap(self, phrase: str, clue: Comparison) -> bool:
        unit = self.phrasing.order(clue.axis).unit
        return "{}" in phrase and bool(unit or not _NEEDS_A_UNIT.search(phrase))

    def _with_gap(self, phrase: str, clue: Comparison, bound: str, truth: bool) -> str:
        if not (slot := _SLOT.search(phrase)):
            return phrase
        before, after = phrase[: slot.start()], phrase[slot.end() :]
        word, _, rest = after.strip().partition(" ")
        counted = bool(rest) and singular(word) != word  # "is {} years older than"
        spatial = clue.axis == ROW and "than" not in phrase and not counted
        if not clue.gap:
            vague = "somewhere" if truth else "anywhere"
            said = f"{before}{vague * spatial} {rest if counted else after}"
            return " ".join(said.split())
        if counted or slot[0] != "{}":  # the phrase has the unit
            return f"{before}{bound} {fill(slot[0] + after, figure(clue.gap))}"
        if spatial and (bound, clue.gap) == ("exactly", 1):
            return fill(phrase, self.pick(("directly", "immediately")))
        return fill(phrase, f"{bound} {self.gap(clue.axis, clue.gap)}")

    def _is_a_list(self, axis: Axis) -> bool:
        return axis.column is not None and self.grid.columns[axis.column].scale.kind == "place"

    def _senses(self, axis: Axis, gap: bool = False) -> tuple[str, str]:
        timed = axis.column is not None and self.grid.columns[axis.column].scale.unit
        return ("earlier", "later") if timed else ("less", "more" if gap else "greater")

    def _that_of(self, column: int, line: Line) -> str:
        if self.is_name(line):
            return f"{self.name(line)}'s"
        return self.attribute(column, line) if self.phrasing.plain else f"that of {self.name(line)}"

    def bounded(self, clue: Bound) -> str | None:
        """A column's number on a line, against one of the column's own values."""
        if (at := clue.axis.column) is None or clue.axis.unit or clue.op in ("==", "!="):
            return None
        column, (less, more) = self.grid.columns[at], self._senses(clue.axis)
        if clue.number not in column.scale.numbers or self._is_a_list(clue.axis):
            return None
        bound = {"<": less, ">": more, "<=": f"no {more}", ">=": f"no {less}"}[clue.op]
        value = column.values[column.scale.numbers.index(clue.number)]
        return f"{self.attribute(at, clue.a)} is {bound} than {value}"

    def distant(self, clue: Distance) -> str:
        bound = BOUNDS.get(clue.op, "not exactly")
        both = f"{self.name(clue.a)} and {self.name(clue.b)}"
        if clue.axis.column is not None:
            both = f"the {several(self.phrasing.topic(clue.axis.column))} of {both}"
        return f"{both} are {bound} {self.gap(clue.axis, clue.gap)} apart"

    def gap(self, axis: Axis, number: Number) -> str:
        """'two years'."""
        return amount(number, self.phrasing.order(axis).unit)

    def beside(self, a: Line, b: Line, truth: bool) -> str:
        return f"{self.name(a)} {self.next_to(truth)} {self.name(b)}"

    def next_to(self, truth: bool) -> str:
        beside = self.phrasing.beside
        return beside if truth else denial(beside) or "is not next to"

    def between(self, clue: Between) -> str:
        ends = f"{self.name(clue.a)} and {self.name(clue.b)}"
        if clue.axis.column is None:
            return f"{self.name(clue.middle)} is somewhere between {ends}"
        return f"{self.attribute(clue.axis.column, clue.middle)} is between those of {ends}"
