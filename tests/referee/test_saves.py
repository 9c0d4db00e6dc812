import pytest

from tests.referee.towers import SAMPLES, STEPS, played
from workbench.errors import Unreadable

SAVE = (SAMPLES / "save-1-ring.txt").read_text().rstrip()
MOVES = ["hint point", STEPS[0], "2 not B M N T", "3 not N", "1 B", "hint point", "hint pair"]


def test_the_frozen_save_is_what_a_game_writes_and_opens():
    tower, _ = played(*MOVES)
    assert tower.save() == SAVE
    assert SAVE in tower.move("save").text
    assert played(save=SAVE)[1].ledger == tower.ledger


def test_an_upgrade_is_priced_right_after_a_load():
    assert "hint:1/0/1" in played("hint reading", save=SAVE)[1].ledger


@pytest.mark.parametrize(
    "pasted",
    [
        "Here you go: " + SAVE.replace("\n", " ") + " and good luck! turn:99",
        SAVE.replace("\n", ""),
        "\ufeff" + SAVE.replace("\n", "\r\n"),
        "```\n" + SAVE.replace(" 3:", "\n3:") + "\n```",
        "> " + SAVE.replace("\n", "\n> "),
        SAVE.replace("3:BMT/12", "3\n:BMT/1\n2"),
        SAVE.replace("2:-/", "2:/"),
        SAVE.replace("3:BMT", "3:TMB"),
    ],
)
def test_a_save_loads_however_it_was_pasted(pasted):
    assert played(save=pasted)[0].save() == SAVE


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("game:ring-of-five", "game:other", "game:other"),
        ("m:ashenden", "m:other", "m:other"),
        ("rules:1", "rules:2", "rules:2"),
        (" live:pair", "", "one live: field"),
        ("turn:13", "turn:13 turn:14", "one turn: field"),
        ("turn:13", "turn:0", "too early"),
        ("turn:13", "turn:1", "too early"),
        ("turn:13", "turn:" + "9" * 5000, "turn:N"),
        ("turn:13", "turn:१३", "turn:N"),
        ("ink:3/15", "ink:4/15", "3 stars"),
        ("ink:3/15", "ink:3/16", "ink:N/15"),
        ("smudge:1/3", "smudge:3/3", "has ended"),
        ("hints:1/1/0", "hints:-1/1/0", "hints:N/N/N"),
        ("hints:1/1/0", "hints:2/1/0", "more hints"),
        ("live:pair", "live:none", "more hints"),
        ("live:pair", "live:reading", "no such hint"),
        ("live:pair", "live:all", "live:none"),
        ("sha:none", "sha:abc", "sha:none"),
        (" 5:*C/*3/*H", "", "lines 1 to 5"),
        ("4:BMNT/1245/DFSW", "4:BMNT/1245", "number of columns"),
        ("3:BMT", "3:BMX", "some of BCMNT"),
        ("3:BMT", "3:BBT", "some of BCMNT"),
        ("3:BMT", "3:*BM", "some of BCMNT"),
        ("3:BMT", "3:*", "some of BCMNT"),
        ("3:BMT", "3:BCM", "rules out"),
        ("3:BMT", "3:*C", "rules out"),
        ("-----END AIGC SAVE-----", "", "no whole save"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_save_is_refused_whole(old, new, cause):
    with pytest.raises(Unreadable, match=cause):
        played(save=SAVE.replace(old, new))


def test_a_finished_board_is_no_save():
    save = played(*STEPS[:3], "1 S; 3 D")[0].save()
    with pytest.raises(Unreadable, match="has ended"):
        played(save=save.replace("/W ", "/*W ").replace("ink:14", "ink:15"))


def test_false_ink_is_refused_last_and_without_naming_a_cell():
    forged = played("3 B")[0].save().replace("*B", "*").replace("CMNT", "BCMT").replace("*", "*N")
    with pytest.raises(Unreadable, match=r"^the save's ink is not from this puzzle$"):
        played(save=forged)
    with pytest.raises(Unreadable, match="more hints"):
        played(save=forged.replace("hints:0", "hints:1"))


def test_no_move_loads_a_save():
    tower, opening = played()
    for line in [SAVE, f"load {SAVE}", *SAVE.splitlines()]:
        assert tower.move(line).ledger == opening.ledger
