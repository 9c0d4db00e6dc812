"""What is read with no question, and what is found however it is spelt."""

import pytest

from tests.english.reading import assert_means, assert_not_read, grid_from, make, outcome
from workbench.files import load
from workbench.puzzle import Grid, Row

STREET = make("house", name="Ida, Jon, Kit", fruit="fig, lime, plum", age="20, 25, 40")


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Nunn cast the tenor.", "<Nunn> == 5"),
        ("Nunn's bell was cast first.", "<Nunn> == <1607>"),
        ("The bell that Nunn cast wasn't cast in 1644.", "<Nunn> != <1644>"),
        ("Nunn's was cast before Meech's.", 'num("year", <Nunn>) < num("year", <Meech>)'),
        ("The bell that rings for the Ferry is the heaviest.", "<Ferry> == 5"),
    ],
)
def test_a_declared_phrase_is_read_in_any_form(text, means):
    assert assert_means(load("ring-of-five").grid, text, means).kind == "read"


@pytest.mark.parametrize(
    "text",
    [
        "Nunn's bell rings before Meech's.",
        "Nunn was born in 1644.",
        "Nunn's bell was cast for the Ferry.",
        "Nunn's bell rings in 1644.",
    ],
)
def test_a_phrase_serves_its_own_column_alone(text):
    assert_not_read(load("ring-of-five").grid, text)


def test_a_phrase_keeps_its_direction_and_its_preposition():
    grid = grid_from("""[columns]
        name = ["Ida", "Jon"]
        rival = { values = ["Kit", "Lou"], says = "coaches {}", denies = "avoids {}" }
        port = { values = ["Rye", "Looe"], says = "sailed to {}" }""")
    for text, means in {
        "Kit is coached by Ida.": "<Ida> == <Kit>",
        "Ida avoids Kit.": "<Ida> != <Kit>",
        "Ida doesn't avoid Kit.": "<Ida> == <Kit>",
        "The one sailing to Rye is Jon.": "<Jon> == <Rye>",
    }.items():
        assert assert_means(grid, text, means).kind == "read"
    for text in ("Ida is coached by Kit.", "Ida sailed from Rye.", "Ida may sail to Rye."):
        assert_not_read(grid, text)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Ida is either the fig owner or the 20-year-old.", ("either",)),
        ("Ida has either the fig or the lime.", ()),
        ("Either Ida has the fig or Jon is first, but not both.", ()),
        ("Either Ida has the fig or Jon is first, or both.", ()),
        ("Ida isn't either the fig owner or the 20-year-old.", ()),
        ("Neither Ida nor the fig owner is first.", ("apart",)),
        ("Neither Ida nor Jon is first.", ()),
        ("Ida is neither first nor the fig owner.", ()),
        ("Of Ida and the fig owner, one is first and the other is 25.", ("apart",)),
        ("Of Ida and Jon, one is first and the other is 25.", ()),
        ("The three people are Ida, the fig owner and the 20-year-old.", ("apart",)),
        ("Ida, the fig owner and the 20-year-old are all different people.", ()),
    ],
)
def test_a_magazine_rule_is_named_only_where_the_reading_needs_it(text, rules):
    assert outcome(STREET, text).remark.rules == rules


@pytest.mark.parametrize(
    ("value", "spelling"),
    [
        ("Zoë", "ZOE"),
        ("hip hop", "hip-hop"),
        ("dragonfruit", "dragon fruit"),
        ("Ford F150", "Ford F-150"),
        ("Mrs. Frazier", "Frazier"),
        ("lilies", "a lily"),
        ("knife", "knives"),
        ("O'Neil", "“O’Neil”"),
        ("Dolce and Gabbana", "Dolce & Gabbana"),
        ("The Hobbit", "a Hobbit"),
        ("A-", "an A-"),
    ],
)
def test_a_name_is_found_however_it_is_spelt(value, spelling):
    grid = make("house", name="Ida, Jon", thing=f"{value}, A")
    assert_means(grid, f"Ida has {spelling}.", f"<Ida> == <{value}>")


@pytest.mark.parametrize(
    ("values", "spelling"),
    [
        ("$25000, $30000", "is on $25k"),
        ("25000, 30000", "scored twenty-five thousand"),
        ("January, March", "came in Jan."),
        ("April 13th, May 18th", "came on 13 April"),
        ("April 13th, May 18th", "came in April"),
        ("2:00pm, 3:00pm", "came at 14:00"),
        ("3rd, 4th", "came third"),
        ("90 minutes, 2 hours", "took 1 hour 30 minutes"),
        ("painting, cooking", "paints"),
    ],
)
def test_a_figure_or_an_ending_is_found_however_it_is_spelt(values, spelling):
    grid = make(name="Ida, Jon", result=values)
    assert_means(grid, f"Ida {spelling}", f"<Ida> == <{values.split(', ')[0]}>")


def test_whose_tells_between_two_columns_of_the_same_names():
    grid = make(child="Ann, Bo", friend="Ann, Bo")
    text = "The one whose child is Ann is the one whose friend is Bo."
    assert_means(grid, text, 'pos("Ann", "child") == pos("Bo", "friend")')


@pytest.mark.parametrize(
    ("columns", "text"),
    [
        ({"carriages": "1, 2, 3"}, "Ida is one carriage ahead of Jon."),
        ({"grades": "3rd grade, 4th grade, 5th grade"}, "Ida is two grades behind Jon."),
        ({"levels": "1, 2, 3"}, "Ida is on the second level from the top."),
        ({"spaces": "1, 2, 3"}, "Two cars are parked between Ida and Jon."),
    ],
)
def test_a_number_is_not_guessed_to_run_one_way(columns, text):
    assert_not_read(make(name="Ida, Jon, Kit", **columns), text)


@pytest.mark.parametrize(
    ("columns", "text", "means"),
    [
        ({"carats": "2 carats, 4 carats"}, "Ida's weighs 2 carats less than Jon's.", "2 carats"),
        ({"area": "100 sq ft, 150 sq ft"}, "Ida has 50 fewer square feet than Jon.", "100 sq ft"),
        ({"rank": "first, second"}, "Ida is ranked #2.", "second"),
        ({"price": "$5, $6"}, "Ida paid $5 a share.", "$5"),
        ({"score": "7.5, 8"}, "Ida scored half a point less than Jon.", "7.5"),
        ({"weight": "2 kg, 5 kg"}, "Ida outweighs Jon by 3 kg.", "5 kg"),
        ({"eggs": "2, 3"}, "There are 3 eggs in Ida's nest.", "3"),
        ({"instrument": "cello, harp"}, "Ida is the cellist.", "cello"),
        ({"country": "Spain, Peru"}, "Ida is Spanish.", "Spain"),
        ({"pet": "Rex (m), Bo (f)"}, "Ida has Rex;", "Rex (m)"),
    ],
)
def test_a_wording_puts_ida_with_one_value(columns, text, means):
    grid = make(name="Ida, Jon", **columns)
    assert_means(grid, text, f"<Ida> == <{means}>")


def test_months_between_dates_are_those_of_the_calendar():
    grid = make(name="Ida, Jon, Kit", birthday="November 30, December 2, January 15")
    means = (
        "(<Ida> == <December 2> and <Jon> == <November 30>)"
        " or (<Ida> == <January 15> and <Jon> == <December 2>)"
    )
    assert_means(grid, "Ida was born 1 month after Jon.", means)


@pytest.mark.parametrize("denial", ["doesnt have", "didnt get", "wont eat", "ne'er eats"])
def test_a_denial_is_heard_however_it_is_spelt(denial):
    assert_means(STREET, f"Ida {denial} the fig.", "<Ida> != <fig>")


def test_the_words_around_a_value_decide_between_two_columns():
    grid = make("house", name="Ann, Bo", child="Ann, Cy", colour="red, blue", hair="red, grey")
    assert_means(grid, "Ann has red hair.", 'pos("Ann", "name") == pos("red", "hair")')
    for text, means in {
        "Bo's child is Ann.": '<Bo> == pos("Ann", "child")',
        "The one whose colour is red is Bo.": '<Bo> == pos("red", "colour")',
    }.items():
        assert assert_means(grid, text, means).kind == "read"
    assert "colour and hair" in outcome(grid, "Bo likes red.").remark.cause


def test_a_word_declared_for_the_row_brings_its_opposite_and_its_superlative():
    grid = Grid(STREET.columns, Row("mill", lower=("higher",), higher=("downstream",)))
    for text, means in {
        "Ida's mill is lower than Jon's.": "<Ida> > <Jon>",
        "Ida's mill is the highest.": "<Ida> == 1",
        "Ida is two mills downstream of Jon.": "<Ida> == <Jon> + 2",
    }.items():
        assert assert_means(grid, text, means).kind == "read"


def test_none_is_a_value_where_a_column_has_zero():
    grid = make(name="Ida, Jon, Kit", bids="0, 1, 2")
    assert_means(grid, "Ida has no bids.", "<Ida> == <0>")
    assert_means(grid, "Ida has no more bids than Jon.", 'num("bids", <Ida>) <= num("bids", <Jon>)')
