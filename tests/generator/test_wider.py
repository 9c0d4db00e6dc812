"""Making puzzles with circles, traits, values that repeat, liars and a question."""

from dataclasses import replace

import pytest

from tests.generator.test_themes import BARE, new
from tests.support import records, run, solutions_of
from workbench.author.generator import generate
from workbench.deduce.walkthrough import GRADES, explain
from workbench.files import load, parse_puzzle, write_puzzle
from workbench.puzzle import holds
from workbench.solve import decide

NAMES = 'name = ["Ida", "Jon", "Kit", "Lou"]\n'
TRAITS = 'name = { values = ["Ida", "Jon", "Kit", "Lou"], traits = { tall = ["Ida", "Kit"] } }\n'
FRUIT = 'fruit = ["fig", "lime", "pear", "plum"]\n'
CIRCLE = '[row]\nnoun = "seat"\nshape = "circle"\n'
KNIGHTS = 'kind = { values = ["knight", "knave"], uses = [0, 4], truthful = ["knight"] }\n'
ROLE = 'role = { values = ["thief", "honest", "honest", "honest"], truthful = ["honest"] }\n'
SAID = """'Ida says, "Jon has the fig."', 'Jon says, "Kit has the fig."'"""
DRAFTS = {
    "circle": f"remarks = []\n{CIRCLE}[columns]\n{NAMES}{FRUIT}",
    "numbered circle": f'remarks = ["Jon is in seat 1."]\n{CIRCLE}[columns]\n{TRAITS}{FRUIT}',
    "answered circle": (
        f'remarks = []\nanswer = [["Kit"], ["Ida"], ["Lou"], ["Jon"]]\n{CIRCLE}[columns]\n{NAMES}'
    ),
    "traits": f"remarks = []\n[row]\n[columns]\n{TRAITS}{FRUIT}",
    "repeats": f'remarks = []\n{CIRCLE}[columns]\n{NAMES}drink = ["tea", "tea", "gin", "gin"]',
    "unused": (
        f'remarks = []\nquestion = "Who has the fig?"\n[columns]\n{NAMES}'
        'fruit = { values = ["fig", "lime", "pear", "plum", "quince"], uses = [0, 1] }'
    ),
    "no single value": (
        'remarks = []\n[row]\nlines = 4\n[columns]\ncolour = { values = ["red", "blue"], '
        "uses = [0, 4] }"
    ),
    "knights": f"remarks = []\n[columns]\n{NAMES}{KNIGHTS}",
    "truthful": f"remarks = [{SAID}]\n[columns]\n{NAMES}{FRUIT}{ROLE}",
    "lies": f"lies = 1\nremarks = [{SAID}]\n[columns]\n{NAMES}{FRUIT}",
}


def only_solution(record):
    puzzle = parse_puzzle(record["toml"])
    (only,) = solutions_of(puzzle)
    assert puzzle.grid.table(only) == record["solution"]
    assert not puzzle.guesses and not any(remark.stated for remark in puzzle.remarks)
    return puzzle, only


@pytest.mark.parametrize("kind", DRAFTS)
@pytest.mark.parametrize("grade", [(), ("--grade", "any")])
def test_a_draft_of_each_kind_is_finished_with_nothing_to_spare(tmp_path, kind, grade):
    (path := tmp_path / "draft.toml").write_text(f"# mine\n{DRAFTS[kind]}")
    (record,) = records(run("new", "--from", path, "--seed", 1, *grade, "--json"))
    (puzzle, _), kept = only_solution(record), load(path).remarks
    assert puzzle.remarks[: len(kept)] == kept and "# mine" in record["toml"]
    for at in range(len(kept), len(puzzle.remarks)):
        fewer = replace(puzzle, remarks=puzzle.remarks[:at] + puzzle.remarks[at + 1 :])
        assert decide(fewer).status == "ambiguous"


def made(*options):
    return records(run("new", "--seed", 1, "--jobs", 1, "--json", *options))


def test_a_mystery_has_a_culprit_who_lies_among_several_speakers():
    for record in made("--theme", "mystery", "--size", "4x3", "--count", 4):
        puzzle, only = only_solution(record)
        (culprit,) = (line["suspect"] for line in record["solution"] if "guilty" in line.values())
        assert puzzle.questions[0].answer(puzzle.grid, [only]) == culprit
        told = {
            (remark.text.split()[0], holds(remark.quoted.said, puzzle.grid, only))
            for remark in puzzle.remarks
            if remark.quoted
        }
        assert [name for name, true in told if not true] == [culprit] and len(told) >= 3


@pytest.mark.parametrize("size", ["3x3", "4x2", "5x2"])
def test_a_round_table_needs_no_seat_numbers(size):
    (record,) = made("--theme", "round-table", "--size", size)
    puzzle, _ = only_solution(record)
    assert decide(puzzle).puzzle.grid.anchored


@pytest.mark.parametrize("theme", ["mystery", "round-table"])
@pytest.mark.parametrize("grade", GRADES[:3])
def test_the_wider_themes_have_the_grade_asked_for(theme, grade):
    assert explain(parse_puzzle(write_puzzle(generate("4x4", 1, grade, theme)))).grade == grade


def test_a_theme_may_count_its_lies(tmp_path):
    for record in records(
        new(tmp_path, f"lies = 1\n{BARE}", "--size", "3x2", "--count", 3, "--json")
    ):
        puzzle, only = only_solution(record)
        said = [holds(r.quoted.said, puzzle.grid, only) for r in puzzle.remarks if r.quoted]
        assert sorted(said) == [False, True, True]


def with_pets(keys):
    return f'{BARE}pet = {{ values = ["cat", "dog", "newt", "owl"], {keys} }}\n'


@pytest.mark.parametrize(
    ("theme", "message"),
    [
        (with_pets('traits = { furry = ["cow"] }'), '"cow" is not a value of column "pet"'),
        (with_pets("uses = [1, 2]"), "needs 4 lines or more"),
        (with_pets('uses = [0, 1], rest = "cat"'), "rest is one value"),
        ("lies = 1\n" + with_pets('truthful = "cat"'), "already says who lies"),
        ('[row]\nshape = "square"\n' + with_pets("uses = [0, 1]"), 'shape is "circle"'),
        ('question = "Whither?"\n' + with_pets("uses = [0, 1]"), '"Whither?" is not understood'),
    ],
)
def test_mistakes_in_a_wider_theme_are_named(tmp_path, theme, message):
    result = new(tmp_path, theme, "--size", "3x3")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_the_shipped_mystery_names_its_culprit():
    puzzle = load("death-at-skerry-light")
    assert not puzzle.guesses and not load("aunt-ottilie-at-ninety").guesses
    assert puzzle.questions[0].answer(puzzle.grid, [decide(puzzle).answer]) == "Clemency"
