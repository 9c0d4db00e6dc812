"""The two web pages. Each is one file, with its script, styles and typeface inside it."""

import json
from base64 import b64encode
from dataclasses import asdict

from workbench.publish.briefing import Briefing
from workbench.publish.bundling import WEB, bundle
from workbench.publish.practice import Steps, working
from workbench.publish.templating import render
from workbench.puzzle import Grid
from workbench.puzzle.grid import ONCE
from workbench.referee.briefing import answers
from workbench.referee.orders import is_sorted
from workbench.referee.state import stated_uses
from workbench.reveal import Reveal

_STYLES = {
    "play": ("paper", "play", "squares", "table", "practice", "dialogs"),
    "verify": ("paper", "verify"),
}
_FACES = {"play": ("Regular", "Italic", "SemiBold"), "verify": ("Regular", "SemiBold")}


def play_page(briefing: Briefing, reveal: Reveal, steps: Steps | None = None) -> str:
    """`steps` are the puzzle's `practice_steps`, if the caller has them already."""
    carried = {
        "reveal": reveal.text,
        "ladder": _ladder(reveal),
        "closing": answers(reveal.puzzle, reveal.answer),
        "steps": working(reveal, steps),
    }
    sealed = json.dumps(carried, ensure_ascii=False)
    return _page("play", briefing, told=_told(briefing), sealed=b64encode(sealed.encode()).decode())


def verify_page(briefing: Briefing) -> str:
    return _page("verify", briefing)


def _told(briefing: Briefing) -> dict[str, object]:
    """The `Puzzle` of web/types.d.ts."""
    puzzle, grid = briefing.puzzle, briefing.puzzle.grid
    heading, *sought = briefing.axes
    return {
        "game": puzzle.id,
        "module": puzzle.module,
        "version": puzzle.version,
        "commitment": briefing.commitment,
        "revealName": briefing.reveal_name,
        "heading": {**heading._asdict(), "uses": [ONCE._asdict()] * grid.size},
        "lines": [grid.line_name(line) for line in grid.lines],
        "columns": [
            {
                **axis._asdict(),
                "codes": grid.columns[c].codes,
                "uses": [uses._asdict() for uses in stated_uses(grid.columns[c])],
            }
            for axis, c in zip(sought, grid.sought, strict=True)
        ],
        "circle": _circle(grid) if grid.layout.is_circle else None,
        "sorted": is_sorted(puzzle),
        "keeper": asdict(puzzle.keeper),
    }


def _circle(grid: Grid) -> dict[str, int | None]:
    seat = grid.first_seat
    return {
        "column": seat.column if seat else 0,
        "first": seat.value if seat and grid.anchored else None,
    }


def _ladder(reveal: Reveal) -> list[dict[str, object]]:
    """The script counts lines and sought columns from 0."""
    first = reveal.puzzle.grid.sought.start
    return [
        {
            "key": step.key,
            "remarks": step.remarks,
            "deductions": [
                {
                    "remarks": sorted(deduction.remarks),
                    "places": [(cell.line - 1, cell.column - first) for cell in deduction.cells],
                }
                for deduction in step.deductions
            ],
            "phrase": step.phrase,
            "reading": step.reading,
        }
        for step in reveal.ladder.steps
    ]


def _page(name: str, briefing: Briefing, **values: object) -> str:
    sheets = (WEB / f"{sheet}.css" for sheet in _STYLES[name])
    inside = bundle(WEB / f"{name}.js", sheets, _FACES[name])
    return render(f"{name}.html.j2", briefing, **inside, **values)
