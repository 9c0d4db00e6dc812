""" "She", "his bell", and the "I" of a quoted statement."""

from workbench.english import ties, traits
from workbench.english.chart import Misfit
from workbench.english.claims import Description
from workbench.english.grammar.descriptions import measure
from workbench.english.guess import costs
from workbench.english.names import Line
from workbench.english.sentence import Sentence, rule
from workbench.english.speech import FIRST_PERSON
from workbench.english.tokens import Token, Tokens
from workbench.puzzle.formula import Pos


@rule("pronoun", "{he|she|it|him|her|i|me|mine|his|hers}")
def pronoun(s: Sentence, token: Token) -> Description:
    if token.word in FIRST_PERSON:
        if s.speaker is None:
            raise Misfit(f'"{token.spelt}" is nobody in the grid')
        return Description(s.speaker)
    line = _antecedent(s, token)
    name = s.grid.columns[line.column].values[line.value] if isinstance(line, Pos) else "the same"
    s.ask(f'Does "{token.spelt.lower()}" stand for {name}?', costs.NOUN)
    return Description(line, traits.facts(s, [token], line))


def _antecedent(s: Sentence, token: Token) -> Line:
    """The first value of its own sentence, or else the subject of the one before."""
    earlier = s.tokens[: s.tokens.index(token)]
    stops = [at for at, other in enumerate(earlier) if other.word in (".", "!")]
    for tokens in (earlier[stops[-1] :] if stops else earlier, earlier):
        match next((other.lines for other in tokens if _may_be(token, other.lines)), ()):
            case [Pos(column, value) as line] if s.grid.is_single(column, value):
                return line
    if s.antecedent is None:
        raise Misfit(f'"{token.spelt}" stands for nothing that has been named')
    return s.antecedent


def _may_be(pronoun: Token, lines: tuple[Line, ...]) -> bool:
    """ "He" is no woman."""
    match pronoun.trait, lines:
        case (column, values), [Pos() as line] if line.column == column:
            return line.value in values
    return bool(lines)


rule("plain_who", "<pronoun>")(lambda _, who: who)


@rule("owned", "{his|her|its|my} {WORD}+")
def its_noun(s: Sentence, token: Token, nouns: Tokens) -> Description:
    ties.noun(s, nouns)
    return pronoun(s, token)


@rule("measure", "{his|her|its|my} {WORD}+")
def its_measure(s: Sentence, token: Token, nouns: Tokens) -> Description:
    return measure(s, pronoun(s, token), nouns)
