"""Answers written into a file: what it then means, and what stays as the author typed it."""

import tomllib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import brute_force, grid_of
from workbench.errors import Unreadable
from workbench.files import editing, parse_puzzle, remarks, write_puzzle
from workbench.files.confirming import Answers, answered, assumed, stating
from workbench.files.puzzle_file import read_puzzle
from workbench.files.remarks import Written
from workbench.puzzle import Declaration, Guess, parse_means
from workbench.puzzle.formula import TRUE

USUAL = """\
# My puzzle
title = "Fruit"  # for now
unconfirmed = ["In a row?", "All true?"]

remarks = [
  # the easy one
  "Ida has the fig.",  # keep
  { text = "Jon has the lime." }
]

# about the row
[row]
noun = "seat"

# about the columns
[columns]
name = ["Ida", "Jon", "Kit"]  # people
# what they eat
"the fruit" = [
  "fig",  # ripe
  "lime", "plum",
]
age = { values = [20, 30, 40], lower = "younger" }  # years

# about the keeper
[keeper]
name = "Tam"
"""
TABLES = """\
unconfirmed = "In a row?"
[[remarks]]
text = "Ida has the fig."  # keep
[[remarks]]
text = "Jon has the lime."
plain = "Jon has the lime."
[row]
[columns.name]
values = ["Ida", "Jon", "Kit"]
# what they eat
[columns.fruit]
values = ["fig", "lime", "plum"]
says = [
  "eats {}",  # mine
]
[columns.fruit.aliases]
green = "lime"
[columns.age]
lower = "younger"  # mine too
values = [20, 30, 40]"""
INLINE = """\
remarks = ['Ida has the fig.', "2. Jon has the lime."]  # all
unconfirmed = ["In a row?"]
row = {}
columns = { name = ["Ida", "Jon", "Kit"], fruit = ["fig", "lime", "plum"], age = [20, 30, 40] }
"""
DOTTED = """\
remarks = ["Ida has the fig.", "Jon has the lime."]
unconfirmed = ["In a row?"]
row.noun = "seat"  # mine
columns.name = ["Ida", "Jon", "Kit"]
title = "Fruit"
columns.fruit.values = ["fig", "lime", "plum"]
columns.age = [20, 30, 40]
"""
TYPESET = USUAL.replace('"Fruit"', "“Fruit”").replace('"Ida has the fig."', "“Ida has the fig.”")
SCATTERED = """\
remarks = ["Ida has the fig.", "Jon has the lime."]
unconfirmed = ["In a row?"]
[columns]
name = ["Ida", "Jon", "Kit"]  # people
[row.aliases]
foot = 3
[columns.fruit]
values = ["fig", "lime", "plum"]
[keeper]
[columns.age]
values = [20, 30, 40]
[columns.fruit.aliases]
green = "lime"
"""
LAYOUTS = {
    "scattered": SCATTERED,
    "usual": USUAL,
    "tables": TABLES,
    "inline": INLINE,
    "dotted": DOTTED,
    "windows": "\ufeff" + TYPESET.replace("\n", "\r\n"),
    "capitals": USUAL.replace("remarks", "Remarks").replace("[columns]", "[COLUMNS]"),
}
DECLARATIONS = [
    Declaration(0, "name", "the one called {}"),
    Declaration(1, "says", "picked {}"),
    Declaration(1, "says", 'ate "{}"'),
    Declaration(1, "aliases", ("the blue one", "plum")),
    Declaration(1, "aliases", ("ficus", "fig")),
    Declaration(2, "lower", "greener"),
    Declaration(2, "numbers", (3, 2, 1)),
    Declaration("row", "stands", "sits in"),
    Declaration("row", "aliases", ("head", "1")),
    Declaration("top", "noun", "guest"),
    Declaration("top", "noun", "diner"),
    Declaration("top", "gender", False),
    Declaration("top", "story", "Ida came."),
]


def holds(puzzle, declaration):
    table, key, value = declaration
    grid = puzzle.grid
    if table == "top":
        return value in {"noun": grid.nouns, "story": puzzle.story, "gender": [grid.gender]}[key]
    owner = grid.row if table == "row" else grid.columns[table]
    if key == "aliases":
        return value[0] in dict(owner.aliases)
    if key == "numbers":
        return owner.scale.numbers == value
    return value in getattr(owner if key == "lower" else owner.phrases, key)


def comments(text):
    return [line.partition("#")[2] for line in text.splitlines() if "#" in line]


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
@settings(max_examples=15)
@given(st.permutations(DECLARATIONS), st.integers(1, len(DECLARATIONS)))
def test_any_keys_go_into_any_layout_and_disturb_nothing(text, shuffled, count):
    edited = editing.declared(text, shuffled[:count])
    edited = editing.restated(edited, {2: Written("", plain=("Kit has the plum.",))})
    edited = editing.settled(edited, ["In a row?"])
    before, after = parse_puzzle(text), parse_puzzle(edited)
    assert [holds(after, each) for each in shuffled] == [at < count for at in range(len(shuffled))]
    assert [c.values for c in after.grid.columns] == [c.values for c in before.grid.columns]
    assert [remark.text for remark in after.remarks] == [remark.text for remark in before.remarks]
    assert [remark.plain for remark in after.remarks] == [None, ("Kit has the plum.",)]
    assert after.guesses == before.guesses[1:]
    assert comments(edited) == comments(text)
    assert edited.count("\r\n") == edited.count("\n") * ("\r" in text)
    assert [c for c in edited if not c.isascii()] == [c for c in text if not c.isascii()]


def test_a_new_key_stands_with_its_own_table():
    edited = editing.declared(USUAL, [DECLARATIONS[at] for at in (0, 5, 7, 9)])
    assert edited == (
        USUAL.replace('noun = "seat"\n', 'noun = "seat"\nstands = "sits in"\n')
        .replace("\n\n# about the row", '\nnoun = "guest"\n\n# about the row')
        .replace("name = [", "name.values = [")
        .replace("# people\n", '# people\nname.name = "the one called {}"\n')
        .replace('"younger"', '["younger", "greener"]')
    )


def with_remarks(*lines):
    listed = ", ".join(lines)
    return f'remarks = [{listed}]\n[columns]\nname = ["Ida", "Jon"]\nfruit = ["fig", "lime"]\n'


def test_plain_sentences_are_read_in_place_of_the_text_and_written_back():
    puzzle = parse_puzzle(
        with_remarks(
            '{ text = "Zzz.", plain = "Ida has the fig." }',
            '{ text = "Zzz.", plain = ["Ida has the fig.", "Jon has the fig."] }',
            '{ text = "Ida has the lime.", plain = [] }',
        )
    )
    assert [len(brute_force(puzzle.grid, [m])) for m in puzzle.meanings] == [1, 0, 2]
    assert puzzle.meanings[2] == TRUE
    assert parse_puzzle(write_puzzle(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("plain = [], means = '1 == 1'", "plain and means would each give its meaning"),
        ("plain = [], rules = 'mine'", 'rules takes "either" and "apart"'),
        ("plain = 3", "plain is a sentence in quotes"),
        ('plain = ""', "plain is a sentence in quotes"),
        ('plain = ["Ida has the fig.", "Ida or."]', 'in plain "Ida or."'),
        (f'plain = "{"x" * 1001}"', "over the limit"),
    ],
    ids=range(6),
)
def test_a_faulty_plain_is_refused(keys, fault):
    with pytest.raises(Unreadable, match=f"remark 1: line 1: .*{fault}"):
        parse_puzzle(with_remarks(f'{{ text = "Zzz.", {keys} }}'))


def test_a_guess_in_a_plain_sentence_counts_for_its_remark(monkeypatch):
    real = remarks.read_all
    guessing = (Guess("Third?", (3,)), Guess("Both?", (1, 2)))
    monkeypatch.setattr(remarks, "read_all", lambda *given: real(*given)._replace(guesses=guessing))
    text = with_remarks(
        "{ text = 'Zzz.', means = '1 == 1' }",
        '{ text = "Zzz.", plain = ["Ida has the fig.", "Jon has the lime."] }',
        '"Ida has the fig."',
    )
    assert [guess.remarks for guess in parse_puzzle(text).guesses] == [(3,), (2,)]


def guessed(text, means, *guesses):
    """A puzzle whose one remark is guessed to mean this, whatever the reader would say."""
    puzzle = parse_puzzle(with_remarks('"Ida has the fig."'))
    remark = replace(puzzle.remarks[0], text=text, meaning=parse_means(means, puzzle.grid))
    return replace(puzzle, remarks=(remark,), guesses=guesses, assumed=True)


@pytest.mark.parametrize("text", ["Ida has the fig.", "Ida or."], ids=["misread", "refused"])
@pytest.mark.parametrize(
    "yes",
    [(), (Declaration(1, "says", "ate {}"),), (Declaration(1, "says", "no slot"),)],
    ids=["nothing", "a phrase", "a faulty phrase"],
)
@pytest.mark.parametrize(
    "means", ['pos("Ida") == pos("lime")', 'pos("fig") * 3 % 2 == 0', "1 == 1"]
)
def test_after_a_yes_a_remark_is_read_as_it_was_shown(text, yes, means):
    shown = guessed(text, means, Guess("So?", (1,), 1, yes))
    written = parse_puzzle(write_puzzle(shown))
    assert (written.guesses, written.remarks[0].text) == ((), text)
    assert brute_force(written.grid, written.meanings) == brute_force(shown.grid, shown.meanings)


@pytest.mark.parametrize("means", ['pos("Ida") == pos("lime")', "3 % 2 + 1 == 3 * pos('fig') - 1"])
def test_players_are_still_told_the_rule_that_the_text_relies_on(means):
    shown = guessed("Ida or.", means, Guess("So?", (1,)))
    shown = replace(shown, remarks=(replace(shown.remarks[0], rules=("either",)),))
    assert parse_puzzle(write_puzzle(shown)).rules == shown.rules != []


def test_means_is_the_last_resort():
    grid = grid_of(name="Ida Jon Kit Lou Max", fruit="fig lime plum pear sloe")
    assert stating("A.", parse_means('pos("Ida") == pos("lime")', grid), grid).plain
    assert stating("A.", TRUE, grid).plain == ()
    assert stating(
        "A.", parse_means('pos("fig") * pos("lime") % 7 == pos("Ida")', grid), grid
    ).means


def test_a_listed_guess_stays_until_it_is_answered():
    reading = read_puzzle(USUAL)
    assert parse_puzzle(write_puzzle(reading.puzzle())).guesses == reading.guesses
    half = answered(reading, Answers({reading.guesses[0]: "yes"}))
    assert [guess.text for guess in half.guesses] == ["All true?"]
    assert "unconfirmed" not in tomllib.loads(assumed(half).text)
    assert "unconfirmed" not in write_puzzle(parse_puzzle(USUAL, assume=True))
