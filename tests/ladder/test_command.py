import re
from pathlib import Path

from tests.support import records, run

ROOT = Path(__file__).parents[2]
RING = (ROOT / "puzzles/ring-of-five.toml").read_text()
OPEN = 'remarks = []\n[row]\n[columns]\nname = ["Ida", "Jon"]\n'


def steps_of(puzzle):
    (record,) = records(run("ladder", puzzle, "--json"))
    assert record["status"] == "unique"
    return record["steps"]


def test_the_ring_has_its_four_steps():
    steps = steps_of("ring-of-five")
    assert [(s["key"], s["remarks"], [d["remarks"] for d in s["deductions"]]) for s in steps] == [
        (6, [5, 6, 7], [[6], [7], [5]]),
        (2, [2, 3, 4], [[2, 3, 4]]),
        (8, [8, 10, 11], [[8, 10, 11]]),
        (9, [9, 12], [[9], [12]]),
    ]
    assert [", ".join(f"{c['line']} {c['value']}" for c in s["cells"]) for s in steps] == [
        "5 Crole, 5 1712, 5 Harvest",
        "1 Meech, 2 Tolliver, 3 Bagley, 3 1803, 4 Nunn",
        "1 1758, 2 1607, 2 Ferry, 4 1644",
        "1 School, 3 Dawn, 4 Wedding",
    ]
    assert all(deduction["smallest"] for step in steps for deduction in step["deductions"])
    assert steps[0]["phrase"] == "the tenor's whole line"
    for words in ("4, 2 and 3 chain four", "the founder and year that they share", "tenor taken"):
        assert words in steps[1]["reading"]


def test_the_ring_with_every_name_and_year_changed_has_the_same_ladder(tmp_path):
    old = "Bagley Crole Meech Nunn Tolliver 1607 1644 1712 1758 1803 Dawn Ferry Harvest School"
    new = "Yeo Quill Abbot Varley Dunn 1590 1666 1701 1820 1911 Vigil Market Curfew Angelus"
    names = dict(zip([*old.split(), "Wedding"], [*new.split(), "Storm"], strict=True))
    (tmp_path / "copy.toml").write_text(re.sub(r"\w+", lambda m: names.get(m[0], m[0]), RING))
    expected = steps_of("ring-of-five")
    for step in expected:
        for part in (step, *step["deductions"]):
            for cell in part["cells"]:
                cell["value"] = names[cell["value"]]
    assert steps_of(tmp_path / "copy.toml") == expected


def test_one_bad_file_does_not_stop_the_others(tmp_path):
    (tmp_path / "open.toml").write_text(OPEN)
    result = run("ladder", tmp_path / "open.toml", tmp_path / "no.toml", "ring-of-five", "--json")
    assert [record["status"] for record in records(result)] == ["ambiguous", "unreadable", "unique"]
    assert result.exit_code == 2
    result = run("ladder", tmp_path / "open.toml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "ambiguous" in result.stderr


def test_the_docs_show_what_the_command_prints():
    example = (ROOT / "docs/ladder.md").read_text().split("$ workbench ladder ring-of-five\n")[1]
    assert run("ladder", "ring-of-five").stdout.split() == example.split("```")[0].split()
