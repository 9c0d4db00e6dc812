import hashlib
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.referee.towers import RING, ring_reveal
from tests.support import records, run
from workbench.errors import Unsound
from workbench.reveal import verify

SEALED = RING.read_bytes()
COMMITMENT = hashlib.sha256(SEALED).hexdigest()
VALUES = [value for column in ring_reveal().puzzle.grid.columns for value in column.values]


@pytest.fixture
def check(tmp_path):
    def verify_bytes(data, commitment=COMMITMENT):
        (tmp_path / "pasted.md").write_bytes(data)
        result = run("verify", tmp_path / "pasted.md", "--commitment", commitment)
        assert not {*VALUES} & {*re.findall(r"\w+", result.output.replace(str(tmp_path), ""))}
        return result

    return verify_bytes


@pytest.mark.parametrize("bom", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
@pytest.mark.parametrize("text", [SEALED, SEALED[:-1]], ids=["whole", "no final newline"])
def test_what_pasting_does_is_forgiven(check, bom, newline, text):
    result = check(bom + text.replace(b"\n", newline), COMMITMENT.upper())
    assert result.exit_code == 0
    assert COMMITMENT in result.stdout


@pytest.mark.parametrize(
    "edited",
    [
        SEALED + b"\n",
        SEALED + b" ",
        b"\n" + SEALED,
        b"\xef\xbb\xbf" * 2 + SEALED,
        SEALED.replace(b"\n", b"\r"),
        SEALED.replace(b"\n", b" \n", 1),
        SEALED.replace(b"bell", b"b\xe9ll", 1),
        SEALED.decode().encode("utf-16"),
        b"",
    ],
    ids=range(9),
)
def test_nothing_else_is_forgiven(check, edited):
    assert check(edited).exit_code == 1


@given(st.integers(0, len(SEALED) - 2), st.integers(0, 3), st.binary(max_size=2))
def test_any_edit_fails(tmp_path, at, removed, added):
    edited = SEALED[:at] + added + SEALED[at + removed :]
    if edited.replace(b"\r\n", b"\n") not in (SEALED, SEALED[:-1]):
        (tmp_path / "edited.md").write_bytes(edited)
        with pytest.raises(Unsound, match="not the file that was sealed"):
            verify(tmp_path / "edited.md", COMMITMENT)


@pytest.mark.parametrize("commitment", [COMMITMENT[:16], COMMITMENT + "0", "g" * 64, ""])
def test_a_commitment_is_all_64_digits(check, commitment):
    result = check(SEALED, commitment)
    assert result.exit_code == 2
    assert "64" in result.stderr


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ({"| 1 | Meech": "| 1 | Nunn", "| 4 | Nunn": "| 4 | Meech"}, "breaks its own remarks"),
        ({"| 1 | Meech": "| 1 | Nunn"}, "every value as often"),
        ({'pos("School") < pos("Ferry")': "1 < 2"}, "more than one solution"),
        ({'pos("School")': 'pos("nobody")'}, "formula"),
        ({"remarks 2, 3, 4:": "remarks 2, 3:"}, "step 2 of the ladder does not follow"),
        ({"line 4\n": "lines 3, 4\n", "lines 1, 3\n": "line 1\n"}, "step 4 of the ladder"),
        ({"duty on lines 1, 3": "duty on line 1"}, "does not settle every cell"),
    ],
)
def test_a_false_reveal_fails_under_its_own_hash(check, edits, cause):
    text = SEALED.decode()
    for old, new in edits.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    result = check(text.encode(), hashlib.sha256(text.encode()).hexdigest())
    assert result.exit_code == 1
    assert cause in result.stderr


def test_wrong_calls(check, tmp_path):
    assert check(b"hello\n", hashlib.sha256(b"hello\n").hexdigest()).exit_code == 2
    assert run("verify", tmp_path / "missing.md", "--commitment", COMMITMENT).exit_code == 2
    assert run("verify", RING, "--commitment", COMMITMENT, "--dice", "7").exit_code == 2
    result = run("verify", RING)
    assert result.exit_code == 2
    assert "--commitment" in result.stderr


def test_json():
    (record,) = records(run("verify", RING, "--commitment", COMMITMENT, "--json"))
    assert (record["status"], record["commitment"]) == ("verified", COMMITMENT)
    (record,) = records(run("verify", RING, "--commitment", "0" * 64, "--json"))
    assert record["status"] == "failed"
