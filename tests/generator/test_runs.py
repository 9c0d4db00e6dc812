"""Grades by default, variety, kinds of clue, starters, red herrings and curricula."""

from dataclasses import replace
from itertools import pairwise, product

import pytest

from tests.support import brute_force, records, run
from workbench.author import themes
from workbench.author.generator import complete, generate
from workbench.deduce.walkthrough import rate
from workbench.files import load, parse_puzzle, write_puzzle
from workbench.puzzle import clues, write_means
from workbench.puzzle.formula import TRUE
from workbench.puzzle.recognition import recognise


def new(*options):
    return run("new", "--seed", 1, "--jobs", 1, "--json", *options)


def grade_of(puzzle):
    return rate(puzzle.grid, puzzle.meanings).grade


def test_the_usual_grade_is_medium():
    assert generate(seed=4) == generate(seed=4, grade="medium")
    assert {grade_of(generate(seed=seed)) for seed in range(5)} == {"medium"}


def test_an_ungraded_seed_keeps_its_puzzle():
    puzzle = generate("4x2", 1, "any", index=1)
    assert (puzzle.id, puzzle.title) == ("tower-4x2-996468012372624", "The Ring at Nethercote")
    assert [write_means(meaning, puzzle.grid) for meaning in puzzle.meanings] == [
        'pos("Bilbie") == pos("1780")',
        'pos("Chandler") == pos("1770")',
        'pos("Bilbie") == pos("Chandler") + 1',
        'abs(pos("1760") - pos("1790")) != 1',
        'pos("Mears") == pos("1790")',
        'pos("Mears") % 2 == 0',
    ]


@pytest.mark.parametrize(("size", "theme"), list(product(["2x2", "3x2"], ["tower", "pets"])))
def test_a_grid_too_small_for_medium_still_gives_a_puzzle(size, theme):
    puzzle = parse_puzzle(write_puzzle(generate(size, 1, theme=theme)))
    assert len(brute_force(puzzle.grid, puzzle.meanings)) == 1


@pytest.mark.parametrize("theme", ["all", "children", "street,auction", "bakery"])
def test_thirty_puzzles_have_thirty_titles(theme):
    made = records(new("--theme", theme, "--size", "3x2", "--grade", "easy", "--count", 30))
    assert len({record["title"] for record in made}) == 30
    assert len({record["setting"][:12] for record in made}) > 2
    names = [record["id"].partition("-3x2")[0] for record in made]
    assert theme == "bakery" or all(a != b for a, b in pairwise(names))


def test_shipped_themes_have_several_stories_and_titles_of_their_own():
    every = list(map(themes.load_theme, themes.shipped()))
    assert all(len(theme.billings) >= 30 and len(theme.settings) >= 3 for theme in every)
    titles = [title for theme in every for title in theme.titles]
    assert len(set(titles)) == len(titles)
    assert len(themes.group("children")) >= 4


CURRICULUM = ("--size", "3x3,4x2", "--grade", "easy,medium", "--theme", "street,recreo")


def test_a_curriculum_has_every_combination_and_each_record_stands_alone():
    made = records(new(*CURRICULUM, "--herrings", 1, "--count", 8))
    parts = [record["id"].split("-") for record in made]
    assert len({tuple(part[:3]) for part in parts}) == 8
    for record, (theme, size, grade, _) in zip(made, parts, strict=True):
        alone = generate(size, record["seed"], grade, theme, herrings=1)
        assert parse_puzzle(record["toml"]) == alone and grade_of(alone) == grade
    assert records(new(*CURRICULUM, "--herrings", 1, "--start", 5, "--count", 3)) == made[5:]


def test_each_keeps_to_one_stage_at_a_time():
    made = records(new("--size", "3x2", "--size", "4x2", "--each", 2, "--count", 5))
    assert [len(record["solution"]) for record in made] == [3, 3, 4, 4, 3]


def test_a_curriculum_resumes(tmp_path):
    path, whole = tmp_path / "set.jsonl", new(*CURRICULUM, "--count", 12).stdout
    path.write_text(whole[: len(whole) * 5 // 6])
    assert new(*CURRICULUM, "--count", 12, "-o", path, "--resume").exit_code == 0
    assert path.read_text() == whole
    assert new(*CURRICULUM, "--each", 2, "--count", 13, "-o", path, "--resume").exit_code == 2


def kinds_in(**options):
    made = [generate("4x3", seed, theme="street", **options) for seed in range(4)]
    return {type(recognise(m, puzzle.grid)) for puzzle in made for m in puzzle.meanings}


def test_kinds_of_clue_can_be_chosen_or_forbidden():
    assert kinds_in(clues="order,either", grade="easy") == {clues.Before, clues.Either}
    usual = {clues.At, clues.Same, clues.Offset}
    assert usual <= kinds_in() and not usual & kinds_in(without=["at", "same", "offset"])


def test_red_herrings_state_nothing_and_leave_the_puzzle_as_it_was():
    plain, salted = (generate("4x3", 2, herrings=count) for count in (0, 7))
    assert parse_puzzle(write_puzzle(salted)) == salted
    assert len({remark.text for remark in salted.remarks if remark.meaning == TRUE}) == 7
    assert tuple(remark for remark in salted.remarks if remark.meaning != TRUE) == plain.remarks


def test_a_draft_with_red_herrings_keeps_its_comments(tmp_path):
    draft = tmp_path / "draft.toml"
    draft.write_text('remarks = []  # mine\n[columns]\nname = ["Ida", "Jon"]\npet = ["cat", "dog"]')
    (record,) = records(new("--from", draft, "--herrings", 2))
    assert "# mine" in record["toml"] and parse_puzzle(record["toml"]).meanings.count(TRUE) == 2


def by_ticks_and_crosses(record):
    """Each name's values that are left, reading only the words of the remarks."""
    names, *columns = record["columns"].values()
    left = {(name, at): set(values) for name in names for at, values in enumerate(columns)}
    for remark in record["remarks"]:
        words = remark["text"].rstrip(".").split()
        ((at, value),) = [
            (at, v) for at, values in enumerate(columns) for v in values if v in words
        ]
        assert len(words) <= 8
        left[words[0], at] &= {*columns[at]} - {value} if "not" in words else {value}
    for _, (name, at) in product(names, list(left)):
        others = [left[other, at] for other in names if other != name]
        left[name, at] -= {value for other in others if len(other) == 1 for value in other}
        left[name, at] = left[name, at].difference(*others) or left[name, at]
    return [[[*left[name, at]] for at in range(len(columns))] for name in names]


def test_a_starter_is_finished_by_ticks_and_crosses():
    for record in records(new("--grade", "starter", "--size", "3x3,4x3,4x2", "--count", 24)):
        answer = [[[value] for value in line.values()][1:] for line in record["solution"]]
        assert by_ticks_and_crosses(record) == answer


def test_a_starter_keeps_a_drafts_marks():
    whole = generate("4x2", 1, "starter", "street")
    draft = replace(whole, remarks=whole.remarks[:2])
    puzzle = complete(draft, 2, "starter")
    assert puzzle.remarks[:2] == draft.remarks
    assert len(brute_force(puzzle.grid, puzzle.meanings)) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--grade", "starter", "--size", "5x3"), "at most 4 lines"),
        (("--grade", "any,hard"), "give it alone"),
        (("--grade", "hard", "--size", "2x3"), "cannot reach hard"),
        (("--theme", "tower,"), "there is no theme"),
        (("--theme", "children", "--size", "4x9"), "this size needs 9"),
        (("--clues", "betwen"), 'did you mean "between"?'),
        (("--clues", "same", "--without", "same"), "no kind of clue is left"),
        (("--clues", "same", "--size", "3x2"), "allow more kinds"),
        (("--clues", "beside", "--theme", "pets"), "allow more kinds"),
        (("--herrings", 99, "--size", "3x2"), "room for 24 red herrings"),
    ],
)
def test_what_cannot_be_made_is_named(options, message):
    result = new(*options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_draft_that_cannot_be_medium_is_finished_all_the_same():
    easy = complete(replace(load("ring-of-five"), remarks=()), 1, "easy")
    assert complete(easy, 1) == easy
