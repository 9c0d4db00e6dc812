"""The front of a book: the title page, the contents, and how to solve."""

from collections.abc import Iterator, Sequence

from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import simpleSplit
from reportlab.platypus import Flowable, HRFlowable, KeepTogether, PageBreak, Spacer

from workbench.catalogue import Catalogue
from workbench.publish.book.binding import Imprint, Pages, Place
from workbench.publish.book.design import Design
from workbench.publish.book.entries import GRADES, Entry
from workbench.publish.briefing import GridSide
from workbench.publish.pdf import setter
from workbench.publish.pdf.setter import BOLD, GREY, INK, ITALIC, ROMAN, RULE, Style, paragraphs
from workbench.publish.pdf.staircase import Square, Staircase

# The worked example after each step. Down: names, then drinks. Across: pets, then drinks.
EXAMPLE = (
    ("oxx...", "x.....", "x.....", "...", "...", "..."),
    ("oxx.x.", "x..x..", "x.....", "xox", ".x.", ".x."),
    ("oxxxxo", "xxoxox", "xoxoxx", "xox", "xxo", "oxx"),
)
_SIDES = ("names", "pets", "drinks")


def section(key: str, words: Catalogue, style: Style) -> list[Flowable]:
    """The heading that opens a part of the book."""
    name = words.say(f"book.{key}")
    large = style.type(min(2.1, 26 / style.size), BOLD, spaceAfter=0)
    return [
        Place(key, name, section=True),
        *paragraphs(name, large),
        HRFlowable("100%", 1, "butt", INK, spaceBefore=4, spaceAfter=style.size),
    ]


def title_pages(imprint: Imprint, entries: Sequence[Entry], design: Design) -> list[Flowable]:
    """The title page and its back."""
    words, style, height = imprint.words, design.style, design.height
    ranks = sorted({GRADES.index(entry.grade) for entry in entries})
    easiest, hardest = (words.say(f"grades.{GRADES[rank]}") for rank in (ranks[0], ranks[-1]))
    about = [
        words.say("book.count" if entries[1:] else "book.one", count=len(entries)),
        f"{easiest} – {hardest}" if ranks[1:] else easiest,
        *[words.say("book.large_print")] * design.large_print,
    ]
    ratio = min(3.3, 40 / style.size) * (0.65 if len(imprint.title) > 45 else 1)
    large = style.type(ratio, BOLD, alignment=TA_CENTER, leading=style.scaled(ratio) * 1.18)
    large.leftIndent = large.rightIndent = _balancing(imprint.title, large, design.width)
    face = [
        Spacer(0, height * 0.16),
        *paragraphs(imprint.title, large),
        HRFlowable("22%", 1.2, "butt", INK, spaceBefore=18, spaceAfter=14),
        *_lines(about, style.type(1.3, ITALIC, alignment=TA_CENTER)),
        Spacer(0, height * 0.09),
        _Emblem(design.width * 0.04),
        Spacer(0, height * 0.09),
        *paragraphs(imprint.author, style.type(1.6, alignment=TA_CENTER)),
    ]
    small = [imprint.title, imprint.author and f"© {imprint.author}", words.say("book.proved")]
    back = _lines(small, style.type(0.85, alignment=TA_CENTER))
    return [
        *face,
        PageBreak(),
        Spacer(0, max(0, height - setter.depth(back, design.width) - 10)),
        *back,
        PageBreak(),
    ]


def _balancing(title: str, style: ParagraphStyle, width: float) -> float:
    """The indent that evens out the title's lines, and adds none."""

    def lines(indent: int) -> int:
        return len(simpleSplit(setter.spelt(title), BOLD, style.fontSize, width - 2 * indent))

    longest = max(setter.width(word, BOLD, style.fontSize) for word in title.split())
    indents = range(0, int(width - longest) // 2, 4)
    return max((it for it in indents if lines(it) == lines(0)), default=0)


def _lines(lines: Sequence[str], style: ParagraphStyle) -> list[Flowable]:
    return [piece for line in lines for piece in paragraphs(line, style)]


def contents(
    words: Catalogue, entries: Sequence[Entry], design: Design, pages: Pages
) -> Iterator[Flowable]:
    style, narrow = design.style, design.large_print and design.is_small

    def part(key: str) -> Flowable:
        return _ContentsLine(style, "", words.say(f"book.{key}"), "", pages.get(key, 0))

    yield from section("contents", words, style)
    yield part("how_to_solve")
    yield part("puzzles")
    for n, entry in enumerate(entries, 1):
        grade = "" if narrow else words.say(f"grades.{entry.grade}")
        yield _ContentsLine(style, str(n), entry.title, grade, pages.get(f"puzzle {n}", 0))
    yield part("nudges")
    yield part("answers")


def how_to_solve(words: Catalogue, design: Design) -> Iterator[Flowable]:
    style = design.styles[-1]
    yield from section("how_to_solve", words, design.style)
    yield from paragraphs(words.say("example.introduction"), style.body)
    yield Spacer(0, style.size * 0.3)
    clues = style.numbered(4)
    for n in range(1, 5):
        yield from paragraphs(words.say(f"example.clue_{n}"), clues, n)
    lists = (map(str.strip, words.say(f"example.{key}").split(",")) for key in _SIDES)
    sides = [GridSide(name, tuple(labels)) for name, *labels in lists]
    for n, picture in enumerate(EXAMPLE, 1):
        grid = Staircase(sides, style, marks=_marks(picture)).sized(style.size * 1.35)
        text = paragraphs(words.say(f"example.step_{n}"), style.body)
        widths = [grid.width + 14, design.width - grid.width - 14]
        yield Spacer(0, style.size * 0.7)
        if widths[1] < 14 * style.size:
            yield KeepTogether([*text, grid])
        else:
            yield setter.side_by_side([[grid], text], widths, 14, "MIDDLE")
    yield Spacer(0, style.size * 0.7)
    yield from paragraphs(words.say("example.closing"), style.body)


def _marks(picture: Sequence[str]) -> dict[Square, bool]:
    return {
        ((2 * (down // 3), down % 3), (1 + across // 3, across % 3)): mark == "o"
        for down, row in enumerate(picture)
        for across, mark in enumerate(row)
        if mark != "."
    }


class _Emblem(Staircase):
    """The example's finished grid, without its words."""

    def __init__(self, square: float) -> None:
        super().__init__([GridSide("", ("",) * 3)] * 3, Style(), marks=_marks(EXAMPLE[-1]))
        self.sized(square)

    def _margin(self, sides: Sequence[int]) -> float:
        return 0

    def _band(self, sides: Sequence[int]) -> float:
        return 0

    def _name(self, side: int, x: float, y: float, band: float) -> None:
        pass


class _ContentsLine(Flowable):
    """A part of the book, or with a number one of its puzzles."""

    def __init__(self, style: Style, number: str, title: str, grade: str, page: int) -> None:
        super().__init__()
        self.size, self.number, self.title = style.size, number, title
        self.grade, self.page = grade, page

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, self.size * (1.45 if self.number else 2)
        return self.width, self.height

    def draw(self) -> None:
        canvas, size, y = self.canv, self.size, self.size * 0.45
        font, start = (ROMAN, size * 2.8) if self.number else (BOLD, 0)
        grade = setter.fitted(self.grade, ITALIC, size, 9 * size)
        if setter.width(f"{self.title} {grade}", font, size) > self.width - start - 3 * size:
            grade = ""  # the title matters more
        end = self.width - size * 2.6 - setter.width(grade, ITALIC, size)
        title = setter.fitted(self.title, font, size, end - start - size / 2)
        canvas.setFillColor(INK)
        canvas.setFont(font, size)
        canvas.drawRightString(start - size * 0.8, y, self.number)
        canvas.drawString(start, y, title)
        canvas.setFillColor(GREY)
        canvas.setFont(ITALIC, size)
        canvas.drawString(end, y, grade)
        canvas.setFillColor(INK)
        canvas.setFont(font, size)
        canvas.drawRightString(self.width, y, str(self.page))
        if (leader := start + setter.width(title, font, size) + size / 2) < end - size:
            canvas.setStrokeColor(RULE)
            canvas.setLineWidth(0.7)
            canvas.setDash(0.7, 2.6)
            canvas.line(end - size / 2, y, leader, y)
