"""The staircase grid on paper: whole if it fits a page, and otherwise in parts."""

from collections.abc import Sequence

from reportlab.platypus import Flowable, Spacer

from workbench.publish.briefing import GridSide
from workbench.publish.pdf import setter
from workbench.publish.pdf.setter import BOLD, INK, NOTE, ROMAN, RUBRIC, RULE, TINT

# In points. A square of 9 is about 3 mm, the least that takes a pencil mark.
_SMALLEST, _COMFORTABLE, _LARGEST = 9.0, 12.0, 22.0
_LABEL_SIZE, _LABEL_ROOM, _PADDING, _NAME_BAND = 8.5, 100.0, 4.0, 14.0
_MOST_PARTS = 12


def staircase(
    whole: Sequence[GridSide], width: float, height: float, below: float
) -> list[Flowable]:
    """The grid for pages of this size, leaving `below` points under it if it can."""
    axes = [shortened(axis, _LABEL_ROOM) for axis in whole]
    legend = _legend(whole, axes)
    size, last = len(axes[0].labels), len(axes) - 1
    margin = _margin(axes, _label_size(_SMALLEST))
    across, down = (int((room - margin) // (_SMALLEST * size)) for room in (width, height))
    tops, sides = _runs(range(1, last + 1), across), _runs([0, *range(last, 1, -1)], down)
    parts = [(top, side) for side in sides for top in tops if _meets(side[0], top[0])]
    if len(parts) > _MOST_PARTS:
        parts = [(top, [0]) for top in tops]
        note = f"The whole grid is too large to print, so only its top band, by {axes[0].name}, is."
        legend = [*setter.paragraphs(note, NOTE), *legend]
    if len(parts) == 1:
        return [Part(axes, *parts[0], height, below), *legend]
    square = min((width - margin) / len(tops[0]), (height - margin) / len(parts[0][1])) / size
    drawn = [Part(axes, top, side, height, largest=square) for top, side in parts]
    return [*legend, *(flowable for part in drawn for flowable in (part, Spacer(0, 12)))]


class Part(Flowable):
    """The blocks where some axes along the top meet some down the side."""

    def __init__(
        self,
        axes: Sequence[GridSide],
        top: Sequence[int],
        side: Sequence[int],
        page_height: float,
        below: float = 0,
        largest: float = _LARGEST,
    ) -> None:
        super().__init__()
        self.hAlign = "CENTER"
        self.top = [axes[a] for a in top if _meets(side[0], a)]
        self.side = [axes[a] for a in side if _meets(a, top[0])]
        self.lengths = [sum(_meets(a, b) for b in top) for a in side if _meets(a, top[0])]
        self.size = len(axes[0].labels)
        self.page_height, self.below, self.largest = page_height, below, min(largest, _LARGEST)

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        """Share the page if the squares stay comfortable; if not, ask for a page of its own."""
        best = self._square(aW, self.page_height)
        fits = (self._square(aW, room - self.below) for room in (aH, self.page_height))
        self.square = next((s for s in fits if s >= min(best, _COMFORTABLE)), best)
        self.font_size = _label_size(self.square)
        self.left, self.head = _margin(self.side, self.font_size), _margin(self.top, self.font_size)
        self.block = self.square * self.size
        self.width = self.left + self.block * len(self.top)
        self.height = self.head + self.block * len(self.side)
        return self.width, self.height

    def _square(self, width: float, height: float) -> float:
        """The largest square with which the part fits."""
        square = self.largest
        while square > _SMALLEST and (
            _margin(self.side, _label_size(square)) + square * self.size * len(self.top) > width
            or _margin(self.top, _label_size(square)) + square * self.size * len(self.side) > height
        ):
            square = max(square - 0.25, _SMALLEST)
        return square

    def draw(self) -> None:
        canvas = self.canv
        canvas.translate(self.left, self.height - self.head)
        for down, length in enumerate(self.lengths):
            for across in range(length):
                self._block(across * self.block, -(down + 1) * self.block)
        for down, axis in enumerate(self.side):
            self._side_labels(axis, -(down + 1) * self.block)
        for across, axis in enumerate(self.top):
            self._top_labels(axis, across * self.block)

    def _block(self, x: float, y: float) -> None:
        canvas = self.canv
        steps = [n * self.square for n in range(self.size + 1)]
        canvas.setStrokeColor(RULE)
        canvas.setLineWidth(0.4)
        canvas.grid([x + step for step in steps], [y + step for step in steps])
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(1.1)
        canvas.rect(x, y, self.block, self.block)

    def _side_labels(self, axis: GridSide, y: float) -> None:
        canvas = self.canv
        canvas.saveState()
        canvas.rotate(90)
        self._name(axis, y, self.left - _NAME_BAND)
        canvas.restoreState()
        canvas.setFillColor(INK)
        canvas.setFont(ROMAN, self.font_size)
        for n, label in enumerate(axis.labels):
            middle = y + self.block - (n + 0.5) * self.square
            canvas.drawRightString(-_PADDING, middle - self.font_size * 0.35, setter.spelt(label))

    def _top_labels(self, axis: GridSide, x: float) -> None:
        canvas = self.canv
        canvas.saveState()
        self._name(axis, x, self.head - _NAME_BAND)
        canvas.rotate(90)
        canvas.setFillColor(INK)
        canvas.setFont(ROMAN, self.font_size)
        for n, label in enumerate(axis.labels):
            middle = x + (n + 0.5) * self.square
            canvas.drawString(_PADDING, -middle - self.font_size * 0.35, setter.spelt(label))
        canvas.restoreState()

    def _name(self, axis: GridSide, x: float, y: float) -> None:
        canvas = self.canv
        canvas.setFillColor(TINT)
        canvas.rect(x + 1, y, self.block - 2, _NAME_BAND, stroke=0, fill=1)
        canvas.setFillColor(RUBRIC)
        canvas.setFont(BOLD, 8)
        name = setter.fitted(axis.name, BOLD, 8, self.block - 4)
        canvas.drawCentredString(x + self.block / 2, y + 4.3, name)


def _meets(side: int, top: int) -> bool:
    """Whether the staircase has a block for this pair of axes."""
    return side == 0 or top < side


def _runs(items: Sequence[int], length: int) -> list[Sequence[int]]:
    return [items[at : at + length] for at in range(0, len(items), length)]


def _label_size(square: float) -> float:
    return min(_LABEL_SIZE, square * 0.72)


def _margin(axes: Sequence[GridSide], size: float) -> float:
    """The room that these axes' labels and names need beside the squares."""
    widest = max(setter.width(label, ROMAN, size) for axis in axes for label in axis.labels)
    return widest + 2 * _PADDING + _NAME_BAND


def shortened(axis: GridSide, room: float) -> GridSide:
    """The axis with its words cut to this width. Labels that lose any are told apart by number."""
    name, labels = setter.fitted(axis.name, ROMAN, _LABEL_SIZE, room), axis.labels
    if any(setter.width(label, ROMAN, _LABEL_SIZE) > room for label in labels):
        labels = tuple(setter.fitted(it, ROMAN, _LABEL_SIZE, room) for it in _numbered(axis))
    return GridSide(name, labels)


def _numbered(axis: GridSide) -> list[str]:
    return [f"({n}) {label}" for n, label in enumerate(axis.labels, 1)]


def _legend(axes: Sequence[GridSide], shown: Sequence[GridSide]) -> list[Flowable]:
    """In full, the labels that had to be cut."""
    cut = [axis for axis, short in zip(axes, shown, strict=True) if axis.labels != short.labels]
    lines = (f"{axis.name}: {'; '.join(_numbered(axis))}" for axis in cut)
    legend = [piece for line in lines for piece in setter.paragraphs(line, NOTE)]
    return [Spacer(0, 6), *legend] if legend else []
