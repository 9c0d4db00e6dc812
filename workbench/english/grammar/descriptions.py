"""Words for one line: "Ida", "the red house", "Nunn's bell", "the one who has the fig"."""

from workbench.english import ties, traits
from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import (
    ANYONE,
    SOMEONE,
    Claim,
    Complement,
    Description,
    Lead,
    Predicate,
    anchor,
    column_of,
    combined,
    definite,
    same,
)
from workbench.english.classes import TITLES
from workbench.english.grammar.groups import groups_of
from workbench.english.grammar.predicates import lead_of, said, simple
from workbench.english.guess import costs
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, spell, word_tokens
from workbench.puzzle.formula import all_of

groups_of("who")
rule("who", "<plain_who>", "<commented>")(unchanged)
rule("plain_who", "<named>", "<described>")(unchanged)
rule("subject", "<who>", "<measure>")(unchanged)
rule("described", "<owned>", "<spot>")(unchanged)


@rule("named", "{DET}? !only {WORD}* {VALUE} {WORD|one}*")
def by_a_value(
    s: Sentence, article: Token | None, before: Tokens, value: Token, after: Tokens
) -> Description:
    words = (article, *before) if article and (before or after) else before
    return ties.named(s, words, value, after)


@rule("named", "{DET}? {WORD}* {VALUE} {PLAIN}* &VALUE <named>")
def by_two_values(
    s: Sentence, article: Token | None, before: Tokens, value: Token, after: Tokens, it: Description
) -> Description:
    """The red Ford, Dorothy Quill."""
    _check_exists(s, article)
    return also(it, by_a_value(s, article, before, value, after))


def _check_exists(s: Sentence, article: Token | None) -> None:
    """ "The red Ford" grants that there is one, and "a red Ford" may not."""
    if article and article.word in ("a", "an"):
        s.ask(f'Does the description with "{article.word}" fit some line?')


def also(who: Description, other: Description) -> Description:
    """The description, granting that another names the same line."""
    if who.test and other.test:
        return Description(SOMEONE, test=combined(all_of, [who.test, other.test]))
    if who.test or other.test:
        named, loose = (other, who) if who.test else (who, other)
        assert loose.test
        return Description(named.line, (*named.given, loose.test.about(named.line)))
    if column_of(who.line) == column_of(other.line):
        raise Misfit
    return Description(who.line, (*other.given, *who.given, Claim(same(who.line, other.line))))


@rule("named", "{DET}? {WORD}* {VALUE} place|grade|mark|score? in|for|at|on the? {WORD}+")
def in_a_column(
    s: Sentence, article: Token | None, before: Tokens, value: Token, nouns: Tokens
) -> Description:
    """The B in Art, where other columns have a B too."""
    if len(value.lines) < 2:
        raise Misfit
    return by_a_value(s, article, before, value, nouns)


@rule("named", "{DET}? {TRAIT}+ {WORD|one}?")
def by_a_trait(s: Sentence, _: Token | None, words: Tokens, noun: Token | None) -> Description:
    """A woman, the left-handed guest."""
    if words[-1].word in TITLES:
        raise Misfit
    ties.noun(s, [noun] if noun else [])
    return Description(SOMEONE, test=combined(all_of, traits.facts(s, words, SOMEONE)))


@rule("named", "{DET}? {WORD}+ {of} {DET}? {WORD}* {VALUE} {WORD}*")
def of_a_value(
    s: Sentence,
    article: Token | None,
    nouns: Tokens,
    of: Token,
    inner: Token | None,
    before: Tokens,
    value: Token,
    after: Tokens,
) -> Description:
    """The owner of the fig."""
    words = [token for token in (article, *nouns, of, inner, *before) if token]
    return ties.named(s, words, value, after)._replace(token=None)


@rule("owned", "<named> {'s} {WORD|one}*")
def owned(s: Sentence, owner: Description, mark: Token, nouns: Tokens) -> Description:
    """Nunn's bell, or just Nunn's."""
    if [token.word for token in nouns] != ["owner"]:
        ties.noun(s, nouns, (*filter(None, [owner.token]), mark, *nouns))
    return owner._replace(token=None, placed=_is_a_place(s, nouns), elided=not nouns)


@rule("owned", "<named> 's !DET <named>")
def owned_value(s: Sentence, owner: Description, it: Description) -> Description:
    """Ida's cat. "Ida's doctor" may be somebody else."""
    mine, its = (each.token.spelt if each.token else "…" for each in (owner, it))
    s.ask(f'Is "{mine}\'s {its}" on the same line as {mine}?')
    return also(it, owner)


@rule("owned", "<named> 's {WORD}+ 's {WORD}*")
def owned_in_turn(s: Sentence, owner: Description, first: Tokens, nouns: Tokens) -> Description:
    """Ida's bell's."""
    ties.noun(s, first)
    return owned(s, owner, word_tokens("'s")[0], nouns)


@rule("measure", "<named> 's {WORD}+")
def measure(s: Sentence, owner: Description, nouns: Tokens) -> Description:
    """Ida's age. What is said of it has to account for the nouns."""
    if all(noun.word in s.book.nouns for noun in nouns):
        raise Misfit  # "Ida's house" is the line itself
    return owner._replace(token=None, aspect=tuple(nouns))


@rule("measure", "the {WORD}+ of <who>")
def measure_of(s: Sentence, nouns: Tokens, owner: Description) -> Description:
    return measure(s, owner, nouns)


@rule("head", "{DET} {WORD|one}+ !of", "{DET} {WORD}+ &of")
def head(s: Sentence, article: Token, nouns: Tokens) -> tuple[Token, ...]:
    """The noun that a clause describes."""
    if nouns[0].word == "only" or nouns[-1].word == "difference":
        raise Misfit  # these say more than what a line is
    if article.word != "the" or not s.book.is_a_heading(nouns):
        ties.noun(s, traits.less_traits(nouns), (article, *nouns))
    return article, *nouns


@rule("head", "{VERBAL} &PREP !of")
def plural_head(s: Sentence, noun: Token) -> tuple[Token, ...]:
    """Lessons with Lionel."""
    if noun is not s.tokens[0]:
        raise Misfit
    return head(s, word_tokens("the")[0], [noun])


@rule("described", "<head> {where|when} {he|she|it|they} <lead> <complement>")
def the_one_where(
    s: Sentence,
    words: tuple[Token, ...],
    where: Token,
    pronoun: Token,
    link: Lead,
    complement: Complement,
) -> Description:
    link = link._replace(tokens=(where, pronoun, *link.tokens), verb=False, head=words)
    return restricted(s, said(link, complement, ANYONE), words)


@rule("head", "someone|somebody")
def someone(s: Sentence) -> tuple[Token, ...]:
    return word_tokens("the one")


@rule("described", "<head> WHO <predicate>")
def the_one_who(s: Sentence, words: tuple[Token, ...], predicate: Predicate) -> Description:
    return restricted(s, predicate.of(ANYONE), words)


@rule("described", "whoever <predicate>")
def whoever(s: Sentence, predicate: Predicate) -> Description:
    return restricted(s, predicate.of(ANYONE), ())


@rule("described", "<head> <link> <complement>", "<head> <nothing> <relative_place>")
def the_one_with(
    s: Sentence, words: tuple[Token, ...], link: Lead, complement: Complement
) -> Description:
    """The one with the fig, the bell cast in 1803, the person next to Ida."""
    if link.tokens[:1] and link.tokens[0].word == "of":
        s.ask(f'Is "{spell(words)} of" something the same line as it?', costs.ONE_OFF)
    columns = (axis for axis in s.book.axes.values() if axis.of_figures and axis.table != "row")
    if not link.tokens and (
        "UNIT" in words[-1].symbols or any(words[-1].word in c.topic for c in columns)
    ):
        raise Misfit  # "the day after Ida" is a gap
    claim = said(link._replace(head=words), complement, ANYONE)
    return restricted(s, claim, words, loosely=not link.tokens or not link.denied)


@rule("described", "<head> <link> <complement> WHO <predicate>")
def the_one_with_who(
    s: Sentence, words: tuple[Token, ...], link: Lead, complement: Complement, more: Predicate
) -> Description:
    return with_a_clause(s, the_one_with(s, words, link, complement), more)


@rule("nothing", "")
def nothing(s: Sentence) -> Lead:
    return Lead((), verb=False)


@rule("link", "{NOT}? &PREP|WORD|being|having {FILL}+")
def link(s: Sentence, denial: Token | None, tokens: Tokens) -> Lead:
    """A lead with no finite verb: "with the", "cast in"."""
    if "PLAIN" in tokens[0].symbols and len(tokens) == 1:
        raise Misfit  # "the size 7 set" is a name
    words = (denial, *tokens) if denial else tuple(tokens)
    return Lead(words, bool(denial), verb="VERBAL" in tokens[0].symbols)


@rule("described", "<head> whose|'s {WORD|'s}+ &AUX|VERBAL <lead> <complement>")
def the_one_whose(
    s: Sentence, words: tuple[Token, ...], nouns: Tokens, link: Lead, complement: Complement
) -> Description:
    who = Description(SOMEONE, aspect=tuple(nouns))
    if "WORD" in link.tokens[0].symbols:  # "whose route ends in"
        who, link = (
            ANYONE,
            link._replace(tokens=(*word_tokens("whose"), *nouns, *link.tokens), verb=False),
        )
    return restricted(s, said(link._replace(head=words), complement, who), words)


@rule(
    "described",
    "<head> {PREP}? {that|which|whom|where|who} {DET}? {PLAIN}* {VALUE} "
    "{PLAIN}* &AUX|WORD {AUX|FILL}+",
)
def the_one_that_a_value(
    s: Sentence,
    words: tuple[Token, ...],
    preposition: Token | None,
    relative: Token,
    article: Token | None,
    before: Tokens,
    value: Token,
    nouns: Tokens,
    verbs: Tokens,
) -> Description:
    """The bell that Nunn cast, the island on which the Hakili lived."""
    if "DET" in verbs[-1].symbols or verbs[-1].word == "being":
        raise Misfit
    opening = tuple(token for token in (preposition, relative, article, *before) if token)
    denied = lead_of(s, verbs).denied
    claim = ties.tied(s, ANYONE, Lead(opening, denied, False, words), value, (*nouns, *verbs), True)
    return restricted(s, claim.denied() if denied else claim, words)


@rule("described", "<head> {DET}? {PLAIN}? {VALUE} {PLAIN}* &VERBAL|HAVE|BE {AUX|FILL}+")
def the_one_a_value(
    s: Sentence,
    words: tuple[Token, ...],
    article: Token | None,
    title: Token | None,
    value: Token,
    nouns: Tokens,
    verbs: Tokens,
) -> Description:
    """The bell Nunn cast."""
    if value.figure or not any("VERBAL" in t.symbols or "HAVE" in t.symbols for t in verbs):
        raise Misfit
    [that], before = word_tokens("that"), [title] if title else []
    return the_one_that_a_value(s, words, None, that, article, before, value, nouns, verbs)


def restricted(s: Sentence, claim: Claim, words: Tokens, loosely: bool = False) -> Description:
    """The line of which a claim about SOMEONE is true."""
    placed = _is_a_place(s, words[1:])
    if facts := traits.facts(s, words, SOMEONE):
        claim = combined(all_of, [claim, *facts])
    if found := anchor(claim.meaning):
        line, rest = found
        given = [Claim(part) for part in claim.given]
        given += [Claim(all_of(*rest), rules=claim.rules)] if rest else []
        return Description(line, tuple(fact.about(line) for fact in given), placed=placed)
    if not loosely and getattr(claim.meaning, "op", "") == "!=" and s.grid.size > 2:
        question = f'Is "{spell(words) or "whoever"}" in it any one of several lines?'
        s.ask(question, costs.ONE_OFF)
    return Description(SOMEONE, test=claim, placed=placed)


def _is_a_place(s: Sentence, nouns: Tokens) -> bool:
    return bool(nouns) and s.book.is_a_place(nouns[-1])


@rule(
    "commented",
    "<plain_who> , who|which <predicate> <aside_end>",
    "<plain_who> , who|which in turn <predicate> <aside_end>",
    "<plain_who> ( who|which <predicate> )",
)
def with_an_aside(
    s: Sentence, who: Description, predicate: Predicate, _: None = None
) -> Description:
    return with_a_clause(s, who, predicate)


@rule("commented", "<plain_who> , whose {WORD|last|first}+ &AUX <predicate> <aside_end>")
@rule("commented", "<plain_who> ( whose {WORD|last|first}+ &AUX <predicate> ) <aside_end>?")
def with_an_aside_on_a_noun(
    s: Sentence, who: Description, nouns: Tokens, predicate: Predicate, _: None
) -> Description:
    """Ida, whose surname is not Quill."""
    fact = predicate.of(Description(definite(who), aspect=tuple(nouns)))
    return who._replace(given=(*who.given, fact))


@rule("commented", "@DET <named> WHO <predicate>")
def with_a_restriction(
    s: Sentence, article: Token, who: Description, predicate: Predicate
) -> Description:
    _check_exists(s, article)
    return with_a_clause(s, who, predicate)


def with_a_clause(s: Sentence, who: Description, predicate: Predicate) -> Description:
    fact = predicate.of(Description(who.line, token=who.token))
    if who.test:
        return restricted(s, combined(all_of, [who.test, fact]), (), loosely=True)
    return who._replace(given=(*who.given, fact))


@rule("aside_end", ",", "!WORD|AUX|DET|PREP|VALUE|and|or|,")
def aside_end(s: Sentence) -> None:
    return None


@rule("subject", "@DET <named> &PREP|VERBAL <link> <complement>")
def with_a_phrase(
    s: Sentence, article: Token, who: Description, link: Lead, complement: Complement
) -> Description:
    """The Dane in the red house. After a verb, such a phrase might be about the subject."""
    _check_exists(s, article)
    link = link._replace(head=someone(s))
    return with_a_clause(s, who._replace(token=None), simple(s, link, complement))


@rule("subject", "<owned> &PREP <link> <complement>")
def owned_with_a_phrase(
    s: Sentence, who: Description, link: Lead, complement: Complement
) -> Description:
    """Ida's talk on bees."""
    if who.elided:
        raise Misfit
    return with_a_phrase(s, word_tokens("the")[0], who, link, complement)


@rule("subject", "<plain_who> , <plain_who> ,")
@rule("commented", "<plain_who> ( <plain_who> )")
def in_apposition(s: Sentence, who: Description, other: Description) -> Description:
    return also(who, other)


@rule("subject", "<plain_who> , not <plain_who> ,")
@rule("commented", "<plain_who> ( not <plain_who> )")
def not_another(s: Sentence, who: Description, other: Description) -> Description:
    apart = Claim(same(definite(who), definite(other))).denied()
    columns = column_of(who.line), column_of(other.line)
    given = () if columns[0] == columns[1] else (apart,)
    return who._replace(given=(*who.given, *other.given, *given))


@rule("described", "where <who> {AUX|VERBAL}")
def where_another_is(s: Sentence, who: Description, verb: Token) -> Description:
    """Where Ida lives."""
    if "WORD" in verb.symbols:
        s.ask(f'Is "{verb.spelt}" about a place in the row?')
    return who._replace(token=None)
