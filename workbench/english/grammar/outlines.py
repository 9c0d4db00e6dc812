"""A sentence by its values and its logic alone. Only `guess/prose` lets a word be CHAT."""

from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import Claim, Complement, Description, Group, Lead, joined
from workbench.english.grammar.clauses import said_of
from workbench.english.grammar.pairs import Mutual, Pair, said_of_both
from workbench.english.grammar.predicates import Option, simple, with_several
from workbench.english.guess import costs
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, any_is, word_tokens
from workbench.puzzle.formula import Compare, Pos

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

    def claim(who: Description, words: Lead) -> Claim:
        return joined("and", [first(who, words), second(who, words)], words.denied)

    return claim
