import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import grids, meanings, unique_puzzles
from tests.support import brute_force, grid_of
from workbench.deduce.ladder import derive
from workbench.deduce.walkthrough import explain
from workbench.english import read_surely
from workbench.english.write import Writer
from workbench.english.write.inflection import denial, fill
from workbench.english.write.task import task
from workbench.puzzle import Column, Grid, Phrases, Row, parse_means
from workbench.puzzle.formula import COMPARISONS, Compare, Pos
from workbench.solve import decide


def column(name, values, /, lower=(), **phrases):
    declared = Phrases(**{key: (phrase,) for key, phrase in phrases.items()})
    return Column.of(name, values.split(","), lower=lower, phrases=declared)


def described(grid, means):
    """`means` has <Ida> for pos("Ida")."""
    return Writer(grid).describe(parse_means(re.sub(r"<(\S+?)>", r'pos("\1")', means), grid))


NAMES = column("name", "Ida,Jon,Kit")
STREET = grid_of(name="Ida Jon Kit", fruit="fig lime plum", age="20 25 40")
MARKET = grid_of(row=False, prices="$1.50 $2.00 $2.50", name="Ida Jon Kit", time="9:00 9:30 10:00")
FETE = grid_of(False, Names="Ida Jon", Surnames="Ash Birch", Entries="asters jam", Towns="Ely Rye")
DOGS = Grid((column("dog", "Rex,Fly"), column("owner", "Ida,Jon")), nouns=("dog",))
CLUB = grid_of(False, Goals="1 2 3", Players="Ida Jon Kit", Colours="red blue teal")
BELLS = Grid(
    (
        column("founder", "Nunn,Crole,Meech,Bagley,Tosier", name="{}'s bell"),
        column(
            "year",
            "1607,1644,1712,1758,1803",
            lower=["older"],
            name="the bell cast in {}",
            says="was cast in {}",
        ),
        column("duty", "Dawn,Ferry,Tide,School,Wake", name="the {} bell", says="rings for the {}"),
    ),
    Row("bell", ("lighter",), ("heavier",)),
)
LANE = Grid(
    (
        NAMES,
        column("door", "red,green,blue", name="the {} house"),
        column("drink", "tea,milk,gin", says="drinks {}", denies="avoids {}"),
        column("day", "Monday,Tuesday,Friday", says="was ill on {}"),
        column("rent", "£5,£7,£9", less="pays {} less than"),
    ),
    Row("house", phrases=Phrases(stands=("lives in",))),
)


@pytest.mark.parametrize(
    ("grid", "means", "clause"),
    [
        (STREET, "<fig> == <Ida>", "Ida's fruit is the fig"),
        (STREET, "<fig> != <25>", "the one whose age is 25 does not have the fig"),
        (STREET, "<Ida> == 2", "Ida is in house 2"),
        (STREET, "<Ida> - 1 == <Jon>", "Ida is directly to the right of Jon"),
        (STREET, "abs(<Ida> - <Jon>) != 1", "Ida is not next to Jon"),
        (STREET, "<Ida> == 1 or <Ida> == 2", "Ida is in house 1 or house 2"),
        (STREET, "<Ida> == 1 or <Jon> == 3", "Ida is in house 1, or Jon is in house 3, or both"),
        (STREET, "1 == 1", "nothing is stated"),
        (FETE, "<Ash> == <asters>", "Ash's entry is the asters"),
        (FETE, "<Ash> == <Jon>", "Jon's surname is Ash"),
        (DOGS, "<Ida> == <Rex>", "Rex's owner is Ida"),
        (CLUB, "<Ida> == <1>", "Ida has 1 goal"),
        (CLUB, "<red> != <Ida>", "Ida's colour is not red"),
        (
            CLUB,
            'num("Goals", <red>) == num("Goals", <Kit>) + 1',
            "the player whose colour is red has exactly 1 more goal than Kit",
        ),
        (
            MARKET,
            'num("prices", <Ida>) == num("prices", <Jon>) + 0.5',
            "Ida's price is exactly $0.50 more than Jon's",
        ),
        (MARKET, 'num("time", <Kit>) > num("time", <Jon>)', "Kit's time is later than Jon's"),
        (
            grid_of(colour="red blue", pet="cat dog"),
            "<cat> == 2",
            "the pet of house 2 is the cat",
        ),
    ],
)
def test_bare_lists_have_plain_words(grid, means, clause):
    assert described(grid, means) == clause


@pytest.mark.parametrize(
    ("grid", "means", "clause"),
    [
        (BELLS, "<1644> != <Nunn>", "Nunn's bell was not cast in 1644"),
        (BELLS, "<Nunn> == <Dawn>", "Nunn's bell rings for the Dawn"),
        (BELLS, "<Nunn> > 2", "Nunn's bell is one of bells 3 to 5"),
        (BELLS, "<Nunn> >= <Dawn>", "Nunn's bell is not lighter than the Dawn bell"),
        (
            BELLS,
            'num("year", 5) >= num("year", <Nunn>) + 40',
            "Nunn's bell is at least 40 years older than bell 5",
        ),
        (
            BELLS,
            "count(<Nunn> == 1, <Nunn> == <Dawn>) == 1",
            "Nunn's bell is either bell 1 or the Dawn bell, but not both",
        ),
        (
            BELLS,
            "<Nunn> + <Dawn> == 7",
            "the number of Nunn's bell plus the number of the Dawn bell is 7",
        ),
        (LANE, "<red> == <Ida>", "Ida lives in the red house"),
        (LANE, "<red> == <tea>", "the one in the red house drinks tea"),
        (LANE, "<Ida> != <tea> and <Ida> != <gin>", "Ida does not drink tea or gin"),
        (LANE, "<Friday> == 3", "the one who was ill on Friday lives in house 3"),
        (LANE, 'num("rent", <Ida>) == num("rent", <Jon>) + 2', "Jon pays exactly £2 less than Ida"),
    ],
)
def test_declared_phrases_are_used_and_every_verb_suits_every_name(grid, means, clause):
    assert described(grid, means) == clause


@pytest.mark.parametrize(
    ("other", "gap", "clause"),
    [
        (
            column("stay", "2 days,4 days,6 days"),
            2,
            "Ida's stay is exactly two days less than Jon's",
        ),
        (column("Fare", "50p,£1,£2"), 1, "Ida's fare is exactly £1 less than Jon's"),
        (column("age", "7,8,9", ["younger"]), 2, "Ida's age is exactly 2 less than Jon's"),
        (
            column("age", "7,8,9", ["younger"], unit="year"),
            1,
            "Ida is exactly one year younger than Jon",
        ),
        (
            column("year", "7,8,9", less="left {} years before"),
            1,
            "Ida left exactly 1 year before Jon",
        ),
        (column("fee", "7,8,9", less="paid £{} less than"), 2, "Ida paid exactly £2 less than Jon"),
    ],
)
def test_a_gap_has_its_unit_once(other, gap, clause):
    means = f'num("{other.name}", <Ida>) + {gap} == num("{other.name}", <Jon>)'
    assert described(Grid((NAMES, other)), means) == clause


def test_a_comparison_without_a_gap_loses_the_gaps_unit():
    grid = Grid((NAMES, column("age", "7,8,9", less="is {} years younger than")))
    assert described(grid, 'num("age", <Ida>) < num("age", <Jon>)') == "Ida is younger than Jon"


@pytest.mark.parametrize(
    ("grid", "sentence"),
    [
        (grid_of(False, Passengers="Ida Jon", Fares="£1 £2"), "Find each passenger's fare."),
        (BELLS, "Find each bell's founder, year and duty."),
        (STREET, "Find the name, fruit and age for each house."),
        (CLUB, "Find the player and colour for each number of goals."),
    ],
)
def test_the_task_has_its_headings_in_the_singular_and_in_lower_case(grid, sentence):
    assert task(grid) == sentence


# Phrases as `confirm` might write them: any verb, any tense, and any key without its fellow.
ANY_PHRASES = st.builds(
    Phrases,
    name=st.sampled_from([(), ("{}",), ("the {} house",), ("{}'s cat", "the cat from {}")]),
    says=st.sampled_from([(), ("was ill on {}",), ("glorped a {}",), ("shouldn't be fed {}",)]),
    denies=st.sampled_from([(), ("avoids {}",), ("never eats the {} pie",)]),
    less=st.sampled_from([(), ("glorps {} before",), ("trails by {}",), ("paid £{} less than",)]),
    more=st.sampled_from([(), ("is {} years older than",)]),
    stands=st.sampled_from([(), ("glorps at",), ("is",)]),
    beside=st.sampled_from([(), ("glorped beside",)]),
)


@settings(max_examples=100)
@given(st.data())
def test_any_phrases_word_any_puzzle(data):
    puzzle = data.draw(unique_puzzles())
    grid = replace(
        puzzle.grid,
        columns=tuple(replace(c, phrases=data.draw(ANY_PHRASES)) for c in puzzle.grid.columns),
        row=puzzle.grid.row and replace(puzzle.grid.row, phrases=data.draw(ANY_PHRASES)),
    )
    proof = decide(replace(puzzle, grid=grid))
    texts = [step.text for step in explain(proof).steps]
    texts += map(Writer(grid).describe, puzzle.meanings)
    texts += [step.reading for step in derive(proof).steps]
    assert not [text for text in texts if re.search(r"[{}]|  |None|the the", text)]


def test_a_phrase_about_her_is_not_said_of_everyone():
    grid = Grid((NAMES, column("town", "Ely,Rye,Wem", says="left her flat in {}")))
    assert described(grid, "<Jon> == <Rye>") == "Jon's town is Rye"


def test_a_confirmed_noun_for_people_leaves_them_their_names():
    columns = column("Riders", "Ida,Jon"), column("Towns", "Ely,Rye", says="is from {}")
    writer = Writer(Grid((column("Laps", "2,4"), *columns), nouns=("racer",)))
    assert [writer.name(Pos(1, 0)), writer.name(Pos(2, 0))] == ["Ida", "the racer from Ely"]


def test_a_value_in_two_columns_is_named_with_its_column():
    grid = grid_of(False, Child="Ida Jon Kit", Friend="Ida Jon Kit")
    assert Writer(grid).name(Pos(1, 0)).endswith("whose friend is Ida")
    tie = Compare("==", Pos(0, 0), Pos(1, 1))
    assert brute_force(grid, [Writer(grid).remark(tie).meaning]) == brute_force(grid, [tie])


def test_a_row_with_words_for_one_direction_only():
    grid = Grid(STREET.columns, Row("house", higher=("east",)))
    assert described(grid, "<Ida> < <Jon>") == "Jon is somewhere east of Ida"


def test_two_columns_with_the_same_comparative_are_named():
    grid = Grid((NAMES, column("built", "1,2,3", ["older"]), column("sold", "4,5,6", ["older"])))
    built, sold = (f'num("{c}", <Ida>) < num("{c}", <Jon>)' for c in ("built", "sold"))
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
        read = read_surely(grid, remark.text)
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
def test_remarks_are_written_for_bare_lists(means):
    meaning = parse_means(means, STREET)
    remark = Writer(STREET).remark(meaning)
    assert remark == read_surely(STREET, remark.text)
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
        ("is not fed {}", None),
    ],
)
def test_denials(said, denied):
    assert denial(said) == denied
