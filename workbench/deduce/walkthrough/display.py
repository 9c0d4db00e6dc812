"""The pairwise grid for notebooks, step by step and without a script.

The grid is drawn once. Each mark carries the number of its step, the chosen radio button sets
`--now`, and the style sheet does the sum. Where styles are stripped, the finished grid shows.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from workbench.deduce.walkthrough.board import Box, Layout
from workbench.markup import tag

_STYLE = """
.wb-walk {display: flex; flex-wrap: wrap; gap: 1.5em; align-items: flex-start}
.wb-walk .steps {flex: 1 1 20em; max-height: 34em; overflow-y: auto; position: relative}
.wb-walk label {display: flex; gap: .5em; padding: .35em .5em; align-items: baseline}
.wb-walk label:has(:checked) {background: #f5b30033}
.wb-walk label b {min-width: 1.6em; text-align: right}
.wb-walk small {display: block; opacity: .75}
.wb-walk .link {padding-left: .7em; border-left: 2px solid #888}
.wb-walk .grid {max-width: 100%; overflow-x: auto}
.wb-walk .grid table {border-collapse: collapse; margin: 0; font-size: 12px; table-layout: auto}
.wb-walk .grid :is(tr, tr:hover) {background: none !important}
.wb-walk .grid th {padding: 0 .4em; border: 0; text-align: right; white-space: nowrap}
.wb-walk .grid th[colspan] {text-align: center}
.wb-walk .grid th.value {font-weight: normal}
.wb-walk .grid thead th.value {padding: .4em 0; vertical-align: bottom; text-align: center}
.wb-walk .grid th span {display: inline-block; writing-mode: vertical-rl; rotate: 180deg}
.wb-walk .grid td {
  position: relative; padding: 0; min-width: 19px; height: 19px; border: 1px solid #8885;
}
.wb-walk .grid td.end {border-right: 2px solid #888}
.wb-walk .grid tbody :is(td:first-of-type) {border-left: 2px solid #888}
.wb-walk .grid tbody tr:first-child td {border-top: 2px solid #888}
.wb-walk .grid tbody tr:last-child td {border-bottom: 2px solid #888}
.wb-walk .grid i {
  --new: clamp(0, var(--at) - var(--now) + 1, 1);
  display: block; font: 14px/19px sans-serif; text-align: center;
  opacity: clamp(0, var(--now) - var(--at) + 1, var(--ink, 1));
  background: rgb(245 179 0 / calc(var(--new) * .45));
  box-shadow: inset 0 0 0 calc(var(--new) * 2px);
}
.wb-walk .grid i.implied {--ink: .45; --new: 0}
.wb-walk .grid i.supposed {
  --ink: clamp(0, var(--until) - var(--now) + 1, 1);
  display: block !important; position: absolute; inset: 0; color: #3d7fe0;
}
"""
_KEY = (
    "● together, × apart; ○ and – if only supposed. "
    "The step's own marks are boxed; faint crosses follow from a ●."
)


@dataclass(frozen=True)
class Sheet:
    """The pairwise grid, and the boxes that each step marks on it."""

    layout: Layout
    marks: tuple[tuple[Box, ...], ...]
    supposed: tuple[Box | None, ...]  # for each step, any tick on which its marks depend


class Caption(NamedTuple):
    number: int
    text: str
    basis: str


def show_steps(title: str, summary: str, sheet: Sheet, steps: Sequence[Caption]) -> str:
    usage = " Pick a step, then use the arrow keys."
    heading = tag("div", tag("p", tag("b", title), f": {summary}.", usage))
    choices = "".join(
        f'<label><input type="radio" name="step" value="{step.number}"'
        f"{' checked' * (step.number == 1)}>{_words(sheet, step)}</label>"
        for step in steps
    )
    clock = "".join(
        f'.wb-walk:has([value="{step.number}"]:checked) .grid {{--now: {step.number}}}'
        for step in steps
    )
    return heading + _frame(choices, sheet, steps[-1], clock)


def show_step(sheet: Sheet, step: Caption) -> str:
    return _frame(f"<label>{_words(sheet, step)}</label>", sheet, step)


def _frame(words: str, sheet: Sheet, last: Caption, style: str = "") -> str:
    # The form keeps these radio buttons apart from those of any other walkthrough on the page.
    return (
        f"<style>{_STYLE}{style}</style>"
        f'<form class="wb-walk tex2jax_ignore mathjax_ignore" style="--now: {last.number}">'
        f'<div class="grid">{_grid(sheet, last.number)}<small>{escape(_KEY)}</small></div>'
        f'<div class="steps">{words}</div></form>'
    )


def _words(sheet: Sheet, step: Caption) -> str:
    opening = '<span class="link">' if sheet.supposed[step.number - 1] else "<span>"
    return f"<b>{step.number}.</b> {opening}{escape(step.text)} {tag('small', step.basis)}</span>"


def _grid(sheet: Sheet, until: int) -> str:
    """The usual staircase: the lines come first down the side, then the axes in reverse."""
    layout, boxes = sheet.layout, _boxes(sheet, until)
    across, down = range(1, layout.axes), [0, *range(layout.axes - 1, 1, -1)]
    corner = '<th colspan="2" rowspan="2"></th>'
    names = "".join(f'<th colspan="{layout.widths[a]}">{_heading(layout, a)}</th>' for a in across)
    values = "".join(
        f'<th class="value"><span>{label}</span></th>'
        for a in across
        for label in _labels(layout, a)
    )
    bands = "".join(
        f"<tbody>{''.join(_rows(layout, boxes, axis, across[: len(across) - depth]))}</tbody>"
        for depth, axis in enumerate(down)
    )
    return f"<table><thead><tr>{corner}{names}</tr><tr>{values}</tr></thead>{bands}</table>"


def _rows(
    layout: Layout, boxes: dict[frozenset[int], str], axis: int, across: range
) -> Iterator[str]:
    side = f'<th rowspan="{layout.widths[axis]}"><span>{_heading(layout, axis)}</span></th>'
    for value, label in enumerate(_labels(layout, axis)):
        item = layout.item(axis, value)
        cells = "".join(
            f"{start}{boxes.get(frozenset((item, layout.item(other, at))), '')}</td>"
            for other in across
            for at, start in enumerate([*["<td>"] * (layout.widths[other] - 1), '<td class="end">'])
        )
        yield f'<tr>{side * (not value)}<th class="value">{label}</th>{cells}</tr>'


def _boxes(sheet: Sheet, until: int) -> dict[frozenset[int], str]:
    """The first mark that each box gets for good, and any that suppositions lend it."""
    layout, boxes = sheet.layout, dict[frozenset[int], str]()
    for number, marks in enumerate(sheet.marks[:until], 1):
        if sheet.supposed[number - 1]:
            continue
        timed = f'style="--at: {number}"'
        for item, other, tick in marks:
            boxes.setdefault(frozenset((item, other)), f"<i {timed}>{'●' if tick else '×'}</i>")
        for mark in marks:
            for cross in layout.excluded(mark) if mark.tick else ():
                boxes.setdefault(frozenset(cross[:2]), f'<i class="implied" {timed}>×</i>')
    for (item, other, tick), first, last in _supposed(sheet):
        if first <= until:
            box = frozenset((item, other))
            boxes[box] = boxes.get(box, "") + (
                f'<i class="supposed" hidden style="--at: {first}; --until: {last}">'
                f"{'○' if tick else '–'}</i>"
            )
    return boxes


def _supposed(sheet: Sheet) -> Iterator[tuple[Box, int, int]]:
    """Each mark of a supposition, with the step that makes it and the one that refutes it."""
    for supposed, links in groupby(enumerate(sheet.supposed, 1), key=itemgetter(1)):
        if supposed:
            numbers = [number for number, _ in links]
            yield supposed, numbers[0], numbers[-1] + 1
            for number in numbers:
                yield from ((mark, number, numbers[-1] + 1) for mark in sheet.marks[number - 1])


def _heading(layout: Layout, axis: int) -> str:
    grid = layout.grid
    return escape(grid.noun if axis < layout.first else grid.columns[axis - layout.first].name)


def _labels(layout: Layout, axis: int) -> list[str]:
    if axis < layout.first:
        return list(map(str, layout.grid.lines))
    return list(map(escape, layout.grid.columns[axis - layout.first].values))
