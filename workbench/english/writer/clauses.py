"""Any meaning as a clause in plain words. Nothing here leans on a convention of the magazines."""

import re
from collections.abc import Sequence

from workbench.english.writer import idioms
from workbench.english.writer.comparisons import Comparisons
from workbench.english.writer.plain import topic
from workbench.english.writer.voice import Line, figure, spelt
from workbench.puzzle.meaning import (
    Abs,
    And,
    Arith,
    Compare,
    Const,
    Count,
    Meaning,
    Not,
    Num,
    Or,
    Pos,
    Term,
    all_of,
    any_of,
    negate,
)
from workbench.text import listed, plural

_IS = {
    "==": "is",
    "!=": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
}
_HOW_MANY = {
    "==": "exactly",
    "<": "fewer than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
}
_ARITHMETIC = {"+": "plus", "-": "minus", "*": "times"}


class Clauses(Comparisons):
    def clause(self, meaning: Meaning) -> str:
        match meaning:
            case Not(And((a, b))):
                return f"it is not true both that {self.part(a)} and that {self.part(b)}"
            case Not(And(parts)):
                return self.clause(any_of(*map(negate, parts)))
            case Not(Or(parts)):
                return self.clause(all_of(*map(negate, parts)))
            case Not(part):
                return self.clause(negate(part))
            case And(parts):
                return self.all_of(parts)
            case Or(parts):
                return self.idiom(parts) or self.any_of(parts)
            case Compare():
                return self.compared(meaning) or self.counted(meaning) or self._sum(meaning)

    def links(self, parts: Sequence[Meaning], op: str) -> list[idioms.Link]:
        return idioms.links(parts, op, self.grid.size)

    def all_of(self, parts: Sequence[Meaning]) -> str:
        if paired := idioms.pairing_apart(parts, self.grid.size):
            return self.paired_apart(*paired)
        if named := idioms.all_different(self.links(parts, "!=")):
            names, noun = listed(map(self.name, named)), self.voice.noun
            if noun == "one":
                return f"{names} are all different"
            return f"{names} are {spelt(len(named))} different {plural(noun)}"
        *first, last = map(self.part, parts)
        mark = ";" if any("," in clause for clause in (*first, last)) else ","
        return f"{mark} ".join([*first, f"and {last}"])

    def any_of(self, parts: Sequence[Meaning]) -> str:
        if choice := idioms.choice(self.links(parts, "==")):
            both = ", or both" if len(parts) == 2 else ", or several of them"
            return self.offer(choice) + ("" if choice.exclusive else both)
        if len(parts) == 2:
            return f"{self.part(parts[0])}, or {self.part(parts[1])}, or both"
        return f"at least one of these is true: {self._list(parts)}"

    def offer(self, choice: idioms.Choice, either: str = "") -> str:
        """'A is B or C', 'A is in house 1 or house 5', 'A was cast in 1640 or 1650'."""
        subject, options = choice
        places = [int(line.number) for line in options if isinstance(line, Const)]
        if self.grid.row and len(places) == len(options):
            where = listed(map(self.grid.line_name, places), "or")
            return f"{self.name(subject)} {self.stands(either + where)}"
        if choice.exclusive and (values := [line for line in options if isinstance(line, Pos)]):
            says = self.voice.columns[values[0].column].says
            if frame := re.fullmatch(r"(.+?) ((?:the |an? )?\{\})", says[0] if says else ""):
                what = listed((self.voice.say(frame[2], pos) for pos in values), "or")
                return f"{self.name(subject)} {frame[1]} {either}{what}"
        return f"{self.name(subject)} is {either}{listed(map(self.name, options), 'or')}"

    def idiom(self, parts: Sequence[Meaning]) -> str | None:
        """Two alternatives that differ only in which of two lines is which."""
        if paired := idioms.pairing(parts, self.grid.size):
            return self.paired(*paired)
        match idioms.between(parts):
            case Pos() as a, Pos() as b, Pos() as c if self.grid.row:
                return self.between(a, b, c)
            case Num(column, a, None), Num(second, b, None), Num(third, c, None):
                if column == second == third:
                    return (
                        f"the {topic(self.grid.columns[column])} of {self.name(a)} lies strictly "
                        f"between those of {self.name(b)} and {self.name(c)}"
                    )
        return None

    def paired(self, a: Line, b: Line, c: Line, d: Line) -> str:
        return "{} and {} are, in some order, {} and {}".format(*map(self.name, (a, b, c, d)))

    def paired_apart(self, a: Line, b: Line, c: Line, d: Line) -> str:
        implied = idioms.never_meet(a, b) or idioms.never_meet(c, d)
        apart = "" if implied else f", and are not the same {self.voice.noun}"
        return self.paired(a, b, c, d) + apart

    def between(self, a: Pos, b: Pos, c: Pos) -> str:
        verb = self.voice.beside.split()[0]
        return f"{self.name(a)} {verb} somewhere between {self.name(b)} and {self.name(c)}"

    def counted(self, compare: Compare) -> str | None:
        match compare:
            case Compare("==", Count((a, b) as parts), Const(1)):
                if choice := idioms.choice(self.links(parts, "==")):
                    both = "" if choice.exclusive else ", but not both"
                    return self.offer(choice, "either ") + both
                return f"either {self.part(a)} or {self.part(b)}, but not both"
            case Compare("==", Count((a,)), Count((b,))):
                return f"{self.part(a)} if and only if {self.part(b)}"
            case Compare("!=", Count((_,) as a), Count((_,) as b)):
                return self.counted(Compare("==", Count(a + b), Const(1)))
            case Compare(op, Count(parts), Const(int(n))) if op in _HOW_MANY and n > 0:
                verb = "is" if n == 1 else "are"
                return f"{_HOW_MANY[op]} {spelt(n)} of these {verb} true: {self._list(parts)}"
        return None

    def part(self, meaning: Meaning) -> str:
        """A clause within another, bracketed if its own "and" or "or" could be mistaken."""
        match meaning:
            case Compare() if simple := self.compared(meaning):
                return simple
            case Or(parts) if simple := self.idiom(parts):
                return simple
        return f"({self.clause(meaning)})"

    def _list(self, parts: Sequence[Meaning]) -> str:
        return "; ".join(map(self.part, parts))

    def _sum(self, compare: Compare) -> str:
        return f"{self._term(compare.left)} {_IS[compare.op]} {self._term(compare.right)}"

    def _term(self, term: Term) -> str:
        match term:
            case Const(number):
                return figure(number)
            case Pos():
                return f"the {'number' if self.grid.row else 'line number'} of {self.name(term)}"
            case Num():
                return self._number(term)
            case Count(parts):
                return f"the number of true statements among ({self._list(parts)})"
            case Abs(Arith("-", left, right)):
                return f"the gap between {self._operand(left)} and {self._operand(right)}"
            case Abs(inner):
                return f"the size, ignoring sign, of {self._operand(inner)}"
            case Arith("%", left, right):
                return f"the remainder when {self._operand(left)} is divided by " + self._operand(
                    right
                )
            case Arith("+" | "-" as op, Arith("+" | "-") as left, right):
                return f"{self._term(left)} {_ARITHMETIC[op]} {self._operand(right)}"
            case Arith(op, left, right):
                return f"{self._operand(left)} {_ARITHMETIC[op]} {self._operand(right)}"

    def _operand(self, term: Term) -> str:
        return f"({self._term(term)})" if isinstance(term, Arith | Abs) else self._term(term)

    def _number(self, num: Num) -> str:
        column = self.grid.columns[num.column]
        what = f"the {topic(column)} of {self.name(num.line)}"
        if num.unit:
            return f"{what} (counted in {plural(num.unit)})"
        scale = {
            "time": " (in minutes from midnight)",
            "date": " (as a count of days)",
            "month": " (as a number)",
            "weekday": " (as a number)",
            "place": " (as its place in the list)",
        }
        return what + scale.get(column.scale.kind, "")
