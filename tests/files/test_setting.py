import json
from pathlib import Path
from random import Random

import pytest

from workbench.author.themes import load_theme, shipped
from workbench.files import load, parse_puzzle
from workbench.files.setting import setting_guesses
from workbench.puzzle.scale_guesses import is_certain

ROOT = Path(__file__).parents[2]


def guesses(setting, story=()):
    return parse_puzzle(
        f"setting = {json.dumps(setting)}\nstory = {json.dumps(list(story))}\n"
        """remarks = [{ text = "…", means = 'pos("Ida") == 1' }]\n"""
        '[row]\nnoun = "seat"\nlower = ["lighter"]\n'
        '[columns]\nname = ["Ida", "Jon", "Kit"]\nfruit = ["fig", "lime", "plum"]'
    ).guesses


@pytest.mark.parametrize(
    "sentence",
    [
        "Three friends sit at a round table.",
        "The huts form a ring.",
        "They are gathered about the campfire.",
        "The seats run anticlockwise.",
        "The last seat touches the first.",
        "They sit on the sides of a triangular table.",
        "Seat 3 is beside seat 1.",
        "Exactly one of the statements below is a lie.",
        "Only two clues can be relied on.",
        "One witness is telling whoppers.",
        "Not everything you read here is so.",
        "The third remark is poppycock.",
        "The clues may not hold.",
        "Somebody is mistaken.",
        "The first seat is the rightmost.",
        "Seats are numbered from the right.",
        "The seats are numbered 0 to 2.",
        "The seats go 3, 2, 1.",
        "The seats are numbered from 1, the heaviest, to 3.",
        "Seat 1 is at the top.",
        "The seats run from 1 on the right to 3.",
        "Left and right are as the sitters see them.",
        "We count from the back.",
        '"Either … or" allows both.',
        "Two of them may share a fruit.",
        "Ida never eats.",
        "Figs are out of season.",
    ],
)
def test_a_sentence_that_may_be_a_clue_or_a_rule_is_asked_about(sentence):
    setting = f"It was a fine day. {sentence}\n\nThe band played."
    [guess] = guesses(setting)
    assert sentence in guess.text
    assert guess.yes == (("top", "story", sentence),)
    assert not guesses(setting, [sentence])
    assert guesses(setting.replace(sentence, f"Now: {sentence}"), [sentence])


@pytest.mark.parametrize(
    "setting",
    [
        "Three friends sit in a row. Each has a different fruit.",
        "Three plots lie in a row, numbered 1 to 3 from left to right.",
        "The seats are numbered from 1 on the left to 3 on the right.",
        "They are numbered by weight from 1, the lightest, to 3.",
        "All the clues are true. No two friends have the same fruit.",
        "Using only the clues below, match each friend to a fruit.",
    ],
)
def test_the_usual_frame_is_not(setting):
    assert not guesses(setting)


def test_there_is_one_question_with_the_rules_first():
    [guess] = guesses("Ida is late. " + "The sun was shining and " * 20 + "they sat in two rows.")
    assert len(guess.yes) == 2
    assert guess.text.index("in two rows") < guess.text.index("Ida is late") < 300


@pytest.mark.parametrize("path", sorted(ROOT.glob("puzzles/*.toml")), ids=lambda path: path.stem)
def test_a_shipped_puzzle_has_no_doubtful_setting(path):
    if "[columns" in path.read_text(encoding="utf-8"):
        puzzle = load(path)
        assert not list(setting_guesses(puzzle.grid, puzzle.setting, puzzle.story))


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_theme_has_no_doubtful_setting_or_scale(name):
    theme, rng = load_theme(name), Random(1)
    most = min(16, *(stock.lines[-1] for stock in theme.stocks))
    for billing, lines in enumerate([*range(3, most + 1)] * 6):
        puzzle = theme.cast(lines, len(theme.stocks), rng, name, billing)
        assert not list(setting_guesses(puzzle.grid, puzzle.setting, puzzle.story))
        ordered = [column for column in puzzle.grid.columns if column.scale.kind != "place"]
        assert [column.values for column in ordered if not is_certain(column)] == []
