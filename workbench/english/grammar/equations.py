"""Arithmetic spelt out: "Ida's age is Jon's age plus Kit's age", "is 3 times Jon's age"."""

from typing import NamedTuple

from workbench.english.chart import Misfit
from workbench.english.claims import SOMEONE, Claim, Description
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, word_tokens
from workbench.puzzle.formula import Arith, Compare, Const, Num, Term
from workbench.puzzle.scale import figures_of


class Operand(NamedTuple):
    term: Term
    given: tuple[Claim, ...] = ()


@rule("operand", "<measure>")
def measured(s: Sentence, owner: Description) -> Operand:
    """Ida's age. A column in several units has no one number that a sum could mean."""
    column = s.book.named_by(owner.aspect)
    if not isinstance(column, int) or owner.line is SOMEONE or owner.test:
        raise Misfit
    found = figures_of(s.grid.columns[column].values)
    units = {figure.unit for figure in found.figures} if found else set()
    if s.grid.columns[column].scale.kind not in ("number", "ordinal") or len(units) > 1:
        raise Misfit
    s.compare_on(column)
    return Operand(Num(column, owner.line), owner.given)


@rule("operand", "<named> 's number of {WORD}+")
def counted(s: Sentence, owner: Description, nouns: Tokens) -> Operand:
    return measured(s, owner._replace(aspect=tuple(nouns)))


@rule("operand", "the number of {WORD}+ of <who>")
def count_of(s: Sentence, nouns: Tokens, owner: Description) -> Operand:
    return counted(s, owner, nouns)


@rule("operand", "{NUMBER}")
def number(_: Sentence, token: Token) -> Operand:
    if not token.figure or token.figure.kind != "number" or token.figure.unit:
        raise Misfit
    return Operand(Const(token.figure.number))


@rule("reckoning", "<operand> {plus|minus|times} <operand>")
def reckoning(_: Sentence, left: Operand, sign: Token, right: Operand) -> Operand:
    """It has one operation, since English does not say which of two comes first."""
    if isinstance(left.term, Const) and isinstance(right.term, Const):
        raise Misfit
    op = {"plus": "+", "minus": "-", "times": "*"}[sign.word]
    return Operand(Arith(op, left.term, right.term), (*left.given, *right.given))


@rule("reckoning", "twice <operand>")
def twice(_: Sentence, operand: Operand) -> Operand:
    if isinstance(operand.term, Const):
        raise Misfit
    return operand._replace(term=Arith("*", Const(2), operand.term))


@rule("clause", "<operand> is|was|equals <reckoning>", "<reckoning> is|was|equals <operand>")
@rule("clause", "<reckoning> is|was|equals <reckoning>")
def equation(_: Sentence, left: Operand, right: Operand) -> Claim:
    return Claim(Compare("==", left.term, right.term)).granting(*left.given, *right.given)


@rule("clause", "<operand> is|was {NUMBER}? {more|greater|higher|less|lower} than <operand>")
def across_columns(
    s: Sentence, left: Operand, gap: Token | None, way: Token, right: Operand
) -> Claim:
    """Ida's spring score is 2 more than Ida's fall score."""
    _check_two_columns(left, right)
    high, low = (right, left) if way.word in ("less", "lower") else (left, right)
    if way.word in ("higher", "lower"):
        s.ask(f'Does "{way.word}" mean a {way.word} number?')
    if gap:
        return equation(s, high, low._replace(term=Arith("+", low.term, number(s, gap).term)))
    return Claim(Compare(">", high.term, low.term)).granting(*left.given, *right.given)


@rule("clause", "<operand> and <operand> add up to <operand>")
def added_across_columns(s: Sentence, left: Operand, right: Operand, total: Operand) -> Claim:
    _check_two_columns(left, right)
    [plus] = word_tokens("plus")
    return equation(s, reckoning(s, left, plus, right), total)


def _check_two_columns(left: Operand, right: Operand) -> None:
    """Within one column, the rules for comparisons and sums apply."""
    match left.term, right.term:
        case Num(one, _, _), Num(other, _, _) if one != other:
            return
    raise Misfit
