"""The manual's examples, run as they are printed."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest

from tests.support import run
from workbench.author.diagnosis import diagnose
from workbench.files import load, parse_pasted, parse_puzzle
from workbench.files.pasted.lines import MOST_PIECES
from workbench.puzzle import Column, holds, limits, parse_means
from workbench.puzzle.means import decimal
from workbench.puzzle.scale_guesses import is_certain
from workbench.solve import decide, prove
from workbench.toml_text import MOST_ENTRIES

DOCS = Path(__file__).parents[2] / "docs"
FORMAT = (DOCS / "puzzle-files.md").read_text(encoding="utf-8")
SCALES = (DOCS / "scales.md").read_text(encoding="utf-8")
PASTED = (DOCS / "pasted-text.md").read_text(encoding="utf-8")


def blocks(page):
    """Each fenced block, with its language and the paragraph before it."""
    return re.findall(r"((?:.+\n)*)\n```(\w+)\n((?:.*\n)*?)```", page)


def table(heading, page=FORMAT):
    section = page.split(f"# {heading}\n")[1].split("\n#")[0]
    return [row.strip("| ").split(" | ") for row in re.findall(r"(?m)^\|.*", section)[2:]]


def test_every_example_of_the_format_is_a_sound_puzzle():
    parse = {"toml": parse_puzzle, "text": parse_pasted}
    examples = blocks(FORMAT + SCALES + PASTED)
    verdicts = [diagnose(parse[language](text)).sound for _, language, text in examples]
    assert verdicts == [True] * 6


def test_every_example_of_means_is_true_of_the_stalls():
    stalls = parse_puzzle(blocks(FORMAT)[0][2])
    examples = [row[2].strip("`") for row in table("`means`") if len(row) == 3]
    assert len(examples) == 10
    for means in examples:
        assert holds(parse_means(means, stalls.grid), stalls.grid, decide(stalls).answer)


@pytest.mark.parametrize("row", table("Kinds", SCALES), ids=lambda row: row[0])
def test_each_scale_is_as_listed(row):
    kind, values, numbers, *units = row
    scale = Column.of("x", tomllib.loads(f"x = [{values.strip('`')}]")["x"]).scale
    assert (scale.kind, ", ".join(map(str, scale.numbers))) == (kind, numbers)
    assert all(scale.in_unit(unit) for unit in re.findall(r"\w+", "".join(units)))


@pytest.mark.parametrize(
    ("row", "certain"),
    [(row, True) for row in table("What stands unasked", SCALES)]
    + [(row, False) for row in table("What is asked", SCALES)],
)
def test_each_spelling_stands_or_is_asked_about_as_listed(row, certain):
    column = Column.of("x", tomllib.loads(f"x = [{row[1].strip('`')}]")["x"])
    assert (", ".join(map(decimal, column.scale.numbers)), is_certain(column)) == (row[2], certain)


def test_the_limits_are_as_listed():
    counts = [
        limits.LINES,
        limits.VALUES,
        limits.COLUMNS,
        limits.QUESTIONS,
        limits.REMARKS,
        limits.REMARK_CHARACTERS,
    ]
    rest = [f"{limits.FILE_BYTES >> 20} MB", f"{limits.NESTING}", f"{limits.TERMS:,}", "15"]
    rest += [f"{MOST_ENTRIES:,}", f"{MOST_PIECES:,}"]
    assert [row[1] for row in table("Limits")] == [f"{count:,}" for count in counts] + rest


@pytest.mark.parametrize("name", [row[0].strip("`") for row in table("Shipped puzzles")])
def test_each_shipped_puzzle_is_plain_english_with_one_solution(name):
    puzzle = load(name)
    assert (puzzle.id, prove(puzzle).status) == (name, "unique")
    assert not any(remark.stated for remark in puzzle.remarks)


def test_the_guide_goes_from_a_broken_draft_to_a_seal(tmp_path, monkeypatch):
    """Blocks write or edit the file last named; in a session, … stands for any lines."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    statuses = []
    for before, language, text in blocks((DOCS / "authoring.md").read_text(encoding="utf-8")):
        if language == "console":
            for command, shown in re.findall(r"(?m)^\$ workbench (.*)\n((?:(?!\$ ).*\n)*)", text):
                result = run(*shlex.split(command))
                pattern = ".*?".join(map(re.escape, re.split(r"(?m)^ *…\n|…", shown)))
                assert re.fullmatch(pattern, result.output, re.DOTALL), result.output
                statuses.append(result.exit_code)
        elif language == "text":
            Path(re.findall(r"`(\S+\.txt)`", before)[-1]).write_text(text, encoding="utf-8")
        elif language == "diff":
            (file,) = tmp_path.glob("*.toml")
            old, new = ("".join(re.findall(rf"(?m)^[ {sign}](.*\n)", text)) for sign in "-+")
            assert old in file.read_text(encoding="utf-8")
            file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert statuses == [2, 2, 1, 1, 0, 0]
    assert list(tmp_path.glob("sealed/*/reveal-*.md"))
