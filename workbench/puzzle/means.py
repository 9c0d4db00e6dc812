"""`means` as text: a Python expression that is parsed, never executed, and written back."""

import ast
import json
import re
import warnings
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate, pairwise

from workbench.errors import Unreadable
from workbench.puzzle import limits
from workbench.puzzle.extent import Extent, dividend_reach, extent
from workbench.puzzle.formula import (
    FALSE,
    TRUE,
    Abs,
    And,
    Arith,
    Compare,
    Const,
    Count,
    Has,
    Meaning,
    Node,
    Not,
    Num,
    Or,
    Pos,
    Term,
    all_of,
    any_of,
    children,
    walk,
)
from workbench.puzzle.grid import Grid
from workbench.puzzle.scale import Number
from workbench.text import fold, listed, nearest, straighten, tidy

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Mod: "%"}
_COMPARISONS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_STRING = re.compile(r""""(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?""")
_FORMS = "pos(), num(), has(), abs(), count(), numbers, + - * %, comparisons, and, or, not"
_TOO_DEEP = f"means is nested deeper than the limit of {limits.NESTING} levels"
_TOO_LONG = f"means has more than the limit of {limits.TERMS:,} terms"


def parse_means(text: str, grid: Grid, sealed: bool = False) -> Meaning:
    """The meaning of an expression. Raises Unreadable, with the cause.

    The reveal's format sets no limit on a dividend, so a `sealed` expression is held to none.
    """
    source = tidy(text)
    if not _STRING.sub("", source).isascii():
        source = straighten(source)
    bare = _STRING.sub("", source)
    if len(bare) > 20 * limits.TERMS:
        raise Unreadable(_TOO_LONG)
    brackets = accumulate(1 if c == "(" else -1 for c in re.findall("[()]", bare))
    if max(brackets, default=0) > limits.NESTING + 3:  # a comparison, its num and its pos are free
        raise Unreadable(_TOO_DEEP)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval")
    except SyntaxError as error:
        hint = "; write == to compare" if re.search("(?<![<>=!])=(?!=)", bare) else ""
        raise Unreadable(f"means is not an expression: {error.msg}{hint}") from None
    except (RecursionError, MemoryError):
        raise Unreadable(_TOO_DEEP) from None
    meaning = _Parser(source, grid, sealed).meaning(tree.body, 0)
    if _depth(meaning) > limits.NESTING + 1:
        raise Unreadable(_TOO_DEEP)
    return meaning


def _depth(node: Node) -> int:
    return max((1 + _depth(child) for child in children(node)), default=0)


def _suggestion(name: str, names: Iterable[str]) -> str:
    meant = nearest(name, names, cutoff=0.6)
    return f'; did you mean "{meant}"?' if meant else ""


class _Parser:
    """Turns Python's syntax tree into ours, refusing every form that `means` lacks."""

    def __init__(self, source: str, grid: Grid, sealed: bool) -> None:
        self.source = source.encode()  # the tree's offsets count bytes
        self.grid = grid
        self.sealed = sealed
        self.terms = 0

    def spelt(self, node: ast.expr) -> str:
        return self.source[node.col_offset : node.end_col_offset].decode()

    def refuse(self, node: ast.expr, cause: str) -> Unreadable:
        spelt = self.spelt(node)
        return Unreadable(f"in means, `{spelt[:60]}{'…' * (len(spelt) > 60)}` {cause}")

    def meaning(self, node: ast.expr, depth: int) -> Meaning:
        found = self.node(node, depth)
        if isinstance(found, Meaning):
            return found
        raise self.refuse(node, "is a number, not something true or false; compare it")

    def term(self, node: ast.expr, depth: int) -> Term:
        found = self.node(node, depth)
        return Count((found,)) if isinstance(found, Meaning) else found  # True is 1, as in Python

    def extent(self, node: ast.expr, term: Term) -> Extent:
        try:
            return extent(term, self.grid, limits.MAGNITUDE)
        except OverflowError:
            raise self.refuse(node, "can pass the limit of 15 digits") from None

    def node(self, node: ast.expr, depth: int) -> Node:
        self.terms += 1
        if self.terms > limits.TERMS:
            raise Unreadable(_TOO_LONG)
        if depth > limits.NESTING + 3:
            raise Unreadable(_TOO_DEEP)
        depth += 1
        match node:
            case ast.BoolOp(op, parts):
                join = all_of if isinstance(op, ast.And) else any_of
                return join(*(self.meaning(part, depth) for part in parts))
            case ast.UnaryOp(ast.Not(), part):
                return Not(self.meaning(part, depth))
            case ast.UnaryOp(ast.USub(), operand):
                term = self.term(operand, depth)
                return (
                    Const(-term.number) if isinstance(term, Const) else Arith("-", Const(0), term)
                )
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.term(operand, depth)
            case ast.Compare() if all(type(op) in _COMPARISONS for op in node.ops):
                return self.chain(node, depth)
            case ast.BinOp() if type(node.op) in _ARITHMETIC:
                return self.arithmetic(node, depth)
            case ast.Constant(str()):
                raise self.refuse(node, f"is a name; its line is pos({self.spelt(node)[:60]})")
            case ast.Constant(bool(truth)):
                return TRUE if truth else FALSE
            case ast.Constant(int() | float()):
                return self.number(node)
            case ast.Call(ast.Name(name), arguments, []):
                return self.call(node, name, arguments, depth)
        raise self.refuse(node, f"is not one of its forms: {_FORMS}")

    def chain(self, node: ast.Compare, depth: int) -> Meaning:
        terms = [self.term(side, depth) for side in (node.left, *node.comparators)]
        # Inner terms stand twice, so chains within chains would double at each level.
        self.terms += sum(1 for term in terms[1:-1] for _ in walk(term))
        if self.terms > limits.TERMS:
            raise Unreadable(_TOO_LONG)
        for left, right in pairwise(terms):
            self.extent(node, Arith("-", left, right))
        links = zip(node.ops, pairwise(terms), strict=True)
        return all_of(*(Compare(_COMPARISONS[type(op)], *sides) for op, sides in links))

    def arithmetic(self, node: ast.BinOp, depth: int) -> Arith:
        left, right = self.term(node.left, depth), self.term(node.right, depth)
        if isinstance(node.op, ast.Mod):
            divisor = self.extent(node, right)
            if divisor.low <= 0 <= divisor.high:
                raise self.refuse(node, "might divide by zero")
            reach = dividend_reach(self.extent(node, left), divisor)
            if reach > limits.DIVIDEND and not self.sealed:
                cause = "counted in the decimal places of its divisor"
                raise self.refuse(node, f"can pass the limit of 2^61 on the left of %, {cause}")
        return Arith(_ARITHMETIC[type(node.op)], left, right)

    def number(self, node: ast.Constant) -> Const:
        digits = self.spelt(node).replace("_", "")
        if not re.fullmatch(r"\d{0,16}(\.\d{0,16})?([eE][-+]?\d{1,2})?", digits):
            raise self.refuse(node, "is not a decimal number within the limit of 15 digits")
        number = Fraction(digits)
        return Const(number.numerator if number.denominator == 1 else number)

    def call(self, node: ast.Call, name: str, arguments: list[ast.expr], depth: int) -> Node:
        match name, arguments:
            case "abs", [inner]:
                return Abs(self.term(inner, depth))
            case "count", [_, *_]:
                return Count(tuple(self.meaning(part, depth) for part in arguments))
            case "pos", [value, *column] if len(column) <= 1:
                return self.pos(value, self.column(column[0]) if column else None)
            case "has", [value, line, *column] if len(column) <= 1:
                held = self.values(value, self.column(column[0]) if column else None, "has")
                self.extent(line, at := self.term(line, depth))
                return Has(*held, at)
            case "num", [column_name, line, *unit] if len(unit) <= 1:
                index = self.column(column_name)
                counted_in = self.unit(unit[0], index) if unit else None
                return Num(index, self.line(line, depth), counted_in)
        usage = {
            "abs": "abs(number)",
            "count": "count(a, b, …)",
            "pos": 'pos("value") or pos("value", "column")',
            "has": 'has("value", line) or has("value", line, "column")',
            "num": 'num("column", line) or num("column", line, "unit")',
        }
        if name in usage:
            raise self.refuse(node, f"should be {usage[name]}")
        raise self.refuse(node, f"is not one of its forms: {_FORMS}")

    def name(self, node: ast.expr) -> str:
        if not isinstance(node, ast.Constant):
            raise self.refuse(node, "should be a name in quotes")
        return tidy(node.value) if isinstance(node.value, str) else self.spelt(node)

    def column(self, node: ast.expr) -> int:
        name, names = self.name(node), [column.name for column in self.grid.columns]
        if name in names:
            return names.index(name)
        alike = [index for index, other in enumerate(names) if fold(other) == fold(name)]
        if len(alike) != 1:
            raise self.refuse(node, f"is not a column{_suggestion(name, names)}")
        return alike[0]

    def pos(self, node: ast.expr, column: int | None) -> Pos:
        name = self.name(node)
        cure = f"say which line has it, as in has({_quoted(name)}, 1)"
        if self.grid.find_trait(name) and not self.grid.find(name):
            raise self.refuse(node, f"is a trait, so it has no pos; {cure}")
        column, (value,) = self.values(node, column, "pos")
        if not self.grid.is_single(column, value):
            least, most = self.grid.uses[column][value]
            lines = f"{least} lines" if least == most else f"{least} to {most} lines"
            raise self.refuse(node, f"stands on {lines}, so it has no pos; {cure}")
        return Pos(column, value)

    def values(self, node: ast.expr, column: int | None, call: str) -> tuple[int, tuple[int, ...]]:
        """The column and the values that a name stands for. Only `has` takes a trait."""
        name, columns = self.name(node), self.grid.columns
        scope = range(len(columns)) if column is None else [column]
        named = self.grid if column is None else Grid((columns[column],))
        found: list[tuple[int, tuple[int, ...]]] = [(scope[c], (v,)) for c, v in named.find(name)]
        if call == "has":
            found += [(scope[c], values) for c, values in named.find_trait(name)]
        if len(found) > 1:
            homes = list(dict.fromkeys(columns[c].name for c, _ in found))
            example = f"{call}({_quoted(name)}, {'line, ' * (call == 'has')}{_quoted(homes[0])})"
            raise self.refuse(node, f"stands in {listed(homes)}; say which, as in {example}")
        if not found:
            where = "the grid" if column is None else columns[column].name
            known = (each for c in named.columns for each in (*c.values, *dict(c.traits)))
            kind = "value or trait" if call == "has" else "value"
            raise self.refuse(node, f"is not a {kind} of {where}{_suggestion(name, known)}")
        return found[0]

    def line(self, node: ast.expr, depth: int) -> Pos | Const:
        line = self.node(node, depth)
        if isinstance(line, Pos) or (isinstance(line, Const) and line.number in self.grid.lines):
            return line
        raise self.refuse(node, f"is not a line; give pos(…) or a number, 1 to {self.grid.size}")

    def unit(self, node: ast.expr, column: int) -> str:
        unit = fold(self.name(node))
        try:
            self.grid.columns[column].scale.in_unit(unit)
        except ValueError as error:
            raise self.refuse(node, f"does not fit: {error}") from None
        return unit


_BINDINGS: dict[type, int] = {Or: 1, And: 1, Not: 2, Compare: 3}


def write_means(node: Node, grid: Grid) -> str:
    """The expression that `parse_means` reads back as this node."""

    def inner(child: Node, binding: int = 0) -> str:
        text = write_means(child, grid)
        return f"({text})" if binding and _binding(child) < binding else text

    match node:
        case Const(number):
            return decimal(number)
        case Pos(c, v):
            column = grid.columns[c]
            shared = len(grid.find(column.values[v])) > 1
            return f"pos({_quoted(column.values[v])}{f', {_quoted(column.name)}' * shared})"
        case Num(c, line, unit):
            counted_in = f", {_quoted(unit)}" if unit else ""
            return f"num({_quoted(grid.columns[c].name)}, {inner(line)}{counted_in})"
        case Has():
            return _write_has(node, inner(node.line), grid)
        case Abs(term):
            return f"abs({inner(term)})"
        case Count(parts):
            return f"count({', '.join(map(inner, parts))})"
        case Arith(op, left, right) | Compare(op, left, right):
            return f"{inner(left, _binding(node))} {op} {inner(right, _binding(node) + 1)}"
        case Not(part):
            return f"not {inner(part)}" if isinstance(part, Not) else f"not ({inner(part)})"
        case And(parts) | Or(parts):
            word = " and " if isinstance(node, And) else " or "
            return word.join(inner(part, 2) for part in parts)


def _write_has(has: Has, line: str, grid: Grid) -> str:
    """By the name of its one value or its trait, or failing that value by value."""
    column = grid.columns[has.column]
    trait = column.trait_of(has.values)
    names = [trait] if trait and len(has.values) > 1 else [column.values[v] for v in has.values]

    def call(name: str) -> str:
        shared = len(grid.find(name)) + len(grid.find_trait(name)) > 1
        return f"has({_quoted(name)}, {line}{f', {_quoted(column.name)}' * shared})"

    return call(names[0]) if len(names) == 1 else f"({' or '.join(map(call, names)) or '1 != 1'})"


def _binding(node: Node) -> int:
    """How tightly a node binds. `and` and `or` tie, so a mix of them always gets brackets."""
    if isinstance(node, Arith):
        return 4 if node.op in "+-" else 5
    return _BINDINGS.get(type(node), 6)


def _quoted(name: str) -> str:
    return json.encoder.encode_basestring(name)


def decimal(number: Number) -> str:
    """A number in plain decimals: exact for every number that an author can write."""
    return format(Decimal(number.numerator) / number.denominator, "f")
