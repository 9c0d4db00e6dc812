"""Finding a quoted statement in a remark, and who makes it."""

import re
from typing import NamedTuple

from workbench.english.tokens import Token, Tokens, any_is, without, word_tokens
from workbench.english.words import words

FIRST_PERSON = words("i me my mine")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|(?<!\w)‘.*?’(?!\w)')
_WHOLE_SENTENCE = re.compile(r'says, ["“][^"“]*\.["”]$')  # though its verb may look like a noun
_SAYING = words("say says said that the , : - .")
_WITH_A_COLON = (["says", ":"], ["said", ":"])


class Speech(NamedTuple):
    speaker: Token | None  # None for somebody who stands on no line
    said: list[Token]
    plain: bool  # nothing but "says" stands outside the statement


def speech_in(text: str, tokens: Tokens) -> Speech | None:
    said, frame = _quoted(text, tokens) or _reported(tokens) or ([], [])
    speakers = [token for token in frame if token.lines]
    if not said or len({token.lines for token in speakers}) > 1:
        return None
    plain = all(token.lines or token.word in _SAYING for token in frame)
    return Speech(speakers[0] if speakers else None, said, plain)


def _quoted(text: str, tokens: Tokens) -> tuple[list[Token], list[Token]] | None:
    """The words of each quotation that is a statement, and not just a name; then all the others."""
    said: list[Token] = []
    inside: list[Token] = []
    for quotation in _QUOTED.finditer(text):
        own = [token for token in tokens if quotation.start() < token.start < quotation.end()]
        about = any(token.lines or token.word in FIRST_PERSON for token in own)
        has_verb = any_is(without(own, "VALUE"), "AUX", "VERBAL")
        if about and (has_verb or (own[3:] and _WHOLE_SENTENCE.search(text, 0, quotation.end()))):
            inside += own
            while own[-1].word in (",", ".", "!"):
                own.pop()
            carries_on = not said or own[0].spelt.islower()
            said += own if carries_on else [*word_tokens("."), *own]
    return (said, [token for token in tokens if token not in inside]) if said else None


def _reported(tokens: Tokens) -> tuple[list[Token], list[Token]] | None:
    """ "Ida said that Jon is first", "Ida told you that …", "Ida says: …"."""
    if tokens[:1] and tokens[0].lines and [token.word for token in tokens[1:3]] in _WITH_A_COLON:
        return list(tokens[3:]), list(tokens[:3])
    at = next((at for at, token in enumerate(tokens[:5]) if token.word == "that"), 0)
    verbs, opening = tokens[1:at], tokens[at + 1 : at + 2]
    if not (verbs and tokens[0].lines and any_is(verbs[:1], "VERBAL")):
        return None
    if without(verbs, "WORD") or not any_is(opening, "VALUE", "DET", "if", "either", "neither"):
        return None
    return list(tokens[at + 1 :]), list(tokens[: at + 1])
