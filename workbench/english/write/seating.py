"""A clue about seats round a circle, as a clause."""

from workbench.english.write.comparisons import Comparisons
from workbench.english.write.inflection import amount
from workbench.puzzle.clues import Around, Clockwise, Clue, Flanked


class Seating(Comparisons):
    def seated(self, clue: Clue) -> str | None:
        match clue:
            case Around(a, b, gap, op=">="):
                bound = "at least" if clue.truth else "fewer than"
                return f"{self.name(a)} and {self.name(b)} are {bound} {self.places(gap)} apart"
            case Around(a, b, gap):
                return f"{self.name(a)} {self.either_side(gap, clue.truth)} {self.name(b)}"
            case Clockwise(a, b, places):
                return f"{self.name(a)} {self.to_the_left(places, clue.truth)} {self.name(b)}"
            case Flanked(middle, a, b):
                ends = f"{self.name(a)} and {self.name(b)}"
                return f"{self.name(middle)} {be(clue.truth)} directly between {ends}"
        return None

    def either_side(self, gap: int, truth: bool) -> str:
        """'is next to', 'is opposite', 'is exactly two seats from'."""
        if gap == 1:
            return self.next_to(truth)
        if self.grid.layout.is_circle and 2 * gap == self.grid.size:
            return f"{be(truth)} opposite"
        return f"{be(truth)} exactly {self.places(gap)} away from"

    def to_the_left(self, places: int, truth: bool) -> str:
        """'is directly to the left of'; to the right, if `places` is negative."""
        how_far = "directly" if abs(places) == 1 else f"exactly {self.places(abs(places))}"
        return f"{be(truth)} {how_far} to the {'left' if places > 0 else 'right'} of"

    def places(self, number: int) -> str:
        return amount(number, self.grid.noun)


def be(truth: bool) -> str:
    return "is" if truth else "is not"
