"""A grid out of a line of text for each house, or for each column, or a heading and a list."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from workbench.author.marking.form import HEDGED, LONGEST, OTHER, Answer, Form, Line, put
from workbench.author.marking.shapes import Entry, Rows, line_of

_BULLET = re.compile(r"^[\s>#•{\[\"'+–—-]+(?!\d)|^\W*\s|[*`]")
_ENUMERATOR = re.compile(r"\(?(\d{1,3})(?:[.):](?!\d)|,|\s)[\s:–—-]*")
_SEPARATOR = re.compile(r"[;|→]|,(?!\d{3}\b)|\s[-–—/]>?\s|\s\s")
_HEADED = re.compile(r"([^:=]{1,40})(?::(?!\d\d)|=)(.*)")
_LIST = re.compile(r"^([^:\n]{1,50}+):([^,;\n]*+[,;].*+)\n*+", re.MULTILINE)
_BETWEEN_ITEMS = re.compile(r"(?:;|,(?!\d{3}\b))(?: and\b)?")
_PLACE = re.compile(r"[^\d]{0,20}?(\d{1,2})(?: ?=|[.):] )")
_TICK = re.compile("[✓✔✅]")


class _Said(NamedTuple):
    """A line of the reply that has something of the grid."""

    start: int
    end: int
    line: Line
    place: int | None  # which line of the grid it says that it is
    terse: bool  # it holds values and nothing else
    unread: list[str]  # sentences are slow to read, and most turn out to be no answer


def listings(form: Form, text: str, remarks: Sequence[str]) -> Iterator[Answer]:
    """Each run of lines that is an answer, from the last to the first.

    Reasoning also speaks of houses, and is also numbered. So a run that has anything besides
    values is an answer only if it is complete.
    """
    lines = (_read(form, text, *span, remarks) for span in _spans(form, text))
    for speaks, passage in groupby(lines, key=bool):
        if speaks:
            runs = _runs(form, [said for said in passage if said][::-1])
            for run in reversed(list(runs)):
                plainly = len(run) > 1 and all(said.terse for said in run)
                if plainly or len(run) >= form.size:
                    filling = form.filling(_with_sentences(form, said) for said in run)
                    if form.is_complete(filling) or (filling and plainly):
                        yield Answer(filling, run[0].start, run[-1].end)


def column_lists(form: Form, text: str) -> Iterator[tuple[int, int, Rows]]:
    """Each run of a line for every column, as "pet: dog, cat, fish", as a table and its place.

    One with every value in the puzzle's own order only repeats the question.
    """
    run: dict[int, list[str]] = {}
    start = end = 0
    for line in _LIST.finditer(text):
        column = form.column(_BULLET.sub("", line[1]))
        if column is None or len(items := _in_order(line[2])) != form.size:
            continue
        if line.start() != end or column in run or not run:
            run, start = {}, line.start()
        run[column], end = items, line.end()
        if len(run) == len(form.columns):
            cells = ((c, at, item) for c in run for at, item in enumerate(run[c]))
            if any(form.cell(c, item) != at for c, at, item in cells):
                yield start, end, [[form.columns[c][0], *run[c]] for c in run]
            run = {}


def _in_order(listed: str) -> list[str]:
    """The items of "cat, dog" or of "2 = dog, 1 = cat"; none if their numbers are not 1, 2, …"""
    items = [item.strip() for item in _BETWEEN_ITEMS.split(listed[:LONGEST])]
    placed = {int(at[1]): item[at.end() :] for item in items if (at := _PLACE.match(item))}
    if not placed:
        return items
    places = range(1, len(items) + 1)
    return [placed[place] for place in places] if placed.keys() == {*places} else []


def _with_sentences(form: Form, said: _Said) -> Line:
    cells = said.line.cells
    for text in said.unread:
        more = {} if _is_filled(form, cells) else _in_sentences(form, text)
        if not more and cells:
            break
        cells = more | cells
    return Line(said.line.number, cells)


def _is_filled(form: Form, cells: dict[int, int]) -> bool:
    return all(column in cells for column in form.sought)


def _spans(form: Form, text: str) -> Iterator[tuple[int, int]]:
    """Each line of text from the last to the first, cut where all the houses share one."""
    end = len(text)
    for line in reversed(text.split("\n")):
        start = end - len(line)
        if any(map(str.isalnum, line)):
            edges = [start, *(start + cut for cut in _cuts(form, line)), end]
            yield from reversed(list(pairwise(edges)))
        end = start - 1


def _cuts(form: Form, line: str) -> Iterator[int]:
    if not form.noun:
        stops = [stop.end() for stop in re.finditer(r";|\. ", line)]
        yield from stops if len(stops) >= form.size - 1 > 1 else ()
        return
    labels = list(_numbered(form.noun).finditer(line))
    if len(labels) == form.size:
        for before, label in zip([None, *labels], labels, strict=False):
            if line[label.end() :].lstrip("*").startswith(":"):
                yield label.start()
            elif before:  # the sentence may begin well before its house
                stops = [
                    line.rfind(stop, before.end(), label.start()) for stop in (". ", "; ", ", ")
                ]
                yield next((stop + 1 for stop in stops if stop > 0), label.start())


def _runs(form: Form, passage: list[_Said]) -> Iterator[list[_Said]]:
    """A new run begins where a house is named again."""
    houses = _houses(form, passage)
    if not houses:  # with no labels, the lines have to be all there and all whole
        for terse, lines in groupby(passage, key=lambda said: said.terse):
            whole = [said for said in lines if len(said.line.cells) == len(form.columns) > 1]
            if terse and len(whole) == form.size:
                yield whole
        return
    run: dict[int | None, _Said] = {}
    for house in houses:
        if run and (house.place in run or (house.line.number == 1 and len(houses) > form.size)):
            yield list(run.values())
            run = {}
        run[house.place] = house
    yield list(run.values())


def _houses(form: Form, passage: list[_Said]) -> list[_Said]:
    """Each labelled line, with what the lines under it add."""
    houses: list[_Said] = []
    for said in passage:
        if said.place is not None:
            houses.append(said)
        elif houses and not _is_filled(form, houses[-1].line.cells):
            house = houses[-1]
            for column, value in said.line.cells.items():
                put(house.line.cells, column, value)
            house.unread.extend(said.unread)
            houses[-1] = house._replace(end=said.end, terse=house.terse and said.terse)
    return houses


def _read(form: Form, reply: str, start: int, end: int, remarks: Sequence[str]) -> _Said | None:
    if end - start > LONGEST:
        return None
    text, number = _BULLET.sub("", reply[start:end]), None
    if (listed := _ENUMERATOR.match(text)) and (form.noun or listed[0].rstrip()[-1] in ".)"):
        text, number = text[listed.end() :], int(listed[1])
        if 0 < number <= len(remarks) and remarks[number - 1] in text:
            return None  # it is going through the remarks
    enumerated = number is not None
    if form.noun and (label := _label(form.noun, tuple(form.aliases)).search(text)):
        named = form.number(label["label"] or label["within"])
        if named is not None:
            text, number = f"{text[: label.start()]} {text[label.end() :]}", named
            enumerated = False
    entries = _entries(form, text)
    terse = all(heading or _is_short(form, part) for heading, part in entries)
    if form.noun and not terse:
        if number is None and text.rstrip().endswith(":"):
            return None  # it introduces something new
        if enumerated and _TICK.search(text):
            return None  # it is ticking off the remarks, in its own words
        return _Said(start, end, Line(number, {}), number, terse, [text])
    cells = line_of(form, entries, numbered=True).cells if terse else _in_sentences(form, text)
    place = number if form.given is None else cells.get(form.given)
    if place in (OTHER, HEDGED) or (place is None and {*cells.values()} <= {OTHER}):
        return None
    return _Said(start, end, Line(number if form.noun else None, cells), place, terse, [])


def _entries(form: Form, text: str) -> list[Entry]:
    entries: list[Entry] = []
    for part in _SEPARATOR.split(text):
        if any(map(str.isalnum, part)):
            heading = entries[-1][0] if entries else ""
            goes_on = heading and form.column(heading) in form.spelt(part)  # "Pet: cat, dog"
            entries += [(heading, part)] if goes_on else _headed(form, part.strip())
    return entries


def _headed(form: Form, part: str) -> list[Entry]:
    """The entries of "Pet: cat", "Owen: cat" or "cat"."""
    if (headed := _HEADED.match(part)) and not form.spelt(part):
        heading, text = headed[1], headed[2].strip()
        if form.column(heading) is not None:
            return [(heading, text)]
        if form.spelt(heading):
            return [("", heading), *(_headed(form, text) if text else ())]
    return [("", part)]


def _is_short(form: Form, text: str) -> bool:
    """Whether it is a value, or as short as one: "the cat", "cat or dog", "hamster"."""
    return len(text.split()) < (4 if " or " in text else 3) or bool(form.spelt(text))


def _in_sentences(form: Form, text: str) -> dict[int, int]:
    """A sentence may name a neighbour too, so two values of a column leave its cell unsaid."""
    said: dict[int, set[int]] = {}
    for places, hedged in form.named(text):
        for column, value in places.items() if len(places) == 1 else ():
            said.setdefault(column, set()).add(HEDGED if hedged else value)
    return {c: min(values) for c, values in said.items() if len(values) == 1 or HEDGED in values}


@lru_cache(maxsize=64)
def _label(noun: str, aliases: tuple[str, ...]) -> re.Pattern[str]:
    """An opening such as "House #3:", "In the third house," or an alias; or "in house 3" later."""
    nouns, numbered = _nouns(noun), _numbered(noun).pattern
    ways = "|".join([numbered, rf"{nouns} \w+", rf"\w+ {nouns}", *map(re.escape, aliases)])
    return re.compile(
        rf"^(?:(?:in|at) )?(?:the )?(?P<label>{ways})\b(?: \([^()]*\)(?=:))?[\s:,.=>→–—\"'-]*"
        rf"|(?:\b(?:in|at|is) |\(|[:,-] )(?P<within>{numbered})\b",
        re.IGNORECASE,
    )


@lru_cache(maxsize=64)
def _numbered(noun: str) -> re.Pattern[str]:
    return re.compile(rf"{_nouns(noun)}:? ?(?:#|no\.? ?|number )?\d+", re.IGNORECASE)


def _nouns(noun: str) -> str:
    return f"(?:{re.escape(noun)}|line|position)"
