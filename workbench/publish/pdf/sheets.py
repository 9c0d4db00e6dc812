"""What goes on the puzzle sheet and on the answer key."""

import math
from collections.abc import Sequence
from io import BytesIO
from itertools import accumulate

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    HRFlowable,
    KeepTogether,
    PageTemplate,
    Spacer,
    Table,
)

from workbench.deduce.walkthrough import Walkthrough
from workbench.publish.briefing import Briefing
from workbench.publish.paper import PAPERS
from workbench.publish.pdf import setter
from workbench.publish.pdf.setter import BODY, GREY, HEADING, INK, NOTE, ROMAN, RULE, paragraphs
from workbench.publish.pdf.staircase import shortened, staircase
from workbench.puzzle import Puzzle, Solution
from workbench.text import counted, tidy

_MARGIN, _FOOT, _GUTTER, _DEEPEST_COLUMN = 46, 58, 8, 300  # in points
_LONGEST_CELL = 600  # the width of its text in points, which wraps
_TABLE_COLUMNS = 7
_MOST_PARAGRAPHS = 1_000  # of a setting; any more run on, or they would fill thousands of pages


def puzzle_sheet(briefing: Briefing, paper: str) -> bytes:
    puzzle = briefing.puzzle
    width, height = _text_area(paper)
    tables = _answer_tables(briefing, None, width)
    story = [
        *_masthead(puzzle.title),
        *_setting(briefing.setting),
        *paragraphs(" ".join([briefing.task, *briefing.conventions]), setter.BRIEF),
        *_remarks(puzzle, width),
        Spacer(0, 10),
        *staircase(briefing.axes, width, height, below=_height(tables, width)),
        *_unbroken(tables),
    ]
    return _bind(story, puzzle.title, briefing.commitment, paper)


def answer_key(
    briefing: Briefing, answer: Solution, walkthrough: Walkthrough | None, paper: str
) -> bytes:
    """`walkthrough` is None where the work budget ran out before there was one."""
    title = f"{briefing.puzzle.title}: answer key"
    width, _ = _text_area(paper)
    story = [
        *_masthead(title),
        *paragraphs("This gives the puzzle away. Keep it from the players.", setter.SETTING),
        *_unbroken(_answer_tables(briefing, answer, width)),
        *_remarks(briefing.puzzle, width),
        Spacer(0, 4),
        *paragraphs(" ".join(briefing.conventions), NOTE),
        *_heading("Walkthrough"),
        *_walkthrough(walkthrough),
    ]
    return _bind(story, title, briefing.commitment, paper)


def _masthead(title: str) -> list[Flowable]:
    return [*paragraphs(title, setter.TITLE), HRFlowable("100%", 1.1, color=INK, spaceAfter=8)]


def _setting(texts: list[str]) -> list[Flowable]:
    texts = [*texts[:_MOST_PARAGRAPHS], " ".join(texts[_MOST_PARAGRAPHS:])]
    return [piece for text in texts for piece in paragraphs(text, setter.SETTING)]


def _heading(words: str) -> list[Flowable]:
    return [CondPageBreak(70), *paragraphs(words, HEADING)]


def _remarks(puzzle: Puzzle, width: float) -> list[Flowable]:
    """In two columns where that leaves room for the grid, and otherwise in one."""
    style = setter.numbered(len(puzzle.remarks))
    lines: list[Flowable] = [
        piece for n, it in enumerate(puzzle.remarks, 1) for piece in paragraphs(it.text, style, n)
    ]
    heading = _heading("Remarks, all of them true")
    depths = list(accumulate(_height([line], width / 2 - _GUTTER) for line in lines))
    if len(lines) < 4 or depths[-1] > 2 * _DEEPEST_COLUMN:
        return [*heading, *lines]
    half = 1 + min(range(len(lines) - 1), key=lambda n: abs(depths[-1] / 2 + 7 - depths[n]))
    columns = Table(
        [[lines[:half], lines[half:]]],
        colWidths=width / 2,
        style=[
            ("FONT", (0, 0), (-1, -1), ROMAN),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("TOPPADDING", (0, 0), (-1, -1), 0),
            ("LEFTPADDING", (0, 0), (-1, -1), 0),
            ("RIGHTPADDING", (0, 0), (-1, -1), _GUTTER),
        ],
    )
    return [KeepTogether([*heading, columns])]


def _unbroken(tables: Sequence[Flowable]) -> list[Flowable]:
    return [KeepTogether([table]) for table in tables]


def _height(flowables: Sequence[Flowable], width: float) -> float:
    return sum(
        each.wrap(width, math.inf)[1] + each.getSpaceBefore() + each.getSpaceAfter()
        for each in flowables
    )


def _answer_tables(briefing: Briefing, answer: Solution | None, width: float) -> list[Flowable]:
    """Blank without an answer. A wide grid takes several tables, each headed by the lines."""
    grid = briefing.puzzle.grid
    heading, *sought = (shortened(axis, _LONGEST_CELL) for axis in briefing.axes)
    columns = [
        [axis.name, *(axis.labels[answer[c][n - 1]] if answer else "" for n in grid.lines)]
        for axis, c in zip(sought, grid.sought, strict=True)
    ]
    each = math.ceil(len(columns) / math.ceil(len(columns) / _TABLE_COLUMNS))
    narrow = min(setter.width(heading.name, setter.BOLD, 9) + 18, 90)
    tables: list[Flowable] = []
    for at in range(0, len(columns), each):
        rows = list(zip([heading.name, *heading.labels], *columns[at : at + each], strict=True))
        tables.append(_table(rows, narrow if grid.row else width / len(rows[0]), width))
    return tables


def _table(rows: Sequence[Sequence[str]], first: float, width: float) -> Table:
    others = len(rows[0]) - 1
    cells = [
        [
            paragraphs(text, setter.CELL if r and c else setter.HEAD_CELL) or ""
            for c, text in enumerate(row)
        ]
        for r, row in enumerate(rows)
    ]
    return Table(
        cells,
        colWidths=[first] + [(width - first) / others] * others,
        spaceBefore=14,
        style=[
            ("FONT", (0, 0), (-1, -1), ROMAN, 9, 11),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            ("TOPPADDING", (0, 0), (-1, -1), 4),
            ("BOTTOMPADDING", (0, 0), (-1, -1), 4),
            ("BACKGROUND", (0, 0), (-1, 0), setter.TINT),
            ("INNERGRID", (0, 0), (-1, -1), 0.4, RULE),
            ("BOX", (0, 0), (-1, -1), 1.1, INK),
        ],
    )


def _walkthrough(walkthrough: Walkthrough | None) -> list[Flowable]:
    if walkthrough is None:
        words = "There is none: the work budget ran out first. The answer above is proved."
        return [*paragraphs(words, BODY)]
    steps = walkthrough.steps
    story: list[Flowable] = [
        *paragraphs(f"Graded {walkthrough.grade}, in {counted(len(steps), 'step')}.", NOTE)
    ]
    plain, supposed = setter.numbered(len(steps)), setter.numbered(len(steps), inset=16)
    for step in steps:
        style = supposed if step.supposing else plain
        story += paragraphs(step.text, style, step.number, aside=f"({step.basis})")
    return story


def _text_area(paper: str) -> tuple[float, float]:
    width, height = PAPERS[paper]
    return width - 2 * _MARGIN, height - _MARGIN - _FOOT


def _bind(story: list[Flowable], title: str, commitment: str, paper: str) -> bytes:
    """The story on pages that each carry the commitment. The same story gives the same bytes."""
    width, height = _text_area(paper)
    running_title = setter.fitted(title, ROMAN, 7.5, width - 60)

    def foot(canvas: Canvas, document: BaseDocTemplate) -> None:
        canvas.setFont(ROMAN, 7.5)
        canvas.setFillColor(GREY)
        canvas.drawString(_MARGIN, _FOOT - 20, running_title)
        canvas.drawRightString(_MARGIN + width, _FOOT - 20, f"page {document.page}")
        canvas.drawString(_MARGIN, _FOOT - 31, f"The answer is sealed under SHA-256 {commitment}")

    frame = Frame(_MARGIN, _FOOT, width, height, 0, 0, 0, 0, id="text")
    BaseDocTemplate(
        data := BytesIO(),
        pagesize=PAPERS[paper],
        pageTemplates=[PageTemplate(frames=[frame], onPage=foot)],
        title=tidy(title),
        author="",
        subject="",
        creator="workbench",
        lang="en",
        initialFontName=ROMAN,
        invariant=True,
    ).build(story)
    return data.getvalue()
