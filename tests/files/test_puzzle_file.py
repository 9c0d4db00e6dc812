import tomllib
import unicodedata
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import puzzles
from tests.support import fillings
from workbench.disk import SHIPPED
from workbench.errors import Unreadable
from workbench.files import load, parse_puzzle, write_puzzle
from workbench.files.places import places
from workbench.puzzle import Column, Grid, Keeper, Puzzle, Row
from workbench.text import fold, tidy

RING = (SHIPPED / "ring-of-five.toml").read_text(encoding="utf-8")
COLUMNS = '[columns]\nname = ["Ida", "Jon", "Kit"]\nfruit = ["fig", "lime", "plum"]\n'


def faults(text):
    with pytest.raises(Unreadable) as refusal:
        parse_puzzle(text)
    return [str(fault) for fault in refusal.value.faults]


def test_defaults_come_from_the_stem():
    puzzle = parse_puzzle("remarks = []\n" + COLUMNS, "Café Row (draft 2)")
    assert (puzzle.id, puzzle.module, puzzle.version) == ("cafe-row-draft-2",) * 2 + ("1.0.0",)
    assert parse_puzzle("remarks = []\n" + COLUMNS, "鐘").id == "puzzle"


def test_the_frozen_sample_still_opens():
    puzzle = load(Path(__file__).parent.parent / "samples" / "puzzle-1.toml")
    assert puzzle.grid.row == Row("stall", ("nearer",), ("farther",), (("corner", 3),))
    assert puzzle.grid.columns[1].values == ("2.50", "3.00", "4.25")
    assert puzzle.grid.columns[2].scale.numbers == (1, Fraction(5, 2), 10)
    assert puzzle.grid.columns[2].aliases == (("jumbo", 2),)
    assert puzzle.answer == ((1, 0, 2), (0, 1, 2), (2, 1, 0))
    assert puzzle.keeper == Keeper("The Clerk", "Begin.", "Done.", "Ruined.", "Pity.")
    assert [remark.stated for remark in puzzle.remarks] == [False, False, True, True]
    assert puzzle.setting == "Three stalls.\n\nOne market."


@pytest.mark.parametrize(
    "values",
    [
        ["3.50", "1e3", "+7", "2_000"],
        ["2024-01-05", "2024-01-05 09:30:00", "1979-05-27T07:32:00Z"],
        ["09:30:00", "10:15:00.50"],
        ["true", "0xFF", "inf"],
    ],
)
def test_bare_values_keep_their_spelling(values):
    text = f"remarks = []\n[row]\n[columns]\nx = [{', '.join(values)}] # 3.5"
    assert parse_puzzle(text).grid.columns[0].values == tuple(values)


def test_places_agree_with_tomllib():
    text = (
        "a.b = [1, [2.0, \"x]#\"], {c = 3, \"d.e\" = '''\n]'''}] # ] \"\n"
        '[[f]]\ng = 4\n[[f]]\ng = """a "" b""""\n[f.h]\n"\\u0069" = 5\n'
    )

    def leaves(value, path):
        if not isinstance(value, dict | list):
            return [(path, value)]
        inner = value.items() if isinstance(value, dict) else enumerate(value)
        return [leaf for key, item in inner for leaf in leaves(item, (*path, key))]

    found = places(text)
    for path, value in leaves(tomllib.loads(text), ()):
        assert tomllib.loads(f"v = {found[path].spelling}")["v"] == value
    assert found["f", 1, "h", "i"].line == 8


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(" bell ", "  bell\u00a0"),
        lambda text: text.replace(" = ", "\u00a0=\u00a0"),
        lambda text: text.replace('  "Nunn', '  "3. Nunn').replace('  "Meech', '  "(4) Meech'),
        lambda text: text.replace('  "Bagley cast', '  "Clue 1: Bagley cast'),
        lambda text: text.replace('"Bagley",', "“Bagley”,").replace('"bell"', "“bell”"),
        lambda text: text.replace('"""', "”””"),
        lambda text: text.replace("remarks =", "REMARKS =").replace("[row]", "[Row]"),
    ],
)
def test_a_file_as_people_type_it_is_the_same_puzzle(retyped):
    assert retyped(RING) != RING
    assert parse_puzzle(retyped(RING)) == parse_puzzle(RING)


def test_curled_delimiters_may_hold_curled_quotes():
    text = "remarks = [{ text = “Ida said “fig”, twice.”, means = ‘pos(“Ida”) == pos(“fig”)’ }]\n"
    (remark,) = parse_puzzle(text + COLUMNS).remarks
    assert remark.text == "Ida said “fig”, twice."


def test_accents_are_composed_and_control_codes_disarmed():
    text = 'title = "a\\u001b[2Jb"\nremarks = []\n' + COLUMNS.replace("Ida", "Zoë")
    puzzle = parse_puzzle(unicodedata.normalize("NFD", text))
    assert puzzle.grid.columns[0].values[0] == "Zoë"
    assert "\x1b" not in puzzle.title


@pytest.mark.parametrize(
    "text", ["3.50 was paid.", "1803 is the year.", "3:15 is the time.", "#3 is red."]
)
def test_a_number_that_begins_the_sentence_stays(text):
    file = f"remarks = [{{ text = '{text}', means = '1 == 1' }}]\n{COLUMNS}"
    assert parse_puzzle(file).remarks[0].text == text


@pytest.mark.parametrize(
    "answer",
    [
        '[["Ida", "plum"], ["Jon", "fig"], ["Kit", "lime"]]',
        '[["kit", "LIME"], ["Ida", "plum"], ["Jon", "fig"]]',
        '[["plum"], ["fig"], ["lime"]]',
    ],
)
def test_an_answer_without_a_row_goes_by_the_given_value(answer):
    assert parse_puzzle(f"remarks = []\nanswer = {answer}\n{COLUMNS}").answer == (
        (0, 1, 2),
        (2, 0, 1),
    )


def test_remarks_that_are_both_misnamed_and_under_a_table_are_found():
    (fault,) = faults(f'{COLUMNS}clues = ["Ida has the fig.", "Jon has the lime."]')
    assert 'clues is under [columns]; call it "remarks" and move it' in fault


def test_an_answer_is_told_only_the_values_that_a_short_column_has():
    text = 'remarks = []\nanswer = [["x"], ["y"], ["z"]]\n[columns]\na = [1, 2, 3]\nb = ["x", "y"]'
    assert faults(text)[0].endswith("it has x and y")


def test_a_column_may_be_named_like_a_key():
    puzzle = parse_puzzle('remarks = []\n[columns]\ntitle = ["a", "b"]\nanswer = ["x", "y"]')
    assert [column.name for column in puzzle.grid.columns] == ["title", "answer"]


@pytest.mark.parametrize(
    ("head", "tail", "expected"),
    [
        ('tilte = "x"', "", 'line 1: unknown key "tilte"; did you mean "title"?'),
        ('id = "../up"', "", 'write "up"'),
        ('id = "-rf"', "", "must start with a letter or digit"),
        ('module = "a|b"', "", 'line 1: module "a|b"'),
        ('version = "1.0"', "", "three numbers"),
        ('version = "1.0.0\\nx"', "", "three numbers"),
        ('version = "١.0.0"', "", "three numbers"),
        ("title = []", "", "text in quotes"),
        ('answer = [["Ida", "fig"]]', "", "answer needs 3 lists"),
        ('answer = [["fig"], ["fig"], ["plum"]]', "", '"fig" twice and "lime" nowhere'),
        ('answer = [["fig"], ["lime"], ["plumb"]]', "", 'did you mean "plum"?'),
        ("", "age = [1, 2]", 'line 6: column "age" has 2 values but "name" has 3'),
        ("", 'pet = ["cat", "dog", "Cat"]', 'repeats "cat" (values 1 and 3)'),
        ("", "cost = [3.5, 3.50, 4]", 'repeats "3.5"'),
        ("", 'pet = ["cat", " ", "dog"]', "blank entry"),
        ("", 'pet = "cat, dog, fish"', "should be a list"),
        ("", 'Fruit = ["a", "b", "c"]', 'already a column "fruit"'),
        ("", "a = { values = [1, 2, 3], numbers = [1, 2] }", "one for each value"),
        ("", "a = { values = [1, 2, 3], numbers = [1, 2, nan] }", "plain decimals"),
        ("", "a = { values = [1, 2, 3], numbers = [1, 2, 1e99] }", "limit of 15 digits"),
        ("", "a = { values = [1, 2, 3], aliases = { top = 9 } }", '"9" is not a value'),
        ("", "a = { values = [1, 2, 3], aliases = { 1 = 2 } }", "another value"),
        ("", 'a = { values = [1, 2, 3], lower = "x", higher = ["x"] }', "both lower and higher"),
        ("", "[row]\naliases = { tenor = 4 }", "from 1 to 3"),
        ("", '[row]\ntitle = "x"', "line 7: title is under [row]; move it above"),
        ("", '[keeper]\nopenning = "x"', 'did you mean "opening"?'),
        ("", "pet = [cat, dog, fish]", "line 6: `pet = [cat, dog, fish]` is not TOML"),
        ("", "at = [9:00, 9:30, 10:00]", "put words, times and sums of money in quotes"),
        ("answer = [{}, {}, {}]", "", 'each entry of "answer" should be a list'),
        ('engine = "ironquill"', "", "adventure"),
    ],
)
def test_a_fault_has_its_place_and_its_cure(head, tail, expected):
    (fault,) = faults(f"{head}\nremarks = []\n{COLUMNS}{tail}")
    assert expected in fault


def test_one_column_needs_a_row():
    assert "no cell to find" in faults('remarks = []\n[columns]\na = ["x", "y"]')[0]


def test_the_faults_of_one_line_come_in_the_order_of_its_remarks():
    found = faults(f'remarks = ["Ida or.", 7, "Jon or."]\n{COLUMNS}')
    assert [fault.split(":")[0] for fault in found] == ["remark 1", "remark 2", "remark 3"]


def test_every_fault_is_reported_at_once_in_order():
    text = (
        f'titel = "x"\n{COLUMNS}age = [20, 25]\npet = ["cat", "Cat", "dog"]\n'
        'remarks = [\n  "Ida or.",\n  7,\n  { text = "x", means = "pos(" },\n]'
    )
    places = [fault.split(": ")[: 1 + fault.startswith("remark")] for fault in faults(text)]
    assert places == [
        *([f"line {number}"] for number in (1, 5, 6, 7)),
        *([f"remark {number}", f"line {number + 7}"] for number in (1, 2, 3)),
    ]


def grid_text(lines, columns):
    values = (", ".join(f'"v{c}x{v}"' for v in range(lines)) for c in range(columns))
    return "[columns]\n" + "".join(f"c{c} = [{each}]\n" for c, each in enumerate(values))


def stated(text="x", means="1 == 1"):
    return f'{{ text = "{text}", means = "{means}" }},'


def test_a_file_at_every_limit_is_read():
    remarks = stated("x" * 1000) + stated() * 1999
    puzzle = parse_puzzle(f"remarks = [{remarks}]\n{grid_text(16, 32)}")
    assert (puzzle.grid.size, len(puzzle.grid.columns), len(puzzle.remarks)) == (16, 32, 2000)


PAST_A_LIMIT = {
    "16 lines": f"remarks = []\n{grid_text(17, 2)}",
    "32 columns": f"remarks = []\n{grid_text(2, 33)}",
    "2,000 remarks": f"remarks = [{stated() * 2001}]\n{COLUMNS}",
    "1,000 characters": f"remarks = [{stated('x' * 1001)}]\n{COLUMNS}",
    "1 MB": "#" * (2**20 + 1),
    "nested deeper": f"remarks = [{stated(means='not ' * 40 + '1 == 1')}]\n{COLUMNS}",
    "32 levels": "a" + ".a" * 400_000 + " = 1",
    "limit of 32": "a = " + "[" * 5000,
    "15 digits": "a = " + "9" * 5000,
    "100,000 entries": "a = [" + "1," * 400_000 + "]",
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_told_which(limit):
    assert limit in faults(PAST_A_LIMIT[limit])[0]


@pytest.mark.parametrize("deep", ["(" * 40 + "1 == 1" + ")" * 40, "not " * 33 + "1 == 1"])
def test_deep_nesting_is_refused_before_the_rest_of_a_long_file_is_read(deep, monkeypatch):
    monkeypatch.delattr("workbench.files.puzzle_file.read_remarks")
    last = f"{{ text = 'Deep.', means = '{deep}' }}"
    (fault,) = faults(f"remarks = [{stated() * 1500}{last}]\n{COLUMNS}")
    assert "remark 1501" in fault
    assert "limit of 32 levels" in fault


def test_the_ring_is_written_as_it_was_read():
    ring = load("ring-of-five")
    assert parse_puzzle(write_puzzle(ring)) == ring
    assert "means" not in write_puzzle(ring)


@settings(max_examples=40)
@given(puzzles(), st.data())
def test_any_meanings_and_answer_are_written_as_they_were(puzzle, data):
    answer = data.draw(st.sampled_from(fillings(puzzle.grid)))
    read = parse_puzzle(write_puzzle(replace(puzzle, answer=answer)))
    assert (read.grid, read.answer) == (puzzle.grid, answer)
    assert parse_puzzle(write_puzzle(read)) == read


WORDS = st.text(st.sampled_from("aZ9 \"'\\#=[]{},.“”’é$") | st.characters(), max_size=130).map(tidy)


@settings(max_examples=60)
@given(st.lists(WORDS.filter(fold), min_size=5, max_size=5, unique_by=fold))
def test_any_text_is_written_as_it_was(words):
    a, b, c, d, e = (f"{word}x" for word in words)
    grid = Grid((Column.of(a, [b, c], lower=[d], aliases={e: 1}),), Row(d, aliases=((e, 2),)))
    puzzle = Puzzle(grid, (), title=a, setting=f"{b} {c}\n\n{d}", keeper=Keeper(opening=words[4]))
    assert replace(parse_puzzle(write_puzzle(puzzle)), guesses=()) == puzzle


SCRAPS = st.sampled_from(
    [*"[]{}=,.\"'#\n\\“”", '"""', "[[", "1.5", "[]", "{}", "values", "answer = ", "[row]", "true"]
)


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 700), st.integers(0, 12), SCRAPS | st.text(max_size=3))))
def test_a_damaged_file_is_read_or_refused(edits):
    text = (Path(__file__).parent.parent / "samples" / "puzzle-1.toml").read_text(encoding="utf-8")
    for at, length, scrap in edits[:3]:
        text = text[:at] + scrap + text[at + length :]
    read_or_refused(text)


VALUES = st.recursive(
    st.sampled_from(['"Ida"', '"fig"', '""', "1", "2.50", "-1", "true", "2024-01-05", "nan"]),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(
            st.sampled_from(
                ["values", "numbers", "aliases", "lower", "text", "means", "noun", '""']
            ),
            inner,
            max_size=3,
        ).map(lambda table: "{" + ", ".join(f"{k} = {v}" for k, v in table.items()) + "}")
    ),
    max_leaves=8,
)
KEYS = ["remarks", "answer", "row", "keeper", "id", "setting", "columns.a", "columns.b"]


@settings(max_examples=200)
@given(st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=2))
def test_a_value_of_any_shape_is_read_or_refused(changes):
    sound = {"remarks": "[]", "columns.a": '["Ida", "Jon"]', "columns.b": '["fig", 1]'}
    read_or_refused("\n".join(f"{key} = {value}" for key, value in (sound | changes).items()))


def read_or_refused(text):
    try:
        puzzle = parse_puzzle(text)
    except Unreadable as refusal:
        assert refusal.faults
    else:
        assert parse_puzzle(write_puzzle(puzzle)) == puzzle
