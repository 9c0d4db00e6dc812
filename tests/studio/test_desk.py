"""The one function from a request to a reply, with no server."""

from base64 import b64decode
from io import BytesIO
from random import Random

import pytest
from pypdf import PdfReader

from tests.support import records, run, solutions_of
from workbench import generate, parse_puzzle, write_puzzle
from workbench.folder import Folder
from workbench.studio.desk import reply

GRID = '\n[columns]\nname = ["Ida", "Jon", "Kit"]\nfruit = ["fig", "lime", "plum"]\n'
SOUND = 'remarks = ["Ida has the plum.", "Jon does not have the lime."]' + GRID


@pytest.fixture
def ask(tmp_path):
    (tmp_path / "home").mkdir()
    return lambda do, **given: reply(Folder.at(tmp_path / "home"), {"do": do, **given})


@pytest.mark.parametrize("seed", range(6))
def test_the_board_is_what_brute_force_finds_without_the_remarks_that_are_off(ask, seed):
    puzzle = generate("3x3", seed, theme=["tower", "auction"][seed % 2])
    off = Random(seed).sample(range(1, len(puzzle.remarks) + 1), 1 + seed % 2)
    found = ask("check", name="a.toml", text=write_puzzle(puzzle), off=off)
    kept = tuple(remark for n, remark in enumerate(puzzle.remarks, 1) if n not in off)
    grid, solutions = puzzle.grid, solutions_of(type(puzzle)(puzzle.grid, kept))
    assert (found["status"], found["solutions"]) == ("partial", len(solutions))
    for line, cells in enumerate(found["board"]):
        for c, values in zip(grid.sought, cells, strict=True):
            assert set(values) == {grid.columns[c].values[each[c][line]] for each in solutions}


def test_a_thorough_check_agrees_with_the_command(ask, tmp_path):
    (path := tmp_path / "a.toml").write_text(text := SOUND.replace("lime.", "plum."))
    [printed] = records(run("check", path, "--json"))
    found = ask("check", name="a.toml", text=text, thorough=True)
    assert [found[key] for key in ("status", "remarks")] == [printed["status"], printed["remarks"]]
    assert [each["add"] for each in found["repairs"]] == [e["add"] for e in printed["repairs"]]


@pytest.mark.parametrize(
    "text",
    [
        SOUND.replace('"]', '", "Plum Ida the of Jon or."]', 1),
        'answer = [["Ida", "plum"], ["Jon", ""], ["Kit", ""]]\n' + SOUND,
        'question = "Of or the?"\n' + SOUND,
    ],
)
def test_a_draft_that_check_would_refuse_is_never_called_unique(ask, text):
    found = ask("check", name="a.toml", text=text, thorough=True)
    assert (found["status"], found["verdict"]) == ("partial", "unique")


def test_a_puzzle_of_a_wider_kind_can_be_played_explained_and_sealed(ask):
    text = """remarks = ["Jon is opposite Ida.", "Kit is directly left of Ida."]
        row = { noun = "seat", shape = "circle" }
        columns.name = ["Ida", "Jon", "Kit", "Lou"]"""
    name = ask("create", text=text)["name"]
    assert "Jon is opposite Ida." in ask("play", name=name, text=text)["page"]
    assert all(ask(do, name=name, text=text)["steps"] for do in ("explain", "ladder"))
    assert len(ask("seal", name=name, text=text, paper="a4")["editions"]) == 7


def test_a_file_that_has_changed_is_neither_overwritten_nor_sealed(ask, tmp_path):
    made = ask("create", text=SOUND)
    file, form = tmp_path / "home" / made["name"], made["form"] | {"title": "Mine"}
    first = ask("save", name=file.name, base=SOUND, form=form)
    assert ask("save", name=file.name, base=SOUND, form=form) == first  # as if its reply was lost
    file.write_text(theirs := "# theirs\n" + SOUND)
    assert ask("save", name=file.name, base=first["text"], text=SOUND) == {"status": "changed"}
    assert ask("seal", name=file.name, text=first["text"], paper="a4")["status"] == "unreadable"
    assert ask("create", text=SOUND)["name"] != file.name and file.read_text() == theirs


def test_no_file_outside_the_folder_is_read_or_written(ask, tmp_path):
    (secret := tmp_path / "secret.toml").write_text(SOUND)
    (home := tmp_path / "home").joinpath("sealed/a/public").mkdir(parents=True)
    for link in ("link.toml", "link.txt", "sealed/a/public/card.md"):
        (home / link).symlink_to(secret)
    (home / "private.pdf").write_text("")
    for name in ("../secret.toml", str(secret), "link.toml", "link.txt"):
        assert ask("open", name=name)["status"] == "unreadable"
        assert ask("save", name=name, base=SOUND, text="")["status"] == "unreadable"
        assert ask("seal", name=name, text=SOUND, paper="a4")["status"] == "unreadable"
        assert ask("book", names=[name], title="", paper="a4")["status"] == "unreadable"
    for name in ("sealed/a/public/card.md", "sealed/../private.pdf", "../secret.toml"):
        assert ask("edition", name=name)["status"] == "unreadable"
    assert ask("new", size="3x2", theme=str(secret))["status"] == "unreadable"
    assert ask("list")["puzzles"] == ask("list")["texts"] == [] and secret.read_text() == SOUND


def test_a_book_holds_the_puzzles_chosen_and_leaves_no_file(ask, tmp_path):
    names = [ask("create", text=f'title = "{title}"\n{SOUND}')["name"] for title in ("Ash", "Elm")]
    made = ask("book", names=names[1:], title="Trees", paper="6x9")
    text = "".join(p.extract_text() for p in PdfReader(BytesIO(b64decode(made["content"]))).pages)
    assert "Trees" in text and "Elm" in text and "Ash" not in text
    assert sorted(path.name for path in (tmp_path / "home").iterdir()) == names


def test_columns_that_the_author_chose_are_not_asked_about_again(ask):
    text = "Ida, Jon and Kit each have a fruit.\n\n1. Ida has the plum.\n2. Jon has the fig.\n"
    proposed = ask("paste", text=text)["proposed"]
    assert list(proposed[0]["values"]) == ["Ida", "Jon", "Kit"]
    columns = [proposed[0], {"name": "fruit", "values": ["plum", "fig", "lime"]}]
    puzzle = parse_puzzle(ask("paste", text=text, columns=columns)["text"])
    assert len(solutions_of(puzzle)) == 1
    assert not any("values of one column" in guess.text for guess in puzzle.guesses)
