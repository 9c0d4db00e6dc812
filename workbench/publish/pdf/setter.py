"""Sets an author's text in type. Every string reaches ReportLab through here."""

import textwrap
import unicodedata
from functools import cache
from html import escape
from pathlib import Path

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from workbench.text import tidy

ROMAN, ITALIC, BOLD = "Literata-Regular", "Literata-Italic", "Literata-SemiBold"
INK, GREY, RULE = HexColor("#1d1b18"), HexColor("#5d574e"), HexColor("#a39d92")
TINT, RUBRIC = HexColor("#f1ede4"), HexColor("#8c2a1c")

BODY = ParagraphStyle(
    "body",
    fontName=ROMAN,
    fontSize=10,
    leading=14,
    textColor=INK,
    spaceAfter=4,
    allowWidows=0,
    bulletFontName=BOLD,
    bulletFontSize=9,
    bulletColor=RUBRIC,
    bulletAnchor="end",
)
TITLE = ParagraphStyle("title", BODY, fontName=BOLD, fontSize=25, leading=30, spaceAfter=7)
SETTING = ParagraphStyle("setting", BODY, fontName=ITALIC, fontSize=10.5, leading=15)
HEADING = ParagraphStyle(
    "heading", BODY, fontName=BOLD, fontSize=11, textColor=RUBRIC, spaceBefore=12, spaceAfter=5
)
BRIEF = ParagraphStyle("brief", BODY, fontSize=9, leading=12.5)
NOTE = ParagraphStyle("note", BODY, fontSize=8.5, leading=12, textColor=GREY)
CELL = ParagraphStyle("cell", BODY, fontSize=9, leading=11)
HEAD_CELL = ParagraphStyle("head cell", CELL, fontName=BOLD)

# ReportLab lays a paragraph out again on each page that it reaches, so long ones are cut up.
_LONGEST_PARAGRAPH = 4_000


def paragraphs(
    text: str, style: ParagraphStyle, number: int | None = None, aside: str = ""
) -> list[Paragraph]:
    """The text as plain words, with any number hanging before it and any aside after, in grey."""
    pieces = [escape(piece) for piece in textwrap.wrap(spelt(text), _LONGEST_PARAGRAPH)]
    if aside:
        pieces[-1] += f' <font face="{ITALIC}" size="8.5" color="{GREY.hexval()}">'
        pieces[-1] += f"{escape(spelt(aside))}</font>"
    return [
        Paragraph(piece, style, bulletText=str(number) if number and not at else None)
        for at, piece in enumerate(pieces)
    ]


def numbered(highest: int, inset: float = 0) -> ParagraphStyle:
    """The style of a list whose numbers run up to this one, with its words inset by so much."""
    room = width(str(highest), BOLD, BODY.bulletFontSize) + 3
    return ParagraphStyle("numbered", BODY, bulletIndent=room, leftIndent=room + 7 + inset)


def spelt(text: str) -> str:
    """The text, with each character that the typeface lacks named in brackets.

    Blank boxes would make two values look alike, and the puzzle unsolvable.
    """
    known = _characters()
    return "".join(c if ord(c) in known else _stand_in(c) for c in tidy(text))


def width(text: str, font: str, size: float) -> float:
    return float(stringWidth(spelt(text), font, size))


def fitted(text: str, font: str, size: float, room: float) -> str:
    """The text as `spelt` gives it, cut short with an ellipsis if it needs more room."""
    text = spelt(text)
    if stringWidth(text, font, size) <= room:
        return text
    text = text[: int(room)]  # no letter is narrower than a point
    while text and stringWidth(text + "…", font, size) > room:
        text = text[:-1]
    return text.rstrip() + "…"


def _stand_in(character: str) -> str:
    name = unicodedata.name(character, "") if unicodedata.category(character)[0] == "S" else ""
    return f"[{name.lower() or f'U+{ord(character):04X}'}]"


@cache
def _characters() -> frozenset[int]:
    """Registers the faces with ReportLab, and gives the code points that all of them have."""
    folder = Path(__file__).parents[1] / "fonts"
    fonts = [TTFont(face, folder / f"{face}.ttf") for face in (ROMAN, ITALIC, BOLD)]
    for font in fonts:
        registerFont(font)
    return frozenset.intersection(*(frozenset(font.face.charToGlyph) for font in fonts))
