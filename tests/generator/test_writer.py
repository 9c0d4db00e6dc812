from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import grids, meanings
from tests.support import brute_force, grid_of
from workbench.english import Reader
from workbench.english.writer import Writer
from workbench.english.writer.voice import denial, fill
from workbench.files import load, parse_pasted
from workbench.puzzle import Column, Grid, Remark, Row, parse_means
from workbench.puzzle.meaning import COMPARISONS, Compare, Pos

STREET = grid_of(name="Ida Jon Kit", fruit="fig lime plum", age="20 25 40")
MARKET = grid_of(row=False, prices="$1.50 $2.00 $2.50", name="Ida Jon Kit", time="9:00 9:30 10:00")


def described(grid, means, remarks=()):
    return Writer(grid, remarks).describe(parse_means(means, grid))


def taught(grid, *lessons):
    return Writer(grid, [Remark(text, parse_means(means, grid)) for text, means in lessons])


@pytest.fixture(scope="module")
def ring():
    return load("ring-of-five")


def test_names_are_the_authors_own(ring):
    writer = Writer(ring.grid, ring.remarks)
    names = [writer.name(Pos(column, 0)) for column in range(3)]
    assert names == ["Bagley's bell", "the bell cast in 1607", "the Dawn bell"]


def test_names_without_remarks_come_from_the_columns(ring):
    assert Writer(ring.grid).name(Pos(1, 4)) == "the 1803 bell"
    assert Writer(ring.grid).name(Pos(0, 3)) == "Nunn's bell"
    assert Writer(STREET).name(Pos(2, 0)) == "the 20-year-old"
    assert Writer(grid_of(name="Ida Jon", fear="moths owls")).name(Pos(1, 1)) == (
        "the person whose fear is owls"
    )
    assert Writer(MARKET).name(Pos(0, 0)) == "the one whose price is $1.50"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The person who eats the fig is Ida.", "the person who eats the lime"),
        ("Ida is the girl with a fig.", "the person with a lime"),
        ("THE FIG GROWER IS IDA.", "the lime grower"),
        ("The person who has fig jam is Ida.", "the person who has lime jam"),
        ("The one who doesn't have the fig is Ida.", "the person with the lime"),
        ("The person far from the fig is Ida.", "the person with the lime"),
        ("The person who dislikes the fig is Ida.", "the person with the lime"),
    ],
)
def test_only_phrases_that_merely_name_a_line_are_learnt(text, name):
    assert taught(STREET, (text, 'pos("fig") == pos("Ida")')).name(Pos(1, 1)) == name


@pytest.mark.parametrize(
    "text",
    [
        "The man living in the middle house eats the fig.",
        "The man who lives in the middle house eats the fig.",
        "The person in the second house has the fig.",
        "The owner of the middle house grows the fig.",
    ],
)
def test_a_name_swallows_neither_a_place_nor_the_main_verb(text):
    writer = taught(STREET, (text, 'pos("fig") == 2'))
    assert writer.name(Pos(1, 1)) == "the person with the lime"


def test_a_noun_that_came_with_one_value_is_not_lent_to_the_others():
    lesson = ("The person with a basket of fig is Ida.", 'pos("fig") == pos("Ida")')
    assert taught(STREET, lesson).name(Pos(1, 1)) == "the person with the lime"


LANE = """Three houses stand in a row.
Doors: red, green, blue
Trades: baker, nurse, pilot
Drinks: tea, milk, cocoa

The baker lives in the red house.
The owner of the green house drinks cocoa.
The green house is to the left of the blue house.
The woman who drinks tea lives next to the blue house."""
TALKS = """Each gave one talk.
Speakers: Ida, Jon, Kit
Subjects: owls, moths, bats
Months: March, April, May

Jon's talk was 1 month after Ida's.
Jon spoke on moths.
The talk on owls was before Kit's talk."""
DOGS = """Each dog went to one town.
Dogs: Rex, Fly, Tip
Towns: Ely, Rye, Wem
Votes: 1, 2, 3

The dog sent to Ely is Rex.
The dog that got 2 votes is Fly."""


@pytest.mark.parametrize(
    ("draft", "means", "clause"),
    [
        (LANE, 'pos("red") == pos("baker")', "the baker lives in the red house"),
        (LANE, 'pos("blue") == pos("milk")', "the person in the blue house drinks milk"),
        (LANE, 'pos("milk") == 1', "the person who drinks milk is in house 1"),
        (TALKS, 'pos("Kit") == pos("bats")', "Kit's talk is on bats"),
        (DOGS, 'pos("Tip") != pos("Rye")', "Tip was not sent to Rye"),
        (DOGS, 'pos("Tip") == pos("1")', "Tip got 1 vote"),
    ],
)
def test_every_verb_suits_every_name(draft, means, clause):
    puzzle = parse_pasted(draft)
    assert described(puzzle.grid, means, puzzle.remarks) == clause


@pytest.mark.parametrize(
    ("column", "values", "gap", "clause"),
    [
        ("Medals", "1,2,3", 1, "Ida has exactly 1 fewer medal than Jon"),
        ("stay", "2 days,4 days,6 days", 2, "Ida has a stay exactly two days shorter than Jon"),
        ("Fare", "50p,£1,£2", 1, "Ida has a fare exactly £1 lower than Jon"),
        ("lane", "1,2,3", 2, "Ida has a lane number exactly 2 lower than Jon"),
        ("floor", "1st,2nd,3rd", 2, "Ida is exactly two floors lower than Jon"),
        ("age", "7,8,9", 2, "Ida is exactly two years younger than Jon"),
    ],
)
def test_a_gap_has_its_unit(column, values, gap, clause):
    grid = Grid((STREET.columns[0], Column.of(column, values.split(","))))
    means = f'num("{column}", pos("Ida")) + {gap} == num("{column}", pos("Jon"))'
    assert described(grid, means) == clause


def test_some_time_earlier_is_never_a_month_earlier():
    grid = grid_of(False, name="Ida Jon Kit", month="March April May", time="9:00 9:30 10:00")
    meaning = parse_means('num("month", pos("Ida")) < num("month", pos("Jon"))', grid)
    texts = {Writer(grid).remark(meaning, Random(seed)).text for seed in range(20)}
    assert texts == {"Ida has an earlier month than Jon."}


def test_two_columns_of_the_same_names_can_be_tied():
    grid = grid_of(False, Child="Ida Jon Kit", Friend="Ida Jon Kit")
    tie = Compare("==", Pos(0, 0), Pos(1, 1))
    assert brute_force(grid, [Writer(grid).remark(tie).meaning]) == brute_force(grid, [tie])


def test_a_thing_stands_for_the_person_who_holds_it():
    lane = load("tuning-fork-lane")
    clause = described(lane.grid, 'pos("ochre") < pos("goat")', lane.remarks)
    assert clause == "the person in the ochre house is somewhere to the left of the goat's owner"


def test_the_only_ordered_column_is_compared_as_the_author_does():
    sale = load("house-clearance")
    means = 'num("price", pos("Dev")) + 30 == num("price", pos("Esme"))'
    assert described(sale.grid, means, sale.remarks) == "Dev paid exactly £30 less than Esme"


def test_nothing_is_learnt_from_a_remark_that_was_not_read():
    remark = Remark("The fig thief is Ida.", parse_means('pos("fig") == pos("Ida")', STREET))
    writer = Writer(STREET, [replace(remark, stated=True)])
    assert writer.name(Pos(1, 0)) == "the person with the fig"


def test_a_value_in_two_columns_has_two_names():
    grid = grid_of(name="Ida Jon Kit", child="Ida Lou Max")
    writer = taught(grid, ("Jon is left of Lou.", 'pos("Jon") < pos("Lou")'))
    assert writer.name(Pos(0, 0)) == "Ida"
    assert writer.name(Pos(1, 0)) == "the person whose child is Ida"


@pytest.mark.parametrize(
    ("means", "clause"),
    [
        ('pos("Nunn") == pos("1644")', "Nunn's bell was cast in 1644"),
        ('pos("1644") != pos("Nunn")', "Nunn's bell was not cast in 1644"),
        ('pos("Nunn") == pos("Dawn")', "Nunn's bell rings for the Dawn"),
        ('pos("Nunn") % 2 == 0', "Nunn's bell has an even number"),
        ('pos("Nunn") > 2', "Nunn's bell is one of bells 3 to 5"),
        ('pos("Nunn") >= pos("Dawn")', "Nunn's bell is not lighter than the Dawn bell"),
        (
            'pos("Nunn") + 2 == pos("Dawn")',
            "Nunn's bell is exactly two numbers lighter than the Dawn bell",
        ),
        (
            'num("year", pos("Nunn")) + 40 <= num("year", 5)',
            "Nunn's bell is at least 40 years older than bell 5",
        ),
        (
            'count(pos("Nunn") == 1, pos("Nunn") == pos("Dawn")) == 1',
            "Nunn's bell is either bell 1 or the Dawn bell, but not both",
        ),
        (
            'pos("Nunn") + pos("Dawn") == 7',
            "the number of Nunn's bell plus the number of the Dawn bell is 7",
        ),
    ],
)
def test_the_ring_is_described_in_its_own_words(ring, means, clause):
    assert described(ring.grid, means, ring.remarks) == clause


@pytest.mark.parametrize(
    ("grid", "means", "clause"),
    [
        (STREET, 'pos("Ida") == 2', "Ida is in house 2"),
        (STREET, 'pos("Ida") < pos("Jon")', "Ida is somewhere to the left of Jon"),
        (STREET, 'pos("Ida") - 1 == pos("Jon")', "Ida is directly to the right of Jon"),
        (STREET, 'abs(pos("Ida") - pos("Jon")) != 1', "Ida is not next to Jon"),
        (STREET, 'pos("Ida") == 1 or pos("Ida") == 3', "Ida is in house 1 or house 3"),
        (
            STREET,
            'pos("Ida") == 1 or pos("Jon") == 3',
            "Ida is in house 1, or Jon is in house 3, or both",
        ),
        (
            STREET,
            'pos("Ida") < pos("Jon") < pos("Kit") or pos("Ida") > pos("Jon") > pos("Kit")',
            "Jon is somewhere between Ida and Kit",
        ),
        (
            MARKET,
            'num("prices", pos("Ida")) == num("prices", pos("Jon")) + 0.5',
            "Ida has a price exactly $0.50 higher than Jon",
        ),
        (
            MARKET,
            'num("time", pos("Ida")) < num("time", pos("Jon"))',
            "Ida has an earlier time than Jon",
        ),
    ],
)
def test_any_grid_has_plain_words(grid, means, clause):
    assert described(grid, means) == clause


def test_a_row_with_words_for_one_direction_only():
    grid = Grid(STREET.columns, Row("house", higher=("east",)))
    assert described(grid, 'pos("Ida") < pos("Jon")') == "Jon is somewhere east of Ida"


def test_two_columns_with_the_same_comparative_are_named():
    years = [
        Column.of(n, v.split(), lower=["older"]) for n, v in (("built", "1 2"), ("sold", "3 4"))
    ]
    grid = Grid((Column.of("name", ["Ida", "Jon"]), *years))
    built, sold = (f'num("{c}", pos("Ida")) < num("{c}", pos("Jon"))' for c in ("built", "sold"))
    assert described(grid, built) != described(grid, sold)


@pytest.mark.parametrize("row", [True, False])
def test_comparisons_that_differ_are_never_worded_alike(row):
    grid = grid_of(row, name="Ida Jon Kit Lou", age="20 21 22 24")
    terms = ['pos("Ida")', 'pos("21")', 'num("age", pos("Ida"))', 'num("age", pos("Jon"))']
    sides = [*terms, "2", "21", *(f"{term} {gap}" for term in terms for gap in ("+ 1", "- 2"))]
    sides += [f"abs({terms[0]} - {terms[1]})", f"{terms[1]} % 2", "1", "0"]
    writer, heard = Writer(grid), {}
    for left, op, right in product(sides, COMPARISONS, sides):
        meaning = parse_means(f"{left} {op} {right}", grid)
        heard.setdefault(writer.describe(meaning), []).append(meaning)
    sample = Random(1).sample([alike for alike in heard.values() if len(alike) > 1], 60)
    for first, *others in sample:
        assert all(brute_force(grid, [m]) == brute_force(grid, [first]) for m in others)


@settings(max_examples=150)
@given(st.data())
def test_any_meaning_is_described_and_any_remark_means_it(data):
    grid = data.draw(grids())
    meaning = data.draw(meanings(grid))
    writer = Writer(grid)
    clause = writer.describe(meaning)
    assert clause.count("(") == clause.count(")")
    assert "{}" not in clause and "  " not in clause
    if remark := writer.remark(meaning):
        read = Reader(grid).read(remark.text)
        assert brute_force(grid, [read.meaning]) == brute_force(grid, [meaning])


@pytest.mark.parametrize(
    "means",
    [
        'pos("Ida") == pos("fig")',
        'pos("fig") != pos("25")',
        'pos("fig") == 2',
        'pos("fig") + 1 == pos("Jon")',
        'num("age", pos("fig")) > num("age", pos("Jon"))',
        'num("age", pos("fig")) - 5 == num("age", pos("Jon"))',
        'count(pos("Ida") == pos("fig"), pos("Ida") == pos("20")) == 1',
        'pos("Ida") != pos("fig") and pos("Ida") != pos("20")',
    ],
)
def test_remarks_are_written_without_an_example_to_learn_from(means):
    meaning = parse_means(means, STREET)
    remark = Writer(STREET).remark(meaning)
    assert remark == Reader(STREET).read(remark.text)
    assert brute_force(STREET, [remark.meaning]) == brute_force(STREET, [meaning])


def test_arithmetic_is_no_remark():
    assert Writer(STREET).remark(parse_means('pos("Ida") * pos("Jon") == 6', STREET)) is None


@pytest.mark.parametrize(
    ("word", "article"),
    [("owl", "an"), ("unicorn", "a"), ("hour", "an"), ("ewe", "a"), ("18", "an"), ("180", "a")],
)
def test_articles_follow_the_sound(word, article):
    assert fill("has a {}", word) == f"has {article} {word}"


@pytest.mark.parametrize(
    ("said", "denied"),
    [
        ("carries {}", "does not carry {}"),
        ("came from {}", "did not come from {}"),
        ("cost {}", "did not cost {}"),
        ("has the {}", "does not have the {}"),
        ("finished in {}", "did not finish in {}"),
        ("glorped {}", None),
    ],
)
def test_denials(said, denied):
    assert denial(said) == denied
