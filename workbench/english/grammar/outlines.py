"""A sentence by its values and its logic alone. Only `guess/prose` lets a word be CHAT."""

from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import (
    ANYONE,
    Claim,
    Complement,
    Description,
    Group,
    Lead,
    Predicate,
    differences,
    joined,
)
from workbench.english.grammar.clauses import said_of
from workbench.english.grammar.descriptions import restricted
from workbench.english.grammar.pairs import Mutual, Pair, said_of_both
from workbench.english.grammar.predicates import Option, simple, with_several
from workbench.english.grammar.sequences import BEFORE
from workbench.english.grammar.standards import to_one
from workbench.english.grammar.values import mention
from workbench.english.guess import costs
from workbench.english.relations import NEXT, Gap
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, any_is, word_tokens
from workbench.puzzle.formula import Compare, Pos, all_of

_NEAR = 4  # words; those before a comparison may tell what it is of


def _pass_over(s: Sentence, *runs: Tokens) -> None:
    s.ask("", costs.of_chatter([token for tokens in runs for token in tokens]))


@rule("standard", "&CHAT {CHAT}+ <named>")
def standard(s: Sentence, before: Tokens, who: Description) -> Description:
    """The day after she parked at the marina."""
    _pass_over(s, before)
    return who._replace(token=None)


rule("outlined", "<complement>")(unchanged)


@rule("outlined", "<option_group>")
def several(s: Sentence, group: Group[Option]) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        whole = with_several(s, lead, group).of(who)
        return whole.denied() if lead.denied else whole  # its caller denies it again

    return claim


@rule("clause", "&CHAT|LOOSE {CHAT}* <pair> {CHAT|and}* {NOT}? {CHAT}* <mutual> {CHAT}*")
def said_of_a_pair(
    s: Sentence,
    before: Tokens,
    both: Pair,
    first: Tokens,
    denial: Token | None,
    second: Tokens,
    mutual: Mutual,
    after: Tokens,
) -> Claim:
    if second and not denial:
        raise Misfit
    _pass_over(s, before, first, second, after)
    return said_of_both(s, both, _lead([*first, *second], denial), mutual)


def _lead(tokens: Tokens, denial: Token | None) -> Lead:
    words = [token for token in tokens if "FILL" in token.symbols][-_NEAR:]
    words = words[:-1] if any_is(words[-1:], "DET") else words
    return Lead((*word_tokens("is"), *words), bool(denial), verb=False)


@rule("clause", "&CHAT|LOOSE {CHAT}* <plain_who> {CHAT}* {NOT}? {CHAT}* <outlined> {CHAT}*")
def said_of_an_outline(
    s: Sentence,
    before: Tokens,
    who: Description,
    first: Tokens,
    denial: Token | None,
    second: Tokens,
    complement: Complement,
    after: Tokens,
) -> Claim:
    """Grapes for Micah; the lamp now glows in the Quill living room."""
    if second and not denial:
        raise Misfit
    _pass_over(s, before, first, second, after)
    lead = _lead([*first, *second], denial)
    claim = said_of(s, who._replace(token=None), simple(s, lead, complement))
    match claim.meaning:
        case Compare("==" | "!=", Pos(first_column), Pos(column)) if column == first_column:
            raise Misfit  # "Ida admires Jon": the words passed over are the whole point
    return claim


@rule("clause", "&LOOSE {CHAT}* NOT|no {CHAT}* <named> {CHAT}* <complement> {CHAT}*")
def denied_of_an_actor(
    s: Sentence,
    actor: Tokens,
    verbs: Tokens,
    who: Description,
    link: Tokens,
    complement: Complement,
    after: Tokens,
) -> Claim:
    """Meg, who is on no line, didn't buy the lamp at Dunn's."""
    return said_of_an_outline(s, (*actor, *verbs), who, link, None, (), complement, after).denied()


@rule("outlined", "<complement> 's? , <relative_place>")
def and_also(s: Sentence, first: Complement, second: Complement) -> Complement:
    """At Dunn's, two stops after the bank."""

    def claim(who: Description, lead: Lead) -> Claim:
        return joined("and", [first(who, lead), second(who, lead)], lead.denied)

    return claim


@rule("outlined", "&LOOSE !VALUE <complement> , {PREP} DET? <mention>")
def and_with(s: Sentence, first: Complement, link: Token, second: Complement) -> Complement:
    """At one end, with the lantern."""
    _pass_over(s, [link])
    return and_also(s, first, second)


@rule("outlined", "{VALUE} {CHAT}* !CHAT <complement>")
def one_after_another(s: Sentence, value: Token, link: Tokens, second: Complement) -> Complement:
    """Her niece a kite; a hamster named Ziggy."""
    _pass_over(s, link)
    return and_also(s, mention(s, value, ()), second)


@rule("clause", "&LOOSE <subject> {CHAT}+ ,? and|but <predicate>")
def said_after_chatter(
    s: Sentence, who: Description, chatter: Tokens, predicate: Predicate
) -> Claim:
    """Ida plays often and had the lowest score."""
    _pass_over(s, chatter)
    return said_of(s, who, predicate)


@rule("clause", "&LOOSE <relative_place> ,? {CHAT}* <plain_who> {CHAT}*")
def placed_first(
    s: Sentence, place: Complement, before: Tokens, who: Description, after: Tokens
) -> Claim:
    """Two stops after the bank, Meg bought the lamp."""
    return said_of_an_outline(s, before, who, (), None, (), place, after)


@rule("described", "&LOOSE <head> {CHAT}+ <relative_place>")
def the_one_an_actor_came_to(
    s: Sentence, words: tuple[Token, ...], chatter: Tokens, place: Complement
) -> Description:
    """The shop she visited just after the bank."""
    _pass_over(s, chatter)
    return restricted(s, place(ANYONE, _lead(chatter, None)), words)


@rule("clause", "&LOOSE {CHAT}* <entry_group> all|both? &AUX|WORD {CHAT|all|both|each|other}+")
def in_company(s: Sentence, before: Tokens, group: Group[Description], after: Tokens) -> Claim:
    """The vet and Ida often play golf together, so they are two people."""
    apart = differences(who.line for who in group.members)
    if group.join != "and" or not apart or any_is(after, "VALUE", "ORDINAL", "FIGURE"):
        raise Misfit
    _pass_over(s, before, after)
    return Claim(all_of(*apart)).granting(*(fact for who in group.members for fact in who.given))


@rule("clause", "&LOOSE|CHAT {CHAT}* <next>? from <plain_who> {CHAT}* <next>? to <plain_who>")
def from_one_to_the_next(
    s: Sentence,
    before: Tokens,
    directly: Gap | None,
    first: Description,
    link: Tokens,
    straight: Gap | None,
    second: Description,
) -> Claim:
    """Meg went straight from the bank to the baker."""
    if not (directly or straight):
        raise Misfit
    _pass_over(s, before, link)
    return said_of(s, first, simple(s, Lead(()), to_one(s, BEFORE._replace(gap=NEXT), second)))


@rule("clause", "&LOOSE|CHAT {CHAT}* <plain_who> ,? and? then {CHAT}* <plain_who>")
def one_and_then_another(
    s: Sentence, before: Tokens, first: Description, link: Tokens, second: Description
) -> Claim:
    _pass_over(s, before, link)
    return said_of(s, first, simple(s, Lead(()), to_one(s, BEFORE, second)))
