"""Pasted puzzles of the wider kinds, and those that never list their values."""

import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import records, run, solutions_of
from workbench.files import load, parse_pasted, parse_puzzle
from workbench.files.pasted import propose_columns, read_draft

LISTS = "name: Ida, Jon, Kit\nfruit: fig, lime, plum\n"
CLUES = "1. Ida has the fig.\n2. Jon has the lime.\n3. Ida is first.\n"
FAIR = """The Fair

Four friends, aged from 7 to 10, each won a different prize.

1. Tom is older than the one who won the kite.
2. Priya won the yo-yo.
3. Neither Sam nor Lucy won the drum.

Who won the whistle?
"""


@pytest.mark.parametrize(
    ("asked", "answers"),
    [
        ("Who has the plum?", ["Kit"]),
        ("4. Who has the plum?", ["Kit"]),
        ("Question: What position is the person who has the fig at?", ["1"]),
        ("Who has the fig? Who is last?", ["Ida", None]),
        ("Who has the lime, and who is first?", ["Jon", "Ida"]),
    ],
)
def test_closing_questions_are_answered(tmp_path, asked, answers):
    (path := tmp_path / "a.txt").write_text(f"Three sit in a row.\n{LISTS}\n{CLUES}\n{asked}")
    [record] = records(run("solve", path, "--json", "--assume"))
    assert [each["answer"] for each in record["answers"]] == answers


@pytest.mark.parametrize(
    ("text", "stated", "solutions"),
    [
        (f"They sit around a campfire.\n{LISTS}\n{CLUES}4. Kit is next to Ida.", "a circle", 2),
        (f"They sit in a row. Two of the clues are false.\n{LISTS}\n{CLUES}", "exactly 2", 14),
        ("name: Ida, Jon, Kit\npet: cat, dog, cat\n1. Ida has a dog.", '"cat" is on 2', 1),
        (
            "Knights always tell the truth, and knaves always lie. You meet Amy and Pen.\n"
            'name: Amy, Pen\n\n1. Amy says, "Amy is a knave and Pen is a knave."',
            "kind is knight",
            1,
        ),
        (
            "The innocent tell the truth; the thief would lie.\nname: Ida, Jon, Kit\n"
            'role: thief, innocent, innocent\n1. Ida says, "Jon is the thief."',
            "role is innocent",
            2,
        ),
    ],
)
def test_a_wider_frame_is_a_guess_that_sets_its_keys(text, stated, solutions):
    for puzzle in (parse_pasted(text), parse_puzzle(read_draft(text).toml())):
        assert stated in puzzle.guesses[0].text
        assert len(solutions_of(puzzle)) == solutions


@pytest.mark.parametrize(
    ("story", "clues", "columns"),
    [
        (
            "Three stalls charge from $2 to $4, Monday to Wednesday.",
            ["Surprisingly, Vic paid most.", "It was not Opal's.", "Only Gene paid less than Vic."],
            ["Gene Opal Vic", "$2 $3 $4", "Monday Tuesday Wednesday"],
        ),
        (
            "Brown, Clark and Jones are, in some order, a banker, a doctor and an architect.",
            ["Brown is not the doctor.", "The banker is not Jones."],
            ["Brown Clark Jones", "banker doctor architect"],
        ),
        (
            "Three runners wore red, green and blue shirts, and took 10, 12 and 15 minutes.",
            ["The one in the green shirt beat the one in red."],
            ["red green blue", "10 12 15"],
        ),
        (
            "Find the full names of three women (one surname is Park).",
            [
                "Anne Lowe was in Oslo.",
                "Ms. Kerr was in Rome, but Beth wasn't.",
                "Cora was in Ely.",
            ],
            ["Anne Beth Cora", "Ely Oslo Rome", "Kerr Lowe Park"],
        ),
        (
            "There are three houses.",
            ["The Dane has the red house.", "The blue house is the first house."],
            [],
        ),
        ("Find each one's name, age and pet. There are three.", ["Ida is older than Jon."], []),
    ],
)
def test_only_whole_columns_are_proposed(story, clues, columns):
    proposed = [" ".join(each.values) for each in propose_columns(story, clues) if each.whole]
    assert sorted(proposed) == sorted(columns)


WORDS = "Three four Ida Jon Mr. Kit fig lime the a and or , , . ( ) : in some order has Monday"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=14), min_size=2))
def test_no_value_is_invented(passages):
    story, *clues = (" ".join(words).replace(" ,", ",") for words in passages)
    for proposal in propose_columns(story, clues):
        for value in proposal.values:
            assert "some order" not in value
            assert all(word in " ".join([story, *clues]) for word in value.split())


def test_import_leaves_a_place_for_the_columns_that_it_cannot_find(tmp_path):
    text, file = tmp_path / "a.txt", tmp_path / "a.toml"
    text.write_text(FAIR)
    assert "workbench import" in run("solve", text).output
    result = run("import", text, "-o", file, "--json")
    assert (result.exit_code, records(result)[0]["missing"][0]["name"]) == (4, "prize")
    written = tomllib.loads(file.read_text())
    assert written["columns"] == {"name": ["Lucy", "Priya", "Sam", "Tom"], "age": [7, 8, 9, 10]}
    assert written["remarks"] == re.findall(r"\d\. (\w.*)", FAIR)
    assert (written["title"], written["question"]) == ("The Fair", "Who won the whistle?")

    prizes = 'prize = ["drum", "kite", "whistle", "yo-yo"]'
    file.write_text(file.read_text().replace("# prize = []", prizes))
    assert any("Lucy, Priya, Sam and Tom" in guess.text for guess in load(file).guesses)
    assert run("confirm", file, "--yes").exit_code == 0
    assert load(file).questions


def test_a_text_whose_columns_are_all_found_is_solved_on_those_guesses():
    puzzle = parse_pasted(
        "Three friends have, in some order, a fig, a lime and a plum.\n"
        "Ida has the fig.\nNeither Jon nor Kit has the fig.\nJon has the plum."
    )
    assert puzzle.unconfirmed
    assert solutions_of(puzzle) == [((0, 1, 2), (0, 2, 1))]
