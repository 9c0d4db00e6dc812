import json
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import workbench
from tests.strategies import KINDS, wider_puzzles
from tests.support import records, run, solutions_of
from workbench.author.bulk.records import described
from workbench.author.marking.key import Key

SAMPLES = Path(__file__).parents[1] / "samples"


def filled_in(record):
    """The prompt's own template, as a model that knew the answer would return it."""
    reply = json.loads(record["prompt"].rpartition("\n\n")[2])
    for blank in reply["solution"]:
        (line,) = (
            line
            for number, line in enumerate(record["solution"], 1)
            if next(iter(blank.values())) in (number, line.get(next(iter(blank))))
        )
        blank.update(line)
    return reply | {"answers": [question["answer"] for question in record["questions"]]}


@pytest.fixture(scope="module")
def supper():
    proof = workbench.prove(SAMPLES / "puzzle-2-supper.toml")
    return described(proof.puzzle, proof.answer)


@pytest.mark.parametrize("theme", ["street", "auction"])
def test_a_record_has_a_prompt_and_the_grade_and_score_of_its_walkthrough(theme):
    options = "--size", "4x3", "--grade", "hard", "--theme", theme, "--seed", 1
    (record,) = records(run("new", *options, "--json"))
    walkthrough = workbench.explain(workbench.parse_puzzle(record["toml"]))
    assert (record["grade"], record["score"]) == (walkthrough.grade, walkthrough.score)
    told = [remark["text"] for remark in record["remarks"]] + walkthrough.puzzle.rules
    assert all(text in record["prompt"] for text in told)
    assert Key.of(record).mark(record["prompt"]).filled == 0
    assert workbench.reward(record, record["prompt"] + json.dumps(filled_in(record))) == 1


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=4, derandomize=True, deadline=None, suppress_health_check=[*HealthCheck])
@given(st.data())
def test_the_template_filled_in_gets_full_marks_for_every_kind(kind, data):
    puzzle = data.draw(wider_puzzles(kind, unique=True))
    record = json.loads(json.dumps(described(puzzle, *solutions_of(puzzle))))
    mark = Key.of(record).mark(filled_in(record))
    assert (mark.right, mark.answered) == (mark.cells, mark.questions)
    assert workbench.reward(record, record["prompt"]) == 0


def test_the_prompt_tells_every_rule_and_not_the_authors_order(supper):
    for words in ("clockwise", "woman", "truth", "false", "Whodunnit?", "Ida, Jon, Kit, Lou"):
        assert words in supper["prompt"]


def test_a_circle_may_be_counted_from_any_seat_but_not_the_other_way_round(supper):
    lines = supper["solution"]
    assert [workbench.reward(supper, lines[at:] + lines[:at]) for at in range(4)] == [1] * 4
    assert workbench.reward(supper, lines[::-1]) < 1
    assert workbench.reward(supper, [{"name": lines[0]["name"]}]) == 0  # the rules give that
    assert workbench.reward(supper | {"given": ""}, lines[1:] + lines[:1]) < 1


@pytest.mark.parametrize(
    ("reply", "solved", "answered"),
    [
        ('{{"solution": {grid}, "answers": ["{thief}"]}}', True, 1),
        ('{{"solution": {grid}, "answers": ["Ida", "{thief}"]}}', True, 0),
        ("{grid}\nWhodunnit? It was {thief}. Case closed.", True, 1),
        ("{grid}\nIda or {thief}.", True, 0),
        ("{grid}", True, 0),
        ("Not Ida. The answer is {thief}.", False, 1),
    ],
)
def test_a_closing_question_is_marked_apart_from_the_grid(supper, reply, solved, answered):
    grid, thief = json.dumps(supper["solution"]), supper["questions"][0]["answer"]
    mark = Key.of(supper).mark(reply.format(grid=grid, thief=thief))
    assert (mark.solved, mark.answered) == (solved, answered)


def test_a_record_padded_by_a_table_of_mixed_records_still_scores():
    record = json.loads((SAMPLES / "set-1.jsonl").read_text().splitlines()[-1])
    columns = dict(sorted(record["columns"].items())) | {"pet": None}
    padded = record | {"given": "price", "columns": columns}
    assert workbench.reward(padded, record["solution"][::-1]) == 1


def test_resuming_a_set_from_release_1_leaves_it_alone(tmp_path):
    path = Path(shutil.copy(SAMPLES / "set-1.jsonl", tmp_path))
    options = "--theme", "street", "--size", "3x2", "--seed", 7, "--count", 5, "--jobs", 1
    result = run("new", *options, "--json", "-o", path, "--resume")
    assert (result.exit_code, "release" in result.stderr) == (2, True)
    assert path.read_bytes() == (SAMPLES / "set-1.jsonl").read_bytes()
