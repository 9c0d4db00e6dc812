import random
import re
from dataclasses import replace
from functools import cache

import pytest

from tests.ladder.drafts import draft, plain_grid
from tests.support import brute_force, grid_of, puzzle_of
from workbench.deduce.ladder import derive
from workbench.english.write.hints.phrase import phrase
from workbench.english.write.hints.words import HintWords
from workbench.files import load, parse_puzzle
from workbench.puzzle import Column, Deduction, Grid, Puzzle, Remark, Row, parse_means
from workbench.puzzle.progress import Progress
from workbench.solve import decide

NUMBERS = ["no", "one", "two", "three", "four", "five"]


@cache
def drafts():
    return [draft(plain_grid(5, 3, row=seed % 2), seed) for seed in range(16)]


def hints(proof):
    return [text for step in derive(proof).steps for text in (step.phrase, step.reading)]


def readings(grid, *means):
    return " ".join(step.reading for step in derive(decide(puzzle_of(grid, *means))).steps)


def regridded(proof, **changes):
    grid = replace(proof.puzzle.grid, **changes)
    return replace(proof, puzzle=replace(proof.puzzle, grid=grid))


def with_values(proof, values):
    """The same puzzle, with these as the values of its last column."""
    *others, last = proof.puzzle.grid.columns
    return regridded(proof, columns=(*others, replace(last, values=tuple(values))))


def says(text, word):
    return re.search(rf"\b{re.escape(word)}\b", text, re.IGNORECASE)


def test_a_reading_cites_every_remark_of_a_small_step_no_other_and_no_value():
    for proof in drafts():
        grid = proof.puzzle.grid
        for step in derive(proof).steps:
            lists = re.findall(r"[Rr]emarks? ((?:\d+(?:, | and )?)+)", step.reading)
            cited = {int(number) for number in re.findall(r"\d+", " ".join(lists))}
            assert cited <= set(step.remarks)
            assert cited == set(step.remarks) or len(step.remarks) > 4
            for value in (value for c in grid.sought for value in grid.columns[c].values):
                assert not says(f"{step.phrase} {step.reading}", value)


def test_no_word_of_ours_is_said_once_it_is_a_value():
    vocabulary = {
        w for p in drafts() for w in re.findall(r"\b[a-z]+\b", " ".join(hints(p)).lower())
    }
    words = sorted(vocabulary)
    assert len(words) > 80
    random.Random(0).shuffle(words)
    for at in range(0, len(words) - 4, 3):
        values = [word.title() for word in words[at : at + 5]]
        for text in hints(with_values(drafts()[at % 16], values)):
            assert text
            assert not any(says(text, value) for value in values)


@pytest.mark.parametrize(
    "values",
    ["A B C D E", "one two three four five", "left right up down first", "S M L IT Tie"],
)
def test_likely_values_cost_no_sentence(values):
    for proof in drafts()[:8]:
        plain, careful = hints(proof), hints(with_values(proof, values.split()))
        assert [text.count(".") for text in careful] == [text.count(".") for text in plain]
        assert not any(says(" ".join(careful), value) for value in values.split())


def test_a_count_of_cells_cannot_be_taken_for_a_number_of_wins():
    words = HintWords(grid_of(wins="1 2 3", ages="1 2 3"))
    assert words.tally([0, 0, 1, 1]) == ["two numbers of wins", "two ages"]


def test_small_numbers_stand_only_as_labels():
    for proof in drafts()[:8]:
        text = " ".join(hints(with_values(proof, "12345")))
        assert not re.search(r"\d", re.sub(r"(emark|house)s? (\d+(, | and )?)+", "", text))


def test_the_authors_own_words_give_way_to_a_value_an_alias_or_a_superlative():
    row = Row("bell", ("lighter",), ("heavier",), (("tenor", 5), ("oldest", 1), ("treble", 2)))
    for proof in drafts()[1:8:2]:
        name, pet, age = proof.puzzle.grid.columns
        pet = replace(pet, values=("Bells", "Age", "Tenor", "Lighter", "Café"), name="cafe")
        age = replace(age, lower=("older",), aliases=(("treble", 0),))
        text = " ".join(hints(regridded(proof, row=row, columns=(name, pet, age))))
        for word in ("bells", "age", "tenor", "lighter", "cafe", "oldest", "treble"):
            assert not says(text, word)


def test_a_line_is_named_by_its_given_value_unless_that_is_sought_too():
    grid = grid_of(row=False, name="Ida Jon Kit", child="Ida Lea Max")
    words = HintWords(grid)
    assert [words.line(line) for line in grid.lines] == ["line 1", "Jon", "Kit"]


@pytest.mark.parametrize(
    ("heading", "one", "two"),
    [
        ("duty", "a duty", "duties"),
        ("companies", "a company", "companies"),
        ("ages", "an age", "ages"),
        ("children", "a child", "children"),
        ("witnesses", "a witness", "witnesses"),
        ("university", "a university", "universities"),
        ("pounds lost", "a pounds lost entry", "pounds lost entries"),
        ("house", "a house entry", "house entries"),
    ],
)
def test_headings_become_nouns(heading, one, two):
    words = HintWords(Grid((Column.of(heading, ["Ash", "Elm"]),), Row("house")))
    assert (words.a_thing(0), words.things(0)) == (one, two)


def test_the_counts_in_a_reading_are_those_of_brute_force():
    """Where a reading opens with a set, its first narrowing is of some cell that the set forces."""
    checked = 0
    for seed in range(60):
        proof = draft(plain_grid(4, 2), seed)
        step = derive(proof).steps[0]
        pattern = r"Remarks? ([\d, and]+) allows? it only (?P<left>\w+) (?P<of>\w+)"
        found = re.search(pattern, re.split(r"\. (Next,|Then|After) ", step.reading)[0])
        if found and len(step.deductions[0].remarks) > 1:
            cited = [proof.puzzle.meanings[int(n) - 1] for n in re.findall(r"\d+", found[1])]
            left = brute_force(proof.puzzle.grid, cited)
            counts = {
                len({s[c].index(v) if found["of"] == "houses" else s[c][line - 1] for s in left})
                for line, c, v in step.deductions[0].cells
            }
            assert NUMBERS.index(found["left"]) in counts
            checked += 1
    assert checked > 5


def test_a_cell_that_no_remark_names_is_pointed_at_by_its_line():
    said = 'pos("Ida") != 1', 'pos("Jon") != 1', 'pos("Ida") != 2 or 1 > 2'
    assert readings(grid_of(name="Ida Jon Kit"), *said).startswith("Look at the name of house 1.")


def test_a_choice_is_tried_against_the_remarks_that_decide_it():
    first, *_ = derive(decide(load("house-clearance"))).steps
    assert first.reading.startswith("Try each case of remark 3 against remark 8. Only one way fits")


def test_a_statement_is_tried_both_ways():
    grid = grid_of(name="Ida Jon Kit")
    first, second = (parse_means(f'pos("Ida") == {line}', grid) for line in (1, 2))
    said = [Remark.spoken("It is so.", grid, None, each) for each in (first, first, second)]
    order = puzzle_of(grid, 'pos("Jon") < pos("Kit")').remarks
    (step,) = derive(decide(Puzzle(grid, (*said, *order), lies=1))).steps
    assert step.deductions[0].remarks == (1, 2)
    assert step.reading.startswith("Try remark 1 as true, then as false, against remark 2")


def test_without_a_row_a_line_is_called_after_the_names_that_head_it():
    words = HintWords(grid_of(row=False, buyers="Ida Jess Kit", lot="urn vase wig"))
    assert (words.lines(2), words.named_lines([1, 3])) == ("two buyers", "Ida and Kit")
    assert (words.cell(1, 1), words.cell(1, 2)) == ("Ida's lot", "the lot for Jess")
    assert (
        HintWords(grid_of(row=False, name="Ida Kit", size="S M")).cell(1, 1) == "the size for Ida"
    )


def test_a_chain_without_a_row_runs_by_its_column():
    grid = grid_of(row=False, price="5 10 15", name="Ida Jon Kit")
    cheaper = 'num("price", pos("{}")) < num("price", pos("{}"))'.format
    text = readings(grid, cheaper("Jon", "Ida"), cheaper("Kit", "Jon"))
    assert text.startswith("Remarks 2 and 1 chain three different names by price. Join them at")


def test_without_a_row_a_reading_uses_the_puzzles_own_noun():
    grid = replace(grid_of(row=False, price="5 10 15", name="Ida Jon Kit"), nouns=("bidder",))
    text = readings(grid, 'num("price", pos("Ida")) == num("price", pos("Jon")) + 10')
    assert text.endswith("One name is then left for one bidder.")


def test_a_reading_says_where_to_look_and_what_to_try_in_plain_nouns():
    grid = grid_of(False, Laps="2 4 6 8", Riders="Ida Jon Kit Lea", Teams="Ash Elm Fir Oak")
    more = 'num("Laps", pos("{}")) == num("Laps", pos("{}")) + {}'.format
    either = 'count(pos("Fir") == pos("Lea"), pos("Fir") == pos("2")) == 1'
    said = more("Ash", "Kit", 2), more("Ash", "Elm", 4), more("Jon", "Ida", 2), either
    text = readings(grid, *said, 'pos("Oak") != pos("Jon")', 'pos("Lea") != pos("Oak")')
    assert text.startswith("Try each case of remark 4 against")
    assert not re.search("entr(y|ies)|Laps|Rider|Team|go with", text)
    assert max(len(sentence.split()) for sentence in text.split(". ")) < 36


def test_a_reading_stays_short_however_many_remarks_it_covers():
    steps = [step for seed in range(3) for step in derive(draft(plain_grid(7, 5), seed)).steps]
    assert max(len(deduction.remarks) for step in steps for deduction in step.deductions) >= 15
    for step in steps:
        assert step.reading.count(".") <= 3 * len(step.deductions)
        assert len(step.reading.split()) < 60 * len(step.deductions)


def test_one_cell_that_completes_a_column_is_singular():
    text = """
    remarks = ["Ida has the port.", "Jon has the tea."]
    columns = { name = ["Ida", "Jon"], drink = { values = ["port", "tea"], uses = [0, 2] } }
    """
    proof = decide(parse_puzzle(text))
    grid = proof.puzzle.grid
    first, last = grid.cells(proof.answer)[-2:]
    progress = Progress.start(grid).after(Deduction((1,), (first,)))
    said = phrase([Deduction((2,), (last,))], progress, HintWords(grid))
    assert said == "the one remaining drink"
