"""Sets an author's text in type. Every string reaches ReportLab through here."""

import math
import re
import textwrap
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from html import escape
from pathlib import Path
from typing import Any

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable, Paragraph, Table

from workbench.text import tidy

ROMAN, ITALIC, BOLD = "Literata-Regular", "Literata-Italic", "Literata-SemiBold"
INK, GREY, RULE, TINT = map(HexColor, ("#000000", "#505050", "#8c8c8c", "#e8e8e8"))
RUBRIC = HexColor("#8c2a1c")
# What every PDF is given, so that it holds no date and no font but ours.
DOCUMENT: dict[str, Any] = {
    "subject": "",
    "creator": "workbench",
    "initialFontName": ROMAN,
    "invariant": True,
}

# ReportLab lays a paragraph out again on each page that it reaches, so long ones are cut up.
_LONGEST_PARAGRAPH = 4_000
_BEFORE_PUNCTUATION = re.compile(r" (?=[»:;?!…](?:\W|$))|(?<=«) ")  # French has spaces there


@dataclass(frozen=True)
class Style:
    """A family of type sizes. All lengths are in points."""

    size: float = 10  # of the clues
    least: float = 7  # nothing is set smaller
    accent: Color = INK
    leading: float = 1.32  # in ems

    def scaled(self, ratio: float) -> float:
        return max(self.least, round(self.size * ratio, 1))

    def type(self, ratio: float, font: str = ROMAN, **more: Any) -> ParagraphStyle:
        size = self.scaled(ratio)
        usual: dict[str, Any] = {
            "leading": size * self.leading,
            "spaceAfter": size * 0.3,
            "textColor": INK,
        }
        return ParagraphStyle("", fontName=font, fontSize=size, allowWidows=0, **usual | more)

    @cached_property
    def body(self) -> ParagraphStyle:
        return self.type(1)

    @cached_property
    def heading(self) -> ParagraphStyle:
        return self.type(1.1, BOLD, textColor=self.accent, spaceBefore=self.size * 0.7)

    @cached_property
    def note(self) -> ParagraphStyle:
        return self.type(0.85, textColor=GREY)

    def numbered(self, highest: int, inset: float = 0) -> ParagraphStyle:
        """For a list whose numbers run up to this one, with its words inset by so much."""
        room = width(str(highest), BOLD, self.size) + 1
        return self.type(
            1,
            bulletFontName=BOLD,
            bulletFontSize=self.size,
            bulletColor=self.accent,
            bulletAnchor="end",
            bulletIndent=room,
            leftIndent=room + self.size * 0.7 + inset,
        )


class Figure(Flowable):
    """A drawing that knows its own width and height."""

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        return self.width, self.height


class _Paragraph(Paragraph):
    """Breaks its lines once for a width, since trying layouts asks again and again."""

    _broken_at = 0.0

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        if self._broken_at == aW and hasattr(self, "blPara"):  # a failed split drops the lines
            return self.width, self.height
        self._broken_at = aW
        return super().wrap(aW, aH)


def paragraphs(
    text: str, style: ParagraphStyle, bullet: int | str = "", aside: str = ""
) -> list[Flowable]:
    """The text as plain words, with any bullet hanging before it and any aside after, in grey."""
    text = _BEFORE_PUNCTUATION.sub("\xa0", spelt(text))
    pieces = [escape(piece) for piece in textwrap.wrap(text, _LONGEST_PARAGRAPH)]
    if aside:
        pieces[-1] += f' <font face="{ITALIC}" color="{GREY.hexval()}">'
        pieces[-1] += f"{escape(spelt(aside))}</font>"
    return [
        _Paragraph(piece, style, bulletText=str(bullet) if bullet and not at else None)
        for at, piece in enumerate(pieces)
    ]


def depth(flowables: Sequence[Flowable], room: float) -> float:
    """How much of a page they take at this width, at most."""
    return sum(
        each.wrap(room, math.inf)[1] + each.getSpaceBefore() + each.getSpaceAfter()
        for each in flowables
    )


def side_by_side(
    cells: Sequence[Sequence[Flowable]], widths: Sequence[float], gap: float, align: str = "TOP"
) -> Table:
    """`widths` take in the gap after each cell but the last."""
    style: list[Any] = [
        *((f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("TOP", "BOTTOM", "LEFT", "RIGHT")),
        ("RIGHTPADDING", (0, 0), (-2, -1), gap),
        ("FONT", (0, 0), (-1, -1), ROMAN),
        ("VALIGN", (0, 0), (-1, -1), align),
    ]
    return Table([list(cells)], colWidths=list(widths), style=style)


def lacking(text: str) -> set[str]:
    """The characters that `spelt` has to name."""
    return {character for character in tidy(text) if ord(character) not in _characters()}


def spelt(text: str) -> str:
    """The text, with each character that the typeface lacks named in brackets.

    Blank boxes would make two values look alike, and the puzzle unsolvable.
    """
    known = _characters()
    return "".join(c if ord(c) in known else _stand_in(c) for c in tidy(text))


@lru_cache(maxsize=4096)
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
