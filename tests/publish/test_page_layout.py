"""What the player needs is in sight, whole, and where it was a moment ago."""

import pytest
from playwright.sync_api import expect

from tests.publish.gestures import IN_PAGE, PHONE, ink

LAPTOP = {"viewport": {"width": 1366, "height": 650}}
STAIRCASE = [[["#view-staircase"]]]
# The text of each element that is under something else, or off the screen.
COVERED = """(all) => all.filter((it) => {
  const {x, y, width, height} = it.getBoundingClientRect();
  const seen = (part) => document.elementFromPoint(x + width / 2, y + height * part);
  return ![0.15, 0.85].every((part) => it.contains(seen(part)));
}).map((it) => it.textContent)"""
# The text of each element whose words stray outside it or its parent.
CUT = """(all) => all.filter((it) => {
  const range = document.createRange();
  range.selectNodeContents(it);
  const [words, box] = [range, it.parentElement].map((each) => each.getBoundingClientRect());
  return getComputedStyle(it).overflow !== "visible" ||
    words.width > box.width + 6 || words.height > box.height + 6;
}).map((it) => it.textContent)"""


def test_the_call_shows_long_values_whole(site, visit):
    page = visit(site("library").page, **PHONE)
    page.click("#open-call")
    page.locator("#call select").first.select_option(label="The Natural History of Moths")
    expect(page.locator(".chosen").first).to_have_text("The Natural History of Moths")
    assert page.locator(".chosen").evaluate_all(CUT) == []


def test_the_call_leaves_the_remarks_in_sight(site, visit):
    page = visit(site("ring").page, **LAPTOP)
    page.click("#open-call")
    remarks = page.locator("#remarks").bounding_box()
    assert remarks["x"] + remarks["width"] <= page.locator("#call").bounding_box()["x"]


def test_headings_are_whole_apart_and_the_right_way_up(site, visit):
    page = visit(site("library").page, **PHONE)
    page.evaluate(IN_PAGE, STAIRCASE)
    assert page.locator(".staircase th span").evaluate_all(CUT) == []
    heading = page.locator('.staircase [scope="col"] span')
    expect(heading.get_by_text("King’s Cross")).to_have_css("text-orientation", "sideways")
    for japanese in ("東京", "さいたま"):
        expect(heading.get_by_text(japanese)).to_have_css("rotate", "none")
    expect(page.locator('[scope="col"]').first).to_have_css("border-right-style", "solid")
    expect(page.locator('[scope="row"]').first).to_have_css("border-bottom-style", "solid")


def test_a_scrolled_staircase_keeps_its_headings_and_the_next_view_starts_afresh(site, visit):
    page = visit(site("library").page, **PHONE)
    page.evaluate(IN_PAGE, STAIRCASE)
    frame = page.locator("#frame")
    frame.evaluate("it => { it.scrollIntoView(); it.scrollTo(150, 0) }")
    corner, label = (page.locator(it).first.bounding_box() for it in ("thead td", '[scope="row"]'))
    assert corner["x"] + corner["width"] == pytest.approx(label["x"] + label["width"], abs=1)
    assert page.locator('[scope="rowgroup"] span').first.evaluate_all(COVERED) == []
    expect(frame).to_have_css("overscroll-behavior-x", "contain")

    page.goto(site("wide").page)
    frame.evaluate("it => it.scrollTo(30, 100)")
    assert frame.evaluate("it => it.scrollTop") > 0
    page.evaluate(IN_PAGE, STAIRCASE)
    assert frame.evaluate("it => [it.scrollLeft, it.scrollTop]") == [0, 0]


@pytest.mark.parametrize("height", [650, 480])
def test_a_hint_and_the_remarks_that_it_names_are_in_sight_together(site, visit, height):
    reveal = site("ring").reveal
    page = visit(site("ring").page, viewport={"width": 1366, "height": height})
    for step in reveal.ladder.steps:
        page.evaluate(IN_PAGE, [[["#open-hints"], ["#hint-reading"], ["#hints [data-close]"]]])
        page.evaluate("document.fonts.ready")
        named = page.locator("#hint-kept .quoted:visible")
        named = named if named.count() else page.locator(".hinted")
        assert named.count() == len(step.remarks)
        assert named.evaluate_all(COVERED) == []
        assert page.locator("#hint-kept p").first.evaluate_all(COVERED) == []
        page.evaluate(IN_PAGE, [ink(reveal.puzzle.grid, cell) for cell in step.cells])


@pytest.mark.parametrize("device", [LAPTOP, PHONE])
def test_blocked_storage_is_announced_at_once_and_in_sight(site, visit, device):
    full = "Storage.prototype.setItem = () => { throw new Error('full') }"
    page = visit(site("ring").page, full, **device)
    expect(page.locator("#unstored")).to_be_in_viewport(ratio=1)
    page.click("#unstored-seen")
    expect(page.locator("#unstored")).to_be_hidden()


@pytest.mark.parametrize("device", [LAPTOP, PHONE])
def test_the_tools_stay_put_as_messages_come_and_go(site, visit, device):
    reveal, page = site("ring").reveal, visit(site("ring").page, **device)
    grid = reveal.puzzle.grid
    first = grid.cells(reveal.answer)[0]
    blanks = [[f'[data-cell="{line} 1 {value}"]'] for line in range(2) for value in range(5)]
    page.evaluate("document.fonts.ready")
    # With the tools stuck to the screen, and at rest.
    for part in ("#frame", ".housekeeping.scored"):
        page.locator(part).evaluate("it => it.scrollIntoView()")
        place = page.locator(".tools.scored").bounding_box()
        for gestures in (blanks, ink(grid, first._replace(value=0)), [["#tool-cross"], *blanks]):
            page.evaluate(IN_PAGE, [gestures])
            assert page.locator(".tools.scored").bounding_box() == place
