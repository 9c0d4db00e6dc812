"""Learning a voice from an author's remarks: "Bagley's bell", "was cast in 1803"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from workbench.english.writer.plain import plain_phrasing, row_order
from workbench.english.writer.voice import Voice, denial
from workbench.puzzle import Grid, Remark
from workbench.puzzle.meaning import Compare, Const, Pos, mentions
from workbench.text import fold, straighten

_ENOUGH = 12  # sightings of one column
_VERBS = frozenset("is was are were has had have does did will isn't wasn't doesn't didn't".split())
_JOINS = frozenset("and or nor but while whereas unless if then . , ; :".split())
_GLUE = frozenset(
    "the a an of in on at by for with from to who whose that which his her its their".split()
)
# A phrase with one of these may say more than "the line that holds this value".
_LOGIC = re.compile(
    r"\b(not|no|never|neither|either|nor|or|and|but|both|only|unless|if|except|without|than|other"
    r"|next|beside|between|left|right|before|after|ahead|behind|above|below|near\w*|neighbou?r\w*"
    r"|adjacent|opposite|somewhere|sometime|directly|immediately|exactly|just|first|last|middle"
    r"|end|same|different|more|less|fewer|most|least|also|two|three|second|third|fourth|fifth"
    r"|(?<!harv)(?<!\bgu)(?<!\bt)(?<!\bn)(?<!for)(?<!cont)\w*est)\b|n't|\d|[^\w' {}-]"
)
_SOMEONE = ("person", "one", "man", "woman")
_AT = ("position", "table", "desk", "stall", "stand", "stop", "pitch", "mooring", "berth", "peg")
_ON = ("floor", "shelf", "platform", "stage", "step", "level", "day", "page", "plot")


class _Sighting(NamedTuple):
    """The words on either side of a value, lower-cased at the start of a sentence."""

    before: list[str]
    after: list[str]
    value: str


def learn(grid: Grid, remarks: Sequence[Remark]) -> Voice:
    read = [remark for remark in remarks if not remark.stated]
    sightings = _sightings(grid, read)
    nouns = _nouns(grid, sightings)
    names = [_names(seen, nouns) for seen in sightings]
    noun, stands = _subject(grid, [found[0] for found in names if found], nouns)
    columns = []
    for c, column in enumerate(grid.columns):
        phrasing = plain_phrasing(grid, column, noun)
        says = [*_predicates(grid, read, c, names), *_relative_clauses(names[c][:1])][:1]
        denies = tuple(filter(None, map(denial, says)))
        learnt = tuple(names[c][:1]) or _participle(says, noun) or phrasing.names
        columns.append(replace(phrasing, names=learnt, says=tuple(says), denies=denies))
    said = " ".join(remark.text for remark in read).lower()
    leftwards = "left" in said or "right" in said or not re.search("before|after|ahead", said)
    return Voice(grid, tuple(columns), row_order(grid, leftwards), noun, stands)


def _sightings(grid: Grid, remarks: Sequence[Remark]) -> list[list[_Sighting]]:
    """For each column, where its values were used."""
    sightings: list[list[_Sighting]] = [[] for _ in grid.columns]
    for remark in remarks:
        named = mentions(remark.meaning)
        if all(len(sightings[pos.column]) >= _ENOUGH for pos in named):
            continue
        words = _words(grid, remark.text, named)
        for slot, pos in enumerate(named):
            if words.count(f"<{slot}>") == 1:
                at = words.index(f"<{slot}>")
                value = grid.columns[pos.column].values[pos.value]
                sightings[pos.column].append(_Sighting(words[:at], words[at + 1 :], value))
    return sightings


def _words(grid: Grid, text: str, named: Sequence[Pos]) -> list[str]:
    """The remark's words, with `<i>` for the ith value that it names."""
    text = re.sub(r"\b(Mr|Mrs|Ms|Miss|Dr)\.? |[\"<>]", "", straighten(text))
    text = text.lower() if text.isupper() else text
    values = [straighten(grid.columns[pos.column].values[pos.value]) for pos in named]
    for slot, value in sorted(enumerate(values), key=lambda found: -len(found[1])):
        at = text.lower().find(value.lower())
        before, after = text[:at], text[at + len(value) :]
        if at >= 0 and not re.search(r"[\w<-]$", before) and not re.match(r"[\w>-]", after):
            text = f"{before}<{slot}>{after}"
    return re.findall(r"<\d+>|'s\b|[\w'-]+|\S", text[:1].lower() + text[1:] + ".")


def _nouns(grid: Grid, sightings: list[list[_Sighting]]) -> list[str]:
    """What the author calls a line, commonest first: the heads of 'the bell cast in…'."""
    heads = Counter(
        phrase.split()[1]
        for seen in sightings
        for sighting in seen
        if (phrase := _described(sighting))
    )
    return [*(head for head, _ in heads.most_common()), *([grid.noun] if grid.row else [])]


def _names(seen: list[_Sighting], nouns: list[str]) -> list[str]:
    """Phrases that name the line of a column's value, best attested first."""
    votes: Counter[str] = Counter()
    for sighting in seen:
        before, after, value = sighting
        article = before[-1:] == ["the"]
        if after[0] == "'s" and not article:
            owned = after[1] if _is_noun(after[1], nouns) else next(iter(nouns), "")
            votes[f"{{}}'s {owned}"] += 3 if owned and owned not in _SOMEONE else 0
        elif phrase := _described(sighting):
            votes[phrase] += 3
        elif article and _opens(before[:-1]):
            tail = _tail(after, nouns)
            votes[" ".join(["the", "{}", *tail])] += 3 if tail else 2
        elif value[:1].isupper() and _opens(before) and (before or not _tail(after, nouns)):
            votes["{}"] += 2 if before or after[0] in _VERBS else 1
    return [phrase for phrase, count in votes.most_common() if count]


def _opens(before: list[str]) -> bool:
    """Whether a name, rather than the object of some verb, can start after these words."""
    if before[-2:] == ["next", "to"] or before[-2:] in (["left", "of"], ["right", "of"]):
        return True
    openers = ("than", "before", "after", "neither", "nor", "between", "if", "beside")
    return before in ([], ["of"]) or before[-1] in openers


def _described(sighting: _Sighting) -> str | None:
    """'the bell cast in {}', if the value ends such a phrase."""
    before, after, _ = sighting
    for start in range(len(before) - 3, max(len(before) - 10, -1), -1):
        article, head, *link = before[start:]
        if article != "the" or head in _GLUE | _VERBS or link[0] in _VERBS or link == ["the"]:
            continue
        relative = link[0] in ("who", "whose", "that", "which")
        if not relative and (
            _VERBS.intersection(link) or link[0].endswith("s") or not _GLUE.intersection(link)
        ):
            return None
        if not relative and link[0] not in _GLUE and link[1:2] and link[1] in ("who", "that"):
            return None
        phrase = " ".join([article, head, *link, "{}", *_tail(after, [])])
        doubled = relative and len(_VERBS.intersection(link)) > 1
        return None if doubled or after[0] == "'s" or _LOGIC.search(phrase) else phrase
    return None


def _tail(after: list[str], nouns: list[str]) -> list[str]:
    """The noun that goes with a value, as in 'black hair'."""
    if not _is_noun(after[0], nouns):
        return []
    ends = _VERBS | _JOINS
    if after[1] in ends or after[0] in nouns:
        return after[:1]
    if _is_noun(after[1], nouns) and after[2] in ends:
        return after[:2]
    return after[:1] if after[1].endswith(("s", "ed")) else []


def _is_noun(word: str, nouns: list[str]) -> bool:
    if word in nouns and word not in _SOMEONE[1:]:
        return True
    verb = word in _VERBS or re.search("[^s]s$|ed$", word)
    return word.isalpha() and not (verb or word in _GLUE | _JOINS or _LOGIC.search(word))


def _subject(grid: Grid, names: list[str], nouns: list[str]) -> tuple[str, str]:
    """What names refer to, and the words that put one on a line."""
    if not grid.row:
        return next(iter(nouns), "one"), "is"
    people = [
        "{}"
        for column in grid.columns
        if not names and plain_phrasing(grid, column, "").names == ("{}",)
    ]
    lines = sum(grid.noun in name.split() and not name.startswith("the person") for name in names)
    if 2 * lines > len(names) or not (names or people) or grid.noun in _SOMEONE:
        return grid.noun, "is"
    noun = next((noun for noun in nouns if noun != grid.noun), "one")
    word = fold(grid.noun)
    return noun, "is at" if word in _AT else "is on" if word in _ON else "is in"


def _predicates(
    grid: Grid, remarks: Sequence[Remark], column: int, names: list[list[str]]
) -> Iterator[str]:
    """What follows a name in remarks that tie a line to one of the column's values."""
    for remark in remarks:
        match remark.meaning:
            case Compare("==", Pos() as a, Pos() as b) if column in (a.column, b.column):
                other, own = (a, b) if b.column == column else (b, a)
                subjects = [name.replace("{}", "<1>") for name in names[other.column]]
                words = _words(grid, remark.text, [own, other])
            case Compare("==", Pos() as own, Const()) if own.column == column and grid.row:
                subjects = [f"the {alias}" for alias, _ in grid.row.aliases]
                subjects += map(grid.line_name, grid.lines)
                words = _words(grid, remark.text, [own])
            case _:
                continue
        text = " ".join(words).replace(" 's", "'s").rstrip(" .").replace("<0>", "{}")
        for subject in subjects:
            rest = text.removeprefix(subject + " ")
            if rest != text and _is_predicate(rest):
                yield rest


def _is_predicate(words: str) -> bool:
    if words.count("{}") != 1 or words.startswith(("{}", "is the", "was the")):
        return False
    return words not in ("is {}", "was {}", "is {}'s") and not _LOGIC.search(words)


def _relative_clauses(names: list[str]) -> Iterator[str]:
    for name in names:
        if found := re.fullmatch(r"the \w+ (?:who|that|which) (\w.*)", name):
            yield found[1]


def _participle(says: list[str], noun: str) -> tuple[str, ...]:
    """A name made from a predicate: 'the bell that rings for the {}'."""
    return tuple(f"the {noun} {'who' if noun in _SOMEONE else 'that'} {said}" for said in says)
