"""A circle of seats, drawn from above."""

import math

from workbench.publish.pdf import setter
from workbench.publish.pdf.setter import BOLD, GREY, INK, ROMAN, RULE, TINT, Figure, Style
from workbench.publish.pdf.staircase import shortened
from workbench.publish.pdf.wording import Wording
from workbench.puzzle import Solution

_NAME_EMS = 7


class RoundTable(Figure):
    """Seat 1 is at the top. By each seat is who sits there, or a line on which to write that."""

    def __init__(
        self, wording: Wording, style: Style, room: float, answer: Solution | None = None
    ) -> None:
        super().__init__()
        self.hAlign = "CENTER"
        self.spaceBefore = self.spaceAfter = 5
        self.size = style.scaled(0.9)
        self.seat = self.size * 0.9  # a radius, as `ring` is
        self.ring = self.size * max(3.6, 0.5 * wording.puzzle.grid.size)
        self.ems = max(2, min(_NAME_EMS, (room / 2 - self.ring - self.seat - 5) / self.size))
        self.names = wording.filled(0, shortened(wording.sides[1], self.ems).labels, answer)
        self.width = 2 * (self.ring + self.seat + 4 + self.size * self.ems)
        self.height = 2 * (self.ring + self.seat + self.size * 1.7)

    def draw(self) -> None:
        canvas = self.canv
        canvas.translate(self.width / 2, self.height / 2)
        canvas.setFillColor(TINT)
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(1.1)
        canvas.circle(0, 0, self.ring - self.seat - 2, fill=1)
        self._clockwise_arrow((self.ring - self.seat) * 0.5)
        for at, name in enumerate(self.names):
            angle = math.tau * at / len(self.names)
            self._seat(at + 1, name, math.sin(angle), math.cos(angle))

    def _clockwise_arrow(self, r: float) -> None:
        canvas, barb = self.canv, r * 0.3
        canvas.setStrokeColor(GREY)
        canvas.setLineWidth(0.8)
        canvas.arc(-r, -r, r, r, 0, 270)
        canvas.lines([(r, 0, r - barb * 1.1, barb * 0.8), (r, 0, r + barb * 0.7, barb * 1.1)])

    def _seat(self, number: int, name: str, east: float, north: float) -> None:
        canvas, x, y = self.canv, east * self.ring, north * self.ring
        canvas.setStrokeColor(INK)
        canvas.circle(x, y, self.seat)
        canvas.setFillColor(INK)
        canvas.setFont(BOLD, self.size)
        canvas.drawCentredString(x, y - self.size * 0.35, str(number))
        length = setter.width(name, ROMAN, self.size) or self.size * self.ems * 0.85
        if abs(east) < 0.01:
            x, y = x - length / 2, y + north * (self.seat + self.size * 0.9)
        else:
            x += self.seat + 4 if east > 0 else -self.seat - 4 - length
        if name:
            canvas.setFont(ROMAN, self.size)
            canvas.drawString(x, y - self.size * 0.35, setter.spelt(name))
        else:
            canvas.setStrokeColor(RULE)
            canvas.line(x, y - self.size * 0.6, x + length, y - self.size * 0.6)
