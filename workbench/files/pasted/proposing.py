"""Columns proposed for a puzzle that never lists its values.

Every value is the text's own words, or lies in a range that the text gives. A column is whole only
if it has as many values as there are lines; of any other, the author is shown what was found.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from workbench.english.words import is_present, singular
from workbench.files.pasted.column_names import column_names
from workbench.files.pasted.enumerations import Found, enumerations, is_open, ranges
from workbench.files.pasted.proper_names import WORD, proper_names
from workbench.files.sentences import sentences
from workbench.puzzle import limits
from workbench.text import NUMBER_WORDS, fold

_COUNT = re.compile(
    r"(?i)(?<!\bto )(?<![-$£€.,:\d])"
    rf"\b(?:({'|'.join(NUMBER_WORDS[2:])})\b(?!-| to )|(\d\d?)(?= [a-z]))"
    r"(?: (?:[a-z'-]+ ){0,2}?([a-z]+s|people|children|\w*men)\b)?"
)
_WANTED = re.compile(r"\b(?:different|own|distinct|unique) ((?:[a-z]+ ?){1,3})")
_VAGUE = ("column", "place")
_LONGEST_STORY, _MOST_CLUES = 5_000, 200
_SPANS = ("day", "week", "month", "year", "hour", "minute", "clue", "statement", "time")


class Proposal(NamedTuple):
    name: str
    values: tuple[str, ...]  # as many as were found
    whole: bool  # there is one for each line


def propose_columns(
    story: str, clues: Sequence[str], known: Sequence[Found] = ()
) -> list[Proposal]:
    """The columns that a story and its clues suggest, beyond the `known` names and values.

    The whole ones come first, and names first among those.
    """
    story, clues = story[:_LONGEST_STORY], clues[:_MOST_CLUES]
    told = [each for part in story.split("\n") if part.strip() for each in sentences(part)]
    counts = [found for each in told for found in _counts(each)]
    listed = [found for each in told for found in (*enumerations(each, clues), *ranges(each))]
    sizes = [*(len(v) for _, v in known), *(n for n, _ in counts), *(len(v) for _, v in listed)]
    sizes = [size for size in sizes if 2 <= size <= limits.LINES]
    size = next((size for size in sizes if size > 2 or known), max(sizes, default=0))
    line = next((noun for count, noun in counts if count == size and noun), "")

    taken = {fold(value) for _, values in known for value in values}
    stated = _new([found for found in listed if len(found[1]) == size], taken, in_part=False)
    named = _new(proper_names(story, clues).items(), taken, in_part=True)
    alike = _new(_alike(story, clues, line, size), taken, in_part=False)
    # Where surnames or places are short, the names may have been made up with some of those.
    mixed = any(kind in ("surname", "place") and len(found) != size for kind, found in named)
    proposals = [
        *(Proposal(*found, True) for found in stated),
        *(Proposal(k, v, len(v) == size and not (mixed and k == "name")) for k, v in named),
        *(Proposal(kind, values, len(values) == size) for kind, values in alike),
    ]
    proposals.sort(key=lambda each: (not each.whole, each.name != "name"))
    names = fold(" ".join([*dict(known), *(each.name for each in proposals)]))
    wanted = [noun for noun in _wanted(story) if noun not in names]
    return _headed(proposals, wanted)[: limits.COLUMNS]


def _new(found: Iterable[Found], taken: set[str], in_part: bool) -> list[Found]:
    """Those whose values are not taken; they then are. `in_part` keeps whatever is left of one."""
    kept = []
    for name, values in found:
        words = {word for value in taken for word in value.split()}
        new = tuple(value for value in values if not words.issuperset(fold(value).split()))
        if new and (in_part or new == values):
            kept.append((name, new))
            taken.update(map(fold, new))
    return kept


def _headed(proposals: list[Proposal], wanted: list[str]) -> list[Proposal]:
    """With names that differ, and with an empty one for each thing that the story asks for."""
    vague = [at for at, each in enumerate(proposals) if each.whole and each.name in _VAGUE]
    if len(wanted) == len(vague) == 1:
        proposals[vague[0]] = proposals[vague[0]]._replace(name=wanted.pop())
    proposals += [Proposal(noun, (), False) for noun in wanted]
    names = column_names([each.name for each in proposals])
    return [each._replace(name=name) for each, name in zip(proposals, names, strict=True)]


def _counts(sentence: str) -> Iterator[tuple[int, str]]:
    """ "Five friends": how many there are, and what one is called."""
    for word, digits, nouns in _COUNT.findall(sentence):
        noun = singular(nouns.lower()) if nouns else ""
        if (word or noun) and not (noun in _SPANS and f"{word or digits} {nouns}" in sentence):
            yield NUMBER_WORDS.index(word.lower()) if word else int(digits), noun


def _wanted(story: str) -> list[str]:
    """What each line is said to have "a different" one of."""
    nouns = []
    for phrase in _WANTED.findall(re.sub(r"\b(?:kind|type|sort|number)s? of ", "", story)):
        words = phrase.split()
        words = words[: next((at for at, w in enumerate(words) if not is_open(w)), len(words))]
        nouns += [singular(words[-1])] if words else []
    return list(dict.fromkeys(nouns))


def _alike(story: str, clues: Sequence[str], line: str, size: int) -> Iterator[Found]:
    """Words that take turns in one place: "the red house", "the green house"; "drinks tea"."""
    found: dict[str, set[str]] = defaultdict(set)
    nouns = {singular(word) for word in re.findall("[a-z]+", story.lower())}
    for words in map(WORD.findall, clues):
        for before, word, after in zip(words, words[1:], [*words[2:], "."], strict=False):
            if not (is_open(word) and word.islower()) or singular(word) in nouns:
                continue
            if before.lower() == "the" and is_open(after) and singular(after) in nouns:
                found["column" if singular(after) == line else singular(after)].add(word)
            elif is_open(before) and is_present(before) and before.islower() and not is_open(after):
                found[singular(before)].add(word)
    return ((kind, tuple(sorted(each))) for kind, each in found.items() if 1 < len(each) <= size)
