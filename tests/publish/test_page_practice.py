"""Practice on the page: free marks, "Check my marks" and "Next step"."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.publish.gestures import GIVE_UP, IN_PAGE, PHONE, by_hand, ink
from tests.referee.towers import sealed_by_hand
from tests.strategies import KINDS, wider_puzzles
from workbench.publish.practice import working

PRACTISE = [["#mode-practice"]]
MARKS = """() => Object.fromEntries([...document.querySelectorAll("[data-square]")]
  .map(({dataset}) => [dataset.square, dataset.mark]))"""
# For each step: the squares that it outlines, with their marks before and after.
FOLLOW = """() => {
  const press = (id) => document.getElementById(id).click();
  const steps = [];
  while (steps.length < 500) {
    press("next-step");
    if (document.getElementById("advice").dataset.kind !== "step") break;
    const squares = [...document.querySelectorAll("[data-advice]")].map((it) => it.dataset);
    const before = squares.map(({mark}) => mark);
    press("advice-take");
    steps.push(squares.map(({square, mark}, n) => [square, before[n], mark]));
  }
  return steps;
}"""


def at(square):
    return f'[data-square="{square}"]'


def truth(reveal, square):
    band, down, column, across = map(int, square.split())
    grid = reveal.puzzle.grid
    held = [reveal.answer[c] for c in grid.sought]
    side = range(grid.size) if band < 0 else held[band]
    return "yes" if (down, across) in zip(side, held[column], strict=True) else "no"


def marking(square, note):
    return [[at(square)]] * (1 + (note == "yes"))


def practising(site, visit, name="ring", before="", **options):
    page = visit(site(name).page, before, **options)
    page.click("#mode-practice")
    return page


@pytest.mark.parametrize("name", ["ring", "fair", "supper", "raffle"])
def test_next_step_is_true_and_new_and_finishes_the_puzzle(site, visit, name):
    reveal, page, rng = site(name).reveal, practising(site, visit, name), random.Random(0)
    squares = list(page.evaluate(MARKS))
    for share in (0, 0.3):
        known = rng.sample(squares, int(share * len(squares)))
        page.evaluate(IN_PAGE, [marking(square, truth(reveal, square)) for square in known])
        steps = page.evaluate(FOLLOW)
        assert steps and all(steps)
        for square, before, after in (mark for step in steps for mark in step):
            assert (before, after) == ("blank", truth(reveal, square))
        assert page.inner_text("#advice").startswith("Solved.")
        ticked = [it for it, mark in page.evaluate(MARKS).items() if mark == "yes"]
        assert sum(it.startswith("-1") for it in ticked) == len(
            reveal.puzzle.grid.cells(reveal.answer)
        )
        assert ("Whodunnit? Kit" in page.inner_text("#advice")) == (name == "supper")
        assert "RESULT" not in page.inner_text("body") and page.is_hidden("#score")
        page.evaluate(IN_PAGE, [[["#practice-clear"], ["#confirm-yes"]]])


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=5)
@given(data=st.data())
def test_the_steps_of_every_kind_are_true_and_tick_every_cell(kind, data):
    reveal = sealed_by_hand(data.draw(wider_puzzles(kind, unique=True)))
    marks = dict(mark for step in working(reveal) for mark in step["marks"])
    assert marks == {square: truth(reveal, square) for square in marks}
    ticks = [square for square, note in marks.items() if note == "yes" and square.startswith("-1")]
    assert len(ticks) == len(reveal.puzzle.grid.cells(reveal.answer))


def test_a_tick_crosses_out_its_row_and_column_until_it_is_undone(site, visit):
    page = practising(site, visit)
    page.click(at("2 1 0 3"), button="right")
    crossed = {square for square, mark in page.evaluate(MARKS).items() if mark == "implied"}
    assert crossed == {f"2 {d} 0 {a}" for d in range(5) for a in range(5) if (d == 1) != (a == 3)}
    page.click("#practice-undo")
    assert set(page.evaluate(MARKS).values()) == {"blank"}
    assert page.inner_text("#advice") == "Undone: duty Ferry with founder Nunn."


@pytest.mark.parametrize("button", ["#check-marks", "#next-step"])
def test_false_marks_are_named_first(site, visit, button):
    page = practising(site, visit)
    true, false = marking("-1 0 0 0", "no"), marking("-1 4 0 1", "no") + marking("2 0 0 3", "yes")
    page.evaluate(IN_PAGE, [true, false, [[button]]])
    assert page.inner_text("#advice-words") == (
        "2 marks are false. Wrongly ticked: duty Dawn with founder Nunn. "
        "Wrongly crossed out: bell 5 with founder Crole."
    )
    assert page.locator('[data-advice="false"]').count() == 2
    by_hand(page, [["#advice-take"], ["#check-marks"]])
    assert page.inner_text("#advice") == "No mark is false so far."
    assert page.get_attribute(at("-1 0 0 0"), "data-mark") == "no"


def test_a_double_click_on_mark_it_reaches_nothing_beneath(site, visit):
    page = practising(site, visit)
    page.click("#next-step")
    page.evaluate("() => { clicked = []; document.onclick = (it) => clicked.push(it.target.id) }")
    page.dblclick("#advice-take")
    assert page.evaluate("clicked") == ["advice-take"]


def test_it_is_played_by_keyboard_and_kept_across_a_reload(site, visit):
    page = visit(site("ring").page)
    page.focus("#mode-scored")
    for key in ("ArrowRight", "Tab", "x", "ArrowDown", "ArrowDown", "i", "ArrowRight", "x", "u"):
        page.keyboard.press(key)
    made = page.evaluate(MARKS)
    assert [made[it] for it in ("-1 0 0 0", "-1 2 0 0", "-1 2 0 1")] == ["no", "yes", "implied"]
    page.reload()
    assert page.evaluate(MARKS) == made
    page.keyboard.press("Control+z")
    assert page.get_attribute(at("-1 2 0 0"), "data-mark") == "blank"
    assert "t:1 " in page.text_content("#ledger")


def test_a_scored_game_cannot_borrow_from_it(site, visit):
    reveal, page = site("ring").reveal, visit(site("ring").page)
    grid = reveal.puzzle.grid
    answer = grid.cells(reveal.answer)
    whole = [marking(f"-1 {n - 1} {c} {v}", "yes") for n, c, v in answer]
    *_, looked = page.evaluate(IN_PAGE, [ink(grid, answer[0]), PRACTISE, *whole])
    assert "Solved" not in page.inner_text("#advice") and "ink:1/15" in looked["ledger"]

    for button in ("#check-marks", "#next-step"):
        (declined,) = page.evaluate(IN_PAGE, [[[button], ["#confirm-no"]]])
        assert declined == looked and page.get_attribute("#advice", "data-kind") == ""
    (helped,) = page.evaluate(IN_PAGE, [[["#check-marks"], ["#confirm-yes"]]])
    assert "t:1 ink:0/15" in helped["ledger"] and "Solved" in page.inner_text("#advice")

    page.reload()
    page.evaluate(IN_PAGE, [[["#mode-scored"], ["#confirm-no"]]])
    assert page.is_checked("#mode-practice") and page.is_hidden("#open-call")
    page.evaluate(IN_PAGE, [[["#mode-scored"], ["#confirm-yes"]], GIVE_UP, PRACTISE])
    assert set(page.evaluate(MARKS).values()) == {"blank"} and page.is_hidden("#ending")


def test_help_in_one_tab_closes_the_scored_game_in_another(site, visit):
    scored = visit(site("ring").page)
    other = scored.context.new_page()
    other.goto(site("ring").page)
    by_hand(other, [*PRACTISE, ["#next-step"]])
    scored.wait_for_selector("#open-call", state="hidden")
    assert scored.is_checked("#mode-practice")


@pytest.mark.parametrize(("scheme", "device"), [("light", PHONE), ("dark", {})])
def test_a_step_is_in_sight_and_axe_finds_no_fault(site, visit, axe, scheme, device):
    page = practising(site, visit, "supper", axe, color_scheme=scheme, **device)
    page.click("#next-step")
    box = page.locator("[data-advice]").first.bounding_box()
    hit = "([x, y]) => document.elementFromPoint(x, y)?.dataset.advice"
    assert page.evaluate(hit, [box["x"] + 5, box["y"] + 5]) == "step"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for scene in ([], [["#advice-take"], *marking("-1 1 0 0", "yes"), ["#check-marks"]]):
        page.evaluate(IN_PAGE, [scene])
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        assert [(it["id"], it["nodes"][0]["html"]) for it in found] == []
