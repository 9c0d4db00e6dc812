"""A sentence by its values and its logic alone. Only `guess/prose` lets a word be CHAT."""

from workbench.english.chart import Misfit
from workbench.english.claims import Claim, Complement, Description, Lead
from workbench.english.grammar.clauses import said_of
from workbench.english.grammar.predicates import simple
from workbench.english.guess import costs
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, word_tokens

_NEAR = 3  # words; those before a comparison may tell what it is of


def _pass_over(s: Sentence, *runs: Tokens) -> None:
    s.ask("", costs.of_chatter([token for tokens in runs for token in tokens]))


@rule("standard", "&CHAT {CHAT}+ <named>")
def standard(s: Sentence, before: Tokens, who: Description) -> Description:
    """The day after she parked at the marina."""
    _pass_over(s, before)
    return who._replace(token=None)


@rule("clause", "&CHAT|LOOSE {CHAT}* <plain_who> {CHAT}* {NOT}? {CHAT}* <complement> {CHAT}*")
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
    words = [token for token in (*first, *second) if "WORD" in token.symbols][-_NEAR:]
    lead = Lead((*word_tokens("has"), *words), bool(denial), verb=False)
    return said_of(s, who._replace(token=None), simple(s, lead, complement))


@rule("clause", "{CHAT}+ NOT {CHAT}* <named> {CHAT}* <complement> {CHAT}*")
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
