import re
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from tests.support import brute_force, grid_of, records, run
from workbench.author.generator import complete, generate
from workbench.author.generator.facts import DRAW, NEED_A_ROW, Facts
from workbench.author.generator.making import make
from workbench.author.generator.recipe import themed
from workbench.author.themes import group, load_theme, shipped
from workbench.deduce.walkthrough import GRADES, explain
from workbench.english.round_trip import read_back
from workbench.english.write import Writer
from workbench.errors import Unreadable, Unsound
from workbench.files import load, parse_puzzle, write_puzzle
from workbench.puzzle import Puzzle, holds
from workbench.puzzle.formula import Pos
from workbench.solve import Search, decide, prove

CLASSIC = [theme for theme in group("all") if not theme.specimen(4, 4).beyond_grid]


def spare(puzzle, first=0):
    """The remarks from `first` on without which there is still one solution."""
    others = (puzzle.remarks[:n] + puzzle.remarks[n + 1 :] for n in range(len(puzzle.remarks)))
    verdicts = [decide(replace(puzzle, remarks=remarks)).status for remarks in others]
    return [n for n, status in enumerate(verdicts) if n >= first and status == "unique"]


@pytest.mark.parametrize("theme", ["tower", "auction"])
@pytest.mark.parametrize("size", ["3x2", "3x3", "4x2"])
def test_brute_force_finds_one_solution_and_no_spare_remark(size, theme):
    for index in range(8):
        puzzle, solution, *_ = make(themed(size, "any", theme), 1, index)
        assert brute_force(puzzle.grid, puzzle.meanings) == [solution]
        for fewer in combinations(puzzle.meanings, len(puzzle.meanings) - 1):
            assert len(brute_force(puzzle.grid, fewer)) > 1


@pytest.mark.parametrize("theme", shipped())
def test_a_shipped_theme_reads_back_exactly(theme):
    stocks = load_theme(theme).stocks
    lines, columns = min(10, *(stock.lines[-1] for stock in stocks)), len(stocks)
    for index, size in enumerate([f"3x{columns}", f"{lines}x{columns}", "5x3", "7x2"]):
        puzzle = generate(size, 7, "any", theme, index)
        text = write_puzzle(puzzle)
        assert ("means" in text) == (puzzle.language != "en") and "answer" not in text
        assert parse_puzzle(text) == puzzle


@pytest.mark.parametrize("theme", CLASSIC, ids=lambda theme: theme.name)
def test_every_kind_of_fact_reads_back_for_every_shipped_column(theme):
    rng = Random(1)
    grid = theme.cast(5, len(theme.stocks), rng, "all").grid
    writer = Writer(grid)
    facts = Facts(grid, (tuple(range(grid.size)),) * 10, rng, grid.sought)
    said = []
    for kind, column in product(DRAW, grid.sought):
        facts.regroup()
        facts.gifts = 1
        if grid.row or kind not in NEED_A_ROW:
            drawn = (DRAW[kind](facts, Pos(column, value)) for value in rng.sample(range(5), 3))
            said += writer.drafts((fact.clue for fact in filter(None, drawn)), rng)
    read = [read_back(grid, remark.text, remark.meaning) for remark in said]
    assert [r.text for r, back in zip(said, read, strict=True) if not back] == []
    assert [remark.rules for remark in read] == [remark.rules for remark in said]


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize(
    ("size", "theme"), [("5x3", "tower"), ("4x4", "bakery"), ("6x6", "street")]
)
def test_the_written_file_has_the_grade_asked_for(size, theme, grade):
    puzzle = parse_puzzle(write_puzzle(generate(size, 2, grade, theme)))
    assert prove(puzzle).status == "unique"
    assert explain(puzzle).grade == grade
    assert grade == "easy" or spare(puzzle) == []


def test_a_size_that_cannot_reach_a_grade_says_so():
    result = run("new", "--size", "3x2", "--theme", "auction", "--grade", "fiendish")
    assert result.exit_code == 2
    assert "3x2" in result.stderr and "fiendish" in result.stderr


@pytest.mark.parametrize("theme", ["tower", "auction"])
def test_few_remarks_hand_over_a_cell(theme):
    gifts = total = 0
    for index in range(20):
        puzzle, solution, *_ = make(themed("5x4", "any", theme), 3, index)
        with Search(puzzle.grid, puzzle.meanings) as search:
            cells = puzzle.grid.cells(solution)
            gifts += sum(bool(search.forced([one], cells)) for one in search.selectors)
        total += len(puzzle.remarks)
    assert gifts < total / 8


def test_remarks_are_of_varied_kinds():
    said = [
        remark.text
        for index in range(40)
        for remark in generate("5x4", 1, "any", index=index).remarks
    ]
    for words in ["next to", "lighter", "exactly", "either", "Neither", "between", "Of ", " not "]:
        assert 0 < sum(words in text for text in said) < len(said) / 2


@pytest.mark.parametrize("size", ["1x2", "11x3", "5x1", "5x11", "five", "5x", "5x3x2", ""])
def test_sizes_out_of_range_are_refused(size):
    result = run("new", "--size", size)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "size" in result.stderr


def test_an_unknown_grade_is_refused():
    with pytest.raises(Unreadable, match="starter, easy, medium, hard, fiendish and any"):
        generate(grade="tricky")


@pytest.fixture(scope="module")
def ring():
    return load("ring-of-five")


@pytest.mark.parametrize("grade", ["any", "easy", "medium", "hard"])
@pytest.mark.parametrize("kept", [0, 4])
def test_a_draft_keeps_its_remarks_and_answer(ring, kept, grade):
    draft = replace(ring, remarks=ring.remarks[:kept], answer=decide(ring).answer)
    puzzle = parse_puzzle(write_puzzle(complete(draft, 5, grade)))
    assert replace(puzzle, remarks=puzzle.remarks[:kept]) == draft
    assert prove(puzzle).answer == draft.answer
    assert grade == "easy" or spare(puzzle, kept) == []
    assert grade == "any" or explain(puzzle).grade == grade


def test_a_draft_without_an_answer_gets_one_that_fits(ring):
    draft = replace(ring, remarks=ring.remarks[:3])
    answers = {decide(complete(draft, seed)).answer for seed in range(4)}
    assert len(answers) > 1
    assert all(holds(m, ring.grid, answer) for m in draft.meanings for answer in answers)


def test_a_draft_past_the_limit_is_refused():
    grid = grid_of(
        **{c: " ".join(f"{c}{v}" for v in "abcdefghijklm") for c in "cdefghijklmnopqrstuv"}
    )
    with pytest.raises(Unreadable, match="260 cells"):
        complete(Puzzle(grid, ()))


def test_a_finished_puzzle_needs_nothing(ring):
    assert complete(ring, 1) == ring


def test_a_draft_that_cannot_be_mended_is_refused(ring):
    wrong = tuple(column[::-1] for column in decide(ring).answer)
    with pytest.raises(Unsound, match="answer"):
        complete(replace(ring, answer=wrong))
    text = write_puzzle(ring).replace("remarks = [", 'remarks = ["Crole cast the oldest bell.",')
    with pytest.raises(Unsound, match="contradict"):
        complete(parse_puzzle(text))


@pytest.mark.parametrize(
    "grid",
    [
        '[columns]\nname = ["Ida", "Jon", "Kit"]\nfruit = ["fig", "lime", "plum"]',
        '[columns]\nname = ["Ida", "Jon"]\nrent = ["$400", "$450"]',
        '[row]\n[columns]\nname = ["Ida", "Jon", "Kit"]\nchild = ["Kit", "Ida", "Lou"]',
        '[row]\n[columns]\nside = ["left", "right", "next"]\nscore = [1, 2, 3]',
        '[row]\nnoun = "seat"\n[columns]\ndrink = ["tea", "iced tea", "no tea"]',
    ],
)
def test_awkward_grids_are_completed_in_english(tmp_path, grid):
    draft = tmp_path / "draft.toml"
    draft.write_text(f"remarks = []\n{grid}")
    for record in records(
        run("new", "--from", draft, "--count", 3, "--jobs", 1, "--seed", 1, "--json")
    ):
        puzzle = parse_puzzle(record["toml"])
        assert not any(remark.stated for remark in puzzle.remarks)
        (only,) = brute_force(puzzle.grid, puzzle.meanings)
        assert puzzle.grid.table(only) == record["solution"]


GRID = """
[row]  # mine
noun = "plot"
[columns]
name = ["Ida", "Jon", "Kit"]
crop = ["kale", "leeks", "peas"]  # [check these]
"""


@pytest.mark.parametrize(
    "remarks",
    [
        "remarks = []",
        '# remarks = ["old"]\nRemarks = [  # none yet ]\n]  # to do',
        'id = "mine"\nremarks = [\n  # first\n  "Ida has the kale."  # keep, "as is"\n]',
        'setting = """\nremarks = [x]"""  # odd\nremarks = [“Ida has the kale.”,]',
        "remarks = [{ text = '[Odd]', means = 'pos(\"Jon\") % 2 == 1' }]  # sly",
    ],
)
def test_a_finished_draft_keeps_its_comments(tmp_path, remarks):
    draft, finished = tmp_path / "draft.toml", tmp_path / "finished.toml"
    draft.write_text(remarks + GRID)
    assert run("new", "--from", draft, "--seed", 1, "-o", finished).exit_code == 0
    assert load(finished) == complete(load(draft), 1)
    assert re.findall("#.*", finished.read_text()) == re.findall("#.*", remarks + GRID)


def test_a_draft_with_no_list_to_add_to_is_written_afresh(tmp_path):
    draft = tmp_path / "draft.toml"
    draft.write_text('[[remarks]]\ntext = "Ida has the kale."' + GRID)
    made = run("new", "--from", draft, "--seed", 1).stdout
    assert parse_puzzle(made) == complete(load(draft), 1)
