"""What one remark does, and how to point at a value without naming it."""

import re
from collections.abc import Sequence

from workbench.english.write.hints.words import HintWords, remarks, with_another
from workbench.puzzle import clues
from workbench.puzzle.clue_graph import ClueGraph, scales
from workbench.puzzle.clues import Clue
from workbench.puzzle.formula import Pos
from workbench.text import listed

_MOST_LISTED = 3


class Roles:
    def __init__(self, graph: ClueGraph, words: HintWords) -> None:
        self.graph, self.progress, self.words = graph, graph.progress, words
        self.told: set[int] = set()  # the remarks that the reading has spoken of

    def role(self, number: int) -> str:
        """'remark 7 ties a year to the duty just placed'."""
        parts = self.graph.clues[number]
        # "Either A or B" may also say that A and B differ, which is not what it is for.
        telling = [part for part in parts if not isinstance(part, clues.Apart)]
        if len(parts) == 1 or (len(telling) == 1 and telling[0].cases):
            clue = (telling or parts)[0]
            deed = self._of_two(clue) or self._gist(clue, number) + self._foothold(number)
        else:
            deed = "says several things at once" if telling else "rules out several pairings"
            deed += self._foothold(number)
        return f"remark {number} {'again ' * (number in self.progress.used)}{deed}"

    def is_conditional(self, number: int) -> bool:
        """`means` writes "if" with `or`, but a player sees no cases in it."""
        return bool(re.search(r"(?i)\b(if|unless)\b", self.graph.texts[number]))

    def shared(self, value: Pos, numbers: Sequence[int]) -> str:
        """'the year that remarks 2 and 3 share', 'a founder named in remark 4'."""
        thing = self._thing(value, self.graph.singles_out(numbers, value))
        if len(numbers) == 1:
            return f"{thing} named in {remarks(numbers)}"
        return f"{thing} that {remarks(numbers)} share"

    def name(self, value: Pos, *, locate: bool = True) -> str:
        """A value by its column, and by its line if the player is sure to know that line."""
        words, progress = self.words, self.progress
        if value not in progress.lines:
            return words.a_thing(value.column)
        if value.column not in progress.grid.sought:
            return words.line(progress.lines[value])
        if value in progress.fresh:
            alone = sum(other.column == value.column for other in progress.fresh) == 1
            return f"{self._thing(value, alone)} just placed"
        if locate:
            return words.cell(value.column, progress.lines[value])
        return f"{words.a_thing(value.column)} that is already placed"

    def _thing(self, value: Pos, definite: bool) -> str:
        words = self.words
        return f"the {words.thing(value.column)}" if definite else words.a_thing(value.column)

    def _of_two(self, clue: Clue) -> str:
        """For a clue that places a value or two, which is short enough to tell in full."""
        values, noun = clue.values, self.words.noun
        if scales(clue) or not 0 < len(values) < 3:
            return ""
        values.sort(key=self.progress.lines.__contains__)  # what is new comes first
        # A settled value's line would be the very cell that a tie to it gives.
        locate = not isinstance(clue, clues.Same)
        a, *others = with_another(self.name(value, locate=locate) for value in values)
        b = "".join(others)
        match clue:
            case clues.At():
                ways = [f"places {a} outright", f"says which {noun} {a} belongs to"]
            case clues.NotAt():
                ways = [f"rules out one {noun} for {a}"]
            case clues.Among() | clues.Parity():
                ways = [f"limits where {a} can go"]
            case clues.Same() if b:
                ways = [f"ties {a} to {b}", f"pairs {a} with {b}"]
            case clues.Apart() if b:
                ways = [f"keeps {a} apart from {b}", f"separates {a} from {b}"]
            case clues.Before() if b:
                ways = [f"puts {a} to one side of {b}"]
            case clues.Offset() if b:
                ways = [f"sets {a} at a fixed distance from {b}"]
            case clues.Beside() if b:
                ways = [f"puts {a} next to {b}", f"makes neighbours of {a} and {b}"]
            case clues.Distance(op="==") if b:
                ways = [f"sets {a} at a fixed distance from {b}, on either side"]
            case _:
                return ""
        return self.words.vary(type(clue).__name__, *ways)

    def _gist(self, clue: Clue, number: int) -> str:
        """Any other clue, without its values: to describe them all would set a second puzzle."""
        words, measured = self.words, scales(clue)
        if clue.cases and self.is_conditional(number):
            return "sets a condition"
        if clue.cases:
            return f"offers {words.count(len(clue.cases))} cases"
        if isinstance(clue, clues.Neither | clues.AllApart):
            return "rules out several pairings"
        if not measured:
            return f"limits where its {'values' if clue.values[1:] else 'value'} can go"
        two = f"{words.count(2)} {words.things(measured[0])}"
        if isinstance(clue, clues.Offset | clues.Distance) and clue.op == "==":
            return f"gives the exact gap between {two}"
        if isinstance(clue, clues.Comparison | clues.Distance):
            return f"compares {two}"
        return f"turns on the {listed(map(words.things, measured[:_MOST_LISTED]))}"

    def _foothold(self, number: int) -> str:
        """The settled value of the remark that there is most reason to start from."""
        progress = self.progress
        settled = [v for v in self.graph.values(number) if v in progress.lines]
        sought = [value for value in settled if value.column in progress.grid.sought]
        if not sought:
            return ""
        return f" and names {self.name(max(sought, key=progress.fresh.__contains__), locate=False)}"
