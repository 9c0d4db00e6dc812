"""The measures of a book: its trim, its margins, and the sizes of its type and its squares."""

from dataclasses import dataclass
from functools import cached_property

from reportlab.lib.units import inch

from workbench.publish.paper import TRIMS
from workbench.publish.pdf.setter import Style

# The most pages, and the gutter in inches: a little over what print-on-demand services ask.
_GUTTERS = ((150, 0.5), (300, 0.6), (500, 0.7))
_WIDEST_GUTTER = 0.8
_SMALL_TRIM = 7 * inch


@dataclass(frozen=True)
class Design:
    """All lengths are in points."""

    paper: str
    large_print: bool = False
    loose: bool = False  # worksheets, which are not bound
    gutter: float = _GUTTERS[0][1]

    @property
    def size(self) -> tuple[float, float]:
        return TRIMS[self.paper]

    @property
    def is_small(self) -> bool:
        return self.size[0] < _SMALL_TRIM

    @property
    def outside(self) -> float:
        return inch * (0.42 if self.is_small else 0.6)

    @property
    def inside(self) -> float:
        return self.outside if self.loose else inch * (self.gutter + 0.2 * (not self.is_small))

    @property
    def bottom(self) -> float:
        """Under the text, holding the page's number."""
        return self.outside + 2.3 * self.style.scaled(0.8)

    @property
    def width(self) -> float:
        """Of the text, as `height` is."""
        return self.size[0] - self.inside - self.outside

    @property
    def height(self) -> float:
        return self.size[1] - self.bottom - (self.outside if self.loose else self.bottom)

    @cached_property
    def styles(self) -> tuple[Style, ...]:
        """The usual type, and any smaller one that may keep a puzzle on its page."""
        if self.large_print:
            return (Style(16, least=16),)
        return (Style(9.6), Style(9)) if self.is_small else (Style(11.5), Style(10.5))

    @property
    def style(self) -> Style:
        return self.styles[0]

    @cached_property
    def child_style(self) -> Style:
        """Of a starter puzzle, where it fits."""
        return self.style if self.large_print else Style(self.style.size * 1.25, least=9)

    @cached_property
    def back_style(self) -> Style:
        """Of the nudges and the answers."""
        if self.large_print:
            return self.style
        return Style(8, leading=1.22) if self.is_small else Style(9.5)

    @property
    def squares(self) -> tuple[float, float, float]:
        """The least that a pencil needs (4 mm), the least on a shared page, and the most."""
        if self.large_print:
            return 18, 22, 34
        return (11.5, 12, 24) if self.is_small else (11.5, 14, 30)


def gutter_for(pages: int) -> float:
    return next((gutter for most, gutter in _GUTTERS if pages <= most), _WIDEST_GUTTER)
