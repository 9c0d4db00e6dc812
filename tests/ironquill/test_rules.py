"""The rules, seen through the replies of games with loaded dice."""

import pytest

from tests.ironquill.playing import (
    BLACKBRIDGE,
    SUMMONS,
    WREN_WINS,
    cellar,
    game_of,
    option,
    play,
    save_in,
)
from workbench.errors import Unreadable
from workbench.ironquill.dice import Seeded
from workbench.ironquill.engine import step
from workbench.ironquill.moves import legal_moves
from workbench.ironquill.state import State

FROZEN_FACES = [9, 12, 2, 4, 20, 3, 9, 16]
OSRIC_AT_THE_ARCH = ["Osric", "read", "river"]  # after one HIT
HERALD_AT_THE_ARCH = ["Herald named Maud", "press", "river"]


def test_the_tape_is_the_cards():
    faces = BLACKBRIDGE.tape.faces
    assert (len(faces), sum(faces)) == (120, 1287)
    assert faces[:11] + faces[-5:] == (6, 3, 7, 1, 12, 6, 7, 13, 5, 8, 19, 12, 2, 14, 9, 11)


def test_a_seed_gives_the_same_faces_for_ever():
    # From: printf 7/0 | sha256sum, as a number, modulo 20, plus 1.
    assert [Seeded("7").face(rolls) for rolls in range(8)] == FROZEN_FACES


@pytest.mark.parametrize("seed", ["", "two words", "a/1", "s:finale", "x" * 129])
def test_a_seed_that_a_save_could_not_carry_is_refused(seed):
    with pytest.raises(Unreadable, match="a dice seed is"):
        Seeded(seed)


def test_a_step_is_pure():
    state = State.fresh(BLACKBRIDGE, BLACKBRIDGE.tape)
    while moves := legal_moves(state):
        assert step(state, moves[0]) == step(state, moves[0])
        state = step(state, moves[0])[0]
    assert state.ending


@pytest.mark.parametrize(
    ("face", "outcome"), [(1, "MISS"), (3, "MISS"), (4, "HIT"), (8, "HIT"), (9, "CRIT")]
)
def test_the_sum_comes_before_the_narration(face, outcome):
    reply = play(game_of(faces=[face]), "Halda", "read")
    assert (
        reply.text.split("\n\n")[1] == f"tape#1={face} + Lore 3×2 = {face + 6} vs DC 10: {outcome}"
    )


def test_seeded_dice_leave_the_tape_alone():
    game = game_of(seed=7)
    assert "dice: code" in game.opening().text
    reply = play(game, "Halda", "read")
    assert f"\nd20={FROZEN_FACES[0]} + Lore" in reply.text
    assert reply.ledger.endswith("| tape:0 | v1")


def test_the_tape_starts_again_and_the_count_goes_on():
    game = game_of()
    play(game, "Halda")
    game = game_of(save=save_in(game.pause()).replace("tape:0", "tape:120"))
    reply = play(game, "read")
    assert "tape#121=6 " in reply.text
    assert "| tape:121 |" in reply.ledger


def test_the_wire_formats():
    game = game_of()
    assert play(game, "Wren").ledger == (
        "[L] 1.1 @toll-gate | Strain 0/6 | inv: coil-rope, dark-lantern, courier's-writ, "
        "heel-knife | flags: none | clocks: Owed 0/6 | tape:0 | v1"
    )
    reply = play(game, *WREN_WINS[1:])
    assert reply.result == (
        "RESULT: AIGC|the-toll-at-blackbridge|blackbridge|v1.0.0|end:named|ch:1|turns:7|score:12"
        "|tape:0|sha:none"
    )
    assert "flags: GAP, ELSY, SISTERS, TRUE_TOLL, WRITTEN, NAMED | clocks: Owed 4/6" in reply.ledger
    order = ["Epilogue", reply.result, "To share", "BEGIN AIGC SAVE", reply.ledger]
    assert sorted(order, key=reply.text.index) == order


def test_a_prompt_belongs_to_its_turn_and_blocks_a_save():
    game = game_of()
    before = play(game, "Wren")
    saved = save_in(game.pause())
    assert play(game, "press").moves[-2:] == ("tick Owed", "start Suspicion")
    assert "BEGIN" not in game.move("save").text
    assert save_in(game.pause()) == saved
    assert play(game, "start Suspicion").moves == before.moves
    assert " turn:2 tape:1" in game.move("save").text


def test_a_cost_with_no_effect_is_not_offered():
    game = game_of(faces=[1])
    play(game, "Halda", "press", "start Suspicion", "press", "chalk", "press", "lens")
    assert play(game, "press").moves == ("lose the stub-candle", "tick Owed")
    assert "Owed 1/6" in play(game, "candle", "press").ledger  # the only cost left needs no asking


def test_two_extra_ticks_are_survivable_and_a_third_loses_on_entering_the_finale():
    def after(misses):
        lines = ["Wren", *["press", "tick"] * misses, "Ghostwork", "river", "rope"]
        return play(game_of(faces=[1]), *lines)

    assert after(2).result is None
    assert "|end:sealed-in|ch:1|turns:7|score:6|tape:3|" in after(3).result
    assert after(3).ledger.startswith("[L] finale @toll-gate")


def test_the_warden_comes_first_and_the_gaol_fires_once():
    game = game_of(faces=[1])
    reply = play(game, "Halda", "press", "start Suspicion", "Old Words")
    assert reply.moves == ("slip the warden with Blade", "slip the warden with Sway")
    assert game.move("go to the river").text.startswith("The warden comes first.")
    assert "Owed 1/6, Suspicion 3/4" in play(game, "Sway", "Sway", "Sway").ledger
    reply = play(game, "Sway")
    assert "1.2 @booth" in reply.ledger
    assert "flags: GAP | clocks: Owed 3/6, Suspicion 4/4" in reply.ledger
    assert "go to the river" in reply.moves
    assert "doorway" not in game.look().text


def test_a_signature_move_is_once_a_scene_and_is_not_spent_when_refused():
    game = game_of(faces=[1])
    play(game, "Wren", "press", "start Suspicion", "Ghostwork", "Ghostwork")
    assert game.move("Ghostwork").text.startswith("Ghostwork is spent")
    game = game_of()
    play(game, "Wren", "Ghostwork")
    assert game.move("Ghostwork").text.startswith("Ghostwork cannot do that now")
    assert "Ghostwork(ready)" in game.move("save").text


def test_bulwark_saves_once_and_cancels_only_the_strain():
    game = game_of(faces=[20, 1, 1])
    assert "only Bulwark would save" in play(game, *OSRIC_AT_THE_ARCH).text
    assert play(game, "dive").moves == ("use Bulwark", "let go")
    assert {"tick Owed", "lose the iron-chain"} < set(play(game, "Bulwark").moves)
    reply = play(game, "take 1 Strain")
    assert "1.3 @riverbank | Strain 1/6" in reply.ledger
    assert (
        'No rescue is available: a MISS that stands is death. You could safely choose "lower'
        in reply.text
    )
    reply = play(game, "dive")
    assert "|end:drowned|ch:1|turns:5|score:6|tape:3|" in reply.result
    assert "flags: GAP, DROWNED_OSRIC" in reply.ledger
    assert reply.moves == ()
    assert game.over


def test_a_missed_dive_goes_rally_then_rope_then_menu():
    game = game_of(faces=[20, 1, 2, 20])
    assert play(game, *HERALD_AT_THE_ARCH, "dive").moves == (
        "Rally for a reroll",
        "accept the miss",
    )
    assert play(game, "reroll").moves == ("spend the coil-rope", "let go")
    reply = play(game, "rope", "take 1 Strain")
    assert "Strain 1/6 | inv: chalk, stub-candle" in reply.ledger
    assert "|turns:7|score:9|" in play(game, "dive", "chalk", "speak").result


def test_a_crit_or_a_rally_clears_strain():
    climb = ["Ottoline", "start the climb"]
    assert "Strain 1/6" in play(game_of(SUMMONS, [20]), *climb, "goat track").ledger
    assert "Strain 2/6" in play(game_of(SUMMONS, [16]), *climb, "goat track").ledger
    reply = play(game_of(SUMMONS, [1]), *climb, "Rally", "goat track")
    assert "Strain 1/6" in reply.ledger
    assert "Rally for a reroll" not in reply.moves


def test_paying_takes_nothing_and_speaking_needs_the_writing():
    game = game_of()
    play(game, "Halda", "Old Words", "river", "Old Words")
    before = game.look()
    assert "Write first" in game.move("say Elsy Vane").text
    assert game.look() == before
    assert play(game, "pay a coin").ledger == before.ledger.replace("Owed 3", "Owed 4")
    assert "|turns:8|score:10|" in play(game, "Old Words", "lens", "Elsy Vane").result


def test_in_a_duo_an_ally_rescues_and_the_dead_lose_no_score():
    game = game_of(faces=[1])
    play(game, "Halda and Osric", "Old Words", "Osric river")
    assert play(game, "Halda dive").moves == ("Osric: use Bulwark", "Halda: let go")
    play(game, "Bulwark", "lose the chalk")
    reply = play(game, "Halda dive")
    assert reply.result is None
    assert (
        "Strain Halda 0/6, Osric 1/6 | inv: Halda: reading-lens, stub-candle; Osric:" in reply.text
    )
    assert not any("lens" in move or "Halda" in move for move in play(game, "chain").moves)
    game = game_of(faces=[20], save=save_in(game.pause()))
    reply = play(game, "force with Blade", "speak")
    assert "|end:named|" in reply.result
    assert "|score:9|" in reply.result
    assert all(move.startswith("Osric: raise") for move in reply.moves)


def test_a_broken_party_wakes_scarred_in_the_next_scene():
    game = game_of(SUMMONS, [1])
    play(game, "Dunnock", "start the climb", "goat track", "take 3 Strain", "goat track")
    reply = play(game, "take 3 Strain")
    assert "Dunnock is Broken" in reply.text
    assert reply.ledger.startswith("[L] ear @summit-cave | Strain 0/6")
    assert "Dusk 2/6" in reply.ledger
    assert "scars:frost-nipped-ear " in game.pause().text


def test_a_party_broken_in_the_last_scene_runs_out_of_time_and_lives():
    game = game_of(cellar(option("faint", "strain = 6")))
    reply = play(game, "Ada", "faint")
    assert "|end:dark|" in reply.result
    assert "Candle 4/4" in reply.ledger
    assert "raise Grit" in reply.moves


def test_one_broken_member_sits_out_the_scene():
    game = game_of(SUMMONS, [1, 1, 1, 20])
    play(game, "Ottoline and Dunnock", "Dunnock start the climb")
    play(game, "Ottoline goat track", "no", "take 3 Strain", "Ottoline goat track", "no")
    assert "Strain Ottoline 5/6, Dunnock 3/6" in play(game, "Bulwark").ledger
    reply = play(game, "Ottoline goat track", "no", "take 3 Strain")
    assert all(move.startswith("Dunnock: ") for move in reply.moves)
    assert "Strain Ottoline 0/6, Dunnock 2/6" in play(game, "goat track").ledger


def test_gear_needs_a_slot_and_a_purchase_the_money():
    shop = option("buy a key", "purse = -1", 'gives = "key"')
    assert "buy a key" not in play(game_of(cellar(shop)), "Ada").moves
    rich = ('gear = ["spoon"]', 'gear = ["spoon"]\npurse = 1')
    assert "inv: spoon, key " in play(game_of(cellar(shop, *rich)), "Ada", "buy").ledger
    laden = ('["spoon"]', '["b", "c", "d", "e", "f", "g"]')
    assert "buy a key" not in play(game_of(cellar(shop, *rich, *laden)), "Ada").moves


def test_a_survivor_advances_into_the_closing_save():
    game = game_of()
    result = play(game, *WREN_WINS).result
    assert not game.over
    reply = play(game, "raise Shadow")
    assert "Blade1 Shadow4 Lore0" in save_in(reply)
    assert "unassigned" in reply.text
    assert (reply.result, reply.moves, game.over) == (result, (), True)


def test_the_full_state_comes_with_each_scene_and_each_tenth_turn():
    game = game_of(faces=[1])
    lines = ["Wren", "press", "start", "press", "rope", "press", "lantern", "press", "writ"]
    lines += ["press", "knife", "Ghostwork", "Sway", "Sway", "Sway", "look", "xyzzy", "Ghostwork"]
    replies = [game.move(line) for line in lines]
    shown = [(i, r.text.count("FULL STATE")) for i, r in enumerate(replies) if "FULL" in r.text]
    assert shown == [(0, 1), (11, 1), (14, 1)]
    assert "FULL STATE (turn 10)" in replies[14].text
    assert [i for i, reply in enumerate(replies) if 'Type "save"' in reply.text] == [11]
