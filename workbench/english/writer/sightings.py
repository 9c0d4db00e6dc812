"""Finding, in an author's remarks, the phrases that name a line by one of its values."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from workbench.english.vocabulary import CLASSES, look_up
from workbench.english.wordlists import words
from workbench.english.writer.guessing import SOMEONE
from workbench.puzzle import Column, Grid, Remark
from workbench.puzzle.meaning import Pos, mentions
from workbench.text import straighten

_AUXILIARIES = CLASSES["AUX"] | words("has had have isn't wasn't doesn't didn't won't")
_ENDS = _AUXILIARIES | words("and or nor but while whereas unless if then . , ; :")
_RELATIVE = CLASSES["WHO"] | {"whose"}
_GLUE = CLASSES["DET"] | CLASSES["PREP"] | _RELATIVE
_OPENERS = words("than before after neither nor between if beside behind")
_WEAK_OPENERS = words("is was not isn't wasn't be either and or ,")
_ENOUGH = 12  # sightings of one column


class Sighting(NamedTuple):
    """The words on either side of a value. The last of them is always a full stop."""

    before: list[str]
    after: list[str]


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
                sightings[pos.column].append(Sighting(said[:at], said[at + 1 :]))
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
    return re.findall(r"<\d+>|'s\b|[\w'-]+|\S", text[:1].lower() + text[1:] + ".")


def nouns_of(sightings: Sequence[Sequence[Sighting]]) -> list[str]:
    """What the author calls a line, commonest first: the head of 'the bell cast in…', or a word
    that follows the values of several columns."""
    phrases = (_described(sighting) for seen in sightings for sighting in seen)
    heads = Counter(phrase.split()[1] for phrase in phrases if phrase)
    following = Counter(
        word
        for seen in sightings
        for word in dict.fromkeys(after[after[0] == "'s"] for _, after in seen)
        if _is_noun(word, ())
    )
    heads.update({word: columns for word, columns in following.items() if columns > 1})
    return [head for head, _ in heads.most_common()]


def names_of(column: Column, seen: Sequence[Sighting], nouns: Sequence[str]) -> list[str]:
    """Phrases that name the line of a column's value, best attested first."""
    votes: Counter[str] = Counter()
    proper = all(value[:1].isupper() for value in column.values)
    wordy = column.scale.kind == "place"  # "the 94" names nothing
    for before, after in seen:
        article = before[-1:] == ["the"]
        if after[0] == "'s" and proper and not article:
            owned = after[1] if _is_noun(after[1], nouns) else next(iter(nouns), "one")
            votes[f"{{}}'s {owned}"] += 0 if owned in SOMEONE else 4
        elif after[0] == "'s":
            votes[f"the {{}}'s {after[1]}"] += 4 * (article and _is_noun(after[1], nouns))
        elif phrase := _described(Sighting(before, after)):
            votes[phrase] += 4
        elif article and (sureness := _opens(before[:-1])):
            if tail := _tail(after, nouns):
                votes["the {}" + tail] += 2 + sureness
            else:
                votes["the {}"] += sureness * wordy
        elif proper and wordy and (before or not _tail(after, nouns)):
            votes["{}"] += _opens(before) if before or after[0] in _AUXILIARIES else 1
    return [phrase for phrase, count in votes.most_common() if count]


def _opens(before: list[str]) -> int:
    """How surely a name, and not the object of some verb, starts after these words: 0 to 2."""
    if before in ([], ["of"]) or before[-1] in _OPENERS:
        return 2
    if " ".join(before[-2:]) in ("next to", "left of", "right of", "ahead of"):
        return 2
    return before[-1] in _WEAK_OPENERS and _RELATIVE.isdisjoint(before[-2:])


def _described(sighting: Sighting) -> str | None:
    """'the bell cast in {}', if the value ends such a phrase."""
    before, after = sighting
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
    if not sound or not (head == "one" or _is_noun(head, ())) or not is_harmless(link):
        return None
    return " ".join([*before[start:], "{}"]) + _tail(after, ())


def _tail(after: list[str], nouns: Sequence[str]) -> str:
    """What goes with a value, as in 'black hair' or '30-year-old'."""
    if after[0].startswith("-"):
        return after[0] + _tail(after[1:], nouns)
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
