"""The back of a book, and a worksheet's key: the nudges, and then the answers."""

from collections.abc import Iterator, Sequence

from reportlab.platypus import CondPageBreak, Flowable, FrameBreak, NextPageTemplate, PageBreak

from workbench.catalogue import Catalogue
from workbench.publish.book.binding import COLUMN_GAP, Pages, Place
from workbench.publish.book.design import Design
from workbench.publish.book.entries import Entry
from workbench.publish.book.front import section
from workbench.publish.pdf import passages
from workbench.publish.pdf.setter import BOLD, ITALIC, depth, paragraphs
from workbench.publish.pdf.tables import table_width

_NARROWEST_COLUMN = 22  # in ems


def nudges(words: Catalogue, entries: Sequence[Entry], design: Design) -> Iterator[Flowable]:
    style = design.back_style
    yield from section("nudges", words, design.style)
    yield from paragraphs(words.say("nudge.about"), style.type(1, ITALIC, spaceAfter=style.size))
    listed = style.numbered(len(entries))
    listed.spaceAfter = style.size * 0.6
    for n, entry in enumerate(entries, 1):
        nudge = paragraphs(entry.nudge, listed, n)
        yield from _whole([Place(f"nudge {n}"), *nudge], design.width, design)


def answers(
    words: Catalogue, entries: Sequence[Entry], design: Design, pages: Pages, tables_only: bool
) -> Iterator[Flowable]:
    """From a new page, in two columns if every table fits one."""
    style, column = design.back_style, (design.width - COLUMN_GAP) / 2
    widest = max(table_width(entry.wording, style, entry.answer) for entry in entries)
    in_columns = column >= max(widest, _NARROWEST_COLUMN * style.size)
    width = column if in_columns else design.width
    yield from [NextPageTemplate("opening" if in_columns else "page"), PageBreak()]
    yield from section("answers", words, design.style)
    yield from [FrameBreak()] * in_columns
    heading = style.type(1.15, BOLD, spaceBefore=style.size * 1.1)
    for n, entry in enumerate(entries, 1):
        page = pages.get(f"puzzle {n}")
        where = f"({words.say('sheet.page', page=page)})" if page else ""
        table, *rest = passages.answer(entry.wording, style, width, entry.answer)
        title = paragraphs(f"{n}. {entry.title}", heading, aside=where)
        yield from _whole([Place(f"answer {n}"), *title, table], width, design)
        for each in rest:
            yield from _whole([each], width, design)
        for text in () if tables_only else entry.solution:
            yield from paragraphs(text, style.body)
    yield NextPageTemplate("page")


def _whole(flowables: list[Flowable], width: float, design: Design) -> list[Flowable]:
    """On one page, unless they would fill it."""
    return [CondPageBreak(min(depth(flowables, width) + 1, design.height * 0.8)), *flowables]
