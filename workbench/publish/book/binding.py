"""Putting a book's matter on mirrored pages, with running heads, numbers and bookmarks."""

from dataclasses import dataclass
from io import BytesIO
from typing import Any, Literal

from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageBreak, PageTemplate

from workbench.catalogue import Catalogue
from workbench.publish.book.design import Design
from workbench.publish.pdf import setter
from workbench.publish.pdf.setter import BOLD, GREY, INK, ITALIC, ROMAN, RULE, Figure

COLUMN_GAP = 20
Pages = dict[str, int]  # the page on which each `Place` fell


@dataclass(frozen=True)
class Imprint:
    """What a book says of itself."""

    title: str
    author: str
    words: Catalogue


@dataclass(eq=False)
class Place(Flowable):
    """A point that other pages can refer to. It takes no room."""

    key: str
    bookmark: str = ""
    section: bool = False  # the bookmark is a running head from here on
    foot: str = ""  # a line for the foot of this page

    def __post_init__(self) -> None:
        super().__init__()


@dataclass(eq=False)
class Turn(Flowable):
    """Go on to the next page of this side. One that is passed over is ruled for notes."""

    side: Literal["left", "right"]

    def __post_init__(self) -> None:
        super().__init__()


class Binding(BaseDocTemplate):
    """Its page templates are "page", "columns", and "opening" for two columns under a heading."""

    def __init__(self, imprint: Imprint, design: Design) -> None:
        self.imprint, self.design, self.data = imprint, design, BytesIO()
        self.pages: Pages = {}
        self.section = self.foot = ""
        super().__init__(
            self.data,
            pagesize=design.size,
            pageTemplates=self._templates(),
            title=imprint.title,
            author=imprint.author,
            lang=imprint.words.language,
            **setter.DOCUMENT,
        )

    def _templates(self) -> list[PageTemplate]:
        width, height, bottom = self.design.width, self.design.height, self.design.bottom
        column, lower = (width - COLUMN_GAP) / 2, height - self.design.style.size * 5.5

        def frame(x: float, y: float, across: float, up: float) -> Frame:
            return Frame(x, bottom + y, across, up, 0, 0, 0, 0)

        def columns(up: float) -> list[Frame]:
            return [frame(x, 0, column, up) for x in (0, width - column)]

        heading = frame(0, lower, width, height - lower)
        return [
            PageTemplate("page", [frame(0, 0, width, height)]),
            PageTemplate("columns", columns(height)),
            PageTemplate("opening", [heading, *columns(lower)], autoNextPageTemplate="columns"),
        ]

    def beforePage(self) -> None:
        self.canv.translate(self.design.inside if self.page % 2 else self.design.outside, 0)

    def filterFlowables(self, flowables: list[Any]) -> None:
        if isinstance(turn := flowables[0], Turn):
            comes_next = "left" if self.page % 2 else "right"
            notes = [Notes(self.imprint.words, self.design, self.design.height), PageBreak()]
            flowables[:1] = [PageBreak(), *notes * (turn.side != comes_next)]
        elif isinstance(place := flowables[0], Place):
            self._mark(place)
            flowables[0] = None

    def _mark(self, place: Place) -> None:
        self.pages[place.key] = self.page
        self.foot = place.foot or self.foot
        if place.bookmark:
            self.canv.bookmarkPage(place.key)
            level = int(bool(self.section) and not place.section)
            self.canv.addOutlineEntry(place.bookmark, place.key, level, closed=True)
        if place.section:
            self.section = place.bookmark

    def afterPage(self) -> None:
        design, title = self.design, self.imprint.title
        is_right = bool(self.page % 2) or design.loose
        size = design.style.scaled(0.8)
        low, high = design.outside + size * 0.3, design.size[1] - design.outside - size
        if self.section or design.loose:
            self._margin_line(str(self.page), BOLD, low, is_right)
            self._margin_line(title if design.loose else self.foot, ROMAN, low, not is_right)
        if self.section and not design.loose:
            self._margin_line(self.section if is_right else title, ITALIC, high, is_right)
        self.foot = ""

    def _margin_line(self, text: str, font: str, y: float, to_the_right: bool) -> None:
        canvas, size, width = self.canv, self.design.style.scaled(0.8), self.design.width
        text = setter.fitted(text, font, size, width - 2.5 * size)
        canvas.setFont(font, size)
        canvas.setFillColor(INK if font == BOLD else GREY)
        canvas.drawString((width - setter.width(text, font, size)) * to_the_right, y, text)


class Notes(Figure):
    """Ruled lines to write on."""

    def __init__(self, words: Catalogue, design: Design, height: float) -> None:
        super().__init__()
        self.heading, self.size = words.say("book.notes"), design.style.scaled(1.1)
        self.width, self.height = design.width, height

    def draw(self) -> None:
        canvas, pitch = self.canv, self.size * 2
        canvas.setFillColor(INK)
        canvas.setFont(BOLD, self.size)
        heading = setter.fitted(self.heading, BOLD, self.size, self.width)
        canvas.drawString(0, self.height - self.size, heading)
        canvas.setStrokeColor(RULE)
        canvas.setLineWidth(0.4)
        ruled = range(int(self.height / pitch - 0.4))
        canvas.lines([(0, 1 + n * pitch, self.width, 1 + n * pitch) for n in ruled])
