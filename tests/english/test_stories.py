"""The scorer of new stories tells its verdicts apart, and finds nothing misread."""

from benchmarks.stories import THEMES, puzzles, themes_in

ALL = themes_in(THEMES)


def verdicts(theme):
    return {verdict for puzzle in puzzles(theme) for verdict, _ in puzzle}


def with_comparisons(theme, **phrases):
    first, *others = theme["columns"]
    return theme | {"columns": [first | phrases, *others]}


def test_no_clue_of_a_new_story_is_misread():
    assert "misread" not in set().union(*map(verdicts, ALL[::5]))


def test_the_verdicts_follow_the_phrases():
    theme = ALL[0]
    ordered = theme["columns"][0]
    assert verdicts(theme) == {"right"}
    assert "misread" in verdicts(with_comparisons(theme, less=ordered["more"]))
    assert "refused" in verdicts(with_comparisons(theme, less=["is anything like {} but"]))
