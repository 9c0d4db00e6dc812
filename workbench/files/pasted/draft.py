"""A pasted puzzle sorted into its parts and read as far as it can be."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from workbench.english import read_surely
from workbench.errors import Fault, Unreadable
from workbench.files.liars import ASKS_WHO_LIES
from workbench.files.mentions import Mentions
from workbench.files.pasted.column_names import column_names
from workbench.files.pasted.enumerations import is_open
from workbench.files.pasted.frame import frame_guess, is_wider, not_understood, only_asks, says_more
from workbench.files.pasted.labels import QUESTION_LEAD, WH, Labelled, labelled
from workbench.files.pasted.lines import Passage
from workbench.files.pasted.lists import Listing, find_lists
from workbench.files.pasted.passages import passages
from workbench.files.pasted.proposing import Proposal, propose_columns
from workbench.files.pasted.row import grid_for, row_is_surmised
from workbench.files.pasted.sorting import Part, assemble, assemble_unlisted
from workbench.files.pasted.unlisted import Unlisted, column_guess
from workbench.files.pasted.wider import widened
from workbench.files.puzzle_file import default_id, default_title, within_limit
from workbench.files.questions import QuestionReader
from workbench.files.reading import Reading
from workbench.files.remarks import Refused, Written, read_remarks, too_long, too_many, unnumbered
from workbench.files.setting import doubtful_sentences
from workbench.files.source import quoted
from workbench.files.stated_rules import lies_in
from workbench.files.writing import mend_note, unread_line, write_around
from workbench.puzzle import Column, Grid, Puzzle, Question, Remark, limits
from workbench.puzzle.formula import TRUE
from workbench.text import capitalised, fold

_TRIMMINGS = re.compile(
    r"(?i)^(?:(?:(?:bonus|extra|final|last) )?(?:hint|clue|note) ?: |p\.? ?s[.:]+ )(?=\S)"
    r"|;(?<=\w;)(?: and)?$"
)
_MOST_TRIED = 50  # sentences of the story that are tried as clues; the rest are only quoted
_MOST_UNKNOWN = 3  # open words; with more, a sentence has no chance of being read with no guess


@dataclass(frozen=True)
class Draft:
    """What a pasted text holds."""

    frame: Puzzle  # everything but the remarks, all the guesses included
    clues: tuple[tuple[Passage, Remark | Refused], ...]
    left_out: tuple[Passage, ...]  # answers, instructions, and questions that are not read
    in_setting: tuple[Passage, ...]  # story that was numbered like a clue, or names a value
    all_quoted: bool = False  # any clue may be one of the `lies`

    @property
    def faults(self) -> list[Fault]:
        return [
            Fault(f"line {passage.line}: {fault.message}", number)
            for number, (passage, read) in enumerate(self.clues, 1)
            if isinstance(read, Unreadable)
            for fault in read.faults
        ]

    def reading(self) -> Reading:
        return self._reading(self.toml())

    def puzzle(self, assume: bool = False) -> Puzzle:
        """Raises Unreadable if a clue is refused."""
        return self._reading("").puzzle(assume)  # no file need be written for this

    def _reading(self, text: str) -> Reading:
        remarks = tuple(read for _, read in self.clues)
        return Reading(self.frame, remarks, tuple(self.faults), text)

    def toml(self) -> str:
        """The puzzle file. A refused clue stays in it as a remark, under the reason."""
        lines = []
        for passage, read in self.clues:
            lines += mend_note(read) if isinstance(read, Refused) else []
            lines.append(unread_line(passage.text, self.all_quoted))
        return write_around(self.frame, lines)


def read_draft(text: str, stem: str = "puzzle") -> Draft:
    """Raises Unlisted if columns are lacking, and Unreadable if clues are, or past a limit."""
    found = passages(within_limit(text))
    lists = find_lists(found)
    whole, parts, proposals = _sorted(found, lists)
    played = _by_part(whole, parts)
    told = [passage.text for passage in played["story"]]
    wording = ". ".join(e.bare for e, part in zip(whole, parts, strict=True) if part == "clue")
    grid = grid_for(_columns(lists, proposals), " ".join(told), wording)
    grid = widened(grid, told, [passage.text for passage in played["clue"]])
    if grid.sought:
        parts = _with_clues_from_the_story(whole, parts, grid)
        played = _by_part(whole, parts)
    elif not played["clue"]:
        raise Unreadable(f"{_lack(grid)}, and it has no clues")
    clues = _in_order(played["clue"])
    _hold_to_one_puzzle(played["clue"], [found[listing.passages[0]] for listing in lists])
    texts = [clue.text for clue in clues]
    lies = lies_in(told, texts, grid) if grid.truthful is None else None
    all_quoted = bool(lies and lies.among_all)

    identifier, setting = default_id(stem), _setting(played["story"])
    title = played["title"][0].text if played["title"] else default_title(identifier)
    frame = Puzzle(grid, (), identifier, identifier, title=title, setting=setting)
    frame = replace(frame, lies=lies.false if lies else None)
    proposed = [column_guess(each) for each in proposals if each.whole]
    asked = _questions(whole, parts, bool(lies) or grid.truthful is not None)
    left_out, in_setting = _omissions(whole, parts)

    def unlisted(cause: str) -> Unlisted:
        questions = {p: Question(text, None, ()) for p, text in asked if _has_one_answer(text)}
        guesses = (frame_guess(grid, lies, [], clues), *proposed)
        outline = replace(frame, guesses=guesses, questions=tuple(questions.values()))
        rest = [passage for passage in left_out if passage not in questions]
        return Unlisted(cause, outline, clues, proposals, rest, all_quoted)

    if not grid.sought:
        raise unlisted(_lack(grid))
    hints = "\n\n".join([setting, *map(_lead_in, lists)]).strip()
    written = [Written(each, quoted=all_quoted or None) for each in texts]
    read, guesses = read_remarks(grid, written, hints, bool(lies))
    lacking = any(not each.whole for each in proposals)
    if proposals and (lacking or not lists) and not all(map(_states_something, read)):
        raise unlisted("the text does not list all its values")
    questions, unread = _read_questions(asked, QuestionReader(grid, texts, hints, guesses, read))
    left_out = tuple(p for p in left_out if p in unread or all(p != each for each, _ in asked))
    ignored = [*not_understood(whole, parts, grid), *_leads_that_say_more(lists, found, grid)]
    if ignored or is_wider(grid, lies) or row_is_surmised(grid, " ".join(told), wording):
        proposed.insert(0, frame_guess(grid, lies, ignored, clues))

    # Whatever in the setting is doubtful is either understood or covered by the frame's guess.
    story = tuple(doubtful_sentences(grid, setting, bool(lies)))
    frame = replace(frame, story=story, guesses=(*proposed, *guesses), questions=questions)
    clued = tuple(zip(clues, read, strict=True))
    return Draft(frame, clued, left_out, in_setting, all_quoted)


def _sorted(
    found: Sequence[Passage], lists: Sequence[Listing]
) -> tuple[list[Labelled], list[Part], list[Proposal]]:
    """Each passage, the part that it plays, and any columns beyond the lists."""
    mentions = Mentions()
    for listing in lists:
        mentions.add(listing.values)
    whole = list(labelled(found, lists, mentions))
    parts = assemble(whole, mentions.columns) if lists[1:] else assemble_unlisted(whole)
    played = _by_part(whole, parts)
    _hold_limits(played["clue"])
    if sum(listing.plain for listing in lists) > 1:
        return whole, parts, []
    story = "\n".join(passage.text for passage in played["story"])
    clues = [passage.text for passage in played["clue"]]
    proposals = propose_columns(story, clues, [(each.lead, each.values) for each in lists])
    if len(lists) == 1 and not proposals:
        parts = assemble(whole, mentions.columns)
    for proposal in proposals:
        mentions.add(proposal.values)
    blanked = (e._replace(bare=mentions.without(e.passage.text)) for e in whole)
    return list(blanked), parts, proposals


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


def _columns(lists: Sequence[Listing], proposals: Sequence[Proposal]) -> list[Column]:
    """Proposed names lead, and so does a column without repeats, since the first may be given."""
    named = [(each.name, each.values) for each in proposals if each.whole]
    leading = [each for each in named[:1] if each[0] == "name"]
    named = [*leading, *((each.lead, each.values) for each in lists), *named[len(leading) :]]
    columns = []
    for name, (_, values) in zip(column_names([lead for lead, _ in named]), named, strict=True):
        counts = Counter(values)
        columns.append(Column.of(name, list(counts), uses=[(n, n) for n in counts.values()]))
    if columns and all(column.uses for column in columns):
        raise Unreadable("every list repeats a value; add one that gives each line its own")
    return sorted(columns, key=lambda column: bool(column.uses))[: limits.COLUMNS]


def _states_something(remark: Remark | Refused) -> bool:
    """A clue about values that the grid lacks is refused, or taken for scenery."""
    return isinstance(remark, Remark) and remark.meaning != TRUE


def _lack(grid: Grid) -> str:
    if not grid.columns:
        return "the text has no lists of values"
    return (
        f"the text has one list of values, {quoted(grid.columns[0].name)}, and so no cell to find "
        'unless they stand "in a row"'
    )


def _questions(
    whole: Sequence[Labelled], parts: Sequence[Part], liars: bool
) -> list[tuple[Passage, str]]:
    """Each question that is put, with the passage that puts it. `liars` if speakers may lie."""
    asked = []
    for each, part in zip(whole, parts, strict=True):
        if (each.label, part) == ("question", "left out") and (
            only_asks(each.bare) or (liars and ASKS_WHO_LIES.fullmatch(fold(each.passage.text)))
        ):
            text = re.sub(rf"(?i)^{QUESTION_LEAD} ?", "", each.passage.text).removesuffix("?")
            clauses = re.split(rf",? and (?={WH} \w+ \w)", text) if each.named else [text]
            asked += [(each.passage, f"{capitalised(clause)}?") for clause in clauses]
    return [each for each in asked if not too_long(each[1])][: limits.QUESTIONS]


def _has_one_answer(question: str) -> bool:
    """Unlike "Who sat where?" and "Can you match them up?", which only set the task."""
    return len(re.findall(rf"{WH}|\beach\b|\bevery", re.sub(r"\w who\b", "", fold(question)))) == 1


def _read_questions(
    asked: Sequence[tuple[Passage, str]], reader: QuestionReader
) -> tuple[tuple[Question, ...], set[Passage]]:
    """The questions that can be read, and the passages of the others."""
    questions, unread = [], set()
    for passage, text in {text: (passage, text) for passage, text in asked}.values():
        try:
            questions.append(reader.read(text))
        except Unreadable:
            unread.add(passage)
    return tuple(questions), unread


def _with_clues_from_the_story(
    whole: Sequence[Labelled], parts: Sequence[Part], grid: Grid
) -> list[Part]:
    """A sentence of the story that names a value is a clue if it is read with no guess."""
    parts = list(parts)
    naming = [at for at, e in enumerate(whole) if (e.label, parts[at]) == ("statement", "story")]
    headings = fold(" ".join([grid.noun, *(column.name for column in grid.columns)]))
    for at in naming[:_MOST_TRIED]:
        text = whole[at].passage.text
        unknown = [
            w for w in re.findall(r"\w+", whole[at].bare) if is_open(w) and w not in headings
        ]
        if too_long(text) or len(unknown) > _MOST_UNKNOWN:
            continue
        remark = read_surely(grid, text)
        if remark and remark.meaning != TRUE:
            parts[at] = "clue"
    return parts


def _in_order(clues: Sequence[Passage]) -> list[Passage]:
    """The clues, bare of labels. Numbered ones come first, so that they keep their numbers."""
    if not clues:
        raise Unreadable("the text has no clues; add them below the lists, one to a line")
    _hold_limits(clues)
    ordered = sorted(clues, key=lambda passage: (not passage.is_item, passage.number is None))
    bare = (_TRIMMINGS.sub("", text) for text in unnumbered([p.text for p in ordered]))
    return [
        p if p.text == text else p._replace(text=text)
        for p, text in zip(ordered, bare, strict=True)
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
