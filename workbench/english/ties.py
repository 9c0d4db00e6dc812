"""Accounting for the words that put a value on a line, and for the nouns that name lines."""

from workbench.english import traits
from workbench.english.assumptions import Alias, Noun, Role, Tie, turned
from workbench.english.axes import Axis
from workbench.english.chart import Misfit
from workbench.english.claims import (
    SOMEONE,
    Claim,
    Description,
    Lead,
    column_of,
    combined,
    holds_value,
)
from workbench.english.guess import costs
from workbench.english.names import Line
from workbench.english.phrasebook import Key
from workbench.english.sentence import Sentence
from workbench.english.tokens import (
    PROPER_SLOT,
    SLOT,
    Token,
    Tokens,
    any_is,
    spell,
    without,
    word_tokens,
)
from workbench.english.words import singular
from workbench.puzzle.formula import Compare, Has, Pos, all_of
from workbench.puzzle.phrases import NO_PHRASES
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


def named(s: Sentence, before: Tokens, value: Token, after: Tokens) -> Description:
    """A description such as "the {} bell"."""
    line = line_of(s, value)
    if before or after or value.figure or len(value.lines) > 1:
        lead, rest = Lead(traits.less_traits(before), verb=False), traits.less_traits(after)
        tie = _tie(s, line, value, lead, rest, "name")
        if _is_a_noun(s, tie):
            noun(s, rest[-1:])
            tie = _tie(s, line, value, lead, rest[:-1], "name")
        _account(s, tie)
    if isinstance(test := holds_value(s.grid, SOMEONE, line), Has):
        facts = traits.facts(s, (*before, *after), SOMEONE)
        return Description(SOMEONE, test=combined(all_of, [Claim(test), *facts]))
    return Description(line, traits.facts(s, (*before, *after), line), token=value)


def _is_a_noun(s: Sentence, tie: Tie) -> bool:
    """Whether a description's last word is better asked about as a noun than as a phrase."""
    word = tie.tokens[-1].word
    if tie.shared or word == "{}" or singular(word) in tie.axis.topic or word in s.book.nouns:
        return False
    keys = tie.keys(s.book)
    return bool(keys) and not s.book.sense(keys) and word in s.evidence.heads


def tied(
    s: Sentence, who: Description, lead: Lead, value: Token, after: Tokens, inverted: bool = False
) -> Claim:
    """That the subject has the value, or has not if the phrase is one that denies."""
    line = line_of(s, value)
    if who.aspect:
        lead = _with_aspect(who, lead)
    words = (*lead.tokens, *after)
    lead, after = lead._replace(tokens=traits.less_traits(lead.tokens)), traits.less_traits(after)
    alike = who.token and isinstance(line, Pos) and column_of(who.line) == line.column
    if alike and without(lead.tokens[:2], "BE", "NOT", "DET", "MODAL"):
        raise Misfit(f'"{spell(lead.tokens)}" relates two lines in no known way')
    tie = _tie(
        s, line, value, lead, after, "name" if lead.head else "denies" if lead.denied else "says"
    )
    tie.inverted = inverted
    tie.subject = column_of(who.line) if who.token and not who.given else None
    if any_is(lead.tokens, "WORD") and s.book.sense(tie.keys(s.book)[:1]):
        ask_of_a_name(s, who)
    elif who.token is s.tokens[0] and not after and _is_another_verb(s, lead, tie):
        s.ask(f'Does "{spell([*lead.tokens, value])}" give the {tie.axis.name}?')
    claim = Claim(holds_value(s.grid, who.line, line))
    if any(token.trait for token in words):  # "her fig" is of the subject, "the man" of the value
        owner = line if isinstance(claim.meaning, Compare) else who.line
        mine = traits.facts(s, [token for token in words if "DET" in token.symbols], who.line)
        claim = claim.granting(*mine, *traits.facts(s, without(words, "DET"), owner))
    return claim if _account(s, tie) > 0 else claim.denied()


def ask_of_a_name(s: Sentence, who: Description) -> None:
    """Where the lines have names, and one "is taught by" Pike, "Pike studies" may be of Pike."""
    if who.token is s.tokens[0] and isinstance(who.line, Pos) and who.line.column:
        first, own = s.grid.columns[0], s.grid.columns[who.line.column].phrases
        named = first.phrases == NO_PHRASES and not s.book.axes[0].of_figures
        if named and (own.name or own.says) and not {"{}", "the {}"} & {*own.name}:
            s.ask(f'Does "{s.tokens[0].spelt}" stand for its whole line?')


def _is_another_verb(s: Sentence, lead: Lead, tie: Tie) -> bool:
    """Whether this is "is history", where the column's own verb is "studies"."""
    if not isinstance(tie.axis.table, int) or tie.axis.of_figures or tie.tokens[-1] is not SLOT:
        return False
    says = s.grid.columns[tie.axis.table].phrases.says
    bare = bool(lead.tokens) and not without(lead.tokens, "BE", "NOT")
    return bare and bool(says) and not any(each.startswith(("is ", "was ")) for each in says)


def _with_aspect(who: Description, lead: Lead) -> Lead:
    """ "Ida's age is" as "whose age is". Before any other verb, the noun is the line itself."""
    acts = any_is(lead.tokens[:1], "WORD") or (not lead.head and any_is(lead.tokens[:3], "VERBAL"))
    if acts or not lead.tokens:
        raise Misfit
    tokens = (*word_tokens("whose"), *who.aspect, *lead.tokens)
    return Lead(tokens, lead.denied, False, lead.head or word_tokens("the one"))


def _tie(s: Sentence, line: Line, value: Token, lead: Lead, after: Tokens, role: Role) -> Tie:
    axis = s.book.axes[line.column if isinstance(line, Pos) else "row"]
    unit = _unit(s, value, axis, lead.tokens, after) if value.figure else ()
    slot = PROPER_SLOT if value.spelt[:1].isupper() else SLOT
    tokens = (*lead.tokens, slot, *unit, *after)
    return Tie(0, axis, tokens, lead.verb, role, lead.head, len(value.lines) > 1)


def _account(s: Sentence, tie: Tie) -> int:
    """1 if the words around a value give it, and -1 if they rule it out."""
    keys = tie.keys(s.book)
    if not keys:
        return 1
    if sense := s.book.sense(keys):
        return sense
    if tie.axis.is_row:  # "Bagley cast the tenor" is for the subject's column to account for
        raise Misfit
    tie.reverses = costs.reverses(s.evidence, tie, keys[0][2])
    tie.cost = costs.of_tie(s.evidence, tie, keys[0][2])
    s.assume(tie)
    return -1 if tie.reverses else 1


def _unit(s: Sentence, value: Token, axis: Axis, before: Tokens, after: Tokens) -> Tokens:
    """A unit that the column does not have, as a word to account for. "House 3" is no value."""
    assert value.figure
    kind = value.figure.kind
    beside = before[-1:] if kind == "number" else after[:1] if kind == "ordinal" else ()
    placed = any(s.book.is_a_place(t) and singular(t.word) not in axis.topic for t in beside)
    if placed and not axis.is_row and value.figure.number in s.grid.lines:
        raise Misfit
    unit = value.figure.unit
    return word_tokens(plural(unit.name)) if unit and not axis.unit else ()


def linked(s: Sentence, who: Description, lead: Lead, other: Description) -> None:
    """Account for the words between two descriptions of one line: "cast" in "Nunn cast bell 2"."""
    book, column, held = s.book, column_of(who.line) if who.token else None, column_of(other.line)
    axis = book.axes[column if column is not None else held or 0]
    said = book.signature((*lead.tokens, PROPER_SLOT), axis, lead.verb).said
    if not said:
        return
    keys: list[Key] = [(column, "ties", turned(said))] if column is not None else []
    keys += [(held, "ties", said)] if held is not None and other.token else []
    if book.sense(keys) > 0:
        return
    if column is None or said[-1] == "by" or lead.denied or any_is(lead.tokens[:1], "BE"):
        question = f'Does "{spell(without(lead.tokens, "NOT"))}" put the two on the same line?'
        s.ask(question, costs.ONE_OFF + costs.of_words(lead.tokens))
        return
    head = word_tokens(f"the {book.grid.row.noun if book.grid.row else 'one'}")
    tie = Tie(0, axis, (*word_tokens("that"), SLOT, *lead.tokens), False, "name", head)
    tie.inverted = True
    tie.cost = costs.of_tie(s.evidence, tie, said) + costs.of_verb(s.evidence, lead.tokens)
    tie.cost += costs.TURNED
    s.assume(tie)
