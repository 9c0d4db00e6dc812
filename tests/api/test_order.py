"""Nothing that a player sees follows the author's order, and what was stored keeps its own."""

import io
import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from tests.referee.towers import SAMPLES
from tests.strategies import puzzles
from tests.support import brute_force, grid_of, puzzle_of, records, run
from workbench import api
from workbench.errors import Unconfirmed, Unreadable, Unsound
from workbench.puzzle import Column, Grid
from workbench.puzzle.listing import as_shown, listed_like
from workbench.reveal import read_reveal

LISTED = (SAMPLES / "puzzle-1-listed.toml").read_text(encoding="utf-8")
TAKEN = api.parse_puzzle(LISTED, assume=True)  # "paid more than" is a guess
OLD_REVEAL = SAMPLES / "reveal-1-listed.md"
OLD_SAVE = (SAMPLES / "save-1-listed.txt").read_text()
MOVES = ["Kit not fig", "Ida not £2", "Jon not hen"]
IN_A_ROW = """
remarks = ["Ida is directly left of Jon.", "Kit is last.", "Ida has the plum.",
  "The fig is left of the pear."]
answer = [["Ida", "plum"], ["Jon", "fig"], ["Kit", "pear"]]
[row]
noun = "house"
[columns]
name = ["Ida", "Jon", "Kit"]
fruit = ["plum", "fig", "pear"]
"""


def shuffled(text, seed):
    """The file with each column's values, and its aliases, in another order."""
    rng = Random(seed)
    top, columns = text.split("[columns]")

    def shuffle(found):
        items = found[0].strip().split(", ")
        return ", ".join(rng.sample(items, len(items)))

    lists = r"(?<=\[).*?(?=\])|(?<=aliases = \{).*?(?=\})"
    return f"{top}[columns]{re.sub(lists, shuffle, columns)}"


def seen(text, folder):
    """All that a player can be shown, less what the salt decides."""
    puzzle = api.parse_puzzle(text, assume=True)
    sealed = api.seal(puzzle, folder)
    shown = []
    for path in [*sorted(folder.glob("public/*")), folder / "play/index.html"]:
        if path.suffix == ".pdf":
            pages = PdfReader(io.BytesIO(path.read_bytes())).pages
            shown.append("".join(page.extract_text() for page in pages))
        else:
            shown.append(re.sub(r"[A-Za-z0-9+/=]{500,}", "", path.read_text(encoding="utf-8")))
    for game in (api.play(puzzle), api.play(sealed.reveal)):
        moves = ("help", "hint reading", "Ida not fig", "save", "I give up")
        shown += [game.opening().text, *(game.move(move).text for move in moves)]
    shown.append(sealed.reveal.read_text(encoding="utf-8"))
    return [re.sub(r"(?<![0-9a-z])([0-9a-f]{8,}\s*)+", "", each) for each in shown]


@pytest.mark.parametrize("text", [LISTED, IN_A_ROW], ids=["no row", "row"])
def test_every_edition_and_game_is_the_same_however_the_values_were_listed(tmp_path, text):
    first = seen(text, tmp_path / "first")
    for seed in range(3):
        assert seen(shuffled(text, seed), tmp_path / str(seed)) == first


def named(puzzle):
    """Every solution, in terms that no listing affects."""
    grid = puzzle.grid
    tables = (grid.table(solution) for solution in brute_force(grid, puzzle.meanings))
    lines = ([tuple(line.values()) for line in table] for table in tables)
    return sorted(each if grid.row else sorted(each) for each in lines)


@settings(max_examples=150)
@given(puzzles(), st.data())
def test_relisting_keeps_the_solutions(puzzle, data):
    columns = [
        data.draw(st.sampled_from([c, Column.of(c.name, c.values[::-1])]))
        for c in puzzle.grid.columns
    ]
    remarks = [replace(r, stated=data.draw(st.booleans())) for r in puzzle.remarks]
    puzzle = replace(puzzle, grid=Grid(tuple(columns), puzzle.grid.row), remarks=tuple(remarks))
    puzzle = replace(puzzle, answer=next(iter(brute_force(puzzle.grid, puzzle.meanings)), None))
    shown = as_shown(puzzle)
    assert named(shown) == named(puzzle)
    assert not puzzle.answer or shown.answer in brute_force(shown.grid, shown.meanings)
    assert as_shown(shown) == shown
    assert listed_like(shown, puzzle.grid) == puzzle


def test_a_read_remark_follows_its_line_when_the_lines_move():
    puzzle = puzzle_of(grid_of(False, name="Kit Ida Jon", age="5 9 2"), 'num("age", 1) == 9')
    assert as_shown(puzzle).grid.columns[0].values == ("Kit", "Ida", "Jon")  # its text may say "1"
    read = replace(puzzle, remarks=(replace(puzzle.remarks[0], stated=False),))
    assert as_shown(read).grid.columns[0].values == ("Ida", "Jon", "Kit")
    assert named(as_shown(read)) == named(puzzle)


@pytest.mark.parametrize(
    ("column", "means", "expected"),
    [
        ('["small", "medium", "large"]', "1 == 1", "large medium small"),
        ('["small", "medium", "large"]', 'num("it", 1) == 2', "small medium large"),
        ('{ values = ["small", "mid", "big"], higher = ["bigger"] }', "1 == 1", "small mid big"),
        ('{ values = [10, 9, 100], higher = ["bigger"] }', 'num("it", 1) == 9', "9 10 100"),
        ('{ values = ["ash", "oak", "elm"], numbers = [3, 1, 1] }', "1 == 1", "elm oak ash"),
        ('["November", "December", "January"]', "1 == 1", "November December January"),
        ('["Saturday", "Sunday", "Monday"]', "1 == 1", "Saturday Sunday Monday"),
        ('["11pm", "12am", "1am"]', "1 == 1", "11pm 12am 1am"),
        ('["March", "January", "February"]', "1 == 1", "January February March"),
    ],
)
def test_a_column_keeps_its_order_only_if_that_has_a_meaning(column, means, expected):
    text = f"remarks = [{{ text = 'So.', means = '{means}' }}]\n[row]\n[columns]\nit = {column}"
    assert as_shown(api.parse_puzzle(text)).grid.columns[0].values == tuple(expected.split())


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("They are Kit, Ida and Jon.", "They are Ida, Jon and Kit."),
        ("Hello. Plum, fig, or pear?", "Hello. Fig, pear, or plum?"),
        ("Take the plum, a pear & one fig.", None),
        ("Take the plum, a pear & the fig.", "Take the fig, a pear & the plum."),
        ("See the plum, fig and pear trees.", "See the fig, pear and plum trees."),
        ("Meet Kit, Ida and Jon, who is late.", None),
        ("Kit, Ida and Kit met Jon.", None),
        ("Kit, Ida and Jon are 9, 8 and 7, respectively.", None),
        ("In order of age they are Kit, Ida and Jon.", None),
    ],
)
def test_a_list_of_values_in_the_story_is_sorted_too(story, expected):
    puzzle = replace(api.parse_puzzle(IN_A_ROW), setting=story)
    assert f"\n{expected or story}\n" in api.play(puzzle).opening().text


def test_an_authors_numbers_are_told_even_when_sorting_makes_them_the_places():
    text = IN_A_ROW.replace(
        '["plum", "fig", "pear"]', "{ values = ['plum', 'fig', 'pear'], numbers = [3, 2, 1] }"
    )
    assert (
        "count pear as 1, fig as 2 and plum as 3" in api.play(api.parse_puzzle(text)).opening().text
    )


def test_the_ladder_command_shows_the_hints_that_are_sealed(tmp_path):
    path = SAMPLES / "puzzle-1-listed.toml"
    sealed = api.seal(api.load(path, assume=True), tmp_path)
    grid = sealed.proof.puzzle.grid
    steps = [(s.reading, list(map(grid.spell, s.cells))) for s in sealed.ladder.steps]
    [shown] = records(run("ladder", path, "--assume", "--json"))
    assert [(step["reading"], step["cells"]) for step in shown["steps"]] == steps


@pytest.fixture
def old_folder(tmp_path):
    (tmp_path / read_reveal(OLD_REVEAL).name).write_bytes(OLD_REVEAL.read_bytes())
    return tmp_path


@pytest.mark.parametrize("text", [LISTED, shuffled(LISTED, 1)], ids=["as sealed", "relisted"])
def test_an_old_seal_keeps_its_commitment_order_and_codes(old_folder, text):
    old, sealed = read_reveal(OLD_REVEAL), api.seal(api.parse_puzzle(text), old_folder)
    assert (sealed.new, sealed.commitment) == (False, old.commitment)
    card = (old_folder / "public/card.md").read_text(encoding="utf-8")
    assert "`1` plum · `2` pear · `3` fig" in card
    assert sealed.proof.solution == old.puzzle.grid.table(old.answer)
    assert "sealed order" in sealed.notes[0]


def test_an_old_seal_still_refuses_a_changed_meaning(old_folder):
    changed = '{ text = "Jon has the cat.", means = \'pos("Jon") == pos("hen")\' }'
    text = LISTED.replace('"Jon has the cat."', changed)
    with pytest.raises(Unconfirmed):
        api.seal(api.parse_puzzle(text), old_folder)
    with pytest.raises(Unsound, match="meaning of remark 6"):
        api.seal(api.parse_puzzle(text, assume=True), old_folder)


@pytest.mark.parametrize("seed", range(4))
def test_an_old_seal_is_kept_without_a_question_and_after_confirm(old_folder, seed):
    path = old_folder / "listed.toml"
    path.write_text(shuffled(LISTED, seed), encoding="utf-8")
    for guesses in (1, 0):
        [built] = records(run("build", path, "-o", old_folder, "--json"))
        assert built["commitment"] == read_reveal(OLD_REVEAL).commitment
        assert len(built["guesses"]) == guesses
        assert run("confirm", path, "--yes").exit_code == 0


def test_a_column_under_another_name_keeps_the_seal_and_its_heading(old_folder):
    sealed = api.seal(api.parse_puzzle(LISTED.replace("pet =", "beasts =")), old_folder)
    assert sealed.commitment == read_reveal(OLD_REVEAL).commitment
    assert 'column "pet"; the file has "beasts"' in sealed.notes[0]
    assert "beasts" not in (old_folder / "public/card.md").read_text(encoding="utf-8")


def test_columns_that_have_exchanged_names_are_a_change(old_folder):
    text = LISTED.replace("pet =", "fruit=").replace("fruit =", "pet =")
    with pytest.raises(Unsound, match="the grid has changed"):
        api.seal(api.parse_puzzle(text, assume=True), old_folder)


def test_a_seal_that_was_never_published_is_cut_again_in_the_sorted_order(old_folder):
    sealed = api.seal(TAKEN, old_folder, reseal=True)
    assert read_reveal(sealed.reveal).puzzle.grid.columns[1].values == ("fig", "pear", "plum")
    assert not api.seal(TAKEN, old_folder, reseal=True).new


@pytest.mark.parametrize("source", [TAKEN, OLD_REVEAL], ids=["file", "reveal"])
def test_an_old_save_loads_to_the_same_board(source):
    game = api.play(source, OLD_SAVE)
    assert game.save() == OLD_SAVE.rstrip()
    assert [game.move(move).ledger for move in MOVES] == [api.play(source, OLD_SAVE).ledger] * 3


def test_new_saves_pass_between_the_file_and_its_seal(tmp_path):
    sources = [TAKEN, api.seal(TAKEN, tmp_path).reveal]
    for game in map(api.play, sources):
        for move in MOVES:
            game.move(move)
        assert [api.play(source, game.save()).ledger for source in sources] == [game.ledger] * 2


def test_a_sorted_save_is_not_misread_by_an_old_seal():
    game = api.play(TAKEN)
    game.move(MOVES[0])
    with pytest.raises(Unreadable, match="not in this seal's order"):
        api.play(OLD_REVEAL, game.save())


def test_digit_codes_alone_are_told_apart_by_the_mark():
    grid = grid_of(price="5 9 2")
    puzzle = puzzle_of(grid, 'pos("5") == 1', 'pos("9") == 2')
    game = api.play(puzzle)
    game.move("house 1 not price 9")
    assert "1:12 " in game.ledger
    assert api.play(puzzle, game.save()).ledger == game.ledger
    unmarked = api.play(puzzle, game.save().replace(".sorted", ""))
    assert re.search(r"(?m)^1 5 9$", unmarked.look().text)
