"""A name for each pasted list, from the words that lead up to it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, count

from workbench.english.words import singular
from workbench.files.pasted.lines import CLAUSE
from workbench.text import fold, tidy

# The name follows the last of these.
_MARKER = (
    r"\b(?:unique|different|distinct|favou?rite|following|possible|an?|their|for|own|are of"
    r"|(?:types?|kinds?|sorts?) of|has|have|two|three|four|five|six|seven|eight|nine|ten|\d+)\b"
)
_LONGEST = 200


def column_names(leads: Sequence[str]) -> list[str]:
    """No two are alike."""
    names: dict[str, str] = {}
    for lead in leads:
        name = _name(lead)[:_LONGEST] if fold(lead) else "column"
        choices = chain([name], (f"{name} {number}" for number in count(2)))
        free = next(choice for choice in choices if fold(choice) not in names)
        names[fold(free)] = free
    return list(names.values())


@lru_cache(maxsize=512)  # the puzzles of a set share their leads
def _name(lead: str) -> str:
    """A heading stays as it is typed. "Each person has a unique type of pet" gives "pet"."""
    lead = tidy(re.sub(r"\([^()]*\)", "", lead)) or lead
    phrase = re.sub(r"(?i)^(the|their) | (are|is|were|include)( as follows)?$", "", lead)
    if len(phrase.split()) <= 3 and not re.match(rf"(?i)(?:{_MARKER}|each|every\w*|they) ", phrase):
        return phrase
    tail = re.split(_MARKER, phrase, flags=re.IGNORECASE)[-1].strip()
    if not tail or re.search(CLAUSE, tail):
        tail = re.split(r" (?:in|of|on|at|along|are|is|were) ", phrase)[0]
    tail = re.sub(r"(?i)^(?:they|people|every\w+) \w+ (?=\S)", "", tail)
    return _one(" ".join(tail.split()[-3:]).removeprefix("of ")) or phrase


def _one(nouns: str) -> str:
    """The noun for one line's value: "mother's name", "book genre", "house colour"."""
    if turned := re.fullmatch(r"(genre|style|brand|level|model|make|breed)s? of (\w+)", nouns):
        return f"{singular(turned[2])} {turned[1]}"
    if painted := re.fullmatch(r"(colou?r)ed (\w+)", nouns):
        return f"{singular(painted[2])} {painted[1]}"
    nouns = re.sub(r"(\w+s)['’](?= )", lambda owners: singular(owners[1]) + "'s", nouns)
    return re.sub(r"\w+(?= of |$)", lambda head: singular(head[0]), nouns, count=1)
