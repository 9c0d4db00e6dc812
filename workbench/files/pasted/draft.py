"""A pasted puzzle sorted into its parts and read as far as it can be."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from workbench.english import read_surely
from workbench.errors import Fault, Unreadable
from workbench.files.mentions import Mentions
from workbench.files.pasted.column_names import column_names
from workbench.files.pasted.frame import frame_guess, not_understood, says_more
from workbench.files.pasted.labels import Labelled, labelled
from workbench.files.pasted.lines import Passage
from workbench.files.pasted.lists import Listing, find_lists
from workbench.files.pasted.passages import passages
from workbench.files.pasted.row import grid_for, row_is_surmised
from workbench.files.pasted.sorting import Part, assemble
from workbench.files.puzzle_file import default_id, default_title, within_limit
from workbench.files.reading import Reading
from workbench.files.remarks import Refused, Written, read_remarks, too_long, too_many, unnumbered
from workbench.files.setting import doubtful_sentences
from workbench.files.source import quoted
from workbench.files.writing import mend_note, string, write_around
from workbench.puzzle import Column, Grid, Puzzle, Remark
from workbench.puzzle.formula import TRUE

_MOST_TRIED = 50  # sentences of the story that are tried as clues; the rest are only quoted


@dataclass(frozen=True)
class Draft:
    """What a pasted text holds."""

    frame: Puzzle  # everything but the remarks, all the guesses included
    clues: tuple[tuple[Passage, Remark | Refused], ...]
    left_out: tuple[Passage, ...]  # questions, answers and instructions
    in_setting: tuple[Passage, ...]  # story that was numbered like a clue, or names a value

    @property
    def faults(self) -> list[Fault]:
        return [
            Fault(f"line {passage.line}: {fault.message}", number)
            for number, (passage, read) in enumerate(self.clues, 1)
            if isinstance(read, Unreadable)
            for fault in read.faults
        ]

    def reading(self) -> Reading:
        remarks = tuple(read for _, read in self.clues)
        return Reading(self.frame, remarks, tuple(self.faults), self.toml())

    def puzzle(self) -> Puzzle:
        """Raises Unreadable if a clue is refused."""
        return self.reading().puzzle()

    def toml(self) -> str:
        """The puzzle file. A refused clue stays in it as a remark, under the reason."""
        lines = []
        for passage, read in self.clues:
            lines += mend_note(read) if isinstance(read, Refused) else []
            lines.append(f"{string(passage.text)},")
        return write_around(self.frame, lines)


def read_draft(text: str, stem: str = "puzzle") -> Draft:
    """Raises Unreadable if the text gives no grid or no clues, or passes a limit."""
    found = passages(within_limit(text))
    lists = find_lists(found)
    mentions = Mentions()
    for listing in lists:
        mentions.add(listing.values)
    whole = list(labelled(found, lists, mentions))
    parts = assemble(whole, mentions.columns)
    _hold_limits(_by_part(whole, parts)["clue"])
    story = " ".join(e.passage.text for e, p in zip(whole, parts, strict=True) if p == "story")
    wording = ". ".join(e.bare for e, part in zip(whole, parts, strict=True) if part == "clue")
    grid = _grid(lists, story, wording)
    parts = _with_clues_from_the_story(whole, parts, grid)
    played = _by_part(whole, parts)
    clues = _in_order(played["clue"])
    _hold_to_one_puzzle(played["clue"], [found[listing.passages[0]] for listing in lists])

    setting = _setting(played["story"])
    hints = "\n\n".join([setting, *map(_lead_in, lists)]).strip()
    read, guesses = read_remarks(grid, [Written(clue.text) for clue in clues], hints)
    ignored = [*not_understood(whole, parts, grid), *_leads_that_say_more(lists, found, grid)]
    if ignored or row_is_surmised(grid, story, wording):
        guesses.insert(0, frame_guess(grid, ignored, clues))

    identifier = default_id(stem)
    title = played["title"][0].text if played["title"] else default_title(identifier)
    frame = Puzzle(grid, (), identifier, identifier, title=title, setting=setting)
    # Whatever in the setting is doubtful is either understood or covered by the frame's guess.
    frame = replace(frame, story=tuple(doubtful_sentences(grid, setting)), guesses=tuple(guesses))
    return Draft(frame, tuple(zip(clues, read, strict=True)), *_omissions(whole, parts))


def _by_part(whole: Sequence[Labelled], parts: Sequence[Part]) -> dict[Part, list[Passage]]:
    played = defaultdict(list)
    for each, part in zip(whole, parts, strict=True):
        played[part].append(each.passage)
    return played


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


def _grid(lists: Sequence[Listing], story: str, clues: str) -> Grid:
    names = column_names([listing.lead for listing in lists])
    columns = [Column.of(name, each.values) for name, each in zip(names, lists, strict=True)]
    grid = grid_for(columns, story, clues)
    if not grid.sought:
        raise Unreadable(
            f"the text has one list of values, {quoted(columns[0].name)}, and so no cell to find; "
            'add another, such as "pet: cat, dog, fish", or say that they stand "in a row"'
        )
    return grid


def _with_clues_from_the_story(
    whole: Sequence[Labelled], parts: Sequence[Part], grid: Grid
) -> list[Part]:
    """A sentence of the story that names a value is a clue if it is read with no guess."""
    parts = list(parts)
    naming = [at for at, e in enumerate(whole) if (e.label, parts[at]) == ("statement", "story")]
    for at in naming[:_MOST_TRIED]:
        text = whole[at].passage.text
        remark = None if too_long(text) else read_surely(grid, text)
        if remark and remark.meaning != TRUE:
            parts[at] = "clue"
    return parts


def _in_order(clues: Sequence[Passage]) -> list[Passage]:
    """The clues, bare of labels. Numbered ones come first, so that they keep their numbers."""
    if not clues:
        raise Unreadable("the text has no clues; add them below the lists, one to a line")
    _hold_limits(clues)
    ordered = sorted(clues, key=lambda passage: (not passage.is_item, passage.number is None))
    lead = r"(?:(?:bonus|extra|final|last) )?(?:hint|clue|note) ?: |p\.? ?s[.:]+ "
    return [
        passage._replace(text=re.sub(rf"(?i)^(?:{lead})(?=\S)|(?<=\w);(?: and)?$", "", text))
        for passage, text in zip(ordered, unnumbered([p.text for p in ordered]), strict=True)
    ]


def _setting(story: Sequence[Passage]) -> str:
    blocks = groupby(story, lambda passage: passage.block)
    paragraphs = (" ".join(re.sub(" ?:$", ".", p.text) for p in block) for _, block in blocks)
    return "\n\n".join(paragraphs)


def _lead_in(listing: Listing) -> str:
    """Its verb, as in "Everyone drives a different car", tells the guesser whose word that is."""
    return f"{listing.lead}: {', '.join(listing.values)}."


def _leads_that_say_more(
    lists: Sequence[Listing], found: Sequence[Passage], grid: Grid
) -> Iterator[Labelled]:
    for listing in lists:
        if says_more(listing, grid):
            lead = found[listing.passages[0]]._replace(text=listing.lead)
            yield Labelled(lead, "list", frozenset(), "")


def _omissions(
    whole: Sequence[Labelled], parts: Sequence[Part]
) -> tuple[tuple[Passage, ...], tuple[Passage, ...]]:
    """What is left out, but for headings; and the story that looks like a clue."""
    left_out, in_setting = [], []
    for each, part in zip(whole, parts, strict=True):
        if part == "choice" or (
            part == "left out" and each.label not in ("heading", "clue heading")
        ):
            left_out.append(each.passage)
        elif part == "story" and (each.passage.label or each.label == "statement"):
            in_setting.append(each.passage)
    return tuple(left_out), tuple(in_setting)
