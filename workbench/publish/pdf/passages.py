"""The passages that a sheet and a book both print: the story, the clues and the answer."""

from itertools import accumulate

from reportlab.platypus import Flowable

from workbench.publish.pdf.round_table import RoundTable
from workbench.publish.pdf.setter import BOLD, ITALIC, Style, depth, paragraphs, side_by_side
from workbench.publish.pdf.tables import answer_tables
from workbench.publish.pdf.wording import Wording
from workbench.puzzle import Solution

_MOST_PARAGRAPHS = 1_000  # of a setting; any more run on, or they would fill thousands of pages
_MOST_RUN_ON = 4
_GAP, _DEEPEST_COLUMN, _NARROWEST_COLUMN = 1.6, 30, 21  # in ems


def story(wording: Wording, style: Style, width: float) -> list[Flowable]:
    """The setting, and then what to find, by what rules, and round what table."""
    texts = wording.puzzle.setting.split("\n")
    texts = [*texts[:_MOST_PARAGRAPHS], " ".join(texts[_MOST_PARAGRAPHS:])]
    told = [piece for text in texts for piece in paragraphs(text, style.type(1, ITALIC))]
    rules, table = _rules(wording, style), _seats(wording, style, width)
    beside = width - sum(each.width for each in table)
    if table and beside >= _NARROWEST_COLUMN * style.size:
        pair = side_by_side([rules, table], [beside, width - beside], style.size, "MIDDLE")
        if depth([pair], width) <= _DEEPEST_COLUMN * style.size:
            return [*told, pair]
    return [*told, *rules, *table]


def _rules(wording: Wording, style: Style) -> list[Flowable]:
    """A few run on from the task. More would be a wall, and make a list."""
    if len(wording.rules) <= _MOST_RUN_ON:
        return paragraphs(" ".join([wording.task, *wording.rules]), style.type(0.9))
    size = style.scaled(0.9)
    listed = style.type(
        0.9, spaceAfter=1, leftIndent=size, bulletFontName=BOLD, bulletFontSize=size
    )
    rules = (piece for rule in wording.rules for piece in paragraphs(rule, listed, "•"))
    return [*paragraphs(wording.task, style.type(0.9)), *rules]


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


def _seats(
    wording: Wording, style: Style, width: float, answer: Solution | None = None
) -> list[RoundTable]:
    """The round table, if there is one."""
    is_round = wording.puzzle.grid.layout.is_circle
    return [RoundTable(wording, style, width, answer)] if is_round else []


def answer(wording: Wording, style: Style, width: float, solution: Solution) -> list[Flowable]:
    """The table, and what it does not show at a glance."""
    found = (paragraphs(line, style.type(1, BOLD)) for line in wording.findings(solution))
    return [
        *answer_tables(wording, style, width, solution),
        *(piece for line in found for piece in line),
        *_seats(wording, style, width, solution),
    ]
