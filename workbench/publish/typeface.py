"""Literata, the typeface of the pages and the PDFs."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

FACES = {
    face: Path(__file__).with_name("fonts") / f"Literata-{face}.ttf"
    for face in ("Regular", "Italic", "SemiBold")
}


def web_font(face: str, text: str) -> str:
    """A `data:` URL of the face, cut down to the characters of the text."""
    features = ["kern", "liga", "ccmp", "mark", "smcp", "c2sc", "onum", "lnum", "tnum"]
    subsetter = Subsetter(Options(layout_features=features, hinting=False))
    subsetter.populate(text=text)
    with TTFont(FACES[face], recalcTimestamp=False, recalcBBoxes=False) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(data := BytesIO())
    return "data:font/woff;base64," + b64encode(data.getvalue()).decode()
