"""Guesses about a closing question, gender, a circle and lies, and what answering them writes."""

import json
import tomllib

import pytest

from tests.support import records, run, solutions_of
from workbench.errors import Unreadable
from workbench.files import load, parse_puzzle, write_puzzle
from workbench.files.confirming import assumed
from workbench.files.puzzle_file import read_puzzle

STREET = """
remarks = [
  "The Dane has the zebra.", "The Dane is in house 2.", "The Brit is in house 1.",
  "The Swede has the water.", "The Brit has the tea.", "The Brit has the dog.",
  "The Swede is the vandal.",
]
[row]
noun = "house"
[columns]
pet = ["dog", "fish", "zebra"]
nationality = ["Brit", "Dane", "Swede"]
drink = ["milk", "tea", "water"]
role = ["vandal", "innocent", "innocent"]
"""
SEATS = '[row]\nnoun = "seat"\n[columns]\nname = ["Ann", "Ben", "Cat", "Dan"]\n'


def confirm(tmp_path, text, *keys):
    path = tmp_path / "a.toml"
    path.write_text(text)
    run("confirm", path, input="".join(f"{key}\n" for key in keys))
    return path


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Who owns the zebra?", "Dane"),
        ("So, who drinks water?", "Swede"),
        ("Can you work out who keeps the dog?", "Brit"),
        ("To whom does the zebra belong?", "Dane"),
        ("Who did it?", "Swede"),
        ("Whodunnit?", "Swede"),
        ("Where was the Dane?", "2"),
        ("In which house does the Swede live?", "3"),
        ("What position is the person who drinks tea at?", "1"),
        ("What does the Dane drink?", "milk"),
        ("Who lives next to the Brit?", "Dane"),
    ],
)
@pytest.mark.parametrize("form", ["{}", "[{}]", "{{ text = {} }}", "[{{ text = {} }}]"])
def test_a_guessed_question_is_settled_for_good(question, answer, form):
    reading = read_puzzle(f"question = {form.format(json.dumps(question))}{STREET}")
    assert any(question in guess.text for guess in reading.guesses)
    settled = parse_puzzle(assumed(reading).text)
    assert not settled.guesses
    for puzzle in (reading.puzzle(), settled, parse_puzzle(write_puzzle(settled))):
        [asked] = puzzle.questions
        assert (asked.text, asked.answer(puzzle.grid, solutions_of(puzzle))) == (question, answer)


def test_a_question_that_is_guessed_wrongly_can_be_said_plainly(tmp_path):
    text = f'question = "Who did it?"{STREET}'
    path = confirm(tmp_path, text, "n", "Blorp?", "What is the pet of the vandal?")
    [record] = records(run("solve", path, "--json"))
    assert (record["status"], record["answers"][0]["answer"]) == ("unique", "fish")


def test_with_no_culprit_nobody_did_it():
    with pytest.raises(Unreadable, match="say it plainly"):
        parse_puzzle(f'question = "Who did it?"\nremarks = ["Ann is first."]\n{SEATS}')


@pytest.mark.parametrize("picked", ["1 3", "Ann and Cat", "Eve\ncat, ann"])
def test_the_author_may_say_who_the_women_are(tmp_path, picked):
    text = f'remarks = ["A woman is in seat 1.", "Ann is in seat 4."]\n{SEATS}'
    path = confirm(tmp_path, text, "w", picked)
    traits = tomllib.loads(path.read_text())["columns"]["name"]["traits"]
    assert traits == {"woman": ["Ann", "Cat"], "man": ["Ben", "Dan"]}
    assert not load(path).guesses
    assert {solution[0][0] for solution in solutions_of(load(path))} == {2}


def test_the_opposite_of_story_may_be_a_circle(tmp_path):
    remarks = '["Ann is in seat 1.", "Ben is next to Ann.", "Cat is next to Ben."]'
    text = f'setting = "They sit at a round table."\nremarks = {remarks}\n{SEATS}'
    for key, count in (("y", 1), ("o", 2)):
        puzzle = load(confirm(tmp_path, text, key))
        assert (puzzle.guesses, len(solutions_of(puzzle))) == ((), count)


@pytest.mark.parametrize(
    ("setting", "lies"),
    [
        ("Exactly one of the three statements is a lie.", 1),
        ("Two of these clues are false.", 2),
        ("Only one of the three is true.", 2),
        ("At least one statement is false.", None),
        ("One of the five statements is false.", None),
        ("All but one of the statements are true.", None),
    ],
)
def test_the_opposite_of_story_may_be_a_count_of_lies(tmp_path, setting, lies):
    remarks = '["Ann is first.", { text = "Ben is first." }, "Cat is last."]'
    puzzle = load(confirm(tmp_path, f'setting = "{setting}"\nremarks = {remarks}\n{SEATS}', "o"))
    assert (puzzle.lies, bool(puzzle.guesses)) == (lies, lies is None)
    if lies:
        orders = [solution[0] for solution in solutions_of(puzzle)]
        assert {[o[0] == 0, o[0] == 1, o[3] == 2].count(False) for o in orders} == {lies}
        assert parse_puzzle(write_puzzle(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("setting", "asked"),
    [
        ("You meet 4 islanders: Dan, Ann, Ben, and Cat.", False),
        ("Ann, Ben, Cat and Dan came to tea.", False),
        ("Ann, Ben and Cat came to tea.", True),
        ("From left to right they are Ann, Ben, Cat and Dan.", True),
        ("Ann, Ben, Cat and Dan sat down in turn.", True),
        ("Ann, Ben, Cat and Dan came, and Ann took the window.", True),
    ],
)
def test_a_roll_call_is_no_guess(setting, asked):
    puzzle = parse_puzzle(f'setting = "{setting}"\nremarks = ["Ann is first."]\n{SEATS}')
    assert bool(puzzle.guesses) == asked
