"""Any clue as a clause in plain words. Nothing here leans on a convention of the magazines."""

from collections.abc import Sequence

from workbench.english.write.comparisons import BOUNDS, so_many
from workbench.english.write.features import Features
from workbench.english.write.inflection import figure, sentence, spelt
from workbench.puzzle import clues
from workbench.puzzle.clues import ROW, Clue, never_meet
from workbench.puzzle.formula import (
    TRUE,
    Abs,
    Arith,
    Compare,
    Const,
    Count,
    Has,
    Meaning,
    Not,
    Num,
    Pos,
    Term,
    one_of,
)
from workbench.puzzle.recognition import recognise
from workbench.text import indefinite, listed, plural

_IS = {"==": "is", "!=": "is not"} | {op: f"is {BOUNDS[op]}" for op in ("<", "<=", ">", ">=")}
_ARITHMETIC = {"+": "plus", "-": "minus", "*": "times"}
_COUNTED_AS = {
    "time": " (in minutes from midnight)",
    "date": " (as a count of days)",
    "month": " (as a number)",
    "weekday": " (as a number)",
    "place": " (as its place in the list)",
}


class ClauseWriter(Features):
    def describe(self, meaning: Meaning) -> str:
        return self.clause(recognise(meaning, self.grid))

    def clause(self, clue: Clue) -> str:
        return self._simple(clue) or self._compound(clue) or self._arithmetic(clue.formula)

    def part(self, clue: Clue) -> str:
        """A clause within another, bracketed if its own "and" or "or" could be mistaken."""
        return self._simple(clue) or f"({self.clause(clue)})"

    def _simple(self, clue: Clue) -> str | None:
        match clue:
            case clues.Same(a, b) | clues.Apart(a, b):
                return self.same(a, b, isinstance(clue, clues.Same))
            case clues.AtEnd(a):
                return f"{self.name(a)} {self.phrasing.end}"
            case clues.Parity():
                return self._parity(clue)
            case clues.Bound():
                return self.bounded(clue)
            case clues.Comparison():
                return self.compared(clue)
            case clues.Beside(a, b) | clues.NotBeside(a, b):
                return self.beside(a, b, isinstance(clue, clues.Beside))
            case clues.Distance():
                return self.distant(clue)
            case clues.Between():
                return self.between(clue)
        return self.seated(clue) or self.featured(clue)

    def quoting(self, speaker: clues.Line, said: Clue) -> str:
        """'Ida says, "Jon has the fig."'"""
        return f'{self.name(speaker)} says, "{sentence(self.clause(said))}"'

    def _compound(self, clue: Clue) -> str | None:
        match clue:
            case clues.Spoken():
                return self.quoting(clue.speaker, clue.said)
            case clues.Among(a, lines):
                return self._among(a, lines)
            case clues.Either():
                return self._either(clue)
            case clues.Neither(subject, a, b) if never_meet(a, b):
                return self.linked(subject, (a, b), truth=False)
            case clues.Neither(subject, a, b):
                return self._all_apart((a, b, subject))
            case clues.AllApart(lines):
                return self._all_apart(lines)
            case clues.Pairing(a, b, c, d):
                said = "{} and {} are, in some order, {} and {}".format(
                    *map(self.name, (a, b, c, d))
                )
                implied = not clue.apart or never_meet(a, b) or never_meet(c, d)
                return said if implied else f"{said}, and are not the same {self.phrasing.noun}"
            case clues.Several(parts):
                *first, last = map(self.part, parts)
                mark = ";" if any("," in clause for clause in (*first, last)) else ","
                return f"{mark} ".join([*first, f"and {last}"])
            case clues.Cases((one, other), True):
                return f"either {self.part(one)} or {self.part(other)}, but not both"
            case clues.Cases((one, other)):
                return f"{self.part(one)}, or {self.part(other)}, or both"
            case clues.Cases(parts, only_one):
                how_many = "exactly" if only_one else "at least"
                return f"{how_many} one of these is true: {'; '.join(map(self.part, parts))}"
        return None

    def _among(self, a: clues.Line, lines: Sequence[int]) -> str:
        if self.grid.row and len(lines) > 2 and [*lines] == [*range(lines[0], lines[-1] + 1)]:
            run = f"one of {plural(self.grid.noun)} {lines[0]} to {lines[-1]}"
            return f"{self.name(a)} {self.stands(run)}"
        return self.linked(a, list(map(Const, lines)))

    def _parity(self, clue: clues.Parity) -> str | None:
        kind, column = "odd" if clue.odd else "even", clue.axis.column
        if clue.axis == ROW and self.grid.row:
            where = indefinite(f"{kind}-numbered {self.grid.noun}")
            return f"{self.name(clue.a)} {self.stands(where)}"
        if column is not None and self.grid.columns[column].scale.kind == "number":
            return f"{self.attribute(column, clue.a)} is {kind}"
        return None

    def _either(self, clue: clues.Either) -> str:
        subject, options, two = clue.subject, clue.options, len(clue.options) == 2
        if never_meet(*options):
            return self.linked(subject, options)
        if clue.only_one:
            only = ", but not both" if two else ", and only one of them"
            return self.linked(subject, options, either="either ") + only
        return self.linked(subject, options) + (", or both" if two else ", or several of them")

    def _all_apart(self, lines: Sequence[clues.Line]) -> str:
        names, noun = listed(map(self.name, lines)), self.phrasing.noun
        if noun == "one":
            return f"{names} are all different"
        return f"{names} are {spelt(len(lines))} different {plural(noun)}"

    def _arithmetic(self, compare: Meaning) -> str:
        """A comparison that has no everyday wording, term by term."""
        match compare:
            case Has(column, values, line) | Not(Has(column, values, line)):
                noun, number = self.grid.noun, self._operand(line)
                some = "there is a" if isinstance(compare, Has) else "there is no"
                having = self.having(clues.Feature(column, values))
                return f"{some} {noun} numbered {number} that {having}"
            case _ if compare == TRUE:
                return "nothing is stated"
            case Compare("==", Count((a,)), Count((b,))) | Compare("!=", Count((a, b)), Const(1)):
                return f"{self._list([a])} if and only if {self._list([b])}"
            case Compare("!=", Count((a,)), Count((b,))):
                return self.describe(one_of(a, b))
            case Compare(op, Count(parts), Const(int(n))) if op in BOUNDS and n > 0:
                how_many = so_many(op, n)
                return f"{how_many} of these {'is' if n == 1 else 'are'} true: {self._list(parts)}"
        assert isinstance(compare, Compare)
        return f"{self._term(compare.left)} {_IS[compare.op]} {self._term(compare.right)}"

    def _list(self, parts: Sequence[Meaning]) -> str:
        return "; ".join(self.part(recognise(part, self.grid)) for part in parts)

    def _term(self, term: Term) -> str:
        match term:
            case Const(number):
                return figure(number)
            case Pos():
                return f"the {'number' if self.grid.row else 'line number'} of {self.name(term)}"
            case Num(column, line, unit):
                scale = _COUNTED_AS.get(self.grid.columns[column].scale.kind, "")
                counted = f" (counted in {plural(unit)})" if unit else scale
                return self.attribute(column, line) + counted
            case Count(parts):
                return f"the number of true statements among ({self._list(parts)})"
            case Abs(Arith("-", left, right)):
                return f"the gap between {self._operand(left)} and {self._operand(right)}"
            case Abs(inner):
                return f"the size, ignoring sign, of {self._operand(inner)}"
            case Arith("%", left, right):
                dividend, divisor = self._operand(left), self._operand(right)
                return f"the remainder when {dividend} is divided by {divisor}"
            case Arith("+" | "-" as op, Arith("+" | "-") as left, right):
                return f"{self._term(left)} {_ARITHMETIC[op]} {self._operand(right)}"
            case Arith(op, left, right):
                return f"{self._operand(left)} {_ARITHMETIC[op]} {self._operand(right)}"

    def _operand(self, term: Term) -> str:
        return f"({self._term(term)})" if isinstance(term, Arith | Abs) else self._term(term)
