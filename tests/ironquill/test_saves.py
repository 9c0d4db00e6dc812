import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ironquill.playing import SUMMONS, game_of, play, save_in
from workbench.errors import Unreadable

SAMPLES = Path(__file__).parent.parent / "samples"
SOLO, DUO, FINISHED = (
    (SAMPLES / f"adventure-save-{name}.txt").read_text("utf-8")
    for name in ("solo", "duo-seeded", "finished")
)


@pytest.mark.parametrize("save", [SOLO, DUO, FINISHED])
def test_a_frozen_save_opens_and_is_written_again_unchanged(save):
    assert save_in(game_of(save=save).move("save")) == save.strip()


def test_a_loaded_game_goes_on_without_a_second_entry_tick():
    game = game_of(save=SOLO)
    assert game.opening().ledger == (
        "[L] 1.2 @booth | Strain 0/6 | inv: coil-rope, dark-lantern, courier's-writ "
        "| flags: GAP | clocks: Owed 1/6, Suspicion 0/4 | tape:2 | v1"
    )
    lines = ["Ghostwork", "search", "river", "rope", "Ghostwork", "speak"]
    assert "|end:named|ch:1|turns:10|score:11|tape:2|" in play(game, *lines).result


def test_a_finished_save_is_view_only():
    game = game_of(save=FINISHED)
    reply = game.opening()
    assert (game.over, reply.moves) == (True, ())
    assert "|end:named|ch:1|turns:7|score:12|" in reply.result
    assert game.move("raise Lore").text.startswith("The game is over.")


@pytest.mark.parametrize(
    "paste",
    [
        lambda save: save.replace("\n", " "),
        lambda save: save.replace("\n", "\r\n"),
        lambda save: "Here you are:\n```\n" + save + "```\nGood luck!",
        lambda save: re.sub("(?m)^", "> ", save),
        lambda save: save.replace("'", "’").replace(" ", "\u00a0").replace(",", ", \u200b"),
        lambda save: save.replace("rules:1", "rules:1.0.0").replace("-writ", "-writ,-,-,-"),
    ],
)
def test_pasting_changes_nothing(paste):
    assert game_of(save=paste(SOLO)).look() == game_of(save=SOLO).look()


@pytest.mark.parametrize(
    ("save", "old", "new", "cause"),
    [
        (SOLO, "game:the-toll", "game:a-toll", "this game is game:the-toll-at-blackbridge"),
        (SOLO, "rules:1", "rules:2", "rules:2"),
        (SOLO, "ch:1", "ch:2", "ch: field must be 1"),
        (SOLO, "s:1.2", "s:1.4", "no scene"),
        (SOLO, "turn:4", "turn:0", "turn: field"),
        (SOLO, "turn:4", "turn:4 turn:4", "turn: twice"),
        (SOLO, "tape:2", "tape:-1", "tape: field"),
        (SOLO, "tape:2", "tape:" + "9" * 5000, "tape: field"),
        (SOLO, "purse:0 ", "", "no purse: field"),
        (SOLO, "purse:0", "purse:5", "purse of 5"),
        (SOLO, "Wren Calloway", "Wren Galloway", "not in this adventure"),
        (SOLO, "Whisper", "Warden", "not in this adventure"),
        (SOLO, "Lore0", "Lore1", "altered skills"),
        (SOLO, "strain:0", "strain:7", "strain: field"),
        (SOLO, "strain:0", "strain:6", "Broken but has no Scar"),
        (SOLO, "scars:none", "scars:river-cold", "Scar from no scene"),
        (SOLO, "Ghostwork", "Rally", "moves: field"),
        (SOLO, "coil-rope", "chalk", 'cannot be carrying "chalk"'),
        (SOLO, "coil-rope", "coil-rope,coil-rope", "twice"),
        (SOLO, "flags:GAP", "flags:GAP,WINGS", "a flag is unknown"),
        (SOLO, "flags:GAP", "flags:GAP,ELSY,TRUE_TOLL", "earned by scene 1.2"),
        (SOLO, "flags:GAP", "flags:GAP,SISTERS", "earned by scene 1.2"),
        (SOLO, "s:1.2", "s:1.1", "earned by scene 1.1"),
        (SOLO, "flags:GAP", "flags:GAP,DROWNED_WREN", "before any Deadly scene"),
        (SOLO, "Owed 1/6", "Owed 0/6", "at 1 or more by scene 1.2"),
        (SOLO, "Owed 1/6", "Owed 7/6", "from 0/6 to 6/6"),
        (SOLO, "Owed 1/6,", "", "Owed clock is missing"),
        (SOLO, "Suspicion", "Doom", "unknown or repeated"),
        (DUO, "tape:0", "tape:3", "0 when the dice are seeded"),
        (DUO, "dice:lantern/", "dice:lantern", "dice: field"),
        (DUO, "pc:Maud Lark|", "pc:Osric|", "same character twice"),
        (FINISHED, "Lore0", "Lore1", "altered skills"),
        (FINISHED, "WRITTEN,", "", "earned by scene finale"),
        (FINISHED, "Owed 4/6", "Owed 6/6", "two ways at once"),
    ],
    ids=lambda value: value[:24],
)
def test_an_edited_save_is_refused_with_the_cause_and_no_spoiler(save, old, new, cause):
    assert old in save
    with pytest.raises(Unreadable, match=cause) as refusal:
        game_of(save=save.replace(old, new))
    assert not re.search("ELSY|SISTERS|TRUE_TOLL", str(refusal.value))


def test_a_save_keeps_its_game_and_its_dice():
    assert game_of(save=DUO, seed="lantern").look() == game_of(save=DUO).look()
    for save, seed in ((DUO, "other"), (SOLO, 1)):
        with pytest.raises(Unreadable, match="other dice"):
            game_of(save=save, seed=seed)
    with pytest.raises(Unreadable, match="this game is game:a-summons"):
        game_of(SUMMONS, save=SOLO)


@settings(max_examples=150)
@given(st.integers(0, len(DUO)), st.integers(0, 12), st.text("019 ,:|/-AS²\n", max_size=4))
def test_a_damaged_save_is_refused_or_playable(start, length, patch):
    try:
        game = game_of(save=DUO[:start] + patch + DUO[start + length :])
    except Unreadable:
        return
    assert play(game, game.opening().moves[0])
