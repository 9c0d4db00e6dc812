"""Prose, traits, repeats, circles and quotations.

`prose.jsonl` has 72 puzzles that a model wrote in publishers' styles and labelled, without sight of
the reader's code.
"""

import json
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.prose import clues
from tests.english.reading import assert_means, assert_not_read, formula, grid_from, outcome
from workbench.puzzle.formula import Pos

HERE = Path(__file__).parent
PUZZLES = [json.loads(line) for line in (HERE / "prose.jsonl").read_text("utf-8").splitlines()]
*_, KNOWN = (HERE / "still-failing.txt").read_text("utf-8").split("\n\n")
MISSED = set(KNOWN.splitlines()[1:])

NAMES = """name.values = ["Ida", "Jon", "Kit", "Lou"]
    name.traits = { woman = ["Ida", "Lou"], man = ["Jon", "Kit"] }"""
TABLE = grid_from(f"""[row]
    noun = "seat"
    shape = "circle"
    [columns]
    {NAMES}
    fruit = ["fig", "lime", "pear", "plum"]
    drink = {{ values = ["port", "sherry"], uses = [0, 4] }}""")
ROW = grid_from(f"""[row]
    noun = "place"
    [columns]
    {NAMES}
    fruit = ["fig", "lime", "pear", "plum"]
    age = [20, 22, 23, 25]""")


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle["remarks"][0]["text"][:30])
def test_just_the_listed_clues_are_missed_and_none_is_read_wrongly(puzzle):
    found = [
        (how, label["text"])
        for (how, _), label in zip(clues(puzzle), puzzle["remarks"], strict=True)
    ]
    assert not Counter(how for how, _ in found)["read wrongly"]
    missed = {text for how, text in found if how not in ("read", "guessed")}
    assert missed == MISSED & {text for _, text in found}


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Ida is next to Jon.", "abs(<Ida> - <Jon>) == 1 or abs(<Ida> - <Jon>) == 3"),
        ("Ida is on Jon's left.", "<Ida> == <Jon> % 4 + 1"),
        ("Ida has Jon on her right.", "<Ida> == <Jon> % 4 + 1"),
        ("Ida is two seats clockwise from Jon.", "abs(<Ida> - <Jon>) == 2"),
        ("Ida is across from Jon.", "abs(<Ida> - <Jon>) == 2"),
        ("Ida is between Jon and Kit.", "abs(<Ida> - <Lou>) == 2"),
        ("A man has the fig.", "<fig> == <Jon> or <fig> == <Kit>"),
        ("The one with the fig is not a woman.", "<fig> == <Jon> or <fig> == <Kit>"),
        ("Ida has port.", 'has("port", <Ida>)'),
        (
            "Nobody has port.",
            'count(has("port", 1), has("port", 2), has("port", 3), has("port", 4)) == 0',
        ),
        ("Every woman has port.", 'has("port", <Ida>) and has("port", <Lou>)'),
        ("Ida and Jon have the same drink.", 'count(has("port", <Ida>), has("port", <Jon>)) != 1'),
        ("Ida's drink is not Jon's drink.", 'count(has("port", <Ida>), has("port", <Jon>)) == 1'),
        ("Ida is not next to a man.", "1 == 2"),
    ],
)
def test_a_table_a_trait_and_a_repeat_are_read(text, means):
    assert assert_means(TABLE, text, means).kind == "read"


@pytest.mark.parametrize(
    "text",
    [
        "Ida is at one end.",
        "Ida is before Jon.",
        "Ida is last.",
        "Ida, Jon and Kit are three different drinks.",
        "All women don't have port.",
    ],
)
def test_what_has_no_one_meaning_at_a_table_is_not_read(text):
    assert_not_read(TABLE, text)


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Ida, who bakes most weekends, had the lowest age.", "<Ida> == <20>"),
        (
            "Ida is either two or three years older than Jon.",
            'num("age", <Ida>) - num("age", <Jon>) == 2'
            ' or num("age", <Ida>) - num("age", <Jon>) == 3',
        ),
        (
            "Ida had the fig or the lime, and Jon the other.",
            "<Ida> == <fig> and <Jon> == <lime> or <Ida> == <lime> and <Jon> == <fig>",
        ),
        ("Ida behind Jon and Kit.", "<Ida> > <Jon> and <Ida> > <Kit>"),
        ("Ida beat Jon by three places.", "<Ida> + 3 == <Jon>"),
        ("Kit was among the first three.", "<Kit> <= 3"),
        (
            "Ida is 20, but she didn't eat the fig. Nor did Jon.",
            "<Ida> == <20> and <Ida> != <fig> and <Jon> != <fig>",
        ),
        ("Meg sold the fig to Kit.", "<fig> == <Kit>"),
        ("Ida and Jon are 45 between them.", 'num("age", <Ida>) + num("age", <Jon>) == 45'),
        ("Just one name and fruit share an initial.", "<Lou> == <lime>"),
        ("The fig is left of the plum, and next to it.", "<fig> + 1 == <plum>"),
        (
            "Kit is between where Ida lives and where Jon lives.",
            "<Ida> < <Kit> < <Jon> or <Jon> < <Kit> < <Ida>",
        ),
        ("Ida is left of the plum (next to it).", "<Ida> + 1 == <plum>"),
        ("Ida is in the first place on the left.", "<Ida> == 1"),
        ("Ida is directly before or directly after Jon.", "abs(<Ida> - <Jon>) == 1"),
        ("Ida is ahead of only one runner.", "<Ida> == 3"),
        ("Ida was beaten by both Jon and Kit.", "<Ida> > <Jon> and <Ida> > <Kit>"),
        ("Ida, Jon and Kit came in that order.", "<Ida> < <Jon> < <Kit>"),
        ("If Ida doesn't have the fig, Jon does.", "<Ida> == <fig> or <Jon> == <fig>"),
        ("The oldest guest got hold of a fig for Lou.", "<25> == <fig> and <fig> == <Lou>"),
        ("The fig owner and Ida often play golf together.", "<fig> != <Ida>"),
        ("The fig owner is Ida's brother.", "<fig> != <Ida>"),
        ("Ida distrusted the person who had the fig.", "<fig> != <Ida>"),
        ("The two men are neighbours.", "abs(<Jon> - <Kit>) == 1"),
        ("No two men are neighbours.", "abs(<Jon> - <Kit>) != 1"),
        (
            "Ida is left of Jon, and neither of them has the fig.",
            "<Ida> < <Jon> and <Ida> != <fig> and <Jon> != <fig>",
        ),
        ("Meg didn't buy the fig first or last.", "<fig> != 1 and <fig> != 4"),
        ("Meg finished with the fig.", "<fig> == 4"),
        ("Meg began her day with the fig.", "<fig> == 1"),
        ("Meg went straight from the fig to the lime.", "<fig> + 1 == <lime>"),
        ("It was not Ida but the youngest who had the fig.", "<Ida> != <fig> and <20> == <fig>"),
        ("Neither man has the fig.", "<Jon> != <fig> and <Kit> != <fig>"),
        (
            "The ages of Ida, Jon and Kit add up to 65.",
            'num("age", <Ida>) + num("age", <Jon>) + num("age", <Kit>) == 65',
        ),
        (
            "Ida and Jon together have as many years as Kit and Lou put together.",
            'num("age", <Ida>) + num("age", <Jon>) == num("age", <Kit>) + num("age", <Lou>)',
        ),
        (
            "The difference in age between Ida and Jon is 2.",
            'abs(num("age", <Ida>) - num("age", <Jon>)) == 2',
        ),
        ("Ida, unlike Jon, is at one end.", "(<Ida> == 1 or <Ida> == 4) and 1 < <Jon> < 4"),
        ("Ida is two years Jon's senior.", 'num("age", <Ida>) == num("age", <Jon>) + 2'),
        ("Ida is first. She knows nothing about figs.", "<Ida> == 1 and <Ida> != <fig>"),
        ("Ida has no fig or lime.", "<Ida> != <fig> and <Ida> != <lime>"),
        (
            "If Ida is first, Jon has the fig; otherwise, he has the lime.",
            "<Ida> == 1 and <Jon> == <fig> or <Ida> != 1 and <Jon> == <lime>",
        ),
        (
            "Ida is left of Jon, but is older.",
            '<Ida> < <Jon> and num("age", <Ida>) > num("age", <Jon>)',
        ),
        (
            "Ida and Jon are neighbours, as are Kit and Lou.",
            "abs(<Ida> - <Jon>) == 1 and abs(<Kit> - <Lou>) == 1",
        ),
        ("Ida at one end, with the fig.", "(<Ida> == 1 or <Ida> == 4) and <Ida> == <fig>"),
        ("Ida has the fig or is first (but not both!).", "count(<Ida> == <fig>, <Ida> == 1) == 1"),
    ],
)
def test_a_turn_of_prose(text, means):
    assert_means(ROW, text, means)


def test_a_guess_at_prose_shows_all_that_it_takes_the_remark_to_say():
    [question] = outcome(ROW, "Poor Ida! She had the fig, as we all feared.").questions
    assert question.startswith("Does it say just that Ida") and "fig" in question


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ('Ida says, "I have the fig. Jon is last."', "quoted"),
        ("Ida says: I have the fig, and Jon is last.", "quoted"),
        ('Ida: "I have the fig, and Jon is last."', "quoted"),
        ("“I have the fig,” sniffed Ida, “and Jon is last.”", "guessed"),
        ("Ida told you that Ida has the fig and Jon is last.", "guessed"),
        pytest.param(
            "Ida told you that the fig is hers and Jon is last.",
            "guessed",
            marks=pytest.mark.xfail(strict=True, reason='"hers" is taken for the fig'),
        ),
    ],
)
def test_a_quotation_has_its_speaker(text, kind):
    found = outcome(ROW, text)
    assert (found.kind, found.remark.quoted.speaker) == (kind, Pos(0, 0))
    assert_means(ROW, text, "<Ida> == <fig> and <Jon> == 4")


def test_a_name_in_quotes_is_no_statement():
    remark = outcome(ROW, 'Ida has the "fig".').remark
    assert (remark.quoted, remark.meaning) == (None, formula("<Ida> == <fig>", ROW))


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("Ida's fruit was not about figs.", "the one whose fruit was about {}"),
        ('Ida says, "I am assigned to the fig."', "is assigned to the {}"),
        ("Ida or Jon grow the fig.", "grows the {}"),
    ],
)
def test_a_phrase_is_asked_about_as_it_will_be_used_again(text, phrase):
    assert outcome(ROW, text).questions == (f'Does "{phrase}" give the fruit?',)


MARKS = grid_from("""[columns]
    name = ["Ida", "Jon", "Kit"]
    fall = [6, 7, 8]
    spring = [6, 7, 8]
    grade = { values = ["A", "B", "C"], numbers = [3, 2, 1] }""")


@pytest.mark.parametrize(
    ("text", "means"),
    [
        (
            "Ida's spring is 2 more than Ida's fall.",
            'num("spring", <Ida>) - num("fall", <Ida>) == 2',
        ),
        ("Ida's fall is less than Jon's spring.", 'num("fall", <Ida>) < num("spring", <Jon>)'),
        (
            "Ida's fall and Ida's spring add up to 13.",
            'num("spring", <Ida>) + num("fall", <Ida>) == 13',
        ),
        ("Ida got the same mark in both terms.", 'num("spring", <Ida>) == num("fall", <Ida>)'),
        ("Ida has the highest grade.", "<Ida> == <A>"),
    ],
)
def test_marks_in_several_columns(text, means):
    assert_means(MARKS, text, means)
