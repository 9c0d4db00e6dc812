"""For each technique, a small puzzle that needs it and the sentence that it gets."""

import re
from dataclasses import replace

import pytest

from tests.support import grid_of, puzzle_of
from workbench.deduce.walkthrough import explain, practice_steps
from workbench.files import load, parse_puzzle
from workbench.puzzle import Phrases
from workbench.text import numbered

GRID = grid_of(name="Ida Jon Kit Lou")
RING = (
    Phrases(name=("{}'s bell",)),
    Phrases(name=("the bell cast in {}",), says=("was cast in {}",)),
    Phrases(name=("the {} bell",), says=("rings for the {}",)),
)
CARVERS = """
remarks = [
  "The carver who charges $3 does not work with oak.",
  "The carver who works with oak charges less than Jon.",
  "Kit works with elm.",
]
noun = "carver"
[columns]
carver = ["Ida", "Jon", "Kit"]
fee = { values = ["$3", "$5", "$7"], says = "charges {}", less = "charges {} less than" }
wood = { values = ["ash", "elm", "oak"], says = "works with {}" }
"""


def texts(technique, said):
    """`said` is remarks with bare names, parted by semicolons."""
    means = re.sub("[A-Z][a-z]+", r'pos("\g<0>")', said).split("; ")
    steps = explain(puzzle_of(GRID, *means)).steps
    return [step.text for step in steps if step.technique == technique]


@pytest.mark.parametrize(
    ("technique", "said", "text"),
    [
        ("filling in", "Ida + 2 == Jon; Lou == 2", "So by remark 1, Jon is in house 3."),
        (
            "one case left",
            "Ida + 2 == Kit; Kit == 1 or Jon == 4",
            "So by remark 2, Jon is in house 4.",
        ),
        (
            "offsets that do not fit",
            "Ida == 2; Jon + 1 == Kit",
            "Kit cannot be in house 2, so by remark 2, Jon cannot be in house 1 (remark 1). "
            "By elimination, ",
        ),
        (
            "pairs and triples",
            "Ida + Lou == Jon; Ida + 2 == Kit",
            "Only Ida and Lou can be in house 1 or 2, and each is needed there, "
            "so Lou cannot be in house 3.",
        ),
        (
            "two comparisons at once",
            "Jon < Kit; Ida < Lou; Jon + 1 == Lou",
            "Jon cannot be in house 3, or else Kit and Lou would both be in house 4.",
        ),
        (
            "supposition",
            "Jon + 1 == Lou; Jon + Kit == Ida",
            "But now Lou is in house 4 and Jon cannot be in house 3, which goes against remark 1. "
            "So Ida cannot be in house 3.",
        ),
    ],
)
def test_a_step_gives_its_reasons_and_then_what_follows(technique, said, text):
    assert any(text in found for found in texts(technique, said))


def test_hints_use_the_authors_nouns_and_say_shared_words_once():
    ring = load("ring-of-five")
    columns = (replace(c, phrases=own) for c, own in zip(ring.grid.columns, RING, strict=True))
    ring = replace(ring, grid=replace(ring.grid, columns=tuple(columns)))
    assert {
        "Bell 1 cannot be Bagley's, Crole's, Nunn's or Tolliver's, and so must be Meech's.",
        "Bell 4 was not cast in 1607, 1712, 1758 or 1803, and so was cast in 1644.",
        "The bell cast in 1803 is Bagley's and cannot be bell 1, "
        "so Bagley's bell cannot be bell 1.",
    } <= {step["text"] for step in practice_steps(ring)}


def test_a_remark_that_ticks_a_box_is_cited_where_it_is_used_and_not_repeated():
    said = " ".join(step.text for step in explain(load("ring-of-five")).steps)
    assert "Bagley's bell was cast in 1803" not in said
    assert "By elimination, bell 1 was cast by Meech (remark 1)." in said


def test_what_is_known_of_a_compared_value_has_it_as_its_subject():
    said = [step.text for step in explain(parse_puzzle(CARVERS)).steps]
    assert any("The carver who works with oak does not charge $3, so " in text for text in said)


def test_long_runs_of_numbers_are_ranges():
    assert numbered("step", [4]) == "step 4"
    assert numbered("remark", [1, 2, 3, 4, 7, 8, 9]) == "remarks 1 to 4, 7, 8 and 9"
