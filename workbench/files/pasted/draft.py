"""A pasted puzzle sorted into its parts and read as far as it can be."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from workbench.errors import Fault, Unreadable
from workbench.files.mentions import Mentions
from workbench.files.pasted.lines import Passage
from workbench.files.pasted.lists import Listing, find_lists, names_of
from workbench.files.pasted.misfits import misfit
from workbench.files.pasted.passages import passages
from workbench.files.pasted.row import grid_for
from workbench.files.pasted.sorting import Part, sort_passages
from workbench.files.puzzle_file import default_id, default_title, within_limit
from workbench.files.reading import Reading
from workbench.files.remarks import Refused, Written, read_remarks, too_long, too_many, unnumbered
from workbench.files.source import quoted
from workbench.files.writing import comment, string, write_around
from workbench.puzzle import Column, Grid, Puzzle, Remark, limits

_MAY_BE_A_CLUE = "may be a clue; if it is, state it among the clues; if not, delete it"


@dataclass(frozen=True)
class Draft:
    """What a pasted text holds. Every passage of it that is not kept is in one of these lists."""

    frame: Puzzle  # everything but the remarks
    clues: tuple[tuple[Passage, Remark | Refused], ...]
    doubts: tuple[tuple[Passage, str], ...]  # what only the author can settle, and how
    left_out: tuple[Passage, ...]  # questions and instructions
    in_setting: tuple[Passage, ...]  # story that was numbered like a clue, or names a value

    @property
    def faults(self) -> list[Fault]:
        refused = [
            Fault(f"line {passage.line}: {fault.message}", number)
            for number, (passage, read) in enumerate(self.clues, 1)
            if isinstance(read, Unreadable)
            for fault in read.faults
        ]
        doubted = (f"line {p.line}: {quoted(p.text)} {why}" for p, why in self.doubts)
        return [*refused, *map(Fault, doubted)]

    def reading(self) -> Reading:
        """The guesses are those of the frame."""
        remarks = tuple(read for _, read in self.clues)
        return Reading(self.frame, remarks, tuple(self.faults), self.toml())

    def puzzle(self) -> Puzzle:
        return self.reading().puzzle()

    def toml(self) -> str:
        """The puzzle file. A refused clue stays in it as a remark, under the reason."""
        lines = []
        for passage, read in self.clues:
            lines += comment(f"MEND: {read}") if isinstance(read, Unreadable) else []
            lines.append(f"{string(passage.text)},")
        for passage, why in self.doubts:
            lines += comment(f'MEND: "{passage.text}" {why}')
        return write_around(self.frame, lines)


def read_draft(text: str, stem: str = "puzzle") -> Draft:
    """Raises Unreadable if the text gives no grid or no clues, or passes a limit."""
    found = passages(within_limit(text))
    lists = find_lists(found)
    mentions = Mentions()
    for listing in lists:
        mentions.add(listing.values)
    parts: dict[Part, list[Passage]] = defaultdict(list)
    for part, passage in sort_passages(found, lists, mentions):
        parts[part].append(passage)
    _hold_limits(parts["clue"])
    _hold_to_one_puzzle(parts["clue"], [found[listing.passages[0]] for listing in lists])
    story = parts["story"]
    setting = _setting(story + parts["maybe"], found)
    wording = ". ".join(mentions.without(p.text) for p in parts["clue"])
    grid = _grid(lists, setting, wording)
    clues = _read(grid, parts["clue"], parts["maybe"], setting)
    if not clues:
        raise Unreadable("the text has no clues; add them below the lists, one to a line")
    taken = {passage for passage, _ in clues}
    scenery = [passage for passage in parts["maybe"] if passage not in taken]
    unread = (*story, *scenery, *parts["heading"], *parts["instruction"])
    doubts = [(p, why) for p in unread if (why := misfit(p.text, wording))]
    doubts += ((passage, _MAY_BE_A_CLUE) for passage in parts["doubt"])
    identifier = default_id(stem)
    title = parts["title"][0].text if parts["title"] else default_title(identifier)
    frame = Puzzle(grid, (), identifier, identifier, title=title)
    return Draft(
        replace(frame, setting=_setting(story + scenery, found)),
        tuple(clues),
        tuple(sorted(doubts, key=lambda doubt: doubt[0].line)),
        tuple(sorted(parts["question"] + parts["instruction"], key=lambda p: p.line)),
        tuple(sorted(scenery + [p for p in parts["story"] if p.label], key=lambda p: p.line)),
    )


def _hold_limits(clues: Sequence[Passage]) -> None:
    if excess := too_many(len(clues)):
        raise Unreadable(excess)
    long = [(n, p, excess) for n, p in enumerate(clues, 1) if (excess := too_long(p.text))]
    if long:
        raise Unreadable(*(Fault(f"line {p.line}: {excess}", n) for n, p, excess in long))


def _hold_to_one_puzzle(clues: Sequence[Passage], lists: Sequence[Passage]) -> None:
    """Lists and clues, then lists and clues numbered afresh, are not one larger grid."""
    firsts = [clue.line for clue in clues if clue.number == 1]
    for listing in lists:
        if firsts and lists[0].line < firsts[0] < listing.line < firsts[-1]:
            raise Unreadable(f"line {listing.line}: a second puzzle starts; give each its own file")


def _grid(lists: Sequence[Listing], setting: str, clues: str) -> Grid:
    columns = [Column.of(name, x.values) for name, x in zip(names_of(lists), lists, strict=True)]
    grid = grid_for(columns, setting, clues)
    if not grid.sought:
        raise Unreadable(
            f"the text has one list of values, {quoted(columns[0].name)}, and so no cell to find; "
            'add another, such as "pet: cat, dog, fish", or say that they stand "in a row"'
        )
    return grid


def _setting(story: Sequence[Passage], found: Sequence[Passage]) -> str:
    kept = set(story)
    blocks = groupby((passage for passage in found if passage in kept), lambda p: p.block)
    paragraphs = (" ".join(re.sub(" ?:$", ".", p.text) for p in block) for _, block in blocks)
    return "\n\n".join(paragraphs)


def _read(
    grid: Grid, clues: Sequence[Passage], maybe: Sequence[Passage], setting: str
) -> list[tuple[Passage, Remark | Refused]]:
    """Numbered clues come first, so that they keep their numbers."""
    ordered = sorted(clues, key=lambda passage: (not passage.is_item, passage.number is None))
    tried = [passage for passage in maybe if not too_long(passage.text)]
    _hold_limits([*ordered, *tried][: limits.REMARKS + 1])
    both = list(_bare([*ordered, *tried]))
    read = list(
        zip(both, read_remarks(grid, [Written(p.text) for p in both], setting)[0], strict=True)
    )
    return read[: len(ordered)] + [r for r in read[len(ordered) :] if isinstance(r[1], Remark)]


def _bare(clues: Sequence[Passage]) -> Iterator[Passage]:
    for passage, text in zip(clues, unnumbered([p.text for p in clues]), strict=True):
        lead = r"(?:(?:bonus|extra|final|last) )?(?:hint|clue|note) ?: |p\.? ?s[.:]+ "
        yield passage._replace(text=re.sub(rf"(?i)^(?:{lead})(?=\S)|(?<=\w);(?: and)?$", "", text))
