"""The keys for traits, repeats, circles, liars and questions, as an author meets them."""

from pathlib import Path

import pytest

from tests.support import records, run
from workbench import api
from workbench.errors import Unreadable, Unsound
from workbench.reveal.changes import changes
from workbench.reveal.checking import prove_again
from workbench.reveal.reading import parse_reveal, read_reveal

SAMPLES = Path(__file__).parents[1] / "samples"
SUPPER, REVEAL = SAMPLES / "puzzle-2-supper.toml", SAMPLES / "reveal-2-supper.md"
NAMES = '[columns]\nname = ["Ida", "Jon", "Kit"]\n'
PETS = NAMES + 'pet = ["cat", "dog", "hen"]\n'
NONE = "remarks = []\n"


def test_solve_answers_the_question():
    [record] = records(run("solve", SUPPER, "--json"))
    assert record["status"] == "unique"
    assert [line["name"] for line in record["solution"]] == ["Lou", "Kit", "Ida", "Jon"]
    assert record["answers"] == [{"question": "Whodunnit?", "answer": "Kit"}]


def test_who_asks_for_a_name_wherever_it_stands():
    days = '[columns]\nday = ["Monday", "Tuesday", "Friday"]\n' + PETS.removeprefix("[columns]\n")
    text = f'question = "Who has the cat?"\n{NONE}{days}'
    assert api.parse_puzzle(text).questions[0].column == 1
    assert api.parse_puzzle(text + 'town = ["Ely", "Hull", "York"]').questions[0].column == 1


def test_check_states_the_frame():
    [record] = records(run("check", SUPPER, "--json"))
    for words in ("circle", "role is innocent", "(1 and 2), exactly 1", "Lou has seat 1"):
        assert words in record["frame"]


def test_the_file_is_written_back():
    puzzle = api.load(SUPPER)
    assert api.parse_puzzle(api.write_puzzle(puzzle)) == puzzle


def test_the_sample_reveal_verifies():
    reveal = read_reveal(REVEAL)
    assert api.verify(REVEAL, reveal.commitment).puzzle.lies == 1
    assert api.prove(reveal.puzzle).answers == api.prove(SUPPER).answers
    other = parse_reveal(reveal.text.replace("- Lies: 1", "- Lies: 2"))
    assert changes(reveal.puzzle, other.puzzle) == "the count of lies"
    with pytest.raises(Unsound, match="breaks its own remarks"):
        prove_again(other)
    with pytest.raises(Unsound, match="tells one line from another"):
        prove_again(parse_reveal(reveal.text.replace("`1 == 1`", '`pos("Lou") == 1`')))
    with pytest.raises(Unreadable):
        parse_reveal(reveal.text.replace("- Format: 2", "- Format: 1"))


def test_lies_counts_the_remarks_that_quote_speech():
    remarks = """remarks = [
      { text = 'Ida says, "I have the cat."', plain = "Ida has the cat." },
      { text = "Jon denies it.", plain = "Ida does not have the cat.", quoted = true },
      { text = 'The sign "hens for sale" was Kit’s.', plain = "Kit has the hen.", quoted = false },
      { text = 'Kit says, "Nice day."', plain = [] },
    ]
    """
    puzzle = api.parse_puzzle(f"lies = 1\n{remarks}{PETS}")
    assert puzzle.statements == api.parse_puzzle(api.write_puzzle(puzzle)).statements == [1, 2]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            NONE + NAMES + 'pet = { values = ["a", "b"], uses = [0, 1] }',
            "at most 2 of the 3.*raise",
        ),
        (NONE + NAMES + 'pet = { values = ["a", "b"], uses = [2, 3] }', "at least 4.*lower"),
        (NONE + NAMES + 'pet = { values = ["a", "b"], uses = [2, 1] }', "fewest and the most"),
        (NONE + NAMES + 'pet = { values = ["a", "a", "b"], uses = [0, 2] }', "list each once"),
        (NONE + NAMES + 'pet = ["a", "a", "b", "b"]', "one value for each line"),
        (NONE + PETS + "x = { values = [1, 2, 3], traits = { big = [4] } }", "not a value"),
        (NONE + PETS + "x = { values = [1, 2, 3], truthful = [4] }", "not a value"),
        (NONE + '[columns]\npet = ["a", "a", "b"]\nx = [1, 2, 3]', "put another column first"),
        (NONE + '[row]\n[columns]\npet = { values = ["a", "b"], uses = [0, 2] }', "add lines"),
        (NONE + "[row]\nlines = 4\n" + NAMES, "lines has 4"),
        (NONE + '[row]\nshape = "oval"\n' + NAMES, 'shape is "circle"'),
        (NONE + "lies = 1\n" + PETS, "0 quoted statements"),
        (NONE + 'question = "Why?"\n' + PETS, "say it plainly"),
        (NONE + 'answer = [["a"], ["b"], ["b"]]\n' + NAMES + 'x = ["a", "a", "b"]', "puts it on 2"),
        (
            'remarks = [{ text = "Hm.", means = "True", quoted = true }]\n' + PETS,
            "does not say who lies",
        ),
        (
            "remarks = [{ text = 'Hm.', means = 'pos(\"a\") == 1' }]\n"
            + NAMES
            + 'x = ["a", "a", "b"]',
            "on 2 lines.*has",
        ),
    ],
)
def test_a_contradiction_is_named_with_its_cure(text, fault):
    with pytest.raises(Unreadable, match=fault):
        api.parse_puzzle(text)


@pytest.mark.parametrize(
    ("sentence", "asked"),
    [
        ("They sat round a table, numbered clockwise.", False),
        ("One of them is lying.", False),
        ("They sat round a table, facing outward.", True),
        ("The seats run anti-clockwise.", True),
        ("Ida is lying.", True),
    ],
)
def test_a_setting_may_repeat_what_the_file_declares(sentence, asked):
    text = f'setting = "{sentence}"\nlies = 0\n{NONE}[row]\nshape = "circle"\n{PETS}'
    assert bool(api.parse_puzzle(text).guesses) == asked
