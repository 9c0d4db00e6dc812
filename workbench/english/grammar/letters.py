"""The spelling of values: "one letter longer", "share an initial"."""

from collections.abc import Callable
from itertools import product

from workbench.english import comparatives, ties
from workbench.english.chart import Misfit
from workbench.english.claims import Claim, Complement, Description, Lead, Quota, counted, definite
from workbench.english.relations import Relation
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, spell
from workbench.english.words import singular
from workbench.puzzle import Meaning
from workbench.puzzle.formula import COMPARISONS, FALSE, Const, all_of, any_of, on_line
from workbench.text import fold


def _column(s: Sentence, tokens: Tokens) -> int:
    """The one column that some words name."""
    nouns = {singular(token.word) for token in tokens}
    named = [c for c in range(len(s.grid.columns)) if nouns & s.book.axes[c].topic]
    named = [c for c in named if s.book.axes[c].topic <= nouns] or named
    if len(named) != 1:
        raise Misfit
    return named[0]


def _where(
    s: Sentence,
    a: tuple[int, Description],
    b: tuple[int, Description],
    test: Callable[[str, str], bool],
) -> Meaning:
    """That one line's value in a column and another's are spelt so as to pass the test."""
    values = (enumerate(s.grid.columns[column].values) for column, _ in (a, b))
    ways = [
        all_of(on_line(s.grid, a[0], [i], a[1].line), on_line(s.grid, b[0], [j], b[1].line))
        for (i, mine), (j, its) in product(*values)
        if test(fold(mine), fold(its))
    ]
    return any_of(*ways) if ways else FALSE


def by_letters(
    s: Sentence, relation: Relation, who: Description, lead: Lead, other: Description
) -> Meaning:
    """ "One letter longer" compares the spelling of the values in the column that it names."""
    column, gap = _column(s, (*lead.tokens, *who.aspect, *relation.tokens)), relation.gap
    if relation.word not in comparatives.SENSES or not gap:
        raise Misfit
    definite(other)
    sign = comparatives.SENSES[relation.word][""][0]

    def test(mine: str, its: str) -> bool:
        longer = sum(map(str.isalpha, mine)) - sum(map(str.isalpha, its))
        return bool(COMPARISONS[gap.op](longer * sign, gap.number))

    phrase = spell([*lead.tokens, *relation.phrase])
    s.ask(f'Does "{phrase}" count the letters of each {s.book.axes[column].name}?')
    return _where(s, (column, who), (column, other), test)


def _share_an_initial(s: Sentence, columns: tuple[int, int], who: Description) -> Claim:
    names = " and ".join(s.book.axes[column].name for column in columns)
    s.ask(f"Is it about the first letters of the {names}?")
    return Claim(_where(s, (columns[0], who), (columns[1], who), lambda a, b: a[0] == b[0]))


rule("initial", "the same first? letter|initial", "an|the|their initial", "a first letter")(
    lambda _: None
)


@rule(
    "clause", "<quota_of_lines> {WORD|ORDINAL}+ and {WORD|last}+ VERBAL|PLAIN|HAVE with? <initial>"
)
def so_many_share(s: Sentence, quota: Quota, first: Tokens, second: Tokens, _: None) -> Claim:
    """Just one name and fruit share an initial."""
    columns = _column(s, first), _column(s, second)
    return counted(
        quota, [_share_an_initial(s, columns, Description(Const(n))) for n in s.grid.lines]
    )


rule("quota_of_lines", "<number>")(lambda _, quota: quota)


@rule("quota_of_lines", "<number> {WORD} 's", "<number> {WORD} HAVE DET?")
def so_many_people(s: Sentence, quota: Quota, noun: Token) -> Quota:
    ties.noun(s, [noun])
    return quota


rule("quota_of_lines", "no", "nobody 's", "no one 's")(lambda _: ("==", 0))


@rule("clause", "<quota_of_lines> {WORD}+ AUX|VERBAL with? <initial> as|with DET own? {WORD}+")
def so_many_share_with(s: Sentence, quota: Quota, first: Tokens, _: None, second: Tokens) -> Claim:
    """Nobody's fruit starts with the same letter as their name."""
    return so_many_share(s, quota, first, second, None)


@rule(
    "complement",
    "{DET}? {WORD}* WHO? starts|begins|start|begin|starting|beginning with <own_initial>",
)
def with_her_initial(s: Sentence, _: Token | None, nouns: Tokens, other: Tokens) -> Complement:
    """Picked the shade that starts with his own initial."""

    def claim(who: Description, lead: Lead) -> Claim:
        columns = _column(s, other) if other else 0, _column(s, (*lead.tokens, *who.aspect, *nouns))
        return _share_an_initial(s, columns, who)

    return claim


rule("own_initial", "his|her|their own? initial")(lambda _: ())
rule("own_initial", "the? same letter as|like DET own? {WORD}+")(lambda _, nouns: tuple(nouns))
