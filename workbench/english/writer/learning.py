"""Learning a voice from an author's remarks: "Bagley's bell", "was cast in 1803"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from workbench.english.comparatives import COMPARATIVES
from workbench.english.writer.plain import plain_name, plain_phrasing, row_order, unit_of
from workbench.english.writer.sightings import (
    SOMEONE,
    is_finite,
    is_harmless,
    names_of,
    nouns_of,
    sightings_of,
    slotted,
)
from workbench.english.writer.voice import Order, Phrasing, Voice, denial
from workbench.puzzle import Grid, Remark
from workbench.puzzle.meaning import Arith, Compare, Const, Num, Pos
from workbench.text import fold

_AT = ("position", "table", "desk", "stall", "stand", "stop", "pitch", "mooring", "berth", "peg")
_ON = ("floor", "shelf", "platform", "stage", "step", "level", "day", "page", "plot")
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
    lessons, shared = _Lessons(grid, read, names, noun), _shared(grid)
    columns = []
    for c, column in enumerate(grid.columns):
        phrasing = plain_phrasing(grid, column, noun)
        if c not in shared:
            phrasing = lessons.phrasing(c, phrasing)
        elif c != min(shared):  # only the column's name can tell its values from another's
            phrasing = replace(phrasing, names=(plain_name(column, noun),))
        columns.append(phrasing)
    said = " ".join(remark.text for remark in read).lower()
    leftwards = "left" in said or "right" in said or not re.search("before|after|ahead", said)
    return Voice(grid, tuple(columns), row_order(grid, leftwards), noun, stands)


def _shared(grid: Grid) -> set[int]:
    """The columns with a value that stands in another column too."""
    homes = ({c for c, _ in grid.find(value)} for column in grid.columns for value in column.values)
    return {c for found in homes if len(found) > 1 for c in found}


def _subject(grid: Grid, names: list[str], nouns: list[str]) -> tuple[str, str]:
    """What names refer to, and the words that put one on a line."""
    if not grid.row:
        return next(iter(nouns), "one"), "is"
    people = any(plain_phrasing(grid, column, "").names == ("{}",) for column in grid.columns)
    lines = sum(grid.noun in name.split() and not name.startswith("the person") for name in names)
    if 2 * lines > len(names) or not (names or people) or grid.noun in SOMEONE:
        return grid.noun, "is"
    noun = next((noun for noun in nouns if noun != grid.noun), "one")
    word = fold(grid.noun)
    return noun, "is at" if word in _AT else "is on" if word in _ON else "is in"


class _Lessons:
    """What follows a known name in a remark: a predicate, or a comparison."""

    def __init__(
        self, grid: Grid, remarks: list[Remark], names: list[list[str]], noun: str
    ) -> None:
        self.grid, self.remarks, self.names, self.noun = grid, remarks, names, noun

    def phrasing(self, column: int, plain: Phrasing) -> Phrasing:
        name = next(iter(self.names[column]), "")
        relative = re.fullmatch(r"the \w+ (?:who|that|which) (\w.*)", name)
        said = relative[1] if relative else next(self._predicates(column), "")
        if said and not name and plain.names != ("{}",):
            name = f"the {self.noun} {'who' if self.noun in SOMEONE else 'that'} {said}"
        return Phrasing(
            (name,) if name else plain.names,
            (said,) if said else (),
            (denied,) if said and (denied := denial(said)) else (),
            plain.order or self._order(column),
        )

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
