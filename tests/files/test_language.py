"""`language` and `heading` choose words on paper, and are no part of a seal."""

from dataclasses import replace

import pytest

import workbench

TEXT = """
language = "ES-mx"
heading = "Lo que se sabe"
remarks = [{ text = "Ana tiene el gato.", means = 'pos("Ana") == pos("gato")' }]
[columns]
nombre = ["Ana", "Beto"]
mascota = ["gato", "perro"]
"""


def test_they_are_read_and_written():
    puzzle = workbench.parse_puzzle(workbench.write_puzzle(workbench.parse_puzzle(TEXT)))
    assert (puzzle.language, puzzle.heading) == ("es-mx", "Lo que se sabe")


def test_a_language_is_a_code():
    with pytest.raises(
        workbench.Unreadable, match=r'line 2.*"Spanish" must be a code such as "es"'
    ):
        workbench.parse_puzzle(TEXT.replace("ES-mx", "Spanish"))


def test_a_change_of_them_keeps_the_seal(tmp_path):
    puzzle = workbench.parse_puzzle(TEXT)
    first = workbench.seal(replace(puzzle, language="en", heading=""), tmp_path)
    assert workbench.seal(puzzle, tmp_path, reseal=True).commitment == first.commitment
