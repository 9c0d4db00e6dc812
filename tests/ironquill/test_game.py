"""Typed lines, sealed content, and whole games played at random."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ironquill.playing import BLACKBRIDGE, SUMMONS, WREN_WINS, game_of, play, save_in
from tests.support import records, run
from workbench.errors import Unreadable, Unsound

PARTIES = {
    BLACKBRIDGE: ["1", "2", "3", "4", "5", "6", "Herald", "Osric and Herald named Zoë d'Arc"],
    SUMMONS: ["1", "2", "3"],
}


def random_game(adventure, number, **options):
    """A game, and each of its replies as it is played from `moves`."""
    rng = random.Random(number)
    game = game_of(adventure, seed=number if number % 3 else None, **options)
    yield game, game.opening()
    reply = play(game, rng.choice(PARTIES[adventure]))
    for _ in range(200):
        yield game, reply
        if not reply.moves:
            return
        assert len(set(reply.moves)) == len(reply.moves)
        reply = play(game, rng.choice(reply.moves))
    pytest.fail("the game did not end")


@pytest.mark.parametrize("adventure", PARTIES, ids=lambda adventure: adventure.edition.module)
def test_random_games_end_and_survive_a_save_at_any_turn(adventure):
    endings = set()
    for number in range(60):
        twin = None
        for game, reply in random_game(adventure, number):
            assert reply.text.endswith("\n" + reply.ledger)
            if twin and not twin.over:  # the game resumed from the last save must keep in step
                assert twin.move(re.match(r"\[turn \d+\] (.*)", reply.text)[1]) == reply
            saved = game.move("save")
            if "BEGIN AIGC SAVE" in saved.text:
                twin = game_of(adventure, save=save_in(saved))
                assert twin.move("save").text == saved.text
        assert game.over
        endings.add(reply.result.split("|")[4])
    assert len(endings) == len(adventure.endings)


def test_nothing_shows_the_name_before_it_is_earned():
    asides = ["look", "help", "state", "save", "Elsy Vane", "say Elsy", "write her name", "99"]
    seen = set()
    for number in range(150):
        for game, reply in random_game(BLACKBRIDGE, number):
            if "ELSY" in reply.ledger:
                break
            texts = [reply.text, *reply.moves]
            if (situation := (reply.ledger.split()[1], reply.moves[:1], reply.result)) not in seen:
                seen.add(situation)
                texts += [game.move(line).text for line in asides]
                assert game.look().ledger == reply.ledger
            assert not re.search("(?i)elsy|vane|miller|sister|true.toll", " ".join(texts))
    assert {scene for scene, *_ in seen} == {"1.1", "1.2", "1.3"}


def test_a_stowed_seed_is_in_no_reply():
    stowed = []

    def stow(block):
        stowed.append(block)
        return "The host has it."

    for game, reply in random_game(BLACKBRIDGE, 271828, stow=stow):
        asides = [game.move(line) for line in ("save", "quit", "help", "state")]
        assert not any("271828" in r.text for r in (reply, game.opening(), game.pause(), *asides))
    assert "The host has it." in reply.text
    assert game_of(save=stowed[-1]).opening().result == reply.result


def test_a_save_that_cannot_be_stowed_is_not_shown_and_the_game_goes_on():
    def stow(block):
        raise Unreadable("the disk is full")

    game = game_of(seed="secret", stow=stow)
    play(game, "Wren")
    assert "could not be kept: the disk is full" in game.move("save").text
    assert "secret" not in play(game, "Ghostwork").text


def test_a_line_copied_from_the_list_is_that_move():
    for party in ("Wren", "Osric and Halda"):
        listed = re.findall(r"(?m)^ +\d+\. .*", play(game_of(), party).text)
        assert len(listed) >= 10
        for number, line in enumerate(listed, 1):
            assert play(game_of(), party, line) == play(game_of(), party, str(number))


@pytest.mark.parametrize("line", ["1. read the toll-ledger", "99. press Maundry", "1. the"])
def test_a_number_and_its_words_must_agree(line):
    game = game_of()
    before = play(game, "Wren").ledger
    assert game.move(line).text.startswith("That is not on offer") and game.ledger == before


def test_a_game_tells_python_how_it_stands():
    game = game_of()
    with pytest.raises(Unsound, match="nothing to save"):
        game.save()
    play(game, *WREN_WINS[:-1])
    assert (game.result, game.score) == (None, None)
    assert game_of(save=game.save()).ledger == game.ledger
    assert play(game, WREN_WINS[-1]).result == game.result and game.score == 12
    assert game.ledger in repr(game) and "RESULT: " in game._repr_html_()


def test_a_tape_save_is_not_stowed():
    game = game_of(stow=pytest.fail)
    play(game, "Wren")
    assert "BEGIN AIGC SAVE" in game.move("save").text


@pytest.mark.parametrize(
    ("before", "line", "meant"),
    [
        ([], " 2. ", "Brother Osric"),
        ([], "I'll play the ARCHIVIST", "Halda Fenn"),
        ([], "3 and 1", "Halda Fenn and Wren Calloway"),
        ([], "wren, osric", "Wren Calloway and Brother Osric"),
        ([], "herald Maud O’Dell & wren", "Herald named Maud O'Dell and Wren Calloway"),
        (["Wren"], "Press Maundry for the truth!", "press Maundry"),
        (["Wren"], "read ledger", "read the toll-ledger"),
        (["Wren"], "search the booth", "search the booth unseen"),
        (["Wren"], "Wren: ghostwork", "use Ghostwork"),
        (["4"], "Osric presses Maundry", "Osric: press Maundry"),
        (["Wren"], "Wren searches the booth", "search the booth unseen"),
        (["Wren"], "3. read the toll-ledger", "read the toll-ledger"),
        (["Wren"], "press Maundry (Sway, DC 14)", "press Maundry"),
        (["Wren"], "idea with Grit: sway the gate until it gives", "your own idea with Grit"),
        (["Wren"], "my own idea: bribe the goose, using Sense", "your own idea with Sense"),
        (["Wren", "press"], "lose courier’s writ", "lose the courier's-writ"),
        (["4"], "osric idea blade: cut the bar", "Osric: your own idea with Blade"),
        (["4"], "Brother Osric, press Maundry", "Osric: press Maundry"),
        (["4"], "ghostwork", "Wren: use Ghostwork"),
    ],
)
def test_lines_as_people_type_them(before, line, meant):
    assert play(game_of(), *before, line).text.startswith(f"[turn 1] {meant}\n")


@pytest.mark.parametrize(
    ("before", "line", "said"),
    [
        ([], "0", "from 1 to 6"),
        ([], "Wren and Wren", "two different"),
        ([], "1 2 3", "two different"),
        ([], "Herald Ann and Herald Bea", "two different"),
        ([], "Herald named Osric", "two different"),
        ([], "Herald named", "Choose who"),
        ([], "Herald named A|B inv:gold", "Choose who"),
        ([], "Herald named END AIGC SAVE", "Choose who"),
        (["Wren"], "own idea", "could be 4, 5, 6, 7, 8 or 9"),
        (["Wren"], "I have no idea about Grit", "not on offer"),
        (["Wren"], "don't press Maundry", "not on offer"),
        (["Wren"], "press Maundry?", "A question"),
        (["Wren"], "Old Words", "Nobody here has"),
        (["Wren"], "press " * 200, "limit of 1,000"),
        (["4"], "press Maundry", "could be 1 or 11"),
        (["4"], "Osric: Ghostwork", "not spent"),
        (["Wren", "Ghostwork"], "idea with Grit: jump", "not on offer"),
        (["Wren", "Ghostwork", "river"], "river", "not on offer"),
        (["Wren", "Ghostwork", "river"], "Grit", "not on offer"),
        (["Wren", "Ghostwork", "river", "dive"], "rescue", "settled first"),
        (["Wren", "Ghostwork", "river", "dive"], "go", "settled first"),
    ],
)
def test_a_line_that_is_unclear_or_illegal_is_free(before, line, said):
    game = game_of()
    for move in before:
        play(game, move)
    was = game.look(), game.pause()
    reply = game.move(line)
    assert said in reply.text.partition("\n")[0]
    assert reply.moves == was[0].moves
    assert (game.look(), game.pause()) == was


WORDS = st.sampled_from([*"12,:²?\x1b", "and", "herald", "named", "wren", "idea", "grit", "press"])


@settings(max_examples=60)
@given(st.lists(st.text(max_size=12) | st.lists(WORDS, max_size=4).map(" ".join), max_size=8))
def test_any_line_gets_a_reply(lines):
    game = game_of()
    for line in lines:
        reply = game.move(line)
        assert reply.text.endswith(reply.ledger)
        assert "\x1b" not in reply.text


@pytest.mark.parametrize("place", [0, -1])
def test_a_script_that_always_takes_one_place_in_moves_reaches_a_result(place):
    game, lines = game_of(), []
    while moves := game.look().moves:
        lines.append(moves[place])
        play(game, lines[-1])
    replies = records(run("play", "the-toll-at-blackbridge", "--json", input="\n".join(lines)))
    assert [reply["moves"][place] for reply in replies[:-1]] == lines
    assert replies[-1]["moves"] == []
    assert replies[-1]["result"].startswith("RESULT: AIGC|")
