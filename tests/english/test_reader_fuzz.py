"""Whatever it is given, the reader gives a meaning that `means` can hold, or a clean refusal."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.english.reading import cases, grid_from, outcome
from workbench.english.grammar import GRAMMAR
from workbench.puzzle import Column, Grid, Row, limits, parse_means, write_means

CASES = [case[:2] for name in ("plain.txt", "blind.txt") for case in cases(name)]
ODD = "0 999999999999999 .000000001 1/3 ½ $ - ' \" n't 's 25:99 2020-13-45 0th İ ß ① ٣ \x00 ."
WORDS = st.sampled_from(GRAMMAR.symbols + ODD.split(" "))


def read_or_refuse(grid, text, texts=()):
    kind, remark, questions = outcome(grid, text, texts)
    if kind == "refused":
        assert remark.cause
        return None
    assert all(question.endswith("?") for question in questions)
    meaning = remark.meaning
    written = write_means(meaning, grid)
    assert write_means(parse_means(written, grid), grid) == written
    return meaning


@settings(max_examples=600)
@given(st.sampled_from(CASES), st.data())
def test_a_sentence_with_words_changed(case, data):
    grid, words = grid_from(case[0]), case[1].split()
    values = st.sampled_from([value for column in grid.columns for value in column.values])
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(words)))
        words[at : at + data.draw(st.integers(0, 2))] = data.draw(
            st.lists(WORDS | values, max_size=2)
        )
    read_or_refuse(grid, " ".join(words))


@given(st.sampled_from(CASES), st.text(max_size=60))
def test_any_text(case, text):
    read_or_refuse(grid_from(case[0]), text)


NAMES = st.lists(WORDS, min_size=1, max_size=2).map(" ".join) | st.text(min_size=1, max_size=6)


@settings(max_examples=300)
@given(st.lists(NAMES, min_size=9, max_size=9, unique=True), st.booleans(), st.data())
def test_any_names(names, ordered, data):
    columns = (Column.of(names[0], names[1:3], lower=names[7:8]), Column.of(names[3], names[4:6]))
    grid = Grid(columns, Row(names[6], higher=(names[8],)) if ordered else None)
    form = data.draw(st.sampled_from(["{} is {}", "{} is {} than {}", "the {} {} has {}'s {}"]))
    text = form.format(*data.draw(st.permutations(names)))
    kind, remark, _ = outcome(grid, text)
    assert remark.cause if kind == "refused" else remark.text == text


@given(st.sampled_from(CASES), st.data())
def test_a_phrase_repeated_to_the_limit(case, data):
    words = case[1].rstrip(".").split()
    start = data.draw(st.integers(0, len(words) - 1))
    phrase = " ".join(
        [*words[start : start + 5], data.draw(st.sampled_from(["and", "or", ",", ""]))]
    )
    text = f"{phrase} " * ((limits.REMARK_CHARACTERS - len(case[1])) // (len(phrase) + 1)) + case[1]
    read_or_refuse(grid_from(case[0]), text)


def test_the_largest_grid_and_its_longest_list():
    letters = "bcdfghjklmnpqrst"
    columns = [
        Column.of(f"{a}{b}ek", [f"{a}{b}{c * 3}o" for c in letters]) for a in "wz" for b in letters
    ]
    grid = Grid(tuple(columns), Row("house"))
    *others, last = (f"the one who has {column.values[0]}" for column in columns[:16])
    meaning = read_or_refuse(grid, f"The sixteen people are {', '.join(others)} and {last}.")
    assert len(meaning.parts) == 16 * 15 // 2


@given(st.sampled_from(CASES))
def test_case_and_spacing_change_nothing(case):
    grid, text = grid_from(case[0]), case[1]
    meaning = read_or_refuse(grid, text)
    assert read_or_refuse(grid, text.replace(" ", "  ").replace("'", "’")) == meaning
    assert read_or_refuse(grid, text.upper()) in (meaning, None)
