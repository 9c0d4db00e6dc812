"""The phrases in which one puzzle speaks of its values, its row and its ordered columns."""

import re
from dataclasses import dataclass

from workbench.english.vocabulary import look_up, uninflected
from workbench.puzzle import Grid
from workbench.puzzle.meaning import Const, Pos
from workbench.puzzle.means import decimal
from workbench.puzzle.scale import Number
from workbench.text import NUMBER_WORDS, indefinite, plural

Line = Pos | Const

_COUNTED = re.compile(r"^((?: \w+){0,2}? )([a-z]{3,}s)\b")  # " more gold medals"


@dataclass(frozen=True)
class Order:
    """How lines compare on a scale. In a phrase, `{}` stands for the size of the gap."""

    less: tuple[str, ...]  # "is {} older than"; one without `{}` serves for no exact gap
    more: tuple[str, ...]
    unit: str = ""  # a noun ("year"), or a pattern ("£{}", "{} kg")

    def amount(self, number: Number) -> str:
        """'two years', '£1.50', '15'."""
        if "{}" in self.unit:
            pence = number.denominator > 1 and 100 % number.denominator == 0 and self.unit[0] != "{"
            return self.unit.replace("{}", f"{float(number):,.2f}" if pence else figure(number))
        if not self.unit:
            return figure(number)
        return f"{spelt(number)} {self.unit if number == 1 else plural(self.unit)}"


@dataclass(frozen=True)
class Phrasing:
    """How a column is spoken of, plainest phrase first. `{}` stands for the value."""

    names: tuple[str, ...]  # "the bell cast in {}"
    says: tuple[str, ...] = ()  # "was cast in {}"
    denies: tuple[str, ...] = ()  # "was not cast in {}"
    order: Order | None = None
    least: str = ""  # "the oldest bell"
    most: str = ""


@dataclass(frozen=True)
class Voice:
    grid: Grid
    columns: tuple[Phrasing, ...]
    row: Order
    noun: str  # what a name refers to: "bell", "person", or "one"
    stands: str = "is"  # what goes before a line: "is" bell 3, "lives in" house 3
    beside: str = "is next to"
    end: str = "is at one end of the row"

    def name(self, line: Line) -> str:
        """'the bell cast in 1803', 'bell 3'."""
        if isinstance(line, Pos):
            return self.say(self.columns[line.column].names[0], line)
        if not self.grid.row:
            return self.name(Pos(0, int(line.number) - 1))
        place = self.grid.line_name(int(line.number))
        return (
            place if self.stands == "is" else f"the {self.noun} {self.stands.split()[-1]} {place}"
        )

    def say(self, phrase: str, pos: Pos) -> str:
        return fill(phrase, self.grid.columns[pos.column].values[pos.value])


def fill(phrase: str, words: str) -> str:
    """The phrase with these words for `{}`, and its article or plural changed to suit them."""
    before, _, after = phrase.partition("{}")
    if words == "1" or words.endswith(" 1"):
        after = _COUNTED.sub(lambda found: found[1] + uninflected(found[2]), after)
    if before.endswith((" a ", " an ")):
        return f"{before.rsplit(' ', 2)[0]} {indefinite(words)}{after}"
    return before + words + after


def denial(predicate: str) -> str | None:
    """'was not cast in {}', 'does not ring for {}'; None where the verb's stem is a guess."""
    verb, _, rest = predicate.partition(" ")
    if verb in ("is", "was", "will") or (verb == "has" and rest.startswith(("been ", "got "))):
        return f"{verb} not {rest}"
    word = look_up(verb)
    if word.verb and word.inflected:
        return f"{'does' if verb.endswith('s') else 'did'} not {word.base} {rest}"
    if re.fullmatch("[a-z]+[^su]s|[a-z]+sses", verb):
        return f"does not {uninflected(verb)} {rest}"
    return None


def spelt(number: Number) -> str:
    """Small whole numbers in words, others in figures."""
    return NUMBER_WORDS[int(number)] if number in range(1, 13) else figure(number)


def figure(number: Number) -> str:
    return f"{int(number):,}" if number.denominator == 1 and number > 9999 else decimal(number)
