import json
from itertools import combinations
from pathlib import Path
from statistics import fmean

import pytest

from tests.support import records, run

ROW = {
    "id": "row",
    "row": {"noun": "house"},
    "columns": {"name": ["Ida", "Jon", "Kit"], "drink": ["iced tea", "milk", "7"]},
    "solution": [
        {"name": "Jon", "drink": "iced tea"},
        {"name": "Ida", "drink": "7"},
        {"name": "Kit", "drink": "milk"},
    ],
}
NO_ROW = {**ROW, "id": "free", "row": None}
RIGHT = ROW["solution"]


def write(path, *lines):
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return path


def score(tmp_path, puzzles, *attempts):
    files = write(tmp_path / "set", *puzzles), write(tmp_path / "tries", *attempts)
    return run("score", *files, "--json")


@pytest.mark.parametrize(
    ("puzzle", "solution", "right"),
    [
        (ROW, RIGHT, 6),
        (ROW, [{"Drink ": " ICED  tea", "NAME": "jon"}, {"name": "Ida", "drink": 7}, RIGHT[2]], 6),
        (ROW, [["icedtea", "Jon"], [7.0, "Ida"], ["Kit", "milk"]], 6),
        (ROW, [{"house": n, **RIGHT[n - 1]} for n in (3, 1, 2)], 6),
        (ROW, [[n, *RIGHT[n - 1].values()] for n in (3, 1, 2)], 6),
        (ROW, {f"House {n}": RIGHT[n - 1] for n in (3, 1, 2)}, 6),
        (ROW, {"Drink": ["iced tea", 7, "milk"], "name": ["Jon", "Ida"]}, 5),
        (ROW, {"4": RIGHT[0], "2": ["Ida", 7]}, 2),
        (NO_ROW, {"Kit": {"drink": "milk"}, "Jon": ["iced tea"], "Ida": ["milk"]}, 2),
        (NO_ROW, {"drink": ["milk", "7"], "name": ["Kit", "Ida"]}, 2),
        (ROW, RIGHT[::-1], 2),
        (ROW, RIGHT[:1], 2),
        (ROW, [{"name": "Jon", "drink": None}, "?", {"name": ["Kit", "Ida"]}], 1),
        (ROW, [["Ida", "Jon", "Kit", "iced tea", "milk", "7"]] * 3, 0),
        (ROW, "I give up", 0),
        (ROW, None, 0),
        (NO_ROW, RIGHT[::-1], 3),
        (NO_ROW, [["7"], ["iced tea"], ["milk"]], 3),
        (NO_ROW, [["Kit", "7"], ["Ida", "milk"], ["Jon", "iced tea"]], 1),
        (NO_ROW, [["Kit", drink] for drink in ROW["columns"]["drink"]], 0),
    ],
)
def test_cells_are_marked(tmp_path, puzzle, solution, right):
    (report,) = records(score(tmp_path, [puzzle], {"id": puzzle["id"], "solution": solution}))
    cells = 6 if puzzle["row"] else 3
    assert (report["right"], report["cells"], report["solved"]) == (right, cells, right == cells)


def test_a_puzzle_not_attempted_counts_as_wrong(tmp_path):
    (report,) = records(score(tmp_path, [ROW, NO_ROW], {"id": "free", "solution": RIGHT}))
    assert (report["attempted"], report["puzzle_accuracy"], report["right"]) == (1, 0.5, 3)
    assert [mark["solved"] for mark in report["marks"]] == [False, True]


def test_an_attempt_in_no_known_shape_is_told_from_a_wrong_one(tmp_path):
    attempts = {"response": "I give up."}, {"solution": [["7"], ["milk"], ["iced tea"]]}
    (report,) = records(score(tmp_path, [ROW, NO_ROW], *attempts))
    assert [(mark["filled"], mark["right"]) for mark in report["marks"]] == [(0, 0), (3, 1)]
    assert (report["no_answer"], report["wrong"]) == (1, 1)
    assert "No answer found 1;" in run("score", tmp_path / "set", tmp_path / "tries").stdout


def test_attempts_without_ids_go_in_order(tmp_path):
    (report,) = records(score(tmp_path, [ROW, NO_ROW], {"solution": []}, {"answer": RIGHT}))
    assert [mark["solved"] for mark in report["marks"]] == [False, True]


def test_pass_at_k_is_the_share_of_k_attempts_that_include_a_right_one(tmp_path):
    tries = {"row": [True, False, False, False], "free": [True, True, False, False, False]}
    attempts = [
        {"id": name, "response": json.dumps(RIGHT) if right else "No."}
        for name, each in tries.items()
        for right in each
    ]
    puzzles = [{**ROW, "grade": "hard"}, {**NO_ROW, "grade": "easy"}]
    (report,) = records(score(tmp_path, puzzles, *attempts))
    chances = {
        str(k): fmean(fmean(map(any, combinations(each, k))) for each in tries.values())
        for k in (1, 2, 3, 4)
    }
    assert report["pass_at"] == pytest.approx(chances)
    by_grade = [(grade, g["puzzle_accuracy"]) for grade, g in report["by_grade"].items()]
    assert by_grade == [("easy", 0.4), ("hard", 0.25)]
    assert report["by_size"]["3x2"]["attempts"] == 9
    assert "pass@4          100.0%" in run("score", tmp_path / "set", tmp_path / "tries").stdout


def test_a_set_from_release_1_still_scores():
    sample = Path(__file__).parents[1] / "samples/set-1.jsonl"
    (report,) = records(run("score", sample, sample, "--json"))
    assert (report["solved"], report["right"]) == (3, 20)
    assert list(report["by_grade"]) == ["easy", "ungraded"]


def test_a_set_solves_itself(tmp_path):
    path = tmp_path / "set.jsonl"
    run("new", "--count", 4, "--jobs", 1, "--seed", 1, "--json", "-o", path)
    assert run("score", path, path).stdout.splitlines() == [
        "Puzzles solved  4 of 4 (100.0%)",
        "Cells right     60 of 60 (100.0%)",
    ]


@pytest.mark.parametrize(
    ("puzzles", "attempts", "message"),
    [
        ([ROW], [{"id": "other", "solution": RIGHT}], "matches no puzzle"),
        ([ROW, ROW], [ROW], 'repeats the id "row"'),
        ([ROW], [{"id": "row"}], "has no response"),
        ([ROW], [RIGHT], "is not an object"),
        ([ROW], [ROW, {"solution": RIGHT}], "every attempt an id, or none"),
        ([{"id": "row", "solution": RIGHT}], [ROW], "the set goes before the attempts"),
        ([{**ROW, "columns": 3}], [ROW], "is not a puzzle"),
        ([], [], "holds no puzzles"),
    ],
)
def test_files_that_cannot_be_marked_say_why(tmp_path, puzzles, attempts, message):
    result = score(tmp_path, puzzles, *attempts)
    assert result.exit_code == 2
    assert message in records(result)[0]["errors"][0]["message"]
