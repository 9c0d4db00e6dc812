"""What paper says: only the rules that are needed, the wider kinds, and each language."""

import re
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

import workbench
from tests.support import run
from workbench.catalogue import BLANK, LANGUAGES, shipped
from workbench.files.catalogue_file import read_catalogue
from workbench.publish.pdf import Wording, answer_key, puzzle_sheet
from workbench.publish.pdf.setter import lacking
from workbench.puzzle.listing import as_shown

SUPPER = Path(__file__).parents[1] / "samples/puzzle-2-supper.toml"
BELLS = """
remarks = [{}]
[row]
noun = "bell"
lower = ["lighter"]
higher = ["heavier"]
last = "tenor"
[columns]
founder = ["Ida", "Jon", "Kit"]
duty = {{ values = ["dawn", "noon", "dusk"], lower = ["earlier"], higher = ["later"] }}
"""
MASCOTAS = """
language = "es"
remarks = [{ text = "Ana tiene el gato.", means = 'pos("Ana") == pos("gato")' }]
[columns]
"niño" = ["Ana", "Beto"]
mascota = ["gato", "perro"]
"""


def words(pdf):
    """With a space between pieces, which pypdf leaves out where the text turns."""
    pieces = []
    for page in pdf.pages:
        page.extract_text(visitor_text=lambda text, *_: pieces.extend(text.split()))
    return " ".join(pieces)


def sheet_and_key(puzzle, language="en"):
    proof = workbench.prove(as_shown(replace(puzzle, language=language)))
    wording = Wording(proof.puzzle, shipped(language))
    key = answer_key(wording, proof.answer, workbench.explain(proof), "0" * 64, "a4")
    return [words(PdfReader(BytesIO(it))) for it in (puzzle_sheet(wording, "0" * 64, "a4"), key)]


@pytest.mark.parametrize(
    ("remark", "needed"),
    [
        ("Ida has the dawn.", []),
        ("Ida is in bell 2.", []),
        ("Ida is left of Jon.", ["left to right"]),
        ("Ida is in the leftmost bell.", ["left to right"]),
        ("Ida is in the lightest bell.", ["left to right", "“lighter”"]),
        ("Ida is in the tenor.", ["left to right", "“tenor”"]),
        ("Ida is earlier than Jon.", ["the order is"]),
        ("Ida is the latest.", ["the order is"]),
        ("Ida has either the dawn or bell 2.", ["never both"]),
    ],
)
def test_only_the_rules_that_the_clues_need(remark, needed):
    puzzle = workbench.parse_puzzle(BELLS.format(f'"{remark}"'), assume=True)
    rules = " ".join(Wording(puzzle, shipped("en")).rules)
    every = ["left to right", "“lighter”", "“tenor”", "the order is", "never both"]
    assert [rule for rule in every if rule in rules] == needed


def test_the_heading_and_the_words_for_a_child():
    puzzle = workbench.parse_puzzle(MASCOTAS)
    sheet, _ = sheet_and_key(puzzle)
    assert "a tick for yes" in sheet and "value" not in sheet and " Clues 1 " in sheet
    sheet, _ = sheet_and_key(replace(workbench.load("ring-of-five"), heading="Hearsay"))
    assert "tick" not in sheet and " Hearsay 1 " in sheet and "Clues" not in sheet


def test_the_wider_kinds():
    sheet, key = sheet_and_key(workbench.load(SUPPER))
    told = ("“woman” covers Ida and Lou", "innocent ×3", "any number of times", "clues 1 and 2")
    assert all(it in sheet for it in (*told, "Whodunnit?", "form a circle", "1 Lou 2 3 4"))
    assert "all of them true" not in sheet + key and "Every value" not in sheet
    assert "Whodunnit? Kit. The lie is in clue 2. 1 Lou 2 Kit 3 Ida 4 Jon" in key
    assert "Whodunnit? Kit" not in sheet


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_english_is_left(language, tmp_path):
    supper = replace(workbench.load(SUPPER), language=language)
    book = workbench.book(supper, tmp_path / "b.pdf")
    printed = " ".join([*sheet_and_key(supper, language), words(PdfReader(book.output))])

    def vocabulary(*texts):
        return set(re.findall(r"[^\W\d]+", " ".join(texts).lower()))

    known = vocabulary(SUPPER.read_text(), *shipped(language).entries.values(), "SHA")
    assert vocabulary(printed) - known == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_shipped_catalogue_is_whole_and_can_be_given_back(language, tmp_path):
    (path := tmp_path / "own.toml").write_text(run("catalogue", language).stdout, encoding="utf-8")
    entries = read_catalogue(path).entries
    assert entries == shipped(language).entries and entries.keys() == shipped("en").entries.keys()
    assert not lacking(" ".join(entries.values()))
    in_english = {"english", "nouns", "topic", "spelt", "numbered"}
    assert language == "en" or not in_english & set(BLANK.findall(" ".join(entries.values())))


def test_an_authors_own_catalogue(tmp_path):
    own, puzzle = tmp_path / "own.toml", workbench.parse_puzzle(MASCOTAS.replace('"es"', '"gl"'))
    with pytest.raises(workbench.Unreadable, match="no fixed words"):
        workbench.seal(puzzle, tmp_path / "sealed")
    assert not (tmp_path / "sealed").exists()
    text = run("catalogue", "es").stdout.replace('"es"', '"gl"').replace('"Pistas"', '"Indicios"')
    own.write_text(text, encoding="utf-8")
    workbench.seal(puzzle, tmp_path / "sealed", catalogue=own)
    assert "Indicios" in words(PdfReader(tmp_path / "sealed/public/puzzle.pdf"))
    own.write_text('language = "es"\nbook.nudges = "Empujones"')
    book = workbench.book(replace(puzzle, language="es-MX"), tmp_path / "b.pdf", catalogue=own)
    assert all(it in words(PdfReader(book.output)) for it in ("Empujones", "Soluciones"))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('language = "it"', r"\[sheet\] lacks clues"),
        ('sheet.clues = "x"', "there is no language"),
        ('language = "en"\nsheet.clue = "x"', 'line 2: .*did you mean "clues"'),
        ('language = "en"\nsheet.page = "p. {pg}"', "nothing fills {pg} in page; it takes {page}"),
        ('language = "en"\nsheet.page = "p. {page.real}"', "page lacks {page}"),
        ('language = "en"\nexample.pets = "Pet, cat"', "a heading and three values"),
    ],
)
def test_a_faulty_catalogue_is_refused(text, fault, tmp_path):
    (path := tmp_path / "own.toml").write_text(text)
    with pytest.raises(workbench.Unreadable, match=f"own.toml: .*{fault}"):
        read_catalogue(path)
