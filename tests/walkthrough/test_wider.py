"""Traits, repeats, unused values, circles and liars, against brute force."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import KINDS, wider_puzzles
from tests.support import brute_force, records, run, solutions_of
from tests.walkthrough.test_steps import claims
from workbench.deduce.walkthrough import GRADES, explain, rate, solvable, table
from workbench.deduce.walkthrough.hints import next_step
from workbench.files import parse_puzzle
from workbench.puzzle import holds
from workbench.solve import decide

ISLAND = """
question = "Who is a knight?"
remarks = [
  'Ida says, "Jon is a knave."',
  'Jon says, "Kit is a knight."',
  'Kit says, "Ida is a knight and Jon is a knight."',
]
[columns]
name = ["Ida", "Jon", "Kit"]
kind = { values = ["knight", "knave"], uses = [0, 3], truthful = ["knight"], says = "is a {}" }
"""
TABLE = """
remarks = ["Jon sits immediately to the right of Ida.", "Kit sits opposite Ida."]
row = { noun = "seat", shape = "circle" }
columns = { name = ["Ida", "Jon", "Kit", "Lou"] }
"""
DRINKS = """
remarks = ["Ida drinks port.", "Jon drinks port."]
[columns]
name = ["Ida", "Jon", "Kit", "Lou"]
drink = { values = ["port", "tea", "rum"], uses = [0, 2], says = "drinks {}" }
"""
FIBS = """
lies = 1
remarks = [
  'Ida says, "I have the fig."',
  'Jon says, "Kit has the lime."',
  "Jon has the fig.",
]
columns = { name = ["Ida", "Jon", "Kit"], fruit = ["fig", "lime", "plum"] }
"""


def prove(walkthrough):
    grid, steps = walkthrough.puzzle.grid, list(claims(walkthrough))
    for cited, facts in steps:
        assert all(holds(facts, grid, solution) for solution in brute_force(grid, cited))
    assert brute_force(grid, [facts for _, facts in steps]) == solutions_of(walkthrough.puzzle)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=10)
@given(data=st.data())
def test_brute_force_proves_each_step_and_the_last_answers_the_question(kind, data):
    walkthrough = explain(data.draw(wider_puzzles(kind, unique=True)))
    prove(walkthrough)
    puzzle = walkthrough.puzzle
    answer = puzzle.questions[0].answer(puzzle.grid, solutions_of(puzzle)) or "no one answer"
    assert answer.lower() in walkthrough.steps[-1].text.partition("Whose? ")[2].lower()
    assert (walkthrough.grade, walkthrough.score) == rate(puzzle.grid, puzzle.meanings)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=6)
@given(data=st.data())
def test_solvable_means_unique_and_no_harder_than_the_grade(kind, data):
    puzzle = decide(data.draw(wider_puzzles(kind, unique=data.draw(st.booleans())))).puzzle
    grid, meanings = puzzle.grid, puzzle.meanings
    unique = len(solutions_of(puzzle)) == 1
    enough = GRADES[GRADES.index(rate(grid, meanings).grade) :] if unique else ()
    assert tuple(grade for grade in GRADES if solvable(grid, meanings, grade)) == enough


@pytest.mark.parametrize(
    ("text", "technique", "words"),
    [
        (ISLAND, "supposing a speaker truthful", "which goes against remark"),
        (ISLAND, "truth or lie", "is a lie, and"),
        (TABLE, "direct remark", "The seats are numbered so that Ida is in seat 1."),
        (TABLE, "wrap-around", "Jon is in seat 4, since seat 4 is next to seat 1."),
        (FIBS, "direct remark", "or else remarks 1 and 2 are lies, against the rule of one lie"),
    ],
)
def test_each_kind_has_its_own_way_of_arguing(text, technique, words):
    walkthrough = explain(parse_puzzle(text))
    prove(walkthrough)
    assert any(words in step.text for step in walkthrough.steps if step.technique == technique)


def test_a_value_is_ruled_out_only_when_its_uses_are_spent():
    said = '"Jon drinks port.", "Kit does not drink tea.", "Lou does not drink rum."]'
    walkthrough = explain(parse_puzzle(DRINKS.replace('"Jon drinks port."]', said)))
    prove(walkthrough)
    assert "by counting" in walkthrough.steps[0].text
    assert {1, 2} <= {*walkthrough.steps[0].remarks}


def test_a_search_takes_over_when_suppositions_run_out(monkeypatch):
    monkeypatch.setattr(table, "MOST_SUPPOSED", 0)
    monkeypatch.setattr(table, "MOST_PAIRS", 0)
    walkthrough = explain(parse_puzzle(ISLAND))
    prove(walkthrough)
    assert walkthrough.steps[0].technique == "exhaustive search"


def test_the_command_ends_with_the_answer(tmp_path):
    (file := tmp_path / "island.toml").write_text(ISLAND)
    [record] = records(run("explain", file, "--json"))
    assert record["answers"] == [{"question": "Who is a knight?", "answer": "Ida"}]
    assert record["steps"][-1]["text"].endswith("Who is a knight? Ida.")
    assert "knave" in explain(parse_puzzle(ISLAND))._repr_html_()


def told(text):
    return " ".join(step.text for step in explain(decide(parse_puzzle(text))).steps)


def test_a_column_without_phrases_is_spoken_of_as_the_remarks_speak_of_it():
    assert told(ISLAND.replace(', says = "is a {}"', "")) == told(ISLAND)
    plain = DRINKS.replace(', says = "drinks {}"', "").replace("drinks port", "has the port")
    plain = plain.replace('"tea", "rum"', '"tea"')
    assert "has the tea" in told(plain)
    assert "has a tea drink" in told(plain.replace("the port", "a port drink"))


def test_a_mystery_cites_the_speaker_and_makes_parallel_crosses_at_once():
    [record] = records(run("explain", "death-at-skerry-light", "--json"))
    texts = [step["text"] for step in record["steps"]]
    assert "Barnaby is innocent, so remark 7 is true, and Digby had the boathook." in texts
    assert sum("remark 6" in text for text in texts) == 2
    assert "Edmund had the sextant" in texts[-1]


def test_a_hint_does_not_repeat_its_supposition():
    step = next_step(decide(parse_puzzle(ISLAND)), []).step
    supposed, link, *_ = step.text.split(". ")
    assert supposed.removeprefix("Suppose that ") not in link
