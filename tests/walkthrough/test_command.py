from html.parser import HTMLParser
from pathlib import Path

from tests.support import grid_of, puzzle_of, records, run
from workbench.deduce.walkthrough import explain, solver
from workbench.deduce.walkthrough.techniques import Technique
from workbench.files import load
from workbench.puzzle import Column, Grid, Row

DRAFT = """
remarks = [{}]
[row]
noun = "house"
[columns]
name = ["Ida", "Jon", "Kit"]
"""


def written(folder, name, *means):
    remarks = ", ".join(f"{{ text = 'As stated.', means = '{one}' }}" for one in means)
    (folder / name).write_text(DRAFT.format(remarks))
    return folder / name


def test_json_gives_the_grade_and_the_steps():
    result = run("explain", "ring-of-five", "--json")
    (record,) = records(result)
    assert (result.exit_code, record["status"], record["grade"]) == (0, "unique", "medium")
    assert record["steps"][2] == {
        "technique": "ends of an ordering",
        "remarks": [3],
        "uses": [],
        "facts": ['pos("Nunn") != 1'],
        "text": "By remark 3, Nunn's bell cannot be bell 1.",
        "supposing": None,
    }


def test_the_terminal_shows_every_step_within_its_width():
    output = run("explain", "ring-of-five").stdout
    assert all(len(line) <= 80 and line == line.rstrip() for line in output.splitlines())
    for step in explain(load("ring-of-five")).steps:
        assert f"{step.number}. {step.text}" in " ".join(output.split())
    assert output.count("Offsets that do not fit: ") == 1


def test_each_file_gets_its_status_and_the_highest_is_the_exit_status(tmp_path):
    files = [
        written(tmp_path, "open.toml", 'pos("Ida") == 1'),
        written(tmp_path, "clash.toml", 'pos("Ida") == 1', 'pos("Jon") == 1'),
        written(tmp_path, "sound.toml", 'pos("Ida") < pos("Jon") < pos("Kit")'),
    ]
    result = run("explain", "--json", *files)
    assert [record["status"] for record in records(result)] == [
        "ambiguous",
        "contradictory",
        "unique",
    ]
    assert result.exit_code == 1
    assert run("explain", *files, tmp_path / "missing.toml").exit_code == 2
    assert "workbench check" in run("explain", files[0]).stderr


def test_a_budget_that_runs_out_is_undecided(monkeypatch):
    monkeypatch.setattr(solver, "BUDGET", 5)
    result = run("explain", "ring-of-five", "--json")
    assert (result.exit_code, records(result)[0]["status"]) == (3, "undecided")


class Page(HTMLParser):
    """The tags and the words of some HTML, and the mark in each box of its grid."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.words, self.boxes = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        if tag == "td":
            self.boxes.append("")

    def handle_data(self, data):
        self.words.append(data)
        if self.tags[-1:] == ["i"] and len(data) == 1:
            self.boxes[-1] = data


def test_a_step_shows_the_grid_as_it_then_stands():
    grid = grid_of(name="Ida Jon Kit")
    steps = explain(puzzle_of(grid, 'pos("Jon") < pos("Kit")', 'pos("Ida") > pos("Kit")')).steps
    drawn = ["".join(box or "." for box in Page(step._repr_html_()).boxes) for step in steps]
    assert drawn[0] == "..×......"
    assert drawn[-1] == "×●×××●●××"


def test_the_marks_of_a_supposition_last_until_it_is_refuted():
    said = 'pos("Jon") + 1 == pos("Lou")', 'pos("Jon") + pos("Kit") == pos("Ida")'
    steps = explain(puzzle_of(grid_of(name="Ida Jon Kit Lou"), *said)).steps
    first = next(step for step in steps if step.supposing)
    end = next(step for step in steps if step.technique == "supposition")
    assert f'hidden style="--at: {first.number}; --until: {end.number}">○' in first._repr_html_()
    assert 'class="supposed"' not in steps[first.number - 2]._repr_html_()


def test_a_walkthrough_has_a_button_for_each_step():
    walkthrough = explain(load("ring-of-five"))
    page = Page(walkthrough._repr_html_())
    assert page.tags.count("input") == len(walkthrough.steps)
    assert len(page.boxes) == 6 * 25


def test_an_authors_markup_stays_text():
    grid = Grid((Column.of("<u>", ["<script>", "<img>"]),), Row("<hr>"))
    walkthrough = explain(puzzle_of(grid, 'pos("<img>") == 1'))
    for shown in (walkthrough, walkthrough.steps[-1]):
        page = Page(shown._repr_html_())
        assert not {"u", "script", "img", "hr"}.intersection(page.tags)
        assert {"<u>", "<script>", "<img>", "<hr>"} <= set(page.words)


def test_the_manual_shows_real_output_and_every_technique():
    manual = (Path(__file__).parents[2] / "docs/walkthroughs.md").read_text(encoding="utf-8")
    shown = manual.partition("$ workbench explain ring-of-five\n")[2].partition("```")[0]
    output = run("explain", "ring-of-five").stdout
    assert "Grade" in shown
    assert all(part in output for part in shown.split("    …\n"))
    assert all(f"| {technique.title} | {technique.grade} |" in manual for technique in Technique)
