"""Fitting words together: a value into a phrase, a verb to its denial, a number to its unit."""

import re
from collections.abc import Sequence
from functools import lru_cache

from workbench.english.classes import classes_of
from workbench.english.words import base_form, singular
from workbench.puzzle.means import decimal
from workbench.puzzle.scale import Number
from workbench.text import NUMBER_WORDS, capitalised, indefinite, listed, plural

_COUNTED = re.compile(r"^((?: \w+){0,2}? )([a-z]{3,}s)\b")  # " more gold medals"
_NEGATION = re.compile(r"\b(not|never|no|cannot)\b|n['’]t\b")
_AUXILIARY = re.compile(r"(is|was|will|would|can|could|must|should)\b|ha[sd](?= (been|got) )")
_OPENS_A_CLAUSE = re.compile(r"(^|^(n?either|if) |, (and|or|then) )$")
_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do"}


@lru_cache(maxsize=4096)
def fill(phrase: str, words: str) -> str:
    """The phrase with these words for `{}`, and its article or plural changed to suit them."""
    before, _, after = phrase.partition("{}")
    if words == "1" or words.endswith(" 1"):
        after = _COUNTED.sub(lambda found: found[1] + singular(found[2]), after)
    if before.endswith((" a ", " an ")):
        return f"{before.rsplit(' ', 2)[0]} {indefinite(words)}{after}"
    if words.startswith(("the ", "The ")) and before.endswith("the "):
        return before.removesuffix("the ") + words + after
    return before + words + after


def fill_any(phrase: str, values: Sequence[str], either: str = "") -> str:
    """The phrase for a choice of values: "was cast in 1607 or 1644", "Ida's or Jon's bell"."""
    before, slot, after = re.split(r"(\S*\{\}\S*)", phrase, maxsplit=1)
    if article := re.search(r"\b(the|an?) $", before):
        before, slot = before[: article.start()], article[0] + slot
    if article and either:  # "either the red house or the blue house"
        slot, after = slot + after, ""
    choices = (fill(f" {slot}", value)[1:] for value in values)
    return f"{before}{either}{listed(choices, 'nor' if either == 'neither ' else 'or')}{after}"


def is_negative(phrase: str) -> bool:
    return bool(_NEGATION.search(phrase))


@lru_cache(maxsize=1024)
def denial(predicate: str) -> str | None:
    """'was not cast in {}', 'does not ring for {}'; None where the verb's stem is a guess."""
    verb, _, rest = predicate.partition(" ")
    if is_negative(predicate) or verb == "always":  # which is spelt like a verb
        return None
    if _AUXILIARY.match(predicate):
        return f"{verb} not {rest}"
    if base := {"has": "have", "had": "have"}.get(verb) or base_form(verb):
        return f"{'does' if verb.endswith('s') else 'did'} not {base} {rest}"
    return None


def of_several(predicate: str) -> str:
    """'drink port', 'are women': the predicate for a plural subject."""
    verb, _, rest = predicate.partition(" ")
    if verb in ("is", "was"):
        rest = re.sub(r"^(not )?an? ([\w-]+)$", lambda its: (its[1] or "") + plural(its[2]), rest)
    return f"{_without_s(verb)} {rest}"


def of_one(predicate: str) -> str:
    """'drinks port', 'is tall': the predicate of "I" or of several, for "she"."""
    verb, _, rest = predicate.partition(" ")
    singular_verbs = {"am": "is"} | {several: one for one, several in _PLURAL_VERBS.items()}
    bare = classes_of(verb) & {"PLAIN", "AUX"} == {"PLAIN"}
    return f"{singular_verbs.get(verb) or (plural(verb) if bare else verb)} {rest}"


def _without_s(verb: str) -> str:
    return _PLURAL_VERBS.get(verb) or (verb.endswith("s") and base_form(verb)) or verb


def spelt(number: Number) -> str:
    """Small whole numbers in words, others in figures."""
    return NUMBER_WORDS[int(number)] if number in range(1, 13) else figure(number)


def figure(number: Number) -> str:
    return f"{int(number):,}" if number.denominator == 1 and number > 9999 else decimal(number)


@lru_cache(maxsize=256)
def amount(number: Number, unit: str) -> str:
    """'two years', '£1.50', '15'. The unit is a noun, a pattern such as "£{}", or empty."""
    if "{}" in unit:
        pence = number.denominator > 1 and 100 % number.denominator == 0 and unit[0] != "{"
        return fill(unit, f"{float(number):,.2f}" if pence else figure(number))
    if not unit:
        return figure(number)
    one = singular(unit)
    return f"{spelt(number)} {one if number == 1 else plural(one) if one == unit else unit}"


def sentence(clause: str) -> str:
    return capitalised(clause) + "." * (not clause.endswith((".", '."')))


def in_first_person(clause: str, name: str) -> str:
    """The clause as the one so named would say it."""

    def pronoun(found: re.Match[str]) -> str:
        before, owner, word = clause[: found.start()], found[1], found[2] or ""
        if owner:
            return f"my {word}" if word else "mine"
        if not _OPENS_A_CLAUSE.search(before):
            return f"me {word}".strip()
        verb = {"is": "am", "was": "was"}.get(word) or _without_s(word)
        return f"I {verb}".strip()

    named = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)('s)?(?: (\w+))?")
    return re.sub(r"^I and (.+?) (?=(are|have|do) )", r"\1 and I ", named.sub(pronoun, clause))
