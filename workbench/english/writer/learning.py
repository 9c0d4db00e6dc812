"""Learning a voice from an author's remarks: "Bagley's bell", "was cast in 1803"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from workbench.english.comparatives import COMPARATIVES
from workbench.english.topics import topic_of
from workbench.english.writer.guessing import guessed_phrasing, is_person, lead, preposition
from workbench.english.writer.plain import plain_phrasing, row_order, topic, unit_of
from workbench.english.writer.sightings import (
    is_finite,
    is_harmless,
    names_of,
    nouns_of,
    sightings_of,
    slotted,
)
from workbench.english.writer.voice import Order, Phrasing, Voice, denial
from workbench.puzzle import Column, Grid, Remark
from workbench.puzzle.meaning import Arith, Compare, Const, Num, Pos

_COMPARISON = (
    r"(?P<verb>[a-z ]+?)(?: exactly)?(?: sometime| somewhat| \W? ?\d[\d ,.]*(?:[a-z]+)??)? "
    r"(?P<sense>before|after|(?P<word>[a-z]+)(?P<counted> [a-z]+)? than) [^<]*<1>[a-z' ]*"
)


def learn(grid: Grid, remarks: Sequence[Remark]) -> Voice:
    read = [remark for remark in remarks if not remark.stated]
    sightings = sightings_of(grid, read)
    nouns = nouns_of(sightings) + ([grid.noun] if grid.row else [])
    names = [names_of(*seen, nouns) for seen in zip(grid.columns, sightings, strict=True)]
    noun, stands = _subject(grid, [found[0] for found in names if found], nouns)
    if is_person(noun) and (lead(grid) or ["{}"] in [found[:1] for found in names]):
        names = [_of_people(grid, *named, noun) for named in zip(grid.columns, names, strict=True)]
    lessons, shared = _Lessons(grid, read, names, noun), _shared(grid)
    columns = []
    for c, column in enumerate(grid.columns):
        guess = guessed_phrasing(grid, column, noun)
        if c not in shared:
            columns.append(lessons.phrasing(c, guess))
        else:  # only the column's name can tell its values from another's
            columns.append(guess if column is lead(grid) else plain_phrasing(grid, column, noun))
    said = " ".join(remark.text for remark in read).lower()
    leftwards = "left" in said or "right" in said or not re.search("before|after|ahead", said)
    return Voice(grid, tuple(columns), row_order(grid, leftwards), noun, stands)


def _shared(grid: Grid) -> set[int]:
    """The columns with a value that stands in another column too."""
    homes = ({c for c, _ in grid.find(value)} for column in grid.columns for value in column.values)
    return {c for found in homes if len(found) > 1 for c in found}


def _of_people(grid: Grid, column: Column, names: list[str], noun: str) -> list[str]:
    """Where the lines are people, a thing only stands for its holder: a lurcher plays no drum."""
    if topic_of(column).people:
        return names
    held = {"the {}": f"the {noun} with the {{}}"}
    if grid.row:
        held[f"the {{}} {grid.noun}"] = f"the {noun} {preposition(grid)} the {{}} {grid.noun}"
    return [name for name in names if name not in held] + [held[n] for n in names if n in held]


def _subject(grid: Grid, names: list[str], nouns: list[str]) -> tuple[str, str]:
    """What names refer to, and the words that put one on a line."""
    leading = lead(grid)
    if not grid.row:
        called = [topic(leading)] if leading and is_person(topic(leading)) else []
        return next(iter(nouns + called), "one"), "is"
    lines = sum(grid.noun in name.split() and not name.startswith("the person") for name in names)
    if is_person(grid.noun) or (2 * lines > len(names) if names else not leading):
        return grid.noun, "is"
    noun = next((noun for noun in nouns if noun != grid.noun), "person" if leading else "one")
    return noun, f"is {preposition(grid)}"


class _Lessons:
    """What follows a known name in a remark: a predicate, or a comparison."""

    def __init__(
        self, grid: Grid, remarks: list[Remark], names: list[list[str]], noun: str
    ) -> None:
        self.grid, self.remarks, self.names, self.noun = grid, remarks, names, noun

    def phrasing(self, column: int, guess: Phrasing) -> Phrasing:
        name = next(iter(self.names[column]), "")
        relative = re.fullmatch(r"the \w+ (?:who|that|which) (\w.*)", name)
        said = relative[1] if relative else next(self._predicates(column), "")
        if said and not name and guess.names != ("{}",):
            name = f"the {self.noun} {'who' if is_person(self.noun) else 'that'} {said}"
        if said:
            guess = replace(guess, says=(said,), denies=tuple(filter(None, [denial(said)])))
        names = (name,) if name else guess.names
        return replace(guess, names=names, order=guess.order or self._order(column))

    def _after(self, remark: Remark, subject: Pos | Const, other: Pos) -> list[str]:
        """The rest of a remark that opens with the subject, with `<1>` for the other value."""
        if isinstance(subject, Pos):
            said = slotted(self.grid, remark.text, [subject, other])
            openings = [name.replace("{}", "<0>") for name in self.names[subject.column]]
        else:
            said = [word.replace("<0>", "<1>") for word in slotted(self.grid, remark.text, [other])]
            aliases = self.grid.row.aliases if self.grid.row else ()
            openings = [f"the {alias}" for alias, _ in aliases]
            openings.append(self.grid.line_name(int(subject.number)))
        text = " ".join(said).replace(" 's", "'s").replace("> -", ">-").rstrip(" .")
        rests = (text[len(name) + 1 :] for name in openings if text.startswith(name + " "))
        return [rest for rest in rests if rest and is_finite(rest.split()[0])]

    def _predicates(self, column: int) -> Iterator[str]:
        for remark in self.remarks:
            match remark.meaning:
                case Compare("==", Pos() as a, Pos() | Const() as b):
                    for subject, own in ((a, b), (b, a)):
                        if isinstance(own, Pos) and own.column == column:
                            rests = self._after(remark, subject, own)
                            yield from filter(
                                _is_predicate, (r.replace("<1>", "{}") for r in rests)
                            )

    def _order(self, column: int) -> Order | None:
        """The author's own comparison, where there is nothing else that it could be about."""
        ordered = [c for c, other in enumerate(self.grid.columns) if other.scale.kind != "place"]
        if self.grid.row or ordered != [column]:
            return None
        unit = unit_of(self.grid.columns[column])
        phrases: dict[bool, tuple[str, ...]] = {}  # by whether the subject is the lower
        for remark in self.remarks:
            if (pair := _lower_first(remark)) and len(phrases) < 2:
                for lower, (subject, other) in ((True, pair), (False, pair[::-1])):
                    for rest in self._after(remark, subject, other):
                        if phrase := _comparison(rest, unit):
                            phrases.setdefault(lower, (phrase,))
        return Order(phrases.get(True, ()), phrases.get(False, ()), unit) if phrases else None


def _is_predicate(phrase: str) -> bool:
    if phrase.count("{}") != 1 or re.match(r"(is|was|will be) (the |\{\}('s)?$)", phrase):
        return False
    return not re.search(r" (is|was|who) ", phrase) and is_harmless(phrase.split())


def _lower_first(remark: Remark) -> tuple[Pos, Pos] | None:
    match remark.meaning:
        case (
            Compare("<", Num(_, Pos() as low, None), Num(_, Pos() as high, None))
            | Compare(">", Num(_, Pos() as high, None), Num(_, Pos() as low, None))
            | Compare("==", Arith("+", Num(_, Pos() as low), Const()), Num(_, Pos() as high))
            | Compare("==", Num(_, Pos() as high), Arith("+", Num(_, Pos() as low), Const()))
        ):
            return low, high
    return None


def _comparison(rest: str, unit: str) -> str | None:
    """'will be delivered {} after', from 'will be delivered 3 days after the <1> cake'."""
    found = re.fullmatch(_COMPARISON, rest)
    if not found or not is_harmless(found["verb"].split()) or not denial(found["verb"] + " "):
        return None
    if found["word"] and (found["word"] not in COMPARATIVES or (found["counted"] and unit)):
        return None
    return f"{found['verb']} {{}} {found['sense']}"
