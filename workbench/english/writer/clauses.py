"""Any meaning as a clause in plain words. Nothing here leans on a convention of the magazines."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from workbench.english.writer.comparisons import Comparisons
from workbench.english.writer.plain import topic
from workbench.english.writer.voice import figure, spelt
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
    mentions,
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
            case Not(And(parts)) if len(parts) == 2:
                return f"it is not true both that {self._part(parts[0])} and that " + self._part(
                    parts[1]
                )
            case Not(And(parts)):
                return self.clause(any_of(*map(negate, parts)))
            case Not(Or(parts)):
                return self.clause(all_of(*map(negate, parts)))
            case Not(part):
                return self.clause(negate(part))
            case And(parts):
                return self._all(parts)
            case Or(parts):
                return self._any(parts)
            case Compare():
                return self.compared(meaning) or self._counted(meaning) or self._sum(meaning)

    def all_different(self, parts: Sequence[Meaning]) -> str | None:
        """'A, B and C are three different bells', if that is just what the parts say."""
        pairs = set()
        for part in parts:
            match part:
                case Compare("!=", Pos() as a, Pos() as b) if a != b:
                    pairs.add(frozenset((a, b)))
                case _:
                    return None
        named = mentions(And(tuple(parts)))
        owed = (frozenset((a, b)) for a, b in combinations(named, 2) if a.column != b.column)
        if len(named) < 3 or not pairs.issuperset(owed):
            return None
        names, noun = listed(map(self.name, named)), self.voice.noun
        if noun == "one":
            return f"{names} are all different"
        return f"{names} are {spelt(len(named))} different {plural(noun)}"

    def _all(self, parts: Sequence[Meaning]) -> str:
        if together := self.all_different(parts):
            return together
        *first, last = map(self._part, parts)
        mark = ";" if any("," in clause for clause in (*first, last)) else ","
        return f"{mark} ".join([*first, f"and {last}"])

    def _any(self, parts: Sequence[Meaning]) -> str:
        if choice := self._choice(parts):
            subject, options, exclusive = choice
            both = "" if exclusive else ", or both" if len(options) == 2 else ", or several of them"
            return f"{subject} {listed(options, 'or')}{both}"
        if len(parts) == 2:
            return f"{self._part(parts[0])}, or {self._part(parts[1])}, or both"
        return f"at least one of these is true: {self._list(parts)}"

    def _choice(self, parts: Sequence[Meaning]) -> tuple[str, list[str], bool] | None:
        """If each part says that one line is something: the subject, the options, and whether
        they rule each other out."""
        pairs: list[tuple[Pos, Pos | Const]] = []
        for part in parts:
            match part:
                case Compare("==", Pos() as a, Pos() | Const() as b) if self.is_line(b) and a != b:
                    pairs.append((a, b))
                case _:
                    return None
        subject, times = Counter(line for pair in pairs for line in pair).most_common(1)[0]
        others = [b if a == subject else a for a, b in pairs]
        if times < len(parts) or len(set(others)) < len(others):
            return None
        exclusive = len({line.column if isinstance(line, Pos) else None for line in others}) == 1
        places = [int(line.number) for line in others if isinstance(line, Const)]
        if self.grid.row and len(places) == len(others):
            options = list(map(self.grid.line_name, places))
            return f"{self.name(subject)} {self.voice.stands}", options, True
        return f"{self.name(subject)} is", list(map(self.name, others)), exclusive

    def _counted(self, compare: Compare) -> str | None:
        match compare:
            case Compare("==", Count((a, b) as parts), Const(1)):
                if choice := self._choice(parts):
                    subject, options, exclusive = choice
                    both = "" if exclusive else ", but not both"
                    return f"{subject} either {listed(options, 'or')}{both}"
                return f"either {self._part(a)} or {self._part(b)}, but not both"
            case Compare("==", Count((a,)), Count((b,))):
                return f"{self._part(a)} if and only if {self._part(b)}"
            case Compare("!=", Count((_,) as a), Count((_,) as b)):
                return self._counted(Compare("==", Count(a + b), Const(1)))
            case Compare(op, Count(parts), Const(int(n))) if op in _HOW_MANY and n > 0:
                verb = "is" if n == 1 else "are"
                return f"{_HOW_MANY[op]} {spelt(n)} of these {verb} true: {self._list(parts)}"
        return None

    def _part(self, meaning: Meaning) -> str:
        """A clause within another, bracketed unless it is a single comparison."""
        simple = self.compared(meaning) if isinstance(meaning, Compare) else None
        return simple or f"({self.clause(meaning)})"

    def _list(self, parts: Sequence[Meaning]) -> str:
        return "; ".join(map(self._part, parts))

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
