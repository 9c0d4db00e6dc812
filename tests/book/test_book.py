"""Books and worksheets, measured in the PDF itself."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader

import workbench
from tests.book.measuring import measured
from tests.publish import towers
from tests.support import brute_force, records, run
from workbench.catalogue import shipped
from workbench.disk import locate
from workbench.publish.book import design
from workbench.publish.book.entries import Entry
from workbench.publish.book.front import EXAMPLE
from workbench.publish.book.puzzle_pages import puzzle_pages
from workbench.publish.pdf.staircase import Staircase
from workbench.puzzle.listing import as_shown
from workbench.solve import prove

SUPPER = Path(__file__).parents[1] / "samples/puzzle-2-supper.toml"
INCHES = {
    "6x9": (6, 9),
    "8x10": (8, 10),
    "letter": (8.5, 11),
    "a5": (5.83, 8.27),
    "a4": (8.27, 11.69),
}
PETS = 'remarks = [{}]\n[columns]\nname = ["Ann", "Ben", "Cleo"]\npet = ["cat", "dog", "fish"]\n'


def made(size, seed, grade="medium", theme="library"):
    puzzle = workbench.generate(size=size, seed=seed, grade=grade, theme=theme)
    return replace(puzzle, title=f"Evening No. {seed}")


@pytest.fixture(scope="module")
def puzzles():
    """One page, two, and one again, so that at 6x9 a page has to be passed over."""
    return [
        made("4x3", 1, "hard", "bakery"),
        made("5x4", 2),
        made("3x3", 3, "easy"),
        workbench.load(SUPPER),
    ]


@pytest.fixture(scope="module")
def printed(puzzles, tmp_path_factory):
    output = tmp_path_factory.mktemp("book") / "book.pdf"
    book = workbench.book(puzzles, output, title="Long Evenings", author="Ida Mears")
    return book, measured(output)


def check_printable(pages, least_type=7, gutter=0.375):
    for number, page in enumerate(pages, 1):
        left, right, bottom, top = page.margins
        inside, outside = (left, right) if number % 2 else (right, left)
        assert inside >= gutter and min(outside, bottom, top) >= 0.375, number
        assert page.embedded and min(page.sizes) >= least_type, number
        assert all(len(colour) in (1, 3) and len(set(colour)) == 1 for colour in page.colours)


@pytest.mark.parametrize("paper", INCHES)
def test_a_printer_takes_it_as_it_is(puzzles, paper, tmp_path):
    book = workbench.book(puzzles[1::2], tmp_path / "b.pdf", paper=paper)
    pages = measured(book.output)
    assert {(round(p.width / 72, 2), round(p.height / 72, 2)) for p in pages} == {INCHES[paper]}
    assert len(pages) == book.pages and book.pages % 2 == 0
    check_printable(pages)
    right, left = pages[2].margins, pages[3].margins
    assert right[0] > left[0] and right[1] < left[1]  # mirrored


@pytest.mark.parametrize(
    ("pages", "least"), [(150, 0.375), (151, 0.5), (301, 0.625), (500, 0.625), (501, 0.75)]
)
def test_the_gutter_grows_with_the_book(pages, least):
    assert design.Design("6x9", gutter=design.gutter_for(pages)).inside >= least * 72 + 1


def test_a_book_that_turns_out_thick_is_set_again(puzzles, tmp_path, monkeypatch):
    monkeypatch.setattr(design, "_GUTTERS", ((6, 0.5),))
    check_printable(measured(workbench.book(puzzles[:1], tmp_path / "b.pdf").output), gutter=0.75)


def test_every_page_reference_is_true(puzzles, printed):
    book, pages = printed
    text = dict(enumerate((page.text for page in pages), 1))
    reader = PdfReader(book.output)
    marks = [it for each in reader.outline for it in (each if isinstance(each, list) else [each])]
    marked = {it.title: reader.get_destination_page_number(it) + 1 for it in marks}
    for part in ("How to Solve", "Puzzles", "Nudges", "Answers"):
        assert f"{part} {marked[part]} " in text[3] and part in text[marked[part]]
    assert marked["Answers"] == book.answers_from
    for n, puzzle in enumerate(puzzles, 1):
        grade, at = re.search(rf"{n} ?{puzzle.title} ?(\D+?) ?(\d+) ", text[3]).groups()
        assert marked[f"{n}. {puzzle.title}"] == int(at)
        page = text[int(at)]
        assert grade.lower() == workbench.explain(puzzle).grade
        assert all(it in page for it in (puzzle.title, grade, puzzle.remarks[0].text))
        nudge, answer = map(
            int, re.search(r"Nudge: page (\d+) · Answer: page (\d+)", page).groups()
        )
        assert marked["Nudges"] <= nudge < book.answers_from and f" {n} " in text[nudge]
        assert f"{n}. {puzzle.title} (page {at})" in text[answer]
    assert all(re.search(rf"(?<!\d){n}(?!\d)", text[n][-90:]) for n in text if n > 2)


def test_clues_and_grid_are_seen_together(puzzles, printed):
    pages, spreads = [page.text for page in printed[1]], 0
    for puzzle in puzzles:
        at = next(n for n, text in enumerate(pages) if puzzle.remarks[0].text in text)
        labels = " ".join(as_shown(puzzle).grid.columns[1].values)
        spreads += (facing := labels not in pages[at])
        assert not facing or (at % 2 and labels in pages[at + 1])
        assert all(it.text in " ".join(pages[at : at + 1 + facing]) for it in puzzle.remarks)
    assert spreads


def test_only_the_back_has_answers_and_no_page_has_a_seal(puzzles, printed):
    book, pages = printed
    assert "Long Evenings" in pages[0].text and "Ida Mears" in pages[0].text
    texts = [page.text for page in pages]
    front, back = " ".join(texts[: book.answers_from - 1]), " ".join(texts[book.answers_from - 1 :])
    for puzzle in puzzles:
        for line in workbench.prove(puzzle).solution:
            assert (row := " ".join(line.values())) in back and row not in front
    assert "By clue" in back and "remark" not in front + back
    assert not re.search("[0-9a-f]{64}|SHA", front + back)


def test_tables_alone_and_the_easiest_first(puzzles, tmp_path):
    book = workbench.book(puzzles[:3], tmp_path / "b.pdf", tables_only=True, by_grade=True)
    pages = measured(book.output)
    assert re.findall(r"No\. (\d)", pages[2].text) == ["3", "2", "1"]
    assert "clue" not in " ".join(page.text for page in pages[book.answers_from - 1 :])


def test_a_graded_book_keeps_puzzles_of_one_theme_apart(tmp_path):
    themes = ["party", "party", "pets", "pets", "pets"]
    puzzles = [made("3x2", seed, "starter", theme) for seed, theme in enumerate(themes)]
    book = workbench.book(puzzles, tmp_path / "b.pdf", tables_only=True, by_grade=True)
    seeds = re.findall(r"No\. (\d)", measured(book.output)[2].text)
    assert [themes[int(seed)] for seed in seeds] == ["pets", "party", "pets", "party", "pets"]


def test_large_print(puzzles, tmp_path):
    book = workbench.book([puzzles[0], puzzles[3]], tmp_path / "b.pdf", large_print=True)
    check_printable(measured(book.output), least_type=16)


def test_worksheets_have_a_name_and_their_key_apart(puzzles, tmp_path):
    book = workbench.book(puzzles[::2], tmp_path / "class.pdf", worksheets=True)
    sheets, key = measured(book.output), measured(tmp_path / "class-key.pdf")
    assert [page.text.startswith("Name Date") for page in sheets] == [True, True]
    row = " ".join(workbench.prove(puzzles[0]).solution[0].values())
    assert row in key[-1].text and row not in sheets[0].text and book.answers_from is None
    check_printable(sheets + key)


def test_a_puzzle_too_large_is_named_with_a_trim_that_does(tmp_path):
    puzzle, output = replace(towers.sized(6, 5, row=True), id="big"), tmp_path / "b.pdf"
    with pytest.raises(workbench.Unreadable, match=r"big: .* does not fit 6x9; \w+ would do") as e:
        workbench.book(puzzle, output)
    assert not output.exists()
    check_printable(measured(workbench.book(puzzle, output, paper=str(e.value).split()[-3]).output))
    with pytest.raises(workbench.Unreadable, match="or any other trim"):
        workbench.book(towers.sized(8, 8, row=True), output)


def test_awkward_text_stays_text_and_within_the_margins(tmp_path):
    awkward = [towers.hostile(), towers.library(), towers.fair()]
    book = workbench.book(awkward, tmp_path / "b.pdf", paper="a4", title=towers.HOSTILE[2])
    check_printable(pages := measured(book.output))
    assert towers.HOSTILE[2].replace(" ", "") in pages[0].text.replace(" ", "")
    assert any("typeface lacks" in note for note in book.notes)


@pytest.mark.parametrize("seed", range(6))
def test_a_nudge_is_true(seed):
    """Its clues, alone, leave one value where it says to look."""
    puzzle = as_shown(made("3x3", seed, "easy"))
    grid, nudge = puzzle.grid, Entry.of("", workbench.prove(puzzle), shipped("en")).nudge
    clues, described = re.search(r"lues? (.*) to find (.*)", nudge).groups()
    column = re.search("|".join(column.name for column in grid.columns), described)[0]
    used = [puzzle.meanings[int(n) - 1] for n in re.findall(r"\d+", clues)]
    found = set()
    for solution in brute_force(grid, used):
        for n, line in enumerate(grid.table(solution), 1):
            if any(re.search(rf"\b{it}\b", described) for it in (f"book {n}", *line.values())):
                found.add(line[column])
    assert len(found) == 1


def test_the_worked_example_is_right():
    words = shipped("en")
    clues = ", ".join(json.dumps(words.say(f"example.clue_{n}")) for n in range(1, 5))
    puzzle = workbench.parse_puzzle(PETS.format(clues) + 'drink = ["tea", "milk", "juice"]')
    [(_, pets, drinks)] = brute_force(puzzle.grid, puzzle.meanings)
    rows = [[pets[n] == v for v in range(3)] + [drinks[n] == v for v in range(3)] for n in range(3)]
    rows += [[pets[drinks.index(drink)] == v for v in range(3)] for drink in range(3)]
    true = tuple("".join("xo"[tick] for tick in row) for row in rows)
    assert EXAMPLE[-1] == true
    assert all(re.fullmatch(" ".join(picture), " ".join(true)) for picture in EXAMPLE)


def test_files_folders_and_sets_keep_their_order(tmp_path):
    sound = PETS.format('"Ann has the cat.", "Ben has the dog."')
    (folder := tmp_path / "folder").mkdir()
    for name in ("day10", "day9"):
        (folder / f"{name}.toml").write_text(sound)
    (folder / "aside.toml").write_bytes(locate("the-toll-at-blackbridge").read_bytes())
    (tmp_path / "set.jsonl").write_text(json.dumps({"toml": f'title = "Set"\n{sound}'}) + "\n")
    output = tmp_path / "b.pdf"
    result = run("book", tmp_path / "set.jsonl", folder, "ring-of-five", "-o", output, "--json")
    [record], pages = records(result), measured(output)
    assert (result.exit_code, record["output"], record["pages"]) == (0, str(output), len(pages))
    assert re.search("Set.*Starter.*Day9.*Day10.*Ring", pages[2].text)
    assert pages[record["answers_from"] - 1].text.startswith("Answers")


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        (PETS.format('"Ann has the cat."'), 1, "ambiguous"),
        (PETS.format('"Ann has the cat.", "Ben has the cat."'), 1, "contradictory"),
        ('unconfirmed = "Is it so?"\n' + PETS.format('"Ann has the cat."'), 4, "Is it so?"),
        ('language = "it"\n' + PETS.format('"Ann has the cat."'), 2, "workbench catalogue"),
        ("remarks = [", 2, "line 1"),
    ],
)
def test_each_puzzle_at_fault_is_named_and_nothing_is_written(tmp_path, text, status, words):
    for name in ("one", "two"):
        (tmp_path / f"{name}.toml").write_text(text)
    (output := tmp_path / "b.pdf").write_text("the last book")
    result = run("book", tmp_path, "-o", output, "--worksheets")
    assert result.exit_code == status and words in result.stderr
    assert "one.toml" in result.stderr and "two.toml" in result.stderr
    assert [path.read_text() for path in tmp_path.glob("*.pdf")] == ["the last book"]


@pytest.mark.parametrize(
    ("source", "output", "words"),
    [
        ("ring-of-five", "ring.toml", "does not end in .pdf"),
        ("nowhere.jsonl", "b.pdf", "cannot read"),
        (".", "b.pdf", "holds no puzzle"),
        ("the-toll-at-blackbridge", "b.pdf", "adventure"),
    ],
)
def test_bad_arguments(source, output, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("book", source, "-o", output)
    assert result.exit_code == 2 and words in result.stderr and not [*tmp_path.iterdir()]


def test_thirty_answers_take_twenty_pages_at_most(tmp_path):
    """Six stand for thirty, and begin under the heading as they would."""
    six = [made("4x4", seed, "hard") for seed in range(6)]
    book = workbench.book(six, first := tmp_path / "a.pdf")
    answers = measured(first)[book.answers_from - 1 :]
    assert sum(not page.text.startswith("Notes") for page in answers) <= 4
    assert workbench.book(six, tmp_path / "b.pdf").output.read_bytes() == first.read_bytes()


@pytest.mark.parametrize(
    ("remarks", "verdict"),
    [('"Ann has the cat.", "Ben has the dog."', "unique"), ('"Ann has the cat."', "ambiguous")],
)
def test_json_lists_guesses_apart_from_errors(tmp_path, remarks, verdict):
    (file := tmp_path / "p.toml").write_text('unconfirmed = "Is it so?"\n' + PETS.format(remarks))
    result = run("book", file, "-o", tmp_path / "b.pdf", "--json")
    [record], [checked] = records(result), records(run("check", file, "--json"))
    assert (result.exit_code, record["status"], record["verdict"]) == (4, "unconfirmed", verdict)
    assert record["guesses"] == [{"file": str(file), **guess} for guess in checked["guesses"]]
    assert bool(record["errors"]) == (verdict != "unique")
    assert not list(tmp_path.glob("*.pdf"))


def test_a_childs_squares_do_not_shrink_to_make_room_for_the_table():
    for seed in range(4):
        puzzle = made("4x3", seed, "starter", "zeltlager")
        entry = Entry.of("here", prove(as_shown(puzzle), second_opinion=False), shipped("de"))
        [page] = puzzle_pages(entry, 1, design.Design("a4", loose=True))
        [grid] = [each for each in page if isinstance(each, Staircase)]
        assert grid.square >= 7.5 * 72 / 25.4
