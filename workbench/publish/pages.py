"""The two web pages. Each is one file, with its script, styles and typeface inside it."""

import json
import re
import string
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from workbench.publish.briefing import axes, conventions, keeper, task
from workbench.publish.templating import render
from workbench.publish.typeface import FACES, web_font
from workbench.puzzle import Puzzle
from workbench.reveal import Reveal

_WEB = Path(__file__).with_name("web")
_STYLES = {"play": ("paper", "play", "squares", "dialogs"), "verify": ("paper", "verify")}
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) (\w+))", re.MULTILINE)


def play_page(puzzle: Puzzle, reveal: Reveal) -> str:
    grid = puzzle.grid
    heading, *sought = axes(grid)
    told = {
        "game": puzzle.id,
        "module": puzzle.module,
        "version": puzzle.version,
        "commitment": reveal.commitment,
        "revealName": reveal.name,
        "heading": heading._asdict(),
        "lines": [grid.line_name(line) for line in grid.lines],
        "columns": [
            {**axis._asdict(), "codes": grid.columns[c].codes}
            for axis, c in zip(sought, grid.sought, strict=True)
        ],
        "keeper": asdict(keeper(puzzle)),
    }
    sealed = json.dumps({"reveal": reveal.text, "ladder": _ladder(reveal)}, ensure_ascii=False)
    return _page(
        "play",
        FACES,
        json.dumps(told, ensure_ascii=False) + sealed,
        puzzle=puzzle,
        keeper=keeper(puzzle),
        task=task(grid),
        conventions=conventions(puzzle),
        commitment=reveal.commitment,
        told=told,
        sealed=b64encode(sealed.encode()).decode(),
    )


def verify_page(puzzle: Puzzle, commitment: str, reveal_name: str) -> str:
    faces = ("Regular", "SemiBold")
    return _page("verify", faces, "", puzzle=puzzle, commitment=commitment, reveal_name=reveal_name)


def _ladder(reveal: Reveal) -> list[dict[str, object]]:
    """The script counts lines and sought columns from 0."""
    first = reveal.puzzle.grid.sought.start
    return [
        {
            "key": step.key,
            "remarks": step.remarks,
            "places": [(cell.line - 1, cell.column - first) for cell in step.cells],
            "phrase": step.phrase,
            "reading": step.reading,
        }
        for step in reveal.ladder.steps
    ]


def _page(name: str, faces: Iterable[str], later_text: str, **values: object) -> str:
    """`later_text` is what the script may come to show, so that the typeface can cover it."""
    template = f"{name}.html.j2"
    values["script"] = _script(name)
    values["style"] = "\n".join(_source(f"{sheet}.css") for sheet in _STYLES[name])
    text = render(template, fonts={}, **values) + later_text + string.printable
    text = "".join({*text, *text.upper(), *text.lower()})
    return render(template, fonts={face: web_font(face, text) for face in faces}, **values)


def _script(entry: str) -> str:
    """The module and all that it imports, as one script in which each keeps its own scope."""
    linked: dict[str, str] = {}

    def link(name: str) -> None:
        source = _source(f"{name}.js")
        for _, imported in _IMPORT.findall(source):
            if imported not in linked:
                link(imported)
        exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r"const \1 = modules.\2;", source))
        linked[name] = f"modules.{name} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n"

    link(entry)
    return "\n".join(["const modules = {};", *linked.values()])


def _source(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")
