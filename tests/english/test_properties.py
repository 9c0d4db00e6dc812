"""What holds of any remark that is read, and of any guess that is confirmed."""

import re
from dataclasses import replace
from functools import cache

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from benchmarks.stories import agree
from tests.english.reading import cases, outcome
from workbench.english import read_all
from workbench.english.classes import classes_of
from workbench.english.names import Names
from workbench.files.confirming import confirmed

FILES = ("plain.txt", "blind.txt", "stories.txt", "magazines.txt", "closed-class.txt")
CASES = st.sampled_from([c for name in FILES for c in cases(name) if c.label != "refused"])
# In each form that an open word takes, and like no word or value of any grid.
NONSENSE = st.builds(
    str.__add__,
    st.sampled_from(["blorp", "zarnk", "Quux", "vroondl"]),
    st.sampled_from(["", "s", "ed", "ing", "er", "est", "ly"]),
)


@cache
def settled(case):
    """The remark as guessed, and the puzzle once its guesses are confirmed."""
    (remark,), guesses = read_all(case.frame.grid, [case.text], case.frame.setting)
    if not hasattr(remark, "meaning"):
        return None
    return remark, confirmed(replace(case.frame, remarks=(remark,), guesses=guesses, assumed=True))


def grid_that_reads(case):
    found = settled(case)
    assume(found and outcome(found[1].grid, case.text).kind == "read")
    return found[1].grid


@settings(max_examples=500)
@given(CASES, NONSENSE, st.data())
def test_a_nonsense_word_added_is_never_read(case, nonsense, data):
    grid, words = grid_that_reads(case), case.text.rstrip(".").split()
    words.insert(data.draw(st.integers(0, len(words))), nonsense)
    assert outcome(grid, " ".join(words)).kind != "read"


@settings(max_examples=500)
@given(CASES, NONSENSE, st.data())
def test_a_nonsense_word_for_an_open_one_is_never_read(case, nonsense, data):
    grid, text = grid_that_reads(case), case.text
    words = [
        m for m in re.finditer(r"(?<!')\b[A-Za-z]+", text) if "WORD" in classes_of(m[0].lower())
    ]
    assume(words and Names(grid).find(text))
    word = data.draw(st.sampled_from(words))
    assert outcome(grid, text[: word.start()] + nonsense + text[word.end() :]).kind != "read"


@settings(max_examples=300)
@given(CASES, st.lists(CASES, max_size=3), st.data())
def test_no_other_remark_and_no_setting_changes_what_is_read(case, others, data):
    grid = grid_that_reads(case)
    fellows = [c.text for name in FILES for c in cases(name) if c.tables == case.tables]
    texts = [*data.draw(st.lists(st.sampled_from(fellows), max_size=8)), *(c.text for c in others)]
    setting = " ".join(["Number 1 is at the top.", *(c.frame.setting for c in others), *texts])
    assert outcome(grid, case.text, texts, setting) == outcome(grid, case.text)


@settings(max_examples=300)
@given(CASES)
def test_confirming_keeps_the_meaning_that_was_shown_and_leaves_nothing_to_ask(case):
    assume(settled(case))
    guessed, puzzle = settled(case)
    assert not puzzle.unconfirmed
    assert agree(puzzle.grid, guessed.meaning, puzzle.meanings[0])
