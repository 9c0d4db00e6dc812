"""The whole pairwise grid in one integer, so that a few operations mark or search all of it.

Row `item` of a matrix is that item's wide mask. A *slot* is one axis of one row, and its *flag* is
the spare bit above it. A *column* has the lowest bit of some rows; times a wide mask, it puts that
mask in each of them.
"""

from functools import lru_cache
from itertools import combinations

from workbench.deduce.walkthrough.board import Layout


class Matrix:
    """The constants for grids of one size."""

    def __init__(self, size: int, axes: int) -> None:
        self.size, self.stride, self.full = size, size + 1, (1 << size) - 1
        self.width = width = axes * self.stride
        starts = range(0, width, self.stride)
        self.items = [start + value for start in starts for value in range(size)]
        self.row = sum(1 << item for item in self.items)
        self.column = sum(1 << item * width for item in self.items)
        self.ones = self.column * sum(1 << start for start in starts)  # the first bit of each slot
        self.flags = self.ones << size
        self.everything = self.ones * self.full
        self.diagonal = sum(1 << item * width + item for item in self.items)
        self.band = sum(1 << value * width for value in range(size))  # the first axis, as a column
        self.first_rows = sum((self.flags & (1 << width) - 1) << start * width for start in starts)
        own_axes = sum(self.band * self.full << start * width + start for start in starts)
        self.blank = self.everything & ~own_axes | self.diagonal
        self.subsets = [
            sum(1 << value for value in values)
            for count in (2, 3)
            for values in combinations(range(size), count)
        ]

    def occupied(self, matrix: int) -> int:
        """The flag of each slot that has a bit."""
        return matrix + self.everything & self.flags

    def crowded(self, matrix: int) -> int:
        """The flag of each slot that has two bits or more."""
        return (matrix & (matrix | self.flags) - self.ones) + self.everything & self.flags

    def totals(self, flags: int) -> int:
        """In each slot of an axis's first row, how many of the flags are in or under it."""
        return (flags >> self.size) * self.band >> (self.size - 1) * self.width


_sized = lru_cache(maxsize=8)(Matrix)


def matrix_of(layout: Layout) -> Matrix:
    return _sized(layout.size, layout.axes)
