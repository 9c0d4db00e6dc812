"""The staircase grid on paper: whole if it fits a page, and otherwise in parts."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Self

from reportlab.lib.utils import simpleSplit
from reportlab.platypus import Flowable, Spacer

from workbench.publish.briefing import GridSide
from workbench.publish.pdf import setter
from workbench.publish.pdf.setter import BOLD, GREY, INK, ROMAN, RULE, TINT, Figure, Style
from workbench.publish.pdf.wording import Wording

# In points. A square of 9 is about 3 mm, the least that takes a pencil mark.
_SMALLEST, _COMFORTABLE, _LARGEST = 9.0, 12.0, 22.0
_PADDING, _MOST_PARTS = 3.5, 12
_LABEL_EMS = 12
_NARROWEST = 0.7  # of its width, that a name is squeezed to before it is cut

Square = tuple[tuple[int, int], tuple[int, int]]  # a side and a label, down the side and on top


class Staircase(Figure):
    """The blocks where some sides along the top meet some down the left; by default, all."""

    def __init__(
        self,
        sides: Sequence[GridSide],
        style: Style,
        top: Sequence[int] = (),
        left: Sequence[int] = (),
        marks: Mapping[Square, bool] | None = None,
    ) -> None:
        super().__init__()
        self.hAlign = "CENTER"
        top, left = top or _top(sides), left or _left(sides)
        self.sides, self.style, self.marks = sides, style, marks or {}
        self.top = [a for a in top if _meets(left[0], a)]
        self.left = [a for a in left if _meets(a, top[0])]
        self.sized(_SMALLEST)

    def sized(self, square: float) -> Self:
        """Take squares of this size."""
        self.square = square
        self.font_size = max(self.style.least, min(self.style.scaled(0.92), square * 0.64))
        self.inset, self.head = self._margin(self.left), self._margin(self.top)
        self.xs = [0.0, *accumulate(map(self._length, self.top))]
        self.ys = [0.0, *accumulate(map(self._length, self.left))]
        self.width, self.height = self.inset + self.xs[-1], self.head + self.ys[-1]
        return self

    def fit(self, width: float, height: float, least: float, most: float) -> bool:
        """Take the largest squares that fit, or else the least allowed and return False."""

        def overflows(quarters: int) -> bool:
            return self.sized(quarters / 4).width > width or self.height > height

        sizes = range(int(least * 4), int(max(most, least) * 4) + 1)
        fitting = bisect(sizes, False, key=overflows)
        return not overflows(sizes[max(fitting - 1, 0)])

    def corners(self, width: float) -> Iterator[tuple[float, float]]:
        """The width and height of each space under the steps, if the grid stood to the left."""
        for down, side in enumerate(self.left):
            across = sum(_meets(side, a) for a in self.top)
            yield width - self.inset - self.xs[across], self.ys[-1] - self.ys[down]

    def draw(self) -> None:
        self.canv.translate(self.inset, self.ys[-1])
        for side, y in zip(self.left, self.ys[1:], strict=True):
            self._left_labels(side, -y)
            for top, x in zip(self.top, self.xs, strict=False):
                if _meets(side, top):
                    self._block(x, -y, self._length(top), self._length(side))
        for top, x in zip(self.top, self.xs, strict=False):
            self._top_labels(top, x)
        for ((side, down), (top, across)), tick in self.marks.items():
            x = self.xs[self.top.index(top)] + (across + 0.5) * self.square
            self._mark(x, -self.ys[self.left.index(side)] - (down + 0.5) * self.square, tick)

    def _length(self, side: int) -> float:
        return self.square * len(self.sides[side].labels)

    def _margin(self, sides: Sequence[int]) -> float:
        """The room that these sides' labels and names need beside the squares."""
        labels = (label for side in sides for label in self.sides[side].labels)
        widest = max(setter.width(label, ROMAN, self.font_size) for label in labels)
        return widest + 2 * _PADDING + self._band(sides)

    def _band(self, sides: Sequence[int]) -> float:
        return self.font_size * (0.55 + 1.1 * max(len(self._name_lines(side)) for side in sides))

    def _name_lines(self, side: int) -> list[str]:
        name, room = self.sides[side].name, self._length(side) - 4
        if setter.width(name, BOLD, self.style.least) <= room:
            return [setter.spelt(name)]
        first, *rest = simpleSplit(setter.spelt(name), BOLD, self.style.least, room)
        return [first, " ".join(rest)] if rest else [first]

    def _block(self, x: float, y: float, width: float, height: float) -> None:
        canvas, square = self.canv, self.square
        canvas.setStrokeColor(RULE)
        canvas.setLineWidth(0.5)
        canvas.grid(
            [x + n * square for n in range(round(width / square) + 1)],
            [y + n * square for n in range(round(height / square) + 1)],
        )
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(1.1)
        canvas.rect(x, y, width, height)

    def _left_labels(self, side: int, y: float) -> None:
        canvas, band = self.canv, self._band(self.left)
        canvas.saveState()
        canvas.rotate(90)
        self._name(side, y, self.inset - band, band)
        canvas.restoreState()
        canvas.setFillColor(INK)
        canvas.setFont(ROMAN, self.font_size)
        for n, label in enumerate(self.sides[side].labels):
            middle = y + self._length(side) - (n + 0.5) * self.square
            canvas.drawRightString(-_PADDING, middle - self.font_size * 0.33, setter.spelt(label))

    def _top_labels(self, side: int, x: float) -> None:
        canvas, band = self.canv, self._band(self.top)
        canvas.saveState()
        self._name(side, x, self.head - band, band)
        canvas.rotate(90)
        canvas.setFillColor(INK)
        canvas.setFont(ROMAN, self.font_size)
        for n, label in enumerate(self.sides[side].labels):
            middle = x + (n + 0.5) * self.square
            canvas.drawString(_PADDING, -middle - self.font_size * 0.33, setter.spelt(label))
        canvas.restoreState()

    def _name(self, side: int, x: float, y: float, band: float) -> None:
        canvas, length, lines = self.canv, self._length(side), self._name_lines(side)
        canvas.setFillColor(TINT)
        canvas.rect(x + 1, y, length - 2, band, stroke=0, fill=1)
        widest = max(setter.width(line, BOLD, 1) for line in lines)
        size = max(self.style.least, min(self.font_size, (length - 4.1) / widest))
        squeeze = max(_NARROWEST, min(1, (length - 4.1) / (widest * size)))
        canvas.setFillColor(self.style.accent)
        for n, line in enumerate(lines):
            baseline = y + band / 2 + size * (0.55 * (len(lines) - 1) - 1.1 * n - 0.33)
            line = setter.fitted(line, BOLD, size, (length - 4) / squeeze)
            start = x + (length - setter.width(line, BOLD, size) * squeeze) / 2
            text = canvas.beginText(start, baseline)
            text.setFont(BOLD, size)
            text.setHorizScale(100 * squeeze)
            text.textOut(line)
            text.setHorizScale(100)
            canvas.drawText(text)

    def _mark(self, x: float, y: float, tick: bool) -> None:
        """Drawn, since the typeface has no tick."""
        canvas, r = self.canv, self.square * 0.22
        canvas.setStrokeColor(INK if tick else GREY)
        canvas.setLineWidth(1.5 if tick else 0.8)
        canvas.setLineCap(1)
        strokes = (
            [(-1.2, 0, -0.4, -1), (-0.4, -1, 1.2, 1.2)]
            if tick
            else [(-1, -1, 1, 1), (-1, 1, 1, -1)]
        )
        canvas.lines([(x + a * r, y + b * r, x + c * r, y + d * r) for a, b, c, d in strokes])


class Part(Staircase):
    """A staircase, or a part of one, that takes its size from where it falls on a sheet."""

    page_height = below = 0.0
    largest = _LARGEST

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        """Share the page if the squares stay comfortable; if not, ask for a page of its own."""
        self.fit(aW, self.page_height, _SMALLEST, self.largest)
        best = self.square
        rooms = (aH - self.below, self.page_height - self.below)
        if not any(self.fit(aW, room, min(best, _COMFORTABLE), best) for room in rooms):
            self.sized(best)
        return self.width, self.height


def in_parts(
    wording: Wording, style: Style, width: float, height: float, below: float
) -> list[Flowable]:
    """The grid for sheets of this size, leaving `below` points under it if it can."""
    sides, legend = labelled(wording, style)
    whole = Staircase(sides, style)
    across = _runs(_top(sides), sides, width - whole.inset)
    down = _runs(bands(wording), sides, height - whole.head)
    blocks = [(top, left) for left in down for top in across if _meets(left[0], top[0])]
    if len(blocks) > _MOST_PARTS:
        blocks = [(top, [0]) for top in across]
        note = wording.words.say("sheet.top_band", column=sides[0].name)
        legend = [*setter.paragraphs(note, style.note), *legend]
    parts = [Part(sides, style, top, left) for top, left in blocks]
    for part in parts:
        part.fit(width, height, _SMALLEST, _LARGEST)
    largest = min(part.square for part in parts)
    for part in parts:
        part.page_height, part.largest, part.below = height, largest, below * (len(parts) == 1)
    if len(parts) == 1:
        return [*parts, *legend]
    return [*legend, *(flowable for part in parts for flowable in (part, Spacer(0, 12)))]


def bands(wording: Wording) -> Sequence[int]:
    """The sides down the left. A child's puzzle is solved in the top band, and gets no other."""
    return [0] if wording.for_a_child else _left(wording.sides)


def labelled(wording: Wording, style: Style) -> tuple[list[GridSide], list[Flowable]]:
    """The sides with labels short enough for a grid, and a legend of any that had to be cut."""
    whole = wording.tallied_sides
    sides = [shortened(side, _LABEL_EMS) for side in whole]
    cut = [side for side, short in zip(whole, sides, strict=True) if side.labels != short.labels]
    lines = (f"{side.name}: {'; '.join(_numbered(side))}" for side in cut)
    legend = [piece for line in lines for piece in setter.paragraphs(line, style.note)]
    return sides, [Spacer(0, 6), *legend] if legend else []


def shortened(side: GridSide, ems: float) -> GridSide:
    """The side with its words cut to this width. Labels that lose any are told apart by number."""
    name, labels = setter.fitted(side.name, ROMAN, 10, 20 * ems), side.labels
    if any(setter.width(label, ROMAN, 1) > ems for label in labels):
        labels = tuple(setter.fitted(it, ROMAN, 10, 10 * ems) for it in _numbered(side))
    return GridSide(name, labels)


def _numbered(side: GridSide) -> list[str]:
    return [f"({n}) {label}" for n, label in enumerate(side.labels, 1)]


def _top(sides: Sequence[GridSide]) -> Sequence[int]:
    return range(1, len(sides))


def _left(sides: Sequence[GridSide]) -> Sequence[int]:
    return [0, *range(len(sides) - 1, 1, -1)]


def _meets(left: int, top: int) -> bool:
    """Whether the staircase has a block for this pair of sides."""
    return left == 0 or top < left


def _runs(order: Sequence[int], sides: Sequence[GridSide], room: float) -> list[list[int]]:
    """The sides in runs that fit the room with the smallest squares."""
    runs: list[list[int]] = []
    for side in order:
        if runs and _SMALLEST * sum(len(sides[a].labels) for a in (*runs[-1], side)) <= room:
            runs[-1].append(side)
        else:
            runs.append([side])
    return runs
