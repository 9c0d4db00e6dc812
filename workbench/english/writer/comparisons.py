"""One comparison as a clause: the same line, a place, an order, a gap or a distance."""

import re
from collections.abc import Sequence

from workbench.english.writer.plain import column_order, topic
from workbench.english.writer.voice import Line, Order, Voice, denial, fill
from workbench.puzzle.meaning import Abs, Arith, Compare, Const, Num, Pos, Term, Unknown
from workbench.puzzle.scale import Number
from workbench.text import plural

_MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_NEEDS_A_GAP = re.compile(r"has an? .+ \{\} \w+ than")  # "has a month earlier than" says how much
_BOUND = {
    "==": "exactly",
    "!=": "exactly",
    "<": "less than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
}


class Comparisons:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.grid = voice.grid
        self.variant = 0.0  # how far down each list of phrases to go; one value keeps them parallel

    def pick(self, phrases: Sequence[str]) -> str:
        return phrases[int(self.variant * len(phrases))]

    def name(self, line: Line) -> str:
        if isinstance(line, Const):
            return self.voice.name(line)
        return self.voice.say(self.pick(self.voice.columns[line.column].names), line)

    def predicate(self, line: Line, truth: bool = True) -> str:
        """'was cast in 1803', 'is not bell 3'."""
        if isinstance(line, Const):
            if self.grid.row:
                return self.stands(self.grid.line_name(int(line.number)), truth)
            line = Pos(0, int(line.number) - 1)
        phrasing = self.voice.columns[line.column]
        if phrases := phrasing.says if truth else phrasing.denies:
            return self.voice.say(self.pick(phrases), line)
        return f"{'is' if truth else 'is not'} {self.name(line)}"

    def stands(self, where: str, truth: bool = True) -> str:
        phrase = f"{self.voice.stands} {where}"
        return phrase if truth else _denied(phrase)

    def same(self, a: Line, b: Line, truth: bool) -> str:
        """That two descriptions name one line, or do not."""
        if isinstance(b, Const) and not self.grid.row:
            a, b = Pos(0, int(b.number) - 1), a
        if isinstance(a, Pos) and isinstance(b, Pos):
            a, b = self.subject_first(a, b)
        return f"{self.name(a)} {self.predicate(b, truth)}"

    def subject_first(self, a: Pos, b: Pos) -> tuple[Pos, Pos]:
        return (a, b) if self._length(a, b) <= self._length(b, a) else (b, a)

    def _length(self, subject: Pos, other: Pos) -> float:
        """Of the clause's frame. A long subject weighs more, and so does one with no name in it."""
        name, phrasing = (
            self.voice.columns[subject.column].names[0],
            self.voice.columns[other.column],
        )
        predicate = phrasing.says[0] if phrasing.says else f"is {phrasing.names[0]}"
        return 1.5 * len(name) + 4 * name.startswith("the ") + len(predicate)

    def compared(self, compare: Compare) -> str | None:
        """The clause, or None for arithmetic that has no everyday wording."""
        op, left, right = compare.op, compare.left, compare.right
        match left, right:
            case Pos(), Pos() if op in ("==", "!="):
                return self.same(left, right, op == "==")
            case Const(), Abs() | Arith() | Pos() | Num():
                return self.compared(Compare(_MIRRORED[op], right, left))
            case Abs(inner), Const(number):
                return self._distance(inner, op, number)
            case Arith("%", Pos() as pos, Const(2)), Const(0 | 1 as odd) if op in ("==", "!="):
                return self._parity(pos, bool(odd) == (op == "=="))
            case Arith("%", Num(column, line, None), Const(2)), Const(0 | 1 as odd) if op == "==":
                if (scale := self.grid.columns[column].scale).kind == "number" and all(
                    number.denominator == 1 for number in scale.numbers
                ):
                    what = topic(self.grid.columns[column])
                    return f"the {what} of {self.name(line)} is {'odd' if odd else 'even'}"
        match _linear(Arith("-", left, right)):
            case [(a, 1), (b, -1)], number:
                return self._gap(a, b, op, -number)
            case [(a, -1), (b, 1)], number:
                return self._gap(a, b, _MIRRORED[op], number)
            case [(a, 1 | -1 as sign)], number:
                op, number = (op, -number) if sign == 1 else (_MIRRORED[op], number)
                if isinstance(a, Pos):
                    return self._place(a, op, number)
                return self._worth(a, op, number)
        return None

    def _parity(self, pos: Pos, odd: bool) -> str | None:
        if not self.grid.row:
            return None
        kind = "odd" if odd else "even"
        if self.voice.stands == "is":
            return f"{self.name(pos)} has an {kind} number"
        return f"{self.name(pos)} {self.stands(f'an {kind}-numbered {self.grid.noun}')}"

    def _place(self, pos: Pos, op: str, number: Number) -> str | None:
        if number not in self.grid.lines:
            return None
        if op in ("==", "!="):
            return self.same(pos, Const(number), op == "==")
        if not self.grid.row:
            return self._ordered(self.voice.row, pos, Const(number), op, 0)
        edge = int(number) + {"<": -1, ">": 1}.get(op, 0)
        first, last = (1, edge) if op[0] == "<" else (edge, self.grid.size)
        if first > last:
            return None
        if first == last:
            return self.same(pos, Const(first), True)
        if last == first + 1:
            where = f"{self.grid.line_name(first)} or {self.grid.line_name(last)}"
        else:
            where = f"one of {plural(self.grid.noun)} {first} to {last}"
        return f"{self.name(pos)} {self.stands(where)}"

    def _worth(self, num: Num, op: str, number: Number) -> str | None:
        """A column's number on a line, against one of the column's own values."""
        column = self.grid.columns[num.column]
        if num.unit or column.scale.numbers.count(number) != 1 or column.scale.kind == "place":
            return None
        value = column.scale.numbers.index(number)
        if op in ("==", "!="):
            return self.same(num.line, Pos(num.column, value), op == "==")
        less, more = ("less", "more") if column.scale.kind == "number" else ("earlier", "later")
        bound = {"<": less, ">": more, "<=": f"no {more}", ">=": f"no {less}"}[op]
        return (
            f"the {topic(column)} of {self.name(num.line)} is {bound} than {column.values[value]}"
        )

    def _scale(self, a: Unknown, b: Unknown) -> tuple[Order, Line, Line] | None:
        """The order on which two unknowns compare, and their lines."""
        if isinstance(a, Pos) and isinstance(b, Pos):
            return self.voice.row, a, b
        if isinstance(a, Num) and isinstance(b, Num) and (a.column, a.unit) == (b.column, b.unit):
            own = None if a.unit else self.voice.columns[a.column].order
            order = own or column_order(self.grid, self.grid.columns[a.column], a.unit)
            return order, a.line, b.line
        return None

    def _gap(self, a: Unknown, b: Unknown, op: str, number: Number) -> str | None:
        """a - b, against the number."""
        if number == 0 and op in ("==", "!=") and isinstance(a, Pos) and isinstance(b, Pos):
            return self.same(a, b, op == "==")
        scale = self._scale(a, b)
        if scale and isinstance(a, Num) and number == 0 and (op in ("==", "!=") or a.unit):
            return None
        return scale and self._ordered(*scale, op, number)

    def _ordered(self, order: Order, a: Line, b: Line, op: str, number: Number) -> str | None:
        lower = number < 0 or (number == 0 and op in ("<", ">="))
        if not (order.less if lower else order.more):
            return self._ordered(order, b, a, _MIRRORED[op], -number)
        phrases = order.less if lower else order.more
        op = _MIRRORED[op] if lower else op
        if number:
            # Otherwise "at most 2 years older" would also have to cover "younger".
            truth = op in ("==", ">", ">=")
            op = op if truth else {"!=": "==", "<": ">=", "<=": ">"}[op]
            phrase = self.pick([phrase for phrase in phrases if "{}" in phrase])
            gap = f"{_BOUND[op]} {order.amount(max(number, -number))}"
            if order is self.voice.row and gap.startswith("exactly one") and "than" not in phrase:
                gap = self.pick(("directly", "immediately"))
        else:
            truth, phrase = op == ">", self.pick(phrases)
            phrase = phrases[0] if _NEEDS_A_GAP.fullmatch(phrase) else phrase
            gap = "somewhere" if order is self.voice.row and "than" not in phrase else ""
            gap = gap if truth or not gap else "anywhere"
        said = fill(phrase, gap) if gap and "{}" in phrase else phrase.replace("{} ", "")
        if truth or (said := denial(said) or ""):
            return f"{self.name(a)} {said} {self.name(b)}"
        return None

    def _distance(self, inner: Term, op: str, number: Number) -> str | None:
        match _linear(inner):
            case [(a, 1 | -1 as one), (b, other)], 0 if one == -other and number > 0:
                scale = self._scale(a, b)
            case _:
                return None
        if scale is None:
            return None
        order, first, second = scale[0], self.name(scale[1]), self.name(scale[2])
        apart = f"{'not ' * (op == '!=')}{_BOUND[op]} {order.amount(number)} apart"
        if isinstance(a, Num):
            what = plural(topic(self.grid.columns[a.column]))
            return f"the {what} of {first} and {second} are {apart}"
        if not self.grid.row:
            return None
        if number == 1 and op in ("==", "!="):
            beside = self.voice.beside
            return f"{first} {beside if op == '==' else _denied(beside)} {second}"
        return f"{first} and {second} are {apart}"


def _denied(predicate: str) -> str:
    return denial(predicate) or "is not " + predicate.partition(" ")[2]


def _linear(term: Term) -> tuple[list[tuple[Unknown, int]], Number] | None:
    """A plain sum as its signed unknowns and its constant."""
    signed: list[tuple[Unknown, int]] = []
    constant: Number = 0
    waiting = [(term, 1)]
    while waiting:
        match waiting.pop():
            case Const(number), sign:
                constant += sign * number
            case Pos() | Num() as unknown, sign:
                signed.append((unknown, sign))
            case Arith("+" | "-" as op, left, right), sign:
                waiting += [(right, sign if op == "+" else -sign), (left, sign)]
            case _:
                return None
    return signed, constant
