"""How lines stand to each other, in a straight row or round a circle, as formulas.

A circle's seats are numbered clockwise and face inward, so a sitter's left is the next number.
In a straight row the left is the lower number. Every line given must be on the grid.
"""

from dataclasses import dataclass

from workbench.errors import Unreadable
from workbench.puzzle.formula import Abs, Arith, Compare, Const, Meaning, Term, all_of, any_of
from workbench.puzzle.grid import Shape


class Meaningless(Unreadable):
    """The layout has no such relation. The message says why."""


@dataclass(frozen=True)
class Layout:
    shape: Shape | None  # None where the lines stand in no row
    size: int

    @property
    def is_ordered(self) -> bool:
        return self.shape is not None

    @property
    def is_straight(self) -> bool:
        return self.shape == "straight"

    @property
    def is_circle(self) -> bool:
        return self.shape == "circle"

    def onward(self, line: Term, places: int) -> Term:
        """The line so many numbers higher, or lower if negative. It may be off a straight row."""
        self._need_order()
        if self.is_straight:
            return _plus(line, places)
        if isinstance(line, Const):
            return Const((line.number + places - 1) % self.size + 1)
        return _plus(Arith("%", _plus(line, (places - 1) % self.size), Const(self.size)), 1)

    def leftward(self, line: Term, places: int = 1) -> Term:
        """The line so many places to the left, or to the right if negative."""
        return self.onward(line, places if self.is_circle else -places)

    def left_of(self, a: Term, b: Term, places: int = 1) -> Meaning:
        """`a` is exactly so many places to the left of `b`."""
        return Compare("==", a, self.leftward(b, places))

    def right_of(self, a: Term, b: Term, places: int = 1) -> Meaning:
        return self.left_of(a, b, -places)

    def clockwise(self, a: Term, b: Term, places: int = 1) -> Meaning:
        """`a` is exactly so many places clockwise from `b`, or anticlockwise if negative."""
        self._need_circle("clockwise")
        return self.left_of(a, b, places)

    def apart(self, a: Term, b: Term, places: int) -> Meaning:
        """They are exactly so many places apart, in one direction or the other."""
        self._need_order()
        gaps = {places, self.size - places} if self.is_circle and places < self.size else {places}
        return any_of(*(Compare("==", _gap(a, b), Const(gap)) for gap in sorted(gaps)))

    def beside(self, a: Term, b: Term) -> Meaning:
        return self.apart(a, b, 1)

    def distance(self, a: Term, b: Term) -> Term:
        """How many places apart they are; round a circle, by the shorter way."""
        self._need_order()
        if self.is_straight:
            return _gap(a, b)
        half = Const(self.size // 2)
        turned = Arith("%", _plus(Arith("-", a, b), self.size // 2), Const(self.size))
        return _gap(turned, half)

    def before(self, a: Term, b: Term) -> Meaning:
        """`a` has the lower number: it is somewhere to the left of `b`."""
        self._need_straight("nobody is before or after another, or just somewhere to one side")
        return Compare("<", a, b)

    def between(self, middle: Term, a: Term, b: Term) -> Meaning:
        """In a straight row, anywhere between the two; round a circle, next to both."""
        if self.is_circle:
            return all_of(self.beside(middle, a), self.beside(middle, b), Compare("!=", a, b))
        ways = (all_of(self.before(x, middle), self.before(middle, y)) for x, y in ((a, b), (b, a)))
        return any_of(*ways)

    def opposite(self, a: Term, b: Term) -> Meaning:
        self._need_circle("opposite")
        if self.size % 2:
            raise Meaningless(f"round a circle of {self.size}, nobody is opposite another")
        return self.apart(a, b, self.size // 2)

    def at_an_end(self, line: Term) -> Meaning:
        self._need_straight("there is no end")
        return any_of(*(Compare("==", line, Const(end)) for end in (1, self.size)))

    def _need_order(self) -> None:
        if not self.is_ordered:
            raise Meaningless("the lines stand in no order, since the puzzle has no [row]")

    def _need_straight(self, lack: str) -> None:
        self._need_order()
        if self.is_circle:
            raise Meaningless(f"round a circle {lack}")

    def _need_circle(self, word: str) -> None:
        if not self.is_circle:
            raise Meaningless(f'"{word}" needs a circle, which is shape = "circle" under [row]')


def _plus(term: Term, number: int) -> Term:
    return Arith("+" if number > 0 else "-", term, Const(abs(number))) if number else term


def _gap(a: Term, b: Term) -> Term:
    return Abs(Arith("-", a, b))
