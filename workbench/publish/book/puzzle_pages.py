"""A puzzle's page in a book or a worksheet: all on one page if it can be, or else on two."""

from itertools import accumulate

from reportlab.lib.colors import white
from reportlab.platypus import Flowable, HRFlowable, Spacer

from workbench.catalogue import Catalogue
from workbench.publish.book.binding import Notes
from workbench.publish.book.design import Design
from workbench.publish.book.entries import GRADES, Entry
from workbench.publish.pdf import passages, setter
from workbench.publish.pdf.setter import BOLD, INK, ROMAN, RULE, Figure, Style, depth, paragraphs
from workbench.publish.pdf.staircase import Staircase, bands, labelled
from workbench.publish.pdf.tables import answer_tables, table_width
from workbench.publish.pdf.wording import Wording

_GAP = 10


def puzzle_pages(entry: Entry, number: int, design: Design) -> list[list[Flowable]]:
    """What stands on each page. There are none if the puzzle cannot fit."""
    pages = _arranged(entry, number, design)
    for page in pages:
        spare = design.height - depth(page, design.width) - 2 * _GAP
        if spare > 7 * design.style.size:
            page += [Spacer(0, 2 * _GAP - 1), Notes(entry.wording.words, design, spare)]
    return pages


def _arranged(entry: Entry, number: int, design: Design) -> list[list[Flowable]]:
    least, shared, most = design.squares
    styles = (design.child_style, *design.styles)[not entry.wording.for_a_child :]
    texts = {style: _text(entry, number, design, style) for style in styles}
    # A child needs large squares more than a table to copy the answer into.
    roomy = 0.75 * most if entry.wording.for_a_child else shared
    for with_table, wanted in ((True, roomy), (False, shared)):
        for style, text in texts.items():
            room = design.height - depth(text, design.width)
            if grid := _grid(entry, design, style, room, wanted, with_table):
                return [[*text, *grid]]
    for style, text in texts.items():
        table = answer_tables(entry.wording, style, design.width)
        if table_is_first := depth([*text, *table], design.width) <= design.height:
            text += table
        depths = accumulate(depth([each], design.width) for each in text)
        first = sum(down <= design.height for down in depths)
        first -= getattr(text[first - 1], "style", None) is style.heading  # it goes with its list
        room = design.height - depth(text[first:], design.width)
        grid = [] if table_is_first else _grid(entry, design, style, room, shared, True)
        if grid := grid or _grid(entry, design, style, room, least, False):
            return [text[:first], [*text[first:], *grid]]
    return []


def _text(entry: Entry, number: int, design: Design, style: Style) -> list[Flowable]:
    wording, width = entry.wording, design.width
    badge, grade = _Number(number, design.style), _Grade(entry, design.style)
    gap = style.size * 0.8
    widths = [badge.width + gap, width - badge.width - gap - grade.width, grade.width]
    size = design.style.scaled(1.3 if design.large_print else 1.55)
    title = paragraphs(entry.title, design.style.type(size / design.style.size, BOLD, spaceAfter=0))
    return [
        *[_NameLine(wording.words, style, width)] * design.loose,
        setter.side_by_side([[badge], title, [grade]], widths, gap, "MIDDLE"),
        HRFlowable("100%", 1, "butt", INK, spaceBefore=4, spaceAfter=style.size * 0.6),
        *passages.story(wording, style, width),
        *passages.clues(wording, style, width),
        *passages.questions(wording, style),
    ]


def _grid(
    entry: Entry, design: Design, style: Style, room: float, wanted: float, with_table: bool
) -> list[Flowable]:
    """The grid within this height, if its squares are as large as wanted or as the width allows."""
    width, (least, _, most) = design.width, design.squares
    sides, legend = labelled(entry.wording, style)
    grid = Staircase(sides, style, left=bands(entry.wording))
    room = room - depth(legend, width) - _GAP - 1
    if not grid.fit(width, design.height, least, most):
        return []
    least, most = min(wanted, grid.square), grid.square
    if not grid.fit(width, room, least, most):
        return []
    figures: list[Flowable] = [grid]
    if with_table and (nested := _nested(entry.wording, style, grid, width, room, least)):
        figures = [nested]
    elif with_table:
        figures += answer_tables(entry.wording, style, width)
        if not grid.fit(width, room - depth(figures[1:], width), least, most):
            return []
    spare = room - depth(figures, width)
    return [Spacer(0, _GAP + min(spare / 2, _GAP)), figures[0], *legend, *figures[1:]]


def _nested(
    wording: Wording, style: Style, grid: Staircase, width: float, room: float, least: float
) -> Flowable | None:
    """The grid with the blank table under its steps, if a little shrinking makes room there."""
    needed = table_width(wording, style)
    if needed > width or len(grid.left) == 1:
        return None
    up = answer_tables(wording, style, needed)[0].wrap(needed, room)[1]
    largest = grid.square
    for square in (largest * (1 - cut / 100) for cut in range(0, 24, 4)):
        corners = grid.sized(max(square, least)).corners(width - _GAP)
        wide = [(across, down) for across, down in corners if across >= needed]
        snug = [corner for corner in wide if corner[1] >= up + _GAP]
        for across, down in snug[-1:] or wide[:1]:
            table = answer_tables(wording, style, across)[0]
            if (nested := _Nested(grid, table, width, down)).height <= room:
                return nested
    return None


class _Nested(Figure):
    """`corner` is the height under the steps. A table that needs more hangs below the grid."""

    def __init__(self, grid: Staircase, table: Flowable, width: float, corner: float) -> None:
        super().__init__()
        self.grid, self.table, self.width = grid, table, width
        across, up = table.wrap(width, corner)
        self.x, self.height = width - across, grid.height + max(0, up + _GAP - corner)

    def draw(self) -> None:
        self.grid.drawOn(self.canv, 0, self.height - self.grid.height)
        self.table.drawOn(self.canv, self.x, 0)


class _Number(Figure):
    """White on a black tile."""

    def __init__(self, number: int, style: Style) -> None:
        super().__init__()
        self.text, self.size = str(number), style.scaled(1.45)
        self.height = self.size * 1.6
        self.width = max(self.height, setter.width(self.text, BOLD, self.size) + self.size * 0.6)

    def draw(self) -> None:
        self.canv.setFillColor(INK)
        self.canv.roundRect(0, 0, self.width, self.height, 3, stroke=0, fill=1)
        self.canv.setFillColor(white)
        self.canv.setFont(BOLD, self.size)
        self.canv.drawCentredString(self.width / 2, self.size * 0.45, self.text)


class _Grade(Figure):
    """Its name, over a dot for each grade up to it."""

    def __init__(self, entry: Entry, style: Style) -> None:
        super().__init__()
        self.size, self.rank = style.scaled(0.85), GRADES.index(entry.grade)
        name = entry.wording.words.say(f"grades.{entry.grade}")
        self.name = setter.fitted(name, ROMAN, self.size, 9 * self.size)
        self.width = max(setter.width(self.name, ROMAN, self.size), self.size * 0.85 * len(GRADES))
        self.height = self.size * 2

    def draw(self) -> None:
        canvas, r = self.canv, self.size * 0.3
        canvas.setFillColor(INK)
        canvas.setFont(ROMAN, self.size)
        canvas.drawRightString(self.width, self.size * 1.15, self.name)
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(0.6)
        for rank in range(len(GRADES)):
            x = self.width - r - 0.3 - (len(GRADES) - 1 - rank) * self.size * 0.85
            canvas.circle(x, r + 1, r, fill=rank <= self.rank)


class _NameLine(Figure):
    def __init__(self, words: Catalogue, style: Style, width: float) -> None:
        super().__init__()
        self.words, self.size = words, style.size
        self.width, self.height = width, style.size * 3.2

    def draw(self) -> None:
        canvas, y = self.canv, self.size * 1.6
        canvas.setFillColor(INK)
        canvas.setFont(ROMAN, self.size)
        canvas.setStrokeColor(RULE)
        canvas.setLineWidth(0.6)
        for key, start, end in (("worksheet.name", 0, 0.62), ("worksheet.date", 0.66, 1)):
            label = setter.fitted(self.words.say(key), ROMAN, self.size, self.width * 0.25)
            x = start * self.width
            canvas.drawString(x, y, label)
            canvas.line(
                x + setter.width(label, ROMAN, self.size) + 5, y - 1, end * self.width, y - 1
            )
