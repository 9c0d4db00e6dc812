"""Literata, the typeface of the pages and the PDFs."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

FACES = {
    face: Path(__file__).with_name("fonts") / f"Literata-{face}.ttf"
    for face in ("Regular", "Italic", "SemiBold")
}


@lru_cache(maxsize=16)
def web_font(face: str, characters: frozenset[str]) -> str:
    """A `data:` URL of the face, cut down to these characters."""
    features = ["kern", "liga", "ccmp", "mark", "smcp", "c2sc", "tnum"]
    subsetter = Subsetter(Options(layout_features=features, hinting=False, notdef_outline=True))
    subsetter.populate(unicodes=map(ord, characters))
    with TTFont(FACES[face], lazy=True, recalcTimestamp=False, recalcBBoxes=False) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(data := BytesIO())
    return "data:font/woff;base64," + b64encode(data.getvalue()).decode()
