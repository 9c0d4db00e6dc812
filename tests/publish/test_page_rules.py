"""The page and the Python referee play the same games, and take the same saves."""

import random
import re

import pytest

from tests.publish import towers
from tests.publish.gestures import IN_PAGE, by_hand, call, ink, loading, random_game, toggle
from tests.referee.towers import SAMPLES
from tests.support import records, run
from workbench.errors import Unreadable
from workbench.files import load
from workbench.referee import Tower

RESTART = [["#restart"]]


def seen(referee):
    return {"ledger": referee.ledger, "result": referee.result, "fault": ""}


@pytest.mark.parametrize("name", ["ring", "fair", "wide"])
def test_random_games_give_identical_ledgers_and_results(site, visit, name):
    page, endings = visit(site(name).page), set()
    for seed in range(16):
        game = random_game(site(name).reveal, random.Random(seed), longest=60 if seed else 5)
        turns, expected = zip(
            *((gestures, seen(referee)) for gestures, referee in game), strict=True
        )
        assert page.evaluate(IN_PAGE, list(turns)) == list(expected), f"seed {seed}"
        endings.add(re.search("end:([a-z-]+)", expected[-1]["result"])[1])
        page.evaluate(IN_PAGE, [RESTART])
    assert endings == {"repainted", "spoiled", "gave-up"}


def test_a_game_by_mouse_is_identical_too_and_survives_reloads(site, visit):
    page = visit(site("ring").page)
    for turn, (gestures, referee) in enumerate(
        random_game(site("ring").reveal, random.Random(3), 12)
    ):
        by_hand(page, gestures)
        if turn % 4 == 1 or referee.over:
            page.reload()
        assert page.evaluate(IN_PAGE, [[]]) == [seen(referee)]


def test_a_call_that_takes_the_third_smudge_inks_its_right_lines_and_spoils(site, visit):
    reveal = site("ring").reveal
    grid = reveal.puzzle.grid
    answer = grid.cells(reveal.answer)
    wrong = answer[0]._replace(value=(answer[0].value + 1) % 5)
    turns = [ink(grid, wrong), ink(grid, wrong), call(grid, [wrong, *answer[1:]])]
    last = visit(site("ring").page).evaluate(IN_PAGE, turns)[-1]
    assert "t:4 ink:12/15 smudge:3/3" in last["ledger"]
    assert "end:spoiled|ch:1|turns:4|score:0" in last["result"]


def test_the_score_stops_at_one(site, visit):
    reveal = site("ring").reveal
    grid = reveal.puzzle.grid
    first = reveal.ladder.steps[0].cells[0]
    turns = [ink(grid, first._replace(value=(first.value + 1) % 5))] * 2
    for step in reveal.ladder.steps:
        turns.append([["#open-hints"], ["#hint-reading"], ["#hints [data-close]"]])
        turns += [ink(grid, cell) for cell in step.cells]
    assert "|score:1|" in visit(site("ring").page).evaluate(IN_PAGE, turns)[-1]["result"]


def test_a_save_moves_from_terminal_to_page_and_back(site, visit, tmp_path):
    reveal = site("ring").reveal
    grid, path = reveal.puzzle.grid, tmp_path / reveal.name
    path.write_text(reveal.text, encoding="utf-8")
    moves = "bell 5 is Crole's\nbell 1 isn't Nunn's\nbell 1 is Bagley's\nhint point\nsave\n"
    printed = run("play", path, input=moves).stdout

    page = visit(site("ring").page)
    page.click("#open-load")
    page.fill("#load-text", printed)
    page.click("#load-yes")
    assert page.text_content("#ledger") in printed.splitlines()
    assert "t:5 ink:1/15 smudge:1/3 hint:1/0/0" in page.text_content("#ledger")
    by_hand(page, [["#open-hints"], ["#hint-pair"], ["#hints [data-close]"]])
    by_hand(page, toggle(grid, grid.cells(reveal.answer)[4]))
    page.click("#open-save")
    with page.expect_download() as download:
        page.click("#save-download")

    opening, again = records(
        run("play", path, "--json", "--load", download.value.path(), input="hint pair\n")
    )[:2]
    assert "t:7 ink:1/15 smudge:1/3 hint:0/1/0" in opening["ledger"]
    assert opening["ledger"] == again["ledger"] == page.text_content("#ledger")


def mangled(save, rng):
    at = rng.randrange(len(save))
    digit = rng.choice(list(re.finditer("[0-9]", save))).start()
    return rng.choice(
        [
            save,
            "Here you are: "
            + save.replace("\n", rng.choice(["", " ", "\r\n", "\n> "]))
            + " Enjoy!",
            save[:at] + save[at + 1 :],
            save[:at] + rng.choice("*-/: \n\u200b12BCFGm") + save[at:],
            save[:digit] + rng.choice("01239") + save[digit + 1 :],
            re.sub("live:[a-z]+", "live:" + rng.choice(["none", "point", "reading"]), save),
            re.sub(r"\*.", "*" + rng.choice("1234"), save, count=1),
            save + rng.choice([save, save.replace("turn:", "turn:1")]),
        ]
    )


def loaded(reveal, save):
    try:
        return Tower.sealed(reveal, save).ledger
    except Unreadable:
        return None


@pytest.mark.parametrize("name", ["ring", "fair"])
def test_the_page_loads_exactly_the_saves_that_the_terminal_does(site, visit, name):
    reveal, rng = site(name).reveal, random.Random(0)
    games = (random_game(reveal, rng, 20) for _ in range(10))
    saves = [
        mangled(it.save(), rng) for game in games for _, it in game if not it.over for _ in "ab"
    ]
    ledgers, turns = [loaded(reveal, save) for save in saves], []
    for save, ledger in zip(saves, ledgers, strict=True):
        under_way = [["#confirm-yes"]] if ledger and "t:1 " not in ledger else []
        turns += [loading(save), RESTART + under_way if ledger else [["#load [data-close]"]]]
    found = visit(site(name).page).evaluate(IN_PAGE, turns)[::2]
    assert [None if it["fault"] else it["ledger"] for it in found] == ledgers
    assert len(saves) // 5 < ledgers.count(None) < len(saves) * 4 // 5


def test_loading_cannot_test_a_guess_inside_a_running_game(site, visit):
    reveal = site("ring").reveal
    grid, referee = reveal.puzzle.grid, Tower.sealed(reveal)
    referee.move("bell 5 is Crole's")
    true = referee.save()
    forged = true.replace("BMNT", "CMNT").replace("*C", "*B")

    page = visit(site("ring").page)
    (before,) = page.evaluate(IN_PAGE, [toggle(grid, grid.cells(reveal.answer)[0])])
    asked = []
    for save in (true, forged):
        assert page.evaluate(IN_PAGE, [loading(save)]) == [before]
        asked.append(page.inner_text("body"))
        page.evaluate(IN_PAGE, [[["#confirm [data-close]"], ["#load [data-close]"]]])
    assert asked[0] == asked[1]

    broken, _ = page.evaluate(
        IN_PAGE, [loading(true.replace("ink:1", "ink:2")), [["#load [data-close]"]]]
    )
    assert broken["fault"] and broken["ledger"] == before["ledger"]

    (after,) = page.evaluate(IN_PAGE, [[*loading(forged), ["#confirm-yes"]]])
    assert "not from this puzzle" in after["fault"] and "Bagley" not in after["fault"]
    page.reload()
    assert page.text_content("#ledger") == Tower.sealed(reveal).ledger


def test_the_page_takes_a_sorted_save_only_if_its_own_order_is_sorted(site, visit, tmp_path):
    listed = towers.published(load(SAMPLES / "puzzle-1-listed.toml", assume=True), tmp_path)
    for each, refused in ((site("ring"), False), (listed, True)):
        save = Tower.sealed(each.reveal).save().replace("rules:1", "rules:1.sorted")
        (found,) = visit(each.page).evaluate(IN_PAGE, [loading(save)])
        assert ("this seal's order" in (found["fault"] or "")) == refused
        assert (loaded(each.reveal, save) is None) == refused
