"""The labelled sentences. One labelled "refused" may be asked about, and must never be read."""

import pytest

from tests.english.reading import FOLDER, cases, means

CASES = [case for path in sorted(FOLDER.glob("*.txt")) for case in cases(path.name)]
_, *LISTED = (FOLDER.parent / "still-failing.txt").read_text("utf-8").split("\n\n")
MISREAD, MISSED, _ = (set(part.splitlines()[1:]) for part in LISTED)


def marked(chosen, failing):
    known = pytest.mark.xfail(strict=True, reason="listed in still-failing.txt")
    return [
        pytest.param(case, id=case.text, marks=[known] * (case.text in failing)) for case in chosen
    ]


@pytest.mark.parametrize("case", marked([c for c in CASES if c.label == "refused"], MISREAD))
def test_a_misleading_sentence_is_never_read(case):
    assert case.outcome().kind != "read"


@pytest.mark.parametrize("case", marked([c for c in CASES if c.label != "refused"], MISSED))
def test_a_sound_sentence_is_read_or_guessed_as_it_is_meant(case):
    assert means(case.outcome(), case.frame.grid, case.label)


@pytest.mark.parametrize("case", [case for case in CASES if case.text in MISSED])
def test_a_sentence_that_is_missed_is_at_least_not_read(case):
    assert case.outcome().kind != "read"
