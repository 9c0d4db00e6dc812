"""Sentences and what they mean. In `sentences/`, a grid is followed by its sentences, and <Ida>
is short for pos("Ida")."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest

from benchmarks.stories import agree
from workbench.english import Reader
from workbench.errors import Unreadable
from workbench.files import load, parse_puzzle
from workbench.puzzle import Column, Grid, Row, parse_means, write_means


@cache
def frame_from(tables):
    return parse_puzzle(f"remarks = [{{ text = 'x', means = '1 == 1' }}]\n{tables}")


def grid_from(tables):
    return frame_from(tables).grid


def cases(name):
    _, *sections = (Path(__file__).parent / "sentences" / name).read_text("utf-8").split("\n\n")
    for section in sections:
        lines = section.strip().splitlines()
        tables = "\n".join(line for line in lines if " => " not in line)
        for line in lines:
            if " => " in line:
                text, outcome = line.split(" => ")
                yield pytest.param(tables, text, outcome, id=text)


def assert_means(reader, grid, text, short):
    expected = re.sub(r"<(\S[^<>]*)(?<! )>", lambda m: f"pos({json.dumps(m[1])})", short)
    found = reader.read(text).meaning
    assert agree(grid, found, parse_means(expected, grid)), write_means(found, grid)


@pytest.mark.parametrize(
    ("tables", "text", "outcome"),
    [*cases("plain.txt"), *cases("misleading.txt"), *cases("blind.txt")],
)
def test_a_sentence_is_read_rightly_or_refused(tables, text, outcome):
    grid = grid_from(tables)
    reader = Reader(grid, [text])
    if outcome == "refused":
        with pytest.raises(Unreadable, match="; "):  # a cause, then a cure
            reader.read(text)
    else:
        assert_means(reader, grid, text, outcome)


STORIES = list(cases("stories.txt"))


@pytest.mark.parametrize(("tables", "text", "means"), STORIES)
def test_a_new_story_is_read_with_no_vocabulary_of_its_own(tables, text, means):
    frame = frame_from(tables)
    texts = [case.values[1] for case in STORIES if case.values[0] == tables]
    assert_means(Reader(frame.grid, texts, frame.setting), frame.grid, text, means)


@pytest.mark.parametrize("word", ["not", "never", "hardly", "without", "perhaps", "unless"])
def test_a_word_of_logic_is_never_passed_over_in_a_story(word):
    for tables, text, _ in (case.values for case in STORIES[::3]):
        frame, words = frame_from(tables), text.split()
        texts = [case.values[1] for case in STORIES if case.values[0] == tables]
        reader = Reader(frame.grid, texts, frame.setting)
        meaning = reader.read(text).meaning
        for at in range(1, len(words)):
            changed = " ".join([*words[:at], word, *words[at:]])
            with suppress(Unreadable):
                assert reader.read(changed).meaning != meaning, changed


@pytest.mark.parametrize(("tables", "text", "_"), list(cases("misleading-stories.txt")))
def test_a_story_does_not_excuse_a_misleading_sentence(tables, text, _):
    frame = frame_from(tables)
    first = frame.grid.columns[0].values[0]
    texts = [
        "Ames ordered the leek soup.",
        "Bell drives the Kia.",
        "The one who ordered the pea soup drives the Fiat.",
        f"Cole paid {first}." if first.startswith("$") else f"Cole arrived at {first}.",
    ]
    assert "; " in refusal(frame.grid, text, texts, frame.setting)


OVERLOOKED = list(cases("overlooked.txt"))


@pytest.mark.parametrize(
    ("tables", "text", "_"), [case for case in OVERLOOKED if case.values[2] == "refused"]
)
def test_a_word_that_changes_the_claim_is_not_overlooked(tables, text, _):
    others = [c.values[1] for c in OVERLOOKED if c.values[::2] == (tables, "context")]
    for texts in ([], others):
        assert "; " in refusal(grid_from(tables), text, texts)


IN_CONTEXT = [*cases("magazines.txt"), *cases("scales.txt"), *cases("tricky.txt")]


@pytest.mark.parametrize(
    ("tables", "text", "outcome"), [case for case in IN_CONTEXT if case.values[2] != "context"]
)
def test_a_sentence_among_its_fellows_is_read_rightly_or_refused(tables, text, outcome):
    frame = frame_from(tables)
    texts = [text, *(c.values[1] for c in IN_CONTEXT if c.values[::2] == (tables, "context"))]
    if outcome == "refused":
        assert "; " in refusal(frame.grid, text, texts, frame.setting)
    else:
        assert_means(Reader(frame.grid, texts, frame.setting), frame.grid, text, outcome)


def make(row=None, **columns):
    made = (Column.of(name.replace("_", " "), text.split(", ")) for name, text in columns.items())
    return Grid(tuple(made), row and Row(row))


STREET = make("house", name="Ida, Jon, Kit", fruit="fig, lime, plum", age="20, 25, 40")


def refusal(grid, text, texts=(), setting=""):
    with pytest.raises(Unreadable) as refused:
        Reader(grid, [*texts, text], setting).read(text)
    return str(refused.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Jon has the plumb.", 'did you mean "plum"'),
        ("Ida is next to the plumb owner in house 2.", 'did you mean "plum"'),
        ("Ida admires the owner of the plum.", '"admires" is no relation'),
        ("Ida's brother has the fig.", '"brother"'),
        ("Ida gave Jon the fig.", '"gave"'),
        ("Ida hates figs.", '"hates"'),
        ("Ida is near Kit.", 'write "next to"'),
        ("Ida is taller than Kit.", '"taller" compares nothing'),
        ("Kit may have the lime.", '"may"'),
        ("Does Kit have the lime?", "question"),
        ("It was a fine day.", "`setting`"),
        ("Zed has the fig.", '"Zed"'),
        ("Ida is next to the one who has the fig and is 25.", "two ways"),
        ("Ida is first" + " and Ida is first" * 60, "1,000 characters"),
    ],
)
def test_a_refusal_names_the_words_at_fault(text, words):
    assert words in refusal(STREET, text)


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
    assert Reader(STREET).read(text).rules == rules


def test_the_ring_is_read_as_its_author_meant():
    ring = load("ring-of-five")
    reader = Reader(ring.grid, [remark.text for remark in ring.remarks], ring.setting)
    for text, means in {
        ring.remarks[0].text: "<Bagley> == <1803>",
        ring.remarks[1].text: "<Tolliver> + 1 == <1803>",
        ring.remarks[5].text: "<Harvest> == 5",
        ring.remarks[7].text: "<Ferry> == <1607>",
        "Nunn cast the tenor.": "<Nunn> == 5",
        "Nunn's bell was cast first.": "<Nunn> == <1607>",
        "Nunn's was cast before Meech's.": 'num("year", <Nunn>) < num("year", <Meech>)',
    }.items():
        assert_means(reader, ring.grid, text, means)
    texts = [remark.text for remark in ring.remarks]
    for text in ("Nunn's bell rings before Meech's.", "Nunn was born in 1644."):
        assert "not what year records" in refusal(ring.grid, text, texts, ring.setting)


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
    assert_means(Reader(grid), grid, f"Ida has {spelling}.", f"<Ida> == <{value}>")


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
    assert_means(Reader(grid), grid, f"Ida {spelling}", f"<Ida> == <{values.split(', ')[0]}>")


def test_the_words_around_a_value_decide_between_two_columns():
    grid = make("house", name="Ann, Bo", child="Ann, Cy", colour="red, blue", hair="red, grey")
    reader = Reader(grid)
    for text, means in {
        "Ann has red hair.": 'pos("Ann", "name") == pos("red", "hair")',
        "Bo's child is Ann.": '<Bo> == pos("Ann", "child")',
        "The one whose colour is red is Bo.": '<Bo> == pos("red", "colour")',
        "The mother of Cy is Bo.": "<Cy> == <Bo>",
    }.items():
        assert_means(reader, grid, text, means)
    assert "colour and hair" in refusal(grid, "The one with grey hair likes red.")
    assert "two columns" in refusal(grid, "Ann is Bo's child.")


def test_having_and_liking_the_same_value_set_the_pet_against_the_taste():
    grid = make("house", name="Ann, Bo, Cy", pet="duck, goat, hen", food="duck, goat, rice")
    has, loves = "Ann has a duck.", "The duck lover is Bo."
    reader = Reader(grid, [has, loves])
    assert_means(reader, grid, has, '<Ann> == pos("duck", "pet")')
    assert_means(reader, grid, loves, '<Bo> == pos("duck", "food")')
    assert_means(reader, grid, "The one with a goat is Cy.", '<Cy> == pos("goat", "pet")')
    assert "pet and food" in refusal(grid, "Cy bought a goat.", [has, loves])
    for text, other in [(has, "Bo owns a duck."), (loves, "Ann has a goat.")]:
        assert "pet and food" in refusal(grid, text, [text, other])
    costumes = make("house", name="Ann, Bo", pet="duck, goat", costume="duck, goat")
    assert "pet and costume" in refusal(costumes, loves, [has, loves])


def test_whose_tells_between_two_columns_of_the_same_names():
    grid = make(child="Ann, Bo", friend="Ann, Bo")
    text = "The one whose child is Ann is the one whose friend is Bo."
    assert_means(Reader(grid), grid, text, 'pos("Ann", "child") == pos("Bo", "friend")')


def test_the_puzzle_s_own_words_decide_between_two_measures():
    grid = make(car="Alto, Bora", trip="10 miles, 20 miles", speed="60 mph, 70 mph")
    text = "The Alto drove less than the Bora."
    assert "trip or speed" in refusal(grid, text)
    reader = Reader(grid, ["The car that does 60 mph drove 10 miles farther than the Alto."])
    assert_means(reader, grid, text, 'num("trip", <Alto>) < num("trip", <Bora>)')


def test_an_outline_compares_what_its_possessive_names():
    grid = make(name="Ida, Jon", score="10, 20", laps="15, 25", bike="Alto, Bora")
    texts = ["Jon rode the Alto.", "Ida did 15 laps.", "The Bora did 25 laps."]
    for subject in ("Ida's score", "The score of Ida"):
        text = f"{subject} was 10 higher than that of the rider who had the Alto tuned."
        means = 'num("score", <Ida>) == num("score", <Alto>) + 10'
        assert_means(Reader(grid, [*texts, text]), grid, text, means)


def test_a_verb_of_parting_ties_only_where_the_puzzle_is_about_it():
    text = "Ida sold the fig."
    assert '"sold"' in refusal(STREET, text, ["Jon has the lime.", "Kit sold the plum."])
    for reader in (
        Reader(STREET, [text], "Each of them sold a different fruit."),
        Reader(STREET, [text, "Kit sold the plum."]),
    ):
        assert_means(reader, STREET, text, "<Ida> == <fig>")


def test_a_column_of_fears_takes_fearing_and_not_liking():
    grid = make("house", name="Ida, Jon", fear="bats, moths")
    assert_means(Reader(grid), grid, "Ida is afraid of bats.", "<Ida> == <bats>")
    assert '"likes"' in refusal(grid, "Ida likes bats.")


def test_a_colour_belongs_to_what_the_puzzle_colours():
    grid = make("house", name="Ida, Jon", colour="red, blue")
    assert '"hair"' in refusal(grid, "Ida has red hair.", ["Jon lives in the blue house."])


def test_a_column_of_cars_does_not_make_the_colours_theirs():
    grid = make("house", name="Ida, Jon", colour="red, blue", car="Ford, Kia")
    assert '"car"' in refusal(grid, "Ida's car is red.")
    assert '"car"' in refusal(grid, "Ida's car is red.", ["Jon lives in the blue house."])
    reader = Reader(grid, ["Ida's car is red.", "Jon has a blue car."])
    assert_means(reader, grid, "Ida's car is red.", "<Ida> == <red>")


def test_up_and_down_are_refused_where_the_setting_counts_from_the_top():
    grid = make(shelves="1, 2, 3", jar="jam, rice, salt")
    text = "The jam is one shelf above the rice."
    for setting in ("The first shelf is the highest.", "They are counted downwards."):
        assert "from the top" in refusal(grid, text, setting=setting)
    reader = Reader(grid, [text], "Shelf 1 is at the bottom and shelf 3 at the top.")
    assert_means(reader, grid, text, 'num("shelves", <jam>) == num("shelves", <rice>) + 1')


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
    assert "; " in refusal(make(name="Ida, Jon, Kit", **columns), text)


def test_a_cure_names_a_column_in_the_singular():
    grid = make(name="Ida, Jon", pets="cat, dog", animals="cat, hen")
    assert "whose pet is cat" in refusal(grid, "Ida likes the cat.")
    grid = make(name="Ida, Jon", lengths="1 ft, 2 ft", heights="3 ft, 4 ft")
    assert "has a higher length than" in refusal(grid, "Ida is shorter than Jon.")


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
    assert_means(Reader(grid, [text]), grid, text, f"<Ida> == <{means}>")


def test_months_between_dates_are_those_of_the_calendar():
    grid = make(name="Ida, Jon, Kit", birthday="November 30, December 2, January 15")
    means = (
        "(<Ida> == <December 2> and <Jon> == <November 30>)"
        " or (<Ida> == <January 15> and <Jon> == <December 2>)"
    )
    assert_means(Reader(grid), grid, "Ida was born 1 month after Jon.", means)


def test_a_word_declared_for_the_row_brings_its_opposite_and_its_superlative():
    grid = Grid(STREET.columns, Row("mill", lower=("higher",), higher=("downstream",)))
    reader = Reader(grid)
    assert_means(reader, grid, "Ida's mill is lower than Jon's.", "<Ida> > <Jon>")
    assert_means(reader, grid, "Ida's mill is the highest.", "<Ida> == 1")
    assert_means(reader, grid, "Ida is two mills downstream of Jon.", "<Ida> == <Jon> + 2")


@pytest.mark.parametrize("denial", ["doesnt have", "didnt get", "wont eat", "ne'er eats"])
def test_a_denial_is_heard_however_it_is_spelt(denial):
    assert_means(Reader(STREET), STREET, f"Ida {denial} the fig.", "<Ida> != <fig>")


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Ida has no bids.", "<Ida> == <0>"),
        ("Ida has no more bids than Jon.", 'num("bids", <Ida>) <= num("bids", <Jon>)'),
        ("The desk is Ida's.", "<Ida> == <writing desk>"),
        ("Ida is the one up in the oak.", "<Ida> == <oak tree>"),
        ("Ida sat at the desk.", None),
        ("The sugar is Ida's.", None),
    ],
)
def test_a_value_is_found_in_short_only_where_nothing_else_can_be_meant(text, means):
    grid = make(name="Ida, Jon, Kit", bids="0, 1, 2", thing="writing desk, oak tree, no sugar")
    if means:
        assert_means(Reader(grid, [text, "Jon has 1 bid.", "Kit is not Ida."]), grid, text, means)
    else:
        assert "; " in refusal(grid, text)


def test_an_englishman_is_the_brit_unless_there_is_another():
    text, grid = "Ida is the Englishman.", make(name="Ida, Jon", nationality="Brit, Dane")
    assert_means(Reader(grid), grid, text, "<Ida> == <Brit>")
    assert "Englishman" in refusal(make(name="Ida, Jon", nationality="Brit, Scot"), text)


def test_years_after_are_dates_beside_a_column_of_durations():
    grid = make(comet="Alto, Bora", year="2001, 2003", period="20 years, 22 years")
    text = "Alto was discovered 2 years after Bora."
    reader = Reader(grid, [text, "The comet discovered with a period of 20 years is Alto."])
    assert_means(reader, grid, text, 'num("year", <Alto>) == num("year", <Bora>) + 2')


@pytest.mark.parametrize(
    "text",
    [
        "Ida shot a higher score than Jon.",
        "Ida took more strokes than what Jon took.",
        "Ida's last round had more strokes than Jon's.",
    ],
)
def test_a_story_compares_its_one_measure_in_other_words(text):
    grid = make(name="Ida, Jon", strokes="70, 72")
    reader = Reader(grid, [text, "Ida took 72 strokes.", "Jon is not Ida."], "The last round.")
    assert_means(reader, grid, text, 'num("strokes", <Ida>) > num("strokes", <Jon>)')
