"""What a PDF puts on paper, worked out from its drawing operators and its fonts' own widths."""

from dataclasses import dataclass, field
from itertools import product

from pypdf import PdfReader
from pypdf.generic import ContentStream

_PATHS = {b"m", b"l", b"c"}
_COLOURS = {b"rg", b"RG", b"g", b"G", b"k", b"K", b"sc", b"SC", b"scn", b"SCN"}


@dataclass
class Page:
    width: float
    height: float
    text: str
    points: list = field(default_factory=list)  # the corners of all that is inked
    sizes: set = field(default_factory=set)
    colours: set = field(default_factory=set)
    embedded: bool = True

    @property
    def margins(self):
        """Left, right, bottom and top, in inches."""
        xs, ys = zip(*self.points, strict=True)
        return [it / 72 for it in (min(xs), self.width - max(xs), min(ys), self.height - max(ys))]


def measured(path):
    reader = PdfReader(path, strict=True)
    return [_measure(page, reader) for page in reader.pages]


def _after(first, then):
    a, b, c, d, e, f = map(float, first)
    origin, across, up = (
        _placed(point, then) for point in ((e, f), (a + e, b + f), (c + e, d + f))
    )
    return [*(p - o for point in (across, up) for p, o in zip(point, origin, strict=True)), *origin]


def _placed(point, matrix):
    (x, y), (a, b, c, d, e, f) = map(float, point), matrix
    return a * x + c * y + e, b * x + d * y + f


def _measure(source, reader):
    box, fonts = source.mediabox, source["/Resources"]["/Font"]
    page = Page(float(box.width), float(box.height), " ".join(source.extract_text().split()))
    page.embedded = all("/FontFile2" in fonts[name]["/FontDescriptor"] for name in fonts)
    stack, line = [[1, 0, 0, 1, 0, 0]], None
    size, leading, pen, squeeze = 0, 0, 0, 1
    for operands, operator in ContentStream(source.get_contents(), reader).operations:
        if operator == b"q":
            stack.append(stack[-1])
        elif operator == b"Q":
            stack.pop()
        elif operator == b"cm":
            stack[-1] = _after(operands, stack[-1])
        elif operator in _COLOURS:
            page.colours.add(tuple(operands))
        elif operator in _PATHS:
            page.points.append(_placed(operands[-2:], stack[-1]))
        elif operator == b"re":
            x, y, w, h = operands
            page.points += [_placed(it, stack[-1]) for it in product((x, x + w), (y, y + h))]
        elif operator == b"Tf":
            widths, size = fonts[operands[0]]["/Widths"], float(operands[1])
        elif operator == b"Tz":
            squeeze = float(operands[0]) / 100
        elif operator == b"TL":
            leading = float(operands[0])
        elif operator in (b"BT", b"Tm"):
            line, pen = [*map(float, operands or (1, 0, 0, 1, 0, 0))], 0
        elif operator in (b"Td", b"T*"):
            line, pen = _after([1, 0, 0, 1, *(operands or (0, -leading))], line), 0
        elif operator == b"Tj" and (codes := operands[0].original_bytes):
            end, matrix = (
                pen + sum(widths[c] for c in codes) * size * squeeze / 1000,
                _after(line, stack[-1]),
            )
            page.points += [_placed(it, matrix) for it in product((pen, end), (-size / 4, size))]
            page.sizes.add(size * abs(matrix[0] + matrix[1]))
            pen = end
    return page
