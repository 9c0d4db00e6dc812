"""The page as a player meets it: input, storage, the seal, accessibility and hostile text."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.publish import towers
from tests.publish.gestures import FIRST, GIVE_UP, IN_PAGE, PHONE, by_hand, ink, square, toggle
from workbench.referee import Tower

NO_HASH = "delete Crypto.prototype.subtle"


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_the_keyboard_alone_plays(site, visit):
    page, referee = visit(site("ring").page), Tower.sealed(site("ring").reveal)
    press(page, "Tab Enter Tab Tab Tab")  # the skip link, the choices of game and view, the board
    press(page, "x ArrowDown End i Enter ArrowLeft ArrowDown Space Enter Enter u")
    press(page, "i Escape Tab Tab Tab Enter Shift+Tab Enter Escape")
    for move in [
        "1 not Bagley",
        "5 Crole",
        *["4 not Meech", "unstrike 4 Meech"] * 2,
        "hint reading",
    ]:
        referee.move(move)
    assert page.text_content("#ledger") == referee.ledger


def test_the_focused_square_is_never_under_the_tools_or_the_headings(site, visit):
    page = visit(site("ring").page, viewport={"width": 400, "height": 500})
    on_top = """() => {
      const {x, y, width, height} = document.activeElement.getBoundingClientRect();
      const seen = document.elementFromPoint(x + width / 2, y + height / 2);
      return document.activeElement.contains(seen);
    }"""
    page.focus(FIRST)
    for key in ["ArrowDown"] * 14 + ["ArrowUp"] * 14:
        page.keyboard.press(key)
        assert page.evaluate(on_top)


def test_a_phone_plays_by_touch_and_never_scrolls_sideways(site, visit):
    page = visit(site("ring").page, **PHONE)
    page.tap(FIRST)
    page.tap("#strip-on")
    page.tap("#strip-tick")
    expect(page.locator(FIRST)).to_have_accessible_name("Bagley, founder for bell 1: crossed out")
    expect(page.locator("#tick-2")).to_be_checked()
    for name in ("ring", "fair", "wide", "hostile", "library"):
        page.goto(site(name).page)
        for gestures in ([["#view-board"]], [["#view-staircase"]], GIVE_UP):
            page.evaluate(IN_PAGE, [gestures])
            assert page.evaluate("document.documentElement.scrollWidth") == 360, (name, gestures)


def test_ink_takes_a_deliberate_act(site, visit):
    page = visit(site("ring").page)
    page.click(FIRST, button="right")
    page.click("#confirm [data-close]")
    page.click("#tool-ink")
    page.focus(FIRST)
    for _ in range(3):  # held down, so that it repeats
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.locator("#confirm")).to_be_visible()
    assert "t:1 " in page.text_content("#ledger")


def test_undo_takes_back_crossings_out_but_not_ink(site, visit):
    reveal = site("ring").reveal
    grid, page = reveal.puzzle.grid, visit(site("ring").page)
    answer = grid.cells(reveal.answer)
    moot = answer[0]._replace(line=2)
    turns = [toggle(grid, answer[1]), toggle(grid, moot), ink(grid, answer[0]), *[[["#undo"]]] * 2]
    referee = Tower.sealed(reveal)
    for move in ["1 not 1758", "2 not Meech", "1 Meech", "unstrike 1 1758"]:
        referee.move(move)
    assert page.evaluate(IN_PAGE, turns)[-1]["ledger"] == referee.ledger
    expect(page.locator("#undo")).to_be_disabled()


def test_hints_show_their_price_first_and_tell_only_what_is_bought(site, visit):
    page, step = visit(site("ring").page), site("ring").reveal.ladder.steps[0]
    page.click("#open-hints")
    for grade, prices, told in [
        ("point", ["−6", "−12", "−18"], [False, False]),
        ("pair", ["yours", "−6", "−12"], [True, False]),
        ("reading", ["yours", "yours", "−6"], [True, True]),
    ]:
        expect(page.locator(".grades b")).to_have_text(prices)
        page.click(f"#hint-{grade}")
        assert [words in page.content() for words in (step.phrase, step.reading)] == told
        assert page.locator(".hinted").count() == (len(step.remarks) if told[0] else 1)


def test_the_blank_check_names_what_the_board_lacks(site, visit):
    page = visit(site("ring").page)
    cells = [f"0 0 {value}" for value in range(5)] + [f"{line} 2 1" for line in range(5)]
    page.evaluate(IN_PAGE, [[[f'[data-cell="{cell}"]'] for cell in cells]])
    expect(page.locator("#blanks")).to_have_text(
        "No founder stands for bell 1. The duty Ferry stands nowhere. Restore something."
    )


def test_the_staircase_pairs_every_two_values_once_and_keeps_its_pencil_marks(site, visit):
    page = visit(site("fair").page)
    names = page.eval_on_selector_all(".staircase button", "all => all.map(b => b.ariaLabel)")
    assert len(set(names)) == len(names) == 6 * 16
    notes = page.locator("[data-square]")
    notes.first.click()
    notes.first.click()
    page.click("#tick-3")
    page.reload()
    expect(notes.first).to_have_attribute("data-mark", "yes")
    expect(notes.nth(1)).to_have_attribute("data-mark", "implied")
    expect(page.locator("#tick-3")).to_be_checked()
    page.click("#undo")
    expect(notes.first).to_have_attribute("data-mark", "no")
    assert "t:1 " in page.text_content("#ledger")


def test_a_staircase_too_large_to_show_whole_comes_in_bands(visit, tmp_path):
    page = visit(towers.published(towers.sized(12, 10, row=False), tmp_path).page)
    page.click("#view-staircase")
    page.select_option("#band", label="k2")
    assert page.locator(".staircase button").count() == 12 * 12
    assert page.locator(".staircase button").first.get_attribute("aria-label") == (
        "k2 v2x0 with k1 v1x0: blank"
    )


def test_stored_games_keep_to_their_own_seal_and_follow_other_tabs(site, visit, tmp_path):
    resealed = towers.published(towers.fair(), tmp_path)
    page = visit(site("fair").page)
    other = page.context.new_page()
    other.goto(site("fair").page)
    page.click(FIRST)
    expect(other.locator(FIRST)).to_have_attribute("data-mark", "struck")
    page.goto(resealed.page)
    assert "t:1 " in page.text_content("#ledger")
    page.goto(site("fair").page)
    assert "t:2 " in page.text_content("#ledger")


def test_a_game_stored_by_the_first_release_opens(site, visit):
    stored = (Path(__file__).parents[1] / "samples/page-1-ring.json").read_text(encoding="utf-8")
    key = f"workbench:{site('ring').reveal.commitment}"
    page = visit(site("ring").page, f"localStorage[{json.dumps(key)}] = {json.dumps(stored)}")
    assert "end:gave-up|ch:1|turns:4|" in page.text_content("#result")
    expect(page.locator("#tick-6")).to_be_checked()
    expect(page.locator('[data-square="2 0 0 0"]')).to_have_attribute("data-mark", "no")


@pytest.mark.parametrize(
    ("sabotage", "warned"),
    [
        ("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})", True),
        ("Storage.prototype.setItem = () => { throw new Error('full') }", True),
        ("Storage.prototype.getItem = () => '{\"save\": 7'", False),
    ],
)
def test_blocked_or_damaged_storage_does_not_stop_play(site, visit, sabotage, warned):
    page = visit(site("ring").page, sabotage)
    page.click(FIRST)
    assert "t:2 " in page.text_content("#ledger")
    assert page.is_visible("#unstored") == warned


def test_the_end_shows_the_reveal_and_checks_it(site, visit):
    reveal, page = site("fair").reveal, visit(site("fair").page)
    assert "The answer" not in page.text_content("#ending")
    by_hand(page, GIVE_UP)
    expect(page.locator("#seal-check")).to_contain_text("The seal holds")
    shown = page.locator("#answer tbody :is(th, td)").all_text_contents()
    assert shown == [v for line in reveal.puzzle.grid.table(reveal.answer) for v in line.values()]
    page.click("#ending summary")
    with page.expect_download() as download:
        page.click("#reveal-download")
    assert download.value.suggested_filename == reveal.name
    assert download.value.path().read_bytes() == reveal.text.encode()


def test_the_end_never_claims_a_seal_that_it_has_not_confirmed(site, visit, tmp_path):
    ring, forged = site("ring"), tmp_path / "index.html"
    source = ring.text("play/index.html")
    forged.write_text(source.replace(ring.reveal.commitment, "0" * 64), encoding="utf-8")
    for page, verdict in [
        (visit(forged.as_uri()), "The seal is broken"),
        (visit(ring.page, NO_HASH), "Not checked"),
    ]:
        by_hand(page, GIVE_UP)
        expect(page.locator("#seal-check")).to_contain_text(verdict)


def test_hostile_text_stays_text(site, visit):
    reveal, page = site("hostile").reveal, visit(site("hostile").page)
    puzzle, grid = reveal.puzzle, reveal.puzzle.grid
    answer = grid.cells(reveal.answer)
    assert page.title() == page.text_content("h1") == puzzle.title
    assert page.locator("#remarks .text").all_text_contents() == [it.text for it in puzzle.remarks]
    assert page.text_content(square(grid, answer[0])) == towers.HOSTILE[answer[0].value]
    page.evaluate(IN_PAGE, [[["#open-save"]]])
    assert page.text_content("#save-text") == Tower.sealed(reveal).save()
    tour = ["#save [data-close]", "#open-call", "#call [data-close]", "#view-staircase"]
    tour += ["#open-hints", "#hint-reading", "#hints [data-close]"]
    turns = [[[selector] for selector in tour], *(ink(grid, cell) for cell in answer)]
    assert "end:repainted" in page.evaluate(IN_PAGE, turns)[-1]["result"]
    expect(page.locator("#seal-check")).to_contain_text("The seal holds")
    assert page.locator("img, font, script").count() == 3
    assert page.evaluate("window.pwned") is None

    page.goto((site("hostile").folder / "public/verify.html").as_uri())
    assert page.text_content("h1") == puzzle.title
    assert page.locator("img, font, script").count() == 1


@pytest.mark.parametrize(
    ("name", "scheme", "device"),
    [
        ("ring", "light", {}),
        ("fair", "dark", {}),
        ("ring", "dark", PHONE),
        ("fair", "light", PHONE),
    ],
)
def test_axe_finds_no_fault(site, visit, axe, name, scheme, device):
    reveal, page = site(name).reveal, visit(site(name).page, axe, color_scheme=scheme, **device)
    grid = reveal.puzzle.grid
    answer = grid.cells(reveal.answer)
    wrong = answer[1]._replace(value=(answer[1].value + 1) % grid.size)
    blank = [toggle(grid, answer[-1]._replace(value=value))[1] for value in range(grid.size)]

    def faults():
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(it["id"], it["nodes"][0]["html"]) for it in found]

    for scene in [
        [*blank, *ink(grid, answer[0]), ["#open-hints"], ["#hint-pair"]],
        [["#hints [data-close]"], [f"#tick-{reveal.ladder.steps[0].key}"], *ink(grid, wrong)],
        [["#open-call"]],
        [["#call [data-close]"], *GIVE_UP, ["#ending summary"]],
    ]:
        page.evaluate(IN_PAGE, [scene])
        assert faults() == []
    page.goto((site(name).folder / "public/verify.html").as_uri())
    page.fill("#pasted", reveal.text)
    assert faults() == []
