"""Accounting for the words that put a value on a line, and for the nouns that name lines."""

from workbench.english.assumptions import Alias, Noun, OneOff, Tie
from workbench.english.axes import Axis
from workbench.english.chart import Misfit
from workbench.english.claims import Claim, Description, Lead, column_of, same
from workbench.english.guess import costs
from workbench.english.names import Line
from workbench.english.sentence import Sentence
from workbench.english.tokens import SLOT, Token, Tokens, spell, word_token
from workbench.english.words import singular
from workbench.puzzle.meaning import Pos
from workbench.text import plural


def line_of(s: Sentence, value: Token) -> Line:
    line = s.choose(value.lines)
    if value.unsure and isinstance(line, Pos):
        s.assume(Alias(costs.ALIAS, value, line))
    return line


def noun(s: Sentence, nouns: Tokens, example: Tokens = ()) -> None:
    """Account for words that only say what a line is."""
    need = Noun(0, tuple(nouns), tuple(example))
    if nouns and (keys := need.keys(s.book)) and not s.book.sense(keys):
        need.cost = costs.of_noun(nouns, example)
        s.assume(need)


def named(s: Sentence, before: Tokens, value: Token, after: Tokens) -> Line:
    """The line of a description such as "the {} bell"."""
    line = line_of(s, value)
    if after and after[-1].word in s.evidence.heads and len(value.lines) == 1:
        if not _is_accounted_for(s, line, (*before, SLOT, *after)):
            noun(s, after[-1:])
            after = after[:-1]
    if before or after or len(value.lines) > 1 or value.figure:
        _account(s, line, value, Lead(tuple(before), verb=False), after, name=True)
    return line


def _is_accounted_for(s: Sentence, line: Line, tokens: tuple[Token, ...]) -> bool:
    axis = s.book.axes[line.column if isinstance(line, Pos) else "row"]
    keys = Tie(0, axis, tokens, False, "name").keys(s.book)
    return (
        not keys
        or bool(s.book.sense(keys))
        or singular(tokens[-1].word) in {*axis.topic, *s.book.nouns}
    )


def tied(
    s: Sentence, who: Description, lead: Lead, value: Token, after: Tokens, inverted: bool = False
) -> Claim:
    """That the subject has the value, or has not if the phrase is one that denies."""
    line = line_of(s, value)
    if who.aspect:
        lead = with_aspect(who, lead)
    bare = who.token and not who.given and not inverted
    subject = column_of(who.line) if bare else None
    if isinstance(line, Pos) and column_of(who.line) == line.column:
        if any(t.symbols.isdisjoint(("BE", "NOT", "DET", "MODAL")) for t in lead.tokens[:2]):
            if who.token:
                raise Misfit(f'"{spell(lead.tokens)}" relates two lines in no known way')
    sense = _account(s, line, value, lead, after, False, subject, inverted)
    claim = Claim(same(who.line, line))
    return claim if sense > 0 else claim.denied()


def with_aspect(who: Description, lead: Lead) -> Lead:
    """ "Ida's age is" as "whose age is". With any other verb, the noun has to be the line itself."""
    if not lead.tokens or any("WORD" in token.symbols for token in lead.tokens[:1]):
        raise Misfit
    if any("VERBAL" in token.symbols for token in lead.tokens[:3]) and not lead.head:
        raise Misfit
    head = lead.head or (word_token("the"), word_token("one"))
    return Lead((word_token("whose"), *who.aspect, *lead.tokens), lead.denied, False, head)


def _account(
    s: Sentence,
    line: Line,
    value: Token,
    lead: Lead,
    after: Tokens,
    name: bool,
    subject: int | None = None,
    inverted: bool = False,
) -> int:
    """1 if the words around a value give it, and -1 if they rule it out."""
    book = s.book
    axis = book.axes[line.column if isinstance(line, Pos) else "row"]
    if value.figure:
        after = (*_unit(s, value, axis, lead.tokens, after), *after)
    tokens = (*lead.tokens, SLOT, *after)
    role = "name" if name or lead.head else "denies" if lead.denied else "says"
    need = Tie(0, axis, tokens, lead.verb, role, lead.head, len(value.lines) > 1, inverted, subject)
    keys = need.keys(book)
    if not keys:
        return 1
    if sense := book.sense(keys):
        return sense
    if axis.table == "row":  # "Bagley cast the tenor" is for the subject's column to account for
        raise Misfit
    need.reverses = costs.reverses(s.evidence, need, keys[0][2])
    need.cost = costs.of_tie(s.evidence, need, keys[0][2])
    s.assume(need)
    return -1 if need.reverses else 1


def _unit(s: Sentence, value: Token, axis: Axis, before: Tokens, after: Tokens) -> Tokens:
    """A unit that the column does not have, as a word to account for. "House 3" is no value."""
    assert value.figure
    row, kind = s.book.axes.get("row"), value.figure.kind
    beside = before[-1:] if kind == "number" else after[:1] if kind == "ordinal" else ()
    if row and any(singular(t.word) in row.topic - axis.topic for t in beside):
        if axis.table != "row" and value.figure.number in s.grid.lines:
            raise Misfit
    unit = value.figure.unit
    return (word_token(plural(unit.name)),) if unit and not axis.unit else ()


def linked(s: Sentence, who: Description, lead: Lead, other: Description) -> None:
    """Account for the words between two descriptions of one line: "cast" in "Nunn cast bell 2"."""
    book, column = s.book, column_of(who.line) if who.token else None
    table = column if column is not None else column_of(other.line) or 0
    need = Tie(0, book.axes[table], (*lead.tokens, SLOT), lead.verb, "name", inverted=True)
    said = book.signature(need.tokens, book.axes[table], lead.verb).said
    if not said:
        return
    turned = said[:-1] if said[-1] == "by" else (*said, "by")
    if column is not None and book.sense([(column, "ties", turned)]) > 0:
        return
    if (held := column_of(other.line)) is not None and other.token:
        if book.sense([(held, "ties", said)]) > 0:
            return
    if column is None or said[-1] == "by" or lead.denied or "BE" in lead.tokens[0].symbols:
        words = spell([token for token in lead.tokens if "NOT" not in token.symbols])
        cost = costs.ONE_OFF + costs.of_words(lead.tokens)
        s.assume(OneOff(cost, f'Does "{words}" put the two on the same line?'))
        return
    need.tokens, need.verb = (word_token("that"), SLOT, *lead.tokens), False
    need.head = word_token("the"), word_token(book.grid.row.noun if book.grid.row else "one")
    need.cost = (
        costs.of_tie(s.evidence, need, said) + costs.TURNED + costs.of_verb(s.evidence, lead.tokens)
    )
    s.assume(need)
