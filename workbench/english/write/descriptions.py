"""Naming a line, and saying of one line that it is, or is not, another."""

from collections.abc import Sequence

from workbench.english.write.inflection import denial, fill, fill_any
from workbench.english.write.phrasing import Phrasing
from workbench.puzzle.clues import Line, never_meet
from workbench.puzzle.formula import Const, Pos
from workbench.text import listed


class Descriptions:
    def __init__(self, phrasing: Phrasing) -> None:
        self.phrasing, self.grid = phrasing, phrasing.grid
        self.variant = 0.0  # how far down each list of phrases to go; one value keeps them parallel

    def pick(self, phrases: Sequence[str]) -> str:
        return phrases[int(self.variant * len(phrases))]

    def given(self, line: Line) -> Line:
        """Without a row a line has no number to go by, only its given value."""
        if isinstance(line, Const) and not self.grid.row:
            return Pos(0, int(line.number) - 1)
        return line

    def spelling(self, pos: Pos) -> str:
        return self.grid.columns[pos.column].values[pos.value]

    def name(self, line: Line) -> str:
        """'the bell cast in 1803', 'bell 3', 'the person in house 3'."""
        if isinstance(line := self.given(line), Pos):
            return fill(self.pick(self.phrasing.values(line.column).names), self.spelling(line))
        place = self.grid.line_name(int(line.number))
        return self.phrasing.occupant(place) if self.phrasing.has_occupants else place

    def is_name(self, line: Line) -> bool:
        return isinstance(pos := self.given(line), Pos) and self.phrasing.values(pos.column).is_name

    def attribute(self, column: int, line: Line) -> str:
        """ "Ida's fruit", 'the fruit of the one whose age is 20'."""
        topic, name = self.phrasing.topic(column), self.name(line)
        return f"{name}'s {topic}" if self.is_name(line) else f"the {topic} of {name}"

    def predicate(self, options: Sequence[Line], truth: bool = True, either: str = "") -> str:
        """'was cast in 1803', 'is not in house 1 or 2', 'is either Ida or the one with the fig'."""
        lines = list(map(self.given, options))
        if not never_meet(*lines):
            return f"{'is' if truth else 'is not'} {either}{listed(map(self.name, lines), 'or')}"
        if values := self._values(lines):
            phrases = self.phrasing.values(values[0].column)
            phrase = self.pick(phrases.says if truth else phrases.denies)
            return self.filled(phrase, values, either)
        numbers = listed((line.number for line in lines if isinstance(line, Const)), "or")
        if len(lines) == 2 and truth:
            numbers = numbers.replace(" or ", f" or {self.grid.noun} ")
        return self.stands(f"{either}{self.grid.noun} {numbers}", truth)

    def filled(self, phrase: str, values: Sequence[Pos], either: str = "") -> str:
        spellings = list(map(self.spelling, values))
        return fill_any(phrase, spellings, either) if values[1:] else fill(phrase, spellings[0])

    def stands(self, where: str, truth: bool = True) -> str:
        stands = f"{self.phrasing.stands} {where}"
        return stands if truth else denial(stands) or f"is not in {where}"

    def linked(
        self, subject: Line, options: Sequence[Line], truth: bool = True, either: str = ""
    ) -> str:
        """That the subject is one of the options, or none of them."""
        if self.owns(subject, options):
            verb = "is" if truth else "is not"
            return f"{self.attribute_of(subject, options)} {verb} {self.value(options, either)}"
        return f"{self.name(subject)} {self.predicate(options, truth, either)}"

    def owns(self, subject: Line, options: Sequence[Line]) -> bool:
        """Whether to say "Ida's fruit is the fig", for want of a phrase that says it better."""
        phrasing, subject, values = self.phrasing, self.given(subject), self._values(options)
        if len(values) < len(options) or not never_meet(*values) or never_meet(subject, values[0]):
            return False
        if isinstance(subject, Const) and not phrasing.has_occupants and phrasing.stands != "is":
            return True  # a house may not be able to do what the column's verb says
        phrases = phrasing.values(values[0].column)
        if phrases.has_verb or phrasing.declared(self.grid.columns[values[0].column]).name:
            return False
        if phrases.is_name:
            return self.is_name(subject)
        if phrases.by_heading and options[2:]:  # not "has the month May, June or July"
            return True
        return self.is_name(subject) or (isinstance(subject, Const) and phrasing.stands == "is")

    def attribute_of(self, subject: Line, options: Sequence[Line]) -> str:
        return self.attribute(self._values(options)[0].column, subject)

    def value(self, options: Sequence[Line], either: str = "") -> str:
        """What follows "Ida's fruit is": 'the fig or the lime'."""
        values = self._values(options)
        return self.filled(self.phrasing.values(values[0].column).value, values, either)

    def _values(self, lines: Sequence[Line]) -> list[Pos]:
        return [pos for pos in map(self.given, lines) if isinstance(pos, Pos)]

    def same(self, a: Line, b: Line, truth: bool = True) -> str:
        """That two descriptions name one line, or do not, with the better subject first."""
        a, b = self.subject_first(a, b)
        return self.linked(a, [b], truth)

    def subject_first(self, a: Line, b: Line) -> tuple[Line, Line]:
        a, b = self.given(a), self.given(b)
        if isinstance(a, Pos) and isinstance(b, Pos):
            if self.is_name(a) and self.is_name(b):
                return (a, b) if a.column <= b.column else (b, a)
            return (a, b) if self._length(a, b) <= self._length(b, a) else (b, a)
        value, place = (a, b) if isinstance(a, Pos) else (b, a)
        if not isinstance(value, Pos) or self.phrasing.has_occupants:
            return value, place
        if self.phrasing.stands == "is" and not self.phrasing.values(value.column).has_verb:
            return (place, value) if self.owns(place, [value]) else (value, place)
        return place, value

    def _length(self, subject: Pos, other: Pos) -> float:
        """Of the clause's frame. A long subject weighs more, and a name is always the best."""
        name = self.phrasing.values(subject.column).names[0]
        if name == "{}":
            return 0
        phrases = self.phrasing.values(other.column)
        frame = 1.5 * len(name) + len(phrases.says[0])
        return frame + 4 * name.startswith("the ") + 30 * phrases.by_heading
