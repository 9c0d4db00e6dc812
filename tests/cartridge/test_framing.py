import pytest

from workbench.cartridge import Edition, Reply, ledger_line, read_save, result_line, save_block
from workbench.errors import Unreadable

EDITION = Edition("a-game", "part", "2.1.0")
NAMES = ("game", "m", "rules", "s", "scars", "sha")
SAVE = save_block(EDITION.heading, "s:1.2 scars:old burn,new-cut")
FIELDS = [("game", "a-game"), ("m", "part"), ("rules", "2"), ("s", "1.2")]
FIELDS += [("scars", "old burn,new-cut"), ("sha", "none")]


def test_the_formats():
    assert ledger_line("a", "b:1") == "[L] a | b:1"
    assert result_line(EDITION, "won", 3, 12, 5) == (
        "RESULT: AIGC|a-game|part|v2.1.0|end:won|ch:1|turns:3|score:12|tape:5|sha:none"
    )
    assert SAVE.splitlines() == [
        "-----BEGIN AIGC SAVE-----",
        "game:a-game m:part rules:2",
        "s:1.2 scars:old burn,new-cut",
        "sha:none",
        "-----END AIGC SAVE-----",
    ]


@pytest.mark.parametrize(
    "pasted",
    [
        SAVE,
        SAVE.replace("\n", " "),
        SAVE.replace("\n", ""),
        SAVE.replace("\n", "\r\n> "),
        SAVE.replace("-----", "—–"),
        SAVE.replace(" ", "\u00a0").replace("part", "pa\u200brt"),
        f"Keep this:\n```\n{SAVE}\n```\nand again:\n{SAVE}",
    ],
)
def test_a_save_is_read_however_it_was_pasted(pasted):
    assert read_save(pasted, NAMES) == FIELDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no whole save"),
        (SAVE[:-20], "no whole save"),
        (SAVE + SAVE.replace("1.2", "1.3"), "2 different saves"),
        (SAVE.replace("game:", "hello game:"), 'starts with "hello"'),
    ],
)
def test_what_is_not_one_save_is_refused(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_save(text, NAMES)


def test_a_save_belongs_to_one_game_module_and_major_version():
    EDITION.check(dict(FIELDS) | {"rules": "2.0.0"})
    for name, other in (("game", "b-game"), ("m", "whole"), ("rules", "20")):
        with pytest.raises(Unreadable, match=f"has {name}:{other}, and this game is game:a-game"):
            EDITION.check(dict(FIELDS) | {name: other})
    with pytest.raises(Unreadable, match="no game: field"):
        EDITION.check({})


def test_a_reply_is_text_in_a_notebook():
    assert "&lt;script&gt;" in Reply("<script>", "[L]")._repr_html_()
