"""What follows a verb and puts its subject on some line: "the fig", "the one who …"."""

from dataclasses import replace
from itertools import takewhile

from workbench.english import ties
from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import (
    ANYONE,
    Claim,
    Complement,
    Description,
    Lead,
    Predicate,
    column_of,
    combined,
    counted,
    definite,
    holds_value,
    is_absurd,
    joined,
    same,
)
from workbench.english.grammar.descriptions import by_a_trait
from workbench.english.grammar.places import in_the_row
from workbench.english.grammar.predicates import said, simple
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, any_is, spell, without, word_tokens
from workbench.english.traits import facts
from workbench.english.words import singular
from workbench.puzzle.formula import Const, Has, Pos, all_of, any_of

rule("complement", "<mention>")(unchanged)


@rule("mention", "exactly? {VALUE} {FILL}*", "{VALUE} {PLAIN}* {one}", "{VALUE} {'s} {WORD}+")
def mention(s: Sentence, value: Token, *after: Tokens | Token) -> Complement:
    words = [token for part in after for token in ([part] if isinstance(part, Token) else part)]
    if words and "DET" in words[-1].symbols:
        raise Misfit

    def claim(who: Description, lead: Lead) -> Claim:
        if lead.verb and _is_a_copula(lead) and not who.aspect and (words or not lead.head):
            # "Is the hockey player" has a description in it, and no phrase of its own.
            at = next(at for at, token in enumerate(lead.tokens) if "DET" in token.symbols)
            ties.linked(s, who, lead._replace(tokens=lead.tokens[:at]), who)
            return _is(who, ties.named(s, lead.tokens[at:], value, words))
        return ties.tied(s, who, lead, value, words)

    return claim


@rule("complement", "no {WORD}")
def none_at_all(s: Sentence, noun: Token) -> Complement:
    """ "No bids" is the 0 of a column of bids."""
    zeros = s.book.names.figures.get(("number", 0), ())
    lines = tuple(at for at in zeros if singular(noun.word) in s.book.axes[at.column].topic)
    if not lines:
        raise Misfit
    return mention(s, replace(noun, lines=lines), [noun])


def _is_a_copula(lead: Lead) -> bool:
    """Whether it is "is the", and perhaps more."""
    be = False
    for token in lead.tokens:
        if "AUX" not in token.symbols:
            return be and "DET" in token.symbols
        be = "BE" in token.symbols or (be and "NOT" in token.symbols)
    return False


@rule("mention", "{VALUE} {PLAIN}* <mention>")
def two_values(s: Sentence, value: Token, nouns: Tokens, rest: Complement) -> Complement:
    """The red Ford. With "a", it does not grant that there is one."""

    def claim(who: Description, lead: Lead) -> Claim:
        main = rest(who, lead)
        modifier = ties.named(s, (), value, nouns)
        line = definite(modifier)
        other = getattr(main.meaning, "right", line)
        if column_of(other) == column_of(line) or getattr(main.meaning, "op", "") != "==":
            raise Misfit
        if any("WORD" in token.symbols for token in lead.tokens):  # "pays the nurse 500"
            s.ask(f'Does "{value.spelt}" describe what follows it?')
        if lead.tokens and lead.tokens[-1].word == "the":
            return main.granting(Claim(same(other, line)), *modifier.given)
        return _both(lead, main, Claim(same(who.line, line)))

    return claim


@rule("complement", "{VALUE} {WORD}* &PREP <link> <complement>")
def with_more(s: Sentence, value: Token, nouns: Tokens, link: Lead, more: Complement) -> Complement:
    """The fig in the red house."""

    def claim(who: Description, lead: Lead) -> Claim:
        first = mention(s, value, nouns)(who, lead)
        s.ask(f'Is what follows "{value.spelt}" about the same line?')  # "is in Vigo at 9:00"
        head = word_tokens("the one")
        second = said(link._replace(head=head), more, Description(who.line))
        return _both(lead, first, second)

    return claim


def _both(lead: Lead, first: Claim, second: Claim) -> Claim:
    if lead.denied:
        raise Misfit('"not" before two values may deny each, or only the pair')
    claim = combined(all_of, [first, second])
    if is_absurd(claim.meaning):  # "March at the earliest"
        raise Misfit
    return claim


@rule("complement", "<described>", "<commented>", "&mine|his|hers|me|i <pronoun>")
def description(s: Sentence, other: Description) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        if lead.tokens and "DET" in lead.tokens[-1].symbols:
            raise Misfit
        if who.aspect:
            raise Misfit
        if other.elided and lead.tokens and "PREP" in lead.tokens[-1].symbols:
            s.ask(f'Does "{spell(lead.tokens)}" put the two on the same line?')
        if other.placed and s.choose((True, False) if who.token else (True,)):
            in_the_row(s, who, lead, "stands")
        else:
            ties.linked(s, who, lead, other)
        return _is(who, other)

    return claim


def _is(who: Description, other: Description) -> Claim:
    if other.test:
        return other.test.about(who.line)
    return Claim(same(who.line, other.line)).granting(*other.given)


@rule("complement", "{TRAIT}+ {WORD|one}?")
def of_a_trait(s: Sentence, words: Tokens, noun: Token | None) -> Complement:
    """The "woman" of "is a woman"."""

    def claim(who: Description, lead: Lead) -> Claim:
        bare = lead._replace(tokens=without(lead.tokens, "DET"))
        # "Has a sharp weapon", or "Ida's weapon is sharp".
        heading, link = ([noun], ("HAVE", "DO", "with")) if noun else (who.aspect, ("BE",))
        linked = bare.tokens and not without(bare.tokens, "NOT", *link)
        if linked and not (noun and who.aspect) and _is_their_heading(s, words, heading):
            return _with_traits(s, who, words)
        return description(s, by_a_trait(s, None, words, noun))(who, bare)

    return claim


@rule("predicate", "{TRAIT}")
def does_as_a_trait_says(s: Sentence, trait: Token) -> Predicate:
    """Wears glasses."""
    if " " not in trait.word or not any_is(word_tokens(trait.word)[:1], "AUX", "VERBAL"):
        raise Misfit

    def claim(who: Description) -> Claim:
        if who.aspect:
            raise Misfit
        return _with_traits(s, who, [trait])

    return Predicate(claim, Lead(()))


def _is_their_heading(s: Sentence, words: Tokens, nouns: Tokens) -> bool:
    columns = {word.trait[0] for word in words if word.trait}
    return {s.book.axes[column].name for column in columns} == {singular(spell(nouns).lower())}


def _with_traits(s: Sentence, who: Description, words: Tokens) -> Claim:
    return combined(all_of, facts(s, words, who.line))


@rule("complement", "the only {WORD|one}? <link> <complement>")
def the_only_one_with(s: Sentence, noun: Token | None, link: Lead, value: Complement) -> Complement:
    return the_only_one_who(s, noun, simple(s, link._replace(head=word_tokens("the one")), value))


@rule("complement", "the only {WORD|one}? WHO <predicate>")
def the_only_one_who(s: Sentence, noun: Token | None, predicate: Predicate) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        if lead.denied:
            raise Misfit
        ties.linked(s, who, lead, who)
        ties.noun(s, [noun] if noun and not s.book.is_a_heading([noun]) else [])
        test = predicate.of(ANYONE)
        once = counted(("==", 1), [test.about(Const(line)) for line in s.grid.lines])
        return combined(all_of, [test.about(who.line), once])

    return claim


@rule("complement", "the same {WORD}? as <who>")
def the_same_as(s: Sentence, noun: Token | None, other: Description) -> Complement:
    column = s.book.repeating([noun]) if noun else None
    several = [c for c, uses in enumerate(s.grid.uses) if any(most > 1 for _, most in uses)]
    if noun and column is None and several and singular(noun.word) not in s.book.nouns:
        column = s.choose(several)
        s.ask(f'Does "{noun.spelt}" mean the {s.book.axes[column].name}?')
    if column is None:
        ties.noun(s, [noun] if noun else [])
        return description(s, other._replace(placed=bool(noun and s.grid.row), token=None))

    def claim(who: Description, lead: Lead) -> Claim:
        assert column is not None
        if any_is(lead.tokens, "WORD"):
            s.ask(f'Does "{spell(lead.tokens)}" give the {s.book.axes[column].name}?')
        values = range(len(s.grid.columns[column].values))
        ways = (
            all_of(*(Has(column, (v,), at) for at in (who.line, definite(other)))) for v in values
        )
        return Claim(any_of(*ways)).granting(*other.given)

    return claim


@rule("clause", "<measure> BE {not}? the same as <measure>", "<measure> BE {not}? <measure>")
def the_same_in_two_columns(
    s: Sentence, one: Description, denial: Token | None, other: Description
) -> Claim:
    """Ida's art grade is the same as Jon's French grade."""
    claim = _equal(s, one, _column_named(s, one.aspect), other, _column_named(s, other.aspect))
    return claim.denied() if denial else claim


@rule("complement", "the same WORD PREP|under both WORD")
def the_same_in_both(s: Sentence) -> Complement:
    alike = s.book.sharing
    if len(alike) != 2:
        raise Misfit
    return lambda who, _: _equal(s, who, alike[0], who, alike[1])


def _equal(s: Sentence, one: Description, ours: int, other: Description, theirs: int) -> Claim:
    values = s.grid.columns[theirs].values
    ways = [
        all_of(
            holds_value(s.grid, definite(one), Pos(ours, at)),
            holds_value(s.grid, definite(other), Pos(theirs, values.index(value))),
        )
        for at, value in enumerate(s.grid.columns[ours].values)
        if value in values
    ]
    if not ways or (ours == theirs and s.grid.is_one_to_one(ours)):
        raise Misfit
    if ours != theirs:
        s.ask(f"Does it compare the {s.book.axes[ours].name} with the {s.book.axes[theirs].name}?")
    return Claim(any_of(*ways)).granting(*one.given, *other.given)


def _column_named(s: Sentence, nouns: Tokens) -> int:
    column = s.book.named_by(nouns[:1]) or s.book.named_by(nouns)  # "Ida's art grade"
    if not isinstance(column, int):
        raise Misfit
    return column


@rule("complement", "<mention> , &NUMBER|a|an|directly|immediately|just|next <relative_place>")
def and_so_placed(s: Sentence, value: Complement, place: Complement) -> Complement:
    """On Tuesday, two days before Jon."""

    def claim(who: Description, lead: Lead) -> Claim:
        verbs = tuple(takewhile(lambda token: not any_is([token], "PREP", "DET"), lead.tokens))
        both = [value(who, lead), place(who, lead._replace(tokens=verbs))]
        return joined("and", both, lead.denied)

    return claim
