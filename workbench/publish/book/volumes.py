"""Whole PDFs: a book, a pack of worksheets, and their key."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from reportlab.platypus import Flowable, PageBreak

from workbench.errors import Unreadable
from workbench.publish.book import back, front
from workbench.publish.book.binding import Binding, Imprint, Pages, Place, Turn
from workbench.publish.book.design import Design, gutter_for
from workbench.publish.book.entries import Entry
from workbench.publish.book.puzzle_pages import puzzle_pages
from workbench.publish.paper import TRIMS

Laid = list[tuple[Entry, list[list[Flowable]]]]  # each puzzle, and what stands on its pages


class Volume(NamedTuple):
    pdf: bytes
    pages: int
    answers_from: int | None


def bound(imprint: Imprint, entries: Sequence[Entry], design: Design, tables_only: bool) -> Volume:
    """Set again until its page references are true, and its gutter suits its thickness."""
    pages: Pages = {}
    design = replace(design, gutter=gutter_for(len(entries)))
    laid = _fitted(entries, design)
    while True:
        binding = Binding(imprint, design)
        binding.build(list(_book(imprint, laid, design, pages, tables_only)))
        if (gutter := gutter_for(binding.page)) > design.gutter:
            design = replace(design, gutter=gutter)
            laid = _fitted(entries, design)
        elif binding.pages == pages:
            return Volume(binding.data.getvalue(), binding.page, pages["answers"])
        pages = binding.pages


def worksheets(imprint: Imprint, entries: Sequence[Entry], design: Design) -> Volume:
    story: list[Flowable] = []
    for n, (entry, pages) in enumerate(_fitted(entries, design), 1):
        story.append(Place(f"puzzle {n}", f"{n}. {entry.title}"))
        story += (flowable for page in pages for flowable in (*page, PageBreak()))
    return _loose(imprint, design, story)


def key(imprint: Imprint, entries: Sequence[Entry], design: Design, tables_only: bool) -> Volume:
    words = imprint.words
    story = [
        *back.nudges(words, entries, design),
        *back.answers(words, entries, design, {}, tables_only),
    ]
    return _loose(
        replace(imprint, title=words.say("key.title", title=imprint.title)), design, story
    )


def _loose(imprint: Imprint, design: Design, story: list[Flowable]) -> Volume:
    binding = Binding(imprint, design)
    binding.build(story)
    return Volume(binding.data.getvalue(), binding.page, None)


def _book(
    imprint: Imprint, laid: Laid, design: Design, pages: Pages, tables_only: bool
) -> Iterator[Flowable]:
    words, entries = imprint.words, [entry for entry, _ in laid]
    yield from front.title_pages(imprint, entries, design)
    yield from front.contents(words, entries, design, pages)
    yield PageBreak()
    yield from front.how_to_solve(words, design)
    for n, (entry, (first, *facing)) in enumerate(laid, 1):
        yield Turn("left") if facing else PageBreak()
        if n == 1:
            yield Place("puzzles", words.say("book.puzzles"), section=True)
        help_at = {part: pages.get(f"{part} {n}", 0) for part in ("nudge", "answer")}
        foot = entry.wording.words.say("book.help", **help_at)
        yield Place(f"puzzle {n}", f"{n}. {entry.title}", foot=foot)
        yield from first
        for page in facing:
            yield from (PageBreak(), *page)
    yield Turn("right")  # so that no nudge faces the last puzzle
    yield from back.nudges(words, entries, design)
    yield from back.answers(words, entries, design, pages, tables_only)
    yield Turn("right")


def _fitted(entries: Sequence[Entry], design: Design) -> Laid:
    """Raises Unreadable, naming all that do not fit."""
    laid = [(entry, puzzle_pages(entry, n, design)) for n, entry in enumerate(entries, 1)]
    if misfits := [(entry, n) for n, (entry, pages) in enumerate(laid, 1) if not pages]:
        raise Unreadable(*(_misfit(entry, n, design) for entry, n in misfits))
    return laid


def _misfit(entry: Entry, number: int, design: Design) -> str:
    others = [replace(design, paper=paper) for paper in TRIMS]
    others += [replace(other, large_print=False) for other in others if design.large_print]
    fault = f"{entry.source}: “{entry.title}” does not fit {design.paper}"
    fault += " in large print" * design.large_print
    for other in others:
        if puzzle_pages(entry, number, other):
            usual = " in the usual type" * (other.large_print != design.large_print)
            return f"{fault}; {other.paper} would do{usual}"
    return f"{fault}, or any other trim; leave it out, and `workbench build` will print it in parts"
