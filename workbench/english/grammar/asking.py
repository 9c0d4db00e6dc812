"""A closing question: "Who has the fig?", "Which house is red?", "What does Ida grow?"."""

from workbench.english import ties
from workbench.english.chart import Misfit
from workbench.english.claims import ANYONE, SOMEONE, Claim, Description, Predicate, same
from workbench.english.guess import costs
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import SLOT, Token, Tokens, spell, without
from workbench.english.words import words
from workbench.puzzle import Grid
from workbench.puzzle.formula import Pos
from workbench.puzzle.guess import Table

_ASKING = words("who whom whose which what where when how")
_CULPRITS = words("culprit guilty murderer killer thief")


def _of_people(s: Sentence) -> Table:
    """The column that "who" asks for. One that the question names a value of comes last."""
    given = {getattr(token.lines[0], "column", None) for token in s.tokens if len(token.lines) == 1}
    columns = [c for c in range(len(s.grid.columns)) if not s.book.axes[c].of_figures]
    named = [c for c in columns if s.book.axes[c].name in ("name", "first name")]
    proper = [c for c in s.book.capitalised if c not in given] or s.book.capitalised
    if not (named or proper or columns):
        raise Misfit
    column = (named or proper or columns)[0]
    if not named and (column or column not in proper):
        s.ask(f'Does "who" ask for the {s.book.axes[column].name}?')
    return column


@rule("question", "so|now|then|finally|and|but ,? <question>")
@rule("question", "can|could you tell|say|find|deduce|determine|work|figure me|us|out? <question>")
def led_up_to(_: Sentence, question: Claim) -> Claim:
    return question


def whodunit(s: Sentence) -> tuple[Table, Pos] | None:
    """What "Who did it?" may want: a column, on the line of the one value that marks a culprit."""
    asking = [token.word for token in s.tokens if token.word.startswith(tuple(_ASKING))]
    if len(asking) != 1 or not asking[0].startswith("who") or any(t.lines for t in s.tokens):
        return None
    culprits = _culprits(s.grid)
    if len(culprits) != 1 or all(axis.of_figures for axis in s.book.axes.values()):
        return None
    return _of_people(s), culprits[0]


def _culprits(grid: Grid) -> list[Pos]:
    """The values so called, or else each that is alone among a column's repeated values."""
    singles = [Pos(*single) for single in grid.singles]
    called = [p for p in singles if grid.columns[p.column].values[p.value].lower() in _CULPRITS]
    return called or [p for p in singles if sum(q.column == p.column for q in singles) == 1]


@rule("question", "who|whom <predicate>", "which one? of them <predicate>")
def who(s: Sentence, predicate: Predicate) -> Claim:
    return predicate.of(ANYONE)._replace(asks=_of_people(s))


@rule("question", "which|what {WORD}+ <predicate>", "which one? of the {WORD}+ <predicate>")
@rule("question", "whose {WORD}+ <predicate>")
def which(s: Sentence, nouns: Tokens, predicate: Predicate) -> Claim:
    table = None if s.tokens[0].word == "whose" else s.book.named_by(nouns)
    if table is None:
        ties.noun(s, nouns)
    return predicate.of(ANYONE)._replace(asks=_of_people(s) if table is None else table)


def _of(other: Description, table: Table) -> Claim:
    claim = other.test or Claim(same(SOMEONE, other.line))
    return claim.granting(*other.given)._replace(asks=table)


@rule("question", "what|which|who BE <measure>")
def what_is_its(s: Sentence, other: Description) -> Claim:
    table = s.book.named_by(other.aspect)
    if table is None:
        raise Misfit
    return _of(other, table)


@rule("question", "PREP? {what|which|where|when|who|whom} {WORD}* {AUX}+ <who> {AUX|FILL}*")
def what_does(
    s: Sentence, word: Token, nouns: Tokens, _: Tokens, other: Description, verbs: Tokens
) -> Claim:
    """What does Ida grow? In which house is the fig?"""
    if any("NOT" in token.symbols for token in s.tokens) or not (
        nouns or verbs or word.word[2] == "e"
    ):
        raise Misfit
    table = _of_people(s) if word.word in ("who", "whom") else s.book.named_by(nouns)
    for column in range(len(s.grid.columns)) if table is None else [table]:
        axis = s.book.axes[column]
        said = s.book.signature([*without(verbs, "PREP"), SLOT], axis, verb=True).said
        keys = [
            (column, role, each) for role in ("ties", "measures") for each in (said, (*said, "in"))
        ]
        if s.book.sense(keys) > 0 or (table is not None and not said):
            return _of(other, column)
    if table is None:
        table = s.choose(costs.likely_subjects(s.evidence, word.word, (*nouns, *verbs), other.line))
    s.ask(f'Does "{spell(s.tokens)}" ask for the {s.book.axes[table].name}?', costs.PHRASE)
    return _of(other, table)
