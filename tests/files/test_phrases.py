"""The keys with which a puzzle file says what its words mean."""

import pytest

from workbench.errors import Unreadable
from workbench.files import parse_puzzle, write_puzzle
from workbench.puzzle import Phrases

BELLS = """
setting = "Ida rang them all."
story = ["Ida rang them all."]
noun = ["bell", "chime"]
gender = false
remarks = []

[row]
noun = "place"
first = "treble"
last = "tenor"
stands = "hangs in"
less = ["hangs {} before", "is {} lighter than"]

[columns]
founder = ["Hale", "Orme", "Pike"]
year = { values = [1650, 1700, 1750], says = "was cast in {}", unit = "year" }
gender = ["f", "m", "x"]
"""


def test_phrases_nouns_and_story_are_read_and_written_back():
    puzzle = parse_puzzle(BELLS)
    grid = puzzle.grid
    assert (grid.nouns, grid.gender, puzzle.story) == (("bell", "chime"), False, (puzzle.setting,))
    assert grid.row.aliases == (("treble", 1), ("tenor", 3))
    assert grid.row.phrases.less == ("hangs {} before", "is {} lighter than")
    assert grid.columns[1].phrases == Phrases(says=("was cast in {}",), unit=("year",))
    written = write_puzzle(puzzle)
    assert '[columns.year]\nvalues = [1650, 1700, 1750]\nsays = "was cast in {}"\n' in written
    assert parse_puzzle(written) == puzzle


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("cast in {}", "cast in", 'line 17: says "was cast in" needs one {}'),
        ("{} before", "{gap} before", "line 13: less .* for the gap"),
        ("gender = false", 'gender = "no"', "line 5: gender = false says"),
        ('last = "tenor"', 'last = "Treble"', 'line 11: "Treble" already names line 1'),
    ],
)
def test_a_faulty_key_is_named_with_its_line(old, new, fault):
    with pytest.raises(Unreadable, match=fault):
        parse_puzzle(BELLS.replace(old, new))
