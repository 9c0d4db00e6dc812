"""The page does only what the player meant, and loses nothing that they did."""

import re

import pytest
from playwright.sync_api import expect

from tests.publish.gestures import FIRST, GIVE_UP, IN_PAGE, PHONE, call, ink, square, toggle

# Stretches a square over the screen, so that whatever falls through a dialog lands on it.
SNARE = '[data-cell="4 2 0"] { position: fixed !important; inset: 0; height: 100vh !important }'


class Game:
    def __init__(self, site, page):
        self.page, self.grid = page, site.reveal.puzzle.grid
        self.answer = self.grid.cells(site.reveal.answer)
        self.wrong = self.answer[0]._replace(value=(self.answer[0].value + 1) % self.grid.size)

    def do(self, *turns):
        self.page.evaluate(IN_PAGE, list(turns))

    @property
    def turn(self):
        return int(re.search(r"t:(\d+)", self.page.text_content("#ledger"))[1])

    def twice(self, selector, touch):
        """A double click, or a double tap that drifts as a finger does."""
        self.page.locator(selector).scroll_into_view_if_needed()
        box = self.page.locator(selector).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if touch:
            for drift in (0, 4):
                self.page.touchscreen.tap(x + drift, y)
        else:
            self.page.mouse.dblclick(x, y)


@pytest.fixture
def game(site, visit):
    return lambda name="ring", **options: Game(site(name), visit(site(name).page, **options))


# A busy machine must not turn a double tap into two single ones.
AT_ONCE = "Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 0})"


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_click_never_falls_through_a_dialog(game, touch):
    it = game(before=AT_ONCE, **(PHONE if touch else {}))
    it.page.add_style_tag(content=SNARE)
    grid, wrong = it.grid, it.wrong
    for opening, button, turn in [
        ([*ink(grid, wrong)[:2], ["#tool-cross"]], "#confirm-yes", 2),
        ([["#open-hints"]], "#hints [data-close]", 2),
        (call(grid, [wrong, *it.answer[1:]])[:-1], "#call-yes", 3),
    ]:
        it.do(opening)
        it.twice(button, touch)
        assert (it.turn, it.page.locator("dialog[open]").count()) == (turn, 0)
        assert "ink has ruled" not in it.page.text_content("#said")
        it.page.reload()
        it.page.add_style_tag(content=SNARE)


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_click_on_hint_opens_it_and_buys_nothing(game, touch):
    it = game(before=AT_ONCE, **(PHONE if touch else {}))
    if touch:
        it.page.add_style_tag(content="#hint-reading { position: fixed; inset: 0 }")
    it.twice("#open-hints", touch)
    assert it.turn == 1 and it.page.is_visible("#hints")


def test_a_click_beside_the_hints_closes_them_and_does_no_more(game):
    it = game()
    it.page.add_style_tag(content=SNARE)
    it.do([["#open-hints"]])
    it.page.mouse.click(5, 5)
    assert it.turn == 1 and not it.page.is_visible("#hints")


def test_a_held_key_takes_one_turn(game):
    it = game()
    it.page.focus(FIRST)
    for turn, key in enumerate(["x", "Enter", "u"], 2):
        for _ in range(4):
            it.page.keyboard.down(key)
        it.page.keyboard.up(key)
        assert it.turn == turn


@pytest.mark.parametrize("button", ["#give-up", "#restart"])
def test_enter_declines_to_end_a_game(game, button):
    it = game()
    it.do([[FIRST], [button]])
    it.page.keyboard.press("Enter")
    assert it.turn == 2 and not it.page.is_visible("#ending") and not it.page.is_visible("#confirm")


def test_the_call_keeps_its_choices_and_locks_its_ink(game):
    it = game()
    page, selects = it.page, it.page.locator("#call select")
    it.do(ink(it.grid, it.answer[0]), [["#open-call"]])
    expect(selects.first).to_be_disabled()
    for n in (1, 2):
        selects.nth(n).select_option("3")
    for leave in (lambda: page.keyboard.press("Escape"), lambda: page.click("#call [data-close]")):
        leave()
        page.click("#open-call")
        expect(selects.nth(1)).to_have_value("3")
    page.reload()
    it.do(toggle(it.grid, it.answer[2]._replace(value=3)), [["#open-call"]])
    expect(selects.nth(1)).to_have_value("3")
    expect(selects.nth(2)).to_have_value("")


def test_a_game_that_has_ended_gives_no_warning(game):
    it = game()
    it.do(
        *(ink(it.grid, cell) for cell in it.answer[:3]), call(it.grid, [it.wrong, *it.answer[1:]])
    )
    # Only a form that has been tampered with can still win with a smudge.
    expect(it.page.locator("#last-move")).to_have_text(re.compile(r"with 1 smudge\.$"))
    expect(it.page.locator("#ending-title")).to_have_text("Solved")


def test_a_call_claims_only_new_ink(game):
    it = game()
    grid, answer = it.grid, it.answer
    it.do(*(ink(grid, cell) for cell in answer[3:9]), call(grid, [it.wrong, *answer[1:]]))
    expect(it.page.locator("#said")).to_have_text(
        "The call inked bell 4 and bell 5, with 1 smudge. 2 more spoil the board."
    )
    it.do(call(grid, [it.wrong, *answer[1:]]), call(grid, answer))
    expect(it.page.locator("#last-move")).to_have_text("The call inked bell 1, with no smudge.")


def test_a_smudge_leaves_a_trace_and_is_not_billed_again_unwarned(game):
    it = game()
    page, grid = it.page, it.grid
    it.do(ink(grid, it.wrong))
    page.reload()
    expect(page.locator(".smudged")).to_have_count(1)
    expect(page.locator(square(grid, it.wrong))).to_have_accessible_name(re.compile("was a smudge"))
    it.do(ink(grid, it.wrong)[:2])
    expect(page.locator("#confirm-detail")).to_contain_text("tried this already")
    page.keyboard.press("Enter")
    assert it.turn == 2
    it.do([["#restart"], ["#confirm-yes"]])
    expect(page.locator(".smudged")).to_have_count(0)


def test_a_wrong_line_of_a_call_is_remembered_without_telling_which_cell(game):
    it = game()
    it.do([["#open-call"]])
    selects = it.page.locator("#call select")
    # The first two lines exchange a value, so that the others' ink rules out neither.
    cells = list(it.answer)
    cells[0], cells[3] = cells[3], cells[0]
    for select, cell in zip(selects.all(), cells, strict=True):
        select.select_option(str(cell.value))
    it.do([["#call-yes"], ["#open-call"]])
    expect(it.page.locator(".smudged")).to_have_count(0)
    expect(it.page.locator("#call .alarm").first).to_contain_text("a smudge already")
    selects.first.select_option(str(it.answer[0].value))
    expect(it.page.locator("#call .alarm").first).to_be_empty()


def test_undo_says_what_it_took_back_and_shows_it(game):
    it = game(**PHONE)
    page, note = it.page, '[data-square="1 4 0 4"]'
    it.do([[FIRST], ["#view-staircase"], [note], ["#view-board"]])
    for selector, words in [
        (note, "year 1803 with founder Tolliver is blank"),
        (FIRST, "Bagley as the founder for bell 1 stands"),
    ]:
        it.do([["#undo"]])
        expect(page.locator("#said")).to_have_text(f"Undone: {words} again.")
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.9)


def test_a_reload_keeps_the_view_and_the_tool(game):
    for name, view in [("ring", "#view-staircase"), ("fair", "#view-board")]:
        it = game(name)
        it.do([[view], ["#tool-ink"]])
        it.page.reload()
        assert it.page.is_checked(view) and it.page.is_checked("#tool-ink")
        assert it.page.is_visible(".staircase") == (name == "ring")


def test_load_opens_the_file_that_save_downloads(game):
    it = game()
    page = it.page
    it.do([[FIRST], ["#open-save"]])
    with page.expect_download() as download:
        page.click("#save-download")
    it.do([["#save [data-close]"], [FIRST], ["#open-load"]])
    for content, fault in [(b"\xff\x00", "is not whole"), (b" " * 2**21, "too large")]:
        page.set_input_files("#load-file", {"name": "a", "mimeType": "", "buffer": content})
        expect(page.locator("#load-fault")).to_contain_text(fault)
    with page.expect_file_chooser() as chooser:
        page.click("#load-choose")
    chooser.value.set_files(download.value.path())
    expect(page.locator("#confirm-question")).to_have_text("Replace this game with the save?")
    page.click("#confirm-yes")
    assert it.turn == 2


def test_the_ending_offers_a_new_game(game):
    it = game()
    it.do([[FIRST]], GIVE_UP)
    it.twice("#ending #new-game", touch=False)
    assert it.turn == 1 and not it.page.is_visible("#ending")


def test_a_puzzle_is_played_in_its_own_words(game, site):
    it = game("fair")
    expect(it.page.locator("#open-call")).to_have_text("Call the buyers")
    it.do(call(it.grid, it.answer))
    expect(it.page.locator("#ending-title")).to_have_text("Solved")
    words = it.page.locator("h2, button, dd, .small").all_text_contents()
    assert not re.search(r"\b(ring|lines?|repainted)\b", " ".join(words), re.IGNORECASE)
    assert "call the buyers:" in site("fair").text("public/card.md")
