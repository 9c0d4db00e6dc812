"""The passages that a sheet and a book both print: the story, the clues and the answer."""

from itertools import accumulate

from reportlab.platypus import Flowable

from workbench.publish.pdf.round_table import RoundTable
from workbench.publish.pdf.setter import BOLD, ITALIC, Style, depth, paragraphs, side_by_side
from workbench.publish.pdf.tables import answer_tables
from workbench.publish.pdf.wording import Wording
from workbench.puzzle import Solution

_MOST_PARAGRAPHS = 1_000  # of a setting; any more run on, or they would fill thousands of pages
_GAP, _DEEPEST_COLUMN, _NARROWEST_COLUMN = 1.6, 30, 21  # in ems


def story(wording: Wording, style: Style) -> list[Flowable]:
    """The setting, and then what to find and by what rules."""
    texts = wording.puzzle.setting.split("\n")
    texts = [*texts[:_MOST_PARAGRAPHS], " ".join(texts[_MOST_PARAGRAPHS:])]
    told = [piece for text in texts for piece in paragraphs(text, style.type(1, ITALIC))]
    return [*told, *paragraphs(" ".join([wording.task, *wording.rules]), style.type(0.9))]


def clues(wording: Wording, style: Style, width: float) -> list[Flowable]:
    """Their heading and the list: in two columns, if those are wide enough and not too deep."""
    remarks = wording.puzzle.remarks
    listed = style.numbered(len(remarks))
    lines = [piece for n, it in enumerate(remarks, 1) for piece in paragraphs(it.text, listed, n)]
    heading, gap = paragraphs(wording.heading, style.heading), _GAP * style.size
    column = (width - gap) / 2
    if len(lines) < 4 or column < _NARROWEST_COLUMN * style.size:
        return [*heading, *lines]
    depths = list(accumulate(depth([line], column) for line in lines))
    if depths[-1] > 2 * _DEEPEST_COLUMN * style.size:
        return [*heading, *lines]
    half = 1 + min(range(len(lines) - 1), key=lambda n: abs(depths[-1] / 2 + 7 - depths[n]))
    return [*heading, side_by_side([lines[:half], lines[half:]], [column + gap, column], gap)]


def questions(wording: Wording, style: Style) -> list[Flowable]:
    asked = " ".join(question.text for question in wording.puzzle.questions)
    return paragraphs(asked, style.type(1, BOLD, spaceBefore=style.size * 0.6))


def seats(wording: Wording, style: Style, answer: Solution | None = None) -> list[Flowable]:
    """The round table, if there is one."""
    return [RoundTable(wording, style, answer)] if wording.puzzle.grid.layout.is_circle else []


def answer(wording: Wording, style: Style, width: float, solution: Solution) -> list[Flowable]:
    """The table, and what it does not show at a glance."""
    found = (paragraphs(line, style.type(1, BOLD)) for line in wording.findings(solution))
    return [
        *answer_tables(wording, style, width, solution),
        *(piece for line in found for piece in line),
        *seats(wording, style, solution),
    ]
