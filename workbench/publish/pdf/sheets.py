"""What goes on the puzzle sheet and on the answer key."""

from collections.abc import Sequence
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BalancedColumns,
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    HRFlowable,
    PageTemplate,
    Spacer,
    Table,
)

from workbench.deduce.walkthrough import Walkthrough
from workbench.publish.briefing import axes, conventions, task
from workbench.publish.paper import PAPERS
from workbench.publish.pdf import setter
from workbench.publish.pdf.setter import BODY, GREY, HEADING, INK, NOTE, ROMAN, RULE, paragraphs
from workbench.publish.pdf.staircase import staircase
from workbench.puzzle import Grid, Puzzle, Solution
from workbench.text import counted, tidy

_MARGIN, _FOOT, _LINE_HEIGHT, _TABLE_COLUMNS = 46, 62, 19, 7


def puzzle_sheet(puzzle: Puzzle, commitment: str, paper: str) -> bytes:
    grid = puzzle.grid
    width, height = _text_area(paper)
    story = [
        *_masthead(puzzle.title),
        *(
            piece
            for line in puzzle.setting.split("\n")
            for piece in paragraphs(line, setter.SETTING)
        ),
        *paragraphs(" ".join([task(grid), *conventions(puzzle)]), BODY),
        *_remarks(puzzle),
        Spacer(0, 10),
        *staircase(axes(grid), width, height, below=16 + _LINE_HEIGHT * (grid.size + 1)),
        *_answer_tables(grid, None, width),
    ]
    return _bind(story, puzzle.title, commitment, paper)


def answer_key(
    puzzle: Puzzle, answer: Solution, walkthrough: Walkthrough | None, commitment: str, paper: str
) -> bytes:
    """`walkthrough` is None where the work budget ran out before there was one."""
    title = f"{puzzle.title}: answer key"
    story = [
        *_masthead(title),
        *paragraphs("This gives the puzzle away. Keep it from the players.", setter.SETTING),
        *_answer_tables(puzzle.grid, answer, _text_area(paper)[0]),
        *_remarks(puzzle),
        *paragraphs(" ".join(conventions(puzzle)), NOTE),
        *_heading("Walkthrough"),
        *_walkthrough(walkthrough),
    ]
    return _bind(story, title, commitment, paper)


def _masthead(title: str) -> list[Flowable]:
    return [*paragraphs(title, setter.TITLE), HRFlowable("100%", 1.1, color=INK, spaceAfter=8)]


def _heading(words: str) -> list[Flowable]:
    return [CondPageBreak(70), *paragraphs(words, HEADING)]


def _remarks(puzzle: Puzzle) -> list[Flowable]:
    texts = [remark.text for remark in puzzle.remarks]
    style = setter.numbered(len(texts))
    lines: list[Flowable] = [
        piece for n, text in enumerate(texts, 1) for piece in paragraphs(text, style, n)
    ]
    if 6 <= len(texts) <= 40 and sum(map(len, texts)) <= 3_000:  # two columns, within one page
        lines = [BalancedColumns(lines, nCols=2, innerPadding=16, leftPadding=0, rightPadding=0)]
    return [*_heading("Remarks, all of them true"), *lines]


def _answer_tables(grid: Grid, answer: Solution | None, width: float) -> list[Flowable]:
    """Blank without an answer. A wide grid takes several tables, each headed by the lines."""
    heading, *sought = axes(grid)
    filled = grid.table(answer) if answer else [{} for _ in grid.lines]
    tables: list[Flowable] = []
    for at in range(0, len(sought), _TABLE_COLUMNS):
        names = [axis.name for axis in sought[at : at + _TABLE_COLUMNS]]
        rows = [[heading.name, *names]] + [
            [label, *(line.get(name, "") for name in names)]
            for label, line in zip(heading.labels, filled, strict=True)
        ]
        first = min(setter.width(heading.name, setter.BOLD, 9) + 18, 90) if grid.row else None
        tables += [Spacer(0, 14), CondPageBreak(_LINE_HEIGHT * len(rows))]
        tables.append(_table(rows, first or width / len(rows[0]), width))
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
        splitInRow=1,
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
    style = setter.numbered(len(steps))
    for n, step in enumerate(steps, 1):
        story += paragraphs(step.text, style, n, aside=f"({step.basis})")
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
