"""The puzzle sheet and the answer key, read back with pypdf."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from pypdf import PdfReader

from tests.publish import towers
from tests.publish.towers import HOSTILE, words
from workbench.catalogue import shipped
from workbench.deduce.walkthrough import explain
from workbench.publish.pdf import Wording, answer_key, puzzle_sheet
from workbench.publish.pdf.setter import Style
from workbench.publish.pdf.staircase import Part, in_parts
from workbench.solve import decide


def briefed(puzzle):
    return Wording(puzzle, shipped("en"))


def sheet(puzzle, paper="a4"):
    return PdfReader(BytesIO(puzzle_sheet(briefed(puzzle), "0" * 64, paper)))


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_ring_takes_one_sheet(site, paper, size):
    reveal = site("ring").reveal
    pdf = sheet(reveal.puzzle, paper)
    (page,) = pdf.pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
    puzzle = reveal.puzzle
    assert all(it in words(pdf) for it in (puzzle.setting, *(it.text for it in puzzle.remarks)))


def test_the_key_has_the_answer_and_every_step(site):
    reveal, key = site("ring").reveal, words(site("ring").key)
    assert "1 Meech 1758 School 2 Tolliver 1607 Ferry 3 Bagley 1803 Dawn" in key
    steps = [f"{step.number} {step.text}".lower() for step in explain(reveal.puzzle).steps]
    assert all(step.replace("remark", "clue") in key.lower() for step in steps)


def test_accents_and_alphabets_are_intact(site):
    for pdf in (site("fair").sheet, site("fair").key):
        assert all(name in words(pdf) for name in ("Dvořák", "Ελένη", "Наташа", "Łódź", "Győr"))


def test_characters_that_the_typeface_lacks_stay_distinct():
    text = words(sheet(towers.tower({"who": ["王", "李"], "pet": ["🐍", "Zoe\u0308"]})))
    assert all(it in text for it in ("[U+738B]", "[U+674E]", "[snake]", "Zoë"))


def test_hostile_text_stays_text(site):
    for pdf in (site("hostile").sheet, site("hostile").key):
        assert all(text.replace(" ", "") in words(pdf).replace(" ", "") for text in HOSTILE)
        assert not any("/Annots" in page for page in pdf.pages)
        assert "\x1b" not in words(pdf)


@pytest.mark.parametrize("page", [(503, 738), (520, 688)])
@pytest.mark.parametrize(("lines", "columns"), [(2, 1), (5, 3), (7, 6), (10, 10), (3, 32), (16, 5)])
def test_the_staircase_pairs_every_two_axes_once_within_the_page(lines, columns, page):
    wording = briefed(replace(towers.sized(lines, columns, row=True), lies=0))  # so no starter
    parts = [it for it in in_parts(wording, Style(), *page, below=100) if isinstance(it, Part)]
    blocks = ((a, b) for part in parts for a in part.left for b in part.top if a == 0 or b < a)
    assert sorted(map(sorted, blocks)) == sorted(map(list, combinations(range(columns + 1), 2)))
    for part in parts:
        width, height = part.wrap(*page)
        assert width <= page[0] and height <= page[1] and part.square >= 9


@pytest.mark.parametrize("row", [True, False])
def test_the_largest_grid_gets_its_top_band_and_every_value(row):
    puzzle = towers.sized(16, 32, row)
    pdf = sheet(puzzle)
    shown = words(pdf)
    assert len(pdf.pages) < 30 and "only its top band" in shown
    assert {value for column in puzzle.grid.columns for value in column.values} <= {*shown.split()}


def test_a_setting_of_very_many_paragraphs_runs_on():
    pdf = sheet(towers.tower({"who": "ab", "pet": "cd"}, setting="so\n" * 5000 + "finis"))
    assert len(pdf.pages) < 40
    assert "so " * 5000 + "finis" in re.sub(r"A Tower page \d+ .*?0{64} ", "", words(pdf))


def test_text_of_any_length_is_set_and_cut_labels_stay_distinct():
    long = [f"{'Llanfair ' * 400}{end}" for end in ("north", "south")]
    puzzle = towers.tower(
        {"the place": long, "w" * 3000: ["W" * 3000, "x"], **{f"c{n}": "ab" for n in range(6)}},
        title="Title " * 500,
        setting="word " * 5000 + "finis",
    )
    remarks = [replace(it, text="remark " * 140 + "end") for it in puzzle.remarks]
    puzzle = replace(puzzle, remarks=tuple(remarks))
    key = answer_key(briefed(puzzle), decide(puzzle).answer, None, "0" * 64, "letter")
    assert all(it in words(PdfReader(BytesIO(key))) for it in ("(1) Llanfair", "(2) Llanfair"))
    assert all(it in words(sheet(puzzle)) for it in ("north", "south", "finis", "(2) Llan"))
