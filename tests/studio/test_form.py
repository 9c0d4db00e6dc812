"""The page's fields, written into files of every layout."""

import re
import tomllib
from copy import deepcopy
from random import Random

import pytest

from workbench import disk, load, parse_puzzle
from workbench.errors import Unreadable
from workbench.studio.form import Column, Sentence, form_of, revised

COMMENTED = """\
# Mine.
Title = "Three Stalls"  # a working title
remarks = [  # in order
  # The opener.
  "Ida has the fig.",  # too easy, perhaps
  { text = 'Figs, [not] #1.', means = 'pos("fig") == 1' },

  { text = "Rain.", plain = [] }
  # More to come.
]

[columns]
# Who.
name = ["Ida", "Jon", "Kit"]  # short ones
fruit = { values = ["fig", "lime", "plum"], says = "picked {}" }
price.values = [3.50, 4, 5]
price.lower = "cheaper"

# The order.
[row]
noun = "stall"
"""
LAYOUTS = {
    "commented": COMMENTED,
    "windows": "\ufeff" + COMMENTED.replace("\n", "\r\n"),
    "empty": "",
    "inline": 'remarks = ["A.", "B."]\nrow = {}\ncolumns = { a = [1, 2], b = { values = [3, 4] } }',
    "tables": '[[remarks]]\ntext = "A."\n\n[[remarks]]\ntext = "B."\nplain = "C."\n\n'
    '[columns.a]\nvalues = [1, 2]\n[columns.a.traits]\nodd = [1]\n\n[columns."b c"]\nvalues = []\n',
    "mixed": "remarks = []\n[columns]\na = [1, 2]\n\n[columns.b]\nvalues = [3, 4]\n",
    "scattered": '[columns.a]\nvalues = [1]\n[row]\nnoun = "x"\n[columns.b]\nvalues = [3, 4]\n',
    "dotted": 'columns.a = [1, 2]\ncolumns.b.values = [3, 4]\nrow.noun = "x"\n',
    "shipped": (disk.SHIPPED / "ring-of-five.toml").read_text(encoding="utf-8"),
}
WORDS = ["Ida", "a.b", 'say "no"', "back\\slash", "# not a comment", "Zoë", "[x], y", "007", "12"]


def change(form, rng):
    word, some = rng.choice(WORDS), rng.sample(WORDS, rng.randrange(3))
    items = rng.choice([form.remarks, form.columns])
    item = rng.choice(items) if items else None
    fresh = f"{word} {rng.randrange(10**6)}"
    match rng.randrange(8):
        case 0:
            setattr(form, rng.choice(["title", "setting", "lies"]), rng.choice([word, ""]))
        case 1:
            form.layout, form.noun = rng.choice(["none", "straight", "circle"]), word
        case 2:
            new = Sentence(word) if items is form.remarks else Column(fresh, some)
            items.insert(rng.randint(0, len(items)), new)
        case 3 if item:
            items.remove(item)
        case 4:
            rng.shuffle(items)
        case _ if isinstance(item, Sentence):
            item.text, item.plain, item.stated = word, rng.choice([None, some]), False
        case 5 if item:
            item.name = fresh
        case _ if item:
            setattr(item, rng.choice(["values", "truthful", "numbers", "uses"]), some)
            item.traits = [(each, some) for each in some[1:]]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_change_is_what_tomllib_then_finds(layout):
    for seed in range(5):
        rng, text = Random(seed), LAYOUTS[layout]
        for _ in range(4):
            form = form_of(text)
            assert revised(text, form) == text
            change(form, rng)
            change(form, rng)
            text = revised(text, form)
            found = tomllib.loads(text.removeprefix("\ufeff"))
            remarks = [r["text"] if isinstance(r, dict) else r for r in found.get("remarks", [])]
            assert remarks == [remark.text for remark in form.remarks]
            assert list(found.get("columns", [])) == [column.name for column in form.columns]
            assert ("row" in found) == (form.layout != "none")


def test_a_keystroke_changes_one_line_and_no_comment():
    for text in (COMMENTED, LAYOUTS["windows"]):
        form = form_of(text)
        form.title, form.columns[0].values[0], form.columns[2].name = "Four", "Ada", "cost"
        expected = text.replace("Three Stalls", "Four").replace('"Ida",', '"Ada",')
        assert revised(text, form) == expected.replace("price.", "cost.")


def test_comments_go_with_what_they_are_about():
    form = form_of(COMMENTED)
    form.remarks.reverse()
    form.columns.reverse()
    form.remarks[2].text = "Jon has the fig."
    text = revised(COMMENTED, form)
    assert '# The opener.\n  "Jon has the fig.",  # too easy, perhaps\n  # More to come.\n]' in text
    assert '"picked {}" }\n# Who.\nname = ["Ida", "Jon", "Kit"]  # short ones\n' in text
    assert text.count("#") == COMMENTED.count("#") and "3.50" in text and "means = 'pos" in text


def test_the_answer_follows_its_columns():
    text = (
        'remarks = []\nanswer = [["b", "x"], ["a", "y"]]\n[columns]\np = ["a", "b"]\nq = ["x", "y"]'
    )
    form = form_of(text)
    assert form.columns[1].answer == ["y", "x"]
    form.layout = "straight"
    form.columns.reverse()
    assert tomllib.loads(revised(text, form))["answer"] == [["y", "a"], ["x", "b"]]


def test_a_puzzle_typed_into_an_empty_file_is_that_puzzle():
    form = deepcopy(form_of((disk.SHIPPED / "tuning-fork-lane.toml").read_text(encoding="utf-8")))
    for each in (*form.remarks, *form.columns):
        each.was = None
    typed, shipped = parse_puzzle(revised("", form)), load("tuning-fork-lane")
    assert (typed.title, typed.setting) == (shipped.title, shipped.setting)
    assert [c.values for c in typed.grid.columns] == [c.values for c in shipped.grid.columns]


def test_names_that_clash_or_are_blank_are_still_saved():
    form = form_of("")
    form.columns = [Column("pet", ["a"]), Column("pet", ["b"]), Column(" ", ["c\x7f"])]
    assert list(tomllib.loads(revised("", form))["columns"]) == ["pet", "pet 2", "column 3"]


@pytest.mark.parametrize("text", ["remarks = [", "remarks = 3", "columns = []", 'engine = "x"'])
def test_a_file_that_no_form_could_show_is_refused(text):
    with pytest.raises(Unreadable):
        form_of(text)


HEADED = """\
title = "Headed"

# The opener.
[[remarks]]
text = "A."

# The closer.
[[remarks]]
text = "B."

# Who.
[columns.name]
values = ["Ida", "Jon"]  # short ones

# What.
[columns.fruit]  # ripe
# In season.
values = [
  "fig",  # green
  'plum',  # red
]

# The order.
[row]
"""
MIXED = HEADED.replace("# Who.\n[columns.name]\nvalues", "# All.\n[columns]\n# Who.\nname")


def test_a_comment_over_a_header_goes_with_its_table():
    form = form_of(HEADED)
    form.remarks.reverse()
    form.columns.reverse()
    top, opener, closer, who, what, row = HEADED.split("\n\n")
    assert revised(HEADED, form) == "\n\n".join([top, closer, opener, what, who, row])
    del form.remarks[1], form.columns[0]
    assert revised(HEADED, form) == "\n\n".join([top, closer, who, row])


def test_columns_that_must_be_laid_out_afresh_keep_every_comment():
    form = form_of(MIXED)
    form.columns.reverse()
    text = revised(MIXED, form)
    assert sorted(re.findall("#.*", text)) == sorted(re.findall("#.*", MIXED))
    for kept in ("# In season.\nfruit =", "# short ones\nname =", "# The order.\n[row]"):
        assert kept in text


@pytest.mark.parametrize(
    ("values", "old", "new"),
    [
        (["figs", "plum"], '"fig"', '"figs"'),
        (["plum"], '  "fig",  # green\n', ""),
        (["fig", "lime", "plum"], "# green\n", '# green\n  "lime",\n'),
        (["fig", "plum", "lime"], "# red\n", '# red\n  "lime",\n'),
    ],
)
def test_a_list_with_a_line_for_each_value_keeps_its_lines(values, old, new):
    form = form_of(HEADED)
    form.columns[1].values = values
    assert revised(HEADED, form) == HEADED.replace(old, new)


@pytest.mark.parametrize(
    "meaning", ['plain = "Ida has the fig."', "plain = []", """means = 'pos("fig") == 1'"""]
)
def test_a_reworded_remark_keeps_its_old_meaning_only_as_a_guess(meaning):
    text = COMMENTED.replace("""means = 'pos("fig") == 1'""", meaning)
    assert not parse_puzzle(text).guesses
    for typed in ("Ida has the p", "Ida has the plum."):
        form = form_of(text)
        form.remarks[1].text = typed
        text = revised(text, form)
        assert ["reworded" in guess.text for guess in parse_puzzle(text).guesses] == [True]
    form = form_of(text)
    form.remarks[1].plain, form.remarks[1].stated = None, False
    del form.remarks[2]  # it too states nothing
    assert not parse_puzzle(revised(text, form)).guesses
