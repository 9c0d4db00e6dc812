"""The script, the styles and the typeface that go inside a page, so that it is one file."""

import re
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

WEB, _FONTS = Path(__file__).with_name("web"), Path(__file__).with_name("fonts")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([\w./]*/(\w+)\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) (\w+))", re.MULTILINE)


def bundle(entry: Path, sheets: Iterable[Path], faces: Iterable[str]) -> dict[str, object]:
    """What `base.html.j2` takes."""
    fonts = {
        face: b64encode((_FONTS / f"Literata-{face}.woff2").read_bytes()).decode() for face in faces
    }
    style = "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    return {"fonts": fonts, "style": style, "script": _script(entry)}


def _script(entry: Path) -> str:
    """The module and all that it imports, as one script in which each keeps its own scope."""
    linked: dict[str, str] = {}

    def link(path: Path) -> None:
        source, name = path.read_text(encoding="utf-8"), path.stem
        for _, relative, imported in _IMPORT.findall(source):
            if imported not in linked:
                link(path.parent / relative)
        exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r"const \1 = modules.\3;", source))
        linked[name] = f"modules.{name} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n"

    link(entry)
    return "\n".join(["const modules = {};", *linked.values()])
