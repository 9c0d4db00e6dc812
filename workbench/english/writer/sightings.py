"""Finding, in an author's remarks, the phrases that name a line by one of its values."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from workbench.english.topics import topic_of
from workbench.english.vocabulary import CLASSES, look_up, uninflected
from workbench.english.wordlists import GENDERED, NOUNS, words
from workbench.english.writer.guessing import is_person
from workbench.puzzle import Column, Grid, Remark
from workbench.puzzle.meaning import Pos, mentions
from workbench.puzzle.units import UNITS
from workbench.text import straighten

_AUXILIARIES = CLASSES["AUX"] | words("has had have isn't wasn't doesn't didn't won't")
_ENDS = _AUXILIARIES | words("and or nor but while whereas unless if then . , ; :")
_RELATIVE = CLASSES["WHO"] | {"whose"}
_GLUE = CLASSES["DET"] | CLASSES["PREP"] | _RELATIVE
_OPENERS = words("than before after neither nor between if beside behind")
_WEAK_OPENERS = words("is was not isn't wasn't be either and or ,")
# What was said of one value's holder need not fit another's.
_NEUTRAL = dict.fromkeys(GENDERED - {"male", "female"}, "person") | {"his": "the", "her": "the"}
_ENOUGH = 12  # sightings of one column


class Sighting(NamedTuple):
    """The words on either side of a value. The last of them is always a full stop."""

    before: list[str]
    after: list[str]
    value: int


def sightings_of(grid: Grid, remarks: Sequence[Remark]) -> list[list[Sighting]]:
    """For each column, where its values were used."""
    sightings: list[list[Sighting]] = [[] for _ in grid.columns]
    for remark in remarks:
        named = mentions(remark.meaning)
        if all(len(sightings[pos.column]) >= _ENOUGH for pos in named):
            continue
        said = slotted(grid, remark.text, named)
        for slot, pos in enumerate(named):
            if said.count(f"<{slot}>") == 1:
                at = said.index(f"<{slot}>")
                sightings[pos.column].append(Sighting(said[:at], said[at + 1 :], pos.value))
    return sightings


def slotted(grid: Grid, text: str, named: Sequence[Pos]) -> list[str]:
    """The remark's words, with `<i>` for the ith of these values."""
    text = re.sub(r"\b(Mr|Mrs|Ms|Miss|Dr)\.? |[\"<>]", "", straighten(text))
    text = text.lower() if text.isupper() else text
    values = [straighten(grid.columns[pos.column].values[pos.value]) for pos in named]
    for slot, value in sorted(enumerate(values), key=lambda found: -len(found[1])):
        at = text.lower().find(value.lower())
        before, after = text[:at], text[at + len(value) :]
        if at >= 0 and not re.search(r"[\w<-]$", before) and not re.match(r"[\w>]", after):
            text = f"{before}<{slot}>{after}"
    said = re.findall(r"<\d+>|'s\b|[\w'-]+|\S", text[:1].lower() + text[1:] + ".")
    return [word if word == grid.noun else _NEUTRAL.get(word, word) for word in said]


def nouns_of(grid: Grid, sightings: Sequence[Sequence[Sighting]]) -> list[str]:
    """What the author calls a line, commonest first: the head of 'the bell cast in…', or a word
    that follows the values of several columns."""
    columns = zip(grid.columns, sightings, strict=True)
    phrases = (_described(column, sighting) for column, seen in columns for sighting in seen)
    said = (phrase.split() for phrase in phrases if phrase)
    heads = Counter(
        second if second in NOUNS else first
        for _, first, second, *_ in said
        if not (second == "of" and is_person(first))  # "the owner of" needs what is owned
    )
    following = Counter(
        word
        for seen in sightings
        for word in dict.fromkeys(after[after[0] == "'s"] for _, after, _ in seen)
        if _is_noun(word, ())
    )
    heads.update({word: columns for word, columns in following.items() if columns > 1})
    return [head for head, _ in heads.most_common() if uninflected(head) == head]


def names_of(column: Column, seen: Sequence[Sighting], nouns: Sequence[str]) -> list[str]:
    """Phrases that name the line of a column's value, best attested first."""
    votes: Counter[str] = Counter()
    values: dict[str, set[int]] = defaultdict(set)
    for sighting in seen:
        phrase, weight = _name(column, sighting, nouns)
        votes[phrase] += weight
        values[phrase].add(sighting.value)
    alone = len({sighting.value for sighting in seen}) == 1
    return [
        phrase
        for phrase, count in votes.most_common()
        if count and (len(values[phrase]) > 1 or _suits_any_value(column, phrase, alone))
    ]


def _name(column: Column, sighting: Sighting, nouns: Sequence[str]) -> tuple[str, int]:
    """The phrase around the value, and how surely it is a name: 0 to 4."""
    before, after, _ = sighting
    proper = all(value[:1].isupper() for value in column.values)
    wordy = column.scale.kind == "place"  # "the 94" names nothing
    article = before[-1:] == ["the"]
    if after[0] == "'s":
        owned = list(takewhile(lambda word: _is_noun(word, nouns), after[1:3]))
        noun = next((word for word in owned if word in nouns), owned[0] if owned else "")
        if article:
            return f"the {{}}'s {noun}", 4 * bool(noun)
        noun = noun or next((w for w in nouns if look_up(w).known and not is_person(w)), "")
        return f"{{}}'s {noun}", 4 * bool(noun and proper)
    if phrase := _described(column, sighting):
        return phrase, 4
    tail = _tail(column, after, nouns)
    if article and (sureness := _opens(before[:-1])):
        last = tail.rpartition(" ")[2]
        if last not in nouns and _is_measure(column, last):  # "the 12 lb" wants its noun
            return "", 0
        return "the {}" + tail, 2 + sureness if tail else sureness * wordy
    if proper and wordy and (before or not tail):
        return "{}", _opens(before) if before or after[0] in _AUXILIARIES else 1
    return "", 0


def _suits_any_value(column: Column, name: str, alone: bool) -> bool:
    """Not 'the person with an aquarium of {}', whose noun came with the fish; nor 'who has a {}
    diploma', unless the value is `alone` in being mentioned."""
    if column.scale.kind != "place" or not re.match(r"the \w", name):
        return True
    said = name.split()[2:]
    at = next(at for at, word in enumerate(said) if "{}" in word)
    nouns = [word for article, word in pairwise(said[:at]) if article in CLASSES["DET"]]
    return all(_is_topical(column, word) for word in (nouns if alone else nouns + said[at + 1 :]))


def _is_topical(column: Column, word: str) -> bool:
    return uninflected(word.lower()) in map(uninflected, topic_of(column).words)


def _is_measure(column: Column, word: str) -> bool:
    """Whether the word says what a number counts, as "votes" does in "got 32 votes"."""
    if column.scale.kind == "number" and (word in UNITS or word == "old"):
        return True
    return column.scale.kind != "place" and _is_topical(column, word)


def _opens(before: list[str]) -> int:
    """How surely a name, and not the object of some verb, starts after these words: 0 to 2."""
    if before in ([], ["of"]) or before[-1] in _OPENERS:
        return 2
    if " ".join(before[-2:]) in ("next to", "left of", "right of", "ahead of"):
        return 2
    in_a_clause = _RELATIVE.intersection(before[-2:]) or {"whose", "name"}.intersection(before[-5:])
    return before[-1] in _WEAK_OPENERS and not in_a_clause


def _described(column: Column, sighting: Sighting) -> str | None:
    """'the bell cast in {}', if the value ends such a phrase."""
    before, after, _ = sighting
    starts = range(len(before) - 3, max(len(before) - 11, -1), -1)
    start = next((at for at in starts if before[at] == "the" and _opens(before[:at])), None)
    if start is None or after[0] == "'s":
        return None
    _, head, *link = before[start:]
    if link[0] in _RELATIVE:
        sound = sum(word in _AUXILIARIES for word in link) < 2
    else:  # "with the", "cast in"; but "rings for" would be the sentence's own verb
        sound = not (CLASSES["PREP"].isdisjoint(link) or link[0].endswith("s"))
        sound = sound and (_AUXILIARIES | _RELATIVE).isdisjoint(link) and link[0] != "the"
    noun = head == "one" or (_is_noun(head, ()) and uninflected(head) == head)
    if not (sound and noun and is_harmless(link)) or _runs_on(link):
        return None
    return " ".join([*before[start:], "{}"]) + _tail(column, after, ())


def _runs_on(link: list[str]) -> bool:
    """Whether a name ends within these words and a verb follows: 'in the corner house drinks'."""
    return any(
        look_up(word).verb and is_finite(word) and not CLASSES["DET"].isdisjoint(link[: at - 1])
        for at, word in enumerate(link[2:], 2)
    )


def _tail(column: Column, after: list[str], nouns: Sequence[str]) -> str:
    """What goes with a value, as in 'black hair' or '30-year-old'."""
    if after[0].startswith("-"):
        return after[0] + _tail(column, after[1:], nouns)
    if _is_measure(column, after[0]):
        rest = _tail(column, after[1:], nouns)
        verb = any(look_up(word).verb and is_finite(word) for word in rest.split())
        return f" {after[0]}{'' if verb else rest}"
    for length in (1, 2):
        *inner, last = after[:length]
        if not (last.isalpha() and "WORD" in look_up(last).tags) or last in _AUXILIARIES:
            break
        if after[length] in _ENDS and all(_is_noun(word, nouns) for word in inner):
            return " " + " ".join(after[:length])
    noun = _is_noun(after[0], nouns) and (after[0] in nouns or is_finite(after[1]))
    return " " + after[0] if noun else ""


def is_finite(word: str) -> bool:
    """Whether the word could be a sentence's verb."""
    entry = look_up(word)
    return word in _AUXILIARIES or (entry.inflected and "VERB" in entry.tags)


def _is_noun(word: str, nouns: Sequence[str]) -> bool:
    if word in nouns and word != "one":
        return True
    return word.isalpha() and "WORD" in look_up(word).tags and not is_finite(word)


def is_harmless(said: Sequence[str]) -> bool:
    """Whether words can do no more than tie a line to a value."""
    return all(
        word in _GLUE or word in CLASSES["AUX"] or (word.isalpha() and "WORD" in look_up(word).tags)
        for word in (word.lower().removesuffix("'s") for word in said)
        if word not in ("", "{}")
    )
