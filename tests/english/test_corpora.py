"""The scorer tells a right answer from a refusal and from a wrong one."""

import pytest

from benchmarks.corpora import score

PUZZLE = {
    "setting": "Two guests came to dinner.",
    "columns": {"guests": ["Ames", "Bell"], "prices": ["$5", "$7"]},
    "remarks": ["Ames paid more than Bell."],
    "solution": [["$5", "Bell"], ["$7", "Ames"]],
}
ROW = "Two people stand in a row.\nname: Ida, Jon\nfruit: fig, lime\n\n1. Ida is left of Jon.\n"


@pytest.mark.parametrize(
    ("record", "verdict"),
    [
        (PUZZLE, "right"),
        (PUZZLE | {"remarks": ["Ames envies Bell."]}, "refused"),
        (PUZZLE | {"remarks": ["Ames paid less than Bell."]}, "wrong"),
        (PUZZLE | {"remarks": ["Ames paid $5 or $7."]}, "wrong"),
        (PUZZLE | {"remarks": ["Ames envies Bell.", "Ames paid $5."]}, "wrong"),
        ({"text": f"{ROW}What position is Jon at?", "asked": "Jon", "line": 2}, "right"),
        ({"text": f"{ROW}What position is Jon at?", "asked": "Jon", "line": 1}, "wrong"),
        ({"text": f"{ROW}What position is the fig at?", "asked": "fig", "line": 1}, "wrong"),
        ({"text": ROW, "asked": "Jon", "line": 2}, "refused"),
    ],
)
def test_verdicts(record, verdict):
    assert score(record).verdict == verdict
