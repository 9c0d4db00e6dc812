"""`workbench play`, over pipes and in a terminal."""

import json
import subprocess
import sys

import pexpect
import pytest

from tests.referee.towers import CALL, RING, SAMPLES, played
from tests.support import records, run
from workbench.cli.play import wrapped
from workbench.games import kind_of

SAVE = SAMPLES / "save-1-ring.txt"
DRAFT = """
remarks = [{ text = "Ida has the fig.", means = 'pos("Ida") == pos("fig")' }]
[columns]
name = ["Ida", "Jon", "Kit"]
fruit = ["fig", "pear", "plum"]
"""


def test_a_file_is_known_by_what_it_holds(tmp_path):
    pasted = tmp_path / "pasted.txt"
    pasted.write_bytes(b"\xef\xbb\xbf" + RING.read_bytes().replace(b"\n", b"\r\n"))
    kinds = map(kind_of, (RING, pasted, "ring-of-five", "the-toll-at-blackbridge"))
    assert list(kinds) == ["reveal", "reveal", "puzzle", "adventure"]
    assert run("play", pasted, input="").stdout == run("play", RING, input="").stdout


def test_a_puzzle_file_and_its_reveal_play_alike():
    moves = f"hint pair\n3 not N\n2 B\n{CALL}\n"
    games = [records(run("play", each, "--json", input=moves)) for each in ("ring-of-five", RING)]
    unsealed, sealed = ([(it["ledger"], it["result"]) for it in game] for game in games)
    assert unsealed == sealed
    assert "end:repainted|ch:1|turns:5|score:73" in sealed[-1][1]


def test_json_has_one_object_for_the_opening_and_one_for_each_line():
    result = run("play", RING, "--json", input=b"\xef\xbb\xbf5 C\r\n\n\xff 5 H\nquit\n5 H")
    replies = records(result)
    assert [reply["ledger"].split()[1] for reply in replies] == ["t:1", *["t:2"] * 4, "t:3"]
    assert all(list(reply) == ["text", "ledger", "result"] for reply in replies)
    assert result.exit_code == 0 and "turn:3 ink:2/15" in result.stderr


@pytest.mark.parametrize("ending", ["", "quit\n1 B\n", "q\n1 B\n"])
def test_leaving_prints_a_save_that_loads(tmp_path, ending):
    left = run("play", RING, input=f"5 C\n{ending}")
    assert left.exit_code == 0 and left.stdout.count("BEGIN AIGC SAVE") == 1
    (tmp_path / "chat.txt").write_text(left.stdout, encoding="utf-8")
    (opening,) = records(run("play", "ring-of-five", "--json", "--load", tmp_path / "chat.txt"))
    assert opening["ledger"] == played("5 C")[0].ledger


def test_a_finished_game_is_not_saved():
    assert "AIGC SAVE" not in run("play", RING, input="I give up\nsave\n").output


def test_load_takes_the_pasted_text_itself():
    pasted = SAVE.read_text().replace("\n", " ")
    assert "[L] t:13 " in run("play", RING, "--load", pasted).stdout


@pytest.mark.parametrize("options", [("--load", "missing"), ("--load", RING), ("--dice", "7")])
def test_wrong_calls(options):
    result = run("play", RING, *options)
    assert (result.exit_code, result.stdout) == (2, "")


def test_a_closed_input_is_a_wrong_call():
    command = ["sh", "-c", '"$0" -m workbench play "$1" <&-', sys.executable, RING]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 2 and "Standard input is closed" in result.stderr


def test_only_a_sound_puzzle_or_reveal_is_played(tmp_path):
    (tmp_path / "draft.toml").write_text(DRAFT)
    false = (
        RING.read_text().replace("| 1 | Meech", "| 1 | Nunn").replace("| 4 | Nunn", "| 4 | Meech")
    )
    (tmp_path / "false.md").write_text(false)
    for name in ("draft.toml", "false.md"):
        result = run("play", tmp_path / name)
        assert (result.exit_code, result.stdout) == (1, "")


def test_an_adventure_lists_its_moves():
    (opening,) = records(run("play", "the-toll-at-blackbridge", "--json", "--dice", "7"))
    assert opening["moves"]


def test_wrapping_spares_what_is_copied():
    tower, opening = played()
    text = wrapped(opening.text + "\n" + tower.pause().text, 60)
    assert tower.save() in text
    assert {line for line in text.splitlines() if len(line) > 64} == {
        tower.ledger,
        tower.save().splitlines()[3],
    }
    assert "\n    bell cast in 1803." in text


def test_each_reply_is_flushed_and_the_slow_engine_is_never_loaded():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    code = (
        "import atexit, sys; from workbench.cli.main import main;"
        "atexit.register(lambda: print('ortools' in sys.modules)); main()"
    )
    with subprocess.Popen([sys.executable, "-c", code, "play", RING, "--json"], **pipes) as game:
        game.stdout.readline()
        game.stdin.write(b"hint point\n")
        game.stdin.flush()
        assert "hint:1/0/0" in json.loads(game.stdout.readline())["ledger"]
        assert game.communicate(timeout=60)[0] == b"False\n"


def test_in_a_terminal_a_line_can_be_edited_and_ctrl_c_saves():
    pytest.importorskip("readline")
    game = pexpect.spawn(sys.executable, ["-m", "workbench", "play", str(RING)], timeout=60)
    with game:
        game.expect(r"v1\.0\.0\s+\S*> ")
        game.sendline("Crole\x015 ")  # Ctrl-A goes back to the start of the line
        game.expect(r"ink:1/15.*v1\.0\.0\s+\S*> ")
        game.sendintr()
        game.expect("BEGIN AIGC SAVE.*turn:2 ink:1/15.*END AIGC SAVE")
        game.expect(pexpect.EOF)
    assert game.exitstatus == 130
