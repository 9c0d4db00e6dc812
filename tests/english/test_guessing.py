"""The questions that guesses ask, and what a refusal says."""

import pytest

from tests.english.reading import assert_means, formula, make, outcome
from workbench.english import read_all
from workbench.puzzle import Declaration

STREET = make("house", name="Ida, Jon, Kit", fruit="fig, lime, plum", age="20, 25, 40")
WEEK = make(name="Ida, Jon, Kit", day="Monday, Tuesday, Friday", floor="2, 4, 8")


def test_a_phrase_is_asked_once_in_all_its_forms():
    texts = [
        "Jon wasn't ill on Monday.",
        "Kit's day is Friday.",
        "Ida was ill on Tuesday.",
        "The one who was ill on Friday is Kit.",
        "Jon was ill before Kit.",
    ]
    [guess] = read_all(WEEK, texts).guesses
    assert (guess.text, guess.remarks) == ('Does "was ill on {}" give the day?', (1, 3, 4, 5))
    assert guess.yes == (Declaration(1, "says", "was ill on {}"),)
    assert guess.opposite == (Declaration(1, "denies", "was ill on {}"),)


def test_the_nouns_share_one_question_and_account_for_other_phrases():
    texts = ["The guest with the fig is Ida.", "Jon's visitor is the lime guest."]
    [guess] = read_all(STREET, texts).guesses
    assert {each.value for each in guess.yes} == {"guest", "visitor"}


@pytest.mark.parametrize(
    ("grid", "text", "means", "words"),
    [
        (STREET, "Ida avoids figs.", "<Ida> != <fig>", "rule out the fruit"),
        (STREET, "Jon has the plumb.", "<Jon> == <plum>", '"plumb" mean plum'),
        (STREET, "Ida's brother has the fig.", "<Ida> == <fig>", "Ida's brother"),
        (STREET, "The woman with the fig is 20.", "<fig> == <20>", 'gender ("woman")'),
        (STREET, "The baby with the fig is 20.", "<fig> == <20>", '"baby"'),
        (STREET, "Ida is said to be haunted by the fig.", "<Ida> == <fig>", "said to be haunted"),
        (STREET, "Ida is supposed to cure figs.", "<Ida> == <fig>", "supposed to cure"),
        (STREET, "The one who shouldn't be fed figs is Ida.", "<Ida> == <fig>", "should not be"),
        (STREET, "Ida, who bakes at weekends, is 20.", "<Ida> == <20>", "just that"),
        (STREET, "It was a fine day.", "1 == 1", "state nothing"),
        (STREET, "Ida is 20, but she is not first.", "<Ida> == <20> and <Ida> != 1", "stand for"),
        (
            WEEK,
            "Ida is one floor above Jon.",
            "<Ida> == <4> and <Jon> == <2> or <Ida> == <8> and <Jon> == <4>",
            "places",
        ),
        (
            WEEK,
            "Ida is two floors above Jon.",
            "<Ida> == <4> and <Jon> == <2>",
            "not a count of places",
        ),
    ],
)
def test_a_guess_asks_about_the_words_that_it_rests_on(grid, text, means, words):
    assert words in " ".join(assert_means(grid, text, means).questions)


@pytest.mark.parametrize(
    ("values", "text", "means"),
    [
        ("300 lumens, 400 lumens", "Ida is 300 lumens in brightness.", "300 lumens"),
        ("8.1, 8.3", "Ida scored 2 tenths of a point higher than Jon.", "8.3"),
        ("900 ft, 950 ft", "The 900 ft one is Ida's.", "900 ft"),
        ("3, 4", "Ida won 1 more award than Jon.", "4"),
        ("May, June", "The baby born in May is Ida.", "May"),
        ("kite, drum", "The child with the kite is Ida.", "kite"),
        ("kite, drum", "The two speakers will be Jon and the one with the kite.", "kite"),
    ],
)
def test_a_magazine_s_wording(values, text, means):
    assert_means(make(name="Ida, Jon", result=values), text, f"<Ida> == <{means}>")


def test_other_remarks_steer_a_guess_between_two_measures():
    grid = make(car="Alto, Bora", trip="10 miles, 20 miles", speed="60 mph, 70 mph")
    text, other = (
        "The Alto drove less than the Bora.",
        "The Bora drove 10 miles farther than the Alto.",
    )
    assert outcome(grid, text).kind == "refused"
    assert_means(grid, text, 'num("trip", <Alto>) < num("trip", <Bora>)', [other])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ida admires Jon.", "admires"),
        ("Zed has the fig.", "Zed"),
        ("Ida has the fig or else the lime.", "else"),
        ("Ida doesn't have the fig and the age 20.", "and"),
    ],
)
def test_a_refusal_points_at_the_words_at_fault(text, words):
    refusal = outcome(STREET, text).remark
    assert words in refusal.cause
    assert words in text[slice(*refusal.span)]
    assert 1 <= len(refusal.offers) <= 3


def test_two_meanings_are_both_offered():
    refusal = outcome(STREET, "Ida is next to the one who has the fig and is 25.").remark
    beside = "abs(<Ida> - <fig>) == 1"
    assert set(refusal.offers) == {
        formula(f"{beside} and <{who}> == <25>", STREET) for who in ("Ida", "fig")
    }


@pytest.mark.parametrize(
    ("text", "words"),
    [("Does Kit have the lime?", "question"), ("Ida is first" + " and Ida is first" * 60, "1,000")],
)
def test_what_is_no_remark_is_refused(text, words):
    assert words in outcome(STREET, text).remark.cause
