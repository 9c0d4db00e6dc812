"""Traits, repeats, circles, liars and questions in the editions, and on the page."""

import random
import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.publish.gestures import GIVE_UP, IN_PAGE, PHONE, ink, loading, random_game
from tests.publish.towers import raffle
from tests.referee.towers import sealed_by_hand
from tests.strategies import KINDS, wider_puzzles
from tests.support import solutions_of
from workbench.publish.briefing import Briefing
from workbench.publish.pages import play_page
from workbench.referee import Tower

ONWARD = "What comes next rests on [^.]*"
HINT = "() => document.getElementById('hint-told').textContent"


def opened(visit, reveal, folder):
    path = folder / reveal.name.replace(".md", ".html")
    path.write_text(play_page(Briefing.of(reveal, reveal.puzzle), reveal), encoding="utf-8")
    return visit(path.as_uri())


def play_both(page, reveal, seed):
    game = random_game(reveal, random.Random(seed), 30)
    turns, expected = zip(*((moves, (it.ledger, it.result)) for moves, it in game), strict=True)
    found = page.evaluate(IN_PAGE, [*turns, [["#restart"]]])[:-1]
    assert [(it["ledger"], it["result"]) for it in found] == list(expected)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=2, phases=[Phase.generate])
@given(data=st.data())
def test_both_referees_play_every_kind_alike(visit, tmp_path, kind, data):
    puzzle = data.draw(wider_puzzles(kind, unique=True))
    reveal = sealed_by_hand(puzzle)
    assert [reveal.answer] == solutions_of(puzzle)
    page = opened(visit, reveal, tmp_path)
    for seed in range(2):
        play_both(page, reveal, seed)


@pytest.mark.parametrize("name", ["supper", "raffle"])
def test_both_referees_play_alike_with_many_columns_or_values(site, visit, name):
    page = visit(site(name).page)
    for seed in range(2):
        play_both(page, site(name).reveal, seed)


@pytest.mark.parametrize("grade", ["point", "pair"])
def test_both_referees_say_the_same_of_a_partly_inked_step(visit, tmp_path, grade):
    reveal = sealed_by_hand(raffle(), seed=1)
    grid, page, tower = reveal.puzzle.grid, opened(visit, reveal, tmp_path), Tower.sealed(reveal)
    ask, said = [["#open-hints"], [f"#hint-{grade}"], ["#hints [data-close]"]], []
    for cell in [it.cells[0] for step in reveal.ladder.steps for it in step.deductions][:-1]:
        tower.move(f"{cell.line} is {grid.columns[cell.column].values[cell.value]}")
        page.evaluate(IN_PAGE, [ink(grid, cell), ask])
        said.append(re.findall(ONWARD, tower.move(f"hint {grade}").text))
        assert re.findall(ONWARD, page.evaluate(HINT)) == said[-1]
    assert [len(it) for it in said] == [1, 1, 0, 1, 1]


@pytest.mark.parametrize("edition", ["public/notice.md", "public/card.md", "play/index.html"])
def test_every_edition_prints_the_rules_and_calls_no_lie_true(site, edition):
    text = site("supper").text(edition)
    for words in ("clockwise", "Lou has seat 1", "covers Ida and Lou", "innocent three times"):
        assert words in text
    assert "exactly 1 is false" in text and "tells the truth" in text and "Whodunnit?" in text
    for untrue in ("Every remark is true", "used exactly once", "left to right", "is honest"):
        assert untrue not in text


def test_the_table_is_round_and_the_question_is_answered_only_at_the_end(site, visit):
    reveal, page = site("supper").reveal, visit(site("supper").page, **PHONE)
    top, right, foot, left = (seat.bounding_box() for seat in page.locator("#seats li").all())
    assert top["y"] < right["y"] < foot["y"] and left["x"] < top["x"] < right["x"]
    assert page.locator(".sitter").all_text_contents() == ["Lou", "", "", ""]
    page.evaluate(IN_PAGE, [ink(reveal.puzzle.grid, reveal.puzzle.grid.cells(reveal.answer)[8])])
    assert page.locator(".sitter").all_text_contents() == ["Lou", "", "Ida", ""]
    assert page.text_content("#closing") == ""
    page.evaluate(IN_PAGE, [GIVE_UP])
    assert page.inner_text("#closing") == "Whodunnit? Kit"


def test_a_pencilled_match_rules_out_only_what_it_spends(site, visit):
    page = visit(site("supper").page)

    def marks(role):  # of each name, with this role
        squares = (f'[data-square="2 {role} 0 {name}"]' for name in range(4))
        return [page.get_attribute(square, "data-mark") for square in squares]

    def match(*names):
        page.evaluate(IN_PAGE, [[[f'[data-square="2 0 0 {name}"]']] * 2 for name in names])

    page.click("#view-staircase")
    match(0, 1)
    assert marks(0) == ["yes", "yes", "blank", "blank"]
    assert marks(1) == ["implied", "implied", "blank", "blank"]
    match(3)
    assert marks(0) == ["yes", "yes", "implied", "yes"]


def test_the_page_loads_repeated_ink_only_within_its_uses(site, visit):
    tower, page = Tower.sealed(site("supper").reveal), visit(site("supper").page)
    tower.move("seats 1, 3 and 4 are innocent; 1 port; 3 isn't tea")
    forgeries = [tower.save().replace("/T/", place) for place in ("/*I/", "/IT/")]
    found = page.evaluate(IN_PAGE, [loading(save) for save in (*forgeries, tower.save())])
    assert ["its own ink rules out" in it["fault"] for it in found] == [True, True, False]
    assert found[-1]["ledger"] == tower.ledger
