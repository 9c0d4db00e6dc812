"""From puzzles to a book on disk: all of it or, if any puzzle is at fault, nothing."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from workbench import disk
from workbench.catalogue import catalogue_for
from workbench.errors import Unreadable, Unsound, WorkbenchError
from workbench.publish.book import volumes
from workbench.publish.book.binding import Imprint
from workbench.publish.book.design import Design
from workbench.publish.book.entries import Entry
from workbench.publish.book.order import Book, Order, Waiting
from workbench.publish.book.sequence import by_grade
from workbench.publish.pdf.setter import lacking
from workbench.puzzle import Puzzle
from workbench.puzzle.listing import as_shown
from workbench.solve import prove
from workbench.text import listed, numbered, tidy

_FEWEST_PAGES = 24  # that print-on-demand services bind


def make(
    order: Order,
    puzzles: Sequence[tuple[str, Callable[[], Puzzle]]],
    progress: Callable[[int, int], None],
) -> Book:
    """Each puzzle comes as its place, for messages, and a way to read it."""
    entries = _entries(order, puzzles, progress)
    if order.by_grade:
        entries = by_grade(entries)
    language = Counter(entry.wording.puzzle.language for entry in entries).most_common()[0][0]
    words = catalogue_for(language, order.catalogue)
    imprint = Imprint(tidy(order.title) or words.say("book.title"), tidy(order.author), words)
    design, key = Design(order.paper, order.large_print, order.worksheets), None
    if order.worksheets:
        volume, key = volumes.worksheets(imprint, entries, design), order.key
        disk.write(key, volumes.key(imprint, entries, design, order.tables_only).pdf)
    else:
        volume = volumes.bound(imprint, entries, design, order.tables_only)
    disk.write(order.output, volume.pdf)
    notes = [*_notes(imprint, entries)]
    if volume.pages < _FEWEST_PAGES and not order.worksheets:
        notes.append(f"Most print-on-demand services need {_FEWEST_PAGES} pages or more.")
    return Book(order.output, len(entries), volume.pages, volume.answers_from, key, tuple(notes))


def _entries(
    order: Order,
    puzzles: Sequence[tuple[str, Callable[[], Puzzle]]],
    progress: Callable[[int, int], None],
) -> list[Entry]:
    if not puzzles:
        raise Unreadable("a book needs at least one puzzle")
    entries, failures, waiting = [], [], []
    for done, (place, read) in enumerate(puzzles, 1):
        try:
            puzzle = read()
            if puzzle.unconfirmed:
                waiting.append((place, puzzle))
                puzzle = replace(puzzle, assumed=True)  # only to learn what else is amiss
            words = catalogue_for(puzzle.language, order.catalogue)
            entries.append(Entry.of(place, prove(as_shown(puzzle), second_opinion=False), words))
        except WorkbenchError as error:
            failures.append((place, error))
        progress(done, len(puzzles))
    otherwise = _together(failures) if failures else None
    if waiting:
        lines = [line for place, puzzle in waiting for line in _questions(place, puzzle)]
        raise Waiting("\n".join(lines + [str(otherwise)] * bool(otherwise)), waiting, otherwise)
    if otherwise:
        raise otherwise
    return entries


def _questions(place: str, puzzle: Puzzle) -> Iterator[str]:
    yield f"{place}: it rests on what `workbench confirm` has to ask you:"
    yield from (f"  {guess}" for guess in puzzle.guesses)


def _together(failures: Sequence[tuple[str, WorkbenchError]]) -> WorkbenchError:
    """One error that names every puzzle at fault, of the kind with the highest exit status."""
    worst = max((error for _, error in failures), key=lambda error: error.exit_status)
    lines = [
        str(fault) if place in str(fault) else f"{place}: {fault}"
        for place, error in failures
        for fault in (error.faults if isinstance(error, Unreadable) else [error])
    ]
    if isinstance(worst, Unreadable):
        return Unreadable(*lines)
    text = "\n".join(lines)
    return Unsound(text, worst.status) if isinstance(worst, Unsound) else type(worst)(text)


def _notes(imprint: Imprint, entries: Sequence[Entry]) -> Iterator[str]:
    """What a proof-reader would point out."""
    titled: dict[str, list[int]] = {}
    texts = [imprint.title, imprint.author, *imprint.words.entries.values()]
    for number, entry in enumerate(entries, 1):
        puzzle = entry.wording.puzzle
        titled.setdefault(entry.title, []).append(number)
        texts += [entry.title, puzzle.setting, *(remark.text for remark in puzzle.remarks)]
        texts += [word for name, labels in entry.wording.sides for word in (name, *labels)]
    if shared := [n for numbers in titled.values() for n in numbers[1:]]:
        yield f"An earlier title is used again for {numbered('puzzle', sorted(shared))}."
    if missing := sorted(lacking(" ".join(texts))):
        some = listed(missing[:5]) + " and others" * bool(missing[5:])
        yield f"The typeface lacks {some}; each is printed as its name or its code, in brackets."
