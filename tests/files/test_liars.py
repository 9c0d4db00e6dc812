"""The closing question that asks who lies."""

import pytest

from tests.support import run
from workbench.errors import WorkbenchError
from workbench.files import parse_puzzle
from workbench.solve import decide

FIG = """
lies = 1
question = "Who is lying?"
remarks = [
  'Ida says, "I have the fig."',
  'Jon says, "I have the fig."',
  'Jon says, "Ida has the plum."',
]
columns = { name = ["Kit", "Jon", "Ida"], fruit = ["fig", "lime", "plum"] }
"""


@pytest.mark.parametrize(
    ("question", "speaker"),
    [("Who is lying?", "Ida"), ("Which of them lied?", "Ida"), ("Who told the truth?", "Jon")],
)
def test_the_answer_is_a_speaker_and_never_somebody_silent(question, speaker):
    puzzle = parse_puzzle(FIG.replace("Who is lying?", question))
    assert not puzzle.guesses
    assert puzzle.questions[0].answer(puzzle.grid, [decide(puzzle).answer]) == speaker


def test_a_statement_without_a_speaker_is_refused_with_the_cure():
    unsigned = """{ text = '"I have the fig," came a voice.', plain = "Ida has the fig." }"""
    with pytest.raises(WorkbenchError, match=r"must name its speaker.*Ida says"):
        parse_puzzle(FIG.replace("""'Ida says, "I have the fig."'""", unsigned))


def test_solve_words_its_answers_as_the_key_does(tmp_path):
    path = tmp_path / "fig.toml"
    path.write_text(FIG.replace('"Who is lying?"', '["Who lied?", "Which fruit does Kit have?"]'))
    output = run("solve", str(path)).output
    assert "Who lied? Ida." in output
    assert "Which fruit does Kit have? Lime." in output


def test_a_question_with_several_answers_is_pointed_out(tmp_path):
    path = tmp_path / "fig.toml"
    path.write_text(FIG.replace("Who is lying?", "Who does not have the fig?"))
    assert "has no answer, or several" in run("check", path).output
    assert "That has no one answer." in run("solve", path).output


def test_pasted_text_keeps_the_question(tmp_path):
    path = tmp_path / "fig.txt"
    path.write_text(
        "Name: Ida, Jon, Kit\nFruit: fig, lime, plum\n\n"
        "Exactly one of the three statements is false.\n\n"
        '1. Ida says, "I have the fig."\n2. Jon says, "I have the fig."\n'
        '3. Kit says, "Ida has the plum."\n\nWho is lying?\n'
    )
    assert "Who is lying? Ida." in run("solve", path, "--assume").output
