"""The board as the terminal draws it."""

from tests.support import run

FRUIT = """
remarks = ["Ida has the lime.", "Ida has the cat."]
columns = { name = ["Ida", "Jon"], fruit = ["fig", "lime"], pet = ["cat", "lamb"] }
"""


def test_the_code_l_in_ink_is_not_taken_for_a_forged_ledger(tmp_path):
    path = tmp_path / "fruit.toml"
    path.write_text(FRUIT)
    output = run("play", str(path), input="I give up\n").output
    assert "1 Ida | [L]   | [C]\n2 Jon | [F]   | [L]\n" in output
