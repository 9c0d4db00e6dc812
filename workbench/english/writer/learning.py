"""Learning a voice from an author's remarks: "Bagley's bell", "was cast in 1803"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from workbench.english.comparatives import COMPARATIVES
from workbench.english.vocabulary import CLASSES, look_up
from workbench.english.writer.guessing import guessed_phrasing, is_person, lead
from workbench.english.writer.hearing import Hearer
from workbench.english.writer.plain import plain_phrasing, row_order, unit_of
from workbench.english.writer.sightings import (
    is_finite,
    is_harmless,
    names_of,
    nouns_of,
    sightings_of,
    slotted,
)
from workbench.english.writer.subjects import recast, subject_of
from workbench.english.writer.voice import Order, Phrasing, Voice, denial
from workbench.puzzle import Grid, Remark
from workbench.puzzle.meaning import Arith, Compare, Const, Num, Pos

_COMPARISON = (
    r"(?P<verb>[a-z ]+?)(?: exactly)?(?: sometime| somewhat| \W? ?\d[\d ,.]*(?:[a-z]+)??)? "
    r"(?P<sense>before|after|(?P<word>[a-z]+)(?P<counted> [a-z]+)? than) [^<]*<1>[a-z' ]*"
)


def learn(grid: Grid, remarks: Sequence[Remark], hearer: Hearer | None = None) -> Voice:
    """A phrase is kept only if the reader takes it to give a value and to say nothing else."""
    hearer = hearer or Hearer(grid, remarks, "")
    read = [remark for remark in remarks if not remark.stated]
    sightings = sightings_of(grid, read)
    nouns = nouns_of(grid, sightings) + ([grid.noun] if grid.row else [])
    names = [names_of(*seen, nouns) for seen in zip(grid.columns, sightings, strict=True)]
    noun, stands = subject_of(grid, names, nouns)
    lessons = _Lessons(hearer, read, recast(grid, names, noun), noun)
    shared = shared_columns(grid)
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


def shared_columns(grid: Grid) -> set[int]:
    """The columns with a value that stands in another column too."""
    homes = ({c for c, _ in grid.find(value)} for column in grid.columns for value in column.values)
    return {c for found in homes if len(found) > 1 for c in found}


class _Lessons:
    """What follows a known name in a remark: a predicate, or a comparison."""

    def __init__(
        self, hearer: Hearer, remarks: list[Remark], names: list[list[str]], noun: str
    ) -> None:
        self.grid, self.hearer = hearer.grid, hearer
        self.remarks, self.names, self.noun = remarks, names, noun

    def phrasing(self, column: int, guess: Phrasing) -> Phrasing:
        sound = (n for n in self.names[column] if n == "{}" or self.hearer.ties(f"is {n}", column))
        name = next(sound, "")
        relative = re.fullmatch(r"the \w+ (?:who|that|which) (\w.*)", name)
        scaled = self.grid.columns[column].scale.kind != "place"
        sayings = [relative[1]] if relative else []
        sayings += [*dict.fromkeys(self._predicates(column)), *_as_predicate(name, scaled)]
        said = next((saying for saying in sayings if self.hearer.ties(saying, column)), "")
        if said and not name and guess.names != ("{}",):
            name = f"the {self.noun} {'who' if is_person(self.noun) else 'that'} {said}"
        if said:
            guess = replace(guess, says=(said,), denies=tuple(filter(None, [denial(said)])))
        elif re.match(r"the \w", name):  # a dog "sent to" a town is not "from" it
            guess = replace(guess, says=(), denies=())
        names = (name,) if name else guess.names
        return replace(guess, names=names, order=guess.order or self._order(column))

    def _after(self, remark: Remark, subject: Pos | Const, other: Pos) -> list[str]:
        """The rest of a remark that opens with the subject, with `<1>` for the other value."""
        if isinstance(subject, Pos):
            said = slotted(self.grid, remark.text, [subject, other])
            openings = [name.replace("{}", "<0>") for name in self.names[subject.column]]
        elif self.noun != self.grid.noun:  # what is said of a house does not suit its owner
            return []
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


def _as_predicate(name: str, scaled: bool) -> list[str]:
    """'was cast in {}' from 'the bell cast in {}', if the name is of such a shape."""
    match name.split():
        case "the", _, "with", *held if scaled or held != ["{}"]:  # a trip with Ann "has" no Ann
            return [" ".join(["has", *held])]
        case "the", head, link, *rest if head.isalpha() and link != "with" and rest:
            said = " ".join([link, *rest])
            if link in CLASSES["PREP"] - {"of"} or link.endswith("ing"):
                return [f"is {said}"]
            if look_up(link).inflected and rest[0] in CLASSES["PREP"]:
                return [f"was {said}"]
    return []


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
