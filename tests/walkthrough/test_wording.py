"""For each technique, a small puzzle that needs it and the sentence that it gets."""

import re

import pytest

from tests.support import grid_of, puzzle_of
from workbench.deduce.walkthrough import explain
from workbench.deduce.walkthrough.steps import numbered
from workbench.files import load

GRID = grid_of(name="Ida Jon Kit Lou")


def texts(technique, said):
    """`said` is remarks with bare names, parted by semicolons."""
    means = re.sub("[A-Z][a-z]+", r'pos("\g<0>")', said).split("; ")
    steps = explain(puzzle_of(GRID, *means)).steps
    return [step.text for step in steps if step.technique == technique]


@pytest.mark.parametrize(
    ("technique", "said", "text"),
    [
        (
            "last one standing",
            "Ida + 2 == Jon; Lou == 2",
            "Ida cannot be in house 2, 3 or 4, which leaves only house 1.",
        ),
        (
            "filling in",
            "Ida + 2 == Jon; Lou == 2",
            "; Ida is in house 1, so Jon is in house 3.",
        ),
        (
            "one case left",
            "Ida + 2 == Kit; Kit == 1 or Jon == 4",
            "; Kit cannot be in house 1, so Jon is in house 4.",
        ),
        (
            "offsets that do not fit",
            "Ida == 2; Jon + 1 == Kit",
            "By remark 2 again: Kit cannot be in house 2, so Jon cannot be in house 1.",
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
            ", so Jon cannot be in house 3, or else Kit and Lou would both be in house 4.",
        ),
        (
            "supposition",
            "Jon + 1 == Lou; Jon + Kit == Ida",
            ", which is impossible now that Lou is in house 4 and Jon cannot be in house 3. "
            "So Ida cannot be in house 3.",
        ),
    ],
)
def test_a_step_gives_its_reasons_and_then_what_follows(technique, said, text):
    assert any(found.endswith(text) for found in texts(technique, said))


def test_steps_use_the_authors_nouns_and_say_shared_words_once():
    said = [step.text for step in explain(load("ring-of-five")).steps]
    assert (
        "Bell 1 cannot be Bagley's, Crole's, Nunn's or Tolliver's bell, "
        "which leaves only Meech's bell."
    ) in said
    assert (
        "The bell cast in 1644 is bell 4, and this carries across to the Wedding bell "
        "(the same bell)."
    ) in said


def test_long_runs_of_numbers_are_ranges():
    assert numbered("step", [4]) == "step 4"
    assert numbered("remark", [1, 2, 3, 4, 7, 8, 9]) == "remarks 1 to 4, 7, 8 and 9"
