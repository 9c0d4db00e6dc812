"""The two web pages. Each is one file, with its script, styles and typeface inside it."""

import json
import re
from base64 import b64encode
from dataclasses import asdict
from pathlib import Path

from workbench.publish.briefing import Briefing
from workbench.publish.templating import render
from workbench.referee.orders import is_sorted
from workbench.reveal import Reveal

_WEB, _FONTS = Path(__file__).with_name("web"), Path(__file__).with_name("fonts")
_STYLES = {"play": ("paper", "play", "squares", "dialogs"), "verify": ("paper", "verify")}
_FACES = {"play": ("Regular", "Italic", "SemiBold"), "verify": ("Regular", "SemiBold")}
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) (\w+))", re.MULTILINE)


def play_page(briefing: Briefing, reveal: Reveal) -> str:
    sealed = json.dumps({"reveal": reveal.text, "ladder": _ladder(reveal)}, ensure_ascii=False)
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
        "heading": heading._asdict(),
        "lines": [grid.line_name(line) for line in grid.lines],
        "columns": [
            {**axis._asdict(), "codes": grid.columns[c].codes}
            for axis, c in zip(sought, grid.sought, strict=True)
        ],
        "sorted": is_sorted(puzzle),
        "keeper": asdict(puzzle.keeper),
    }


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


def _page(name: str, briefing: Briefing, **values: object) -> str:
    fonts = {
        face: b64encode((_FONTS / f"Literata-{face}.woff2").read_bytes()).decode()
        for face in _FACES[name]
    }
    style = "\n".join(_source(f"{sheet}.css") for sheet in _STYLES[name])
    return render(
        f"{name}.html.j2", briefing, fonts=fonts, style=style, script=_script(name), **values
    )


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
