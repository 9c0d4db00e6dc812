"""What goes on the puzzle sheet and on the answer key."""

from io import BytesIO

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
)

from workbench.deduce.walkthrough import Walkthrough
from workbench.publish.paper import PAPERS
from workbench.publish.pdf import passages, setter
from workbench.publish.pdf.setter import BOLD, GREY, INK, ITALIC, ROMAN, Style, paragraphs
from workbench.publish.pdf.staircase import in_parts
from workbench.publish.pdf.tables import answer_tables
from workbench.publish.pdf.wording import Wording, citing_clues
from workbench.puzzle import Solution
from workbench.puzzle.starter import is_starter
from workbench.text import counted, tidy

_MARGIN, _FOOT = 46, 58  # in points
_STYLE = Style(accent=setter.RUBRIC)


def puzzle_sheet(wording: Wording, commitment: str, paper: str) -> bytes:
    width, height = _text_area(paper)
    below = answer_tables(wording, _STYLE, width)
    story = [
        *_masthead(wording.puzzle.title),
        *passages.story(wording, _STYLE, width),
        *_clues(wording, width),
        *passages.questions(wording, _STYLE),
        Spacer(0, 10),
        *in_parts(wording, _STYLE, width, height, below=setter.depth(below, width)),
        *(KeepTogether([each]) for each in below),
    ]
    return _bind(story, wording.puzzle.title, wording, commitment, paper)


def answer_key(
    wording: Wording,
    answer: Solution,
    walkthrough: Walkthrough | None,
    commitment: str,
    paper: str,
) -> bytes:
    """`walkthrough` is None where the work budget ran out before there was one."""
    title = wording.words.say("key.title", title=wording.puzzle.title)
    width, _ = _text_area(paper)
    story = [
        *_masthead(title),
        *paragraphs(wording.words.say("key.warning"), _STYLE.type(1, ITALIC, spaceAfter=10)),
        *(KeepTogether([each]) for each in passages.answer(wording, _STYLE, width, answer)),
        *_clues(wording, width),
        Spacer(0, 4),
        *paragraphs(" ".join(wording.rules), _STYLE.note),
        *(_walkthrough(walkthrough) if wording.words.is_english else ()),
    ]
    return _bind(story, title, wording, commitment, paper)


def _masthead(title: str) -> list[Flowable]:
    large = _STYLE.type(2.5, BOLD, leading=30, spaceAfter=7)
    return [*paragraphs(title, large), HRFlowable("100%", 1.1, color=INK, spaceAfter=8)]


def _clues(wording: Wording, width: float) -> list[Flowable]:
    listed = passages.clues(wording, _STYLE, width)
    return [KeepTogether(listed[:2]), *listed[2:]]


def _walkthrough(walkthrough: Walkthrough | None) -> list[Flowable]:
    story = [CondPageBreak(70), *paragraphs("Walkthrough", _STYLE.heading)]
    if walkthrough is None:
        words = "There is none: the work budget ran out first. The answer above is proved."
        return [*story, *paragraphs(words, _STYLE.body)]
    steps = walkthrough.steps
    grade = "starter" if is_starter(walkthrough.puzzle) else walkthrough.grade
    story += paragraphs(f"Graded {grade}, in {counted(len(steps), 'step')}.", _STYLE.note)
    plain, supposed = _STYLE.numbered(len(steps)), _STYLE.numbered(len(steps), inset=16)
    for step in steps:
        style = supposed if step.supposing else plain
        story += paragraphs(
            citing_clues(step.text), style, step.number, citing_clues(f"({step.basis})")
        )
    return story


def _text_area(paper: str) -> tuple[float, float]:
    width, height = PAPERS[paper]
    return width - 2 * _MARGIN, height - _MARGIN - _FOOT


def _bind(
    story: list[Flowable], title: str, wording: Wording, commitment: str, paper: str
) -> bytes:
    """The story on pages that each carry the commitment. The same story gives the same bytes."""
    width, height = _text_area(paper)
    running_title, words = setter.fitted(title, ROMAN, 7.5, width - 60), wording.words
    sealed = setter.spelt(f"{words.say('sheet.sealed')} SHA-256 {commitment}")

    def foot(canvas: Canvas, document: BaseDocTemplate) -> None:
        canvas.setFont(ROMAN, 7.5)
        canvas.setFillColor(GREY)
        canvas.drawString(_MARGIN, _FOOT - 20, running_title)
        page = setter.spelt(words.say("sheet.page", page=document.page))
        canvas.drawRightString(_MARGIN + width, _FOOT - 20, page)
        canvas.drawString(_MARGIN, _FOOT - 31, sealed)

    frame = Frame(_MARGIN, _FOOT, width, height, 0, 0, 0, 0, id="text")
    BaseDocTemplate(
        data := BytesIO(),
        pagesize=PAPERS[paper],
        pageTemplates=[PageTemplate(frames=[frame], onPage=foot)],
        title=tidy(title),
        author="",
        lang=wording.puzzle.language,
        **setter.DOCUMENT,
    ).build(story)
    return data.getvalue()
